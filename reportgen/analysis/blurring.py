"""What is left to hide once the tables have passed the disclosure policy: figures of the axes that rest on few rows."""

from dataclasses import replace

from reportgen.analysis.results import Results
from reportgen.tables.disclosure import Policy
from reportgen.tables.disclosure.dots import blurred


def with_blurred_axes(results: Results, policy: Policy) -> Results:
    structure, segmentation = results.structure, results.structure.segmentation
    if not policy.protects or results.data.from_baseline:
        return results
    if segmentation:
        fitted = next((it for it in results.waves if it.wave == structure.reference), results.description.profile)
        own = [it for it in fitted.groups if it.variable == segmentation.variable and not it.pooled]
        if len(own) < len(segmentation.centres):
            # A centre is its segment's mean score, and one of those is withheld.
            grain = structure.model.projection.deviations[: structure.axes.kept] / 2
            segmentation = replace(segmentation, centres=blurred(segmentation.centres.T, grain).T)
    dominant = [replace(it, contribution=round(it.contribution, 1)) for it in structure.dominant]
    return replace(results, structure=replace(structure, segmentation=segmentation, dominant=dominant))
