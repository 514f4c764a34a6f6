"""Times reportgen beside prince, scikit-learn, svy and FactoMineR, on the same files, and prints a Markdown table."""

import shutil
import subprocess
import sys
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from benchmarks.datasets import Dataset
from benchmarks.harness import REPORTGEN, SPEC, Timing, attempt, options, print_header, print_line

PEERS = Path(__file__).parent / "peers"
AXES = 5
"""As many as the peers' scripts compute."""
FEWEST_ROWS = 300
MOST_GROWTH, MOST_MEGABYTES = 10, 700


@dataclass(frozen=True)
class Peer:
    name: str
    script: str
    goal: float | None = None
    """How many times faster we mean to be."""


@dataclass(frozen=True)
class Job:
    title: str
    data: Dataset
    spec: dict[str, Any]
    formats: str
    peers: list[Peer] = field(default_factory=list)
    """Without any, the job is set against itself on a tenth of the rows."""


_SMALL = Dataset(300, questions=18)
_R_MARKDOWN = "FactoMineR, factoextra and R Markdown, HTML"
JOBS = {
    "mca": Job(
        "MCA, JSON",
        Dataset(1_000_000, questions=30),
        {"method": "mca", "axes": AXES},
        "json",
        [Peer("prince", "prince_mca.py", 20), Peer("FactoMineR", "factominer_mca.R")],
    ),
    "pca": Job(
        "PCA, JSON",
        Dataset(1_000_000, numbers=40),
        {"method": "pca", "axes": AXES},
        "json",
        [Peer("scikit-learn", "sklearn_pca.py", 2), Peer("prince", "prince_pca.py")],
    ),
    "lda": Job(
        "Discriminant, JSON",
        Dataset(1_000_000, numbers=40, classes=4),
        {"method": {"name": "lda", "class": "class"}},
        "json",
        [Peer("scikit-learn", "sklearn_lda.py", 2)],
    ),
    "tables": Job(
        "MCA and tables by 5 groupings in 2,000 clusters, JSON",
        Dataset(100_000, questions=30, supplementary=5, clusters=2_000, weighted=True),
        {
            "method": "mca",
            "variables": ["q*"],
            "supplementary": {"columns": [f"s{number}" for number in range(1, 6)]},
            "dataset": {"weight": "weight", "strata": "stratum", "cluster": "cluster"},
        },
        "json",
        [Peer("svy", "svy_tables.py", 10)],
    ),
    "small-html": Job("MCA, HTML", _SMALL, {"method": "mca"}, "html", [Peer(_R_MARKDOWN, "report.R", 5)]),
    "small-pdf": Job("MCA, HTML and PDF", _SMALL, {"method": "mca"}, "html,pdf", [Peer(_R_MARKDOWN, "report.R", 2)]),
    "mca-10m": Job("MCA, full report", Dataset(10_000_000, questions=30), {"method": "mca"}, "html,pdf,json"),
}


@cache
def has_r_packages(rscript: str) -> bool:
    check = "stopifnot(all(c('FactoMineR', 'factoextra', 'rmarkdown') %in% rownames(installed.packages())))"
    return bool(shutil.which(rscript)) and not subprocess.run([rscript, "-e", check], capture_output=True).returncode


def time_ours(job: Job, data: Dataset, repeats: int) -> Timing | None:
    spec = job.spec | {"dataset": job.spec.get("dataset", {}) | {"path": str(data.file())}}
    return attempt([REPORTGEN, "build", SPEC, "--format", job.formats], spec, repeats)


def against_peer(ours: Timing | None, theirs: Timing | None, goal: float | None) -> list[str]:
    if ours is None or theirs is None:
        return ["", ""]
    ratio = theirs.seconds / ours.seconds
    return [f"{ratio:.1f}× faster", f"{goal:g}×: {_verdict(ratio >= goal)}" if goal else ""]


def against_a_tenth(ours: Timing | None, tenth: Timing | None) -> list[str]:
    if ours is None or tenth is None:
        return ["", ""]
    ratio = ours.seconds / tenth.seconds
    memory = f"under {MOST_MEGABYTES} MB: {_verdict(ours.megabytes < MOST_MEGABYTES)}"
    return [
        f"{ratio:.1f}× as long, {ours.megabytes / tenth.megabytes:.1f}× the memory",
        f"within {MOST_GROWTH}×: {_verdict(ratio <= MOST_GROWTH)}; {memory}",
    ]


def _verdict(met: bool) -> str:
    return "met" if met else "**not met**"


def main() -> None:
    parser = options(__doc__, JOBS)
    parser.add_argument("--peers", default=sys.executable, help="a Python that has peers/requirements.txt")
    parser.add_argument("--rscript", default="Rscript", help="an Rscript that has FactoMineR, factoextra and rmarkdown")
    parser.add_argument("--goals-only", action="store_true", help="leave out the peers that set no goal")
    arguments = parser.parse_args()
    print_header(arguments, "Job", "reportgen", "Against", "Its time and memory", "Ratio", "Goal")
    for job in (JOBS[name] for name in arguments.jobs):
        data = replace(job.data, rows=max(round(job.data.rows * arguments.scale), FEWEST_ROWS))
        title = f"{job.title}, {data.rows:,} × {data.questions + data.numbers}"
        ours = time_ours(job, data, arguments.repeats)
        if not job.peers:
            tenth = time_ours(job, replace(data, rows=data.rows // 10), arguments.repeats)
            print_line(title, ours, f"reportgen, {data.rows // 10:,} rows", tenth, *against_a_tenth(ours, tenth))
        for peer in (it for it in job.peers if it.goal or not arguments.goals_only):
            in_r = peer.script.endswith(".R")
            if in_r and not has_r_packages(arguments.rscript):
                print_line(title, ours, peer.name, "not installed", "", "")
                continue
            program = arguments.rscript if in_r else arguments.peers
            command = [Path(shutil.which(program) or program).absolute(), PEERS / peer.script, data.file()]
            theirs = attempt(command, {}, arguments.repeats)
            print_line(title, ours, peer.name, theirs, *against_peer(ours, theirs, peer.goal))


if __name__ == "__main__":
    main()
