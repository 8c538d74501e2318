"""Narrowing lists of books and authors by genre, century, school and region, and cutting them into pages."""

import sqlite3
from collections.abc import Container, Mapping
from dataclasses import dataclass

from shuhra.dates import Date
from shuhra.dates.calendar import this_year
from shuhra.errors import QueryError
from shuhra.interfaces.site import genres
from shuhra.interfaces.site.languages import gettext as _
from shuhra.interfaces.site.queries import CENTURY, Row, nested, rows

PAGE_SIZE = 50
UNDATED = "undated"

_LAST_CENTURY = Date(this_year()).century or 0
_LONGEST_NUMBER = 9
_IN_REGION = """a.id IN (SELECT author_id FROM author_regions WHERE region_id IN (
    WITH RECURSIVE within(id) AS (SELECT :region
        UNION SELECT r.id FROM regions r, within w WHERE parent_id = w.id)
    SELECT id FROM within))"""


@dataclass(frozen=True)
class Listing:
    """One page of a list."""

    rows: list[Row]
    total: int
    page: int
    pages: int
    #: How many rows are on the pages before.
    skipped: int


@dataclass(frozen=True)
class Selection:
    """What a reader has narrowed a list to. All but the genre are facts about the author."""

    genre: str | None = None
    #: 0 is the time before the Hijra.
    century: int | str | None = None
    school: str | None = None
    region: str | None = None
    page: int = 1

    def where(self, type: str) -> str:
        """The SQL condition on authors `a`, or on books `b` with their authors `a`."""
        in_genre = {"book": f"b.id IN ({genres.BOOKS_IN})", "author": f"a.id IN ({genres.AUTHORS_IN})"}
        tests = [
            (self.genre, in_genre[type]),
            (self.century, f"coalesce({CENTURY}, '{UNDATED}') = :century"),
            (self.school, "a.school = :school"),
            (self.region, _IN_REGION),
        ]
        return " AND ".join(["a.placeholder IS NULL", *(test for value, test in tests if value is not None)])

    def listing(self, db: sqlite3.Connection, sql: str, order: str, size: int = PAGE_SIZE) -> Listing:
        """The chosen page of a query's rows. A page past the end is the last."""
        (total,) = db.execute(f"SELECT count(*) FROM ({sql})", vars(self)).fetchone()
        pages = max(1, -(-total // size))
        page = min(self.page, pages)
        skipped = (page - 1) * size
        found = rows(db, f"{sql} ORDER BY {order} LIMIT {size} OFFSET {skipped}", **vars(self))
        return Listing(found, total, page, pages, skipped)


def choices(db: sqlite3.Connection) -> Row:
    """What each part of a selection can be."""
    return {
        "genre": genres.tree(db),
        "century": [*range(_LAST_CENTURY + 1), UNDATED],
        "school": nested(rows(db, "SELECT * FROM schools")),
        "region": nested(rows(db, "SELECT * FROM regions")),
    }


def read_selection(db: sqlite3.Connection, arguments: Mapping[str, str]) -> Selection:
    """The selection in a page's address. A value that means nothing is an error, never a wider list."""
    given = {key: value for key in vars(Selection()) if (value := arguments.get(key, "").strip())}
    school, region = (
        chosen(arguments, key, {id for (id,) in db.execute(f"SELECT id FROM {key}s")})
        for key in ("school", "region")
    )
    genre = genres.current_id(db, given["genre"]) if "genre" in given else None
    century: int | str | None = given.get("century")
    if century is not None and century != UNDATED:
        century = _number(given["century"])
        if century is None or century > _LAST_CENTURY:
            message = _("“%(value)s” is not a century. Give a number from 1 to %(last)s, or “undated”.")
            raise QueryError(message % {"value": given["century"], "last": _LAST_CENTURY})
    if not (page := _number(given.get("page", "1"))):
        raise QueryError(_("“%(value)s” is not a page number.") % {"value": given["page"]})
    return Selection(genre, century, school, region, page)


def chosen(arguments: Mapping[str, str], key: str, allowed: Container[str]) -> str | None:
    """An argument that must be one of a few values, if it is given."""
    value = arguments.get(key, "").strip()
    if value and value not in allowed:
        raise QueryError(
            _("“%(value)s” is not one of the choices for “%(key)s”.") % {"value": value, "key": key}
        )
    return value or None


def _number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) <= _LONGEST_NUMBER else None
