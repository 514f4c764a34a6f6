"""To how many of a battery's questions each person gives the leading answer."""

import math
from collections.abc import Sequence

from reportgen.core.size import Sizes
from reportgen.findings.material import Material
from reportgen.findings.questions import Question
from reportgen.tables.cells import Cell
from reportgen.tables.nets import NPS, nets_of
from reportgen.text.message import Message, message

TALLY = "(tally)"
"""The `variable` of its cells, whose `category` is a range of counts such as "5-8"."""
_WORTH = 0.08
"""The share of people from which an end of the count is told."""


def _counts(material: Material, questions: Sequence[Question]) -> Sizes | None:
    if not (source := material.source.breakdowns) or any(it.lead in (None, NPS) for it in questions):
        return None
    nets = {it.name: nets_of(material.structure.variables[it.name]) for it in questions}
    return source.tally({it.name: list(nets[it.name].get(it.lead or "", [it.lead or ""])) for it in questions})


def share_of(material: Material, key: tuple[str, str], sizes: Sizes, part: slice) -> Cell:
    """A cell that no table has. Its error takes no account of clusters, and is never quoted."""
    whole = sizes.total()
    share = float(sizes.weight[part].sum() / whole.weight)
    error, n = math.sqrt(abs(share * (1 - share)) / whole.effective), whole.effective
    return Cell(material.questions.wave, *key, None, None, whole.n, share, error, n, n - 1, whole.n)


def _between(material: Material, counts: Sizes, least: int, most: int) -> Cell:
    return share_of(material, (TALLY, f"{least}-{most}"), counts, slice(least, most + 1))


def at_least_one(material: Material, questions: Sequence[Question]) -> Cell | None:
    counts = _counts(material, questions)
    return None if counts is None else _between(material, counts, 1, len(questions))


def tally_of(material: Material, questions: Sequence[Question]) -> tuple[list[Message], list[Cell]]:
    """How many are at the two ends of an overall score."""
    if (counts := _counts(material, questions)) is None:
        return [], []
    total, first = len(questions), questions[0]
    every, none = (_between(material, counts, it, it) for it in (total, 0))
    # Any other count is a cut that nobody chose.
    if every.value < _WORTH:
        return [], []
    does = material.names.does(first.name, first.lead or "", about=message("tally.all", total=total))
    key = "tally.none" if none.value >= _WORTH / 2 else "level.share"
    return [message(key, share=every.value, does=does, none=none.value)], [every, none]
