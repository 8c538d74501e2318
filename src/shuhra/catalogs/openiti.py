"""OpenITI's metadata: one row a version of a text."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from shuhra.catalogs.builder import LABEL_CHARACTERS, CatalogBuilder, byte_count, sorted_by_script
from shuhra.catalogs.rows import AuthorRow, BookRow, Catalog
from shuhra.sheets import Sheet, cell_id, cell_text, is_missing

URI_HEADER = "versionUri"
#: The columns that hold each kind of value in one release or another, the best first.
_HEADERS = {
    "author": ("author_ar", "author", "author_lat_shuhra", "author_lat", "author_lat_full_name"),
    "title": ("title_ar", "title", "title_lat"),
    "status": ("status",),
    "size": ("char_length",),
    "library": ("institution_lat", "institution_ar"),
    "shelfmark": ("shelfmark",),
}
_URI = re.compile(r"(?P<book>(?P<author>(?P<died>[0-9]{4})(?P<name>[A-Za-z]+))\.(?P<title>[A-Za-z0-9]+))\b")
#: Older releases have the author's URI where the name would be.
_AUTHOR_URI = re.compile(r"[0-9]{4}[A-Za-z]+")
#: "MS0044LondonBL.Or123": the digits are a country's dialling code, and no year.
_MANUSCRIPT_URI = re.compile(r"(?P<book>MS[0-9]{4}(?P<library>[A-Za-z]+)\.(?P<shelfmark>\w+))")
#: Where a value was wrapped in its source file. After an article or a hyphen, the word goes on.
_LINE_BREAK = re.compile(r"(\bال|-)?¶\s*")
#: The year that OpenITI gives to the living.
_LIVING = 1450
_SHORT_NAME_WORDS = 5


def read_openiti(sheet: Sheet) -> Catalog:
    """Read the table. A book's primary version comes before its others."""
    builder = CatalogBuilder(sheet.path, "openiti")
    uri_column = sheet.require(URI_HEADER)
    columns = {
        kind: [at for at in map(sheet.find, names) if at is not None] for kind, names in _HEADERS.items()
    }
    people: dict[str, list[str]] = defaultdict(list)
    books = []
    for row in sheet:
        if row.is_empty:
            continue
        builder.check_width(sheet, row)
        version = cell_text(row.cells[uri_column])
        values = {kind: _values(row.cells[at] for at in found) for kind, found in columns.items()}
        if uri := _URI.match(version):
            people[uri["author"]] += values["author"]
            title, title_en, others = _labels(values["title"], uri["title"])
            book = BookRow(
                version, title, title_en, (uri["author"],), other_titles=others, openiti=uri["book"]
            )
        elif uri := _MANUSCRIPT_URI.match(version):
            book = _manuscript(version, uri, values)
        else:
            title, title_en, others = sorted_by_script(values["title"])
            book = BookRow(version, title or version, title_en, other_titles=others)
        book = replace(book, size=byte_count(cell_id("".join(values["size"]))))
        books.append((values["status"] != ["pri"], row.number, book))
    for person, names in people.items():
        name, name_en, others = _labels(
            sorted(names, key=lambda n: len(n.split()) > _SHORT_NAME_WORDS), person[4:]
        )
        died = int(person[:4])
        author = AuthorRow(
            person, name, name_en, died if 0 < died < _LIVING else None, None, others, openiti=person
        )
        builder.add_author(f"author {person}", author)
    for _, number, book in sorted(books, key=lambda item: item[:2]):
        builder.add_book(f"row {number}", book)
    return builder.finish()


def _values(cells: Iterable[object]) -> list[str]:
    texts = (_LINE_BREAK.sub(lambda found: found[1] or " ", cell_text(cell)) for cell in cells)
    values = (" ".join(value.split()) for text in texts for value in text.split("::"))
    return [value for value in values if not is_missing(value) and len(value) <= LABEL_CHARACTERS]


def _labels(values: list[str], in_uri: str) -> tuple[str, str | None, tuple[str, ...]]:
    """The main label, the Latin one and the others. The URI's words come last, with ʿayn for their c."""
    from_uri = re.sub("C(.)", lambda found: "ʿ" + found[1].upper(), _spaced(in_uri)).replace("c", "ʿ")
    written = [
        value for value in values if value.replace(" ", "") != in_uri and not _AUTHOR_URI.fullmatch(value)
    ]
    return sorted_by_script([*written, from_uri] if from_uri else written)


def _manuscript(version: str, uri: re.Match[str], values: dict[str, list[str]]) -> BookRow:
    """A manuscript's transcription. With no title, it goes by its library and its shelf mark."""
    shelf = " ".join([*values["library"][:1], *values["shelfmark"][:1]]) if values["shelfmark"] else ""
    labels = values["title"] or [shelf or f"{_spaced(uri['library'])} {uri['shelfmark']}"]
    title, title_en, other_titles = sorted_by_script(labels)
    return BookRow(version, title, title_en, other_titles=other_titles, openiti=uri["book"])


def _spaced(in_uri: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", in_uri)
