"""A contingency table: the widest range of row percentages, the diagonal, and which rows go with which columns."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product

import numpy as np

from reportgen.core.arrays import Floats, Mask
from reportgen.findings.evidence import Loadings, OnMap, Profiles, Ranked, Ranking
from reportgen.findings.gaps import PLAIN
from reportgen.findings.labels import SAYS_LITTLE, Text
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.findings.names import SIDES
from reportgen.findings.structure import SIZE
from reportgen.methods.results import Contingency
from reportgen.tables.cells import TESTED_BASE
from reportgen.text.message import Message, length_of, message

_DIAGONAL = 1.25
"""How many times as often as by chance two like columns must agree for it to be told."""
_MINORITY = 0.35
"""The most that a run of columns may hold, so that it still stands for an end of the scale."""
_ONE_LINE, _ALIKE, _MOST_STACKED = 0.75, 0.2, 6
_EXCESS, _AT_EACH_END, _OVERALL, _SHORT = 1.15, 6, 0.2, 14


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

    @cached_property
    def ends(self) -> tuple[int, int]:
        """The rows that are most surely high and low."""
        high, low = (
            np.where(self.quotable, sign * self.values - self.errors, -np.inf).round(9).argmax() for sign in (1, -1)
        )
        return int(high), int(low)

    @property
    def size(self) -> float:
        high, low = self.ends
        return round(float(self.values[high] - self.errors[high] - self.values[low] - self.errors[low]) / 0.5, 9)

    def lead(self, row: int) -> float:
        """Over the whole, at the near end of its margin."""
        return float(self.values[row] - self.errors[row] - self.overall)

    def is_high(self, row: int) -> bool:
        return self.excess(row) > 1.5 and bool(self.values[row] > min(_EXCESS * self.overall, self.overall + 0.05))

    def excess(self, row: int) -> float:
        """In standard errors."""
        return round(float((self.values[row] - self.overall) / self.errors[row]), 9)


def quotable_rows(bases: Floats) -> Mask:
    """Those of the tested base or, where hardly any reach it, all."""
    return bases >= (TESTED_BASE if np.count_nonzero(bases >= TESTED_BASE) > 1 else 0)


class _Table:
    def __init__(self, material: Material, table: Contingency) -> None:
        self.material, self.table, self.names = material, table, material.names
        self.family = "ticks" if table.base else "table"
        self.shares = table.quoted[: len(table.rows), : len(table.columns)]
        self.bases = np.full(len(table.rows), table.base) if table.base else table.counts.sum(axis=1)
        self.labels = [it.category or "" for it in table.rows]
        sides = table.columns, self.labels
        self._says_little = [2 * sum(bool(SAYS_LITTLE.fullmatch(it)) for it in own) > len(own) for own in sides]
        self._both = set(self.labels) & set(table.columns)
        self.rows = [self._name(table.row_variable, it) for it in self.labels]
        self.single = [self._share([at], self._column(at)) for at in range(len(table.columns))]
        self.told: set[tuple[int, int]] = set()
        self.matched: set[tuple[int, int]] = set()
        """The diagonal, once it has been told."""
        is_scale = material.structure.variables[table.column_variable].kind == "ordinal"
        self.is_ordered = is_scale and not table.base and len(table.columns) > 2

    def _name(self, variable: str, category: str) -> Text:
        """With its variable where it says little, or is both a row and a column."""
        if not self.names.variable(variable):
            return self.names.answer(variable, category)
        says_little, is_both = self._says_little[variable == self.table.row_variable], category in self._both
        # The heading of a table's first column, such as "name", is seldom worth saying.
        is_plural = variable == self.table.column_variable and self.material.spec.report.table_columns
        if (says_little and not is_plural) or (
            is_both and (variable != self.material.spec.dataset.label or self.names.variable(variable) != variable)
        ):
            return message(
                "name.label", question=self.names.variable(variable), answer=self.names.answer(variable, category)
            )
        return self.names.answer(variable, category)

    def _column(self, at: int) -> Message:
        return message("name.quoted", text=self._name(self.table.column_variable, self.table.columns[at]))

    def _share(self, columns: list[int], name: Message) -> Share:
        values = self.shares[:, columns].sum(axis=1)
        shrunk = (values * self.bases + 1) / (self.bases + 2)
        errors = np.sqrt(np.abs(shrunk * (1 - shrunk)) / (self.bases + 2))
        return Share(
            frozenset(columns),
            name,
            values,
            errors,
            float(np.average(values, weights=self.bases)),
            quotable_rows(self.bases),
        )

    def figures(self) -> list[Share]:
        """On an ordered scale, the middle is never quoted alone."""
        count = len(self.table.columns)
        if not self.is_ordered:
            return self.single
        runs = [list(range(cut)) for cut in range(2, count)] + [list(range(cut, count)) for cut in range(1, count - 1)]
        found = [self._share(it, self._run(it)) for it in runs]
        return [self.single[0], self.single[-1], *(it for it in found if it.overall <= _MINORITY)]

    def _run(self, columns: list[int]) -> Message:
        last = self.names.answer(self.table.column_variable, self.table.columns[columns[-1]])
        return message("table.run", count=len(columns) - 1, first=self._column(columns[0]), last=last)

    def is_matched(self, share: Share, row: int) -> bool:
        return len(share.columns) == 1 and (row, *share.columns) in self.matched

    def against_all(self, share: Share, row: int) -> Message:
        self.told |= {(row, it) for it in share.columns}
        figures = {"here": float(share.values[row]), "there": share.overall}
        return message(
            f"{self.family}.against_all", row=self.rows[row], column=share.name, subjects=self.names.subjects, **figures
        )

    def bars(self, share: Share, *told: int) -> Ranking:
        variable = self.table.row_variable
        order = list(range(len(self.rows)))
        if self.names.structure.variables[variable].kind != "ordinal":
            order.sort(key=lambda at: -round(share.values.item(at), 9))
        rows = [Ranked(self._with_base(at), float(share.values[at]), at in told) for at in order]
        caption = self.material.fitted(message(f"{self.family}.measured", column=share.name))
        return Ranking(caption, rows, Ranked(message("table.everyone"), share.overall))

    def _with_base(self, row: int) -> Text:
        label, n = self.names.answer(self.table.row_variable, self.labels[row]), float(self.bases[row])
        return message("name.with_base", group=label, n=n) if n < TESTED_BASE else label

    def range(self, share: Share) -> Finding:
        high, low = share.ends
        self.told |= set(product(share.ends, share.columns))
        ends: dict[str, Text] = {"column": share.name, "first": self.rows[high], "second": self.rows[low]}
        is_extreme = (high, low) == (int(share.values.argmax()), int(share.values.argmin())) and len(self.rows) > 2
        figures = {"here": float(share.values[high]), "there": float(share.values[low]), "overall": share.overall}
        headline = message(f"{self.family}.{'range' if is_extreme else 'higher'}", **ends)
        sentences = [message(f"{self.family}.between", subjects=self.names.subjects, **ends, **figures)]
        order = [at for at in np.argsort(share.errors - share.values, kind="stable").tolist() if at not in share.ends]
        if len(self.rows) > 5 and share.excess(order[0]) > PLAIN and share.quotable[order[0]]:
            sentences.append(message("table.next", row=self.rows[order[0]], share=float(share.values[order[0]])))
        return Finding(headline, sentences, "gap", share.size, self.bars(share, high, low), "data")

    def diagonal(self) -> Finding | None:
        same = [(row, self.table.columns.index(it)) for row, it in enumerate(self.labels) if it in self.table.columns]
        if len(same) < max(0.8 * max(self.shares.shape), 3) or self.table.base:
            return None
        weights = self.bases / self.bases.sum()
        seen = sum(float(weights[row] * self.shares[row, column]) for row, column in same)
        chance = sum(float(weights[row]) * self.single[column].overall for row, column in same)
        if seen < _DIAGONAL * chance:
            return None
        row, column = max(same, key=lambda it: round(self.single[it[1]].lead(it[0]), 9))
        self.matched = set(same)
        variables = [self.names.variable(it) for it in (self.table.row_variable, self.table.column_variable)]
        headline = (
            message("table.match", first=variables[0], second=variables[1])
            if all(variables)
            else message("table.match.unnamed")
        )
        sentences = [
            message("table.match.detail", share=seen, chance=chance),
            self.against_all(self.single[column], row),
        ]
        return Finding(headline, sentences, "structure", 2.0, self.bars(self.single[column], row), "data", needed=True)

    def sides(self) -> Finding | None:
        """At each end of the first axis, a row and the column that it has in excess."""
        pairs, sentences, named = list[Message](), [], []
        for side in reversed(SIDES):
            rows, columns = self.names.table_markers(1, side)
            places = [self.table.columns.index(it.category or self.names.variable(it.variable)) for it in columns]
            cells = product([self.labels.index(it.category or "") for it in rows], places)
            found = sorted(
                (it for it in cells if self.single[it[1]].is_high(it[0]) and self.single[0].quotable[it[0]]),
                key=lambda it: -self.single[it[1]].excess(it[0]),
            )
            found = [it for it in found if it not in self.matched or self.is_ordered]
            if found:
                column = found[0][1]
                share, order = (
                    self.single[column],
                    np.argsort(-self.single[column].values.round(9), kind="stable").tolist(),
                )
                own = [
                    it
                    for it in order
                    if share.is_high(it)
                    and share.quotable[it]
                    and ((it, column) not in self.matched or self.is_ordered)
                ][: 2 if max(map(length_of, self.rows)) <= _SHORT else 1]
                pairs.append(
                    message(
                        "table.goes" + ".too" * bool(pairs),
                        count=len(own),
                        rows=[self.rows[it] for it in own],
                        column=self.single[column].name,
                    )
                )
                fresh = [(row, column) for row in own if (row, column) not in self.told]
                sentences += [self.against_all(self.single[at], row) for row, at in fresh[:1]]
                named += [*(self.labels[it] for it in own), self.table.columns[column]]
        if not pairs:
            return None
        headline = (
            message("table.sides", first=pairs[0], second=pairs[1])
            if pairs[1:]
            else message("table.side", first=pairs[0])
        )
        if close := self._closeness():
            headline, sentences = message("table.close"), [close]
        if given := self.names.given(1, "name"):
            headline, sentences = message("table.named", name=given), [headline, *sentences]
        sentences = sentences or [message("table.map")]
        evidence = self._profiles() or (
            OnMap("table", named) if self.material.structure.axes.kept > 1 else self._line()
        )
        return Finding(headline, sentences, "structure", SIZE, evidence, "structure", needed=True)

    @cached_property
    def order(self) -> list[int]:
        """The rows that are large enough, along the first axis, from the end of the first column."""
        places = np.array([it.coord[0] for it in self.table.rows]).round(9)
        order = [at for at in np.argsort(places, kind="stable").tolist() if self.single[0].quotable[at]]
        return order[:: 1 if self.shares[order[0], 0] >= self.shares[order[-1], 0] else -1]

    def _profiles(self) -> Profiles | None:
        """A small table is its own best picture."""
        if self.table.base or len(self.table.columns) > _MOST_STACKED or len(self.rows) > 2 * _AT_EACH_END:
            return None
        names, is_scale = self.names, self.names.structure.variables[self.table.row_variable].kind == "ordinal"
        order = range(len(self.rows)) if is_scale and not self.is_one_line else self.order
        columns = [names.answer(self.table.column_variable, it) for it in self.table.columns]
        rows = [(self._with_base(at), self.shares[at].tolist()) for at in order]
        return Profiles(self.material.fitted(message("measured.profiles")), columns, rows, self.is_ordered)

    @cached_property
    def is_one_line(self) -> bool:
        """Whether one order of the rows holds nearly all that tells them apart."""
        values = self.material.structure.axes.shares
        return len(self.order) > 2 and bool(values[0] >= _ONE_LINE) and not self.matched

    def line_up(self) -> Finding:
        """What rises and what falls from one end to the other, and which neighbours are most alike."""
        first, last = self.order[0], self.order[-1]
        steps = sorted(self.figures(), key=lambda it: round(float(it.values[last] - it.values[first]), 9))
        told = {column for row, column in self.told if row in (first, last)}
        ways = {"falls": steps[0], "rises": steps[-1]}
        moves = [
            message(f"table.line.{way}", column=it.name, before=float(it.values[first]), after=float(it.values[last]))
            for way, it in ways.items()
            if not it.columns <= told or all(own.columns <= told for own in ways.values())
        ]
        self.told |= {(row, it) for row in (first, last) for share in ways.values() for it in share.columns}
        headline = message("table.line", first=self.rows[first], last=self.rows[last])
        sentences = [message("table.line.detail", moves=moves)]
        apart = {pair: np.abs(self.shares[pair[0]] - self.shares[pair[1]]).sum() for pair in pairwise(self.order)}
        one, other = min(apart, key=lambda it: round(apart[it], 9))
        if apart[one, other] < _ALIKE and len(self.order) <= 2 * _AT_EACH_END:
            sentences.append(message("table.alike", first=self.rows[one], second=self.rows[other]))
        if given := self.names.given(1, "name"):
            headline, sentences = message("table.named", name=given), [headline, *sentences]
        return Finding(
            headline, sentences, "structure", SIZE, self._profiles() or self._line(), "structure", needed=True
        )

    def _line(self) -> Loadings:
        """One axis needs no map."""
        rows = sorted((self.table.rows[at] for at in self.order), key=lambda it: -round(float(it.coord[0]), 9))
        shown = [it for at, it in enumerate(rows) if min(at, len(rows) - 1 - at) < _AT_EACH_END]
        bars = [Ranked(self.names.answer(it.variable, it.category or ""), float(it.coord[0])) for it in shown]
        low, high = (self.names.listed(self.names.table_markers(1, side)[1][:1]) for side in SIDES)
        return Loadings(self.material.fitted(message("measured.leans")), bars, (low, high))

    def level(self) -> Finding:
        """How the whole is spread over the columns."""
        order = sorted(self.single, key=lambda it: -round(it.overall, 9))
        headline = message(f"{self.family}.commonest", column=order[0].name)
        first, second, last = order[0], order[1], order[-1]
        sentences = [message("table.commonest.detail", share=first.overall, column=second.name, next=second.overall)]
        sentences += [message("table.rarest", column=last.name, share=last.overall)] * (last is not second)
        rows = [
            Ranked(
                self.names.answer(self.table.column_variable, self.table.columns[min(it.columns)]),
                it.overall,
                it is first,
            )
            for it in (self.single if self.is_ordered else order)
        ]
        return Finding(
            headline,
            sentences,
            "level",
            _OVERALL,
            Ranking(self.material.fitted(message("measured.columns")), rows),
            "data",
        )

    def _closeness(self) -> Message | None:
        """For rows and columns on one scale: how many of those that differ do so by one step."""
        if not self.is_ordered or self.labels != self.table.columns or len(self.labels) < 4:
            return None
        counts, steps = self.table.counts, np.abs(np.subtract.outer(*[np.arange(len(self.labels))] * 2))
        chance = np.outer(counts.sum(axis=1), counts.sum(axis=0))
        seen, expected = (float(it[steps == 1].sum() / max(it[steps > 0].sum(), 1e-9)) for it in (counts, chance))
        return message("table.close.detail", share=seen, chance=expected) if seen > _EXCESS * expected else None

    def excess(self) -> Finding | None:
        """The most striking cell of a row and a column that nothing else has told of."""
        rows, columns = ({it[side] for it in self.told} for side in (0, 1))
        cells = [
            (share.lead(row), row, share)
            for share in self.figures()
            # Only the highest row can be surely above all the others.
            if (row := int(share.values.argmax())) not in rows
            and not share.columns <= columns
            and share.excess(row) > PLAIN
            and not self.is_matched(share, row)
            if share.values[row] - share.errors[row] > np.delete(share.values, row).max()
        ]
        if not cells or self.is_ordered:
            return None
        size, row, share = max(cells, key=lambda it: round(it[0], 9))
        headline = message(f"{self.family}.stands_out", row=self.rows[row], column=share.name)
        return Finding(headline, [self.against_all(share, row)], "rows", size / 0.5, self.bars(share, row), "data")


def table_findings(material: Material) -> Iterator[Finding]:
    if (found := material.structure.contingency) is None or not material.structure.has_structure:
        return
    table = _Table(material, found)
    yield from filter(None, [table.diagonal()])
    told = {row for row, _ in table.told}
    figures = sorted(
        (
            it
            for it in table.figures()
            if it.size > 0 and it.ends[0] not in told and not table.is_matched(it, it.ends[0])
        ),
        key=lambda it: -it.size,
    )
    for first in figures[:1]:
        yield table.range(first)
        # The same two rows the other way round would be the same finding.
        others = [it for it in figures if it.columns.isdisjoint(first.columns) and it.ends[0] not in first.ends]
        others *= not (table.is_ordered or table.is_one_line)
        yield from (table.range(it) for it in others[:1] if it.size > first.size / 3 and it.excess(it.ends[0]) > PLAIN)
    yield from filter(None, [table.line_up() if table.is_one_line else table.sides()])
    yield from filter(None, [table.excess()])
    yield table.level()
