"""How common a word is in a text's language, by the lists of the `wordfreq` package.

A frequency is on the Zipf scale: 3 is once in a million words, and 6 is once in a thousand.
"""

from collections.abc import Sequence
from functools import cache
from itertools import repeat

from shuhra.text.folding import fold

#: The lists stop here. A rarer word is given this frequency.
RARE = 3.0
#: Below this, a word that is also a name is seldom anything else.
SELDOM = 3.8
#: From here on, a word is known to everyone who reads the language.
COMMON = 4.5
#: From here on, it is one of the language's small words, such as "this" or كان.
SMALL_WORD = 5.8

#: The languages that are told apart, by the range of their letters.
_SCRIPTS = {
    ("a", "ɏ"): ("en", "tr", "id", "fr", "de"),
    ("а", "ӿ"): ("ru",),
    ("ء", "ي"): ("ar", "fa", "ur"),
    ("ऀ", "ॿ"): ("hi",),
    ("ঀ", "৿"): ("bn",),
}
#: A few words say little, so the first language of a script is taken unless another fits this much better.
_HEAD_START = 2.5


@cache
def frequencies(language: str) -> dict[str, float]:
    """The frequency of each folded word. A list is loaded when a text in its script is first read."""
    import wordfreq

    # Its own loader would keep a second copy of every list.
    bands = wordfreq.read_cBpack(wordfreq.available_languages("small")[language])
    # Band n has the words of frequency 9 - n / 100. Of words that fold alike, the commonest is kept.
    known: dict[str, float] = {}
    for n in reversed(range(len(bands))):
        known.update(dict.fromkeys(map(_folded, bands[n]), 9 - n / 100))
    return known


def _folded(word: str) -> str:
    """The lists are in small letters, so most Latin words need no folding."""
    return word if word.isascii() and word.isalpha() else fold(word)


def languages_of(keys: Sequence[str]) -> list[str]:
    """The language of each folded word of a line: of those in its script, the one that fits the line best."""
    found = ["en"] * len(keys)
    lowest, highest = min(keys, default="")[:1], max(keys, default="")[:1]
    for (low, high), languages in _SCRIPTS.items():
        if low > highest or high < lowest:
            continue
        if places := [at for at, key in enumerate(keys) if low <= key[:1] <= high]:
            words = [keys[at] for at in places]
            best = max(languages, key=lambda one: _fit(one, words) + _HEAD_START * (one == languages[0]))
            for at in places:
                found[at] = best
    return found


def _fit(language: str, keys: list[str]) -> float:
    known = frequencies(language)
    return sum(map(known.get, keys, repeat(RARE - 1)))


def frequency(key: str, language: str) -> float:
    """A folded word's frequency. English words turn up in every language that has Latin letters."""
    own = frequencies(language).get(key, RARE)
    return max(own, frequencies("en").get(key, RARE)) if key.isascii() else own
