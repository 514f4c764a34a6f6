"""The rows that a survey tool marks as previews, tests or spam."""

import numpy as np

from reportgen.core.arrays import Mask
from reportgen.table.arrays import Array, distinct_texts
from reportgen.table.notation import code_text
from reportgen.table.sources.model import Source
from reportgen.table.sources.tools import fits
from reportgen.text.refusal import Problem


def status_position(source: Source) -> int | None:
    return next((position for position, field in enumerate(source.fields) if field.leaves_out), None)


def only_previews(source: Source, previews: int, others: int) -> Problem:
    cause = f"The survey tool marks {previews:,} of its rows as previews, tests or spam, which leaves {others}."
    return source.problem(
        cause, "Export it again once people have answered. `dataset.previews: true` keeps those rows."
    )


def are_previews(source: Source, position: int, cells: Array) -> Mask:
    texts, indices = distinct_texts(cells)
    return np.array([fits(source.fields[position].leaves_out, code_text(text)) for text in texts], bool)[indices]
