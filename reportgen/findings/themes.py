"""What the report calls a theme."""

from typing import TYPE_CHECKING

from reportgen.analysis.axes.model import Theme, is_reversed
from reportgen.text.message import Message, message

if TYPE_CHECKING:
    from reportgen.findings.labels import Text
    from reportgen.findings.names import Names

_ROOM_FOR_TWO = 48


def theme_name(names: "Names", theme: Theme) -> "Text":
    """The analyst's, or else the leading items that run its way. `theme` is one of the told ones."""
    if theme.name:
        return theme.name
    labels = [names.variable(it) for it in theme.items if not is_reversed(names.structure, theme, it)][:2]
    labels = labels if sum(map(len, labels)) <= _ROOM_FOR_TWO else labels[:1]
    return message("theme.made" if len(labels) == len(theme.items) else "theme.made.more", items=" / ".join(labels))


def theme_title(names: "Names", theme: Theme) -> Message:
    """A made name is that of the leading items, so to say that they lead it would say nothing."""
    if theme.name:
        way = "against" if is_reversed(names.structure, theme, theme.items[0]) else "with"
        return message(f"caption.theme.{way}", name=theme.name, item=names.variable(theme.items[0]))
    return message("caption.theme.made", item=names.variable(theme.items[0]), count=len(theme.items) - 1)
