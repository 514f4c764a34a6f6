"""Derives columns between reading and fitting: scales, cuts, raked weights, write-ins, strata and clusters."""

from collections import defaultdict

from reportgen.analysis.raking import raked
from reportgen.analysis.scales import Scale, define_scales, with_scales
from reportgen.analysis.waves.baseline import Baseline, check_columns
from reportgen.coding.cuts import Cuts, choose_cuts, with_cuts
from reportgen.inference.strata import with_strata
from reportgen.methods import METHODS
from reportgen.spec.model import Spec
from reportgen.table.model import Table
from reportgen.table.sample import Sample
from reportgen.tables.disclosure import Policy
from reportgen.tables.disclosure.answers import with_pools, without_write_ins
from reportgen.text.language import Language


def derive(table: Table, spec: Spec, baseline: Baseline | None) -> tuple[Sample, dict[str, Cuts], list[Scale]]:
    """Every row, the cuts that were made, and the scales."""
    everyone = METHODS[spec.method.name].adapt_rows(Sample(table), spec)
    if baseline:
        check_columns(baseline, everyone.table, spec)
    scales = define_scales(everyone, Policy.of(spec, table), baseline.scales if baseline else [])
    everyone = with_scales(everyone, scales)
    frozen = baseline.structure.model.coding.cuts if baseline else {}
    # Other cuts wait for the fit, and are made on its rows. These say which rows those are, and what they weigh.
    cuts = _cuts(everyone, spec, frozen, [table.wave, table.split, *table.targets])
    everyone = raked(with_cuts(everyone, cuts), spec)
    rest = _cuts(everyone, spec, frozen, list(table.columns)) if baseline else {}
    everyone = _without_write_ins(with_cuts(everyone, rest), spec, baseline)
    wave_limits = cuts[table.wave].limits if table.wave in cuts else None
    return with_strata(everyone, spec.dataset.panel, wave_limits), cuts | rest, scales


def _without_write_ins(everyone: Sample, spec: Spec, baseline: Baseline | None) -> Sample:
    table, known, pools = everyone.table, defaultdict[str, set[str]](set), {}
    if baseline:
        pools = baseline.structure.model.coding.pools
        for cell in baseline.tables:
            known[cell.variable].add(cell.category or "")
            known[cell.by or ""].add(cell.group or "")
    named = without_write_ins(everyone, Policy.of(spec, table), Language(spec.language)("answer.other"), known)
    return with_pools(named, {name: it for name, it in pools.items() if name == table.classes})


def _cuts(everyone: Sample, spec: Spec, frozen: dict[str, Cuts], names: list[str | None]) -> dict[str, Cuts]:
    if not (frozen or everyone.table.bins):
        return {}
    own = everyone.where(lambda rows: ~rows.supplementary)
    return choose_cuts(own if own.length else everyone, spec, frozen, {name for name in names if name})
