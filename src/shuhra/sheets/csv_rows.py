"""Cutting the lines of a CSV or TSV file into cells, with quotation marks as people type them."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from shuhra.errors import InputError
from shuhra.sheets.limits import CELL_CHARACTERS, COLUMNS
from shuhra.sheets.sheet import Row


class _Lines(Iterator[str]):
    """Lines that remember which of them the current row took, and can be put back."""

    def __init__(self, lines: Iterator[str]) -> None:
        self._lines = lines
        self._returned: deque[str] = deque()
        self.taken: list[str] = []

    def __next__(self) -> str:
        self.taken.append(self._returned.popleft() if self._returned else next(self._lines))
        return self.taken[-1]

    def keep_first(self) -> None:
        """Put back every line of the current row but its first."""
        self._returned.extendleft(reversed(self.taken[1:]))
        del self.taken[1:]


def csv_rows(path: Path, source: Iterator[str], delimiter: str, quoted: bool) -> Iterator[Row]:
    """Each row. Unless the file is `quoted`, a quotation mark is text like any other."""
    lines = _Lines(source)
    taken = lines.taken
    reader = csv.reader(lines, delimiter=delimiter, quotechar='"' if quoted else None, strict=True)
    width, ending = 0, ""
    for number in count(1):
        taken.clear()
        error = None
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as raised:
            cells, error = [], raised
        dittos = _with_dittos(taken[0], delimiter) if quoted and number > 1 else None
        if dittos and (error or _misread_dittos(taken, delimiter, ending, len(cells) < len(dittos) == width)):
            cells = dittos
            lines.keep_first()
        elif error:
            cells = _mended(f"{path}, row {number}", taken, delimiter, error)
        elif quoted and f'{delimiter} "' in taken[0] and len(taken) == 1:
            cells = _typed_by_hand(taken[0], delimiter) or cells
        if len(cells) > COLUMNS:
            raise InputError(f"{path}, row {number}: it has more than the limit of {COLUMNS:,} columns.")
        if sum(map(len, taken)) > CELL_CHARACTERS < max(map(len, cells)):
            raise InputError(_too_long(f"{path}, row {number}"))
        width, ending = max(width, len(cells)), _ending(taken[-1])
        yield Row(number, list(cells))


def _ending(line: str) -> str:
    return line[len(line.rstrip("\r\n")) :]


def _with_dittos(line: str, delimiter: str) -> list[str] | None:
    """The cells of a line in which a lone quotation mark is a whole cell, as in `Lataif al-Maarif,"`."""
    if '"' not in line:
        return None
    pieces = line.rstrip("\r\n").split(delimiter)
    if '"' not in pieces:
        return None
    # No line has a zero byte, so it can stand in for the mark.
    cells = _typed_by_hand(delimiter.join("\0" if piece == '"' else piece for piece in pieces), delimiter)
    return [cell.replace("\0", '"') for cell in cells] if cells and "\0" in cells else None


def _misread_dittos(taken: list[str], delimiter: str, ending: str, fills_the_row: bool) -> bool:
    """Whether two ditto marks were read as the ends of one quoted cell, on one line or on several."""
    if len(taken) == 1:
        return fills_the_row
    # Spreadsheets end a line inside a cell differently from a row.
    return _ending(taken[0]) == ending and _with_dittos(taken[-1], delimiter) is not None


def _typed_by_hand(line: str, delimiter: str) -> list[str] | None:
    """The cells of a line with a space between a separator and a quoted cell, if that is what it is."""
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return None


def _mended(place: str, taken: list[str], delimiter: str, error: csv.Error) -> list[str]:
    """The cells of a line such as `1,"Ihya" by al-Ghazali`. A quotation left open is an error."""
    if "limit" in str(error) and len(taken) == 1:
        raise InputError(_too_long(place))
    if len(taken) == 1 and taken[0].count('"') % 2 == 0:
        cells = re.findall(
            f'((?:"[^"]*"|[^"{delimiter}])*)(?:[{delimiter}]|$)', taken[0].rstrip("\r\n") + delimiter
        )
        whole = (re.fullmatch(r'\s*"((?:[^"]|"")*)"\s*', cell) or cell for cell in cells[:-1])
        return [cell if isinstance(cell, str) else cell[1].replace('""', '"') for cell in whole]
    raise InputError(
        f"{place}: a cell opens a quotation mark and doesn't close it, so the rows after it can't be told "
        'apart. Close it, or write a quotation mark that is part of the text as "" inside a quoted cell.'
    )


def _too_long(place: str) -> str:
    return f"{place}: a cell is longer than the limit of {CELL_CHARACTERS:,} characters."
