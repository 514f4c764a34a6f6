"""A contingency table: the widest range of row percentages, the diagonal, and which rows go with which columns."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise, product

import numpy as np

from reportgen.findings.crossing import Crossing, Share
from reportgen.findings.evidence import Dots, OnMap, Ranked, Ranking
from reportgen.findings.gaps import PLAIN
from reportgen.findings.labels import Text
from reportgen.findings.material import Material
from reportgen.findings.model import FILLER, Finding
from reportgen.findings.structure import SIZE
from reportgen.inference.distributions import Z_95
from reportgen.methods.results import Contingency
from reportgen.tables.cells import TESTED_BASE
from reportgen.text.message import Message, Value, length_of, message

_DIAGONAL, _CLOSER = 1.25, 1.15
"""How many times as often as by chance two like columns must agree, or be one step apart, for it to be told."""
_ONE_LINE = 0.75
"""The share of the first axis from which one order of the rows says nearly all."""
_ALIKE = 0.2
"""The sum of the differences between two rows' shares."""
_OVERALL, _AT_EACH_END, _SHORT, _MANY, _ROOM = 0.2, 3, 14, 12, 64


def table_findings(material: Material) -> Iterator[Finding]:
    if (found := material.structure.contingency) is None or not material.structure.has_structure:
        return
    table = _Teller(material, found)
    yield from filter(None, [table.diagonal()])
    is_one_line = len(table.order) > 2 and material.structure.axes.shares[0] >= _ONE_LINE and not table.matched
    if not is_one_line and not material.names.given(1, "name") and (owners := table.owners() or table.leads()):
        yield from (owners, table.level())
        return
    told = {row for row, _ in table.told}
    figures = [
        it for it in table.figures if it.size > 0 and it.ends[0] not in told and not table.is_matched(it, it.ends[0])
    ]
    figures.sort(key=lambda it: -it.size)
    # Where the widest range runs between the two ends of that order, one finding tells both.
    is_same = (
        is_one_line
        and not table.is_ordered
        and any({*it.ends} == {table.order[0], table.order[-1]} for it in figures[:1])
    )
    if is_same and (profiles := table.profiles(True)) and not material.names.given(1, "name"):
        widest = table.range(figures[0])
        sentences = [*widest.sentences[:1], *table.line_up().sentences]
        yield replace(
            widest, sentences=sentences, kind="structure", size=max(widest.size, 1), evidence=profiles, needed=True
        )
        yield table.level()
        return
    for first in figures[:1]:
        yield table.range(first)
        # The same two rows the other way round would be the same finding.
        others = [it for it in figures if it.columns.isdisjoint(first.columns) and it.ends[0] not in first.ends]
        others *= not (table.is_ordered or is_one_line)
        yield from (table.range(it) for it in others[:1] if it.size > first.size / 3 and it.excess(it.ends[0]) > PLAIN)
    if structure := table.line_up() if is_one_line else table.sides():
        if given := material.names.given(1, "name"):
            structure = replace(
                structure,
                headline=message("table.named", name=given),
                sentences=[structure.headline, *structure.sentences],
            )
        yield replace(structure, kind="structure", size=SIZE, more="structure", needed=True)
    yield from filter(None, [None if is_one_line else table.excess()])
    yield table.shift() or table.level()


class _Teller(Crossing):
    """Remembers the cells that it has told, so as not to repeat them."""

    def __init__(self, material: Material, table: Contingency) -> None:
        super().__init__(material, table)
        self.told: set[tuple[int, int]] = set()
        self.matched: set[tuple[int, int]] = set()
        """The diagonal, once it has been told."""

    def _say(self, key: str, **values: Value) -> Message:
        return message(f"{'ticks' if self.base else 'table'}.{key}", subjects=self.names.subjects, **values)

    def is_matched(self, share: Share, row: int) -> bool:
        return len(share.columns) == 1 and (row, *share.columns) in self.matched

    def _against_all(self, share: Share, row: int) -> Message:
        self.told |= {(row, it) for it in share.columns}
        figures = {"here": float(share.values[row]), "there": share.overall}
        return self._say("against_all", row=self.rows[row], column=share.name, **figures)

    def range(self, share: Share) -> Finding:
        high, low = share.ends
        self.told |= set(product(share.ends, share.columns))
        ends: dict[str, Text] = {"column": share.name, "first": self.rows[high], "second": self.rows[low]}
        is_extreme = (high, low) == (int(share.values.argmax()), int(share.values.argmin())) and len(self.rows) > 2
        figures = {"here": float(share.values[high]), "there": float(share.values[low]), "overall": share.overall}
        sentences = [self._say("between", **ends, **figures)]
        order = [at for at in np.argsort(share.errors - share.values, kind="stable").tolist() if at not in share.ends]
        if len(self.rows) > 5 and share.excess(order[0]) > PLAIN and share.quotable[order[0]]:
            sentences.append(message("table.next", row=self.rows[order[0]], share=float(share.values[order[0]])))
        headline = self._say("range" if is_extreme else "higher", **ends)
        return Finding(headline, sentences, "gap", share.size, self.bars(share, high, low), "data")

    def diagonal(self) -> Finding | None:
        same = [(row, self.columns.index(it)) for row, it in enumerate(self.labels) if it in self.columns]
        if len(same) < max(0.8 * max(self.shares.shape), 3) or self.base:
            return None
        weights = self.bases / self.bases.sum()
        seen = sum(float(weights[row] * self.shares[row, column]) for row, column in same)
        chance = sum(float(weights[row]) * self.single[column].overall for row, column in same)
        if seen < _DIAGONAL * chance:
            return None
        quotable = [(row, column) for row, column in same if self.single[column].quotable[row]]
        ranked = sorted(quotable or same, key=lambda it: -round(self.single[it[1]].lead(it[0]), 9))
        row, column = ranked[0]
        self.matched = set(same)
        first, second = (self.names.variable(it) for it in (self.row_variable, self.column_variable))
        headline = message("table.match" + ".unnamed" * (not (first and second)), first=first, second=second)
        sentences = [
            message("table.match.detail", share=seen, chance=chance),
            self._against_all(self.single[column], row),
        ]
        if first and second:
            kind = self.names.answer(self.row_variable, self.labels[row])
            sentences[1] = message("table.match.most", first=first, second=second, kind=kind, **sentences[1].values)
        rows = [
            (
                self.names.answer(self.row_variable, self.labels[at]),
                [self.shares.item(at, own), self.single[own].overall],
            )
            for at, own in ranked[:_MANY]
        ]
        unnamed = ".unnamed" * (not (first and second))
        groups = [message(f"name.same{unnamed}", first=first), message("table.everyone")]
        caption = self.material.fitted(message(f"measured.match{unnamed}", second=second))
        evidence = Dots(caption, groups, rows, [self.names.answer(self.row_variable, self.labels[row])])
        return Finding(headline, sentences, "structure", 2.0, evidence, "data", needed=True)

    def sides(self) -> Finding | None:
        """At each end of the first axis, a row and the column that it has most in excess."""
        pairs, sentences, named, shares = list[Message](), [], [], list[tuple[Share, list[int]]]()
        each, drawn = min(_AT_EACH_END, len(self.order) // 2), {column for _, column in self.told}
        for end in (self.order[:each], self.order[::-1][:each]):
            cells = [
                (row, it)
                for row in end
                for it in self.single
                if self._can_tell(it, row) and all(it is not own for own, _ in shares)
            ]
            if not cells:
                continue
            _, share = max(cells, key=lambda it: it[1].excess(it[0]))
            highest = [
                it for it in np.argsort(-share.values.round(9), kind="stable").tolist() if self._can_tell(share, it)
            ]
            own = highest[: 2 if max(map(length_of, self.rows)) <= _SHORT else 1]
            pairs.append(
                message("table.goes" + ".too" * bool(pairs), rows=[self.rows[it] for it in own], column=share.name)
            )
            sentences += [
                self._against_all(share, it) for it in [it for it in own if (it, *share.columns) not in self.told][:1]
            ]
            named += [*(self.labels[it] for it in own), self.columns[min(share.columns)]]
            shares.append((share, own))
        # Off a diagonal, only the order of a scale gives the other cells a meaning that is worth telling.
        if not pairs or (self.matched and not self._closeness()):
            return None
        headline = message("table.sides" if pairs[1:] else "table.side", first=pairs[0], second=pairs[-1])
        if close := self._closeness():
            headline, sentences = message("table.close"), [close]
        is_plane = self.material.structure.axes.kept > 1 and sum(self.shares.shape) <= 2 * _MANY
        # A handful of cases would make the map's most striking point.
        is_plane = is_plane and min(self.counts.sum(axis=0).min(), self.bases.min()) >= TESTED_BASE
        share, rows = min(shares, key=lambda it: it[0].columns <= drawn)
        evidence = self.profiles(False) or (OnMap("table", named) if is_plane else self.bars(share, *rows))
        return Finding(headline, sentences or [message("table.map")], evidence=evidence)

    def owners(self) -> Finding | None:
        """In a table that can be drawn whole, where several columns each come plainly first in some rows."""
        order = sorted(self.leaders, key=lambda it: -round(float(self.shares[it].max()), 9))
        profiles = self.profiles(False, sorted(order, key=self.leaders.__getitem__))
        if not profiles or self.matched or self.is_ordered:
            return None
        owned: dict[int, list[int]] = {}
        for row in order:
            first, second = sorted(self.single, key=lambda it: -it.values[row])[:2]
            if first.values[row] - second.values[row] > Z_95 * (first.errors[row] + second.errors[row]):
                owned.setdefault(self.leaders[row], []).append(row)
        if len(owned) < 2:
            return None
        told = list(owned.items())[:_AT_EACH_END]
        pairs = [
            message("table.leads.pair" + ".too" * bool(at), column=self.single[column].name, row=self.rows[rows[0]])
            for at, (column, rows) in enumerate(told)
        ]
        sentences = [
            message(
                "table.leads.in",
                column=self.single[column].name,
                rows=[
                    message("level.item", question=self.rows[it], value=self.shares.item(it, column))
                    for it in rows[:_AT_EACH_END]
                ],
            )
            for column, rows in told
        ]
        headline = message("table.leads.pairs", pairs=pairs if length_of(pairs) <= _ROOM else pairs[:2])
        return Finding(headline, sentences, "structure", 2.0, profiles, "structure", needed=True)

    def leads(self) -> Finding | None:
        """In a table too wide to draw whole, which column comes first in each row, where that changes in a few runs."""
        runs = [
            (column, [row for row, _ in own]) for column, own in groupby(self.leaders.items(), key=lambda it: it[1])
        ]
        if (
            self.profiles(False)
            or not self.has_ordered_rows
            or self.is_ordered
            or self.matched
            or not 1 < len(runs) <= 5
            or len(self.leaders) > _MANY
        ):
            return None
        told = [
            message(
                "table.leads.run",
                column=self.single[column].name,
                count=len(rows),
                first=self.rows[rows[0]],
                last=self.rows[rows[-1]],
                share=self.shares.item(rows[0], column),
            )
            for column, rows in runs
        ]
        by = self.names.variable(self.row_variable)
        headline = message("table.leads" if self.rows_have_a_name else "table.leads.varies", by=by)
        return Finding(headline, told, "structure", 2.0, self.leading_bars(), "structure", needed=True)

    def shift(self) -> Finding | None:
        """Where rows and columns are the same kinds, the kind whose share differs most between the two."""
        first, second = (self.names.variable(it) for it in (self.row_variable, self.column_variable))
        if not (self.matched and first and second):
            return None
        weights = self.bases / self.bases.sum()
        pairs = {row: (float(weights[row]), self.single[column].overall) for row, column in sorted(self.matched)}
        order = sorted(pairs, key=lambda it: -round(pairs[it][0] - pairs[it][1], 9))
        row, other = sorted((order[0], order[-1]), key=lambda it: -round(abs(pairs[it][0] - pairs[it][1]), 9))
        if (size := abs(pairs[row][0] - pairs[row][1]) / 0.5) < _OVERALL / 2:
            return None
        names = {it: self.names.answer(self.row_variable, self.labels[it]) for it in pairs}
        high, low = (first, second) if row == order[0] else (second, first)
        headline, reverse = (
            message(key, kind=names[it], high=max(pairs[it]), low=min(pairs[it]), first=high, second=low)
            for key, it in (("table.shift", row), ("table.shift.detail", other))
        )
        rows = [(names[it], pairs[it]) for it in (order if len(order) <= _MANY else order[:3] + order[-3:])]
        evidence = Dots(
            self.material.fitted(message("measured.columns")), [first, second], rows, [names[row], names[other]]
        )
        return Finding(headline, [reverse], "level", max(size, _OVERALL), evidence, "data")

    def _can_tell(self, share: Share, row: int) -> bool:
        return share.is_high(row) and bool(share.quotable[row]) and (self.is_ordered or not self.is_matched(share, row))

    def line_up(self) -> Finding:
        """What rises and what falls from one end to the other, and which neighbours are most alike."""
        first, last = self.order[0], self.order[-1]
        steps = sorted(self.figures, key=lambda it: round(float(it.values[last] - it.values[first]), 9))
        told, ways = {column for _, column in self.told}, {"falls": steps[0], "rises": steps[-1]}
        ways = {way: it for way, it in ways.items() if not it.columns <= told} or ways
        ends: dict[str, Value] = {"first": self.rows[first], "last": self.rows[last]}
        sentences = [
            message(
                "table.line.detail",
                column=it.name,
                before=float(it.values[first]),
                after=float(it.values[last]),
                **ends,
            )
            for it in ways.values()
        ]
        self.told |= {(row, it) for row in (first, last) for share in ways.values() for it in share.columns}
        apart = {pair: np.abs(self.shares[pair[0]] - self.shares[pair[1]]).sum() for pair in pairwise(self.order)}
        one, other = min(apart, key=lambda it: round(apart[it], 9))
        if apart[one, other] < _ALIKE and len(self.order) <= _MANY:
            sentences.append(message("table.alike", first=self.rows[one], second=self.rows[other]))
        evidence = self.profiles(True) or self.bars([*ways.values()][-1], first, last)
        return Finding(
            message("table.line", first=self.rows[first], last=self.rows[last]), sentences, evidence=evidence
        )

    def level(self) -> Finding:
        """How the whole is spread over the columns."""
        first, second, *_ = order = sorted(self.single, key=lambda it: -round(it.overall, 9))
        sentences = [message("table.commonest.detail", share=first.overall, column=second.name, next=second.overall)]
        sentences += [message("table.rarest", column=it.name, share=it.overall) for it in order[2:][-1:]]
        rows = [
            Ranked(self.names.answer(self.column_variable, self.columns[min(it.columns)]), it.overall, it is first)
            for it in (self.single if self.is_ordered else order)
        ]
        evidence = Ranking(self.material.fitted(message("measured.columns")), rows)
        lead = first.overall - second.overall
        is_tie = lead**2 * self.bases.sum() < Z_95**2 * (first.overall + second.overall - lead**2)
        if is_tie:
            sentences[0] = message("table.tie.detail", share=first.overall, next=second.overall)
        headline = self._say("tie" if is_tie else "commonest", column=first.name, next=second.name)
        # Rows of one size are a design, such as one jury for each product, and their sum describes nothing.
        return Finding(
            headline, sentences, "level", _OVERALL if np.ptp(self.bases) or self.base else FILLER, evidence, "data"
        )

    def _closeness(self) -> Message | None:
        """For rows and columns on one scale: how many of those that differ do so by one step."""
        if not self.is_ordered or self.labels != self.columns or len(self.labels) < 4:
            return None
        steps = np.abs(np.subtract.outer(*[np.arange(len(self.labels))] * 2))
        chance = np.outer(self.counts.sum(axis=1), self.counts.sum(axis=0))
        seen, expected = (float(it[steps == 1].sum() / max(it[steps > 0].sum(), 1e-9)) for it in (self.counts, chance))
        return message("table.close.detail", share=seen, chance=expected) if seen > _CLOSER * expected else None

    def excess(self) -> Finding | None:
        """The most striking cell of a row and a column that nothing else has told of."""
        rows, columns = ({it[side] for it in self.told} for side in (0, 1))
        cells = [
            (share.lead(row), row, share)
            for share in self.figures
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
        headline = message("table.stands_out", row=self.rows[row], column=share.name)
        return Finding(headline, [self._against_all(share, row)], "rows", size / 0.5, self.bars(share, row), "data")
