"""Who differs: questions by groups as a heat table, and the widest gaps drawn."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain, pairwise

from reportgen.document import charts
from reportgen.document.context import PAGE_ROWS, Context
from reportgen.document.model import Block, Paragraph, RowRole, Section, Table, TableColumn
from reportgen.findings.evidence import Breakdown, Gap, Gaps
from reportgen.findings.gap_headlines import gap_headline
from reportgen.findings.gaps import in_deviations, widest_gaps
from reportgen.tables.cells import LOW_BASE, TESTED_BASE
from reportgen.text.message import message

_DRAWN_GROUPINGS, _DRAWN_GAPS, _PAGE_GROUPS = 3, 7, 40
_PAGE_CELLS, _EXTRACT_GROUPS = 1500, 24
"""About five pages. Beyond them, groupings give way down to so many groups, and then questions."""
_FULL_TINT = 0.6
"""Standard deviations from everyone: 30 points."""

Row = tuple[str, RowRole | None, str | None, str | None]
"""Its label and role, then the variable and category of its cells."""


def differences(context: Context) -> list[Section]:
    questions, say = context.questions, context.say
    if not questions.groups:
        return []
    groupings = questions.groupings
    gaps = sorted(filter(None, (widest_gaps(questions, it) for it in groupings)), key=lambda it: -it[0].size)
    blocks: list[Block] = []
    if groupings:
        named = [context.names.in_sentence(it[0].high.by or "") for it in gaps]
        is_tested = any(it.by in groupings and it.n >= TESTED_BASE for it in questions.latest.values())
        key = "differs.lead" if gaps else "differs.none" if is_tested else "differs.untested"
        lead = message(key, count=len(named), groupings=named, limit=TESTED_BASE)
        blocks.append(Paragraph(say.sentences([lead]), "lead"))
    for number, own in enumerate(_drawn(context, gaps), 1):
        figure = charts.gaps_figure(context, own[:_DRAWN_GAPS], f"gaps_{number}", gap_headline(context.names, own[0]))
        variable, category, by, _ = own[0].high.key
        cells = (questions.cell(variable, category, by, it) for it in questions.groups[by or ""])
        blocks.append(context.with_low_groups(figure, cells))
    on_page = [it for it in groupings if len(questions.groups[it]) <= _PAGE_GROUPS]
    if on_page:
        title = say("table.differences" if context.names.is_survey else "table.differences.variables")
        blocks += _heat_tables(context, title, on_page, gaps)
    return [Section("differences", say("section.differences"), blocks)] if blocks else []


def _drawn(context: Context, gaps: list[list[Gap]]) -> list[list[Gap]]:
    """Page 1 sends its reader here, so the gaps that it tells of come first."""
    evidence = (it.evidence for it in context.interpretation.findings if it.more == "differences")
    told = [(it.gaps[0].by, it.gaps[0].question.name) for it in evidence if isinstance(it, Gaps | Breakdown)]

    def place(gap: Gap) -> int:
        return told.index(key) if (key := (gap.by, gap.question.name)) in told else len(told)

    ranked = sorted((sorted(own, key=place) for own in gaps), key=lambda own: place(own[0]))
    # Two questions that each make groups would give the same gap twice, once each way.
    pairs = [{it[0].by, it[0].question.name} for it in ranked]
    return [it for at, it in enumerate(ranked) if pairs[at] not in pairs[:at]][:_DRAWN_GROUPINGS]


def _heat_tables(context: Context, title: str, groupings: list[str], gaps: list[list[Gap]]) -> list[Table]:
    """Where the whole table would fill many pages, they get an extract, and the workbook gets both."""
    rows, say = summary_rows(context, groupings), context.say
    whole = crosstab(context, "differences", title, rows, groupings)

    def width(some: Iterable[str]) -> int:
        return sum(len(context.questions.groups[it]) for it in some)

    if len(rows) <= whole.shown_rows and len(rows) * width(groupings) <= _PAGE_CELLS:
        return [whole]
    widest = [it[0].high.by or "" for it in gaps]
    kept = _fitting(groupings, widest, width, max(_EXTRACT_GROUPS, _PAGE_CELLS // whole.shown_rows))
    # Each grouping's widest gap comes first, then the others by size.
    own = [it for it in gaps if it[0].high.by in kept]
    found = [it.question.name for it in (*(it[0] for it in own), *sorted(chain(*own), key=lambda it: -it.size))]
    asked = [*dict.fromkeys(variable for _, _, variable, _ in rows if variable)]
    most = min(whole.shown_rows, _PAGE_CELLS // width(kept))
    shown = _fitting(asked, found, lambda some: len(_about(rows, some)), most)
    extract = crosstab(context, "differences_extract", say("table.extract"), _about(rows, shown), kept)
    note = say("table.extract.note", shown=len(shown), asked=len(asked), kept=len(kept), groupings=len(groupings))
    return [replace(extract, note=f"{note} {extract.note}"), replace(whole, shown=0)]


def _fitting(names: list[str], favoured: list[str], size: Callable[[list[str]], int], room: int) -> list[str]:
    """As many as fit, and one at least. The favoured are taken first, and all keep their order."""
    ranked = [it for it in dict.fromkeys([*favoured, *names]) if it in names]
    count = bisect_right(range(1, len(ranked) + 1), room, key=lambda it: size(ranked[:it]))
    return [it for it in names if it in ranked[: max(count, 1)]]


def _about(rows: list[Row], variables: list[str]) -> list[Row]:
    """The rows of these variables, under their headings, and the base."""
    chosen = {None, *variables}
    kept = [row for row in rows if row[2] in chosen]
    return [row for row, following in pairwise(kept) if row[1] != "heading" or following[2]] + kept[-1:]


def summary_rows(context: Context, groupings: Sequence[str]) -> list[Row]:
    """The leading figure of each question, under a heading for its battery."""
    rows: list[Row] = []
    lone: list[Row] = []
    for battery in context.questions.batteries:
        questions = [it for it in battery.questions if [it.name] != list(groupings)]
        if battery.kind == "nominal":
            for it in questions:
                rows.append((context.variable(it.name), "heading", None, None))
                rows += [(context.answer(it.name, figure or ""), None, it.name, figure) for figure in it.tabled]
        elif len(questions) == 1 and battery.kind in ("scale", "binary"):
            name, lead = questions[0].name, questions[0].lead
            lone.append((context.say.word(context.names.figure_label(name, lead)), None, name, lead))
        elif questions:
            heading = context.names.measured(questions[0].name, questions[0].lead, alone=True)
            rows.append((context.say.sentences([heading]), "heading", None, None))
            rows += [(context.variable(it.name), None, it.name, it.lead) for it in questions]
    rows += [(context.say("table.differences.lone"), "heading", None, None), *lone] if lone else []
    return [*rows, (context.say("column.base.largest"), "base", None, None)]


def crosstab(context: Context, name: str, title: str, rows: Sequence[Row], groupings: Sequence[str]) -> Table:
    """A base row that names no variable gives the largest base of its column."""
    questions, say = context.questions, context.say
    everyone = [questions.cell(variable, category) if variable else None for _, _, variable, category in rows]
    figures = [role != "base" for _, role, _, _ in rows]

    def column(title: str, by: str | None, group: str | None) -> TableColumn:
        cells = [
            questions.cell(variable, category, by, group) if variable else None for _, _, variable, category in rows
        ]
        largest = max((it.n for it in cells if it), default=None)
        values = [
            (it.value if shown else it.n) if it else None if shown or variable else largest
            for it, shown, (_, _, variable, _) in zip(cells, figures, rows, strict=True)
        ]
        cells = [it if shown else None for it, shown in zip(cells, figures, strict=True)]
        signs = [it.versus_rest.sign if it and it.versus_rest else 0 for it in cells]
        tints = [
            sign * min(in_deviations(it.value - whole.value, whole) / _FULL_TINT, 1) if it and whole and sign else 0
            for it, whole, sign in zip(cells, everyone, signs, strict=True)
        ]
        return TableColumn(
            title,
            values,
            "percent",
            context.names.variable(by) if by and [group] != [context.names.variable(by)] else "",
            shade=tints if by else None,
            texts=[(context.amount(it, unit=False) or None) if it else None for it in cells],
            signs=signs if by else None,
            low_base=[bool(it and it.n < LOW_BASE and context.is_sample) for it in cells],
        )

    stub = context.column("question" if context.names.is_survey else "variable", [label for label, *_ in rows])
    columns = [stub, column(context.everyone, None, None)]
    columns += [column(context.group(by, it), by, it) for by in groupings for it in questions.groups[by]]
    is_tested = any(it.by in groupings and it.versus_rest and it.n >= TESTED_BASE for it in questions.latest.values())
    notes = [say("table.differences.signs", limit=TESTED_BASE)] * is_tested
    notes += [say("table.low_base", limit=LOW_BASE)] * any(any(it.low_base or ()) for it in columns)
    styles = ["count" if not shown else it and context.style(it) for it, shown in zip(everyone, figures, strict=True)]
    roles = [role for _, role, _, _ in rows]
    return Table(name, title, columns, note=" ".join(notes), shown=2 * PAGE_ROWS, roles=roles, row_styles=styles)  # type: ignore[arg-type]
