"""Which encoding a spec or a data file was saved in."""

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


def encoding_of(data: bytes) -> str | None:
    """None where the bytes are not text. ASCII spares the import of chardet, which is a tenth of a small build."""
    if data.isascii() and b"\0" not in data:
        return "utf-8"
    import chardet

    return chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data))["encoding"]
