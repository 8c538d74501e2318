"""How much has a record and a review, and what needs one most."""

import sqlite3
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

from shuhra.interfaces.site.records import BOOKS, CENTURY, WEIGHTS, Row, rows

QUEUE_LENGTH = 25


@dataclass(frozen=True)
class Bar:
    """A count split by review state. The state of a row with no record is "none"."""

    key: Any
    counts: Counter[str]

    @property
    def total(self) -> int:
        return self.counts.total()

    @property
    def recorded(self) -> int:
        return self.total - self.counts["none"]


def _bars(db: sqlite3.Connection, key: str, source: str, *parameters: object) -> dict[Any, Bar]:
    counts: dict[Any, Counter[str]] = defaultdict(Counter)
    sql = f"SELECT {key}, coalesce(review_status, 'none'), count(*) FROM {source} GROUP BY 1, 2"
    for value, state, count in db.execute(sql, parameters):
        counts[value][state] = count
    return {value: Bar(value, counted) for value, counted in counts.items()}


def by_type(db: sqlite3.Connection) -> list[Bar]:
    """Authors, books and genres."""
    tables = ("authors", "books", "genres")
    return [_bars(db, f"'{table}'", table).get(table, Bar(table, Counter())) for table in tables]


def authors_by_century(db: sqlite3.Connection) -> list[Bar]:
    """Authors by century of death: 0 is the time before the Hijra, and the undated come last, under None."""
    return _centuries(_bars(db, CENTURY, "authors"))


def books_by_century(db: sqlite3.Connection, genre: str | None = None) -> list[Bar]:
    """Books, or a genre's books, by the century of their author's death."""
    within = "?1 IS NULL OR id IN (SELECT book_id FROM book_genres WHERE genre_id = ?1)"
    return _centuries(_bars(db, CENTURY, f"({BOOKS}) WHERE {within}", genre))


def _centuries(bars: dict[int | None, Bar]) -> list[Bar]:
    """Every century up to the last has a bar, so that the axis is even."""
    last = max((century for century in bars if century is not None), default=0)
    keys = [*([0] if 0 in bars else []), *range(1, last + 1), *([None] if None in bars else [])]
    return [bars.get(key, Bar(key, Counter())) for key in keys]


def by_genre(db: sqlite3.Connection) -> list[Bar]:
    """Each genre's books, the largest genre first. A bar's key is the genre's row."""
    counted = _bars(db, "genre_id", "book_genres JOIN books ON id = book_id")
    bars = [
        Bar(genre, counted[genre["id"]].counts if genre["id"] in counted else Counter())
        for genre in rows(db, "SELECT * FROM genres")
    ]
    return sorted(bars, key=lambda bar: -bar.total)


def queue(db: sqlite3.Connection) -> Row:
    """The records that most need a review, and the catalogue rows that most need a record."""
    return {
        "authors_to_review": rows(
            db,
            f"""SELECT *, (SELECT count(*) FROM books WHERE author_id = r.id) AS works FROM authors r
            WHERE review_status != 'reviewed'
            ORDER BY prominence DESC, {WEIGHTS["author"]} DESC, id LIMIT ?""",
            QUEUE_LENGTH,
        ),
        "books_to_review": rows(
            db,
            f"""SELECT *, {WEIGHTS["book"]} AS dependants FROM ({BOOKS}) r
            WHERE review_status != 'reviewed'
            ORDER BY prominence DESC, dependants + editions DESC, id LIMIT ?""",
            QUEUE_LENGTH,
        ),
        # Many small rows are a poor sign of fame, and an undated row is often a heading and not a person.
        "authors_to_record": rows(
            db,
            """SELECT a.*, count(DISTINCT b.id) AS works FROM authors a
            JOIN books b ON b.author_id = a.id JOIN editions e ON e.book_id = b.id
            WHERE a.review_status IS NULL GROUP BY a.id
            ORDER BY a.died_ah IS NULL, count(*) - works DESC, sum(e.size) DESC, a.id LIMIT ?""",
            QUEUE_LENGTH,
        ),
        "books_to_record": rows(
            db,
            f"""{BOOKS} WHERE b.review_status IS NULL ORDER BY editions DESC, a.prominence DESC,
            (SELECT max(size) FROM editions WHERE book_id = b.id) DESC, b.id LIMIT ?""",
            QUEUE_LENGTH,
        ),
    }
