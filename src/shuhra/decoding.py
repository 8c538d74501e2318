"""Turning the bytes of a user's file into text."""

import codecs
import io
import logging
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

from shuhra.errors import InputError

#: The code pages that our users' programs save in.
CODE_PAGES = {
    "cp1250": "Windows-1250 (Central European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1252": "Windows-1252 (Western)",
    "cp1254": "Windows-1254 (Turkish)",
    "cp1256": "Windows-1256 (Arabic)",
}
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
#: Three Arabic letters in UTF-8. A file that has them is in no code page, however damaged it is.
_ARABIC_IN_UTF8 = re.compile(rb"(?:[\xd8-\xdb][\x80-\xbf]){3}")
_BLOCK, _SAMPLE_LINES = 32 * 1024, 200


class Encoding(NamedTuple):
    """The encoding that a file is read in."""

    codec: str
    #: Whether it is a code page that nobody named.
    is_guess: bool = False

    @property
    def is_unicode(self) -> bool:
        return self.codec in _UNICODE

    def __str__(self) -> str:
        return CODE_PAGES.get(self.codec) or self.codec.removesuffix("-sig").upper()


class Undecodable(InputError):
    """A line of a file is not in the file's encoding."""

    def __init__(self, name: str | Path, line: int, encoding: Encoding) -> None:
        super().__init__(
            f"{name}, line {line}: the file is {encoding}, but this line isn't. It may be cut short, or "
            "joined from files in two encodings. Save it as UTF-8."
        )
        self.line = line


_stated: ContextVar[str | None] = ContextVar("stated", default=None)
_tell: ContextVar[Callable[[str], None]] = ContextVar("tell", default=logging.getLogger("shuhra").warning)


@contextmanager
def reading_in(codec: str | None, tell: Callable[[str], None]) -> Iterator[None]:
    """Within the block, a file that isn't Unicode is read in `codec`. With none, `tell` hears each guess."""
    with_codec, with_tell = _stated.set(codec), _tell.set(cache(tell))
    try:
        yield
    finally:
        _stated.reset(with_codec)
        _tell.reset(with_tell)


def encoding_of(file: BinaryIO, name: str | Path, declared: str | None = None) -> Encoding:
    """The encoding of an open file, which messages call `name`. `declared` is the one that it says it has.

    The whole file is tried in it, in flat memory, so that a fault is found before any row is used.
    """
    # Nearly every file is UTF-8, and asking chardet about each table would add seconds to a check.
    if b"\0" not in next(_blocks(file), b"") and not _first_bad_line(file, "utf-8"):
        return Encoding("utf-8-sig")
    found = _detected(_sample(file))
    if found in _UNICODE:
        encoding = Encoding(found)
    elif any(map(_ARABIC_IN_UTF8.search, _blocks(file))):
        encoding = Encoding("utf-8")
    else:
        named = _stated.get() or _code_page(declared)
        encoding = Encoding(named or found or "utf-8", is_guess=not named)
    if line := _first_bad_line(file, encoding.codec):
        raise Undecodable(name, line, encoding)
    if encoding.is_guess and found:
        _tell.get()(
            f"{Path(name).name} isn't UTF-8, so it is read as {encoding}. If that is wrong, give --encoding."
        )
    return encoding


def open_text(path: Path, newline: str | None = None) -> io.TextIOWrapper:
    """Open a file for reading, in whichever encoding it has."""
    with path.open("rb") as file:
        return path.open(encoding=encoding_of(file, path).codec, newline=newline)


def opening_text(path: Path) -> str:
    """Enough of a file's first text to tell its format by. It may be no text file at all."""
    with path.open("rb") as file:
        start = file.read(_BLOCK)
    return start.decode(_detected(start) or "utf-8", errors="replace").lstrip().replace("\r", "\n")


def _code_page(declared: str | None) -> str | None:
    """None for a name that is no code page, or is the Latin-1 that web pages claim whatever they are in."""
    try:
        codec = codecs.lookup(declared or "").name
    except LookupError:
        return None
    return codec if re.fullmatch(r"cp\d+|iso8859-(?!1$)\d+|koi8-\w", codec) else None


def _detected(sample: bytes) -> str | None:
    """None for what looks like no text at all."""
    import chardet

    found = chardet.detect(sample, include_encodings=(*_UNICODE, *CODE_PAGES), compat_names=False)
    return found["encoding"]


def _sample(file: BinaryIO) -> bytes:
    """The first lines that aren't plain ASCII, wherever they are. UTF-16 can't be cut into lines so."""
    if b"\0" in (start := next(_blocks(file))):
        return start
    file.seek(0)
    lines = iter(partial(file.readline, _BLOCK), b"")
    return b"".join(islice((line for line in lines if not line.isascii()), _SAMPLE_LINES))


def _blocks(file: BinaryIO) -> Iterator[bytes]:
    file.seek(0)
    return iter(partial(file.read, _BLOCK), b"")


def _first_bad_line(file: BinaryIO, codec: str) -> int | None:
    decoder = codecs.getincrementaldecoder(codec)()
    line = 1
    try:
        for block in _blocks(file):
            line += decoder.decode(block).count("\n")
        decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        return line + error.object[: error.start].count(b"\n")
    except UnicodeError:  # "utf-16" was named, and the file has no byte-order mark
        return line
    return None
