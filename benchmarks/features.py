"""Times each feature at its usual size and at ten times that, through the command and the Python API."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from benchmarks.datasets import ANSWERS, Dataset
from benchmarks.harness import REPORTGEN, SPEC, Command, Timing, attempt, options, print_header, print_line, results_of

THROUGH_API = Path(__file__).with_name("through_api.py")
GROWTH = 10
ROWS = 20_000
_SMALLEST = {"rows": 200, "rows in 2 waves": 400}


@dataclass(frozen=True)
class Feature:
    unit: str
    """What grows."""
    usual: int
    data: Callable[[int], Dataset]
    spec: dict[str, Any] = field(default_factory=dict)
    """What differs from an MCA of the questions."""
    formats: str = "html,pdf,json"
    verb: str = "build"
    later: Dataset | None = None
    """A new wave. It is what is timed, and the data only makes its baseline."""

    def commands(self, data: Path) -> dict[str, Command]:
        api: Command = [sys.executable, THROUGH_API, SPEC]
        ways: dict[str, dict[str, Command]] = {
            "build": {
                "command": [REPORTGEN, "build", SPEC, "--format", self.formats],
                "API": [*api, "write", self.formats],
            },
            "check": {"command": [REPORTGEN, "check", SPEC]},
            "init": {"command": [REPORTGEN, "init", data, "--out", "starter.yaml"]},
        }
        return ways.get(self.verb, {"API": [*api, self.verb, data]})


def _survey(usual: int = ROWS, **more: Any) -> tuple[str, int, Callable[[int], Dataset]]:
    return "rows", usual, lambda rows: Dataset(rows, **{"questions": 30, **more})


_NUMBERS = {"questions": 0, "numbers": 40}
_PCA = {"method": "pca", "variables": ["x*"]}
_LDA = {"method": {"name": "lda", "class": "class"}, "variables": ["x*"]}
_GROUPED = {"supplementary": {"columns": ["s*"]}}
_TARGETS = {f"s{number}": dict.fromkeys(ANSWERS[: number + 1], 1) for number in range(1, 6)}
_READERS = {
    "csv": ROWS,
    "csv.gz": ROWS,
    "parquet": ROWS,
    "sav": 200_000,
    "dta": 200_000,
    "xpt": ROWS,
    "xlsx": 5000,
    "ods": 500,
}
FEATURES = {
    **{f"read-{it}": Feature(*_survey(rows, extension=it), formats="json") for it, rows in _READERS.items()},
    "mca": Feature(*_survey()),
    "pca": Feature(*_survey(ROWS, **_NUMBERS), _PCA),
    "famd": Feature(*_survey(numbers=10), {"method": "famd", "variables": ["q*", "x*"]}),
    "lda": Feature(*_survey(ROWS, classes=4, **_NUMBERS), _LDA),
    "weights": Feature(*_survey(weighted=True), {"dataset": {"weight": "weight"}}),
    "raking": Feature(*_survey(supplementary=5), {"dataset": {"weight": {"rake": _TARGETS}}}),
    "ballots": Feature(*_survey(ballots=3)),
    "blanks": Feature(*_survey(blank_percent=5)),
    "blanks-iterative": Feature(*_survey(ROWS, blank_percent=5, **_NUMBERS), _PCA | {"missing": "iterative"}),
    "questions": Feature("questions", 30, lambda size: Dataset(ROWS, questions=size)),
    "supplementary": Feature("columns", 5, lambda size: Dataset(ROWS, 30, supplementary=size), _GROUPED),
    "tables": Feature("questions by 20 groupings", 30, lambda size: Dataset(ROWS, size, supplementary=20), _GROUPED),
    "disclosure": Feature(
        "groups",
        60,
        lambda size: Dataset(ROWS, 30, supplementary=5, regions=size),
        {"supplementary": {"columns": ["region", "s*"]}},
    ),
    "wide-pca": Feature("columns", 2000, lambda size: Dataset(40, numbers=size), _PCA),
    "table": Feature(
        "rows of 500 counts", 500, lambda size: Dataset(size, counts=500), {"method": "ca", "variables": []}
    ),
    "parallel-mca": Feature(*_survey(), {"axes": "parallel"}),
    "parallel-pca": Feature(*_survey(ROWS, **_NUMBERS), _PCA | {"axes": "parallel"}),
    # Every build measures the stability of its kept axes.
    "stability": Feature(*_survey(), {"axes": 10}, "json"),
    "segments": Feature(*_survey(), {"segments": "auto"}),
    "waves": Feature("waves", 4, lambda size: Dataset(2000 * size, 30, waves=size), {"waves": "wave"}),
    "history": Feature(
        "waves in the baseline",
        4,
        lambda size: Dataset(2000 * size, 30, supplementary=5, waves=size),
        _GROUPED,
        later=Dataset(2000, 30, supplementary=5),
    ),
    "panel": Feature(
        "rows in 2 waves",
        100_000,
        lambda size: Dataset(size, 30, supplementary=2, waves=2, people=size // 2),
        _GROUPED | {"waves": "wave", "dataset": {"cluster": "person", "panel": True}},
        "json",
    ),
    "split": Feature("reports", 10, lambda size: Dataset(ROWS, 30, regions=size), {"split": "region"}),
    "workbook": Feature("questions", 30, lambda size: Dataset(ROWS, size, supplementary=5), _GROUPED, "xlsx"),
    "slides": Feature("questions", 30, lambda size: Dataset(ROWS, size, supplementary=5), _GROUPED, "pptx"),
    "rows-csv": Feature(*_survey(), formats="csv"),
    "rows-parquet": Feature(*_survey(), formats="parquet"),
    "init": Feature(*_survey(), verb="init"),
    "check": Feature(*_survey(), verb="check"),
    "dataframe": Feature(*_survey(extension="parquet"), verb="tables"),
    "figures": Feature(*_survey(extension="parquet"), verb="figures"),
    "project": Feature(*_survey(extension="parquet"), verb="project"),
}
START_UP: dict[str, tuple[str, Command]] = {
    "help": ("command", [REPORTGEN, "--help"]),
    "import": ("API", [sys.executable, "-c", "import reportgen"]),
}


def time_feature(feature: Feature, size: int, repeats: int, ways: list[str]) -> dict[str, Timing | None]:
    data = feature.data(size).file()
    spec = {"method": "mca", "variables": ["q*"]} | feature.spec
    spec["dataset"] = {"path": str(data), **feature.spec.get("dataset", {})}
    if feature.later:
        baseline = results_of(spec | {"waves": "wave"}, data.with_suffix(".json"))
        spec |= {"baseline": str(baseline), "dataset": {"path": str(feature.later.file())}}
    return {way: attempt(command, spec, repeats) for way, command in feature.commands(data).items() if way in ways}


def file_sizes(usual: Timing | None, large: Timing | None) -> str:
    if usual is None or large is None:
        return ""
    kinds = (it for it in (".html", ".json", ".xlsx", ".pptx") if it in large.written)
    return ", ".join(f"{it[1:]} {usual.written[it] / 1e6:.1f} → {large.written[it] / 1e6:.1f}" for it in kinds)


def growth(usual: Timing | None, large: Timing | None) -> str:
    if usual is None or large is None:
        return ""
    return f"{large.seconds / usual.seconds:.1f}× time, {large.megabytes / usual.megabytes:.1f}× memory"


def main() -> None:
    parser = options(__doc__, [*FEATURES, *START_UP])
    parser.add_argument("--only", choices=["command", "API"], help="time one way in, not both")
    arguments = parser.parse_args()
    ways = [arguments.only] if arguments.only else ["command", "API"]
    print_header(
        arguments, "Feature", "Through", "Usual size", "At that size", "At ten times that", "Growth", "Files, MB"
    )
    for name in arguments.jobs:
        if name in START_UP:
            way, command = START_UP[name]
            print_line(name, way, "", attempt(command, {}, arguments.repeats), "", "", "")
            continue
        feature = FEATURES[name]
        size = max(round(feature.usual * arguments.scale), _SMALLEST.get(feature.unit, 3))
        usual, large = (time_feature(feature, it, arguments.repeats, ways) for it in (size, GROWTH * size))
        for way in usual:
            both = usual[way], large[way]
            print_line(name, way, f"{size:,} {feature.unit}", *both, growth(*both), file_sizes(*both))


if __name__ == "__main__":
    main()
