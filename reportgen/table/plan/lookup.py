"""The columns of all the files, matched by name, and how the spec's names and patterns find them."""

from collections import defaultdict
from collections.abc import Sequence

from reportgen.spec.model import KeyPath, Spec
from reportgen.spec.names import fold, matches, tidy
from reportgen.table.plan.screening import is_withheld, sample_of
from reportgen.table.plan.variable import FILE, Variable
from reportgen.table.sources.model import Field, Source
from reportgen.text.labels import excerpt
from reportgen.text.refusal import Problem, suggest

_SUGGESTIONS = 20


class ColumnLookup:
    """Collects `problems` instead of raising them, so that all are reported at once."""

    def __init__(self, spec: Spec, sources: Sequence[Source], stacked: int) -> None:
        """The first `stacked` sources are the data; the others hold supplementary rows."""
        self.problems: list[Problem] = []
        self.withheld: list[Variable] = []
        """The columns of personal data that a pattern would have taken."""
        self._spec = spec
        self._sources = sources
        self._by_name: dict[str, Variable] = {}
        self._by_fold: dict[str, list[Variable]] = defaultdict(list)
        self._twice: dict[Variable, Problem] = {}
        for index, source in enumerate(sources):
            self._enter(index, source, may_add=index < stacked)
        self.variables = list(self._by_name.values())
        if sources[0].path and "file" not in self._by_fold:
            self._add(Field("file", storage="category")).positions = [FILE] * len(sources)
        for name in spec.column_names():
            for variable in self._named(name):
                variable.spelt_out = True

    def find(self, name: str, key: KeyPath) -> Variable | None:
        found = self._named(name)
        if len(found) == 1:
            return found[0]
        if found:
            spellings = " and ".join(f'"{variable.field.name}"' for variable in found)
            self.problems.append(self._spec.problem(key, f'"{name}" could be {spellings}.', "Spell it exactly."))
        else:
            self._unknown(f'There is no column "{name}" in {self._sources[0].name}.', name, key)
        return None

    def claim(self, name: str | None, key: KeyPath) -> Variable | None:
        """Finds a column and gives it the spec's spelling, unless an earlier mention did."""
        variable = None if name is None else self.find(name, key)
        if name is not None and variable and variable.chosen_by != "name":
            variable.name, variable.key, variable.chosen_by = name, key, "name"
        return variable

    def add_absent(self, name: str, label: str) -> None:
        """A column that no file has, and that is blank in every row."""
        self.variables.append(self._add(Field(tidy(name), label)))

    def has(self, name: str) -> bool:
        return bool(self._named(name))

    def is_pattern(self, text: str) -> bool:
        """A header may itself hold a star, as forms give a required question."""
        return "*" in text and not self.has(text)

    def matching(self, pattern: str, key: KeyPath) -> list[Variable]:
        names = matches(tidy(pattern), (variable.field.name for variable in self.variables))
        if not names:
            self._unknown(f'No column of {self._sources[0].name} matches "{pattern}".', pattern.replace("*", ""), key)
        return [self._by_name[name] for name in names]

    def taking(self, pattern: str, key: KeyPath) -> list[Variable]:
        """The columns that a pattern brings into the analysis."""
        found = self.matching(pattern, key)
        withheld = dict.fromkeys(v for v in found if is_withheld(v, sample_of(v, self._sources)))
        if found and len(withheld) == len(found):
            cause = f'"{pattern}" matches only personal data, which a pattern never takes.'
            remedy = f'To analyse "{excerpt(found[0].name, 200)}", write its name in full.'
            self.problems.append(self._spec.problem(key, cause, remedy))
        self.withheld += withheld
        return [variable for variable in found if variable not in withheld]

    def duplicates(self, used: Sequence[Variable]) -> list[Problem]:
        return [self._twice[variable] for variable in used if variable in self._twice]

    def _named(self, name: str) -> list[Variable]:
        exact = self._by_name.get(tidy(name))
        return [exact] if exact else self._by_fold.get(fold(name), [])

    def _unknown(self, cause: str, name: str, key: KeyPath) -> None:
        remedy = ""
        # Looking for the nearest name is slow among many thousands.
        if len(self.problems) < _SUGGESTIONS:
            labelled = (variable for variable in self.variables if fold(variable.field.label) == fold(name))
            started = (variable for variable in self.variables if fold(variable.field.name).startswith(fold(name)))
            if meant := next(labelled, None):
                remedy = f'That is the label of "{meant.field.name}": use the name.'
            elif len(name) > 15 and next(started, None):
                remedy = f'A header starts so: write "{name}*".'
            else:
                remedy = suggest(name, (excerpt(known.field.name, 200) for known in self.variables))
        self.problems.append(self._spec.problem(key, cause, f"{remedy} {self._sources[0].advice}".strip()))

    def _enter(self, index: int, source: Source, may_add: bool) -> None:
        own = {field.name for field in source.fields}
        for position, field in enumerate(source.fields):
            variable = self._by_name.get(field.name)
            if variable is None and index:
                free = [other for other in self._by_fold.get(fold(field.name), ()) if other.field.name not in own]
                variable = free[0] if len(free) == 1 else None
            if variable is None and not may_add:
                continue
            variable = variable or self._add(field)
            if (earlier := variable.positions[index]) is None:
                variable.positions[index] = position
            else:
                cause = f"This header is there twice, as columns {earlier + 1} and {position + 1}."
                self._twice[variable] = source.problem(cause, "Rename one of them.", source.header_line, field.name)

    def _add(self, field: Field) -> Variable:
        variable = self._by_name[field.name] = Variable(field.name, field, [None] * len(self._sources))
        self._by_fold[fold(field.name)].append(variable)
        return variable
