"""What goes together: one overall score, themes, two sides, or answers that come as a set."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from reportgen.analysis.axes.model import SIGNS, Side
from reportgen.findings.evidence import Loadings, Ranked, Ranking, Text
from reportgen.findings.groups import is_notable
from reportgen.findings.loadings import Scored, is_intensity, scored_columns
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.findings.names import SIDES
from reportgen.findings.themes import is_reversed, theme_name
from reportgen.methods.points import Association, Category, Element
from reportgen.text.message import Message, length_of, message

SIZE = 0.45
STRONG, WEAK, _SIDE = 0.4, 0.25, 0.25
"""Loadings: from which a column belongs to an axis, under which it is an exception, from which it takes a side."""
_LINKED = 0.15
"""The correlation that any two columns must reach to be said to go together."""
_GOES_WITH = 0.04
"""The share of an axis that a grouping or a supplementary number must account for to be mentioned."""
_GUIDES = 0.5
_NAMED, _DRAWN, _ROOM = 3, 9, 75


@dataclass(frozen=True)
class Direction:
    """An axis, turned so that its heavier side is positive."""

    axis: int
    """From 0."""
    sign: int
    loadings: dict[str, float]
    """The strongest first."""

    @classmethod
    def of(cls, scored: Scored, axis: int) -> "Direction":
        own = scored.loadings[:, axis]
        sign = 1 if round(float((own * np.abs(own)).sum()), 9) >= 0 else -1
        pairs = zip(scored.variables, (sign * own).tolist(), strict=True)
        return cls(axis, sign, dict(sorted(pairs, key=lambda it: -round(abs(it[1]), 9))))

    def turned(self) -> "Direction":
        return Direction(self.axis, -self.sign, {name: -it for name, it in self.loadings.items()})

    def side(self, sign: int, floor: float = STRONG) -> list[str]:
        return [name for name, loading in self.loadings.items() if sign * loading >= floor]

    def end(self, sign: int) -> Side:
        return "positive" if sign * self.sign > 0 else "negative"


def main_direction(material: Material) -> Direction | None:
    """None where most active columns have no order."""
    scored = scored_columns(material.names)
    is_most = len(scored.variables) >= max(0.8 * len(material.structure.model.coding.variables), 2)
    if not (is_most and scored.straight):
        return None
    found = Direction.of(scored, scored.straight[0])
    # Between two sides, a supplementary total or outcome says which is up.
    guides = [it.coord[found.axis] for it in material.names.description.numbers if it.cos2[found.axis] > _GUIDES]
    return found.turned() if guides and guides[0] * found.sign < 0 and found.side(-1) else found


def structure_findings(material: Material) -> Iterator[Finding]:
    structure = material.structure
    if structure.contingency or structure.discrimination or not structure.has_structure:
        return
    finding = _of_scores(material, first) if (first := main_direction(material)) else None
    if finding := finding or _of_answers(material):
        yield replace(finding, kind="structure", size=SIZE, more=finding.more or "structure", needed=True)


def _of_scores(material: Material, first: Direction) -> Finding | None:
    scored, themes = scored_columns(material.names), material.structure.told_themes
    second = Direction.of(scored, scored.straight[1]) if len(scored.straight) > 1 else None
    lead = scored.weight(first.axis) / scored.weight(second.axis) if second else np.inf
    if len(themes) > 1 and lead < (3 if len(themes) > 2 else 2) and not material.names.given(first.axis + 1, "name"):
        return _themes(material)
    beyond = _beyond(material, first, second) if second else None
    finding = _main(material, first, lead >= 2, [] if beyond else _who(material, first.axis, first.sign, "level"))
    if finding is None or second is None or beyond is None:
        return finding
    who = _who(material, second.axis, second.sign, "sides") if beyond.key != "structure.beyond.together" else []
    finding = replace(finding, sentences=[*finding.sentences, beyond, *who])
    if beyond.key != "structure.beyond.sides":
        return finding
    if finding.headline.key == "structure.topic":
        finding = replace(finding, headline=message("structure.topic.sides", **finding.headline.values))
    sides = _side_names(material, second.axis, second.sign)
    rows = _rows(material, second, [*second.side(1, _SIDE)[:_NAMED], *second.side(-1, _SIDE)[:_NAMED]])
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
    return [message("structure.loose")] * (mean < _LINKED)


def _together(traits: Sequence[Message]) -> Message:
    """A headline has room for three short labels, or two long ones."""
    return message("structure.together", variables=traits if sum(map(length_of, traits)) <= _ROOM else traits[:2])


def _main(material: Material, first: Direction, dominates: bool, who: list[Message]) -> Finding | None:
    names, count = material.names, len(first.loadings)
    strong = _linked(material, first, [name for name, it in first.loadings.items() if abs(it) >= STRONG][:60])
    up, down = ([it for it in strong if sign * first.loadings[it] > 0] for sign in (1, -1))
    if len(strong) < 2 or not up:
        return None
    weak = [name for name, it in first.loadings.items() if abs(it) < WEAK]
    higher, lower = _quoted(material, first, up[:_NAMED]), _quoted(material, first, down[:_NAMED])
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
        headline = _together(higher)
        sentences = [message(f"structure.together.{form}", subjects=names.subjects, answer=answer)]
    if given := names.given(first.axis + 1, "name"):
        headline, sentences = message("structure.named", subjects=names.subjects, name=given), [headline, *sentences]
    exceptions = weak if len(weak) <= min(_NAMED, count / 3) else []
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
        evidence=Loadings(material.fitted(caption), _rows(material, first, shown), sides),
    )


def _beyond(material: Material, first: Direction, second: Direction) -> Message | None:
    stability = material.structure.stability[second.axis]
    is_lost = (
        stability.verdict == "unstable" and max(stability.tied_with, default=np.inf) > material.structure.axes.kept
    )
    # A grouping that follows it shows that it is no accident of the sample.
    if is_lost and not _leaning(material, second.axis, second.sign):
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
        message("structure.beyond.together", variables=_quoted(material, second, linked[:_NAMED]))
        if linked[1:]
        else None
    )


def _leaning(material: Material, axis: int, sign: int) -> tuple[str, str, str] | None:
    """The grouping that goes most with an axis, and its groups at the positive end and at the negative one."""
    description = material.results.description
    links = [it for it in description.columns if isinstance(it, Association) and material.may_tell(it.variable)]
    for link in sorted(links, key=lambda it: -round(float(it.eta2[axis]), 9)):
        groups = [it for it in description.groups if it.variable == link.variable and is_notable(it, axis)]
        ends = [[it for it in groups if way * sign * it.v_test[axis] > 0 and not it.pooled] for way in (1, -1)]
        if link.eta2[axis] >= _GOES_WITH and all(ends):
            high, low = (max(own, key=lambda it: it.least_distance(axis)).category for own in ends)
            return link.variable, high, low
    return None


def _side_names(material: Material, axis: int, sign: int) -> tuple[Text, Text] | None:
    given = [material.names.given(axis + 1, side) for side in SIDES[::sign]]
    if given[0] and given[1]:
        return given[0], given[1]
    if (found := _leaning(material, axis, sign)) is None:
        return None
    high, low = (message("structure.leans", group=material.names.group(found[0], it)) for it in found[1:])
    return low, high


def _who(material: Material, axis: int, sign: int, kind: str) -> list[Message]:
    names = material.names
    if found := _leaning(material, axis, sign):
        by, high, low = found
        return [message(f"structure.who.{kind}", first=names.group(by, high), second=names.group(by, low))]
    numbers = [it for it in names.description.numbers if is_notable(it, axis) and material.may_tell(it.variable)]
    best = max(numbers, key=lambda it: it.cos2[axis], default=None)
    if best is None or best.cos2[axis] < _GOES_WITH:
        return []
    way = "higher" if sign * best.coord[axis] > 0 else "lower"
    return [message(f"structure.number.{kind}.{way}", variable=names.variable(best.variable))]


def _themes(material: Material) -> Finding:
    names, structure = material.names, material.structure
    themes = structure.told_themes
    total = len(structure.model.coding.variables)
    kind = "questions" if names.is_survey else "measures"
    headline = message(f"themes.headline.{kind}", total=total, count=len(themes))
    held = [
        [
            message("themes.reversed" if is_reversed(structure, it, name) else "name.quoted", text=names.variable(name))
            for name in it.items[:_NAMED]
        ]
        for it in themes
    ]
    sentences = [message(f"themes.holds.{at}", variables=own) for at, own in enumerate(held) if len(held) <= _NAMED]
    sentences.append(message(f"themes.meaning.{kind}"))
    if 0 < len(loose := structure.loose_items) <= _NAMED:
        sentences.append(message("themes.loose", count=len(loose), variables=[names.in_sentence(it) for it in loose]))
    whole = float(structure.eigenvalues.sum())
    rows = [Ranked(theme_name(names, it), it.variance / whole) for it in themes]
    return Finding(
        headline, sentences, evidence=Ranking(material.fitted(message("measured.themes")), rows), more="themes"
    )


def _of_answers(material: Material) -> Finding | None:
    """For columns with no order: the answers that gather at each end of the first axis that has a meaning."""
    names, structure = material.names, material.structure
    spoilt = {
        it.axis - 1 for it in (*structure.horseshoes, *(structure.artefacts.nonresponse if structure.artefacts else ()))
    }
    for axis in range(structure.described):
        ends = {sign: _gathered(material, axis, sign) for sign in SIGNS.values()}
        sign = max(ends, key=lambda it: (len(ends[it][:_NAMED]), _ease(ends[it][:_NAMED], axis, it), it))
        if axis in spoilt or is_intensity(names, axis) or len(ends[sign]) < 2:
            continue
        first, second = ([_trait(material, it, axis, way) for it in ends[way][:_NAMED]] for way in (sign, -sign))
        headline = _together(first)
        sentences = [message("structure.set", subjects=names.subjects)]
        if sum(it.category is not None for it in ends[-sign][:_NAMED]) > 1:
            sentences.append(message("structure.set.other", variables=second))
        if given := names.given(axis + 1, "name"):
            headline, sentences = (
                message("structure.named", subjects=names.subjects, name=given),
                [headline, *sentences],
            )
        shown = {id(it) for way in (sign, -sign) for it in ends[way][: _DRAWN // 2]}
        rows = [
            Ranked(
                names.label(it.variable, it.category), sign * float(np.copysign(np.sqrt(it.cos2[axis]), it.coord[axis]))
            )
            for it in structure.active
            if id(it) in shown
        ]
        rows.sort(key=lambda it: -float(it.value))  # type: ignore[arg-type]
        evidence = Loadings(material.fitted(message("measured.sets")), rows, _side_names(material, axis, sign))
        return Finding(
            headline,
            [*sentences, *_who(material, axis, sign, "sides" if sentences[1:] else "level")],
            evidence=evidence,
        )
    return None


def _ease(entries: Sequence[Element], axis: int, sign: int) -> tuple[int, float]:
    """The end to tell first: where the numbers are high, or else where the answers are commoner."""
    high = sum(it.category is None and sign * it.coord[axis] > 0 for it in entries)
    return high, round(sum(it.share for it in entries if isinstance(it, Category)), 9)


def _gathered(material: Material, axis: int, sign: int) -> list[Element]:
    """What marks one end, one for each column. A number marks both."""
    entries = [it for it in material.structure.active if not (isinstance(it, Category) and it.blank)]
    floor = max(0.3 * max(it.cos2[axis] for it in entries), 0.1)
    found: dict[str, Element] = {}
    for it in sorted(entries, key=lambda it: -round(float(it.cos2[axis]), 9)):
        if it.cos2[axis] >= floor and (it.category is None or sign * it.coord[axis] > 0):
            found.setdefault(it.variable, it)
    return list(found.values())


def _trait(material: Material, entry: Element, axis: int, sign: int) -> Message:
    names = material.names
    if entry.category is not None:
        return message("name.quoted", text=names.label(entry.variable, entry.category))
    level = "high" if sign * entry.coord[axis] > 0 else "low"
    return message(f"name.{level}", count=1, variables=[names.in_sentence(entry.variable)])
