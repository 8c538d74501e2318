"""Putting a text's words to the resolver, and remembering what it says for the rest of the text."""

from functools import lru_cache
from typing import NamedTuple

from shuhra.index.bitsets import bitset, members
from shuhra.mentions.frequencies import RARE
from shuhra.mentions.passage import TextWord
from shuhra.resolver.question import Question
from shuhra.resolver.search import Outcome, Search
from shuhra.text.spelling import WELL_SPELT
from shuhra.text.word import Word
from shuhra.text.wordlists import spelled_list

#: A word leads to the names that have a term which it spells this well.
_STRONG = 0.7
#: A word is an honorific only if it spells one this well.
_SURELY = 0.9
#: A word this common has no article fused to its end, as "Fathul" has, so the next word doesn't matter.
_NO_FUSED_ARTICLE = 4.3
#: The most words, and the most answers, that are remembered.
_REMEMBERED = 2048


class Reach(NamedTuple):
    """What the index knows of a word. The sets of entries are bit sets."""

    terms: frozenset[int]
    #: The entries that have it in a name, at the head of a name, and in their author's name.
    own: int
    heads: int
    by_author: int
    #: How oddly it is spelt, from 0 to 1.
    cost: float
    is_forename: bool
    personal: float
    #: The terms that follow it in each honorific that it opens: none for "Imam", one for "Shaykh al-Islam".
    honorifics: list[list[int]]
    #: Whether it is a word such as "Sharh", which makes another book of the title that follows.
    is_wrapper: bool
    #: The prominence of the best-known author who is cited by this word alone, or 0.
    fame_alone: int


class Asker:
    """One text's questions to the resolver."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self.index = index = search.index
        #: The hadith collections that their compilers' names stand for.
        self.collections = bitset(index.flagships, index.size)
        self._reach = lru_cache(_REMEMBERED)(self._look_up)
        self.ask = lru_cache(_REMEMBERED)(self._ask)
        self.books_of = lru_cache(_REMEMBERED)(self._books_of)
        self.is_group = lru_cache(_REMEMBERED)(self._is_group)

    def reach(self, typed: TextWord, following: str = "") -> Reach:
        """A word's terms and entries. Only a rare word that is written like a name may have a slip."""
        word = typed.word
        slips = typed.frequency == RARE and bool(word.son_of or (typed.capital and word.definite))
        following = following if typed.frequency < _NO_FUSED_ARTICLE else ""
        return self._reach(word.stem, word.spelling, word.compound, word.definite, following[:1], slips)

    def is_listed(self, word: Word, topic: str, name: str) -> bool:
        """Whether a word is in one of the vocabulary's lists, in any spelling."""
        return not word.compound and _is_listed(word.stem, word.spelling, topic, name)

    def _look_up(
        self, stem: str, spelling: str, compound: str, definite: bool, following: str, slips: bool
    ) -> Reach:
        index, word = self.index, Word(stem, spelling, compound, definite=definite)
        meaning = self.search.lookup.meaning(word, following)
        if slips and meaning.cost > WELL_SPELT:
            meaning = self.search.lookup.meaning(word, following, slips=True)
        terms = frozenset(term for term, strength in meaning.strengths.items() if strength >= _STRONG)
        own = heads = by_author = 0
        for term in terms:
            own |= index.own[term]
            heads |= index.heads[term]
            by_author |= index.context[term]
        sure = [term for term in terms if meaning.strengths[term] >= _SURELY]
        honorifics = [
            phrase[1:] for term in sure for kind, phrase in index.phrases.get(term, ()) if kind == "title"
        ]
        is_wrapper = not index.wrappers.isdisjoint(sure)
        alone = [
            index.entry(number).prominence
            for term in sure
            for second, names in index.anchors[str(term)]
            for number, _, _ in (names if second == term else ())
            if number < index.persons
            and any(n.terms[n.head :] == [term] and not n.sons for n in index.entry(number).names if n.cited)
        ]
        return Reach(
            terms, own, heads, by_author, meaning.cost, meaning.is_forename, meaning.personal, honorifics,
            is_wrapper, max(alone, default=0),
        )  # fmt: skip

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
