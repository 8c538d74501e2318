"""What a library holds, by our own attribution and whatever its catalogue says."""

import sqlite3

_HELD = """
    WITH RECURSIVE
        within(part, whole) AS (
            SELECT id, author_id FROM books
            UNION ALL SELECT book_id, author_id FROM book_authors
            UNION ALL SELECT book_id, genre_id FROM book_genres
            UNION ALL SELECT id, parent_id FROM genres
            UNION ALL SELECT member_id, group_id FROM group_members
        ),
        held(id) AS (
            SELECT id FROM authors WHERE in_catalog
            UNION SELECT id FROM books WHERE in_catalog
            UNION SELECT id FROM genres WHERE in_catalog
            UNION SELECT whole FROM within JOIN held ON part = held.id
        )
    SELECT id FROM held
"""


def mark_held(db: sqlite3.Connection) -> None:
    """Set `in_catalog` on each author, genre and group that has a held book. Readers trust that column.

    A catalogue may file a book under its subject's or its transmitter's name, and have no row for its author.
    """
    held = db.execute(_HELD).fetchall()
    for table in ("authors", "genres"):
        unmarked = set(db.execute(f"SELECT id FROM {table} WHERE NOT in_catalog"))
        db.executemany(f"UPDATE {table} SET in_catalog = 1 WHERE id = ?", sorted(unmarked.intersection(held)))
