"""How a spec, a data file or a set-up is turned down."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True)
class Problem:
    """One mistake: where it is, what it is, and what to do."""

    cause: str
    remedy: str = ""
    file: str | None = None
    line: int | None = None
    column: str | None = None

    def __str__(self) -> str:
        parts = [self.file, self.line and f"line {self.line}", self.column and f'column "{self.column}"']
        place = ", ".join(part for part in parts if part)
        return " ".join(filter(None, [place and f"{place}:", self.cause, self.remedy]))


class Refusal(Exception):
    """The input cannot be used. The command prints the problems and exits with 2."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def nearest(typed: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known name that was probably meant."""
    by_folded = {name.casefold(): name for name in known}
    found = get_close_matches(typed.casefold(), by_folded, n=1, cutoff=cutoff)
    return by_folded[found[0]] if found else None


def suggest(typed: str, known: Iterable[str]) -> str:
    """A remedy for an unknown name: the nearest right one, or else the first few choices."""
    names = list(known)
    if (meant := nearest(typed, names)) is not None:
        return f'Did you mean "{meant}"?'
    return f"Choose from: {', '.join(names[:15])}{', …' if len(names) > 15 else '.'}" if names else ""
