"""Options and roles that do not suit the kind of column that the data turned out to hold."""

from collections.abc import Iterator

from reportgen.spec.model import Spec
from reportgen.table import limits
from reportgen.table.infer.entries import TypedColumn
from reportgen.text.refusal import Problem


def option_problems(spec: Spec, typed: TypedColumn) -> Iterator[Problem]:
    variable, column = typed.variable, typed.column
    name, options, keys = variable.name, variable.options, variable.option_keys
    is_number = column.kind == "numeric" and not options.bins
    if is_number and "passive" in keys and keys["passive"][1] == name:
        cause = f'"{name}" is numeric, so it has no answers to make passive.'
        yield spec.problem(keys["passive"], cause, "Use `missing_codes`, or give it `type: nominal`.")
    if options.nets and column.kind == "numeric":
        cause = f'"{name}" is numeric, so it has no answers to add up in a net.'
        yield spec.problem(keys["nets"], cause, "Give it `type: ordinal` and no `bins`, or give it no `nets`.")
    elif options.nets and column.option_of is not None:
        cause = f'"{name}" is a multiple choice, whose options cannot be added up in a net.'
        yield spec.problem(keys["nets"], cause, "Merge the options under `answers`, or give it no `nets`.")
    if options.transform and not is_number:
        cause = f'"{name}" is read as answers or cut into groups, so it has no logarithm.'
        yield spec.problem(keys["transform"], cause, "Remove `transform`, which is for a numeric column.")
    if (options.reverse or variable.item) and not (is_number or column.kind == "ordinal"):
        key, use = (keys["reverse"], "reversed") if options.reverse else (variable.key, "an item of a scale")
        cause = f'"{name}" is neither a number nor a rating, so it cannot be {use}.'
        yield spec.problem(key, cause, "Give it `type: ordinal`, with its `answers` in order and no `bins`.")
    if variable.breakdown and is_number:
        why = "is a number in the baseline" if variable.known else f"has over {limits.FEW_VALUES} different numbers"
        remedy = f'Cut it with `bins`, as in `columns: {{"{name}": {{bins: 4}}}}`. Codes take `type: nominal`.'
        yield spec.problem(variable.key, f'"{name}" {why}, so it does not put the rows in groups.', remedy)
    elif variable.breakdown and column.name != name:
        cause = f'"{name}" is a multiple choice, so it does not put each row in one group.'
        yield spec.problem(variable.key, cause, "Define a group for each option under `supplementary.groups`.")
