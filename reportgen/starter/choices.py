"""Tells the cells that list several options from answers that merely hold a comma, and from free text."""

from collections import Counter

from reportgen.spec.names import fold
from reportgen.table.infer.options import find_separator, split_options

_MOST_OPTIONS = 60


def is_ranking(cells: Counter[str]) -> bool:
    """Everyone lists the same options, in different orders."""
    if len(cells) < 2 or find_separator(cells) is None:
        return False
    lists = Counter[frozenset[str]]()
    for cell, options in split_options(cells).items():
        lists[frozenset(options)] += cells[cell]
    ((ranked, count),) = lists.most_common(1)
    return len(ranked) > 2 and count > 0.9 * cells.total() and max(cells.values()) < count


def is_multiple(cells: Counter[str], is_asked_so: bool) -> bool:
    """The question says so, or some options come back in different company and make most of what was written."""
    if len(cells) < 3 or (separator := find_separator(cells)) is None:
        return False
    # Microsoft Forms ends each option with a semicolon.
    if (is_asked_so and separator != " ") or all(cell.endswith(";") for cell in cells):
        return True
    split = {cell: set(map(fold, options)) for cell, options in split_options(cells).items()}
    rows, uses = Counter[str](), Counter[str]()
    for cell, options in split.items():
        rows.update(dict.fromkeys(options, cells[cell]))
        uses.update(options)
    offered = {option for option, count in rows.items() if count >= max(2, cells.total() // 200)}
    if len(offered) > _MOST_OPTIONS or sum(rows[option] for option in offered) < 0.7 * rows.total():
        return False
    alone = {option for options in split.values() if len(options) == 1 for option in options}
    combinations = {frozenset(options & offered) for options in split.values() if len(options & offered) > 1}
    combined = {option for options in combinations for option in options}
    if separator == " ":
        # Words in lower case are ticks only if most also stand alone.
        return len(combinations) > 2 and 2 * len(alone & combined) > len(combined)
    is_mixed = (len(alone & combined) > 1 and len(combinations) > 1) or len(combinations) > len(combined)
    return is_mixed and 2 * sum(uses[option] > 1 for option in combined) > len(combined)
