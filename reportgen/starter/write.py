"""Writes the first spec for a data file, having checked that the whole file can be analysed with it."""

import os
import re
from collections import Counter
from pathlib import Path

from reportgen import pipeline
from reportgen.spec.load import spec_from_mapping, spec_from_text
from reportgen.starter.draft import Draft, make_draft
from reportgen.starter.first_rows import profile_columns
from reportgen.starter.labels import title_of
from reportgen.starter.profile import Profile
from reportgen.starter.yaml_text import spec_text
from reportgen.table import limits
from reportgen.table.sources.files import file_stems, open_source
from reportgen.text.labels import excerpt
from reportgen.text.refusal import Problem, Refusal

_ATTEMPTS = 12


def write_starter(datafile: Path, out: Path | None = None) -> Path:
    """`out` defaults to the data file's stem, in the current directory. It is never overwritten."""
    (stem,) = file_stems([datafile])
    out = out or Path(f"{stem}.yaml")
    exists = Problem("This file exists, and `init` never overwrites.", "Move it, or choose another name.", str(out))
    if os.path.lexists(out):
        raise Refusal(exists)
    source = open_source(datafile, spec_from_mapping({"method": "famd"}))
    columns = profile_columns(source)
    if not columns or not columns[0].rows:
        raise Refusal(source.problem("There are no rows under the header.", "Export the data again."))
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        text = _checked_text(columns, stem, _path_from(out, datafile), out)
        with out.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise Refusal(Problem(f"It cannot be written: {error.strerror}.", "Choose another place.", str(out))) from None
    return out


def _path_from(spec: Path, datafile: Path) -> str:
    target = datafile.parent.resolve() / datafile.name
    try:
        return Path(os.path.relpath(target, spec.parent.resolve())).as_posix()
    except ValueError:  # On another drive.
        return target.as_posix()


def _checked_text(columns: list[Profile], stem: str, path: str, out: Path) -> str:
    """The guesses rest on the first rows. A column that the whole file refuses is left out, with the reason."""
    times = Counter(column.name for column in columns)
    refused = {column: "this header is there twice" for column in columns if times[column.name] > 1}
    settings: dict[str, str] = {}
    may_have_waves = True
    for _ in range(_ATTEMPTS):
        draft = make_draft([column for column in columns if column not in refused], may_have_waves)
        draft.left_out |= refused
        draft.names = [column.name for column in columns]
        _check_draft(draft, columns[0].rows, path)
        text = spec_text(draft, title_of(stem, draft.is_survey), path, settings)
        try:
            pipeline.run(spec_from_text(text, out))
        except Refusal as refusal:
            last = refusal
            if "dataset.totals" in str(refusal) and not settings:
                settings["totals"] = "none"
            elif draft.wave and "wave" in str(refusal):
                may_have_waves = False
            elif faulty := _refused_columns(refusal, [column for column in columns if column not in refused]):
                refused |= faulty
            else:
                raise
        else:
            return text
    raise last


def _check_draft(draft: Draft, rows: int, path: str) -> None:
    if rows < limits.FEW_PEOPLE and "label" not in draft.roles:
        cause = f"It has only {rows} row{'s' * (rows > 1)} of data, and a report needs {limits.FEW_PEOPLE} at least."
        raise Refusal(Problem(cause, "Export it again once more people have answered.", path))
    if (
        len(active := draft.selection.active) < 2
        and draft.selection.method != "ca"
        and not any(one.kind == "multiple" for one in active)
    ):
        cause = f"{'Only one' if active else 'No'} column holds numbers or answers that could be analysed."
        if typed := list(draft.left_out.values()).count("free text"):
            cause += f" Free text is not analysed, and it fills {typed} of them."
        raise Refusal(Problem(cause, "It needs a row for each case and a column for each variable.", path))


def _reason(problem: Problem) -> str:
    """Without the cell, which may be one person's own words."""
    cause = re.sub(r'^".*" (?=is |has |may |cannot )', "A cell ", problem.cause) if problem.column else problem.cause
    cause, remedy = re.sub(r', such as ".*"', "", cause), problem.remedy * ("Did you mean" not in problem.remedy)
    return excerpt(str(Problem(cause, remedy, line=problem.line if problem.column else None)), 300)


def _refused_columns(refusal: Refusal, columns: list[Profile]) -> dict[Profile, str]:
    return {
        column: _reason(problem)
        for problem in refusal.problems
        for column in columns
        if problem.column == excerpt(column.name, 120) or (not problem.column and f'"{column.name}"' in problem.cause)
    }
