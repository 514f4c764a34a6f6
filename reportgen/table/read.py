"""From a spec to a `Table`: open the files, find the columns, read the rows once, and decide what each column is."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, TypeAlias

import numpy as np

from reportgen.spec.model import Spec
from reportgen.table import limits
from reportgen.table.batches import Batches
from reportgen.table.infer.closing_total import closing_totals
from reportgen.table.infer.column_types import ColumnTypes
from reportgen.table.infer.design import DesignCodes
from reportgen.table.infer.entries import TypedColumn
from reportgen.table.infer.totals import ContingencyTable, TotalRow
from reportgen.table.keys import check_keys
from reportgen.table.model import Column, Table
from reportgen.table.notes import file_notes, left_out_notes, quotable_suspects, weight_remarks
from reportgen.table.plan.model import WHERE, Plan
from reportgen.table.plan.roles import make_plan
from reportgen.table.plan.screening import numeric_identifiers
from reportgen.table.plan.variable import Variable
from reportgen.table.respondents import only_previews
from reportgen.table.scan.file import RowSelection, ScannedFile
from reportgen.table.scan.parsers import Parsers
from reportgen.table.scan.run import scan
from reportgen.table.sources.columnar import ArrowSource
from reportgen.table.sources.files import find_files, open_source
from reportgen.table.sources.model import Source
from reportgen.table.sources.parser import HeadStart
from reportgen.table.sources.text import TextSource
from reportgen.text.labels import excerpt
from reportgen.text.language import Language
from reportgen.text.message import message
from reportgen.text.refusal import Refusal

_Scan: TypeAlias = Callable[[RowSelection], list[ScannedFile]]


def read_table(
    spec: Spec,
    *,
    data: Any | None = None,
    known: Sequence[Column] = (),
    may_lack: bool = False,
    progress: Callable[[float], None] | None = None,
    head_start: HeadStart | None = None,
) -> Table:
    """`data`, a pyarrow table, replaces `dataset.path`. `known` holds the active columns of an earlier fit.

    With `may_lack`, a known column that the data lacks is blank in every row, unless the data lacks them all.
    """
    sources = [ArrowSource(data)] if data is not None else _open(spec, spec.dataset.path, "dataset")
    if not sources:
        raise Refusal(spec.problem(("dataset",), "There is no data.", "Give `dataset` a path, or pass a DataFrame."))
    if head_start and isinstance(sources[0], TextSource):
        sources[0].head_start = head_start
    extra = _open(spec, spec.supplementary.rows.path, "supplementary", "rows")
    plan = make_plan(spec, [*sources, *extra], len(sources), known, may_lack)
    parsers = Parsers(plan)

    def scanned(selection: RowSelection) -> list[ScannedFile]:
        files = scan(plan, parsers, selection, progress or (lambda _: None))
        _check_rows(plan, files)
        return files

    files, types = _read_counts(plan, scanned) if spec.method.reads_counts else _read_cases(plan, scanned)
    _check_active(plan, types)
    check_keys(plan, Batches(plan, files, types.typed))
    return _table(plan, files, types)


def _open(spec: Spec, patterns: Sequence[str], *key: str) -> list[Source]:
    return [open_source(path, spec) for path in find_files(spec, patterns, (*key, "path"))]


def _read_cases(plan: Plan, scanned: _Scan) -> tuple[list[ScannedFile], ColumnTypes]:
    files = scanned(RowSelection())
    if totals := list(closing_totals(files[: plan.stacked] if plan.spec.dataset.totals is None else ())):
        files = scanned(RowSelection(skipped=totals))
    types = ColumnTypes(plan, files)
    if totals:
        types.notes.append(message("reading.closing_total", files=[plan.sources[file].name for file, _ in totals]))
    _leave_out_identifiers(plan, files, types)
    return files, types


def _read_counts(plan: Plan, scanned: _Scan) -> tuple[list[ScannedFile], ColumnTypes]:
    """Reads a contingency table, then again without its totals. They are sought before `where`, which hides them."""

    def read(selection: RowSelection) -> tuple[list[ScannedFile], ColumnTypes]:
        files = scanned(selection)
        return files, ColumnTypes(plan, files)

    def counts(files: list[ScannedFile], types: ColumnTypes) -> ContingencyTable:
        return ContingencyTable(plan, Batches(plan, files, types.typed))

    def without(rows: list[TotalRow]) -> RowSelection:
        return RowSelection(skipped=[(row.file, row.line) for row in rows])

    rows: list[TotalRow] = []
    if WHERE in plan.clauses:
        # What is wrong in the rows that the filter leaves out does not matter.
        with suppress(Refusal):
            rows = list(counts(*read(RowSelection(ignores_where=True))).total_rows())
    files, types = read(without(rows))
    if not rows and (rows := list(counts(files, types).total_rows())):
        files, types = read(without(rows))
    if subtotals := list(counts(files, types).subtotal_rows()):
        # A grand total adds up only once its subtotals are gone.
        files, types = read(without(rows := rows + subtotals))
        if totals := [] if len(rows) > len(subtotals) else list(counts(files, types).total_rows()):
            files, types = read(without(rows := rows + totals))
    if labels := list(dict.fromkeys(excerpt(row.label) for row in rows)):
        types.notes.append(message("reading.total_row", rows=labels, count=len(labels)))
    if sums := counts(files, types).subtotal_columns():
        types.typed = [one for one in types.typed if one.variable not in sums]
        types.notes.append(message("reading.subtotal_columns", columns=[one.label for one in sums], count=len(sums)))
    if total := counts(files, types).total_column():
        types.typed = [one for one in types.typed if one.variable is not total]
        types.notes.append(message("reading.total_column", column=total.label))
    return files, types


def _check_rows(plan: Plan, files: Sequence[ScannedFile]) -> None:
    spec, data = plan.spec, files[: plan.stacked]
    if empty := [file.source for file in files if not file.rows_read]:
        cause = "There are no rows under the header."
        raise Refusal(*(source.problem(cause, f"Export the data again. {source.advice}".strip()) for source in empty))
    tested = [clauses for key, clauses in plan.clauses.items() if key == WHERE or not plan.is_projection]
    if unknown := [problem for clauses in tested for clause in clauses for problem in clause.unknown_values(spec)]:
        raise Refusal(*unknown)
    kept = sum(batch.size for file in data for batch in file.batches)
    if kept < (1 if plan.is_projection else 2):
        if previews := sum(file.previews for file in data):
            raise Refusal(only_previews(data[0].source, previews, kept))
        if spec.dataset.where:
            cause = f"`dataset.where` keeps {kept} of the {sum(file.rows_read for file in data):,} rows."
            raise Refusal(spec.problem(WHERE, cause, "An analysis needs two at least: widen the condition."))
        raise Refusal(data[0].source.problem("There is only one row.", "An analysis needs two at least."))
    for variable in plan.weighting:
        row = data[0].parser.variables.index(variable)
        if not any(file.parser.highs[row] > 0 for file in data):
            remedy = "Check that the spec names the right column."
            raise Refusal(data[0].source.problem("It is 0 in every row.", remedy, column=variable.name))


def _leave_out_identifiers(plan: Plan, files: Sequence[ScannedFile], types: ColumnTypes) -> None:
    """The first rows are enough to tell a column that numbers the rows."""
    optional = [one for one in types.typed if one.variable.is_optional and not one.variable.declared_numeric]
    batches = Batches(plan, files, [one for one in optional if one.column.kind == "numeric"])
    if not batches.numeric:
        return
    variables = [one.variable for one in batches.numeric]
    first = next((row for row, variable in enumerate(variables) if variable.positions[0] == 0), None)
    numbers, ordinals = batches.first_rows()
    found = numeric_identifiers(numbers, ordinals, [variable.field for variable in variables], first)
    types.left_out |= {variables[row]: "identifier" for row in np.flatnonzero(found)}
    types.typed = [one for one in types.typed if one.variable not in types.left_out]


def _check_active(plan: Plan, types: ColumnTypes) -> None:
    spec, active = plan.spec, [one.column for one in types.typed if one.variable.active]
    if not active:
        remedy = "Name the columns under `variables`."
        if "answers" in types.left_out.values():
            other = "method: {name: ca, cross: [a, b]}" if spec.method.reads_counts else "method: mca"
            remedy = (
                f"Its columns hold answers: use `{other}`, or give `type: numeric` to those whose codes are scores."
            )
        if types.rows < limits.FEW_PEOPLE:
            remedy = f"It has only {types.rows} rows, which are too few to tell its questions from its other columns."
        cause = f"No column of {plan.sources[0].name} is left for {spec.method.name} to analyse."
        raise Refusal(spec.problem(("variables",), cause, f"{remedy} {plan.sources[0].advice}".strip()))
    if (answers := sum(len(column.levels) for column in active)) > limits.MAX_ANSWERS:
        largest = max(active, key=lambda column: len(column.levels))
        cause = f"The active columns have {answers:,} answers in all, and the limit is {limits.MAX_ANSWERS:,}."
        remedy = f'Leave out columns or merge answers; "{largest.name}" alone has {len(largest.levels):,}.'
        raise Refusal(spec.problem(("variables",), cause, remedy))


def _group_column(name: str, spec: Spec) -> Column:
    say = Language(spec.language)
    levels = (say("reading.level.inside"), say("reading.level.outside"))
    return Column(name, name, "nominal", levels, declared=levels)


def _table(plan: Plan, files: Sequence[ScannedFile], types: ColumnTypes) -> Table:
    typed = types.typed
    design = DesignCodes(plan, files, typed)
    batches = Batches(plan, files, typed, design)
    groups = {name: _group_column(name, plan.spec) for name in plan.groups}
    notes, remarks = left_out_notes(types.left_out)
    shown = {*plan.active, *plan.supplementary, *plan.questions, *plan.by, *plan.items}
    suspects, unquoted = quotable_suspects(plan, [one for one in typed if one.variable in shown])
    columns_of: dict[Variable | str, list[str]] = {name: [name] for name in plan.by if isinstance(name, str)}
    for one in typed:
        columns_of.setdefault(one.variable, []).append(one.column.name)

    def names(variables: Iterable[Variable | str]) -> list[str]:
        return [name for variable in dict.fromkeys(variables) for name in columns_of.get(variable, ())]

    return Table(
        columns={one.column.name: one.column for one in typed} | groups,
        numeric=[one.column.name for one in batches.numeric],
        active=[one.column.name for one in typed if one.variable.active],
        supplementary=names(plan.supplementary),
        groups=list(groups),
        batches=batches,
        classes=plan.classes.name if plan.classes else None,
        wave=plan.wave.name if plan.wave else None,
        split=plan.split.name if plan.split else None,
        label=plan.label.name if plan.label else None,
        rows_read=sum(file.rows_filtered + sum(batch.size for batch in file.batches) for file in files),
        rows_filtered=sum(file.rows_filtered for file in files),
        files=[source.path for source in plan.sources if source.path],
        notes=[*file_notes(plan, files), *types.notes, *notes],
        remarks=[*types.remarks, *unquoted, *remarks, *weight_remarks(plan)],
        suspects=suspects,
        bins={one.column.name: bins for one in batches.numeric if (bins := one.variable.options.bins)},
        questions=names(variable for variable in plan.questions if not variable.active),
        by=None if plan.spec.tables.by is None else names(plan.by),
        targets={one.column.name: _targets(plan, one) for one in typed if one.variable in plan.targets},
        outside=design.outside,
        scales={scale: names(items) for scale, items in plan.scales.items()},
    )


def _targets(plan: Plan, typed: TypedColumn) -> dict[str, float]:
    """The targets of answers that `answers` merges are added up."""
    targets: dict[str, float] = {}
    for answer, target in plan.targets[typed.variable].items():
        label, *_ = (typed.answers and typed.answers.named_by(answer)) or [answer]
        targets[label] = targets.get(label, 0) + target
    return targets
