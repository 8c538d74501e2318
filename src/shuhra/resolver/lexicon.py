"""Which indexed terms a typed word can be, and how surely."""

from functools import cached_property

from shuhra.index import ALIGNED
from shuhra.index.reading import Index
from shuhra.text import arabic, latin
from shuhra.text.conventions import MAX_COST
from shuhra.text.outline import latin_outline
from shuhra.text.spelling import LONGEST_WORD, Speller
from shuhra.text.word import Word

Costs = dict[str, float]

#: A shorter word is one slip away from too many others, and a longer one may have two.
_SHORTEST_SLIPPED, _ONE_SLIP_ONLY = 4, 7

# The costs of readings that are not plain spellings.
_TRANSLATION = 0.1
#: Bihari is not Bukhari, though Arabic letters can't tell.
_OTHER_VOWEL = 0.2
ONE_SLIP = 0.34
_ANOTHER_SLIP = 0.14
_OUTLINE = 0.5
#: The records' own Latin names show which readings are usual: Umar is عمر, though it could be أمر.
_USUAL, _UNUSUAL, _IRREGULAR = -0.08, 0.06, 0.2
#: Beside a usual reading, a dearer one than this would be too weak to count.
_BESIDE_USUAL = 0.33

#: The cost when only one side has the rest of a compound, by (typed, indexed).
_HALF_COMPOUND = {
    ("", "din"): 0.2,  # al-Jalal for Jalal al-Din
    ("din", ""): 0.25,
    ("", "abu"): 0.4,
    ("abu", ""): 0.45,
    ("", "abd"): 0.5,
    ("abd", ""): 0.55,
    ("abd", "abu-abd"): 0.5,
    ("abu-abd", "abd"): 0.5,
}


def _cheapen(costs: Costs, form: str, cost: float) -> None:
    if cost < costs.get(form, 1.0):
        costs[form] = cost


def _preferring(usual: list[str], costs: Costs) -> Costs:
    """The costs once the `usual` forms are favoured. They count even if the word doesn't spell them."""
    costs = {form: max(cost + (_USUAL if form in usual else _UNUSUAL), 0.0) for form, cost in costs.items()}
    for form in usual:
        _cheapen(costs, form, _IRREGULAR)
    return costs


class Lexicon:
    """Looks words up in an index."""

    def __init__(self, index: Index) -> None:
        self._index = index

    @cached_property
    def _speller(self) -> Speller:
        """Made on first use, since only a Latin word that the records don't have needs it."""
        return Speller(self._index.tree)

    def forms(self, word: Word, following: str = "", limit: float = MAX_COST) -> Costs:
        """The indexed forms that a word spells, with no slip. `following` is the next word's spelling."""
        if not word.spelling:
            return self._with_translations(word.stem, self._arabic_forms(word))  # it may be a number
        key = latin.loose(word.stem)
        usual = self._index.spelled.get(key, "").split()
        (typed, _), *fused = latin.readings(word.spelling, following)
        if usual:
            costs = _preferring(usual, self._spelt(typed, key, min(limit, _BESIDE_USUAL)))
        else:
            costs = self._spelt(typed, key, limit)
            for spelling, extra in fused:
                for form, cost in self._speller.lookup(spelling, limit - extra).items():
                    _cheapen(costs, form, cost + extra)
        if self._index.forms[key]:
            costs[key] = 0.0
        return self._with_translations(key, costs)

    def _arabic_forms(self, word: Word) -> Costs:
        costs: Costs = {}
        for form, cost in arabic.readings(word.stem, word.definite):
            if self._index.forms[form] or self._index.joined[form]:
                _cheapen(costs, form, cost)
        return costs

    def _spelt(self, spelling: str, key: str, limit: float) -> Costs:
        """The Arabic words that a Latin one spells. Those that the records give another vowel cost more."""
        if limit <= ALIGNED and (known := self._index.readings[spelling]):
            costs = {form: cost for form, cost in known if cost < limit}
        else:
            costs = self._speller.lookup(spelling, limit)
        if vowel := latin.first_vowel(key):
            for form in costs:
                if vowel not in (self._index.vowels[form] or vowel):
                    costs[form] += _OTHER_VOWEL
        return costs

    def _with_translations(self, key: str, costs: Costs) -> Costs:
        for form in self._index.translations.get(key, ()):
            _cheapen(costs, form, _TRANSLATION)
        return costs

    def add_slips(self, word: Word, costs: Costs) -> None:
        """Add the forms that the word would be but for a typing slip."""
        index = self._index
        key = latin.loose(word.stem) if word.spelling else word.stem
        if not _SHORTEST_SLIPPED <= len(key) <= LONGEST_WORD or key.isdigit():
            return
        from rapidfuzz import process  # slow to import, and most words have no slip
        from rapidfuzz.distance import OSA

        most = 1 + (len(key) > _ONE_SLIP_ONLY)
        near = [
            found
            for length in range(len(key) - most, len(key) + most + 1)
            for found in process.extract(
                key, index.by_initial[f"{key[0]}{length}"], scorer=OSA.distance, score_cutoff=most
            )
        ]
        for other, slips, _ in near:
            cost = ONE_SLIP + _ANOTHER_SLIP * (slips - 1) + (0.1 if len(key) < 6 else 0.0)
            for form in (other, *index.spelled.get(other, "").split()):
                _cheapen(costs, form, cost)
        if word.spelling and not costs:
            self._add_by_outline(latin_outline(word.stem), costs)

    def _add_by_outline(self, outline: str, costs: Costs) -> None:
        """For words with no Latin form on record: a wrong vowel, or an extra or swapped consonant."""
        tries = {outline}
        if len(outline) > 3:
            tries |= {outline[:at] + outline[at + 1 :] for at in range(1, len(outline))}
            tries |= {
                outline[:at] + outline[at + 1] + outline[at] + outline[at + 2 :]
                for at in range(1, len(outline) - 1)
            }
        for tried in tries:
            forms = self._index.outlines[tried]
            # An outline that many words share says too little.
            for form in forms if len(forms) <= 4 else ():
                _cheapen(costs, form, _OUTLINE if tried == outline else _OUTLINE + 0.08)

    def terms(self, costs: Costs, compound: str) -> dict[int, float]:
        """The terms under some forms, each with its cost."""
        found: dict[int, float] = {}
        indexed = self._index.forms
        for form, cost in costs.items():
            for term, other, extra in indexed[form]:
                total = cost + extra
                if other != compound:
                    total += _HALF_COMPOUND.get((compound, other), 1.0)
                if total < found.get(term, MAX_COST):
                    found[term] = total
        return found
