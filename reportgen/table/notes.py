"""What was decided about the files, as messages."""

from collections.abc import Iterator, Mapping, Sequence
from typing import get_args

from reportgen.spec.listing import HIDDEN
from reportgen.table.infer.entries import TypedColumn
from reportgen.table.plan.model import Plan
from reportgen.table.plan.screening import Reason, sample_of
from reportgen.table.plan.variable import Variable
from reportgen.table.plan.weights import is_called_weight, is_survey_weight
from reportgen.table.scan.file import ScannedFile
from reportgen.text.labels import excerpt
from reportgen.text.message import Message, message


def file_notes(plan: Plan, files: Sequence[ScannedFile]) -> list[Message]:
    """What holds for several files is said once."""
    alike: dict[str, tuple[Message, list[str]]] = {}
    for file in files:
        for note in _notes_on(plan, file):
            alike.setdefault(repr(note), (note, []))[1].append(file.source.name)
    notes = [Message(note.key, {**note.values, "files": names}) for note, names in alike.values()]
    if typed := [variable.label for variable in plan.analysed if variable.options.ignore_text]:
        notes.append(_naming("reading.ignored_text", typed))
    if plan.stacked > 1:
        notes.insert(0, message("reading.stacked", files=[source.name for source in plan.sources[: plan.stacked]]))
    return notes


def left_out_notes(left_out: Mapping[Variable, Reason]) -> tuple[list[Message], list[Message]]:
    """Notes for the report, on columns that the spec lists, and remarks for the terminal, on the other columns."""
    called = [
        variable.label for variable, why in left_out.items() if why == "empty" and variable.chosen_by != "default"
    ]
    remarks = []
    for reason in get_args(Reason):
        names = [excerpt(v.name) for v, why in left_out.items() if why == reason and v.label not in called]
        remarks += [_naming(f"reading.left_out.{reason}", names)] * bool(names)
    return [_naming("reading.left_out.empty", called)] * bool(called), remarks


def quotable_suspects(plan: Plan, typed: Sequence[TypedColumn]) -> tuple[dict[str, list[str]], list[Message]]:
    """A rare 9999 may be a true income, so the report gets a mark in its place, and the terminal a remark."""
    suspects, remarks, fewest = {}, [], 0 if plan.label else plan.spec.min_group
    for one in typed:
        if one.suspects:
            rare = [value for value, count in one.suspects.items() if count < fewest]
            suspects[one.column.name] = [value for value in one.suspects if value not in rare] or [HIDDEN]
            remarks += [message("reading.rare_suspects", column=one.column.label, values=rare)] * bool(rare)
    return suspects, remarks


def _naming(key: str, columns: list[str]) -> Message:
    return message(key, columns=columns, count=len(columns))


def weight_remarks(plan: Plan) -> list[Message]:
    """A weight that the spec forgot changes every figure."""
    if plan.spec.dataset.weight or plan.is_projection or plan.spec.method.reads_counts:
        return []
    called = (variable for variable in plan.candidates if is_called_weight(variable.field))
    found = [excerpt(v.name) for v in called if is_survey_weight(v.field, sample_of(v, plan.sources))]
    return [message("reading.unused_weight", columns=found)] * bool(found)


def _blanks_met(plan: Plan, file: ScannedFile) -> list[str]:
    met: set[str | None] = set()
    for variable in plan.analysed:
        if (described := file.field(variable)) and described.blanks:
            coded = file.vocabularies.get(variable)
            cells = coded.texts() if coded else set(sample_of(variable, plan.sources))
            met.update(map(variable.blanks(described).find, cells))
    return sorted(filter(None, met))


def _notes_on(plan: Plan, file: ScannedFile) -> Iterator[Message]:
    yield from file.source.notes()
    if file.source.notation.mark == ",":
        yield message("reading.decimal_comma")
    if file.previews:
        yield message("reading.previews", count=file.previews)
    if (tool := file.source.tool) and (codes := _blanks_met(plan, file)):
        yield message("reading.tool_blanks", tool=tool.name, codes=codes)
    if file.empty_rows:
        yield message("reading.empty_rows")
    if file.repeated_headers:
        yield message("reading.repeated_header")
    lacking = [variable.label for variable in plan.analysed if file.field(variable) is None]
    if lacking and not file.is_supplementary:
        yield _naming("reading.lacking", lacking)
