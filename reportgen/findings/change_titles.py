"""The titles of the charts and maps of change. Each tells the surest move, or says that there is none."""

from collections.abc import Sequence

from reportgen.analysis.waves.model import Change, Comparison
from reportgen.findings.names import Names
from reportgen.text.message import Message, message


def _way(change: Change) -> str:
    return "up" if change.difference > 0 else "down"


def change_title(names: Names, changes: Sequence[Change], since: str, kind: str = "answers") -> Message:
    """Of the first real change. `kind` is what the figure draws: answers, means or segments."""
    if not (real := [it for it in changes if it.is_real]):
        return message(f"caption.steady.{kind}", since=names.wave(since))
    first, variable = real[0], real[0].variable or ""
    before, after = (names.figure(variable, first.category, it) for it in (first.before, first.after))
    what = (
        message("caption.segment_size", name=names.label(variable, first.category))
        if kind == "segments"
        else names.quantity(variable, first.category)
    )
    title = message(f"caption.{_way(first)}", what=what, before=before, after=after, since=names.wave(since))
    return message("caption.among", among=names.among(first.by, first.group or ""), text=title) if first.by else title


def surest_first(movements: Sequence[Change]) -> list[Change]:
    return sorted(movements, key=lambda it: (not it.is_real, 1 if it.p is None else it.p))


def movement_title(names: Names, comparison: Comparison, axes: Sequence[int], of_groups: bool = False) -> Message:
    """Of everyone's average position, or of the groups', on these axes (from 0)."""
    own = [it for it in comparison.movements if (it.axis or 0) - 1 in axes and bool(it.variable) == of_groups]
    since = names.wave(comparison.before)
    if not (real := [it for it in surest_first(own) if it.is_real]):
        is_possible = any(it.p is not None and abs(it.difference) > it.margin for it in own)
        return message("caption.still" + (".groups" if of_groups else ".possible" * is_possible), since=since)
    first, axis = real[0], real[0].axis or 1
    against = [it for it in real if (it.variable, it.axis) == (first.variable, axis) and _way(it) != _way(first)]
    if first.variable and against:
        groups = [names.group(first.variable, it.category or "") for it in (first, against[0])]
        return message("caption.moved.opposite", groups=groups, since=since)
    end = names.given(axis, "positive" if first.difference > 0 else "negative")
    title = message(f"caption.moved.{'named' if end else _way(first)}", end=end or "", axis=axis, since=since)
    if not first.variable:
        return title
    return message("caption.among", among=names.among(first.variable, first.category or ""), text=title)
