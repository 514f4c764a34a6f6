"""The analyst's say in page 1: pinned, dropped and added findings, topics and phrases."""

import numpy as np
import pytest

from reportgen.text.refusal import Refusal
from tests.render.checks import render
from tests.report.test_structure import NAMES, overall
from tests.report.told import AGREE, BY_REGION, TOPICS, page, poll, share
from tests.support import Built, in_waves, labelled, run

HOSTILE = "<b>{x}"


def chosen(data=None, report=(), spec=(), **findings):
    data = data or poll(Speed={"North": 0.9})
    return run(data, **BY_REGION, **dict(spec), report={"findings": findings, **dict(report)})


def test_pins_open_the_page_in_their_order():
    data = poll(Speed={"North": 0.9})
    net, answer, gap, *_ = page(
        chosen(data, pin=["Range", {"question": "Staff", "answer": "Neither"}, {"question": "Speed", "by": "Region"}])
    )
    assert (net["does"], net["share"]) == (["Range", *AGREE], pytest.approx(share(data, "Range", AGREE)))
    assert (answer["does"], answer["share"]) == (["Staff", "Neither"], pytest.approx(share(data, "Staff", "Neither")))
    assert (gap.kind, gap["here"]) == ("gap", pytest.approx(share(data, "Speed", AGREE, Region="North")))


def test_a_pinned_gap_is_not_told_twice():
    assert len(page(chosen(pin=[{"question": "Speed", "by": "Region"}]), "gap")) == 1


def test_a_pinned_gap_that_could_be_chance_is_not_claimed():
    told = page(chosen(poll(), pin=[{"question": "Range", "by": "Region"}]))[0]
    assert (told.kind, told.keys[0], told.keys[-1]) == ("level", "pin.no_gap", "pin.chance")


def by_kind(sizes, shifts):
    """Every measure is shifted by kind, and Alpha is pinned."""
    kind = np.repeat(np.array(list("ABC"[: len(sizes)]), dtype=object), sizes)
    data = {name: it + np.repeat(shifts, sizes) for name, it in overall(len(kind)).items()} | {"Kind": kind}
    pin = {"findings": {"pin": [{"question": "Alpha", "by": "Kind"}]}}
    return data, page(run(data, method="pca", supplementary={"columns": ["Kind"]}, report=pin))[0]


def test_a_pinned_gap_is_found_between_small_groups_that_stand_far_apart():
    data, told = by_kind([60, 20, 20], [0, 30, -30])
    assert told.kind == "gap"
    assert [told["here"], told["there"]] == pytest.approx([data["Alpha"][data["Kind"] == it].mean() for it in "BC"])


@pytest.mark.parametrize(
    ("sizes", "keys"), [([20, 20], ["pin.too_few", "pin.small"]), ([60, 60, 12], ["pin.no_gap.large", "pin.chance"])]
)
def test_a_pin_does_not_call_groups_alike_that_it_could_not_test(sizes, keys):
    data, told = by_kind(sizes, [0] * len(sizes))
    assert told.keys[::2] == keys
    means = [data["Alpha"][data["Kind"] == it].mean() for it in "AB"]
    assert [told["here"], told["there"]] == pytest.approx(sorted(means, reverse=True))


def test_a_pinned_measure_ranks_named_rows():
    data = overall(40) | {"name": NAMES}
    told = page(run(data, method="pca", dataset={"label": "name"}, report={"findings": {"pin": ["Beta"]}}))[0]
    assert [told["top"], told["bottom"]] == [NAMES[data["Beta"].argmax()], NAMES[data["Beta"].argmin()]]


def test_a_scale_that_is_the_outcome_ranks_named_rows_and_is_not_explained_by_its_items():
    data = overall(40) | {"name": NAMES}
    spec = {"scales": {"Skill": ["Alpha", "Beta"]}, "report": {"outcome": "Skill"}}
    ranking, link, *_ = page(run(data, method="pca", dataset={"label": "name"}, **spec))
    skill = (data["Alpha"] + data["Beta"]) / 2
    assert [ranking["top"], ranking["bottom"]] == [NAMES[skill.argmax()], NAMES[skill.argmin()]]
    assert {it.by for it in link.evidence.gaps} <= {"Gamma", "Delta"}


def test_a_pinned_level_is_not_told_again_as_the_outcome():
    told = page(chosen(report={"outcome": "Range"}, pin=["Range"]), "level")
    assert [it.cells[0].variable for it in told].count("Range") == 1


@pytest.mark.parametrize(("shift", "kind"), [(0, "level"), (0.5, "change")])
def test_a_pin_is_worked_out_afresh_on_a_new_wave_and_from_a_baseline(shift, kind, tmp_path):
    earlier, later, spec = poll(), poll(seed=1, Range=shift), {"waves": "year"}
    baseline = Built(chosen(labelled(earlier, year="2020"), spec=spec, pin=["Range"]))
    assert page(baseline.build)[0]["share"] == pytest.approx(share(earlier, "Range", AGREE))
    together = page(chosen(in_waves(earlier, later), spec=spec, pin=["Range"]))[0]
    spec["baseline"] = baseline.save(tmp_path / "2020.json")
    apart = page(chosen(labelled(later, year="2021"), spec=spec, pin=["Range"]))[0]
    for told in (together, apart):
        assert (told.kind, told["since"]) == (kind, "2020")
        assert told.figures[0] == pytest.approx(share(later, "Range", AGREE))
    assert apart.figures == pytest.approx(together.figures)


def test_a_pinned_change_is_not_told_twice():
    built = chosen(in_waves(poll(), poll(seed=1, Range=0.5)), spec={"waves": "year"}, pin=["Range"])
    assert len(page(built, "change")) == 1


@pytest.mark.parametrize("kind", ["level", "gap", "structure"])
def test_a_dropped_kind_leaves_the_others(kind):
    assert {it.kind for it in page(chosen(drop=kind))} == {"level", "gap", "structure"} - {kind}


@pytest.mark.parametrize("column", ["Price", "Speed", "Region"])
def test_a_dropped_column_is_not_quoted(column):
    data = in_waves(poll(), poll(seed=1, Speed={"North": 0.9}, Price=0.5))

    def quoted(**findings):
        told = page(chosen(data, spec={"waves": "year"}, **findings))
        return {name for it in told for name in (*it.labels, *(cell.by for cell in it.cells))}

    assert column in quoted()
    assert column not in quoted(drop=[column])


def test_a_page_with_everything_dropped_still_builds():
    built = chosen(drop=["level", "gap", "structure"])
    assert page(built) == []
    assert b"<html" in render(built.document, ["html"])["html"]


def test_added_findings_follow_the_pins_and_count_towards_five():
    built = chosen(pin=["Range"], add=["Sales held up.", {"headline": "pH fell.", "text": "See the annex."}, "Third."])
    told = [(it["headline"], it["text"]) for it in built.results["findings"]]
    assert told[1:3] == [("Sales held up.", ""), ("pH fell.", "See the annex.")]
    assert len(told) == 5


@pytest.mark.parametrize("net", [" / ".join(AGREE), " or ".join(AGREE), " ou ".join(AGREE[::-1])])
def test_a_topic_and_a_phrase_replace_the_answers_words(net):
    report = {"topics": {"Approval": TOPICS}, "phrases": {net: "approve of"}}
    data = poll()
    told = page(chosen(data, report))[0]
    assert (told["topic"], told["does"]) == ("Approval", ["approve of", "Price"])
    assert told["share"] == pytest.approx(share(data, "Price", AGREE))


def test_a_topic_of_some_questions_is_not_given_to_the_whole_battery():
    assert "Approval" not in page(chosen(poll(), {"topics": {"Approval": "S*"}}))[0].labels


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_analysts_words_stay_text(language):
    report = {"topics": {f"{HOSTILE}1": "*"}, "phrases": {" / ".join(AGREE): f"{HOSTILE}2"}}
    built = chosen(None, report, {"language": language}, add=[{"headline": f"{HOSTILE}3", "text": f"{HOSTILE}4"}])
    html = render(built.document, ["html"])["html"].decode()
    assert HOSTILE not in html
    assert [at for at in "1234" if f"&lt;b&gt;{{x}}{at}" not in html] == []


@pytest.mark.parametrize(
    ("report", "words"),
    [
        ({"findings": {"pin": ["Prize"]}}, ['"Prize"', "Price"]),
        ({"findings": {"pin": [{"question": "Price", "answer": "Agre"}]}}, ['"Agre"', "Agree"]),
        ({"findings": {"pin": [{"question": "Price", "by": "Regio"}]}}, ['"Regio"', "Region"]),
        ({"findings": {"drop": "gaps"}}, ['"gaps"', '"gap"']),
        ({"findings": {"pin": TOPICS, "add": ["One", "Two"]}}, ["5 findings"]),
        ({"topics": {"Approval": "Prize"}}, ['"Prize"', "Price"]),
        ({"phrases": {"Agre": "approve of"}}, ['"Agre"', "Agree"]),
    ],
)
def test_a_choice_that_fits_nothing_is_refused_with_the_nearest(report, words):
    with pytest.raises(Refusal) as refusal:
        run(poll(200), **BY_REGION, report=report)
    assert [it for it in words if it not in str(refusal.value)] == []


def test_a_phrase_is_refused_where_a_table_would_ignore_it():
    with pytest.raises(Refusal, match="contingency table"):
        run(poll(200), method={"name": "ca", "cross": ["Price", "Speed"]}, report={"phrases": {AGREE[0]: "like"}})
