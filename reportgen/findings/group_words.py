"""How a group of rows is named in a sentence."""

import re

from reportgen.findings.figure_words import FigureWords
from reportgen.findings.labels import SAYS_LITTLE, Text
from reportgen.text.background import (
    is_age,
    is_of_another,
    is_place,
    is_politics,
    is_race,
    is_schooling,
    is_workplace,
    names_kinds,
)
from reportgen.text.labels import in_mid_sentence
from reportgen.text.message import Message, message
from reportgen.text.polarity import is_frequency, is_no, is_yes
from reportgen.text.verbs import is_state

_FEW, _STEM = 0.03, 8
_PEOPLE = re.compile(
    r".*(\b(men|women|boys|girls|people|children|adults|males|females|whites|blacks|users|controls|hommes|femmes|filles|garçons|cadres)"
    r"|\w{3}(icans|ians|crats|ists|istes|ers|ors|eurs|ents|ants|ives|erals|lics|yees|uates|yés))",
    re.IGNORECASE,
)


def name_people(group: str, groups: list[str]) -> bool:
    known = [it for it in groups if _PEOPLE.fullmatch(it)]
    if known and all(it.endswith("s") for it in groups):
        return True
    return 2 * len(known) >= len(groups) and (bool(_PEOPLE.fullmatch(group)) or (bool(known[1:]) and group[-1:] == "s"))


def as_subject(among: Message) -> Message:
    """The same group as those who do something: “Women”, those in “Quebec”."""
    return message(among.key.replace("among", "who").replace(".band", ""), **among.values)


class GroupWords(FigureWords):
    def group_form(self, by: str, group: str) -> str:
        """`people`, `place`, `kind` and `group` go by their own name. `where` needs its column, as "Poor" does."""
        column, groups = self.structure.variables.get(by), self.questions.groups.get(by, [group])
        if column is None or by == self.questions.segment:
            return "group"
        if is_yes(group) or is_no(group) or column.option_of:
            return "no" if is_no(group) else "yes"
        if name_people(group, groups):
            return "people"
        label, is_class = self.variable(by), self.is_class(by)
        is_somewhere = (is_place(label) or is_workplace(label)) and not is_class
        is_in_years = SAYS_LITTLE.fullmatch(group.replace(column.unit, "")) and column.unit in ("", "years", "ans")
        if is_age(label) and self.are_people and is_in_years and group[1:]:
            return "aged" if any(map(str.isdigit, group)) else "where"
        if is_of_another(label) and not is_class:
            return "where"
        # "Model A" and "Work not important" say what they are of.
        words = {it[:_STEM] for it in re.findall(r"\w{4,}", label.casefold())}
        own = [it for it in groups if words & {word[:_STEM] for word in it.casefold().split()}]
        own = [it for it in own if not re.match(r"(\w+ )?\d+ ", it)]
        if not (is_class or self.is_banded(by)) and 2 * len(own) > len(groups) and not SAYS_LITTLE.fullmatch(group):
            return "place" if is_somewhere else "group"
        says_little = [it for it in groups if SAYS_LITTLE.fullmatch(it) or it[:1].isdigit()]
        if SAYS_LITTLE.fullmatch(group) or 2 * len(says_little) >= len(groups):
            return "where"
        if is_schooling(label) or any(name_people(it, groups) for it in groups):
            return "group"
        if (column.kind != "nominal" and not is_class and not is_politics(label)) or self.questions.peers(by) > 2:
            return "where"
        if is_somewhere:
            return "place"
        if len(groups) == 2 and max(groups, key=len).casefold() == f"not {min(groups, key=len).casefold()}":
            return "group"
        # "“Mostly true” respondents" would not say of what, and those shown a beautiful photo are not “Beautiful”.
        if not (is_class or names_kinds(label)):
            return "where"
        return "people" if _PEOPLE.fullmatch(group) else "kind"

    def among(self, by: str, group: str, again: bool = False) -> Message:
        """Among “Women”, in “Quebec”, where “Pay” is under 30. `again` follows another of the same groups."""
        form = self.group_form(by, group)
        if form == "no" and self._has_a_third(by) and not self.clause(by, group):
            return message("among.those", does=self._answering(by, group, again))
        if again and form == "no" and not self.clause(by, group):
            return message("among.rest")
        is_tick = form == "yes" and by in self.questions.all and self.questions.all[by].kind == "option"
        if (
            is_tick
            or self.clause(by, group)
            or (is_state(group) if self.is_class(by) else by in self.questions.all and self.is_asked(by, group))
        ):
            return message(
                "among.those" if self.are_people else "among.that",
                does=self.does(by, group, alone=again and not self.phrase_of(by, group)),
            )
        if form == "aged":
            return message("among.aged", answer=in_mid_sentence(group))
        if form == "where" and self.is_survey and is_frequency(group):
            return message("among.those", does=self._answering(by, group, again))
        if form == "where":
            return self.where(by, self.in_words(by, group), again, group)
        if form in ("yes", "no"):
            return message(f"among.{form}", group=self.variable(by))
        if form == "kind" and again and not self.are_people:
            return message("among.kind.again", group=message("name.quoted", text=self.answer(by, group)))
        if form == "kind":
            return self.of_kind(by, self.answer(by, group))
        return message(
            f"among.{form}", group=self.label(by, group) if by == self.questions.segment else self.answer(by, group)
        )

    def _answering(self, by: str, group: str, again: bool) -> Message:
        return message(
            "does.answer" + ".alone" * again, answer=self.answers_in(by, group), question=self.in_sentence(by)
        )

    def of_kind(self, by: str, group: Text) -> Message:
        """Quotes round a race would read as doubt."""
        named = group if is_race(self.variable(by)) else message("name.quoted", text=group)
        return message("among.kind", group=named, subjects=self.subjects)

    def _has_a_third(self, by: str) -> bool:
        """Beside a "Maybe" that many give, those who say no are not the rest."""
        cells = [it for key, it in self.questions.latest.items() if key[0] == by and it.by is None and not it.net]
        if not cells:
            return len(self.questions.groups.get(by, ())) > 2
        return sum(it.value for it in cells if it.category and not (is_yes(it.category) or is_no(it.category))) > _FEW

    def with_unit(self, by: str, band: str) -> Text:
        """A long unit is left out of each band, so it goes with their column."""
        unit, label = self.structure.variables[by].unit if by in self.structure.variables else "", self.variable(by)
        return message("name.with_unit", label=label, unit=unit) if unit and unit not in band else label

    def where(self, by: str, answer: str | Message, again: bool = False, band: str | None = None) -> Message:
        """The column's unit is given unless the `band` has it. With no band, `answer` names an end."""
        question, unit = self.in_sentence(by), self.structure.variables[by].unit
        if band and unit and unit not in band:
            question = message("name.with_unit", label=question, unit=unit)
        form = (".end" if band is None else ".band" * self.is_banded(by)) + ".again" * again
        return message(f"among.where{form}", question=question, answer=answer)
