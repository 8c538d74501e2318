"""OpenITI's metadata: one row a version of a text."""

import re
from collections import defaultdict
from collections.abc import Iterable

from shuhra.catalogs.builder import LABEL_CHARACTERS, CatalogBuilder, byte_count
from shuhra.catalogs.rows import AuthorRow, BookRow, Catalog
from shuhra.sheets import Sheet, cell_id, cell_text, is_missing
from shuhra.text import is_arabic

URI_HEADER = "versionUri"
#: The columns that hold each kind of value in one release or another, the best first.
_HEADERS = {
    "author": ("author_ar", "author", "author_lat_shuhra", "author_lat", "author_lat_full_name"),
    "title": ("title_ar", "title", "title_lat"),
    "status": ("status",),
    "size": ("char_length",),
}
_URI = re.compile(r"(?P<book>(?P<author>(?P<died>[0-9]{4})(?P<name>[A-Za-z]+))\.(?P<title>[A-Za-z0-9]+))\b")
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
        uri = _URI.match(version)
        if uri:
            people[uri["author"]] += values["author"]
        title, title_en, other_titles = _labels(values["title"], uri["title"] if uri else "")
        book = BookRow(
            version,
            title or version,
            title_en,
            author_ids=(uri["author"],) if uri else (),
            other_titles=other_titles,
            size=byte_count(cell_id("".join(values["size"]))),
            openiti=uri["book"] if uri else None,
        )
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
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", in_uri)
    from_uri = re.sub("C(.)", lambda found: "ʿ" + found[1].upper(), spaced).replace("c", "ʿ")
    arabic = [value for value in values if is_arabic(value)]
    latin = [value for value in values if not is_arabic(value) and value.replace(" ", "") != in_uri]
    latin += [from_uri] if from_uri else []
    main, english = next(iter(arabic + latin), ""), next(iter(latin), None)
    return (
        main,
        english,
        tuple(dict.fromkeys(value for value in arabic + latin if value not in (main, english))),
    )
