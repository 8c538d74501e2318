"""Recognising a catalogue's format by what the file holds."""

from collections.abc import Sequence
from pathlib import Path

from shuhra.bibliography import find_format
from shuhra.catalogs import bibliographic, openiti, shamela, spreadsheet, turath
from shuhra.catalogs.database import open_database
from shuhra.catalogs.rows import Catalog
from shuhra.decoding import opening_text
from shuhra.errors import InputError
from shuhra.files import MB, SQLITE_MARK, ZIP_MARK
from shuhra.sheets import open_sheet
from shuhra.sheets.limits import check_size
from shuhra.sheets.opening import first_bytes, read_text, reading
from shuhra.sheets.piped import as_file

FILE_BYTES = 200 * MB


def read_catalog(path: Path, columns: Sequence[str] = ()) -> Catalog:
    """Read a catalogue in any format. `columns` are "field=header" strings, for a library's own table."""
    headers = spreadsheet.parse_columns(columns)
    with as_file(path) as file, reading(file):
        catalog = _read_fixed_format(file)
        if catalog is None:
            return _read_table(file, headers)
    if headers:
        raise InputError(f"{path} is not a table of your own, so --column doesn't apply to it.")
    return catalog


def _read_fixed_format(path: Path) -> Catalog | None:
    if path.is_dir():
        return shamela.read_export_folder(path)
    start = first_bytes(path)
    check_size(path, FILE_BYTES, "a catalogue")
    if start.startswith(ZIP_MARK):
        return shamela.read_export_zip(path)
    if start == SQLITE_MARK:
        return _read_sqlite(path)
    if format := find_format(path):
        return bibliographic.read_entries(path, format)
    if opening_text(path).startswith("{") and path.suffix.lower() != ".jsonl":
        return turath.read_json(path, read_text(path, "a catalogue", FILE_BYTES))
    return None


def _read_sqlite(path: Path) -> Catalog:
    with open_database(path) as database:
        if "json" in database.columns("books"):
            return turath.read_sqlite(database)
        if database.tables.issuperset(shamela.EXPORT_FILES):
            return shamela.read_master(database)
        if path.name in shamela.EXPORT_FILES.values():
            return shamela.read_export_folder(path.parent)
        raise InputError(
            f"{path} is an SQLite database, but neither Shamela's nor turath's. Its tables are: "
            f"{', '.join(sorted(database.tables)[:20]) or 'none'}."
        )


def _read_table(path: Path, headers: dict[str, str]) -> Catalog:
    expected = [openiti.URI_HEADER, *spreadsheet.expected_headers(headers)]
    with open_sheet(path, expected) as sheet:
        if headers or sheet.find(openiti.URI_HEADER) is None:
            return spreadsheet.read_spreadsheet(sheet, headers)
        return openiti.read_openiti(sheet)
