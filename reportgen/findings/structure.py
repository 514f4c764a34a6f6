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
from reportgen.findings.sets import set_finding
from reportgen.findings.theme_finding import theme_finding
from reportgen.text.message import Message, message

SIZE = 0.45
_SIDE = 0.25
"""The loading from which a column takes a side."""
_LINKED, _LOOSE = 0.15, 0.2
"""The correlation that any two columns must reach to be said to go together, and a mean one that is called weak."""
_DRAWN = 13


def structure_findings(material: Material) -> Iterator[Finding]:
    structure = material.structure
    if structure.contingency or structure.discrimination or not structure.has_structure:
        return
    finding = _of_scores(material, first) if (first := main_direction(material)) else None
    if finding := finding or set_finding(material):
        yield replace(finding, kind="structure", size=SIZE, more=finding.more or "structure", needed=True)


def _of_scores(material: Material, first: Direction) -> Finding | None:
    scored, themes = scored_columns(material.names), material.structure.told_themes
    second = Direction.of(scored, scored.straight[1]) if len(scored.straight) > 1 else None
    lead = scored.weight(first.axis) / scored.weight(second.axis) if second else np.inf
    if len(themes) > 1 and lead < (3 if len(themes) > 2 else 2) and not material.names.given(first.axis + 1, "name"):
        return theme_finding(material)
    beyond = _beyond(material, first, second) if second else None
    finding = _main(material, first, lead >= 2, [] if beyond else who_takes(material, first.axis, first.sign, "level"))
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


def _linked(material: Material, direction: Direction, candidates: Sequence[str]) -> list[str]:
    """Two columns may share an axis and still be unrelated, through another axis."""
    matrix, numeric = material.structure.correlations, material.structure.model.coding.numeric
    coords = {it.variable: float(it.coord[direction.axis]) for it in material.structure.numbers}

    def agree(first: str, second: str) -> bool:
        if matrix is None or first not in numeric or second not in numeric:
            return True
        return bool(
            matrix[numeric.index(first), numeric.index(second)] * np.sign(coords[first] * coords[second]) > _LINKED
        )

    kept: list[str] = []
    for name in candidates:
        kept += [name] * all(agree(name, it) for it in kept)
    return kept


def _looseness(squared_loadings: Sequence[float]) -> list[Message]:
    """Columns whose mean correlation with each other is small go together only loosely."""
    mean = (sum(squared_loadings) - 1) / max(len(squared_loadings) - 1, 1)
    return [message("structure.loose")] * (mean < _LOOSE)


def _main(material: Material, first: Direction, dominates: bool, who: list[Message]) -> Finding | None:
    names, count = material.names, len(first.loadings)
    strong = _linked(material, first, [name for name, it in first.loadings.items() if abs(it) >= STRONG][:60])
    up, down = ([it for it in strong if sign * first.loadings[it] > 0] for sign in (1, -1))
    if len(strong) < 2 or not up:
        return None
    weak = [name for name, it in first.loadings.items() if abs(it) < WEAK]
    higher, lower = _quoted(material, first, up[:NAMED]), _quoted(material, first, down[:NAMED])
    leads = {it.lead for name in first.loadings if (it := material.questions.all.get(name))}
    lead = next(iter(leads)) if len(leads) == 1 else None
    form = "measures" if leads == {None} else "answer" if lead else "answers"
    answer = names.answers_in(up[0], lead) if lead else ""
    along = len(first.side(1, WEAK))
    if (
        dominates
        and form != "answers"
        and not first.side(-1, WEAK)
        and along >= 0.7 * count
        and count > 2
        and len(up) >= along / 2
    ):
        key = f"structure.{'all' if along == count else 'most'}.{'measures' if form == 'measures' else 'questions'}"
        headline = message(key, count=along, total=count)
        if topic := names.topic(up):
            headline = message("structure.topic", topic=topic)
        sentences = [message(f"structure.overall.{form}", subjects=names.subjects, answer=answer)]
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
    if given := names.given(first.axis + 1, "name"):
        headline, sentences = message("structure.named", subjects=names.subjects, name=given), [headline, *sentences]
    exceptions = weak if len(weak) <= min(NAMED, count / 3) else []
    sentences += _looseness([it**2 for it in first.loadings.values() if abs(it) >= WEAK]) + who
    if exceptions:
        sentences.append(message("structure.exception", count=len(weak), variables=_quoted(material, first, weak)))
    shown = [*[it for it in first.loadings if it not in exceptions][: _DRAWN - len(exceptions)], *exceptions]
    caption = message("measured.loadings")
    caption = caption if len(shown) == count else message("measured.some", what=caption, shown=len(shown), count=count)
    given_ends = [names.given(first.axis + 1, first.end(sign)) for sign in (-1, 1)]
    sides = (given_ends[0], given_ends[1]) if given_ends[0] and given_ends[1] else None
    return Finding(
        headline,
        sentences,
        evidence=Loadings(material.fitted(caption), _rows(material, first, shown), sides, figures=True),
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
    linked = _linked(material, second, [it for it in second.side(1) if abs(first.loadings[it]) < STRONG])
    return (
        message("structure.beyond.together", variables=_quoted(material, second, linked[:NAMED]))
        if linked[1:]
        else None
    )
