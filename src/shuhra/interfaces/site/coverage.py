"""How much has a record and a review, and what the records still lack."""

import sqlite3
from collections import Counter
from collections.abc import Set
from dataclasses import dataclass
from typing import Any, NamedTuple

from shuhra.interfaces.site import genres, wording
from shuhra.interfaces.site.selection import UNDATED, UNKNOWN
from shuhra.interfaces.site.shelves import Shelves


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


class Gap(NamedTuple):
    """How many authors or books lack one thing, of how many that could have it."""

    label: str
    lacking: int
    total: int
    #: The arguments of the list of those that lack it.
    arguments: dict[str, str]


def _bar(shelves: Shelves, type: str, key: Any, ids: Set[str], held: bool) -> Bar:
    counted = ids & shelves.held[type] if held else ids
    counts = Counter({state: len(counted & these) for state, these in shelves.states[type].items()})
    return Bar(key, counts, len(ids) - len(counted))


def by_type(shelves: Shelves, db: sqlite3.Connection, *, held: bool = False) -> list[Bar]:
    """Authors, books and genres. With `held`, here and below, only what the library holds is counted."""
    bars = [_bar(shelves, type, type, ids, held) for type, ids in shelves.everything.items()]
    subjects = [genre for genre in genres.tree(db) if not genre["is_group"]]
    states = Counter(
        genre["review_status"] or "none" for genre in subjects if genre["in_catalog"] or not held
    )
    return [*bars, Bar("genre", states, len(subjects) - states.total())]


def by_century(shelves: Shelves, type: str, ids: Set[str], *, held: bool = False) -> list[Bar]:
    """Authors or books by the century of the author's death, with no gap, so that the axis is even.

    0 is the time before the Hijra, and the undated come last, under None.
    """
    found = {
        None if century == UNDATED else int(century): among
        for century, these in shelves.facts[type]["century"].items()
        if (among := ids & these)
    }
    last = max((century for century in found if century is not None), default=0)
    keys = [*([0] if 0 in found else []), *range(1, last + 1), *([None] if None in found else [])]
    return [_bar(shelves, type, key, found.get(key, set()), held) for key in keys]


def by_genre(shelves: Shelves, db: sqlite3.Connection, *, held: bool = False) -> list[Bar]:
    """Each genre's books. A bar's key is the genre's row."""
    books, listed = shelves.facts["book"]["genre"], shelves.everything["book"]
    return [_bar(shelves, "book", genre, books[genre["id"]] & listed, held) for genre in genres.tree(db)]


def gaps(shelves: Shelves, type: str) -> list[Gap]:
    """What the authors or the books lack. Only a book that the library holds can lack an imprint."""
    facts, total = shelves.facts[type], len(shelves.everything[type])
    found = [
        Gap(label, len(ids), len(shelves.held[type]) if gap == "imprint" else total, {"lacks": gap})
        for gap, label in wording.GAPS.items()
        if (ids := facts["lacks"].get(gap))
    ]
    for key in ("field", "school", "region") if type == "author" else ():
        found.append(Gap(wording.NARROWINGS[key], len(facts[key][UNKNOWN]), total, {key: UNKNOWN}))
    return found
