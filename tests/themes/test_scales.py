import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

import reportgen
from reportgen.text.refusal import Refusal
from tests.support import EXAMPLES, build, example, in_waves
from tests.themes.batteries import TRAITS, simple_structure

BFI = pd.read_csv(EXAMPLES / "bfi.csv")
PCA = {"dataset": "x", "method": "pca"}
SPEC = {
    "dataset": example("bfi"),
    "method": "pca",
    "variables": TRAITS["A"],
    "scales": {"Kindness": ["A*"], "Diligence": ["C*"]},
}
KEYED = {name: {"reverse": True} for name in ("A1", "C4", "C5")}
RATED = {name: {"type": "ordinal", "answers": list("123456")} for name in ("A*", "C*")}


def alpha(items, weights=None):
    covariances = np.cov(items.T, aweights=weights)
    return len(covariances) / (len(covariances) - 1) * (1 - covariances.trace() / covariances.sum())


@pytest.mark.parametrize("types", [{}, RATED], ids=["numbers", "ratings"])
def test_scores_and_alpha_follow_their_definitions(types):
    spec = SPEC | {"columns": types | KEYED}
    result, items = reportgen.analyse(spec), BFI[TRAITS["C"]].eval("C4 = 7 - C4\nC5 = 7 - C5")
    scores = items.mean(axis=1).where(items.count(axis=1) >= 3)
    assert_allclose(result.rows["Diligence"], scores)
    assert_allclose(result.project(BFI[:50])["Diligence"], scores[:50])
    assert_allclose(result.project(BFI[:50])["coord_1"], result.rows["coord_1"][:50], atol=1e-9)
    assert {"Kindness", "Diligence"} & set(result.project(BFI[TRAITS["A"]][:1])) == {"Kindness"}
    scale, complete = result.results["scales"][1], items.dropna()
    assert (scale["alpha"], scale["n"]) == pytest.approx((alpha(complete), len(complete)))
    assert scale["items"][0]["alpha_without"] == pytest.approx(alpha(complete.drop(columns="C1")))
    assert scale["items"][0]["with_rest"] == pytest.approx(complete.C1.corr(complete.sum(axis=1) - complete.C1))
    assert "opposed_item" not in set(result.flags.code)


def test_alpha_is_weighted():
    data, weights = simple_structure([4]), np.random.default_rng(0).lognormal(size=500)
    built = build(data | {"w": weights}, dataset={"path": "x", "weight": "w"}, method="pca", scales={"S": ["x*"]})
    assert built["scales"][0]["alpha"] == pytest.approx(alpha(pd.DataFrame(data), weights))


def test_items_that_run_against_their_scale_are_named_though_they_hide_each_other():
    assert build(**SPEC).flags["opposed_item"]["subjects"] == ["A1", "C4", "C5"]


def test_alpha_of_too_few_rows_is_withheld():
    data = simple_structure([4])
    data["x0"][3:250], data["x1"][250:] = np.nan, np.nan
    built = build(data, **PCA, scales={"S": ["x*"]})
    assert built["scales"][0]["alpha"] is None and built.build.document.sections


def test_a_scale_named_like_a_column_of_the_rows_file_replaces_nothing():
    rows = build(simple_structure([4]), **PCA, scales={"role": ["x1", "x2"]}).rows
    assert set(rows["role"]) == {"active"} and "scale(role)" in rows


def test_a_scale_is_trended():
    before, after = simple_structure([4]), {name: it + 1 for name, it in simple_structure([4], 1).items()}
    built = build(in_waves(before, after), **PCA, waves="year", scales={"S": ["x1", "x2"]})
    (change,) = (it for it in built["changes"] if it["variable"] == "S")
    assert change["difference"] == pytest.approx(np.mean([after[it] - before[it] for it in ("x1", "x2")]))


def test_a_later_wave_is_scored_as_the_baseline_was(tmp_path):
    spec = PCA | {"variables": TRAITS["A"], "scales": {"Diligence": ["C*"]}, "columns": KEYED}
    spec["baseline"] = build(dict(BFI[:1000]), **spec).save(tmp_path / "first.json")
    later = BFI[1000:].dropna().clip(upper=5)
    expected = later[TRAITS["C"]].eval("C4 = 7 - C4\nC5 = 7 - C5").mean(axis=1)
    assert_allclose(build(dict(later), **spec).rows["Diligence"], expected)
    for other, cause in [
        ({"scales": {"Diligence": ["C1", "C2"]}}, "other items"),
        ({"columns": {"A1": {"reverse": True}}}, "reverses others"),
        ({"columns": KEYED | {"A1": {}}}, "with `reverse`"),
        ({"columns": KEYED | {"A2": {"transform": "log"}}}, "without `transform`"),
    ]:
        with pytest.raises(Refusal, match=cause):
            build(dict(later), **spec | other)


@pytest.mark.parametrize("types", [{}, RATED], ids=["numbers", "ratings"])
def test_reverse_turns_the_score_and_no_word(types):
    spec = {"dataset": example("bfi"), "method": "pca", "variables": ["A*", "C*"], "axes": 2}
    plain, turned = build(**spec, columns=types), build(**spec, columns=types | {"A1": {"reverse": True}})
    assert_allclose(turned.column("A1")["coord"], -np.array(plain.column("A1")["coord"]))
    assert_allclose(turned["correlations"], plain["correlations"])
    assert (turned["tables"], turned["findings"], turned["leads"]) == (
        plain["tables"],
        plain["findings"],
        plain["leads"],
    )


@pytest.mark.parametrize("method", ["pca", "famd", {"name": "lda", "class": "kind"}])
def test_the_axes_take_the_logarithm_and_the_tables_do_not(method):
    data = simple_structure([3, 3])
    data |= {"kind": np.where(data["x1"] > 0, "up", "down"), "extra": data["x2"] + data["x4"]}
    data["x0"][:20] = np.nan
    raised = data | {name: np.exp(data[name]) for name in ("x0", "extra")}
    spec = {"dataset": "x", "method": method, "variables": ["x*"], "supplementary": {"columns": ["extra"]}}
    plain, logged = (
        build(data, **spec),
        build(raised, **spec, columns={it: {"transform": "log"} for it in ("x0", "extra")}),
    )
    assert_allclose(logged.per_row(), plain.per_row(), atol=1e-8)
    assert_allclose(logged.column("extra")["coord"], plain.column("extra")["coord"])
    cell = next(it for it in logged["tables"] if it["variable"] == "x0")
    assert cell["value"] == pytest.approx(np.nanmean(raised["x0"]))
    assert "logarithm of “x0”" in repr(logged.build.document)
