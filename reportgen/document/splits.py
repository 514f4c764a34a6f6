"""The file name of each value of the split column, and the page that links their scorecards."""

import hashlib
import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import replace

from reportgen.document.context import Context
from reportgen.document.model import (
    Block,
    Document,
    Links,
    Paragraph,
    Section,
)
from reportgen.document.outline import cover

INDEX = "index"
_LONGEST_STEM = 60
_PLAIN = re.compile(r"[a-z0-9]+([ ,.&/'’–(_-]+[a-z0-9]+)*[.)]?")
"""Words and what stands between them. A value with anything else, such as "C++", would lose it in its stem."""
_RESERVED = {INDEX, "con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10))}


def file_stems(values: Sequence[str]) -> list[str]:
    """Names that are safe on every system. Each follows from its value, so a link never comes to open another's."""
    stems = list(map(_stem, values))
    return [
        _with_digest(stem, value) if stems.count(stem) > 1 else stem for stem, value in zip(stems, values, strict=True)
    ]


def _stem(value: str) -> str:
    unaccented = "".join(it for it in unicodedata.normalize("NFKD", value.casefold()) if not unicodedata.combining(it))
    stem = re.sub(r"[^a-z0-9]+", "-", unaccented.replace("’", ""))[:_LONGEST_STEM].strip("-")
    is_faithful = _PLAIN.fullmatch(unaccented) and len(value) <= _LONGEST_STEM and stem not in _RESERVED
    return stem if is_faithful else _with_digest(stem or "value", value)


def _with_digest(stem: str, value: str) -> str:
    return f"{stem}-{hashlib.sha256(unicodedata.normalize('NFC', value).encode()).hexdigest()[:8]}"


def split_index(context: Context, stems: Sequence[str], formats: Collection[str]) -> Document:
    results, say = context.results, context.say
    links = [
        (
            split.value,
            say("fieldwork.rows", n=split.n, subjects=context.subjects),
            {it: f"{stem}.{it}" for it in formats},
        )
        for split, stem in zip(results.splits, stems, strict=True)
    ]
    everyone = say("fieldwork.rows", n=context.description.profile.n, subjects=context.subjects)
    whole = (say("split.index.whole"), everyone, {it: f"../{context.spec.name}.{it}" for it in formats})
    blocks: list[Block] = [Links([whole, *links])]
    if skipped := results.withheld_splits:
        blocks.append(
            Paragraph(say("split.index.skipped", size=context.structure.model.min_group, values="; ".join(skipped)))
        )
    variable = context.names.variable(context.provenance.split or "")
    document = cover(
        context,
        context.spec.shown_title,
        say("split.index", variable=variable),
        [Section("reports", say("split.index.section"), blocks)],
    )
    return replace(document, fieldwork=context.description.wave or "")
