"""Each analysed row on the axes: for the rows file, the maps and the Python API."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from reportgen.analysis.describe.placement import Placement
from reportgen.coding.scheme import Coder
from reportgen.core.arrays import Floats, Integers, Mask, count_by, ratio
from reportgen.core.clustering import nearest
from reportgen.core.parallel import total
from reportgen.table.arrays import from_numpy, from_texts
from reportgen.table.sample import Rows, Selector

_NEGLIGIBLE_WEIGHT = 1e-100


@dataclass(frozen=True)
class PlacedRows:
    """Arrays have one column for each row. Keys and labels are pyarrow arrays."""

    keys: Any
    labels: Any | None
    active: Mask
    coords: Floats
    cos2: Floats
    contribs: Floats
    """NaN for a row that is not active."""
    segments: Integers | None
    probabilities: Floats | None = None
    """Of each class."""
    classes: Integers | None = None
    """Each row's code in the class column."""
    waves: Integers | None = None
    scales: Floats | None = None


def place_rows(placement: Placement, only: Selector | None = None) -> Iterator[PlacedRows]:
    """In file order, batch by batch."""
    structure, scored = placement.structure, placement.scored.where(only) if only else placement.scored
    if structure.contingency:
        yield from _table_rows(placement, only)
        return
    table, projection = scored.table, structure.model.projection
    coder, weight = Coder(structure.model.coding, table), placement.analysed.where(placement.is_active).size.weight

    def place(rows: Rows) -> PlacedRows:
        identity, active, scores = rows.batch.identify(), placement.is_active(rows), rows.scores
        whole = rows.size == rows.batch.size
        shares = np.where(active, rows.mass / (weight or 1), np.nan)
        return PlacedRows(
            identity.keys if whole else identity.keys.take(from_numpy(rows.positions)),
            identity.labels if whole or identity.labels is None else identity.labels.take(from_numpy(rows.positions)),
            active,
            scores,
            projection.cos2(scores, projection.squared_distances(coder.block(rows))),
            100 * shares * np.square(scores) / projection.mean_squares[:, None],
            rows.codes(structure.segmentation.variable) if structure.segmentation else None,
            structure.discrimination.classifier.probabilities(scores) if structure.discrimination else None,
            rows.codes(table.classes) if table.classes else None,
            rows.codes(table.wave) if table.wave else None,
            rows.numbers(list(table.scales)) if table.scales else None,
        )

    yield from scored.map(place)


def _table_rows(placement: Placement, only: Selector | None) -> Iterator[PlacedRows]:
    """In correspondence analysis a row is a profile: the cells or respondents of one category, role and wave."""
    structure, sample = placement.structure, placement.analysed.where(only) if only else placement.analysed
    table, projection = sample.table, structure.model.projection
    assert table.classes is not None
    levels, coder = table.columns[table.classes].levels, Coder(structure.model.coding, table)
    is_table = table.label == table.classes
    first_seen: dict[int, tuple[int, int]] = {}

    def gather(rows: Rows) -> tuple[int, dict[int, int], dict[int, Floats]]:
        waves = rows.codes(table.wave).astype(np.intp) if table.wave else 0
        profiles = waves * (len(levels) + 1) + rows.codes(table.classes or "").astype(np.intp)
        kinds = 2 * profiles + placement.is_active(rows)
        found, first, homes = np.unique(kinds, return_index=True, return_inverse=True)
        # A supplementary row with no weight is placed by its counts; beside weighted rows it counts for nothing.
        weights = np.where(rows.mass > 0, rows.mass, (1 if rows.counts is None else rows.counts) * _NEGLIGIBLE_WEIGHT)
        sums = coder.block(rows).sums_by(homes, len(found), weights)
        totals = np.column_stack([count_by(homes, len(found), weights), sums])
        starts = dict(zip(found.tolist(), rows.positions[first].tolist(), strict=True))
        return rows.index, starts, dict(zip(found.tolist(), totals, strict=True))

    profiles: dict[int, Floats] = {}
    for batch, starts, totals in sample.map(gather):
        first_seen = {kind: (batch, start) for kind, start in starts.items()} | first_seen
        profiles = total([profiles, totals])
    if not profiles:
        return
    order = sorted(profiles, key=first_seen.__getitem__ if is_table else None)
    kinds, sums = np.array(order), np.array([profiles[kind] for kind in order])
    active, (waves, codes) = kinds % 2 == 1, np.divmod(kinds // 2, len(levels) + 1)
    labels = keys = [levels[code - 1] for code in codes]
    if is_table:
        cells = {batch: table.batches[batch].identify().keys for batch in {batch for batch, _ in first_seen.values()}}
        keys = [cells[first_seen[kind][0]][first_seen[kind][1]].as_py() for kind in order]
    coords, cos2 = projection.place(ratio(sums[:, 1:], sums[:, :1]))
    shares = np.where(active, sums[:, 0] / (sums[active, 0].sum() or 1), np.nan)
    contribs = 100 * shares * coords.T**2 / structure.eigenvalues[: structure.shown, None]
    found = structure.segmentation
    segments = nearest(coords.T[: structure.axes.kept], found.centres) + 1 if found else None
    names = from_texts(keys), from_texts(labels)
    yield PlacedRows(*names, active, coords.T, cos2.T, contribs, segments, None, codes, waves if table.wave else None)
