"""Reading the documented tables into one object for each author, book and genre."""

import math
import sqlite3
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from shuhra.artifact import tristate
from shuhra.dates.values import Date, Years
from shuhra.identifiers import SCHEMES
from shuhra.index.entries import TYPES, WELL_KNOWN
from shuhra.nesting import narrower_genres, reachable
from shuhra.text import is_arabic

Row = dict[str, Any]

#: In SQL, the id that a row of `names` or `shared_names` belongs to.
OWNER = "coalesce(author_id, book_id, genre_id)"

#: A book may be asked for by its relation to its base text, whatever its own title is.
_WRAPPERS = {
    "commentary-on": "شرح",
    "gloss-on": "حاشية",
    "abridgement-of": "مختصر",
    "versification-of": "نظم",
}
_IMPRINT = ("editor", "publisher", "place", "year")
_CITED_AS = ("name", "short-title", "popular-name")

_ASCRIBED = """
    SELECT DISTINCT book_id, edition_authors.author_id
    FROM edition_authors JOIN editions ON catalog_id = edition_id JOIN books ON books.id = book_id
    WHERE edition_authors.author_id IS NOT books.author_id
    UNION SELECT book_id, author_id FROM book_authors
    UNION SELECT book_id, author_id FROM attributions ORDER BY 1, 2
"""


@dataclass
class Entity:
    """An author, book or genre, with the rows that belong to it."""

    type: str
    row: Row
    #: Each name's kind and text.
    names: list[tuple[str, str]] = field(default_factory=list)
    catalog_ids: list[str] = field(default_factory=list)
    editions: list[Row] = field(default_factory=list)
    fields: list[str] = field(default_factory=list)
    #: The printed editions that the catalogue lacks.
    printings: list[Row] = field(default_factory=list)
    author: "Entity | None" = None
    #: The ids of a book's co-authors, and of the others to whom the records or the catalogue ascribe it.
    ascribed: list[str] = field(default_factory=list)
    nearest: "Entity | None" = None
    former_ids: list[str] = field(default_factory=list)
    #: The number of an author's books, and the most prominent of them.
    books: int = 0
    best_known: "Entity | None" = None
    #: What a named group is made of.
    members: "list[Entity]" = field(default_factory=list)

    @property
    def is_held(self) -> bool:
        return bool(self.row["in_catalog"])

    @property
    def prominence(self) -> int:
        """0 for a row with no record."""
        return int(self.row["prominence"] or 0)

    @cached_property
    def bulk(self) -> float:
        """0 to 1: how many books an author has, or how long a book is."""
        if self.type == "book":
            size = max((edition["size"] or 0 for edition in self.editions), default=0)
            return round(min(max(math.log10(size) - 4, 0) / 3.5, 1), 2) if size > 0 else 0.5
        return round(min(math.log1p(self.books) / 4, 1), 2)

    @property
    def all_editions(self) -> list[Row]:
        return self.editions + self.printings

    @property
    def own_editions(self) -> list[Row]:
        """Its editions, without those of a whole that it is held within."""
        return [row for row in self.editions if row["book_id"] == self.row["id"]]

    @property
    def author_ids(self) -> list[str]:
        """A book's author, and then its other authors."""
        return list(dict.fromkeys(filter(None, [self.row.get("author_id"), *self.ascribed])))

    @property
    def is_flagship(self) -> bool:
        """Whether it is a well-known hadith collection, and the best-known book of its compiler."""
        is_known = bool(self.row.get("primary_hadith")) and self.prominence >= WELL_KNOWN
        return is_known and self.author is not None and self.author.best_known is self

    def years(self, event: str) -> Years | None:
        """The years in which a person can have been "born" or "died"."""
        year = self.row.get(f"{event}_ah")
        if year is None:
            return None
        return Date(year, self.row[f"{event}_qualifier"], self.row.get(f"{event}_also_ah")).years

    def identifiers(self) -> list[str]:
        """Its ids here and elsewhere, in lower case: "author:al-nawawi", "wikidata:q293571"."""
        ids = [f"{scheme}:{self.row[scheme]}" for scheme in SCHEMES if self.row.get(scheme)]
        ids += [f"shamela:{row['shamela']}" for row in self.own_editions if row["shamela"]]
        return list(dict.fromkeys(id.lower() for id in (self.row["id"], *self.former_ids, *ids)))

    def card(self) -> Row:
        """What a result shows of it."""
        card: Row = self._heading() | {"catalog_ids": self.catalog_ids, "review": self.row["review_status"]}
        card["ids"] = {scheme: str(self.row[scheme]) for scheme in SCHEMES if self.row.get(scheme)}
        if shamela := next((row["shamela"] for row in self.own_editions), None):
            card["ids"]["shamela"] = str(shamela)
        card["in_catalog"] = self.is_held
        if self.members:
            card["members"] = [[one.row["id"], one._heading()["name"], one.is_held] for one in self.members]
        if self.row["note"]:
            card["note"] = self.row["note"]
        if self.type == "book":
            card["author"] = self.author and self.author._heading()
            card["attribution"] = self.row["attribution"]
            card["printings"] = [", ".join(filter(None, map(row.get, _IMPRINT))) for row in self.printings]
            card["primary_hadith"] = tristate(self.row["primary_hadith"])
            card["editions"] = [
                [e["catalog_id"], e["variant"], tristate(e["canonical"])] for e in self.editions
            ]
        elif self.nearest and self.nearest.catalog_ids and not self.catalog_ids:
            card |= {"catalog_ids": self.nearest.catalog_ids, "nearest": self.nearest._heading()}
            card["in_catalog"] = True
        return card

    def _heading(self) -> Row:
        row = self.row
        heading = {"id": row["id"], "name": [row["name_ar"], row["name_en"], row.get("name_translit")]}
        if self.type == "author":
            heading["died"] = [row["died_ah"], row["died_qualifier"], tristate(row["living"])]
        return heading


def select(db: sqlite3.Connection, table: str, columns: str = "*") -> list[Row]:
    """A table's rows in the order that they were written."""
    cursor = db.execute(f"SELECT {columns} FROM {table} ORDER BY rowid")
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, values, strict=False)) for values in cursor]


def read_sources(db: sqlite3.Connection) -> dict[str, Entity]:
    """Everything that can be resolved, by id."""
    sources = {row["id"]: Entity(type, row) for type in TYPES for row in select(db, f"{type}s")}
    _add_names(db, sources)
    _add_catalog_rows(db, sources)
    for former_id, id in db.execute("SELECT former_id, id FROM redirects ORDER BY rowid"):
        if id in sources:
            sources[id].former_ids.append(former_id)
    for author, id in db.execute("SELECT author_id, field_id FROM author_fields ORDER BY rowid"):
        sources[author].fields.append(id)
    _join_authors(db, sources)
    _join_genres(db, sources)
    return sources


def _add_names(db: sqlite3.Connection, sources: dict[str, Entity]) -> None:
    """Its own names, and for a commentary or the like, those that follow from its base text's."""
    for id, kind, text in db.execute(f"SELECT {OWNER}, kind, text FROM names ORDER BY rowid"):
        sources[id].names.append((kind, text))
    for row in select(db, "relations"):
        if wrapper := _WRAPPERS.get(row["kind"]):
            titles = [
                text for kind, text in sources[row["base_id"]].names if kind in _CITED_AS and is_arabic(text)
            ]
            sources[row["book_id"]].names += [("relation", f"{wrapper} {title}") for title in titles[:3]]


def _add_catalog_rows(db: sqlite3.Connection, sources: dict[str, Entity]) -> None:
    for table, column in (("catalog_authors", "author_id"), ("categories", "genre_id")):
        for row in select(db, table):
            sources[row[column]].catalog_ids.append(row["catalog_id"])
    editions = {row["catalog_id"]: row for row in select(db, "editions")}
    for row in (*editions.values(), *select(db, "held_within")):
        sources[row["book_id"]].catalog_ids.append(row["catalog_id"])
        sources[row["book_id"]].editions.append(editions[row["catalog_id"]])
    for row in select(db, "other_editions"):
        sources[row["book_id"]].printings.append(row)


def _join_authors(db: sqlite3.Connection, sources: dict[str, Entity]) -> None:
    """Give a book its authors, and an author the number of his books and the best known of them."""
    for book, ascribed in db.execute(_ASCRIBED):
        sources[book].ascribed.append(ascribed)
    for source in sources.values():
        if author := sources.get(source.row.get("author_id") or ""):
            source.author = author
            author.books += 1
            if source.prominence > (author.best_known.prominence if author.best_known else 0):
                author.best_known = source


def _join_genres(db: sqlite3.Connection, sources: dict[str, Entity]) -> None:
    """Give a group its members, and a genre the nearest one that is held and the categories within it."""
    for genre, nearest in db.execute("SELECT id, nearest_id FROM genres WHERE nearest_id NOT NULL"):
        sources[genre].nearest = sources.get(nearest)
    for group, member in db.execute("SELECT group_id, member_id FROM group_members ORDER BY position"):
        sources[group].members.append(sources[member])
    narrower = narrower_genres(db)
    for genre in narrower:
        inside = (sources[id].catalog_ids for id in reachable(genre, narrower))
        sources[genre].catalog_ids = list(dict.fromkeys(id for ids in inside for id in ids))
