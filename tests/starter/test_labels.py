"""The title, labels and topics of a first spec."""

import pytest

from reportgen.starter.headers import read_headers, shortest
from reportgen.starter.labels import title_of
from reportgen.table.sources.model import Field

SATISFIED = ["Very dissatisfied", "Dissatisfied", "Satisfied", "Very satisfied"]
OFTEN = ["Never", "Rarely", "Often", "Always"]


@pytest.mark.parametrize(
    ("stem", "title"),
    [
        ("Staff survey 2026 (Responses) - Form Responses 1", "Staff survey 2026"),
        ("Campus+life_March 3, 2026_10.15", "Campus life"),
        ("PatientExperience_DATA_LABELS_2026-05-24_1042", "Patient Experience"),
        ("Water_use_-_all_versions_-_labels_-_2026-01-05-10-11-12", "Water use"),
        ("Course feedback(1-45)", "Course feedback"),
        ("developer-survey-2025-raw", "Developer survey 2025"),
        ("results-survey481516", "Survey results"),
        ("data", "Survey results"),
    ],
)
def test_titles(stem, title):
    assert title_of(stem, is_survey=True) == title


@pytest.mark.parametrize(
    ("header", "label"),
    [
        ("[Q2] What is your gender?", "Gender"),
        ("3. Which of the following best describes your role? *", "Role"),
        ("Which <b>media</b>&nbsp;do you use? (Select all that apply) - Selected Choice", "Which media do you use?"),
        ("On a scale of 1 to 5, how safe do you feel?", "How safe do you feel?"),
        (
            "Our shops have changed a lot this year. How often do you visit our shops?",
            "How often do you visit our shops?",
        ),
        ("Our shops are to close on Sundays from next year. Do you think that this is a good idea?", None),
        ("How many nights did you spend away from home (in the past 12 months)?", None),
        ("yearsInJob", "Years in job"),
        ("socio2. Please select your gender", "Gender"),
        ("group_ab12/cost_of_living", "Cost of living"),
        ("CO2: monthly mean", None),
        ("Q5_1", None),
        ("iPhone or other", None),
        ("2.5 million is enough", None),
        ("18 - 24", None),
    ],
)
def test_labels(header, label):
    (read,) = read_headers([Field(header)])
    assert shortest(read.own) == (label or header)


@pytest.mark.parametrize("layout", ["{} [{}]", "{} - {}", "{}.{}", "{} (choice={})", "{1}:{0}"])
def test_each_tools_grid(layout):
    stem, items = "How happy are you with these?", ["The pay", "The hours"]
    assert read_headers([Field(layout.format(stem, item)) for item in items]) == [(stem, item) for item in items]


def test_a_grid_gives_the_subtitle_and_the_topic(start):
    stem, items = "How satisfied were you with your stay?", ["Room", "Staff", "Food", "Price"]
    _, spec, table = start({f"{stem} [{item}]": SATISFIED for item in items})
    assert (spec.report.subtitle, spec.report.topics) == (stem, {"Satisfaction": table.active})
    assert [column.label for column in table.columns.values()] == items


def test_items_keep_their_question_where_nothing_else_gives_it(start):
    columns = {f"Rate the hotel [{item}]": SATISFIED for item in ("Room", "Staff", "Bar", "Pool")}
    table = start(columns | {f"How often did you use [{item}]": OFTEN for item in ("Bar", "Pool", "Gym")})[2]
    assert [table.columns[name].label for name in table.questions] == [
        f"How often did you use - {item}" for item in ("Bar", "Pool", "Gym")
    ]


def test_two_columns_never_get_one_label(start):
    columns = {f"Rate the {place} [{item}]": SATISFIED for place in ("hotel", "beach") for item in ("Staff", "Price")}
    assert len({column.label for column in start(columns)[2].columns.values()}) == 4


def test_codes_take_the_words_of_their_question(start):
    columns = {"Ease (1 = Very hard, 4 = Very easy)": [1, 2, 3, 4], "Do you drive?": [0, 1], "x": ["by_bus", "on_foot"]}
    assert [(column.label, column.levels) for column in start(columns)[2].columns.values()] == [
        ("Ease", ("1 (Very hard)", "2", "3", "4 (Very easy)")),
        ("Do you drive?", ("No", "Yes")),
        ("x", ("By bus", "On foot")),
    ]
