"""Reading the documented tables into one object for each author, book and genre."""

import math
import sqlite3
from dataclasses import dataclass, field
from typing import Any

from shuhra.artifact import tristate
from shuhra.index.entries import TYPES
from shuhra.text import is_arabic

Row = dict[str, Any]

#: How many years before and after its stated year a death may lie.
_LATITUDE = {"about": (10, 10), "after": (0, 40), "before": (40, 0), "century": (99, 99)}

#: A book may be asked for by its relation to its base text, whatever its own title is.
_WRAPPERS = {
    "commentary-on": "شرح",
    "gloss-on": "حاشية",
    "abridgement-of": "مختصر",
    "versification-of": "نظم",
}
_CITED_AS = ("name", "short-title", "popular-name")

_ASCRIBED = """
    SELECT DISTINCT book_id, edition_authors.author_id
    FROM edition_authors JOIN editions ON catalog_id = edition_id JOIN books ON books.id = book_id
    WHERE edition_authors.author_id IS NOT books.author_id ORDER BY 1, 2
"""


@dataclass
class Source:
    """An author, book or genre, with the rows that belong to it."""

    type: str
    row: Row
    #: Each name's kind and text.
    names: list[tuple[str, str]] = field(default_factory=list)
    catalog_ids: list[str] = field(default_factory=list)
    editions: list[Row] = field(default_factory=list)
    author: "Source | None" = None
    #: The ids of the other people to whom the catalogue ascribes a book.
    ascribed: list[str] = field(default_factory=list)
    nearest: "Source | None" = None
    books: int = 0

    @property
    def prominence(self) -> int:
        """0 for a row with no record."""
        return int(self.row["prominence"] or 0)

    @property
    def bulk(self) -> float:
        """0 to 1: how many books an author has, or how long a book is."""
        if self.type == "book":
            size = max((edition["size"] or 0 for edition in self.editions), default=0)
            return round(min(max(math.log10(size) - 4, 0) / 3.5, 1), 2) if size > 0 else 0.5
        return round(min(math.log1p(self.books) / 4, 1), 2)

    @property
    def died(self) -> list[int] | None:
        """The earliest and latest possible death year of the author."""
        person = (self.author or self).row
        if person.get("died_ah") is None:
            return None
        years = (person["died_ah"], person["died_also_ah"] or person["died_ah"])
        before, after = _LATITUDE.get(person["died_qualifier"], (0, 0))
        return [min(years) - before, max(years) + after]

    def card(self) -> Row:
        """What a result shows of it."""
        card = self._heading() | {"catalog_ids": self.catalog_ids, "review": self.row["review_status"]}
        if self.row["note"]:
            card["note"] = self.row["note"]
        if self.type == "book":
            card["author"] = self.author and self.author._heading()
            card["primary_hadith"] = tristate(self.row["primary_hadith"])
            card["editions"] = [
                [e["catalog_id"], e["variant"], tristate(e["canonical"])] for e in self.editions
            ]
        elif self.nearest and self.nearest.catalog_ids and not self.catalog_ids:
            card |= {"catalog_ids": self.nearest.catalog_ids, "nearest": self.nearest._heading()}
        return card

    def _heading(self) -> Row:
        row = self.row
        heading = {"id": row["id"], "name": [row["name_ar"], row["name_en"]]}
        if self.type == "author":
            heading["died"] = [row["died_ah"], row["died_qualifier"], tristate(row["living"])]
        return heading


def select(db: sqlite3.Connection, table: str) -> list[Row]:
    """A table's rows in the order that they were written."""
    cursor = db.execute(f"SELECT * FROM {table} ORDER BY rowid")
    columns = [column[0] for column in cursor.description]
    return [dict(zip(columns, values, strict=True)) for values in cursor]


def owner(row: Row) -> str:
    """The id that a row of `names` or `shared_names` belongs to."""
    return str(row["author_id"] or row["book_id"] or row["genre_id"])


def read_sources(db: sqlite3.Connection) -> dict[str, Source]:
    """Everything that can be resolved, by id."""
    sources = {row["id"]: Source(type, row) for type in TYPES for row in select(db, f"{type}s")}
    for row in select(db, "names"):
        sources[owner(row)].names.append((row["kind"], row["text"]))
    for table, column in (
        ("catalog_authors", "author_id"),
        ("categories", "genre_id"),
        ("editions", "book_id"),
    ):
        for row in select(db, table):
            sources[row[column]].catalog_ids.append(row["catalog_id"])
            if table == "editions":
                sources[row[column]].editions.append(row)
    for book, author in db.execute(_ASCRIBED):
        sources[book].ascribed.append(author)
    for row in select(db, "relations"):
        if wrapper := _WRAPPERS.get(row["kind"]):
            titles = [
                text for kind, text in sources[row["base_id"]].names if kind in _CITED_AS and is_arabic(text)
            ]
            sources[row["book_id"]].names += [("relation", f"{wrapper} {title}") for title in titles[:3]]
    for source in sources.values():
        source.author = sources.get(source.row.get("author_id") or "")
        source.nearest = sources.get(source.row.get("nearest_id") or "")
        if source.author:
            source.author.books += 1
    return sources
