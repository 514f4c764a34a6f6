"""The stages of a build: spec → table → analysis → findings → document → files.

Only what reading needs is imported here. The later stages load while the data is parsed.
"""

from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reportgen.core.parallel import watching
from reportgen.render.formats import WRITERS, Output, document_formats, load
from reportgen.render.publishing.files import Content, publish
from reportgen.render.publishing.manifest import update_manifest
from reportgen.render.workers import Workers
from reportgen.spec.crossed import adapted
from reportgen.spec.model import Spec
from reportgen.table.read import read_table
from reportgen.table.sources.parser import HeadStart
from reportgen.text.language import Language, catalogue

if TYPE_CHECKING:
    from reportgen.analysis.describe.placement import Placement
    from reportgen.analysis.run import Analysis
    from reportgen.document.context import Context
    from reportgen.document.model import Document
    from reportgen.findings.model import Interpretation
    from reportgen.findings.names import Names

Progress = Callable[[str, float | None], None]
_AFTER_READING = ("reportgen.analysis.run", "reportgen.findings.summary", "reportgen.render.results")


@dataclass(frozen=True)
class Build:
    """An analysis and what was made of it. The document is outlined only if a format needs it."""

    analysis: "Analysis"
    names: "Names"
    interpretation: "Interpretation"

    @cached_property
    def context(self) -> "Context":
        from reportgen.analysis.provenance import Provenance
        from reportgen.document.context import Context

        found, say = self.analysis, Language(self.analysis.spec.language)
        data = found.cloud(), Provenance.of(found.table)
        return Context(found.spec, found.results, *data, self.interpretation, self.names, say, found)

    @cached_property
    def document(self) -> "Document":
        from reportgen.document.outline import outline

        return outline(self.context)

    def document_for(self, formats: Collection[str]) -> "Document":
        """With the parts that only these formats show."""
        from reportgen.document.explorer import explorer
        from reportgen.document.sheets import sheets

        parts = {it.name for it in self.document.sections}
        return replace(
            self.document,
            sheets=sheets(self.context, parts) if "xlsx" in formats else [],
            explorer=explorer(self.context, parts) if "html" in formats else None,
            has_workbook="xlsx" in formats,
        )

    @cached_property
    def results(self) -> dict[str, Any]:
        from reportgen.render.results import results_content

        spec = self.analysis.spec
        return results_content(self.analysis.results, self.interpretation, spec.shown_title, Language(spec.language))

    @cached_property
    def rows(self) -> "Placement":
        from reportgen.findings.segments import segment_name

        placement, say = self.analysis.placement, Language(self.analysis.spec.language)
        if (found := placement.structure.segmentation) is None:
            return placement
        names = [say.word(segment_name(self.names, number + 1)) for number in range(len(found.centres))]
        return replace(placement, segment_names=names)

    @property
    def notes(self) -> list[str]:
        """Whatever was decided about the data, in English."""
        table, say = self.analysis.table, Language("en")
        return [say.sentences([note]) for note in (*table.notes, *table.remarks)]

    @property
    def inputs(self) -> list[Path]:
        """What a build must not write over. Its baseline is not among them."""
        spec = self.analysis.spec
        named = [*spec.dataset.path, *filter(None, [spec.report.slides])]
        return [*self.analysis.table.files, *map(spec.resolve, named), *filter(None, [spec._file])]

    @property
    def failures(self) -> list[str]:
        """The flags that were raised, among those under `fail_on`."""
        return [flag.code for flag in self.interpretation.flags if flag.code in self.analysis.spec.fail_on]


def _quiet(stage: str, share: float | None) -> None:
    pass


def _load_later_stages(language: str) -> None:
    for module in _AFTER_READING:
        import_module(module)
    for code in {language, "en"}:
        Language(code)
        catalogue(code)


def run(spec: Spec, data: Any = None, progress: Progress = _quiet, head_start: HeadStart | None = None) -> Build:
    """`data` is a pyarrow table that stands in for the spec's files."""
    spec, baseline = adapted(spec), None
    if spec.baseline is not None:
        from reportgen.analysis.waves.baseline import load_baseline

        baseline = load_baseline(spec)
    known = baseline.structure.read_columns if baseline and not spec.method.reads_counts else ()
    with ThreadPoolExecutor(1) as loader:
        # Not before the first rows: until then, the readers import libraries of their own.
        load_the_rest = cache(lambda: loader.submit(_load_later_stages, spec.language))

        def reading(share: float) -> None:
            load_the_rest()
            progress("Reading", share)

        table = read_table(spec, data=data, known=known, may_lack=True, progress=reading, head_start=head_start)
    from reportgen.analysis.run import analyse
    from reportgen.findings.names import Names
    from reportgen.findings.summary import interpret

    passes = 0

    def analysing(share: float) -> None:
        """How many passes there will be depends on what they find."""
        nonlocal passes
        passes += share == 0
        progress(f"Analysing, pass {passes}", share)

    progress("Analysing", None)
    with watching(analysing):
        analysis = analyse(spec, table, baseline)
        names = Names(analysis.results, spec)
        return Build(analysis, names, interpret(analysis, names))


def write(
    build: Build, out: Path, formats: Collection[str], workers: Workers, progress: Progress = _quiet
) -> tuple[list[Path], list[str]]:
    """Returns the files written, and any warnings. All is drawn before the first file is touched."""
    folder, stems = out / f"{build.analysis.spec.name}.split", _split_stems(build)
    data_files = cache(partial(_data_files, build, out, formats))
    reports = dict(_render_reports(build, out, folder, stems, document_formats(formats), workers, progress, data_files))
    contents = {path: output.content for path, output in reports.items()}
    files = {**contents, **data_files()}
    progress("Writing", None)
    manifest = update_manifest(folder, contents, stems)
    publish({**manifest.files, **files}, build.inputs, manifest.withdrawn)
    warnings = dict.fromkeys(warning for output in reports.values() for warning in output.warnings)
    return list(files), [*warnings, *manifest.warnings]


def _split_stems(build: Build) -> list[str]:
    if not build.analysis.spec.split:
        return []
    from reportgen.document.splits import file_stems

    return file_stems([split.value for split in build.analysis.results.splits])


def _render_reports(
    build: Build,
    out: Path,
    folder: Path,
    stems: list[str],
    formats: list[str],
    workers: Workers,
    progress: Progress,
    meanwhile: Callable[[], object],
) -> Iterator[tuple[Path, Output]]:
    """The whole report, then in `folder` each split's report and their index."""
    if not formats:
        return
    from reportgen.document.scorecard import scorecard
    from reportgen.document.splits import INDEX, split_index

    progress("Drawing", None)
    places = [out / build.analysis.spec.name, *(folder / stem for stem in stems)]
    documents = [
        build.document_for(formats),
        *(scorecard(build.context, split) for split in build.analysis.results.splits),
    ]
    rendered = workers.render_many(documents, formats, meanwhile)
    for done, (place, outputs) in enumerate(zip(places, rendered, strict=True), 1):
        yield from ((Path(f"{place}.{WRITERS[name].suffix}"), output) for name, output in outputs.items())
        progress("Drawing", done / len(places))
    if build.analysis.spec.split:
        yield folder / f"{INDEX}.html", workers.render(split_index(build.context, stems, formats), ["html"])["html"]


def _data_files(build: Build, out: Path, formats: Collection[str]) -> dict[Path, Content]:
    return {
        out / f"{build.analysis.spec.name}.{writer.suffix}": partial(load(writer.write), getattr(build, writer.source))
        for name, writer in WRITERS.items()
        if name in formats and writer.source != "document"
    }
