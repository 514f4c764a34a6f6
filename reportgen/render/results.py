"""The results file: aggregates only, and all that a later build needs to use it as its baseline."""

import json
from typing import IO, Any

from reportgen import __version__
from reportgen.analysis.results import Results
from reportgen.analysis.storage import FORMAT, plain, seal
from reportgen.findings.model import Finding, Interpretation, Verdict
from reportgen.text.language import Language

_NAMING_A_SPLIT = ("value", "n", "revealing")


def results_content(results: Results, interpretation: Interpretation, title: str, language: Language) -> dict[str, Any]:
    def statement(it: Finding | Verdict) -> dict[str, Any]:
        facts = plain([it.headline, *it.sentences])
        return {"headline": language.sentences([it.headline]), "text": language.sentences(it.sentences), "facts": facts}

    stored = plain(results)
    content = {"format": FORMAT, "reportgen": __version__, "title": title, **stored.pop("structure"), **stored}
    # Each split's report goes to its own readers, but this file holds them all, and their whole.
    content["splits"] = [
        {key: it[key] for key in _NAMING_A_SPLIT} if it["revealing"] else it for it in content["splits"]
    ]
    content["changes"] = plain([it for it in results.comparison.answers if it.is_real] if results.comparison else [])
    content["findings"] = [statement(finding) for finding in interpretation.findings]
    content["verdict"] = {"severity": interpretation.verdict.severity, **statement(interpretation.verdict)}
    content["flags"] = [
        {"code": it.code, "severity": it.severity, "subjects": it.subjects, "message": language.sentences(it.sentences)}
        for it in interpretation.flags
    ]
    return content | {"seal": seal(content)}


def results_json(content: dict[str, Any]) -> bytes:
    """A line for each key, which keeps a stored baseline's diffs readable and the writing fast."""
    lines = (
        f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False, allow_nan=False)}" for key, value in content.items()
    )
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def write_json(content: dict[str, Any], file: IO[bytes]) -> None:
    file.write(results_json(content))
