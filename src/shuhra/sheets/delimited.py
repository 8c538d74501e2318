"""CSV and TSV, with any of the usual separators."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import TextIO

from shuhra.errors import InputError
from shuhra.sheets.limits import CELL_CHARACTERS, COLUMNS
from shuhra.sheets.lines import read_lines
from shuhra.sheets.sheet import HEADER_ROWS, Row, Sheet, header_position, take_header

DELIMITERS = ",\t;|؛"
#: Stands for the separator of a file with one column, whose commas are part of the text.
_NO_DELIMITER = "\0"
_DECLARED = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)


def read_delimited(path: Path, file: TextIO, expected: Sequence[str]) -> Sheet:
    """Find the separator and the header, and stream the rest."""
    sample = list(islice(read_lines(path, file), HEADER_ROWS))
    declared = _DECLARED.fullmatch(sample[0]) if sample else None
    if declared and declared[1] in DELIMITERS:
        delimiter = declared[1]
    else:
        preferred = "\t" if path.suffix.lower() in (".tsv", ".tab") else ","
        delimiter = _delimiter(sample, expected, preferred)
    # Many programs write tab-separated files with no quoting, in which a quotation mark is just text.
    quoted = delimiter not in ("\t", _NO_DELIMITER) or _is_quoted(read_lines(path, file), delimiter)
    rows = _rows(path, read_lines(path, file), delimiter, quoted)
    preamble, headers, rows = take_header(path, islice(rows, bool(declared), None), expected)
    is_tsv = delimiter == "\t" or (delimiter == _NO_DELIMITER and path.suffix.lower() == ".tsv")
    separator = "\t" if is_tsv else "," if delimiter == _NO_DELIMITER else delimiter
    return Sheet(path, "tsv" if is_tsv else "csv", headers, rows, preamble, separator)


def _delimiter(sample: list[str], expected: Sequence[str], preferred: str) -> str:
    """The separator that shows the most expected headers, and then gives most rows the header's width."""
    ranked = []
    for delimiter in DELIMITERS:
        try:
            rows = [
                Row(0, list(cells))
                for cells in csv.reader(sample, delimiter=delimiter, skipinitialspace=True)
            ]
        except csv.Error:
            continue
        if not rows:
            break
        at, hits = header_position(rows, expected)
        width = len(rows[at].cells)
        widths = Counter(len(row.cells) for row in rows[at:] if row.cells)
        # A "header" that only some rows match, below a row with one cell, is a value with a comma in it.
        is_header = hits or not at or widths[width] >= 0.8 * widths.total() > 1
        ranked.append(
            (hits, width > 1 and bool(is_header), widths[width], delimiter == preferred, width, delimiter)
        )
    best = max(ranked, default=None)
    return best[-1] if best and best[1] else _NO_DELIMITER if best else preferred


def _is_quoted(lines: Iterable[str], delimiter: str) -> bool:
    """Whether quotation marks pair up as CSV's do, without hiding separators that every line has alike."""
    counts = set()

    def counted() -> Iterator[str]:
        for line in lines:
            counts.add(line.count(delimiter))
            yield line

    try:
        rows = csv.reader(counted(), delimiter=delimiter, strict=True)
        hiding = sum(delimiter in "".join(cells) for cells in rows)
    except csv.Error:
        return False
    return not hiding or len(counts - {0}) > 1


def _rows(path: Path, lines: Iterator[str], delimiter: str, quoted: bool) -> Iterator[Row]:
    taken: list[str] = []

    def remembered() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            yield line

    reader = csv.reader(remembered(), delimiter=delimiter, quotechar='"' if quoted else None, strict=True)
    number = 0
    while True:
        number += 1
        taken.clear()
        try:
            cells = next(reader, None)
        except csv.Error as error:
            cells = _mended(f"{path}, row {number}", taken, delimiter, error)
        if cells is None:
            return
        if quoted and f'{delimiter} "' in taken[0] and len(taken) == 1:
            cells = _typed_by_hand(taken[0], delimiter) or cells
        if len(cells) > COLUMNS:
            raise InputError(f"{path}, row {number}: it has more than the limit of {COLUMNS:,} columns.")
        if sum(map(len, taken)) > CELL_CHARACTERS < max(map(len, cells)):
            raise InputError(_too_long(f"{path}, row {number}"))
        yield Row(number, list(cells))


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
