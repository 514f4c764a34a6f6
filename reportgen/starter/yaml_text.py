"""A draft as commented YAML."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from reportgen.spec.names import matches
from reportgen.starter.draft import Draft
from reportgen.starter.profile import Profile
from reportgen.starter.scales import scale_of
from reportgen.starter.waves import roman_order
from reportgen.text.labels import excerpt, shared_start, shortened

_METHODS = {
    "pca": "principal components, for numbers and rating scales",
    "ca": "correspondence analysis, for a table of counts; if these are measures, write pca",
    "mca": "multiple correspondence analysis, for questions with a few answers each",
    "famd": "factor analysis of mixed data, for numeric and nominal columns together",
}
_ROLES = {
    "id": "the key of a row, never shown in a report",
    "label": "names rows in the report; if they are people, write `id` instead",
    "weight": "survey weights; remove this line if they are not",
    "strata": "the strata in which the sample was drawn",
    "cluster": "the clusters that were drawn, which widen the margins of error",
    "count": "each row stands for this many",
}
_LONGEST_LIST = 200
_FEWEST_IN_PATTERN = 3
_WIDTH = 100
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
    for column in draft.doubtful_weights:
        advice = "" if column.is_complete else ", and leave out its blanks with `where`"
        yield f"  # weight: {_scalar(column.name)}  # CHECK: if these are survey weights, remove the first #{advice}"
    for key, value in settings.items():
        yield f"  {key}: {_scalar(value)}  # the file does not settle this: check it"
    if "label" not in draft.roles:
        yield "  # label: name          # names rows in the report; without it they are anonymous"
    if draft.missing_codes:
        yield f"  missing_codes: {_value(draft.missing_codes)}  # how R writes a blank; remove it if it is an answer"
    else:
        yield "  # missing_codes: [99]  # values that mean a blank"
    chosen = draft.selection
    yield f"\nmethod: {chosen.method}  # {_METHODS[chosen.method]}"
    if chosen.active:
        yield "\nvariables:  # the columns that shape the axes"
        yield from _listed(draft, chosen.active, "  ")
    yield from _other_batteries(draft)
    if chosen.supplementary:
        yield "\nsupplementary:  # shown on the axes without shaping them\n  columns:"
        yield from _listed(draft, chosen.supplementary, "    ")
    if chosen.tabulated:
        yield "\ntables:\n  questions:  # tabulated, without shaping the axes"
        yield from _listed(draft, chosen.tabulated, "    ")
    if draft.options or draft.labels:
        yield "\ncolumns:  # `answers` gives their order; `passive` answers are shown but do not shape the axes"
        yield from _columns(draft)
    if coded := _unlabelled(draft):
        yield f"\n# The report will quote bare codes. Name them under `columns`, as in\n#   {_scalar(coded.name)}:"
        yield "#     label: The question"
        codes = scale.points if (scale := scale_of(coded)).is_ordered else filter(coded.may_quote, scale.points)
        yield f"#     answers: {{{', '.join(f'{code}: ...' for code in codes)}}}"
    if draft.wave:
        yield "\nwaves:  # the first wave fixes the axes, and the others are placed on them"
        yield f"  column: {_scalar(draft.wave.name)}"
        if order := roman_order(draft.wave):
            yield f"  order: {_value(order)}"
    yield from _report(draft)
    if draft.left_out:
        yield "\n# Left out:"
        names = _comments([column.name for column in draft.left_out], 60)
        for name, reason in list(zip(names, draft.left_out.values(), strict=True))[:_LONGEST_LIST]:
            yield f"#   {name}: {reason}"


def _report(draft: Draft) -> Iterator[str]:
    if draft.subtitle or draft.topics:
        yield "\nreport:"
    if draft.subtitle:
        yield f"  subtitle: {_scalar(draft.subtitle)}"
    if draft.topics:
        yield "  topics:  # what each set of ratings measures; it opens their headlines"
    for topic, columns in draft.topics.items():
        names = [column.name for column in columns]
        pattern = _pattern_for(names, draft.names)
        yield f"    {topic}:"
        # A topic's pattern would take a bracket for a set of letters.
        yield from (f"      - {_scalar(name)}" for name in ([pattern] if pattern and "[" not in pattern else names))


def _other_batteries(draft: Draft) -> Iterator[str]:
    active = set(draft.selection.active)
    if others := [battery for battery in draft.batteries if active.isdisjoint(battery.columns)]:
        yield "\n# Other questions that share their answers. Each set could be the `variables` of a report of its own:"
    for battery in others[:_LONGEST_LIST]:
        names = [column.name for column in battery.columns]
        pattern = _pattern_for(names, draft.names)
        method = "pca" if battery.is_scored else "mca"
        yield f"#   {len(names)} for {method}: {_value([pattern] if pattern else names)}"


def _comments(texts: Sequence[str], limit: int) -> list[str]:
    short = shortened({text: text for text in texts}, limit)
    return [excerpt(short[text], _WIDTH) for text in texts]


def _pattern_for(names: Sequence[str], headers: Sequence[str]) -> str | None:
    """A pattern that matches these columns and no other."""
    pattern = f"{shared_start(names)}*"
    is_useful = len(names) >= _FEWEST_IN_PATTERN and pattern != "*"
    return pattern if is_useful and set(matches(pattern, headers)) == set(names) else None


def _unlabelled(draft: Draft) -> Profile | None:
    shown = [*draft.selection.active, *draft.selection.supplementary]
    coded = (column for column in shown if column.kind == "codes")
    return next(
        (column for column in coded if not isinstance(draft.options.get(column, {}).get("answers"), dict)), None
    )


def _listed(draft: Draft, columns: Sequence[Profile], indent: str) -> Iterator[str]:
    labels = _comments([column.field.label and draft.labels.get(column, column.field.label) for column in columns], 80)
    for column, label in zip(columns, labels, strict=True):
        yield f"{indent}- {_scalar(column.name)}" + (f"  # {label}" if label else "")


def _columns(draft: Draft) -> Iterator[str]:
    """Columns that are prepared alike share a pattern or, where none fits, an anchor on their answers."""
    alike: dict[str, list[Profile]] = {}
    for column in sorted({*draft.options, *draft.labels}, key=lambda column: column.position):
        alike.setdefault(repr(draft.options.get(column, {})), []).append(column)
    guessed = {column for battery in draft.batteries if battery.scale.is_guessed for column in battery.columns}
    anchors = (f"scale{number}" for number in count(1))
    for columns in alike.values():
        values = {key: _value(value) for key, value in draft.options.get(columns[0], {}).items()}
        if columns[0] in guessed:
            yield "  # CHECK: these words are not known, so their order was worked out from how people answered."
        if values and (pattern := _pattern_for([column.name for column in columns], draft.names)):
            yield _entry(pattern, values)
            values = {}
        repeated = dict(values)
        # Not on the whole entry, or the label of the first column would go to all.
        if len(columns) > 1 and "answers" in values:
            anchor = next(anchors)
            values["answers"], repeated["answers"] = f"&{anchor} {values['answers']}", f"*{anchor}"
        for column in columns:
            label = {"label": _scalar(draft.labels[column])} if column in draft.labels else {}
            if entry := label | (values if column is columns[0] else repeated):
                yield _entry(column.name, entry)


def _entry(name: str, values: dict[str, str]) -> str:
    key = _scalar(name)
    # YAML needs to be told where a long key ends.
    start = f"  {key}:" if len(key) < 250 else f"  ? {key}\n  :"
    pairs = [f"{option}: {value}" for option, value in values.items()]
    inline = f"{start} {{{', '.join(pairs)}}}"
    return inline if len(inline) <= _WIDTH else "\n    ".join([start, *pairs])


def _value(value: str | list[str] | Mapping[str, str | list[str]]) -> str:
    if isinstance(value, Mapping):
        return f"{{{', '.join(f'{_scalar(code)}: {_value(label)}' for code, label in value.items())}}}"
    return _scalar(value) if isinstance(value, str) else f"[{', '.join(map(_scalar, value))}]"


def _scalar(text: str) -> str:
    if re.fullmatch(r"(\w|\.\.?/)([\w ./'’()-]*[\w.)])?", text):
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(char if char.isprintable() else f"\\U{ord(char):08x}" for char in quoted)
