"""Every number behind the report, its terms, and what it was built from."""

from collections.abc import Sequence
from dataclasses import replace
from importlib.metadata import version
from typing import Any

import numpy as np

from reportgen import __version__
from reportgen.analysis.describe.cloud import Dot
from reportgen.document import segments, themes
from reportgen.document.classes import technical_tables
from reportgen.document.context import PAGE_ROWS, Context, known
from reportgen.document.model import Block, Definitions, Heading, Listing, Paragraph, Section, Table, TableColumn
from reportgen.methods.points import Association, Element
from reportgen.spec.listing import HIDDEN, spec_listing
from reportgen.text.labels import LONGEST_LABEL
from reportgen.text.language import Style

_PAGE_AXES = 3
_PAGE_EIGENVALUES = _PAGE_PRINCIPAL = 12
_PAGE_CONTRIBUTORS = 24
_PAGE_SPEC_LINES = 120
_LIBRARIES = ("numpy", "scipy", "pyarrow", "matplotlib", "weasyprint")


def appendix(context: Context) -> list[Section]:
    structure, say = context.structure, context.say
    tables: list[Block] = []
    if structure.shown:
        tables += [_eigenvalues(context), *_points(context), *_eta2(context), *_principal(context)]
    if structure.discrimination:
        tables += technical_tables(context, structure.discrimination)
    method = Section("method", say("section.method"), [*_method(context), *_wording(context), *_provenance(context)])
    return [Section("appendix", say("section.appendix"), tables), method] if tables else [method]


def _eigenvalues(context: Context) -> Table:
    structure, count = context.structure, len(context.structure.eigenvalues)

    def padded(values: Sequence[float]) -> list[float | None]:
        return [*values, *[None] * (count - len(values))]

    def values_column(key: str, values: Sequence[float | None], **look: Any) -> TableColumn:
        scale = max(structure.eigenvalues[:_PAGE_EIGENVALUES].min(), structure.eigenvalues[0] / 1e4)
        return context.column(key, values, "number", texts=context.aligned(values, [scale] * count, 3), **look)

    columns = [
        context.column("axis", [str(axis + 1) for axis in range(count)]),
        values_column(
            "eigenvalue", structure.eigenvalues.tolist(), marked=[axis < structure.axes.kept for axis in range(count)]
        ),
    ]
    for side, key in enumerate(("low", "high")):
        limits = padded([float(it.interval[side]) for it in structure.stability])
        columns.append(values_column(key, limits, group=context.say("column.interval")))
    shares = structure.inertia_percent
    columns.append(context.column("share", (shares / 100).tolist(), "percent1"))
    columns.append(context.column("cumulative", (np.cumsum(shares) / 100).round(12).tolist(), "percent1"))
    for key, percents in (("benzecri", structure.benzecri_percent), ("greenacre", structure.greenacre_percent)):
        if percents is not None:
            columns.append(context.column(key, padded((percents / 100).tolist()), "percent1"))
    note = context.say("table.eigenvalues.note" + ".classes" * bool(structure.discrimination))
    return Table("eigenvalues", context.say("table.eigenvalues"), columns, note=note, shown=_PAGE_EIGENVALUES)


def _aids(context: Context, name: str, labels: list[str], items: Sequence[Element | Dot]) -> list[Table]:
    """Coordinates, contributions and cos²: the first axes on the page, and all of them in the workbook."""
    if not items:
        return []
    say, readable = context.say, context.names.traits.readable
    contributors = sum(it.contrib is not None and not np.isnan(it.contrib[0]) for it in items)
    styles: dict[str, Style] = {"coord": "fixed", "contrib": "fixed1", "cos2": "fixed"}
    limits = {"coord": np.inf, "contrib": 100 / max(contributors, 1), "cos2": readable}

    def table(axes: int, rows: Sequence[int]) -> Table:
        columns = [context.column("element", [labels[row] for row in rows])]
        for axis in range(axes):
            for field in (field for field in styles if contributors or field != "contrib"):
                cells = known(None if (it := getattr(items[row], field)) is None else float(it[axis]) for row in rows)
                marked = [cell is not None and cell > limits[field] for cell in cells]
                columns.append(context.column(field, cells, styles[field], group=context.axis(axis), marked=marked))
        return Table(
            name, say(f"table.{name}"), columns, note=say("table.aids.note", readable=readable), shown=PAGE_ROWS
        )

    shown, rows = context.structure.shown, range(len(items))
    whole, axes = table(shown, rows), min(shown, _PAGE_AXES)
    if contributors > PAGE_ROWS:
        # The page cannot hold them all, so it takes those that build the axes.
        most = [0 if it.contrib is None else np.nan_to_num(it.contrib[:axes]).max().round(9) for it in items]
        page = table(axes, sorted(rows, key=lambda row: -most[row]))
        page = replace(page, note=f"{page.note} {say('table.aids.ranked')}", shown=_PAGE_CONTRIBUTORS)
    elif shown > axes:
        page = table(axes, rows)
    else:
        return [whole]
    note = f"{page.note} {say('table.aids.axes', count=axes)}" if shown > axes else page.note
    return [replace(page, name=f"{name}_first_axes", note=note), replace(whole, shown=0)]


def _points(context: Context) -> list[Table]:
    structure, active = context.structure, context.structure.active
    others = [it for it in context.results.columns if isinstance(it, Element) and it.role != "active"]
    blocks = _aids(context, "columns", [context.label(it) for it in active], active)
    for table in _aids(context, "passive_columns", [context.label(it) for it in others], others):
        # The groups' section already gives the page what matters of these.
        blocks.append(table if structure.contingency else context.of_latest(replace(table, shown=0)))
    if structure.contingency:
        rows = structure.contingency.rows
        blocks += _aids(context, "rows", [context.label(it) for it in rows], rows)
    elif context.provenance.has_labels:
        dots = [dot for dot in context.cloud.dots or () if dot.label]
        blocks += map(context.of_latest, _aids(context, "rows", [dot.label for dot in dots], dots))
    extras = [dot for dot in context.cloud.extras if dot.label]
    return blocks + _aids(context, "supplementary_rows", [dot.label for dot in extras], extras)


def _eta2(context: Context) -> list[Block]:
    entries = [it for it in context.results.columns if isinstance(it, Association)]
    if not entries:
        return []
    labels = [
        context.label(it) if it.role != "supplementary" else context.say("name.supplementary", label=context.label(it))
        for it in entries
    ]
    columns = [context.column("variable", labels)]
    axes, bar = context.tabled_axes, 1 if len(context.tabled_axes) <= 4 else None
    columns += [TableColumn(context.axis(at), [float(it.eta2[at]) for it in entries], "fixed", bar=bar) for at in axes]
    dated = context.fitted()
    if context.is_later_wave and any(it.role == "supplementary" for it in entries):
        dated = context.say("reference.groups", axes=dated, wave=context.wave)
    return [Table("eta2", context.say("table.eta2"), columns, shown=PAGE_ROWS, subtitle=dated)]


def _principal(context: Context) -> list[Block]:
    if (found := context.structure.principal) is None:
        return []
    columns = [context.column("variable", [context.scored(it) for it in context.structure.model.coding.numeric])]
    # Without a metric the two are one, and a long list of them only repeats the coordinates.
    is_plain = np.allclose(found.axes, found.factors)
    both = {"principal_axis": found.axes, "principal_factor": found.factors}
    for key, matrix in {"principal_both": found.axes}.items() if is_plain else both.items():
        group = context.say(f"column.{key}")
        columns += [
            TableColumn(str(axis + 1), matrix[:, axis].tolist(), "fixed3", group) for axis in context.tabled_axes
        ]
    note = context.say("table.principal.note")
    shown = 0 if is_plain and len(found.axes) > _PAGE_PRINCIPAL else PAGE_ROWS // 2
    return [Table("principal_axes", context.say("table.principal"), columns, note=note, shown=shown)]


def _method(context: Context) -> list[Block]:
    structure, say = context.structure, context.say
    options = context.spec.method.model_dump()
    about = [say(f"method.{structure.method}")]
    about += [say(f"method.option.{options[key]}") for key in ("scale", "table") if key in options]
    if options.get("metric"):
        about.append(say("method.option.metric"))
    about += [say("method.oblique")] * bool(structure.discrimination and structure.described > 1)
    name, test = structure.independence
    figures = {key: float(value) for key, value in test.items()}
    about.append(say(f"method.test.{name}", **figures))
    roles = {it.role for it in context.results.columns}
    terms = {
        "axis": True,
        "eigenvalue": True,
        "contribution": True,
        "cos2": True,
        "supplementary": "supplementary" in roles or bool(context.results.data.supplementary),
        "passive": "passive" in roles,
        "v_test": bool(context.description.groups or context.description.segments),
        "eta2": any(isinstance(it, Association) for it in context.results.columns),
        "effective": context.results.data.weighted,
        "margin": True,
    }
    glossary = [(say(f"term.{term}"), say(f"term.{term}.is")) for term, used in terms.items() if used]
    return [
        Paragraph(" ".join(about)),
        Paragraph(context.assumptions),
        *themes.method(context),
        *segments.method(context),
        Heading(say("method.glossary")),
        Definitions(glossary),
    ]


def _wording(context: Context) -> list[Block]:
    long = {name: it.label for name, it in context.structure.variables.items() if len(it.label) > LONGEST_LABEL}
    short = [context.names.variable(name) for name in long]
    columns = [context.column("short", short), context.column("full", list(long.values()))]
    return [Table("wording", context.say("table.wording"), columns, shown=PAGE_ROWS)] if long else []


def _provenance(context: Context) -> list[Block]:
    say, items = context.say, [(name, f"SHA-256 {checksum}") for name, checksum in context.provenance.checksums]
    libraries = ", ".join(f"{name} {version(name)}" for name in _LIBRARIES)
    items.append((say("method.software"), f"reportgen {__version__}, {libraries}"))
    lines = spec_listing(context.spec).splitlines()
    if len(lines) > _PAGE_SPEC_LINES:
        lines[_PAGE_SPEC_LINES:] = ["…"]
    items += [(HIDDEN, say("method.hidden"))] * any(HIDDEN in it for it in lines)
    return [Heading(say("method.provenance")), Definitions(items), Listing("\n".join(lines))]
