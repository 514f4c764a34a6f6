"""What the report calls a theme."""

from typing import TYPE_CHECKING

from reportgen.analysis.axes.model import Structure, Theme
from reportgen.text.message import message

if TYPE_CHECKING:
    from reportgen.findings.names import Names, Text

_ROOM_FOR_TWO = 48


def is_reversed(structure: Structure, theme: Theme, item: str) -> bool:
    """Whether a higher answer means less of the theme. The loading is that of the score, after `reverse`."""
    return (theme.loadings[item] < 0) != structure.variables[item].reverse


def theme_name(names: "Names", theme: Theme) -> "Text":
    """The analyst's, or else its leading items, among those that run its way."""
    if theme.name:
        return theme.name
    items = theme.items or [max(theme.loadings, key=theme.loadings.__getitem__)]
    labels = [names.variable(it) for it in items if not is_reversed(names.structure, theme, it)][:2]
    if not labels:
        return message("theme.opposite", item=names.variable(items[0]))
    labels = labels if sum(map(len, labels)) <= _ROOM_FOR_TWO else labels[:1]
    return message("theme.made" if len(labels) == len(items) else "theme.made.more", items=" / ".join(labels))
