from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.spec.listing import spec_listing
from reportgen.spec.load import load_spec, spec_from_mapping, spec_from_text, spec_schema
from reportgen.text.refusal import Refusal

BASE = "dataset: d.csv\nmethod: pca\n"


def load(text):
    return spec_from_text(text, Path("spec.yaml"))


def problems(text):
    with pytest.raises(Refusal) as caught:
        load(text)
    return caught.value.problems


def test_scalars_stay_as_typed():
    spec = load("dataset: {path: d.csv, where: {site: NO, code: 010}}\nmethod: mca\nvariables: [No, 1.50]\ntitle:\n")
    assert [match.is_ for match in spec.dataset.where.values()] == [["NO"], ["010"]]
    assert (spec.variables, spec.title) == (["No", "1.50"], None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(tmp_path, encoding):
    (tmp_path / "s.yaml").write_text(BASE + "title: L’été à Québec\n", encoding, newline="\r\n")
    assert load_spec(tmp_path / "s.yaml").title == "L’été à Québec"


def test_merge_keys_yield_to_own_keys():
    spec = load(BASE + "columns:\n  a: &x {label: A, unit: kg}\n  b: {label: B, <<: *x}\n")
    assert (spec.columns["b"].label, spec.columns["b"].unit) == ("B", "kg")


def test_all_mistakes_come_at_once():
    found = problems(BASE + "titel: x\nmissing: passive\nrare: lots\naxes: {rule: fixed}\nseed: 1\nseed: 2\n")
    assert [problem.line for problem in found] == [3, 4, 5, 6, 8]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (BASE + "axes: {rule: inertia, threshold: 85}", 3, "write 0.85"),
        (BASE + "axes: {rule: elbow, threshold: 0.8}", 3, "belongs to the rule `inertia`"),
        (BASE + "axes: wilks", 3, "does not suit pca"),
        (BASE + "axes: elbwo", 3, '"elbow"'),
        (BASE + "weight: w", 3, "under `dataset`"),
        (BASE + "variables: [*_score]", 3, "quotes"),
        (BASE + "report:\n\tpaper: A4", 4, "tab"),
        (BASE + "report:\n  colour: #17466e", 4, '"#17466e"'),
        (BASE + "report:\n  planes: [[1, 2], [2, 2]]", 4, "two different axes"),
        (BASE + "columns:\n  age:\n    bins: [45, 30]", 5, "[30, 45]"),
        (BASE + "columns:\n  label:\n    lable: x", 5, '"label"'),
        (BASE + "segments: 1", 3, "2 to 30"),
        (BASE + "fail_on: [axis_drif]", 3, '"axis_drift"'),
        (BASE + "title: " + "[" * 100_000, 3, "nested"),
        (BASE + "title: &a [*a]", 3, "nested"),
        ("dataset: d.csv\nmethod: pac", 2, '"pca"'),
        ("dataset: d.csv\nmethod: lda", 2, "`class`"),
        ("dataset: d.csv\nmethod: {name: pca, scal: none}", 2, '"scale"'),
        ("method: pca\ndataset:\n  path: d\n  where: {age: {min: 9, max: 1}}", 4, "Swap"),
        ("method: pca\ndataset:\n  path: d\n  where:\n    site:\n", 5, "no value"),
        ("method: ca\ndataset:\n  path: d\n  strata: s", 4, "table of counts"),
        ("method: ca\ndataset:\n  path: d\n  weight: {rake: {a: {b: 1}}}", 4, "table of counts"),
        ("method: ca\ndataset: d\ntables: {by: a}", 3, "table of counts"),
        ("method: pca\nwaves: t\ndataset: {path: d, panel: true}", 3, "`dataset.id`"),
        ("method: pca\ndataset: {path: d, id: k, panel: true}", 2, "`waves`"),
        ("method: pca\ndataset:\n  path: d\n  weight:\n    rake:\n      a: {b: 0}", 6, "must be above 0"),
        ("method: pca\ndataset:\n  path: d\n  weight: {rake: {a: {}}}", 4, "is empty"),
        ("method: pca\ndataset:\n  path: d\n  weight: {from: w}", 4, "needs `rake`"),
        ("method: pca\ndataset:\n  path: d\n  weight: {rake: {a: {b: 1}}, form: w}", 4, '"from"'),
        (BASE + "columns: {q: {nets: {Top: []}}}", 3, "has no answer"),
        (BASE + "columns: {q: {type: nps, passive: [99]}}", 3, "`missing_codes`"),
        ("method: pca\ndataset: {path: d, base: 600}", 2, "contingency table"),
        ("method: ca\ndataset: {path: d, base: 0}", 2, "above 0"),
        (BASE + "segments:\n  count: 40", 4, "2 to 30"),
        (BASE + "segments: {names: {A: q}}", 3, "needs `count`"),
        (BASE + "segments: {count: 2, nmes: {A: q}}", 3, '"names"'),
        (BASE + "segments: {count: 2, names: {A: q, B: r, C: s}}", 3, "more names than segments"),
        (BASE + "segments: {count: auto, names: {A: q, B: Q}}", 3, "same anchor"),
        (BASE + "columns: {q: {transform: sqrt}}", 3, "log"),
        ("dataset: d\nmethod: {name: pca, rotate: none}\nreport: {themes: {A: q}}", 3, "rotated axes"),
        ("dataset: d\nmethod: mca\nreport: {themes: {A: q}}", 3, "rotated axes"),
        ("dataset: d\nmethod: {name: mca, rotate: varimax}", 2, "`name: pca`"),
        ("dataset: d\nmethod: ca\nscales: {S: [a, b]}", 3, "table of counts"),
        ("method: pca", None, "`dataset`"),
        ("a,b\n1,2", None, "not a spec"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_mistake(text, line, words):
    (problem,) = problems(text)
    assert problem.line == line
    assert words in str(problem)


def test_alias_expansion_is_limited():
    levels = [f"k{n}: &a{n} [{', '.join([f'*a{n - 1}' if n else 'x'] * 9)}]" for n in range(10)]
    assert "aliases" in str(problems("\n".join(levels))[0])


def test_mapping_with_python_values():
    spec = spec_from_mapping(
        {"method": "mca", "axes": 3, "columns": {"q": {"answers": {1: True, 2.0: "b"}}}, "baseline": Path("b.json")}
    )
    assert (spec.axes.count, spec.columns["q"].answers, spec.baseline) == (3, {"1": "true", "2": "b"}, "b.json")


def test_listing_names_no_respondent_and_no_directory():
    text = (
        "dataset: {path: /home/ann/d.csv, id: Key, where: {key: {not: r17}, sex: F}}  # ask Bob\nmethod: pca\n"
        "supplementary: {rows: {keys: [r18], path: 'C:\\ann\\new.csv'}}\n"
    )
    assert yaml.safe_load(spec_listing(load(text))) == {
        "dataset": {"path": "d.csv", "id": "Key", "where": {"key": "…", "sex": "F"}},
        "method": "pca",
        "supplementary": {"rows": {"keys": ["…"], "path": "new.csv"}},
    }


def test_the_design_is_listed_and_its_columns_are_named():
    text = (
        "dataset: {path: d.csv, id: k, panel: true, strata: s, cluster: c, weight: {rake: {r: {a: 1}}, from: w}}\n"
        "method: pca\nwaves: t\ncolumns: {'q*': {nets: {Top: [a, b]}}}\ntables: {by: [g], questions: [z]}\n"
    )
    spec = load(text)
    assert yaml.load(spec_listing(spec), yaml.BaseLoader) == yaml.load(text, yaml.BaseLoader)
    assert (sorted(spec.column_names()), spec.dataset.weight_column) == (sorted([*"kscrwtgz", "q*"]), "w")


@pytest.mark.parametrize("method", ["pca", "ca", "mca", "famd", "{name: lda, class: k}"])
def test_observed_suits_every_method(method):
    assert load(f"dataset: d.csv\nmethod: {method}\nmissing: observed").missing == "observed"


def test_segments_and_their_names():
    assert [load(BASE + text).segments for text in ("", "segments: auto", "segments: 4")] == ["none", "auto", 4]
    spec = load(BASE + "segments: {count: 3, names: {Sceptics: 'q: No'}}\nreport: {themes: {Trust: q}}")
    assert (spec.segments, spec.segment_names, spec.report.themes) == (3, {"Sceptics": "q: No"}, {"Trust": "q"})
    assert spec.method.rotate is None


def test_schema_allows_shorthands():
    schema = spec_schema()
    assert schema["required"] == ["dataset", "method"]
    assert {"type": "integer"} in schema["properties"]["axes"]["anyOf"]
    assert "pca" in schema["properties"]["method"]["anyOf"][0]["enum"]


SCHEMA = spec_schema()
KEYS = sorted({key for part in [SCHEMA, *SCHEMA["$defs"].values()] for key in part.get("properties", ())})
WORDS = st.sampled_from([*KEYS, "pca", "lda", "ca", "fixed", "0", "-1", "2", "0.5", "1e999", "nan", "", "²", "<pca>"])
TREES = st.recursive(WORDS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3))


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(
    st.dictionaries(st.sampled_from(list(SCHEMA["properties"])), TREES, max_size=3), st.text(":-[]{}*&!#'\"\n\t a\0")
)
def test_any_spec_loads_or_is_refused(tree, noise):
    text = yaml.safe_dump({"dataset": "d.csv", "method": "pca"} | tree)
    for variant in (text, text + noise):
        try:
            spec_listing(load(variant))
        except Refusal as refusal:
            assert refusal.problems
