"""The documented tables in memory, for everything but plain resolving."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any, TypeVar

from shuhra.artifact import tristate
from shuhra.library.timeline import Timeline
from shuhra.nesting import narrower_genres, reachable
from shuhra.resolver.results import Name, Person

T = TypeVar("T")


def _grouped(pairs: Iterable[tuple[str, T]]) -> dict[str, list[T]]:
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return dict(groups)


class Library:
    """Records, catalogue rows and the links between them. Nothing in it changes once it is read."""

    def __init__(self, db: sqlite3.Connection, meta: dict[str, str]) -> None:
        def select(table: str, order: str = "rowid") -> list[sqlite3.Row]:
            cursor = db.cursor()
            cursor.row_factory = sqlite3.Row
            return cursor.execute(f"SELECT * FROM {table} ORDER BY {order}").fetchall()

        def by_id(table: str) -> dict[str, sqlite3.Row]:
            return {row["id"]: row for row in select(table)}

        def links(columns: str, table: str) -> dict[str, list[Any]]:
            """By the first column, the values of the second, or tuples of all the others."""
            rows = db.execute(f"SELECT {columns} FROM {table}")
            return _grouped(rows if len(rows.description) == 2 else ((row[0], row[1:]) for row in rows))

        #: The namespace of the catalogue's row ids.
        self.namespace = meta["catalog"] or "shamela"
        self.authors, self.books, self.genres = map(by_id, ("authors", "books", "genres"))
        self.rows = self.authors | self.books | self.genres
        #: By catalogue id. A book's editions are in order of preference.
        self.editions = {row["catalog_id"]: row for row in select("editions", "position, rowid")}
        self.every_edition = frozenset(self.editions)
        self.preference = {id: place for place, id in enumerate(self.editions)}
        self.supplements = frozenset(id for id, row in self.editions.items() if row["supplement"])
        self._book_of: dict[str, str] = {id: row["book_id"] for id, row in self.editions.items()}
        self.redirects: dict[str, str] = dict(db.execute("SELECT former_id, id FROM redirects"))
        #: Every current and former id, by its case-folded form.
        self.spellings = {id.casefold(): id for id in (*self.redirects, *self.rows)}
        self.former_ids = links("id, former_id", "redirects")
        #: Each name's kind and text.
        self.names = links("coalesce(author_id, book_id, genre_id), kind, text", "names ORDER BY id")
        #: The language of each of a book's `names`. Only a translated title has one.
        self.title_languages = links("book_id, language", "names WHERE book_id NOT NULL ORDER BY id")
        #: For a part with no row of its own: the editions of the whole that holds it.
        self.held_within = links("book_id, catalog_id", "held_within ORDER BY rowid")
        self.catalog_ids: dict[str, list[str]] = (
            links("author_id, catalog_id", "catalog_authors ORDER BY rowid")
            | links("genre_id, catalog_id", "categories ORDER BY rowid")
            | links("book_id, catalog_id", "editions ORDER BY position, rowid")
            | self.held_within
        )
        #: The editions of books that have several.
        self.with_siblings = frozenset(
            id for id, book in self._book_of.items() if len(self.catalog_ids[book]) > 1
        )
        self.primary_hadith = self.editions_of(
            id for id, row in self.books.items() if row["primary_hadith"] and id not in self.held_within
        )
        #: An author's books, with those that they wrote with others.
        self.books_by = links(
            "author_id, id",
            "(SELECT author_id, id, prominence FROM books WHERE author_id NOT NULL UNION "
            "SELECT a.author_id, id, prominence FROM book_authors a JOIN books ON id = book_id) "
            "ORDER BY prominence DESC, id",
        )
        self.co_authors = links("book_id, author_id", "book_authors ORDER BY rowid")
        self.teachers = links("student_id, teacher_id", "teachers ORDER BY rowid")
        self.students = links("teacher_id, student_id", "teachers ORDER BY rowid")
        self.regions_of = links("author_id, region_id", "author_regions ORDER BY rowid")
        #: The rows of the closed lists, by id.
        self.schools, self.traditions, self.regions = map(by_id, ("schools", "traditions", "regions"))
        self.theologies, self.fields = map(by_id, ("theologies", "fields"))
        self.sources = _grouped((row["author_id"] or row["book_id"], row) for row in select("sources"))
        self.statements = _grouped(
            (row["author_id"] or row["book_id"], row) for row in select("source_statements")
        )
        self.reference_works = {row["id"]: row for row in select("reference_works")}
        self.other_editions = _grouped((row["book_id"], row) for row in select("other_editions"))
        self.attributed_to = links("book_id, author_id", "attributions ORDER BY rowid")
        self.fields_of = links("author_id, field_id", "author_fields ORDER BY rowid")
        #: The editions on which the catalogue names an author, alone or with others.
        self.credits = links("author_id, edition_id", "edition_authors")
        self.genres_of = links("book_id, genre_id", "book_genres ORDER BY rowid")
        #: A genre has the books whose records name it, and those shelved in its category.
        #: A part that is held within a whole doesn't bring all of that whole into its own genre.
        self.books_in = links(
            "genre_id, book_id",
            "book_genres WHERE book_id NOT IN (SELECT book_id FROM held_within) UNION "
            "SELECT genre_id, book_id FROM editions JOIN categories c ON c.catalog_id = category_id",
        )
        #: The authors, books or genres in each named group.
        self.members = links("group_id, member_id", "group_members ORDER BY position")
        self.narrower = narrower_genres(db)
        self._gather()
        self.bases = links("book_id, kind, base_id", "relations ORDER BY rowid")
        self.derivatives = links("base_id, kind, book_id", "relations ORDER BY rowid")

    def _gather(self) -> None:
        """Give a genre the books and categories of those within it, and a group the books of its members."""
        for genre in self.narrower:
            inside = reachable(genre, self.narrower)
            for owned in (self.books_in, self.catalog_ids):
                if found := list(dict.fromkeys(item for id in inside for item in owned.get(id, ()))):
                    owned[genre] = found
        for group, members in self.members.items():
            self.books_in[group] = list(dict.fromkeys(book for id in members for book in self.books_of(id)))

    @cached_property
    def timeline(self) -> Timeline:
        authors = ((id, self.books[book]["author_id"]) for id, book in self._book_of.items())
        return Timeline((id, self.authors[author]) for id, author in authors if author)

    @cached_property
    def by_fact(self) -> dict[tuple[str, str | None], set[str]]:
        """Editions by a fact about their authors, such as ("schools", "maliki"). None is for the unknown."""
        wider = {id: [row["parent_id"]] for id, row in self.regions.items() if row["parent_id"]}
        found: dict[tuple[str, str | None], set[str]] = defaultdict(set)
        for id, row in self.authors.items():
            regions = [one for region in self.regions_of.get(id, ()) for one in reachable(region, wider)]
            facts: dict[str, list[Any]] = {
                "regions": regions,
                "fields": self.fields_of.get(id, []),
                "schools": [row["school"]],
                "traditions": [row["tradition"]],
                "theologies": [row["theology"]],
            }
            editions = self.written_by([id])
            for kind, values in facts.items():
                for value in values or [None]:
                    found[kind, value] |= editions
        return dict(found)

    def name(self, id: str) -> Name:
        row = self.rows[id]
        return Name(row["name_ar"], row["name_en"], row["name_translit"])

    def person(self, id: str) -> Person | None:
        """An author, or the author of a book."""
        row = self.authors.get(self.books[id]["author_id"] if id in self.books else id)
        if row is None:
            return None
        return Person(
            row["id"], self.name(row["id"]), row["died_ah"], row["died_qualifier"], tristate(row["living"])
        )

    def books_of(self, id: str) -> list[str]:
        """The books of an author, a genre or a group, or a book itself."""
        return [id] if id in self.books else self.books_by.get(id) or self.books_in.get(id, [])

    def is_held(self, id: str) -> bool:
        """Whether the catalogue has a row for it, or for a book that the records give to it."""
        return bool(self.rows[id]["in_catalog"])

    def written_by(self, authors: Iterable[str]) -> set[str]:
        """The editions of their own books, without the wholes in which a part of theirs is printed."""
        books = (book for author in authors for book in self.books_by.get(author, ()))
        return self.editions_of(book for book in books if book not in self.held_within)

    def editions_of(self, books: Iterable[str]) -> set[str]:
        return {edition for book in books for edition in self.catalog_ids.get(book, ())}

    def book_of(self, edition: str) -> str:
        return self._book_of[edition]
