"""A library's own table, with one row an edition."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest

from shuhra.catalogs.builder import CatalogBuilder, shamela_number
from shuhra.catalogs.people import Credit, add_authors, drop_unused, slug
from shuhra.catalogs.rows import BookRow, Catalog, CategoryRow
from shuhra.dates import Lifespan
from shuhra.dates.parsing import Era, Event, combined
from shuhra.errors import InputError
from shuhra.sheets import Sheet, cell_id, cell_text, cell_value, header_key
from shuhra.sheets.dittos import Dittos
from shuhra.sheets.headers import header_era, usual_headers
from shuhra.sheets.values import id_damage, is_error, without_list_marker

REQUIRED = ("id", "title", "author")
#: The fields of dates: the event of each, its calendar if its name gives one, and its usual headers.
_DATES: dict[str, tuple[Event, Era | None, str]] = {
    "death_ah": ("died", "ah", "died-ah"),
    "died": ("died", None, "died"),
    "death_ce": ("died", "ce", "died-ce"),
    "born_ah": ("born", "ah", "born-ah"),
    "born": ("born", None, "born"),
    "born_ce": ("born", "ce", "born-ce"),
}
FIELDS = (*REQUIRED, *_DATES, "author_id", "category", "title_en", "author_en", "shamela_id")
#: The list in `vocabulary/*/headers.yaml` by which a field is found, if no column has the field's own name.
_USUAL = {field: field for field in REQUIRED} | {"category": "genre"} | {f: d[2] for f, d in _DATES.items()}
_IDS = ("id", "author_id", "shamela_id")

_BETWEEN_AUTHORS = re.compile("[;؛|]")


def parse_columns(columns: Sequence[str]) -> dict[str, str]:
    """The header of each field that "field=header" strings name."""
    fields = {header_key(field): field for field in FIELDS}
    headers = {}
    for column in columns:
        field, _, header = (part.strip() for part in column.partition("="))
        if header_key(field) not in fields or not header:
            raise InputError(
                f'--column "{column}" must be FIELD=HEADER, where FIELD is one of {", ".join(FIELDS)}.'
            )
        headers[fields[header_key(field)]] = header
    return headers


def expected_headers(headers: dict[str, str]) -> list[str]:
    """The headers that mark the header row, given those that the user has named."""
    return [*(headers.get(field, field) for field in FIELDS), *usual_headers(*_USUAL.values())]


def read_spreadsheet(sheet: Sheet, headers: dict[str, str]) -> Catalog:
    """Read the table. `headers` names the columns that aren't headed as their fields are."""
    builder = CatalogBuilder(sheet.path, "catalog")
    builder.catalog.notices += sheet.notices
    table = _Table(builder, sheet, _columns(sheet, headers))
    if title := [str(row.number) for row in sheet.preamble if not row.is_empty]:
        builder.notice(f"row {', '.join(title)}", "It is above the header, so it is taken for a title.")
    used = table.columns.values()
    if unused := [
        text for at, one in enumerate(sheet.headers) if at not in used and (text := cell_text(one))
    ]:
        listed = ", ".join(f'"{header[:40]}"' for header in unused[:30])
        builder.notice("the header", f"Not used: {listed}. --column FIELD=HEADER gives a column to a field.")
    books: list[tuple[str, BookRow, list[Credit]]] = []
    dittos = Dittos()
    for row in sheet:
        if row.is_empty:
            continue
        place = f"row {row.number}"
        if [cell_text(cell) for cell in row.cells] == [cell_text(header) for header in sheet.headers]:
            builder.notice(place, "It repeats the header, so it is left out.")
            continue
        builder.check_width(sheet, row)
        builder.check_count(len(books) + 1)
        if cells := table.values(place, dittos.filled(row.cells)):
            books.append((place, table.book(place, cells), table.credits(place, cells)))
    add_authors(builder, books)
    drop_unused(builder.catalog)
    return builder.finish()


def _columns(sheet: Sheet, headers: dict[str, str]) -> dict[str, int]:
    """Each field's column: the one that was named, or that has the field's name, or a usual header."""

    def required(field: str) -> int:
        advice = f'Say which one holds the {field} with --column "{field}=HEADER".'
        return sheet.require(headers.get(field, field), advice=advice)

    columns = {field: required(field) for field in headers}
    dates = [columns[field] for field in _DATES if field in columns]
    for field in FIELDS:
        found = None if field in columns else sheet.find_free([field], *(dates if field in _DATES else ()))
        columns |= {} if found is None else {field: found}
    for field, kind in _USUAL.items():
        found = None if field in columns else sheet.find_free(usual_headers(kind), *columns.values())
        columns |= {} if found is None else {field: found}
    return columns | {field: required(field) for field in REQUIRED if field not in columns}


class _Table:
    """Reads the rows of one table, with a notice for each value that can't be used."""

    def __init__(self, builder: CatalogBuilder, sheet: Sheet, columns: dict[str, int]) -> None:
        self.columns = columns
        self._builder = builder
        self._headers = {field: cell_text(sheet.headers[at]) for field, at in columns.items()}
        self._eras = {f: _DATES[f][1] or header_era(self._headers[f]) for f in _DATES if f in columns}
        self._guessed: set[str] = set()

    def values(self, place: str, cells: list[object]) -> dict[str, str] | None:
        """A row's text by field. None if a spreadsheet has damaged its id."""
        values = defaultdict(str)
        for field, at in self.columns.items():
            text = cell_text(cells[at])
            if damage := id_damage(cells[at]) if field in _IDS else is_error(text) and "an error":
                self._builder.notice(
                    place,
                    f'A spreadsheet has turned its {field} into {damage}, "{text[:40]}", so '
                    f"{'the row' if field == 'id' else 'that'} is left out. Enter it again as text.",
                )
                if field == "id":
                    return None
            else:
                values[field] = cell_value(cells[at], "; ")
        return values

    def book(self, place: str, cells: dict[str, str]) -> BookRow:
        """The row's edition, as yet with no authors."""
        shamela_id = shamela_number(cell_id(cells["shamela_id"]))
        if cells["shamela_id"] and not shamela_id:
            self._builder.notice(
                place, f'"{cells["shamela_id"][:40]}" is not a Shamela id, so it is not used.'
            )
        category = slug(cells["category"])
        if category and category not in self._builder.catalog.categories:
            self._builder.add_category(place, CategoryRow(category, cells["category"]))
        title, title_en = without_list_marker(cells["title"] or cells["title_en"]), cells["title_en"] or None
        return BookRow(
            cell_id(cells["id"]), title, title_en, category_id=category or None, shamela_id=shamela_id
        )

    def credits(self, place: str, cells: dict[str, str]) -> list[Credit]:
        """The row's authors."""
        lists = (_BETWEEN_AUTHORS.split(cells[f]) for f in ("author_id", "author", "author_en", *self._eras))
        credits = []
        for id_, written, written_en, *dates in zip_longest(*lists, fillvalue=""):
            name, english = cell_value(written, ""), cell_value(written_en, "")
            if id_.strip() or name or english:
                credits.append(
                    Credit(place, cell_id(id_), name or english, english, self._life(place, dates))
                )
        return credits

    def _life(self, place: str, dates: list[str]) -> Lifespan | None:
        lives = []
        for (field, era), text in zip(self._eras.items(), dates, strict=True):
            event = _DATES[field][0]
            life = self._builder.lifespan(place, text, era, event)
            if life and life.otherwise:
                life = self._builder.lifespan(place, text, "ah", event)
                self._say_guessed(place, field, text)
            lives += [life] if life else []
        return combined("", lives) if lives else None

    def _say_guessed(self, place: str, field: str, text: str) -> None:
        if field not in self._guessed:
            self._guessed.add(field)
            header, name = self._headers[field], "death" if field == "died" else field
            self._builder.notice(
                place,
                f'"{header}" names no calendar, so {text.strip()} and years like it are read as AH. Say '
                f'which with --column "{name}_ah={header}" or --column "{name}_ce={header}".',
            )
