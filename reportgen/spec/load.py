"""From a YAML file or a mapping to a `Spec`, or to a refusal that lists all its mistakes."""

import os
from collections.abc import Iterable, Mapping
from copy import deepcopy
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from reportgen.spec.checks import method_mistakes, other_mistakes
from reportgen.spec.mistakes import Mistake, mistakes_in
from reportgen.spec.model import KeyPath, Spec, line_of
from reportgen.spec.tree import MAX_DEPTH, Tree, needs_value, parse_tree, read_tree, too_deep
from reportgen.text.refusal import Problem, Refusal

_PLACEHOLDERS = {"dataset": "data.csv", "method": "famd"}


def load_spec(path: Path) -> Spec:
    return spec_from_tree(read_tree(path), path)


def spec_from_text(text: str, path: Path) -> Spec:
    """The spec that a file with this text would hold."""
    return spec_from_tree(parse_tree(text, str(path)), path)


def spec_from_tree(tree: Tree, path: Path) -> Spec:
    spec = _validate(tree)
    spec._file = path
    if not spec.dataset.path:
        raise Refusal(spec.problem(("dataset",), "`dataset` needs a `path`.", "For example: `path: survey.csv`."))
    return spec


def spec_from_mapping(mapping: Mapping[str, Any]) -> Spec:
    """`dataset` may be absent, for data that is handed over as a table. Paths start from the current directory."""
    tree = Tree("spec")
    tree.content = _as_typed(mapping, ())
    if isinstance(tree.content, dict):
        tree.content.setdefault("dataset", {})
    return _validate(tree)


def spec_schema() -> dict[str, Any]:
    """The JSON Schema that gives editors completion."""
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | Spec.model_json_schema()


def _as_typed(value: Any, key: KeyPath) -> Any:
    """Python values as the texts that a YAML file would hold."""
    if len(key) > MAX_DEPTH:
        raise too_deep("spec")
    if isinstance(value, Mapping):
        kept = {name: item for name, item in value.items() if item is not None or needs_value((*key, name))}
        return {str(_as_typed(name, key)): _as_typed(item, (*key, name)) for name, item in kept.items()}
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        items = sorted(value, key=str) if isinstance(value, set | frozenset) else value
        return [_as_typed(item, (*key, position)) for position, item in enumerate(items)]
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    return "" if value is None else str(os.fspath(value) if isinstance(value, os.PathLike) else value)


def _validate(tree: Tree) -> Spec:
    if not isinstance(tree.content, dict):
        remedy = "It needs at least `dataset` and `method`; `reportgen init DATAFILE` writes one."
        raise Refusal(Problem("This is not a spec: it has no `key: value` lines.", remedy, tree.file))
    spec, mistakes = _valid_part(tree.content)
    faulty = [mistake.key for mistake in mistakes]
    if spec is not None:
        method_is_valid = "method" in tree.content and not any(key[:1] == ("method",) for key in faulty)
        crossed = [*(method_mistakes(spec) if method_is_valid else ()), *other_mistakes(spec)]
        mistakes += [new for new in crossed if not any(key[: len(new.key)] == new.key for key in faulty)]
    problems = tree.problems + [Problem(m.cause, m.remedy, tree.file, line_of(m.key, tree.lines)) for m in mistakes]
    if problems or spec is None:
        raise Refusal(*sorted(dict.fromkeys(problems), key=lambda problem: problem.line or 0))
    spec._lines = tree.lines
    spec._typed = tree.content
    return spec


def _valid_part(content: dict[str, Any]) -> tuple[Spec | None, list[Mistake]]:
    """Faulty keys are taken out until the rest validates, so that it can be cross-checked in the same run."""
    first: list[Mistake] = []
    for _ in range(4):
        try:
            return Spec.model_validate(content), first
        except ValidationError as error:
            mistakes = mistakes_in(error, content)
        first = first or mistakes
        content = deepcopy(content)
        for mistake in mistakes:
            _remove(content, mistake.key)
        content = _PLACEHOLDERS | content
    return None, first


def _remove(content: dict[str, Any], key: KeyPath) -> None:
    for depth, part in enumerate(key, 1):
        inner = content.get(str(part))
        if depth == len(key) or not isinstance(inner, dict):
            content.pop(str(part), None)
            return
        content = inner
