"""Every cell and its standard errors against the definition, worked out row by row with pandas."""

import numpy as np
import pandas as pd
import pytest

import reportgen
from reportgen.inference import clusters
from tests.support import METHODS, assert_same, build, in_waves, labelled, survey, take

SCALE = ["never", "seldom", "often", "mostly", "always"]
TABLES = {
    "supplementary": {"columns": ["region"], "groups": {"Young": {"age": {"max": 35}}}},
    "tables": {"questions": ["mood", "recommend", "x5"]},
    "columns": {"mood": {"type": "ordinal", "answers": SCALE, "passive": ["unsure"]}, "recommend": {"type": "nps"}},
}
NETS = {
    "never / seldom": lambda it: it.isin(SCALE[:2]),
    "mostly / always": lambda it: it.isin(SCALE[3:]),
    "Promoters": lambda it: it >= 9,
    "Passives": lambda it: it.isin([7, 8]),
    "Detractors": lambda it: it <= 6,
    "NPS": lambda it: 1 * (it >= 9) - 1 * (it <= 6),
}
DESIGNS = {
    "simple": {},
    "weights": {"weight": "w"},
    "counts": {"weight": "w", "count": "copies", "strata": "stratum"},
    "strata": {"weight": "w", "strata": "stratum", "where": {"keep": "yes"}},
    "clusters": {"cluster": "psu", "count": "copies"},
    "both": {"weight": "w", "strata": "stratum", "cluster": "psu", "where": {"keep": "yes"}},
    "panel of clusters": {"weight": "w", "strata": "stratum", "cluster": "psu", "panel": True},
    "panel of people": {"weight": "w", "id": "person", "panel": True, "where": {"keep": "yes"}},
}


def drawn(seed=0, n=260):
    random = np.random.default_rng(seed)

    def wave(number):
        data = survey(n, 10 * seed + number, blanks=0.08)
        # The last stratum has one cluster, and the codes of clusters repeat from one stratum to the next.
        stratum = random.choice(5, n, p=[0.3, 0.3, 0.2, 0.17, 0.03])
        return data | {
            "stratum": stratum,
            "psu": np.where(stratum == 4, 0, random.integers(0, 6, n)),
            "person": random.permutation(n + 60)[:n],
            "copies": random.integers(1, 4, n),
            "keep": random.choice(["yes", "no"], n, p=[0.85, 0.15]).astype(object),
            "mood": random.choice([*SCALE, "unsure", None], n),
            "recommend": np.where(random.random(n) < 0.1, np.nan, random.integers(0, 11, n)),
        }

    return pd.DataFrame(in_waves(wave(0), wave(1), wave(2)))


class ByHand:
    def __init__(self, frame, design):
        if "count" in design:
            frame = frame.loc[frame.index.repeat(frame["copies"])].reset_index(drop=True)
        self.frame = frame.assign(Young=np.where(frame["age"] <= 35, "Young", "-"))
        self.weights = frame["w"] if "weight" in design else pd.Series(1.0, frame.index)
        self.kept = frame["keep"] == "yes" if "where" in design else pd.Series(True, frame.index)
        wave = "" if design.get("panel") else frame["year"]
        self.strata = wave + ":" + (frame["stratum"].astype(str) if "strata" in design else frame["year"].str[:0])
        unit = design.get("cluster") or design.get("id")
        self.clusters = frame[unit] if unit else pd.Series(frame.index)

    def influence(self, cell, wave, rest=False):
        values = self.frame[cell["variable"]]
        inside = self.kept & (self.frame["year"] == wave) & values.notna()
        if cell["by"]:
            groups = self.frame[cell["by"]]
            inside &= groups.notna() & ((groups == cell["group"]) != rest)
        if cell.get("net"):
            values = NETS[cell["category"]](values)
        elif cell["category"] is not None:
            values = values == (float(cell["category"]) if cell["variable"] == "recommend" else cell["category"])
        values, weights = values.astype(float).where(inside, 0), self.weights * inside
        mean = (weights * values).sum() / weights.sum()
        return inside.sum(), mean, weights * (values - mean) / weights.sum()

    def error(self, influence):
        sums = influence.groupby([self.strata, self.clusters]).sum().groupby(level=0)
        sizes = sums.size()
        return np.sqrt(np.where(sizes > 1, sizes * sums.var(), sums.sum() ** 2).sum())


@pytest.mark.parametrize("design", DESIGNS.values(), ids=DESIGNS)
def test_cells_follow_the_definition(design):
    frame = drawn()
    built = build(dict(frame), **METHODS["famd"], **TABLES, dataset=design, waves="year")
    by_hand, cells = ByHand(frame, design), built["tables"]
    assert {it["variable"] for it in cells} == {*METHODS["famd"]["variables"], "mood", "recommend", "x5"}
    assert {it["category"] for it in cells if it.get("net")} == set(NETS)
    assert {(it["by"], it["group"]) for it in cells} == {
        (None, None), ("Young", "Young"), ("region", "east"), ("region", "north"), ("region", "west"),
    }  # fmt: skip
    for index in np.random.default_rng(0).choice(len(cells), 70, replace=False):
        cell = cells[index]
        n, mean, influence = by_hand.influence(cell, cell["wave"])
        assert (cell["n"], cell["value"], cell["se"]) == pytest.approx((n, mean, by_hand.error(influence)), abs=1e-7)
        others = {"versus_previous": ("2021",)} | ({"versus_rest": ("2022", True)} if cell["by"] else {})
        for field, other in others.items() if cell["wave"] == "2022" else ():
            _, their_mean, theirs = by_hand.influence(cell, *other)
            found = cell[field]["difference"], cell[field]["se"]
            assert found == pytest.approx((mean - their_mean, by_hand.error(influence - theirs)), abs=1e-7)


@pytest.mark.parametrize("name", ["both", "panel of people", "counts"])
def test_batches_and_blocks_of_clusters_change_nothing(name, tiny_batches, monkeypatch):
    frame, spec = drawn(1), METHODS["mca"] | TABLES | {"dataset": DESIGNS[name], "waves": "year", "segments": 2}
    whole = build(dict(frame), **spec)
    tiny_batches(111)
    monkeypatch.setattr(clusters, "_BLOCK_CELLS", 20_000)
    assert_same(whole, build(dict(frame.sample(frac=1, random_state=0)), **spec), but=["data"])


@pytest.mark.parametrize("name", ["clusters", "both", "panel of clusters", "panel of people"])
def test_pairs_of_rows_give_the_errors_that_the_clusters_totals_give(name, monkeypatch):
    def cells(small):
        monkeypatch.setattr("reportgen.inference.design._SMALL_CLUSTER", small)
        return build(dict(drawn()), **METHODS["famd"], **TABLES, dataset=DESIGNS[name], waves="year")

    assert_same(cells(small=1000), cells(small=0))


def test_a_difference_beyond_its_margin_is_significant_and_no_other():
    built = build(dict(drawn(2, 500)), **METHODS["mca"], **TABLES, dataset=DESIGNS["both"], waves="year")
    contrasts = [it[key] for it in built["tables"] for key in ("versus_rest", "versus_previous") if key in it]
    tested = [it for it in contrasts + built["comparison"]["movements"] if "p" in it]
    assert len(tested) > 300
    assert [abs(it["difference"]) > it["margin"] for it in tested] == [it["p"] < 0.05 for it in tested]


def test_a_base_under_30_is_not_tested():
    data = survey(200)
    data["region"][:] = ["few"] * 29 + ["enough"] * 30 + ["most"] * 141
    built = build(data, **METHODS["pca"], supplementary={"columns": ["region"]})
    assert {it["group"]: "p" in it["versus_rest"] for it in built["tables"] if it["by"]} == {
        "few": False, "enough": True, "most": True,
    }  # fmt: skip


@pytest.mark.parametrize("method", METHODS)
def test_every_method_has_tables_by_group_segment_and_class(method):
    data = survey()
    built = build(data, **METHODS[method], supplementary={"columns": ["region"]}, segments=2)
    classes = {"kind"} if method in ("ca", "lda") else set()
    assert {it["by"] for it in built["tables"]} == {None, "region", "segment", *classes}
    only = build(data, **METHODS[method], supplementary={"columns": ["region"]}, tables={"by": ["q5"]})
    assert {it["by"] for it in only["tables"]} == {None, "q5"}


def test_a_row_that_the_axes_drop_still_counts_in_the_tables():
    data = survey(blanks=0.1)
    built = build(data, **METHODS["pca"], missing="drop")
    (cell,) = (it for it in built["tables"] if it["variable"] == "x0")
    assert (cell["n"], cell["value"]) == pytest.approx((np.isfinite(data["x0"]).sum(), np.nanmean(data["x0"])))
    assert built["sample"]["n"] < cell["n"]


def test_groups_and_segments_are_those_of_the_latest_wave():
    data = in_waves(survey(), survey(150, 1, shift=1))
    built = build(data, **METHODS["pca"], waves="year", supplementary={"columns": ["region"]}, segments=2)
    latest = (data["year"] == "2021") & (data["region"] == "west")
    assert built.column("region", "west")["coord"] == pytest.approx(built.per_row()[latest].mean(axis=0))
    assert sum(it["n"] for it in built["segments"]) == 150
    exhibits = [it for section in built.build.document.sections for it in section.exhibits()]
    assert [it.name for it in exhibits if not {"2020", "2021"} & set(it.subtitle.replace(",", " ").split())] == []


def test_a_question_that_comes_or_goes_is_trended_where_it_was_asked(tmp_path):
    waves = [survey(400, seed) for seed in range(3)]
    waves[2]["x1"] += 2
    waves[0]["x5"][:], waves[2]["x4"][:] = np.nan, np.nan
    spec = {"method": "pca", "variables": ["x*"], "waves": "year"}
    stacked, path = build(in_waves(*waves), **spec), None
    for year, wave in enumerate(waves, 2020):
        own = {
            name: it
            for name, it in labelled(wave, year=str(year)).items()
            if it.dtype != float or np.isfinite(it).any()
        }
        chained = build(own, **spec, baseline=path)
        path = chained.save(tmp_path / "baseline.json")
    for built in (stacked, chained):
        asked = {name: [it["wave"] for it in built["tables"] if it["variable"] == name] for name in ("x4", "x5")}
        assert asked == {"x4": ["2020", "2021"], "x5": ["2021", "2022"]}
        assert ([it["variable"] for it in built["changes"]], built["comparison"]["not_asked"]) == (["x1"], ["x4"])
        assert not built.flags.keys() & {"constant_variable", "small_group", "response_shift"}
        assert built.flags["vanished_category"]["subjects"] == ["x4"]


def test_the_api_gives_a_tidy_frame():
    frame = drawn()
    result = reportgen.analyse(METHODS["mca"] | TABLES | {"waves": "year"}, frame)
    cell = result.cells.query("wave == '2022' and variable == 'q0' and category == 'top' and group == 'east'").squeeze()
    shares = frame.dropna(subset="q0").assign(top=frame["q0"] == "top").groupby(["year", "region"])["top"].mean()
    assert cell["value"] == pytest.approx(shares["2022", "east"])
    assert cell["previous_difference"] == pytest.approx(shares["2022", "east"] - shares["2021", "east"])


def test_a_baseline_of_format_1_gives_its_trends_and_starts_the_others(request):
    spec = {"dataset": {"weight": "w"}, "supplementary": {"columns": ["region", "age"]}, "waves": "year", "segments": 2}
    first, data = survey(200, 0, blanks=0.08), labelled(survey(200, 2, blanks=0.08, shift=0.6), year="2022")
    built = build(data, **METHODS["mca"], **spec, baseline=request.path.parents[1] / "fixtures/format-1/mca.json")
    cells = [it for it in built["tables"] if (it["variable"], it["category"]) == ("q0", "top")]
    assert [it["wave"] for it in cells if not it["by"]] == ["2020", "2021", "2022"]
    assert {it["wave"] for it in cells if it["by"]} == {"2022"}
    answered = take(first, first["q0"] != None)  # noqa: E711
    assert cells[0]["value"] == pytest.approx(np.average(answered["q0"] == "top", weights=answered["w"]))
    assert "versus_previous" in cells[2]


def test_an_answer_that_a_whole_group_gave_has_no_error_whatever_the_rounding_of_its_weights():
    data = survey(400, 3)
    data |= {"home": np.char.upper(data["region"].astype(str)), "w": np.random.default_rng(0).lognormal(size=400)}
    spec = {"supplementary": {"columns": ["region"]}, "tables": {"questions": ["home"]}, "dataset": {"weight": "w"}}
    cells = build(data, **METHODS["mca"], **spec).json["tables"]
    errors = [it["se"] for it in cells if it["variable"] == "home" and it["by"]]
    assert errors
    assert not any(errors)
