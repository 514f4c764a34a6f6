"""Groups that moved on their own, or against each other while the whole stood still."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from reportgen.analysis.waves.model import Change, Comparison
from reportgen.findings.evidence import Course
from reportgen.findings.gaps import is_plain
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.findings.moves import NEWS, quotable, size_of, way_of
from reportgen.tables.cells import TESTED_BASE, Cell, Contrast
from reportgen.text.message import Message, Value, message
from reportgen.text.polarity import is_no

_ALONE = 0.5
"""A change in one group counts for this much of a change in everyone."""
_OF_MANY, _FEW_GROUPS = 1.5, 4


def swing_findings(material: Material) -> Iterator[Finding]:
    if (comparison := material.results.comparison) is None:
        return
    moved: dict[tuple[str, str | None, str], list[Change]] = defaultdict(list)
    # Two nets may be each other's mirror, and then the leading one is told.
    changes, questions = quotable(material.names, comparison.groups), material.questions.all
    for change in sorted(changes, key=lambda it: it.category != questions[it.variable or ""].lead):
        # Who gives an answer changes from wave to wave, and so does the make-up of any group.
        is_aside = change.by in material.active or material.is_background(change.variable or "")
        if change.by in material.groupings and material.may_tell(change.variable) and not is_aside:
            moved[change.variable or "", change.category, change.by].append(change)
    whole = {(it.variable, it.category): it for it in comparison.answers}
    swings = []
    for (variable, category, _), changes in moved.items():
        first, overall = max(changes, key=lambda it: size_of(material.names, it)), whole.get((variable, category))
        if overall and (other := _against(material, first)):
            swings.append(_swing(material, comparison, overall, *sorted([first, other], key=lambda it: -it.difference)))
        elif overall and abs(first.difference - overall.difference) > max(first.margin / 2, abs(overall.difference)):
            yield _alone(material, comparison, overall, first)
    # The largest is always told, in place of the standing gap between the same groups.
    swings.sort(key=lambda it: -round(it.size, 9))
    yield from (replace(it, needed=at == 0, is_contrast=True) for at, it in enumerate(swings))


def _since(material: Material, cell: Cell, wave: str) -> Contrast | None:
    """The tables test a group's last step alone. A longer one is taken as two samples, and must be plain."""
    waves = material.questions.waves
    if wave == waves[-2]:
        return cell.versus_previous
    before = material.questions.trend(cell.key)[waves.index(wave)]
    if before is None or min(before.n, cell.n) < TESTED_BASE:
        return None
    p = float(not is_plain(before, cell))
    return Contrast(
        cell.value - before.value, math.hypot(before.se, cell.se), math.hypot(before.margin, cell.margin), p, p
    )


def only_some(material: Material, change: Change, since: str) -> list[Message]:
    """Where everyone's change is far larger in one group than in another."""
    names, variable = material.names, change.variable or ""
    for by in (it for it in material.groupings if it not in material.active):
        cells = [material.questions.cell(variable, change.category, by, it) for it in material.questions.groups[by]]
        moves = [(it, move) for it in cells if it and (move := _since(material, it, since)) and move.p is not None]
        if len(moves) < 2:
            continue
        (still, none), *_, (moved, some) = sorted(moves, key=lambda it: it[1].difference * change.difference)
        # The two ends of many groups lie further apart by luck.
        noise = math.hypot(some.margin, none.margin) * (_OF_MANY if cells[2:] else 1)
        if (
            some.is_real
            and abs(some.difference - none.difference) > noise
            and none.difference / some.difference < 1 / 4
        ):
            figures: dict[str, Value] = {
                f"{prefix}{key}": value
                for prefix, cell, move in (("", moved, some), ("still_", still, none))
                for key, value in (
                    ("among", names.among(by, cell.group or "", again=bool(prefix) and is_no(cell.group or ""))),
                    ("before", names.figure(variable, change.category, cell.value - move.difference)),
                    ("after", names.value(cell)),
                )
            }
            is_all = len(cells) == 2 and abs(none.difference) < none.margin
            key = "change.only_some" if is_all else "change.most" + ".large" * (len(moves) < len(cells))
            return [message(key, **figures)]
    return []


def _against(material: Material, change: Change) -> Change | None:
    """The group that moved furthest the other way. The first was tested among many, so its own margin is enough."""
    variable, by, found = change.variable or "", change.by or "", []
    for group in material.questions.groups[by]:
        cell = material.questions.cell(variable, change.category, by, group)
        it = cell.versus_previous if cell else None
        if (
            cell
            and it
            and it.p is not None
            and it.difference * change.difference < 0
            and abs(it.difference) > it.margin
        ):
            figures = cell.value - it.difference, cell.value, it.difference, it.margin, it.p
            found.append(Change(variable, change.category, *figures, by=by, group=group))
    return max(found, key=lambda it: size_of(material.names, it), default=None)


def _figures(material: Material, change: Change, prefix: str = "") -> dict[str, Value]:
    names, variable = material.names, change.variable or ""
    return {
        f"{prefix}group": names.group(change.by, change.group or "") if change.by else "",
        f"{prefix}among": names.among(change.by, change.group or "", again=prefix == "down_") if change.by else "",
        f"{prefix}before": names.figure(variable, change.category, change.before),
        f"{prefix}after": names.figure(variable, change.category, change.after),
    }


def _what(material: Material, change: Change) -> Message:
    """A share is named as one, since “The economy: Bad” going up would be read as good news."""
    names, figure = material.names, (change.variable or "", change.category)
    return names.quantity(*figure) if names.is_asked(*figure) else names.subject(*figure)


def _whole(material: Material, overall: Change, smallest: float) -> Message:
    hides = not overall.is_real and abs(overall.difference) < smallest / 3
    return message("swing.hidden" if hides else "swing.overall", **_figures(material, overall))


def _finding(
    material: Material, headline: Message, sentences: list[Message], size: float, since: str, *changes: Change
) -> Finding:
    keys = [(it.variable or "", it.category, it.by, it.group) for it in changes]
    cells = [cell for key in keys if (cell := material.questions.cell(*key))]
    variable, _, by, _ = keys[0]
    topics = frozenset([("moved", by), ("swing", variable), frozenset([variable, by]), *[("by", by)] * (len(keys) > 1)])
    return Finding(headline, sentences, "change", size, Course(keys, since), "group_changes", cells, topics)


def _swing(material: Material, comparison: Comparison, overall: Change, up: Change, down: Change) -> Finding:
    names, variable = material.names, up.variable or ""
    before, after = up.before - down.before, up.after - down.after
    noise = (up.margin + down.margin) / 2
    key = "places" if before < -noise and after > noise else "apart" if abs(after) > abs(before) else "closer"
    figures = _figures(material, up, "up_") | _figures(material, down, "down_")
    headline = message(
        f"swing.{key}", first=figures["up_group"], second=figures["down_group"], question=names.variable(variable)
    )
    if len(material.questions.groups[up.by or ""]) > _FEW_GROUPS:
        # Among many groups, these two are no pair that anybody compares.
        headline = message("swing.ways", what=_what(material, up), **figures)
    sentences = [
        message(
            "swing.detail",
            what=names.quantity(variable, up.category),
            since=material.names.wave(comparison.before),
            **figures,
        ),
        _whole(material, overall, min(up.difference, -down.difference)),
    ]
    size = NEWS * (size_of(names, up) + size_of(names, down))
    return _finding(material, headline, sentences, size, comparison.before, up, down)


def _alone(material: Material, comparison: Comparison, overall: Change, change: Change) -> Finding:
    names, variable, figures = material.names, change.variable or "", _figures(material, change)
    subject, what = _what(material, change), names.quantity(variable, change.category)
    headline = message(f"swing.alone.{way_of(change)}", what=subject, among=figures["among"])
    sentences = [
        message(
            f"swing.alone.detail.{way_of(change)}", what=what, since=material.names.wave(comparison.before), **figures
        ),
        _whole(material, overall, abs(change.difference)),
    ]
    # Where everyone moved, that is told first.
    size = _ALONE * size_of(names, change if not overall.is_real else overall)
    return _finding(material, headline, sentences, NEWS * size, comparison.before, change)
