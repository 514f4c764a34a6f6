"""Numbers the strata and clusters of a whole table, and counts the clusters in each stratum."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from reportgen.core.arrays import Floats, Integers, count_by
from reportgen.table.model import Codes
from reportgen.table.sample import Rows, Sample, Strata


def with_strata(everyone: Sample, panel: bool, wave_limits: list[float] | None) -> Sample:
    """Each wave has its own strata and clusters, unless it is a panel. `wave_limits` cut a numeric wave column."""
    table, outside = everyone.table, everyone.table.outside
    wave = None if panel else table.wave
    waves = len(table.columns[wave].levels) + 1 if wave else 1

    def in_wave(codes: Integers | None, wave_codes: Integers | None, size: int) -> Integers:
        own = np.zeros(size, np.int64) if codes is None else codes.astype(np.int64) * waves
        return own + wave_codes if wave and wave_codes is not None else own

    def of_rows(codes: Integers | None, rows: Rows) -> Integers:
        return in_wave(None if codes is None else rows.take(codes), rows.codes(wave) if wave else None, rows.size)

    def drawn() -> Iterator[tuple[Integers, Integers, Floats | None]]:
        """The stratum, cluster and count of every row that was drawn, whether or not `where` keeps it."""
        own = everyone.where(lambda rows: ~rows.supplementary & (rows.counts is None or rows.counts > 0))
        yield from ((of_rows(it.batch.strata, it), of_rows(it.batch.clusters, it), it.counts) for it in own)
        if outside:
            size, codes = len(outside.counts), _wave_codes(outside.waves, wave_limits)
            yield in_wave(outside.strata, codes, size), in_wave(outside.clusters, codes, size), outside.counts

    first = table.batches[0]
    of_stratum = None if first.strata is None and not wave else lambda rows: of_rows(rows.batch.strata, rows)
    if first.clusters is None:
        sizes = [count_by(strata, 1, counts) for strata, _, counts in drawn()]
        longest = max(map(len, sizes), default=1)
        counted = sum((np.pad(it, (0, longest - len(it))) for it in sizes), np.zeros(longest))
        return replace(everyone, strata=Strata(counted, of_stratum))

    homes = np.full(max((int(clusters.max()) for _, clusters, _ in drawn()), default=0) + 1, -1, np.int32)
    for strata, clusters, _ in drawn():
        homes[clusters] = strata
    # Stratum by stratum, so that a run of clusters lies in few strata.
    order, numbers = np.argsort(homes, kind="stable")[np.count_nonzero(homes < 0) :], np.zeros(len(homes), np.int32)
    numbers[order], homes = np.arange(len(order), dtype=np.int32), homes[order]

    def of_cluster(rows: Rows) -> Integers:
        return numbers.take(of_rows(rows.batch.clusters, rows))

    return replace(everyone, strata=Strata(count_by(homes, 1), of_stratum, of_cluster, homes))


def _wave_codes(waves: Codes | Floats | None, limits: list[float] | None) -> Integers | None:
    if waves is None or limits is None:
        return None if waves is None else waves.astype(np.int64)
    return np.where(np.isnan(waves), 0, np.searchsorted(limits, waves, "right") + 1)
