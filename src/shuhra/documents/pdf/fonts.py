"""Which letters a font's glyphs are."""

import io
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from fontTools.ttLib import TTFont
from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFResourceManager
from pdfminer.pdftypes import resolve1
from pdfminer.psparser import LIT

#: The text of a glyph whose font doesn't say which letter it is.
UNKNOWN = "\ufffd"
#: Latin ligatures and the positional forms of Arabic letters, but not the signs for whole phrases, as ﷺ is.
_SHAPED = re.compile("[\ufb00-\ufdef\ufdf2\ufe70-\ufefc]")
_ARABIC = re.compile("[\u0621-\u065f\u0670-\u06d3]+")
_ITALIC, _BOLD = re.compile(r"(?i:ital|obli)|-\w*It\b|CMTI"), re.compile(r"(?i:bold|black|demi)|CMBX")
#: Fonts from before Unicode that keep the letters of transliteration in the places of other signs.
_OLD_FONTS = {re.compile("Pal(?:ital)?acc"): str.maketrans("å¥¨¶≈˜˘¡±÷∑ƒ∂¿†π", "āīūūĀʿʾḤḥḥṣṣḍḍṭẓ")}
_BULLETS = re.compile("Wingdings|Dingbats")


class Face:
    """A font, as far as it bears on the text."""

    def __init__(self, font: PDFFont, numbers_are_the_files: bool) -> None:
        self._font, name = font, str(font.fontname)
        self.italic, self.bold = bool(font.italic_angle or _ITALIC.search(name)), bool(_BOLD.search(name))
        self._is_bullets = bool(_BULLETS.search(name))
        self._arabic = _arabic_in_file(font) if numbers_are_the_files else {}
        self._meant = next((table for names, table in _OLD_FONTS.items() if names.search(name)), {})
        self._known: dict[int, str] = {}

    def letters(self, glyph: int) -> str:
        if glyph not in self._known:
            try:
                text = unshaped(self._font.to_unichr(glyph)).replace("\0", "").translate(self._meant)
            except PDFUnicodeNotDefined:
                text = UNKNOWN
            if (own := self._arabic.get(glyph)) and text not in own:
                text = own[0]
            self._known[glyph] = "•" if self._is_bullets and text != " " else text
        return self._known[glyph]


class Fonts(PDFResourceManager):
    """Keeps a `Face` for each font that pdfminer loads."""

    def __init__(self) -> None:
        super().__init__()
        self.faces: dict[PDFFont, Face] = {}

    def get_font(self, objid: object, spec: Mapping[str, Any]) -> PDFFont:
        font = super().get_font(objid, spec)
        if font not in self.faces:
            is_direct = resolve1(spec.get("CIDToGIDMap")) in (None, LIT("Identity"))
            self.faces[font] = Face(font, is_direct and spec.get("Subtype") is LIT("CIDFontType2"))
        return font


def unshaped(text: str) -> str:
    """With plain letters for ligatures and positional forms. A lone vowel sign loses its carrier."""
    return _SHAPED.sub(lambda found: re.sub("^[ ـ]", "", unicodedata.normalize("NFKC", found[0])), text)


def _arabic_in_file(font: PDFFont) -> dict[int, list[str]]:
    """What the font's own file says its Arabic glyphs are.

    Word describes a ligature by the text that it first met it in, and often wrongly: كثير comes out as كثيْ.
    """
    found: dict[int, list[str]] = {}
    # A font may be missing from the PDF, or cut down until it can't be parsed. The PDF's word then stands.
    with suppress(Exception):
        file = TTFont(io.BytesIO(font.fontfile.get_data()))  # type: ignore[attr-defined]
        for code, name in sorted(file.getBestCmap().items()):
            if code >= 0x621 and _ARABIC.fullmatch(text := unshaped(chr(code))):
                found.setdefault(file.getGlyphID(name), []).append(text)
    return found
