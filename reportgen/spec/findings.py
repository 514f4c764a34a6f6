"""The analyst's say in page 1."""

# ruff: noqa: RUF012 (pydantic copies a default for each instance)

from typing import Annotated, Literal, TypeAlias

from pydantic import BeforeValidator

from reportgen.spec.fields import Section, Text, as_list, short_for

FindingKind: TypeAlias = Literal[
    "level", "gap", "change", "steady", "structure", "rows", "segments", "accuracy", "nothing"
]  # fmt: skip
MOST_FINDINGS = 5


class Pin(Section):
    question: Text
    """An active column, or one of `tables.questions`."""
    answer: Text | None = None
    """The answer or net to quote. Default: the leading one."""
    by: Text | None = None
    """A grouping, to tell the gap between its groups."""


class OwnFinding(Section):
    headline: Text
    text: Text = ""
    kind: FindingKind = "level"


class FindingChoices(Section):
    pin: list[Annotated[Pin, BeforeValidator(short_for("question"), json_schema_input_type=Text | Pin)]] = []
    """Findings that open page 1 whatever their size. They are worked out afresh on each wave."""
    drop: Annotated[list[Text], BeforeValidator(as_list, json_schema_input_type=Text | list[Text])] = []
    """Kinds of finding, and columns, to keep off page 1."""
    add: list[
        Annotated[OwnFinding, BeforeValidator(short_for("headline"), json_schema_input_type=Text | OwnFinding)]
    ] = []
    """Findings in your own words, which are printed as they stand."""
