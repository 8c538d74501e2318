"""What the pages of authors, books and genres show."""

import sqlite3
from collections import defaultdict
from collections.abc import Container

from shuhra.identifiers import type_of
from shuhra.interfaces.site import genres
from shuhra.interfaces.site.queries import AUTHORS, BOOKS, ORDERS, WEIGHTS, Row, rows, summary
from shuhra.interfaces.site.sources import sources

_BY_FAME = ORDERS["book"]["fame"]
#: Kinds of name that are too common, or too loose, to make two records namesakes.
_WEAK = "('kunya', 'laqab', 'ism', 'nisba', 'short-lineage', 'sub-topic', 'english-gloss')"


def with_genres(db: sqlite3.Connection, row: Row) -> Row:
    """A book with its genres, or an author with those that they are known for."""
    find = genres.of_book if row["id"].startswith("book:") else genres.of_author
    return row | {"genres": find(db, row["id"])}


def distinguished(db: sqlite3.Connection, id: str) -> Row:
    """A record with what tells it from its namesakes: genres, and a full name and works, or bases."""
    record = with_genres(db, summary(db, id))
    if id.startswith("author:"):
        record["full"] = rows(db, "SELECT text FROM names WHERE author_id = ? AND kind = 'full' LIMIT 1", id)
        record["works"] = rows(db, f"{BOOKS} WHERE b.author_id = ? ORDER BY {_BY_FAME} LIMIT 2", id)
    elif id.startswith("book:"):
        record["bases"] = rows(
            db, "SELECT kind, b.* FROM relations JOIN books b ON b.id = base_id WHERE book_id = ?", id
        )
    return record


def author(db: sqlite3.Connection, id: str) -> Row:
    """An author's page. Their books include those that they wrote with others."""
    shared = """SELECT book_id FROM editions JOIN edition_authors ON edition_id = catalog_id
        WHERE author_id = ?1 UNION SELECT book_id FROM book_authors WHERE author_id = ?1"""
    books = rows(db, f"{BOOKS} WHERE b.author_id = ?1 OR b.id IN ({shared}) ORDER BY {_BY_FAME}", id)
    record = with_genres(db, summary(db, id))
    regions = "SELECT r.* FROM author_regions x JOIN regions r ON r.id = region_id WHERE author_id = ?"
    fields = "SELECT f.* FROM author_fields x JOIN fields f ON f.id = field_id WHERE author_id = ?"
    attributed = "b.id IN (SELECT book_id FROM attributions WHERE author_id = ?)"
    return _common(db, id) | {
        "record": record,
        "theologies": rows(db, "SELECT * FROM theologies WHERE id = ?", record["theology"]),
        "fields": rows(db, f"{fields} ORDER BY x.rowid", id),
        "attributed": rows(db, f"{BOOKS} WHERE {attributed} ORDER BY {_BY_FAME}", id),
        "schools": rows(db, "SELECT * FROM schools WHERE id = ?", record["school"]),
        "traditions": rows(db, "SELECT * FROM traditions WHERE id = ?", record["tradition"]),
        "regions": rows(db, f"{regions} ORDER BY x.rowid", id),
        "teachers": _people(db, "SELECT teacher_id FROM teachers WHERE student_id = ?", id),
        "students": _people(db, "SELECT student_id FROM teachers WHERE teacher_id = ?", id),
        "books": [with_genres(db, book) for book in books],
    }


def book(db: sqlite3.Connection, id: str) -> Row:
    """A book's page."""
    editions = rows(db, "SELECT * FROM editions WHERE book_id = ? ORDER BY position", id)
    shamela = editions[0]["shamela"] if editions else None
    co_authors = "SELECT author_id FROM book_authors WHERE book_id = ?1"
    credited = f"""SELECT author_id FROM edition_authors JOIN editions ON catalog_id = edition_id
        WHERE book_id = ?1 EXCEPT SELECT author_id FROM books WHERE id = ?1 EXCEPT {co_authors}"""
    wholes = "SELECT e.book_id FROM held_within h JOIN editions e USING (catalog_id) WHERE h.book_id = ?"
    return _common(db, id) | {
        "record": distinguished(db, id) | {"shamela": shamela},
        "editions": editions,
        "other_editions": rows(db, "SELECT * FROM other_editions WHERE book_id = ? ORDER BY position", id),
        "attributed_to": _people(db, "SELECT author_id FROM attributions WHERE book_id = ?", id),
        "co_authors": _people(db, co_authors, id),
        "credited": _people(db, credited, id),
        "held_within": rows(db, f"SELECT * FROM books WHERE id IN ({wholes})", id),
        "translations": rows(db, "SELECT * FROM names WHERE book_id = ? AND kind = 'translated-title'", id),
    }


def genre(db: sqlite3.Connection, id: str) -> Row:
    """A genre's page, but for its books."""
    record = summary(db, id)
    category = rows(
        db,
        "SELECT catalog_id FROM categories, meta WHERE genre_id = ? "
        "AND key = 'catalog' AND value IN ('', 'shamela')",
        id,
    )
    members = rows(db, "SELECT member_id FROM group_members WHERE group_id = ? ORDER BY position", id)
    return {
        "members": [with_genres(db, summary(db, row["member_id"])) for row in members],
        "groups": genres.groups_of(db, id),
        "wider": record["parent_id"] and summary(db, record["parent_id"]),
        "narrower": [genre for genre in genres.tree(db) if genre["parent_id"] == id],
        "record": record | {"shamela": category and category[0]["catalog_id"]},
        "names": _names(db, id),
        "nearest": record["nearest_id"] and summary(db, record["nearest_id"]),
    }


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
            f"SELECT text FROM {type}s {type[0]} CROSS JOIN names n ON n.{type}_id = {type[0]}.id "
            f"WHERE prominence = (SELECT max(prominence) FROM {type}s) AND kind = ? "
            "AND (text GLOB '*[a-z]*') = ? AND length(text) BETWEEN 8 AND 26 "
            f"ORDER BY count(*) OVER (PARTITION BY n.{type}_id) DESC, {WEIGHTS[type]} DESC, n.id LIMIT 1",
            kind,
            latin,
        )
    return found + rows(
        db,
        "SELECT name AS text FROM shared_names WHERE name GLOB '*[a-z]*' GROUP BY name "
        "HAVING NOT max(is_default) ORDER BY count(*) DESC, name LIMIT 1",
    )


def _people(db: sqlite3.Connection, ids: str, id: str) -> list[Row]:
    sql = f"{AUTHORS} WHERE placeholder IS NULL AND id IN ({ids}) ORDER BY {ORDERS['author']['death']}"
    return rows(db, sql, id)


def _common(db: sqlite3.Connection, id: str) -> Row:
    """What the pages of authors and of books both have."""
    return {
        "names": _names(db, id),
        "namesakes": namesakes(db, id),
        "sources": sources(db, id),
        "groups": genres.groups_of(db, id),
    }


def _names(db: sqlite3.Connection, id: str) -> dict[str, list[str]]:
    """By kind. Translated titles are listed apart, with their languages."""
    names = defaultdict(list)
    sql = f"SELECT kind, text FROM names WHERE {type_of(id)}_id = ? AND kind != 'translated-title'"
    for kind, text in db.execute(f"{sql} ORDER BY id", (id,)):
        names[kind].append(text)
    return dict(names)


def namesakes(db: sqlite3.Connection, id: str, by: Container[str | None] | None = None) -> list[Row]:
    """The others who bear one of this record's whole names, or are listed with it under a shared name.

    With `by`, only those names count.
    """
    column = f"{type_of(id)}_id"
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
        if by is None or row["name"] in by:
            first.setdefault(row["id"], row)
    others = [with_genres(db, summary(db, other)) | {"shared": row} for other, row in first.items()]
    return sorted(others, key=lambda other: (other["died_ah"] is None, other["died_ah"] or 0))
