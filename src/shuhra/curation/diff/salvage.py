"""The part of faulty tables that can be compiled. An old revision needn't pass today's checks."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from shuhra.tables import Sourced, Tables
from shuhra.tables.collection import author_of, authorship_of
from shuhra.tables.models import AUTHORLESS, Author, Book, Genre, SharedName

R = TypeVar("R", Author, Book, Genre)


def salvage(tables: Tables) -> Tables:
    """The tables without repeated ids and dead references, and without sources, which change no answer."""
    kept = Tables(honorifics=tables.honorifics, unread=tables.unread)
    kept.authors = _distinct(tables.authors)
    kept.books = _distinct(tables.books)
    kept.genres = _distinct(tables.genres)
    live = {type: {source.record.id for source in sources} for type, sources in kept.by_type().items()}
    kept.authors = [_author(source, live["author"]) for source in kept.authors]
    kept.books = [_book(source, live) for source in kept.books]
    kept.genres = [_genre(source, live) for source in kept.genres]
    kept.shared_names = list(_shared_names(tables.shared_names, live))
    return kept


def _distinct(sources: Iterable[Sourced[R]]) -> list[Sourced[R]]:
    first: dict[str, Sourced[R]] = {}
    for source in sources:
        first.setdefault(source.record.id, source)
    return list(first.values())


def _author(source: Sourced[Author], live: set[str]) -> Sourced[Author]:
    teachers = [id for id in source.record.teachers if id in live]
    return replace(source, record=source.record.model_copy(update={"teachers": teachers, "sources": []}))


def _book(source: Sourced[Book], live: dict[str, set[str]]) -> Sourced[Book]:
    book = source.record
    relations = {kind: [id for id in ids if id in live["book"]] for kind, ids in book.relations}
    update = {
        "genres": [id for id in book.genres if id in live["genre"]],
        "co_authors": [id for id in book.co_authors if id in live["author"]],
        "attributed_to": [id for id in book.attributed_to if id in live["author"]],
        "relations": book.relations.model_copy(update=relations),
        "sources": [],
    }
    author = source.author if authorship_of(source) or author_of(source) in live["author"] else AUTHORLESS[0]
    return replace(source, record=book.model_copy(update=update), author=author)


def _genre(source: Sourced[Genre], live: dict[str, set[str]]) -> Sourced[Genre]:
    genre = source.record
    members = genre.members and genre.members.model_copy(
        update={key: [id for id in dict.fromkeys(ids) if id in live[key[:-1]]] for key, ids in genre.members}
    )
    within = genre.within if genre.within in live["genre"] else None
    return replace(source, record=genre.model_copy(update={"members": members, "within": within}))


def _shared_names(
    sources: Iterable[Sourced[SharedName]], live: dict[str, set[str]]
) -> Iterator[Sourced[SharedName]]:
    for source in sources:
        shared = source.record
        members = [id for id in dict.fromkeys(shared.members) if id in live[shared.type]]
        if shared.default in members:
            yield replace(source, record=shared.model_copy(update={"others": members[1:]}))
        elif members:
            yield replace(source, record=shared.model_copy(update={"default": None, "ask": members}))
