"""How many axes were kept, and what each one opposes."""

import numpy as np

from reportgen.analysis.axes.markers import strength
from reportgen.analysis.axes.model import SIGNS
from reportgen.document.context import Context
from reportgen.document.figures import Scree
from reportgen.document.model import Block, Figure, Paragraph, Section, Table
from reportgen.findings.names import SIDES
from reportgen.findings.structure_flags import horseshoe_sentence, set_aside_sentences
from reportgen.methods.points import Element
from reportgen.text.message import Message, message

_SCREE_BARS = 25
_BARS_PER_END, _SMALLEST_BAR = 5, 3.0


def scree(context: Context) -> list[Section]:
    structure, say, choice = context.structure, context.say, context.structure.axes
    if not choice.kept:
        return []
    sentences = [
        message(f"rule.{choice.rule}", setting=choice.setting or 0.0),
        message("scree.kept", count=choice.kept, total=len(choice.shares)),
    ]
    if choice.rule == "fixed" and choice.setting != choice.kept:
        sentences = [message("rule.fixed.fewer", setting=choice.setting or 0.0, count=choice.kept)]
    kept_share = min(round(float(choice.shares[: choice.kept].sum()), 9), 1.0)
    if not structure.has_structure:
        sentences.append(message("scree.noise"))
    elif structure.described < choice.kept:
        sentences.append(message("scree.described", count=structure.described))
    blocks: list[Block] = [Paragraph(say.sentences(sentences), "lead"), *_scree_figure(context, kept_share)]
    others = [
        message("scree.other", rule=message(f"rule.name.{rule}"), count=count)
        for rule, count in choice.others.items()
        if (rule, choice.rule) != ("elbow", "past_horseshoe")
    ]
    blocks.append(Paragraph(say("scree.others", rules=others)))
    if choice.rule == "conditioning":
        blocks.append(Paragraph(say("scree.conditioning"), heading=say("severity.warning")))
    if structure.benzecri_percent is not None:
        blocks.append(Paragraph(say("scree.adjusted"), "small"))
    if (aside := set_aside_sentences(context.names)) and not context.has_part("cautions"):
        rows = message(
            "aside.rows", count=len(structure.dominant), rows=[context.names.row(it) for it in structure.dominant]
        )
        blocks.append(Paragraph(say.sentences([rows, *aside]), heading=say("aside.heading")))
    return [Section("scree", say("section.scree"), blocks)]


def _scree_figure(context: Context, kept_share: float) -> list[Block]:
    say, choice = context.say, context.structure.axes
    if len(shares := choice.shares[choice.shares > 0]) < 2:
        return []
    bars = shares[: max(_SCREE_BARS, min(choice.kept + 5, 2 * _SCREE_BARS))]
    intervals = np.array([it.share_interval for it in context.structure.stability[: len(bars)]])
    chart = Scree(bars, choice.kept, say("column.axis"), "", say("scree.cut", count=choice.kept), intervals)
    notes = [message("scree.note")]
    if len(shares) > len(bars):
        notes.append(message("scree.more", count=len(shares) - len(bars)))
    title = say(
        "scree.title", count=choice.kept, share=kept_share, whole=message(f"scree.whole.{context.structure.method}")
    )
    alt = say("scree.alt", first=float(shares[0]), second=float(shares[1]))
    return [Figure("scree", title, chart, alt, say.sentences(notes), context.fitted(say("scree.measured")))]


def axes(context: Context) -> list[Section]:
    say, traits = context.say, context.names.traits
    keys = ["axes.lead" if traits.ranks_by_contribution else "axes.lead.correlation"]
    lead = Paragraph(" ".join(map(say, keys + ["axes.lead.table"] * context.names.is_table)), "lead")
    tables = [_bars(context, axis, context.structure.points) for axis in range(context.structure.described)]
    return [Section("axes", say("section.axes", count=len(tables)), [lead, *tables])] if tables else []


def _how_sure(context: Context, axis: int) -> list[Message]:
    structure, stability = context.structure, context.structure.stability[axis]
    tied, (low, high) = stability.tied_with, map(float, stability.interval)
    verdict = "unstable.weak" if stability.verdict == "unstable" and not tied else stability.verdict
    share, value = float(structure.axes.shares[axis]), float(structure.eigenvalues[axis])
    texts = context.aligned([value, low, high], [value] * 3, 3)
    size = {key: text or it for key, text, it in zip(("value", "low", "high"), texts, (value, low, high), strict=True)}
    curves = [it for it in structure.horseshoes if it.axis == axis + 1]
    return [
        message(f"stability.{verdict}", angle=max(stability.angle, 1.0), count=len(tied), others=tied),
        message("stability.size", share=share, **size),
        *map(horseshoe_sentence, curves),
    ]


def _bars(context: Context, axis: int, entries: list[Element]) -> Table:
    """The columns that build the axis, from its positive end down to its negative one."""
    traits, say = context.names.traits, context.say
    markers = {
        (marker.variable, marker.category): marker for marker in context.structure.markers if marker.axis == axis + 1
    }
    ends = []
    for side in reversed(SIDES):
        own = [it for it in entries if it.coord[axis] * SIGNS[side] > 0]
        own.sort(key=lambda it: ((it.variable, it.category) not in markers, -strength(it, axis, traits)))
        strong = [it for it in own[:_BARS_PER_END] if strength(it, axis, traits) >= _SMALLEST_BAR] or own[:1]
        listed = [it for it in own if (it.variable, it.category) in markers] if markers else strong
        ends.append(sorted(listed, key=lambda it: -SIGNS[side] * strength(it, axis, traits)))
    shown = ends[0] + ends[1]
    columns = [context.column("element", [context.label(it) for it in shown])]
    if traits.ranks_by_contribution:
        signed = [float(np.copysign(it.contribution(axis), it.coord[axis])) for it in shown]
        columns.append(context.column("signed_contribution", signed, "percent", bar=max(map(abs, signed))))
        columns.append(context.column("cos2", [float(it.cos2[axis]) for it in shown], "fixed"))
    else:
        columns.append(context.column("correlation", [float(it.coord[axis]) for it in shown], "fixed", bar=1))
    sure = say.sentences(_how_sure(context, axis))
    return Table(f"axis_{axis + 1}", context.named_axis(axis), columns, note=sure)
