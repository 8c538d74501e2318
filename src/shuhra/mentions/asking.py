"""Putting a text's words to the resolver, and remembering what it says."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, takewhile
from weakref import WeakKeyDictionary, proxy

from shuhra.identifiers import type_of
from shuhra.index.bitsets import bitset, members
from shuhra.index.entries import BEST_KNOWN, FAMOUS
from shuhra.index.reading import Index
from shuhra.resolver.outcome import Outcome
from shuhra.resolver.question import EVERYTHING, Question
from shuhra.resolver.search import Search

#: The most answers that are remembered.
_REMEMBERED = 1024
#: A forename can stand for someone famous, who died by this year AH, if so few such people have it.
_EARLY, _FEW = 200, 4


class Asker:
    """Questions to the resolver, about the entries in the bit set `citable`."""

    def __init__(self, search: Search, citable: int = EVERYTHING) -> None:
        self.search = search
        self.index = index = search.index
        #: The entries that the text is late enough to name, and those of each type, as bit sets.
        self._citable = citable
        self.types = {type: entries & citable for type, entries in index.types.items()}
        #: The hadith collections that their compilers' names stand for.
        self.collections = bitset(index.flagships, index.size) & citable
        self._steps = sorted(step for entries in index.types.values() for step in _steps(index, entries))
        self.ask = lru_cache(_REMEMBERED)(self._ask)
        self.books_of = lru_cache(_REMEMBERED)(self._books_of)
        self.early_bearers = lru_cache(_REMEMBERED)(self._early_bearers)
        self.member_type = lru_cache(_REMEMBERED)(self._member_type)

    def prominence(self, entries: int) -> int:
        """That of the best known of a set of entries of one type. It decodes none, which would be slow."""
        number = entries.bit_length() - 1
        return self._steps[bisect_right(self._steps, (number, BEST_KNOWN)) - 1][1]

    def _ask(
        self,
        name: str,
        type: str,
        author: str | None = None,
        author_id: str | None = None,
        allowed: int = EVERYTHING,
        expected: int = 0,
        unread: str | None = None,
    ) -> Outcome:
        """The type "collection" asks for the hadith collection of the compiler who is named."""
        question = Question(name, type, author, author_id=author_id, expected=expected, unread=unread)
        question.allowed = allowed & self._citable
        if type == "collection":
            question.type, question.cites_hadith, question.allowed = "book", True, self.collections
        return self.search.weigh(question)

    def _books_of(self, author: int) -> int:
        index = self.index
        books = index.types["book"]
        for term in index.entry(author).terms:
            books &= index.context[term]
        return sum(1 << book for book in members(books) if author in index.entry(book).authors)

    def _early_bearers(self, people: int) -> int:
        """The famous among some people, if they are few and lived when a forename was name enough."""
        famous = list(
            islice(takewhile(lambda n: self.prominence(1 << n) >= FAMOUS, members(people)), _FEW + 1)
        )
        deaths = {number: self.index.entry(number).died for number in famous} if len(famous) <= _FEW else {}
        return sum(1 << number for number, died in deaths.items() if died and died[0] <= _EARLY)

    def _member_type(self, number: int) -> str | None:
        """ "author" or "book" for a group such as the six books, and None for any other entry."""
        listed = self.index.card(number).get("members") if self.index.types["genre"] >> number & 1 else None
        return type_of(listed[0][0]) if listed else None


def _steps(index: Index, entries: int) -> Iterator[tuple[int, int]]:
    """The first entry of a type to reach each prominence, with that prominence. They come in its order."""
    numbers = range((entries & -entries).bit_length() - 1, entries.bit_length()) if entries else range(0)
    for prominence in range(BEST_KNOWN + 1):
        at = bisect_left(numbers, prominence, key=lambda number: index.entry(number).prominence)
        if at < len(numbers):
            yield numbers[at], prominence


_shared = WeakKeyDictionary[Search, Asker]()


def asker_for(search: Search, citable: int) -> Asker:
    """Texts of no stated date share their answers, since the same few names fill them all."""
    if citable != EVERYTHING:
        return Asker(search, citable)
    if search not in _shared:
        _shared[search] = Asker(proxy(search))  # so that it doesn't keep a replaced artifact in memory
    return _shared[search]
