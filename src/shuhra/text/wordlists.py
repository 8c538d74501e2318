"""Finding the words and phrases of `vocabulary/` in a text."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property

from shuhra import vocabulary
from shuhra.text import latin
from shuhra.text.folding import fold
from shuhra.text.names import name_words
from shuhra.text.spelling import Speller, skeleton_tree
from shuhra.text.tokens import Token, tokenise
from shuhra.text.word import Word

#: The greatest cost of a spelling. A short list has few words to confuse.
_FAIRLY_SPELT = 0.4


class Phrases:
    """Several lists of phrases, matched letter for letter after folding."""

    def __init__(self, lists: Mapping[str, Iterable[str]]) -> None:
        self._lists: dict[tuple[str, ...], str] = {}
        self._longest: dict[str, int] = {}
        for name, phrases in lists.items():
            for phrase in phrases:
                keys = tuple(token.key for token in tokenise(phrase))
                self._lists.setdefault(keys, name)
                self._longest[keys[0]] = max(len(keys), self._longest.get(keys[0], 0))

    def at(self, tokens: Sequence[Token], position: int) -> tuple[str, int]:
        """The list and the length of the longest phrase that starts at a token, or `("", 0)`."""
        longest = self._longest.get(tokens[position].key, 0)
        if not longest:
            return "", 0
        keys = tuple(token.key for token in tokens[position : position + longest])
        for length in range(len(keys), 0, -1):
            if name := self._lists.get(keys[:length]):
                return name, length
        return "", 0


class SpelledList:
    """One list of single words. A Latin word is in it if it spells one of its Arabic ones: "Cenâiz"."""

    def __init__(self, listed: Iterable[str]) -> None:
        self._words = [word for text in listed for word in name_words(text)]
        self.stems = {word.stem for word in self._words}

    @cached_property
    def _speller(self) -> Speller:
        return Speller(skeleton_tree({word.written for word in self._words if word.is_arabic}))

    def __contains__(self, word: Word) -> bool:
        if word.stem in self.stems:
            return True
        spellings = latin.readings(word.spelling, "") if word.spelling else ()
        return any(self._speller.lookup(spelling, _FAIRLY_SPELT) for spelling, _ in spellings)


@cache
def phrases(topic: str, *names: str) -> Phrases:
    """Some lists of a topic. A phrase that two of them have belongs to the first."""
    return Phrases({name: vocabulary.words(topic, name) for name in names})


@cache
def openings(topic: str, *names: str) -> frozenset[str]:
    """The first word of each phrase in some lists, folded. It is quicker to make than `phrases`."""
    return frozenset(fold(phrase).split()[0] for name in names for phrase in vocabulary.words(topic, name))


@cache
def spelled_list(topic: str, name: str) -> SpelledList:
    """One list of a topic."""
    return SpelledList(vocabulary.words(topic, name))
