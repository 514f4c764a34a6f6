"""The data: which rows were used, how they were drawn and weighted, and how the variables go together."""

from dataclasses import replace

import numpy as np

from reportgen.document.context import Context
from reportgen.document.contingency import table_blocks
from reportgen.document.figures import Heatmap, Histogram, Histograms
from reportgen.document.model import Block, Figure, Paragraph, Section, Table, TableColumn
from reportgen.text.labels import clipped
from reportgen.text.message import Message, message

_TABLED_CORRELATIONS = 10
_DRAWN_CORRELATIONS = 60


def data(context: Context) -> list[Section]:
    read, *others = _provenance(context)
    if context.structure.contingency:
        blocks = [*table_blocks(context), replace(read, kind="body"), *others]
        return [Section("data", context.say("section.table"), blocks)]
    return [Section("data", context.say("section.data"), [read, *others, *_cuts(context), *_correlations(context)])]


def _provenance(context: Context) -> list[Paragraph]:
    counts, structure, say, table = context.results.data, context.structure, context.say, context.provenance
    files = table.files
    read = [message("data.read" if files else "data.given", count=counts.read, files=files)]
    read += [message(f"data.left_out.{reason}", count=count) for reason, count in counts.left_out.items()]
    if counts.from_baseline:
        read.append(message("data.baseline", n=structure.sample.n))
    elif table.wave and structure.reference:
        read.append(message("data.active.wave", count=counts.active, wave=structure.reference))
    else:
        read.append(message("data.active.all" if counts.active == counts.read else "data.active", count=counts.active))
    if counts.projected and not counts.from_baseline:
        read.append(message("data.projected", count=counts.projected))
    if counts.supplementary:
        read.append(message("data.supplementary", count=counts.supplementary))
    if counts.counted:
        read.append(message("data.counted", n=structure.sample.n))
    paragraphs = [Paragraph(say.sentences(read), "lead")]
    if sampling := _sampling(context):
        paragraphs.append(Paragraph(say.sentences(sampling), heading=say("data.design")))
    if table.notes:
        paragraphs.append(Paragraph(say.sentences(table.notes), heading=say("data.reading")))
    return paragraphs


def _sampling(context: Context) -> list[Message]:
    sampling, dataset, sentences = context.description.sampling, context.spec.dataset, []
    if sampling is None:
        return []
    if dataset.raking:
        targets = [context.names.in_sentence(it) for it in context.provenance.raked]
        sentences.append(message("data.raked", variables=targets))
    if dataset.weight:
        effect, bounds = sampling.weighting_effect, {"low": sampling.lowest_weight, "high": sampling.highest_weight}
        sentences.append(message("data.weighted", n=sampling.n, effective=sampling.n / effect, effect=effect, **bounds))
    if dataset.strata or sampling.clusters:
        key = "clusters" if not dataset.strata else "both" if sampling.clusters else "strata"
        sentences.append(message(f"data.design.{key}", strata=sampling.strata, clusters=sampling.clusters or 0))
    sentences += [message("data.panel")] * dataset.panel
    wave = context.description.wave
    return [message("data.design.wave", wave=wave), *sentences] if wave and sentences else sentences


def _cuts(context: Context) -> list[Block]:
    cuts = {name: it for name, it in context.structure.model.coding.cuts.items() if it.limits}
    by_rule: dict[str, list[str]] = {}
    for name, found in cuts.items():
        by_rule.setdefault(found.rule, []).append(name)
    sentences = [
        message(f"cuts.{rule}", count=len(names), variables=[context.names.in_sentence(it) for it in names])
        for rule, names in by_rule.items()
    ]
    blocks: list[Block] = [Paragraph(context.say.sentences(sentences))] if sentences else []
    # Limits that the analyst chose need no evidence.
    drawn = [(name, it) for name, it in context.cloud.cut_histograms.items() if cuts[name].rule != "limits"]
    panels = [Histogram(context.variable(name), edges, shares, cuts[name].limits) for name, (edges, shares) in drawn]
    if panels:
        say = context.say
        first = drawn[0][0]
        limits = [say.number(it, "number") for it in cuts[first].limits]
        title = say("caption.cuts", count=len(panels), variable=context.names.variable(first), limits=limits)
        measured = say.word(context.dated(message("figure.cuts", subjects=context.subjects)))
        blocks.append(Figure("cuts", title, Histograms(panels), say("figure.cuts.alt"), subtitle=measured))
    return blocks


def _correlations(context: Context) -> list[Block]:
    if (matrix := context.structure.correlations) is None:
        return []
    say, labels = context.say, [context.names.variable(name) for name in context.structure.model.coding.numeric]
    on_page = len(labels) <= _TABLED_CORRELATIONS
    short = on_page and sum(len(max(label.split() or [""], key=len)) for label in labels) <= 64
    names = labels if short or not on_page else [f"{number}. {label}" for number, label in enumerate(labels, 1)]
    columns = [context.column("variable", names)]
    for index, line in enumerate(matrix):
        shade = np.where(np.arange(len(line)) == index, 0, line).tolist()
        title = labels[index] if short or not on_page else str(index + 1)
        columns.append(TableColumn(title, line.tolist(), "fixed", shade=shade))
    title, note, structure = say("table.correlations"), say("table.correlations.note"), context.structure
    if any(structure.measures[it].n < structure.sample.n for it in structure.model.coding.numeric):
        note = f"{note} {say('table.correlations.' + ('pairwise' if structure.model.coding.filler else 'filled'))}"
    blocks: list[Block] = [Table("correlations", title, columns, note=note, shown=None if on_page else 0)]
    if not on_page and len(labels) <= _DRAWN_CORRELATIONS:
        first, second = divmod(int(np.abs(np.triu(matrix, 1)).round(9).argmax()), len(labels))
        closest = say("caption.correlations", first=labels[first], second=labels[second], r=matrix.item(first, second))
        heading = closest if structure.has_structure and first != second else say("caption.correlations.none")
        chart = Heatmap([clipped(it, 45) for it in labels], matrix)
        blocks.append(Figure("correlations", heading, chart, note, note, context.fitted(title)))
    return blocks
