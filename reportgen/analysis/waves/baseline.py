"""The results file as a later build's baseline: whether it is whole, and whether it fits the spec."""

from dataclasses import dataclass

from pydantic import ValidationError

from reportgen.analysis.axes.model import Structure
from reportgen.analysis.describe.model import Description
from reportgen.analysis.scales import Scale
from reportgen.analysis.settings import inherit, settings_of, stored_settings
from reportgen.analysis.storage import FORMAT, read_plain, restore, seal
from reportgen.analysis.waves.model import Wave
from reportgen.spec.model import Spec
from reportgen.table.model import Table
from reportgen.tables.cells import Cell
from reportgen.tables.disclosure import Policy
from reportgen.text.refusal import Problem, Refusal


@dataclass(frozen=True)
class Baseline:
    structure: Structure
    description: Description
    waves: list[Wave]
    tables: list[Cell]
    scales: list[Scale]


def load_baseline(spec: Spec) -> Baseline:
    assert spec.baseline is not None
    path = spec.resolve(spec.baseline)

    def refusal(
        cause: str, remedy: str = "Restore it from a copy, or build it again from the earlier data."
    ) -> Refusal:
        return Refusal(spec.problem(("baseline",), f'The baseline "{spec.baseline}" {cause}', remedy))

    try:
        stored = read_plain(path.read_bytes())
    except OSError as error:
        remedy = "Check the path. For the first wave, build without `baseline` and keep the results JSON."
        raise refusal(f"cannot be read: {error.strerror}.", remedy) from None
    except (ValueError, RecursionError):
        raise refusal("is damaged: it is not whole JSON.") from None
    if not isinstance(stored, dict) or not isinstance(stored.get("format"), int) or stored["format"] < 1:
        raise refusal("is not a results file.", "Name the JSON file that an earlier `reportgen build` wrote.")
    if stored["format"] > FORMAT:
        raise refusal(f"is newer than this program: format {stored['format']}, not {FORMAT}.", "Upgrade reportgen.")
    if stored.get("seal") != seal(stored):
        raise refusal("is damaged: its figures are not those that were written.")
    try:
        baseline = Baseline(*restore(stored))
    except (KeyError, TypeError):
        raise refusal("is damaged: a part of it is missing.") from None
    except ValidationError as error:
        raise refusal(f"is damaged at `{'.'.join(map(str, error.errors()[0]['loc']))}`.") from None
    _refuse_misfit(_other_settings(baseline.structure, spec))
    return baseline


_RENEW = "Put the spec back as it was, or remove `baseline` to start a new reference."


def _refuse_misfit(problems: list[Problem]) -> None:
    if problems:
        raise Refusal(*problems)


def _other_settings(structure: Structure, spec: Spec) -> list[Problem]:
    then, now = stored_settings(structure.model), settings_of(inherit(spec, structure.model))
    # The baseline's segments are carried on, unless the spec asks for others.
    if spec.segments == "none" or ((found := structure.segmentation) and spec.segments in ("auto", len(found.centres))):
        del now["segments"]
    return [
        spec.problem(tuple(key.split(".")), f"The baseline was built with `{key}` {then[key]}, not {now[key]}.", _RENEW)
        for key in now
        if then.get(key, now[key]) != now[key]
    ]


def check_columns(baseline: Baseline, table: Table, spec: Spec) -> None:
    model, problems = baseline.structure.model, []
    known = {column.name: column for column in baseline.structure.read_columns}
    # A question that is new since the baseline is tabulated, and has no place on the axes.
    if missing := ", ".join(f'"{name}"' for name in known if name not in table.active):
        problems.append(spec.problem(("variables",), f"These active columns are missing: {missing}.", _RENEW))
    for name, column in known.items():
        if name not in table.active:
            continue
        bins, cuts = table.bins.get(name), model.coding.cuts.get(name)
        if bins and (cuts is None or (bins.limits and bins.limits != cuts.limits)):
            problems.append(spec.problem(("columns", name), f'The baseline cuts "{name}" otherwise.', _RENEW))
        present = set(column.levels) & set(table.columns[name].levels)
        if present & set(column.passive) != present & set(table.columns[name].passive):
            cause = f'The baseline has other passive answers for "{name}".'
            problems.append(spec.problem(("columns", name), cause, _RENEW))
        for option in ("transform", "reverse"):
            if name in model.coding.numeric and (then := getattr(column, option)) != getattr(
                table.columns[name], option
            ):
                cause = f'The baseline was built {"with" if then else "without"} `{option}` on "{name}".'
                problems.append(spec.problem(("columns", name, option), cause, _RENEW))
    for scale in (it for it in baseline.scales if it.name in table.scales):
        items = {it: table.columns[it].reverse for it in table.scales[scale.name]}
        if items != {it.variable: it.reverse for it in scale.items}:
            cause = f'In the baseline, the scale "{scale.name}" has other items, or reverses others.'
            remedy = "Put it back as it was, or give it a new name, which starts a new trend."
            problems.append(spec.problem(("scales", scale.name), cause, remedy))
    if Policy.of(spec, table).is_stricter_than(model.min_group):
        cause = f"The baseline holds groups from {model.min_group} rows up, which is under `min_group`."
        problems.append(spec.problem(("min_group",), cause, _RENEW))
    _refuse_misfit(problems)
