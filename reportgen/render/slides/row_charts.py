"""Bars, stacked bars, dots and arrows: charts with a line for each row, on as many slides as the rows need."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate
from typing import Any

from pptx.enum.chart import XL_CHART_TYPE, XL_LABEL_POSITION
from pptx.enum.text import MSO_ANCHOR
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls

from reportgen.document.figures import Arrows, Bar, Bars, DotPlot, RowChart, StackedBars, group_tone
from reportgen.render import typeface
from reportgen.render.charts.arrows import difference
from reportgen.render.charts.bars import interval
from reportgen.render.charts.numbers import limits_of, written
from reportgen.render.charts.scene import Box, Panel
from reportgen.render.charts.stacked import answer_colours
from reportgen.render.slides import plots
from reportgen.render.slides.canvas import CELL_PADDING, Canvas, Drawing, Words
from reportgen.render.slides.package import CategoryData, XyData
from reportgen.render.slides.plots import ABOVE, AXIS_DEPTH, BELOW, LEFT, RIGHT, SMALL
from reportgen.render.slides.theme import LEADING, Theme

_LABELS, _FIGURES, _TALLEST_ROW = 0.42, 84.0, 68.0


@dataclass(frozen=True)
class _Rows:
    """Those on one slide."""

    shown: slice
    labels: list[list[str]]
    size: float
    frame: Box
    plot: Box

    @property
    def categories(self) -> list[str]:
        return ["\n".join(lines) or " " for lines in self.labels]

    @property
    def pitch(self) -> float:
        return self.plot.height / len(self.labels)

    def beside(self, canvas: Canvas, left: float, widths: list[float], cells: Sequence[Sequence[Words]]) -> None:
        """A table whose rows are level with the chart's."""
        canvas.grid(left, self.plot.top, widths, [(self.pitch, row, None) for row in cells])

    def name(self, canvas: Canvas, rows: Sequence[Any]) -> None:
        pairs = zip(self.labels, rows, strict=True)
        cells = [[Words(" ".join(lines), self.size, bold=row.highlighted, align="right")] for lines, row in pairs]
        self.beside(canvas, self.frame.left, [self.plot.left - self.frame.left], cells)

    def figures(self, canvas: Canvas, titles: Sequence[str], cells: Sequence[Sequence[Words]]) -> None:
        self.beside(canvas, self.frame.right, [_FIGURES] * len(titles), cells)
        for place, title in enumerate(titles):
            left = self.frame.right + place * _FIGURES
            words = Words(canvas.theme.cut(title, 10, _FIGURES, 2), 10, bold=True, align="centre")
            canvas.text(Box(left, self.plot.top - 25, left + _FIGURES, self.plot.top), [words], MSO_ANCHOR.BOTTOM)


def row_drawings(chart: RowChart, box: Box, theme: Theme) -> list[Drawing]:
    draw: Any
    above, below, columns, least = 4.0, 4.0, 0, 0.0
    match chart:
        case StackedBars():
            draw, columns = _stacked, len(chart.net_titles)
            above = max(plots.legend_height(chart.answers, box.width - columns * _FIGURES, theme), 26)
        case Bars():
            bars = [*_with_headings(chart.rows), *filter(None, [chart.reference])]
            draw, chart, below = _bars, replace(chart, rows=bars), 32 if chart.sides else 4
        case DotPlot():
            draw, below, least = _dots, AXIS_DEPTH, 40 if len(chart.groups) + bool(chart.overall) > 2 else 0
            above = plots.legend_height([*chart.groups, chart.overall], 0.58 * box.width, theme)
        case Arrows():
            draw, above, columns = _arrows, 26, 1
    room, frame = box.height - above - below, box._replace(right=box.right - columns * _FIGURES)
    for size in (14, 13, 12, SMALL):
        labels = [typeface.abridge(it.label, size * theme.breadth, _LABELS * frame.width, True, 3) for it in chart.rows]
        pitch = max(max(map(len, labels), default=1) * size * LEADING + 4, least)
        if pitch * len(labels) <= room:
            break
    slides = max(math.ceil(len(labels) / max(room // pitch, 1)), 1)
    each = max(math.ceil(len(labels) / slides), 1)
    pitch = min(room / each, max(_TALLEST_ROW, pitch))
    left = box.left + max((theme.width(it, size) for lines in labels for it in lines), default=0) + 3 * CELL_PADDING
    drawings: list[Drawing] = []
    for start in range(0, len(labels), each):
        own = labels[start : start + each]
        plot = Box(left, box.top + above, frame.right - 4, box.top + above + pitch * len(own))
        rows = _Rows(slice(start, start + each), own, size, frame._replace(bottom=plot.bottom + below), plot)
        drawings.append(partial(draw, chart, rows))
    return drawings


def _with_headings(bars: Sequence[Bar]) -> list[Bar]:
    """A native chart has no headings, so each label takes its own."""
    headings: Iterable[str] = accumulate((it.heading for it in bars), lambda last, own: own or last)
    return [
        replace(it, label=" · ".join(filter(None, (own, it.label)))) for it, own in zip(bars, headings, strict=True)
    ]


def _bar_chart(canvas: Canvas, kind: XL_CHART_TYPE, data: Any, rows: _Rows, limits: tuple[float, float]) -> Any:
    native = plots.add_chart(canvas, kind, data, rows.frame, rows.plot, rows.size)
    plots.quieten(canvas, native.category_axis, canvas.theme.guide, rows.size, canvas.theme.ink)
    native.category_axis.reverse_order = True
    plots.set_scale(canvas, native.value_axis, limits, None)
    native.plots[0].gap_width = 30 if rows.pitch < 34 else 55
    for series in native.series:
        series.invert_if_negative = False
    return native


def _stacked(chart: StackedBars, rows: _Rows, canvas: Canvas) -> None:
    theme, shown, data = canvas.theme, chart.rows[rows.shown], CategoryData("0%")
    data.categories = rows.categories
    for place, answer in enumerate(plots.short_names(chart.answers, rows.frame.width, theme)):
        data.add_series(answer, plots.known([row.shares[place] for row in shown]))
    native = _bar_chart(canvas, XL_CHART_TYPE.BAR_STACKED, data, rows, (0, 1))
    plots.add_legend(canvas, native)
    size = min(rows.size, 12)
    figure = plots.number_format("percent", canvas)
    narrowest = (theme.width(written(0.09, "percent", canvas.language), size) + 1) / rows.plot.width
    for series, colour in zip(native.series, answer_colours(chart, theme.palette), strict=True):
        theme.fill(series.format.fill, colour)
        # A segment too narrow for its figure has none, even after the data are edited.
        _show_values(canvas, series, f'[<{narrowest:.3f}]"";{figure}', Words("", size, theme.on(colour)))
    if chart.net_titles:
        nets = [[written(it, chart.net_style, canvas.language) for it in row.nets] for row in shown]
        nets = [own + [""] * (len(chart.net_titles) - len(own)) for own in nets]
        rows.figures(
            canvas, chart.net_titles, [[Words(it, rows.size, None, True, "centre") for it in row] for row in nets]
        )


def _show_values(canvas: Canvas, series: Any, code: str, look: Words) -> None:
    labels = series.data_labels
    labels.show_value, labels.number_format, labels.number_format_is_linked = True, code, False
    canvas.style(labels.font, look.size, look.colour, look.bold)
    labels._element.xpath("c:txPr/a:bodyPr")[0].set("wrap", "none")


def _bars(chart: Bars, rows: _Rows, canvas: Canvas) -> None:
    theme, shown, code = canvas.theme, chart.rows[rows.shown], plots.number_format(chart.style, canvas)
    data = CategoryData(code)
    data.categories = rows.categories
    data.add_series(" ", plots.known([bar.value for bar in shown]))
    ends = [0, *(end for bar in chart.rows for end in interval(bar, chart) if math.isfinite(end))]
    low, high = (-max(map(abs, ends)), max(map(abs, ends))) if chart.sides else (min(ends), max(ends))
    texts = [bar.text or written(bar.value, chart.style, canvas.language) for bar in chart.rows]
    share = min((max(theme.width(it, rows.size) for it in texts) + 10) / rows.plot.width, 0.3)
    spare = ((high - low) or 1) * share / (1 - share * (1 + (low < 0)))
    native = _bar_chart(canvas, XL_CHART_TYPE.BAR_CLUSTERED, data, rows, (low - spare * (low < 0), high + spare))
    series, some_highlighted = native.series[0], any(bar.highlighted for bar in chart.rows)
    theme.fill(series.format.fill, theme.palette.main)
    for point, bar, text in zip(series.points, shown, texts[rows.shown], strict=False):
        colour = theme.palette.accent if bar.value < 0 else theme.palette.main
        colour = theme.faded(colour, 0.45) if some_highlighted and not bar.highlighted else colour
        colour = theme.guide if chart.reference and bar is chart.rows[-1] else colour
        if colour != theme.palette.main:
            theme.fill(point.format.fill, colour)
        # A native figure follows the data when it is edited, but knows no unit, and would round a few to 0%.
        if chart.figures and math.isfinite(bar.value) and (bar.text or code == "General" or text[0] in "<>"):
            plots.label(canvas, point, Words(text, rows.size), XL_LABEL_POSITION.OUTSIDE_END)
    for point in series._element.xpath("c:dPt"):
        point[0].addnext(parse_xml(f'<c:invertIfNegative {nsdecls("c")} val="0"/>'))
    if chart.figures:
        _show_values(canvas, series, code, Words("", rows.size))
        series.data_labels.position = XL_LABEL_POSITION.OUTSIDE_END
    if chart.sides:
        half = rows.plot.width / 2
        under = Box(rows.plot.left, rows.plot.bottom + 3, rows.plot.left + half, rows.frame.bottom)
        negative, positive = (theme.cut(it, SMALL, half - 24, 2) for it in chart.sides)
        canvas.text(under, [Words(f"←\u00a0{negative}", SMALL, theme.legible(theme.palette.accent), True)])
        under = under._replace(left=under.right, right=rows.plot.right)
        canvas.text(under, [Words(f"{positive}\u00a0→", SMALL, theme.legible(theme.palette.main), True, "right")])


def _scatter(canvas: Canvas, data: Any, rows: _Rows, across: Sequence[float], style: Any) -> tuple[Any, Panel]:
    """Its rows are at heights −1, −2, and so on."""
    frame = rows.frame._replace(left=rows.plot.left)
    plot = rows.plot._replace(left=rows.plot.left + 22, right=rows.plot.right - 18)
    native = plots.add_chart(canvas, XL_CHART_TYPE.XY_SCATTER_LINES, data, frame, plot, rows.size)
    up = (-len(rows.labels) - 0.5, -0.5)
    plots.set_scale(canvas, native.category_axis, across, style)
    plots.set_scale(canvas, native.value_axis, (*up, 1), None, ruled=True)
    return native, Panel(plot, (across[0], across[1]), up)


def _dots(chart: DotPlot, rows: _Rows, canvas: Canvas) -> None:
    theme, data = canvas.theme, XyData()
    names = plots.short_names([*chart.groups, chart.overall], rows.plot.width, theme)
    lines = [[*row.values, math.nan if row.overall is None else row.overall] for row in chart.rows]
    limits = limits_of((it for line in lines for it in line), chart.style, 0.08)
    tick = theme.width(written(limits[1], chart.style, canvas.language), SMALL) + 30
    across = plots.round_limits(limits, min(rows.plot.width / tick - 1, 7))
    dots = [
        (group, own)
        for group in range(len(names))
        if (own := [(row, line[group]) for row, line in enumerate(lines[rows.shown]) if math.isfinite(line[group])])
    ]
    for group, own in dots:
        series = data.add_series(names[group])
        for row, value in own:
            series.add_data_point(value, -1 - row)
    rows.name(canvas, chart.rows[rows.shown])
    if not dots:
        return
    native, panel = _scatter(canvas, data, rows, across, chart.style)
    plots.add_legend(canvas, native)
    taken = [Box(x, y, x, y).grown(5, 4) for _, own in dots for row, it in own for x, y in panel.place(it, -1 - row)]
    for series, (group, own) in zip(native.series, dots, strict=True):
        tone = group_tone(group, len(chart.groups))
        colour = theme.palette.tone(tone) if group < len(chart.groups) else theme.guide
        plots.stroke(canvas, series.format.line, None)
        plots.mark(canvas, series.marker, colour, tone, 11)
        for point, (row, value) in zip(series.points, own, strict=False):
            text = written(value, chart.style, canvas.language, bare=True)
            is_lowest = value == min(it for it in lines[rows.shown][row] if math.isfinite(it))
            sides = [ABOVE, BELOW] * (rows.pitch >= 40) + [LEFT if is_lowest else RIGHT]
            x, y = panel.place(value, -1 - row)[0]
            frame = rows.frame._replace(left=rows.plot.left)
            if (side := plots.free_side(x, y, theme.width(text, SMALL), SMALL, sides, taken, frame)) is not None:
                plots.label(canvas, point, Words(text, SMALL, theme.legible(colour), True), side)


def _arrows(chart: Arrows, rows: _Rows, canvas: Canvas) -> None:
    theme, shown, data, language = canvas.theme, chart.rows[rows.shown], XyData(), canvas.language
    values = [it for row in chart.rows for it in (row.before, row.after)]
    low, high = limits_of(values, chart.style)
    widest = max(theme.width(written(it, chart.style, language), rows.size) for it in values)
    spare = (high - low) * widest / max(rows.plot.width - 40 - 2 * widest, widest)
    ends = [[(end, it) for end, it in enumerate((row.before, row.after)) if math.isfinite(it)] for row in shown]
    for place, (row, own) in enumerate(zip(shown, ends, strict=True)):
        series = data.add_series(typeface.printable(row.label))
        for _, value in own:
            series.add_data_point(value, -1 - place)
    native, _ = _scatter(canvas, data, rows, (low - spare, high + spare), None)
    changes = []
    for series, row, own in zip(native.series, shown, ends, strict=True):
        falls = row.after < row.before
        colour = theme.guide if row.muted else theme.palette.accent if falls else theme.palette.main
        plots.stroke(canvas, series.format.line, colour, 2.5)
        series.format.line._ln.append(parse_xml(f'<a:tailEnd {nsdecls("a")} type="triangle"/>'))
        plots.mark(canvas, series.marker, colour, size=4)
        for point, (end, value) in zip(series.points, own, strict=False):
            if end:
                plots.mark(canvas, point.marker, colour, size=10)
            ink = theme.legible(colour) if end else theme.muted
            words = Words(written(value, chart.style, language), rows.size, ink, bool(end) and not row.muted)
            plots.label(canvas, point, words, RIGHT if bool(end) != falls else LEFT)
        text = row.text or difference(row, chart, language)
        changes.append(
            [
                Words(
                    theme.cut(text, rows.size, _FIGURES - 8, 1),
                    rows.size,
                    theme.legible(colour),
                    not row.muted,
                    "centre",
                )
            ]
        )
    rows.name(canvas, shown)
    rows.figures(canvas, [chart.change_title or language("column.since")], changes)
    if chart.waves:
        key = " → ".join(theme.cut(it, SMALL, rows.plot.width / 2 - 20, 1) for it in chart.waves)
        canvas.text(
            rows.plot._replace(top=rows.frame.top + 8, bottom=rows.plot.top),
            [Words(key, SMALL, theme.muted, True, "centre")],
        )
