"""How large an input may be. Each limit is far above real use, and docs/catalogues.md lists them."""

import re
import zipfile
from pathlib import Path

from shuhra.errors import InputError
from shuhra.files import MB

#: Characters in one cell. Excel's own limit is 32,767.
CELL_CHARACTERS = 100_000
#: Characters in one line of a text file.
LINE_CHARACTERS = 2_000_000
#: Excel's own limits.
COLUMNS = 16_384
WORKBOOK_ROWS = 1_048_576
#: A longer run of empty rows in a workbook is read as one.
EMPTY_ROWS = 1_000
#: Cells that merged ranges, or the repeats in an ODS file, may fill.
REPEATED_CELLS = 5_000_000
#: Levels of lists and objects in a JSON value.
NESTING = 64
#: A bibliography that is read whole into memory: about 100,000 references.
TEXT_BYTES = 50 * MB
#: An XLS workbook is read whole into memory.
XLS_BYTES = 100 * MB
#: What a zip archive or a workbook may expand to.
EXPANDED_BYTES = 1024 * MB
#: An archive that expands past `RATIO_FLOOR_BYTES` may do so by this factor at most.
EXPANSION_RATIO = 200
RATIO_FLOOR_BYTES = 16 * MB

#: Skips strings and all else up to the next bracket.
_JSON_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.?)*+"?)*+([\[\]{}]|\Z)', re.DOTALL)


def check_size(path: Path, limit: int, what: str) -> None:
    """Refuse a file of more than `limit` bytes. `what` is its kind, such as "a catalogue"."""
    if (size := path.stat().st_size) > limit:
        raise InputError(f"{path} is {size // MB:,} MB, and the limit for {what} is {limit // MB} MB.")


def check_archive(path: Path, archive: zipfile.ZipFile) -> None:
    """Refuse an archive that expands too far. `zipfile` never yields more than the sizes declared."""
    expanded = sum(member.file_size for member in archive.infolist())
    allowed = min(EXPANDED_BYTES, max(RATIO_FLOOR_BYTES, EXPANSION_RATIO * path.stat().st_size))
    if expanded > allowed:
        raise InputError(
            f"{path} expands to {expanded // MB:,} MB, and the limit for an archive of its size is "
            f"{allowed // MB:,} MB. Unpack it, or save it as CSV."
        )


def is_too_deep(text: str) -> bool:
    """Whether JSON text nests past the limit, found without parsing it."""
    if text.count("[") + text.count("{") <= NESTING:
        return False
    depth = 0
    for found in _JSON_BRACKET.finditer(text):
        depth += {"[": 1, "{": 1, "]": -1, "}": -1}.get(found[1], 0)
        if depth > NESTING:
            return True
    return False
