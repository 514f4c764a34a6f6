"""Each method's options, and what it asks of the data."""

from typing import Annotated, Any, ClassVar, Literal, TypeAlias

from pydantic import BeforeValidator, Discriminator, Field, Tag

from reportgen.spec.fields import Positive, Section, Text, short_for

_COMMON_RULES = ("elbow", "fixed", "inertia", "conditioning", "kaiser")


class MethodOptions(Section):
    rules: ClassVar[tuple[str, ...]] = (*_COMMON_RULES, "parallel")
    """The axis rules that suit the method; the first is its default."""
    takes_answers: ClassVar[bool] = False
    """Whether active columns may be nominal. Every method takes columns of numbers."""
    scores_ratings: ClassVar[bool] = False
    """Whether an active ordinal column is scored 1, 2, ... in the order of its answers."""
    cuts_numbers: ClassVar[bool] = False
    """Whether an active column of numbers becomes nominal: as it is up to 12 values, otherwise cut."""
    missing_rules: ClassVar[tuple[str, ...]] = ("observed", "mean", "drop", "iterative")

    @property
    def class_column(self) -> str | None:
        """The nominal column whose categories the axes tell apart."""
        return None

    @property
    def own_variables(self) -> list[str] | None:
        """The active columns, where the method names them itself. They are read as nominal."""
        return None

    @property
    def reads_counts(self) -> bool:
        """Whether the file is a contingency table."""
        return False


def _metric_form(value: Any) -> str:
    if isinstance(value, dict):
        return "<by name>"
    return "<matrix>" if isinstance(value, list) and value and isinstance(value[0], list) else "<in order>"


_Metric: TypeAlias = Annotated[
    Annotated[dict[str, Positive], Tag("<by name>")]
    | Annotated[list[Positive], Tag("<in order>")]
    | Annotated[list[list[float]], Tag("<matrix>")],
    Discriminator(_metric_form),
]


class PcaOptions(MethodOptions):
    """Principal component analysis, for numeric columns."""

    name: Literal["pca"]
    scale: Literal["normed", "centred", "none"] = "normed"
    """`normed` gives every column the same say; `centred` keeps the units; `none` does not even centre."""
    metric: _Metric | None = None
    """A weight per variable, by name or in order, or a symmetric positive definite matrix; applied after scaling."""
    rotate: Literal["varimax", "promax", "none"] | None = None
    """How the kept axes are turned into themes. Default: `varimax`, where two axes or more are kept."""

    scores_ratings = True
    rules = (*MethodOptions.rules, "bartlett")


class CaOptions(MethodOptions):
    """Correspondence analysis, for a table of counts or two crossed questions."""

    name: Literal["ca"]
    cross: Annotated[list[Text], Field(min_length=2, max_length=2)] | None = None
    """Two columns to cross, rows first, where the file has one row per respondent."""
    ordered: Literal["rows", "columns", "both"] | None = None
    """The sides of a contingency table whose categories are in order, to be linked on the map."""

    rules = (*MethodOptions.rules, "bartlett")
    missing_rules = ("observed", "passive", "category", "drop")

    @property
    def class_column(self) -> str | None:
        return self.cross[0] if self.cross else None

    @property
    def own_variables(self) -> list[str] | None:
        return self.cross[1:] if self.cross else None

    @property
    def reads_counts(self) -> bool:
        return self.cross is None


class McaOptions(MethodOptions):
    """Multiple correspondence analysis, for questions with a few answers each."""

    name: Literal["mca"]
    table: Literal["indicator", "burt"] = "indicator"
    """The table that is analysed. Burt's squares the eigenvalues."""

    takes_answers = True
    cuts_numbers = True
    missing_rules = ("observed", "passive", "category", "drop")


class FamdOptions(MethodOptions):
    """Factor analysis of mixed data, for numeric and nominal columns together."""

    name: Literal["famd"]

    takes_answers = True
    missing_rules = ("observed", "mean", "iterative", "passive", "category", "drop")


class LdaOptions(MethodOptions):
    """Discriminant analysis: what tells known classes apart."""

    name: Literal["lda"]
    class_: Text = Field(alias="class")
    """The column of classes. Rows where it is blank are classified."""
    rule: Literal["linear", "quadratic", "nearest"] = "linear"
    """How a row is assigned to a class."""
    priors: Literal["proportional", "equal"] = "proportional"
    """How likely each class is before the row is seen."""
    conditioning: Literal["ridge", "pca"] = "ridge"
    """What is done when columns are nearly combinations of each other."""
    max_condition: Annotated[float, Field(gt=1)] = 1e8
    """The worst condition number of the correlation matrix that is left alone."""

    scores_ratings = True
    rules = ("wilks", "rao", "incremental", "holdout", *_COMMON_RULES)

    @property
    def class_column(self) -> str | None:
        return self.class_


def _name(value: Any) -> Any:
    name = value.get("name") if isinstance(value, dict) else getattr(value, "name", None)
    return f"<{name}>"


_Options: TypeAlias = Annotated[
    Annotated[PcaOptions, Tag("<pca>")]
    | Annotated[CaOptions, Tag("<ca>")]
    | Annotated[McaOptions, Tag("<mca>")]
    | Annotated[FamdOptions, Tag("<famd>")]
    | Annotated[LdaOptions, Tag("<lda>")],
    Discriminator(_name),
]
Method: TypeAlias = Annotated[
    _Options,
    BeforeValidator(short_for("name"), json_schema_input_type=Literal["pca", "ca", "mca", "famd"] | _Options),
]
