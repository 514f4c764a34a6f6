"""CSV and TSV. The file is cut between rows, so that pyarrow can parse the pieces on all cores."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from reportgen.core.arrays import Integers, Mask
from reportgen.table import limits
from reportgen.table.arrays import distinct_texts
from reportgen.table.sources.dialect import SEPARATORS, find_separator, first_rows, usual_width
from reportgen.table.sources.header import FOOTER_ROWS, filled, find_header, footer_length, opening_size
from reportgen.table.sources.model import Cells, Piece, Source, sample_size
from reportgen.table.sources.parser import DECIMAL, REPETITIVE, TEXT, HeadStart, Parser
from reportgen.table.sources.records import Records, line_feeds, records_by_line, records_by_quotes, whole_rows_end
from reportgen.table.sources.stream import TextStream
from reportgen.text.message import Message, message
from reportgen.text.refusal import Refusal
from reportgen.text.spelling import PLAIN_NUMBER

_HEAD_BYTES = 2**17
_HEAD_ROWS = 5
_LONGEST_HEAD = 2**22
_BYTES_PER_COLUMN = 2**14
_EARLY_PIECES = 12
_SUFFIXES = (".csv", ".tsv", ".txt", ".gz")
_ENCODING_NAMES = {"cp1252": "Windows-1252"}


@dataclass(frozen=True)
class _Block:
    """Whole rows, ending with a line feed."""

    data: bytes
    feeds: Integers
    line: int
    done: float
    is_last: bool


def _piece_bytes(columns: int) -> int:
    """Each column of each piece costs a few Python calls, so wide files take larger pieces."""
    return limits.PIECE_BYTES * min(max(columns * _BYTES_PER_COLUMN // 2**22, 1), 3)


def _usual_type(cells: set[str]) -> Any:
    if not PLAIN_NUMBER.fullmatch(max(cells - {"NA"}, default="")):
        return REPETITIVE
    return DECIMAL if "." in "".join(cells) else TEXT if len(cells) > limits.FEW_VALUES else REPETITIVE


def head_start_on(path: Path | None) -> HeadStart:
    """Only a large text file is worth one."""

    def guesses() -> Iterator[tuple[Parser, bytes]]:
        if path and path.suffix.lower() in _SUFFIXES and path.stat().st_size > 2 * limits.PIECE_BYTES:
            yield from islice(TextSource(path, None, None, None).guesses(), _EARLY_PIECES)

    return HeadStart(guesses())


class TextSource(Source):
    def __init__(self, path: Path, separator: str | None, encoding: str | None, header_row: int | None) -> None:
        super().__init__(path)
        self._stream = TextStream(path, encoding, self)
        text = self._head(header_row or 1)
        declared = re.match(r'("?)sep=([\t -!#-~])\1\2*[\r\n]', text, re.IGNORECASE)
        body = "\n" + text.partition("\n")[2] if declared else text
        self._separator = separator or (declared[2] if declared else find_separator(body, header_row or 1))
        rows = first_rows(body, self._separator, header_row or 1)
        self.limit_width(max(len(row.cells) for row in rows))
        header = find_header(rows, header_row, self)
        names, below = rows[header.first].cells, rows[header.end :]
        lines = list(islice(io.StringIO(text, newline=""), below[0].line - 1))
        self._header = header
        self._header_text = lines[rows[header.first].line - 1].rstrip("\r\n").encode()
        self._question_starts = [lines[row.line - 1].encode()[: opening_size(row)] for row in header.questions]
        self._header_bytes = len("".join(lines).encode())
        # The header's width, give or take a separator at the end of every row or of the header alone.
        usual = usual_width(below)
        trailing = usual == len(names) + 1 or (0 < usual < len(names) and not filled(names[usual:]))
        self._width = usual if trailing else len(names)
        self._has_quoted_breaks = False
        self.head_start = HeadStart()
        self._ways: list[Parser] = []
        """To convert the cells: decimals as floats, until one is not a plain number, and then as texts."""
        self._has_footer = False
        self.fields = header.fields[: self._width]
        self.sample = [list(row.cells) for row in below if len(row.cells) == self._width and any(row.cells)]
        self.sample = [cells for cells in self.sample if not header.has_questions(cells)]
        del self.sample[sample_size(self._width) :]
        # Where an answer is its column's name, as for a ticked box, a row may rightly equal the header.
        others = (cells for cells in self.sample if cells != names)
        if any(name and name == cell for cells in others for name, cell in zip(names, cells, strict=False)):
            self._header_text = b""
        else:
            self.sample = [cells for cells in self.sample if cells != names]
        self.notation.point_is_safe = self._separator == ","
        if len(self.fields) == 1:
            self.advice = "The file was read as a single column: set `dataset.separator` or `dataset.header_row`."

    def notes(self) -> list[Message]:
        notes = []
        if self._separator != ",":
            known = SEPARATORS.get(self._separator)
            key = f"reading.separator.{known or 'other'}"
            notes.append(message(key, separator=self._separator))
        if (encoding := self._stream.encoding) not in (None, "utf-8", "utf-8-sig"):
            name = _ENCODING_NAMES.get(encoding or "") or str(encoding).upper()
            notes.append(message("reading.encoding", encoding=name))
        return notes + self._header.notes + [message("reading.footer")] * self._has_footer

    def pieces(self, positions: Sequence[int], repetitive: Collection[int]) -> Iterator[Piece]:
        spare = range(len(self.fields), self._width)
        types = {str(at): REPETITIVE if at in repetitive or at in spare else TEXT for at in (*positions, *spare)}
        types = types or {"0": TEXT}
        self._ways = [Parser(self._separator, self._width, types)]
        if self.decimals and self.notation.settled and self.notation.mark == ".":
            decimals = {str(at): DECIMAL for at in self.decimals}
            self._ways.insert(0, Parser(self._separator, self._width, types | decimals))
        for block in self._blocks(_piece_bytes(len(types))):
            yield partial(self._read, block)

    def guesses(self) -> Iterator[tuple[Parser, bytes]]:
        """The pieces, with the types that most specs would give to such first rows."""
        types = {str(at): _usual_type(set(cells)) for at, cells in enumerate(zip(*self.sample, strict=True))}
        parser = Parser(self._separator, self._width, types)
        return ((parser, block.data) for block in self._blocks(_piece_bytes(len(types))))

    def _head(self, from_line: int) -> str:
        head = b""
        for block in self._stream.blocks(_HEAD_BYTES):
            head += block
            if head.count(b"\n") > from_line + 8 and whole_rows_end(head, b","):
                text = head[: head.rfind(b"\n") + 1].decode(errors="replace")
                # Questions that hold line breaks spread a header over thousands of lines.
                if len(head) > _LONGEST_HEAD or len(first_rows(text, ",", from_line)) > _HEAD_ROWS:
                    return text
            if len(head) > limits.MAX_ROW_BYTES:
                break
        return head.decode(errors="replace")

    def _blocks(self, size: int) -> Iterator[_Block]:
        separator, skip, line = self._separator.encode(), self._header_bytes, 1
        ready, rest = b"", b""
        for data in self._stream.blocks(size):
            if skip:
                line += data.count(b"\n", 0, skip)
                data, skip = data[skip:], max(skip - len(data), 0)
            data = rest + data
            end = whole_rows_end(data, separator)
            if end and ready:
                feeds = line_feeds(ready)
                yield _Block(ready, feeds, line, self._stream.done, is_last=False)
                line += len(feeds)
            ready, rest = data[:end] or ready, data[end:]
            if len(rest) > limits.MAX_ROW_BYTES:
                cause = f"A row is longer than {limits.MAX_ROW_BYTES >> 20} MB."
                remedy = "Look for a quote that is never closed."
                raise Refusal(self.problem(cause, remedy, line + ready.count(b"\n")))
        if last := ready + (rest and rest + b"\n"):
            yield _Block(last, line_feeds(last), line, 1, is_last=True)

    def _read(self, block: _Block) -> Cells:
        # Most files have a row on each line and nothing to leave out, which the parser's count of rows confirms.
        if not self._has_quoted_breaks and not block.is_last:
            records = records_by_line(block.data, block.feeds)
            if not any(rows.any() for rows in self._unwanted(records)):
                table = self._parse(block.data)
                if table is not None and table.num_rows == len(records):
                    return self._cells(table, block.line + records.lines, block.done)
        if b'"' in block.data or b"\r" in block.data:
            records = records_by_quotes(block.data, block.feeds, self._separator.encode())
        else:
            records = records_by_line(block.data, block.feeds)
        if records.runaway is not None:
            cause = "A quote opens a cell here and is not closed where that cell ends."
            remedy = "The file may be cut off. Otherwise remove the quote, or double it inside a quoted cell."
            raise Refusal(self.problem(cause, remedy, block.line + records.runaway))
        self._has_quoted_breaks = len(records) != len(block.feeds)
        empty, repeated = self._unwanted(records)
        kept = ~(empty | repeated)
        if block.is_last:
            last = [self._split(records[row]) for row in range(max(len(records) - FOOTER_ROWS, 0), len(records))]
            footer = footer_length(last, len(self.fields))
            kept[len(kept) - footer :] = False
            self._has_footer = footer > 0
        if not kept.any():
            return Cells({}, records.lines[:0], block.done)
        table = self._parse(records.joined(kept))
        if table is None or table.num_rows != kept.sum():
            raise self._ragged(records, kept, block.line)
        padded = int((empty & (np.diff(records.bounds) > 2)).sum())
        return self._cells(table, block.line + records.lines[kept], block.done, padded, int(repeated.sum()))

    def _unwanted(self, records: Records) -> tuple[Mask, Mask]:
        """Empty rows, and the header again, as in files that were joined end to end."""
        empty = records.made_of(b' \t\r\n"\x1a' + self._separator.encode())
        repeated = records.equal_to(self._header_text) if self._header_text else np.zeros_like(empty)
        return empty, np.logical_or.reduce([repeated, *map(records.starting_with, self._question_starts)])

    def _parse(self, data: bytes) -> Any:
        for parser in (ways := self._ways):
            if (table := self.head_start.parse(parser, data)) is not None:
                return table
            self._ways = ways[-1:]
        return None

    def _cells(self, table: Any, lines: Integers, done: float, empty: int = 0, repeated: int = 0) -> Cells:
        (batch,) = table.combine_chunks().to_batches()
        arrays = dict(zip(map(int, batch.schema.names), batch.columns, strict=True))
        for position in range(len(self.fields), self._width):
            texts, indices = distinct_texts(arrays.pop(position))
            if len(rows := np.flatnonzero(np.array([bool(text.strip()) for text in texts])[indices])):
                raise self._wrong_width(self._width, len(self.fields), int(lines[rows[0]]))
        return Cells(arrays, lines, done, empty, repeated)

    def _split(self, record: bytes) -> list[str]:
        text = record.decode(errors="replace").rstrip("\r\n\x1a")
        try:
            return next(csv.reader([text], delimiter=self._separator), [])
        except csv.Error:
            return re.sub(r'"[^"]*"', "…", text).split(self._separator)

    def _ragged(self, records: Records, kept: Mask, line: int) -> Refusal:
        for row in np.flatnonzero(kept).tolist():
            if (count := len(self._split(records[row]))) != self._width:
                return self._wrong_width(count, self._width, line + int(records.lines[row]))
        return Refusal(self.problem("The rows from here on cannot be told apart.", "Check their quotes.", line))

    def _wrong_width(self, count: int, expected: int, line: int) -> Refusal:
        if count < expected:
            remedy = "The file may be cut off. Complete or remove the line."
        else:
            remedy = (
                "Put any cell that holds the separator in quotes, and give every column a name. "
                "If the header was misjudged, set `dataset.separator` or `dataset.header_row`."
            )
        if count == expected + 1 and line - 1 == self.header_line:
            remedy += " If R wrote row names, save with `write.csv`, or `write.table(col.names = NA)`."
        cause = f"This row has {count} cell{'s' * (count != 1)}, where {expected} are expected."
        return Refusal(self.problem(cause, remedy, line))
