"""The data: which rows were used, and what each variable looks like."""

import numpy as np

from reportgen.analysis.describe.model import Measure
from reportgen.document.context import PAGE_ROWS, Context
from reportgen.document.contingency import table_blocks
from reportgen.document.figures import Heatmap, Histogram, Histograms
from reportgen.document.model import Block, Figure, Paragraph, Section, Sparkline, Table, TableColumn
from reportgen.text.labels import clipped
from reportgen.text.message import message

_TABLED_CORRELATIONS = 10
_DRAWN_CORRELATIONS = 60


def data(context: Context) -> list[Section]:
    blocks: list[Block] = [*_provenance(context)]
    if context.structure.contingency:
        blocks += table_blocks(context)
    else:
        blocks += [*_numbers(context), *_cuts(context), *_answers(context), *_correlations(context)]
    return [Section("data", context.say("section.data"), blocks)]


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
    if context.results.waves and structure.reference:
        read.append(message("data.reference", wave=structure.reference))
    elif counts.from_baseline:
        read.append(message("data.reference.baseline"))
    if counts.counted:
        read.append(message("data.counted", n=structure.sample.n))
    if counts.weighted:
        read.append(message("data.weighted", n=structure.sample.n, effective=structure.sample.n_effective))
    paragraphs = [Paragraph(say.sentences(read), "lead")]
    if table.notes:
        paragraphs.append(Paragraph(say.sentences(table.notes), heading=say("data.reading")))
    return paragraphs


def _numbers(context: Context) -> list[Block]:
    measures = [it for it in context.structure.sample.measures if it.mean is not None]
    if not measures:
        return []
    sparks = {name: Sparkline((it / it.max()).tolist()) for name, (_, it) in context.cloud.histograms.items()}
    active = set(context.provenance.active)

    def name(measure: Measure) -> str:
        label = context.variable(measure.variable)
        return label if measure.variable in active else context.say("name.supplementary", label=label)

    columns = [context.column("variable", [name(it) for it in measures])]
    for key in ("mean", "sd", "minimum", "maximum"):
        values = [getattr(it, key) for it in measures]
        whole = key in ("minimum", "maximum") and all(value is None or value == round(value) for value in values)
        texts = context.aligned(
            values, [1 if whole else it.sd or 0 for it in measures], 1 if whole else 3, keep_small=key != "mean"
        )
        columns.append(context.column(key, values, "number", texts=texts))
    if any(it.n < context.structure.sample.n for it in measures):
        columns.append(context.column("blank", [round(1 - it.answered, 12) for it in measures], "percent"))
    if sparks:
        columns.append(context.column("distribution", [sparks.get(it.variable) for it in measures]))
    return [Table("numeric_variables", context.say("table.numbers"), columns, shown=PAGE_ROWS)]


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
    drawn = context.cloud.cut_histograms.items()
    panels = [Histogram(context.variable(name), edges, shares, cuts[name].limits) for name, (edges, shares) in drawn]
    if panels:
        say = context.say
        note = say("figure.cuts.latest") if context.cloud.is_latest else ""
        blocks.append(Figure("cuts", say("figure.cuts"), Histograms(panels), say("figure.cuts.alt"), note))
    return blocks


def _answers(context: Context) -> list[Block]:
    """Questions that share their answers go in one grid; the others are listed answer by answer."""
    structure, say = context.structure, context.say
    scales: dict[tuple[str, ...], list[Measure]] = {}
    for question in (it for it in structure.model.coding.variables if it.column.levels):
        scales.setdefault(question.column.levels, []).append(structure.measures[question.name])
    blocks: list[Block] = []
    listed: list[Measure] = []
    for levels, measures in scales.items():
        if len(measures) < 3 or len(levels) > 7:
            listed += measures
            continue
        columns = [context.column("question", [context.variable(it.variable) for it in measures])]
        for level in levels:
            shares = [(it.shares or {})[level] for it in measures]
            columns.append(TableColumn(clipped(level, 30), shares, "percent", bar=1 if len(levels) <= 4 else None))
        if any(it.n < structure.sample.n for it in measures):
            columns.append(context.column("blank", [round(1 - it.answered, 12) for it in measures], "percent"))
        name = f"answers_{len(blocks) + 1}"
        blocks.append(Table(name, say("table.answers"), columns, note=say("table.answers.note"), shown=PAGE_ROWS))
    lines: list[tuple[str, str, float]] = []
    for measure in listed:
        answers = [(context.answer(measure.variable, it), share) for it, share in (measure.shares or {}).items()]
        if measure.n < structure.sample.n:
            answers.append((say("answer.blank"), 1 - measure.answered))
        lines += [("" if at else context.variable(measure.variable), *answer) for at, answer in enumerate(answers)]
    if lines:
        questions, labels, shares = map(list, zip(*lines, strict=True))
        columns = [
            context.column("variable", questions),
            context.column("answer", labels),
            context.column("share", shares, "percent", bar=1),
        ]
        title = say("table.answers.other" if blocks else "table.answers")
        blocks.append(Table("answers", title, columns, stub=2, note=say("table.answers.note"), shown=PAGE_ROWS))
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
        blocks.append(Figure("correlations", title, Heatmap([clipped(it, 30) for it in labels], matrix), note, note))
    return blocks
