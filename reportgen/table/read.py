"""From a spec to a `Table`."""

import csv
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pyarrow as pa

from reportgen.spec.model import Spec
from reportgen.spec.names import matches
from reportgen.table.model import Batch, Column, Identity, Table

BATCH_ROWS = 65_536


def read_table(
    spec: Spec, *, data: Any = None, known: Sequence[Column] = (), progress: Callable[[float], None] | None = None
) -> Table:
    path, method, dataset = spec.resolve(spec.dataset.path[0]), spec.method, spec.dataset
    with path.open(newline="", encoding="utf-8-sig") as file:
        header, *rows = csv.reader(file)
    cells = dict(zip(header, np.array(rows).T, strict=True))

    def numbers(name: str) -> Any:
        try:
            return np.array([float(cell or "nan") for cell in cells[name]])
        except ValueError:
            return None

    def meets(condition: Any) -> Any:
        mask = np.ones(len(cells[header[0]]), bool)
        for name, match in condition.items():
            mask &= np.isin(cells[name], match.is_) if match.is_ else True
            mask &= ~np.isin(cells[name], match.not_) if match.not_ else True
            mask &= numbers(name) >= match.min if match.min is not None else True
            mask &= numbers(name) <= match.max if match.max is not None else True
        return mask

    kept = np.flatnonzero(meets(dataset.where))
    cells = {name: column[kept] for name, column in cells.items()}
    label = dataset.label or (header[0] if method.reads_counts else None)
    wave = spec.waves.column if spec.waves else None
    nominal = [name for name in (method.class_column, wave, spec.split, *(method.own_variables or ())) if name]
    supplementary = [name for pattern in spec.supplementary.columns for name in matches(pattern, header)]
    taken = {label, dataset.id, dataset.weight, dataset.count, *nominal, *supplementary}
    active = method.own_variables or [name for pattern in spec.variables for name in matches(pattern, header)]
    active = active or [n for n in header if n not in taken and (method.takes_answers or numbers(n) is not None)]
    columns, codes, bins = {}, {}, {}
    for name in dict.fromkeys([*active, *supplementary, *nominal]):
        options = spec.columns.get(name)
        levels = sorted(set(cells[name].tolist()) - {""})
        cut = method.cuts_numbers and name in active and len(levels) <= 12
        shown = (options and options.label) or name
        if options and options.bins:
            bins[name] = options.bins
        elif name in nominal or cut or numbers(name) is None or (options and (options.type or "numeric") != "numeric"):
            columns[name] = Column(name, shown, "nominal", tuple(levels))
            codes[name] = np.searchsorted(["", *levels], cells[name]).astype(np.uint8)
        columns.setdefault(name, Column(name, shown, "numeric"))
    for name, condition in spec.supplementary.groups.items():
        columns[name] = Column(name, name, "nominal", ("in", "out"))
        codes[name] = (2 - meets(condition)).astype(np.uint8)
    numeric = [name for name, column in columns.items() if column.kind == "numeric"]
    keys = cells[dataset.id or label or ""] if dataset.id or label else (kept + 1).astype(str)
    aside = np.isin(keys, spec.supplementary.rows.keys)
    aside |= meets(spec.supplementary.rows.where) if spec.supplementary.rows.where else False
    labels = pa.array(cells[label].tolist()) if label else None
    batch = Batch(
        np.array([numbers(name) for name in numeric]).reshape(len(numeric), len(kept)),
        codes,
        numbers(dataset.weight) if dataset.weight else None,
        numbers(dataset.count) if dataset.count else None,
        aside if aside.any() else None,
        lambda: Identity(pa.array(keys.tolist()), labels, lambda row: (path.name, int(kept[row]) + 2)),
    )
    groups = list(spec.supplementary.groups)
    return Table(
        columns, numeric, active, supplementary, groups, [batch], method.class_column, wave, spec.split, label,
        len(rows), len(rows) - len(kept), [path], bins=bins,
    )  # fmt: skip
