"""The stages of a build: spec → table → analysis → findings → document → files."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from reportgen.analysis.baseline import load_baseline
from reportgen.analysis.run import Analysis, analyse
from reportgen.findings.model import Interpretation
from reportgen.findings.names import Names
from reportgen.findings.summary import interpret
from reportgen.formats import DOCUMENTS, ROWS
from reportgen.ledger import update_ledger
from reportgen.methods import METHODS
from reportgen.output import Content, publish
from reportgen.render.results import results_content, results_json
from reportgen.spec.model import Spec
from reportgen.table.read import read_table
from reportgen.text.language import Language

if TYPE_CHECKING:
    from reportgen.document.context import Context
    from reportgen.document.model import Document
    from reportgen.render.pages import Pages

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
    def inputs(self) -> list[Path]:
        """What a build must not write over. Its baseline is not among them."""
        spec = self.analysis.spec
        return [*self.analysis.table.files, *map(spec.resolve, spec.dataset.path), *filter(None, [spec._file])]

    @property
    def failures(self) -> list[str]:
        """The flags that were raised, among those under `fail_on`."""
        return [flag.code for flag in self.interpretation.flags if flag.code in self.analysis.spec.fail_on]


def _quiet(stage: str, share: float | None) -> None:
    pass


def run(spec: Spec, data: Any = None, progress: Progress = _quiet) -> Build:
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
    build: Build, out: Path, formats: Collection[str], renderer: Renderer, progress: Progress = _quiet
) -> tuple[list[Path], list[str]]:
    """Returns the files written, and any warnings. All is drawn before the first file is touched."""
    spec = build.analysis.spec
    documents, warnings = _draw(build, out, formats, renderer, progress) if {*DOCUMENTS} & {*formats} else ({}, [])
    files: dict[Path, Content] = {**documents}
    for extension in (it for it in ROWS if it in formats):
        from reportgen.render.rows import WRITERS

        files[out / f"{spec.name}.rows.{extension}"] = partial(WRITERS[extension], build.analysis.placement)
    # Last, since it may be the next build's baseline.
    if "json" in formats:
        files[out / f"{spec.name}.json"] = results_json(build.results)
    progress("Writing", None)
    ledger = update_ledger(_split_folder(build, out), documents, _split_stems(build))
    publish({**ledger.files, **files}, build.inputs, ledger.withdrawn)
    return list(files), [*dict.fromkeys(warnings), *ledger.warnings]


def _split_folder(build: Build, out: Path) -> Path:
    return out / f"{build.analysis.spec.name}.split"


def _split_stems(build: Build) -> list[str]:
    if not build.analysis.spec.split:
        return []
    from reportgen.document.splits import file_stems

    return file_stems([split.value for split in build.analysis.results.splits])


def _draw(
    build: Build, out: Path, formats: Collection[str], renderer: Renderer, progress: Progress
) -> tuple[dict[Path, bytes], list[str]]:
    from reportgen.document.splits import INDEX, split_index, split_report

    progress("Drawing", None)
    spec, folder, stems = build.analysis.spec, _split_folder(build, out), _split_stems(build)
    places = [out / spec.name, *(folder / stem for stem in stems)]
    documents = [build.document, *(split_report(build.context, split) for split in build.analysis.results.splits)]
    files: dict[Path, bytes] = {}
    warnings: list[str] = []
    for done, (place, pages) in enumerate(zip(places, renderer.render_many(documents, formats), strict=True), 1):
        files |= {Path(f"{place}.{extension}"): content for extension, content in pages.files.items()}
        warnings += pages.warnings
        progress("Drawing", done / len(places))
    if "xlsx" in formats:
        from reportgen.render.workbook import render_workbook

        files |= {Path(f"{place}.xlsx"): render_workbook(it) for place, it in zip(places, documents, strict=True)}
    if spec.split:
        index = split_index(build.context, stems, [it for it in DOCUMENTS if it in formats])
        (pages,) = renderer.render_many([index], ["html"])
        files[folder / f"{INDEX}.html"] = pages.files["html"]
    return files, warnings
