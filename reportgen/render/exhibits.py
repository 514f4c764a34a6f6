"""What every format says of a table or a figure: its number, and the text of its cells."""

from collections import Counter
from dataclasses import replace

from reportgen.document.model import Block, Document, Figure, Section, Sparkline, Table, TableColumn
from reportgen.text.language import Language, Style


def numbered_sections(document: Document) -> list[Section]:
    """In reading order, with their exhibits numbered, and without the tables that only the workbook holds."""
    language, counts = Language(document.language), Counter[str]()

    def numbered(block: Block) -> Block:
        if not isinstance(block, Table | Figure):
            return block
        key = "render.table" if isinstance(block, Table) else "render.figure"
        counts[key] += 1
        return replace(block, number=language(key, number=counts[key]))

    return [
        replace(section, blocks=[numbered(it) for it in section.blocks if not isinstance(it, Table) or it.shown_rows])
        for section in sorted(document.sections, key=lambda it: it.name != "findings")
    ]


def repeated_columns(table: Table) -> int:
    """In each part of a table that is cut: its stub, and the column for everyone, against which groups are read."""
    compared = [column.signs is not None for column in table.columns[table.stub : table.stub + 2]]
    return table.stub + (compared == [False, True] and not table.columns[table.stub].group)


def cell_style(table: Table, column: TableColumn, row: int) -> Style | None:
    own = table.row_styles[row] if table.row_styles else None
    # A column of changes, margins or bases keeps its own way of writing a share.
    if column.style == "count" or (own == "percent" and column.style in ("points", "score", "percent1")):
        return column.style
    return own or ("count" if table.role(row) == "base" else column.style)


def in_shown_units(value: float, style: Style | None) -> float:
    """For a spreadsheet. Points and scores are held as fractions, and have no sign such as % that says so."""
    return float(value * (100 if style in ("points", "score") else 1))


def cell_marks(column: TableColumn, row: int) -> tuple[bool, int]:
    """Whether its base is low, and its sign."""
    return column.low_base is not None and bool(column.low_base[row]), 0 if column.signs is None else int(
        column.signs[row]
    )


def cell_text(table: Table, column: TableColumn, row: int, language: Language) -> str:
    if column.texts and (text := column.texts[row]):
        return text
    value = column.cells[row]
    if value is None or isinstance(value, Sparkline):
        return ""
    return value if isinstance(value, str) else language.number(value, cell_style(table, column, row) or "number")
