"""Putting a text's words to the resolver, and remembering what it says for the rest of the text."""

from functools import lru_cache

from shuhra.index.bitsets import bitset, members
from shuhra.resolver.outcome import Outcome
from shuhra.resolver.question import Question
from shuhra.resolver.search import Search
from shuhra.text.word import Word
from shuhra.text.wordlists import spelled_list

#: The most answers that are remembered.
_REMEMBERED = 2048


class Asker:
    """One text's questions to the resolver."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self.index = index = search.index
        #: The hadith collections that their compilers' names stand for.
        self.collections = bitset(index.flagships, index.size)
        self.ask = lru_cache(_REMEMBERED)(self._ask)
        self.books_of = lru_cache(_REMEMBERED)(self._books_of)
        self.is_group = lru_cache(_REMEMBERED)(self._is_group)

    def is_listed(self, word: Word, topic: str, name: str) -> bool:
        """Whether a word is in one of the vocabulary's lists, in any spelling."""
        return not word.compound and _is_listed(word.stem, word.spelling, topic, name)

    def _ask(self, name: str, type: str, author: str | None = None, allowed: int = -1) -> Outcome:
        """The type "collection" asks for the hadith collection of the compiler who is named."""
        if type == "collection":
            question = Question(name, "book", cites_hadith=True, allowed=allowed & self.collections)
        else:
            question = Question(name, type, author=author, allowed=allowed)
        return self.search.weigh(question)

    def _books_of(self, author: int) -> int:
        index = self.index
        books = index.types["book"]
        for term in index.entry(author).terms:
            books &= index.context[term]
        return sum(1 << book for book in members(books) if author in index.entry(book).authors)

    def _is_group(self, genre: int) -> bool:
        return "members" in self.index.card(genre)


@lru_cache(4 * _REMEMBERED)
def _is_listed(stem: str, spelling: str, topic: str, name: str) -> bool:
    return Word(stem, spelling) in spelled_list(topic, name)
