"""Chooses what of a document belongs in a deck, and what goes on each slide."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from reportgen.document.figures import Bar, Bars, Heatmap, Histograms, Lines, Map, RowChart, Tree
from reportgen.document.model import (
    Block,
    Callout,
    Cards,
    Definitions,
    Document,
    Figure,
    KeyFindings,
    Paragraph,
    Section,
    Table,
)
from reportgen.render.exhibits import cell_text
from reportgen.text.language import Language

Passage = tuple[str, str]
"""A heading and its text, either of which may be empty."""

_MOST_FIGURES = {"trends": 1, "plane": 2, "classes": 2, "groups": 1}
"""Of the parts that a deck only samples."""
_IN_FULL = ("answers", "changes", "group_changes", "differences", "structure", "themes", "segments", "scorecard")


@dataclass(frozen=True)
class Topic:
    """One slide, or several with one title where it is too long."""

    title: str
    exhibit: Figure | Table | Cards | None = None
    passages: list[Passage] = field(default_factory=list)
    """Beside the exhibit, or else alone."""


def storyboard(document: Document, language: Language) -> list[Topic]:
    topics, method = list[Topic](), list[Passage]()
    # The first plane stands in for the main map, where no earlier part has one.
    mapped = (it for it in document.sections if it.name in ("structure", "planes"))
    main = next((it for it in mapped if any(map(_is_map, it.blocks))), None)
    for section in document.sections:
        part = "plane" if section is main and section.name != "structure" else section.name
        if part == "findings":
            topics += _findings(section)
            method += _passages([it for it in section.blocks if isinstance(it, Callout)])
        elif part in _IN_FULL or part in _MOST_FIGURES:
            topics += _exhibits(section, _MOST_FIGURES.get(part), language)
        elif part == "cautions":
            topics.append(Topic(section.title, passages=_passages([*filter(_is_warning, section.blocks)])))
        elif part == "data":
            method += _passages(section.blocks)
        if part != "data" and (notes := _passages([*filter(_is_note, section.blocks)])):
            topics.append(Topic(section.title, passages=notes))
    topics.append(Topic(language("slides.method"), passages=method))
    first = {_subject(topic): topic for topic in reversed(topics)}
    return [topic for topic in topics if first[_subject(topic)] is topic and (topic.exhibit or topic.passages)]


def _subject(topic: Topic) -> Hashable:
    """The same for a finding's chart and for its copy further on."""
    match topic.exhibit:
        case Figure(chart=chart, subtitle=subtitle) if isinstance(chart, RowChart):
            return repr([subtitle, *(vars(row) | {"highlighted": False, "kept": False} for row in chart.rows)])
        case Figure(chart=Lines() as chart):
            return repr([(line.name, line.values) for line in chart.lines])
        case Figure(chart=Map(), title=title, subtitle=subtitle):
            return title, subtitle
    return id(topic)


def _is_note(block: Block) -> bool:
    return isinstance(block, Paragraph) and block.kind == "note"


def _is_warning(block: Block) -> bool:
    return isinstance(block, Callout) and block.severity != "info"


def _passages(blocks: Sequence[Block]) -> list[Passage]:
    passages = []
    for block in blocks:
        if isinstance(block, Paragraph):
            passages.append((block.heading, block.text))
        elif isinstance(block, Definitions):
            passages += block.items
        elif isinstance(block, Callout):
            passages.append((" · ".join(filter(None, [block.label, block.title])), block.text))
    return passages


def _is_drawn(block: Block | None) -> bool:
    """Trees, histograms and matrices of correlations are for the analyst, who has the report."""
    if not isinstance(block, Figure) or isinstance(block.chart, Heatmap | Histograms | Tree):
        return False
    return not isinstance(block.chart, Map) or any(it.label for one in block.chart.series for it in one.points)


def _is_map(block: Block, axes: int = 2) -> bool:
    return isinstance(block, Figure) and isinstance(block.chart, Map) and (block.chart.y is None) == (axes == 1)


def _findings(section: Section) -> Iterator[Topic]:
    for block in section.blocks:
        if isinstance(block, KeyFindings):
            for it in block.findings:
                yield Topic(it.headline, it.figure if _is_drawn(it.figure) else None, [("", it.text)])
        elif isinstance(block, Figure) and _is_drawn(block):
            yield Topic(block.title, block)


def _exhibits(section: Section, most: int | None, language: Language) -> Iterator[Topic]:
    """Its figures, each with the paragraph that goes with it, and the tables that sum up what no figure shows."""
    blocks = section.blocks
    # A map of one axis becomes bars, of which its title and its guide would not be true.
    figures = [it for it in blocks if isinstance(it, Figure) and _is_drawn(it) and not _is_map(it, axes=1)][:most]
    tables = [it for it in blocks if isinstance(it, Table) and it.shown_rows]
    tables = [it for it in tables if it.name not in {figure.name for figure in figures}]
    if section.name not in ("answers", "scorecard"):
        tables = [it for it in tables if it.roles and most is None] or tables[: not any(map(_is_drawn, blocks))]
    chosen = {id(it) for it in (*figures, *tables)}
    topics, told = [], set()
    for before, block, after in zip([None, *blocks], blocks, [*blocks[1:], None], strict=False):
        if isinstance(block, Cards):
            topics.append(Topic(section.title, block))
        elif isinstance(block, Table) and id(block) in chosen:
            topics += _questions(block, language) or [Topic(block.title, block)]
        elif isinstance(block, Figure) and id(block) in chosen:
            # The last of several paragraphs does not speak for them all.
            before = (
                None if sum(isinstance(it, Paragraph) and it.kind == "body" for it in blocks) > len(figures) else before
            )
            beside = [
                it
                for it, kinds in ((before, ("lead", "body")), (after, ("guide",)))
                if isinstance(it, Paragraph) and it.kind in kinds
            ]
            told |= set(map(id, beside))
            topics.append(Topic(block.title, block, _passages(beside)))
    # The themes are told in words, and waves that cannot be compared must not pass in silence.
    words = [
        it
        for it in blocks
        if _is_warning(it) or (section.name in ("structure", "themes") and id(it) not in told and not _is_note(it))
    ]
    yield Topic(section.title, passages=_passages(words))
    yield from topics


def _questions(table: Table, language: Language) -> list[Topic]:
    """A list of questions with a bar for each answer becomes a chart for each question."""
    if len(table.columns) != 2 or table.columns[1].bar is None:
        return []
    labels, shares = table.columns
    starts = [row for row in range(table.length) if table.role(row) == "heading"]
    topics = []
    for start, end in pairwise([*starts, table.length]):
        bars, base = [], ""
        for row in range(start + 1, end):
            label, value, text = str(labels.cells[row]), shares.cells[row], cell_text(table, shares, row, language)
            if table.role(row) == "base":
                base = language("slides.base", base=text + "*" * bool(shares.low_base and shares.low_base[row]))
            elif isinstance(value, int | float):
                has_own_unit = bool(table.row_styles) and (table.row_styles or ())[row] != shares.style
                bars.append(Bar(label, value, highlighted=table.role(row) == "net", text=text * has_own_unit))
        title = str(labels.cells[start])
        topics.append(Topic(title, Figure(table.name, title, Bars(bars), title, table.note, table.subtitle, base=base)))
    return topics
