"""Where a matched list goes, and in which format."""

import io
import re
import sys
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

from shuhra.bibliography.writing_back import WRITABLE
from shuhra.errors import InputError
from shuhra.files import replacing
from shuhra.interfaces.lists.listing import Listing
from shuhra.sheets.text_writers import Cells, as_text, write_delimited, write_json_lines

_FORMATS = {".csv": "csv", ".tsv": "tsv", ".xlsx": "xlsx", ".jsonl": "jsonl", ".ndjson": "jsonl"}
#: The format of an output that is the input again, with identifiers.
WRITTEN_BACK = "input"
_FORMATS |= {suffix: WRITTEN_BACK for suffixes in WRITABLE.values() for suffix in suffixes}
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def output_format(output: Path | None) -> str:
    """The format that a file's name asks for. Standard output is CSV."""
    if output is None:
        return "csv"
    if output.suffix.lower() not in _FORMATS:
        raise InputError(
            f"Can't tell which format {output} is to be. End it in .csv, .tsv, .xlsx or .jsonl, "
            "or to add identifiers to a bibliographic file, in .mrc, .xml, .bib, .ris or .json."
        )
    return _FORMATS[output.suffix.lower()]


def check_writable(output: Path | None, listing: Listing) -> None:
    """Refuse an output that asks for the input back in a format that it doesn't have."""
    if output is None or output_format(output) != WRITTEN_BACK:
        return
    if listing.format not in WRITABLE:
        raise InputError(
            f"Only a bibliographic file can be written back. End {output} in .csv, .tsv, .xlsx or .jsonl."
        )
    if output.suffix.lower() not in (suffixes := WRITABLE[listing.format]):
        raise InputError(f"{listing.path} is {listing.format.name}, so end {output} in {suffixes[0]}.")


def write_table(
    output: Path | None, preamble: Sequence[Cells], headers: Sequence[str], rows: Iterable[Cells]
) -> None:
    """Write a whole file or none. JSON Lines has no place for the rows above the header."""
    format = output_format(output)
    table = chain(preamble, [headers], rows)
    if output is None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(newline="")
        write_delimited(sys.stdout, map(_escaped, table) if sys.stdout.isatty() else table)
        sys.stdout.flush()
        return
    with replacing(output) as draft:
        if format == "xlsx":
            from shuhra.interfaces.lists.workbook_writer import write_workbook

            write_workbook(draft, preamble, headers, rows)
            return
        # Without a byte-order mark, Excel opens a CSV file's Arabic as Western letters.
        encoding = "utf-8-sig" if format == "csv" else "utf-8"
        with draft.open("w", encoding=encoding, errors="backslashreplace", newline="") as file:
            if format == "jsonl":
                write_json_lines(file, headers, rows)
            else:
                write_delimited(file, table, "\t" if format == "tsv" else ",")


def _escaped(row: Cells) -> Cells:
    """Cells with their control characters written out, since a terminal would obey them."""
    return [_CONTROL.sub(lambda found: f"\\x{ord(found[0]):02x}", as_text(cell)) for cell in row]
