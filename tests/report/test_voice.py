"""People are the subjects of page 1's sentences, and a verb stands for an answer only where it says the same."""

import numpy as np
import pytest

from reportgen.text.background import is_schooling
from reportgen.text.language import Language
from reportgen.text.message import Amount
from reportgen.text.polarity import direction_of
from reportgen.text.refusal import Refusal
from reportgen.text.verbs import echo, in_plural, infinitive, verb_of
from tests.report.shapes import SCALE
from tests.report.told import AGREE, POLL, TOPICS, poll, share
from tests.support import run

SATISFIED = ["Very dissatisfied", "Dissatisfied", "Neutral", "Satisfied", "Very satisfied"]
SEVEN = [*SCALE[:2], "Somewhat disagree", "Neither agree nor disagree", "Somewhat agree", *SCALE[3:]]
STATEMENT = "My pay is fair"


@pytest.mark.parametrize(
    ("counted", "scale", "label", "verb"),
    [
        (AGREE, SCALE, STATEMENT, "agree"),
        (SCALE[:2], SCALE, STATEMENT, "disagree"),
        (
            ["Plutôt d’accord", "Tout à fait d’accord"],
            ["Pas d’accord", "Plutôt d’accord", "Tout à fait d’accord"],
            STATEMENT,
            "agree",
        ),
        # Those who "Somewhat agree" agree too, and are not counted.
        (AGREE, SEVEN, STATEMENT, None),
        (SCALE[-1:], SCALE, STATEMENT, "degree"),
        (AGREE, SCALE, "Pay", None),
        (AGREE, SCALE, "Do you find your pay fair?", None),
        (SATISFIED[3:], SATISFIED, "Pay", "satisfied"),
        (SATISFIED[4:], SATISFIED, "Pay", "with"),
        (SATISFIED[3:], SATISFIED, "Overall satisfaction", "overall"),
        (SATISFIED[3:], SATISFIED, "Job satisfaction", None),
        (["Very happy"], ["Not happy", "Happy", "Very happy"], "Happiness", "self"),
        (["Good"], ["Poor", "Fair", "Good"], "Health", "rate"),
        (["Bad"], ["Good", "Bad"], "Loan outcome", None),
        (["Favour"], ["Favour", "Oppose"], "Rape", None),
    ],
)
def test_a_verb_stands_only_for_the_answers_that_it_covers(counted, scale, label, verb):
    assert verb_of(counted, scale, label) == verb


@pytest.mark.parametrize(
    ("label", "plural", "after_to"),
    [
        ("Has a car", "have a car", "have a car"),
        ("Is married", "are married", "be married"),
        ("Smokes", "smoke", "smoke"),
        ("Took a loan", "took a loan", "have taken a loan"),
        ("Would move", "would move", "say they would move"),
    ],
)
def test_a_label_that_opens_with_a_verb_is_said_of_people(label, plural, after_to):
    assert (in_plural(label, "en"), infinitive(plural)) == (plural, after_to)


@pytest.mark.parametrize(
    "label",
    ["Lives", "Uses of the app", "Is your pay fair?", "Has my trust", "Is the flat rented", "Cars", "Possède un vélo"],
)
def test_other_labels_stay_as_they_are(label):
    assert in_plural(label, "en") is None


@pytest.mark.parametrize(
    ("label", "plural"),
    [("Used car", None), ("Works council", None), ("Paid leave", None), ("Used the app", "used the app")],
)
def test_a_word_that_may_be_a_noun_is_a_verb_only_before_an_object(label, plural):
    assert in_plural(label, "en") == plural


def test_only_a_persons_education_is_their_schooling():
    labels = ["Education", "Highest qualification", "Mother's education", "Degree of pain", "Trust in education"]
    assert list(map(is_schooling, labels)) == [True, True, True, False, False]


def statements(language="en", **shifts):
    data = poll(3000, **shifts)
    data["Sex"] = np.where(data.pop("Region") == "North", "Women", "Men").astype(object)
    columns = {it: POLL["columns"][it] | {"label": f"I value the {it.lower()}"} for it in TOPICS}
    built = run(data, **POLL | {"columns": columns}, supplementary={"columns": ["Sex"]}, language=language)
    return data, next(it for it in built.results["findings"] if it["kind"] == "gap")


def test_a_gap_says_who_is_more_likely_to_do_what():
    data, told = statements(Speed={"North": 0.45})
    women, men = (f"{share(data, 'Speed', AGREE, Sex=it):.0%}" for it in ("Women", "Men"))
    assert told["headline"] == "“Women” are more likely than “Men” to agree with “I value the speed”."
    assert told["text"] == f"{women} of “Women” agree, against {men} of “Men”."


def test_french_says_the_same():
    headline = statements("fr", Speed={"North": 0.45})[1]["headline"].replace("\u00a0", " ")
    assert headline.endswith(
        "d’accord avec « I value the speed » est plus forte chez les « Women » que chez les « Men »."
    )


@pytest.mark.parametrize(
    ("shifts", "opening"),
    [
        ([-0.6, 0, 0.3, 0.6], "Older respondents are far more likely"),
        ([0.6, 0.3, 0, -0.6], "Younger respondents are far more likely"),
        ([-0.5, 0.8, 0, 0.3], "Those aged 30-44 are the most likely"),
    ],
)
def test_older_and_younger_are_said_only_of_a_slope(shifts, opening):
    bands, random = ["18-29", "30-44", "45-64", "65+"], np.random.default_rng(0)
    data, band = poll(4000), random.integers(4, size=4000)
    data["Age"] = np.array(bands, object)[band]
    data["Speed"] = np.array(SCALE, object)[np.digitize(random.normal(np.take(shifts, band)), [-1, -0.3, 0.3, 1])]
    found = run(data, **POLL, supplementary={"columns": ["Age"]}).results["findings"]
    assert next(it for it in found if it["kind"] == "gap")["headline"].startswith(opening)


def test_a_battery_of_attributes_is_not_said_of_the_people_who_answer():
    random = np.random.default_rng(0)
    ticks = random.normal(size=(3, 900)) + random.normal(size=900) > [[-1], [0], [1]]
    labels = ["Is good value", "Has kind staff", "Takes too long"]
    data = {label: np.where(it, "Yes", "No").astype(object) for label, it in zip(labels, ticks, strict=True)}
    assert "“Is good value”" in run(data, method="mca").results["findings"][0]["headline"]


@pytest.mark.parametrize(
    ("answers", "name"),
    [
        (["Very important", "Somewhat important"], "“Very or somewhat important”"),
        (["Agree", "Strongly agree"], "“Agree or strongly agree”"),
        (["Approve strongly", "Approve"], "“Approve or approve strongly”"),
        (["Once a week", "Several times a week"], "“Once or several times a week”"),
        (["Most of the time", "All of the time"], "“Most or all of the time”"),
        (["Not at all", "Hardly at all"], "“Not at all or hardly at all”"),
        (["Sometimes", "I always do"], "“Sometimes or I always do”"),
    ],
)
def test_a_net_has_one_name(answers, name):
    assert Language("en")("name.net", answers=answers) == name


@pytest.mark.parametrize(
    ("first", "last", "of_schooling", "direction"),
    [
        ("Low", "High", False, 1),
        ("Top fifth", "Lowest fifth", False, -1),
        ("Bottom", "Top", False, 0),
        ("Less than high school", "Graduate degree", True, 1),
        ("College degree", "No degree", True, -1),
        ("Grade school", "Some college, no degree", True, 0),
        ("Liberal", "Conservative", False, 0),
    ],
)
def test_an_order_has_a_direction_only_where_its_ends_say_so(first, last, of_schooling, direction):
    assert direction_of(first, last, of_schooling) == direction


@pytest.mark.parametrize(("label", "named"), [("Occupation", "“Nurse” respondents"), ("Photo shown", "“Photo shown”")])
def test_a_group_stands_for_its_people_only_if_its_column_says_who_they_are(label, named):
    data = poll(3000, Speed={"North": 0.45})
    data[label] = np.where(data.pop("Region") == "North", "Nurse", "Clerk").astype(object)
    found = run(data, **POLL, supplementary={"columns": [label]}).results["findings"]
    assert named in next(it for it in found if it["kind"] == "gap")["headline"]


def test_a_list_of_things_done_is_said_of_the_people_who_did_them():
    random = np.random.default_rng(0)
    ticks = random.normal(size=(5, 900)) + random.normal(size=900) > np.linspace(-0.5, 1.5, 5)[:, None]
    labels = ["Signed a petition", "Gave money", "Wrote a letter", "Joined a party", "Called a show"]
    data = {label: np.where(it, "Yes", "No").astype(object) for label, it in zip(labels, ticks, strict=True)}
    headline = run(data, method="mca").results["findings"][0]["headline"]
    assert headline == f"{ticks[0].mean():.0%} signed a petition, and {ticks[-1].mean():.0%} called a show."


def test_thousands_of_dollars_are_written_out():
    assert Language("en").format_field(Amount(27.24, 1, "$000"), "") == "$27,200"


def findings_by(label, groups, shift=0.8, **spec):
    data = poll(3000, Speed={"North": shift})
    data[label] = np.where(data.pop("Region") == "North", *groups).astype(object)
    found = run(data, **POLL, supplementary={"columns": [label]}, **spec).results["findings"]
    return next(it for it in found if it["kind"] == "gap")


@pytest.mark.parametrize(
    ("label", "groups", "opening"),
    [
        ("Works remotely", ("Always", "Never"), "Those who always work remotely are"),
        ("Is late", ("Often", "Rarely"), "Those who are often late are"),
        ("Headaches", ("Often", "Never"), "Those who answer “Often” for “Headaches” are"),
        ("Race", ("Black", "White"), "Black respondents are"),
        ("Faculty", ("Faculty 2", "Faculty 5"), "Those in “Faculty 2” are"),
    ],
)
def test_a_group_is_named_as_a_writer_would(label, groups, opening):
    assert findings_by(label, groups)["headline"].startswith(opening)


def test_a_scale_with_named_ends_is_quoted_by_its_points():
    scale = ["Awful", "2", "3", "4", "Superb"]
    data, columns = poll(scale=scale), {it: {"type": "ordinal", "answers": scale} for it in TOPICS}
    headline = run(data, method="mca", variables=TOPICS, columns=columns).results["findings"][0]["headline"]
    assert headline.startswith(f"{share(data, 'Price', scale[3:]):.0%} answer 4 or 5 (“Superb”) for “Price”")


def test_the_net_of_a_long_scale_is_followed_by_its_whole_side():
    data, columns = poll(scale=SEVEN), {it: {"type": "ordinal", "answers": SEVEN} for it in TOPICS}
    columns["Speed"] |= {"label": "Overall"}
    text = run(data, method="mca", variables=TOPICS, columns=columns).results["findings"][0]["text"]
    net, side = (share(data, "Speed", SEVEN[at:]) for at in (5, 4))
    assert text.startswith(f"With “Somewhat agree” counted too, that {net:.0%} becomes {side:.0%}.")


@pytest.mark.parametrize(("other", "is_told"), [("Disapprove", True), ("Do not approve", False)])
def test_a_minority_view_is_set_beside_the_majority(other, is_told):
    data = poll()
    data["Law"] = np.where(data["Speed"] == SCALE[-1], "Approve", other).astype(object)
    told = run(data, **POLL | {"variables": [*TOPICS, "Law"]}, report={"outcome": "Law"}).results["findings"][0]
    assert told["headline"].endswith(f", and {share(data, 'Law', [other]):.0%} answer “{other}”.") == is_told


@pytest.mark.parametrize(("phrase", "is_used"), [("feel sure about", True), ("are at ease with a stranger", False)])
def test_a_phrase_stands_before_a_count_of_items_only_if_it_can(phrase, is_used):
    found = run(poll(), **POLL, report={"phrases": {"Agree or Strongly agree": phrase}}).results["findings"]
    assert (phrase in next(it for it in found if it["kind"] == "structure")["headline"]) == is_used


@pytest.mark.parametrize(
    ("does", "echoed"),
    [
        ("are happy", "are"),
        ("have tried it", "have"),
        ("have a car", "do so"),
        ("bought it", "did"),
        ("would go", "would"),
    ],
)
def test_a_verb_is_echoed_in_its_own_tense(does, echoed):
    assert echo(does) == echoed


def test_a_batterys_phrase_is_not_given_to_a_column_with_its_own_verb():
    data = poll(Price={"North": 1})
    data = {it: np.where(np.isin(data[it], AGREE), "Yes", "No").astype(object) for it in TOPICS} | {
        "Owns a car": np.where(data["Region"] == "North", "Yes", "No").astype(object)
    }
    spec = {"supplementary": {"columns": ["Owns a car"]}, "report": {"phrases": {"Yes": "care about"}}}
    found = next(it for it in run(data, method="mca", **spec).results["findings"] if it["kind"] == "gap")
    assert found["headline"] == "Those who own a car are far more likely to care about “Price”."


def test_the_one_group_that_lags_is_the_one_in_the_headline():
    data = poll(3000, Speed={"North": -1.2})
    others = np.array(["Parks", "Roads", "Courts"], object)[np.arange(3000) % 3]
    data["Department"] = np.where(data.pop("Region") == "North", "Police", others)
    found = run(data, **POLL, supplementary={"columns": ["Department"]}).results["findings"]
    gap = next(it for it in found if it["kind"] == "gap")
    assert gap["headline"].startswith("Those in “Police” are the least likely to")
    assert gap["text"].startswith(f"{share(data, 'Speed', AGREE, Department='Police'):.0%} of those in “Police”")


def test_a_list_of_verbs_is_read_as_verbs_though_some_are_unknown():
    scale, labels = (
        ["Never", "Sometimes", "Often", "Always"],
        ["Copes well", "Feels trapped", "Has debts", "Tries yoga"],
    )
    data = poll(scale=scale)
    columns = {
        name: {"type": "ordinal", "answers": scale, "label": it} for name, it in zip(TOPICS, labels, strict=True)
    }
    headline = run(data, method="mca", variables=TOPICS, columns=columns).results["findings"][0]["headline"]
    top, last = (share(data, it, scale[2:]) for it in ("Price", "Staff"))
    assert headline == f"{top:.0%} often or always cope well, and {last:.0%} often or always try yoga."


@pytest.mark.parametrize(
    ("band", "words"),
    [
        ("moins de 30", "moins de 30 ans"),
        ("30 à 44", "30 à 44 ans"),
        ("18-29 ans", "18-29 ans"),
        ("60 et plus", "60 ans et plus"),
        ("60 ans et plus", "60 ans et plus"),
        ("65+", "65 ans et plus"),
        ("Under 30", "moins de 30 ans"),
        ("30 to 44 years", "30 à 44 ans"),
        ("60 or older", "60 ans et plus"),
        ("over 60", "plus de 60 ans"),
        ("17 and under", "17 ans et moins"),
    ],
)
def test_a_french_band_of_ages_is_in_years(band, words):
    assert Language("fr")("among.aged", answer=band).replace("\u00a0", " ") == f"chez les {words}"


def voters():
    data, random = poll(), np.random.default_rng(0)
    by_mail = random.random(1500) < np.where(data["Region"] == "North", 0.7, 0.4)
    return data | {"Method": np.where(by_mail, "By mail", random.choice(["Early", "On the day"], 1500)).astype(object)}


def page_of(data, **report):
    spec = {"tables": {"questions": ["Method"]}, "supplementary": {"columns": ["Region"]}}
    found = run(data, **POLL, **spec, report={"outcome": "Method", **report}).results["findings"]
    return [it["headline"] for it in found]


def test_a_phrase_for_a_columns_answer_says_all():
    data = voters()
    headlines = page_of(data, phrases={"Method: By mail": "voted by mail", "Region: North": "live up north"})
    assert f"{share(data, 'Method', ['By mail']):.0%} voted by mail." in headlines
    assert "Those who live up north are far more likely to have voted by mail." in headlines


def test_such_a_phrase_needs_an_answer_of_that_column():
    with pytest.raises(Refusal, match="Method: By mail"):
        page_of(voters(), phrases={"Method: By male": "voted by mail"})


def test_the_outcome_is_named_once_where_its_answers_say_enough():
    told = [it for it in page_of(voters()) if "“By mail”" in it]
    assert ["“Method”" in it for it in told] == [True, False]


@pytest.mark.parametrize(
    ("code", "waves", "last"),
    [
        ("en", ["1977-11", "1981-01"], "January 1981"),
        ("fr", ["2026-03", "2026-04"], "04/2026"),
        ("en", ["2007-08", "2009-10"], None),
        ("en", ["2026-03", "2026-13"], None),
    ],
)
def test_months_are_written_out_and_spans_of_years_are_not(code, waves, last):
    assert Language(code).months(waves).get(waves[-1]) == last


def test_a_net_of_numbered_points_takes_a_phrase_by_its_numbers():
    scale = ["Not at all", "2", "3", "4", "Very much"]
    data, columns = poll(scale=scale), {it: {"type": "ordinal", "answers": scale} for it in TOPICS}
    built = run(data, **POLL | {"columns": columns}, report={"phrases": {"4 or 5": "value"}})
    assert built.results["findings"][0]["headline"].startswith(f"{share(data, 'Price', scale[3:]):.0%} value “Price”")
