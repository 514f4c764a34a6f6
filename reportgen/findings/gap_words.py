"""A gap's figures. Each sentence names its own groups, so that it can be read alone."""

import re
from collections.abc import Sequence
from dataclasses import replace

from reportgen.findings.evidence import Gap
from reportgen.findings.gap_shape import among_of, in_order, is_act, what_rises, who_of
from reportgen.findings.names import Names
from reportgen.tables.cells import Cell
from reportgen.text.background import is_age
from reportgen.text.message import Amount, Message, Value, message
from reportgen.text.polarity import is_yes


def figure_of(names: Names, gap: Gap, cell: Cell) -> Amount | float:
    """Means that are compared have the same decimals."""
    if gap.of_medians:
        return names.median(cell.variable, cell.value)
    own, *ends = (names.value(it) for it in (cell, gap.high, gap.low or gap.overall))
    if not isinstance(own, Amount):
        return own
    amounts = [it for it in ends if isinstance(it, Amount)]
    decimals = min(it.decimals for it in amounts)
    return replace(own, decimals=decimals + any(it.value and not round(it.value, decimals) for it in amounts))


def _pair(names: Names, gap: Gap, cells: Sequence[Cell]) -> dict[str, Value]:
    first, second = (figure_of(names, gap, it) for it in cells)
    return {"here": first, "there": second.briefly() if isinstance(second, Amount) else second}


def this_figure(names: Names, gap: Gap) -> Message:
    is_share = gap.overall.is_share or names.is_indicator(gap.question.name)
    kind = "share" if is_share else "median" if gap.of_medians else "mean" if gap.overall.category is None else "score"
    kind = "rank" if gap.question.is_place else kind
    return message(f"quantity.this.{kind}")


def gap_figures(names: Names, gap: Gap, headline: Message) -> Message:
    """The two figures, after a headline that has said what they are of."""
    if is_act(names, gap):
        return _shares(names, gap, headline)
    name, figure, values = gap.question.name, gap.overall.category or "", both_figures(names, gap)
    is_unsaid = what_rises(names, gap)[1] or headline.key.startswith(("gap.differ", "gap.varies"))
    if gap.overall.is_share and is_unsaid and not is_yes(figure):
        return message("gap.is", question=names.variable(name), answer=names.in_words(name, figure), **values)
    return message("gap.value", what=this_figure(names, gap), **values)


def _shares(names: Names, gap: Gap, headline: Message) -> Message:
    (first, second), told = in_order(names, gap), headline.values
    name, figure = gap.question.name, gap.overall.category or ""
    one, other = who_of(names, first), who_of(names, second, first)
    # Beside another question's answers, its own must say which question they belong to.
    does = names.does(name, figure, alone=("does" in told or "question" in told) and one.key != "who.those")
    is_said = told.get("first") == one and one.key in ("who.those", "who.that", "who.yes")
    # Beside a group that is named by its own answer, a second answer would only confuse.
    is_heavy = names.is_wordy(name, figure) or (is_said and one.key != "who.yes")
    # After the analyst's own words, the bare answer would seem to be another thing.
    if "does" in told and (is_heavy or names.phrase_of(name, figure)):
        does = message("does.so", does=told["does"])
    if one.key == "who.where" and told.get("first") == one and "does" in told:
        echoed, there = message("does.so", does=told["does"]), among_of(names, second, first)
        return message("gap.answer.them", does=echoed, here=first.value, there=second.value, second=there)
    if one.key == "who.where":
        return message("gap.answer.where", does=does, **both_figures(names, gap))
    one = message("who.them") if is_said else one
    return message("gap.answer", does=does, first=one, second=other, here=first.value, there=second.value)


def _groups(names: Names, gap: Gap, cells: Sequence[Cell], with_bands: bool = True) -> dict[str, Value]:
    """The outer thirds of a number are its high and its low values."""
    groups = [among_of(names, cells[0]), among_of(names, cells[1], cells[0])]
    ends = {it.group: end for it, end in ((gap.cells[0], "low"), (gap.cells[-1], "high")) if gap.cells[2:]}
    is_cut = groups[0].key == "among.where.band" and names.structure.variables[gap.by].kind == "numeric"
    if (
        is_cut
        and names.questions.direction(gap.by)
        and all(it.group in ends for it in cells)
        and not is_age(names.variable(gap.by))
    ):
        # The limits of a bare score would only crowd the figures.
        is_score = any(re.search(r"\d[.,]\d\d?\b", it.group or "") for it in cells)
        with_bands = with_bands and not (is_score and not names.structure.variables[gap.by].unit)
        for at, cell in enumerate(cells):
            band = {"band": names.in_words(gap.by, cell.group or "")} if with_bands else {}
            end = message(f"name.end.{ends[cell.group]}{'.band' * with_bands}", **band)
            groups[at] = names.where(gap.by, end, again=bool(at))
    return {"first": groups[0], "second": groups[1]}


def both_figures(names: Names, gap: Gap) -> dict[str, Value]:
    cells = in_order(names, gap)
    return _pair(names, gap, cells) | _groups(names, gap, cells)


def same_figure(names: Names, told: Gap, gap: Gap) -> Message:
    """Follows a sentence on the same figure in another grouping."""
    cells = in_order(names, gap)
    was_higher, is_higher = (one.value > other.value for one, other in (in_order(names, told), cells))
    return message(
        "gap.likewise" + ".also" * (was_higher == is_higher),
        what=this_figure(names, gap),
        more=message("degree.higher" if is_higher else "degree.lower"),
        **_pair(names, gap, cells),
        **_groups(names, gap, cells, False),
    )


def same_groups(names: Names, told: Gap, gap: Gap, cells: Sequence[Cell]) -> Message:
    """Follows a sentence on another question in the same two groups, whose order it keeps."""
    (first, second), (name, figure) = in_order(names, told), gap.overall.key[:2]
    is_alike = figure == told.overall.category and is_act(names, told) == is_act(names, gap)
    what = names.in_sentence(name) if is_alike else names.subject(name, figure)
    if is_act(names, gap) and not is_alike:
        what = names.quantity(name, figure)
    if gap.of_medians != told.of_medians and not gap.overall.is_share:
        what = message(f"quantity.{'median' if gap.of_medians else 'mean'}", question=names.variable(name))
    if (first.value > second.value) == (cells[0].value > cells[1].value):
        return message("gap.also", what=what, **_pair(names, gap, cells))
    return message("gap.also.reversed", what=what, **_pair(names, gap, cells), **_groups(names, gap, cells, False))
