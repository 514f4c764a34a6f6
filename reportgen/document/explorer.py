"""The published cells, arranged for the reader who picks a question and a grouping."""

import math
from collections.abc import Collection

from reportgen.document.context import Context
from reportgen.document.model import Explored, ExploredFigure, ExploredGroup, Explorer
from reportgen.findings.questions import Battery, Question
from reportgen.tables.cells import LOW_BASE, Cell

_MOST_FIGURES = 150_000
"""About 0.7 MB of the page. Beyond it, the groups lose their oldest waves."""


def explorer(context: Context, sections: Collection[str]) -> Explorer | None:
    """Shows no groups and no waves where the analyst left those parts out of the report."""
    questions = context.questions
    if "answers" not in sections or not questions.asked:
        return None
    groupings = questions.groupings if "differences" in sections else []
    groupings += [it for it in questions.groups if it == questions.segment and "segments" in sections]
    groups = [(by, group) for by in groupings for group in questions.groups[by]]
    waves = questions.waves if "trends" in sections and questions.waves else [questions.wave or ""]
    if not groups and len(waves) < 2:
        return None
    per_wave = len(groups) * sum(1 + len(it.answers) + len(it.nets) for it in questions.asked)
    followed = max(min(_MOST_FIGURES // max(per_wave, 1), len(waves)), 1)
    batteries = {it.name: battery for battery in questions.batteries for it in battery.questions}
    return Explorer(
        [_explored(context, it, batteries[it.name], groups, len(waves), followed) for it in questions.asked],
        [(context.names.variable(by), [context.group(by, it) for it in questions.groups[by]]) for by in groupings],
        waves,
        LOW_BASE * context.is_sample,
    )


def _explored(
    context: Context, question: Question, battery: Battery, groups: list[tuple[str, str]], waves: int, followed: int
) -> Explored:
    questions, name, results = context.questions, question.name, context.results
    answers = battery.answers if battery.kind in ("scale", "binary") else question.answers
    listed = (None,) if question.kind == "mean" else (*answers, *question.opt_outs, *question.nets)
    overall = [cell for it in listed if (cell := questions.cell(name, it))]
    categories = [it.category for it in overall]

    def figures_of(by: str | None, group: str | None, count: int) -> ExploredGroup:
        latest = [questions.cell(name, it, by, group) for it in categories]
        earlier = zip(*(questions.trend((name, it, by, group))[-count:-1] for it in categories), strict=True)
        by_wave: list[Collection[Cell | None]] = [*earlier, latest]
        return ExploredGroup(
            [max((it.n for it in own if it), default=0) for own in by_wave],
            [[it.value if it else math.nan for it in own] for own in by_wave],
            [it.versus_rest.sign if it and it.versus_rest else 0 for it in latest],
            [it.versus_previous.sign if it and it.versus_previous and waves > 1 else 0 for it in latest],
        )

    changed = {it.variable for it in results.mismatches}
    changed |= {it for own in (results.comparison, results.long_run) if own for it in own.not_compared}
    return Explored(
        context.variable(name),
        [_figure(context, it) for it in overall],
        categories.index(question.lead) if question.lead in categories else 0,
        sum(it in categories for it in answers) * (question.kind != "option"),
        sum(it in categories for it in question.opt_outs) * (question.kind != "option"),
        question.kind != "nominal",
        [figures_of(None, None, waves), *(figures_of(by, group, followed) for by, group in groups)],
        context.say("explore.changed") if name in changed else "",
    )


def _figure(context: Context, cell: Cell) -> ExploredFigure:
    measured = context.say.word(context.names.measured(cell.variable, cell.category, alone=True))
    if cell.category is None:
        decimals = max(context.names.amount(cell.variable, cell.value).decimals, 0)
        return ExploredFigure(context.say("column.mean"), measured, "number", decimals)
    return ExploredFigure(context.answer(cell.variable, cell.category), measured, context.style(cell), 0)
