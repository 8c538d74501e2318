"""What the pages of authors, books and genres show."""

import sqlite3
from itertools import groupby
from typing import Any

Row = dict[str, Any]

PAGE_SIZE = 50

#: A book as lists show it, with its author and his date.
BOOKS = """
    SELECT b.*, a.name_ar AS author_ar, a.name_en AS author_en, a.died_ah, a.died_qualifier, a.living,
        a.century_ah, (SELECT count(*) FROM editions WHERE book_id = b.id) AS editions
    FROM books b LEFT JOIN authors a ON a.id = b.author_id
"""
#: The century of death, with 0 for the time before the Hijra.
CENTURY = "CASE WHEN died_ah <= 0 THEN 0 ELSE century_ah END"
#: What orders records `r` of equal prominence: an author's well-known books, and the works on a book.
WEIGHTS = {
    "author": "(SELECT sum(prominence - 2) FROM books WHERE author_id = r.id AND prominence > 2)",
    "book": "(SELECT count(*) FROM relations WHERE base_id = r.id)",
}
_BY_FAME = "b.prominence DESC, a.died_ah IS NULL, a.died_ah, coalesce(b.name_en, b.name_ar), b.id"
_SUMMARIES = {"author": "SELECT * FROM authors a", "book": BOOKS, "genre": "SELECT * FROM genres g"}
#: Kinds of name that are too common, or too loose, to make two records namesakes.
_WEAK = "('kunya', 'laqab', 'ism', 'nisba', 'short-lineage', 'sub-topic', 'english-gloss')"


def rows(db: sqlite3.Connection, sql: str, *parameters: object) -> list[Row]:
    """The rows of a query, as dictionaries."""
    return [dict(row) for row in db.execute(sql, parameters)]


def summary(db: sqlite3.Connection, id: str) -> Row:
    """The row of an id that exists."""
    type = id.partition(":")[0]
    return rows(db, f"{_SUMMARIES[type]} WHERE {type[0]}.id = ?", id)[0]


def distinguished(db: sqlite3.Connection, id: str) -> Row:
    """A record with what tells it from its namesakes: a full name and works, or genres and bases."""
    record = summary(db, id)
    if id.startswith("author:"):
        record["full"] = rows(db, "SELECT text FROM names WHERE author_id = ? AND kind = 'full' LIMIT 1", id)
        record["works"] = rows(db, f"{BOOKS} WHERE b.author_id = ? ORDER BY {_BY_FAME} LIMIT 2", id)
    elif id.startswith("book:"):
        record["genres"] = _genres(db, id)
        record["bases"] = rows(
            db, "SELECT kind, b.* FROM relations JOIN books b ON b.id = base_id WHERE book_id = ?", id
        )
    return record


def author(db: sqlite3.Connection, id: str) -> Row:
    """An author's page. His books include those that the catalogue credits to several."""
    shared = (
        "SELECT book_id FROM editions JOIN edition_authors ON edition_id = catalog_id WHERE author_id = ?1"
    )
    books = rows(db, f"{BOOKS} WHERE b.author_id = ?1 OR b.id IN ({shared}) ORDER BY {_BY_FAME}", id)
    return {
        "record": summary(db, id) | {"shamela_type": "author"},
        "names": _names(db, id),
        "books": [book | {"genres": _genres(db, book["id"])} for book in books],
        "namesakes": _namesakes(db, id),
    }


def book(db: sqlite3.Connection, id: str) -> Row:
    """A book's page."""
    editions = rows(db, "SELECT * FROM editions WHERE book_id = ? ORDER BY position", id)
    record = distinguished(db, id)
    shamela = editions[0]["shamela"] if editions else None
    credited = (
        "SELECT author_id FROM edition_authors JOIN editions ON catalog_id = edition_id WHERE book_id = ?"
    )
    return {
        "record": record | {"shamela": shamela, "shamela_type": "book"},
        "names": _names(db, id),
        "editions": editions,
        "credited": rows(
            db, f"SELECT * FROM authors WHERE id IN ({credited}) AND id IS NOT ?", id, record["author_id"]
        ),
        "namesakes": _namesakes(db, id),
    }


def genre(db: sqlite3.Connection, id: str, page: int) -> Row:
    """One page of a genre's books, the best known first. A page past the end is the last."""
    record = summary(db, id)
    listed = f"{BOOKS} WHERE b.id IN (SELECT book_id FROM book_genres WHERE genre_id = ?)"
    (total,) = db.execute("SELECT count(*) FROM book_genres WHERE genre_id = ?", (id,)).fetchone()
    pages = max(1, -(-total // PAGE_SIZE))
    page = min(max(page, 1), pages)
    category = rows(
        db,
        "SELECT catalog_id FROM categories, meta WHERE genre_id = ? "
        "AND key = 'catalog' AND value IN ('', 'shamela')",
        id,
    )
    return {
        "record": record | {"shamela": category and category[0]["catalog_id"], "shamela_type": "category"},
        "names": _names(db, id),
        "nearest": record["nearest_id"] and summary(db, record["nearest_id"]),
        "books": rows(
            db, f"{listed} ORDER BY {_BY_FAME} LIMIT ? OFFSET ?", id, PAGE_SIZE, (page - 1) * PAGE_SIZE
        ),
        "total": total,
        "page": page,
        "pages": pages,
    }


def authors_of(db: sqlite3.Connection, century: int | None) -> list[Row]:
    """The authors who died in a century. 0 is the time before the Hijra, and None is no known year."""
    return rows(
        db,
        f"SELECT * FROM authors WHERE {CENTURY} IS ? "
        "ORDER BY died_ah, prominence DESC, coalesce(name_en, name_ar)",
        century,
    )


def examples(db: sqlite3.Connection) -> list[Row]:
    """Names of several kinds to try, taken from the best-known records."""
    found = []
    for type, kind, latin in (
        ("author", "exonym", True),
        ("book", "english-title", True),
        ("book", "name", False),
        ("author", "name", False),
    ):
        found += rows(
            db,
            f"SELECT text FROM names n JOIN {type}s r ON r.id = n.{type}_id "
            "WHERE kind = ? AND (text GLOB '*[a-z]*') = ? AND length(text) BETWEEN 8 AND 26 "
            f"ORDER BY prominence DESC, {WEIGHTS[type]} DESC, n.id LIMIT 1",
            kind,
            latin,
        )
    return found + rows(
        db,
        "SELECT name AS text FROM shared_names WHERE name GLOB '*[a-z]*' GROUP BY name "
        "HAVING NOT max(is_default) ORDER BY count(*) DESC, name LIMIT 1",
    )


def _genres(db: sqlite3.Connection, book: str) -> list[Row]:
    sql = "SELECT g.* FROM book_genres x JOIN genres g ON g.id = genre_id WHERE book_id = ? ORDER BY x.rowid"
    return rows(db, sql, book)


def _names(db: sqlite3.Connection, id: str) -> dict[str, list[str]]:
    found = rows(
        db, f"SELECT kind, text FROM names WHERE {id.partition(':')[0]}_id = ? ORDER BY kind, id", id
    )
    return {kind: [row["text"] for row in group] for kind, group in groupby(found, lambda row: row["kind"])}


def _namesakes(db: sqlite3.Connection, id: str) -> list[Row]:
    """The others who bear one of this record's whole names, or are listed with it under a shared name."""
    column = f"{id.partition(':')[0]}_id"
    found = rows(
        db,
        f"""SELECT {column} AS id, name, is_default FROM shared_names
            WHERE name IN (SELECT name FROM shared_names WHERE {column} = ?1) AND {column} != ?1
        UNION ALL SELECT {column}, text, 0 FROM names WHERE kind NOT IN {_WEAK} AND {column} != ?1
            AND text IN (SELECT text FROM names WHERE {column} = ?1 AND kind NOT IN {_WEAK})""",
        id,
    )
    first: dict[str, Row] = {}
    for row in found:
        first.setdefault(row["id"], row)
    others = [summary(db, other) | {"shared": row} for other, row in first.items()]
    return sorted(others, key=lambda other: (other["died_ah"] is None, other["died_ah"] or 0))
