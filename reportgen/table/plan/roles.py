"""Which columns the spec calls for, and as what. Nothing here reads a row."""

from collections.abc import Sequence

from reportgen.spec.checks import conditions
from reportgen.spec.model import KeyPath, Spec
from reportgen.table.model import Column
from reportgen.table.plan.checks import absences, conflicts
from reportgen.table.plan.conditions import Clause
from reportgen.table.plan.lookup import ColumnLookup
from reportgen.table.plan.model import WHERE, Plan, distinct
from reportgen.table.plan.option_names import assign_questions
from reportgen.table.plan.screening import reason_from_header, sample_of
from reportgen.table.plan.variable import TypedValues, ValuesOrText, Variable
from reportgen.table.sources.model import Source
from reportgen.text.refusal import Refusal


def make_plan(spec: Spec, sources: list[Source], stacked: int, known: Sequence[Column], may_lack: bool) -> Plan:
    lookup = ColumnLookup(spec, sources, stacked)
    plan = Plan(spec, sources, stacked, bool(known), lookup.variables)
    _assign_single_roles(plan, lookup)
    _assign_lists(plan, lookup, _known_variables(lookup, known, may_lack))
    _assign_scales(plan, lookup)
    _assign_options(plan, lookup)
    for key, condition in conditions(spec).items():
        found = [(lookup.find(name, (*key, name)), name) for name in condition]
        clauses = [Clause(v, condition[name], (*key, name), exact=v in plan.identities) for v, name in found if v]
        if clauses:
            plan.clauses[key] = clauses
    if not (spec.variables or known or spec.method.own_variables):
        _assign_default(plan, lookup)
    plan.left_out |= dict.fromkeys(lookup.withheld, "personal")
    assign_questions(spec, lookup.variables, sources)
    _assign_siblings(plan, lookup)
    _assign_missing_codes(plan)
    problems = [*lookup.duplicates(plan.used), *lookup.problems, *conflicts(plan), *absences(plan)]
    if problems:
        raise Refusal(*problems)
    return plan


def _assign_single_roles(plan: Plan, lookup: ColumnLookup) -> None:
    spec, method = plan.spec, plan.spec.method
    plan.classes = lookup.claim(method.class_column, ("method", "cross" if method.own_variables else "class"))
    plan.wave = lookup.claim(spec.waves.column if spec.waves else None, ("waves", "column"))
    plan.split = lookup.claim(spec.split, ("split",))
    plan.id = lookup.claim(spec.dataset.id, ("dataset", "id"))
    plan.label = lookup.claim(spec.dataset.label, ("dataset", "label"))
    plan.weight = lookup.claim(spec.dataset.weight_column, ("dataset", "weight"))
    plan.count = lookup.claim(spec.dataset.count, ("dataset", "count"))
    plan.strata = lookup.claim(spec.dataset.strata, ("dataset", "strata"))
    plan.cluster = lookup.claim(spec.dataset.cluster, ("dataset", "cluster"))
    if spec.dataset.panel:
        plan.cluster = plan.cluster or plan.id or plan.label
    for variable in distinct(plan.classes, plan.wave, plan.split):
        variable.grouping = True
    if method.reads_counts and spec.dataset.label is None:
        roles = plan.single_roles
        plan.label = next((v for v in lookup.variables if v not in roles), None)


def _assign_lists(plan: Plan, lookup: ColumnLookup, from_baseline: Sequence[Variable]) -> None:
    """Names come before patterns, which take only what has no other role."""
    spec, own = plan.spec, plan.spec.method.own_variables
    active = _listed(lookup, own or spec.variables, ("method", "cross") if own else ("variables",))
    supplementary = _listed(lookup, spec.supplementary.columns, ("supplementary", "columns"))
    _assign_tables(plan, lookup)
    tabulated = {*plan.questions, *plan.by}
    active = [(v, key, by_name) for v, key, by_name in active if by_name or v.known or v not in tabulated]
    taken = {*plan.single_roles, *from_baseline, *(v for v, _, by_name in (*active, *supplementary) if by_name)}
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
    plan.active = distinct(*(plan.active if own or spec.variables else from_baseline))
    plan.supplementary = distinct(*plan.supplementary)
    for variable in plan.active:
        variable.active = True
        variable.grouping |= bool(own)
    for variable in plan.supplementary:
        variable.supplementary = True


def _assign_tables(plan: Plan, lookup: ColumnLookup) -> None:
    spec = plan.spec
    for position, name in enumerate(spec.tables.questions):
        plan.questions += _claimed(plan, lookup, name, ("tables", "questions", position))
    for position, name in enumerate(spec.tables.by or ()):
        is_segment = name == "segment" and spec.segments != "none" and not lookup.has(name)
        is_made = is_segment or name in spec.supplementary.groups
        plan.by += [name] if is_made else _claimed(plan, lookup, name, ("tables", "by", position))
    for name, targets in (spec.dataset.raking.rake if spec.dataset.raking else {}).items():
        if variable := lookup.find(name, key := ("dataset", "weight", "rake", name)):
            variable.key = variable.key or key
            plan.targets[variable] = targets
    for variable in distinct(*plan.by, *plan.targets):
        variable.breakdown = True


def _assign_scales(plan: Plan, lookup: ColumnLookup) -> None:
    spec, roles = plan.spec, plan.single_roles
    for scale, names in spec.scales.items():
        key, found, earlier = ("scales", scale), list[Variable | None](), len(lookup.problems)
        for position, name in enumerate(names):
            if lookup.is_pattern(name):
                found += [variable for variable in lookup.taking(name, (*key, position)) if variable not in roles]
            else:
                found.append(lookup.find(name, (*key, position)))
        items = plan.scales[scale] = distinct(*found)
        for variable in items:
            variable.key, variable.item = variable.key or key, True
        if len(items) < 2 and len(lookup.problems) == earlier:
            lookup.problems.append(spec.problem(key, f'The scale "{scale}" needs two items at least.', "List them."))
        if lookup.has(scale) or scale in spec.supplementary.groups:
            cause = f'The scale "{scale}" is named like a column or a group.'
            lookup.problems.append(spec.problem(key, cause, "Give the scale another name."))


def _claimed(plan: Plan, lookup: ColumnLookup, name: str, key: KeyPath) -> list[Variable]:
    """The column of this name, or those that match this pattern and have no key of their own in the spec."""
    if not lookup.is_pattern(name):
        return distinct(lookup.claim(name, key))
    roles = plan.single_roles
    found = [variable for variable in lookup.taking(name, key) if variable not in roles]
    for variable in found:
        if variable.chosen_by == "default":
            variable.key, variable.chosen_by = key, "pattern"
    return found


def _listed(lookup: ColumnLookup, names: Sequence[str], key: KeyPath) -> list[tuple[Variable, KeyPath, bool]]:
    entries = []
    for position, name in enumerate(names):
        if lookup.is_pattern(name):
            entries += [(v, (*key, position), False) for v in lookup.taking(name, (*key, position))]
        elif variable := lookup.claim(name, (*key, position)):
            entries.append((variable, (*key, position), True))
    return entries


def _known_variables(lookup: ColumnLookup, known: Sequence[Column], may_lack: bool) -> list[Variable]:
    by_name: dict[str, list[Column]] = {}
    for column in known:
        in_one_cell = column.option_of is not None and not lookup.has(column.name)
        shared = in_one_cell and column.name.startswith(f"{column.option_of}: ")
        by_name.setdefault(str(column.option_of) if shared else column.name, []).append(column)
    may_lack = may_lack and any(map(lookup.has, by_name))
    from_baseline = []
    for name, columns in by_name.items():
        if may_lack and not lookup.has(name):
            lookup.add_absent(name, columns[0].label.removesuffix(columns[0].name.removeprefix(name)))
        if variable := lookup.claim(name, ("baseline",)):
            variable.name, variable.known = name, columns
            from_baseline.append(variable)
    return from_baseline


def _assign_options(plan: Plan, lookup: ColumnLookup) -> None:
    """A later pattern overrides an earlier one, and a name overrides them all, option by option."""
    for name, options in sorted(plan.spec.columns.items(), key=lambda item: not lookup.is_pattern(item[0])):
        key = ("columns", name)
        given = {option: getattr(options, option) for option in options.model_fields_set}
        found = lookup.matching(name, key) if lookup.is_pattern(name) else distinct(lookup.find(name, key))
        for variable in found:
            variable.options = variable.options.model_copy(update=given) if variable.option_keys else options
            variable.option_keys |= {option: (*key, option) for option in given}
            if variable.chosen_by != "name" and not lookup.is_pattern(name):
                variable.name = name


def _assign_default(plan: Plan, lookup: ColumnLookup) -> None:
    fixed = [clause.variable for clause in plan.clauses.get(WHERE, ()) if len(clause.match.is_ or ()) == 1]
    taken = {*plan.single_roles, *plan.supplementary, *plan.questions, *plan.by, *fixed}
    for variable in lookup.variables:
        if variable in taken:
            continue
        is_absent = None in variable.positions[: plan.stacked] and not plan.has_waves
        reason = "absent" if is_absent else reason_from_header(variable, plan.sources[: plan.stacked])
        if variable.options.bins and not plan.spec.method.takes_answers:
            reason = reason or "answers"
        if not reason:
            variable.active = True
            plan.active.append(variable)
        elif not variable.required:
            plan.left_out[variable] = reason


def _assign_siblings(plan: Plan, lookup: ColumnLookup) -> None:
    def may_be_box(variable: Variable) -> bool:
        # Where the header gives the question, a write-in beside the boxes is an answer to it too.
        return bool(variable.field.question) or len(set(sample_of(variable, plan.sources)) - {""}) <= 2

    taken = {*plan.analysed, *plan.single_roles}
    others = [v for v in lookup.variables if v not in taken and v.field.storage != "nested"]
    shared = {variable.question for variable in others}
    asked = {v.question for v in plan.analysed if v.question in shared and not plan.needs_numbers(v) and may_be_box(v)}
    plan.siblings = {v for v in others if v.question in asked and may_be_box(v) and not lookup.duplicates([v])}


def _assign_missing_codes(plan: Plan) -> None:
    """`dataset.missing_codes` spares weights and counts, where 99 is a real value."""
    common = plan.spec.dataset.missing_codes
    shared, weighting = TypedValues(common), plan.weighting
    for variable in plan.used:
        own = variable.options.missing_codes
        variable.missing = (
            TypedValues(own) if variable in weighting else TypedValues([*common, *own]) if own else shared
        )
        if variable.options.ignore_text and variable not in weighting:
            variable.missing = ValuesOrText([*common, *own])
