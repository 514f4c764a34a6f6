"""Roles that exclude each other, and columns that a file lacks."""

from collections.abc import Iterator

from reportgen.table.plan.model import Plan, distinct
from reportgen.table.plan.variable import FILE
from reportgen.text.refusal import Problem

_MAY_BE_ACTIVE = (None, "split", "strata", "cluster")


def conflicts(plan: Plan) -> Iterator[Problem]:
    spec, roles = plan.spec, plan.single_roles
    for variable in plan.active:
        role = "supplementary" if variable.supplementary else roles.get(variable)
        if role not in _MAY_BE_ACTIVE:
            other = role if variable.supplementary else f"the {role} column"
            yield spec.problem(variable.key, f'"{variable.name}" is both active and {other}.', "Give it one role.")
    for variable in plan.analysed:
        if variable.grouping and variable.is_multiple:
            cause = f'"{variable.name}" puts each row in one group, so it cannot be a multiple choice.'
            yield spec.problem(variable.key, cause, "Remove `type: multiple`.")
        if variable.options.bins and plan.needs_numbers(variable):
            cause = f'`bins` makes answers of "{variable.name}", and {spec.method.name} analyses numbers.'
            remedy = "Remove `bins`, list the column under `supplementary.columns`, or use `method: famd`."
            yield spec.problem(variable.option_keys["bins"], cause, remedy)
    if plan.wave in plan.by:
        cause = "Every table is already made for each wave, so the wave column cannot be a grouping too."
        yield spec.problem(("tables", "by"), cause, "Remove it from `tables.by`.")
    names = {variable.name for variable in plan.analysed}
    for name in names.intersection(plan.groups):
        yield spec.problem(("supplementary", "groups", name), f'"{name}" is also a column.', "Rename the group.")


def absences(plan: Plan) -> Iterator[Problem]:
    in_data = {*plan.identities, *plan.weighting, *plan.design, *plan.targets, *plan.tested}
    in_data.update(variable for variable in plan.analysed if variable.grouping)
    if not plan.has_waves:
        in_data.update(v for v in distinct(*plan.active, *plan.questions, *plan.by) if not v.supplementary)
        in_data.update(plan.items)
    in_others = {*plan.identities, *(v for v in plan.active if any(at is not None for at in v.positions))}
    for variable in plan.used:
        for index, (source, position) in enumerate(zip(plan.sources, variable.positions, strict=True)):
            if position is None and variable in (in_data if index < plan.stacked else in_others):
                remedy = "Files are matched by column name: add or rename the column, or leave it out of the spec."
                yield source.problem(f'There is no column "{variable.name}".', remedy, source.header_line)
            elif position is not None and position != FILE and source.fields[position].storage == "nested":
                yield source.problem("Its cells hold lists or bytes.", "Store it as text.", column=variable.name)
