"""Writes the figures' words on the printed pages.

Their places are already known, and WeasyPrint would spend a quarter of its time on them. As in the HTML, a screen
reader is given each figure's alternative text, and not these words.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from pydyf import PDF, Array, Stream

from reportgen.render.pages.pdf_font import PdfFont
from reportgen.render.typeface import Lettering, Line

_POINTS_PER_PIXEL = 0.75


def letter(lettering: Lettering, document: Any, pdf: PDF) -> None:
    """A `finisher` for WeasyPrint."""
    lines = [line for own in lettering.values() for line in own]
    fonts = {
        weight: PdfFont(weight, "".join(line.text for line in lines if line.weight == weight))
        for weight in sorted({line.weight for line in lines})
    }
    references = {f"Figure{weight}": font.embed(pdf) for weight, font in fonts.items()}

    def resolved(reference: bytes) -> Any:
        return pdf.objects[int(reference.split()[0])]

    for page, reference in zip(document.pages, pdf.page_references, strict=True):
        steps: list[str] = []
        for anchor, (left, top, *_) in page.anchors.items():
            corner = _POINTS_PER_PIXEL * left, _POINTS_PER_PIXEL * (page.height - top)
            steps += _steps(lettering.get(anchor, ()), *corner, fonts)
        if steps:
            sheet = resolved(reference)
            resolved(resolved(sheet["Resources"])["Font"]).update(references)
            # Between q and Q, the page's own drawing leaves the coordinates as it found them.
            before, after = Stream(["q"]), Stream(["Q /Artifact BMC", *steps, "EMC"], compress=True)
            pdf.add_object(before)
            pdf.add_object(after)
            sheet["Contents"] = Array([before.reference, sheet["Contents"], after.reference])


def _steps(lines: Iterable[Line], left: float, top: float, fonts: Mapping[int, PdfFont]) -> Iterable[str]:
    for line in lines:
        colour = " ".join(f"{part / 255:.4f}" for part in bytes.fromhex(line.colour[1:]))
        place = f"{'0 1 -1 0' if line.upright else '1 0 0 1'} {left + line.x:.2f} {top - line.y:.2f}"
        shown = fonts[line.weight].kerned(line.text)
        yield f"BT {colour} rg /Figure{line.weight} {line.size:.2f} Tf {place} Tm {shown} TJ ET"
