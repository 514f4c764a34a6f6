"""Puts a gap between groups into words."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from reportgen.findings.evidence import Gap
from reportgen.findings.gaps import in_deviations, is_plain
from reportgen.findings.names import Names
from reportgen.tables.cells import Cell
from reportgen.text.message import Amount, Message, Value, length_of, message
from reportgen.text.polarity import is_yes

_SHARP, _FEW, _ROOM, _BRIEF = 0.55, 3, 78, 44
_NAMED = {"people", "place", "kind", "group"}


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


def _has_rising_groups(names: Names, gap: Gap) -> bool:
    return names.is_banded(gap.by) or names.questions.is_rising(gap.by)


def slope(names: Names, gap: Gap) -> int:
    """1 or −1 where the figure runs steadily with groups that are known to run from low to high, and otherwise 0."""
    if gap.low is None or names.group_form(gap.by, gap.high.group or "") not in ("where", "aged"):
        return 0
    if not _has_rising_groups(names, gap):
        return 0
    way = 1 if gap.cells[-1].value > gap.cells[0].value else -1
    backwards = any(way * (b.value - a.value) < 0 and is_plain(a, b, 0.5) for a, b in pairwise(gap.cells))
    return way * (not backwards and {gap.high.group, gap.low.group} == {gap.cells[0].group, gap.cells[-1].group})


def _drift(names: Names, gap: Gap) -> int:
    """The same, where the figure may waver by as much as chance allows."""
    if gap.low is None or not _has_rising_groups(names, gap):
        return 0
    way = 1 if gap.cells.index(gap.high) > gap.cells.index(gap.low) else -1
    is_at_end = gap.cells[-1 if way > 0 else 0] is max(gap.cells, key=lambda it: it.value)
    return way * (
        is_at_end
        and not any(way * (b.value - a.value) < 0 and is_plain(a, b, 1.5) for a, b in combinations(gap.cells, 2))
    )


def what_rises(names: Names, gap: Gap) -> tuple[Message, bool]:
    """What a headline is about, and whether that is an amount. The top band of a number stands for the number."""
    name, figure, question = gap.question.name, gap.overall.category, gap.question
    if figure is not None and names.is_banded(name) and figure == question.lead:
        return names.in_sentence(name), True
    return names.subject(name, figure), not (gap.overall.is_share or names.is_indicator(name))


def _is_act(names: Names, gap: Gap) -> bool:
    """Whether the figure counts people who say or do something, so that a group can be its sentence's subject."""
    name, figure = gap.question.name, gap.overall.category
    return gap.overall.is_share and (names.is_asked(name, figure) or gap.question.kind == "option")


def _who(names: Names, cell: Cell, again: bool = False) -> Message:
    return names.who(cell.by, cell.group or "", again) if cell.by else message("who.all")


def _of_people(names: Names, gap: Gap) -> Message | None:
    """“Women” are more likely than “Men” to agree, or score higher. None where that would run too long."""
    first, second = in_order(names, gap)
    what: dict[str, Value] = {"question": names.variable(gap.question.name)}
    if _is_act(names, gap):
        what = {"does": names.does(gap.question.name, gap.overall.category or "")}
    family, one, other = "likely" if "does" in what else "scores", _who(names, first), _who(names, second, again=True)
    if one.key == "who.aged" and (way := _drift(names, gap)):
        ages = message("who.older" if way > 0 else "who.younger", subjects=names.subjects)
        return message(f"gap.{family}.more", first=ages, **what)
    if other.key in ("who.all", "who.rest"):
        return message(f"gap.{family}.{'more' if first.value > second.value else 'less'}", first=one, **what)
    is_named, room = one.key.removeprefix("who.") in _NAMED, _ROOM - length_of(one) - length_of(*what.values())
    has_room = length_of(other) <= room
    if room >= 0 and _stands_out(gap, first, 1) and not (is_named and has_room and len(gap.cells) <= _FEW):
        return message(f"gap.{family}.{'most' if len(gap.cells) > 2 else 'more'}", first=one, **what)
    far = ".far" * (in_deviations(first.value - second.value, gap.overall) > _SHARP)
    return message(f"gap.{family}.than{far}", first=one, second=other, **what) if has_room else None


def _stands_out(gap: Gap, cell: Cell, sign: int) -> bool:
    others = (it for it in gap.cells if it.group != cell.group)
    return all(sign * (cell.value - it.value) > 0 and is_plain(it, cell, 1) for it in others)


def gap_headline(names: Names, gap: Gap) -> Message:
    first, second = in_order(names, gap)
    values: dict[str, Value] = {"question": names.variable(gap.question.name), "by": names.variable(gap.by)}
    forms = {names.group_form(gap.by, it.group or "") for it in (first, second) if it.by}
    is_rating = names.is_survey and gap.question.rated is not None and not names.is_indicator(gap.question.name)
    if _is_act(names, gap) or (is_rating and not (slope(names, gap) and forms == {"where"})):
        return _of_people(names, gap) or message("gap.differ", **values)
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
        if not forms <= _NAMED or len(gap.cells) > _FEW:
            return message("gap.varies", what=what, by=values["by"])
    if second.by and forms <= _NAMED:
        return message(f"gap.{form}.than", second=names.among(gap.by, second.group or ""), **values)
    return message(f"gap.{form}.{'higher' if first.value > second.value else 'lower'}", **values)


def gap_figures(names: Names, gap: Gap, headline: Message | None = None) -> Message:
    """The two figures. What the headline has said is not said again."""
    first, second = in_order(names, gap)
    name, figure = gap.question.name, gap.overall.category
    if _is_act(names, gap):
        return _shares(names, gap, headline)
    values = both_figures(names, gap)
    if headline and headline.values.get("first") == values["first"] and _among(names, first).key.startswith("among.wh"):
        values |= {"first": message("among.there"), "second": _among(names, second)}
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


def _shares(names: Names, gap: Gap, headline: Message | None) -> Message:
    first, second = in_order(names, gap)
    one, other, told = _who(names, first), _who(names, second, again=True), headline.values if headline else {}
    figures = {"here": first.value, "there": second.value}
    if "second" in told and not (one.key == other.key != "who.those" and length_of([one, other]) <= _BRIEF):
        return message("gap.shares", **figures)
    if "second" not in told and told.get("first") == one:
        one, other = message("who.them"), other if other.key == "who.rest" else _who(names, second)
    # Beside another question's answers, its own must say which question they belong to.
    does = names.does(gap.question.name, gap.overall.category or "", bool(told) and one.key != "who.those")
    if "does" in told and names.is_wordy(gap.question.name, gap.overall.category or ""):
        does = message("does.so")
    return message("gap.answer", does=does, first=one, second=other, **figures)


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
    is_more = cells[0].value > cells[1].value
    is_same = (first.value > second.value) == is_more
    figure = gap.overall.category or ""
    is_alike = figure == told.overall.category and _is_act(names, told)
    if _is_act(names, gap) and _is_act(names, told) and not (is_alike and names.is_wordy(gap.question.name, figure)):
        key = f"gap.they.{'more' if is_more else 'less'}{'.also' * is_same}"
        who = (
            one
            if (one := _who(names, first)).key.removeprefix("who.") in _NAMED and length_of(one) <= _BRIEF // 2
            else message("who.former")
        )
        return message(key, first=who, does=names.does(gap.question.name, figure), here=here, there=there)
    key = "gap.also" + ".reversed" * (not is_same)
    what = names.in_sentence(gap.question.name) if is_alike else names.subject(*gap.overall.key[:2])
    if gap.of_medians != told.of_medians and not gap.overall.is_share:
        what = message(f"quantity.{'median' if gap.of_medians else 'mean'}", question=names.variable(gap.question.name))
    return message(key, what=what, here=here, there=there)
