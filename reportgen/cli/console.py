"""What `build` and `check` say about an analysis: in English, whatever the report's language."""

from collections.abc import Sequence
from pathlib import Path

from reportgen.pipeline import Build
from reportgen.text.labels import clipped
from reportgen.text.language import Language
from reportgen.text.message import message

_MOST_FILES, _MOST_COLUMNS, _MOST_ANSWERS = 8, 60, 8
_SAY = Language("en")


def _remarks(build: Build, codes: Sequence[str]) -> list[str]:
    """The notes, then the flags that matter in full, and the others by name."""
    flags = build.interpretation.flags
    told = [flag for flag in flags if flag.severity != "info" or flag.code in codes]
    lines = [f"Note: {note}" for note in build.notes]
    lines += [f"Flag {flag.code}: {_SAY.sentences(flag.sentences)}" for flag in told]
    others = [flag.code for flag in flags if flag not in told]
    return lines + [f"Also flagged in the report: {', '.join(others)}."] * bool(others)


def build_lines(build: Build, files: Sequence[Path], warnings: Sequence[str]) -> list[str]:
    written = ", ".join(map(str, files[:_MOST_FILES]))
    written += f" and {len(files) - _MOST_FILES} more" if len(files) > _MOST_FILES else ""
    lines = _remarks(build, [*build.failures, "small_group"])
    lines += [*(f"Warning: {it}" for it in warnings), f"Wrote {written}"]
    return lines + [f"Exit code 3: `fail_on` lists {', '.join(build.failures)}."] * bool(build.failures)


def check_lines(build: Build) -> list[str]:
    table, results = build.analysis.table, build.analysis.results
    structure, counts = results.structure, results.data
    rows = {
        "read": counts.read,
        "active": counts.active,
        "of other waves": counts.projected,
        "supplementary": counts.supplementary,
    }
    rows |= {f"left out ({reason.replace('_', ' ')})": count for reason, count in counts.left_out.items()}
    lines = [
        f"Method: {_SAY.word(message(f'cover.method.{structure.method}'))}",
        "Rows: " + ", ".join(f"{count:,} {kind}" for kind, count in rows.items() if count),
        *[f"Effective sample size: {structure.sample.n_effective:,.0f}"] * counts.weighted,
        f"Axes: {structure.axes.kept} of {len(structure.eigenvalues)}, by the rule `{structure.axes.rule}`",
        *[f"Waves: {', '.join(wave.wave for wave in results.waves)}"] * bool(results.waves),
    ]
    roles: dict[str, Sequence[str | None]] = {
        "Table rows" if structure.contingency else "Classes": [table.classes],
        "Table columns" if structure.contingency else "Active": table.active,
        "Supplementary": table.supplementary,
        "Tabulated": table.questions,
        "Split": [table.split],
    }
    for role, names in roles.items():
        columns = [table.columns[name] for name in names if name]
        lines += [f"{role}:"] * bool(columns)
        for column in columns[:_MOST_COLUMNS]:
            levels = list(dict.fromkeys([*column.scale, *column.levels]))
            answers = " | ".join(
                clipped(level, 24) + " (passive)" * (level in column.passive) for level in levels[:_MOST_ANSWERS]
            )
            answers += f" | … ({len(levels)} in all)" if len(levels) > _MOST_ANSWERS else ""
            lines.append(f"  {clipped(column.name, 60)} ({column.kind}){': ' * bool(answers)}{answers}")
        lines += [f"  … and {len(columns) - _MOST_COLUMNS:,} more"] * (len(columns) > _MOST_COLUMNS)
    return [f"  {line}" for line in (*lines, *_remarks(build, build.failures))]
