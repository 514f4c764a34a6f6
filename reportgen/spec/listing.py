"""The spec as a report's appendix shows it: without comments, directories or anything that names a respondent."""

import re
from copy import deepcopy
from pathlib import PureWindowsPath
from typing import Any

import yaml

from reportgen.spec.checks import conditions
from reportgen.spec.model import KeyPath, Spec
from reportgen.spec.names import matches
from reportgen.spec.personal import asks_identity

HIDDEN = "…"
_LINE = 100
_CODE = re.compile(r"[-+]?[\d.,]{1,6}|-?[789]+|[^a-z]{0,4}")
_PATHS: list[KeyPath] = [
    ("dataset",),
    ("dataset", "path"),
    ("supplementary", "rows", "path"),
    ("baseline",),
    ("report", "logo"),
    ("report", "templates"),
    ("report", "slides"),
]


class _Dumper(yaml.BaseDumper):
    """Everything is text, so nothing needs quotes to stay text, and short lists and mappings read best on one line."""

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, dict):
            pairs = [(self.represent_data(key), self.represent_data(value)) for key, value in data.items()]
            return yaml.MappingNode(self.DEFAULT_MAPPING_TAG, pairs, flow_style=_is_short(data))
        if isinstance(data, list):
            return yaml.SequenceNode(self.DEFAULT_SEQUENCE_TAG, list(map(self.represent_data, data)), flow_style=True)
        return yaml.ScalarNode(self.DEFAULT_SCALAR_TAG, data)


def _is_short(mapping: dict[str, Any]) -> bool:
    is_flat = not any(isinstance(value, dict) for value in mapping.values())
    return "method" not in mapping and (is_flat or len(repr(mapping)) < _LINE)


def spec_listing(spec: Spec) -> str:
    content = deepcopy(spec._typed)
    for key in _PATHS:
        # A Windows path splits at both kinds of slash.
        _replace(content, key, lambda path: PureWindowsPath(path).name)
    if spec.supplementary.rows.keys:
        _replace(content, ("supplementary", "rows"), lambda _: HIDDEN)
        _replace(content, ("supplementary", "rows", "keys"), lambda _: HIDDEN)
    for key, condition in conditions(spec).items():
        for column in condition:
            if asks_identity(column) or (spec.dataset.id and matches(column, [spec.dataset.id])):
                _section(content, key)[column] = HIDDEN
    _replace(content, ("dataset", "missing_codes"), _unless_typed)
    for name in spec.columns:
        _replace(content, ("columns", name, "missing_codes"), _unless_typed)
        if isinstance(answers := _section(content, ("columns", name, "answers")), dict):
            content["columns"][name] = content["columns"][name] | {"answers": _without_merged(answers)}
    return yaml.dump(content, Dumper=_Dumper, allow_unicode=True, width=_LINE + 20)


def _unless_typed(cell: str) -> str:
    """What a spec blanks or renames may be one person's own words. A number or a short code is not."""
    return cell if _CODE.fullmatch(cell) else HIDDEN


def _without_merged(answers: dict[str, str]) -> dict[str, str]:
    shown = (code if code == label else _unless_typed(code) for code, label in answers.items())
    pairs = enumerate(zip(shown, answers.values(), strict=True), 1)
    return {f"{code}{number}" if code == HIDDEN else code: label for number, (code, label) in pairs}


def _section(content: Any, key: KeyPath) -> Any:
    for part in key:
        content = content.get(part) if isinstance(content, dict) else None
    return content


def _replace(content: Any, key: KeyPath, change: Any) -> None:
    value = _section(content, key)
    if isinstance(value, str | list):
        _section(content, key[:-1])[key[-1]] = change(value) if isinstance(value, str) else list(map(change, value))
