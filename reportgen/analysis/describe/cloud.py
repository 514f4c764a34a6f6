"""The rows as a figure needs them: one by one where they are few, as densities and histograms where they are many."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from reportgen.analysis.describe.model import Description
from reportgen.analysis.describe.placement import Placement
from reportgen.analysis.describe.rows import PlacedRows, place_rows
from reportgen.core.arrays import Floats, count_by
from reportgen.table.sample import Rows, Sample, Selector
from reportgen.tables.disclosure import Policy
from reportgen.tables.disclosure.dots import blurred, grain_of, round_step, without_thin_tails

MOST_POINTS = 1_000
MOST_SUPPLEMENTARY = 300
_MOST_HISTOGRAMS, _MOST_CUT_HISTOGRAMS = 66, 12
_GRID = 80
_DENSITY_REACH = 4.5
"""Standard deviations. The few rows beyond would stretch the frame around empty space."""

Density = tuple[Floats, tuple[float, float, float, float]]
"""The rows' weight on a grid, and its left, right, bottom and top."""
Histogram = tuple[Floats, Floats]
"""The edges of the bins, and their shares."""


@dataclass(frozen=True)
class Dot:
    label: str
    active: bool
    coord: Floats
    cos2: Floats
    contrib: Floats
    segment: int | None
    true_class: str | None
    predicted: int | None
    probability: float | None


@dataclass(frozen=True)
class Cloud:
    """The active rows or, in a periodic survey, those of the latest wave."""

    dots: list[Dot] | None
    """None where they are too many, and the densities stand in."""
    densities: dict[tuple[int, ...], Density]
    extras: list[Dot]
    """Supplementary rows and rows to classify; none where they are too many to tell apart."""
    grain: Floats | None
    """For anonymous rows, the width on each axis of the cell at whose centre a dot stands."""
    histograms: dict[str, Histogram]
    cut_histograms: dict[str, Histogram]


@dataclass(frozen=True)
class NamedRows:
    labels: list[str]
    coords: Floats
    """Axes × rows."""
    variables: list[str]
    values: Floats
    """The active numbers, then the supplementary ones, × rows."""


def named_rows(placement: Placement, latest: Selector | None) -> NamedRows | None:
    """None where the rows are anonymous, or too many for a name to mean much."""
    table, main = placement.analysed.table, latest or placement.is_active
    if not table.label or placement.structure.contingency or not (dots := _few(placement, main, MOST_POINTS, None)):
        return None
    columns = dict.fromkeys((*table.active, *table.supplementary, *table.questions))
    numbers = [name for name in columns if name in table.numeric or name in table.scales]
    values = np.hstack(list(placement.analysed.where(main).map(lambda rows: rows.numbers(numbers))))
    known = [at for at, dot in enumerate(dots) if dot.label]
    coords = np.transpose([dots[at].coord for at in known])
    return NamedRows([dots[at].label for at in known], coords, numbers, values[:, known])


def cloud_of(
    placement: Placement,
    latest: Selector | None,
    description: Description,
    planes: Sequence[tuple[int, ...]],
    policy: Policy,
) -> Cloud:
    structure, table = placement.structure, placement.analysed.table
    main, own = latest or placement.is_active, placement.is_surveyed if latest else placement.is_active
    # Classes may lie many times their own spread apart, and a cell must not hide that.
    spreads = np.minimum(structure.model.projection.deviations, 2 if structure.discrimination else np.inf)
    grain = None if structure.contingency or table.label else grain_of(spreads, policy)
    dots, sample = _few(placement, main, MOST_POINTS, grain), placement.analysed.where(main)
    numeric = set(table.numeric)
    numbers = [it.variable for it in description.profile.measures if it.mean is not None and it.variable in numeric]
    cut = [name for name, it in structure.model.coding.cuts.items() if it.limits and name in numeric]
    return Cloud(
        dots,
        {it: _density(placement, main, list(it), spreads / 3) for it in planes}
        if dots is None and structure.shown
        else {},
        _few(placement, lambda rows: ~own(rows), MOST_SUPPLEMENTARY, grain) or [],
        grain,
        {} if structure.contingency else _histograms(sample, numbers[:_MOST_HISTOGRAMS], 16, policy),
        _histograms(sample, cut[:_MOST_CUT_HISTOGRAMS], 30, policy),
    )


def _few(placement: Placement, selector: Selector, most: int, grain: Floats | None) -> list[Dot] | None:
    table, length = placement.analysed.table, placement.analysed.where(selector).length
    if length > most and not placement.structure.contingency:
        return None
    classes = (None, *(table.columns[table.classes].levels if table.classes else ()))
    placed = place_rows(placement, selector) if length else ()
    if grain is None:
        return [dot for rows in placed for dot in _dots(rows, classes)]
    dots = [dot for rows in placed for dot in _dots(replace(rows, coords=blurred(rows.coords, grain)), classes)]
    # The order of the file would say who is who.
    return sorted(dots, key=lambda it: (it.coord.tolist(), it.cos2.round(9).tolist()))


def _dots(rows: PlacedRows, classes: Sequence[str | None]) -> list[Dot]:
    labels = rows.labels.to_pylist() if rows.labels is not None else [""] * len(rows.active)
    return [
        Dot(
            label or "",
            bool(rows.active[at]),
            rows.coords[:, at],
            rows.cos2[:, at],
            rows.contribs[:, at],
            None if rows.segments is None else int(rows.segments[at]),
            None if rows.classes is None else classes[rows.classes[at]],
            None if rows.probabilities is None else int(rows.probabilities[:, at].argmax()),
            None if rows.probabilities is None else float(rows.probabilities[:, at].max()),
        )
        for at, label in enumerate(labels)
    ]


def _density(placement: Placement, selector: Selector, axes: list[int], grain: Floats) -> Density:
    projection, scored = placement.structure.model.projection, placement.scored.where(selector)
    bounds = np.array(list(scored.map(lambda it: ((s := it.scores[axes]).min(axis=1), s.max(axis=1)))))
    reach = _DENSITY_REACH * projection.deviations[axes]
    cell = grain[axes]
    # The frame is rounded outwards, or it would give the furthest rows' scores.
    low = np.maximum(np.floor(bounds[:, 0].min(axis=0) / cell) * cell, projection.means[axes] - reach)
    high = np.minimum(np.ceil(bounds[:, 1].max(axis=0) / cell) * cell, projection.means[axes] + reach)
    size = int(np.clip(np.sqrt(scored.length) / 1.2, 30, _GRID))
    step = np.maximum(high - low, 1e-9) / size * (1 + 1e-9)

    def weights(rows: Rows) -> Floats:
        cells = np.floor((rows.scores[axes] - low[:, None]) / step[:, None]).astype(np.intp)
        inside = ((cells >= 0) & (cells < size)).all(axis=0)
        return count_by(size ** np.arange(len(axes)) @ cells[:, inside], size ** len(axes), rows.mass[inside])

    vertical = (low[1], high[1]) if len(axes) > 1 else (0, 0)
    return scored.sum(weights).reshape(-1, size), (float(low[0]), float(high[0]), *map(float, vertical))  # type: ignore[return-value]


def _histograms(sample: Sample, names: Sequence[str], bins: int, policy: Policy) -> dict[str, Histogram]:
    """Whole numbers get bins of a whole width."""
    if not names or not sample.length:
        return {}

    def bounds(rows: Rows) -> Floats:
        values = rows.numbers(names)
        head = np.nan_to_num(values[:, :1000])
        return np.array([np.fmin.reduce(values, 1), np.fmax.reduce(values, 1), (head == head.round()).all(axis=1)])

    found = np.array(list(sample.map(bounds)))
    low, high = np.nan_to_num(np.fmin.reduce(found[:, 0])), np.nan_to_num(np.fmax.reduce(found[:, 1]))
    whole = found[:, 2].all(axis=0)
    widths = np.where(whole, np.maximum((high - low + 1) / bins, 1), np.where(high > low, high - low, 1) / bins)
    step = np.array([round_step(it) for it in widths.tolist()])
    low, size = np.floor(low / step) * step, bins + 2

    def heights(rows: Rows) -> Floats:
        cells = np.fmin((rows.numbers(names) - low[:, None]) / step[:, None] + 1e-9, size).astype(np.intp)
        return np.array([[count_by(cell, size + 1, it)[:size] for it in (rows.counts, rows.weights)] for cell in cells])

    found_in = {}
    for name, (counts, weights), start, width in zip(names, sample.sum(heights), low, step, strict=True):
        if len(shown := weights[inner := without_thin_tails(counts, policy)]) and shown.any():
            found_in[name] = (start + width * np.arange(size + 1))[inner.start : inner.stop + 1], shown / weights.sum()
    return found_in
