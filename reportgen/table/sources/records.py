"""Where the rows of delimited text begin and end, by the same rules for quotes as pyarrow's parser.

Only a run of an odd number of quotes changes anything. After a separator or a line break it opens or closes a cell;
anywhere else it closes a cell or is plain text, and either way what follows is outside quotes.
"""

import re
from dataclasses import dataclass

import numpy as np

from reportgen.core.arrays import Integers, Mask

_LF, _CR, _QUOTE = b'\n\r"'
_PROBED_BYTES = 8


def whole_rows_end(data: bytes, separator: bytes) -> int:
    """The end of the last row that is complete, in data that starts with a row."""
    last_closing = re.compile(rb'(?s).*[^"\r\n' + re.escape(separator) + rb']"(?:"")*+(?!")')
    end = data.rfind(b"\n") + 1
    while (quote := data.rfind(b'"', 0, end)) >= 0:
        closed = last_closing.match(data, 0, quote + 1)
        outside = closed.end() if closed else 0
        if data.count(b'"', outside, quote + 1) % 2 == 0:
            break
        end = data.rfind(b"\n", 0, quote) + 1
    return end


def line_feeds(data: bytes) -> Integers:
    return np.flatnonzero(np.frombuffer(data, np.uint8) == _LF)


@dataclass(frozen=True)
class Records:
    data: bytes
    bounds: Integers
    """Row k is `data[bounds[k]:bounds[k + 1]]`, with its line break."""
    lines: Integers
    """Each row's line, from 0."""
    runaway: int | None = None
    """The line of a quote that swallows the next lines and is not closed where a cell ends."""

    def __len__(self) -> int:
        return len(self.lines)

    def __getitem__(self, row: int) -> bytes:
        return self.data[self.bounds[row] : self.bounds[row + 1]]

    def made_of(self, characters: bytes) -> Mask:
        """The rows that hold nothing else."""
        view, allowed = np.frombuffer(self.data, np.uint8), np.zeros(256, bool)
        allowed[list(characters)] = True
        rows = np.flatnonzero(allowed[view[self.bounds[:-1]]])
        for step in range(1, _PROBED_BYTES if len(rows) else 0):
            rows = rows[allowed[view[np.minimum(self.bounds[rows] + step, self.bounds[rows + 1] - 1)]]]
        found = np.zeros(len(self), bool)
        found[[row for row in rows.tolist() if not self[row].strip(characters)]] = True
        return found

    def equal_to(self, text: bytes) -> Mask:
        """The rows that are this text and a line break."""
        found = self.starting_with(text, np.flatnonzero(np.abs(np.diff(self.bounds) - len(text)) <= 2))
        found[found] = [self[row].rstrip(b"\r\n") == text for row in np.flatnonzero(found).tolist()]
        return found

    def starting_with(self, text: bytes, among: Integers | None = None) -> Mask:
        found, rows = np.zeros(len(self), bool), np.arange(len(self)) if among is None else among
        view = np.frombuffer(self.data, np.uint8)
        for step, byte in enumerate(text[:_PROBED_BYTES] if len(rows) else b""):
            rows = rows[view.take(self.bounds[rows] + step, mode="clip") == byte]
        found[[row for row in rows.tolist() if self[row].startswith(text)]] = True
        return found

    def joined(self, kept: Mask) -> bytes:
        if kept.all():
            return self.data
        return np.frombuffer(self.data, np.uint8)[np.repeat(kept, np.diff(self.bounds))].tobytes()


def records_by_line(data: bytes, feeds: Integers) -> Records:
    """Right unless a cell holds a line break."""
    return Records(data, np.concatenate([[0], feeds + 1]), np.arange(len(feeds)))


def records_by_quotes(data: bytes, feeds: Integers, separator: bytes) -> Records:
    view = np.frombuffer(data, np.uint8)
    returns = np.flatnonzero(view[:-1] == _CR)
    breaks = np.sort(np.concatenate([feeds, returns[view[returns + 1] != _LF]]))
    edges = np.flatnonzero(np.diff(view == _QUOTE, prepend=False)).reshape(-1, 2)
    starts, ends = edges[(edges[:, 1] - edges[:, 0]) % 2 == 1].T
    cell_ends = [_LF, _CR, separator[0]]
    # The data ends with a line feed, which position -1 finds before the first row.
    toggles = np.isin(view[starts - 1], cell_ends)
    order = np.arange(len(starts))
    inside_after = np.concatenate([[False], (order - np.maximum.accumulate(np.where(toggles, -1, order))) % 2 == 1])
    next_run = np.searchsorted(starts, breaks)
    quoted = inside_after[next_run]
    closing = next_run[quoted]
    faulty = closing[~np.append(np.isin(view[ends], cell_ends), False)[closing]]
    runaway = int(np.searchsorted(feeds, starts[faulty[0] - 1])) if len(faulty) else None
    bounds = np.concatenate([[0], breaks[~quoted] + 1])
    return Records(data, bounds, np.searchsorted(feeds, bounds[:-1]), runaway)
