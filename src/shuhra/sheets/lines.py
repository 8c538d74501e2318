"""The lines of a text file, within the limits."""

from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from shuhra.errors import InputError
from shuhra.sheets.limits import LINE_CHARACTERS


def read_lines(path: Path, file: TextIO) -> Iterator[str]:
    """Each line from the top of the file, with its ending."""
    file.seek(0)
    number = 0
    while line := file.readline(LINE_CHARACTERS + 1):
        number += 1
        if len(line) > LINE_CHARACTERS:
            raise InputError(
                f"{path}, line {number}: it is longer than the limit of {LINE_CHARACTERS:,} characters."
            )
        if "\0" in line:
            raise InputError(f"{path}, line {number}: it has a zero byte, so the file is not a text table.")
        yield line
