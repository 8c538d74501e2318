"""The words of all names: their numbers, and the forms under which a query can find them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import pairwise

from shuhra.index import ALIGNED
from shuhra.text import arabic, latin, name_words
from shuhra.text.outline import arabic_outline
from shuhra.text.spelling import Speller, skeleton_tree
from shuhra.text.word import Word

#: The cost of finding a word without the particle that is attached to it.
_CLITIC_COST = 0.06
#: So many records must spell a word one way before another record's Latin word is read so too.
_AGREED = 3


def _written_forms(words: Iterable[Word]) -> set[str]:
    """The Arabic words. Egyptian print has ى for a last ي, so a rare ى among many ي is left out."""
    counts = Counter([word.written for word in words if word.is_arabic])
    return {word for word, count in counts.items() if 4 * count >= counts.get(word.replace("ى", "ي"), 0)}


def _with_bare_forms(stem: str) -> list[str]:
    """An Arabic word with and without its attached particles. Any other word has no forms."""
    return [stem, *arabic.bare_forms(stem)] if Word(stem).is_arabic else []


class Wordbook:
    """Numbers terms, and learns from the records which Arabic word each Latin word spells."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.words, self._loose, self._bare = cache(name_words), cache(latin.loose), cache(_with_bare_forms)
        self.terms: dict[str, int] = {}
        #: The Arabic words that a word of another language translates.
        self.translations: dict[str, list[str]] = defaultdict(list)
        self._joined: dict[str, list[int]] = {}
        self._spelled: dict[str, Counter[str]] = defaultdict(Counter)
        names = [self.words(text) for text in texts]
        written = _written_forms(word for words in names for word in words)
        #: The words whose first letter may be a particle: وفضله, but not البحيري or a name's first word.
        self._attached = {
            word.stem
            for words in names
            for word in words[1:]
            if not (word.definite or word.son_of or word.compound)
        }
        self._written = written | {
            form
            for word in written
            if word.replace("ى", "ي") in self._attached
            for form in arabic.bare_forms(word)
        }
        self._speller = Speller(skeleton_tree(self._written))
        self._readings: dict[str, dict[str, float]] = {}

    def _aligned(self, spelling: str, stems: set[str]) -> str | None:
        """The one of `stems` that a Latin word spells best."""
        readings = self._readings.get(spelling)
        if readings is None:
            readings = self._readings[spelling] = self._speller.lookup(spelling, ALIGNED)
        fits = stems.intersection(readings)
        if len(fits) > 1:
            return min(sorted(fits), key=readings.__getitem__)
        return fits.pop() if fits else None

    def arabic_stems(self, texts: Iterable[str]) -> set[str]:
        """The Arabic words of some texts, with and without attached particles."""
        return set().union(*[self._bare(word.stem) for text in texts for word in self.words(text)])

    def learn(self, text: str, stems: set[str]) -> None:
        """Note which of a record's Arabic `stems` the Latin words of one of its names spell."""
        for word in self.words(text):
            if word.spelling and (stem := self._aligned(word.spelling, stems)):
                self._spelled[self._loose(word.stem)][stem] += 1

    def numbers(self, text: str, stems: set[str]) -> list[int]:
        """A name's terms. A Latin word that spells a known Arabic word becomes that word."""
        numbers, terms = [], self.terms
        for word in self.words(text):
            stem = word.stem
            if word.spelling:
                stem = self._aligned(word.spelling, stems) or self._usual(self._loose(stem))
            numbers.append(terms.setdefault(f"{word.compound}:{stem}" if word.compound else stem, len(terms)))
        return numbers

    def _usual(self, key: str) -> str:
        """The Arabic word that several records agree a Latin one spells, else the Latin one."""
        if key in self._spelled:
            stem, count = self._spelled[key].most_common(1)[0]
            if count >= _AGREED:
                return stem
        return key

    def note_pairs(self, text: str, numbers: list[int]) -> None:
        """Keep neighbouring words that may be written as one, as in Taghribirdi."""
        for (first, one), (second, other) in pairwise(zip(self.words(text), numbers, strict=True)):
            if first.is_arabic and second.is_arabic and second.runs_on and not first.compound:
                self._joined.setdefault(first.stem + second.stem, [one, other])

    @cached_property
    def _forms(self) -> dict[str, list[tuple[int, str, float]]]:
        """Each written form's terms, with their compound and cost."""
        forms: dict[str, list[tuple[int, str, float]]] = defaultdict(list)
        for term, number in self.terms.items():
            compound, _, stem = term.rpartition(":")
            forms[stem].append((number, compound, 0.0))
            for form in arabic.bare_forms(stem) if stem in self._attached else ():
                forms[form].append((number, compound, _CLITIC_COST))
        return forms

    def listings(self) -> dict[str, Mapping[str, Sequence[object]]]:
        """The tables that lead from a typed word to terms. `Index` describes each."""
        forms, vowels = self._forms, defaultdict(set)
        for key, spelled in self._spelled.items():
            for stem in spelled:
                vowels[stem].add(latin.first_vowel(key) or "aiu")
        return {
            "forms": forms,
            "readings": {
                word: [(form, round(cost, 3)) for form, cost in found.items()]
                for word, found in self._readings.items()
            },
            "joined": self._joined,
            "vowels": {stem: "".join(sorted(found)) for stem, found in vowels.items()},
            "spelled": {key: " ".join(sorted(stems)) for key, stems in self._spelled.items()},
            "outlines": _grouped((form for form in forms if Word(form).is_arabic), _telling_outline),
            "by_initial": _grouped(sorted({*forms, *self._spelled}), lambda word: f"{word[:1]}{len(word)}"),
        }

    def tree(self) -> dict[str, str]:
        """Every Arabic word, and every pair that may be written as one, for a `Speller`."""
        return skeleton_tree({*self._written, *self._joined})

    def synonyms(self) -> dict[str, list[str]]:
        """For each foreign word: the Arabic words that it translates, and their other translations."""
        translators = defaultdict(list)
        for word, targets in self.translations.items():
            for target in targets if word in self._forms else ():
                translators[target].append(word)
        return {
            word: [*targets, *(other for target in targets for other in translators[target])]
            for word, targets in self.translations.items()
        }


def _telling_outline(word: str) -> str:
    """Its outline, or nothing if that is too short to tell words apart."""
    outline = arabic_outline(word)
    return outline if len(outline) > 2 else ""


def _grouped(words: Iterable[str], key: Callable[[str], str]) -> dict[str, list[str]]:
    """The words that have each key. An empty key is none."""
    groups = defaultdict(list)
    for word in words:
        groups[key(word)].append(word)
    return {name: group for name, group in groups.items() if name}
