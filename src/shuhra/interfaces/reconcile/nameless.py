"""The records that fit a query with no name and no id: an author's books, say, or a year's dead."""

from collections.abc import Collection

from shuhra.api import Resolver
from shuhra.dates import Date, Lifespan
from shuhra.dates.values import years_apart
from shuhra.interfaces.reconcile.clues import Clues
from shuhra.library import ids
from shuhra.library.holdings import Library
from shuhra.resolver.reading import read_question


def fitting(resolver: Resolver, types: Collection[str], clues: Clues) -> list[str]:
    """Their ids, the best known first. With no type, they are authors if the only clue is a date."""
    library = resolver._snapshot.library
    authors = _authors(resolver, clues)
    is_by_someone = bool(clues.author_ids or clues.author_names)
    books = set(library.books)
    if is_by_someone or clues.lifespan:
        books = {book for author in authors for book in library.books_by.get(author, ())}
    if clues.genre_ids:
        genres = [ids.current(library, id, "genre") for id in clues.genre_ids]
        books &= {book for genre in genres for book in library.books_in.get(genre, ())}
        authors &= {library.books[book]["author_id"] for book in books}
    wanted = types or ["book" if is_by_someone or clues.genre_ids else "author"]
    found = [*(books if "book" in wanted else ()), *(authors if "author" in wanted else ())]
    return sorted(found, key=lambda id: (-(library.rows[id]["prominence"] or 0), id))


def _authors(resolver: Resolver, clues: Clues) -> set[str]:
    """Those who are named, or else all, less any whom the dates rule out."""
    library = resolver._snapshot.library
    authors = set(library.authors)
    if clues.author_ids or clues.author_names:
        authors = {ids.current(library, id, "author") for id in clues.author_ids}
        authors.update(id for name in clues.author_names for id in _named(resolver, name))
    return {id for id in authors if not clues.lifespan or _died_then(library, id, clues.lifespan)}


def _named(resolver: Resolver, name: str) -> list[str]:
    result = resolver._search.answer(read_question(name, "author"))
    return [candidate.id for candidate in result.candidates[: None if result.status == "ambiguous" else 1]]


def _died_then(library: Library, id: str, lifespan: Lifespan) -> bool:
    row = library.authors[id]
    if lifespan.living or row["died_ah"] is None:
        return lifespan.living and bool(row["living"])
    # Without its "about", or every vague date nearby would crowd out the exact ones.
    years = Date(row["died_ah"], None, row["died_also_ah"]).years
    return any(one.death_years and not years_apart(years, one.death_years) for one in lifespan.readings)
