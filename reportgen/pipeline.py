"""The stages of a build: spec → table → analysis → findings → document → files."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from reportgen.analysis.baseline import load_baseline
from reportgen.analysis.run import Analysis, analyse
from reportgen.findings.model import Interpretation
from reportgen.findings.names import Names
from reportgen.findings.summary import interpret
from reportgen.language import Language
from reportgen.methods import METHODS
from reportgen.output import Staging
from reportgen.render.results import results_content, results_json
from reportgen.spec.model import Spec
from reportgen.table.read import read_table

if TYPE_CHECKING:
    from reportgen.document.context import Context
    from reportgen.document.model import Document
    from reportgen.render.pages import Pages

PAGES = ("html", "pdf")
Progress = Callable[[str, float | None], None]


class Renderer(Protocol):
    def render_many(self, documents: Iterable["Document"], formats: Collection[str]) -> Iterator["Pages"]: ...


@dataclass(frozen=True)
class Build:
    """An analysis and what was made of it. The document is outlined only if a format needs it."""

    analysis: Analysis
    names: Names
    interpretation: Interpretation

    @cached_property
    def context(self) -> "Context":
        from reportgen.document.context import Context

        return Context(self.analysis, self.interpretation, self.names, Language(self.analysis.spec.language))

    @cached_property
    def document(self) -> "Document":
        from reportgen.document.outline import outline

        return outline(self.context)

    @cached_property
    def results(self) -> dict[str, Any]:
        spec = self.analysis.spec
        return results_content(self.analysis.results, self.interpretation, spec.shown_title, Language(spec.language))

    @property
    def failures(self) -> list[str]:
        """The flags that were raised, among those under `fail_on`."""
        return [flag.code for flag in self.interpretation.flags if flag.code in self.analysis.spec.fail_on]


def run(spec: Spec, data: Any = None, progress: Progress = lambda stage, share: None) -> Build:
    """`data` is a pyarrow table that stands in for the spec's files."""
    baseline = load_baseline(spec)
    known = baseline.columns if baseline and not spec.method.reads_counts else ()
    adapted = METHODS[spec.method.name].adapt_spec(spec)
    table = read_table(adapted, data=data, known=known, progress=lambda share: progress("Reading", share))
    progress("Analysing", None)
    analysis = analyse(spec, table, baseline)
    names = Names(analysis.results.structure, spec)
    return Build(analysis, names, interpret(analysis.results, names))


def write(
    build: Build,
    out: Path,
    formats: Collection[str],
    renderer: Renderer,
    progress: Progress = lambda stage, share: None,
) -> tuple[list[Path], list[str]]:
    """Returns the files written, and what the renderer has to say. The files appear together or not at all."""
    spec, warnings = build.analysis.spec, []
    with Staging(out, protected=build.analysis.table.files) as staging:
        if {*PAGES, "xlsx"} & set(formats):
            progress("Drawing", None)
            warnings = _write_documents(build, staging, formats, renderer, progress)
        if rows := [it for it in ("csv", "parquet") if it in formats]:
            from reportgen.render.rows import WRITERS

            progress("Writing the rows", None)
            for extension in rows:
                with staging.open(f"{spec.name}.rows.{extension}") as file:
                    WRITERS[extension](build.analysis.placement, file)
        if "json" in formats:
            staging.write(f"{spec.name}.json", results_json(build.results))
    return staging.published, warnings


def _write_documents(
    build: Build, staging: Staging, formats: Collection[str], renderer: Renderer, progress: Progress
) -> list[str]:
    from reportgen.document.splits import INDEX, file_stems, split_index, split_report

    name, splits, warnings = build.analysis.spec.name, build.analysis.results.splits, []
    stems = file_stems([split.value for split in splits])
    paths = [name, *(f"{name}.split/{stem}" for stem in stems)]
    documents = [build.document, *(split_report(build.context, split) for split in splits)]
    for done, (path, pages) in enumerate(zip(paths, renderer.render_many(documents, formats), strict=True), 1):
        for extension, content in pages.files.items():
            staging.write(f"{path}.{extension}", content)
        warnings += pages.warnings
        progress("Drawing", done / len(paths))
    if "xlsx" in formats:
        from reportgen.render.workbook import render_workbook

        for path, document in zip(paths, documents, strict=True):
            staging.write(f"{path}.xlsx", render_workbook(document))
    if build.analysis.spec.split:
        index = split_index(build.context, stems, [it for it in (*PAGES, "xlsx") if it in formats])
        (pages,) = renderer.render_many([index], ["html"])
        staging.write(f"{name}.split/{INDEX}.html", pages.files["html"])
    return list(dict.fromkeys(warnings))
