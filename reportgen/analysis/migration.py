"""Brings the results files of earlier releases up to the present format."""

import math
from collections.abc import Iterator
from typing import Any

Stored = dict[str, Any]


def from_format_1(stored: Stored) -> Stored:
    """Format 1 took rows as independent, described the reference, and had no tables.

    Its waves hold the answers of everyone, and the sizes of classes and segments. Those become cells.
    """
    sample, waves = _position(stored["sample"]), list(map(_position, stored["waves"]))
    questions = [it["column"]["name"] for it in stored["model"]["coding"]["variables"]]
    questions += [it["name"] for it in stored["model"]["coding"]["constant"]]
    counted = [stored[key]["variable"] for key in ("discrimination", "segmentation") if key in stored]
    if (found := stored.get("segmentation")) and found["separation"] == "natural":
        stored = stored | {"segmentation": found | {"clear": list(range(1, len(found["centres"]) + 1))}}
    return stored | {
        "sample": sample,
        "waves": waves,
        "segments": list(map(_position, stored["segments"])),
        "described": {"wave": stored["reference"] if waves else None, "profile": sample},
        "tables": [cell for wave in waves or [sample] for cell in _cells(wave, questions, counted)],
    }


def _error(variance: float, effective: float) -> float | None:
    return math.sqrt(max(variance, 0) / (effective - 1)) if effective > 1 else None


def _position(stored: Stored) -> Stored:
    effective = stored["n_effective"]
    measures = [
        it | {"answered_se": _error(it["answered"] * (1 - it["answered"]), effective)}
        for it in stored.get("measures", ())
    ]
    errors = [_error(variance, effective) for variance in stored["variances"]]
    groups = list(map(_position, stored.get("groups", ())))
    return stored | {"errors": errors, "df": effective - 1, "measures": measures, "groups": groups}


def _cells(wave: Stored, questions: list[str], counted: list[str]) -> Iterator[Stored]:
    measures = [it for it in wave["measures"] if it["variable"] in questions]
    for name in counted:
        groups = [it for it in wave["groups"] if it["variable"] == name]
        if groups and not any("pooled" in it for it in groups):
            effective = 1 / sum(it["share"] ** 2 / it["n_effective"] for it in groups)
            size = {"n": sum(it["n"] for it in groups), "n_effective": effective, "answered": 1}
            measures.append({"variable": name, "shares": {it["category"]: it["share"] for it in groups}} | size)
    for it in measures:
        figures = {None: (it["mean"], it["sd"] ** 2)} if "mean" in it else {}
        figures |= {answer: (share, share * (1 - share)) for answer, share in it.get("shares", {}).items()}
        for category, (value, variance) in figures.items():
            yield {
                **{
                    "wave": wave.get("wave"),
                    "variable": it["variable"],
                    "category": category,
                    "by": None,
                    "group": None,
                },
                **{"n": it["n"], "n_effective": it["n_effective"], "weighted_n": it["answered"] * wave["n"]},
                **{"value": value, "se": _error(variance, it["n_effective"]), "df": it["n_effective"] - 1},
                **({"sd": it["sd"]} if category is None else {}),
            }
