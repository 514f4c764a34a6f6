"""Multiple-choice questions, held in one cell or in a column for each option, become no/yes columns."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace

from reportgen.spec.model import Spec
from reportgen.spec.names import fold
from reportgen.table import limits
from reportgen.table.infer.answers import Spelling, name_answers
from reportgen.table.infer.entries import Entries, Entry, TypedColumn
from reportgen.table.infer.options import split_options
from reportgen.table.model import BLANK, Column
from reportgen.table.notation import BLANKS, UNTICKED, answer_key
from reportgen.table.plan.variable import Variable
from reportgen.table.sources.export import names_its_option
from reportgen.text.language import Language
from reportgen.text.message import Message, message
from reportgen.text.refusal import Refusal

NO, YES = 1, 2
# What files hold, whatever the language of the report.
_TICKS = {"x", "✓", "✔", "checked", "selected", "coché", "sélectionné"}
_YESES = _TICKS | {"1", "y", "yes", "o", "oui", "true", "vrai", "ja", "sí", "sì", "sim"}
_NOES = UNTICKED | {"0", "n", "no", "non", "false", "faux", "nein", "nee", "não"}


def is_tick(text: str) -> bool:
    return answer_key(text) in _TICKS


def is_unticked(text: str) -> bool:
    return answer_key(text) in {*UNTICKED, "0"}


def are_ticks_and_noes(texts: Iterable[str]) -> bool:
    return all(answer_key(text) in _YESES or answer_key(text) in _NOES for text in texts)


def tick_boxes(columns: Iterable[Entries]) -> set[Variable]:
    """The columns that are options although the spec does not say so: one answer, and otherwise empty or unchecked."""
    families: dict[str, list[tuple[Variable, set[str], bool]]] = defaultdict(list)
    for entries in columns:
        variable = entries.variable
        if not (variable.grouping or variable.known or variable.options.type or variable.options.answers):
            answers = {answer_key(entry.shown) for entry in entries.answers[:50]}
            has_gaps = any(entry.count and not entry.text for entry in entries.all)
            families[variable.question].append((variable, answers, has_gaps))
    found = set()
    for family in families.values():
        all_boxes = sum(bool(answers) for _, answers, _ in family) > 1 and all(len(one[1]) <= 1 for one in family)
        for variable, answers, has_gaps in family:
            if (variable.field.box and answers <= _YESES | _NOES | BLANKS) or (
                answers & UNTICKED and answers <= _TICKS | UNTICKED and not variable.options.passive
            ):
                found.add(variable)
            elif has_gaps and len(answers) == 1 and not answers & BLANKS:
                (answer,) = answers
                named = names_its_option(variable.field.label or variable.name, answer)
                if all_boxes or named or answer in _TICKS:
                    found.add(variable)
    return found


def read_multiple(
    spec: Spec, entries: Entries, siblings: Collection[str], notes: list[Message], remarks: list[Message]
) -> list[TypedColumn]:
    """`siblings` holds the questions that several multiple-choice columns share."""
    variable = entries.variable
    answers = {answer_key(entry.shown) for entry in entries.answers} - BLANKS
    if variable.known:
        is_box = variable.known[0].name == variable.name
    else:
        ticks = answers - UNTICKED - {"0"}
        is_named = any(names_its_option(variable.field.label or variable.name, tick) for tick in ticks)
        is_option = is_named or variable.question in siblings or bool(variable.field.question)
        is_box = answers <= _YESES | _NOES or (len(ticks) == 1 and is_option)
    return [read_box(spec, entries)] if is_box else _read_cells(spec, entries, notes, remarks)


def read_box(spec: Spec, entries: Entries) -> TypedColumn:
    """An empty cell means not ticked, unless the column has an explicit no, such as 0."""
    variable = entries.variable
    question, levels = variable.question, _levels(spec, variable)
    column = Column(
        variable.name, variable.label, "nominal", levels, option_of=question, declared=levels, declared_option=True
    )
    ticks, noes = ticks_and_noes(entries)
    if not is_one_answer(ticks):
        rarest = entries.first([min(ticks, key=lambda entry: (entry.count, entry.text))])
        raise Refusal(rarest.problem("is a second answer in the column of one option.", "Correct it."))
    says_no = {entry.file for entry in noes}
    codes = dict.fromkeys(ticks, YES) | dict.fromkeys(noes, NO)
    has_gaps = {entry.file for entry in entries.all if entry.count and not entry.text}

    def is_blank(entry: Entry) -> bool:
        """Where a missing code is all that stands beside the ticks, as R's NA does, it means not ticked."""
        return entry.file in says_no or (entry.is_missing and (not entry.text or entry.file in has_gaps))

    return entries.recoded(column, lambda entry: codes.get(entry, BLANK if is_blank(entry) else NO))


def ticks_and_noes(entries: Entries) -> tuple[list[Entry], set[Entry]]:
    """Among the cells of an option's column."""

    def is_no(entry: Entry) -> bool:
        # The option itself may be called "No".
        key = answer_key(entry.shown)
        return (key in _NOES and not fold(entries.variable.label).endswith(f"- {key}")) or answer_key(entry.text) == "0"

    noes = {entry for entry in entries.answers if is_no(entry)}
    ticks = [entry for entry in entries.answers if entry not in noes and fold(entry.text) not in BLANKS]
    return ticks, noes


def is_one_answer(ticks: Iterable[Entry]) -> bool:
    return len({answer_key(entry.shown) for entry in ticks} - _YESES) <= 1


def _read_cells(spec: Spec, entries: Entries, notes: list[Message], remarks: list[Message]) -> list[TypedColumn]:
    variable = entries.variable
    known = [column.name.removeprefix(f"{column.option_of}: ") for column in variable.known]
    listed = variable.options.answers or {}
    cells: Counter[str] = Counter()
    for entry in entries.answers:
        cells[entry.shown] += entry.count
    split = split_options(cells, [*listed, *listed.values(), *known])
    counts: Counter[str] = Counter()
    for cell, options in split.items():
        counts.update({option: cells[cell] for option in options if variable.missing.find(option) is None})
    spellings = {option: Spelling(option, option, count) for option, count in counts.items()}
    answers = name_answers(spec, variable, list(spellings.values()), known)
    if len(answers.levels) > limits.MAX_OPTIONS:
        other = Language(spec.language)("reading.level.other")
        kept = {*answers.declared, *known}
        rare = (
            name
            for name, one in spellings.items()
            if one.count < limits.FEW_PEOPLE and answers.level_of[one] not in kept
        )
        spellings |= {name: Spelling(other, other, counts[name]) for name in rare}
        answers = name_answers(spec, variable, list(spellings.values()), known)
        notes.append(message("reading.rare_options", column=variable.label, other=other))
    if len(answers.levels) > limits.MAX_OPTIONS:
        cause = f'"{variable.name}" has {len(answers.levels):,} options, and the limit is {limits.MAX_OPTIONS}.'
        raise Refusal(spec.problem(variable.key, cause, "Remove the free text that respondents added."))
    ticked = {
        cell: {answers.level_of[spellings[option]] for option in options if option in spellings}
        for cell, options in split.items()
    }
    if new := [option for option in answers.levels if known and option not in known]:
        notes.append(message("reading.new_options", column=variable.label, count=len(new)))
    if found := known or list(answers.levels):
        remarks.append(message("reading.options", column=variable.label, options=found, count=len(found)))
    blanks = sum(entry.count for entry in entries.all if entry.is_missing or not ticked.get(entry.shown))
    if blanks and len(found) > 1:
        notes.append(message("reading.unticked", question=variable.label, count=blanks))
    levels = _levels(spec, variable)
    declared = {*answers.declared, *listed.values(), *variable.field.value_labels.values()}
    declared.update(name for name, column in zip(known, variable.known, strict=True) if column.declared_option)

    def option_column(option: str) -> TypedColumn:
        name, label = f"{variable.name}: {option}", f"{variable.label}: {option}"
        passive = levels if option in answers.passive else ()
        column = Column(name, label, "nominal", levels, passive, option_of=variable.name, declared=levels)
        column = replace(column, declared_option=option in declared)
        codes = {cell: YES if option in options else NO for cell, options in ticked.items() if options}
        return entries.recoded(column, lambda entry: BLANK if entry.is_missing else codes.get(entry.shown, BLANK))

    return list(map(option_column, found))


def _levels(spec: Spec, variable: Variable) -> tuple[str, ...]:
    known = variable.known[0].levels if variable.known else ()
    say = Language(spec.language)
    return known if len(known) == 2 else (say("reading.level.no"), say("reading.level.yes"))
