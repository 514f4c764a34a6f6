"""A periodic survey: which waves there are, and which fixes the axes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.analysis.waves.baseline import Baseline
from reportgen.analysis.waves.model import Wave
from reportgen.analysis.waves.order import order_waves
from reportgen.spec.model import Spec
from reportgen.table.model import Table
from reportgen.table.sample import Sample, Selector, all_of
from reportgen.tables.disclosure import Policy
from reportgen.text.refusal import Refusal, suggest


@dataclass(frozen=True)
class Calendar:
    names: list[str]
    """The baseline's waves and this table's, oldest first."""
    sizes: dict[str, float]
    """The rows of this table's waves."""
    history: list[Wave]


def calendar_of(surveyed: Sample, spec: Spec, baseline: Baseline | None) -> Calendar:
    table, history = surveyed.table, _history(baseline)
    earlier = [wave.wave for wave in history]
    if (table.wave or history) and not surveyed.length:
        cause = "No row is left to make a wave."
        remedy = "A row needs a wave and an active answer, and must not be left out by `where` or `supplementary.rows`."
        raise Refusal(spec.problem(("waves",), cause, remedy))
    if table.wave is None:
        return Calendar(earlier, {}, history)
    column = table.columns[table.wave]
    counts = surveyed.sizes_by(column.name).n.tolist()
    sizes = {level: count for level, count in zip(column.levels, counts, strict=True) if count}
    labelled = column.kind == "ordinal" or bool((options := spec.columns.get(column.name)) and options.answers)
    return Calendar(order_waves(list(sizes), spec, earlier, column.levels if labelled else ()), sizes, history)


def _history(baseline: Baseline | None) -> list[Wave]:
    """A baseline that had no waves counts as one, named after its data file."""
    if baseline is None:
        return []
    return baseline.waves or [Wave(wave=baseline.structure.reference, **vars(baseline.description.profile))]


def data_name(table: Table) -> str:
    """What the rows are called where no column names their wave."""
    return table.files[0].name.partition(".")[0] if table.files else "data"


def in_waves(table: Table, names: Sequence[str]) -> Selector:
    """Every row, where the table has no wave column."""
    if (column := table.wave) is None:
        return all_of()
    wanted = np.array([False, *(level in names for level in table.columns[column].levels)])
    return lambda rows: wanted.take(rows.codes(column))


def choose_reference(table: Table, calendar: Calendar, spec: Spec) -> tuple[str, Selector]:
    """The name of the rows that fix the axes, and those rows."""
    if table.wave is None:
        return data_name(table), all_of()
    name = _reference(calendar.names, spec)
    # Were a withheld wave part of the reference, the reference less the other waves would give it away.
    large = [it for it, n in calendar.sizes.items() if name in ("", it) and Policy.of(spec, table).allows(n)]
    if not large:
        cause = f'The reference wave "{name}" has' if name else "Every wave has"
        problem = spec.problem(
            ("waves", "reference"),
            f"{cause} fewer rows than `min_group`.",
            "Check the wave column, or choose another reference.",
        )
        raise Refusal(problem)
    return name, in_waves(table, large)


def _reference(names: Sequence[str], spec: Spec) -> str:
    """Empty for all the waves together."""
    assert spec.waves is not None
    typed = spec.waves.reference
    options = spec.columns.get(spec.waves.column)
    label = (options.answers or {}).get(typed, typed) if options else typed
    choices = {"first": names[0], "last": names[-1], "all": ""} | {name.casefold(): name for name in names}
    if label in names:
        return label
    if (found := choices.get(label.strip().casefold())) is None:
        remedy = suggest(typed, [*names, "first", "last", "all"])
        raise Refusal(spec.problem(("waves", "reference"), f'No wave is called "{typed}".', remedy))
    return found
