"""Gaps on a skewed number are told by their medians."""

from dataclasses import replace

from reportgen.findings.evidence import Gap
from reportgen.findings.material import Material
from reportgen.tables.cells import TESTED_BASE


def as_told(material: Material, gap: Gap) -> Gap | None:
    """None where the medians disagree with the means, whose gap then rests on a few rows."""
    name = gap.question.name
    if gap.low is None or not material.names.is_skewed(name):
        return gap
    medians = material.medians(name, gap.by)
    if not {None, gap.high.group, gap.low.group} <= medians.keys():
        return gap
    # Where most rows have one value or two, such as no children or one visit, the median says nothing.
    if not medians[gap.low.group] or medians[None] in (0, 1, 2):
        return gap
    if medians[gap.high.group] <= medians[gap.low.group]:
        return None
    overall, *cells = (replace(it, value=medians[it.group]) for it in (gap.overall, *gap.cells) if it.group in medians)
    large = [it for it in cells if it.n >= min(gap.high.n, gap.low.n, TESTED_BASE) and not it.pooled]
    high, low = (end(large, key=lambda it: it.value) for end in (max, min))
    return replace(gap, overall=overall, high=high, low=low, cells=cells, of_medians=True)
