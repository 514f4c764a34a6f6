"""A draft as commented YAML."""

import json
import re
from collections.abc import Iterable, Iterator

from reportgen.starter.draft import Draft, Options
from reportgen.starter.profile import Profile
from reportgen.table.sources.model import shortened

_METHODS = {
    "pca": "principal components, for numeric columns",
    "ca": "correspondence analysis, for a table of counts; if these are measures, write pca",
    "mca": "multiple correspondence analysis, for questions with a few answers each",
    "famd": "factor analysis of mixed data, for numeric and nominal columns together",
}
_ROLES = {
    "id": "the key of a row, never shown in a report",
    "label": "names rows in the report",
    "weight": "survey weights; remove this line if they are not",
    "count": "each row stands for this many",
}
_LONGEST_LIST = 200
_CLOSING = """
# language: fr
# axes: 3              # or a rule; the default is elbow
# segments: auto       # sorts the rows into groups that are alike
"""


def spec_text(draft: Draft, title: str, path: str, settings: dict[str, str]) -> str:
    return "\n".join(_lines(draft, title, path, settings)) + "\n" + _CLOSING


def _lines(draft: Draft, title: str, path: str, settings: dict[str, str]) -> Iterator[str]:
    yield "# Written by `reportgen init`. These are guesses: read them, then run `reportgen build` on this file."
    yield f"title: {_scalar(title)}\n\ndataset:\n  path: {_scalar(path)}"
    for role, column in draft.roles.items():
        yield f"  {role}: {_scalar(column.name)}  # {_ROLES[role]}"
    for key, value in settings.items():
        yield f"  {key}: {_scalar(value)}  # the file does not settle this: check it"
    if "label" not in draft.roles:
        yield "  # label: name          # names rows in the report; without it they are anonymous"
    yield "  # missing_codes: [99]  # values that mean a blank"
    yield f"\nmethod: {draft.method}  # {_METHODS[draft.method]}"
    if draft.active:
        yield "\nvariables:  # the columns that shape the axes"
        yield from _listed(draft.active, "  ")
    if draft.supplementary:
        yield "\nsupplementary:  # shown on the axes without shaping them\n  columns:"
        yield from _listed(draft.supplementary, "    ")
    if draft.options:
        yield "\ncolumns:  # `answers` gives their order; `passive` answers are shown but do not shape the axes"
        for column, options in draft.options.items():
            name = _scalar(column.name)
            # YAML needs to be told where a long key ends.
            yield f"  {name}:" if len(name) < 250 else f"  ? {name}\n  :"
            yield from _options(options)
    if draft.wave:
        yield "\nwaves:  # the first wave fixes the axes, and the others are placed on them"
        yield f"  column: {_scalar(draft.wave.name)}"
    if draft.left_out:
        yield "\n# Left out:"
        for column, reason in list(draft.left_out.items())[:_LONGEST_LIST]:
            yield f"#   {shortened(column.name)}: {reason}"


def _listed(columns: Iterable[Profile], indent: str) -> Iterator[str]:
    for column in columns:
        label = column.field.label
        yield f"{indent}- {_scalar(column.name)}" + (f"  # {shortened(label, 80)}" if label else "")


def _options(options: Options) -> Iterator[str]:
    for key, value in options.items():
        yield f"    {key}: " + (_scalar(value) if isinstance(value, str) else f"[{', '.join(map(_scalar, value))}]")


def _scalar(text: str) -> str:
    if re.fullmatch(r"(\w|\.\.?/)([\w ./'’()-]*[\w.)])?", text):
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(char if char.isprintable() else f"\\U{ord(char):08x}" for char in quoted)
