"""Makes a nominal or ordinal column from the distinct cells of a coded one."""

from collections import Counter
from dataclasses import replace

import numpy as np

from reportgen.spec.names import fold
from reportgen.table.infer.answers import Answers, Spelling, name_answers
from reportgen.table.infer.entries import Entries, Entry, TypedColumn
from reportgen.table.infer.missing_codes import BLANK_WORDS, outlying_codes
from reportgen.table.infer.options import split_options
from reportgen.table.infer.ratings import answer_order, check_scorable, nets_of, nps_answers, without_passive
from reportgen.table.model import BLANK, Column, Kind
from reportgen.table.plan.model import Plan
from reportgen.table.wording import is_yes_or_no
from reportgen.text.language import Language

_FEW_LEVELS = 12


def read_answers(plan: Plan, entries: Entries, spellings: dict[Entry, Spelling], kind: Kind) -> TypedColumn:
    """`kind` holds where neither a baseline, the spec nor the file declares one."""
    spec, variable = plan.spec, entries.variable
    known = variable.known[0] if variable.known else None
    kind = "ordinal" if variable.is_nps or variable.declared_ordinal else known.kind if known else kind
    if variable.is_nps:
        answers = nps_answers(entries)
    else:
        recalled = (*known.scale, *known.levels) if known else ()
        answers = name_answers(spec, variable, list(spellings.values()), recalled)
    level_of = {entry: answers.level_of[spelling] for entry, spelling in spellings.items()}
    suspects = _suspects(answers, level_of)
    if known and not answers.levels:
        answers = replace(answers, levels=known.levels, passive=known.passive)
    column = Column(variable.name, variable.label, kind, answers.levels, answers.passive, nps=variable.is_nps)
    if variable.is_nps:
        column = replace(column, scale=answers.levels)
    elif kind == "ordinal":
        # A baseline's scale is kept as it is, so that scores and nets mean the same in every wave.
        order = known.scale if known and known.scale else answer_order(variable, answers, suspects)
        # Only the answers that have a place are moved, so the others stay where the spec or the file lists them.
        placed = (label for label in order if label in answers.levels)
        levels = tuple(next(placed) if level in order else level for level in answers.levels)
        column = replace(column, levels=levels, scale=without_passive(variable, answers, order))
        if plan.is_scored(variable) or variable.item:
            check_scorable(spec, entries, answers, column.scale)
    column = replace(column, nets=nets_of(spec, variable, answers), reverse=variable.options.reverse)
    column = replace(column, declared=_declared(plan, entries, answers, column, level_of))
    codes = {level: code for code, level in enumerate(column.levels, 1)}
    typed = entries.recoded(column, lambda entry: codes.get(level_of.get(entry, ""), BLANK), suspects)
    return replace(typed, answers=answers)


def read_ranking(plan: Plan, entries: Entries) -> TypedColumn:
    """A cell that lists the options from first to last counts for its first."""
    cells = Counter[str]()
    for entry in entries.answers:
        cells[entry.shown] += entry.count
    split = split_options(cells, entries.variable.options.answers or ())
    firsts = {entry: split[entry.shown][0] for entry in entries.answers if split[entry.shown]}
    spellings = {entry: Spelling(first, first, entry.count) for entry, first in firsts.items()}
    typed = read_answers(plan, entries, spellings, "nominal")
    label = entries.variable.options.label or Language(plan.spec.language)("reading.first", question=typed.column.label)
    return replace(typed, column=replace(typed.column, label=label))


def _declared(
    plan: Plan, entries: Entries, answers: Answers, column: Column, level_of: dict[Entry, str]
) -> tuple[str, ...]:
    variable = entries.variable
    if variable.field.storage == "category":
        return column.levels
    named = {*answers.declared, *(level for entry, level in level_of.items() if entry.label)}
    # Nobody is known by a yes or a no, and "Other" in its place would mislead.
    named.update(level for level in column.levels[:_FEW_LEVELS] if is_yes_or_no(level))
    named.update(*column.nets.values(), *map(answers.named_by, plan.targets.get(variable, ())))
    named.update(*(known.declared for known in variable.known))
    return tuple(level for level in column.levels if level in named)


def _suspects(answers: Answers, level_of: dict[Entry, str]) -> dict[str, int]:
    by_number = {entry.number.value: level for entry, level in level_of.items() if entry.number}
    odd = {by_number[code] for code in outlying_codes([np.array(list(by_number), dtype=np.float64)])}
    odd.update(level for level in answers.levels if fold(level) in BLANK_WORDS)
    suspects = (level for level in answers.levels if level in odd and level not in answers.declared)
    return {level: sum(entry.count for entry, own in level_of.items() if own == level) for level in suspects}
