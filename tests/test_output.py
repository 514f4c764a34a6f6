import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from reportgen.render.publishing.files import publish
from reportgen.render.publishing.manifest import MANIFEST, update_manifest
from reportgen.text.refusal import Refusal


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def fill_the_disk(file):
    file.write(b"half")
    raise OSError(errno.ENOSPC, "No space left on device")


def test_files_appear_with_the_usual_permissions_and_no_draft(tmp_path):
    publish({tmp_path / "out/a": b"1", tmp_path / "out/in/b": lambda file: file.write(b"2")})
    assert contents(tmp_path) == {"out/a": b"1", "out/in/b": b"2"}
    (tmp_path / "usual").touch()
    assert (tmp_path / "out/a").stat().st_mode == (tmp_path / "usual").stat().st_mode


def test_a_full_disk_changes_nothing(tmp_path):
    publish({tmp_path / "a": b"old", tmp_path / "stale": b"old"})
    with pytest.raises(Refusal, match="No space left"):
        publish({tmp_path / "a": b"new", tmp_path / "new/deep/b": fill_the_disk}, withdrawn=[tmp_path / "stale"])
    assert contents(tmp_path) == {"a": b"old", "stale": b"old"}
    assert not (tmp_path / "new").exists()


def test_a_build_that_runs_in_the_middle_of_another_does_not_disturb_it(tmp_path):
    def slowly(file):
        file.write(b"first ")
        publish({tmp_path / "a": b"second", tmp_path / "b": b"second"})
        assert (tmp_path / "b").read_bytes() == b"second"
        file.write(b"build")

    publish({tmp_path / "a": b"first build", tmp_path / "b": slowly})
    assert contents(tmp_path) == {"a": b"first build", "b": b"first build"}


def test_a_kill_leaves_earlier_files_whole_and_a_later_build_sweeps_its_drafts(tmp_path):
    publish({tmp_path / "a": b"old", tmp_path / "b": b"old", tmp_path / ".mine.part": b"mine"})
    code = "publish({Path('a'): b'new', Path('b'): lambda file: os._exit(9)})"
    imports = "import os; from pathlib import Path; from reportgen.render.publishing.files import publish"
    assert subprocess.run([sys.executable, "-c", f"{imports}; {code}"], cwd=tmp_path).returncode == 9
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes() == b"old"
    for path in tmp_path.iterdir():
        os.utime(path, (0, 0))
    publish({tmp_path / "a": b"later"})
    assert contents(tmp_path) == {"a": b"later", "b": b"old", ".mine.part": b"mine"}


def test_data_is_protected_under_any_name(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/a").write_bytes(b"data")
    (tmp_path / "link").symlink_to("data")
    with pytest.raises(Refusal, match="its own data"):
        publish({tmp_path / "link/a": b"report"}, protected=[tmp_path / "data/a"])


def test_a_folder_or_a_file_in_the_way_is_refused(tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "file").touch()
    for path in ("folder", "file/a"):
        with pytest.raises(Refusal, match="--out"):
            publish({tmp_path / "b": b"", tmp_path / path: b""})
    assert contents(tmp_path) == {"file": b""}


def build_split(folder, names, current):
    written = {folder / name: name.encode() for name in names}
    update = update_manifest(folder, written, current)
    publish(update.files | written, withdrawn=update.withdrawn)
    return {path.name for path in folder.glob("*")} - {MANIFEST}, update.warnings


def test_only_our_own_stale_reports_are_withdrawn(tmp_path):
    build_split(tmp_path, ["a.html", "a.pdf", "b.html", "b.pdf", "c.html", "index.html"], "abc")
    (tmp_path / "notes.html").write_text("mine")
    (tmp_path / "c.html").write_text("edited")
    names, (warning,) = build_split(tmp_path, ["a.html", "index.html"], "a")
    assert names == {"a.html", "a.pdf", "c.html", "index.html", "notes.html"}
    assert "c.html" in warning


def test_a_build_without_documents_withdraws_the_index_only_with_a_report(tmp_path):
    build_split(tmp_path, ["a.html", "b.html", "index.html"], "ab")
    assert build_split(tmp_path, [], "ab") == ({"a.html", "b.html", "index.html"}, [])
    assert build_split(tmp_path, [], "a") == ({"a.html"}, [])


def test_the_folder_goes_with_the_split(tmp_path):
    build_split(tmp_path / "split", ["a.html", "index.html"], "a")
    build_split(tmp_path / "split", [], [])
    assert list(Path(tmp_path).iterdir()) == []


@pytest.mark.parametrize("locked", ["stale", "a", "b", "c"])
@pytest.mark.parametrize("failure", [PermissionError(errno.EACCES, "In use"), KeyboardInterrupt()])
def test_a_locked_file_or_an_interruption_leaves_every_earlier_file(tmp_path, monkeypatch, locked, failure):
    """As on Windows, where an open file can be neither renamed nor replaced."""
    before = {"a": b"old", "c": b"old", "stale": b"old"}
    publish({tmp_path / name: content for name, content in before.items()})
    rename = Path.replace

    def unless_locked(source, target):
        if locked in (source.name, target.name):
            raise failure
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", unless_locked)
    with pytest.raises((Refusal, KeyboardInterrupt)):
        publish({tmp_path / name: b"new" for name in ("a", "new/d", "b", "c")}, withdrawn=[tmp_path / "stale"])
    assert contents(tmp_path) == before
    assert not (tmp_path / "new").exists()
