"""A text file's characters at their own positions, so that something can be added at one of them."""

import codecs
from pathlib import Path

from shuhra.decoding import encoding_of
from shuhra.sheets.limits import TEXT_BYTES, check_size


def read_verbatim(path: Path, format: str) -> tuple[str, str]:
    """The text with its own line ends and byte-order mark, and the codec that makes the same bytes of it."""
    check_size(path, TEXT_BYTES, format)
    with path.open("rb") as file:
        codec = encoding_of(file, path).codec.removesuffix("-sig")
    data = path.read_bytes()
    if codec in ("utf-16", "utf-32"):
        codec += "-le" if data.startswith(codecs.BOM_LE) else "-be"
    return data.decode(codec), codec


def read_lines(path: Path, format: str) -> str:
    """The same text and positions, but with Unix line ends, and a space for a byte-order mark."""
    return read_verbatim(path, format)[0].replace("\r\n", " \n").replace("\r", "\n").replace("\ufeff", " ")
