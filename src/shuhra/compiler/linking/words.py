"""Comparing names word by word."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache

from rapidfuzz.distance import OSA

from shuhra import vocabulary
from shuhra.text import can_transliterate, is_arabic, name_key, name_words
from shuhra.text.arabic import bare_forms

Words = tuple[str, ...]

#: A slip of one letter is forgiven in words at least this long.
_SHORTEST_SLIP = 5
#: What a word such as "commentary" or "book" weighs beside any other word that is as rare.
_GENERIC_WEIGHT = 0.2


@lru_cache(maxsize=1 << 18)
def key(text: str) -> str:
    """`name_key`, remembered."""
    return name_key(text)


@lru_cache(maxsize=1 << 18)
def words(text: str) -> Words:
    """The content words of a name. Catalogues put "ibn" in or leave it out, so it isn't one."""
    return tuple(word.term for word in name_words(text))


@lru_cache(maxsize=1 << 16)
def lineage(text: str) -> tuple[tuple[str, bool], ...]:
    """Each word of a name, and whether it follows "ibn"."""
    return tuple((word.term, word.son_of) for word in name_words(text))


@cache
def listed(name: str) -> frozenset[str]:
    """The words of one of the lists in `vocabulary/*/linking.yaml`."""
    return frozenset(word for text in vocabulary.words("linking", name) for word in words(text))


def same_word(one: str, other: str) -> bool:
    """Whether two words differ by no more than a slip, or an attached particle."""
    if one == other:
        return True
    if len(one) < len(other):
        one, other = other, one
    if one.endswith(other) and other in bare_forms(one):
        return True
    stems = one.rpartition(":")[2], other.rpartition(":")[2]
    if min(map(len, stems)) < _SHORTEST_SLIP or stems[0].isdigit():
        return False
    return OSA.distance(one, other, score_cutoff=1) <= 1


def transliterates(one: str, other: str) -> bool:
    """Whether two names in different scripts have the same words."""
    if is_arabic(one) == is_arabic(other) or not 0 < len(words(one)) == len(words(other)):
        return False
    return can_transliterate(other, one) if is_arabic(one) else can_transliterate(one, other)


class Rarity:
    """How much each word says, by how few of a set of names have it."""

    def __init__(self, names: Iterable[Iterable[str]], generic: Iterable[str] = ()) -> None:
        self._counts: Counter[str] = Counter()
        self._total = 0
        for name in names:
            self._counts.update(set(name))
            self._total += 1
        self._generic = frozenset(generic)

    def weight(self, word: str) -> float:
        """Inverse document frequency."""
        weight = math.log((self._total + 2) / (self._counts[word] + 0.5))
        return weight * _GENERIC_WEIGHT if word in self._generic else weight

    def share(self, name: Words, known: Iterable[str]) -> float:
        """How much of `name`, from 0 to 1, is among the `known` words."""
        known = frozenset(known)
        found = [word for word in name if word in known or any(same_word(word, other) for other in known)]
        return sum(map(self.weight, found)) / sum(map(self.weight, name)) if name else 0.0
