"""The findings of one value's report. They name no other value."""

from reportgen.analysis.results import Split
from reportgen.core.distributions import LEVEL
from reportgen.findings.groups import against_all, distinctive
from reportgen.findings.model import Finding
from reportgen.findings.names import Names
from reportgen.findings.summary import MOST
from reportgen.message import message


def split_findings(names: Names, split: Split, value: str, described: int) -> list[Finding]:
    findings = []
    for axis in range(1, min(described, 2) + 1):
        if split.p[axis - 1] < LEVEL:
            end = names.end(axis, "positive" if split.v_test[axis - 1] > 0 else "negative")
            end = message("name.quoted", text=end) if isinstance(end, str) else end
            headline = message("split.leans", value=value, end=end)
            findings.append(Finding(headline, [message("split.leans.detail", divide=names.divide(axis))]))
    for difference in distinctive(split, MOST - len(findings)):
        key = (
            "split.more"
            if difference.category is not None
            else "split.higher"
            if difference.v_test > 0
            else "split.lower"
        )
        element = names.phrase(difference.variable, difference.category)
        findings.append(Finding(message(key, element=element), [against_all(names, difference, "split")]))
    return findings or [Finding(message("split.same", value=value), [message("split.same.detail")])]
