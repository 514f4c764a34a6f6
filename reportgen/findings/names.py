"""What the report calls the axes and their ends. `Names` is the one object through which everything is named."""

from collections.abc import Sequence
from typing import Literal

from reportgen.analysis.axes.markers import strongest
from reportgen.analysis.axes.model import SIGNS, Marker, Side
from reportgen.analysis.results import Results
from reportgen.findings.group_words import GroupWords
from reportgen.findings.labels import Text
from reportgen.methods.points import Element
from reportgen.spec.model import Spec
from reportgen.text.message import Message, message
from reportgen.text.refusal import Refusal, suggest

SIDES: tuple[Side, Side] = ("negative", "positive")
OPPOSITE: dict[Side, Side] = {"negative": "positive", "positive": "negative"}

_ROOM_FOR_TWO = 56
_ANCHORED = 0.1
"""An anchor has at least this share of the cos² of its axis's best column."""


def subject_of(entry: Element) -> str:
    """As a spec or a program names it."""
    return entry.variable if entry.category is None else f"{entry.variable}: {entry.category}"


class Names(GroupWords):
    """Axes are numbered from 1."""

    def __init__(self, results: Results, spec: Spec) -> None:
        super().__init__(results, spec)
        self._table_markers: dict[tuple[int, Side], tuple[list[Element], list[Element]]] = {}
        self._turned = {axis: self._anchor_is_negative(int(axis), spec) for axis in self.structure.axes.names}

    def _anchor_is_negative(self, axis: int, spec: Spec) -> bool:
        """Which way an axis points is arbitrary, so names tied to a side alone could end up reversed unseen."""
        structure, anchor = self.structure, self.structure.axes.names[str(axis)].get("anchor")
        if anchor is None or axis > structure.shown or not structure.has_structure:
            return False
        entries = structure.points
        known = {subject_of(entry): entry for entry in entries}
        entry = next((it for name, it in known.items() if name.casefold() == anchor.strip().casefold()), None)
        key = "report", "axes", str(axis), "anchor"
        if entry is None:
            raise Refusal(spec.problem(key, f'"{anchor}" is not an active column or answer.', suggest(anchor, known)))
        if entry.cos2[axis - 1] < _ANCHORED * max(it.cos2[axis - 1] for it in entries):
            cause = f'"{anchor}" plays almost no part in axis {axis}, so the names given to that axis no longer fit.'
            raise Refusal(spec.problem(key, cause, "Build without the names, read the axis, and name it again."))
        return bool(entry.coord[axis - 1] < 0)

    def gathered(self, markers: Sequence[Marker], level: str = "high") -> list[Text]:
        """Phrases for several markers, in which an answer that questions share is said once."""
        alike: dict[tuple[str | None, str], list[Marker]] = {}
        for marker in markers:
            alone = marker.variable if self.kind(marker.variable, marker.category) == "share" else ""
            alike.setdefault((marker.category, alone), []).append(marker)
        parts: list[Text] = []
        for (category, alone), same in alike.items():
            names = [self.in_sentence(marker.variable) for marker in same]
            if category is None:
                key = f"name.{level}.residual" if self._are_residual(same) else f"name.{level}"
                parts.append(message(key, count=len(names), variables=names))
            elif alone:
                parts.append(self.phrase(alone, category))
            else:
                parts.append(
                    message("name.answer", answer=self.answers_in(same[0].variable, category), questions=names)
                )
        return parts

    def _are_residual(self, markers: Sequence[Marker]) -> bool:
        """Where earlier axes hold more of these numbers, a row at their "low" end can have the highest values."""
        axis, named = markers[0].axis - 1, {it.variable for it in markers}
        shares = [it.cos2 for it in self.structure.numbers if it.variable in named]
        return round(float(sum(it[:axis].sum() - it[axis] for it in shares)), 9) > 0

    def given(self, axis: int, part: Side | Literal["name"]) -> str | None:
        if part != "name" and self._turned.get(str(axis)):
            part = OPPOSITE[part]
        return self.structure.axes.names.get(str(axis), {}).get(part)

    def markers(self, axis: int, side: Side) -> list[Marker]:
        return [marker for marker in self.structure.markers if marker.axis == axis and marker.side == side]

    def table_markers(self, axis: int, side: Side) -> tuple[list[Element], list[Element]]:
        """The rows and the columns of a contingency table that build one end."""
        assert self.structure.contingency is not None
        if (axis, side) not in self._table_markers:
            clouds: tuple[Sequence[Element], ...] = self.structure.contingency.rows, self.structure.active
            rows, columns = (strongest(cloud, axis - 1, SIGNS[side], self.traits) for cloud in clouds)
            self._table_markers[axis, side] = rows, columns
        return self._table_markers[axis, side]

    def listed(self, entries: Sequence[Element]) -> Message:
        """An end that nothing builds is "the rest"."""
        phrases = [self.phrase(it.variable, it.category) for it in entries]
        return message("name.list", items=phrases) if phrases else message("name.the_rest")

    def end(self, axis: int, side: Side, room: int = _ROOM_FOR_TWO) -> Text:
        """The analyst's name for an end, or else the columns that build it."""
        if name := self.given(axis, side):
            return name
        if self.structure.contingency:
            return self.listed(self.table_markers(axis, side)[1][:2])
        if markers := self.markers(axis, side):
            return self._built_by(markers, "high", room)
        numeric = [marker for marker in self.markers(axis, OPPOSITE[side]) if marker.category is None]
        return self._built_by(numeric, "low", room) if numeric else message("name.the_rest")

    def _built_by(self, markers: Sequence[Marker], level: str, room: int) -> Message:
        first = markers[0]
        alike = [marker for marker in markers if marker.category == first.category][:2]
        second = (
            alike[1:] or [marker for marker in markers[1:] if marker.variable != first.variable][:1] or markers[1:2]
        )
        chosen = [first, *second]
        words = [self.variable(it.variable) for it in chosen] + list({it.category or "" for it in chosen})
        if sum(map(len, words)) > room:
            chosen = [first]
        return message("name.list", items=self.gathered(chosen, level))

    def quoted_end(self, axis: int, side: Side) -> Message:
        end = self.end(axis, side)
        return message("name.quoted", text=end) if isinstance(end, str) else end
