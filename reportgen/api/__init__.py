"""The Python API: the command's pipeline, with DataFrames and matplotlib figures at its two ends.

pandas waits until a DataFrame is needed, so that a script which only writes files starts as fast as the command.
"""

from __future__ import annotations

import html
import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from reportgen import pipeline
from reportgen.render.formats import DEFAULT_FORMATS, choose_formats
from reportgen.render.workers import Workers
from reportgen.spec.load import load_spec, spec_from_mapping
from reportgen.text.refusal import Problem, Refusal

if TYPE_CHECKING:
    import matplotlib.figure
    import pandas as pd

    from reportgen.document.model import Block

T = TypeVar("T")
NewRows: TypeAlias = "pd.DataFrame | pd.Series[Any] | Mapping[Any, Any]"


def analyse(spec: str | os.PathLike[str] | Mapping[str, Any], data: pd.DataFrame | None = None) -> Result:
    """Runs the analysis that a spec describes, and writes nothing.

    `spec` is a YAML file, or a dict with the same keys. `data` stands in for the files under `dataset.path`.
    Raises `Refusal` where the command would exit with 2.
    """
    loaded = spec_from_mapping(spec) if isinstance(spec, Mapping) else load_spec(Path(spec))
    if data is None:
        return Result(pipeline.run(loaded), None)
    import pandas as pd

    from reportgen.api.frames import table_for

    if not isinstance(data, pd.DataFrame):
        raise TypeError(f"`data` must be a pandas DataFrame, not {type(data).__name__}. A path goes under `dataset`.")
    return Result(pipeline.run(loaded, table_for(loaded, data)), data.index.copy())


class Result:
    """What `analyse` found. Each part is worked out when it is first asked for."""

    def __init__(self, build: pipeline.Build, index: pd.Index[Any] | None) -> None:
        self._build = build
        self._index = index
        self._structure = build.analysis.results.structure

    @cached_property
    def eigenvalues(self) -> pd.DataFrame:
        """Every axis, numbered from 1, with its share of the inertia and whether it is kept."""
        from reportgen.api.frames import eigenvalues_frame

        return eigenvalues_frame(self._structure)

    @cached_property
    def columns(self) -> pd.DataFrame:
        """Variables and their answers on the axes, active and supplementary."""
        from reportgen.api.frames import columns_frame

        return columns_frame(self._build.analysis.results)

    @cached_property
    def cells(self) -> pd.DataFrame:
        """Every answer, net and mean, by group and wave, with its base and standard error."""
        from reportgen.api.frames import cells_frame

        return cells_frame(self._build.analysis.results.tables)

    @cached_property
    def rows(self) -> pd.DataFrame:
        """Each analysed row on the axes, under the DataFrame's own index or else by key. It is personal data."""
        from reportgen.api.frames import rows_frame

        return rows_frame(self._build.rows, self._index)

    @cached_property
    def findings(self) -> pd.DataFrame:
        """The statements of the report's first page."""
        import pandas as pd

        return pd.DataFrame(self.results["findings"], columns=["headline", "text", "kind"])

    @cached_property
    def flags(self) -> pd.DataFrame:
        """The cautions that were raised."""
        import pandas as pd

        return pd.DataFrame(self.results["flags"], columns=["code", "severity", "subjects", "message"])

    @property
    def failures(self) -> list[str]:
        """The raised flags that `fail_on` lists, for which the command would exit with 3."""
        return self._build.failures

    @property
    def notes(self) -> list[str]:
        """Whatever was decided about the data, such as the columns that were left out."""
        return self._build.notes

    @cached_property
    def results(self) -> dict[str, Any]:
        """What the results JSON holds."""
        return deepcopy(self._build.results)

    @cached_property
    def tables(self) -> Mapping[str, pd.DataFrame]:
        """Every table of the report, in full, by name."""
        from reportgen.api.frames import report_frame
        from reportgen.document.model import Table

        return _OnDemand({it.name: partial(report_frame, it) for it in self._blocks() if isinstance(it, Table)})

    @cached_property
    def figures(self) -> Mapping[str, matplotlib.figure.Figure]:
        """Every figure of the report, by name. Each look-up draws a new one, which pyplot does not manage."""
        from reportgen.document.model import Figure
        from reportgen.render.charts.paint import draw

        paint = partial(draw, language=self._build.context.say, look=self._build.document.look)
        return _OnDemand({it.name: partial(paint, it) for it in self._blocks() if isinstance(it, Figure)})

    def project(self, new_rows: NewRows) -> pd.DataFrame:
        """Places new rows on the axes, which do not move. A Series or a dict is one row."""
        import pandas as pd

        from reportgen.api.new_rows import place_new_rows

        frame = new_rows if isinstance(new_rows, pd.DataFrame) else pd.DataFrame([new_rows])
        return place_new_rows(self._build.analysis, frame, self._build.rows.segment_names)

    def classify(self, new_rows: NewRows) -> pd.DataFrame:
        """After a discriminant analysis, each new row's predicted class and its probability of each class."""
        if self._structure.discrimination is None:
            remedy = "Use `method: {name: lda, class: ...}`. With `segments`, `project` gives each row's segment."
            raise Refusal(Problem("This analysis has no classes to predict.", remedy))
        return self.project(new_rows).filter(regex=r"^(predicted$|probability\()")

    def write(
        self, out: str | os.PathLike[str] = "reports", formats: str | Iterable[str] = DEFAULT_FORMATS
    ) -> list[Path]:
        """Writes the files that `reportgen build` would, and returns their paths."""
        chosen = choose_formats(formats)
        with Workers(chosen) as workers:
            files, told = pipeline.write(self._build, Path(out), chosen, workers)
        for warning in told:
            warnings.warn(warning, stacklevel=2)
        return files

    def __repr__(self) -> str:
        structure, title = self._structure, self._build.analysis.spec.shown_title
        return (
            f"<Result {title!r}: {structure.method}, {structure.axes.kept} of {len(structure.eigenvalues)} axes kept>"
        )

    def _repr_html_(self) -> str:
        """In a frame of its own, so that neither the report nor the notebook restyles the other."""
        # Without a base, a link within the page would load the notebook into the frame.
        page = html.escape(self._page.replace("<head>", '<head><base href="about:srcdoc">', 1))
        return (
            f'<iframe title="{html.escape(self._build.document.title)}" sandbox="allow-scripts" '
            f'style="width:100%;height:720px;border:1px solid #ccc;background:#fff" srcdoc="{page}"></iframe>'
        )

    @cached_property
    def _page(self) -> str:
        with Workers(["html"]) as workers:
            return workers.render(self._build.document_for(["html"]), ["html"])["html"].content.decode()

    def _blocks(self) -> Iterator[Block]:
        document = self._build.document_for(["xlsx"])
        yield from (block for section in document.sections for block in section.exhibits())
        yield from document.sheets


class _OnDemand(Mapping[str, T]):
    def __init__(self, makers: Mapping[str, Callable[[], T]]) -> None:
        self._makers = makers

    def __getitem__(self, name: str) -> T:
        if name not in self._makers:
            raise KeyError(f"{name!r} is not among {self!r}")
        return self._makers[name]()

    def __contains__(self, name: object) -> bool:
        return name in self._makers

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)

    def __repr__(self) -> str:
        return repr(list(self._makers))
