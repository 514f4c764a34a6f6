"""How a sample was drawn, and so how much its figures would vary from one sample to the next.

Variances are linearised, with clusters taken as drawn with replacement. Over the strata, each of m clusters, they add
m/(m − 1) times the clusters' squared sums, less 1/(m − 1) times the stratum's squared sum. A stratum of one cluster
adds its squared sum. Where no cluster is declared, each row is one.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol, TypeAlias, TypeVar

import numpy as np

from reportgen.core.arrays import Floats, Integers, count_by, cross_products, ratio, sums_by
from reportgen.core.parallel import total
from reportgen.core.size import Sizes
from reportgen.inference.clusters import Arrays, map_whole_clusters
from reportgen.inference.distributions import Z_95, t_critical
from reportgen.inference.estimates import Means
from reportgen.inference.totals import UnitTotals, by_family, pair_up
from reportgen.table.sample import Rows, Sample, Strata
from reportgen.table.spool import Spool

T = TypeVar("T")
Gathered: TypeAlias = tuple[Floats, Floats, UnitTotals]
Summed: TypeAlias = tuple[Floats, Integers, Callable[[], Floats]]
Mates: TypeAlias = tuple[Integers, Integers]
"""Every two rows of one cluster, in both orders, and each row with itself."""
_MOST_PAIRS = 20
_ROUNDING = 1e-13
_SMALL_CLUSTER, _LARGEST_SMALL_CLUSTER = 8, 256


class Totals(Protocol):
    """Sums over some rows, given their codes, the number of codes and some weights."""

    def __call__(
        self, codes: Integers, size: int, weights: Floats | None, powers: int = 3, only_sizes: bool = False
    ) -> Floats:
        """Of 1, y and y², or the first `powers` of them: codes × powers × items.

        With `only_sizes`, which gives the rows behind each base and each answer, a number's y is taken as 0.
        """

    def of_mates(self, codes: Integers, size: int, weights: Floats) -> Floats:
        """Over `Drawn.mates`, the products of one row's 1 and y with the other's: codes × 2 × 2 × items."""


@dataclass(frozen=True)
class Drawn:
    """Some rows, among which no cluster is cut in two."""

    weightings: Sequence[Floats | None]
    units: Integers | int
    """Each row's cluster or, where rows are their own clusters, its stratum."""
    arrays: Arrays
    mates: Mates | None = None
    """Where clusters are small."""


def _mates_in(clusters: Integers) -> Mates:
    order = np.argsort(clusters, kind="stable")
    _, sizes = np.unique(clusters, return_counts=True)
    starts, sizes = np.repeat(np.cumsum(sizes) - sizes, sizes), np.repeat(sizes, sizes)
    steps = np.arange(sizes.sum()) - np.repeat(np.cumsum(sizes) - sizes, sizes)
    return np.repeat(order, sizes), order.take(np.repeat(starts, sizes) + steps)


@dataclass(frozen=True)
class GroupMeans:
    """Groups × items."""

    own: Means
    rest: Means
    """The other groups of its family."""
    family: Means
    se: Floats
    """Of the difference between a group and the rest."""


class Design:
    def __init__(self, sample: Sample) -> None:
        self._sample = sample
        self._strata = sample.strata or Strata(np.array([sample.size.n]))
        sizes = self._strata.sizes
        self._cluster_factors, self._stratum_factors = ratio(sizes, sizes - 1, 1.0), ratio(1, sizes - 1)
        self._spool = Spool()

    @cached_property
    def _rows_in(self) -> Floats | None:
        """How many of the sample's rows each cluster holds. None where none holds two, as in one wave of a panel."""
        of_cluster, homes = self._strata.of_cluster, self._strata.homes
        if of_cluster is None or homes is None:
            return None
        counts = np.zeros(len(homes))
        for rows in self._sample:
            np.add.at(counts, of_cluster(rows), 1.0)
        return counts if counts.max() > 1 or self._sample.size.n != self._sample.length else None

    @property
    def is_clustered(self) -> bool:
        return self._rows_in is not None

    @cached_property
    def _has_small_clusters(self) -> bool:
        """As households or a panel's people are. Their few pairs of rows cost less than their totals of every item."""
        rows = self._rows_in
        return rows is not None and rows.max() <= _LARGEST_SMALL_CLUSTER and rows @ rows <= _SMALL_CLUSTER * rows.sum()

    def _units(self, rows: Rows) -> Integers | int:
        of_unit = self._strata.of_cluster if self.is_clustered else self._strata.of_stratum
        return of_unit(rows) if of_unit else 0

    def _homes(self, units: Integers) -> Integers:
        return units if self._strata.homes is None or not self.is_clustered else self._strata.homes.take(units)

    def _degrees_of_freedom(self, weights: Floats, squared_sums: Floats, strata: Integers) -> Floats:
        """Clusters count as Kish counts rows, so that a group that lies in a few has few. Each stratum costs one."""
        sizes = self._strata.sizes[strata]
        clusters = ratio(weights**2, squared_sums) * float(ratio(self._cluster_factors[strata] @ sizes, sizes.sum()))
        kept = min(float(ratio(np.maximum(sizes - 1, 1).sum(), sizes.sum() - 1)), 1)
        return np.where(clusters > 1 + 1e-9, clusters - 1, 0) * kept

    def count_units(self) -> tuple[int, int | None]:
        """The strata that the sample meets, and their clusters if it has any."""
        of_stratum, strata = self._strata.of_stratum, np.zeros(1, np.intp)
        if of_stratum:
            strata = np.flatnonzero(self._sample.sum(lambda rows: count_by(of_stratum(rows), len(self._strata.sizes))))
        return len(strata), int(self._strata.sizes[strata].sum()) if self.is_clustered else None

    # Means by group

    def sum(
        self, extract: Callable[[Rows], Arrays], work: Callable[[Drawn], T], groups: int, items: int, of_mates: int
    ) -> T:
        """The sum of `work` over the sample.

        A cluster's totals take `items` cells for each of the `groups` in it, and two of its rows take `of_mates`.
        """
        if self._rows_in is None or self._strata.of_cluster is None:
            return self._sample.sum(lambda rows: work(Drawn(rows.weightings, self._units(rows), extract(rows))))

        def with_weights(rows: Rows) -> Arrays:
            return [np.array([np.ones(rows.size) if it is None else it for it in rows.weightings]), *extract(rows)]

        def of_block(clusters: Integers, arrays: Arrays) -> T:
            return work(Drawn(list(arrays[0]), clusters, arrays[1:], _mates_in(clusters) if small else None))

        rows, small = self._rows_in, self._has_small_clusters
        cells = rows**2 * of_mates if small else np.minimum(rows, groups) * items
        return total(map_whole_clusters(self._sample, self._strata.of_cluster, rows, cells, with_weights, of_block))

    def gather(self, drawn: Drawn, groups: Integers, families: Integers, totals: Totals) -> Gathered:
        """What `means` needs of these rows. Each group is compared with the others of its family."""
        size, weights = len(families), drawn.weightings[len(drawn.weightings) // 2]
        if self.is_clustered and not drawn.mates:
            keys, pairs = pair_up(groups, drawn.units, size)
            sums = np.array([totals(groups, size, it, only_sizes=it is not weights) for it in drawn.weightings])
            clusters = UnitTotals(keys, totals(pairs, len(keys), weights, 2))
            products = clusters.products(self._cluster_factors[self._homes(clusters.units)], families)
            return sums, products, clusters.within(self._homes(np.arange(int(clusters.units.max()) + 1)))
        homes = self._homes(np.asarray(drawn.units))
        keys, pairs = pair_up(groups, homes, size)
        # Where each row is its own cluster, the variances come from the squared weights.
        squared = weights if drawn.mates else drawn.weightings[-1]
        paired = np.array(
            [
                totals(pairs, len(keys), it, only_sizes=it is not weights and it is not squared)
                for it in drawn.weightings
            ]
        )
        strata = UnitTotals(keys, paired[len(paired) // 2, :, :2])
        sums, own = np.zeros((len(paired), size, *paired.shape[2:])), np.zeros((size, 2, *strata.values.shape[1:]))
        np.add.at(sums.swapaxes(0, 1), strata.groups, paired.swapaxes(0, 1))
        if drawn.mates:
            assert weights is not None
            first, second = drawn.mates
            one, other = groups.take(first).astype(np.intp), groups.take(second)
            factors = (self._cluster_factors[homes] * weights).take(first) * weights.take(second)
            factors *= families.take(one) == families.take(other)
            own, apart = np.split(totals.of_mates(one + size * (one != other), 2 * size, factors), 2)
            mixed = own + apart
        else:
            squares = paired[-1] * self._cluster_factors[strata.units, None, None]
            np.add.at(own, strata.groups, squares[:, [[0, 1], [1, 2]]])
            mixed = own
        return sums, np.array([own, mixed, by_family(mixed, families)]), strata

    def means(self, gathered: Gathered, families: Integers) -> GroupMeans:
        sums, clustered, strata = gathered
        sums = np.broadcast_to(sums, (3, *sums.shape[1:])).swapaxes(0, 1)
        covariances = clustered - strata.products(self._stratum_factors[strata.units], families)
        present = np.unique(strata.units[strata.values[:, 0].any(axis=1)])

        def rest_of(own: Floats, mixed: Floats, family: Floats) -> Floats:
            return family - mixed - mixed.swapaxes(1, 2) + own

        def estimated(sums: Floats, covariance: Floats, clustered: Floats) -> tuple[Means, Floats]:
            """With the gradient of each mean in its two totals."""
            base = Sizes(*sums[:, :, 0].swapaxes(0, 1))
            value, squares = (ratio(sums[:, 1, power], base.weight, np.nan) for power in (1, 2))
            gradient = ratio(np.stack([-value, np.ones_like(value)], axis=1), base.weight[:, None], np.nan)
            # Where all gave one answer, rounding must not leave a spread and an error: their ratio could be anything.
            varies = squares - value**2 > _ROUNDING * squares
            se = np.sqrt(np.maximum(_bilinear(gradient, covariance, gradient), 0)) * varies
            df = self._degrees_of_freedom(base.weight, clustered[:, 0, 0], present)
            return Means(base, value, np.maximum(squares - value**2, 0) * varies, se, df), gradient

        in_family = by_family(sums, families)
        # Rounding must not leave a trace of weight in a rest that is empty.
        others = (in_family - sums) * (in_family[:, :1, :1] - sums[:, :1, :1] > 1e-9 * in_family[:, :1, :1])
        own, own_gradient = estimated(sums, covariances[0], clustered[0])
        rest, rest_gradient = estimated(others, rest_of(*covariances), rest_of(*clustered))
        shared = _bilinear(own_gradient, covariances[1] - covariances[0], rest_gradient)
        se = np.sqrt(np.maximum(own.se**2 + rest.se**2 - 2 * shared, 0))
        return GroupMeans(own, rest, estimated(in_family, covariances[2], clustered[2])[0], se)

    # Any other statistic

    def summed(self, rows: Rows, influence: Floats) -> Summed:
        """What `covariance` needs of one batch. `influence` is statistics × rows."""
        weights, squared = (rows.weightings[at] for at in (len(rows.weightings) // 2, -1))
        values, units = np.vstack([influence, np.ones(rows.size)]), self._units(rows)
        keys, places = pair_up(np.zeros(rows.size, np.uint8), units, 1)
        products = np.zeros((len(values), len(values)))
        if not self.is_clustered:
            products = cross_products(values, self._cluster_factors[units] * (1 if squared is None else squared))
        return products, keys, self._spool.keep(sums_by(places, len(keys), values, weights))

    def covariance(self, batches: Iterable[Summed]) -> tuple[Floats, float]:
        """Of statistics that each vary as the weighted mean of their influence values does; and how many standard
        errors make a 95% margin."""
        batches = list(batches)
        products: Floats = total(it[0] for it in batches)
        units = np.unique(np.concatenate([it[1] for it in batches]))
        sums, homes = np.zeros((len(units), len(products))), self._homes(units)
        for _, own, read in batches:
            sums[np.searchsorted(units, own)] += read()
        if self.is_clustered:
            products = sums.T * self._cluster_factors[homes] @ sums
        strata, places = np.unique(homes, return_inverse=True)
        in_strata, whole = sums_by(places, len(strata), sums.T), sums.sum(axis=0)
        gradient = np.column_stack([np.eye(len(whole) - 1), -whole[:-1] / whole[-1]]) / whole[-1]
        covariance = products - in_strata.T * self._stratum_factors[strata] @ in_strata
        df = float(self._degrees_of_freedom(whole[-1], products[-1, -1], strata))
        return gradient @ covariance @ gradient.T, float(t_critical(max(df, 1)))

    @cached_property
    def effective(self) -> float:
        """The size of a simple random sample that would show the links between the active columns as precisely.

        Tests that assume such a sample take it for n. It is Kish's size over the mean design effect of the products
        of some pairs of columns, as in Rao and Scott's first-order correction.
        """
        sample, table = self._sample, self._sample.table
        names = [*filter(None, [table.classes]), *table.active][: _MOST_PAIRS + 1]
        if not self.is_clustered or len(names) < 2:
            return sample.size.effective

        def values(rows: Rows, centre: Floats) -> tuple[Floats, Floats]:
            """From the centre, with 0 for a blank; and the weight of the rows that are not blank."""
            centred, weights = np.empty((len(names), rows.size)), np.full(len(names), rows.total.weight)
            for at, name in enumerate(names):
                own = rows.numbers([name])[0] if table.columns[name].kind == "numeric" else rows.codes(name)
                np.subtract(own, centre[at], out=centred[at])
                if (blank := rows.blank(name)).any():
                    centred[at, blank], weights[at] = 0, ~blank @ rows.mass
            return centred, weights

        def totals(rows: Rows) -> tuple[Floats, Floats]:
            found, weights = values(rows, np.zeros(len(names)))
            return found @ rows.mass, weights

        means = ratio(*sample.sum(totals))

        def links(rows: Rows) -> tuple[list[Summed], Floats, Floats]:
            centred, _ = values(rows, means)
            products = centred[1:] * (centred[0] if table.classes else centred[:-1])
            return [self.summed(rows, products)], products @ rows.mass, np.square(products) @ rows.mass

        summed, sums, squares = sample.sum(links)
        simple = (squares / sample.size.weight - (sums / sample.size.weight) ** 2) / sample.size.effective
        covariance, critical = self.covariance(summed)
        # With few clusters the effect is itself uncertain, and is widened as a t widens a margin.
        effect = float(ratio(np.diag(covariance), simple, 1.0).mean()) * (critical / Z_95) ** 2
        return sample.size.effective / max(effect, 1)


def _bilinear(first: Floats, matrices: Floats, second: Floats) -> Floats:
    found: Floats = np.einsum("gak,gabk,gbk->gk", first, matrices, second)
    return found
