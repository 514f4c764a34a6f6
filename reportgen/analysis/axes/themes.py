"""Themes: the kept axes of a PCA, rotated so that each gathers variables that go together."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from reportgen.analysis.axes.model import Structure, Theme
from reportgen.core.arrays import Floats, Mask
from reportgen.core.eigen import orientation
from reportgen.core.rotation import promax, varimax
from reportgen.methods.base import Fit
from reportgen.methods.pca import Pca
from reportgen.methods.points import Number
from reportgen.spec.model import Spec
from reportgen.spec.names import fold
from reportgen.text.refusal import Refusal, suggest

MOST_THEMES = 30
"""More kept axes than this are not rotated."""
LEAST_LOADING = 0.4
_LEAD = 1.2
"""An item's loading on its theme is at least this many times its next one."""
_LEAST_CORRELATION, _BEYOND_CHANCE = 0.15, 3.5
"""What a theme's items share on average: as a correlation, and in standard errors of one."""
_MOST_OVERLAP = 0.7
"""Two themes' items correlate across them at most this much of what they do within."""
_LEAST_PLACED = 2 / 3


def with_themes(structure: Structure, fit: Fit) -> Structure:
    kept = structure.axes.kept
    if not isinstance(fit, Pca) or fit.options.rotate == "none" or not fit.coding.is_centred:
        return structure
    if not 2 <= kept <= MOST_THEMES:
        return structure
    scores = [it for it in structure.columns if isinstance(it, Number)]
    names = [it.variable for it in scores]
    axes = np.array([np.sign(it.coord[:kept]) * np.sqrt(it.cos2[:kept]) for it in scores])
    is_oblique = fit.options.rotate == "promax"
    loadings, links = promax(axes) if is_oblique else (varimax(axes), np.eye(kept))
    variances = np.diag(links @ loadings.T @ loadings)
    order = np.argsort(-variances.round(9), kind="stable")
    signs = orientation(loadings[:, order])
    loadings, links = loadings[:, order] * signs, links[np.ix_(order, order)] * np.outer(signs, signs)

    keys = _keys(loadings)
    holds = _holding(_mean_correlations(keys, fit.correlations.times(keys)), fit.effective)
    keys *= holds
    themes = [
        Theme(
            float(variances[order[at]]),
            dict(zip(names, loadings[:, at].tolist(), strict=True)),
            [names[it] for it in np.argsort(-np.abs(loadings[:, at]).round(9), kind="stable") if keys[it, at]],
            links[at].tolist() if is_oblique else None,
        )
        for at in range(kept)
    ]
    is_clean = bool(structure.has_structure and holds.sum() > 1 and keys.any(axis=1).mean() >= _LEAST_PLACED)
    return replace(structure, themes=themes, themes_are_clean=is_clean)


def _keys(loadings: Floats) -> Floats:
    """Variables × themes: 1 where a variable belongs, −1 where it does so reversed, and 0 elsewhere."""
    sizes = np.abs(loadings)
    keys: Floats = np.sign(loadings) * (sizes >= np.maximum(LEAST_LOADING, _LEAD * np.sort(sizes)[:, -2:-1]))
    return keys


def _mean_correlations(keys: Floats, products: Floats) -> Floats:
    """Themes × themes, over pairs of different items. It is 0 for a theme of one item, which is no theme."""
    counts = np.abs(keys).sum(axis=0)
    means: Floats = (keys.T @ products - np.diag(counts)) / np.maximum(np.outer(counts, counts) - np.diag(counts), 1)
    return means


def _holding(shared: Floats, effective: float) -> Mask:
    """The themes whose items go together, and that are no part of a larger one.

    Rotation also cuts one trait in two. Its halves then correlate nearly as much across as within.
    """
    within = np.diag(shared)
    holds: Mask = within >= max(_LEAST_CORRELATION, _BEYOND_CHANCE / effective**0.5)
    for at in np.flatnonzero(holds):
        overlaps = np.square(shared[at, :at]) > _MOST_OVERLAP**2 * within[at] * within[:at]
        holds[at] = not (overlaps & holds[:at]).any()
    return holds


def with_theme_names(structure: Structure, spec: Spec) -> Structure:
    """The spec's names, over those of the baseline."""
    given, named = spec.report.themes, dict[int, Theme]()
    for name, typed in given.items():
        anchor = _anchor(structure.themes, spec, name, typed)
        at = int(np.argmax([abs(it.loadings[anchor]) for it in structure.themes]))
        if at in named:
            cause = f'"{named[at].name}" and "{name}" land on one theme: both of their anchors load most on it.'
            remedy = "Build without the names, read the themes, and anchor each name on a leading item of its own."
            raise Refusal(spec.problem(("report", "themes", name), cause, remedy))
        named[at] = replace(structure.themes[at], name=name, anchor=anchor)
    carried = [replace(it, name=None, anchor=None) if it.name in given else it for it in structure.themes]
    themes = [named.get(at, it) for at, it in enumerate(carried)]
    return replace(structure, themes=[_by_topic(structure, spec, it, themes) for it in themes])


def _by_topic(structure: Structure, spec: Spec, theme: Theme, themes: Sequence[Theme]) -> Theme:
    """An unnamed theme takes the topic that its items have and no other theme's do, if they all run one way."""
    topic = spec.report.topic_of(theme.items) if theme.items and not theme.name else None
    others = [it for it in themes if it is not theme]
    taken = [*(it.name for it in others), *(spec.report.topic_of([item]) for it in others for item in it.items)]
    if topic is None or topic in taken or len({theme.loadings[it] > 0 for it in theme.items}) > 1:
        return theme
    return theme if structure.variables[theme.items[0]].reverse else replace(theme, name=topic, anchor=theme.items[0])


def _anchor(themes: Sequence[Theme], spec: Spec, name: str, typed: str) -> str:
    key = "report", "themes", name
    if not themes and spec.baseline:
        cause, remedy = "The baseline has no themes to name.", "Remove `themes`, or remove `baseline` to start anew."
        raise Refusal(spec.problem(key, cause, remedy))
    if not themes:
        cause = f"There are no themes to name: they take 2 to {MOST_THEMES} kept axes, of centred columns."
        raise Refusal(spec.problem(key, cause, "Set `axes` to the number of themes, or remove `themes`."))
    known = themes[0].loadings
    anchor = typed if typed in known else next((it for it in known if fold(it) == fold(typed)), None)
    if anchor is None:
        raise Refusal(spec.problem(key, f'"{typed}" is not an active column.', suggest(typed, known)))
    return anchor
