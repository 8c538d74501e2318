"""A library's own table, with one row an edition."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from shuhra.catalogs.builder import ROWS, CatalogBuilder, shamela_number
from shuhra.catalogs.rows import AuthorRow, BookRow, Catalog, CategoryRow
from shuhra.errors import InputError
from shuhra.sheets import Sheet, Year, cell_id, cell_text, header_key, is_missing
from shuhra.text import fold

REQUIRED = ("id", "title", "author")
FIELDS = (*REQUIRED, "death_ah", "author_id", "category", "title_en", "author_en", "shamela_id")

_BETWEEN_AUTHORS = re.compile("[;؛|]")


@dataclass(slots=True)
class _Mention:
    """An author as one row gives them."""

    place: str
    id: str
    name: str
    name_en: str
    died: Year | None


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


def read_spreadsheet(sheet: Sheet, headers: dict[str, str]) -> Catalog:
    """Read the table. `headers` names the columns that aren't headed as their fields are."""
    builder = CatalogBuilder(sheet.path, "catalog")
    builder.catalog.notices += sheet.notices
    columns = _columns(sheet, headers)
    if title := [str(row.number) for row in sheet.preamble if not row.is_empty]:
        builder.notice(f"row {', '.join(title)}", "It is above the header, so it is taken for a title.")
    books: list[tuple[str, BookRow, list[_Mention]]] = []
    for row in sheet:
        if row.is_empty:
            continue
        place = f"row {row.number}"
        if [cell_text(cell) for cell in row.cells] == [cell_text(header) for header in sheet.headers]:
            builder.notice(place, "It repeats the header, so it is left out.")
            continue
        builder.check_width(sheet, row)
        if len(books) >= ROWS:
            raise InputError(f"{sheet.path} has more than the limit of {ROWS:,} rows.")
        cells = defaultdict(str, {field: _text(row.cells[at]) for field, at in columns.items()})
        books.append((place, _book(builder, place, cells), _mentions(builder, place, cells)))
    _add_authors(builder, [mention for _, _, mentions in books for mention in mentions])
    for place, book, mentions in books:
        builder.add_book(place, replace(book, author_ids=tuple(dict.fromkeys(m.id for m in mentions))))
    _drop_unused(builder.catalog)
    return builder.finish()


def _drop_unused(catalog: Catalog) -> None:
    """A row that was left out doesn't bring its author or its category into the library."""
    books = catalog.books.values()
    for author in catalog.authors.keys() - {author for book in books for author in book.author_ids}:
        del catalog.authors[author]
    for category in catalog.categories.keys() - {book.category_id for book in books}:
        del catalog.categories[category]


def _columns(sheet: Sheet, headers: dict[str, str]) -> dict[str, int]:
    columns = {}
    for field in FIELDS:
        if field in REQUIRED or field in headers:
            advice = f'Say which one holds the {field} with --column "{field}=HEADER".'
            columns[field] = sheet.require(headers.get(field, field), advice=advice)
        elif (found := sheet.find(field)) is not None:
            columns[field] = found
    return columns


def _text(cell: object) -> str:
    text = "; ".join(map(cell_text, cell)) if isinstance(cell, list) else cell_text(cell)
    return "" if is_missing(text) else text


def _slug(name: str) -> str:
    """The id of an author or a category that the table gives none. It doesn't depend on the rows' order."""
    return "-".join(fold(name).split()) or name


def _book(builder: CatalogBuilder, place: str, cells: dict[str, str]) -> BookRow:
    shamela_id = shamela_number(cell_id(cells["shamela_id"]))
    if cells["shamela_id"] and not shamela_id:
        builder.notice(place, f'"{cells["shamela_id"][:40]}" is not a Shamela id, so it is not used.')
    category = _slug(cells["category"])
    if category and category not in builder.catalog.categories:
        builder.add_category(place, CategoryRow(category, cells["category"]))
    title, title_en = cells["title"] or cells["title_en"], cells["title_en"] or None
    return BookRow(cell_id(cells["id"]), title, title_en, category_id=category or None, shamela_id=shamela_id)


def _mentions(builder: CatalogBuilder, place: str, cells: dict[str, str]) -> list[_Mention]:
    lists = (
        _BETWEEN_AUTHORS.split(cells[field]) for field in ("author_id", "author", "author_en", "death_ah")
    )
    return [
        _Mention(
            place, cell_id(id_), _text(name) or _text(english), _text(english), builder.year(place, died)
        )
        for id_, name, english, died in zip_longest(*lists, fillvalue="")
        if id_.strip() or _text(name) or _text(english)
    ]


def _add_authors(builder: CatalogBuilder, mentions: list[_Mention]) -> None:
    """Give each mention an id, and add one row an id. Namesakes with no id are told apart by death year."""
    given: dict[str, set[str]] = defaultdict(set)
    years: dict[str, set[int]] = defaultdict(set)
    slugs = {name: _slug(name) for name in {mention.name for mention in mentions}}
    for mention in mentions:
        given[slugs[mention.name]].update([mention.id] if mention.id else [])
        years[slugs[mention.name]].update([mention.died.year] if mention.died else [])
    people: dict[str, list[_Mention]] = defaultdict(list)
    for mention in mentions:
        slug = slugs[mention.name]
        if not mention.id and len(years[slug]) > 1:
            mention.id = f"{slug}-{mention.died.year}" if mention.died else slug
        elif not mention.id:
            mention.id = next(iter(given[slug])) if len(given[slug]) == 1 else slug
        people[mention.id].append(mention)
    for author_id, rows in people.items():
        if named := [mention for mention in rows if mention.name]:
            builder.add_author(named[0].place, _author(builder, author_id, named[0], rows))


def _author(builder: CatalogBuilder, author_id: str, first: _Mention, mentions: list[_Mention]) -> AuthorRow:
    names = {fold(first.name): first.name}
    english, died = None, None
    for mention in mentions:
        if mention.name and fold(mention.name) not in names:
            names[fold(mention.name)] = mention.name
            builder.notice(
                mention.place,
                f'Duplicate id: the author id {author_id} belongs to "{first.name}" ({first.place}), so '
                f'"{mention.name}" is taken for another name of that person.',
            )
        if died and mention.died and mention.died.year != died.year:
            builder.notice(
                mention.place,
                f'"{first.name}" died in {mention.died.year} here and {died.year} above, which is kept.',
            )
        died = died or mention.died
        usable = builder.english(mention.place, mention.name_en)
        english = english or usable
    year, qualifier = died or (None, None)
    return AuthorRow(author_id, first.name, english, year, qualifier, tuple(names.values())[1:])
