"""What each axis opposes, in plain figures."""

from reportgen.analysis.results import Lead
from reportgen.findings.model import Finding
from reportgen.findings.names import OPPOSITE, SIDES, SIGNS, Names, Side
from reportgen.message import Message, Value, message
from reportgen.methods.parts import Placed


def kind_of(category: str | None) -> str:
    return "mean" if category is None else "share"


def axis_headline(names: Names, axis: int) -> Message:
    if name := names.given(axis, "name"):
        return message("axis.named.first" if axis == 1 else "axis.named.later", subjects=names.subjects, name=name)
    ends = {side: names.end(axis, side) for side in SIDES}
    named = all(names.given(axis, side) for side in SIDES)
    if not named and not names.structure.contingency and not all(names.leads(axis, side) for side in SIDES):
        leads = [lead for side in SIDES for lead in names.leads(axis, side)]
        if all(lead.category is None for lead in leads):
            variables = [names.in_sentence(lead.variable) for lead in leads[:3]]
            return message("axis.level", divide=names.divide(axis), variables=variables)
    return message("axis.opposes.named" if named else "axis.opposes", divide=names.divide(axis), **ends)


def axis_finding(names: Names, axis: int) -> Finding:
    structure = names.structure
    if structure.contingency:
        return Finding(axis_headline(names, axis), _table_figures(names, axis))
    if structure.discrimination:
        return _class_finding(names, axis)
    return Finding(axis_headline(names, axis), _third_figures(names, axis) or together(names, axis))


def together(names: Names, axis: int) -> list[Message]:
    """Which columns go together along the axis, and which set opposes which."""
    leads = {side: names.leads(axis, side) for side in SIDES}
    phrases = {side: [names.phrase(it.variable, it.category) for it in leads[side]] for side in SIDES}
    if all(lead.category is None for side in SIDES for lead in leads[side]):
        rising, falling = sorted(SIDES, key=lambda side: (-len(leads[side]), side == "negative"))
        sentences = [
            message(
                "axis.rise", count=len(phrases[rising]), variables=phrases[rising], towards=names.towards(axis, rising)
            )
        ]
        return sentences + [message("axis.fall", count=len(phrases[falling]), variables=phrases[falling])] * bool(
            leads[falling]
        )
    for side in SIDES:
        phrases[side] = [
            message("name.high", count=1, variables=[phrase]) if lead.category is None else phrase
            for lead, phrase in zip(leads[side], phrases[side], strict=True)
        ]
    return [
        message("axis.gather", count=len(phrases[side]), items=phrases[side], towards=names.towards(axis, side))
        for side in reversed(SIDES)
        if leads[side]
    ]


def _thirds(lead: Lead, side: Side) -> tuple[float, float]:
    assert lead.negative_third is not None and lead.positive_third is not None
    thirds = lead.positive_third, lead.negative_third
    return thirds if side == "positive" else thirds[::-1]


def _third_figures(names: Names, axis: int) -> list[Message]:
    usable = {
        side: [it for it in names.leads(axis, side) if it.positive_third is not None and _gap(it, side) > 0]
        for side in SIDES
    }
    side: Side = "positive" if usable["positive"] else "negative"
    other = OPPOSITE[side]
    if not usable[side]:
        return []
    first, *rest = usable[side]
    # The other answer to the same question would only say the same thing again.
    opposed = [it for it in usable[other] if it.variable != first.variable]

    def figures(lead: Lead) -> dict[str, Value]:
        here, there = (names.figure(lead.variable, lead.category, value) for value in _thirds(lead, side))
        return {"element": names.phrase(lead.variable, lead.category), "here": here, "there": there}

    places = {"towards": names.towards(axis, side), "away": names.towards(axis, other)}
    sentences = [message(f"thirds.{kind_of(first.category)}", subjects=names.subjects, **places, **figures(first))]
    for lead in (opposed or rest or usable[other])[:1]:
        sentences.append(message("thirds.same" if lead.side == side else "thirds.opposite", **figures(lead)))
    return sentences


def _gap(lead: Lead, side: Side) -> float:
    here, there = _thirds(lead, side)
    return here - there


def table_share(names: Names, row: Placed, column: Placed) -> float:
    contingency = names.structure.contingency
    assert contingency is not None
    line = contingency.counts[[it.category for it in contingency.rows].index(row.category)]
    return float(line[contingency.columns.index(column.category or names.variable(column.variable))] / line.sum())


def _table_figures(names: Names, axis: int) -> list[Message]:
    leads = {side: names.table_leads(axis, side) for side in SIDES}
    if not all(rows for rows, _ in leads.values()):
        return []
    sentences = []
    for side in reversed(SIDES):
        here, there = leads[side][0][0], leads[OPPOSITE[side]][0][0]
        for column in leads[side][1]:
            shares = table_share(names, here, column), table_share(names, there, column)
            if shares[0] > shares[1]:
                rows = {
                    "row": names.phrase(here.variable, here.category),
                    "other": names.phrase(there.variable, there.category),
                }
                element = names.phrase(column.variable, column.category)
                sentences.append(message("table.ends", column=element, here=shares[0], there=shares[1], **rows))
                break
    return sentences


def _class_finding(names: Names, axis: int) -> Finding:
    structure, found = names.structure, names.structure.discrimination
    assert found is not None
    along = found.classifier.centres[:, axis - 1]
    low, high = int(along.argmin()), int(along.argmax())
    first, second = (names.answer(found.variable, found.classifier.classes[index]) for index in (high, low))
    sentences = []
    for lead in [
        it for side in reversed(SIDES) for it in names.leads(axis, side)[: 1 + (not names.leads(axis, OPPOSITE[side]))]
    ]:
        means = found.means[[high, low], structure.model.coding.numeric.index(lead.variable)]
        if (means[0] - means[1]) * SIGNS[lead.side] > 0:
            here, there = (names.figure(lead.variable, None, float(mean)) for mean in means)
            element = names.in_sentence(lead.variable)
            sentences.append(message("group.mean", element=element, here=here, there=there, first=first, second=second))
    if name := names.given(axis, "name"):
        return Finding(message("classes.named", first=first, second=second, name=name), sentences)
    return Finding(message("classes.apart", divide=names.divide(axis), first=first, second=second), sentences)
