"""The one pass over the files: pieces are parsed on all cores, and stored in file order."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import replace

import numpy as np
import pyarrow as pa

from reportgen.core.parallel import map_ahead
from reportgen.table.forms import Forms, Reconsidered
from reportgen.table.measures import MarkProven, Padded
from reportgen.table.notation import proven_marks
from reportgen.table.part import Part, Selection
from reportgen.table.roles import Plan
from reportgen.table.sources.files import file_stems
from reportgen.table.sources.model import Source, batch_size
from reportgen.table.spool import Spool
from reportgen.table.store import Store
from reportgen.table.variable import FILE
from reportgen.text.refusal import Refusal

_AHEAD = 5
"""Pieces that keep the threads busy while a batch is written to the spool."""
_PROOFS = 50


def scan(plan: Plan, forms: Forms, selection: Selection, progress: Callable[[float], None]) -> list[Part]:
    for index, source in enumerate(plan.sources):
        variables = [v for v in forms.measured + forms.coded if not v.declared_nominal]
        source.notation.settle(_sample_proofs(source, (variable.positions[index] for variable in variables)))
    while True:
        try:
            return _scan_files(plan, forms, selection, progress)
        except Padded as padded:
            forms.found_padded(padded.variables)
        except Reconsidered:
            continue


def _scan_files(plan: Plan, forms: Forms, selection: Selection, progress: Callable[[float], None]) -> list[Part]:
    paths = [source.path for source in plan.sources if source.path]
    stems = [""] * (len(plan.sources) - len(paths)) + file_stems(paths)
    spool, parts = Spool(), list[Part]()
    while (index := len(parts)) < len(plan.sources):
        part = Part(plan, forms, index, stems[index], selection)
        try:
            for done in _scan_file(part, forms, spool, 1 + sum(earlier.rows_read for earlier in parts)):
                progress((index + done) / len(plan.sources))
            _conclude_notation(part)
            parts.append(part)
        except MarkProven as proven:
            part.source.notation.settle(proven.marks)
    return parts


def _scan_file(part: Part, forms: Forms, spool: Spool, first_ordinal: int) -> Iterator[float]:
    # Codes take an eighth of the room of numbers.
    store = Store(part.index, batch_size(len(part.measurer.variables) + len(part.vocabularies) // 8), spool)
    open_words = dict(part.vocabularies)
    with closing(map_ahead(part.gather, part.source.pieces(*part.columns()), pa.cpu_count(), _AHEAD)) as results:
        for cells, rows, filtered in results:
            if full := [variable for variable, words in open_words.items() if words.is_full]:
                forms.found_full({variable: open_words.pop(variable).texts() for variable in full})
            if rows is not None:
                store.add(replace(rows, ordinals=rows.ordinals + np.int64(first_ordinal + part.rows_read)))
            part.rows_read += len(cells.lines)
            part.rows_filtered += filtered
            part.empty_rows += cells.empty_rows
            part.repeated_headers += cells.repeated_headers
            yield cells.done
    store.flush()
    part.batches = store.batches


def _conclude_notation(part: Part) -> None:
    """Where the measured columns left the decimal mark open, the coded ones may prove it, or else the unused ones."""
    source = part.source
    if source.notation.settled:
        return
    undecided = [
        words.texts()
        for variable, words in part.vocabularies.items()
        if not variable.declared_nominal and getattr(part.field(variable), "storage", "") == "text"
    ]
    doubts = [cell for measurer in (part.measurer, *part.bounds.values()) for cell in measurer.doubts]
    marks = [mark for texts in undecided for mark in proven_marks(texts)]
    if not marks and (doubts or any(source.notation.doubts(text) for texts in undecided for text in texts)):
        marks = _sample_proofs(source, range(len(source.fields)))
    if marks:
        raise MarkProven(marks)
    if doubts:
        raise Refusal(min(doubts, key=lambda cell: cell.line).doubtful())


def _sample_proofs(source: Source, positions: Iterable[int | None]) -> list[str]:
    marks: list[str] = []
    for position in positions:
        if position is not None and position != FILE and source.fields[position].storage == "text":
            cells = [row[position] for row in source.sample]
            marks += proven_marks(cells) if any("." in cell or "," in cell for cell in cells) else []
        if len(marks) > _PROOFS:
            break
    return marks
