"""The dates of SPSS, Stata and SAS, which are numbers that only their display format tells from measures."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from typing import TypeAlias

DateWriter: TypeAlias = Callable[[float], str]

_SPSS, _STATA = datetime(1582, 10, 14), datetime(1960, 1, 1)
_DAY = 86_400


def _moment(origin: datetime, seconds: float, layout: str, value: float) -> str:
    moment = origin + timedelta(seconds=value * seconds)
    return layout.format(moment, str(moment).removesuffix(" 00:00:00"), (moment.month + 2) // 3)


def _period(in_year: int, layout: str, value: float) -> str:
    years, period = divmod(int(value), in_year)
    return layout.format(_STATA.year + years, period + 1)


def _clock(value: float) -> str:
    return f"{int(value // 3600):02}:{int(value % 3600 // 60):02}:{int(value % 60):02}"


_WHOLE, _MONTH, _QUARTER = "{1}", "{0:%Y-%m}", "{0:%Y} Q{2}"
_FORMATS: dict[str, dict[str, DateWriter]] = {
    "SPSS": {
        "[AEJS]?DATE|YMDHMS|WKYR": partial(_moment, _SPSS, 1, _WHOLE),
        "MOYR": partial(_moment, _SPSS, 1, _MONTH),
        "QYR": partial(_moment, _SPSS, 1, _QUARTER),
        "[DM]?TIME": _clock,
    },
    "Stata": {
        "%-?t?d": partial(_moment, _STATA, _DAY, _WHOLE),
        "%-?t[cC]": partial(_moment, _STATA, 0.001, _WHOLE),
        "%-?tw": partial(_period, 52, "{} W{:02}"),
        "%-?tm": partial(_period, 12, "{}-{:02}"),
        "%-?tq": partial(_period, 4, "{} Q{}"),
        "%-?th": partial(_period, 2, "{} H{}"),
    },
    "SAS": {
        "DATETIME|DATEAMPM|([BE]|IS)8601D[TNZ]": partial(_moment, _STATA, 1, _WHOLE),
        "DATE|DDMMYY|MMDDYY|YYMMDD|WEEKDAT|WORDDAT|([BE]|IS)8601DA": partial(_moment, _STATA, _DAY, _WHOLE),
        "MONYY|YYMM|MMYY|YYMON": partial(_moment, _STATA, _DAY, _MONTH),
        "YYQ": partial(_moment, _STATA, _DAY, _QUARTER),
        "TIME|HHMM|TOD|([BE]|IS)8601TM": _clock,
    },
}


def date_writer(program: str, display: str) -> DateWriter | None:
    found = (write for start, write in _FORMATS[program].items() if re.match(start, display))
    return partial(_or_blank, write) if (write := next(found, None)) else None


def _or_blank(write: DateWriter, value: float) -> str:
    """A date outside the calendar is a blank."""
    try:
        return write(value)
    except (OverflowError, ValueError):
        return ""
