"""Puts a gap between groups into words."""

from collections.abc import Sequence
from itertools import pairwise

from reportgen.findings.evidence import Gap
from reportgen.findings.gaps import is_plain
from reportgen.findings.names import Names
from reportgen.tables.cells import Cell
from reportgen.text.message import Amount, Message, Value, message
from reportgen.text.polarity import is_yes

_SHARP, _FEW = 0.5, 3


def figure_of(names: Names, gap: Gap, cell: Cell) -> Amount | float:
    return names.median(cell.variable, cell.value) if gap.of_medians else names.value(cell)


def _pair(names: Names, gap: Gap, cells: Sequence[Cell]) -> tuple[Amount | float, Amount | float]:
    first, second = (figure_of(names, gap, it) for it in cells)
    return first, second.briefly() if isinstance(second, Amount) else second


def in_order(names: Names, gap: Gap) -> tuple[Cell, Cell]:
    """The higher group first, unless the other is the one with a name: those who said yes. One alone meets everyone."""
    if gap.low is None:
        return gap.high, gap.overall
    return (gap.low, gap.high) if names.group_form(gap.by, gap.low.group or "") == "yes" else (gap.high, gap.low)


def slope(names: Names, gap: Gap) -> int:
    """1 or −1 where the figure runs steadily with groups that are known to run from low to high, and otherwise 0."""
    numbers = [int(it.group) for it in gap.cells if it.group and it.group.isdecimal()]
    is_rising = names.is_banded(gap.by) or (len(numbers) == len(gap.cells) and numbers == sorted(numbers))
    if not is_rising or gap.low is None or names.group_form(gap.by, gap.high.group or "") != "where":
        return 0
    way = 1 if gap.cells[-1].value > gap.cells[0].value else -1
    backwards = any(way * (b.value - a.value) < 0 and is_plain(a, b, 0.5) for a, b in pairwise(gap.cells))
    return way * (not backwards and {gap.high.group, gap.low.group} == {gap.cells[0].group, gap.cells[-1].group})


def what_rises(names: Names, gap: Gap) -> tuple[Message, bool]:
    """What a headline is about, and whether that is an amount. The top band of a number stands for the number."""
    name, figure, question = gap.question.name, gap.overall.category, gap.question
    if figure is not None and names.is_banded(name) and figure == question.lead:
        return names.in_sentence(name), True
    return names.subject(name, figure), not (gap.overall.is_share or names.is_indicator(name))


def _is_answer(names: Names, gap: Gap) -> bool:
    figure = gap.overall.category
    return names.is_asked(gap.question.name, figure) and not is_yes(figure or "")


def _stands_out(gap: Gap, cell: Cell, sign: int) -> bool:
    others = (it for it in gap.cells if it.group != cell.group)
    return all(sign * (cell.value - it.value) > 0 and is_plain(it, cell, 0.5) for it in others)


def gap_headline(names: Names, gap: Gap) -> Message:
    first, second = in_order(names, gap)
    values: dict[str, Value] = {"question": names.variable(gap.question.name), "by": names.variable(gap.by)}
    forms = {names.group_form(gap.by, it.group or "") for it in (first, second) if it.by}
    if _is_answer(names, gap):
        degree = ".sharply" * (gap.size > _SHARP)
        if second.by and forms <= {"people", "group"}:
            values |= {key: names.answer(gap.by, it.group or "") for key, it in (("first", first), ("second", second))}
            return message(f"gap.differ.{'people' if forms == {'people'} else 'groups'}{degree}", **values)
        return message(f"gap.differ{degree}", **values)
    what, is_amount = what_rises(names, gap)
    form = "value" if is_amount else "share"
    if slope(names, gap) > 0:
        return message(f"gap.{form}.rises", what=what, **values)
    values |= {"what": what, "first": names.among(gap.by, first.group or "")}
    if len(gap.cells) > 2:
        if _stands_out(gap, first, 1):
            return message(f"gap.{form}.highest", **values)
        if second.by and _stands_out(gap, second, -1):
            return message(f"gap.{form}.lowest", what=what, second=names.among(gap.by, second.group or ""))
        if not forms <= {"people", "group"} or len(gap.cells) > _FEW:
            return message("gap.varies", what=what, by=values["by"])
    if second.by and forms <= {"people", "group"}:
        return message(f"gap.{form}.than", second=names.among(gap.by, second.group or ""), **values)
    return message(f"gap.{form}.{'higher' if first.value > second.value else 'lower'}", **values)


def gap_figures(names: Names, gap: Gap, headline: Message | None = None) -> Message:
    """The two figures. What the headline has said is not said again."""
    first, second = in_order(names, gap)
    name, figure = gap.question.name, gap.overall.category
    values = both_figures(names, gap)
    if (
        headline
        and headline.values.get("first") == values["first"]
        and names.group_form(gap.by, first.group or "") == "where"
    ):
        values |= {"first": message("among.there"), "second": _among(names, second)}
    if _is_answer(names, gap):
        # Beside another question's answers, its own must say which question they belong to.
        alone = headline is not None and _among(names, first).key != "among.those"
        return message("gap.answer", does=names.does(name, figure or "", alone), **values)
    if gap.overall.is_share and (headline is None or what_rises(names, gap)[1]):
        if not is_yes(figure or "") and not names.structure.variables[name].option_of:
            return message("gap.is", question=names.variable(name), answer=names.in_words(name, figure or ""), **values)
        return message("gap.applies", question=names.variable(name), **values)
    if headline is None:
        what = (
            message("quantity.median", question=names.variable(name))
            if gap.of_medians
            else names.quantity(name, figure)
        )
        return message("gap.value", what=what, **values)
    is_share = gap.overall.is_share or names.is_indicator(name)
    kind = "share" if is_share else "median" if gap.of_medians else "mean" if figure is None else "score"
    return message("gap.value", what=message(f"quantity.this.{kind}"), **values)


def _among(names: Names, cell: Cell, again: bool = False) -> Message:
    return names.among(cell.by, cell.group or "", again) if cell.by else message("among.all")


def both_figures(names: Names, gap: Gap) -> dict[str, Value]:
    first, second = in_order(names, gap)
    here, there = _pair(names, gap, (first, second))
    return {"here": here, "there": there, "first": _among(names, first), "second": _among(names, second, again=True)}


def same_figure(names: Names, gap: Gap) -> Message:
    """Follows a sentence on the same figure in another grouping."""
    (first, second), by = in_order(names, gap), names.variable(gap.by)
    if way := slope(names, gap):
        here, there = _pair(names, gap, (gap.cells[0], gap.cells[-1]))
        return message(f"gap.likewise.{'rises' if way > 0 else 'falls'}", by=by, here=here, there=there)
    if second.by is None or names.group_form(gap.by, first.group or "") == "yes":
        return message("gap.likewise.own", **both_figures(names, gap))
    groups = {key: names.in_words(gap.by, it.group or "") for key, it in (("first", first), ("second", second))}
    return message("gap.likewise", by=by, **both_figures(names, gap) | groups)


def same_groups(names: Names, told: Gap, gap: Gap, cells: Sequence[Cell]) -> Message:
    """Follows a sentence on another question in the same two groups, whose order it keeps."""
    first, second = in_order(names, told)
    here, there = _pair(names, gap, cells)
    key = "gap.also" + ".reversed" * ((first.value > second.value) != (cells[0].value > cells[1].value))
    is_alike = gap.overall.category == told.overall.category and _is_answer(names, told)
    what = names.in_sentence(gap.question.name) if is_alike else names.subject(*gap.overall.key[:2])
    if gap.of_medians != told.of_medians and not gap.overall.is_share:
        what = message(f"quantity.{'median' if gap.of_medians else 'mean'}", question=names.variable(gap.question.name))
    return message(key, what=what, here=here, there=there)
