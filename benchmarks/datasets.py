"""Seeded data, made once and kept under `benchmarks/data`."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyreadstat
from pyarrow import csv, parquet

FOLDER = Path(__file__).parent / "data"
ANSWERS = ("Never", "Rarely", "Sometimes", "Often", "Usually", "Nearly always", "Always")
_TRAITS = (1.0, 0.7, 0.5)
"""The strengths of the hidden traits, which give the data three real axes."""
_CELLS_AT_ONCE = 4_000_000


@dataclass(frozen=True)
class Dataset:
    rows: int
    questions: int = 0
    """`q1`, `q2`, ...: 2 to 7 answers, as text."""
    numbers: int = 0
    """`x1`, `x2`, ..."""
    counts: int = 0
    """`c1`, `c2`, ...: a contingency table, whose rows are named by `name`."""
    supplementary: int = 0
    """`s1`, `s2`, ...: more questions."""
    classes: int = 0
    waves: int = 0
    regions: int = 0
    clusters: int = 0
    """`cluster`, in strata of 20 under `stratum`."""
    people: int = 0
    """`person`: the same ones in the same order, wave after wave."""
    ballots: int = 0
    """Each leaves out its own share of the questions."""
    weighted: bool = False
    blank_percent: int = 0
    extension: str = "csv"

    def file(self) -> Path:
        sizes = ((it.name, getattr(self, it.name)) for it in fields(self) if it.name != "extension")
        path = FOLDER / f"{'-'.join(f'{name}{size:d}' for name, size in sizes if size)}.{self.extension}"
        if not path.exists():
            FOLDER.mkdir(exist_ok=True)
            draft = path.with_name(f"draft-{path.name}")
            _write(self._batches(), draft, self.extension)
            draft.replace(path)
        return path

    def _batches(self) -> Iterator[Any]:
        width = self.questions + self.numbers + self.counts + self.supplementary
        loadings = np.random.default_rng(0).normal(size=(width + self.classes, len(_TRAITS))) * _TRAITS
        step = _CELLS_AT_ONCE // width
        for start in range(0, self.rows, step):
            yield self._batch(loadings, start, min(step, self.rows - start))

    def _batch(self, loadings: Any, start: int, size: int) -> Any:
        random = np.random.default_rng([1, start])
        traits, numbering = random.normal(size=(len(_TRAITS), size)), np.arange(start, start + size)
        signals = (line @ traits + random.normal(size=size) for line in loadings)

        def blanks() -> Any:
            return random.random(size) < self.blank_percent / 100 if self.blank_percent else None

        def question(number: int, skipped: Any = None) -> Any:
            limits = np.linspace(-1.8, 1.8, 3 + number % 6)[1:-1]
            return pa.array(ANSWERS).take(
                pa.array(np.searchsorted(limits, next(signals)), mask=blanks() if skipped is None else skipped)
            )

        def off_ballot(number: int) -> Any:
            return numbering % self.ballots == number % self.ballots if self.ballots else None

        def named(word: str, codes: Any) -> Any:
            return pa.array([f"{word} {code + 1}" for code in range(codes.max() + 1)]).take(codes)

        columns = {"name": named("Row", numbering)} if self.counts else {}
        columns |= {f"q{it + 1}": question(it, off_ballot(it)) for it in range(self.questions)}
        columns |= {f"x{it + 1}": pa.array(next(signals).round(4), mask=blanks()) for it in range(self.numbers)}
        columns |= {f"c{it + 1}": random.poisson(20 * np.exp(next(signals) / 4)) for it in range(self.counts)}
        columns |= {f"s{it + 1}": question(it) for it in range(self.supplementary)}
        if self.classes:
            columns["class"] = named("Class", np.argmax(list(signals), axis=0))
        if self.waves:
            columns["wave"] = 1981 + numbering * self.waves // self.rows
        if self.regions:
            columns["region"] = named("Region", numbering % self.regions)
        if self.clusters:
            columns["cluster"] = random.integers(0, self.clusters, size)
            columns["stratum"] = columns["cluster"] // 20
        if self.people:
            columns["person"] = numbering % self.people
        if self.weighted:
            columns["weight"] = random.lognormal(0, 0.5, size).round(4)
        return pa.table(columns)


def _write(batches: Iterator[Any], path: Path, extension: str) -> None:
    if extension in ("csv", "csv.gz"):
        with pa.output_stream(path) as file:
            for number, batch in enumerate(batches):
                csv.write_csv(batch, file, csv.WriteOptions(include_header=number == 0, quoting_style="none"))
        return
    table = pa.concat_tables(batches)
    if extension == "parquet":
        parquet.write_table(table, path)
    elif extension in ("xlsx", "ods"):
        table.to_pandas().to_excel(path, index=False)
    else:
        _write_labelled(table.to_pandas(), path, extension)


def _write_labelled(frame: pd.DataFrame, path: Path, extension: str) -> None:
    """SPSS and Stata hold answers as codes with labels; a SAS transport file has no labels for them."""
    if extension == "xpt":
        pyreadstat.write_xport(frame, path)
        return
    labels = dict(enumerate(ANSWERS, 1))
    codes = frame.apply(lambda column: column.map({answer: code for code, answer in labels.items()}))
    write = pyreadstat.write_sav if extension == "sav" else pyreadstat.write_dta
    write(codes, path, variable_value_labels=dict.fromkeys(frame.columns, labels))
