"""The building blocks of the spec's sections. Shorthands are expanded before validation, so errors stay simple."""

from collections.abc import Callable
from typing import Annotated, Any, TypeAlias

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema


class Section(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        use_attribute_docstrings=True,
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
