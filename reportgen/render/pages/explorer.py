"""The explorer's figures as compact JSON, which `templates/explorer.js` reads."""

import math
from typing import Any

from reportgen.document.figures import StackedBars
from reportgen.document.model import Explored, ExploredFigure, Explorer
from reportgen.render.charts.stacked import answer_colours
from reportgen.render.exhibits import in_shown_units
from reportgen.render.palette import INK, WHITE, Palette, contrast
from reportgen.render.typeface import printable

_MOST_STACKED = 11


def explorer_data(explorer: Explorer, palette: Palette) -> dict[str, Any]:
    return {
        "waves": [*map(printable, explorer.waves)],
        "groupings": [[printable(name), [*map(printable, groups)]] for name, groups in explorer.groupings],
        "questions": [_question(it, palette) for it in explorer.questions],
        "low": explorer.low_base,
        "tones": palette.tones,
    }


def _question(question: Explored, palette: Palette) -> dict[str, Any]:
    stacked = question.answers + question.opt_outs
    bars = StackedBars([""] * stacked, [], question.ordered, question.opt_outs)
    colours = answer_colours(bars, palette) if 1 < stacked <= _MOST_STACKED else []
    return {
        "label": printable(question.label),
        "figures": [[printable(it.label), printable(it.measured), it.style, it.decimals] for it in question.figures],
        "lead": question.lead,
        "colours": [[it, max(WHITE, INK, key=lambda ink: contrast(ink, it))] for it in colours],
        "note": question.note,
        # For each group: its two rows of signs, then for each wave its base and its figures.
        "groups": [
            [
                *("".join("v-^"[sign + 1] for sign in it).rstrip("-") for it in (own.versus_rest, own.versus_previous)),
                *(
                    [round(n), *map(_whole, values, question.figures)]
                    for n, values in zip(own.bases, own.values, strict=True)
                ),
            ]
            for own in question.groups
        ],
    }


def _whole(value: float, figure: ExploredFigure) -> int | None:
    """In hundredths of the last digit shown. Rounded again, it gives the report's own figure."""
    if math.isnan(value):
        return None
    is_share = figure.style == "percent"
    shown = 100 * round(value, 9) if is_share else in_shown_units(value, figure.style)
    rounded = round(round(shown, figure.decimals) * 10**figure.decimals)
    whole = min(max(round(shown * 10 ** (figure.decimals + 2)), 100 * rounded - 49), 100 * rounded + 49)
    return int(min(max(whole, 1), 9999) if is_share and 0 < shown < 100 else whole)
