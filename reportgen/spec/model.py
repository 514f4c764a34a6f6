"""The spec. Its docstrings are what `reportgen schema` shows in an editor."""

# ruff: noqa: RUF012 (pydantic copies a default for each instance)

from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BeforeValidator, Discriminator, Field, PrivateAttr, Tag

from reportgen.spec.fields import Positive, Section, Text, Texts, as_list, short_for
from reportgen.spec.findings import FindingChoices
from reportgen.spec.methods import Method
from reportgen.spec.tree import KeyPath as KeyPath
from reportgen.text.refusal import Problem

RuleName: TypeAlias = Literal[
    "elbow", "fixed", "inertia", "conditioning", "kaiser", "parallel", "bartlett",
    "wilks", "rao", "incremental", "holdout",
]  # fmt: skip
SectionName: TypeAlias = Literal[
    "findings", "answers", "changes", "differences", "structure", "data", "scree", "axes", "planes", "groups",
    "segments", "cautions", "appendix",
]  # fmt: skip
FlagCode: TypeAlias = Literal[
    "no_structure", "dominant_row", "dominant_variable", "rare_category", "poorly_represented",
    "size_effect", "horseshoe", "unstable_axis", "redundant_variables", "constant_variable",
    "missing_values", "looks_missing", "low_expected_counts", "small_group", "ill_conditioned",
    "perfect_separation", "new_category", "vanished_category", "axis_drift", "response_shift",
    "nonresponse_axis", "straight_lining", "extreme_weights", "opposed_item",
]  # fmt: skip
AxisNumber: TypeAlias = Annotated[int, Field(ge=1)]


class Match(Section):
    """What a cell must be. All that is given must hold."""

    is_: Texts | None = Field(None, alias="is")
    """One of these values."""
    not_: Texts | None = Field(None, alias="not")
    """None of these values."""
    min: float | None = None
    """At least this number."""
    max: float | None = None
    """At most this number."""


Condition: TypeAlias = dict[
    str, Annotated[Match, BeforeValidator(short_for("is"), json_schema_input_type=Texts | Match)]
]


class Raking(Section):
    rake: Annotated[dict[str, Annotated[dict[str, Positive], Field(min_length=1)]], Field(min_length=1)]
    """By column, the population's share or number for each answer."""
    from_: Text | None = Field(None, alias="from")
    """The column of weights to start from. Default: equal weights."""


_Weight: TypeAlias = Annotated[
    Annotated[Text, Tag("<column>")] | Annotated[Raking, Tag("<raking>")],
    Discriminator(lambda value: "<raking>" if isinstance(value, dict | Raking) else "<column>"),
]


class Dataset(Section):
    path: Texts = []
    """A file, a list or a glob, relative to the spec. Several files are stacked, with a column `file`."""
    id: Text | None = None
    """The key of a row; never shown in a report. Default: the label, or else the row's number."""
    label: Text | None = None
    """The column that names rows in the report. Without it rows are anonymous."""
    weight: _Weight | None = None
    """A column of survey weights, whose scale changes nothing; or targets to rake to, in each wave."""
    strata: Text | None = None
    """The column that names each row's stratum."""
    cluster: Text | None = None
    """The column that names each row's cluster (its primary sampling unit), within its stratum."""
    panel: bool = False
    """Whether a cluster, by default the `id`, is the same unit in every wave."""
    count: Text | None = None
    """Frequencies: the row stands for that many identical rows."""
    base: Positive | None = None
    """For a contingency table whose cells are shares, percentages or ticks: the number of respondents."""
    missing_codes: Texts = []
    """Values that mean a blank, in every column."""
    where: Condition = {}
    """Only the rows that meet this condition are read."""
    previews: bool = False
    """Whether to keep the rows that the survey tool marks as previews, tests or spam."""
    sheet: Text | None = None
    """The sheet of a workbook, by name or number."""
    header_row: Annotated[int, Field(ge=1)] | None = None
    """The line that holds the column names."""
    separator: Text | None = None
    """What separates cells in a text file: one character, or `tab`."""
    decimal: Literal[".", ","] | None = None
    """The decimal mark."""
    encoding: Text | None = None
    """The encoding of a text file."""
    totals: Literal["none", "row", "column", "both"] | None = None
    """Which totals a contingency table holds. Default: found by arithmetic."""

    @property
    def raking(self) -> Raking | None:
        return self.weight if isinstance(self.weight, Raking) else None

    @property
    def weight_column(self) -> str | None:
        """The column of weights, or the one that raking starts from."""
        return self.weight.from_ if isinstance(self.weight, Raking) else self.weight


def _bins_kind(value: Any) -> Any:
    if isinstance(value, list):
        return {"limits": value}
    return {"valleys": True} if value == "valleys" else short_for("groups")(value)


class Bins(Section):
    limits: Annotated[list[float], Field(min_length=1, max_length=99)] | None = None
    """Each limit is the first value of a new group."""
    groups: Annotated[int, Field(ge=2, le=100)] | None = None
    """This many groups of equal weight."""
    valleys: bool = False
    """Cut in the troughs of the histogram."""


class ColumnOptions(Section):
    label: Text | None = None
    """What the report calls the column."""
    unit: Text | None = None
    """The unit of a numeric column, such as kg."""
    type: Literal["numeric", "nominal", "ordinal", "nps", "multiple", "ranking"] | None = None
    """Default: numeric for numbers, otherwise nominal. `nps` is a rating from 0 to 10; a `ranking` gives its first."""
    answers: (
        Annotated[
            dict[str, Text],
            BeforeValidator(
                lambda value: {str(answer): answer for answer in value} if isinstance(value, list) else value,
                json_schema_input_type=dict[str, Text] | list[Text],
            ),
        ]
        | None
    ) = None
    """Labels, orders and merges the answers: code to label, or a list that only orders them."""
    passive: Texts = []
    """Answers that are shown but do not shape the axes."""
    nets: dict[str, Texts] = {}
    """Named sets of answers, whose shares are added up in the tables."""
    reverse: bool = False
    """Its score runs the other way. Its answers and their shares do not change."""
    transform: Literal["log"] | None = None
    """The axes use the logarithm. Tables and findings keep the column's own unit."""
    missing_codes: Texts = []
    """Values that mean a blank in this column."""
    ignore_text: bool = False
    """Among numbers that people typed, a cell that is not a number is a blank."""
    bins: (
        Annotated[
            Bins, BeforeValidator(_bins_kind, json_schema_input_type=list[float] | int | Literal["valleys"] | Bins)
        ]
        | None
    ) = None
    """Cuts a numeric column: at these limits, into this many equal groups, or in the histogram's `valleys`."""


class SupplementaryRows(Section):
    keys: Texts = []
    """These rows, by key."""
    where: Condition = {}
    """The rows that meet this condition."""
    path: Texts = []
    """The rows of another file."""
    dominant: bool = False
    """The rows that dominate an axis: they are set aside and the rest is analysed again."""


class Supplementary(Section):
    columns: Texts = []
    """Columns that are shown on the axes without shaping them."""
    rows: Annotated[
        SupplementaryRows,
        BeforeValidator(
            lambda value: {"dominant": True} if value == "dominant" else short_for("keys")(value),
            json_schema_input_type=Texts | SupplementaryRows,
        ),
    ] = Field(default_factory=SupplementaryRows)
    """Rows that are placed on the axes without shaping them: keys, a mapping, or `dominant`."""
    groups: dict[str, Condition] = {}
    """Named groups, each defined by a condition."""


class Tables(Section):
    by: Texts | None = None
    """Columns, groups or `segment`. Default: the nominal supplementary columns, the groups, segments and class."""
    questions: Texts = []
    """Columns that are tabulated beside the active ones, without shaping the axes."""


def _axes_kind(value: Any) -> Any:
    if isinstance(value, str) and value.lstrip("-").replace(".", "").isdigit():
        return {"rule": "fixed", "count": value}
    return short_for("rule")(value)


class Axes(Section):
    rule: RuleName
    """How the number of axes is chosen."""
    count: AxisNumber | None = None
    """For `fixed`: the number of axes."""
    threshold: Annotated[float, Field(gt=0, le=1)] = 0.85
    """For `inertia`: the share to reach."""
    max_ratio: Annotated[float, Field(ge=1)] = 100
    """For `conditioning`: the largest ratio of the first eigenvalue to a kept one."""
    share: Annotated[float, Field(gt=0, lt=1)] = 0.3
    """For `holdout`: the share of rows held out."""


class Segments(Section):
    count: Literal["auto", "none"] | Annotated[int, Field(ge=2, le=30)]
    """How many segments, or `auto`."""
    names: dict[str, Text] = {}
    """Each name goes to the segment that is highest on its anchor: a column, or `column: answer`."""


class Waves(Section):
    column: Text
    """The column that names each row's wave."""
    reference: Text = "first"
    """The rows that fix the axes: `first`, `last`, `all`, or one wave's value."""
    order: Texts = []
    """The waves, oldest first. Default: by number or date."""


class AxisNames(Section):
    name: Text | None = None
    """What the axis measures, to follow "differ most in"."""
    negative: Text | None = None
    """The name of its left or lower end."""
    positive: Text | None = None
    """The name of its right or upper end."""
    anchor: Text | None = None
    """An active column, or `column: answer`, at the end called `positive`. The names then follow it if it turns."""


class Report(Section):
    subtitle: Text | None = None
    """A line under the title."""
    source: Text | None = None
    """The credit for the data."""
    subjects: Text | None = None
    """What the rows are, in the plural: animals, customers. Default: respondents or cases."""
    table_columns: Text | None = None
    """What the columns of a contingency table are, such as "Years online"."""
    sections: list[SectionName] | None = None
    """The sections to include. Default: all."""
    planes: list[tuple[AxisNumber, AxisNumber]] | None = None
    """The pairs of axes to map. Default: 1–2, then pairs that cover every kept axis."""
    axes: dict[
        AxisNumber, Annotated[AxisNames, BeforeValidator(short_for("name"), json_schema_input_type=Text | AxisNames)]
    ] = {}
    """Names for the axes and their ends, by axis number."""
    themes: dict[str, Text] = {}
    """Each name goes to the theme on which its anchor, an active column, loads most."""
    topics: dict[Text, Texts] = {}
    """What a battery measures, such as Confidence, and its columns or their pattern."""
    phrases: dict[Text, Text] = {}
    """For an answer or a net, the words between a percentage and a question's label: "have confidence in"."""
    outcome: Text | None = None
    """The column that page 1 is about, where the title and the order of the variables do not say."""
    findings: FindingChoices = FindingChoices()
    """Findings to pin, drop or add on page 1."""
    notes: Annotated[
        dict[SectionName, Text],
        BeforeValidator(short_for("findings"), json_schema_input_type=Text | dict[SectionName, Text]),
    ] = {}
    """The analyst's notes: a text for the findings, or one for each section."""
    logo: Text | None = None
    """A PNG, JPEG or SVG file, relative to the spec."""
    colour: Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")] = "#17466e"
    """The accent colour, in quotes."""
    paper: Literal["A4", "letter"] = "A4"
    """The size of the PDF's pages."""
    templates: Text | None = None
    """A folder of templates that override the built-in ones."""
    slides: Text | None = None
    """A PowerPoint file whose size, layouts, fonts and colours the slides take."""

    def topic_of(self, columns: Sequence[str]) -> str | None:
        """The first that covers them all."""
        for topic, patterns in self.topics.items():
            if all(any(name == it or fnmatchcase(name, it) for it in patterns) for name in columns):
                return topic
        return None


class Spec(Section):
    """What to analyse, and how to report it."""

    title: Text | None = None
    """The report's title. Default: the spec's file name."""
    language: Literal["en", "fr"] = "en"
    """The report's language."""
    dataset: Annotated[Dataset, BeforeValidator(short_for("path"), json_schema_input_type=Texts | Dataset)]
    """The data: a path, or a mapping."""
    method: Method
    """A method's name, or a mapping with its options."""
    variables: Texts = []
    """The active columns, by name or pattern. Default: all that suit the method and have no other role."""
    columns: dict[str, ColumnOptions] = {}
    """How columns are prepared, by name or pattern."""
    scales: dict[str, Texts] = {}
    """Named scores, each the mean of its items, which are given by name or pattern."""
    supplementary: Supplementary = Field(default_factory=Supplementary)
    """What is shown on the axes without shaping them."""
    tables: Tables = Field(default_factory=Tables)
    """Which questions are tabulated, and by which groups."""
    missing: Literal["observed", "mean", "iterative", "passive", "category", "drop"] | None = None
    """What is done with blanks. Default: `observed`, where a blank or a passive answer tells the axes nothing."""
    rare: Annotated[float, Field(ge=0, lt=0.5)] = 0.01
    """Active answers under this share of the weight are passive; 0 keeps all."""
    axes: Annotated[Axes, BeforeValidator(_axes_kind, json_schema_input_type=int | RuleName | Axes)] | None = None
    """A number of axes, or a rule that chooses it. Default: `elbow`, or `wilks` for `lda`."""
    segmenting: Annotated[
        Segments, BeforeValidator(short_for("count"), json_schema_input_type=Literal["auto", "none"] | int | Segments)
    ] = Field(default_factory=lambda: Segments(count="none"), alias="segments")
    """Cuts the rows into segments: `auto`, how many, or a mapping that also names them."""
    waves: Annotated[Waves, BeforeValidator(short_for("column"), json_schema_input_type=Text | Waves)] | None = None
    """For a periodic survey: the axes are fixed on a reference and every wave is placed on them."""
    baseline: Text | None = None
    """An earlier build's results JSON, whose axes and history are used."""
    split: Text | None = None
    """A column: one more report for each of its values."""
    fail_on: Annotated[list[FlagCode], BeforeValidator(as_list, json_schema_input_type=FlagCode | list[FlagCode])] = []
    """Flags that make the command exit with 3, after the report is written."""
    min_group: Annotated[int, Field(ge=0)] = 5
    """No group of fewer anonymous rows is reported."""
    seed: Annotated[int, Field(ge=0)] = 0
    """Seeds everything that is drawn at random."""
    report: Report = Field(default_factory=Report)
    """The report's words and look."""

    _file: Path | None = PrivateAttr(None)
    _lines: dict[KeyPath, int] = PrivateAttr(default_factory=dict)
    _typed: dict[str, Any] = PrivateAttr(default_factory=dict)

    @property
    def name(self) -> str:
        """The stem of the files that a build writes."""
        return self._file.stem if self._file else "report"

    @property
    def shown_title(self) -> str:
        return self.title or self.name

    @property
    def segments(self) -> Literal["auto", "none"] | int:
        return self.segmenting.count

    @property
    def segment_names(self) -> dict[str, str]:
        """From each name to its anchor."""
        return self.segmenting.names

    @property
    def axis_rule(self) -> Axes:
        return self.axes or Axes.model_validate({"rule": self.method.rules[0]})

    def column_names(self) -> list[str]:
        """Every name or pattern by which the spec may call for a column."""
        dataset, extra = self.dataset, self.supplementary
        names = [
            *(dataset.id, dataset.label, dataset.weight_column, dataset.count, dataset.strata, dataset.cluster),
            *(dataset.raking.rake if dataset.raking else ()),
            *(self.method.class_column, *(self.method.own_variables or ())),
            *(self.split, self.waves.column if self.waves else None),
            *(*self.variables, *self.columns, *extra.columns, *(self.tables.by or ()), *self.tables.questions),
            *(item for items in self.scales.values() for item in items),
            *(name for condition in (dataset.where, extra.rows.where, *extra.groups.values()) for name in condition),
        ]
        return [name for name in dict.fromkeys(names) if name]

    def resolve(self, path: str) -> Path:
        return (self._file.parent if self._file else Path()) / Path(path).expanduser()

    def problem(self, key: KeyPath, cause: str, remedy: str = "") -> Problem:
        """A mistake at one of the spec's keys, such as `("variables", 2)`."""
        return Problem(cause, remedy, file=str(self._file or "spec"), line=line_of(key, self._lines))


def line_of(key: KeyPath, lines: dict[KeyPath, int]) -> int | None:
    """The line of a key, or of the nearest enclosing one that was typed."""
    return next((lines[key[:depth]] for depth in range(len(key), 0, -1) if key[:depth] in lines), None)
