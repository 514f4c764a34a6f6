"""From a spec to a `Table`: open the files, find the columns, read the rows once, and decide what each column is."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeAlias

import numpy as np

from reportgen.spec.model import Spec
from reportgen.table import limits
from reportgen.table.batches import Batches
from reportgen.table.forms import Forms
from reportgen.table.keys import check_keys
from reportgen.table.kinds import Kinds
from reportgen.table.model import Column, Table
from reportgen.table.notes import file_notes, left_out_notes
from reportgen.table.part import Part, Selection
from reportgen.table.roles import WHERE, Plan, make_plan
from reportgen.table.scan import scan
from reportgen.table.sources.columnar import ArrowSource
from reportgen.table.sources.files import find_files, open_source
from reportgen.table.sources.model import Source, shortened
from reportgen.table.totals import Counts, TotalRow, closing_totals
from reportgen.table.unsuited import numeric_identifiers
from reportgen.text.language import Language
from reportgen.text.message import message
from reportgen.text.refusal import Refusal

_Read: TypeAlias = Callable[[Selection], tuple[list[Part], Kinds]]


def read_table(
    spec: Spec,
    *,
    data: Any | None = None,
    known: Sequence[Column] = (),
    progress: Callable[[float], None] | None = None,
) -> Table:
    """`data`, a pyarrow table, replaces `dataset.path`. `known` holds the active columns of an earlier fit."""
    sources = [ArrowSource(data)] if data is not None else _open(spec, spec.dataset.path, "dataset")
    if not sources:
        raise Refusal(spec.problem(("dataset",), "There is no data.", "Give `dataset` a path, or pass a DataFrame."))
    extra = _open(spec, spec.supplementary.rows.path, "supplementary", "rows")
    plan = make_plan(spec, [*sources, *extra], len(sources), known)
    forms = Forms(plan)

    def read(selection: Selection) -> tuple[list[Part], Kinds]:
        parts = scan(plan, forms, selection, progress or (lambda _: None))
        _check_rows(plan, parts)
        return parts, Kinds(plan, parts)

    parts, kinds = _read_counts(plan, read) if spec.method.reads_counts else _read_cases(plan, read)
    _check_active(plan, kinds)
    batches = Batches(plan, parts, kinds.readings)
    check_keys(plan, batches)
    return _table(plan, parts, kinds, batches)


def _open(spec: Spec, patterns: Sequence[str], *key: str) -> list[Source]:
    return [open_source(path, spec) for path in find_files(spec, patterns, (*key, "path"))]


def _read_cases(plan: Plan, read: _Read) -> tuple[list[Part], Kinds]:
    parts, kinds = read(Selection())
    if totals := list(closing_totals(plan, Batches(plan, parts, kinds.readings))):
        parts, kinds = read(Selection(skipped=totals))
        kinds.notes.append(message("reading.closing_total", files=[plan.sources[part].name for part, _ in totals]))
    _leave_out_identifiers(plan, parts, kinds)
    return parts, kinds


def _read_counts(plan: Plan, read: _Read) -> tuple[list[Part], Kinds]:
    """Reads a contingency table again without its totals, which a filter on its rows would hide."""

    def counts(parts: list[Part], kinds: Kinds) -> Counts:
        return Counts(plan, Batches(plan, parts, kinds.readings))

    def without(rows: list[TotalRow]) -> Selection:
        return Selection(skipped=[(row.part, row.line) for row in rows])

    rows: list[TotalRow] = []
    if WHERE in plan.clauses:
        # What is wrong in the rows that the filter leaves out does not matter.
        with suppress(Refusal):
            rows = list(counts(*read(Selection(ignores_where=True))).total_rows())
    parts, kinds = read(without(rows))
    if not rows and (rows := list(counts(parts, kinds).total_rows())):
        parts, kinds = read(without(rows))
    if labels := list(dict.fromkeys(shortened(row.label) for row in rows)):
        kinds.notes.append(message("reading.total_row", rows=labels, count=len(labels)))
    if total := counts(parts, kinds).total_column():
        kinds.readings = [reading for reading in kinds.readings if reading.variable is not total]
        kinds.notes.append(message("reading.total_column", column=total.label))
    return parts, kinds


def _check_rows(plan: Plan, parts: Sequence[Part]) -> None:
    spec, data = plan.spec, parts[: plan.stacked]
    if empty := [part.source for part in parts if not part.rows_read]:
        cause = "There are no rows under the header."
        raise Refusal(*(source.problem(cause, f"Export the data again. {source.advice}".strip()) for source in empty))
    tested = [clauses for key, clauses in plan.clauses.items() if key == WHERE or not plan.is_projection]
    if unknown := [problem for clauses in tested for clause in clauses for problem in clause.unknown_values(spec)]:
        raise Refusal(*unknown)
    kept = sum(batch.size for part in data for batch in part.batches)
    if kept < (1 if plan.is_projection else 2):
        if spec.dataset.where:
            cause = f"`dataset.where` keeps {kept} of the {sum(part.rows_read for part in data):,} rows."
            raise Refusal(spec.problem(WHERE, cause, "An analysis needs two at least: widen the condition."))
        raise Refusal(data[0].source.problem("There is only one row.", "An analysis needs two at least."))
    for variable in plan.masses:
        row = data[0].measurer.variables.index(variable)
        if not any(part.measurer.highs[row] > 0 for part in data):
            remedy = "Check that the spec names the right column."
            raise Refusal(data[0].source.problem("It is 0 in every row.", remedy, column=variable.name))


def _leave_out_identifiers(plan: Plan, parts: Sequence[Part], kinds: Kinds) -> None:
    """The first rows are enough to tell a column that numbers the rows."""
    optional = [one for one in kinds.readings if one.variable.is_optional and not one.variable.declared_numeric]
    batches = Batches(plan, parts, [one for one in optional if one.column.kind == "numeric"])
    if not batches.numeric:
        return
    variables = [one.variable for one in batches.numeric]
    first = next((row for row, variable in enumerate(variables) if variable.positions[0] == 0), None)
    numbers, ordinals = batches.first_rows()
    found = numeric_identifiers(numbers, ordinals, [variable.field.name for variable in variables], first)
    kinds.left_out |= {variables[row]: "identifier" for row in np.flatnonzero(found)}
    kinds.readings = [reading for reading in kinds.readings if reading.variable not in kinds.left_out]


def _check_active(plan: Plan, kinds: Kinds) -> None:
    spec, active = plan.spec, [one.column for one in kinds.readings if one.variable.active]
    if not active:
        remedy = "Name the columns under `variables`."
        if "answers" in kinds.left_out.values():
            other = "method: {name: ca, cross: [a, b]}" if spec.method.reads_counts else "method: mca"
            remedy = (
                f"Its columns hold answers: use `{other}`, or give `type: numeric` to those whose codes are scores."
            )
        cause = f"No column of {plan.sources[0].name} is left for {spec.method.name} to analyse."
        raise Refusal(spec.problem(("variables",), cause, f"{remedy} {plan.sources[0].advice}".strip()))
    if (answers := sum(len(column.levels) for column in active)) > limits.MAX_ANSWERS:
        largest = max(active, key=lambda column: len(column.levels))
        cause = f"The active columns have {answers:,} answers in all, and the limit is {limits.MAX_ANSWERS:,}."
        remedy = f'Leave out columns or merge answers; "{largest.name}" alone has {len(largest.levels):,}.'
        raise Refusal(spec.problem(("variables",), cause, remedy))


def _group_column(name: str, spec: Spec) -> Column:
    say = Language(spec.language)
    return Column(name, name, "nominal", (say("reading.level.inside"), say("reading.level.outside")))


def _table(plan: Plan, parts: Sequence[Part], kinds: Kinds, batches: Batches) -> Table:
    readings = kinds.readings
    groups = {name: _group_column(name, plan.spec) for name in plan.groups}
    notes, remarks = left_out_notes(kinds.left_out)
    order = {variable: position for position, variable in enumerate(plan.supplementary)}
    supplementary = sorted((one for one in readings if one.variable in order), key=lambda one: order[one.variable])
    shown = [one for one in readings if one.variable.active or one.variable.supplementary]
    return Table(
        columns={one.column.name: one.column for one in readings} | groups,
        numeric=[one.column.name for one in batches.numeric],
        active=[one.column.name for one in readings if one.variable.active],
        supplementary=[one.column.name for one in supplementary],
        groups=list(groups),
        batches=batches,
        classes=plan.classes.name if plan.classes else None,
        wave=plan.wave.name if plan.wave else None,
        split=plan.split.name if plan.split else None,
        label=plan.label.name if plan.label else None,
        rows_read=sum(part.rows_filtered + sum(batch.size for batch in part.batches) for part in parts),
        rows_filtered=sum(part.rows_filtered for part in parts),
        files=[source.path for source in plan.sources if source.path],
        notes=[*file_notes(plan, parts), *kinds.notes, *notes],
        remarks=remarks,
        suspects={one.column.name: list(one.suspects) for one in shown if one.suspects},
        bins={one.column.name: bins for one in batches.numeric if (bins := one.variable.options.bins)},
    )
