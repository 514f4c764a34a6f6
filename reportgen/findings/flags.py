"""Every check that can raise a flag. Flags of one severity keep this order."""

from collections.abc import Callable, Iterator

from reportgen.analysis.results import Results
from reportgen.findings import data_flags, fieldwork_flags, scale_flags, structure_flags, wave_flags
from reportgen.findings.model import SEVERITIES, Flag
from reportgen.findings.names import Names

Check = Callable[[Results, Names], Iterator[Flag]]


CHECKS: tuple[Check, ...] = (
    structure_flags.no_structure,
    fieldwork_flags.nonresponse_axis,
    fieldwork_flags.straight_lining,
    fieldwork_flags.extreme_weights,
    wave_flags.questionnaire,
    wave_flags.axis_drift,
    wave_flags.response_shift,
    scale_flags.opposed_item,
    structure_flags.dominant_row,
    structure_flags.unstable_axis,
    structure_flags.dominant_variable,
    data_flags.rare_category,
    data_flags.ill_conditioned,
    data_flags.perfect_separation,
    data_flags.looks_missing,
    data_flags.low_expected_counts,
    data_flags.redundant_variables,
    data_flags.missing_values,
    data_flags.constant_variable,
    structure_flags.size_effect,
    structure_flags.horseshoe,
    structure_flags.poorly_represented,
    data_flags.small_group,
)


def raise_flags(results: Results, names: Names) -> list[Flag]:
    """The most severe first."""
    flags = [flag for check in CHECKS for flag in check(results, names)]
    return sorted(flags, key=lambda flag: SEVERITIES.index(flag.severity))
