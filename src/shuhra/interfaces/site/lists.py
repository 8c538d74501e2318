"""The lists of authors, of books and of the work that is waiting, as pages and as files."""

import io
import json
import sqlite3
from collections import Counter
from dataclasses import replace
from typing import Any

from datasette.utils.asgi import Response

from shuhra.interfaces.site import coverage, records
from shuhra.interfaces.site.queries import AUTHORS, BOOKS, ORDERS, Row
from shuhra.interfaces.site.selection import Selection, choices, chosen, read_selection
from shuhra.interfaces.site.shelves import Shelves
from shuhra.sheets.text_writers import write_delimited

_QUEUE_PAGE_SIZE = 25
_COMMON = ("id", "name_ar", "name_en", "name_translit")
_DEATH = ("died_ah", "died_qualifier", "century_ah")
_STANDING = ("prominence", "in_catalog", "review_status", "openiti", "wikidata")
#: The columns of each list's file.
_COLUMNS = {
    "authors": (
        *_COMMON,
        "born_ah",
        *_DEATH,
        "school",
        "theology",
        "fields",
        "regions",
        *_STANDING,
        "catalog_ids",
    ),
    "books": (
        *(*_COMMON, "author_id", "author_ar", "author_en", *_DEATH),
        *("genres", "attribution", *_STANDING, "catalog_ids"),
    ),
    "queue": ("needs", *_COMMON, "author_id", "author_ar", "author_en", *_DEATH, *_STANDING, "catalog_ids"),
}
#: The columns that have several values, as pairs of a record and a value.
_SEVERAL = {
    "fields": "SELECT author_id, field_id FROM author_fields ORDER BY rowid",
    "regions": "SELECT author_id, region_id FROM author_regions ORDER BY rowid",
    "genres": "SELECT book_id, genre_id FROM book_genres ORDER BY rowid",
    "catalog_ids": """SELECT * FROM (SELECT book_id, catalog_id FROM editions ORDER BY position)
        UNION ALL SELECT author_id, catalog_id FROM catalog_authors""",
}


def browse(shelves: Shelves, type: str, db: sqlite3.Connection, request: Any) -> Row:
    """What /authors and /books show."""
    selection = read_selection(db, request.args)
    order = _order(type, selection, request)
    listing = selection.listing(db, shelves.listed(type, shelves.chosen(type, selection), order))
    return {
        "type": type,
        "selection": selection,
        "choices": choices(db),
        "counts": shelves.counts(type, selection),
        "order": order,
        "listing": replace(listing, rows=[records.with_genres(db, row) for row in listing.rows]),
        "centuries": coverage.by_century(shelves, type, shelves.chosen(type, selection, but="century")),
    }


def queue(shelves: Shelves, db: sqlite3.Connection, request: Any) -> Row:
    """What /queue shows. Its counts are of the authors and books that are waiting, together."""
    selection = read_selection(db, request.args)
    lists = {
        key: selection.listing(db, ids, _QUEUE_PAGE_SIZE) for key, ids in _waiting(shelves, selection).items()
    }
    for row in lists["record", "author"].rows:
        sql = "SELECT count(*) FROM editions JOIN books ON id = book_id WHERE author_id = ?"
        (row["editions"],) = db.execute(sql, (row["id"],)).fetchone()
    authors, books = (shelves.counts(type, selection, "reviewed") for type in ("author", "book"))
    return {
        "selection": selection,
        "choices": choices(db),
        "counts": {key: Counter(authors[key]) + Counter(books[key]) for key in authors},
        "lists": lists,
        "longest": max(lists.values(), key=lambda listing: listing.total),
    }


def export(shelves: Shelves, db: sqlite3.Connection, request: Any) -> Any:
    """All of a list, in the order of its pages, as CSV for a spreadsheet or as JSON."""
    name, format = request.url_vars["list"], request.url_vars["format"]
    selection, type = read_selection(db, request.args), name.removesuffix("s")
    if name == "queue":
        needs = {id: need for (need, _type), ids in _waiting(shelves, selection).items() for id in ids}
    else:
        ids = shelves.listed(type, shelves.chosen(type, selection), _order(type, selection, request))
        needs = dict.fromkeys(ids, "")
    columns = _COLUMNS[name]
    table = _table(db, needs, columns)
    if format == "json":
        objects = [dict(zip(columns, row, strict=True)) for row in table]
        body = json.dumps(objects, ensure_ascii=False)
        return Response(body.encode(), content_type="application/json; charset=utf-8")
    write_delimited(file := io.StringIO(newline=""), [columns, *table])
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return Response(
        file.getvalue().encode("utf-8-sig"), headers=headers, content_type="text/csv; charset=utf-8"
    )


def _order(type: str, selection: Selection, request: Any) -> str:
    by_date = type == "author" and "century" in selection.values
    return chosen(request.args, "order", ORDERS[type]) or ("death" if by_date else "fame")


def _waiting(shelves: Shelves, selection: Selection) -> dict[tuple[str, str], list[str]]:
    """The ids that need a review and those that need a record. The template tells readers these orders."""
    return {
        (need, type): shelves.listed(
            type, shelves.chosen(type, selection) & shelves.facts[type]["lacks"][need], order
        )
        for need, order in (("review", "fame"), ("record", "editions"))
        for type in ("author", "book")
    }


def _table(db: sqlite3.Connection, needs: dict[str, str], columns: tuple[str, ...]) -> list[list[object]]:
    """A row for each id in `needs`."""
    found: dict[str, Row] = {}
    for type, sql in (("a", AUTHORS), ("b", BOOKS)):
        listed = f"{sql} WHERE {type}.id IN (SELECT value FROM json_each(?))"
        for row in db.execute(listed, (json.dumps(list(needs)),)):
            found[row["id"]] = dict.fromkeys(_SEVERAL, ()) | dict(row) | {"needs": needs[row["id"]]}
    for column in _SEVERAL.keys() & columns:
        for id, value in db.execute(_SEVERAL[column]):
            if id in found:
                found[id][column] += (value,)
    return [[found[id].get(column) for column in columns] for id in needs]
