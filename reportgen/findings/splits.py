"""The findings of one value's report. They name no other value."""

from reportgen.analysis.results import Split
from reportgen.core.distributions import LEVEL
from reportgen.findings.groups import distinctive
from reportgen.findings.model import Finding
from reportgen.findings.names import Names
from reportgen.findings.summary import MOST
from reportgen.message import message


def split_findings(names: Names, split: Split, value: str, described: int) -> list[Finding]:
    findings = []
    for axis in range(1, min(described, 2) + 1):
        if split.p[axis - 1] < LEVEL:
            end = names.side(axis, "positive" if split.v_test[axis - 1] > 0 else "negative")
            headline = message("split.leans", value=value, end=end)
            findings.append(Finding(headline, [message("split.leans.detail", divide=names.divide(axis))]))
    for difference in distinctive(names, split, MOST - len(findings)):
        key = (
            "split.more"
            if difference.category is not None
            else "split.higher"
            if difference.v_test > 0
            else "split.lower"
        )
        element = names.phrase(difference.variable, difference.category)
        here, there = (
            names.figure(difference.variable, difference.category, it) for it in (difference.value, difference.overall)
        )
        detail = message(
            "split.mean" if difference.category is None else "split.share", here=here, there=there, value=value
        )
        findings.append(Finding(message(key, element=element), [detail]))
    return findings or [Finding(message("split.same", value=value), [message("split.same.detail")])]
