"""Where a sample and its groups stand on the axes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from reportgen.core.arrays import Floats
from reportgen.inference.estimates import confidence_shape
from reportgen.methods.points import plane_key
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

    def position(self, group: int) -> dict[str, Any]:
        """The fields of a `Position`."""
        size, means, ellipses = self.crosstab.sizes[group].total(), self.crosstab.groups[group], {}
        for (a, b), of_sum in zip(self.planes, means.variance[self.axes :], strict=True):
            first, second = means.variance[[a, b]]
            covariance = (of_sum - first - second) / 2
            shape = confidence_shape(np.array([[first, covariance], [covariance, second]]), size.effective)
            if shape is not None:
                ellipses[plane_key((a, b))] = shape
        return {
            "n": size.n,
            "n_effective": size.effective,
            "share": size.weight / self.crosstab.sizes.total().weight,
            "coord": means.value[: self.axes],
            "variances": means.variance[: self.axes],
            "ellipses": ellipses,
        }
