"""How a group of rows is named in a sentence."""

import re

from reportgen.findings.figure_words import FigureWords
from reportgen.findings.labels import SAYS_LITTLE
from reportgen.text.background import is_age, is_place, names_groups
from reportgen.text.message import Message, message
from reportgen.text.polarity import is_no, is_yes

_PEOPLE = re.compile(
    r".*(\b(men|women|boys|girls|people|children|adults|males|females|whites|blacks|hommes|femmes|filles|garçons|cadres)"
    r"|\w{3}(icans|ians|crats|ists|istes|ers|ors|eurs|ents|ants|ives|erals|lics|yees|uates|yés))",
    re.IGNORECASE,
)


class GroupWords(FigureWords):
    def group_form(self, by: str, group: str) -> str:
        """`people`, `place`, `kind` and `group` go by their own name. `where` needs its column, as "Poor" does."""
        column, groups = self.structure.variables.get(by), self.questions.groups.get(by, [group])
        if column is None or by == self.questions.segment:
            return "group"
        if is_yes(group) or is_no(group) or column.option_of:
            return "no" if is_no(group) else "yes"
        if 2 * sum(bool(_PEOPLE.fullmatch(it)) for it in groups) >= len(groups) and _PEOPLE.fullmatch(group):
            return "people"
        label, is_class = self.variable(by), any(it.variable == by for it in self.description.classes)
        if is_age(label) and self.is_survey and not column.unit and SAYS_LITTLE.fullmatch(group) and group[1:]:
            return "aged" if any(map(str.isdigit, group)) else "where"
        is_answer = column.kind != "nominal" or self.questions.peers(by) > 2
        if is_answer or 2 * sum(bool(SAYS_LITTLE.fullmatch(it)) or it[:1].isdigit() for it in groups) >= len(groups):
            return "where"
        if is_place(label) and not is_class and not SAYS_LITTLE.fullmatch(group):
            return "place"
        # "The “Mostly true” group" would not say of what.
        is_question = by in self.questions.all and not is_class and not names_groups(label)
        return "where" if is_question else "kind"

    def among(self, by: str, group: str, again: bool = False) -> Message:
        """Among “Women”, in “Quebec”, where “Pay” is under 30. `again` follows another of the same groups."""
        form = self.group_form(by, group)
        if again and form == "no":
            return message("among.rest")
        if (by in self.questions.all and self.is_asked(by, group)) or self.clause(by, group):
            return message("among.those", does=self.does(by, group, alone=again))
        if form == "aged":
            return message("among.aged", answer=group[:1].lower() + group[1:])
        if form == "where":
            column = self.structure.variables[by]
            question = self.in_sentence(by)
            is_said = not column.unit or column.unit in group
            question = question if is_said else message("name.with_unit", label=question, unit=column.unit)
            return message(
                "among.where" + (".again" if again else ".band" * self.is_banded(by)),
                question=question,
                answer=self.in_words(by, group),
            )
        if form in ("yes", "no"):
            return message(f"among.{form}", group=self.variable(by))
        if form == "kind":
            return message("among.kind", group=self.answer(by, group), subjects=self.subjects)
        return message(
            f"among.{form}", group=self.label(by, group) if by == self.questions.segment else self.answer(by, group)
        )

    def who(self, by: str, group: str, again: bool = False) -> Message:
        """The same group as those who do something: “Women”, those in “Quebec”."""
        among = self.among(by, group, again)
        return message(among.key.replace("among", "who").removesuffix(".band"), **among.values)
