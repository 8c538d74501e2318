"""Working out a text file's encoding."""

import codecs
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from shuhra.errors import InputError
from shuhra.files import marked_encoding
from shuhra.sheets.limits import MB

_UTF8_RUN = re.compile(rb"(?:[\xd8-\xdb][\x80-\xbf]){4}")
#: An Arabic or Cyrillic word is all high bytes. In a Latin word they stand among ASCII letters.
_HIGH_WORD = re.compile(rb"(?<![A-Za-z\xc0-\xff])[\xc0-\xff]{2,}+(?![A-Za-z])")
#: Common Cyrillic letters, which Windows-1256 keeps for French ones.
_CYRILLIC = b"\xe0\xe2\xe7\xe8\xe9\xea\xeb\xee\xef"
_CYRILLIC_SHARE = 0.2
#: Ğ İ Ş ğ ı ş, which in Windows-1252 are Icelandic letters.
_TURKISH = b"\xd0\xdd\xde\xf0\xfd\xfe"
#: Š Ž š ž, which beside Ć or ć show Bosnian. In Windows-1252 those two are Æ and æ.
_CARONS, _ACUTES = b"\x8a\x8e\x9a\x9e", b"\xc6\xe6"

_OPENING_BYTES = 32 * 1024

CODE_PAGES = {
    "cp1250": "Windows-1250 (Central European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1252": "Windows-1252 (Western)",
    "cp1254": "Windows-1254 (Turkish)",
    "cp1256": "Windows-1256 (Arabic)",
}


def detect_encoding(path: Path) -> str:
    """UTF-8, UTF-16 or UTF-32 with or without a mark, else one of `CODE_PAGES`.

    The whole file is tested, in flat memory, so that a fault is found before any row is used.
    """
    with path.open("rb") as file:
        start = file.read(4096)
    encoding = marked_encoding(start) or _wide(start) or "utf-8"
    line = _first_bad_line(path, encoding)
    if line is None:
        return encoding
    in_words: Counter[int] = Counter()
    everywhere: Counter[int] = Counter()
    for block in _blocks(path):
        if encoding != "utf-8" or _UTF8_RUN.search(block):
            raise InputError(
                f"{path}, line {line}: the file is {encoding.removesuffix('-sig').upper()}, but this "
                "line isn't. It may be cut short, or joined from files in two encodings. Save it as UTF-8."
            )
        in_words.update(b"".join(_HIGH_WORD.findall(block)))
        everywhere.update(block.translate(None, bytes(range(128))))
    page = _code_page(in_words, everywhere)
    return "cp1256" if _first_bad_line(path, page) else page  # it has a character for every byte


def _code_page(in_words: Counter[int], everywhere: Counter[int]) -> str:
    """The likeliest code page, from the high bytes in words that have no others, and in the whole file."""
    if 3 * in_words.total() > everywhere.total():
        is_cyrillic = sum(in_words[byte] for byte in _CYRILLIC) > _CYRILLIC_SHARE * in_words.total()
        return "cp1251" if is_cyrillic else "cp1256"
    carons, acutes, turkish = (any(map(everywhere.get, group)) for group in (_CARONS, _ACUTES, _TURKISH))
    return "cp1250" if carons and acutes else "cp1254" if turkish else "cp1252"


def opening_text(path: Path) -> str:
    """Enough of a file's first text to tell its format by, whatever its encoding."""
    with path.open("rb") as file:
        start = file.read(_OPENING_BYTES)
    text = start.decode(marked_encoding(start) or _wide(start) or "utf-8", errors="replace")
    return text.lstrip().replace("\r", "\n")


def _wide(start: bytes) -> str | None:
    """UTF-16 with no mark: the high byte of a Latin or Arabic character is 0 or 6."""
    for encoding, high in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if high and (high.count(0) + high.count(6)) / len(high) > 0.7:
            return encoding
    return None


def _blocks(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        yield from iter(partial(file.read, MB), b"")


def _first_bad_line(path: Path, encoding: str) -> int | None:
    decoder = codecs.getincrementaldecoder(encoding)()
    line = 1
    try:
        for block in _blocks(path):
            line += decoder.decode(block).count("\n")
        decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        return line + error.object[: error.start].count(b"\n")
    return None
