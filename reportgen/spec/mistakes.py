"""Words pydantic's validation errors for the analyst who typed the spec."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, get_args, get_origin

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from reportgen.spec.fields import Section
from reportgen.spec.model import KeyPath, Spec
from reportgen.text.refusal import nearest, suggest

_WANTED = {
    "string_type": "a single text",
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "list": "a list, such as [a, b]",
    "tuple": "a pair, such as [1, 2]",
    "dict": "a mapping of `key: value` lines",
    "model": "a mapping of `key: value` lines",
}
_BOUNDS = {"gt": "above", "ge": "at least", "lt": "below", "le": "at most"}
_EXAMPLES = {
    "dataset": "dataset: survey.csv",
    "method": "method: pca",
    "class": "method: {name: lda, class: species}",
    "rule": "axes: {rule: inertia, threshold: 0.85}",
    "count": "segments: {count: 3}",
    "rake": "weight: {rake: {sex: {F: 51, M: 49}}}",
    "column": "waves: {column: year}",
}


@dataclass(frozen=True)
class Mistake:
    key: KeyPath
    cause: str
    remedy: str = ""


def mistakes_in(error: ValidationError, content: Any) -> list[Mistake]:
    """One for each faulty key, although pydantic reports one for each branch of a union."""
    found: dict[KeyPath, Mistake] = {}
    for details in error.errors():
        key = _typed_key(details["loc"], content)
        slot = details["loc"] if details["type"] == "missing" else key
        found.setdefault(slot, Mistake(key, *_word(details, key)))
    return list(found.values())


def _typed_key(location: KeyPath, content: Any) -> KeyPath:
    """Leaves out what was never typed: the tags of unions, and the keys that shorthands stand for."""
    key = []
    for part in location:
        in_list = isinstance(content, list) and isinstance(part, int) and part < len(content)
        if in_list or (isinstance(content, dict) and part in content):
            key.append(part)
            content = content[part]
    return tuple(key)


def _word(details: ErrorDetails, key: KeyPath) -> tuple[str, str]:
    kind, location, typed, context = details["type"], details["loc"], details["input"], details.get("ctx", {})
    name = f"`{'.'.join(part for part in key if isinstance(part, str))}`" if key else "The spec"
    shown = f'"{typed[:80]}"' if isinstance(typed, str) else "a list" if isinstance(typed, list) else "a mapping"
    if kind == "extra_forbidden":
        return _unknown_key(location)
    if kind == "missing":
        if isinstance(location[-1], int):
            return f"{name} takes pairs of axes.", "Write, for example, [[1, 2], [1, 3]]."
        return f"{name} needs `{location[-1]}`.", f"For example: `{_EXAMPLES.get(str(location[-1]), '')}`."
    if kind.startswith("union_tag"):
        methods = re.findall(r"<(\w+)>", context.get("expected_tags", ""))
        method = typed.get("name") if isinstance(typed, dict) else None
        if not isinstance(method, str):
            return "`method` needs one `name`.", suggest("", methods)
        return f'There is no method "{method}".', suggest(method, methods)
    if key in (("segments",), ("segments", "count")):
        return f"{name} cannot be {shown}.", "Write auto, none, or a number from 2 to 30."
    if "bins" in location[2:3] and len(key) == 3 and kind.startswith("int"):
        return f"{name} cannot be {shown}.", "Write a list of limits, a number of groups, or valleys."
    if kind == "literal_error":
        choices = re.findall(r"'([^']*)'", context["expected"])
        if choices == [".", ","]:
            return f"{name} cannot be {shown}.", 'Write "." or ",", in quotes.'
        return f"{name} cannot be {shown}.", suggest(typed if isinstance(typed, str) else "", choices)
    if bound := next((bound for bound in _BOUNDS if bound in context), None):
        return f"{name} must be {_BOUNDS[bound]} {context[bound]:g}, not {typed}.", _as_share(location, typed)
    if kind == "too_short" and not typed:
        return f"{name} is empty.", "Fill it in, or remove it."
    if kind in ("too_short", "too_long"):
        limit = f"at least {context['min_length']}" if kind == "too_short" else f"at most {context['max_length']}"
        return f"{name} takes {limit} values here, not {context['actual_length']}.", ""
    if kind == "string_pattern_mismatch":
        return f"{name} cannot be {shown}.", 'Write six hexadecimal digits in quotes, as in "#17466e".'
    wanted = next((words for start, words in _WANTED.items() if kind.startswith(start)), "something else")
    if kind == "string_type" and isinstance(typed, dict):
        remedy = "Put text that holds a colon in quotes."
    elif kind.startswith("float") and isinstance(typed, str):
        remedy = _as_share(location, typed) or "Write digits, with a decimal point."
    else:
        remedy = ""
    return f"{name} must be {wanted}, not {shown}.", remedy


def _as_share(location: KeyPath, typed: Any) -> str:
    percent = re.fullmatch(r"(\d+(?:\.\d+)?)\s*(%?)", str(typed))
    if location[-1] in ("threshold", "share", "rare") and percent and (percent[2] or 1 <= float(percent[1]) <= 100):
        return f"It is a share: for {percent[1]}%, write {float(percent[1]) / 100:g}."
    return ""


def _unknown_key(location: KeyPath) -> tuple[str, str]:
    typed = str(location[-1])
    known = [key for section in _types_at(location[:-1]) for key in _fields(section)]
    parent = ".".join(str(part) for part in location[:-1] if not str(part).startswith("<"))
    cause = f'Unknown key "{typed}"{f" in `{parent}`" if parent else ""}.'
    if nearest(typed, known, cutoff=0.8) is None and (home := next(_homes(typed, Spec, ""), None)):
        return cause, f"It belongs {home}."
    return cause, suggest(typed, known)


def _homes(key: str, annotation: Any, path: str) -> Iterator[str]:
    """Where a misplaced key would be right."""
    for option in _options(annotation):
        fields = _fields(option)
        if key in fields:
            method = f" with `name: {get_args(fields['name'])[0]}`" if path == "method" else ""
            yield f"under `{path}`{method}" if path else "at the top level, without indentation"
        for name, inner in fields.items():
            yield from _homes(key, inner, f"{path}.{name}".lstrip("."))
        if get_origin(option) is dict:
            yield from _homes(key, get_args(option)[1], f"{path}.NAME")


def _types_at(location: KeyPath) -> list[Any]:
    types: list[Any] = [Spec]
    for part in location:
        tagged = [kind for kind in types if [part] == [f"<{name}>" for name in get_args(_fields(kind).get("name"))]]
        if str(part).startswith("<"):
            types = tagged or types
            continue
        inner = [get_args(kind)[-1] if get_origin(kind) else _fields(kind).get(str(part)) for kind in types]
        types = [option for annotation in inner for option in _options(annotation)]
    return types


def _options(annotation: Any) -> list[Any]:
    """The sections and containers that an annotation allows, without its unions and metadata."""
    if get_origin(annotation) in (dict, list) or _fields(annotation):
        return [annotation]
    if get_origin(annotation) is Literal:
        return []
    return [option for argument in get_args(annotation) for option in _options(argument)]


def _fields(kind: Any) -> dict[str, Any]:
    if get_origin(kind) is None and isinstance(kind, type) and issubclass(kind, Section):
        return {field.alias or name: field.annotation for name, field in kind.model_fields.items()}
    return {}
