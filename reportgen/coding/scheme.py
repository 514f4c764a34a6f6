"""The frozen coding: which coded column each value goes to, and what a blank becomes."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count

import numpy as np

from reportgen.coding.cuts import Cuts
from reportgen.coding.filling import Filler, traits_of
from reportgen.coding.imputation import Imputer
from reportgen.core.arrays import Floats, Integers, Mask
from reportgen.core.block import Block, FilledBlock
from reportgen.core.eigen import Scatter
from reportgen.core.indicators import NOWHERE, Indicators, Layout
from reportgen.spec.model import Spec
from reportgen.table.model import BLANK, Column, Table
from reportgen.table.sample import Rows
from reportgen.tables.crosstab import Crosstab


@dataclass(frozen=True)
class Variable:
    """An active column. A nominal one takes a coded column for its blanks, then one for each answer."""

    column: Column
    """With the answers that the active rows gave."""
    start: int
    rare: list[str] = field(default_factory=list)
    blank_is_active: bool = False
    is_rating: bool = False
    """Whether it is a number on the axes: its answer's place in `column.scale`, from 1."""

    @property
    def name(self) -> str:
        return self.column.name

    @property
    def is_numeric(self) -> bool:
        return self.is_rating or self.column.kind == "numeric"

    @property
    def span(self) -> slice:
        return slice(self.start, self.start + len(self.active))

    def is_complete(self, summary: Crosstab) -> bool:
        """Whether every row has a value that is neither blank nor set aside by the spec."""
        column = self.column
        aside = set(column.levels) - set(column.scale) if self.is_rating else set(column.levels) & set(column.passive)
        return not (aside or summary.blanks(self.name).n)

    @property
    def active(self) -> list[bool]:
        if self.is_numeric:
            return [True]
        passive = {*self.rare, *self.column.passive}
        return [self.blank_is_active, *(level not in passive for level in self.column.levels)]


def skips_blanks(spec: Spec) -> bool:
    return spec.missing in (None, "observed")


def gaps_in(rows: Rows, name: str, is_rating: bool) -> Mask:
    """The rows with a blank, a declared passive answer, or an answer that is off a rating's scale."""
    column, gaps = rows.sample.table.columns[name], rows.blank(name)
    for code, level in enumerate(column.levels, 1):
        if level not in column.scale if is_rating else level in column.passive:
            gaps |= rows.codes(name) == code
    return gaps


def rating_scores(scale: Sequence[str], levels: Sequence[str], reverse: bool) -> Floats:
    """The score of each code. An answer that is not on the scale is a blank."""
    points = scale[::-1] if reverse else scale
    return np.array([np.nan, *(points.index(it) + 1 if it in points else np.nan for it in levels)])


def transformed(rows: Rows, column: Column) -> Floats:
    """A numeric column as the axes take it."""
    values: Floats = rows.numbers([column.name])[0]
    values = np.log(values) if column.transform else values
    return -values if column.reverse else values


@dataclass(frozen=True)
class Coding:
    variables: list[Variable]
    """In the spec's order. Among the coded columns, the numeric ones come first."""
    means: Floats
    """Of the coded columns, over the active rows. Under `missing: mean`, a numeric blank takes its column's."""
    centre: Floats
    """The origin of the axes: the means, or zero for an uncentred analysis."""
    cuts: dict[str, Cuts] = field(default_factory=dict)
    constant: list[Column] = field(default_factory=list)
    """The active columns that were left out because they do not vary, or because nobody answered them."""
    imputer: Imputer | None = None
    """Under `missing: iterative`, and for a table too wide to be taken pair by pair."""
    skips_blanks: bool = False
    """Whether blanks and declared passive answers are gaps, which set no column and count in no mean."""
    filler: Filler | None = None
    """What stands in for a gap when a row is placed."""
    pools: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    """By column, the rare answers or classes that share a place on the axes, under their common name."""

    @property
    def is_centred(self) -> bool:
        return bool((self.centre == self.means).all())

    @cached_property
    def numeric(self) -> list[str]:
        return [variable.name for variable in self.variables if variable.is_numeric]

    @cached_property
    def ratings(self) -> dict[str, Variable]:
        return {variable.name: variable for variable in self.variables if variable.is_rating}

    @cached_property
    def rescored(self) -> set[str]:
        """The numbers of the axes that are not in their column's own unit: ratings, logarithms and reversed ones."""
        numbers = (it for it in self.variables if it.is_numeric)
        return {it.name for it in numbers if it.is_rating or it.column.transform or it.column.reverse}

    @cached_property
    def questions(self) -> list[Variable]:
        return [variable for variable in self.variables if not variable.is_numeric]

    @cached_property
    def starts(self) -> list[int]:
        """Each variable's first coded column, in the coded order."""
        return sorted(variable.start for variable in self.variables)

    @cached_property
    def owners(self) -> Integers:
        """For each coded column, its variable's place in the coded order."""
        return np.searchsorted(self.starts, np.arange(len(self.means)), side="right") - 1

    def spreads(self, covariance: Scatter) -> Floats:
        """What standardises each column: a number's variance, an answer's share, or 0 for a passive one."""
        return np.append(covariance.diagonal[: len(self.numeric)], self.means[len(self.numeric) :]) * self.active

    @cached_property
    def active(self) -> Mask:
        """The coded columns that count in the distance."""
        active = np.zeros(len(self.means), dtype=bool)
        for variable in self.variables:
            active[variable.span] = variable.active
        return active


class Coder:
    """Applies a coding to one table, whose answers may be numbered otherwise. A new answer sets no column."""

    def __init__(self, coding: Coding, table: Table) -> None:
        self.coding = coding
        numeric = len(coding.numeric)
        positions = []
        for question in coding.questions:
            places = dict(zip((None, *question.column.levels), count(question.start - numeric)))
            places |= {it: places[pool] for pool, own in coding.pools.get(question.name, {}).items() for it in own}
            skipped = (None, *question.column.passive) if coding.skips_blanks else ()
            answers = None, *table.columns[question.name].levels
            positions.append(np.array([NOWHERE if it in skipped else places.get(it, NOWHERE) for it in answers]))
        self._layout = Layout(positions, len(coding.means) - numeric)
        self._gap_codes = [np.flatnonzero(it == NOWHERE).tolist() for it in positions]
        self._scores = {
            name: rating_scores(it.column.scale, table.columns[name].levels, it.column.reverse)
            for name, it in coding.ratings.items()
        }

    def numbers(self, rows: Rows) -> Floats:
        """The numeric columns and the ratings' scores, with NaN for a blank."""
        if not self.coding.rescored:
            return rows.numbers(self.coding.numeric)
        scores, columns = self._scores, [it.column for it in self.coding.variables if it.is_numeric]
        return np.array(
            [
                scores[it.name].take(rows.codes(it.name)) if it.name in scores else transformed(rows, it)
                for it in columns
            ]
        )

    def observed(self, rows: Rows, centre: Floats) -> tuple[Block, Mask]:
        """The rows from a centre, with 0 for a blank number; and their gaps, variables × rows in the coded order."""
        return self._observed(rows, self.numbers(rows), centre)

    def _observed(self, rows: Rows, values: Floats, centre: Floats) -> tuple[Block, Mask]:
        numeric, codes = len(values), [rows.codes(question.name) for question in self.coding.questions]
        centred, gaps = values - centre[:numeric, None], np.zeros((len(self.coding.variables), rows.size), dtype=bool)
        if np.isnan(centred, out=gaps[:numeric]).any():
            np.put(centred, np.flatnonzero(gaps[:numeric]), 0)
        for gap, column, gap_codes in zip(gaps[numeric:], codes, self._gap_codes, strict=True):
            for code in gap_codes if gap_codes != [BLANK] or column.min() == BLANK else ():
                gap |= column == code
        return Block(centred, Indicators(self._layout, codes, rows.size), centre[numeric:]), gaps

    def traits(self, filler: Filler, block: Block, gaps: Mask, chosen: Integers | None = None) -> Floats:
        """Traits × chosen rows. `block` is taken from the filler's means."""
        weights, numeric, starts = filler.weights, len(block.numbers), self.coding.starts
        # In a block, a question with no answer lies at minus the shares.
        absent = np.add.reduceat(weights * filler.means[:, None], starts)[numeric:]
        gaps = gaps if chosen is None else gaps.take(chosen, axis=1)
        evidence = block.times(weights) if chosen is None else block.times(weights).take(chosen, axis=1)
        return traits_of(evidence + absent.T @ gaps[numeric:].astype(np.float64), gaps, filler.information(starts))

    def block(self, rows: Rows) -> Block:
        coding, filler, values = self.coding, self.coding.filler, self.numbers(rows)
        if coding.imputer:
            values = coding.imputer.fill(values)
        means, origin = (filler.means, filler.origin) if filler else (coding.means, coding.centre)
        block, gaps = self._observed(rows, values, means)
        numeric = len(values)
        if filler and len(partial := np.flatnonzero(gaps.any(axis=0))):
            traits = self.traits(filler, block, gaps, partial)
            gaps = gaps.take(partial, axis=1)
            for column, gap, loadings in zip(block.numbers, gaps, filler.loadings, strict=False):
                blank = np.flatnonzero(gap)
                column[partial.take(blank)] = loadings @ traits.take(blank, axis=1)
            if coding.questions:
                expected = (
                    np.column_stack([means, filler.loadings])[numeric:],
                    np.vstack([np.ones(len(partial)), traits]),
                )
                owners = coding.owners[numeric:] - numeric
                block = FilledBlock(
                    block.numbers, block.answers, block.shares, partial, gaps[numeric:], owners, *expected
                )
        if (shift := (means - origin)[:numeric, None]).any():
            np.add(block.numbers, shift, out=block.numbers)
        return replace(block, shares=origin[numeric:])
