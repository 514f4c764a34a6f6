"""What a first spec says under `columns`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeAlias

from reportgen.starter.batteries import Battery
from reportgen.starter.labels import answer_labels
from reportgen.starter.profile import R_BLANK, Profile
from reportgen.starter.scales import Scale
from reportgen.table.wording import is_no_opinion, is_not_asked, is_yes_or_no

Options: TypeAlias = dict[str, str | list[str] | Mapping[str, str | list[str]]]

_NOT_SHOWN = "N/A"
_RECOMMEND = "recommend|recommander\\w*|nps|recomendar\\w*|empfehlen"


def has_r_blanks(column: Profile) -> bool:
    """Among codes such as EU and AF, NA is North America or Namibia."""
    codes = len(column.words) > 1 and all(len(word) == 2 and word.isupper() for word in column.words)
    return R_BLANK in column.cells and not codes


def column_options(column: Profile, own: Scale, battery: Battery | None, takes_codes: bool) -> Options:
    """Where the method `takes_codes`, small numbers need no type."""
    if column.kind in ("multiple", "ranking"):
        return {"type": column.kind, **_missing(column.blank_codes)}
    if column.kind == "box":
        return {} if column.field.box else {"type": "multiple", **_missing(column.blank_codes)}
    if column.kind == "measure":
        return _measure_options(column)
    shared = battery.scale if battery else None
    scale = shared if shared and shared.is_rating else own
    options: Options = {}
    blanks = [*own.blanks, *column.blank_codes]
    if column.kind == "codes":
        blanks = [*blanks, *sorted(column.cells.keys() - column.numbers.keys() - {R_BLANK})]
        if not shared and (scale.points[0], scale.points[-1]) == ("0", "10") and column.is_called(_RECOMMEND):
            options["type"] = "nps"
        elif (shared and shared.is_rating) or (scale.is_rating and not takes_codes and not column.is_demographic):
            options["type"] = "ordinal"
            if shared and shared.is_rating and len(column.answers) - len(blanks) < len(shared.points):
                options["answers"] = shared.points
        elif not takes_codes:
            options["type"] = "nominal"
    elif scale.is_ordered and len(scale.points) > 2:
        options["type"] = "ordinal"
        # A point that nobody gave to this item must keep its place, or the items would be scored differently.
        lacks_points = battery and own.points != scale.points and battery.quotable == scale.points
        if scale.is_worded or (lacks_points and not column.field.value_labels):
            options["answers"] = [*scale.points, *own.opt_outs]
    elif (
        battery and not all(column.may_quote(point) or is_yes_or_no(point) for point in own.points) and battery.quotable
    ):
        # Unlisted, an answer that few gave to this question would be taken for a write-in.
        options["answers"] = battery.quotable
    # Items are compared only while they have the same answers.
    peers = battery.columns if battery and column.kind == "codes" and scale.is_rating else []
    labels = answer_labels(column, replace(scale, opt_outs=own.opt_outs)) if options.get("type") != "nps" else {}
    if labels and all(answer_labels(item, scale) == labels for item in peers):
        options["answers"] = labels
    opt_outs = own.opt_outs
    if _NOT_SHOWN in opt_outs and all(map(is_yes_or_no, own.points)):
        opt_outs, blanks = [answer for answer in opt_outs if answer != _NOT_SHOWN], [*blanks, _NOT_SHOWN]
    if opt_outs and len(own.points) > 1:
        options["passive"] = opt_outs
    return options | _missing(blanks)


def _measure_options(column: Profile) -> Options:
    labels = column.field.value_labels
    # A word with a digit in it is a typing error, for the analyst to correct.
    codes = [word for word in column.words if column.may_quote(word) and not any(map(str.isdigit, word))]
    codes += [code for code, label in labels.items() if code[:1] == "-" or is_no_opinion(label) or is_not_asked(label)]
    options: Options = {"type": "numeric"} if labels else {}
    if column.has_stray_words and set(column.words) - set(codes):
        options |= {"type": "numeric", "ignore_text": "true"}
    return options | _missing(codes)


def _missing(codes: list[str]) -> Options:
    return {"missing_codes": codes} if codes else {}
