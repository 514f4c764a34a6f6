"""What goes together: themes, one overall score, two sides, or the columns that go with a leading one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from reportgen.findings.directions import (
    NAMED,
    STRONG,
    WEAK,
    Direction,
    given_sides,
    leaning,
    main_direction,
    side_names,
    who_takes,
)
from reportgen.findings.evidence import Breakdown, Loadings, Ranked
from reportgen.findings.gap_words import gap_figures
from reportgen.findings.labels import Text
from reportgen.findings.links import correlation, link_finding, told_by
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.findings.theme_finding import theme_finding
from reportgen.text.message import Message, labels_of, message
from reportgen.text.polarity import is_yes

SIZE = 0.45
_SUMS_UP = 0.5
"""The share of the columns' variance that one score must hold to sum them up."""
_AGREE, _TIED, _UNRELATED = 0.1, 0.4, 0.15
"""Correlations: that of nearly every pair in one score, of a pair that is told, and of one that is told apart."""
_NEARLY_ALL, _MOST = 0.85, 0.7
_FEW, _SURE = 5, 0.7
"""Fewer columns than this may share an axis and yet be unrelated, unless each has this loading."""
_DRAWN, _MOST_PAIRED, _SENTENCES = 13, 40, 4


def structure_findings(material: Material) -> Iterator[Finding]:
    structure = material.structure
    if structure.contingency or structure.discrimination or not structure.has_structure:
        return
    first = main_direction(material)
    finding = (first and _of_scores(material, first)) or _linked(material) or _loose(material, first)
    if given := material.names.given(first.axis + 1 if first else 1, "name"):
        headline = message("structure.named", subjects=material.names.subjects, name=given)
        finding = replace(finding, headline=headline, sentences=[finding.headline, *finding.sentences])
    # A link with the subject is the main news, and not a part that follows it.
    is_news = isinstance(it := finding.evidence, Breakdown) and material.is_subject(it.gaps[0].question.name)
    size = max(finding.size, 1) if is_news and structure.model.coding.questions else SIZE
    finding = replace(finding, sentences=[*finding.sentences, *[message("structure.parts")] * bool(material.total)])
    yield replace(finding, kind="structure", size=size, more=finding.more or "structure", needed=True)


def _loose(material: Material, first: Direction | None) -> Finding:
    """The links are beyond chance, and yet no two columns can be set against each other in figures."""
    kind = "questions" if material.names.is_survey else "measures"
    headline = message(f"structure.separate.{kind}", total=len(material.structure.model.coding.variables))
    if first and (tied := _tied(material, first, first.side(1))):
        headline = message("structure.together", variables=_quoted(material, first, tied))
        sentences = [message("structure.overall.measures")]
        return Finding(headline, sentences, evidence=_bars(material, first, []))
    return Finding(headline, [message("structure.separate.detail")])


def _linked(material: Material) -> Finding | None:
    """Among numbers, it also names the others that move with the one that is charted, and those that do not."""
    finding = link_finding(material)
    if finding is None or not isinstance(finding.evidence, Breakdown):
        return None
    names, first = material.names, finding.evidence.gaps[0]
    told = {first.question.name, first.by} | {
        it.name for it in material.asked if names.variable(it.name) in labels_of(finding.headline)
    }
    numbers = [it.name for it in material.asked if it.kind == "mean" == first.question.kind and it.name not in told]
    links = {it: correlation(material, first.question.name, it) or 0 for it in numbers}
    closest = sorted(links, key=lambda it: -round(abs(links[it]), 9))
    up, down = ([names.in_sentence(it) for it in closest if sign * links[it] >= _TIED][:2] for sign in (1, -1))
    apart = [names.in_sentence(it) for it in links if abs(links[it]) < _UNRELATED][:2]
    key = "structure" + ".rises" * bool(up) + ".falls" * bool(down)
    also = [message(key, up=up, down=down, count=len(down))] if up or down else finding.sentences[1:]
    return replace(
        finding, sentences=[finding.sentences[0], *also, *[message("structure.apart", variables=apart)] * bool(apart)]
    )


def _of_scores(material: Material, first: Direction) -> Finding | None:
    scored, themes = material.scored, material.structure.told_themes
    second = Direction.of(scored, scored.straight[1]) if len(scored.straight) > 1 else None
    lead = scored.weight(first.axis) / scored.weight(second.axis) if second else np.inf
    if len(themes) > 1 and lead < (3 if len(themes) > 2 else 2) and not material.names.given(first.axis + 1, "name"):
        return theme_finding(material)
    if lead < 2 or not _is_one_score(material, first):
        return None
    finding = _one_score(material, first)
    beyond = second and _is_firm(material, second) and _beyond(material, first, second, finding)
    if beyond:
        return beyond
    general, *others = finding.sentences
    example = [] if material.named_rows else _example(material, first)
    return replace(finding, sentences=[general, *example, *others, *who_takes(material, first, "level")][:_SENTENCES])


def _example(material: Material, first: Direction) -> list[Message]:
    """What one score means, in the figures of two of its columns."""
    strong = [it for name in first.side(1)[:_FEW] for it in material.asked if it.name == name]
    # A rare answer would make a poor example.
    pair = sorted(strong, key=lambda it: it.lead is not None and not 0.15 < material.questions.value(it) < 0.85)[:2]
    found = pair[1:] and told_by(material, replace(pair[0], quoted=pair[0].quoted[:1]), [pair[1].name])
    if not found or not isinstance(found.evidence, Breakdown):
        return []
    return [message("structure.example", text=gap_figures(material.names, found.evidence.gaps[0]))]


def _is_one_score(material: Material, first: Direction) -> bool:
    """Only in a battery may some run backwards, as statements that are worded the other way do."""
    along = [name for name, it in first.loadings.items() if abs(it) >= WEAK]
    leads = {it.lead for name in first.loadings if (it := material.questions.all.get(name))}
    if len(leads) != 1 or len(along) < max(_MOST * len(first.loadings), 3):
        return False
    if first.side(-1, WEAK) and not all(map(material.is_in_battery, along)):
        return False
    links = [_agreement(material, first, *pair) for pair in combinations(along[:_MOST_PAIRED], 2)]
    if None not in links:
        return bool(np.mean(np.greater(links, _AGREE)) >= (_MOST if material.is_in_battery(along[0]) else _NEARLY_ALL))  # type: ignore[arg-type]
    sizes = np.abs([first.loadings[it] for it in along])
    if len(along) < _FEW:
        # A few yes-or-no questions are better told by their rates.
        return material.questions.all[along[0]].kind == "scale" and bool(sizes.min() >= _SURE)
    return bool(sizes @ sizes - 1 > _AGREE * (len(along) - 1))


def _agreement(material: Material, direction: Direction, one: str, other: str) -> float | None:
    """Their correlation, with each turned the way that the fit's own loadings run."""
    known = correlation(material, one, other)
    coords = {it.variable: it.coord[direction.axis] for it in material.structure.numbers}
    return None if known is None else known * float(np.sign(coords[one] * coords[other]))


def _one_score(material: Material, first: Direction) -> Finding:
    names, count = material.names, len(first.loadings)
    weak, backwards = [name for name, it in first.loadings.items() if abs(it) < WEAK], first.side(-1, WEAK)
    leader = next(it for it in material.questions.all.values() if it.name in first.side(1, WEAK))
    kind = "questions" if names.is_survey else "measures"
    headline = message(f"structure.{'most' if weak else 'all'}.{kind}", count=count - len(weak), total=count)
    if topic := names.topic(first.side(1, WEAK)):
        headline = message("structure.topic", topic=topic)
    if leader.lead is not None:
        form = "yes" if is_yes(leader.lead) or leader.kind == "option" else "answer"
        sentences = [message(f"structure.overall.{form}", answer=names.answers_in(leader.name, leader.lead))]
    else:
        sentences = [message(f"structure.overall.{'ratings' if names.is_survey else 'measures'}")]
    if backwards:
        sentences.append(
            message("structure.backwards", count=len(backwards), variables=_quoted(material, first, backwards[:NAMED]))
        )
    if sum(it**2 for it in first.loadings.values()) >= _SUMS_UP * (count - len(weak)):
        sentences.append(message("structure.one_score"))
    if weak := weak * (len(weak) <= NAMED + 1):
        sentences.append(message("structure.exception", count=len(weak), variables=_quoted(material, first, weak)))
    return Finding(headline, sentences, evidence=_bars(material, first, weak))


def _bars(material: Material, first: Direction, exceptions: Sequence[str]) -> Loadings:
    count = len(first.loadings)
    room = count if count <= _DRAWN else _DRAWN // 2
    shown = [*[it for it in first.loadings if it not in exceptions][: room - len(exceptions)], *exceptions]
    is_opposed = any(first.loadings[it] <= -WEAK for it in shown)
    caption = message("measured.loadings" + ".opposed" * is_opposed)
    caption = caption if len(shown) == count else message("measured.some", what=caption, shown=len(shown), count=count)
    sides = given_sides(material, first) if is_opposed else None
    return Loadings(material.fitted(caption), _rows(material, first, shown), sides, figures=True)


def _label(material: Material, direction: Direction, name: str) -> Text:
    """A question stands for its leading answer, which must be said unless all the questions share it."""
    questions = material.questions.all
    leads = {questions[it].lead for it in direction.loadings if it in questions}
    return material.names.figure_label(name, questions[name].lead if name in questions and len(leads) > 1 else None)


def _quoted(material: Material, direction: Direction, variables: Sequence[str]) -> list[Message]:
    return [message("name.quoted", text=_label(material, direction, it)) for it in variables]


def _rows(material: Material, direction: Direction, shown: Sequence[str]) -> list[Ranked]:
    order = sorted(shown, key=lambda it: -direction.loadings[it])
    return [Ranked(_label(material, direction, it), direction.loadings[it]) for it in order]


def _tied(material: Material, direction: Direction, columns: Sequence[str]) -> list[str]:
    """The first, and those after it whose correlation with it is known to be high; or none."""
    tied = [it for it in columns[1:] if (_agreement(material, direction, columns[0], it) or 0) >= _TIED]
    return [columns[0], *tied][:NAMED] if tied else []


def _is_firm(material: Material, second: Direction) -> bool:
    """A grouping that follows a doubtful axis shows that it is no accident of the sample."""
    stability, kept = material.structure.stability[second.axis], material.structure.axes.kept
    is_lost = stability.verdict == "unstable" and max(stability.tied_with, default=np.inf) > kept
    return not is_lost or leaning(material, second.axis, second.sign) is not None


def _beyond(material: Material, first: Direction, second: Direction, finding: Finding) -> Finding | None:
    """What the second axis adds to one overall score."""

    def adding(*sentences: Message) -> Finding:
        return replace(finding, sentences=[*finding.sentences, *sentences])

    one, other = (second.side(sign, WEAK)[:NAMED] for sign in (1, -1))
    if given := material.names.given(second.axis + 1, "name"):
        return adding(message("structure.beyond.named", name=given, subjects=material.names.subjects))
    # A column that stands apart from the rest makes an axis by itself, and has been called the exception.
    is_own = any(abs(first.loadings[it]) < WEAK for it in second.side(1))
    if not (one and other) or is_own or first.side(-1, WEAK):
        tied = _tied(material, second, [it for it in second.side(1) if abs(first.loadings[it]) < STRONG])
        return adding(message("structure.beyond.together", variables=_quoted(material, second, tied))) if tied else None
    kind = "sides" if material.names.is_survey else "shapes"
    sides = message(
        f"structure.beyond.{kind}",
        first=_quoted(material, second, one[:2]),
        second=_quoted(material, second, other[:2]),
    )
    if not (names := side_names(material, second)):
        return adding(sides)
    is_topic = finding.headline.key == "structure.topic"
    headline = message("structure.topic.sides" if is_topic else f"structure.{kind}", **finding.headline.values)
    evidence = Loadings(material.fitted(message(f"measured.{kind}")), _rows(material, second, [*one, *other]), names)
    sentences = [finding.sentences[0], sides, *who_takes(material, second, "sides")]
    return replace(finding, headline=headline, sentences=sentences, evidence=evidence)
