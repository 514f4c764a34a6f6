"""The report's typeface as a PDF holds it: cut down to some characters, each with a code and a width."""

import io
from functools import cache
from hashlib import sha256
from itertools import pairwise
from string import ascii_uppercase
from typing import Any

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from pydyf import PDF, Array, Dictionary, Stream, String

from reportgen.render import typeface

_SYMBOLIC = 4
_UNUSED_TABLES = ["BASE", "DSIG", "GDEF", "GPOS", "GSUB", "name"]
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange
<0000> <ffff>
endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""


class PdfFont:
    """The typeface has 1,000 units to the em, as a PDF's fonts do."""

    def __init__(self, weight: int, text: str) -> None:
        self._weight = weight
        self._codes = {character: f"<{code:04x}>" for code, character in enumerate(sorted(set(text)), 1)}

    def kerned(self, text: str) -> str:
        """The operand that shows a text."""
        rest = (f"{-_kern(self._weight, *pair)}{self._codes[pair[1]]}" for pair in pairwise(text))
        # Where there is no kerning, the codes run on in one string.
        return f"[{self._codes[text[0]]}{''.join(rest)}]".replace(">0<", "")

    def embed(self, pdf: PDF) -> bytes:
        def added(item: Any) -> bytes:
            pdf.add_object(item)
            return bytes(item.reference)

        font, file = self._subset()
        names, head = [font.getBestCmap()[ord(it)] for it in self._codes], font["head"]
        # Programs that join PDFs take two subsets of one name to be the same.
        tag = "".join(ascii_uppercase[it % 26] for it in sha256(file).digest()[:6])
        name = f"/{tag}+Report-Sans-{self._weight}"
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": _SYMBOLIC,
            "FontBBox": Array([head.xMin, head.yMin, head.xMax, head.yMax]),
            "ItalicAngle": 0,
            "Ascent": font["hhea"].ascent,
            "Descent": font["hhea"].descent,
            "CapHeight": font["OS/2"].sCapHeight,
            "StemV": self._weight // 5,
            "FontFile2": added(Stream([file], {"Length1": len(file)}, compress=True)),
        }
        glyphs = b"".join(font.getGlyphID(it).to_bytes(2) for it in [".notdef", *names])
        outlines = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": Dictionary({"Registry": String("Adobe"), "Ordering": String("Identity"), "Supplement": 0}),
            "CIDToGIDMap": added(Stream([glyphs], compress=True)),
            "W": Array([1, Array(font["hmtx"][it][0] for it in names)]),
            "FontDescriptor": added(Dictionary(descriptor)),
        }
        meanings = (
            f"1 beginbfchar\n{code} <{character.encode('utf-16-be').hex()}>\nendbfchar\n"
            for character, code in self._codes.items()
        )
        whole = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": Array([added(Dictionary(outlines))]),
            "ToUnicode": added(Stream([_TO_UNICODE.format("".join(meanings))], compress=True)),
        }
        return added(Dictionary(whole))

    def _subset(self) -> tuple[TTFont, bytes]:
        subsetter = Subsetter(Options(hinting=False, prune_unicode_ranges=False))
        subsetter.populate(text="".join(self._codes))
        file = io.BytesIO()
        with TTFont(typeface.FILES[self._weight], lazy=True, recalcBBoxes=False, recalcTimestamp=False) as font:
            # The subsetter would decode the layout tables before it dropped them.
            for tag in filter(font.has_key, _UNUSED_TABLES):
                del font[tag]
            subsetter.subset(font)
            font.save(file)
        return font, file.getvalue()


@cache
def _kerning(weight: int) -> tuple[dict[int, str], list[tuple[dict[str, int], Any]]]:
    """Each character's glyph, and the font's tables of pairs, each with the glyphs that can start one."""
    font = TTFont(io.BytesIO(typeface.FILES[weight].read_bytes()), lazy=True)
    positions = font["GPOS"].table
    feature = next(it.Feature for it in positions.FeatureList.FeatureRecord if it.FeatureTag == "kern")
    tables = [it for at in feature.LookupListIndex for it in positions.LookupList.Lookup[at].SubTable]
    return font.getBestCmap(), [({glyph: at for at, glyph in enumerate(it.Coverage.glyphs)}, it) for it in tables]


@cache
def _kern(weight: int, first: str, second: str) -> int:
    """From the first table that has the pair: by its two glyphs (format 1), or by their classes."""
    glyphs, tables = _kerning(weight)
    left, right = glyphs[ord(first)], glyphs[ord(second)]
    for starts, table in tables:
        if left not in starts:
            continue
        if table.Format == 1:
            pairs = [it for it in table.PairSet[starts[left]].PairValueRecord if it.SecondGlyph == right]
        else:
            row = table.Class1Record[table.ClassDef1.classDefs.get(left, 0)]
            pairs = [row.Class2Record[table.ClassDef2.classDefs.get(right, 0)]]
        if pairs:
            return int(pairs[0].Value1.XAdvance)
    return 0
