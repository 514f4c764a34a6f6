"""The one pass over the files: pieces are parsed on all cores, and stored in file order."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import replace

import numpy as np
import pyarrow as pa

from reportgen.core.parallel import map_ahead
from reportgen.table.notation import proven_marks
from reportgen.table.plan.model import Plan
from reportgen.table.plan.variable import FILE
from reportgen.table.scan.file import RowSelection, ScannedFile
from reportgen.table.scan.numbers import LeadingZeros, MarkProven
from reportgen.table.scan.parsers import Parsers, ParsersChanged
from reportgen.table.scan.store import BatchStore
from reportgen.table.sources.files import file_stems
from reportgen.table.sources.model import Source, batch_size
from reportgen.table.spool import Spool
from reportgen.text.refusal import Refusal

_AHEAD = 5
"""Pieces that keep the threads busy while a batch is written to the spool."""
_PROOFS = 50


def scan(plan: Plan, parsers: Parsers, selection: RowSelection, progress: Callable[[float], None]) -> list[ScannedFile]:
    for index, source in enumerate(plan.sources):
        variables = [v for v in parsers.numeric + parsers.coded if not v.declared_nominal]
        source.notation.settle(_sample_proofs(source, (variable.positions[index] for variable in variables)))
    while True:
        try:
            return _scan_files(plan, parsers, selection, progress)
        except LeadingZeros as padded:
            parsers.keep_as_codes(padded.variables)
        except ParsersChanged:
            continue


def _scan_files(
    plan: Plan, parsers: Parsers, selection: RowSelection, progress: Callable[[float], None]
) -> list[ScannedFile]:
    paths = [source.path for source in plan.sources if source.path]
    stems = [""] * (len(plan.sources) - len(paths)) + file_stems(paths)
    spool, files = Spool(), list[ScannedFile]()
    while (index := len(files)) < len(plan.sources):
        file = ScannedFile(plan, parsers, index, stems[index], selection)
        try:
            for done in _scan_file(file, parsers, spool, 1 + sum(earlier.rows_read for earlier in files)):
                progress((index + done) / len(plan.sources))
            _conclude_notation(file)
            files.append(file)
        except MarkProven as proven:
            file.source.notation.settle(proven.marks)
    return files


def _scan_file(file: ScannedFile, parsers: Parsers, spool: Spool, first_ordinal: int) -> Iterator[float]:
    # Codes take an eighth of the room of numbers.
    store = BatchStore(file.index, batch_size(len(file.parser.variables) + len(file.vocabularies) // 8), spool)
    unfilled, file.source.decimals = dict(file.vocabularies), file.decimals()
    with closing(map_ahead(file.gather, file.source.pieces(*file.columns()), pa.cpu_count(), _AHEAD)) as results:
        for piece in results:
            cells, rows = piece.cells, piece.rows
            if full := [variable for variable, vocabulary in unfilled.items() if vocabulary.is_full]:
                parsers.handle_overflow({variable: unfilled.pop(variable).texts() for variable in full})
            if rows is not None:
                store.add(replace(rows, ordinals=rows.ordinals + np.int64(first_ordinal + file.rows_read)))
            if piece.outside is not None:
                file.design.outside.append(spool.keep(piece.outside))
            file.rows_read += len(cells.lines)
            file.rows_filtered += piece.filtered
            file.previews += piece.previews
            file.empty_rows += cells.empty_rows
            file.repeated_headers += cells.repeated_headers
            yield cells.done
    store.flush()
    file.batches = store.batches


def _conclude_notation(file: ScannedFile) -> None:
    """If no numeric column showed the decimal mark, looks for it in the coded columns, then in the unused ones."""
    source = file.source
    if source.notation.settled:
        return
    undecided = [
        vocabulary.texts()
        for variable, vocabulary in file.vocabularies.items()
        if not variable.declared_nominal and getattr(file.field(variable), "storage", "") == "text"
    ]
    doubts = [cell for parser in (file.parser, *file.bounds.values()) for cell in parser.doubts]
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
        if (
            position is not None
            and position != FILE
            and source.fields[position].storage == "text"
            and not source.fields[position].joined
        ):
            cells = [row[position] for row in source.sample]
            marks += proven_marks(cells) if any("." in cell or "," in cell for cell in cells) else []
        if len(marks) > _PROOFS:
            break
    return marks
