"""A book's family tree of commentaries, abridgements and continuations, laid out one book a row.

A tree that grows downwards stays legible however many branches it has and however narrow the screen is.
"""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass

from shuhra.interfaces.site.queries import BOOKS, Row, rows

#: A family of up to this many rows is drawn whole. In a larger one, the branches beside the book are folded.
_DRAWN_WHOLE = 14


@dataclass(frozen=True)
class Branch:
    """One row of the drawing."""

    book: Row
    #: For each generation between the root and this row, whether its line goes on below the row.
    lines: tuple[bool, ...]
    has_children: bool = False
    #: When not 0, the row stands for this many more works that depend on `book`.
    folded: int = 0


@dataclass(frozen=True)
class Family:
    """The rows, and the years AH that the time line beside them spans."""

    branches: list[Branch]
    start: int
    end: int

    def place(self, year: int) -> float:
        """A year's position along the time line, in per cent."""
        return round(100 * (year - self.start) / (self.end - self.start), 2)

    @property
    def ticks(self) -> range:
        """The years to label."""
        return range(self.start, self.end + 1, 100 * ((self.end - self.start) // 600 + 1))


def family(db: sqlite3.Connection, id: str) -> Family | None:
    """The trees that a book belongs to, from their earliest texts down. None for a book that stands alone."""
    above = {id}
    roots, pending = [], [id]
    for book in pending:
        bases = [base for (base,) in db.execute("SELECT base_id FROM relations WHERE book_id = ?", (book,))]
        roots += [] if bases else rows(db, f"{BOOKS} WHERE b.id = ?", book)
        pending += [base for base in dict.fromkeys(bases) if base not in above]
        above.update(bases)

    def draw(keep: set[str] | None) -> list[Branch]:
        drawn: set[str] = set()
        return [branch for root in roots for branch in _grow(db, root, (), id, keep, drawn)]

    branches = draw(None)
    if len(branches) < 2:
        return None
    if len(branches) > _DRAWN_WHOLE:
        branches = draw(above)
    years = [branch.book["died_ah"] for branch in branches if branch.book["died_ah"] is not None] or [0]
    return Family(branches, min(years) // 100 * 100, max(years) // 100 * 100 + 100)


def _grow(
    db: sqlite3.Connection,
    book: Row,
    lines: tuple[bool, ...],
    id: str,
    keep: set[str] | None,
    drawn: set[str],
) -> Iterator[Branch]:
    """A book and what depends on it. Above the book `id`, only the books in `keep` are unfolded."""
    # A work on two bases appears under each, and its own branches under the first.
    children = [] if book["id"] in drawn else _dependants(db, book["id"])
    drawn.add(book["id"])
    keep = None if book["id"] == id else keep
    shown = [child for child in children if keep is None or child["id"] in keep]
    folded = len(children) - len(shown)
    yield Branch(book, lines, bool(children))
    for place, child in enumerate(shown, 1):
        yield from _grow(db, child, (*lines, place < len(shown) or folded > 0), id, keep, drawn)
    if folded:
        yield Branch(book, (*lines, False), folded=folded)


def _dependants(db: sqlite3.Connection, id: str) -> list[Row]:
    return rows(
        db,
        f"SELECT min(kind) AS kind, d.* FROM relations JOIN ({BOOKS}) d ON d.id = book_id WHERE base_id = ? "
        "GROUP BY d.id ORDER BY died_ah IS NULL, died_ah, d.id",
        id,
    )
