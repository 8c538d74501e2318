"""From a `Question` to a `Query`: looking its words up, and marking those that are only honorifics."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from shuhra.index.entries import rarity
from shuhra.index.reading import Index
from shuhra.resolver.lexicon import ONE_SLIP, Lexicon
from shuhra.resolver.query import UNKNOWN_WEIGHT, Query, QueryWord
from shuhra.resolver.question import Question
from shuhra.resolver.roles import mark_roles
from shuhra.text import latin
from shuhra.text.names import articles_key, name_words, words_key
from shuhra.text.spelling import WELL_SPELT
from shuhra.text.vowels import RUN
from shuhra.text.word import Word

#: These bound the work on a query that is mostly noise. A word past the limit counts as unknown.
_MOST_REPAIRS, _MOST_WORDS = 3, 32
#: Long runs of vowels have many spellings, so the squares of their lengths may add up to this much.
_MOST_VOWELS = 220
_VOWEL_RUN = re.compile(f"{RUN}{{4,}}")
#: A reading this weak is dropped, and one that costs this little more than the best is as good.
_WEAKEST, _AS_GOOD = 0.25, 0.06
#: A word is a forename if it is the given name of this share of the people who have it, and of several.
_FORENAME_SHARE, _FEWEST_BEARERS = 0.15, 3
#: Two words are tried as one only if both are this rare.
_JOINABLE = 0.5
#: The share of a segment's words that must be personal for it to look like a person's name.
_PERSONAL = 0.5
#: The most typed words whose readings are remembered.
_REMEMBERED = 4096
#: A capital with a full stop, or alone after a last comma. "B." is "ibn", and a last "I" is a volume.
_INITIAL = re.compile(r"(?<![\w.'’-])(?!(?<=, )[IVX]\.?$)[AC-Z](?:\.(?!\w\w)|(?<=, .)$)")
#: But after one bare word, as in "Guidi, I.", it may be either.
_INITIAL_OR_VOLUME = re.compile(r"\s*\w+, [IVX]\.\s*")
_DOTTED = re.compile("[ḥṣḍṭẓḫǧšġṯḏ]")


class Meaning(NamedTuple):
    """What the index knows of one typed word. The fields after `cost` are those of `QueryWord`."""

    cost: float
    strengths: dict[int, float]
    weight: float = UNKNOWN_WEIGHT
    person_weight: float = 1.0
    personal: float = 0.0
    is_forename: bool = False


_UNKNOWN = Meaning(1.0, {})


class Lookup:
    """Looks questions up in one index."""

    def __init__(self, index: Index) -> None:
        self.index = index
        self._lexicon = Lexicon(index)
        self._meaning = lru_cache(_REMEMBERED)(self._look_up)

    def meaning(self, word: Word, following: str = "", slips: bool = False) -> Meaning:
        """The terms that a word can be. `following` is the next word's spelling."""
        if not word.spelling:
            return self._meaning(word.stem, "", word.compound, word.definite, "", slips)
        initial = following[:1] if following and latin.may_end_in_article(word.spelling) else ""
        return self._meaning(word.stem, word.spelling, word.compound, False, initial, slips)

    def query(self, question: Question) -> Query:
        """A question's words with their terms and roles."""
        typed = name_words(question.name)
        words = list(self._looked_up(typed))
        named = len(words)
        if question.author and words:
            words += self._looked_up(name_words(question.author))
        mark_roles(self.index, question, words, named)
        required = [word for word in words[:named] if not word.optional]
        query = Query(question, words, _keys(typed, [word.word for word in required]))
        query.generic = len(required or words) < 2 and all(w.role in ("wrapper", "generic") for w in required)
        query.initials = bool(
            _INITIAL.search(question.name) or _INITIAL_OR_VOLUME.fullmatch(question.text or "")
        )
        query.roles = {word.role for word in words}
        query.fields = {role.removeprefix("field:") for role in query.roles if role.startswith("field:")}
        query.careful = any(_DOTTED.search(word.spelling) for word in typed)
        query.author = (1 << len(words)) - (1 << named)
        for word in words[:named] if not required else ():
            word.optional = False
        _number_words(query, named)
        self._join_neighbours(query)
        return query

    def is_legible(self, text: str) -> bool:
        """Whether a text has words, and each is a usual spelling of some name's."""
        words = name_words(text)
        return 0 < len(words) <= _MOST_WORDS and all(
            not _VOWEL_RUN.search(word.spelling) and self.meaning(word).cost <= WELL_SPELT for word in words
        )

    def _looked_up(self, words: list[Word]) -> Iterator[QueryWord]:
        """Each word with its terms. One that is badly spelt is tried as a slip, and as two words."""
        repairs = vowels = 0
        for at, word in enumerate(words):
            following = words[at + 1].spelling if at + 1 < len(words) else ""
            vowels += sum(len(run) ** 2 for run in _VOWEL_RUN.findall(word.spelling))
            if at >= _MOST_WORDS or vowels > _MOST_VOWELS:
                yield QueryWord(word, {})
                continue
            found = [(word, self.meaning(word, following))]
            if found[0][1].cost > WELL_SPELT and (repairs := repairs + 1) <= _MOST_REPAIRS:
                found = self._repaired(word, following)
            for part, meaning in found:
                yield QueryWord(part, *meaning[1:])

    def _repaired(self, word: Word, following: str) -> list[tuple[Word, Meaning]]:
        for form, cost in self._lexicon.forms(word, following, WELL_SPELT).items():
            if cost <= WELL_SPELT and form in self.index.joined:
                first, second = (self._weighed({term: cost}) for term in self.index.joined[form])
                return [
                    (word, first),
                    (Word(word.stem, word.spelling, start=word.start, end=word.end), second),
                ]
        slipped = self.meaning(word, following, slips=True)
        return (self._split(word) if slipped.cost > ONE_SLIP else None) or [(word, slipped)]

    def _split(self, word: Word) -> list[tuple[Word, Meaning]] | None:
        """The word as two that are well spelt: "subulussalam"."""
        best, best_cost = None, WELL_SPELT
        for text in latin.splits(word.spelling)[:3]:
            halves = [
                (replace(half, start=word.start, end=word.end), self.meaning(half))
                for half in name_words(text)
            ]
            cost = max((meaning.cost for _, meaning in halves), default=1.0)
            if cost <= min(WELL_SPELT, best_cost + _AS_GOOD):
                halves[0][0].son_of |= word.son_of
                best, best_cost = halves, cost
        return best

    def _look_up(
        self, stem: str, spelling: str, compound: str, definite: bool, following: str, slips: bool
    ) -> Meaning:
        word = Word(stem, spelling, compound, definite=definite)
        forms = self._lexicon.forms(word, following)
        if slips:
            self._lexicon.add_slips(word, forms)
        return self._weighed(self._lexicon.terms(forms, compound))

    def _weighed(self, costs: dict[int, float]) -> Meaning:
        if not costs:
            return _UNKNOWN
        index, best = self.index, min(costs.values())
        strengths, count, people, given = {}, 0, 0, 0
        for term, cost in costs.items():
            # A reading is weaker for its own cost, and more so for being dearer than another.
            strength = 1 - 0.5 * cost - 0.9 * (cost - best)
            if strength > _WEAKEST:
                strengths[term] = strength
                if cost < best + _AS_GOOD:
                    count += index.counts[term]
                    people += index.people[term]
                    given += index.given[term]
        # One person among many titles makes a word personal, since there are fewer people than books.
        titles = (count - people) * index.persons / max(index.size - index.persons, 1)
        personal = people / (people + titles) if people else 0.0
        is_forename = given >= max(_FEWEST_BEARERS, _FORENAME_SHARE * people)
        return Meaning(
            best, strengths, rarity(count, index.size), rarity(people, index.persons), personal, is_forename
        )

    def _join_neighbours(self, query: Query) -> None:
        """Let two words be one of the index's, as Firuz Abadi is."""
        pairs = [
            (at, first, second)
            for at, (first, second) in enumerate(pairwise(query.words))
            if second.word.runs_on
            and first.segment == second.segment
            and first.word.is_arabic == second.word.is_arabic
            and min(first.weight, second.weight) >= _JOINABLE
        ]
        for at, first, second in pairs[: _MOST_REPAIRS - 1]:
            one, other = first.word, second.word
            joined = Word(one.stem + other.stem, one.spelling + other.spelling)
            for term, cost in self._lexicon.terms(
                self._lexicon.forms(joined, limit=WELL_SPELT), one.compound
            ).items():
                if cost <= WELL_SPELT:
                    query.hits.setdefault(term, []).append((cost / 2 - 1, at, 3 << at))
                    for word in (first, second):
                        word.strengths = {term: 1 - cost / 2} | word.strengths


def _keys(typed: list[Word], required: list[Word]) -> list[str]:
    """A name's keys among whole names: with its honorifics and without, and in Arabic with its articles."""
    forms = (articles_key, words_key) if typed and typed[0].is_arabic else (words_key,)
    return list(dict.fromkeys(key(words) for words in (typed, required) for key in forms))


def _number_words(query: Query, named: int) -> None:
    """Fill the query's sets of words. A stated author's words start at `named`."""
    for at, word in enumerate(query.words):
        if not at or at == named or word.word.opens_segment:
            query.segments.append(0)
        word.segment = len(query.segments) - 1
        query.segments[-1] |= 1 << at
        query.required |= (not word.optional) << at
        for term, strength in word.strengths.items():
            query.hits.setdefault(term, []).append((-strength, at, 1 << at))
    for segment in query.segments if query.segments[1:] else ():
        shares = [
            _personal(word) for at, word in enumerate(query.words) if (segment & query.required) >> at & 1
        ]
        query.personal |= segment if shares and sum(shares) >= _PERSONAL * len(shares) else 0


def _personal(word: QueryWord) -> float:
    """A word that no name has is as likely a stranger's name as not."""
    return 1.0 if word.word.son_of or word.word.compound else word.personal if word.strengths else _PERSONAL
