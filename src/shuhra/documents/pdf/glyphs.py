"""A page's glyphs in the order in which they are drawn, from pdfminer.

A glyph is kept whole even where it stands for several letters. Tools that turn a line round letter by letter
spell each Arabic ligature backwards.
"""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from math import hypot
from typing import Any

from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdffont import PDFFont
from pdfminer.pdfinterp import PDFPageInterpreter
from pdfminer.pdfpage import PDFPage
from pdfminer.utils import Matrix, decode_text

from shuhra.documents.pdf.fonts import Fonts, unshaped


@dataclass(slots=True)
class Glyph:
    """Distances are in points, along and across the line, however the page is turned."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    italic: bool = False
    bold: bool = False
    #: The font says that it is a vowel or an accent, and it takes no room.
    is_mark: bool = False
    is_mirrored: bool = False
    #: Whether it is in text that is read from right to left.
    is_turned: bool = False
    #: The same for every use of one glyph of one font.
    shape: tuple[int, int] = (0, 0)
    #: How many glyphs of the page were drawn before it.
    turn: int = 0

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2


class GlyphReader(PDFTextDevice):
    """`check` is called now and then, so that it can stop a page that takes too long."""

    def __init__(self, check: Callable[[int], None]) -> None:
        self._fonts = Fonts()
        super().__init__(self._fonts)
        self._check = check
        self._glyphs: list[Glyph] = []
        #: For each open span of marked content: its first glyph, and the text that it says it stands for.
        self._spans: list[tuple[int, object]] = []

    def read(self, page: PDFPage) -> list[Glyph]:
        self._glyphs, self._spans = [], []
        PDFPageInterpreter(self.rsrcmgr, self).process_page(page)
        return self._glyphs

    def set_ctm(self, ctm: Matrix) -> None:
        self._check(len(self._glyphs))
        super().set_ctm(ctm)

    def render_char(
        self, matrix: Matrix, font: PDFFont, size: float, scaling: float, rise: float, cid: int, *_: Any
    ) -> float:
        advance = float(font.char_width(cid) * size * scaling)
        a, b, c, d, e, f = matrix
        if not (scale := hypot(a, b)) or not size:
            return advance
        # OCR writes an Arabic word in the order of reading, in a mirror, so that it runs leftwards.
        scale = -scale if a < 0 < d else scale
        along, across = a / scale, b / scale
        left, height = e * along + f * across, d * along - c * across
        face = self._fonts.faces[font]
        text = face.letters(cid)
        glyph = Glyph(
            text, left, left + advance * scale, f * along - e * across + rise * height, abs(size * height)
        )
        glyph.italic, glyph.bold = face.italic or abs(c * along + d * across) > 0.15 * abs(height), face.bold
        glyph.left, glyph.right = sorted((glyph.left, glyph.right))
        glyph.shape, glyph.turn = (id(face), cid), len(self._glyphs)
        glyph.is_mirrored = scale < 0
        glyph.is_mark = (not glyph.is_mirrored and _is_mark(text)) or abs(advance) < 0.01 * abs(size)
        self._glyphs.append(glyph)
        self._check(len(self._glyphs))
        return advance

    def begin_tag(self, tag: object, props: object = None) -> None:
        self._spans.append((len(self._glyphs), props.get("ActualText") if isinstance(props, dict) else None))

    def end_tag(self) -> None:
        """Glyphs that are said to stand for some text together, as a letter and its dots do, become one."""
        first, actual = self._spans.pop() if self._spans else (0, None)
        if isinstance(actual, bytes) and (parts := self._glyphs[first:]):
            solid = [part for part in parts if not part.is_mark] or parts
            whole = solid[0]
            whole.left, whole.right = min(one.left for one in solid), max(one.right for one in solid)
            whole.text = unshaped(decode_text(actual))
            self._glyphs[first:] = [whole]


def _is_mark(text: str) -> bool:
    return all(unicodedata.category(letter) == "Mn" for letter in text)
