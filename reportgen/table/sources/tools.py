"""The survey tools, as `templates/survey_tools.yaml` describes them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from reportgen.spec.names import tidy
from reportgen.text.resources import TEMPLATES, read_yaml
from reportgen.text.spelling import plain

_AT_EITHER_END = 150


@dataclass(frozen=True)
class Tool:
    name: str
    needs: int
    marks: Sequence[str]
    columns: Sequence[str] = ()
    follows: str = ""
    family: str = ""
    question_row: str = ""
    blanks: Sequence[str] = ()
    status: Mapping[str, str] = field(default_factory=dict)
    option: str = ""
    named_options: bool = False
    worded_ticks: bool = False
    joins_codes: bool = False

    def owns(self, *headers: str) -> bool:
        return fits("|".join([*self.marks, *self.columns]), *headers)


def fits(pattern: str, *texts: str) -> bool:
    return bool(pattern) and any(text and re.fullmatch(pattern, _plain(text)) for text in texts)


@cache
def tools() -> dict[str, Tool]:
    return {entry["name"]: Tool(**entry) for entry in read_yaml(TEMPLATES / "survey_tools.yaml")}


def recognise(*header_rows: Sequence[str]) -> Tool:
    """From the names, and the labels if there are any. A tool puts its own columns first or last."""
    headers = {_plain(header) for row in header_rows for header in _ends(row)}

    def marks_of(tool: Tool) -> set[str]:
        return {re.sub(r"[\W_]", "", mark) for mark in filter(re.compile("|".join(tool.marks)).fullmatch, headers)}

    return next(tool for tool in tools().values() if len(marks_of(tool)) >= tool.needs)


def _ends(row: Sequence[str]) -> Iterable[str]:
    return (*row[:_AT_EITHER_END], *row[-_AT_EITHER_END:])


def _plain(header: str) -> str:
    return plain(tidy(unicodedata.normalize("NFKC", header)))
