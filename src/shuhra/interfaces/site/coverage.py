"""How much has a record and a review."""

import sqlite3
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

from shuhra.interfaces.site import genres
from shuhra.interfaces.site.queries import CENTURY
from shuhra.interfaces.site.selection import Selection

#: For each type: its rows, and their alias.
_SOURCES = {
    "author": "authors a",
    "book": "books b LEFT JOIN authors a ON a.id = b.author_id",
    "genre": "(SELECT * FROM genres WHERE is_group IS NOT 1) g",
}


@dataclass(frozen=True)
class Bar:
    """A count split by review state. The state of a row with no record is "none"."""

    key: Any
    counts: Counter[str]
    #: How many records the counts leave out because the library doesn't hold them.
    unheld: int = 0

    @property
    def total(self) -> int:
        return self.counts.total()

    @property
    def recorded(self) -> int:
        return self.total - self.counts["none"]

    @property
    def share(self) -> int:
        """The percentage that has a record. It is 100 only when all have."""
        rounded = round(100 * self.recorded / max(self.total, 1))
        return min(rounded, 99) if self.counts["none"] else rounded


def _bars(db: sqlite3.Connection, type: str, key: str, selection: Selection, held: bool) -> dict[Any, Bar]:
    counts: dict[Any, Counter[str]] = defaultdict(Counter)
    unheld: Counter[Any] = Counter()
    sql = f"""SELECT {key}, coalesce({type[0]}.review_status, 'none'), {type[0]}.in_catalog, count(*)
        FROM {_SOURCES[type]} WHERE {1 if type == "genre" else selection.where(type)} GROUP BY 1, 2, 3"""
    for value, state, in_catalog, count in db.execute(sql, vars(selection)):
        if held and not in_catalog:
            unheld[value] += count
        else:
            counts[value][state] += count
    return {value: Bar(value, counts[value], unheld[value]) for value in {*counts, *unheld}}


def _bar(db: sqlite3.Connection, type: str, key: Any, selection: Selection, held: bool) -> Bar:
    found = _bars(db, type, "NULL", selection, held).get(None, Bar(None, Counter()))
    return Bar(key, found.counts, found.unheld)


def by_type(db: sqlite3.Connection, *, held: bool = False) -> list[Bar]:
    """Authors, books and genres. With `held`, here and below, only what the library holds is counted."""
    return [_bar(db, type, type, Selection(), held) for type in _SOURCES]


def by_century(db: sqlite3.Connection, type: str, selection: Selection, *, held: bool = False) -> list[Bar]:
    """Authors or books by the century of the author's death, with no gap, so that the axis is even.

    0 is the time before the Hijra, and the undated come last, under None.
    """
    bars = _bars(db, type, CENTURY, selection, held)
    last = max((century for century in bars if century is not None), default=0)
    keys = [*([0] if 0 in bars else []), *range(1, last + 1), *([None] if None in bars else [])]
    return [bars.get(key, Bar(key, Counter())) for key in keys]


def by_genre(db: sqlite3.Connection, *, held: bool = False) -> list[Bar]:
    """Each genre's books. A bar's key is the genre's row."""
    return [_bar(db, "book", genre, Selection(genre["id"]), held) for genre in genres.tree(db)]
