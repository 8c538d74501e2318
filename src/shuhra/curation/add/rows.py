"""What `shuhra add` takes from a catalogue's row."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from shuhra.catalogs import AuthorRow, BookRow, Catalog, parse_person, parse_title, read_catalog
from shuhra.dates import Date
from shuhra.errors import InputError
from shuhra.tables import Tables
from shuhra.tables.checks.references import id_from
from shuhra.tables.decoding import tidied
from shuhra.tables.years import canonical
from shuhra.text import name_key

Row = TypeVar("Row")


@dataclass
class Start:
    """What is known of a new record before its writer's own options."""

    ar: str = ""
    en: str | None = None
    fields: dict[str, Any] = field(default_factory=dict)
    #: For a book: the id that names its file.
    author: str = ""
    #: The names of the catalogue's other rows, by id.
    others: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def record(self, ar: str | None, en: str | None, id: str | None, prominence: int) -> dict[str, Any]:
        """The new record. What its writer gives overrules the row."""
        if not (en := en or self.en):
            raise InputError(f"Give --en, the name in Latin letters. The row has only {self.ar}.")
        return self.fields | {
            "id": id or id_from(en),
            "name": {"ar": tidied(ar or self.ar), "en": tidied(en)},
            "prominence": prominence,
            "review": {"status": "unreviewed"},
        }

    def alike(self, name: str, advice: str) -> list[str]:
        """A warning for each other row of this name."""
        key = name_key(name)
        ids = [id for id, forms in self.others.items() if key in map(name_key, forms)]
        return [f"The catalogue's row {id} has the same name. {advice}" for id in ids]


def author(tables: Tables, catalog: Path, columns: tuple[str, ...], id: str) -> Start:
    """The start of a record for the catalogue's author `id`."""
    rows = read_catalog(catalog, columns)
    row = _row(rows.authors, id, "author", catalog)
    if known := _author_id(tables, row):
        raise InputError(f"Author {row.id} already has a record: author:{known}.")
    fields: dict[str, Any] = {}
    if row.died_ah:
        fields["died"] = canonical(Date(row.died_ah, row.died_qualifier))
    if ids := {key: id for key, id in (("shamela", row.shamela_id), ("openiti", row.openiti)) if id}:
        fields["ids"] = ids
    others = {other.id: parse_person(other.name) for other in rows.authors.values() if other is not row}
    return Start(parse_person(row.name)[0], row.name_en, fields, others=others)


def book(
    tables: Tables, catalog: Path, columns: tuple[str, ...], id: str, author: str | None, genres: list[str]
) -> Start:
    """The start of a record for the catalogue's book `id`. `author` and `genres` overrule the row's."""
    rows = read_catalog(catalog, columns)
    row = _row(rows.books, id, "book", catalog)
    for source in tables.books:
        if row.shamela_id in source.record.shamela_ids:
            raise InputError(f"Book {row.id} already has a record: book:{source.record.id}.")

    def titles(book: BookRow) -> tuple[str, ...]:
        by = rows.authors[book.author_ids[0]].name if book.author_ids else None
        return parse_title(book.title, by).titles

    fields: dict[str, Any] = {"genres": genres or [_genre(tables, rows, row)]}
    if row.shamela_id:
        fields["editions"] = [{"shamela": row.shamela_id}]
    others = {other.id: titles(other) for other in rows.books.values() if other is not row}
    return Start(titles(row)[0], row.title_en, fields, author or _books_author(tables, rows, row), others)


def _row(rows: Mapping[str, Row], id: str, noun: str, catalog: Path) -> Row:
    if id not in rows:
        raise InputError(f"{catalog} has no {noun} with the id {id}.")
    return rows[id]


def _author_id(tables: Tables, row: AuthorRow) -> str | None:
    for source in tables.authors:
        if row.shamela_id in source.record.shamela_ids or (row.openiti or "") == source.record.ids.openiti:
            return source.record.id
    return None


def _books_author(tables: Tables, rows: Catalog, row: BookRow) -> str:
    if not row.author_ids:
        raise InputError(f"Book {row.id} has no author. Give --author: an id, anonymous or collective.")
    person = rows.authors[row.author_ids[0]]
    if known := _author_id(tables, person):
        return known
    raise InputError(
        f"No record is linked to the author, {person.name}. Give --author, or start one with "
        f"`shuhra add author {person.id}`."
    )


def _genre(tables: Tables, rows: Catalog, row: BookRow) -> str:
    category = rows.categories.get(row.category_id or "")
    for genre in tables.genres:
        if category and category.shamela_id and genre.record.ids.shamela == category.shamela_id:
            return genre.record.id
    raise InputError(f"No genre is linked to the category of book {row.id}. Give --genre.")
