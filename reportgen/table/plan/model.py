"""The columns to read, by role."""

from dataclasses import dataclass, field

from reportgen.spec.model import KeyPath, Spec
from reportgen.table.plan.conditions import Clause
from reportgen.table.plan.screening import Reason
from reportgen.table.plan.variable import Variable
from reportgen.table.sources.model import Source

WHERE: KeyPath = ("dataset", "where")
SUPPLEMENTARY_ROWS: KeyPath = ("supplementary", "rows", "where")


@dataclass
class Plan:
    spec: Spec
    sources: list[Source]
    stacked: int
    """How many of the sources are the data. The others hold supplementary rows."""
    is_projection: bool
    """Whether the active columns are those of an earlier fit."""
    candidates: list[Variable] = field(default_factory=list)
    """All the columns of the data, used or not."""
    id: Variable | None = None
    label: Variable | None = None
    weight: Variable | None = None
    count: Variable | None = None
    strata: Variable | None = None
    cluster: Variable | None = None
    classes: Variable | None = None
    wave: Variable | None = None
    split: Variable | None = None
    active: list[Variable] = field(default_factory=list)
    supplementary: list[Variable] = field(default_factory=list)
    questions: list[Variable] = field(default_factory=list)
    by: list[Variable | str] = field(default_factory=list)
    """A text names a group, or the segments."""
    targets: dict[Variable, dict[str, float]] = field(default_factory=dict)
    scales: dict[str, list[Variable]] = field(default_factory=dict)
    siblings: set[Variable] = field(default_factory=set)
    """Tick boxes outside the table. They are read to know who ticked something in their question."""
    clauses: dict[KeyPath, list[Clause]] = field(default_factory=dict)
    left_out: dict[Variable, Reason] = field(default_factory=dict)

    @property
    def analysed(self) -> list[Variable]:
        """The columns of the table, active ones first."""
        listed = (*self.active, *self.supplementary, *self.questions, *self.by, *self.targets, *self.items)
        return distinct(*listed, self.classes, self.wave, self.split)

    @property
    def items(self) -> list[Variable]:
        return distinct(*(item for items in self.scales.values() for item in items))

    @property
    def single_roles(self) -> dict[Variable, str]:
        """The role of each column that a key of its own names. Of two roles, the later one here is given."""
        roles = {"split": self.split, "strata": self.strata, "cluster": self.cluster, "label": self.label}
        roles |= {"id": self.id, "weight": self.weight, "count": self.count, "class": self.classes, "wave": self.wave}
        return {variable: role for role, variable in roles.items() if variable}

    @property
    def has_waves(self) -> bool:
        """Whether a question may be absent or blank because a wave did not ask it."""
        return bool(self.spec.waves or self.spec.baseline or self.is_projection) and not self.spec.method.reads_counts

    @property
    def design(self) -> list[Variable]:
        return distinct(self.strata, self.cluster)

    @property
    def weighting(self) -> list[Variable]:
        return distinct(self.weight, self.count)

    @property
    def identities(self) -> list[Variable]:
        return distinct(self.id, self.label)

    @property
    def tested(self) -> list[Variable]:
        return distinct(*(clause.variable for clauses in self.clauses.values() for clause in clauses))

    @property
    def used(self) -> list[Variable]:
        return distinct(*self.analysed, *self.weighting, *self.design, *self.identities, *self.tested, *self.siblings)

    @property
    def groups(self) -> dict[str, list[Clause]]:
        return {str(key[2]): clauses for key, clauses in self.clauses.items() if key[1] == "groups"}

    def needs_numbers(self, variable: Variable) -> bool:
        method = self.spec.method
        analysed = (variable.active and not method.takes_answers) or (variable.supplementary and method.reads_counts)
        return analysed and not variable.grouping and not self.is_scored(variable)

    def is_scored(self, variable: Variable) -> bool:
        """Whether its answers will count as 1, 2, ... A file's own ordinal columns are not scored unasked."""
        is_asked = variable.chosen_by != "default" or variable.options.type is not None
        return variable.active and self.spec.method.scores_ratings and is_asked and variable.declared_ordinal


def distinct(*variables: Variable | str | None) -> list[Variable]:
    return [variable for variable in dict.fromkeys(variables) if isinstance(variable, Variable)]
