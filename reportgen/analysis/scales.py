"""Scales: declared scores, each the mean of its items, and how well those items hold together."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from reportgen.coding.scheme import rating_scores
from reportgen.core.arrays import Floats, Mask, ratio
from reportgen.inference.design import Design
from reportgen.table.model import Column, Table
from reportgen.table.sample import Rows, Sample
from reportgen.tables.disclosure import Policy
from reportgen.tables.tabulate import tabulate, tabulate_values

_FEWEST_ROWS = 3
_LONGEST_RATING = 101
_LEAST_OPPOSED, _BEYOND_CHANCE = 0.1, 2.5


@dataclass(frozen=True)
class Item:
    variable: str
    reverse: bool
    points: tuple[str, ...] = ()
    """A rating's answers, in order."""
    with_rest: float = math.nan
    """Its correlation with the sum of the other items, after `reverse`."""
    alpha_without: float = math.nan
    opposed: bool = False
    """Whether it runs against the scale: it would go with the others if it were turned round."""


@dataclass(frozen=True)
class Scale:
    """Its figures rest on the latest wave's rows that answered every item. They are NaN where those are too few."""

    name: str
    items: list[Item]
    mirror: float = 0.0
    """A reversed number is this less its value."""
    alpha: float = math.nan
    n: float = 0.0


def define_scales(everyone: Sample, policy: Policy, frozen: Sequence[Scale]) -> list[Scale]:
    """A baseline's scale is scored as it was then."""
    table, known = everyone.table, {it.name: it for it in frozen}

    def defined(name: str, columns: list[Column]) -> Scale:
        numbers = [it for it in columns if it.kind == "numeric"]
        mirror = _mirror(everyone, [it.name for it in numbers], policy) if any(it.reverse for it in numbers) else 0.0
        return Scale(name, [Item(it.name, it.reverse, it.scale) for it in columns], mirror)

    return [known.get(name) or defined(name, [table.columns[it] for it in own]) for name, own in table.scales.items()]


def _mirror(everyone: Sample, names: Sequence[str], policy: Policy) -> float:
    """The lowest value plus the highest, over all the items: nobody may have used one end of one of them."""
    (summary,) = tabulate(everyone, names)
    mirror = float(np.nan_to_num(np.fmin.reduce(summary.lows) + np.fmax.reduce(summary.highs)))
    # Unless they are the ends of a rating, the extremes are two people's values.
    is_rating = mirror.is_integer() and abs(mirror) <= _LONGEST_RATING
    return mirror if is_rating or not policy.protects else float(f"{mirror:.2g}")


def with_scales(sample: Sample, scales: Sequence[Scale]) -> Sample:
    """With a numeric column for each scale, among the questions."""
    if not scales:
        return sample
    items = {it.name: [item.variable for item in it.items] for it in scales}
    scored = sample.with_columns(
        (Column(it.name, it.name, "numeric", items=tuple(items[it.name])), partial(_score, it)) for it in scales
    )
    return replace(scored, table=replace(scored.table, questions=[*items, *scored.table.questions], scales=items))


def bounds_of(table: Table, name: str) -> tuple[float, float] | None:
    """The ends of a scale of like ratings, whether or not anybody reached them."""
    points = {len(table.columns[it].scale) for it in table.scales.get(name, ())}
    return (1, max(points)) if len(points) == 1 and max(points) else None


def _item_scores(scale: Scale, rows: Rows) -> Floats:
    """Items × rows, with NaN for a blank."""
    columns: Mapping[str, Column] = rows.sample.table.columns

    def scores(item: Item) -> Floats:
        column = columns[item.variable]
        if column.kind != "numeric":
            return rating_scores(item.points, column.levels, item.reverse).take(rows.codes(column.name))
        values: Floats = rows.numbers([column.name])[0]
        return scale.mirror - values if item.reverse else values

    return np.array([scores(it) for it in scale.items])


def _score(scale: Scale, rows: Rows) -> Floats:
    values = _item_scores(scale, rows)
    given = np.count_nonzero(values == values, axis=0)
    return _quotient(np.nansum(values, axis=0), given * (2 * given >= len(values)))


def with_reliability(scale: Scale, sample: Sample, policy: Policy) -> Scale:
    """Cronbach's alpha, from the weighted covariances."""
    count, scores = len(scale.items), partial(_item_scores, scale)
    complete = sample.where(lambda rows: np.isfinite(scores(rows).sum(axis=0)))
    size, bare = complete.size, [Item(it.variable, it.reverse, it.points) for it in scale.items]
    if size.n < _FEWEST_ROWS or not policy.allows(size.n):
        return Scale(scale.name, bare, scale.mirror, n=size.n)
    means = tabulate_values(complete, scores, count)[0].whole.value[:, None]
    products = complete.sum(lambda rows: (it := scores(rows) - means) * rows.mass @ it.T)
    own, (with_rest, rest) = np.diag(products), _with_rest(products)
    figures = with_rest, _alpha(count - 1, own.sum() - own, rest), _opposed(products, Design(complete).effective)
    items = [
        Item(it.variable, it.reverse, it.points, *found)
        for it, *found in zip(scale.items, *(it.tolist() for it in figures), strict=True)
    ]
    return Scale(scale.name, items, scale.mirror, float(_alpha(count, own.sum(), products.sum())), size.n)


def _with_rest(products: Floats) -> tuple[Floats, Floats]:
    """Each item's correlation with the sum of the others, and that sum's squares."""
    own, with_all = np.diag(products), products.sum(axis=1)
    rest = products.sum() - 2 * with_all + own
    return _quotient(with_all - own, np.sqrt(np.maximum(own * rest, 0))), rest


def _opposed(products: Floats, effective: float) -> Mask:
    """The smaller side of the items' first axis. Several such items would hide each other in a plain sum."""
    deviations = np.sqrt(np.diag(products))
    correlations = ratio(products, np.outer(deviations, deviations))
    signs = np.sign(np.linalg.eigh(correlations)[1][:, -1].round(9))
    signs *= np.sign(signs.sum()) or signs[signs != 0][0]
    with_rest, _ = _with_rest(correlations * np.outer(signs, signs))
    opposed: Mask = (signs < 0) & (with_rest > max(_LEAST_OPPOSED, _BEYOND_CHANCE / effective**0.5))
    return opposed


def _alpha(count: int, variances: Floats, of_sum: Floats) -> Floats:
    return _quotient(count * (of_sum - variances), (count - 1) * of_sum)


def _quotient(above: Floats, below: Floats) -> Floats:
    return above / np.where(below > 0, below, np.nan)
