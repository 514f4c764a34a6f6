"""The titles after page 1 say what brute force finds in the same rows."""

import re
from itertools import combinations

import numpy as np
import pytest

from reportgen.document.figures import Map
from reportgen.document.model import Figure, Table
from tests.report.told import AGREE, BY_REGION, DISAGREE, POLL, poll, share
from tests.support import METHODS, build, columns, in_waves, run, survey


def exhibits(built, kind=Figure):
    document = getattr(built, "build", built).document
    return {it.name: it for section in document.sections[1:] for it in section.exhibits() if isinstance(it, kind)}


def quoted(title):
    return re.findall("“(.*?)”", title)


def percents(title):
    return [int(it) for it in re.findall(r"(\d+)%", title)]


@pytest.mark.parametrize("seed", range(12))
def test_numbers_are_said_to_rise_together_only_if_they_do(seed):
    random = np.random.default_rng(seed)
    data = columns(random.normal(size=(300, 3)) @ random.normal(size=(3, 9)) + 1.5 * random.normal(size=(300, 9)))
    told = [it for it in exhibits(run(data, method="pca", axes=5)).values() if re.search(r"tends? to", it.title)]
    assert told
    for figure in told:
        named = quoted(figure.title)
        signs = dict.fromkeys(named, 1) | ({named[-1]: -1} if figure.title.endswith("to fall") else {})
        assert all(signs[a] * signs[b] * np.corrcoef(data[a], data[b])[0, 1] > 0.2 for a, b in combinations(named, 2))
        assert set(named) <= {it.label for layer in figure.chart.series for it in layer.points if it.priority}


def test_numbers_that_only_share_an_axis_are_not_said_to_go_together():
    random = np.random.default_rng(0)
    values = random.normal(size=(2000, 6)) + 0.3 * random.normal(size=(2000, 1))
    assert exhibits(run(columns(values), method="pca"))["main"].title.endswith("follows axis 1 most closely")


@pytest.mark.parametrize("seed", range(4))
def test_answers_are_said_to_go_together_only_if_they_do(seed):
    data = poll(seed=seed)
    answer, first, second = quoted(exhibits(run(data, **POLL))["main"].title)
    assert share(data, second, [answer], **{first: answer}) > share(data, second, [answer]) + 0.075


def test_named_rows_are_told_by_their_extremes():
    data = survey(60) | {"name": np.array([f"row {it}" for it in range(60)])}
    built = build(data, **METHODS["pca"], dataset={"label": "name"})
    figure, scores = exhibits(built)["rows_1_2"], built.per_row()[:, 0]
    assert quoted(figure.title) == [f"row {scores.argmin()}", f"row {scores.argmax()}"]


def test_a_groupings_share_of_an_axis_is_its_variance_between_groups():
    data = poll(**{it: {"North": 0.8} for it in ("Price", "Speed", "Range", "Staff")})
    built = build(data, **BY_REGION, axes=1)
    scores, north = built.per_row()[:, 0], data["Region"] == "North"
    between = np.where(north, scores[north].mean(), scores[~north].mean()).var() / scores.var()
    figures = exhibits(built)
    assert percents(figures["rows_1"].title) == [round(100 * between)]
    assert set(quoted(figures["groups_1"].title)) == {"North", "South"}
    drawn = {it.label: it.x for layer in figures["rows_1"].chart.series for it in layer.points}
    assert drawn["Region: North"] == pytest.approx(scores[north].mean())


def test_groups_that_do_not_differ_are_said_not_to():
    assert exhibits(run(poll(), **BY_REGION, axes=1))["groups_1"].title.startswith("No group’s score differs")


def test_the_classes_rates_are_those_of_the_rows():
    data = survey(400)
    built = build(data, **METHODS["lda"])
    rates = {it: np.mean(built.rows["predicted"][data["kind"] == it] == it) for it in set(data["kind"])}
    title = exhibits(built)["main"].title
    assert percents(title) == [round(100 * max(rates.values())), round(100 * min(rates.values()))]
    assert [it[-1] for it in quoted(title)] == [max(rates, key=rates.get), min(rates, key=rates.get)]


def test_a_tables_pairing_is_fuller_than_independence_and_its_small_rows_are_marked():
    counts = np.array([[200, 50, 40], [60, 190, 70], [50, 60, 90], [10, 12, 30]])
    data = {"name": np.array(["Ash", "Elm", "Oak", "Yew"])} | dict(zip(["Wet", "Dry", "Cold"], counts.T, strict=True))
    built = run(data, method="ca", dataset={"label": "name"})
    row, column = quoted(exhibits(built)["main"].title)
    line = counts[list(data["name"]).index(row)]
    assert data[column][list(data["name"]).index(row)] / line.sum() > 1.5 * data[column].sum() / counts.sum()
    assert exhibits(built, Table)["row_profiles"].columns[1].low_base == [False, False, False, True, False]


@pytest.fixture(scope="module")
def tracker():
    waves = [poll(seed=0, Price=-0.6), poll(seed=1, Price=-0.4), poll(seed=2, Price=0.2, Staff={"North": 1})]
    return waves, run(in_waves(*waves), **BY_REGION, waves="year", axes=2, segments=3)


@pytest.mark.parametrize(("name", "since"), [("changes", 1), ("trend_answers", 0), ("group_trend_1", 1)])
def test_a_change_is_told_with_both_its_figures(tracker, name, since):
    waves, built = tracker
    title = exhibits(built)[name].title
    where = {"Region": quoted(title)[0]} if name.startswith("group") else {}
    given = AGREE if "Agree or strongly agree" in quoted(title) else DISAGREE
    after, before = (share(waves[at], quoted(title)[-1], given, **where) for at in (2, since))
    assert percents(title) == [round(100 * after), round(100 * before)]
    assert ("rose" if after > before else "fell") in title and title.endswith(str(2020 + since))


def test_groups_that_move_apart_are_said_to():
    apart = {it: {"North": 0.4, "South": -0.4} for it in ("Price", "Speed", "Range", "Staff")}
    title = exhibits(run(in_waves(poll(), poll(seed=1, **apart)), **BY_REGION, waves="year", axes=1))["moves_1"].title
    assert set(quoted(title)) == {"North", "South"} and "opposite directions" in title


def test_waves_that_did_not_move_are_said_not_to():
    figures = exhibits(run(in_waves(*(poll(seed=it) for it in range(3))), **BY_REGION, waves="year", axes=2))
    assert all("detectably" in figures[name].title for name in ("trend_answers", "moves_1_2"))
    assert re.search("not moved detectably|may have moved", figures["waves_1_2"].title)


def test_every_exhibit_of_a_periodic_report_names_its_wave(tracker):
    shown = [*exhibits(tracker[1]).values(), *(it for it in exhibits(tracker[1], Table).values() if it.shown_rows)]
    assert [it.name for it in shown if not re.search("202[012]", it.subtitle)] == []


@pytest.mark.parametrize("method", METHODS)
def test_every_figure_has_its_own_title_and_says_what_was_measured(method):
    figures = exhibits(run(survey(400), **METHODS[method], supplementary={"columns": ["region"]})).values()
    assert all(it.subtitle and it.subtitle != it.title for it in figures)
    assert len({it.title for it in figures}) == len(figures)


@pytest.mark.parametrize("sections", [["structure"], ["planes"], ["groups"], ["structure", "planes", "groups"]])
def test_the_main_map_is_shown_once_whatever_the_sections(sections):
    document = run(survey(400), **METHODS["lda"], report={"sections": sections}).document
    assert [it.name for section in document.sections for it in section.exhibits()].count("main") == 1


def test_a_small_group_is_marked_on_its_map_and_in_its_table():
    data = poll(400, Price={"North": 1})
    data["Region"][:40] = "Isle"
    built = run(data, **BY_REGION, axes=2)
    assert "under 100 for “Isle”" in exhibits(built)["gaps_1"].note
    figure, table = exhibits(built)["groups_1_2"], exhibits(built, Table)["groups"]
    assert isinstance(figure.chart, Map) and "* The base is under 100" in figure.note
    assert [it.label for layer in figure.chart.series for it in layer.points if "*" in it.label] == ["Region: Isle*"]
    assert list(table.columns[1].low_base) == ["Isle" in it for it in table.columns[0].cells]


def test_the_map_of_an_mcas_groups_has_them_at_the_means_of_their_rows():
    data = poll(Price={"North": 1})
    built = build(data, **BY_REGION, axes=2)
    drawn = {it.label: it.x for layer in exhibits(built)["groups_1_2"].chart.series for it in layer.points}
    scores = built.per_row()[:, 0]
    assert drawn == pytest.approx({f"Region: {it}": scores[data["Region"] == it].mean() for it in ("North", "South")})


def axis_ends(built):
    """For each end of each axis: the columns said to be high there, and the groups and rows named with them."""
    (section,) = (it for it in built.document.sections if it.name == "structure")
    for _, text in section.blocks[1].items:
        for end in re.findall(r"At [^:]*: high(?:er)? (.*?)(?=At the other|$)", text):
            told, _, named = end.partition(". ")
            yield quoted(told), [it.removeprefix("team: ") for it in quoted(named)]


@pytest.mark.parametrize("seed", range(6))
def test_a_group_is_named_at_an_end_of_an_axis_only_if_it_is_high_on_what_marks_it(seed):
    random = np.random.default_rng(seed)
    team = random.integers(4, size=900)
    factors = random.normal(size=(900, 3)) + random.normal(size=(4, 3))[team] * [1, 0.6, 0.3]
    data = columns(factors @ random.normal(size=(3, 9)) + random.normal(size=(900, 9)))
    data["team"] = np.array(["Red", "Blue", "Green", "Gold"])[team]
    built = run(data, method="pca", axes=3, supplementary={"columns": ["team"]})
    pairs = [(name, group) for told, groups in axis_ends(built) for name in told for group in groups]
    assert pairs
    assert all(data[name][data["team"] == group].mean() > data[name].mean() for name, group in pairs)


@pytest.mark.parametrize("seed", range(6))
def test_a_row_is_typical_of_an_end_only_if_it_is_high_on_what_marks_it(seed):
    random = np.random.default_rng(seed)
    data = columns(random.normal(size=(40, 4)) @ random.normal(size=(4, 9)) + random.normal(size=(40, 9)))
    built = run(
        data | {"name": np.array([f"Town {it}" for it in range(40)])}, method="pca", axes=4, dataset={"label": "name"}
    )
    pairs = [(name, int(row[5:])) for told, rows in axis_ends(built) for name in told for row in rows]
    assert pairs
    assert all(data[name][row] > np.median(data[name]) for name, row in pairs)


@pytest.mark.parametrize(("size", "is_residual"), [(3, True), (0.75, False)])
def test_an_end_is_only_higher_than_expected_where_earlier_axes_hold_more_of_its_columns(size, is_residual):
    random = np.random.default_rng(0)
    factors = random.normal(size=(2000, 2)) @ np.array([[3, 3, 3, 3, size, size], [0, 0, 0, 0, 1.5, -1.5]])
    values = factors + 0.5 * random.normal(size=(2000, 6))
    eigenvalues, vectors = np.linalg.eigh(np.corrcoef(values.T))
    second, first = (eigenvalues * vectors**2)[4:, -2:].T
    assert ((first > second) == is_residual).all()
    chart = exhibits(run(columns(values), method="pca", axes=2))["main"].chart
    assert [it.endswith("than expected") for it in (chart.y.negative, chart.y.positive)] == [is_residual] * 2
    assert "expected" not in chart.x.negative + chart.x.positive


def test_who_differs_opens_with_the_gap_that_page_1_tells_of():
    data = poll(3000, Speed={"North": 0.3}, Staff={"North": 1.2})
    built = run(data, **BY_REGION, report={"findings": {"pin": [{"question": "Speed", "by": "Region"}]}})
    assert "“Speed”" in exhibits(built)["gaps_1"].title
