"""What goes together: one overall score, themes, two sides, or answers that come as a set."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from reportgen.findings.directions import (
    NAMED,
    STRONG,
    WEAK,
    Direction,
    go_together,
    leaning,
    main_direction,
    side_names,
    who_takes,
)
from reportgen.findings.evidence import Loadings, Ranked, Text
from reportgen.findings.loadings import scored_columns
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.findings.pairs import CHECKED, Pairs, Trait
from reportgen.findings.sets import set_finding
from reportgen.findings.theme_finding import theme_finding
from reportgen.text.message import Message, message

SIZE = 0.45
_SIDE = 0.25
"""The loading from which a column takes a side."""
_SUMS_UP = 0.5
"""The share of the columns' variance that one score must hold to sum them up."""
_FIRM = 0.18
"""A mean correlation."""
_MOST_PAIRED = 40
_DRAWN = 13


def structure_findings(material: Material) -> Iterator[Finding]:
    structure = material.structure
    if structure.contingency or structure.discrimination or not structure.has_structure:
        return
    finding = _of_scores(material, first) if (first := main_direction(material)) else None
    finding = finding or set_finding(material) or _loose(material, first)
    yield replace(finding, kind="structure", size=SIZE, more=finding.more or "structure", needed=True)


def _loose(material: Material, first: Direction | None) -> Finding:
    """The links are beyond chance, and yet no two columns are close enough to be named together."""
    kind = "questions" if material.names.is_survey else "measures"
    headline = message(f"structure.separate.{kind}", total=len(material.structure.model.coding.variables))
    rows = _rows(material, first, list(first.loadings)[:_DRAWN]) if first else []
    evidence = Loadings(material.fitted(message("measured.loadings")), rows, figures=True) if rows else None
    return Finding(headline, [message("structure.separate.detail")], evidence=evidence)


def _of_scores(material: Material, first: Direction) -> Finding | None:
    scored, themes = scored_columns(material.names), material.structure.told_themes
    second = Direction.of(scored, scored.straight[1]) if len(scored.straight) > 1 else None
    lead = scored.weight(first.axis) / scored.weight(second.axis) if second else np.inf
    if len(themes) > 1 and lead < (3 if len(themes) > 2 else 2) and not material.names.given(first.axis + 1, "name"):
        return theme_finding(material)
    beyond = _beyond(material, first, second) if second else None
    finding = _main(material, first, lead >= 2, beyond is None)
    if finding is None or second is None or beyond is None:
        return finding
    who = who_takes(material, second.axis, second.sign, "sides") if beyond.key != "structure.beyond.together" else []
    finding = replace(finding, sentences=[*finding.sentences, beyond, *who])
    if beyond.key != "structure.beyond.sides":
        return finding
    if finding.headline.key == "structure.topic":
        finding = replace(finding, headline=message("structure.topic.sides", **finding.headline.values))
    sides = side_names(material, second.axis, second.sign)
    rows = _rows(material, second, [*second.side(1, _SIDE)[:NAMED], *second.side(-1, _SIDE)[:NAMED]])
    return replace(finding, evidence=Loadings(material.fitted(message("measured.sides")), rows, sides))


def _label(material: Material, direction: Direction, name: str) -> Text:
    """A question stands for its leading answer, which must be said unless all the questions share it."""
    questions = material.questions.all
    leads = {questions[it].lead for it in direction.loadings if it in questions}
    lead = questions[name].lead if name in questions and len(leads) > 1 else None
    return material.names.figure_label(name, lead)


def _quoted(material: Material, direction: Direction, variables: Sequence[str]) -> list[Message]:
    return [message("name.quoted", text=_label(material, direction, it)) for it in variables]


def _rows(material: Material, direction: Direction, shown: Sequence[str]) -> list[Ranked]:
    order = sorted(shown, key=lambda it: -direction.loadings[it])
    return [Ranked(_label(material, direction, it), direction.loadings[it]) for it in order]


def _pairs(material: Material, direction: Direction, candidates: Sequence[str]) -> Pairs:
    questions = material.questions.all
    traits = [
        Trait(it, questions[it].lead, 1 if direction.loadings[it] > 0 else -1) for it in candidates if it in questions
    ]
    return Pairs(material, traits[: _MOST_PAIRED if all(it.category is None for it in traits) else CHECKED])


def _main(material: Material, first: Direction, dominates: bool, tells_who: bool) -> Finding | None:
    names, count = material.names, len(first.loadings)
    candidates = [name for name, it in first.loadings.items() if abs(it) >= STRONG]
    # Each side's strongest must be among those that are checked.
    pairs = _pairs(material, first, list(dict.fromkeys([*candidates[:NAMED], *first.side(-1)[:NAMED], *candidates])))
    strong = [it.variable for it in pairs.linked]
    up, down = ([it for it in strong if sign * first.loadings[it] > 0] for sign in (1, -1))
    if len(strong) < 2 or not up:
        return None
    weak = [name for name, it in first.loadings.items() if abs(it) < WEAK]
    higher, lower = _quoted(material, first, up[:NAMED]), _quoted(material, first, down[:NAMED])
    leads = {it.lead for name in first.loadings if (it := material.questions.all.get(name))}
    lead = next(iter(leads)) if len(leads) == 1 else None
    form = "measures" if leads == {None} else "answer" if lead else "answers"
    if any(it.category is None for it in pairs.linked) and form == "answers":
        form = "measures"
    answer = names.answers_in(up[0], lead) if lead else ""
    along = len(first.side(1, WEAK))
    if (
        dominates
        and len(leads) == 1
        and not first.side(-1, WEAK)
        and along >= 0.7 * count
        and count > 2
        and pairs.all_agree
    ):
        key = f"structure.{'all' if along == count else 'most'}.{'measures' if form == 'measures' else 'questions'}"
        headline = message(key, count=along, total=count)
        if topic := names.topic(up):
            headline = message("structure.topic", topic=topic)
        sentences = [message(f"structure.overall.{form}", answer=answer)]
        if form == "measures" and sum(it**2 for it in first.loadings.values()) >= _SUMS_UP * along:
            sentences.append(message("structure.one_score", subjects=names.subjects))
    elif down:
        key = "structure.opposed" if form == "measures" else "structure.opposed.answers"
        headline = message(key, higher=higher[0], lower=lower[0])
        sentences = [
            message(
                f"structure.opposed.{form}.detail", higher=higher, lower=lower, answer=answer, subjects=names.subjects
            )
        ]
        sentences = sentences if len(strong) > 2 else [message("structure.strongest")]
    else:
        headline = go_together(higher)
        sentences = [message(f"structure.together.{form}", subjects=names.subjects, answer=answer)]
    if example := pairs.example() * tells_who:
        # Real figures say it better than the general rule, which only a battery needs as well.
        sentences = [*sentences[: len(strong) > NAMED and form == "answer"], *example]
    if given := names.given(first.axis + 1, "name"):
        headline, sentences = message("structure.named", subjects=names.subjects, name=given), [headline, *sentences]
    exceptions = weak if len(weak) <= min(NAMED, count / 3) else []
    # One answer of a scale understates the scale's links, so a score that holds enough of them needs no caveat.
    is_firm = not down and sum(it**2 for it in first.loadings.values()) - 1 >= _FIRM * (count - 1)
    sentences += [] if example or is_firm else pairs.caveat()
    if tells_who:
        sentences += who_takes(
            material, first.axis, first.sign, "score" if form == "measures" and not down else "level"
        )
    if exceptions:
        sentences.append(message("structure.exception", count=len(weak), variables=_quoted(material, first, weak)))
    room = count if count <= _DRAWN else _DRAWN // 2
    shown = [*[it for it in first.loadings if it not in exceptions][: room - len(exceptions)], *exceptions]
    caption = message("measured.loadings" + ".opposed" * bool(first.side(-1, WEAK)))
    caption = caption if len(shown) == count else message("measured.some", what=caption, shown=len(shown), count=count)
    given_ends = [names.given(first.axis + 1, first.end(sign)) for sign in (-1, 1)]
    sides = (given_ends[0], given_ends[1]) if given_ends[0] and given_ends[1] else None
    return Finding(
        headline,
        sentences,
        evidence=Loadings(material.fitted(caption), _rows(material, first, shown), sides, figures=True),
        topics=pairs.topics,
    )


def _beyond(material: Material, first: Direction, second: Direction) -> Message | None:
    stability = material.structure.stability[second.axis]
    is_lost = (
        stability.verdict == "unstable" and max(stability.tied_with, default=np.inf) > material.structure.axes.kept
    )
    # A grouping that follows it shows that it is no accident of the sample.
    if is_lost and not leaning(material, second.axis, second.sign):
        return None
    one, other = (_quoted(material, second, second.side(sign, _SIDE)[:2]) for sign in (1, -1))
    if given := material.names.given(second.axis + 1, "name"):
        return message("structure.beyond.named", name=given, subjects=material.names.subjects)
    # A column that stands apart from the rest makes an axis by itself, and has been called the exception.
    is_own = any(abs(first.loadings[it]) < WEAK for it in second.side(1))
    if one and other and not is_own and not first.side(-1):
        return message("structure.beyond.sides", first=one, second=other)
    own = [it for it in second.side(1) if abs(first.loadings[it]) < STRONG]
    linked = [it.variable for it in _pairs(material, second, own).linked] if own[1:] else []
    return (
        message("structure.beyond.together", variables=_quoted(material, second, linked[:NAMED]))
        if linked[1:]
        else None
    )
