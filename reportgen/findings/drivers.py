"""Which of a battery's questions go most with its overall verdict."""

import math
from collections.abc import Iterator

from reportgen.findings.evidence import Sides
from reportgen.findings.halves import ONE_BATTERY, as_share, is_felt, rates, split_by, the_others
from reportgen.findings.likeness import correlation
from reportgen.findings.links import strengths
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.findings.ranked_battery import opens_with
from reportgen.tables.cells import Cell
from reportgen.text.message import Message, length_of, message

_TRIED, _ROOM, _SIZE = 10, 60, 2.0


def _width(pair: tuple[Cell, Cell]) -> float:
    """An item that is put the opposite way goes with the verdict as much as any."""
    return abs(pair[0].value - pair[1].value)


def _phi(pair: tuple[Cell, Cell]) -> float:
    """In proportion to the correlation with being on one side of the cut."""
    high, low = (it.weighted_n for it in pair)
    return _width(pair) * math.sqrt(high * low) / (high + low)


def _fitting(items: list[Message]) -> tuple[list[Message], list[Message]]:
    """Those that a headline has room for, and the others."""
    count = max(it for it in range(1, 4) if it == 1 or length_of(items[:it]) <= _ROOM)
    return items[:count], items[count:]


def driver_findings(material: Material) -> Iterator[Finding]:
    names, overall = material.names, material.subject
    if overall is None or not names.is_survey or not material.structure.has_structure:
        return
    own = next(it for it in material.batteries if overall in it.questions)
    if not (overall.is_overall or overall in opens_with(material, own)):
        return
    overall, on_axes, battery = as_share(overall), strengths(material), list(map(as_share, own.questions))
    others = sorted(
        (it for it in battery if it != overall and it.name in on_axes), key=lambda it: -on_axes[it.name][0].round(9)
    )
    # The weakest are tried too, or all would look alike.
    tried = [*others[: _TRIED - 2], *others[_TRIED - 2 :][-2:]]
    pairs = {it: pair for it in tried for pair in split_by(material, it, [overall])}
    order = sorted(pairs, key=lambda it: -round(_width(pairs[it]), 9))
    example = next((it for it in order if pairs[it][0].value > pairs[it][1].value), None)
    # An item with too few on one side has no gap, and may be the one that matters most.
    if len(order) < 2 or example is None or not is_felt(*pairs[example]) or not pairs.keys() >= {*others[:2]}:
        return
    felt = [it for it in order if is_felt(*pairs[it])]
    # Each item is cut in its own place, and a lopsided cut widens a gap. So the order must also be the links' own.
    closest = sorted(
        order, key=lambda it: -round(abs(correlation(material, overall.name, it.name) or _phi(pairs[it])), 9)
    )
    named = [it for it in felt[:2] if it in (felt[0], *closest[:2])]
    # Nor is one left out that is all but level with those named.
    floor = _width(pairs[named[-1]]) - math.hypot(*(it.se for it in pairs[named[-1]])) / 2
    named = [it for it in felt if it in named or (_width(pairs[it]) > floor and it != order[-1])]
    first, tied = _fitting([names.in_sentence(it.name) for it in named])
    (best, rest), (high, low) = pairs[order[0]], pairs[order[-1]]
    is_ranked = _width((best, rest)) - _width((high, low)) > 2 * math.hypot(best.se, rest.se, high.se, low.se)
    few = max(2, len(order) // 3)
    has_first, has_last = is_ranked and order[0] in closest[:few], is_ranked and order[-1] in closest[-few:]
    sentences = [rates(material, example, pairs[example])]
    opposed = [names.in_sentence(it.name) for it in named if pairs[it][0].value < pairs[it][1].value]
    sentences += [message("drivers.opposed", items=opposed)] * bool(opposed)
    groups = message("drivers.high"), message("drivers.low")
    if overall.lead:
        does = names.does(order[0].name, overall.lead, about=message("name.this"))
        groups = message("structure.with", does=does), the_others(material, order)
    figures = {"here": names.value(high), "there": names.value(low)}
    sentences += [message("drivers.level", items=tied)] * (has_first and bool(tied))
    sentences += [message("drivers.last", question=names.variable(order[-1].name), **figures)] * has_last
    caption = names.measured(overall.name, overall.lead)
    caption = caption if len(order) == len(battery) - 1 else message("measured.part", what=caption)
    evidence = Sides(material.latest(caption), groups, [pairs[it] for it in order], example.name, by_grouping=True)
    every, left = _fitting([names.in_sentence(it.name) for it in felt])
    is_most = 2 * len(felt) > len(tried)
    key, drivers = (
        ("headline", first)
        if has_first
        else ("least", [names.in_sentence(order[-1].name)])
        if has_last and is_most
        else ("alike" if left and is_most else "each", every)
    )
    headline = message(f"drivers.{key}", question=names.variable(overall.name), drivers=drivers)
    topics = frozenset([("within", overall.name), ONE_BATTERY])
    yield Finding(headline, sentences, "structure", _SIZE, evidence, "structure", pairs[example], topics, needed=True)
