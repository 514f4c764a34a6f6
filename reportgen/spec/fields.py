"""The building blocks of the spec's sections. Shorthands are expanded before validation, so errors stay simple."""

import ast
import inspect
from collections.abc import Callable
from itertools import pairwise
from typing import Annotated, Any, TypeAlias

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema


def _describe(schema: dict[str, Any], section: type[BaseModel]) -> None:
    """Each key takes its docstring. Pydantic's own option reads the source at every start, not only for the schema."""
    for owner in (it for it in reversed(section.__mro__) if issubclass(it, Section)):
        (definition,) = (it for it in ast.parse(inspect.getsource(owner)).body if isinstance(it, ast.ClassDef))
        for pair in pairwise(definition.body):
            match pair:
                case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))) if name in section.model_fields:
                    key = section.model_fields[name].alias or name
                    schema["properties"][key]["description"] = inspect.cleandoc(text)


class Section(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        json_schema_extra=_describe,
        defer_build=True,
    )


def as_list(value: Any) -> Any:
    """Lets one value stand for a list of one."""
    return [value] if isinstance(value, str) else value


# An editor reads 1988 and No as a number and a boolean, so the schema allows them. Here they are text.
Text: TypeAlias = Annotated[str, WithJsonSchema({"type": ["string", "number", "boolean"]})]
Texts: TypeAlias = Annotated[list[Text], BeforeValidator(as_list, json_schema_input_type=Text | list[Text])]
Positive: TypeAlias = Annotated[float, Field(gt=0)]


def short_for(key: str) -> Callable[[Any], Any]:
    """Lets a scalar or a list stand for a mapping with this one key."""
    return lambda value: value if isinstance(value, dict) else {key: value}
