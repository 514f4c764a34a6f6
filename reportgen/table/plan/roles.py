"""Which columns the spec calls for, and as what. Nothing here reads a row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from reportgen.spec.checks import conditions
from reportgen.spec.model import KeyPath, Spec
from reportgen.table.model import Column
from reportgen.table.plan.conditions import Clause
from reportgen.table.plan.lookup import ColumnLookup
from reportgen.table.plan.screening import Reason, reason_from_header
from reportgen.table.plan.variable import FILE, TypedValues, Variable
from reportgen.table.sources.model import Source
from reportgen.text.refusal import Problem, Refusal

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
    id: Variable | None = None
    label: Variable | None = None
    weight: Variable | None = None
    count: Variable | None = None
    classes: Variable | None = None
    wave: Variable | None = None
    split: Variable | None = None
    active: list[Variable] = field(default_factory=list)
    supplementary: list[Variable] = field(default_factory=list)
    clauses: dict[KeyPath, list[Clause]] = field(default_factory=dict)
    left_out: dict[Variable, Reason] = field(default_factory=dict)

    @property
    def analysed(self) -> list[Variable]:
        """The columns of the table, active ones first."""
        return _distinct(*self.active, *self.supplementary, self.classes, self.wave, self.split)

    @property
    def weighting(self) -> list[Variable]:
        return _distinct(self.weight, self.count)

    @property
    def identities(self) -> list[Variable]:
        return _distinct(self.id, self.label)

    @property
    def tested(self) -> list[Variable]:
        return _distinct(*(clause.variable for clauses in self.clauses.values() for clause in clauses))

    @property
    def used(self) -> list[Variable]:
        return _distinct(*self.analysed, *self.weighting, *self.identities, *self.tested)

    @property
    def groups(self) -> dict[str, list[Clause]]:
        return {str(key[2]): clauses for key, clauses in self.clauses.items() if key[1] == "groups"}

    def needs_numbers(self, variable: Variable) -> bool:
        method = self.spec.method
        analysed = (variable.active and not method.takes_answers) or (variable.supplementary and method.reads_counts)
        return analysed and not variable.grouping


def make_plan(spec: Spec, sources: list[Source], stacked: int, known: Sequence[Column]) -> Plan:
    lookup = ColumnLookup(spec, sources, stacked)
    plan = Plan(spec, sources, stacked, bool(known))
    _assign_single_roles(plan, lookup)
    _assign_lists(plan, lookup, known)
    _assign_options(plan, lookup)
    for key, condition in conditions(spec).items():
        found = [(lookup.find(name, (*key, name)), name) for name in condition]
        clauses = [Clause(v, condition[name], (*key, name), exact=v in plan.identities) for v, name in found if v]
        if clauses:
            plan.clauses[key] = clauses
    if not (spec.variables or known or spec.method.own_variables):
        _assign_default(plan, lookup)
    _assign_missing_codes(plan)
    problems = [*lookup.duplicates(plan.used), *lookup.problems, *_conflicts(plan), *_absences(plan)]
    if problems:
        raise Refusal(*problems)
    return plan


def _distinct(*variables: Variable | None) -> list[Variable]:
    return [variable for variable in dict.fromkeys(variables) if variable]


def _single_roles(plan: Plan) -> dict[Variable | None, str]:
    roles = (plan.split, plan.label, plan.id, plan.weight, plan.count, plan.classes, plan.wave)
    return dict(zip(roles, ("split", "label", "id", "weight", "count", "class", "wave"), strict=True))


def _assign_single_roles(plan: Plan, lookup: ColumnLookup) -> None:
    spec, method = plan.spec, plan.spec.method
    plan.classes = lookup.claim(method.class_column, ("method", "cross" if method.own_variables else "class"))
    plan.wave = lookup.claim(spec.waves.column if spec.waves else None, ("waves", "column"))
    plan.split = lookup.claim(spec.split, ("split",))
    plan.id = lookup.claim(spec.dataset.id, ("dataset", "id"))
    plan.label = lookup.claim(spec.dataset.label, ("dataset", "label"))
    plan.weight = lookup.claim(spec.dataset.weight, ("dataset", "weight"))
    plan.count = lookup.claim(spec.dataset.count, ("dataset", "count"))
    for variable in _distinct(plan.classes, plan.wave, plan.split):
        variable.grouping = True
    if method.reads_counts and spec.dataset.label is None:
        roles = _single_roles(plan)
        plan.label = next((v for v in lookup.variables if v not in roles), None)


def _assign_lists(plan: Plan, lookup: ColumnLookup, known: Sequence[Column]) -> None:
    """Names come before patterns, which take only what has no other role."""
    spec, own = plan.spec, plan.spec.method.own_variables
    active = _listed(lookup, own or spec.variables, ("method", "cross") if own else ("variables",))
    from_baseline = _known_variables(lookup, known)
    supplementary = _listed(lookup, spec.supplementary.columns, ("supplementary", "columns"))
    taken = {*_single_roles(plan), *from_baseline, *(v for v, _, by_name in (*active, *supplementary) if by_name)}
    # A column that both lists match goes to the shorter one, which is the more specific.
    lists = sorted([(supplementary, plan.supplementary), (active, plan.active)], key=lambda pair: len(pair[0]))
    for entries, chosen in lists:
        for variable, key, by_name in entries:
            if not by_name and variable not in taken:
                variable.key, variable.chosen_by = key, "pattern"
                taken.add(variable)
                chosen.append(variable)
            elif by_name or (entries is active and variable.known):
                chosen.append(variable)
    plan.active = _distinct(*(plan.active if active else from_baseline))
    plan.supplementary = _distinct(*plan.supplementary)
    for variable in plan.active:
        variable.active = True
        variable.grouping |= bool(own)
    for variable in plan.supplementary:
        variable.supplementary = True


def _listed(lookup: ColumnLookup, names: Sequence[str], key: KeyPath) -> list[tuple[Variable, KeyPath, bool]]:
    entries = []
    for position, name in enumerate(names):
        if lookup.is_pattern(name):
            entries += [(v, (*key, position), False) for v in lookup.matching(name, (*key, position))]
        elif variable := lookup.claim(name, (*key, position)):
            entries.append((variable, (*key, position), True))
    return entries


def _known_variables(lookup: ColumnLookup, known: Sequence[Column]) -> list[Variable]:
    by_name: dict[str, list[Column]] = {}
    for column in known:
        in_one_cell = column.option_of is not None and not lookup.has(column.name)
        shared = in_one_cell and column.name.startswith(f"{column.option_of}: ")
        by_name.setdefault(str(column.option_of) if shared else column.name, []).append(column)
    from_baseline = []
    for name, columns in by_name.items():
        if variable := lookup.claim(name, ("baseline",)):
            variable.name, variable.known = name, columns
            from_baseline.append(variable)
    return from_baseline


def _assign_options(plan: Plan, lookup: ColumnLookup) -> None:
    """A later pattern overrides an earlier one, and a name overrides them all, option by option."""
    for name, options in sorted(plan.spec.columns.items(), key=lambda item: not lookup.is_pattern(item[0])):
        key = ("columns", name)
        given = {option: getattr(options, option) for option in options.model_fields_set}
        found = lookup.matching(name, key) if lookup.is_pattern(name) else _distinct(lookup.find(name, key))
        for variable in found:
            variable.options = variable.options.model_copy(update=given) if variable.option_keys else options
            variable.option_keys |= {option: (*key, option) for option in given}
            if variable.chosen_by != "name" and not lookup.is_pattern(name):
                variable.name = name


def _assign_default(plan: Plan, lookup: ColumnLookup) -> None:
    fixed = [clause.variable for clause in plan.clauses.get(WHERE, ()) if len(clause.match.is_ or ()) == 1]
    taken = {*_single_roles(plan), *plan.supplementary, *fixed}
    for variable in lookup.variables:
        if variable in taken:
            continue
        if reason := reason_from_header(variable, plan.sources[: plan.stacked]):
            plan.left_out[variable] = reason
        else:
            variable.active = True
            plan.active.append(variable)


def _assign_missing_codes(plan: Plan) -> None:
    """`dataset.missing_codes` spares weights and counts, where 99 is a real value."""
    common = plan.spec.dataset.missing_codes
    shared, weighting = TypedValues(common), plan.weighting
    for variable in plan.used:
        own = variable.options.missing_codes
        variable.missing = (
            TypedValues(own) if variable in weighting else TypedValues([*common, *own]) if own else shared
        )


def _conflicts(plan: Plan) -> Iterator[Problem]:
    spec, roles = plan.spec, _single_roles(plan)
    for variable in plan.active:
        role = "supplementary" if variable.supplementary else roles.get(variable, "split")
        if role != "split":
            other = role if variable.supplementary else f"the {role} column"
            yield spec.problem(variable.key, f'"{variable.name}" is both active and {other}.', "Give it one role.")
    for variable in plan.analysed:
        if variable.grouping and variable.is_multiple:
            cause = f'"{variable.name}" puts each row in one group, so it cannot be a multiple choice.'
            yield spec.problem(variable.key, cause, "Remove `type: multiple`.")
        if variable.options.bins and plan.needs_numbers(variable) and not variable.is_optional:
            cause = f'`bins` makes answers of "{variable.name}", and {spec.method.name} analyses numbers.'
            remedy = "Remove `bins`, list the column under `supplementary.columns`, or use `method: famd`."
            yield spec.problem(variable.option_keys["bins"], cause, remedy)
    names = {variable.name for variable in plan.analysed}
    for name in names.intersection(plan.groups):
        yield spec.problem(("supplementary", "groups", name), f'"{name}" is also a column.', "Rename the group.")


def _absences(plan: Plan) -> Iterator[Problem]:
    needed_anywhere = {*plan.active, *plan.identities}
    needed_in_data = {*needed_anywhere, *plan.weighting, *plan.tested}
    for variable in plan.used:
        for index, (source, position) in enumerate(zip(plan.sources, variable.positions, strict=True)):
            needed = (variable in needed_in_data or variable.grouping) if index < plan.stacked else None
            if position is None and (variable in needed_anywhere if needed is None else needed):
                remedy = "Files are matched by column name: add or rename the column, or leave it out of the spec."
                yield source.problem(f'There is no column "{variable.name}".', remedy, source.header_line)
            elif position is not None and position != FILE and source.fields[position].storage == "nested":
                yield source.problem("Its cells hold lists or bytes.", "Store it as text.", column=variable.name)
