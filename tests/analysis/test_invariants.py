"""What must hold whatever the method."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from tests.support import METHODS, assert_same, build, in_waves, labelled, stack, survey, take

SPECS = METHODS | {
    "pca centred": METHODS["pca"] | {"method": {"name": "pca", "scale": "centred"}, "axes": "parallel"},
    "pca uncentred": METHODS["pca"] | {"method": {"name": "pca", "scale": "none", "metric": [1, 2, 3, 1, 2, 3]}},
    "pca iterative": METHODS["pca"] | {"missing": "iterative"},
    "ca with blanks": {"method": {"name": "ca", "cross": ["q1", "q2"]}, "missing": "category"},
    "mca burt": METHODS["mca"] | {"method": {"name": "mca", "table": "burt"}, "missing": "category"},
    "mca cut": {"method": "mca", "variables": ["q0", "q4", "x1", "x2"], "axes": "parallel"},
    "famd drop": METHODS["famd"] | {"missing": "drop"},
    "lda quadratic": METHODS["lda"] | {"method": {"name": "lda", "class": "kind", "rule": "quadratic"}},
    "lda nearest": METHODS["lda"] | {"method": {"name": "lda", "class": "kind", "rule": "nearest"}, "axes": 2},
}
SUPPLEMENTARY = {"columns": ["region", "age"], "groups": {"Young": {"age": {"max": 30}}}}
EVERYTHING = {"supplementary": SUPPLEMENTARY, "segments": 3, "waves": "year", "split": "region"}
DATA = in_waves(survey(220, 1, blanks=0.04), survey(160, 2, blanks=0.04, shift=0.6))
SIZE = len(DATA["w"])
WEIGHTED = {"dataset": {"weight": "w"}}

pytestmark = pytest.mark.filterwarnings("error")
every_spec = pytest.mark.parametrize("spec", SPECS.values(), ids=SPECS)


def about_lines(built):
    """The keys that count lines of the file, such as those dropped for their blanks."""
    return ["data", "flags", "verdict"] if "blanks" in built["data"]["left_out"] else ["data"]


@every_spec
def test_order_batches_and_the_scale_of_weights_change_nothing(spec, tiny_batches):
    spec = spec | EVERYTHING | WEIGHTED
    plain = build(DATA, **spec)
    assert_same(plain, build(take(DATA, np.random.default_rng(0).permutation(SIZE)), **spec))
    assert_same(plain, build(DATA | {"w": DATA["w"] * 3.7e6}, **spec))
    assert_same(plain, build(DATA | {"w": DATA["w"] * 1e-9}, **spec))
    tiny_batches(97)
    batched = build(DATA, **spec)
    assert len(batched.build.analysis.table.batches) > 3
    assert_same(plain, batched)
    assert_allclose(plain.per_row(), batched.per_row(), atol=1e-7)


@every_spec
@pytest.mark.parametrize("weight", [None, "w"])
def test_a_count_equals_the_row_written_that_often(spec, weight):
    counts = np.random.default_rng(0).integers(0, 4, SIZE)
    counted = build(DATA | {"n": counts}, **spec, **EVERYTHING, dataset={"count": "n", "weight": weight})
    written = build(take(DATA, np.repeat(np.arange(SIZE), counts)), **spec, **EVERYTHING, dataset={"weight": weight})
    assert_same(counted, written, but=about_lines(counted))


@every_spec
def test_supplementary_rows_and_columns_influence_nothing(spec):
    strangers = survey(60, 3, blanks=0.3, shift=3)
    strangers["q1"][:20] = "unheard of"
    own, spec = labelled(survey(200, 1, blanks=0.04), side="in"), spec | WEIGHTED | {"segments": 3}
    alone = build(own, **spec, supplementary=SUPPLEMENTARY)
    rows = {"rows": {"where": {"side": "out"}}}
    joined = build(stack(labelled(strangers, side="out"), own), **spec, supplementary=SUPPLEMENTARY | rows)
    assert_same(alone, joined, but=about_lines(joined))
    assert_same(alone, build(own, **spec), only=["eigenvalues", "axes", "model", "stability", "leads"])


@every_spec
def test_a_supplementary_copy_of_a_row_lands_on_it(spec):
    data = survey(150, 4, blanks=0.04)
    both = stack(labelled(data, side="in"), labelled(data, side="out"))
    built = build(both, **spec, **WEIGHTED, supplementary={"rows": {"where": {"side": "out"}}})
    active = built.rows["role"] == "active"
    for field in ("coord", "cos2"):
        assert_allclose(built.per_row(field)[~active], built.per_row(field)[active], atol=1e-9)
    assert np.isnan(built.per_row("contrib")[~active]).all()


@pytest.mark.parametrize("name", [name for name, spec in SPECS.items() if "variables" in spec])
def test_a_supplementary_copy_of_a_column_lands_on_it(name):
    data, originals = survey(150, 5), [it for it in SPECS[name]["variables"] if name != "mca cut" or "q" in it]
    copies = {f"copy of {it}": data[it] for it in originals}
    built = build(data | copies, **SPECS[name], **WEIGHTED, supplementary={"columns": list(copies)})
    entries = [entry for entry in built["columns"] if entry["variable"] in originals]
    assert entries
    for entry in entries:
        copy = built.column(f"copy of {entry['variable']}", entry["category"])
        for field in entry.keys() & {"coord", "cos2", "v_test", "eta2"}:
            assert_allclose(copy[field], entry[field], atol=1e-9, err_msg=field)


@every_spec
def test_contributions_sum_to_100_and_the_largest_column_is_positive(spec):
    built = build(DATA, **spec, **WEIGHTED)
    points = [entry for entry in built["columns"] if entry["role"] == "active" and "coord" in entry]
    assert_allclose(np.sum([entry["contrib"] for entry in points], axis=0), 100)
    assert_allclose(built.per_row("contrib").sum(axis=0), 100)
    coords = np.array([entry["coord"] for entry in points])
    assert (coords.max(axis=0) >= -coords.min(axis=0)).all()


def test_on_a_tie_the_first_column_of_the_spec_is_positive():
    data = survey() | {"against": -survey()["x1"]}
    for names in (["x0", "against"], ["against", "x0"]):
        assert min(build(data, method="pca", variables=names).column(names[0])["coord"]) > 0


def test_supplementary_rows_do_not_move_the_cuts_of_a_class():
    spec = {"method": {"name": "lda", "class": "x0"}, "variables": ["x1", "x2"], "columns": {"x0": {"bins": 3}}}
    own = labelled(survey(), side="in")
    both = stack(own, labelled(survey(seed=1, shift=3), side="out"))
    assert_same(build(own, **spec), build(both, **spec, supplementary={"rows": {"where": {"side": "out"}}}), ["data"])
