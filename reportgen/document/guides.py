"""The guide under a map: how to read its kind, and one real point read aloud."""

from collections.abc import Sequence

from reportgen.analysis.describe.cloud import Dot
from reportgen.document import series
from reportgen.document.context import Context
from reportgen.document.figures import Map
from reportgen.document.map_choice import Drawn
from reportgen.document.maps import told_axis
from reportgen.document.model import Paragraph
from reportgen.document.series import Plane
from reportgen.findings.labels import Text
from reportgen.methods.points import Element
from reportgen.text.message import Message, message


def guide(context: Context, drawn: Drawn) -> Paragraph:
    sentences = [*_rules(context, drawn), *example(context, drawn)]
    return Paragraph(context.say.sentences(sentences), "guide", context.say("guide.heading"))


def _rules(context: Context, drawn: Drawn) -> list[Message]:
    chart, kind = drawn.figure.chart, drawn.kind
    assert isinstance(chart, Map)
    # In a periodic report, the rows that are drawn need not be those that fixed the centre.
    reference = context.names.wave(context.structure.reference) if len(context.results.waves) > 1 else ""
    words = {
        "subjects": context.subjects,
        "average": context.say("guide.average" + ".of" * bool(reference), wave=reference),
    }
    if kind == "circle" and not chart.circle:
        kind = "arrows"
    elif kind == "rows" and chart.density is not None:
        return [message("guide.density" if chart.y else "guide.curve", **words)]
    sentences = [message(f"guide.{kind}", **words)]
    sentences += [message("guide.blurred")] * (kind == "rows" and context.cloud.grain is not None)
    if chart.y is None:
        return [*sentences, message("guide.line")]
    return sentences + [message("guide.paths")] * any(layer.paths for layer in chart.series)


def example(context: Context, drawn: Drawn) -> list[Message]:
    structure, plane = context.structure, drawn.plane
    if drawn.kind == "circle":
        return _clearest(context, "arrows" if structure.keeps_units else "circle", structure.numbers, plane)
    if drawn.kind == "rows" and (named := [dot for dot in context.cloud.dots or () if dot.label]):
        dot = max(named, key=lambda it: round(abs(float(it.coord[told_axis(context, plane) or 0])), 9))
        return [_position(context, "mark", message("name.quoted", text=dot.label), dot, plane)]
    if drawn.kind in ("answers", "joint"):
        entries = structure.contingency.rows if structure.contingency else structure.active
        return _clearest(context, "mark", entries, plane)
    return []


def _clearest(context: Context, key: str, entries: Sequence[Element], plane: Plane) -> list[Message]:
    """Among those that the map is surest to name."""
    marked, axis = series.best(context, entries, plane, 2 * len(plane)), told_axis(context, plane) or 0
    best = sorted(marked, key=lambda it: -round(float(it.cos2[axis]), 9))[:1]
    return [_position(context, key, context.phrase(it), it, plane) for it in best]


def _position(context: Context, key: str, element: Text, point: Element | Dot, plane: Plane) -> Message:
    axis = told_axis(context, plane) or 0
    figures = {"value": float(point.coord[axis]), "share": series.quality(point.cos2, plane)}
    return message(f"guide.point.{key}", element=element, axis=axis + 1, **figures)
