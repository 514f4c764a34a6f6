"""What sets each segment apart."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from reportgen.analysis.describe.model import Difference
from reportgen.findings.questions import Question
from reportgen.inference.distributions import LEVEL
from reportgen.tables.cells import Cell

if TYPE_CHECKING:
    from reportgen.findings.labels import Labels

_LEAST = 0.2
"""Standard deviations from everyone: 10 points of a share."""
_RARER = 0.6
"""What a segment says more often tells more of it than what it seldom says."""
_SURE = 2.0
"""Standard errors."""


def segment_traits(names: "Labels", number: int, most: int, any_answer: bool = False) -> list[Cell]:
    """The latest wave's cells that most set a segment apart from everyone, one for each question."""
    figures = {it.name: [*quoted_figures(it), *it.answers * any_answer] for it in names.questions.asked}
    best = (max(telling(names, number, *it), key=lambda it: it[0], default=None) for it in figures.items())
    return [cell for _, cell in sorted(filter(None, best), key=lambda it: -it[0])[:most]]


def quoted_figures(question: Question) -> Sequence[str | None]:
    return question.answers if question.kind == "binary" and not question.nets else question.quoted


def telling(names: "Labels", number: int, variable: str, figures: Sequence[str | None]) -> Iterator[tuple[float, Cell]]:
    for figure in figures:
        cell = names.questions.cell(variable, figure, names.questions.segment, str(number))
        if not (cell and cell.versus_rest) or (cell.versus_rest.p_adjusted or 0) >= LEVEL:
            continue
        # A small segment is not tested, yet it was made to differ, and may do so widely.
        lead, is_sure = lead_of(names, cell), abs(cell.versus_rest.difference) > _SURE * cell.versus_rest.se
        if is_sure and abs(lead) >= _LEAST:
            yield round(abs(lead) * (_RARER if lead < 0 and cell.is_share else 1), 9), cell


def lead_of(names: "Labels", cell: Cell) -> float:
    overall = names.questions.cell(cell.variable, cell.category)
    return (cell.value - overall.value) / (overall.sd or 0.5) if overall else 0.0


def table_traits(names: "Labels", number: int) -> list[Difference]:
    """The segments of a contingency table are made of its rows, and are told by the columns that they favour."""
    table = names.structure.contingency
    own = [it for part in names.description.segments if table and part.segment == number for it in part.differences]
    return [it for it in own if table and it.variable == table.column_variable and it.v_test > 0 and it.p < LEVEL]
