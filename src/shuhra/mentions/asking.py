"""Putting a text's words to the resolver, and remembering what it says for the rest of the text."""

from functools import lru_cache

from shuhra.index.bitsets import bitset, members
from shuhra.resolver.outcome import Outcome
from shuhra.resolver.question import EVERYTHING, Question
from shuhra.resolver.search import Search

#: The most answers that are remembered.
_REMEMBERED = 2048


class Asker:
    """One text's questions to the resolver."""

    def __init__(self, search: Search, citable: int = EVERYTHING) -> None:
        self.search = search
        self.index = index = search.index
        #: The entries that the text is late enough to name, and those of each type, as bit sets.
        self._citable = citable
        self.types = {type: entries & citable for type, entries in index.types.items()}
        #: The hadith collections that their compilers' names stand for.
        self.collections = bitset(index.flagships, index.size) & citable
        self.ask = lru_cache(_REMEMBERED)(self._ask)
        self.books_of = lru_cache(_REMEMBERED)(self._books_of)
        self.member_type = lru_cache(_REMEMBERED)(self._member_type)

    def _ask(
        self,
        name: str,
        type: str,
        author: str | None = None,
        author_id: str | None = None,
        allowed: int = EVERYTHING,
        expected: int = 0,
    ) -> Outcome:
        """The type "collection" asks for the hadith collection of the compiler who is named."""
        question = Question(name, type, author, author_id=author_id, expected=expected)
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

    def _member_type(self, number: int) -> str | None:
        """ "author" or "book" for a group such as the six books, and None for any other entry."""
        listed = self.index.card(number).get("members") if self.index.types["genre"] >> number & 1 else None
        return listed[0][0].partition(":")[0] if listed else None
