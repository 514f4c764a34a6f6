"""The findings of one value's report. They name no other value."""

from reportgen.analysis.describe.model import Difference, Split
from reportgen.findings.groups import distinctive
from reportgen.findings.model import Finding
from reportgen.findings.names import Names
from reportgen.inference.distributions import LEVEL
from reportgen.spec.findings import MOST_FINDINGS as MOST
from reportgen.text.message import message


def split_findings(names: Names, split: Split, value: str, described: int) -> list[Finding]:
    leaning = [axis for axis in range(1, described + 1) if split.p[axis - 1] < LEVEL]
    findings = [_leans(names, split, value, axis) for axis in leaning if axis <= 2]
    findings += [_differs(names, it, value) for it in distinctive(names, split, MOST - len(findings))]
    if not findings and leaning:
        return [_leans(names, split, value, leaning[0])]
    return findings or [Finding(message("split.same", value=value), [message("split.same.detail")])]


def _leans(names: Names, split: Split, value: str, axis: int) -> Finding:
    end = names.side(axis, "positive" if split.v_test[axis - 1] > 0 else "negative")
    detail = message("split.leans.detail", divide=names.divide(axis))
    return Finding(message("split.leans", value=value, end=end), [detail])


def _differs(names: Names, difference: Difference, value: str) -> Finding:
    variable, category, is_above = difference.variable, difference.category, difference.v_test > 0
    if category is None:
        headline, detail = "split.higher" if is_above else "split.lower", "split.mean"
    else:
        headline, detail = "split.more" if is_above else "split.less", "split.share"
    here, there = (names.figure(variable, category, it) for it in (difference.value, difference.overall))
    figures = message(detail, here=here, there=there, value=value)
    return Finding(message(headline, element=names.phrase(variable, category)), [figures])
