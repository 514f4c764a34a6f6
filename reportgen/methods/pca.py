"""Principal component analysis."""

from collections.abc import Sequence
from dataclasses import asdict, replace

import numpy as np

from reportgen.core.arrays import Floats
from reportgen.inference.distributions import LEVEL, chi2_tail
from reportgen.methods.association import (
    chi2_with_gaps,
    correlations,
    redundant_sets,
    sphericity,
    storable,
    with_copies,
)
from reportgen.methods.base import Fit
from reportgen.methods.results import MethodResults, Principal, Tests
from reportgen.methods.traits import Traits
from reportgen.spec.methods import PcaOptions
from reportgen.spec.model import Axes
from reportgen.text.refusal import Refusal, suggest


class Pca(Fit):
    traits = Traits(has_size_effect=True)

    def solve(self) -> None:
        assert isinstance(self.spec.method, PcaOptions)
        self.options = self.spec.method
        self.require_variables(2)
        self.scatter = covariance = self.covariance()
        self.correlations = correlations(self.scatter, self.coding)
        if self.options.scale == "none":
            self.coding = replace(self.coding, centre=np.zeros_like(self.coding.means))
            self.scatter = covariance.plus_square(self.coding.means)
        normed = self.options.scale == "normed"
        self.estimated_scales, self.columns_keep_units = normed, not normed
        self.scales = np.sqrt(self.scatter.diagonal) if normed else np.ones_like(self.coding.means)
        self.metric = self._metric()
        root = np.sqrt(self.metric) if self.metric.ndim == 1 else np.linalg.cholesky(self.metric)
        self.solve_under((root.T / self.scales).T)
        self.freeze_filler(covariance, is_standard=normed and self.options.metric is None)

    def _metric(self) -> Floats:
        """The user's metric on the columns that were kept."""
        typed, names = self.options.metric, self.sample.table.active

        def refusal(cause: str, remedy: str) -> Refusal:
            return Refusal(self.spec.problem(("method", "metric"), cause, remedy))

        if typed is None:
            return np.ones(len(self.coding.numeric))
        if isinstance(typed, dict):
            metric = np.ones(len(names))
            folded = {name.strip().casefold(): index for index, name in enumerate(names)}
            for name, weight in typed.items():
                if name.strip().casefold() not in folded:
                    raise refusal(f'"{name}" is not an active column.', suggest(name, names))
                metric[names.index(name) if name in names else folded[name.strip().casefold()]] = weight
        elif len(typed) != len(names) or any(isinstance(row, list) and len(row) != len(names) for row in typed):
            raise refusal(f"The metric does not fit the {len(names)} active columns.", "Follow `variables`, in order.")
        else:
            metric = np.array(typed, dtype=np.float64)
        kept = np.isin(names, self.coding.numeric)
        if metric.ndim == 1:
            return metric[kept]
        if not np.allclose(metric, metric.T, rtol=1e-9, atol=0):
            raise refusal("The metric is not symmetric.", "Give row i, column j the value of row j, column i.")
        if (values := np.linalg.eigvalsh(metric))[0] <= 1e-14 * abs(values[-1]):
            raise refusal("The metric is not positive definite.", "Give a matrix whose eigenvalues are all positive.")
        return metric[np.ix_(kept, kept)]

    def tested_axes(self, rule: Axes) -> int:
        """Bartlett's test that the remaining eigenvalues are equal."""
        for kept in range(len(self.eigenvalues) - 1):
            rest = self.eigenvalues[kept:]
            # The noise that gaps bring does not shrink with the remaining eigenvalues.
            loss = 1 + (self.design.effective / self.effective - 1) * (self.eigenvalues.mean() / rest.mean()) ** 2
            # In a wide table, rows and columns swap their parts.
            freedom = max(self.design.effective / loss - 1, len(self.scales) * self.scatter.is_root)
            factor = freedom - kept - (2 * len(rest) ** 2 + len(rest) + 2) / (6 * len(rest))
            statistic = factor * (len(rest) * np.log(rest.mean()) - np.log(rest).sum())
            if chi2_tail(statistic, (len(rest) - 1) * (len(rest) + 2) / 2) > LEVEL:
                return kept
        return len(self.eigenvalues) - 1

    def independence(self) -> Tests:
        if self.pairs:
            return {"chi2": asdict(chi2_with_gaps(self.pairs)[0])}
        return sphericity(self.correlations, self.design.effective)

    def results(self, kept: int, planes: Sequence[tuple[int, int]]) -> MethodResults:
        factors = self.projection.factors[:, : max(kept, 2)]
        axes = self.scatter.times(factors) / self.eigenvalues[: max(kept, 2)] / self.scales[:, None]
        copies = chi2_with_gaps(self.pairs)[1] if self.pairs else []
        return MethodResults(
            tests=self.independence(),
            correlations=storable(self.correlations),
            redundant=with_copies(redundant_sets(self.correlations, self.coding.numeric, self.size.n), copies),
            principal=Principal(axes, factors * self.scales[:, None], self.metric if self.options.metric else None),
        )
