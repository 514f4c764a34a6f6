import io
import re
import subprocess
import sys
from dataclasses import replace
from itertools import combinations

import matplotlib
import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg

from reportgen.document.figures import Map, Point, Series
from reportgen.document.model import Look
from reportgen.render import palette
from reportgen.render.artwork.svg import artwork
from reportgen.render.charts import lay_out
from reportgen.render.charts.paint import draw, picture
from reportgen.render.charts.scene import Box
from reportgen.render.charts.symbols import symbols_of, tone_symbol
from reportgen.render.pages.sheet import CHART_WIDTH
from reportgen.text.language import Language
from tests.render import samples, survey_samples
from tests.render.checks import meet, overlapping_labels

CHARTS = samples.charts() | samples.awkward_charts() | survey_samples.charts() | survey_samples.awkward_charts()
ENGLISH, COLOURS = Language("en"), palette.palette_of(Look().colour)


def scene_of(chart, language=ENGLISH, height=None):
    return lay_out(chart, language, COLOURS, height)


def words(scene):
    return [text.text for text in scene.texts]


@pytest.mark.parametrize("name", CHARTS)
@pytest.mark.parametrize("code", ["en", "fr"])
def test_no_text_overlaps_or_leaves_its_frame(name, code):
    assert overlapping_labels(samples.figure(name, CHARTS[name]), Language(code), Look()) == []


@pytest.mark.parametrize("name", CHARTS)
@pytest.mark.parametrize("code", ["en", "fr"])
def test_nor_beside_a_finding(name, code):
    assert overlapping_labels(samples.figure(name, CHARTS[name]), Language(code), Look(), CHART_WIDTH) == []


def test_the_check_sees_labels_that_overlap(monkeypatch):
    monkeypatch.setattr("reportgen.render.charts.labels.Placer.reserve", lambda *_: None)
    assert overlapping_labels(samples.figure("crowd", CHARTS["crowd"]), ENGLISH, Look())


def test_labels_do_not_overlap_as_freetype_measures_them():
    drawing = draw(samples.figure("answers", CHARTS["answers"]), ENGLISH, Look())
    renderer = FigureCanvasAgg(drawing).get_renderer()
    boxes = [Box(*text.get_window_extent(renderer).extents).grown(0, -2) for text in drawing.axes[0].texts]
    assert len(boxes) > 50
    assert not any(meet(*pair) for pair in combinations(boxes, 2))


@pytest.mark.parametrize("name", ["answers", "circle", "outliers", "classes", "waves", "large units"])
@pytest.mark.parametrize("height", [200, 380])
def test_a_map_has_one_scale_and_holds_its_points(name, height):
    scene = scene_of(CHARTS[name], height=height)
    (panel,) = scene.panels
    assert scene.height == pytest.approx(height)
    assert np.ptp(panel.across) / panel.box.width == pytest.approx(np.ptp(panel.up) / panel.box.height)
    for point in (point for series in CHARTS[name].series for point in series.points):
        assert panel.across[0] < point.x < panel.across[1]
        assert panel.up[0] < point.y < panel.up[1]


def test_labels_cover_no_named_point():
    scene = scene_of(CHARTS["outliers"])
    dots = [Box(x, y, x, y).grown(1, 1) for x, y, _ in scene.spots]
    assert not any(meet(text.box, dot) for text in scene.texts for dot in dots)


def test_labels_go_by_priority_and_the_rest_are_counted():
    points = [Point(1, 1, f"P{rank}", rank) for rank in range(200)]
    scene = scene_of(Map(samples.X, samples.Y, [Series("", "row", points)]))
    labelled = [word for word in words(scene) if word[0] == "P"]
    assert labelled[:2] == ["P199", "P198"]
    assert "P0" not in labelled
    assert scene.unlabelled == 200 - len(labelled) > 0


def test_a_map_names_its_axes_and_their_ends():
    written = words(scene_of(CHARTS["circle"]))
    assert {samples.X.title, samples.Y.title, "← Environment: Too little", "↑ Education: Too much"} <= set(written)


def test_the_scale_of_a_correlation_circle_stops_at_one():
    written = words(scene_of(CHARTS["circle"]))
    assert "1.0" in written
    assert "1.5" not in written


def test_ticks_are_in_the_language():
    assert "−0,5" in words(scene_of(CHARTS["circle"], Language("fr")))
    assert "20\u00a0%" in words(scene_of(CHARTS["scree"], Language("fr")))


def test_anonymous_rows_leave_no_list_of_coordinates():
    scene = scene_of(CHARTS["classes"])
    assert [spot.text.split("\n")[0] for spot in sorted(scene.spots, key=str)].count("Class 0") == 1
    assert len(scene.spots) == 3
    bare = replace(scene, shapes=[it for it in scene.shapes if not getattr(it, "raster", False)])
    assert len(bare.shapes) < len(scene.shapes)
    assert re.findall(b"<path[^>]*>", artwork(scene)) == re.findall(b"<path[^>]*>", artwork(bare))


def test_shape_tells_roles_and_tones_apart():
    roles = [Series(role, role, [Point(0, 0)]) for role in ("row", "column", "passive", "supplementary", "group")]
    assert len({symbol.shape for symbol in symbols_of(roles, COLOURS)}) == 5
    assert len({tone_symbol(tone, COLOURS) for tone in range(60)}) == 60
    assert len({tone_symbol(0, COLOURS).marker(band).fill for band in range(3)}) == 3


@pytest.mark.parametrize("colour", ["#ffffff", "#ffee00", "#000000", "#b4500f", "#00ffff", "#808080"])
def test_any_colour_stays_legible(colour):
    colours = palette.palette_of(colour)
    assert len(set(colours.tones)) == 8
    assert min(palette.contrast(tone, palette.WHITE) for tone in colours.tones) >= 4.5
    assert min(palette.contrast(palette.INK, colours.shade(value)) for value in (-1, 1)) >= 4.5


def test_a_returned_figure_keeps_its_text_and_font_when_saved():
    labels = ["$10 to $20", r"$\nonsense{$", "_other"]
    series = Series("_kind", "row", samples.named(labels, [(0, 1), (1, 0), (-1, -1)]))
    other = Series("", "group", samples.named(["Mean"], [(0.5, -0.5)]))
    drawing = draw(samples.figure("map", replace(CHARTS["circle"], series=[series, other])), ENGLISH, Look())
    saved = io.StringIO()
    drawing.savefig(saved, format="svg")
    assert all(f"<!-- {label} -->" in saved.getvalue() for label in [*labels, "_kind"])
    assert "SourceSansPro" in saved.getvalue()
    assert "DejaVu" not in saved.getvalue()
    assert drawing.axes[-1].get_xlim()[0] < -1


def test_the_callers_settings_do_not_change_a_figure():
    scene = scene_of(CHARTS["classes"])
    plain = picture(scene)
    with matplotlib.rc_context({"patch.antialiased": False, "path.sketch": (1, 100, 2), "svg.image_inline": False}):
        assert picture(scene) == plain


def test_rendering_leaves_the_process_as_it_was():
    program = """
import gc, logging, os, sys, matplotlib, weasyprint
from reportgen.text.language import Language
from reportgen.render.charts.paint import draw
from tests.render.checks import render
from tests.render import samples
def state():
    handlers = [list(logging.getLogger(name).handlers) for name in (None, "weasyprint", "matplotlib")]
    return dict(dict.items(matplotlib.rcParams)), dict(os.environ), gc.isenabled(), gc.get_freeze_count(), handlers
before = state()
figure = samples.figure("waves", samples.waves())
document = samples.document(figure, samples.summary())
render(document, ["html", "pdf", "xlsx"]), draw(figure, Language("en"), document.look)
assert state() == before and "matplotlib.pyplot" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True, cwd=samples.ROOT)
