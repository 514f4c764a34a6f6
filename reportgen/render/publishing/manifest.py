"""Lists the files written into a split's folder, so that stale reports are withdrawn and nothing else is."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

MANIFEST = ".reportgen.sha256"


@dataclass(frozen=True)
class Update:
    files: dict[Path, bytes]
    """The new manifest, where the folder needs one."""
    withdrawn: list[Path]
    warnings: list[str]


def update_manifest(folder: Path, written: Mapping[Path, bytes], current: Collection[str]) -> Update:
    """`current` holds the stems of the reports that may still be published, in whatever format."""
    manifest = folder / MANIFEST
    lines = manifest.read_text("ascii", "replace").splitlines() if manifest.is_file() else []
    listed = {name: digest for digest, _, name in (line.partition("  ") for line in lines)}
    # Only files found in the folder count, so that an edited manifest cannot delete any other.
    earlier = {path: listed[path.name] for path in sorted(folder.glob("*")) if path.name in listed and path.is_file()}
    stale = [path for path in earlier if path.stem not in current and path not in written]
    # The index names every value, so it is out of date only when one of their reports is.
    if current and [path.name for path in stale] == ["index.html"]:
        stale = []
    withdrawn = [path for path in stale if _digest(path.read_bytes()) == earlier[path]]
    warnings = [
        f"{path} is out of date, but was edited since it was built. Delete it before publishing the folder."
        for path in stale
        if path not in withdrawn
    ]
    entries = {path: digest for path, digest in earlier.items() if path not in withdrawn}
    entries |= {path: _digest(content) for path, content in written.items() if path.parent == folder}
    if not entries:
        return Update({}, withdrawn + [manifest] * bool(lines), warnings)
    text = "".join(f"{digest}  {path.name}\n" for path, digest in sorted(entries.items()))
    return Update({manifest: text.encode()}, withdrawn, warnings)


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()
