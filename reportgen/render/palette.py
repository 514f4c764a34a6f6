"""The report's colours, derived from the one that the user picks."""

from colorsys import rgb_to_hls
from dataclasses import dataclass
from functools import cache

WHITE = "#ffffff"
INK = "#1d242b"
MUTED = "#5a646e"
GUIDE = "#9aa3ac"
RULE = "#d5dade"
WASH = "#f4f5f7"
AMBER = "#96620a"
RED = "#a82a2a"

_RUST, _BLUE = "#b4500f", "#1b6299"
# Apart for the common kinds of colour blindness, and each dark enough for small text.
_TONES = (_BLUE, _RUST, "#15795f", "#8e4585", "#806a00", "#4d5761", "#b02a4c", "#5a4fb0")
_TEXT_CONTRAST = 5.5


@dataclass(frozen=True)
class Palette:
    brand: str
    """The user's colour as given, for rules that carry no meaning."""
    main: str
    """That colour, darkened until small text in it can be read."""
    accent: str
    """Stands against `main`: supplementary points, negative values."""
    main_soft: str
    accent_soft: str
    main_pale: str
    main_wash: str
    tones: tuple[str, ...]

    def tone(self, number: int) -> str:
        return self.tones[number % len(self.tones)]

    def shade(self, value: float) -> str:
        """A background for a value from −1 to 1, on which ink can be read."""
        return tint(self.main if value >= 0 else self.accent, 0.45 * min(abs(value), 1))


@cache
def palette_of(colour: str) -> Palette:
    brand = main = tint(colour, 1)
    while contrast(main, WHITE) < _TEXT_CONTRAST:
        main = mix("#000000", main, 0.95)
    accent = _BLUE if _hue_gap(main, _RUST) < 0.14 else _RUST
    others = [tone for tone in _TONES if tone != accent]
    others.remove(min(others, key=lambda tone: _hue_gap(main, tone)))
    soft = tint(main, 0.72), tint(accent, 0.72)
    return Palette(brand, main, accent, *soft, tint(main, 0.15), tint(main, 0.06), (main, accent, *others))


def channels(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour.removeprefix("#")))


def mix(base: str, colour: str, share: float) -> str:
    pairs = zip(channels(base), channels(colour), strict=True)
    return "#" + "".join(f"{round(start + share * (end - start)):02x}" for start, end in pairs)


def tint(colour: str, strength: float) -> str:
    return mix(WHITE, colour, strength)


def contrast(first: str, second: str) -> float:
    """The ratio of WCAG 2."""
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    red, green, blue = (
        value / 255 / 12.92 if value <= 10 else float(((value / 255 + 0.055) / 1.055) ** 2.4)
        for value in channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _hue_gap(first: str, second: str) -> float:
    """From 0 to 0.5; a grey is far from every hue, and close to another grey."""
    (hue, _, vivid), (other_hue, _, other_vivid) = (
        rgb_to_hls(*(value / 255 for value in channels(colour))) for colour in (first, second)
    )
    if min(vivid, other_vivid) < 0.15:
        return 0 if max(vivid, other_vivid) < 0.15 else 0.5
    return 0.5 - abs(abs(hue - other_hue) - 0.5)
