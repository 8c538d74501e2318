"""Preparing RTF for pandoc, which knows only the Western code pages."""

import codecs
import re
from typing import NamedTuple

_TOKEN = re.compile(
    rb"\\([a-z]{1,32})(-?\d{1,10})? ?|\\'([0-9a-fA-F]{2})|\\.|[{}\x80-\xff]|[^\\{}\x80-\xff]+", re.DOTALL
)
#: The code page of each `\fcharset`, from the RTF specification.
_CODE_PAGES = {0: "cp1252", 77: "mac_roman", 161: "cp1253", 162: "cp1254", 177: "cp1255", 178: "cp1256"} | {
    163: "cp1258",
    186: "cp1257",
    204: "cp1251",
    238: "cp1250",
}


class _Group(NamedTuple):
    font: int | None = None
    #: How many characters follow each Unicode one, for programs that can't show it.
    stand_ins: int = 1


def in_unicode(rtf: bytes) -> bytes:
    r"""The same document with each byte of a code page as a Unicode escape: `\'c7` becomes `\u1575`."""
    groups, fonts = [_Group()], dict[int | None, str]()
    code_page, default_font, to_skip, out = "cp1252", None, 0, bytearray()
    # LibreOffice marks a footnote as something that a reader may skip, and pandoc then does.
    for token in _TOKEN.finditer(rtf.replace(rb"\*\footnote", rb"\footnote")):
        text, word, number = token[0], token[1], int(token[2] or 0)
        if token[3] or text[0] >= 0x80:
            byte = bytes.fromhex(token[3].decode()) if token[3] else text
            letter = byte.decode(fonts.get(groups[-1].font, code_page), "replace")
            text, to_skip = (b"", to_skip - 1) if to_skip else (_escaped(ord(letter)), 0)
        elif text in (b"{", b"}"):
            groups[-1:], to_skip = [groups[-1]] * (2 if text == b"{" else len(groups) == 1), 0
        elif not text.startswith(b"\\"):
            letters = text.translate(None, b"\r\n")
            text, to_skip = letters[to_skip:], max(to_skip - len(letters), 0)
        elif word == b"u":
            text, to_skip = _escaped(number % 65536), groups[-1].stand_ins
        elif word == b"uc":
            text, groups[-1] = b"", groups[-1]._replace(stand_ins=max(number, 0))
        elif word in (b"f", b"plain", b"deff"):
            default_font = number if word == b"deff" else default_font
            groups[-1] = groups[-1]._replace(font=default_font if word == b"plain" else number)
        elif word == b"fcharset" and number in _CODE_PAGES:
            fonts[groups[-1].font] = _CODE_PAGES[number]
        elif word == b"ansicpg":
            text, code_page = b"", codecs.lookup(f"cp{number or 1252}").name
        # A control word may have ended at a line break, which is now gone.
        out += text + b" " if word and text == token[0] and word != b"u" and text[-1:] != b" " else text
    return bytes(out)


def _escaped(code: int) -> bytes:
    return b"\\u%d ?" % code
