"""Marks what a survey tool added to a file, and how it laid out the multiple choices."""

import html
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from reportgen.spec.names import tidy
from reportgen.table.notation import answer_key, code_text
from reportgen.table.sources.model import Field, Source
from reportgen.table.sources.tools import Tool, fits, recognise, tools

_JOINED_CODES = re.compile(r"[0-9]{1,2}(, ?[0-9]{1,2})*")
_ASKS_SEVERAL = re.compile(
    r"(?i)all that apply|(select|choose|tick|check) (all|up to|two)|multiple (answers|selections)"
    r"|plusieurs (r|choix)|mehrfach"
)
_FAR_BELOW_ZERO = re.compile(r"-[1-9][0-9]+([.,][0-9]+)?")


def describe_export(source: Source) -> None:
    fields = source.fields
    tool = source.tool = source.tool or recognise([one.name for one in fields], [one.label for one in fields])
    cells = [set(map(str.strip, column)) - {""} for column in zip(*source.sample, strict=False)] or [set()] * len(
        fields
    )
    fields = list(_as_exported(fields, cells, tool))
    fields = list(_told_apart(fields)) if tool.name else fields
    fields = list(_with_questions(fields, cells)) if tool.named_options else fields
    fields = _once_only(_under_one_question(fields, cells), cells)
    source.fields = [
        replace(one, joined=True) if _joins_codes(one, texts, tool) else one
        for one, texts in zip(fields, cells, strict=False)
    ]


def asks_several(one: Field) -> bool:
    return _ASKS_SEVERAL.search(f"{one.name} {one.label}") is not None


def names_its_option(header: str, cell: str) -> bool:
    return len(cell) > 1 and answer_key(html.unescape(header).rstrip(" ]")).endswith(answer_key(cell))


def _as_exported(fields: Sequence[Field], cells: Sequence[set[str]], tool: Tool) -> Iterator[Field]:
    is_past_questions = has_status = False
    families = tuple(one.name[: one.name.rfind("_") + 1] for one in fields if fits(tool.family, one.name))
    for one, texts in zip(fields, cells, strict=False):
        is_past_questions |= fits(tool.follows, one.name)
        if not has_status and fits(tool.status.get("column", ""), one.name, one.label):
            has_status = True
            yield replace(one, paradata=True, leaves_out=tool.status["leaves_out"])
        elif tool.option and (option := re.fullmatch(tool.option, one.name)) and _are_ticks(texts):
            yield replace(one, question=option[1], box=True, blanks=tuple(tool.blanks))
        elif (
            is_past_questions
            or one.name.startswith(families)
            or tool.owns(one.name, one.label)
            or tools()[""].owns(one.name)
        ):
            yield replace(one, paradata=True)
        elif not tool.blanks:
            yield one
        else:
            # On a slider from -100 to 100, -99 is an answer.
            is_signed = any(map(_FAR_BELOW_ZERO.fullmatch, set(map(code_text, texts)) - set(tool.blanks)))
            yield one if is_signed else replace(one, blanks=tuple(tool.blanks))


def _told_apart(fields: Sequence[Field]) -> Iterator[Field]:
    """A form may well ask "Why?" twice."""
    seen = Counter[str]()
    for one in fields:
        seen[one.name] += 1
        yield replace(one, name=f"{one.name} ({seen[one.name]})") if seen[one.name] > 1 else one


def _with_questions(fields: Sequence[Field], cells: Sequence[set[str]]) -> Iterator[Field]:
    """Neighbours that each repeat their header are taken for the options of one question."""
    pairs = zip(fields, cells, strict=False)
    for are_options, run in groupby(
        pairs, lambda pair: set(map(answer_key, pair[1])) <= {answer_key(re.sub(r" \(\d+\)$", "", pair[0].name))}
    ):
        members = [one for one, _ in run]
        yield from (replace(one, question=f"{members[0].name}…") if are_options else one for one in members)


def _under_one_question(fields: Sequence[Field], cells: Sequence[set[str]]) -> list[Field]:
    """Where headers end with the one text that their columns hold, what stands before it is their question."""
    starts = Counter(
        tidy(html.unescape(one.name))[: -len(tidy(min(texts)))].rstrip(" -–:.")
        for one, texts in zip(fields, cells, strict=False)
        if len(texts) == 1 and not one.question and one.name[-1] != "]" and names_its_option(one.name, min(texts))
    )
    questions = sorted((start for start, count in starts.items() if count > 1 and " " in start), key=len, reverse=True)
    found = (next(filter(one.name.startswith, questions), "") for one in fields)
    return [
        replace(one, question=question) if question and len(texts) <= 1 and not one.question else one
        for one, question, texts in zip(fields, found, cells, strict=False)
    ]


def _once_only(fields: Sequence[Field], cells: Sequence[set[str]]) -> list[Field]:
    """Of a question that stands both in one column and in a column for each option, the options are kept."""
    fields = list(fields)
    joined = {
        one.name: at
        for at, (one, texts) in enumerate(zip(fields, cells, strict=False))
        if any(re.search(r"\S[ ,;|]+\S", text) for text in texts)
    }
    options: dict[str, list[int]] = defaultdict(list)
    for at, (one, texts) in enumerate(zip(fields, cells, strict=False)) if joined else ():
        starts = (one.name[: mark.start()] for mark in re.finditer("[/._]", one.name))
        if (whole := next(filter(joined.__contains__, starts), None)) and _are_ticks(texts):
            options[whole].append(at)
    for whole, positions in options.items():
        if len(positions) > 1 and any(cells[at] - {"NA", "n/a"} for at in positions):
            fields[joined[whole]] = replace(fields[joined[whole]], paradata=True)
            for at in positions:
                fields[at] = replace(fields[at], question=whole, box=True, paradata=False)
    return fields


def _are_ticks(texts: set[str]) -> bool:
    return all(answer_key(text) in ("0", "1", "true", "false", "na", "n/a") for text in texts)


def _joins_codes(one: Field, texts: set[str], tool: Tool) -> bool:
    """Three codes cannot be a decimal. Two, as in 4,5, need the question or the tool to say so."""
    if "," not in "".join(texts) or not all(map(_JOINED_CODES.fullmatch, texts - {"NA", *one.blanks})):
        return False
    ticks = [list(map(int, text.split(","))) for text in texts if "," in text]
    if any(len(codes) > 2 for codes in ticks) or asks_several(one):
        return all(len(set(codes)) == len(codes) for codes in ticks)
    are_halves = len(ticks) > 1 and all(second == 5 for _, second in ticks)
    return tool.joins_codes and all(first < second for first, second in ticks) and not are_halves
