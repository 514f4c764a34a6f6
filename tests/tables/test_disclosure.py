"""No set of fewer than `min_group` people can be read from the results, or worked out from their figures."""

from itertools import combinations, product

import numpy as np
import pandas as pd
import pytest

from reportgen.analysis.storage import plain
from reportgen.document.figures import Histograms, Map
from reportgen.document.splits import file_stems
from reportgen.tables.disclosure import groups
from reportgen.text.refusal import Refusal
from tests.support import METHODS, NUMBERS, assert_same, build, in_waves, labelled, survey

DEPARTMENTS, SITES = ["Sales", "Ops", "IT", "Legal", "HR"], ["North", "South", "West"]
STAFF = {
    "columns": {
        "dept": {"answers": DEPARTMENTS},
        "site": {"answers": SITES},
        "division": {"answers": ["Front", "Back"]},
    },
    "supplementary": {
        "columns": ["dept", "division", "site"],
        "groups": {"Managers": {"grade": 2}, "Senior": {"grade": {"min": 2}}},
    },
}


def staff(seed):
    """Groups that nearly nest: a division is some departments but for a stray, and a site is nearly a department."""
    random = np.random.default_rng(seed)
    n = int(random.integers(22, 60))
    dept = random.choice(DEPARTMENTS, n, p=random.dirichlet([6, 5, 3, 1, 1])).astype(object)
    strays = random.random((3, n)) < random.choice([0, 0.04, 0.3], (3, 1))
    data = survey(n, seed) | {
        "dept": dept,
        "division": np.where(np.isin(dept, ["Sales", "Legal"]) ^ strays[0], "Front", "Back").astype(object),
        "site": np.where(strays[1], random.choice(SITES, n), np.where(dept == "Ops", "South", "North")).astype(object),
        "grade": np.append([2, 3], random.choice([1, 2, 3], n - 2, p=[0.68, 0.28, 0.04])),
    }
    for name in NUMBERS[: seed % 3]:
        data[name][random.random(n) < 0.15] = np.nan
    if seed % 4 == 0:
        data["site"][random.choice(n, 2)] = None
    return data


def published_sets(built, frame, more=()):
    """For each question, and for the axes: who is in every set that the results give a total for."""

    bands = built.build.analysis.breakdowns.bands

    def members(by, group):
        if by is None:
            return np.ones(len(frame), bool)
        if by in bands:
            own = [at for at, it in enumerate(bands[by].levels) if it in group.split(" + ")]
            return np.isin(np.digitize(frame[by], bands[by].limits), own) & frame[by].notna().to_numpy()
        return frame[by].isin(group.split(" + ")).to_numpy()

    sets = {}
    for cell in [*built["tables"], *(cell for it in built["findings"] for cell in it["cells"]), *more]:
        answered, own = frame[cell["variable"]].notna().to_numpy(), sets.setdefault(cell["variable"], [])
        if "…" not in (cell["group"] or ""):
            own.append(members(cell["by"], cell["group"]) & answered)
            assert own[-1].sum() == cell["n"]
        if "versus_rest" in cell:
            own.append(frame[cell["by"]].notna().to_numpy() & answered)
    placed = [(it["variable"], it["category"]) for it in built["columns"] if "n_effective" in it]
    placed += [(it["variable"], it["category"]) for it in built["described"]["profile"]["groups"]]
    placed += [("segment", str(it["segment"])) for it in built["segments"]]
    placed += [("dept", it["value"]) for it in built["splits"]]
    sets["axes"] = [members(None, None), *(members(*it) for it in placed if "…" not in it[1])]
    return sets


def recoverable(sets, nameable, most=4):
    """Tries every set of so few people, less any other: can its total be had from those of the published sets?"""
    atoms, homes, counts = np.unique(np.transpose(sets), axis=0, return_inverse=True, return_counts=True)
    few = np.flatnonzero((counts <= most) & atoms.any(axis=1))
    left = np.eye(len(atoms)) - atoms @ np.linalg.pinv(atoms.astype(float))
    for size in range(1, most + 1):
        chosen = np.array(list(combinations(few, size)), dtype=int).reshape(-1, size)
        chosen = chosen[counts[chosen].sum(axis=1) <= most]
        signs = np.array([(1, *it) for it in product((1, -1), repeat=size - 1)])
        # What is left of each sum or difference once the published sets have been taken out.
        rests = left[chosen[:, :, None], chosen[:, None]].reshape(-1, size**2) @ np.einsum(
            "ki,kj->ijk", signs, signs
        ).reshape(size**2, -1)
        for people in (np.isin(homes, it) for it in chosen[(rests < 1e-9).any(axis=1)]):
            if nameable[people].any():
                yield np.flatnonzero(people).tolist()


def leaks(data, **more):
    built = build(data, **METHODS["pca"], **STAFF, split="dept", segments=2, **more)
    frame = pd.DataFrame(data).assign(
        segment=built.rows["segment"].astype(str),
        Managers=np.where(data["grade"] == 2, "Managers", "-"),
        Senior=np.where(data["grade"] >= 2, "Senior", "-"),
    )
    # More than any page 1 would ask for: every number by the thirds of two others.
    asked = [plain(it) for by in NUMBERS[:2] for it in built.build.analysis.breakdowns.cells(NUMBERS, [by])]
    asked = [{"by": None, "group": None} | it for it in asked]
    found = {
        name: list(recoverable(it, frame[["site", *NUMBERS[:2]]].notna().all(axis=1).to_numpy()))
        for name, it in published_sets(built, frame, asked).items()
    }
    return {name: it for name, it in found.items() if it}, built


@pytest.mark.parametrize("seed", range(40))
def test_a_solver_recovers_nobody(seed):
    found, built = leaks(staff(seed))
    assert found == {}
    assert min(it["n"] for it in built["tables"]) >= 5


def test_the_solver_does_recover_people_where_nothing_is_withheld():
    assert sum(bool(leaks(staff(seed), min_group=1)[0]) for seed in range(5)) == 5


@pytest.mark.parametrize("seed", range(6))
def test_the_short_cut_for_large_samples_withholds_the_same(seed, monkeypatch, tiny_batches):
    data, spec = staff(seed), METHODS["pca"] | STAFF
    whole = build(data, **spec)
    monkeypatch.setattr(groups, "_FIRST_ROWS", 12)
    tiny_batches(17)
    assert_same(whole, build(data, **spec))


def test_one_stray_is_found_among_many_rows():
    data = survey(20_000)
    data["coast"] = np.where(data["region"] == "west", "yes", "no").astype(object)
    data["coast"][np.flatnonzero(data["region"] == "east")[-1]] = "yes"
    built = build(data, **METHODS["pca"], supplementary={"columns": ["region", "coast"]})
    assert {it["by"] for it in built["tables"]} == {None, "region"}


@pytest.mark.parametrize("seed", range(5))
def test_an_ordinary_survey_loses_no_cell(seed):
    random, data = np.random.default_rng(seed), survey(1_000, seed, blanks=0.03)
    data |= {
        name: random.choice(list("abcdef")[:size], 1_000).astype(object)
        for name, size in (("sex", 2), ("degree", 4), ("county", 6))
    }
    data["province"] = np.where(np.isin(data["county"], list("abc")), "upper", "lower").astype(object)
    # One did not say their sex, two their county, and those who broke off left two questions blank alike.
    data["sex"][0], data["county"][1:3], data["degree"][10:40] = None, None, None
    data["income"] = random.choice(["low", "high"], 1_000).astype(object)
    data["income"][10:42] = None
    data["q0"][5] = "Something else"
    spec = METHODS["mca"] | {
        "supplementary": {"columns": ["region", "sex", "degree", "county", "province", "income"]},
        "segments": 3,
    }
    protected, open_ = build(data, **spec), build(data, **spec, min_group=0)
    keys = [[(it["variable"], it["by"], it["group"]) for it in built["tables"]] for built in (protected, open_)]
    assert sorted(keys[0], key=str) == sorted(keys[1], key=str)


def with_write_ins(data):
    data["q0"][:2], data["region"][3] = ["Ask Zed", "Call 555"], "Atlantis"
    data["aches"] = np.random.default_rng(0).choice(["Back", "Neck", "Back;Neck"], len(data["w"])).astype(object)
    data["aches"][:2] = ["Back;Elbow since May", "Heel"]
    return data


@pytest.mark.parametrize("language", ["en", "fr"])
def test_write_ins_become_other_and_only_the_terminal_names_them(language):
    spec = {"variables": ["q*", "aches"], "columns": {"aches": {"type": "multiple"}}, "language": language}
    built = build(with_write_ins(survey()), method="mca", **spec, supplementary={"columns": ["region"]}, split="region")
    secrets, other = ["Ask Zed", "Call 555", "Atlantis", "Elbow", "Heel"], "Other" if language == "en" else "Autre"
    assert [it for it in secrets if it in built.text + repr(built.build.document)] == []
    assert [it for it in secrets if it not in " ".join(built.build.notes)] == []
    cells = {(it["variable"], it["category"]): it["value"] for it in built["tables"] if not it["by"]}
    assert cells["q0", other] == pytest.approx(2 / 300)
    assert sorted(value for (name, _), value in cells.items() if name == f"aches: {other}") == pytest.approx(
        [2 / 300, 298 / 300]
    )


@pytest.mark.parametrize("method", ["mca", "famd"])
def test_a_rare_answer_has_no_position_even_by_subtraction(method):
    data = survey(60)
    data["dept"] = np.repeat(["Sales", "Ops", "IT", "Legal"], [25, 20, 14, 1]).astype(object)
    spec = {"method": method, "variables": ["q0", "q1", "q2", "dept"], "columns": {"dept": {"answers": DEPARTMENTS}}}
    built = build(data, **spec)
    placed = {it["category"]: it["n"] for it in built["columns"] if it["variable"] == "dept" and "coord" in it}
    assert placed == {"Sales": 25, "Ops": 20, "IT + Legal": 15}
    assert [it["category"] for it in built["tables"] if it["variable"] == "dept"] == ["Sales", "Ops", "IT", "Legal"]


def test_a_rare_point_of_a_rating_scale_keeps_its_place():
    data = survey(60)
    data["q0"] = np.where(np.arange(60) == 0, "top", np.where(data["q0"] == "top", "mid", data["q0"])).astype(object)
    assert build(data, **METHODS["mca"]).column("q0", "top")["n"] == 1


@pytest.mark.parametrize("method", ["lda", "ca"])
def test_a_small_class_is_pooled_in_every_wave_of_a_chain(method, tmp_path):
    first, second = survey(), survey(seed=1)
    first["kind"][0] = second["kind"][0] = "Alone"
    spec = METHODS[method] | {"waves": "year"}
    path = build(labelled(first, year="2020"), **spec).save(tmp_path / "first.json")
    chained = build(labelled(second, year="2021"), **spec, baseline=path)
    assert_same(chained, build(in_waves(first, second), **spec), only=["eigenvalues", "tables", "columns"])
    assert "Alone" not in chained.text + repr(chained.build.document)
    assert "small_group" in chained.flags


@pytest.mark.parametrize("reference", ["first", "all"])
def test_a_question_that_two_answered_shows_neither_answer(reference):
    data = in_waves(survey(), survey(seed=1))
    data["x0"][2:300], data["x0"][:2] = np.nan, [1234.5, 1236.5]
    built = build(data, **METHODS["pca"], waves={"column": "year", "reference": reference})
    assert {it["wave"] for it in built["tables"] if it["variable"] == "x0"} == {"2021"}
    assert "1235.5" not in built.text
    assert max(built["model"]["coding"]["means"]) < 12
    assert max(it.get("mean", 0) for it in built["sample"]["measures"]) < 12


def test_no_extreme_of_anonymous_rows_is_shown():
    data = survey(80)
    data["age"][0] = 187_500
    spec = METHODS["pca"] | {"supplementary": {"columns": ["age"]}}
    built = build(data, **spec)
    assert "187500" not in built.text + repr(built.build.document)
    named = build(data | {"name": np.arange(80).astype(str)}, **spec, dataset={"label": "name"})
    assert "187500" in named.text
    cut = build(data, **spec, columns={"age": {"bins": 2}}).build.document
    (chart,) = (
        it.chart
        for section in cut.sections
        for it in section.exhibits()
        if isinstance(getattr(it, "chart", 0), Histograms)
    )
    assert chart.panels[0].edges.max() < 50_000


@pytest.mark.parametrize("seed", range(10))
def test_a_median_has_five_people_on_each_side_whatever_their_weights(seed):
    data = staff(seed)
    random = np.random.default_rng(seed)
    data |= {"pay": random.lognormal(10, 1.5, len(data["w"])), "w": random.lognormal(0, 1.5, len(data["w"]))}
    spec = STAFF | {"method": "pca", "variables": [*NUMBERS, "pay"], "dataset": {"weight": "w"}}
    built = build(data, **spec)
    tabled = {(it["by"], it["group"]) for it in built["tables"] if it["variable"] == "pay"}
    medians = {
        (by, group): it
        for by in ("dept", "site")
        for group, it in built.build.analysis.breakdowns.medians("pay", by).items()
    }
    assert medians
    for (by, group), median in medians.items():
        assert (group and by, group) in tabled
        own = data["pay"][np.isin(data[by], group.split(" + "))] if group else data["pay"]
        assert "…" in (group or "") or min(np.sum(own <= 1.001 * median), np.sum(own >= 0.999 * median)) >= 5


def test_dots_do_not_say_where_anonymous_rows_lie():
    built = build(survey(200), **METHODS["pca"])
    charts = [
        it.chart for section in built.build.document.sections for it in section.exhibits() if it.name == "rows_1_2"
    ]
    (layer,) = (it for it in charts[0].series if it.role == "row")
    assert isinstance(charts[0], Map)
    drawn, true = np.array([(it.x, it.y) for it in layer.points]), built.per_row()[:, :2]
    gaps = np.linalg.norm((drawn[:, None] - true) / true.std(axis=0), axis=2).min(axis=1)
    assert 0.05 < np.median(gaps) < gaps.max() < 0.5
    assert abs(np.corrcoef(drawn[:, 0], true[:, 0])[0, 1]) < 0.3


def test_a_sample_that_is_too_small_is_refused():
    with pytest.raises(Refusal, match="min_group"):
        build(survey(4), **METHODS["pca"])


def test_a_withheld_wave_cannot_be_worked_out_from_the_others():
    data = in_waves(survey(), survey(1, 1), survey(seed=2))
    built = build(data, **METHODS["pca"], waves={"column": "year", "reference": "all"})
    assert built["sample"]["n"] == sum(wave["n"] for wave in built["waves"]) == 600


def sizes_with_figures(value):
    if isinstance(value, dict):
        if "n" in value and value.keys() & {"coord", "mean", "shares", "value"} and value.get("role") != "passive":
            yield value["n"]
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from sizes_with_figures(item)


@pytest.mark.parametrize("spec", METHODS.values(), ids=METHODS)
@pytest.mark.parametrize("latest", [3, 60])
def test_no_small_group_and_no_key_is_anywhere_in_the_results(spec, latest):
    data = in_waves(survey(150, blanks=0.1), survey(2, 1), survey(latest, 2))
    data["region"][[0, 1, -1]], data["key"] = "island", [f"secret-{row}" for row in range(len(data["w"]))]
    supplementary = {"columns": ["region", "age"], "groups": {"Eldest": {"age": {"min": 79.5}}}}
    more = {"segments": 6, "waves": {"column": "year", "reference": "all"}, "split": "region", "min_group": 8}
    built = build(data, **spec, **more, dataset={"id": "key"}, supplementary=supplementary)
    assert min(sizes_with_figures(built.json)) >= 8
    assert "secret" not in built.text
    assert "2021" in built.flags["small_group"]["subjects"]


def test_a_values_file_name_does_not_depend_on_the_other_values():
    values = ["Москва", "Казань", "東京", "British Columbia", "Île-de-France", "C++", "C#", "C", "65+", "index", "../x"]
    stems = file_stems(values)
    assert stems == [file_stems([it])[0] for it in values]
    assert len(set(stems)) == len(values)
    assert stems[3:5] == ["british-columbia", "ile-de-france"]
    assert len(set(file_stems(["Côte", "Cote"]))) == 2
