"""The rows as a figure needs them: one by one where they are few, as densities and histograms where they are many."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.analysis.rows import PlacedRows, place_rows
from reportgen.analysis.run import Analysis
from reportgen.coding.sample import Rows, Sample, Selector
from reportgen.core.arrays import Floats, count_by

MOST_POINTS = 1_000
MOST_SUPPLEMENTARY = 300
_GRID = 80
_DENSITY_REACH = 4.5
"""Standard deviations. The few rows beyond would stretch the frame around empty space."""

Extent = tuple[float, float, float, float]


@dataclass(frozen=True)
class Dot:
    label: str
    active: bool
    coord: Floats
    cos2: Floats
    contrib: Floats
    segment: int | None
    class_code: int | None
    predicted: int | None
    probability: float | None


def _dots(rows: PlacedRows) -> list[Dot]:
    labels = rows.labels.to_pylist() if rows.labels is not None else [""] * len(rows.active)
    return [
        Dot(
            label or "",
            bool(rows.active[at]),
            rows.coords[:, at],
            rows.cos2[:, at],
            rows.contribs[:, at],
            None if rows.segments is None else int(rows.segments[at]),
            None if rows.classes is None else int(rows.classes[at]),
            None if rows.probabilities is None else int(rows.probabilities[:, at].argmax()),
            None if rows.probabilities is None else float(rows.probabilities[:, at].max()),
        )
        for at, label in enumerate(labels)
    ]


class Cloud:
    """The active rows or, where a baseline stands in for them, those of the latest wave."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self._placement = analysis, analysis.placement
        self.is_latest = analysis.results.data.from_baseline
        self._main = analysis.in_latest_wave if self.is_latest else self._placement.is_active

    def _few(self, selector: Selector, most: int) -> list[Dot] | None:
        length = self._placement.analysed.where(selector).length
        if length > most and not self._placement.structure.contingency:
            return None
        return [dot for rows in place_rows(self._placement, selector) for dot in _dots(rows)] if length else []

    @cached_property
    def dots(self) -> list[Dot] | None:
        return self._few(self._main, MOST_POINTS)

    @cached_property
    def extras(self) -> list[Dot]:
        """Supplementary rows and rows to classify; none where they are too many to tell apart."""
        placement = self._placement
        if self._analysis.table.wave or self.is_latest:
            return self._few(lambda rows: ~placement.is_surveyed(rows), MOST_SUPPLEMENTARY) or []
        return self._few(lambda rows: ~placement.is_active(rows), MOST_SUPPLEMENTARY) or []

    @cached_property
    def _scored(self) -> Sample:
        return self._placement.scored.where(self._main)

    def density(self, plane: Sequence[int]) -> tuple[Floats, Extent]:
        """The rows' weight on a grid over a plane, or along one axis."""
        projection, axes = self._placement.structure.model.projection, list(plane)
        bounds = np.array(list(self._scored.map(lambda it: ((s := it.scores[axes]).min(axis=1), s.max(axis=1)))))
        reach = _DENSITY_REACH * projection.deviations[axes]
        low = np.maximum(bounds[:, 0].min(axis=0), projection.means[axes] - reach)
        high = np.minimum(bounds[:, 1].max(axis=0), projection.means[axes] + reach)
        size = int(np.clip(np.sqrt(self._scored.length) / 1.2, 30, _GRID))
        step = np.maximum(high - low, 1e-9) / size * (1 + 1e-9)

        def weights(rows: Rows) -> Floats:
            cells = np.floor((rows.scores[axes] - low[:, None]) / step[:, None]).astype(np.intp)
            inside = ((cells >= 0) & (cells < size)).all(axis=0)
            return count_by(size ** np.arange(len(axes)) @ cells[:, inside], size ** len(axes), rows.mass[inside])

        vertical = (low[1], high[1]) if len(axes) > 1 else (0, 0)
        return self._scored.sum(weights).reshape(-1, size), (float(low[0]), float(high[0]), *map(float, vertical))  # type: ignore[return-value]

    def histograms(self, names: Sequence[str], bins: int) -> list[tuple[Floats, Floats]]:
        """Each numeric column's edges and shares. Whole numbers get bins of a whole width."""
        sample = self._placement.analysed.where(self._main)
        if not names or not sample.length:
            return []

        def bounds(rows: Rows) -> Floats:
            values = rows.numbers(names)
            head = np.nan_to_num(values[:, :1000])
            return np.array([np.fmin.reduce(values, 1), np.fmax.reduce(values, 1), (head == head.round()).all(axis=1)])

        found = np.array(list(sample.map(bounds)))
        low, high = np.nan_to_num(np.fmin.reduce(found[:, 0])), np.nan_to_num(np.fmax.reduce(found[:, 1]))
        whole = found[:, 2].all(axis=0)
        step = np.where(whole, np.ceil((high - low + 1) / bins), np.maximum(high - low, 1e-300) / bins * (1 + 1e-9))
        used = np.where(whole, np.ceil((high - low + 1) / step), bins).astype(int)

        def weights(rows: Rows) -> Floats:
            lines = zip(rows.numbers(names), low, step, strict=True)
            cells = (np.fmin((line - start) / width, bins).astype(np.intp) for line, start, width in lines)
            return np.array([count_by(cell, bins + 1, rows.weights)[:bins] for cell in cells])

        return [
            (start + width * np.arange(count + 1), line[:count] / (line.sum() or 1))
            for line, start, width, count in zip(sample.sum(weights), low, step, used, strict=True)
        ]
