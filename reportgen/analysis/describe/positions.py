"""Where a sample and its groups stand on the axes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from reportgen.core.arrays import Floats
from reportgen.inference.estimates import confidence_shape, spread_shape
from reportgen.methods.points import Ellipses, plane_key
from reportgen.table.sample import Rows, Sample
from reportgen.tables.crosstab import Crosstab
from reportgen.tables.tabulate import tabulate_values

Planes = Sequence[tuple[int, int]]


@dataclass(frozen=True)
class Scores:
    """The mean scores of one grouping. After the axes comes each plane's sum of two, which gives their covariance."""

    crosstab: Crosstab
    axes: int
    planes: Planes

    @classmethod
    def by(cls, scored: Sample, by: Sequence[str | None], axes: int, planes: Planes) -> list["Scores"]:
        def values(rows: Rows) -> Floats:
            scores = rows.scores
            return np.vstack([scores, *(scores[a] + scores[b] for a, b in planes)])

        return [cls(it, axes, planes) for it in tabulate_values(scored, values, axes + len(planes), by)]

    @property
    def v_tests(self) -> Floats:
        return self.crosstab.v_tests[:, : self.axes]

    @property
    def p(self) -> Floats:
        """Of each group against the rest, before any correction."""
        return self.crosstab.versus_rest.p[:, : self.axes]

    def position(self, group: int) -> dict[str, Any]:
        """The fields of a `Position`."""
        size, means = self.crosstab.sizes[group].total(), self.crosstab.groups[group]
        df = float(means.df[0]) if self.axes else 0.0
        shapes = {plane: confidence_shape(it, df) for plane, it in self._covariances(means.se**2).items()}
        return {
            "n": size.n,
            "n_effective": size.effective,
            "share": size.weight / self.crosstab.sizes.total().weight,
            "coord": means.value[: self.axes],
            "variances": means.variance[: self.axes],
            "errors": means.se[: self.axes],
            "df": df,
            "ellipses": {plane: shape for plane, shape in shapes.items() if shape is not None},
        }

    def spreads(self, group: int) -> Ellipses:
        covariances = self._covariances(self.crosstab.groups.variance[group])
        return {plane: spread_shape(it) for plane, it in covariances.items() if self.crosstab.sizes.n[group] >= 3}

    def _covariances(self, variances: Floats) -> Ellipses:
        matrices = {}
        for (a, b), of_sum in zip(self.planes, variances[self.axes :], strict=True):
            shared = (of_sum - variances[a] - variances[b]) / 2
            matrices[plane_key((a, b))] = np.array([[variances[a], shared], [shared, variances[b]]])
        return matrices
