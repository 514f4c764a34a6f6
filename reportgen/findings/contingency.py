"""A contingency table: the widest range of row percentages, the diagonal, and which rows go with which columns."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, groupby, pairwise, product

import numpy as np

from reportgen.findings.crossing import Crossing, Share
from reportgen.findings.evidence import Dots, OnMap, Profiles, Ranked, Ranking
from reportgen.findings.gaps import PLAIN
from reportgen.findings.material import Material
from reportgen.findings.model import Finding
from reportgen.findings.structure import SIZE
from reportgen.inference.distributions import Z_95
from reportgen.methods.results import Contingency
from reportgen.text.background import is_place, names_groups
from reportgen.text.message import Message, Value, length_of, message

_DIAGONAL, _CLOSER = 1.25, 1.15
"""How many times as often as by chance two like columns must agree, or be one step apart, for it to be told."""
_ONE_LINE = 0.75
"""The share of the first axis from which one order of the rows says nearly all."""
_ALIKE = 0.2
"""The sum of the differences between two rows' shares."""
_FAR, _RARE, _LARGEST, _WHOLE = 0.5, 0.1, 1.2, 0.3
_MAPPED = 0.65
"""The share of a table that its map must show."""
_OVERALL, _AT_EACH_END, _DOTS, _MOST_BANDS, _MANY, _ROOM = 0.2, 3, 8, 5, 12, 64


def table_findings(material: Material) -> Iterator[Finding]:
    if (found := material.structure.contingency) is None or not material.structure.has_structure:
        return
    table, given = _Teller(material, found), material.names.given(1, "name")
    yield from filter(None, [table.diagonal()])
    is_one_line = len(table.order) > 2 and material.structure.axes.shares[0] >= _ONE_LINE and not table.matched
    if not is_one_line and not given and (owners := table.owners() or table.leads()):
        yield from filter(None, (owners, table.level()))
        return
    told = {row for row, _ in table.told}
    figures = [
        it for it in table.figures if it.size > 0 and it.ends[0] not in told and not table.is_matched(it, it.ends[0])
    ]
    widest = [table.range(it) for it in sorted(figures, key=lambda it: -it.size)[:1]]
    structure = table.other_end() if is_one_line else table.closeness() if table.matched else table.standouts()
    if structure and widest and is_one_line and isinstance(structure.evidence, Profiles):
        # One small chart shows both ends.
        sentences = [*widest[0].sentences[:1], table.reverse(structure), *structure.sentences[1:]]
        structure, widest = replace(widest[0], sentences=sentences, evidence=structure.evidence), []
    if structure is None and not table.matched and widest:
        structure, widest = widest[0], []
    yield from (replace(it, size=1 + it.size) for it in widest)
    if structure and given:
        sentences = [structure.headline, *structure.sentences]
        structure = replace(structure, headline=message("table.named", name=given), sentences=sentences)
    if structure:
        yield replace(structure, kind="structure", size=1, more="structure", needed=True)
    yield from filter(
        None,
        [None if is_one_line or table.matched else table.likeness(), table.shift() or table.level(), table.sizes()],
    )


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
        return self._say("against_all", row=self.at(row), column=share.name, **figures)

    def range(self, share: Share) -> Finding:
        high, low = share.ends
        self.told |= set(product(share.ends, share.columns))
        is_top = high == int(np.where(share.quotable, share.values, -1).argmax()) and len(self.rows) > 2
        groups: dict[str, Value] = {"column": share.name, "first": self.at(high), "second": self.at(low, again=True)}
        more = message("degree.more" + ".far" * (share.size > _FAR or bool(share.values[high] > 4 * share.values[low])))
        is_long = is_top and length_of([*groups.values()]) > _ROOM
        headline = self._say("range" if is_long else "higher", more=more, **groups)
        figures = {"here": float(share.values[high]), "there": float(share.values[low]), "overall": share.overall}
        is_who = self.at(high).key != "table.for" and not self.base
        sentences = [self._say("between" + ".who" * is_who, **groups, **figures)]
        order = [at for at in np.argsort(-share.values.round(9), kind="stable").tolist() if share.quotable[at]]
        if len(self.rows) > 5 and is_top and order[1] != low and share.excess(order[1]) > PLAIN:
            next_ = self.at(order[1], again=True)
            sentences.append(message("table.next", row=next_, share=float(share.values[order[1]])))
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

    def standouts(self) -> Finding | None:
        """For each row, the column that it has most in excess. The rows that no finding has told of come first."""
        best = {
            row: max(own, key=lambda it: round(it.lead(row) / np.sqrt(max(it.overall, _RARE)), 9))
            for row in self.order
            if (own := [it for it in self.figures if it.is_high(row) and it.quotable[row]])
        }
        order = sorted(best, key=lambda it: -round(best[it].lead(it) / np.sqrt(max(best[it].overall, _RARE)), 9))
        fresh = [it for it in order if it == best[it].ends[0] and (it, min(best[it].columns)) not in self.told]
        if not (told := fresh[:2]):
            return None
        pairs = [
            message("table.stands_out" + ".too" * bool(at), row=self.rows[row], column=best[row].name)
            for at, row in enumerate(told)
        ]
        headline = message("table.sides" if pairs[1:] else "table.side", first=pairs[0], second=pairs[-1])
        headline = headline if length_of(pairs) <= _ROOM + 16 else message("table.side", first=pairs[0])
        drawn = [it for at, it in enumerate(order) if at < _DOTS or it in told]
        labels = {
            it: message(
                "name.label", question=self.names.answer(self.row_variable, self.labels[it]), answer=best[it].name
            )
            for it in drawn
        }
        dots = Dots(
            self.material.fitted(self._say("measured.standouts")),
            [message("table.this_row"), message("table.everyone")],
            [(labels[it], [best[it].values.item(it), best[it].overall]) for it in drawn],
            [labels[it] for it in told],
        )
        evidence = self.profiles(False) or (dots if drawn[2:] else self.bars(best[told[0]], told[0]))
        return Finding(headline, [self._against_all(best[it], it) for it in told], evidence=evidence)

    def likeness(self) -> Finding | None:
        """Of a wide table that the map shows well: the two rows most alike, and the one least like the whole."""
        axes, rows = self.material.structure.axes, self.order
        is_shown = axes.kept > 1 and sum(axes.shares[:2]) >= _MAPPED and len(self.rows) <= _MANY
        if self.profiles(False) or len(rows) < max(len(self.rows), 5) or not is_shown:
            return None
        profiles, whole = (
            self.counts / self.counts.sum(axis=1, keepdims=True),
            self.counts.sum(axis=0) / self.counts.sum(),
        )
        excess = (profiles - whole) / np.sqrt(np.maximum(whole, 1e-12))
        one, other = min(combinations(rows, 2), key=lambda it: np.square(excess[it[0]] - excess[it[1]]).sum().round(9))
        alone = max(rows, key=lambda it: np.square(excess[it]).sum().round(9))
        shared = np.argsort(-np.minimum(excess[one], excess[other]).round(9), kind="stable").tolist()[:2]
        shared = [it for it in shared if self.single[it].excess(one) > 1 and self.single[it].excess(other) > 1]
        own = [
            it
            for it in np.argsort(-excess[alone].round(9), kind="stable").tolist()[:2]
            if self.single[it].is_high(alone)
        ]
        if alone in (one, other) or not (shared and own):
            return None
        ends: dict[str, Value] = {"first": self.rows[one], "second": self.rows[other]}
        headline = message("table.likeness", alone=self.rows[alone], **ends)
        sentences = [
            message("table.likeness.pair", columns=[self.single[it].name for it in shared], **ends),
            message("table.likeness.alone", row=self.rows[alone], columns=[self.single[it].name for it in own]),
        ]
        named = [*self.labels, *(self.columns[it] for it in (*shared, *own))]
        return Finding(headline, sentences, "structure", SIZE - 0.05, OnMap("table", named), "structure")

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
                first=self.names.answer(self.row_variable, self.labels[rows[0]]),
                last=self.names.answer(self.row_variable, self.labels[rows[-1]]),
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

    def other_end(self) -> Finding | None:
        """Where the rows lie along one line: what marks the end not yet told, and which neighbours are alike."""
        first, last, told = self.order[0], self.order[-1], {column for _, column in self.told}
        steps = sorted(self.figures, key=lambda it: round(float(it.values[last] - it.values[first]), 9))
        ends = [it for it in (steps[0], steps[-1]) if it.columns.isdisjoint(told) and it.size > 0]
        ends = [
            it for it in ends if not any(row == it.ends[0] and self.single[at].is_high(row) for row, at in self.told)
        ]
        if not ends:
            return None
        finding = self.range(max(ends, key=lambda it: it.size))
        apart = {pair: np.abs(self.shares[pair[0]] - self.shares[pair[1]]).sum() for pair in pairwise(self.order)}
        one, other = min(apart, key=lambda it: round(apart[it], 9))
        sentences, profiles = finding.sentences, self.profiles(not self.has_ordered_rows)
        if apart[one, other] < _ALIKE and profiles:
            sentences = [sentences[0], message("table.alike", first=self.rows[one], second=self.rows[other])]
        return replace(finding, sentences=sentences, evidence=profiles or finding.evidence)

    def reverse(self, finding: Finding) -> Message:
        """The figures of `other_end`, after those of the widest range."""
        return message("table.reverse", **finding.sentences[0].values)

    def level(self) -> Finding | None:
        """How the whole is spread over the columns."""
        # Rows of one size are a design, such as one jury for each product. The commonest of many says little.
        if not (np.ptp(self.bases) or self.base) or len(self.columns) > (_MOST_BANDS if self.is_ordered else _MANY):
            return None
        order = sorted(self.single, key=lambda it: -round(it.overall, 9))
        lead = order[0].overall - order[1].overall
        leaders = 1 + bool(lead**2 * self.bases.sum() < Z_95**2 * (order[0].overall + order[1].overall - lead**2))
        items = [message("table.item", column=it.name, share=it.overall) for it in order]
        following = items[leaders:][:2]
        if not following:
            return None
        rows = [
            Ranked(
                self.names.answer(self.column_variable, self.columns[min(it.columns)]),
                it.overall,
                any(it is own for own in order[:leaders]),
            )
            for it in (self.single if self.is_ordered else order)
        ]
        return Finding(
            self._say("commonest", items=items[:leaders], count=leaders),
            [message("level.next", items=following, count=len(following))],
            "level",
            _WHOLE,
            Ranking(self.material.fitted(self._say("measured.whole")), rows),
            "data",
        )

    def sizes(self) -> Finding | None:
        """Which rows hold most of the table, unless they are kinds of people, whose numbers are the sample's doing."""
        by, shares = self.names.variable(self.row_variable), self.bases / self.bases.sum()
        order = np.argsort(-shares.round(9), kind="stable").tolist()
        is_sampled = (names_groups(by) and not is_place(by)) or self.has_ordered_rows or self.matched
        if is_sampled or not self.material.spec.report.subjects or shares[order[0]] < _LARGEST * shares[order[1]]:
            return None
        items = [message("level.item", question=self.rows[it], value=shares.item(it)) for it in order[1:3]]
        rows = [
            Ranked(self.names.answer(self.row_variable, self.labels[it]), shares.item(it), it == order[0])
            for it in order
        ]
        return Finding(
            self._say("largest", row=self.rows[order[0]], share=shares.item(order[0])),
            [message("level.next", items=items, count=len(items))],
            "level",
            _OVERALL,
            Ranking(self.material.fitted(self._say("measured.whole")), rows),
            "data",
        )

    def closeness(self) -> Finding | None:
        """For rows and columns on one scale: how many of those that differ do so by one step."""
        if not self.is_ordered or self.labels != self.columns or len(self.labels) < 4:
            return None
        steps = np.abs(np.subtract.outer(*[np.arange(len(self.labels))] * 2))
        chance = np.outer(self.counts.sum(axis=1), self.counts.sum(axis=0))
        seen, expected = (float(it[steps == 1].sum() / max(it[steps > 0].sum(), 1e-9)) for it in (self.counts, chance))
        if seen <= _CLOSER * expected:
            return None
        sentences = [message("table.close.detail", share=seen, chance=expected)]
        return Finding(message("table.close"), sentences, evidence=self.profiles(False) or OnMap("table"))
