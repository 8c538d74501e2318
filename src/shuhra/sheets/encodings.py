"""Working out a text file's encoding."""

import codecs
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from shuhra.errors import InputError
from shuhra.files import marked_encoding
from shuhra.sheets.limits import MB

_UTF8_RUN = re.compile(rb"(?:[\xd8-\xdb][\x80-\xbf]){4}")
#: In Windows-1256, Arabic words are runs of high bytes. In Western text a high byte stands among ASCII.
_HIGH_RUN = re.compile(rb"[\xc1-\xff]{3,}")
_HIGH = re.compile(rb"[\xc1-\xff]")


def detect_encoding(path: Path) -> str:
    """UTF-8, UTF-16 or UTF-32 with or without a mark, else Windows-1256 or Windows-1252.

    The whole file is tested, in flat memory, so that a fault is found before any row is used.
    """
    with path.open("rb") as file:
        start = file.read(4096)
    encoding = marked_encoding(start) or _wide(start) or "utf-8"
    line = _first_bad_line(path, encoding)
    if line is None:
        return encoding
    arabic = high = 0
    for block in _blocks(path):
        if encoding != "utf-8" or _UTF8_RUN.search(block):
            raise InputError(
                f"{path}, line {line}: the file is {encoding.removesuffix('-sig').upper()}, but this "
                "line isn't. It may be cut short, or joined from files in two encodings. Save it as UTF-8."
            )
        arabic += sum(map(len, _HIGH_RUN.findall(block)))
        high += len(_HIGH.findall(block))
    return "cp1256" if 3 * arabic > high or _first_bad_line(path, "cp1252") else "cp1252"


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
