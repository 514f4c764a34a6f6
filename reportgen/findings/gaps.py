"""Where groups differ most."""

from collections.abc import Iterator
from dataclasses import dataclass

from reportgen.findings.questions import Question, Questions
from reportgen.tables.cells import TESTED_BASE, Cell


@dataclass(frozen=True)
class Gap:
    """One figure in the groups of one grouping."""

    question: Question
    overall: Cell
    high: Cell
    low: Cell | None
    """None where the grouping reports one group, which is then set against everyone else."""
    size: float
    """At the near end of its margin, so that small groups do not come first by luck."""


def in_deviations(difference: float, cell: Cell) -> float:
    """Shares count by their points, as readers feel them: 50 points are one standard deviation."""
    return abs(difference) / (cell.sd or 0.5)


def widest_gaps(questions: Questions, by: str) -> list[Gap]:
    """One for each question on which some group differs beyond chance, the widest first."""
    found = (max(_gaps(questions, it, by), key=lambda gap: gap.size, default=None) for it in questions.asked)
    return sorted(filter(None, found), key=lambda gap: -gap.size)


def _gaps(questions: Questions, question: Question, by: str) -> Iterator[Gap]:
    for rank, figure in enumerate(question.quoted):
        cells = [questions.cell(question.name, figure, by, group) for group in questions.groups[by]]
        tested = [it for it in cells if it and it.n >= TESTED_BASE and not it.pooled]
        real = [it for it in tested if it.versus_rest and it.versus_rest.is_real]
        if not real or not (overall := questions.cell(question.name, figure)):
            continue
        # Of two ends that tell the same story, the leading one is told.
        favour = 1 if rank == 0 or question.kind == "nominal" else 0.85
        if len(tested) == 1:
            assert real[0].versus_rest is not None
            sure = abs(real[0].versus_rest.difference) - real[0].versus_rest.se
            yield Gap(question, overall, real[0], None, round(favour * in_deviations(sure, overall), 9))
            continue
        high = max(tested, key=lambda it: round(it.value - it.se, 9))
        low = min((it for it in tested if it is not high), key=lambda it: round(it.value + it.se, 9))
        sure = high.value - high.se - low.value - low.se
        if sure > 0 and any(it is high or it is low for it in real):
            yield Gap(question, overall, high, low, round(favour * in_deviations(sure, overall), 9))
