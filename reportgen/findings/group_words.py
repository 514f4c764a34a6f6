"""How a group of rows is named in a sentence."""

import re

from reportgen.findings.figure_words import FigureWords
from reportgen.findings.labels import SAYS_LITTLE
from reportgen.text.message import Message, message
from reportgen.text.polarity import is_no, is_yes

_PEOPLE = re.compile(
    r".*(\b(men|women|boys|girls|people|children|adults|males|females|whites|blacks|hommes|femmes|filles|garçons|cadres)"
    r"|\w{3}(icans|ians|crats|ists|istes|ers|ors|eurs|ents|ants|ives|erals|lics|yees|uates|yés))",
    re.IGNORECASE,
)


class GroupWords(FigureWords):
    def group_form(self, by: str, group: str) -> str:
        """`people` and `group` go by their own name. `where` needs its column, as "Poor" and "under 30" do."""
        column, groups = self.structure.variables.get(by), self.questions.groups.get(by, [group])
        if column is None or by == self.questions.segment:
            return "group"
        if is_yes(group) or is_no(group) or column.option_of:
            return "no" if is_no(group) else "yes"
        if 2 * sum(bool(_PEOPLE.fullmatch(it)) for it in groups) >= len(groups) and _PEOPLE.fullmatch(group):
            return "people"
        is_answer = column.kind != "nominal" or self.questions.peers(by) > 2
        return (
            "where"
            if is_answer or 2 * sum(bool(SAYS_LITTLE.fullmatch(it)) for it in groups) >= len(groups)
            else "group"
        )

    def among(self, by: str, group: str, again: bool = False) -> Message:
        """Among “Women”, in the “East” group, where “Age” is under 30. `again` follows another of the same groups."""
        form = self.group_form(by, group)
        if by in self.questions.all and self.is_asked(by, group):
            does = self.does(by, group, alone=again)
            return message("among.no.again") if again and form == "no" else message("among.those", does=does)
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
            return message("among.no.again" if again and form == "no" else f"among.{form}", group=self.variable(by))
        return message(
            f"among.{form}", group=self.label(by, group) if by == self.questions.segment else self.answer(by, group)
        )
