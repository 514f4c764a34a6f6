"""A gap's headline: who is higher on what, and by how much."""

import re
from collections.abc import Sequence

from reportgen.findings.evidence import Gap
from reportgen.findings.gap_shape import (
    among_of,
    in_order,
    is_about_groups,
    is_act,
    lags,
    slope,
    what_rises,
    who_of,
)
from reportgen.findings.gaps import in_deviations, is_plain, width_of
from reportgen.findings.names import Names
from reportgen.tables.cells import Cell
from reportgen.text.background import is_age, is_of_another, is_schooling
from reportgen.text.message import Message, Value, length_of, message

_FEW, _ROOM, _FLUENT = 3, 78, 25
_WIDE, _SLIGHT = {True: 0.55, False: 1.0}, {True: 0.13, False: 0.25}
"""In standard deviations, for shares and for means."""
_NAMED = {"people", "place", "kind", "group"}


def gap_headline(names: Names, gap: Gap, alike: Sequence[Gap] = ()) -> Message:
    """Those of the `alike` gaps that slope the same way are named too, where there is room."""
    (first, second), by = in_order(names, gap), names.variable(gap.by)
    forms = {names.group_form(gap.by, it.group or "") for it in (first, second) if it.by}
    # "Highest" must not stand beside a longer bar of another grouping.
    is_top = len(gap.cells) > 2 and _stands_out(gap, first, 1) and all(it.high.value <= first.value for it in alike)
    is_last = first is gap.low and lags(gap) and all(it.low and it.low.value >= first.value for it in alike)
    if is_about_groups(names, gap):
        return _of_people(names, gap, is_top or is_last)
    what, is_amount = what_rises(names, gap)
    form, words = ("value", ("higher", "lower")) if is_amount else ("share", ("more", "less"))
    if (way := slope(names, gap)) and not (forms <= _NAMED and len(gap.cells) == 2):
        if is_age(by):
            slightly = ".slightly" * (is_amount and _degree(gap, first, second, words).key.endswith("slightly"))
            return message(f"gap.{form}.{'rises' if way > 0 else 'falls'}{slightly}", what=what, by=by)
        columns = [names.in_sentence(it.by) for it in (gap, *alike[:1]) if slope(names, it) == way]
        columns = columns if length_of([what, *columns]) <= _ROOM - 16 else columns[:1]
        more = _degree(gap, first, second, words) if len(columns) == 1 else message(f"degree.{words[way < 0]}")
        return message(f"gap.{form}.slope", what=what, more=more, by=columns, count=len(columns))
    values: dict[str, Value] = {"what": what, "first": names.among(gap.by, first.group or "")}
    if len(gap.cells) > 2:
        if is_top:
            return message(f"gap.{form}.highest", **values)
        if is_last:
            return message(f"gap.{form}.lowest", what=what, second=values["first"])
        if second.by and not alike and _stands_out(gap, second, -1):
            return message(f"gap.{form}.lowest", what=what, second=names.among(gap.by, second.group or ""))
    values["more"] = _degree(gap, first, second, words)
    if second.by and (forms <= _NAMED or len(gap.cells) > 2):
        values["second"] = among_of(names, second, first)
        if length_of([*values.values()]) <= _ROOM:
            return message(f"gap.{form}.than", **values)
    values.pop("second", None)
    if not is_amount and length_of([*values.values()]) > _ROOM:
        return _differ(names, gap)
    return message(f"gap.{form}.at", **values)


def _differ(names: Names, gap: Gap) -> Message:
    """Where no headline has room for the answer and the group."""
    question, by = names.variable(gap.question.name), names.variable(gap.by)
    if names.is_class(gap.question.name):
        return message("gap.varies", what=names.in_sentence(gap.question.name), by=by)
    is_wide = in_deviations(width_of(gap), gap.overall) > _WIDE[gap.overall.is_share]
    return message("gap.differ" + ".widely" * is_wide, question=question, by=by)


def broad_headline(names: Names, gap: Gap, items: Message) -> Message | None:
    """The same two groups on these `items`, and not on the gap's own question alone."""
    headline = _of_people(names, gap, is_end=False, about=items) if is_act(names, gap) else None
    return headline if headline and headline.key.startswith("gap.likely") else None


def _of_people(names: Names, gap: Gap, is_end: bool, about: Message | None = None) -> Message:
    """“Women” are more likely than “Men” to agree, or rate it higher. If that is too long, they "differ"."""
    (first, second), by, question = in_order(names, gap), names.variable(gap.by), names.variable(gap.question.name)
    family, words = ("likely", ("more", "less")) if is_act(names, gap) else ("scores", ("higher", "lower"))
    family, words = ("ranks", ("later", "earlier")) if gap.question.is_place else (family, words)
    what: dict[str, Value] = (
        {"does": names.does(gap.question.name, gap.overall.category or "", about=about)}
        if family == "likely"
        else {"question": question}
    )
    room, one, other = _ROOM - length_of([*what.values()]), who_of(names, first), who_of(names, second, first)
    what["more"], is_named = _degree(gap, first, second, words), one.key.removeprefix("who.") in _NAMED
    if about:
        what["more"] = message(f"degree.{words[first.value < second.value]}")
    order = "age" if is_age(by) else "schooling" if is_schooling(by) and not is_of_another(by) else "level"
    has_words = order == "level" and names.clause(gap.by, first.group or "")
    if (way := slope(names, gap)) and not (has_words or (is_named and len(gap.cells) == 2)):
        # "Younger young people" would read as a slip.
        is_said = isinstance(names.subjects, str) and re.search(r"young|old|jeune", names.subjects)
        subjects = message("subjects.respondents") if is_said else names.subjects
        one = message(f"who.{order}.{'high' if way > 0 else 'low'}", subjects=subjects, by=by)
        other = message("who.rest")
    # Words that run on as a sentence are lighter to read than quoted labels.
    is_fluent = all(
        isinstance(it, Message) and it.key == "name.own" for it in (what.get("does"), one.values.get("does"))
    )
    if length_of(one) <= room + _FLUENT * is_fluent:
        has_room = length_of([one, other]) <= room and not {one.key, other.key} & {"who.those", "who.where"}
        if other.key in ("who.all", "who.rest"):
            return message(f"gap.{family}", first=one, **what)
        if family == "likely" and is_end and not (is_named and has_room and len(gap.cells) <= _FEW):
            return message(
                f"gap.likely.{'most' if first.value > second.value else 'least'}", first=one, does=what["does"]
            )
        if has_room:
            return message(f"gap.{family}.than", first=one, second=other, **what)
        return message(f"gap.{family}", first=one, **what)
    if family == "likely" and names.questions.peers(gap.question.name) < _FEW and first.value > second.value:
        # A lone question was named by the finding on its level.
        does = names.does(gap.question.name, gap.overall.category or "", alone=True)
        if length_of([one, does]) <= _ROOM:
            return message("gap.likely" + ".most" * is_end, **what | {"first": one, "does": does})
    if (topic := names.topic([gap.question.name])) and gap.overall.category == gap.question.lead:
        if way:
            return message(f"gap.topic.{'rises' if way > 0 else 'falls'}", topic=topic, question=question, by=by)
        more, among = _degree(gap, first, second, ("higher", "lower")), among_of(names, first)
        return message("gap.topic", topic=topic, question=question, more=more, first=among)
    if is_named and second.by and length_of([one, other, question]) <= _ROOM:
        return message("gap.apart", first=one, second=other, question=question)
    return _differ(names, gap)


def _degree(gap: Gap, first: Cell, second: Cell, words: tuple[str, str]) -> Message:
    """Far more, slightly lower. A few points are not slight for a rare answer."""
    size, is_share = in_deviations(first.value - second.value, gap.overall), gap.overall.is_share
    is_slight = size < _SLIGHT[is_share] and abs(first.value - second.value) < min(first.value, second.value) / 4
    degree = ".far" if size > _WIDE[is_share] else ".slightly" * is_slight
    return message(f"degree.{words[first.value < second.value]}{degree}")


def _stands_out(gap: Gap, cell: Cell, sign: int) -> bool:
    others = (it for it in gap.cells if it.group != cell.group)
    return all(sign * (cell.value - it.value) > 0 and is_plain(it, cell, 1) for it in others)
