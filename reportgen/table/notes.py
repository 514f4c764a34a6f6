"""What was decided about the files, as messages."""

from collections.abc import Iterator, Mapping, Sequence
from typing import get_args

from reportgen.table.part import Part
from reportgen.table.roles import Plan
from reportgen.table.sources.model import shortened
from reportgen.table.unsuited import Reason
from reportgen.table.variable import Variable
from reportgen.text.message import Message, Value, message


def file_notes(plan: Plan, parts: Sequence[Part]) -> list[Message]:
    """What holds for several files is said once."""
    alike: dict[str, tuple[Message, list[str]]] = {}
    for part in parts:
        for note in _notes_on(plan, part):
            alike.setdefault(repr(note), (note, []))[1].append(part.source.name)
    notes = [Message(note.key, {**note.values, "files": files}) for note, files in alike.values()]
    if plan.stacked > 1:
        notes.insert(0, message("reading.stacked", files=[source.name for source in plan.sources[: plan.stacked]]))
    return notes


def left_out_notes(left_out: Mapping[Variable, Reason]) -> tuple[list[Message], list[Message]]:
    """For the report, on the columns that the spec calls for; and for the terminal alone, on the others."""
    called = [variable.label for variable in left_out if variable.chosen_by != "default"]
    remarks = []
    for reason in get_args(Reason):
        names = [shortened(v.name) for v, why in left_out.items() if why == reason and v.chosen_by == "default"]
        remarks += [_naming(f"reading.left_out.{reason}", names)] * bool(names)
    return [_naming("reading.left_out.empty", called)] * bool(called), remarks


def _naming(key: str, columns: list[str]) -> Message:
    values: dict[str, Value] = {"columns": columns, "count": len(columns)}
    return Message(key, values)


def _notes_on(plan: Plan, part: Part) -> Iterator[Message]:
    yield from part.source.notes()
    if part.source.notation.mark == ",":
        yield message("reading.decimal_comma")
    if part.empty_rows:
        yield message("reading.empty_rows")
    if part.repeated_headers:
        yield message("reading.repeated_header")
    lacking = [variable.label for variable in plan.supplementary if part.field(variable) is None]
    if lacking and not part.is_supplementary:
        yield _naming("reading.lacking", lacking)
