"""CSV, TSV and bare lists: finding which separator a file has, if any."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import TextIO

from shuhra.sheets.csv_rows import csv_rows
from shuhra.sheets.header_row import HEADER_ROWS, headed_sheet, header_position
from shuhra.sheets.lines import read_lines
from shuhra.sheets.sheet import Row, Sheet
from shuhra.sheets.values import LIST_MARKER

DELIMITERS = ",\t;|؛"
#: Stands for the separator of a file with one column, whose commas are part of the text.
_NO_DELIMITER = "\0"
_DECLARED = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)


def read_delimited(path: Path, file: TextIO, expected: Sequence[str], may_be_bare: bool) -> Sheet:
    """Find the separator and the header, and stream the rest."""
    sample = list(islice(read_lines(path, file), HEADER_ROWS))
    declared = _DECLARED.fullmatch(sample[0]) if sample else None
    if declared and declared[1] in DELIMITERS:
        delimiter = declared[1]
    else:
        preferred = "\t" if path.suffix.lower() in (".tsv", ".tab") else ","
        delimiter = _delimiter(sample, expected, preferred, may_be_bare)
    # Many programs write tab-separated files with no quoting, in which a quotation mark is just text.
    quoted = delimiter not in ("\t", _NO_DELIMITER) or _is_quoted(read_lines(path, file), delimiter)
    rows = islice(csv_rows(path, read_lines(path, file), delimiter, quoted), bool(declared), None)
    is_tsv = delimiter == "\t" or (delimiter == _NO_DELIMITER and path.suffix.lower() == ".tsv")
    sheet = headed_sheet(path, "tsv" if is_tsv else "csv", rows, expected)
    sheet.delimiter = "\t" if is_tsv else "," if delimiter == _NO_DELIMITER else delimiter
    return sheet


def _delimiter(sample: list[str], expected: Sequence[str], preferred: str, may_be_bare: bool) -> str:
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
        if may_be_bare and not hits and _is_punctuation(delimiter, sample):
            is_header = False
        ranked.append(
            (hits, width > 1 and bool(is_header), widths[width], delimiter == preferred, width, delimiter)
        )
    best = max(ranked, default=None)
    return best[-1] if best and best[1] else _NO_DELIMITER if best else preferred


def _is_punctuation(delimiter: str, sample: list[str]) -> bool:
    """Whether a separator is part of the names in a bare list, as in "Razi, Fakhr al-Din".

    It is if most lines lack it, if a space always follows it, or if it only follows the lines' numbers.
    """
    lines = [line for line in sample if line.strip()]
    unnumbered = [line[marker.end() :] if (marker := LIST_MARKER.match(line)) else line for line in lines]
    having = [line for line in unnumbered if delimiter in line]
    is_spaced = delimiter != "\t" and all(
        line.count(delimiter) == line.count(f"{delimiter} ") for line in having
    )
    return is_spaced or 2 * len(having) <= len(lines)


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
