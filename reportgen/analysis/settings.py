"""What the spec's choices come to, once the table and the axes are known."""

import json

from reportgen.analysis.axes.model import DESCRIBED_AXES
from reportgen.spec.model import Spec
from reportgen.text.refusal import Refusal


def settings_of(spec: Spec) -> dict[str, str]:
    """What changes the meaning of a score, or of a comparison between waves."""
    return {
        # Without the defaults, so that an option added later leaves older baselines valid.
        "method": json.dumps(spec.method.model_dump(by_alias=True, exclude={"ordered"}, exclude_defaults=True)),
        "missing": spec.missing if spec.missing in ("iterative", "category", "drop") else "default",
        "rare": str(spec.rare),
        "dataset.weight": "set" if spec.dataset.weight else "not set",
        "segments": str(spec.segments),
    }


def planes_of(spec: Spec, kept: int, shown: int) -> list[tuple[int, int]]:
    """1–2, then pairs that cover every described axis. A last odd axis is paired with the first."""
    if spec.report.planes is None:
        described = max(min(kept, DESCRIBED_AXES), min(shown, 2))
        pairs = [(axis, axis + 1) for axis in range(0, described - 1, 2)]
        return pairs + [(0, described - 1)] * (described > 1 and described % 2)
    for index, plane in enumerate(spec.report.planes):
        if max(plane) > max(shown, 2):
            cause = f"Axis {max(plane)} is not among the {kept} that were kept."
            raise Refusal(spec.problem(("report", "planes", index), cause, f"Set `axes: {max(plane)}`, or drop it."))
    asked = [(a - 1, b - 1) for a, b in spec.report.planes if max(a, b) <= shown]
    return list(dict.fromkeys([(0, 1)] * (shown > 1) + asked))
