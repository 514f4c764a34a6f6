"""pyarrow's parser of delimited text, and the pieces that it may have parsed before they were asked for."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Self

import pyarrow as pa
from pyarrow import csv

TEXT, DECIMAL, REPETITIVE = pa.string(), pa.float64(), pa.dictionary(pa.int32(), pa.string())


class Parser:
    """For rows of `width` cells. `types` holds the columns to keep, each named by its position."""

    def __init__(self, separator: str, width: int, types: dict[str, Any]) -> None:
        self.separator, self.width, self.types = separator, width, types
        self._convert = csv.ConvertOptions(
            check_utf8=False, column_types=types, include_columns=list(types), null_values=["", "NA"]
        )

    def parse(self, data: bytes) -> Any:
        """A table, or None where a row has another width or a decimal is not a plain number."""
        names, quoted = list(map(str, range(self.width))), b'"' in data
        read = csv.ReadOptions(use_threads=False, block_size=len(data) + 1, column_names=names)
        parse = csv.ParseOptions(delimiter=self.separator, quote_char=quoted and '"', newlines_in_values=quoted)
        try:
            return csv.read_csv(pa.BufferReader(data), read, parse, self._convert)
        except pa.ArrowInvalid:
            return None

    def covers(self, other: "Parser") -> bool:
        same_rows = (self.separator, self.width) == (other.separator, other.width)
        return same_rows and other.types.items() <= self.types.items()


class HeadStart:
    """Parses a file's first pieces on an idle core, while the command loads what it needs to understand the spec.

    How to parse them is a guess. A table is used only for the very bytes and types that are later asked for.
    """

    def __init__(self, guesses: Iterable[tuple[Parser, bytes]] = ()) -> None:
        self._guesses = guesses
        self._thread = ThreadPoolExecutor(1)
        self._parsed: dict[int, tuple[Parser, bytes, Future[Any]]] = {}
        self._is_early = True

    def __enter__(self) -> Self:
        # Its faults are not looked at: the reading proper meets them again, and says what they are.
        self._thread.submit(self._next, enumerate(self._guesses))
        return self

    def __exit__(self, *exception: object) -> None:
        self._thread.shutdown(cancel_futures=True)
        self._guesses, self._parsed = (), {}

    def _next(self, guesses: Iterator[tuple[int, tuple[Parser, bytes]]]) -> None:
        number, (parser, data) = next(guesses)
        if self._is_early:
            self._parsed[number] = parser, data, self._thread.submit(parser.parse, data)
            self._thread.submit(self._next, guesses)

    def parse(self, parser: Parser, data: bytes) -> Any:
        """What `parser` gives."""
        self._is_early = False
        for number, (guessed, same, parsing) in self._parsed.copy().items():
            if same == data:
                self._parsed.pop(number, None)
                if guessed.covers(parser) and (table := parsing.result()) is not None:
                    return table.select(list(parser.types))
        return parser.parse(data)
