"""Genres and named groups, and the books and authors in them."""

import sqlite3

from shuhra.errors import QueryError
from shuhra.interfaces.site import wording
from shuhra.interfaces.site.languages import gettext as _
from shuhra.interfaces.site.queries import Row, nested, rows
from shuhra.text import fold

#: The genre `:genre`, the genres within it, and its members if it is a group.
_PARTS = """WITH RECURSIVE parts(id) AS (SELECT :genre
    UNION SELECT g.id FROM parts p, genres g WHERE g.parent_id = p.id
    UNION SELECT member_id FROM parts p, group_members WHERE group_id = p.id)"""
#: The ids of its books. Those of a group of authors are their works.
BOOKS_IN = f"""{_PARTS} SELECT book_id FROM book_genres WHERE genre_id IN parts
    UNION SELECT id FROM books WHERE id IN parts OR author_id IN parts"""
AUTHORS_IN = f"""SELECT author_id FROM books WHERE id IN ({BOOKS_IN})
    UNION SELECT member_id FROM group_members WHERE group_id = :genre"""

_MOST_SUBJECTS = 3


def tree(db: sqlite3.Connection) -> list[Row]:
    """Every genre and group in the reader's alphabetical order, each followed by those within it."""
    found = rows(db, "SELECT * FROM genres")
    return nested(sorted(found, key=lambda genre: fold(wording.name(genre)).removeprefix("ال")))


def current_id(db: sqlite3.Connection, given: str) -> str:
    """The id of the genre that an address names, with or without its prefix, or by a former id."""
    id = f"genre:{given.lower().removeprefix('genre:')}"
    sql = "SELECT id FROM genres WHERE lower(id) = ?1 UNION SELECT id FROM redirects WHERE former_id = ?1"
    if found := db.execute(sql, (id,)).fetchone():
        return str(found[0])
    raise QueryError(_("No genre has the id “%(value)s”.") % {"value": given})


def groups_of(db: sqlite3.Connection, id: str) -> list[Row]:
    """The groups that a record is a member of."""
    return rows(db, "SELECT g.* FROM group_members JOIN genres g ON id = group_id WHERE member_id = ?", id)


def of_book(db: sqlite3.Connection, id: str) -> list[Row]:
    """A book's genres, the main one first."""
    sql = "SELECT g.* FROM book_genres x JOIN genres g ON g.id = genre_id WHERE book_id = ? ORDER BY x.rowid"
    return rows(db, sql, id)


def of_author(db: sqlite3.Connection, id: str) -> list[Row]:
    """What someone is known for: the main genres of their books. A step in prominence counts fourfold."""
    return rows(
        db,
        """SELECT g.* FROM books b JOIN genres g
            ON g.id = (SELECT genre_id FROM book_genres WHERE book_id = b.id ORDER BY rowid LIMIT 1)
        WHERE author_id = ? GROUP BY g.id
        ORDER BY sum(1 << 2 * coalesce(b.prominence, 0)) DESC, g.id LIMIT ?""",
        id,
        _MOST_SUBJECTS,
    )
