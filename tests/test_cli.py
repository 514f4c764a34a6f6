"""The command, run as a process."""

import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples"
COMMAND = [sys.executable, "-m", "reportgen"]
BRIEF = "report: {sections: [findings]}\n"
posix = pytest.mark.skipif(os.name != "posix", reason="it needs signals, limits or a terminal")


class Project:
    """A working folder with the cattle and a spec, and a temporary folder of its own."""

    def __init__(self, root):
        self.folder, self.temporary, self._hooks = (root / name for name in ("work", "temporary", "hooks"))
        for folder in (self.folder, self.temporary, self._hooks):
            folder.mkdir()
        self.out = self.folder / "reports"
        path = os.pathsep.join(map(str, [self._hooks, ROOT]))
        self.environment = os.environ | {"TMPDIR": str(self.temporary), "PYTHONPATH": path}
        shutil.copy(EXAMPLES / "cattle.csv", self.folder)
        self.spec("cattle")

    def spec(self, name, more="", data="cattle.csv", method="pca"):
        (self.folder / f"{name}.yaml").write_text(f"dataset: {data}\nmethod: {method}\n{more}", encoding="utf-8")

    def on_start(self, code):
        """Runs in the command and in each of its workers."""
        (self._hooks / "sitecustomize.py").write_text(code)

    def start(self, line, **options):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "latin-1"}
        return subprocess.Popen([*COMMAND, *line.split()], cwd=self.folder, env=self.environment, **pipes | options)

    def run(self, line, code=0):
        with self.start(line) as process:
            out, error = process.communicate()
        assert process.returncode == code, error
        assert code == 1 or "Traceback" not in error
        return subprocess.CompletedProcess(line, code, out, error)

    def files(self, out="reports"):
        folder = self.folder / out
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def project(tmp_path):
    project = Project(tmp_path)
    yield project
    assert list(project.temporary.iterdir()) == []


def test_a_build_writes_three_files_and_a_quiet_log(project):
    done = project.run("build cattle.yaml")
    assert set(project.files()) == {"cattle.html", "cattle.pdf", "cattle.json"}
    assert done.stdout == ""
    assert all(line.startswith(("Note:", "Flag ", "Also ", "Wrote ")) for line in done.stderr.splitlines())
    assert "\x1b" not in done.stderr


@posix
def test_a_terminal_shows_progress(project):
    import pty

    screen, terminal = pty.openpty()
    project.environment |= {"TERM": "xterm", "COLUMNS": "100"}
    shown = b""
    with project.start("build cattle.yaml --format json", stderr=terminal):
        os.close(terminal)
        with suppress(OSError), os.fdopen(screen, "rb", buffering=0) as file:
            while part := file.read(4096):
                shown += part
    assert b"cattle.yaml: Writing" in shown and b"Wrote" in shown


def test_the_same_inputs_give_the_same_bytes_anywhere(project):
    project.spec("cattle", "supplementary: {columns: [breed]}\nsegments: 2")
    formats = "--format html,pdf,json,xlsx,csv,parquet"
    project.environment |= {"PYTHONHASHSEED": "1", "TZ": "UTC"}
    project.run(f"build cattle.yaml {formats}")
    first = project.files()
    project.folder = shutil.copytree(project.folder, project.folder.with_name("elsewhere"))
    project.environment |= {"PYTHONHASHSEED": "2", "TZ": "Pacific/Auckland", "LC_ALL": "C"}
    project.run(f"build ../elsewhere/cattle.yaml --out again {formats}")
    assert len(first) == 6
    assert [name for name, content in project.files("again").items() if content != first[name]] == []


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("build typo.yaml", ["typo.yaml", "line 3", '"bone"']),
        ("check typo.yaml", ['"bone"']),
        ("build absent.yaml", ["absent.yaml"]),
        ("build cattle.csv", ["reportgen init"]),
        ("build cattle.yaml --format htm", ['"html"']),
        ("build cattle.yaml --format json --out cattle.csv", ["--out"]),
        ("build", ["SPEC"]),
        ("init cattle.csv", ["cattle.yaml"]),
    ],
)
def test_a_refusal_exits_with_2_and_writes_nothing(project, line, words):
    project.spec("typo", "variables: [fat, bonne]")
    before = project.files(".")
    done = project.run(line, code=2)
    assert all(word in done.stderr for word in words), done.stderr
    assert project.files(".") == before and not project.out.exists()


def test_a_refusal_while_drawing_leaves_the_earlier_files(project):
    project.run("build cattle.yaml --format json")
    before = project.files()
    (project.folder / "logo.png").write_text("not a picture")
    project.spec("cattle", "title: Another\nreport: {logo: logo.png}")
    project.run("build cattle.yaml --format json,html", code=2)
    assert project.files() == before


def test_fail_on_exits_with_3_after_writing(project):
    project.spec("mammals", "fail_on: [dominant_row]", EXAMPLES / "mammals.csv")
    assert "dominant_row" in project.run("build mammals.yaml --format json,html", code=3).stderr.splitlines()[-1]
    assert set(project.files()) == {"mammals.json", "mammals.html"}
    project.spec("cattle", "fail_on: [dominant_row]")
    project.run("build cattle.yaml --format json")


def test_one_failure_does_not_stop_the_other_specs(project):
    project.spec("bad", data="absent.csv")
    project.spec("mammals", "fail_on: [dominant_row]", EXAMPLES / "mammals.csv")
    done = project.run("build bad.yaml mammals.yaml cattle.yaml --format json", code=2)
    assert set(project.files()) == {"mammals.json", "cattle.json"}
    assert done.stderr.splitlines()[-4:] == [
        "Summary:",
        "  bad.yaml: refused",
        "  mammals.yaml: built, with a flag under fail_on",
        "  cattle.yaml: done",
    ]


def test_two_specs_of_one_name_do_not_replace_each_other(project):
    (project.folder / "other").mkdir()
    project.spec("other/cattle", "title: Other", "../cattle.csv")
    assert "Rename" in project.run("build cattle.yaml other/cattle.yaml --format json", code=2).stderr
    assert json.loads(project.files()["cattle.json"])["title"] == "cattle"


def test_a_fault_of_ours_exits_with_1(project):
    project.on_start("import reportgen.findings.summary as summary\nsummary.interpret = None")
    assert "a fault in reportgen" in project.run("build cattle.yaml --format json", code=1).stderr


def test_a_build_never_writes_over_its_data_or_its_spec(project):
    (project.folder / "cattle.csv").rename(project.folder / "cattle.rows.csv")
    project.spec("cattle", data="cattle.rows.csv")
    (project.folder / "spec.json").write_text('{"dataset": "cattle.rows.csv", "method": "pca"}')
    before = project.files(".")
    for spec in ("cattle.yaml", "spec.json"):
        assert "its own data" in project.run(f"build {spec} --out . --format json,csv", code=2).stderr
    assert project.files(".") == before


@posix
def test_a_full_disk_leaves_the_earlier_files(project):
    project.run("build cattle.yaml --format html,json")
    before = project.files()
    project.spec("cattle", "title: Another")
    project.on_start("import resource\nresource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))")
    project.environment["PYTHONDONTWRITEBYTECODE"] = "1"
    assert "Free some space" in project.run("build cattle.yaml --format html,json", code=2).stderr
    assert project.files() == before


@posix
def test_a_full_temporary_disk_is_refused(project):
    project.spec("cattle", data=EXAMPLES / "gss_spending.csv")
    limit = "import resource\nresource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
    project.on_start(f"{limit}\nimport reportgen.table.spool as spool\nspool.MEMORY_BUDGET = 0")
    project.environment["PYTHONDONTWRITEBYTECODE"] = "1"
    assert "TMPDIR" in project.run("build cattle.yaml --format json", code=2).stderr


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_build_stopped_while_writing_leaves_the_earlier_files(project, name):
    project.run("build cattle.yaml --format json")
    before, number = project.files(), signal.Signals[name]
    project.spec("cattle", f"title: Another\n{BRIEF}")
    project.on_start(
        "import os, signal\nsignal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"os.fsync = lambda file: signal.raise_signal({number:d})"
    )
    project.run("build cattle.yaml --format pdf,json", code=-number if name == "SIGKILL" else 128 + number)
    drafts = [it for it in project.files() if it.endswith(".part") and name == "SIGKILL"]
    assert {it: content for it, content in project.files().items() if it not in drafts} == before


def test_builds_side_by_side_in_one_folder(project):
    line = "build cattle.yaml --format json,xlsx,csv"
    project.run(f"{line} --out alone")
    for process in [project.start(line) for _ in range(3)]:
        _, error = process.communicate()
        assert process.returncode == 0, error
    assert project.files() == project.files("alone")


def test_a_split_stops_publishing_a_value_that_is_too_small_or_gone(project):
    header, *lines = (EXAMPLES / "penguins.csv").read_text().splitlines()
    data = project.folder / "birds.csv"
    data.write_text("\n".join([header, *lines]))
    project.spec("birds", f"split: island\n{BRIEF}", data.name)
    project.run("build birds.yaml --format html,xlsx")
    assert "birds.split/dream.xlsx" in project.files()
    (project.out / "birds.split/notes.html").write_text("mine")
    biscoe, dream = ([line for line in lines if island in line] for island in ("Biscoe", "Dream"))
    data.write_text("\n".join([header, *biscoe, *dream[:3]]))
    project.run("build birds.yaml --format html")
    stems = {path.stem for path in (project.out / "birds.split").glob("[!.]*")}
    assert {"index", "notes"} <= stems <= {"index", "notes", "biscoe"}


def test_without_pango_a_pdf_is_refused_before_the_data_is_read(project):
    project.on_start(
        "import ctypes.util, cffi\n"
        "ctypes.util.find_library = lambda name: None\n"
        "def dlopen(self, name, flags=0): raise OSError(f'cannot load library {name}')\n"
        "cffi.FFI.dlopen = dlopen\n"
    )
    project.spec("unread", data="absent.csv")
    done = project.run("build unread.yaml cattle.yaml", code=2)
    (line,) = done.stderr.splitlines()
    assert "Install it with: " in line and "--format html" in line
    assert done.stdout == "" and not project.out.exists()
    project.run("build cattle.yaml --format html")
    assert set(project.files()) == {"cattle.html"}


@pytest.mark.parametrize("data", sorted(EXAMPLES.glob("*.csv")), ids=lambda path: path.stem)
def test_init_then_build_then_check(project, data):
    shutil.copy(data, project.folder / "data.csv")
    project.run("init data.csv")
    project.run("build data.yaml --format html,json")
    before = project.files(".")
    assert json.loads(before["reports/data.json"])["eigenvalues"]
    assert {"  Active:", "  Table columns:"} & {*project.run("check data.yaml").stdout.splitlines()}
    assert project.files(".") == before


def test_schema(project):
    assert json.loads(project.run("schema").stdout)["required"] == ["dataset", "method"]


def imported(project, line):
    project.environment["PYTHONPROFILEIMPORTTIME"] = "1"
    return {it.rpartition("|")[2].strip() for it in project.run(line).stderr.splitlines()}


def test_help_has_examples_and_loads_nothing_heavy(project):
    assert "reportgen init survey.csv" in project.run("--help").stdout
    for line in ("--help", "build --help"):
        modules = imported(project, line)
        assert "click" in modules and not {"numpy", "pyarrow", "pydantic", "yaml", "rich"} & modules


@pytest.mark.parametrize(
    "line",
    [
        "build cattle.yaml --format html,pdf,json,xlsx",
        "init cattle.csv --out new.yaml",
        "build answers.yaml --format html",
        "build counts.yaml --format html",
        "build cattle.yaml --format csv,parquet",
    ],
)
def test_the_command_never_imports_pandas(project, line):
    project.spec("answers", data=EXAMPLES / "ces11_small.csv", method="mca")
    project.spec("counts", data=EXAMPLES / "quebec.csv", method="ca")
    modules = imported(project, line)
    assert "pyarrow" in modules and "pandas.core.frame" not in modules


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_console_that_lacks_a_character(project, encoding):
    data = project.folder / "cattle.csv"
    data.write_text(data.read_text().replace("fat", "脂肪").replace("breed", "品種"), encoding="utf-8")
    project.environment["PYTHONIOENCODING"] = encoding
    assert "bone" in project.run("check cattle.yaml").stdout
    assert "Wrote" in project.run("build cattle.yaml --format json").stderr
    project.spec("typo", "variables: [脂]")
    project.run("build typo.yaml --format json", code=2)


@posix
@pytest.mark.parametrize("module", ["click", "numpy", "reportgen.render.workers", "reportgen.pipeline"])
def test_ctrl_c_during_start_up_exits_with_130(project, module):
    project.on_start(
        "import signal, sys\nsignal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "def hook(event, args):\n"
        f"    if event == 'import' and args[0] == {module!r} and 'build' in sys.orig_argv:\n"
        "        signal.raise_signal(signal.SIGINT)\n"
        "sys.addaudithook(hook)"
    )
    assert project.run("build cattle.yaml", code=130).stderr == ""
    assert not project.out.exists()


@posix
def test_a_killed_worker_gives_a_message_and_the_next_spec_is_built(project):
    project.spec("other", BRIEF)
    project.on_start(
        "import os, sys\n"
        "if 'reportgen.render.worker' in sys.orig_argv and not os.path.exists('killed'):\n"
        "    open('killed', 'w').close()\n"
        "    os.kill(os.getpid(), 9)"
    )
    assert "was stopped" in project.run("build cattle.yaml other.yaml --format html", code=2).stderr
    assert set(project.files()) == {"other.html"}


@posix
def test_a_disk_too_full_to_draw_on_gives_a_message(project):
    project.on_start("import resource\nresource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))")
    project.environment["PYTHONDONTWRITEBYTECODE"] = "1"
    assert "Free some space" in project.run("build cattle.yaml --format pdf,pptx", code=2).stderr
