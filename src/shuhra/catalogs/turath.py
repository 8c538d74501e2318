"""turath.io's catalogue: `data-v3.json`, and `data-v4.sqlite`, which holds the same objects."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from shuhra.catalogs.builder import CatalogBuilder, byte_count, shamela_number
from shuhra.catalogs.database import Database
from shuhra.catalogs.rows import AuthorRow, BookRow, Catalog, CategoryRow
from shuhra.catalogs.shamela import death
from shuhra.errors import InputError
from shuhra.sheets.limits import NESTING, is_too_deep
from shuhra.sheets.values import cell_id, cell_text

#: Each row's key in its table, if it has one, and the row.
Entries = Iterable[tuple[object, Any]]


class _Object(dict[str, Any]):
    """A JSON object that remembers every pair, since a repeated key is a duplicate id."""

    __slots__ = ("pairs",)
    pairs: list[tuple[str, Any]]


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    plain = dict(pairs)
    if len(plain) == len(pairs):
        return plain
    repeated = _Object(plain)
    repeated.pairs = pairs
    return repeated


def read_json(path: Path, text: str) -> Catalog | None:
    """Read `data-v3.json`. None if the text is JSON Lines instead."""
    too_deep = InputError(f"{path} is nested more than the limit of {NESTING} levels deep.")
    start = len(text) - len(text.lstrip())
    try:
        data, end = json.JSONDecoder(object_pairs_hook=_object, strict=False).raw_decode(text, start)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise InputError(f"{path} is not valid JSON, and may be cut short. {error}.") from None
    if not isinstance(data.get("books"), dict | list):
        if "\n" not in text[start:end]:
            return None
        raise InputError(f'{path} is neither turath\'s catalogue, which has "books", nor one object a line.')
    if is_too_deep(text):
        raise too_deep
    if text[end:].strip():
        raise InputError(f"{path}, line {text.count(chr(10), 0, end) + 1}: more text follows the catalogue.")
    return _catalog(
        path, *(_entries(path, name, data.get(name, {})) for name in ("cats", "authors", "books"))
    )


def read_sqlite(database: Database) -> Catalog:
    """Read `data-v4.sqlite`."""
    path = database.path

    def entries(table: str) -> Iterator[tuple[object, Any]]:
        for row in database.rows(table, ["json"], ["id"]) if table in database.tables else ():
            text = (
                row["json"].decode(errors="replace") if isinstance(row["json"], bytes) else str(row["json"])
            )
            try:
                value = None if is_too_deep(text) else json.loads(text)
            except ValueError:
                value = None
            # `cats` may hold one category a row, or all of them in one.
            if table == "cats" and isinstance(value, dict | list) and "name" not in value:
                yield from _entries(path, table, value)
            else:
                yield row["id"], value

    return _catalog(path, entries("cats"), entries("authors"), entries("books"))


def _entries(path: Path, name: str, table: object) -> Entries:
    if isinstance(table, dict):
        return table.pairs if isinstance(table, _Object) else table.items()
    if isinstance(table, list):
        return [(None, row) for row in table]
    raise InputError(f'{path}: "{name}" must be an object keyed by id.')


def _rows(builder: CatalogBuilder, kind: str, entries: Entries) -> Iterator[tuple[str, str, dict[str, Any]]]:
    for number, (key, row) in enumerate(entries, 1):
        row_id = cell_id(row.get("id", key) if isinstance(row, dict) else key)
        place = f"{kind} {cell_id(key) or row_id or f'number {number}'}"
        if isinstance(row, dict):
            yield place, row_id, row
        else:
            builder.notice(place, "It is not a JSON object, so it is left out.")


def _catalog(path: Path, categories: Entries, authors: Entries, books: Entries) -> Catalog:
    builder = CatalogBuilder(path, "shamela")
    for place, row_id, row in _rows(builder, "category", categories):
        builder.add_category(place, CategoryRow(row_id, cell_text(row.get("name")), shamela_number(row_id)))
    for place, row_id, row in _rows(builder, "author", authors):
        died = death(builder, place, row.get("death"), row.get("death_inexact_label"))
        author = AuthorRow(
            row_id,
            cell_text(row.get("name")),
            name_en=cell_text(row.get("name_en")) or None,
            shamela_id=shamela_number(row_id),
        )
        builder.add_author(place, author.dated(died))
    for place, row_id, row in _rows(builder, "book", books):
        author_id, size = cell_id(row.get("author_id")), cell_id(row.get("size"))
        book = BookRow(
            row_id,
            cell_text(row.get("name")),
            title_en=cell_text(row.get("name_en")) or None,
            author_ids=(author_id,) if author_id else (),
            category_id=cell_id(row.get("cat_id")) or None,
            size=byte_count(size),
            shamela_id=shamela_number(row_id),
        )
        builder.add_book(place, book)
    return builder.finish()
