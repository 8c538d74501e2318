"""The formats that are read whole into memory."""

from pathlib import Path

from shuhra.sheets.encodings import detect_encoding
from shuhra.sheets.limits import MB, check_size

#: About 100,000 references.
TEXT_BYTES = 50 * MB


def read_text(path: Path, format: str) -> str:
    """A file's text, in whichever encoding it has."""
    check_size(path, TEXT_BYTES, format)
    return path.read_text(encoding=detect_encoding(path))
