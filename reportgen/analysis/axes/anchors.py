"""Gives each of the analyst's names to the segment that is highest on its anchor."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from reportgen.analysis.axes.model import Structure
from reportgen.coding.scheme import rating_scores
from reportgen.core.arrays import Floats
from reportgen.spec.model import Spec
from reportgen.spec.names import fold
from reportgen.table.model import Table
from reportgen.table.sample import Sample
from reportgen.tables.crosstab import Item
from reportgen.tables.nets import nets_of
from reportgen.tables.tabulate import tabulate, tabulate_values
from reportgen.text.refusal import Refusal, suggest

_RENAME = "Build without the names, read the segments, and anchor each name on what sets its segment apart."


def with_segment_names(structure: Structure, spec: Spec, segmented: Callable[[], Sample]) -> Structure:
    """A baseline's name stays on its segment for as long as the spec gives it no other anchor."""
    found, given = structure.segmentation, spec.segment_names
    if found is None or not given:
        return structure
    frozen = {(name, fold(found.anchors[number])): number for number, name in found.names.items()}
    names: dict[str, str] = {}
    for name, anchor in given.items():
        number = frozen.get((name, fold(anchor))) or _highest(segmented(), structure, spec, name)
        if (other := names.setdefault(number, name)) != name:
            cause = (
                f'"{other}" and "{name}" land on one segment: it is highest on both "{given[other]}" and "{anchor}".'
            )
            raise Refusal(spec.problem(("segments", "names", name), cause, _RENAME))
    anchors = found.anchors | {number: given[name] for number, name in names.items()}
    names = dict(sorted(({at: it for at, it in found.names.items() if it not in given} | names).items()))
    return replace(structure, segmentation=replace(found, names=names, anchors={it: anchors[it] for it in names}))


def _anchors(table: Table, structure: Structure, segment: str) -> dict[str, Item]:
    columns = [it for it in table.columns.values() if it.name != segment]
    known: dict[str, Item] = {
        f"{it.name}: {level}": (it.name, level) for it in columns for level in (*it.levels, *nets_of(it))
    }
    # The lines of a table, and a named group, go by their own names.
    if crossed := structure.contingency:
        lines = crossed.row_variable, crossed.column_variable
        known |= {level: (name, level) for name in lines for level in table.columns[name].levels}
    known |= {it.name: (it.name, it.levels[-1] if it.option_of else None) for it in columns}
    return known | {table.columns[it].label: (it, table.columns[it].levels[0]) for it in table.groups}


def _highest(sample: Sample, structure: Structure, spec: Spec, name: str) -> str:
    assert structure.segmentation is not None
    segment, anchor, key = structure.segmentation.variable, spec.segment_names[name], ("segments", "names", name)
    known = _anchors(sample.table, structure, segment)
    if not (item := known.get(anchor) or next((it for text, it in known.items() if fold(text) == fold(anchor)), None)):
        cause = f'"{anchor}" is not a column of this analysis, nor one of its answers.'
        raise Refusal(spec.problem(key, cause, suggest(anchor, known)))
    column = sample.table.columns[item[0]]
    if item[1] is None and column.kind == "nominal":
        cause = f'"{anchor}" has answers in no order, so no segment is highest on it.'
        raise Refusal(spec.problem(key, cause, f'Name an answer, as in "{column.name}: ANSWER".'))
    values: Floats
    if item[1] is None and column.kind == "ordinal":
        scores = rating_scores(column.scale, column.levels, column.reverse)
        means = tabulate_values(sample, lambda rows: scores.take(rows.codes(column.name))[None], 1, [segment])[0].groups
        values = np.where(means.base.n > 0, means.value, np.nan)[:, 0]
    else:
        (crosstab,) = tabulate(sample, [column.name], [segment])
        values = np.where(crosstab.groups.base.n > 0, crosstab.groups.value, np.nan)[:, crosstab.places[item]]
        values *= -1 if item[1] is None and column.reverse else 1
    best = np.flatnonzero(np.isclose(values, np.fmax.reduce(values), rtol=1e-12, atol=0))
    if len(best) != 1:
        raise Refusal(spec.problem(key, f'No one segment is highest on "{anchor}".', _RENAME))
    return str(best[0] + 1)
