"""Mistakes that only show when one key of a spec is set beside another."""

from collections.abc import Iterator
from itertools import pairwise

from reportgen.spec.findings import MOST_FINDINGS
from reportgen.spec.mistakes import Mistake
from reportgen.spec.model import Condition, KeyPath, Spec
from reportgen.spec.names import fold

_RULE_OF_OPTION = {"count": "fixed", "threshold": "inertia", "max_ratio": "conditioning", "share": "holdout"}
_SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}


def conditions(spec: Spec) -> dict[KeyPath, Condition]:
    """Every condition in the spec, by its key."""
    found: dict[KeyPath, Condition] = {
        ("dataset", "where"): spec.dataset.where,
        ("supplementary", "rows", "where"): spec.supplementary.rows.where,
    }
    return found | {("supplementary", "groups", name): group for name, group in spec.supplementary.groups.items()}


def separator_of(spec: Spec) -> str | None:
    typed = spec.dataset.separator
    return typed and _SEPARATOR_NAMES.get(typed.lower(), typed)


def method_mistakes(spec: Spec) -> Iterator[Mistake]:
    method = spec.method
    if spec.axes and spec.axes.rule not in method.rules:
        cause = f'The rule "{spec.axes.rule}" does not suit {method.name}.'
        yield Mistake(("axes", "rule"), cause, f"Choose from: {', '.join(method.rules)}.")
    if spec.missing and spec.missing not in method.missing_rules:
        cause = f"`missing: {spec.missing}` does not suit {method.name}."
        yield Mistake(("missing",), cause, f"Choose from: {', '.join(method.missing_rules)}.")
    if method.own_variables and spec.variables:
        yield Mistake(("variables",), "`cross` already names the active columns.", "Remove `variables`.")
    if method.class_column in (method.own_variables or ()):
        yield Mistake(("method", "cross"), "`cross` names the same column twice.", "Name two different columns.")
    if spec.dataset.totals not in (None, "none") and not method.reads_counts:
        yield Mistake(("dataset", "totals"), "`totals` only applies to a contingency table.", "Remove it.")
    if spec.dataset.base and not method.reads_counts:
        cause = "`base` only applies to a contingency table, under `method: ca` without `cross`."
        yield Mistake(("dataset", "base"), cause, "Remove it: here the rows are the respondents.")
    if spec.report.themes and getattr(method, "rotate", "none") == "none":
        cause = "Themes are the rotated axes of a PCA, and this analysis has none to name."
        yield Mistake(("report", "themes"), cause, "Use `method: pca` without `rotate: none`, or remove `themes`.")
    if method.reads_counts:
        for key in _respondent_keys(spec):
            cause = f"`{'.'.join(key)}` needs a row for each respondent, and this file is read as a table of counts."
            yield Mistake(key, cause, "Remove it or, for respondents, write `method: {name: ca, cross: [a, b]}`.")


def _respondent_keys(spec: Spec) -> list[tuple[str, ...]]:
    """The keys given that mean nothing for a table of counts."""
    dataset = spec.dataset
    given: dict[tuple[str, ...], object] = {
        ("dataset", "strata"): dataset.strata,
        ("dataset", "cluster"): dataset.cluster,
        ("dataset", "panel"): dataset.panel,
        ("dataset", "weight", "rake"): dataset.raking,
        ("tables",): spec.tables.by or spec.tables.questions,
        ("scales",): spec.scales,
    }
    for name, options in spec.columns.items():
        given |= {("columns", name, "reverse"): options.reverse, ("columns", name, "transform"): options.transform}
    return [key for key, value in given.items() if value]


def other_mistakes(spec: Spec) -> Iterator[Mistake]:
    yield from _dataset(spec)
    yield from _panel(spec)
    yield from _axes(spec)
    yield from _anchors(spec)
    yield from _findings(spec)
    yield from _conditions(spec)
    yield from _columns(spec)
    for position, (first, second) in enumerate(spec.report.planes or ()):
        if first == second:
            cause = f"A plane needs two different axes, not {first} twice."
            yield Mistake(("report", "planes", position), cause, f"Write, for example, [{first}, {first + 1}].")


def _dataset(spec: Spec) -> Iterator[Mistake]:
    separator = separator_of(spec)
    if separator is not None and (len(separator) != 1 or not separator.isascii() or separator in '"\r\n\0'):
        cause = f'"{separator}" cannot separate cells.'
        yield Mistake(("dataset", "separator"), cause, 'Write one character in quotes, such as ";", or tab.')
    if spec.dataset.encoding is not None:
        try:
            "a".encode(spec.dataset.encoding)
        except (LookupError, ValueError):
            cause = f'There is no encoding "{spec.dataset.encoding}".'
            yield Mistake(("dataset", "encoding"), cause, "Write, for example, utf-8, utf-16, cp1252 or cp1250.")


def _panel(spec: Spec) -> Iterator[Mistake]:
    dataset, key = spec.dataset, ("dataset", "panel")
    if dataset.panel and not (dataset.cluster or dataset.id or dataset.label):
        cause = "`panel` needs a column that tells who is the same from wave to wave."
        yield Mistake(key, cause, "Name it under `dataset.id` or `dataset.cluster`.")
    if dataset.panel and not (spec.waves or spec.baseline):
        yield Mistake(key, "`panel` links waves, and the spec has none.", "Set `waves` or `baseline`, or remove it.")


def _axes(spec: Spec) -> Iterator[Mistake]:
    if spec.axes is None:
        return
    if spec.axes.rule == "fixed" and spec.axes.count is None:
        yield Mistake(("axes",), "The rule `fixed` needs a `count`.", "Write, for example, `axes: 3`.")
    for option, rule in _RULE_OF_OPTION.items():
        if option in spec.axes.model_fields_set and rule != spec.axes.rule:
            cause = f"`{option}` belongs to the rule `{rule}`, not to `{spec.axes.rule}`."
            yield Mistake(("axes", option), cause, "Remove it, or change the rule.")


def _findings(spec: Spec) -> Iterator[Mistake]:
    if (count := len(spec.report.findings.pin) + len(spec.report.findings.add)) > MOST_FINDINGS:
        cause = f"Page 1 holds {MOST_FINDINGS} findings at most, and {count} are pinned or added."
        yield Mistake(("report", "findings"), cause, "Remove some from `pin` or `add`.")


def _anchors(spec: Spec) -> Iterator[Mistake]:
    count, names = spec.segments, spec.segment_names
    if names and count != "auto" and len(names) > (0 if count == "none" else count):
        cause = f"There are more names than segments: `count` is {count}."
        yield Mistake(("segments", "names"), cause, "Raise `count`, or remove some names.")
    for key, anchors in ((("segments", "names"), names), (("report", "themes"), spec.report.themes)):
        first: dict[str, str] = {}
        for name, anchor in anchors.items():
            if first.setdefault(fold(anchor), name) != name:
                cause = f'"{first[fold(anchor)]}" and "{name}" have the same anchor, "{anchor}".'
                yield Mistake((*key, name), cause, "Give each name an anchor of its own.")


def _conditions(spec: Spec) -> Iterator[Mistake]:
    for key, condition in conditions(spec).items():
        if not condition and key[1] == "groups":
            yield Mistake(key, f'The group "{key[2]}" has no condition.', "Write, for example, {sex: F}.")
        for column, match in condition.items():
            if match.min is not None and match.max is not None and match.min > match.max:
                yield Mistake((*key, column), f"`min` ({match.min:g}) is above `max` ({match.max:g}).", "Swap them.")
            elif not match.is_ and not match.not_ and match.min is None and match.max is None:
                cause = f'The condition on "{column}" is empty.'
                yield Mistake((*key, column), cause, "Give a value, a list, `not`, `min` or `max`.")


def _columns(spec: Spec) -> Iterator[Mistake]:
    for name, options in spec.columns.items():
        key = ("columns", name)
        if options.type == "numeric" and (options.answers or options.passive):
            cause = f'"{name}" is numeric, so it has no answers to label or make passive.'
            yield Mistake((*key, "type"), cause, "Remove `type`, or use `missing_codes`.")
        if options.type == "nps" and (options.passive or options.bins):
            cause = f'"{name}" is an NPS question, whose answers are 0 to 10: it takes neither `passive` nor `bins`.'
            yield Mistake((*key, "type"), cause, "Remove them. Any other answer goes under `missing_codes`.")
        for net in (net for net, answers in options.nets.items() if not answers):
            yield Mistake((*key, "nets", net), f'The net "{net}" has no answer.', "List its answers, or remove it.")
        if options.bins is None:
            continue
        limits = options.bins.limits or []
        if any(low >= high for low, high in pairwise(limits)):
            rising = ", ".join(f"{limit:g}" for limit in sorted(set(limits)))
            yield Mistake((*key, "bins"), "The limits of `bins` must rise.", f"Write [{rising}].")
        if bool(limits) + bool(options.bins.groups) + options.bins.valleys != 1:
            yield Mistake((*key, "bins"), "`bins` takes one of `limits`, `groups` and `valleys`.", "Keep one.")
        if options.answers or options.type == "multiple":
            yield Mistake((*key, "bins"), f'"{name}" has answers, and `bins` cuts numbers.', "Remove one or the other.")
