"""Puts a gap between groups into words. Each sentence names its own groups, so that it can be read alone."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from reportgen.findings.evidence import Gap
from reportgen.findings.gaps import in_deviations, is_plain
from reportgen.findings.group_words import as_subject
from reportgen.findings.names import Names
from reportgen.tables.cells import Cell
from reportgen.text.background import is_age, is_of_another, is_schooling
from reportgen.text.message import Amount, Message, Value, length_of, message
from reportgen.text.polarity import is_no, is_yes

_FEW, _ROOM = 3, 78
_WIDE, _SLIGHT = {True: 0.55, False: 1.0}, {True: 0.13, False: 0.25}
"""In standard deviations, for shares and for means."""
_WAVER = 1.5
"""Standard errors by which a slope may run backwards."""
_STATES = ("does.class", *(f"does.verb.{it}" for it in ("with", "about", "in", "own", "self")))
"""One is these, and cannot "do so"."""
_NAMED = {"people", "place", "kind", "group"}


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


def in_order(names: Names, gap: Gap) -> tuple[Cell, Cell]:
    """The group that a headline names, then the other: the higher, those who said yes, or the top of a slope."""
    if gap.low is None:
        return gap.high, gap.overall
    is_turned = names.group_form(gap.by, gap.low.group or "") == "yes"
    is_turned = is_turned or (not _is_about_groups(names, gap) and slope(names, gap) < 0)
    return (gap.low, gap.high) if is_turned else (gap.high, gap.low)


def slope(names: Names, gap: Gap) -> int:
    """1 or −1 where the figure runs with groups that go from low to high, wavering no more than chance allows."""
    cells = [it for it in gap.cells if not it.pooled and it.group not in names.questions.opt_outs(gap.by)]
    direction = gap.by in names.structure.variables and names.questions.direction(gap.by)
    if (
        not (direction and gap.low in cells and gap.high in cells)
        or names.group_form(gap.by, cells[-1].group or "") == "yes"
    ):
        return 0
    way = 1 if cells.index(gap.high) > cells.index(gap.low) else -1
    is_steady = not any(way * (b.value - a.value) < 0 and is_plain(a, b, _WAVER) for a, b in combinations(cells, 2))
    # Two ends far apart outweigh a small step back between them.
    steps = [way * (b.value - a.value) for a, b in combinations(cells, 2)]
    is_steady = (is_steady and -min(steps) < max(steps) / 2) or -min(steps) < max(steps) / 8
    return way * direction * is_steady


def what_rises(names: Names, gap: Gap) -> tuple[Message, bool]:
    """What a headline is about, and whether that is an amount. The top band of a number stands for the number."""
    name, figure, question = gap.question.name, gap.overall.category, gap.question
    if figure is not None and names.is_banded(name) and figure == question.lead:
        return names.in_sentence(name), True
    return names.subject(name, figure), not (gap.overall.is_share or names.is_indicator(name))


def _is_act(names: Names, gap: Gap) -> bool:
    """Whether the figure counts those who say or do something, so that a group can be its sentence's subject."""
    name, figure = gap.question.name, gap.overall.category
    return gap.overall.is_share and (names.is_asked(name, figure) or gap.question.kind == "option")


def _is_about_groups(names: Names, gap: Gap) -> bool:
    """Whether its headline opens with a group that does or rates something, as opposed to with the figure."""
    is_rating = names.is_survey and gap.question.rated is not None and not names.is_indicator(gap.question.name)
    is_raters = not names.is_class(gap.by) and names.group_form(gap.by, gap.high.group or "") != "where"
    return _is_act(names, gap) or (is_rating and is_raters) or gap.question.is_rank


def _degree(gap: Gap, first: Cell, second: Cell, words: tuple[str, str]) -> Message:
    """Far more, slightly lower. A few points are not slight for a rare answer."""
    size, is_share = in_deviations(first.value - second.value, gap.overall), gap.overall.is_share
    is_slight = size < _SLIGHT[is_share] and abs(first.value - second.value) < min(first.value, second.value) / 4
    degree = ".far" if size > _WIDE[is_share] else ".slightly" * is_slight
    return message(f"degree.{words[first.value < second.value]}{degree}")


def _among(names: Names, cell: Cell, after: Cell | None = None) -> Message:
    """More briefly `after` a group that is named in the same way."""
    if not cell.by:
        return message("among.all")
    own = names.among(cell.by, cell.group or "")
    is_alike = after is not None and (_among(names, after).key == own.key or is_no(cell.group or ""))
    return names.among(cell.by, cell.group or "", again=True) if is_alike else own


def _who(names: Names, cell: Cell, after: Cell | None = None) -> Message:
    return as_subject(_among(names, cell, after))


def _stands_out(gap: Gap, cell: Cell, sign: int) -> bool:
    others = (it for it in gap.cells if it.group != cell.group)
    return all(sign * (cell.value - it.value) > 0 and is_plain(it, cell, 1) for it in others)


def _of_people(names: Names, gap: Gap, is_top: bool) -> Message:
    """“Women” are more likely than “Men” to agree, or rate it higher. If that is too long, they "differ"."""
    (first, second), by, question = in_order(names, gap), names.variable(gap.by), names.variable(gap.question.name)
    family, words = ("likely", ("more", "less")) if _is_act(names, gap) else ("scores", ("higher", "lower"))
    family, words = ("ranks", ("later", "earlier")) if gap.question.is_rank else (family, words)
    what: dict[str, Value] = (
        {"does": names.does(gap.question.name, gap.overall.category or "")}
        if family == "likely"
        else {"question": question}
    )
    room, one, other = _ROOM - length_of([*what.values()]), _who(names, first), _who(names, second, first)
    what["more"], is_named = _degree(gap, first, second, words), one.key.removeprefix("who.") in _NAMED
    if (way := slope(names, gap)) and not (is_named and len(gap.cells) == 2):
        order = "age" if is_age(by) else "schooling" if is_schooling(by) and not is_of_another(by) else "level"
        # "Younger young people" would read as a slip.
        is_said = isinstance(names.subjects, str) and re.search(r"young|old|jeune", names.subjects)
        subjects = message("subjects.respondents") if is_said else names.subjects
        one = message(f"who.{order}.{'high' if way > 0 else 'low'}", subjects=subjects, by=by)
        other = message("who.rest")
    if length_of(one) <= room:
        has_room = length_of([one, other]) <= room
        if other.key in ("who.all", "who.rest"):
            return message(f"gap.{family}", first=one, **what)
        if family == "likely" and is_top and not (is_named and has_room and len(gap.cells) <= _FEW):
            return message("gap.likely.most", first=one, does=what["does"])
        if has_room:
            return message(f"gap.{family}.than", first=one, second=other, **what)
        return message(f"gap.{family}", first=one, **what)
    if family == "likely" and names.questions.peers(gap.question.name) < _FEW and _stands_out(gap, first, 1):
        # A lone question was named by the finding on its level.
        does = names.does(gap.question.name, gap.overall.category or "", alone=True)
        if length_of([one, does]) <= _ROOM:
            return message("gap.likely" + ".most" * is_top, **what | {"first": one, "does": does})
    if is_named and second.by and length_of([one, other, question]) <= _ROOM:
        return message("gap.apart", first=one, second=other, question=question)
    if names.is_class(gap.question.name):
        return message("gap.varies", what=names.in_sentence(gap.question.name), by=by)
    return message("gap.differ", question=question, by=by)


def gap_headline(names: Names, gap: Gap, alike: Sequence[Gap] = ()) -> Message:
    """Those of the `alike` gaps that slope the same way are named too, where there is room."""
    (first, second), by = in_order(names, gap), names.variable(gap.by)
    forms = {names.group_form(gap.by, it.group or "") for it in (first, second) if it.by}
    # "Highest" must not stand beside a longer bar of another grouping.
    is_top = len(gap.cells) > 2 and _stands_out(gap, first, 1) and all(it.high.value <= first.value for it in alike)
    if _is_about_groups(names, gap):
        return _of_people(names, gap, is_top)
    what, is_amount = what_rises(names, gap)
    form, words = ("value", ("higher", "lower")) if is_amount else ("share", ("more", "less"))
    if (way := slope(names, gap)) and not (forms <= _NAMED and len(gap.cells) == 2):
        if is_age(by):
            return message(f"gap.{form}.{'rises' if way > 0 else 'falls'}", what=what, by=by)
        columns = [names.in_sentence(it.by) for it in (gap, *alike[:1]) if slope(names, it) == way]
        columns = columns if length_of([what, *columns]) <= _ROOM - 16 else columns[:1]
        more = _degree(gap, first, second, words) if len(columns) == 1 else message(f"degree.{words[way < 0]}")
        return message(f"gap.{form}.slope", what=what, more=more, by=columns, count=len(columns))
    values: dict[str, Value] = {"what": what, "first": names.among(gap.by, first.group or "")}
    if len(gap.cells) > 2:
        if is_top:
            return message(f"gap.{form}.highest", **values)
        if second.by and not alike and _stands_out(gap, second, -1):
            return message(f"gap.{form}.lowest", what=what, second=names.among(gap.by, second.group or ""))
    values["more"] = _degree(gap, first, second, words)
    if second.by and (forms <= _NAMED or len(gap.cells) > 2):
        values["second"] = _among(names, second, first)
        if length_of([*values.values()]) <= _ROOM:
            return message(f"gap.{form}.than", **values)
    return message(f"gap.{form}.at", **values)


def this_figure(names: Names, gap: Gap) -> Message:
    is_share = gap.overall.is_share or names.is_indicator(gap.question.name)
    kind = "share" if is_share else "median" if gap.of_medians else "mean" if gap.overall.category is None else "score"
    kind = "rank" if gap.question.is_rank else kind
    return message(f"quantity.this.{kind}")


def gap_figures(names: Names, gap: Gap, headline: Message) -> Message:
    """The two figures, after a headline that has said what they are of."""
    name, figure, values = gap.question.name, gap.overall.category or "", both_figures(names, gap)
    if _is_act(names, gap):
        return _shares(names, gap, headline)
    if gap.overall.is_share and what_rises(names, gap)[1] and not is_yes(figure):
        return message("gap.is", question=names.variable(name), answer=names.in_words(name, figure), **values)
    return message("gap.value", what=this_figure(names, gap), **values)


def _shares(names: Names, gap: Gap, headline: Message) -> Message:
    (first, second), told = in_order(names, gap), headline.values
    name, figure = gap.question.name, gap.overall.category or ""
    one, other = _who(names, first), _who(names, second, first)
    # Beside another question's answers, its own must say which question they belong to.
    does = names.does(name, figure, alone="does" in told and one.key != "who.those")
    if "does" in told and names.is_wordy(name, figure) and not does.key.startswith(_STATES):
        does = message("does.so")
    if one.key == "who.where":
        return message("gap.answer.where", does=does, **both_figures(names, gap))
    if told.get("first") == one and one.key in ("who.those", "who.that", "who.yes"):
        one = message("who.them") if other.key in ("who.rest", "who.all") else _who(names, first, first)
    return message("gap.answer", does=does, first=one, second=other, here=first.value, there=second.value)


def _groups(names: Names, gap: Gap, cells: Sequence[Cell], with_bands: bool = True) -> dict[str, Value]:
    """The outer thirds of a number are its high and its low values."""
    groups = [_among(names, cells[0]), _among(names, cells[1], cells[0])]
    ends = {it.group: end for it, end in ((gap.cells[0], "low"), (gap.cells[-1], "high")) if gap.cells[2:]}
    is_cut = groups[0].key == "among.where.band" and names.structure.variables[gap.by].kind == "numeric"
    if is_cut and all(it.group in ends for it in cells) and not is_age(names.variable(gap.by)):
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
    is_alike = figure == told.overall.category and _is_act(names, told) == _is_act(names, gap)
    what = names.in_sentence(name) if is_alike else names.subject(name, figure)
    if _is_act(names, gap) and not is_alike:
        what = names.quantity(name, figure)
    if gap.of_medians != told.of_medians and not gap.overall.is_share:
        what = message(f"quantity.{'median' if gap.of_medians else 'mean'}", question=names.variable(name))
    if (first.value > second.value) == (cells[0].value > cells[1].value):
        return message("gap.also", what=what, **_pair(names, gap, cells))
    return message("gap.also.reversed", what=what, **_pair(names, gap, cells), **_groups(names, gap, cells, False))
