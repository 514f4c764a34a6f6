"""A text file, gzipped or not and in any encoding, as blocks of UTF-8."""

import codecs
import gzip
import re
import zlib
from collections.abc import Iterator
from io import BufferedIOBase
from pathlib import Path

from reportgen.spec.encoding import encoding_of
from reportgen.table.sources.model import Source
from reportgen.text.refusal import Refusal

_GZIP = b"\x1f\x8b"
_EVIDENCE_BYTES = 2**16
_LONGEST_REST = 2**20


def _to_line_end(file: BufferedIOBase, size: int, can_return: bool) -> bytes:
    """So many bytes, and the rest of their last line. Looking ahead for its end spares a copy of them all."""
    if not can_return:
        return file.read(size) + file.readline(_LONGEST_REST)
    start = file.tell()
    file.seek(start + size)
    rest = len(file.readline(_LONGEST_REST))
    file.seek(start)
    return file.read(size + rest)


class TextStream:
    def __init__(self, path: Path, encoding: str | None, source: Source) -> None:
        self.encoding = encoding and codecs.lookup(encoding).name
        """None for as long as the file has been plain ASCII."""
        self.done = 0.0
        self._path = path
        self._source = source

    def blocks(self, size: int) -> Iterator[bytes]:
        """Lines end with a line feed, even in a file that ends them with a carriage return alone."""
        returns_only = None
        for block in self._decoded(size):
            if returns_only is None:
                block = block.removeprefix(codecs.BOM_UTF8)
                returns_only = b"\n" not in block or block.count(b"\r", 0, 2**16) > 3 * block.count(b"\n", 0, 2**16)
            yield block.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if returns_only else block

    def _decoded(self, size: int) -> Iterator[bytes]:
        decoder = None
        for index, block in enumerate(self._raw(size)):
            if self.encoding is None and (not block.isascii() or (not index and b"\0" in block)):
                self.encoding = self._detect(block)
            if self.encoding is None:
                yield block
                continue
            decoder = decoder or codecs.getincrementaldecoder(self.encoding)()
            try:
                text = decoder.decode(block, final=not block)
                whole = self.encoding == "utf-8" and not decoder.getstate()[0] and block.endswith(b"\n")
                yield block if whole and block[0] < 0x80 else text.encode()
            except UnicodeError as error:
                raise self._undecodable(error, size, index) from None

    def _raw(self, size: int) -> Iterator[bytes]:
        """Ends with an empty block, which flushes the decoder."""
        try:
            with self._path.open("rb") as stored:
                length = max(self._path.stat().st_size, 1)
                file = gzip.GzipFile(fileobj=stored) if stored.peek(2).startswith(_GZIP) else stored
                while block := _to_line_end(file, size, can_return=file is stored):
                    self.done = min(stored.tell() / length, 1)
                    yield block
        except (OSError, EOFError, zlib.error) as error:
            raise self._source.damaged("text", error) from None
        yield b""

    def _detect(self, block: bytes) -> str:
        telling = re.search(rb"[\0\x80-\xff]", block)
        start = block.rfind(b"\n", 0, telling.start()) + 1 if telling else 0
        if (found := encoding_of(block[start : start + _EVIDENCE_BYTES])) is None:
            remedy = "Save it as CSV, Excel, ODS, Parquet, SPSS, Stata or SAS. If it is text, set `dataset.encoding`."
            raise Refusal(self._source.problem("This is not a format that can be read.", remedy))
        return codecs.lookup(found).name

    def _undecodable(self, error: UnicodeError, size: int, index: int) -> Refusal:
        line = 1 + sum(block.count(b"\n") for _, block in zip(range(index), self._raw(size), strict=False))
        if isinstance(error, UnicodeDecodeError):
            line += error.object.count(b"\n", 0, error.start)
        remedy = "The file may be cut off or mix two encodings. Save it as UTF-8, or set `dataset.encoding`."
        return Refusal(self._source.problem(f"This line is not valid {self.encoding}.", remedy, line))
