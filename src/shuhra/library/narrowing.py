"""Reading a caller's limit to some authors, genres or a period, for the resolver."""

from functools import lru_cache

from shuhra.dates.periods import Period, read_period
from shuhra.index.bitsets import bitset
from shuhra.index.reading import Index
from shuhra.library import ids
from shuhra.library.holdings import Library
from shuhra.library.records import heading
from shuhra.library.timeline import holds
from shuhra.resolver.question import Limit


class LimitReader:
    """Makes the `Limit` for `resolve`'s arguments `author`, `genre` and `period`."""

    def __init__(self, index: Index, library: Library) -> None:
        self._index, self._library = index, library
        self._within = lru_cache(256)(self._entries)

    def read(self, author: object, genre: object, period: object) -> Limit:
        library = self._library
        authors, genres = (
            tuple(sorted({ids.current(library, id, kind) for id in ids.listed(given)}))
            for given, kind in ((author, "author"), (genre, "genre"))
        )
        bounds = None if period is None else read_period(period, library.namespace)
        stated = [" or ".join(str(heading(library, id)) for id in group) for group in (authors, genres)]
        name = library.name(authors[0]) if len(authors) == 1 else None
        return Limit(
            self._within(authors, genres, bounds),
            " and ".join(filter(None, [*stated, f"“{bounds.phrase}”" if bounds else ""])),
            name.ar or name.en if name else None,
            bounds.message if bounds else None,
        )

    def _entries(self, authors: tuple[str, ...], genres: tuple[str, ...], period: Period | None) -> int:
        """Books that meet every limit; authors and genres that meet their own and have such a book."""
        library = self._library
        books = self._books_by(authors) if authors else set(library.books)
        people, kinds = set(authors or library.authors), set(genres or library.genres)
        if period:
            dated = {id for id, row in library.authors.items() if holds(period, row)}
            people &= dated
            books = {book for book in books if library.books[book]["author_id"] in dated}
        if genres:
            books &= {book for genre in genres for book in library.books_in.get(genre, ())}
            people &= {library.books[book]["author_id"] for book in books}
        if authors or period:
            kinds = {genre for genre in kinds if not books.isdisjoint(library.books_in.get(genre, ()))}
        return bitset((self._index.numbers[id] for id in books | people | kinds), self._index.size)

    def _books_by(self, authors: tuple[str, ...]) -> set[str]:
        """Their books by the records, and by the catalogue."""
        library = self._library
        books = {book for author in authors for book in library.books_by.get(author, ())}
        return books | {library.book_of(row) for author in authors for row in library.credits.get(author, ())}
