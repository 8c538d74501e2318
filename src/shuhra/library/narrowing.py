"""Resolving among the records of an author, a genre or a period."""

from dataclasses import replace
from functools import lru_cache

from shuhra.dates.periods import Period, read_period
from shuhra.index.bitsets import bitset
from shuhra.library import ids
from shuhra.library.holdings import Library
from shuhra.library.records import heading
from shuhra.library.timeline import holds
from shuhra.resolver.decision import GUESS
from shuhra.resolver.messages import describe
from shuhra.resolver.question import Question
from shuhra.resolver.results import SURE_STATUSES, Candidate, NarrowedResult, Result
from shuhra.resolver.search import Search
from shuhra.text import fold

#: The highest score of a candidate that is first only because a limit took away a better one.
_RUNNER_UP = 0.5
#: From this score, a candidate is one of those that an ambiguous answer offers.
_RIVAL = 0.05
_COMPARED = 10


class Narrower:
    """Resolves within limits, and says when they change the answer."""

    def __init__(self, search: Search, library: Library) -> None:
        self._search, self._library = search, library
        self._within = lru_cache(256)(self._entries)

    def answer(
        self, question: Question, limit: int, author: object, genre: object, period: object
    ) -> NarrowedResult:
        library = self._library
        authors, genres = (
            tuple(sorted({ids.current(library, id, kind) for id in ids.listed(given)}))
            for given, kind in ((author, "author"), (genre, "genre"))
        )
        bounds = None if period is None else read_period(period, library.namespace)
        within = self._within(authors, genres, bounds)
        narrowed = replace(question, allowed=question.allowed & within)
        found = self._search.answer(narrowed, limit)
        if len(authors) == 1 and question.type in (None, "book") and not question.author:
            found = self._with_author(narrowed, found, authors[0], limit)
        result = NarrowedResult(found.query, found.status, found.message, found.candidates, found.parsed)
        stated = [
            " or ".join(str(heading(library, id)) for id in group) for group in (authors, genres) if group
        ]
        if bounds:
            stated.append(f"“{bounds.phrase}”")
        if not stated:
            return result

        free = self._search.answer(question, _COMPARED)
        if self._overrules(free, found, within):
            self._disclose(result, free.candidates[0], " and ".join(stated), bounds)
        if not result.excluded:
            result.message += f" The search was limited to {' and '.join(stated)}."
        if bounds:
            result.message += f" The period means: {bounds.message}"
        return result

    def _with_author(self, question: Question, found: Result, author: str, limit: int) -> Result:
        """A title too common to name a book alone may do so beside its author's name."""
        if found.status in SURE_STATUSES and found.candidates[0].type != "genre":
            return found
        name = self._library.name(author)
        fuller = self._search.answer(replace(question, type="book", author=name.ar or name.en), limit)
        fuller.parsed = found.parsed
        return fuller if fuller.status in SURE_STATUSES else found

    def _overrules(self, free: Result, found: Result, within: int) -> bool:
        """Whether the limit takes away an answer that the caller should hear of."""
        if not free.candidates or within >> self._search.index.numbers[free.candidates[0].id] & 1:
            return False
        best = free.candidates[0]
        if free.status == "uncertain":
            return best.score > GUESS
        if free.status == "ambiguous" and found.candidates:
            # To choose among the bearers of a name is what a limit is for.
            chosen = found.candidates[0]
            return not any(rival.id == chosen.id and rival.score >= _RIVAL for rival in free.candidates)
        return True

    def _disclose(
        self, result: NarrowedResult, excluded: Candidate, stated: str, period: Period | None
    ) -> None:
        result.excluded = excluded
        person = self._library.person(excluded.id)
        undated = period and holds(period, self._library.authors[person.id] if person else None) is None
        notice = (
            f"The limit to {stated} excludes {describe(excluded)}{', undated here' if undated else ''}, "
            "which fits this query best; tell the user, or drop the limit."
        )
        if not result.candidates:
            result.message = f"{notice} Nothing within the limit fits."
            return
        if result.status in SURE_STATUSES and not self._namesakes(
            result.candidates[0], excluded, result.query
        ):
            result.status = "uncertain"
            result.message = f"The best guess is {describe(result.candidates[0])}; confirm it first."
            for candidate in result.candidates:
                candidate.score = min(candidate.score, _RUNNER_UP)
        elif result.status == "match" and result.candidates[0].type != "genre":
            result.message = f"This is its namesake, {describe(result.candidates[0])}."
        result.message = f"{notice} Within the limit: {result.message}"

    def _entries(self, authors: tuple[str, ...], genres: tuple[str, ...], period: Period | None) -> int:
        """Books that meet every limit; authors and genres that meet their own and have such a book."""
        library = self._library
        books, people, kinds = (
            set(library.books),
            set(authors or library.authors),
            set(genres or library.genres),
        )
        if authors:
            books = {book for author in authors for book in library.books_by.get(author, ())}
            books |= {library.book_of(row) for author in authors for row in library.credits.get(author, ())}
        if period:
            dated = {id for id, row in library.authors.items() if holds(period, row)}
            people &= dated
            books = {book for book in books if library.books[book]["author_id"] in dated}
        if genres:
            books &= {book for genre in genres for book in library.books_in.get(genre, ())}
            people &= {library.books[book]["author_id"] for book in books}
        if authors or period:
            kinds = {genre for genre in kinds if not books.isdisjoint(library.books_in.get(genre, ()))}
        index = self._search.index
        return bitset((index.numbers[id] for id in books | people | kinds), index.size)

    def _namesakes(self, one: Candidate, other: Candidate, query: str) -> bool:
        """Whether `one` was found by a name that begins with the query, or with a name of `other`."""
        names = [query, *(text for _, text in self._library.names.get(other.id, ()))]
        return f"{fold(one.matched.text)} ".startswith(tuple(f"{fold(name)} " for name in names))
