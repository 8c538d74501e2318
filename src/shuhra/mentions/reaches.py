"""The entries that each word of a text can lead to."""

import re
from typing import NamedTuple
from weakref import WeakKeyDictionary

from shuhra.index.reading import Index
from shuhra.mentions.frequencies import RARE
from shuhra.mentions.passage import TextWord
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
_REMEMBERED = 3000


class Reach(NamedTuple):
    """What the index knows of a word. The sets of entries are bit sets."""

    terms: frozenset[int] = frozenset()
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
    #: The prominence of the best-known author who is cited by this word alone, or 0.
    fame_alone: int = 0


_NOWHERE = Reach()
_known = WeakKeyDictionary[Index, dict[tuple[object, ...], Reach]]()


def reaches(search: Search, words: list[TextWord]) -> list[Reach]:
    """The reach of each word of a passage."""
    known = _known.setdefault(search.index, {})
    found = []
    for at, typed in enumerate(words):
        word = typed.word
        is_common = typed.frequency >= (_LITERAL_WITH_CAPITAL if typed.capital else _LITERAL)
        if (
            is_common
            and word.spelling
            and not (word.son_of or word.definite or _is_on_record(search.index, word.stem))
        ):
            found.append(_NOWHERE)
            continue
        # The next word shows whether an article is fused to this one's end, as in "Fathul Bari".
        runs_on = not is_common and at + 1 < len(words) and words[at + 1].joined
        following = words[at + 1].word.spelling[:1] if runs_on else ""
        may_slip = typed.frequency == RARE and bool(word.son_of or (typed.capital and word.definite))
        key = (word.stem, word.spelling, word.compound, word.definite, following, may_slip)
        reach = known.get(key)
        if reach is None:
            if len(known) >= _REMEMBERED:
                known.clear()
            reach = known[key] = _look_up(search, typed, following, may_slip)
        found.append(reach)
    return found


def _is_on_record(index: Index, stem: str) -> bool:
    key = latin.loose(stem)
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
    sure = [term for term in terms if meaning.strengths[term] >= _SURELY]
    honorifics = tuple(
        rest[1:] for term in sure for kind, rest in index.phrases.get(term, ()) if kind == "title"
    )
    is_wrapper = not index.wrappers.isdisjoint(sure)
    fame = max([_fame_alone(index, term) for term in sure if index.people[term]], default=0)
    return Reach(
        terms,
        own,
        heads,
        by_author,
        meaning.cost,
        meaning.is_forename,
        meaning.personal,
        honorifics,
        is_wrapper,
        fame,
    )


def _fame_alone(index: Index, term: int) -> int:
    """A name of one word is anchored under that word twice, and the most prominent bearer comes first."""
    for second, names in index.anchors[str(term)]:
        for number, _, _ in names if second == term else ():
            entry = index.entry(number) if index.types["author"] >> number & 1 else None
            if entry and any(n.cited and not n.sons and n.terms[n.head :] == [term] for n in entry.names):
                return entry.prominence
    return 0
