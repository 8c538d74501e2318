"""The entries that each word of a text can lead to."""

import re
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from shuhra.index.entries import IndexEntry
from shuhra.index.reading import Index
from shuhra.mentions.asking import Asker
from shuhra.mentions.frequencies import COMMON, RARE
from shuhra.mentions.markup import Unmarked
from shuhra.mentions.passage import Passage, TextWord
from shuhra.resolver.lookup import Meaning
from shuhra.resolver.search import Search
from shuhra.text import latin
from shuhra.text.spelling import WELL_SPELT

#: A word leads to the names that have a term which it spells this well.
_STRONG = 0.7
#: A word is an honorific, or someone's whole name, only if it spells one this well.
_SURELY = 0.9
#: A Latin word is taken as it is written from the first frequency on, or the second if it has a capital.
#: "Marry" is then no spelling of al-Ma'arri, and most of a text needn't be spelt out at all.
_LITERAL, _LITERAL_WITH_CAPITAL = 4.2, 5.3
#: No name has so many vowels in a row, and they are slow to spell out.
_VOWELS = re.compile("[aeiou]{5}|[aeiouwy]{8}|^[aeiou]+$")
#: The most words that are remembered for one index.
_REMEMBERED = 6000


class Reach(NamedTuple):
    """What the index knows of a word. The sets of entries are bit sets."""

    #: The terms that it can spell, and those of them that it spells well.
    terms: frozenset[int] = frozenset()
    sure: frozenset[int] = frozenset()
    #: The entries that have it in a name, at the head of a name, and in their author's name.
    own: int = 0
    heads: int = 0
    by_author: int = 0
    #: How oddly it is spelt, from 0 to 1.
    cost: float = 1.0
    is_forename: bool = False
    #: How much likelier it is in a person's name than in a title, from 0 to 1.
    personal: float = 0.0
    #: The terms that follow it in each honorific that it opens: none for "Imam", one for "Shaykh al-Islam".
    honorifics: tuple[list[int], ...] = ()
    #: Whether it is a word such as "Sharh", which makes another book of the title that follows.
    is_wrapper: bool = False
    #: The best-known author who is cited by this word alone.
    alone: IndexEntry | None = None

    @property
    def fame_alone(self) -> int:
        return self.alone.prominence if self.alone else 0


_NOWHERE = Reach()
_loose = lru_cache(8192)(latin.loose)
_known = WeakKeyDictionary[Index, dict[tuple[object, ...], Reach]]()


class IndexedPassage(Passage):
    """A passage whose words have been looked up in the index."""

    def __init__(self, source: Unmarked, asker: Asker) -> None:
        super().__init__(source)
        self.asker = asker
        self.reaches = _reaches(asker.search, self)
        #: The positions of the words of honorifics such as "Imam".
        self.honorifics = {
            at
            for first, (typed, reach) in enumerate(zip(self.words, self.reaches, strict=True))
            if reach.honorifics or typed.start in self.cues.starting
            for at in self._honorific_at(first)
        }
        sons = (
            w.start for w in self.words if w.word.son_of and w.capital is not False and w.language != "tr"
        )
        chains = (at for at, cues in self.cues.starting.items() if "narrated" in cues or "transmits" in cues)
        #: The positions of the tokens that show it to be a text that cites.
        self.signs_of_citing = sorted([*sons, *chains])

    def early_bearers(self, at: int) -> int:
        """The famous people of the first generations who are called by this forename: معاوية, "Jabir"."""
        word, reach = self.words[at].word, self.reaches[at]
        if word.son_of or word.compound or word.definite or reach.cost > WELL_SPELT or not reach.is_forename:
            return 0
        return self.asker.early_bearers(reach.heads & self.asker.types["author"])

    def _honorific_at(self, first: int) -> range:
        typed, cues = self.words[first], self.cues.starting.get(self.words[first].start, {})
        lengths = [int("honorific" in cues)]
        is_ordinary = "teachers-of" in cues or (typed.capital is False and typed.frequency > COMMON)
        for rest in () if is_ordinary or typed.word.son_of else self.reaches[first].honorifics:
            after = self.reaches[first + 1 : first + 1 + len(rest)]
            is_spelt = len(after) == len(rest) and all(
                term in after[at].terms for at, term in enumerate(rest)
            )
            # Alone and with no article, شيخ is "an old man".
            is_a_noun = (
                typed.language == "ar" and not (rest or typed.word.definite) and len(typed.word.stem) == 3
            )
            if is_spelt and not is_a_noun:
                lengths.append(1 + len(rest))
        return range(first, first + max(lengths))


def _reaches(search: Search, passage: Passage) -> list[Reach]:
    known, words = _known.setdefault(search.index, {}), passage.words
    found: list[Reach] = []
    for at, typed in enumerate(words):
        word = typed.word
        is_common = typed.frequency >= (_LITERAL_WITH_CAPITAL if typed.capital else _LITERAL)
        if word.spelling and not (word.son_of or word.definite):
            is_literal = is_common or _is_prose(
                passage, at, is_in_a_name=typed.joined and bool(found[-1].own)
            )
            if is_literal and not _is_on_record(search.index, word.stem):
                found.append(_NOWHERE)
                continue
        # The next word shows whether an article is fused to this one's end, as in "Fathul Bari".
        runs_on = not is_common and at + 1 < len(words) and words[at + 1].joined
        following = words[at + 1].word.spelling[:1] if runs_on else ""
        may_slip = typed.frequency == RARE and bool(word.son_of or (typed.capital and word.definite))
        if following and not latin.may_end_in_article(word.spelling):
            following = ""
        key = (word.stem, word.spelling, word.compound, word.definite, following, may_slip)
        reach = known.get(key)
        if reach is None:
            if len(known) >= _REMEMBERED:
                known.clear()
            reach = known[key] = _look_up(search, typed, following, may_slip)
        found.append(reach)
    return found


def _is_prose(passage: Passage, at: int, is_in_a_name: bool) -> bool:
    """Whether a word is no name by its initial, or is a common one that only opens a sentence."""
    typed = passage.words[at]
    if typed.capital:
        return typed.frequency >= _LITERAL and passage.opens_sentence(typed.start)
    if typed.word.compound or typed.start in passage.cues.ending or not passage.has_capitals(at):
        return False
    return not (is_in_a_name and (typed.frequency == RARE or passage.words[at - 1].capital))


def _is_on_record(index: Index, stem: str) -> bool:
    key = _loose(stem)
    return key in index.spelled or key in index.translations or bool(index.forms[key])


def _look_up(search: Search, typed: TextWord, following: str, may_slip: bool) -> Reach:
    if _VOWELS.search(typed.word.stem) and not _is_on_record(search.index, typed.word.stem):
        return _NOWHERE
    meaning = search.lookup.meaning(typed.word, following)
    if may_slip and meaning.cost > WELL_SPELT:
        meaning = search.lookup.meaning(typed.word, following, slips=True)
    return _reach(search.index, meaning) if meaning.strengths else _NOWHERE


def _reach(index: Index, meaning: Meaning) -> Reach:
    terms = frozenset(term for term, strength in meaning.strengths.items() if strength >= _STRONG)
    own = heads = by_author = 0
    for term in terms:
        own |= index.own[term]
        heads |= index.heads[term]
        by_author |= index.context[term]
    sure = frozenset(term for term in terms if meaning.strengths[term] >= _SURELY)
    honorifics = tuple(
        rest[1:] for term in sure for kind, rest in index.phrases.get(term, ()) if kind == "title"
    )
    is_wrapper = not index.wrappers.isdisjoint(sure)
    bearers = filter(None, [_cited_by(index, term) for term in sure if index.people[term]])
    return Reach(
        terms,
        sure,
        own,
        heads,
        by_author,
        meaning.cost,
        meaning.is_forename,
        meaning.personal,
        honorifics,
        is_wrapper,
        max(bearers, key=lambda entry: entry.number, default=None),
    )


def _cited_by(index: Index, term: int) -> IndexEntry | None:
    """A name of one word is anchored under that word twice, and the most prominent bearer comes first."""
    for second, names in index.anchors[str(term)]:
        for number, _, _ in names if second == term else ():
            entry = index.entry(number) if index.types["author"] >> number & 1 else None
            if entry and any(n.cited and not n.sons and n.terms[n.head :] == [term] for n in entry.names):
                return entry
    return None
