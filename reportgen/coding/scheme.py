"""The frozen coding: which coded column each value goes to, and what a blank becomes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from reportgen.coding.cuts import Cuts
from reportgen.coding.imputation import Imputer
from reportgen.core.arrays import Floats, Mask
from reportgen.core.block import Block
from reportgen.core.indicators import NOWHERE, Indicators, Layout
from reportgen.table.model import Column, Table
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


def rating_scores(scale: Sequence[str], levels: Sequence[str]) -> Floats:
    """The score of each code. An answer that is not on the scale is a blank."""
    return np.array([np.nan, *(scale.index(it) + 1 if it in scale else np.nan for it in levels)])


@dataclass(frozen=True)
class Coding:
    variables: list[Variable]
    """In the spec's order. Among the coded columns, the numeric ones come first."""
    means: Floats
    """Of the coded columns, over the active rows. A numeric blank takes its column's."""
    centre: Floats
    """The origin of the axes: the means, or zero for an uncentred analysis."""
    cuts: dict[str, Cuts] = field(default_factory=dict)
    constant: list[Column] = field(default_factory=list)
    """The active columns that were left out because they do not vary."""
    imputer: Imputer | None = None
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
    def questions(self) -> list[Variable]:
        return [variable for variable in self.variables if not variable.is_numeric]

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
            blank = question.start - numeric
            known = {level: blank + code for code, level in enumerate(question.column.levels, 1)}
            pools = coding.pools.get(question.name, {})
            known |= {member: known[name] for name, members in pools.items() for member in members}
            positions.append(np.array([blank, *(known.get(it, NOWHERE) for it in table.columns[question.name].levels)]))
        self._layout = Layout(positions, len(coding.means) - numeric)
        self._scores = {
            name: rating_scores(it.column.scale, table.columns[name].levels) for name, it in coding.ratings.items()
        }

    def numbers(self, rows: Rows) -> Floats:
        """The numeric columns and the ratings' scores, with NaN for a blank."""
        names, scores = self.coding.numeric, self._scores
        if not scores:
            return rows.numbers(names)
        return np.array([scores[it].take(rows.codes(it)) if it in scores else rows.numbers([it])[0] for it in names])

    def block(self, rows: Rows) -> Block:
        coding, numeric = self.coding, len(self.coding.numeric)
        values = self.numbers(rows)
        if coding.imputer:
            values = coding.imputer.fill(values)
        centred = values - coding.centre[:numeric, None]
        if np.isnan(centred @ rows.copy_weights).any():
            np.copyto(centred, (coding.means - coding.centre)[:numeric, None], where=np.isnan(centred))
        codes = [rows.codes(question.name) for question in coding.questions]
        return Block(centred, Indicators(self._layout, codes, rows.size), coding.centre[numeric:])
