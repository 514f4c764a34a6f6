"""A contingency table as a writer reads it: groups, and the share that each column has in them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportgen.core.arrays import Floats, Mask
from reportgen.findings.evidence import Profiles, Ranked, Ranking
from reportgen.findings.group_words import name_people
from reportgen.findings.labels import SAYS_LITTLE, Text
from reportgen.findings.material import Material
from reportgen.methods.results import Contingency
from reportgen.tables.cells import TESTED_BASE
from reportgen.text.background import is_age, is_of_another, is_place, is_time, names_groups, names_rivals
from reportgen.text.bands import are_bands, limits_of
from reportgen.text.labels import in_mid_sentence
from reportgen.text.message import Message, message
from reportgen.text.polarity import is_catch_all

_DATE = re.compile(r"([^\W\d]{3,9}\.? |[QT][1-4] )?(18|19|20)\d\d")
_BUMP, _LARGE = 0.7, 0.05
_MINORITY = 0.35
"""The most that a run of columns may hold, so that it still stands for an end of the scale."""
_EXCESS, _SURE, _MOST_STACKED, _MOST_ROWS, _SMALL_BASE = 1.15, 2.0, 6, 15, 10


@dataclass(frozen=True)
class Share:
    """One column, or a run of ordered columns from one end, in every row."""

    columns: frozenset[int]
    name: Message
    values: Floats
    errors: Floats
    overall: float
    quotable: Mask
    """The rows that are large enough for a headline."""
    is_large: Mask
    has_ordered_rows: bool

    @cached_property
    def ends(self) -> tuple[int, int]:
        """The rows that are most surely high and low."""
        high, low = (
            np.where(self.quotable, sign * self.values - self.errors, -np.inf).round(9).argmax() for sign in (1, -1)
        )
        # The contrast is with a row that many belong to, where one is plainly low too.
        large = np.where(self.quotable & self.is_large, self.values, np.inf).round(9)
        is_low = (
            large.min() < self.overall and large.min() - self.values[low] < (self.values[high] - self.values[low]) / 4
        )
        low = large.argmin() if is_low and not self.is_large[low] else low
        outer = np.flatnonzero(self.quotable)[[0, -1]].tolist() if self.has_ordered_rows and self.quotable.any() else []
        # An end of an order is the better one to quote, where it is as good as the extreme.
        first, second = (
            next((it for it in outer if abs(self.values[it] - self.values[own]) < self.errors[it]), int(own))
            for own in (high, low)
        )
        return (first, second) if first != second else (int(high), int(low))

    @property
    def size(self) -> float:
        high, low = self.ends
        sure = float(self.values[high] - self.errors[high] - self.values[low] - self.errors[low]) / 0.5
        # A slope along an order is told before a bump in it.
        is_bump = self.has_ordered_rows and {high, low} != {0, len(self.values) - 1}
        return round(sure * (_BUMP if is_bump else 1), 9)

    def lead(self, row: int) -> float:
        """Over the whole, at the near end of its margin."""
        return float(self.values[row] - self.errors[row] - self.overall)

    def is_high(self, row: int) -> bool:
        return self.excess(row) > _SURE and bool(self.values[row] > min(_EXCESS * self.overall, self.overall + 0.05))

    def excess(self, row: int) -> float:
        """In standard errors."""
        return round(float((self.values[row] - self.overall) / self.errors[row]), 9)


def quotable_rows(bases: Floats) -> Mask:
    """Those of the tested base or, where hardly any reach it, of a smaller one."""
    return next(it for base in (TESTED_BASE, _SMALL_BASE, 0) if (it := bases >= base).sum() >= min(3, len(bases)))


class Crossing:
    """Its rows are the table's, unless the columns are the ones that say who is described: then it is turned."""

    def __init__(self, material: Material, table: Contingency) -> None:
        self.material, self.names, self.base = material, material.names, table.base
        sides = [(table.row_variable, [it.category or "" for it in table.rows]), (table.column_variable, table.columns)]
        labels = [self.names.variable(name) for name, _ in sides]
        is_about = [names_groups(it) or names_rivals(it) or is_place(it) for it in labels]
        turned = is_about == [False, True] and not table.base and len(table.columns) <= max(len(table.rows), _MOST_ROWS)
        (self.row_variable, self.labels), (self.column_variable, self.columns) = sides[:: -1 if turned else 1]
        self.counts = table.counts.T if turned else table.counts
        self.bases = np.full(len(self.labels), table.base) if table.base else self.counts.sum(axis=1)
        self.shares = (
            self.counts / self.bases[:, None] if turned else table.quoted[: len(self.labels), : len(self.columns)]
        )
        self._is_turned, self._points = turned, table.rows
        self.rows_have_a_name = self.names.variable(self.row_variable) not in ("", material.spec.dataset.label)
        self.rows, self._labels = self._named(self.row_variable, self.labels), np.array(self.labels)
        names = self._named(self.column_variable, self.columns)
        self.has_ordered_rows = self._is_scale(self.row_variable) or all(
            SAYS_LITTLE.fullmatch(it) or it[:1].isdigit() for it in self.labels
        )
        are_years = is_time(self.names.variable(self.row_variable)) and self.labels == sorted(self.labels)
        self.is_dated = (are_years or self._is_scale(self.row_variable)) and all(map(_DATE.fullmatch, self.labels))
        self.single = [self._share([at], message("name.quoted", text=it)) for at, it in enumerate(names)]
        self.is_ordered = self._is_scale(self.column_variable) and not table.base and len(self.columns) > 2

    def dated(self, caption: Message) -> Message:
        return self.material.latest(caption) if self.material.wave_table else self.material.fitted(caption)

    def _is_scale(self, variable: str) -> bool:
        return self.material.structure.variables[variable].kind == "ordinal"

    def _named(self, variable: str, side: list[str]) -> list[Text]:
        """With their variable where they say little, or where rows and columns have names in common."""
        question, answers = self.names.variable(variable), [self.names.answer(variable, it) for it in side]
        says_little = 2 * sum(bool(SAYS_LITTLE.fullmatch(it)) for it in side) > len(side)
        # The heading of a table's first column, such as "name", is seldom worth saying.
        is_heading = variable == self.material.spec.dataset.label == question
        is_both = not set(self.labels).isdisjoint(self.columns) and not is_heading
        if question and (says_little or is_both):
            return [message("name.label", question=question, answer=it) for it in answers]
        return answers

    def at(self, row: int, again: bool = False) -> Message:
        """Among “Women”, where “Father's job” is “Clerk”, for “Muesli”. `again` follows one that named the variable."""
        label, by = self.labels[row], self.names.variable(self.row_variable)
        name = self.names.answer(self.row_variable, label)
        if self.is_dated:
            return message("table.in", year=name)
        if is_age(by) and SAYS_LITTLE.fullmatch(label) and any(map(str.isdigit, label)):
            return message("among.aged", answer=in_mid_sentence(label))
        if name_people(label, self.labels) and self.rows[row] == name:
            return message("among.people", group=name)
        needs_variable = is_of_another(by) or (self.has_ordered_rows and names_groups(by))
        if needs_variable and again and self.rows[row] == name:
            return message("table.for", row=name)
        if needs_variable or self.rows[row] != name:
            question, answer = self.names.in_sentence(self.row_variable), message("name.quoted", text=name)
            # A band of ages does not name its variable.
            return message("among.where" + ".again" * (again and not is_age(by)), question=question, answer=answer)
        if names_groups(by) and not is_place(by) and self.material.spec.report.subjects:
            return self.names.of_kind(self.row_variable, name)
        return message("table.for", row=name)

    def _share(self, columns: list[int], name: Message) -> Share:
        values = self.shares[:, columns].sum(axis=1)
        shrunk = (values * self.bases + 1) / (self.bases + 2)
        errors = np.sqrt(np.abs(shrunk * (1 - shrunk)) / (self.bases + 2))
        overall = float(np.average(values, weights=self.bases))
        # Nobody moves from a place to the same place: such a zero is no finding.
        is_own = (self._labels == self.columns[columns[0]]) & (len(columns) == 1)
        quotable = quotable_rows(self.bases) & ~(is_own & (values == 0))
        is_large = (self.bases >= _LARGE * self.bases.sum()) | self.has_ordered_rows
        return Share(frozenset(columns), name, values, errors, overall, quotable, is_large, self.has_ordered_rows)

    @cached_property
    def figures(self) -> list[Share]:
        """On an ordered scale, the middle is never quoted alone."""
        count = len(self.columns)
        if not self.is_ordered:
            # A leftover is nothing that a reader can name.
            named = [it for it, label in zip(self.single, self.columns, strict=True) if not is_catch_all(label)]
            return named if named[1:] else self.single
        runs = [list(range(cut)) for cut in range(2, count)] + [list(range(cut, count)) for cut in range(1, count - 1)]
        found = [self._share(it, self._run(it)) for it in runs]
        ends = [it for it in (self.single[0], self.single[-1]) if it.overall < 1 - _MINORITY]
        return [*ends, *(it for it in found if it.overall <= _MINORITY)]

    def _run(self, columns: list[int]) -> Message:
        way, end = ("below", columns[-1]) if columns[0] == 0 else ("above", columns[0])
        if are_bands(tuple(self.columns)) and (limits := limits_of(self.columns[end])):
            band: Text = message(f"table.run.{way}", limit=limits[way == "below"])
            question = self.names.variable(self.column_variable)
            return message(
                "name.quoted", text=message("name.label", question=question, answer=band) if question else band
            )
        last = self.names.answer(self.column_variable, self.columns[columns[-1]])
        return message("table.run", count=len(columns) - 1, first=self.single[columns[0]].name, last=last)

    @cached_property
    def order(self) -> list[int]:
        """The rows that are large enough, along the first axis, from the end of the first column."""
        places = np.array([it.coord[:1].sum() for it in self._points])
        places = (self.shares @ places if self._is_turned else places).round(9)
        order = [at for at in np.argsort(places, kind="stable").tolist() if quotable_rows(self.bases)[at]]
        return order[:: 1 if self.shares[order[0], 0] >= self.shares[order[-1], 0] else -1]

    def _with_base(self, row: int) -> Text:
        label, n = self.names.answer(self.row_variable, self.labels[row]), float(self.bases[row])
        return (
            message("name.with_base", group=label, count=n, subjects=self.names.subjects) if n < TESTED_BASE else label
        )

    def bars(self, share: Share, *told: int) -> Ranking:
        order = list(range(len(self.rows)))
        if not self.has_ordered_rows:
            # A small row would top the chart by luck.
            order = sorted({*self.order, *told}, key=lambda at: (-round(share.values.item(at), 9), at))
        rows = [Ranked(self._with_base(at), float(share.values[at]), at in told) for at in order]
        caption = message(
            f"{'ticks' if self.base else 'table'}.measured" + ".by" * (self.rows_have_a_name and not self.base),
            column=share.name,
            subjects=self.names.subjects,
            by=self.names.variable(self.row_variable),
        )
        return Ranking(self._of_drawn(caption, len(rows)), rows, Ranked(message("table.everyone"), share.overall))

    def _of_drawn(self, caption: Message, drawn: int) -> Message:
        """It says so where the small rows are left out."""
        if drawn < len(self.rows):
            least = TESTED_BASE if self.bases[self.order].min() >= TESTED_BASE else _SMALL_BASE
            caption = message("measured.large", what=caption, n=least, subjects=self.names.subjects)
        return self.dated(caption)

    def profiles(self, along_axis: bool, order: Sequence[int] = ()) -> Profiles | None:
        """A small table is its own best picture."""
        if self.base or len(self.columns) > _MOST_STACKED or len(self.rows) > _MOST_ROWS:
            return None
        order = range(len(self.rows)) if self.has_ordered_rows and not along_axis else order or self.order
        columns = [self.names.answer(self.column_variable, it) for it in self.columns]
        rows = [(self._with_base(at), self.shares[at].tolist()) for at in order]
        by = self.names.variable(self.row_variable)
        caption = message("measured.profiles" + ".by" * self.rows_have_a_name, subjects=self.names.subjects, by=by)
        return Profiles(self._of_drawn(caption, len(rows)), columns, rows, self.is_ordered)

    @cached_property
    def leaders(self) -> dict[int, int]:
        """Each large row's commonest column."""
        rows = sorted(self.order) if self.has_ordered_rows else self.order
        return {row: int(self.shares[row].round(9).argmax()) for row in rows}

    def leading_bars(self) -> Ranking:
        columns, rows = list(self.leaders.values()), []
        for at, (row, column) in enumerate(self.leaders.items()):
            heading = (
                self.names.answer(self.column_variable, self.columns[column])
                if columns[at - 1 : at] != [column]
                else ""
            )
            rows.append(Ranked(self._with_base(row), float(self.shares[row, column]), heading=heading))
        return Ranking(self.dated(message("measured.leaders", subjects=self.names.subjects)), rows)
