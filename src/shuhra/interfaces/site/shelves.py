"""Which authors and books have each fact that a list can be narrowed by.

They are read once into sets, so that a page can count every choice that it offers.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Set
from sys import intern

from shuhra.interfaces.site import genres
from shuhra.interfaces.site.queries import CENTURY, ORDERS
from shuhra.interfaces.site.selection import UNDATED, UNKNOWN, Selection

Shelf = dict[str, set[str]]

_TABLES = {"author": "authors a", "book": "books b LEFT JOIN authors a ON a.id = b.author_id"}
#: Each fact about authors, as pairs of a value and an author. A region includes those within it.
_OF_AUTHORS = {
    "century": f"SELECT {CENTURY}, id FROM authors",
    "school": "SELECT school, id FROM authors",
    "theology": "SELECT theology, id FROM authors",
    "field": "SELECT field_id, author_id FROM author_fields",
    "region": """WITH RECURSIVE found(region, author) AS (SELECT region_id, author_id FROM author_regions
        UNION SELECT parent_id, author FROM found JOIN regions ON id = region) SELECT * FROM found""",
}
_UNSOURCED = "{0}.id NOT IN (SELECT {1}_id FROM sources WHERE {1}_id NOT NULL)"
#: The conditions under which an author `a` or a book `b` lacks something. `wording.GAPS` names them.
_GAPS = {
    "author": {"date": "died_ah IS NULL AND living IS NOT 1"},
    "book": {
        "imprint": """b.id IN (SELECT book_id FROM editions GROUP BY 1
            HAVING NOT max(publisher NOT NULL AND year NOT NULL))"""
    },
}
_EDITIONS = {
    "author": "SELECT count(*) FROM editions JOIN books ON id = book_id WHERE author_id = a.id",
    "book": "SELECT count(*) FROM editions WHERE book_id = b.id",
}


class Shelves:
    """One artifact's sets of ids. Each mapping is by type, "author" or "book"."""

    def __init__(self, db: sqlite3.Connection) -> None:
        def ids(type: str, where: str = "1", order: str = "NULL") -> list[str]:
            sql = f"SELECT {type[0]}.id FROM {_TABLES[type]} WHERE a.placeholder IS NULL AND {where}"
            return [intern(id) for (id,) in db.execute(f"{sql} ORDER BY {order}")]

        #: Every id in each order. In "editions" are only those with no record, the most printed first.
        self.ordered = {
            type: {name: ids(type, order=order) for name, order in orders.items()}
            | {"editions": ids(type, _unrecorded(type), f"({_EDITIONS[type]}) DESC, {orders['death']}")}
            for type, orders in ORDERS.items()
        }
        self.everything = {type: set(orders["fame"]) for type, orders in self.ordered.items()}
        self.held = {type: set(ids(type, f"{type[0]}.in_catalog")) for type in _TABLES}
        self.states = {
            type: _shelf(db.execute(f"SELECT coalesce(review_status, 'none'), id FROM {type}s"))
            for type in _TABLES
        }
        #: By type, argument and value, as in `facts["book"]["school"]["maliki"]`.
        self.facts: dict[str, dict[str, Shelf]] = {type: {} for type in _TABLES}
        self._add_genres(db)
        self._add_lives(db)
        for type, gaps in _GAPS.items():
            tests = {"source": _UNSOURCED.format(type[0], type), **gaps, "record": _unrecorded(type)}
            tests["review"] = f"{type[0]}.review_status != 'reviewed'"
            self.facts[type]["lacks"] = {gap: set(ids(type, test)) for gap, test in tests.items()}

    def chosen(self, type: str, selection: Selection, but: str | None = None) -> Set[str]:
        """Those that have one of the values chosen for each argument, leaving `but` aside."""
        found = self.everything[type]
        for key, values in selection.values.items():
            if key != but:
                found = found & set().union(*(self.facts[type][key].get(value, ()) for value in values))
        return found

    def listed(self, type: str, among: Set[str], order: str) -> list[str]:
        """Some ids in one of the orders."""
        return [id for id in self.ordered[type][order] if id in among]

    def counts(self, type: str, selection: Selection, unless: str = "") -> dict[str, dict[str, int]]:
        """For each value of each argument, how many have it and fit the other arguments.

        Those in the review state `unless` aren't counted.
        """
        counts = {}
        for key, shelf in self.facts[type].items():
            among = self.chosen(type, selection, but=key) - self.states[type].get(unless, set())
            counts[key] = {value: len(ids & among) for value, ids in shelf.items()}
        return counts

    def _add_genres(self, db: sqlite3.Connection) -> None:
        for type, sql in (("book", genres.BOOKS_IN), ("author", genres.AUTHORS_IN)):
            self.facts[type]["genre"] = {
                genre: {intern(id) for (id,) in db.execute(sql, {"genre": genre}) if id}
                for (genre,) in db.execute("SELECT id FROM genres").fetchall()
            }

    def _add_lives(self, db: sqlite3.Connection) -> None:
        """A book has the facts of its author."""
        books_by = _shelf(db.execute("SELECT author_id, id FROM books"))
        for key, sql in _OF_AUTHORS.items():
            authors = _shelf(db.execute(sql))
            books = {value: {b for a in ids for b in books_by.get(a, ())} for value, ids in authors.items()}
            for type, shelf in (("author", authors), ("book", books)):
                lacking = self.everything[type].difference(*shelf.values())
                self.facts[type][key] = shelf | {UNDATED if key == "century" else UNKNOWN: lacking}


def _unrecorded(type: str) -> str:
    return f"{type[0]}.review_status IS NULL"


def _shelf(pairs: Iterable[tuple[object, str]]) -> Shelf:
    shelf = defaultdict(set)
    for value, id in pairs:
        if value is not None:
            shelf[str(value)].add(intern(id))
    return dict(shelf)
