"""What goes together: themes, one overall score, two sides, or the columns that go with a leading one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from reportgen.findings.directions import NAMED, STRONG, WEAK, Direction, leaning, main_direction, side_names, who_takes
from reportgen.findings.evidence import Breakdown, Loadings, Parts
from reportgen.findings.gaps import is_plain
from reportgen.findings.links import link_finding, strengths
from reportgen.findings.material import Material
from reportgen.findings.model import FILLER, Finding
from reportgen.findings.one_score import TIED, agreement, loading_rows, loadings_of, one_score_finding
from reportgen.findings.theme_finding import are_borne_out, are_tight, is_lopsided, theme_finding
from reportgen.text.message import Message, message

SIZE = 0.45
_ONE_THEME = 3
"""How many times the second axis the first must weigh, for themes to be told as one score."""


def structure_findings(material: Material) -> Iterator[Finding]:
    structure = material.structure
    if structure.contingency or structure.discrimination or not structure.has_structure:
        return
    first = main_direction(material)
    own = [it for it in material.questions.asked if it.name in material.active]
    if own and material.scored.variables and all(it.is_rank for it in own):
        yield from _of_ranks(material, first or _nearest(material))
        return
    finding = (
        (_of_scores(material, first) if first else _of_bent_scales(material))
        or link_finding(material)
        or _loose(material, first)
    )
    if finding is None:
        return
    sentences = [*finding.sentences, *[message("structure.parts")] * bool(material.total)]
    if given := material.names.given(first.axis + 1 if first else 1, "name"):
        sentences.insert(0, finding.headline)
        finding = replace(finding, headline=message("structure.named", subjects=material.names.subjects, name=given))
    # A link with the subject is the main news, and not a part that follows it.
    is_news = isinstance(it := finding.evidence, Breakdown) and material.is_subject(it.gaps[0].question.name)
    size = max(finding.size, 1) if is_news and (structure.model.coding.questions or material.declared_subject) else SIZE
    # Beside a declared subject, what goes with it is the structure that readers want.
    is_aside = (
        not is_news and not given and isinstance(finding.evidence, Parts) and material.declared_subject is not None
    )
    yield replace(
        finding,
        sentences=sentences,
        kind="structure",
        size=FILLER if is_aside else size,
        more=finding.more or "structure",
        needed=not is_aside,
    )


def _of_ranks(material: Material, first: Direction) -> Iterator[Finding]:
    """One item can only rise if another falls, so the news is which are traded against which."""
    one, other = (list(filter(material.may_tell, first.side(sign)))[:2] for sign in (1, -1))
    if one and other:
        ends = {key: list(map(material.names.in_sentence, it)) for key, it in (("first", one), ("second", other))}
        caption, rows = material.fitted(message("measured.trade")), loading_rows(material, first, list(first.loadings))
        headline, sentences = message("structure.trade", **ends), [message("structure.trade.detail")]
        sides = message("structure.trade.low"), message("structure.trade.high")
        evidence = Loadings(caption, rows, sides)
        yield Finding(headline, sentences, "structure", SIZE, evidence, "structure", needed=True)


def _loose(material: Material, first: Direction | None) -> Finding | None:
    """The links are beyond chance, and yet no two columns can be set against each other in figures."""
    if first and (tied := _tied(material, first, list(filter(material.may_tell, first.side(1))))):
        headline = message("structure.together", variables=tied)
        return Finding(headline, [message("structure.overall.measures")], evidence=loadings_of(material, first))
    kind = "questions" if material.names.is_survey else "measures"
    total = len(material.structure.model.coding.variables)
    headline = message(f"structure.separate.{kind}", total=total)
    is_strong = sum(it[0] for it in strengths(material).values()) > total / 2
    return Finding(headline, [message("structure.separate.detail")]) if total > 2 and not is_strong else None


def _of_scores(material: Material, first: Direction) -> Finding | None:
    scored, themes = material.scored, material.structure.told_themes
    second = Direction.of(scored, scored.straight[1]) if len(scored.straight) > 1 else None
    lead = scored.weight(first.axis) / scored.weight(second.axis) if second else np.inf
    has_themes = len(themes) > 1 and lead < _ONE_THEME and not material.names.given(first.axis + 1, "name")
    has_themes = has_themes and not (material.names.is_survey and is_lopsided(material.structure))
    # Among measures, a link in figures says more than loose themes do.
    if has_themes and are_borne_out(material.structure) and (material.names.is_survey or are_tight(material)):
        return theme_finding(material)
    finding = one_score_finding(material, first, lead >= 2)
    is_one = finding and not any(isinstance(it, frozenset) for it in finding.topics)
    return (
        _beyond(material, first, second, finding)
        if finding and is_one and second and _is_firm(material, second)
        else finding
    )


def _nearest(material: Material) -> Direction:
    """Where no axis follows a battery's scale, the one that comes nearest still shows which questions to try."""
    scored = material.scored
    return Direction.of(scored, max(range(material.structure.described), key=lambda it: round(scored.weight(it), 9)))


def _of_bent_scales(material: Material) -> Finding | None:
    is_all = len(material.scored.variables) == len(material.structure.model.coding.variables)
    return one_score_finding(material, _nearest(material), dominates=False) if is_all else None


def _tied(material: Material, direction: Direction, columns: Sequence[str]) -> list[Message]:
    """The first, and those after it whose correlation with it is known to be high; or none."""
    tied = [it for it in columns[1:] if (agreement(material, direction, columns[0], it) or 0) >= TIED]
    return list(map(material.names.in_sentence, [columns[0], *tied][:NAMED])) if tied else []


def _is_firm(material: Material, second: Direction) -> bool:
    """A grouping that follows a doubtful axis shows that it is no accident of the sample."""
    stability, kept = material.structure.stability[second.axis], material.structure.axes.kept
    is_lost = stability.verdict == "unstable" and max(stability.tied_with, default=np.inf) > kept
    return not is_lost or leaning(material, second.axis, second.sign) is not None


def _borne_out(material: Material, second: Direction, sign: int) -> list[str]:
    """A side's columns on which the group that leans that way really is the higher, and not only the less low."""
    side = second.side(sign, WEAK)[:NAMED]
    if (found := leaning(material, second.axis, second.sign)) is None:
        return side
    by, *groups = found

    def leads(name: str) -> bool:
        own, other = (material.questions.cell(name, material.questions.all[name].lead, by, it) for it in groups[::sign])
        return bool(own and other and own.value > other.value and is_plain(own, other, 1))

    return list(filter(leads, side))


def _beyond(material: Material, first: Direction, second: Direction, finding: Finding) -> Finding:
    """What the second axis adds to one overall score."""

    def adding(sentence: Message) -> Finding:
        return replace(finding, sentences=[*finding.sentences, sentence])

    names, (one, other) = material.names, (_borne_out(material, second, sign) for sign in (1, -1))
    if given := names.given(second.axis + 1, "name"):
        return adding(message("structure.beyond.named", name=given, subjects=names.subjects))
    # A column that stands apart from the rest makes an axis by itself, and has been called the exception.
    is_own = any(abs(first.loadings[it]) < WEAK for it in second.side(1))
    sides = side_names(material, second)
    if not (one and other and sides) or is_own or first.side(-1, WEAK):
        tied = _tied(material, second, [it for it in second.side(1) if abs(first.loadings[it]) < STRONG])
        return adding(message("structure.beyond.together", variables=tied)) if tied else finding
    kind, topic = "sides" if names.is_survey else "shapes", names.topic(first.side(1, WEAK))
    headline = message("structure.topic.sides", topic=topic) if topic else message(f"structure.{kind}")
    ends = {key: list(map(names.in_sentence, it[:2])) for key, it in (("first", one), ("second", other))}
    overall = [it for it in (finding.headline, *finding.sentences) if it.key.startswith("structure.overall")]
    sentences = [*overall[:1], message(f"structure.beyond.{kind}", **ends), *who_takes(material, second)]
    rows = loading_rows(material, second, [*one, *other])
    return Finding(headline, sentences, evidence=Loadings(material.fitted(message(f"measured.{kind}")), rows, sides))
