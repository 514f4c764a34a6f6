"""Those who opt out, as with "Never used", are in a share's base. A figure must not be mostly theirs."""

from collections.abc import Sequence

from reportgen.findings.questions import Question, Questions
from reportgen.tables.cells import Cell
from reportgen.text.polarity import is_unsure

MANY = 0.12
"""The share of opt-outs from which a reader must be told of them."""
_LEFT = 0.4
"""The share of a difference that must be left without them."""


def opting_out(questions: Questions, cell: Cell) -> float:
    """Their share in the cell's question, group and wave."""
    question = questions.all.get(cell.variable)
    keys = [(cell.variable, it, cell.by, cell.group) for it in (question.opt_outs if question else ())]
    found = (
        it for key in keys for it in ([questions.cell(*key)] if cell.wave == questions.wave else questions.trend(key))
    )
    return sum(it.value for it in found if it and it.wave == cell.wave)


def among_raters(questions: Questions, cell: Cell) -> float:
    return round(cell.value / max(1 - opting_out(questions, cell), 1e-9), 9)


def is_of_opt_outs(questions: Questions, one: Cell, other: Cell) -> bool:
    """Whether most of a difference goes without them, as those who do not cycle wear no helmet."""
    question = questions.all.get(one.variable)
    if not (one.is_share and question) or one.category in question.opt_outs or one.value == other.value:
        return False
    return (among_raters(questions, one) - among_raters(questions, other)) / (one.value - other.value) < _LEFT


def commonest(questions: Questions, asked: Sequence[Question]) -> Cell | None:
    """The opt-out that most give, on any of these questions, if many do."""
    found = filter(None, (questions.cell(it.name, answer) for it in asked for answer in it.opt_outs))
    return max((it for it in found if it.value >= MANY), key=lambda it: it.value, default=None)


def non_use(questions: Questions, asked: Sequence[Question]) -> Cell | None:
    """The same, unless it is a "Don't know": that is an opinion of a kind, and belongs in the base."""
    cell = commonest(questions, asked)
    return None if cell is None or is_unsure(cell.category or "") else cell
