"""The results file: aggregates only, and all that a later build needs to use it as its baseline."""

from typing import IO, Any

from pydantic_core import to_json

from reportgen import __version__
from reportgen.analysis.results import Results
from reportgen.analysis.storage import FORMAT, plain, seal, store
from reportgen.findings.model import Finding, Interpretation, Verdict
from reportgen.text.language import Language


def _cells(finding: Finding) -> list[dict[str, Any]]:
    """Its figures, some of which no table has."""
    fields = "variable", "category", "by", "group", "n"
    return [
        {key: getattr(cell, key) for key in fields} | {"median" if is_median else "value": cell.value}
        for cell, is_median in finding.figures
    ]


def results_content(results: Results, interpretation: Interpretation, title: str, language: Language) -> dict[str, Any]:
    def statement(it: Finding | Verdict) -> dict[str, Any]:
        facts = plain([it.headline, *it.sentences])
        return {"headline": language.sentences([it.headline]), "text": language.sentences(it.sentences), "facts": facts}

    content = {"format": FORMAT, "reportgen": __version__, "title": title, **store(results)}
    content["findings"] = [{"kind": it.kind, **statement(it), "cells": _cells(it)} for it in interpretation.findings]
    content["verdict"] = {"severity": interpretation.verdict.severity, **statement(interpretation.verdict)}
    content["flags"] = [
        {"code": it.code, "severity": it.severity, "subjects": it.subjects, "message": language.sentences(it.sentences)}
        for it in interpretation.flags
    ]
    return content | {"seal": seal(content)}


def results_json(content: dict[str, Any]) -> bytes:
    """A line for each key, which keeps a stored baseline's diffs readable and the writing fast."""
    pieces = [piece for key, value in content.items() for piece in (b",\n", to_json(key), b": ", to_json(value))]
    return b"".join([b"{\n", *pieces[1:], b"\n}\n"])


def write_json(content: dict[str, Any], file: IO[bytes]) -> None:
    file.write(results_json(content))
