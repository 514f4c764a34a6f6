"""How a share or a mean is put into words, and to how many digits."""

import math
from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from itertools import chain

from reportgen.analysis.describe.model import Measure
from reportgen.analysis.results import Results
from reportgen.findings.labels import SAYS_LITTLE, Labels, Text
from reportgen.findings.questions import Battery, Questions
from reportgen.spec.model import Spec
from reportgen.tables.cells import Cell
from reportgen.tables.nets import NPS, NPS_GROUPS, nets_of
from reportgen.text.background import names_groups, names_kinds
from reportgen.text.labels import in_mid_sentence
from reportgen.text.message import MONEY, Amount, Message, Value, length_of, message
from reportgen.text.polarity import is_frequency, is_no, is_nothing, is_yes
from reportgen.text.refusal import Refusal, suggest
from reportgen.text.verbs import (
    STANCES,
    are_said_of_people,
    how_often,
    in_plural,
    is_perfect,
    is_state,
    open_with_verbs,
    takes_any_object,
    verb_of,
)

_BINARY_BATTERY, _EITHER = 5, (" / ", " or ", " ou ")
_SENTENCE, _BRIEF_NET = 6, 3
"""Words."""
_TWO_ENDS, _BRIEF = 72, 16
"""Characters of the user's own that a headline has room for, and that may be said twice."""


def _check_words(spec: Spec, questions: Questions) -> None:
    for topic, patterns in spec.report.topics.items():
        for pattern in patterns:
            if not any(fnmatchcase(name, pattern) or name == pattern for name in questions.all):
                cause = f'"{pattern}" matches no question.'
                raise Refusal(spec.problem(("report", "topics", topic), cause, suggest(pattern, questions.all)))
    if (outcome := spec.report.outcome) and outcome not in questions.all:
        cause = f'"{outcome}" is not an active column, nor among `tables.questions`.'
        raise Refusal(spec.problem(("report", "outcome"), cause, suggest(outcome, questions.all)))


def _phrases_of(spec: Spec, questions: Questions, results: Results) -> dict[tuple[str | None, str], str]:
    """By column and answer, or by the answer alone. A net may be written "Agree or Strongly agree", in either order."""
    known: dict[str, tuple[str | None, str]] = {}
    for it in questions.all.values() if spec.report.phrases else ():
        nets = {word.join(net.split(" / ")[::way]): net for net in it.nets for word in _EITHER for way in (1, -1)}
        # Where only the ends have words, the page says "4 or 5".
        places = {own: str(at) for at, own in enumerate(it.answers, 1)}
        ends = {net: [places.get(own, "") for own in net.split(" / ")] for net in it.nets}
        nets |= {
            word.join(own): net for net, own in ends.items() if all(own) and places.get("2") == "2" for word in _EITHER
        }
        for typed, answer in (nets | {own: own for own in (*it.answers, *it.opt_outs, *it.nets)}).items():
            known |= {typed: (None, answer), f"{it.name}: {typed}": (it.name, answer)}
    # A group may be pooled or absent in this wave.
    groups = [(it.by, it.group) for it in results.tables if it.by and it.group] if spec.report.phrases else []
    groups += [(it.variable, group) for it in results.description.withheld for group in it.categories]
    groups += [(by, it) for by, own in results.structure.model.coding.pools.items() for it in chain(*own.values())]
    known |= {f"{by}: {it}": (by, it) for by, it in groups}
    for key in spec.report.phrases:
        if results.structure.contingency:
            cause = "A phrase words the answer to a question, and a contingency table has no questions."
            raise Refusal(spec.problem(("report", "phrases"), cause, "Name its columns with `report.table_columns`."))
        if key not in known:
            cause = f'"{key}" is not an answer or a net of any question.'
            alike = [typed for typed, (column, _) in known.items() if bool(column) == (": " in key)]
            raise Refusal(spec.problem(("report", "phrases", key), cause, suggest(key, alike or known)))
    return {known[key]: phrase for key, phrase in spec.report.phrases.items()}


class FigureWords(Labels):
    def __init__(self, results: Results, spec: Spec) -> None:
        super().__init__(results, spec)
        _check_words(spec, self.questions)
        self._report, self._phrases = spec.report, _phrases_of(spec, self.questions, results)
        self._language = spec.language

    def topic(self, variables: Sequence[str]) -> str | None:
        """The analyst's word for what these questions all measure. A reversed one measures its lack."""
        is_reversed = any(self.structure.variables[it].reverse for it in variables)
        return None if is_reversed else self._report.topic_of(variables)

    def phrase_of(self, variable: str, category: str) -> str | None:
        """A phrase for "Yes" is its battery's. A lone column such as "Owns a car" has a verb of its own."""
        is_own = is_yes(category) and self.questions.peers(variable) < _BINARY_BATTERY
        is_option = self.structure.variables[variable].option_of
        is_others = is_option and any(it.kind == "binary" and category in it.answers for it in self.questions.asked)
        if is_others or (is_own and in_plural(self.variable(variable), self._language)):
            return None
        return None if (variable, category) in self._phrases else self._phrases.get((None, category))

    def _measure(self, variable: str) -> Measure | None:
        return self.description.measures.get(variable) or self.structure.measures.get(variable)

    def is_indicator(self, variable: str) -> bool:
        """A column of 0s and 1s, whose mean is a share. No other has this spread at this mean."""
        measure = self._measure(variable)
        if measure is None or measure.mean is None or not measure.sd:
            return False
        return math.isclose(measure.sd**2, measure.mean * (1 - measure.mean), rel_tol=1e-9)

    def is_skewed(self, variable: str) -> bool:
        measure = self._measure(variable)
        return bool(measure and measure.skewed and not measure.bounds and not self.is_indicator(variable))

    def _figure_kind(self, variable: str, category: str | None) -> str:
        column = self.structure.variables[variable]
        if category is None:
            return "indicator" if self.is_indicator(variable) else "mean"
        if column.nps and category == NPS:
            return "nps"
        if self.phrase_of(variable, category):
            return "phrase"
        return "option" if column.option_of else self.kind(variable, category)

    def _worded(self, family: str, variable: str, category: str | None, alone: bool = False) -> Message:
        kind = self._figure_kind(variable, category)
        answer: Text = (
            ""
            if category is None
            else self._phrases[None, category]
            if kind == "phrase"
            else self.answers_in(variable, category)
        )
        question = self.variable(variable) or message("name.columns")
        kind = "column" if self.is_table and category is not None and not self.variable(variable) else kind
        return message(f"{family}.{kind}{'.alone' * alone}", question=question, answer=answer)

    def measured(self, variable: str, category: str | None, alone: bool = False) -> Message:
        """For a chart's caption: % who answer “Yes” for “Health”. `alone` leaves the question out."""
        if category and not alone and (self.verb(variable, category) or self.clause(variable, category)):
            return message("measured.those", does=self.does(variable, category))
        if category and (verb := self.verb(variable, category)) in STANCES and verb:
            return message("measured.those", does=self.does(variable, category, about=message("name.each")))
        caption, measure = self._worded("measured", variable, category, alone), self._measure(variable)
        if category and is_yes(category) and not self.is_table and self._figure_kind(variable, category) != "phrase":
            form = "say_yes" if self.is_asked(variable, category) else "indicator"
            return (
                caption
                if self.structure.variables[variable].option_of
                else message(f"measured.{form}{'.alone' * alone}", question=self.variable(variable))
            )
        if measure and measure.bounds and not self.is_indicator(variable):
            is_rank = variable in self.questions.all and self.questions.all[variable].is_place
            return message(
                "measured.ranks" if is_rank else "measured.rated",
                what=caption,
                low=measure.bounds[0],
                high=measure.bounds[1],
            )
        if measure and measure.span and not self.structure.variables[variable].unit:
            return message("measured.span", what=caption, low=measure.span[0], high=measure.span[1])
        return caption

    def quantity(self, variable: str, category: str | None) -> Message:
        """For a sentence: the share who answer “Yes” for “Health”."""
        if category and (self.verb(variable, category) or self.clause(variable, category)):
            return message("quantity.those", does=self.does(variable, category))
        is_option = self.structure.variables[variable].option_of
        if is_yes(category or "") and not (self.is_table or is_option or self.is_asked(variable, category)):
            return message("quantity.group", group=self.variable(variable))
        return self._worded("quantity", variable, category)

    def verb(self, variable: str, category: str) -> str | None:
        """The catalogue's own verb for an answer that it knows, unless the analyst has given a phrase."""
        if self._figure_kind(variable, category) != "answer" or variable not in self.questions.all:
            return None
        counted = nets_of(self.structure.variables[variable]).get(category, [category])
        question = self.questions.all[variable]
        verb = verb_of(counted, question.answers, self.variable(variable))
        return verb if question.kind == "scale" or (question.kind == "binary" and verb != "rate") else None

    def clause(self, variable: str, category: str) -> str | None:
        """What those people do: in the analyst's words, or for a yes or a "Never" to a label such as "Owns a car"."""
        if own := self._phrases.get((variable, category)):
            return own
        if self.is_table or variable not in self.structure.variables:
            return None
        column = self.structure.variables[variable]
        counted = list(nets_of(column).get(category, [category]))
        is_often = self._language == "en" and len(counted) < 3 and all(map(is_frequency, counted))
        if not (is_yes(category) or is_often) or column.option_of or self.phrase_of(variable, category):
            return None
        is_listed = self.questions.peers(variable) > 2 and not self.is_mixed
        peers = [self.variable(it.name) for it in self.questions.grids[variable].questions] if is_listed else []
        clause = in_plural(self.variable(variable), self._language, open_with_verbs(peers, self._language))
        if (
            not clause
            or (clause[:4] == "say " and not self.is_survey)
            or not (are_said_of_people(peers, self._language) or is_perfect(self.variable(variable)))
        ):
            return None
        return how_often(clause, " or ".join(counted)) if is_often else clause

    def is_class(self, variable: str) -> bool:
        return self.structure.discrimination is not None and variable == self.structure.discrimination.variable

    def is_asked(self, variable: str, category: str | None) -> bool:
        """Whether people "answer" it, as in a battery or to a sentence, where a column such as "Vote" simply "is"."""
        if category and (self.clause(variable, category) or self.is_class(variable)):
            return True
        if category is None or self._figure_kind(variable, category) not in ("answer", "phrase"):
            return False
        label, is_binary = self.variable(variable), len(self.questions.all[variable].answers) == 2
        fewest = max(min(len(self.questions.asked), _BINARY_BATTERY), 3) if is_binary else 2
        is_sentence = label.endswith(("?", "…", " be", " is", " are")) or len(label.split()) >= _SENTENCE
        is_sentence = is_sentence or label.casefold().startswith(("who ", "what ", "how ", "which ", "whether "))
        is_rating = self.questions.all[variable].kind == "scale" and not names_groups(label)
        is_sentence = is_sentence or (
            is_rating and (category in self.questions.all[variable].nets or not any(map(str.isdigit, category)))
        )
        has_words = self.phrase_of(variable, category) or self.verb(variable, category)
        # In a survey, a choice between opinions is an answer too, where a job or a region is a fact.
        is_opinion = self.is_survey and not (names_kinds(label) or is_yes(category) or is_no(category))
        return (
            bool(has_words)
            or (is_opinion and not any(map(str.isdigit, category)))
            or is_sentence
            or self.questions.peers(variable) >= fewest
        )

    def does(self, variable: str, category: str, alone: bool = False, about: Message | None = None) -> Message:
        """What follows a percentage: answer “Yes” for “Health”. `about` stands in for the question."""
        kind, answer = self._figure_kind(variable, category), self.answers_in(variable, category)
        if self.is_table:
            return message("does.column", answer=answer)
        if about is None and (clause := self.clause(variable, category)):
            return message("name.own", text=clause)
        if self.is_class(variable) and kind != "phrase" and (clause := in_plural(category, self._language)):
            return message("name.own", text=clause)
        if self.is_class(variable) and kind != "phrase" and is_state(category):
            return message("does.state", answer=answer)
        if self.is_class(variable) and kind != "phrase":
            return message(
                "does.class", group=self.variable(variable) if is_yes(category) else self.group(variable, category)
            )
        question, verb = about or self.in_sentence(variable), self.verb(variable, category)
        verb = None if about and verb == "own" else verb
        if self.structure.variables[variable].nps and category in NPS_GROUPS and kind != "phrase":
            return message("does.state" if alone else "does.state.for", answer=answer, question=question)
        if kind != "share" and answer.key == "name.either":
            answer = self._or_more(variable, category) or answer
        if kind == "phrase" and not alone and (about is None or takes_any_object(self._phrases[None, category])):
            # People believe that a statement holds, and believe "one of these".
            is_label = about is None or about.key == "name.quoted"
            phrase = self._phrases[None, category].removesuffix("" if is_label else " that")
            return message("does.phrase", answer=phrase, question=question)
        if kind == "share" and not alone:
            form = "yes" if is_yes(category) else "band" if self.is_banded(variable) else "share"
            return message(f"does.{form}", answer=self.in_words(variable, category), question=question)
        if verb in STANCES or kind == "option" or (kind != "share" and is_yes(category)):
            kind = f"verb.{verb}" if verb else "option" if kind == "option" else "say_yes"
            return message(f"does.{kind}{'.alone' * alone}", question=question)
        answer = message("name.own", text=category.casefold()) if verb == "degree" else answer
        if verb == "own":
            return message(
                f"does.verb.own{'.alone' * alone}", answer=answer, object=self.variable(variable).partition(" ")[2]
            )
        alone = alone or (about is None and self._goes_without_saying(variable, category))
        kind = f"verb.{verb}" if verb else "answer" if kind == "phrase" else kind
        return message(f"does.{kind}{'.alone' * alone}", question=question, answer=answer)

    def _goes_without_saying(self, variable: str, category: str) -> bool:
        """The outcome is named where the page gives its level. After that, an answer that says enough will do."""
        has_words = self.phrase_of(variable, category) or self.clause(variable, category)
        if (
            variable != self._report.outcome
            or has_words
            or self.questions.peers(variable) > 1
            or SAYS_LITTLE.fullmatch(category)
        ):
            return False
        is_worded = category in self.structure.variables[variable].nets and len(category.split()) > _BRIEF_NET
        return self.questions.all[variable].kind == "nominal" or is_worded

    def _or_more(self, variable: str, net: str) -> Message | None:
        """The top two points of a scale that starts from nothing, where their names are long."""
        column = self.structure.variables[variable]
        pair = list(nets_of(column).get(net, ())) * (not column.nets and not column.nps)
        scale = column.scale[:: 1 if pair == list(column.scale[-2:]) else -1]
        if not pair or not is_nothing(scale[0]):
            return None
        return message("name.at_least", text=self.answer(variable, scale[-2]))

    def is_wordy(self, variable: str, category: str) -> bool:
        """Whether what people do takes too many words to be said twice."""
        return length_of(self.does(variable, category, about=message("name.one"))) > _BRIEF

    def in_words(self, variable: str, category: str) -> Text:
        """A range of a number is the report's own wording, so it needs no quotes: under 30."""
        answer = self.answer(variable, category)
        if (
            self.is_banded(variable)
            and isinstance(answer, str)
            and category not in nets_of(self.structure.variables[variable])
        ):
            return in_mid_sentence(answer)
        return self.answers_in(variable, category)

    def subject(self, variable: str, category: str | None) -> Message:
        """A figure as a noun: “Smokes”, or “Vote: Green”."""
        if self._figure_kind(variable, category) in ("nps", "phrase"):
            return self.quantity(variable, category)
        return message("name.quoted", text=self.figure_label(variable, category))

    def figure_label(self, variable: str, category: str | None) -> Text:
        """For a chart's row. A net with no name of its own goes by its answers."""
        column = self.structure.variables[variable]
        if category is None or column.option_of or (is_yes(category) and not self.is_table):
            return self.variable(variable)
        if column.nps or category in column.nets or category not in (nets := nets_of(column)):
            return self.label(variable, category)
        first, second = (self.answer(variable, it) for it in nets[category])
        return message("name.label.net", question=self.variable(variable), first=first, second=second)

    def value(self, cell: Cell) -> Amount | float:
        return self.figure(cell.variable, cell.category, cell.value)

    def level(self, cell: Cell) -> Message:
        variable, category = cell.variable, cell.category or ""
        if not cell.is_share:
            question = self.questions.all.get(variable)
            if question and question.rated and self.is_survey and not (question.is_rank or self.is_indicator(variable)):
                low, high = map(round, question.rated)
                return message(
                    "level.value.rated", question=self.variable(variable), value=self.value(cell), low=low, high=high
                )
            return message("level.value", what=self.quantity(variable, cell.category), value=self.value(cell))
        if self.is_table or self.is_asked(variable, category) or self.structure.variables[variable].option_of:
            about = self.in_sentence(variable) if self._goes_without_saying(variable, category) else None
            return message("level.share", share=cell.value, does=self.does(variable, category, about=about))
        values = {"question": self.variable(variable), "answer": self.in_words(variable, category)}
        is_first = cell.value - cell.margin > 0.5 and not cell.net and not self.is_banded(variable)
        key = "level.applies" if is_yes(category) else "level.is" + ".first" * is_first
        return message(key, share=cell.value, subjects=self.subjects, **values)

    def same_scale(self, first: Cell, second: Cell) -> bool:
        """Whether two figures can share an axis."""
        if first.is_share or second.is_share:
            return first.is_share and second.is_share
        if first.category or second.category or first.variable == second.variable:
            return first.category == second.category
        if self.is_indicator(first.variable) or self.is_indicator(second.variable):
            return self.is_indicator(first.variable) and self.is_indicator(second.variable)
        if (bounds := [it and it.bounds for it in map(self._measure, (first.variable, second.variable))])[0]:
            return bounds[0] == bounds[1]
        units = {self.structure.variables[it.variable].unit for it in (first, second)}
        spreads = first.sd or 0, second.sd or 0
        return (
            units != {""}
            and len(units) == 1
            and max(spreads) <= 2 * min(spreads)
            and abs(first.value - second.value) <= 3 * max(spreads)
        )

    def level_headline(self, battery: Battery) -> Message:
        battery = replace(battery, questions=battery.ranked)
        first, last = battery.questions[0], battery.questions[-1]
        top = self.questions.cell(first.name, first.lead)
        ends: dict[str, Value] = {"first": self.variable(first.name), "last": self.variable(last.name)}
        if not first.is_place and (topic := self.topic([it.name for it in battery.questions])):
            return message("level.topic", topic=topic, **ends)
        bottom, lead = self.questions.cell(last.name, last.lead), first.lead
        if not (top and bottom and top.is_share and lead):
            return message("level.nps" if lead == NPS else "level.rank" if first.is_place else "level.mean", **ends)
        figures: dict[str, Value] = {"share": top.value, "least": bottom.value, "last": ends["last"]}
        does, is_said = self.does(first.name, lead), battery.kind == "option" or self.is_asked(first.name, lead)
        is_mixed = bool(self.clause(first.name, lead)) != bool(self.clause(last.name, lead))
        if is_mixed or length_of([does, self.variable(last.name)]) > _TWO_ENDS:
            return self.level(top)
        if (verb := self.verb(first.name, lead)) in ("agree", "satisfied") and verb == self.verb(last.name, lead):
            return message(f"level.ends.{verb}", first=ends["first"], **figures)
        if self.clause(last.name, lead) or self.verb(last.name, lead) in STANCES:
            return message("level.ends.verbs", does=does, last_does=self.does(last.name, lead), **figures)
        if not is_said and is_yes(lead):
            return message("level.ends.applies", first=ends["first"], **figures)
        return message("level.ends", does=does, **figures)

    def figure(self, variable: str, category: str | None, value: float) -> Amount | float:
        """A catalogue writes a share as a percentage, and an `Amount` as it is."""
        if category == NPS and self.structure.variables[variable].nps:
            return Amount(100 * value, 0, "")
        return self.amount(variable, value) if category is None else value

    def amount(self, variable: str, value: float) -> Amount:
        """In the variable's unit, to two digits of its spread and, where it is a size, of the value itself."""
        if self.is_indicator(variable):
            return Amount(100 * value, 0, "%")
        measure = self._measure(variable)
        if measure and measure.bounds:
            return Amount(value, int(measure.bounds[1] < 100), self.structure.variables[variable].unit)
        spread = (measure and measure.sd) or abs(value) or 1
        is_size = measure and (measure.minimum or 0) >= 0 and (measure.mean or 0) > spread / 10
        small = abs(value) if is_size and value > spread / 1e4 else spread
        decimals = max(0, 1 - math.floor(math.log10(min(spread, small) * 1.0001)))
        unit = self.structure.variables[variable].unit
        return Amount(value, 2 if decimals and unit in MONEY and abs(value) >= 0.1 else min(decimals, 12), unit)

    def exact(self, variable: str, value: float) -> Amount:
        """One row's own value, with no zeros that the file did not have."""
        amount = self.amount(variable, value)
        # However small beside the others, it is not zero.
        rounded = round(value, amount.decimals) or float(f"{value:.2g}")
        return replace(amount, decimals=next((it for it in range(12) if round(rounded, it) == rounded), 12))

    def median(self, variable: str, value: float) -> Amount:
        """To three digits at most. The spread of a skewed number says nothing of them."""
        rounded = float(f"{value:.3g}")
        decimals = next((it for it in range(12) if round(rounded, it) == rounded), 12)
        return Amount(rounded, decimals, self.structure.variables[variable].unit)

    def margin(self, cell: Cell) -> Amount:
        is_points = cell.category is not None or self.is_indicator(cell.variable)
        margin = float(f"{cell.margin * (100 if is_points else 1):.{1 if cell.margin < 10 else 2}g}")
        amount = self.median(cell.variable, margin)
        return replace(amount, unit="points") if is_points or amount.unit == "%" else amount
