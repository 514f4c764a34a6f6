"""Bars, dots, lines and arrows say what their data says."""

import re
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from scipy.optimize import isotonic_regression

from reportgen.document.figures import ArrowRow, Arrows, Bar, Bars, DotPlot, DotRow, Line, Lines, StackedBars
from reportgen.document.model import Look
from reportgen.render.charts import lay_out
from reportgen.render.charts.numbers import spread
from reportgen.render.charts.paint import draw
from reportgen.render.charts.scene import WIDTH, Areas, Strokes
from reportgen.render.charts.stacked import answer_colours
from reportgen.render.pages.sheet import CHART_WIDTH
from reportgen.render.palette import RULE, palette_of
from reportgen.text.language import Language
from tests.render import samples, survey_samples
from tests.render.checks import overlapping_labels

CHARTS = survey_samples.charts() | survey_samples.awkward_charts()
COLOURS = palette_of(Look().colour)


def scene_of(chart, code="en", height=None, width=WIDTH):
    return lay_out(chart, Language(code), COLOURS, height, width)


def words(chart, *options):
    return [text.text for text in scene_of(chart, *options).texts]


def areas(scene):
    return [shape for shape in scene.shapes if isinstance(shape, Areas)]


def test_segments_are_as_long_as_their_shares_and_run_from_the_main_colour_to_the_accent():
    scene = scene_of(CHARTS["three answers"])
    assert [shape.colour for shape in areas(scene)] == [COLOURS.main, RULE, COLOURS.accent]
    lengths = [np.ptp(np.array(shape.outlines[0])[:, 0]) / scene.panels[0].box.width for shape in areas(scene)]
    assert lengths == pytest.approx([0.61, 0.32, 0.07], abs=0.002)


@pytest.mark.parametrize("name", ["agreement", "nominal", "eleven answers"])
def test_each_answer_has_its_own_colour_and_its_name(name):
    assert len({shape.colour for shape in areas(scene_of(CHARTS[name]))}) == len(CHARTS[name].answers)
    assert set(CHARTS[name].answers) <= set(words(CHARTS[name]))


def test_bars_start_at_zero_and_negative_ones_go_left():
    left, right = (np.array(it.outlines[0])[:, 0] for it in areas(scene_of(Bars([Bar("a", -1), Bar("b", 3)], "count"))))
    assert left.max() == right.min()
    assert np.ptp(right) == pytest.approx(3 * np.ptp(left))


def test_figures_are_in_the_language_and_never_round_a_few_to_none():
    assert {"−0,55", "0,62"} <= set(words(CHARTS["loadings"], "fr"))
    assert {"0\u00a0%", "<1\u00a0%", ">99\u00a0%", "100\u00a0%"} <= set(words(CHARTS["extreme bars"], "fr"))


def test_an_arrow_gives_its_difference_with_its_sign():
    assert {"+8", "−10", "53%", "61%"} <= set(words(CHARTS["arrows"]))
    means = Arrows([ArrowRow("a", 3.5, 3.75), ArrowRow("b", 2, 2.001)], "fixed")
    assert {"+0,25", "0,00"} <= set(words(means, "fr"))


def test_a_line_breaks_at_a_missing_wave_and_follows_the_years():
    scene = scene_of(replace(CHARTS["one line"], positions=survey_samples.YEARS))
    first, second = (it.paths[0][:, 0] for it in scene.shapes if isinstance(it, Strokes) and it.colour == COLOURS.main)
    assert second[0] - first[1] == pytest.approx(4 * (first[1] - first[0]))
    assert {"47%", "53%", "61%"} <= {text.text for text in scene.texts}


def test_a_trend_that_stops_early_has_its_last_value_at_its_own_wave():
    scene = scene_of(Lines(["1", "2", "3"], [Line("Dropped", [0.31, 0.43, np.nan]), Line("Kept", [0.5, 0.5, 0.57])]))
    (last,) = (text for text in scene.texts if text.text == "43%")
    assert last.box.centre[0] == pytest.approx(scene.panels[0].x(1), abs=10)


def test_only_a_share_has_its_margin_cut_at_zero():
    chart = Lines(["1", "2"], [Line("", [0.01, 0.02], margins=[0.05, 0.05])])
    assert scene_of(chart).panels[0].up[0] == 0
    assert scene_of(replace(chart, style="fixed")).panels[0].up[0] < -0.04


@pytest.mark.parametrize("height", [0, 90, 200])
def test_rows_left_out_are_counted_where_they_were(height):
    said = sorted(scene_of(CHARTS["ninety rows"], "en", height, CHART_WIDTH).texts, key=lambda text: text.y)
    position = 0
    for text in (it.text for it in said):
        if text.startswith("Region"):
            assert text == f"Region {position}"
            position += 1
        elif omitted := re.match(r"(\d+) rows? (is|are) not shown", text):
            position += int(omitted[1])
    assert position == 90
    assert {"Region 0", "Region 40", "Region 89"} <= {text.text for text in said}


def test_a_long_label_keeps_its_end():
    assert any(text.endswith("Environment") for text in words(CHARTS["six groups"], "en", None, CHART_WIDTH))


@pytest.mark.parametrize("name", survey_samples.charts())
def test_a_chart_reaches_the_api_with_its_words(name):
    drawing = draw(samples.figure(name, CHARTS[name]), Language("en"), Look())
    assert [text.get_text() for text in drawing.axes[0].texts] == words(CHARTS[name])


def test_labels_are_spread_as_little_as_can_be():
    generator = np.random.default_rng(0)
    for _ in range(50):
        wanted = np.sort(generator.uniform(0, 60, 6))
        found = spread(wanted, [10] * 6, -100, 200)
        offsets = 10 * np.arange(6)
        assert found == pytest.approx(isotonic_regression(wanted - offsets).x + offsets)
        assert all(second - first > 9.99 for first, second in pairwise(spread(wanted, [10] * 6, 0, 60)))


@pytest.mark.parametrize("seed", range(25))
def test_random_charts_keep_their_words_apart_and_their_shares_in_range(seed):
    generator = np.random.default_rng(seed)

    def labels(most):
        count, length = generator.integers(1, most + 1), generator.choice([2, 4, 16])
        return [" ".join(generator.choice(samples.TOPICS, generator.integers(1, length))) for _ in range(count)]

    def shares(count):
        values = (generator.random() + generator.normal(0, generator.choice([0.01, 0.4]), count)).clip(0, 1)
        return np.where(generator.random(count) < 0.1, np.nan, values).tolist()

    rows, groups, waves = labels(15), labels(6), labels(8)
    charts = [
        survey_samples.stacked(["Yes", *labels(10)], rows, labels(2)),
        Bars([Bar(row, *shares(1), 0.1) for row in rows], reference=Bar(groups[0], 0.5)),
        DotPlot(groups, [DotRow(row, shares(len(groups)), 0.5 if seed % 2 else None) for row in rows], overall="All"),
        Arrows([ArrowRow(row, *shares(2)) for row in rows], waves=(waves[0], waves[-1]), change_title=groups[0]),
        Lines(waves, [Line(it, shares(len(waves)), labelled=range(len(waves))) for it in groups]),
    ]
    for chart in charts:
        for width in (WIDTH, CHART_WIDTH):
            assert overlapping_labels(samples.figure("", chart), Language(("en", "fr")[seed % 2]), Look(), width) == []
        (panel,) = scene_of(chart).panels
        low, high = panel.up if isinstance(chart, Lines) else panel.across
        assert 0 <= low < high <= 1 + 1e-9


def test_the_axis_of_a_score_is_in_the_points_that_label_it():
    texts = {it.text for it in scene_of(Lines(["2020", "2021"], [Line("", [0.62, 0.74])], "score")).texts}
    assert {"+74", "70"} <= texts
    assert not any("0." in it for it in texts)


@pytest.mark.parametrize(("last", "has_two_sides"), [("Never", False), ("Strongly disagree", True)])
def test_only_a_scale_with_two_sides_has_two_colours(last, has_two_sides):
    colours = answer_colours(StackedBars(["A", "B", "C", last], []), COLOURS)
    assert (COLOURS.accent in colours, len(set(colours))) == (has_two_sides, 4)
