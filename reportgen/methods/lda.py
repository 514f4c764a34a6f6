"""Discriminant analysis: the between-class covariance E under the inverse of the total one, S = E + D."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from reportgen.coding.freeze import freeze
from reportgen.coding.scheme import Coder, Coding
from reportgen.core.arrays import Floats, Mask, count_by, ratio
from reportgen.core.block import Block
from reportgen.core.eigen import Scatter
from reportgen.core.projection import Projection
from reportgen.inference.design import Design
from reportgen.inference.distributions import LEVEL
from reportgen.methods import leave_one_out
from reportgen.methods.association import LARGEST_MATRIX, correlations, redundant_sets, storable
from reportgen.methods.base import Influence, about
from reportgen.methods.between import BetweenClasses
from reportgen.methods.classifier import Classifier
from reportgen.methods.holdout import draw_by_content
from reportgen.methods.results import Conditioning, Discrimination, MethodResults, Tests
from reportgen.methods.traits import Maps, Traits
from reportgen.methods.wilks import wilks_steps
from reportgen.methods.within import WithinClasses, full_filler
from reportgen.spec.methods import LdaOptions
from reportgen.spec.model import Axes
from reportgen.table.sample import Rows
from reportgen.tables.tabulate import tabulate
from reportgen.text.refusal import Refusal

EXACT_NULL = 1e-13
"""Under this share of the first eigenvalue, a direction of S is rounding error."""
PERFECT = 1e-9
"""Under this share of its variance within the classes, an axis separates them perfectly."""
PERFECT_SPREAD = 10.0
"""The standard deviation given to such an axis, which cannot have a within-class variance of 1."""


class Lda(BetweenClasses):
    traits = Traits(ranks_by_contribution=False, classifies=True, readable=0.1)
    within: WithinClasses | None = None

    @classmethod
    def maps(cls, coding: Coding) -> Maps:
        return Maps("classes", first=("circle",), later=("circle", "classes"))

    def solve(self) -> None:
        assert isinstance(self.spec.method, LdaOptions)
        self.options = self.spec.method
        self.require_variables(1)
        self.gather_classes("class")
        n, classes = self.size.n, len(self.class_names)
        if n <= len(self.coding.numeric) + classes:
            cause = f"{n:.0f} rows are too few to tell {classes} classes apart on {len(self.coding.numeric)} columns."
            raise Refusal(
                self.spec.problem(("variables",), cause, "Any classes would seem perfect: use fewer columns.")
            )

        sums = self._gather_with_gaps() if self.has_gaps else self._gather()
        whitener = self._inverse_root()
        factors = self.solve_between(sums, whitener)
        total = (factors * self.scatter.times(factors)).sum(axis=0)
        within = total - self.class_shares @ (self.class_means @ factors) ** 2
        self.perfect = within < PERFECT * total
        self.pooling = n / (n - classes)
        stretch = np.where(self.perfect, total / PERFECT_SPREAD**2, within * self.pooling) ** -0.5
        self.projection = Projection(whitener, factors * stretch, total * stretch**2, 0 * stretch, stretch)
        self.holdout_accuracy: float | None = None
        if self.coding.skips_blanks:
            self.coding = replace(self.coding, filler=full_filler(self.scatter, self.coding.means))
            self.coder = Coder(self.coding, self.sample.table)

    def _gather(self) -> Floats:
        """Sets the total covariance, and returns each class's sum."""

        def moments(rows: Rows) -> tuple[Floats, Floats]:
            block = self.coder.block(rows)
            return block.cross(rows.weights), self.class_sums(rows, block)

        cross, sums = self.sample.sum(moments)
        self.scatter = Scatter(cross / self.size.weight)
        return sums

    def _gather_with_gaps(self) -> Floats:
        """The total is built from its two parts, so that neither can exceed it."""
        found = WithinClasses(self.sample, self.coder, self.classes_of, self.class_shares, self.design.effective)
        self.within, self.pairs, means = found, found.pairs, found.class_means
        self.coding = replace(self.coding, means=found.grand_means, centre=found.grand_means)
        self.scatter = Scatter(found.pairs.covariance + means.T * self.class_shares @ means)
        return means * self.class_sizes.weight[:, None]

    @property
    def effective(self) -> float:
        if not self.within:
            return self.design.effective
        parts = self.within.pairs.covariance, self.within.chance
        plain, noisy = (Scatter(it).whitened(self.projection.whitener).diagonal.sum() for it in parts)
        return self.design.effective * float(ratio(plain, noisy, 1.0))

    def influence(self, first: Sequence[int], second: Sequence[int]) -> Influence:
        if not self.pairs:
            return super().influence(first, second)
        factors = (self.projection.factors / self.projection.stretch)[:, : max(*first, *second) + 1]
        within, centres = self.pairs.influence(factors, first, second, scaled=False), (self.class_means @ factors).T
        values = (self.eigenvalues[first] + self.eigenvalues[second])[:, None] / 2

        def of(rows: Rows, block: Block, scores: Floats) -> Floats:
            (moved, means), own = within(rows), centres.take(self.classes_of(rows), axis=1)
            return (1 - values) * about(own, first, second, own[first] * own[second], means) - values * moved

        return of

    def _inverse_root(self) -> Floats:
        """L with LLᵀ = S⁻¹, worked out on the correlations so that units do not matter."""
        values, vectors = np.linalg.eigh(correlations(self.scatter, self.coding).values)
        kept = values > EXACT_NULL * values[-1]
        condition, limit = float(values[-1] / values[kept][0]), self.options.max_condition
        self.conditioning = None
        if condition > limit and self.options.conditioning == "ridge":
            ridge = float(values[-1] - limit * values[kept][0]) / (limit - 1)
            self.conditioning, values = Conditioning("ridge", condition, limit, ridge), values + ridge
        elif condition > limit:
            well = values >= values[-1] / limit
            self.conditioning, kept = Conditioning("pca", condition, limit, float(kept.sum() - well.sum())), well
        root: Floats = vectors[:, kept] / np.sqrt(values[kept]) / np.sqrt(self.scatter.diagonal)[:, None]
        return root

    @staticmethod
    def _power(eigenvalues: Floats) -> Floats:
        return eigenvalues / np.maximum(1 - eigenvalues, PERFECT)

    @property
    def rule_values(self) -> Floats:
        return self._power(self.eigenvalues)

    @property
    def inertia_shares(self) -> Floats:
        return self.shares(self.eigenvalues)

    def shares(self, eigenvalues: Floats) -> Floats:
        return np.minimum(ratio(self._power(eigenvalues), self.rule_values.sum()), 1)

    @cached_property
    def _centres(self) -> Floats:
        return self.class_means @ self.projection.factors

    def standard_scores(self, rows: Rows, kept: int) -> Floats:
        """A small class may lie far out by right: a row is unusual for its distance from its own class."""
        if self.within:
            return self.projection.factors[:, :kept].T @ self.within.filled_residuals(rows)
        return rows.scores[:kept] - self._centres.T[:kept].take(self.classes_of(rows), axis=1)

    @cached_property
    def steps(self) -> list[dict[str, float]]:
        whitener, eigenvalues = self.projection.whitener, self.eigenvalues
        if self.within:
            between = self.within.tested.whitened(whitener)
            # The identity less the whitened total is the ridge, if there is one.
            ridge = np.eye(whitener.shape[1]) - self.scatter.whitened(whitener).values
            total = Scatter(between.matrix + Scatter(self.within.chance).whitened(whitener).values + ridge)
            values, vectors = total.eigen()
            tested = between.whitened(vectors / np.sqrt(values)).eigenvalues()
            eigenvalues = np.clip(tested[: len(eigenvalues)], 0, 1)
        return wilks_steps(eigenvalues, self.design.effective, whitener.shape[1], len(self.class_names))

    def tested_axes(self, rule: Axes) -> int:
        if rule.rule == "holdout":
            return self._best_on_holdout(rule.share)
        return next((axis for axis, step in enumerate(self.steps) if step[rule.rule] > LEVEL), len(self.steps))

    def _best_on_holdout(self, share: float) -> int:
        """The fewest axes whose accuracy on unseen rows is within one standard error of the best."""

        def held(rows: Rows) -> Mask:
            return draw_by_content(rows, [*rows.sample.table.active, self.column.name], self.spec.seed) < share

        test, train = self.sample.where(held), self.sample.where(lambda rows: ~held(rows))
        if not (test.length and train.length):
            raise Refusal(self.spec.problem(("axes",), "There are too few rows to hold some out.", "Use `wilks`."))
        (summary,) = tabulate(train, [*train.table.active, self.column.name])
        trained = Lda(self.spec, train, freeze(train, summary, self.spec, 0, self.coding.cuts), summary)
        rules = [trained.classifier.first(axes + 1) for axes in range(trained.projection.axes)]

        def right(rows: Rows) -> Floats:
            scores, truth = trained.projection.scores(trained.coder.block(rows)), rows.codes(self.column.name)
            return np.array([rows.mass @ (trained.class_codes[rule.predict(scores)] == truth) for rule in rules])

        accuracies = test.sum(right) / test.size.weight
        best = min(accuracies.max(initial=0), 1)
        enough = np.flatnonzero(accuracies >= best - np.sqrt(best * (1 - best) / Design(test).effective) - 1e-12)
        if not len(enough):
            return 0
        self.holdout_accuracy = float(accuracies[enough[0]])
        return int(enough[0]) + 1

    @cached_property
    def classifier(self) -> Classifier:
        """On all the axes."""
        factors, classes, rule = self.projection.factors, len(self.class_names), self.options.rule
        total = factors.T @ self.scatter.times(factors)
        if rule == "quadratic":
            covariances = self._class_covariances()
        elif rule == "linear":
            covariances = (total - self._centres.T * self.class_shares @ self._centres)[None] * self.pooling
        else:
            covariances = total[None]
        equal = self.options.priors == "equal" or rule == "nearest"
        priors = np.full(classes, 1 / classes) if equal else self.class_shares
        return Classifier(self.class_names, priors, self._centres, covariances + np.diag(np.diag(total)) * PERFECT)

    def _class_covariances(self) -> Floats:
        axes, sizes = self.projection.axes, self.class_sizes
        if sizes.n.min() <= axes + 1:
            cause = f'The class "{self.class_names[sizes.n.argmin()]}" has too few rows for a covariance of its own.'
            remedy = f"The quadratic rule needs {axes + 2} in each: merge classes with `answers`, or use `linear`."
            raise Refusal(self.spec.problem(("method", "rule"), cause, remedy))

        def squares(rows: Rows) -> Floats:
            scores, own = self.projection.scores(self.coder.block(rows)), self.classes_of(rows)
            steps = (scores - self._centres.T[:, own]) * np.sqrt(rows.mass)
            return np.array([(part := steps[:, own == index]) @ part.T for index in range(len(sizes.n))])

        covariances: Floats = self.sample.sum(squares) * (sizes.n / (sizes.n - 1) / sizes.weight)[:, None, None]
        return covariances

    def _confusions(self, rows: Rows, kept: Classifier) -> Floats:
        """The weight in each cell of the confusion table, then in that of the rows when each is left out."""
        block, own, full = self.coder.block(rows), self.classes_of(rows), self.classifier
        scores, classes = self.projection.scores(block), len(self.class_names)
        distances = full.distances(scores)
        predicted = full.decide(distances) if kept.centres.shape == full.centres.shape else kept.predict(scores)
        alone, in_class = rows.copy_weights / self.size.weight, rows.copy_weights / self.class_sizes.weight[own]
        if self.pairs:
            # A row weighs more in a mean that fewer rows make.
            answered = np.diag(self.pairs.shares).mean()
            alone, in_class = (it / (it + answered * (1 - it)) for it in (alone, in_class))
        if self.options.rule == "quadratic":
            out = leave_one_out.under_own_covariances(distances, own, in_class, self.class_sizes.n[own], len(scores))
        else:
            # Off the axes all classes have one centre, but the row's distance there adds to its leverage.
            whole = self.projection.squared_distances(block)
            off = np.maximum(whole - self.projection.stretch**-2 @ np.square(scores), 0)
            if self.options.rule == "nearest":
                apart = full.distances(np.zeros((len(scores), 1)))
                leverage = alone / (1 - alone)
                out = leave_one_out.under_shared_covariance(distances + off, whole, apart, leverage, own, in_class)
            else:
                distances = distances * self.pooling + off
                apart = full.distances(full.centres.T).take(own, axis=1) * self.pooling
                pivot, leverage = distances[own, np.arange(rows.size)], ratio(alone, 1 - in_class)
                out = leave_one_out.under_shared_covariance(distances, pivot, apart, leverage, own, in_class)
                out *= (1 - alone) * (self.size.n - 1 - classes) / (self.size.n - 1)
        tables = [count_by(own * classes + it, classes**2, rows.weights) for it in (predicted, full.decide(out))]
        return np.reshape(tables, (2, classes, classes))

    def independence(self) -> Tests:
        first = self.steps[0]
        return {"wilks": {key: first[key] for key in ("lambda", "rao_f", "df1", "df2")} | {"p": first["rao"]}}

    def results(self, kept: int, planes: Sequence[tuple[int, int]]) -> MethodResults:
        classifier, correlation = self.classifier.first(kept), correlations(self.scatter, self.coding)
        confusion, left_out = self.sample.sum(lambda rows: self._confusions(rows, classifier))
        accuracy = {
            "training": float(np.trace(confusion)) / self.size.weight,
            "leave_one_out": float(np.trace(left_out)) / self.size.weight,
            "largest_class": float(self.class_shares.max()),
        }
        if self.holdout_accuracy is not None:
            accuracy["holdout"] = self.holdout_accuracy
        total, between = self.scatter.values, self.between.matrix
        coefficients = self.projection.factors[:, : max(kept, 2)]
        unknown = np.array([name in self.coding.rescored for name in self.coding.numeric])
        unknown = unknown | (self.within.counts == 0) if self.within else unknown
        covariances = {"total": total, "between": between, "within": total - between}
        deviations = np.sqrt(np.maximum(np.diag(covariances["within"]), 0) * self.pooling)
        return MethodResults(
            tests=self.independence(),
            accuracy=accuracy,
            correlations=storable(correlation),
            redundant=redundant_sets(correlation, self.coding.numeric, self.size.n, EXACT_NULL),
            discrimination=Discrimination(
                self.column.name,
                classifier,
                self.class_sizes.n,
                np.where(unknown, np.nan, self.class_means + self.coding.means),
                coefficients,
                coefficients * deviations[:, None],
                confusion * self.size.n / self.size.weight,
                self.steps,
                (np.flatnonzero(self.perfect) + 1).tolist(),
                self.conditioning,
                covariances if len(total) <= LARGEST_MATRIX else None,
                left_out * self.size.n / self.size.weight,
            ),
        )
