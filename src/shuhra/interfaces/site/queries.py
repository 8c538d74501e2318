"""The SQL that several pages share."""

import sqlite3
from typing import Any

from shuhra.identifiers import type_of

Row = dict[str, Any]

#: Books `b` as lists show them, with their authors `a`.
BOOKS = """
    SELECT b.*, a.name_ar AS author_ar, a.name_en AS author_en, a.name_translit AS author_translit,
        a.died_ah, a.died_qualifier, a.died_also_ah, a.living, a.century_ah,
        (SELECT count(*) FROM editions WHERE book_id = b.id) AS editions
    FROM books b LEFT JOIN authors a ON a.id = b.author_id
"""
AUTHORS = "SELECT a.* FROM authors a"
#: The century of death, with 0 for the time before the Hijra.
CENTURY = "CASE WHEN died_ah <= 0 THEN 0 ELSE century_ah END"
#: What orders those of equal prominence: the well-known books of an author `a`, and the works on a book `b`.
WEIGHTS = {
    "author": "(SELECT sum(prominence - 2) FROM books WHERE author_id = a.id AND prominence > 2)",
    "book": "(SELECT count(*) FROM relations WHERE base_id = b.id)",
}
#: The orders that a list of authors or of books can have.
ORDERS = {
    "author": {
        "fame": f"a.prominence DESC, {WEIGHTS['author']} DESC, a.died_ah IS NULL, a.died_ah, a.id",
        "death": "a.died_ah IS NULL, a.died_ah, a.prominence DESC, a.id",
    },
    "book": {
        "fame": f"b.prominence DESC, {WEIGHTS['book']} DESC, a.died_ah IS NULL, a.died_ah, b.id",
        "death": "a.died_ah IS NULL, a.died_ah, b.prominence DESC, b.id",
    },
}
_SUMMARIES = {"author": AUTHORS, "book": BOOKS, "genre": "SELECT * FROM genres g"}


def rows(db: sqlite3.Connection, sql: str, /, *parameters: object, **named: object) -> list[Row]:
    """The rows of a query, as dictionaries."""
    return [dict(row) for row in db.execute(sql, named or parameters)]


def summary(db: sqlite3.Connection, id: str) -> Row:
    """The row of an id that exists."""
    type = type_of(id)
    return rows(db, f"{_SUMMARIES[type]} WHERE {type[0]}.id = ?", id)[0]


def nested(found: list[Row], parent: str | None = None, depth: int = 0) -> list[Row]:
    """Rows that may have a `parent_id`, each followed by those within it, and with its `depth`."""
    ordered = []
    for row in found:
        if row.get("parent_id") == parent:
            ordered += [row | {"depth": depth}, *nested(found, row["id"], depth + 1)]
    return ordered
