"""What the spec's choices come to, once the table and the axes are known."""

import json

from reportgen.analysis.axes.model import DESCRIBED_AXES, Model, Structure
from reportgen.spec.model import Spec
from reportgen.text.refusal import Refusal


def settings_of(spec: Spec) -> dict[str, str]:
    """What changes the meaning of a score, or of a comparison between waves."""
    return {
        # Without the defaults, so that an option added later leaves older baselines valid.
        "method": json.dumps(
            spec.method.model_dump(by_alias=True, exclude={"ordered", "rotate"}, exclude_defaults=True)
        ),
        "method.rotate": getattr(spec.method, "rotate", None) or "varimax",
        "missing": "mean or passive" if spec.missing in ("mean", "passive") else spec.missing or "observed",
        "rare": str(spec.rare),
        "dataset.weight": "set" if spec.dataset.weight else "not set",
        "segments": str(spec.segments),
    }


def stored_settings(model: Model) -> dict[str, str]:
    """In today's words: the first release called `mean` and `passive` its default."""
    return model.settings | ({"missing": "mean or passive"} if model.settings["missing"] == "default" else {})


def inherit(spec: Spec, model: Model) -> Spec:
    """A spec that names no treatment of blanks takes its baseline's."""
    treatment = stored_settings(model)["missing"]
    if spec.missing or treatment == "observed":
        return spec
    usable = (it for it in treatment.split(" or ") if it in spec.method.missing_rules)
    return spec.model_copy(update={"missing": next(usable, None)})


def mapped_planes(spec: Spec, structure: Structure) -> list[tuple[int, ...]]:
    """One kept axis is drawn as a line, unless the spec asks for a plane."""
    planes = planes_of(spec, structure.axes.kept, structure.shown)
    return [*planes] if planes and (structure.axes.kept > 1 or spec.report.planes) else [(0,)]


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
