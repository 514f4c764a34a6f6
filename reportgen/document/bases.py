"""The base of a chart in words, for the foot of its slide."""

from collections.abc import Iterable

from reportgen.document.context import Context
from reportgen.tables.cells import Cell


def base_of(context: Context, drawn: Iterable[Cell | None]) -> str:
    """Where groups are drawn, it is theirs and not everyone's."""
    cells = list(filter(None, drawn))
    if not (cells := [it for it in cells if it.by] or cells):
        return ""
    say, low, high = context.say, round(min(it.n for it in cells)), round(max(it.n for it in cells))
    base = say("base.one" if low == high else "base.range", count=low, low=low, high=high, subjects=context.subjects)
    several = {"groups": {it.group for it in cells}, "waves": {it.wave for it in cells}}
    each = "_and_".join(name for name, own in several.items() if len(own) > 1)
    return say(f"base.{each}", base=base) if each else base
