"""The tables in memory, each record with the place that it was read from."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, Generic, TypeVar

from shuhra.tables.models import (
    AUTHORLESS,
    PART_KINDS,
    Author,
    Book,
    Genre,
    Honorific,
    ReferenceWork,
    SharedName,
)
from shuhra.text import name_words
from shuhra.text.names import words_key

#: The kind of a `full` name that stops at the father. Too many people share one for it to be a whole name.
SHORT_LINEAGE = "short-lineage"
#: The kinds of an ALA-LC form and of a translation's title.
TRANSLIT, TRANSLATED_TITLE = "translit", "translated-title"
#: Kinds by which a record lays no claim to a name. An ALA-LC form only spells a name that is claimed.
UNCLAIMED = PART_KINDS | {SHORT_LINEAGE, TRANSLIT}

_LISTS: dict[type, str] = {
    Author: "authors",
    Book: "books",
    Genre: "genres",
    Honorific: "honorifics",
    SharedName: "shared_names",
    ReferenceWork: "works",
}

T_co = TypeVar("T_co", covariant=True)
KeyPath = tuple[str | int, ...]
#: Whether each word of a name has the article.
Articles = tuple[bool, ...]
#: Current ids, by type and former id.
Moved = dict[tuple[str, str], str]


@dataclass(slots=True)
class Sourced(Generic[T_co]):
    """A record, its file relative to the tables' root, and the line of each key and list item in it."""

    record: T_co
    file: str
    lines: Mapping[KeyPath, int] = field(default_factory=dict)
    #: The file and line of each value that an overlay gave.
    overlaid: Mapping[KeyPath, tuple[str, int]] = field(default_factory=dict)
    #: For a book in an overlay: its author's current id, since its file may be named after a former one.
    author: str | None = None
    #: Set once the record is known to have no fault by itself: the keys of the names that it claims.
    sound: tuple[str, ...] | None = None

    #: For an overlay's record: whether its id was changed, because the tables have it.
    is_set_apart: bool = False

    def line(self, *path: str | int) -> int:
        """The line of the value at `path`, or of the nearest value that encloses it."""
        while path and path not in self.lines:
            path = path[:-1]
        return self.lines.get(path, 1)

    def place(self, *path: str | int) -> tuple[str, int]:
        """The file and line to edit for the value at `path`, which may be in an overlay."""
        while path and path not in self.lines and path not in self.overlaid:
            path = path[:-1]
        return self.overlaid.get(path) or (self.file, self.line(*path))


@dataclass
class Tables:
    """Every record of every table. Ids here have no type prefix."""

    authors: list[Sourced[Author]] = field(default_factory=list)
    books: list[Sourced[Book]] = field(default_factory=list)
    genres: list[Sourced[Genre]] = field(default_factory=list)
    honorifics: list[Sourced[Honorific]] = field(default_factory=list)
    shared_names: list[Sourced[SharedName]] = field(default_factory=list)
    works: list[Sourced[ReferenceWork]] = field(default_factory=list)
    #: The type and id of each record that was left out for its errors, so that references to it aren't
    #: blamed too. The id is "*" where a file's ids couldn't be told.
    unread: set[tuple[str, str]] = field(default_factory=set)

    def by_type(self) -> Mapping[str, Sequence[Sourced[Author | Book | Genre]]]:
        """The records that have ids."""
        return {"author": self.authors, "book": self.books, "genre": self.genres}

    def authors_and_books(self) -> Iterator[Sourced[Author | Book]]:
        """The records that can have sources and disagreements."""
        return chain(self.authors, self.books)

    def sources(self) -> Iterator[Sourced[Any]]:
        """The entries of every table."""
        return chain(self.authors, self.books, self.genres, self.honorifics, self.shared_names, self.works)

    def add(self, source: Sourced[Any]) -> None:
        """Put a record in the table of its kind."""
        getattr(self, _LISTS[type(source.record)]).append(source)

    def moved(self) -> Moved:
        """Where each former id leads."""
        return {
            (type, former): source.record.id
            for type, sources in self.by_type().items()
            for source in sources
            for former in source.record.former_ids
        }

    def is_unread(self, type: str, id: str) -> bool:
        """Whether this may be the id of a record that was left out."""
        return (type, id) in self.unread or (type, "*") in self.unread


def stem_of(file: str) -> str:
    """The name of a table's file without its folder and ending, which is an id."""
    return file.rpartition("/")[2].removesuffix(".yaml")


def author_of(book: Sourced[Book]) -> str | None:
    """The id of a book's author, which is the name of its file."""
    stem = book.author or stem_of(book.file)
    return None if stem in AUTHORLESS else stem


def authorship_of(book: Sourced[Book]) -> str | None:
    """For a book with no author, the name of its file: anonymous or collective."""
    stem = book.author or stem_of(book.file)
    return stem if stem in AUTHORLESS else None


def names_of(record: Author | Book | Genre) -> Iterator[tuple[str, str]]:
    """Every name and part of a name, with its kind. The main names come first, with the kind "name"."""
    for _, kind, text in placed_names(record):
        yield kind, text


def placed_names(record: Author | Book | Genre) -> Iterator[tuple[KeyPath, str, str]]:
    """What `names_of` gives, each with its path in the record."""
    for key, text in vars(record.name).items():
        if text:
            # A genre's `translit` is an everyday spelling, and one of its main names.
            yield (
                ("name", key),
                TRANSLIT if key == TRANSLIT and not isinstance(record, Genre) else "name",
                text,
            )
    for key, texts in record.aliases.given():
        for index, text in enumerate(texts):
            yield ("aliases", key, index), kind_of(key, text), text
    for index, translation in enumerate(record.translations if isinstance(record, Book) else ()):
        yield ("translations", index, "title"), TRANSLATED_TITLE, translation.title


def kind_of(key: str, text: str) -> str:
    """The kind of an alias that is listed under `key`."""
    return {1: "ism", 2: SHORT_LINEAGE}.get(len(name_words(text)), key) if key == "full" else key


def key_and_articles(name: str) -> tuple[str, Articles]:
    """A name's `name_key`, and the articles that it leaves out. They tell ابن عربي from ابن العربي."""
    words = name_words(name)
    return words_key(words), tuple(word.definite for word in words)


def whole_names(record: Author | Book | Genre) -> list[str]:
    """The names that identify a record by themselves."""
    return [text for kind, text in names_of(record) if kind not in UNCLAIMED]
