"""Flags about the declared scales."""

from collections.abc import Iterator

from reportgen.analysis.results import Results
from reportgen.findings.model import Flag
from reportgen.findings.names import Names
from reportgen.text.message import message


def opposed_item(results: Results, names: Names) -> Iterator[Flag]:
    opposed = {scale.name: [it.variable for it in scale.items if it.opposed] for scale in results.scales}
    sentences = [
        message("flag.opposed", scale=names.variable(scale), count=len(own), items=[names.variable(it) for it in own])
        for scale, own in opposed.items()
        if own
    ]
    if subjects := list(dict.fromkeys(item for own in opposed.values() for item in own)):
        yield Flag(
            "opposed_item", "warning", subjects, [*sentences, message("flag.opposed.advice", count=len(subjects))]
        )
