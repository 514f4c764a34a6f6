"""Puts a change into words."""

import math
import re
from itertools import pairwise

from reportgen.analysis.waves.model import Change, Comparison
from reportgen.findings.gaps import is_plain
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.findings.moves import SLIGHT, large_changes, size_of, way_of
from reportgen.findings.names import Names
from reportgen.text.message import Amount, Message, Value, labels_of, message
from reportgen.text.polarity import is_frequency

_MONEY = re.compile(r"[$£€¥]|\b(dollars|euros|pounds|USD|EUR|GBP)\b", re.IGNORECASE)
_DEFLATED = re.compile(r"\b(real|constants?|réels?|(19|20)\d\d)\b", re.IGNORECASE)
_RECORD, _TURNS, _MOST, _STEP = 3, 5, 0.75, 0.5


def not_compared(names: Names, comparison: Comparison) -> list[Message]:
    waves = {"before": names.wave(comparison.before), "after": names.wave(comparison.after)}
    return [
        message(f"change.{key}", count=len(own), variables=[names.in_sentence(it) for it in own], **waves)
        for key, own in (("not_compared", comparison.not_compared), ("not_asked", comparison.not_asked))
        if own
    ]


def change_sentence(names: Names, change: Change, since: str, alone: bool = False) -> Message:
    """The level first, then the comparison. `alone` follows a headline that has named the figure."""
    variable, category, way = change.variable or "", change.category, way_of(change)
    before, after = (names.figure(variable, category, it) for it in (change.before, change.after))
    if names.questions.all[variable].is_place:
        return message("change.place", question=names.variable(variable), before=before, after=after, since=since)
    if isinstance(after, Amount):
        kind = "share" if names.is_indicator(variable) else "mean" if category is None else "score"
        what = message(f"quantity.this.{kind}") if alone else names.quantity(variable, category)
        return message(f"change.value.{way}", what=what, before=before, after=after, since=since)
    values: dict[str, Value] = {"after": after, "count": max(round(100 * abs(change.difference)), 1), "since": since}
    if alone:
        return message(f"change.this.{way}", before=before, **values)
    return message(f"change.share.{way}", does=names.does(variable, category or ""), **values)


def change_opening(names: Names, change: Change, since: str) -> tuple[Message, Message]:
    """A headline, then the figures with whatever it left out."""
    headline = _headline(names, change, since)
    return headline, change_sentence(
        names, change, since, not headline.key.startswith(("change.topic", "change.choice"))
    )


def _headline(names: Names, change: Change, since: str) -> Message:
    variable, category, way = change.variable or "", change.category, way_of(change)
    if names.questions.all[variable].is_place:
        return message(f"change.rank.{'down' if way == 'up' else 'up'}", question=names.variable(variable), since=since)
    if (topic := names.topic([variable])) and category == names.questions.all[variable].lead:
        return message(f"change.topic.{way}", topic=topic, question=names.variable(variable), since=since)
    if isinstance(names.figure(variable, category, change.after), float) and names.is_asked(variable, category):
        does = names.does(variable, category or "")
        if does.key == "does.answer" and names.questions.all[variable].kind == "nominal":
            return message(f"change.choice.{way}", answer=names.answers_in(variable, category or ""), since=since)
        # "More often use" would be read another way.
        if is_frequency("".join(labels_of(does)[:1]).partition(" ")[0]):
            return message(f"change.headline.{way}", what=names.quantity(variable, category), since=since)
        return message(f"change.headline.answer.{way}", does=does, since=since)
    is_share = names.is_indicator(variable) or isinstance(names.figure(variable, category, change.after), float)
    form = "share." if is_share else "slightly." * (category is None and size_of(names, change) < SLIGHT)
    return message(f"change.headline.{form}{way}", what=names.subject(variable, category), since=since)


def change_in_brief(names: Names, change: Change, first: Change) -> Message:
    variable, category = change.variable or "", change.category
    before, after = (names.figure(variable, category, it) for it in (change.before, change.after))
    if names.questions.all[variable].is_place:
        return message("change.place.brief", question=names.variable(variable), before=before, after=after)
    what = names.subject(variable, category)
    if names.is_asked(variable, category):
        is_alike = category == first.category and not names.clause(variable, category or "")
        what = (
            message("change.for", question=names.variable(variable)) if is_alike else names.quantity(variable, category)
        )
    return message(
        f"change.brief.{way_of(change)}",
        what=what,
        before=before,
        after=after.briefly() if isinstance(after, Amount) else after,
    )


def alternates(material: Material, change: Change) -> bool:
    """Whether it plainly rises and falls by turns, as turnout does, so that the last wave is no fair comparison."""
    cells = list(filter(None, material.questions.trend((change.variable or "", change.category, None, None))))
    steps = [(later.value - earlier.value) * is_plain(earlier, later, 2) for earlier, later in pairwise(cells)]
    return len(steps) >= _TURNS and all(one * other < 0 for one, other in pairwise(steps))


def record(material: Material, change: Change) -> list[Message]:
    """Its place among the waves: a return, a record, or else the range that it has swung over."""
    names, variable = material.names, change.variable or ""
    if material.questions.all[variable].is_place:
        return []
    cells = list(filter(None, material.questions.trend((variable, change.category, None, None))))
    is_last_step = len(cells) > 2 and cells[-2].value == change.before
    if is_last_step and alternates(material, change):
        return [message("change.alternates", wave=names.wave(cells[-3].wave or ""), value=names.value(cells[-3]))]
    if is_last_step and abs(change.after - cells[-3].value) < min(
        abs(change.difference) / 2, change.margin or math.inf
    ):
        return [message("change.back", wave=names.wave(cells[-3].wave or ""), value=names.value(cells[-3]))]
    if len(cells) <= _RECORD:
        return []
    made = [(it.value - change.before) / change.difference for it in cells]
    early = (cells[at] for at in range(1, (len(cells) + 1) // 2) if made[at] >= _MOST and min(made[at:]) > 0.5)
    if cells[0].value == change.before and (reached := next(early, None)):
        return [message("change.early", wave=names.wave(reached.wave or ""), value=names.value(reached))]
    # A step of a person or two is no rise.
    if all(
        (two.value - one.value) * change.difference > 0 and is_plain(one, two, _STEP) for one, two in pairwise(cells)
    ):
        if cells[0].value == change.before:
            return [message(f"change.steadily.whole.{way_of(change)}")]
        return [
            message(
                f"change.steadily.{way_of(change)}", wave=names.wave(cells[0].wave or ""), value=names.value(cells[0])
            )
        ]
    if change.after * change.difference > max(it.value * change.difference for it in cells[:-1]):
        return [message(f"change.record.{way_of(change)}", count=len(cells))]
    low, high = min(cells, key=lambda it: it.value), max(cells, key=lambda it: it.value)
    if high.value - low.value < 1.3 * abs(change.difference):
        return []
    return [message("change.range", low=names.value(low), high=names.value(high), count=len(cells))]


def inflation_note(material: Material, finding: Finding) -> list[Message]:
    """An amount that it tells may have risen with prices alone."""
    told = labels_of([finding.headline, *finding.sentences]) * (finding.kind == "change")
    columns = [it for name, it in material.structure.variables.items() if material.names.variable(name) in told]
    words = [f"{it.label} {it.unit}" for it in columns]
    return [message("change.money")] * any(_MONEY.search(it) and not _DEFLATED.search(it) for it in words)


def still_subject(material: Material, comparison: Comparison) -> Change | None:
    """Among other changes, it is news that the subject stood still."""
    # One answer of several standing still is no headline.
    subject = found if (found := material.declared_subject) and found.kind != "nominal" else None
    own = [it for it in comparison.answers if subject and it.variable == subject.name]
    change = next((it for it in own if subject and it.category == subject.lead), None)
    if change is None:
        return None
    if material.is_sample:
        is_still = not any(it.is_real for it in own) and abs(change.difference) <= change.margin
    else:
        is_still = not large_changes(material.names, [change])
    return change if is_still else None
