"""Finding the Arabic words that a Latin word can spell.

An Arabic word is a skeleton of strong consonants with gaps of weak letters around them: البخاري
without its article is بخر, with the gaps "", "", "ا" and "ي". A Latin word's consonants are followed
through the tree of known skeletons, and its vowels are then checked against each word's gaps.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from shuhra.text import vowels
from shuhra.text.conventions import CONVENTIONS, MAX_COST, SPLIT_DIGRAPH

#: A word with a reading this cheap is spelt right, and no slip is looked for.
WELL_SPELT = 0.26
#: No word is longer than this, even with another fused to it.
LONGEST_WORD = 26

_STRONG = re.compile("([^اويىعه]|ه(?!$))")
_DOUBLED = re.compile(r"([اوي])\1+")
_RUN = re.compile(f"{vowels.RUN}*")
_ENDING = re.compile(f"{vowels.RUN}*(?:[htŧ](?:[aiuü]|ou|[aiu]n)?|n)?{vowels.CONSTRUCT}?")


def _graphemes() -> dict[str, list[tuple[str, list[tuple[str, float]]]]]:
    """Every convention's consonants and their doubled forms, by first letter, the longest first."""
    readings: dict[str, dict[str, float]] = defaultdict(dict)
    for cost, consonants in CONVENTIONS.values():
        for latin, letters in consonants.items():
            for form in (latin, latin * 2, latin[0] + latin):
                for letter in letters.split():
                    readings[form][letter] = min(cost, readings[form].get(letter, cost))
    by_initial = defaultdict(list)
    for form, costs in sorted(readings.items(), key=lambda item: -len(item[0])):
        by_initial[form[0]].append((form, list(costs.items())))
    return dict(by_initial)


_GRAPHEMES = _graphemes()
_NO_GAP = {"": 0.0}


def take_apart(word: str) -> tuple[str, list[str]]:
    """A folded Arabic word's skeleton and gaps."""
    parts = _STRONG.split(word.replace("ء", ""))
    return "".join(parts[1::2]), [_DOUBLED.sub(r"\1", gap) if len(gap) > 1 else gap for gap in parts[::2]]


def skeleton_tree(words: Iterable[str]) -> dict[str, str]:
    """Each skeleton with its words and their gaps, and each unfinished skeleton with none."""
    entries: dict[str, list[str]] = {"": []}
    for word in sorted(words):  # each is a `Word.written`
        skeleton, gaps = take_apart(word)
        for length in range(1, len(skeleton) + 1):
            entries.setdefault(skeleton[:length], [])
        entries[skeleton].append(",".join([word.replace("ى", "ي"), *gaps]))
    return {skeleton: " ".join(found) for skeleton, found in entries.items()}


class Speller:
    """Looks Latin words up among a fixed set of Arabic ones."""

    def __init__(self, tree: Mapping[str, str]) -> None:
        self._tree = tree
        self._words: dict[str, dict[str, list[list[str]]]] = {}

    def _by_ending(self, skeleton: str) -> dict[str, list[list[str]]]:
        words = self._words.get(skeleton)
        if words is None:
            words = {}
            for entry in self._tree[skeleton].split():
                parts = entry.split(",")
                words.setdefault(parts.pop(), []).append(parts)
            self._words[skeleton] = words
        return words

    def lookup(self, latin: str, limit: float = MAX_COST) -> dict[str, float]:
        """The words that `latin` (a `Word.spelling`) can spell, each with its cost."""
        tree = self._tree
        found: dict[str, float] = {}
        if len(latin) > LONGEST_WORD:
            return found
        # The readings so far, by where they stand in the Latin word.
        paths: dict[int, list[tuple[str, float, tuple[vowels.Costs, ...]]]] = {0: [("", 0.0, ())]}
        while paths:
            at = min(paths)
            arrived = paths.pop(at)
            if _ENDING.fullmatch(latin, at):
                last = vowels.ending(latin[at:], not at)
                for skeleton, cost, gaps in arrived:
                    if tree[skeleton]:
                        self._finish(skeleton, cost, gaps, last, limit, found)
            consonant = _RUN.match(latin, at).end()  # type: ignore[union-attr]
            graphemes = _GRAPHEMES.get(latin[consonant : consonant + 1])
            if not graphemes:
                continue
            gap = vowels.inside(latin[at:consonant], not at)
            doubt = 0.0
            for form, readings in graphemes:
                if not latin.startswith(form, consonant):
                    continue
                for letters, extra in readings:
                    more = (gap, _NO_GAP) if len(letters) > 1 else (gap,)
                    for skeleton, cost, gaps in arrived:
                        if (longer := skeleton + letters) in tree and (total := cost + extra + doubt) < limit:
                            paths.setdefault(consonant + len(form), []).append((longer, total, gaps + more))
                doubt = SPLIT_DIGRAPH
        return found

    def _finish(
        self,
        skeleton: str,
        cost: float,
        gaps: tuple[vowels.Costs, ...],
        last: vowels.Costs,
        limit: float,
        found: dict[str, float],
    ) -> None:
        for ending, words in self._by_ending(skeleton).items():
            if ending not in last:
                continue
            for parts in words:
                total = cost + last[ending]
                for position, gap in enumerate(gaps, 1):
                    total += gap.get(parts[position], 1.0)
                    if total >= limit:
                        break
                if total < found.get(parts[0], limit):
                    found[parts[0]] = total
