"""What the native charts share: a frame whose plot lies where it is told, axes, marks and labels."""

import math
from collections.abc import Sequence
from typing import Any

from pptx.enum.chart import XL_CHART_TYPE, XL_LABEL_POSITION, XL_LEGEND_POSITION, XL_TICK_LABEL_POSITION, XL_TICK_MARK
from pptx.enum.chart import XL_MARKER_STYLE as Shape
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Pt

from reportgen.render.charts.numbers import SHARES
from reportgen.render.charts.scene import Box
from reportgen.render.charts.ticks import round_step
from reportgen.render.slides.canvas import Canvas, Words, emus
from reportgen.render.slides.package import XyData
from reportgen.render.slides.theme import LEADING, Theme
from reportgen.text.language import Style

SMALL = 11.0
AXIS_DEPTH = 22.0
SHAPES = (Shape.CIRCLE, Shape.SQUARE, Shape.TRIANGLE, Shape.DIAMOND)
LEFT, RIGHT = XL_LABEL_POSITION.LEFT, XL_LABEL_POSITION.RIGHT
ABOVE, BELOW = XL_LABEL_POSITION.ABOVE, XL_LABEL_POSITION.BELOW
_FORMATS: dict[Style, str] = {"percent": "0%", "percent1": "0.0%", "count": "#,##0", "fixed1": "0.0", "fixed": "0.00"}


def number_format(style: Style, canvas: Canvas) -> str:
    code = _FORMATS.get(style, "General")
    return canvas.language("format.percent", figure=code[:-1]).replace("\u00a0", "\\ ") if style in SHARES else code


def known(values: Sequence[float]) -> list[float | None]:
    return [float(it) if math.isfinite(it) else None for it in values]


def add_chart(canvas: Canvas, kind: XL_CHART_TYPE, data: Any, frame: Box, plot: Box, size: float = SMALL) -> Any:
    if isinstance(data, XyData):
        data.pad()
    shape = canvas.slide.shapes.add_chart(kind, *emus(frame), data)
    shape._element.xpath(".//p:cNvPr")[0].set("descr", canvas.alt)
    chart = shape.chart
    chart.has_title = chart.has_legend = False
    canvas.style(chart.font, size)
    area = chart._chartSpace.plotArea
    for old in area.xpath("c:layout"):
        area.remove(old)
    area.insert(0, _layout(frame, plot, '<c:layoutTarget val="inner"/>'))
    for plotted in chart.plots:
        plotted.vary_by_categories = False
    return chart


def _layout(frame: Box, box: Box, target: str = "") -> Any:
    x, y = (box.left - frame.left) / frame.width, (box.top - frame.top) / frame.height
    shares = {"x": x, "y": y, "w": box.width / frame.width, "h": box.height / frame.height}
    values = "".join(f'<c:{name} val="{value:.5f}"/>' for name, value in shares.items())
    modes = '<c:xMode val="edge"/><c:yMode val="edge"/>'
    return parse_xml(f"<c:layout {nsdecls('c')}><c:manualLayout>{target}{modes}{values}</c:manualLayout></c:layout>")


def short_names(names: Sequence[str], width: float, theme: Theme) -> list[str]:
    """For a legend, which wraps no name."""
    return [theme.cut(name, SMALL, width / (1 if len(names) <= 3 else 2) - 40, 1) for name in names]


def legend_height(names: Sequence[str], width: float, theme: Theme) -> float:
    """In columns as wide as the longest name."""
    widths = [theme.width(name, SMALL) + 32 for name in short_names(names, width, theme) if name]
    if not widths:
        return 0
    lines = math.ceil(len(widths) / max(width // max(widths), 1))
    return lines * (SMALL * LEADING + 5) + 8


def add_legend(canvas: Canvas, chart: Any, hidden: Sequence[int] = ()) -> None:
    """Above the plot, without the series at these positions."""
    chart.has_legend = True
    legend = chart.legend
    legend.position, legend.include_in_layout = XL_LEGEND_POSITION.TOP, False
    canvas.style(legend.font, SMALL)
    for index in reversed(hidden):
        entry = f'<c:legendEntry {nsdecls("c")}><c:idx val="{index}"/><c:delete val="1"/></c:legendEntry>'
        legend._element.legendPos.addnext(parse_xml(entry))


def round_limits(limits: tuple[float, float], count: float) -> tuple[float, float, float]:
    """Widened to round values, with the step between them."""
    step = round_step((limits[1] - limits[0]) / max(count, 2))
    return math.floor(limits[0] / step + 1e-9) * step, math.ceil(limits[1] / step - 1e-9) * step, step


def set_scale(canvas: Canvas, axis: Any, limits: Sequence[float], style: Style | None, ruled: bool = False) -> None:
    """`limits` may end with the step. Without a style, the axis is not shown."""
    axis.minimum_scale, axis.maximum_scale = (round(float(it), 12) for it in limits[:2])
    axis.major_unit = limits[2] if len(limits) > 2 else None
    axis.has_major_gridlines = ruled
    if ruled:
        stroke(canvas, axis.major_gridlines.format.line, canvas.theme.rule, 0.5)
    quieten(canvas, axis)
    if style is None:
        axis.tick_label_position = XL_TICK_LABEL_POSITION.NONE
    else:
        is_fine = style in SHARES and len(limits) > 2 and limits[2] < 0.01
        shown = "percent1" if is_fine else "percent" if style in SHARES else "number"
        axis.tick_labels.number_format = number_format(shown, canvas)  # type: ignore[arg-type]
        axis.tick_labels.number_format_is_linked = False


def quieten(canvas: Canvas, axis: Any, line: str | None = None, size: float = SMALL, colour: str | None = None) -> None:
    axis.major_tick_mark = axis.minor_tick_mark = XL_TICK_MARK.NONE
    axis.tick_label_position = XL_TICK_LABEL_POSITION.LOW
    canvas.style(axis.tick_labels.font, size, colour or canvas.theme.muted)
    stroke(canvas, axis.format.line, line, 0.75)


def stroke(canvas: Canvas, line: Any, colour: str | None, width: float = 1) -> None:
    if colour is None:
        line.fill.background()
    else:
        canvas.theme.fill(line.fill, colour)
        line.width = Pt(width)


def mark(canvas: Canvas, marker: Any, colour: str | None, shape: int = 0, size: int = 9, fill: str = "") -> None:
    marker.style = SHAPES[shape % len(SHAPES)] if colour else Shape.NONE
    if colour:
        marker.size = size
        canvas.theme.fill(marker.format.fill, fill or colour)
        stroke(canvas, marker.format.line, colour)


def label(canvas: Canvas, point: Any, words: Words, position: XL_LABEL_POSITION) -> None:
    frame = point.data_label.text_frame
    frame.word_wrap = False
    canvas.write(frame, [words._replace(text=line) for line in words.text.split("\n")])
    point.data_label.position = position
    # python-pptx would have the series' other points labelled too.
    for shown in point._ser.xpath("c:dLbls/c:showVal | c:dLbls/c:dLbl/c:showSerName"):
        shown.set("val", "0")


def label_box(x: float, y: float, width: float, size: float, position: XL_LABEL_POSITION) -> Box:
    """Where a label will stand, for a point at this place."""
    half = size * LEADING / 2
    across = {LEFT: -1, RIGHT: 1}.get(position, 0) * (width / 2 + 7)
    down = {ABOVE: -1, BELOW: 1}.get(position, 0) * (half + 6)
    return Box(x + across, y + down, x + across, y + down).grown(width / 2, half)


def free_side(
    x: float, y: float, width: float, size: float, sides: Sequence[XL_LABEL_POSITION], taken: list[Box], frame: Box
) -> XL_LABEL_POSITION | None:
    """The first side of a point where its label meets nothing. That room is then taken."""
    for side in sides:
        box = label_box(x, y, width, size, side)
        inside = (
            frame.left <= box.left and box.right <= frame.right and frame.top <= box.top <= box.bottom <= frame.bottom
        )
        if inside and not any(map(box.meets, taken)):
            taken.append(box)
            return side
    return None
