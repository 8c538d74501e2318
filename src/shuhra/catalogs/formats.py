"""Recognising a catalogue's format by what the file holds."""

from collections.abc import Sequence
from pathlib import Path

from shuhra.catalogs import openiti, shamela, spreadsheet, turath
from shuhra.catalogs.database import SQLITE_MARK, open_database
from shuhra.catalogs.rows import Catalog
from shuhra.errors import InputError
from shuhra.sheets import open_sheet
from shuhra.sheets.encodings import detect_encoding
from shuhra.sheets.limits import MB
from shuhra.sheets.opening import ZIP_MARK, first_bytes, reading

FILE_BYTES = 200 * MB


def read_catalog(path: Path, columns: Sequence[str] = ()) -> Catalog:
    """Read a catalogue in any format. `columns` are "field=header" strings, for a library's own table."""
    headers = spreadsheet.parse_columns(columns)
    with reading(path):
        catalog = _read_fixed_format(path)
        if catalog is None:
            return _read_table(path, headers)
    if headers:
        raise InputError(f"{path} is in one of Shamela's formats, so --column doesn't apply to it.")
    return catalog


def _read_fixed_format(path: Path) -> Catalog | None:
    if path.is_dir():
        return shamela.read_export_folder(path)
    start = first_bytes(path)
    if (size := path.stat().st_size) > FILE_BYTES:
        raise InputError(
            f"{path} is {size // MB:,} MB, and the limit for a catalogue is {FILE_BYTES // MB} MB."
        )
    if start.startswith(ZIP_MARK):
        return shamela.read_export_zip(path)
    if start == SQLITE_MARK:
        return _read_sqlite(path)
    # Whatever the encoding, an object's brace is the first byte that is no mark, space or padding.
    if (
        start.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1] not in (b"{", b"")
        or path.suffix.lower() == ".jsonl"
    ):
        return None
    text = path.read_text(encoding=detect_encoding(path))
    return turath.read_json(path, text) if text.lstrip().startswith("{") else None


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
    expected = [openiti.URI_HEADER, *(headers.get(field, field) for field in spreadsheet.FIELDS)]
    with open_sheet(path, expected) as sheet:
        if headers or sheet.find(openiti.URI_HEADER) is None:
            return spreadsheet.read_spreadsheet(sheet, headers)
        return openiti.read_openiti(sheet)
