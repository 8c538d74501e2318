"""Comparing some words of a query with one person's name, part by part."""

from dataclasses import dataclass
from itertools import pairwise

from shuhra.index.entries import IndexEntry
from shuhra.resolver.query import Query, QueryWord
from shuhra.text.personal import Part, name_parts

#: A word is a part of the person's name only if it spells it this well.
_SAME = 0.55
_FORENAMES = (Part.GIVEN, Part.FATHER, Part.SECOND, Part.FOREBEAR, Part.KUNYA, Part.LAQAB)

#: A person's terms for each part of the name.
Known = dict[str, list[int]]


@dataclass(slots=True)
class PersonFit:
    """How a name fits a person. A verdict is 1 if the part agrees, -1 if it differs, and 0 if unknown."""

    given: int = 0
    father: int = 0
    second: int = 0
    kunya: int = 0
    laqab: int = 0
    #: The given name asked for is his father's, or the second half of his own.
    given_is_later: bool = False
    #: The father asked for is one of his further forebears, as in "Ahmad ibn Hanbal".
    father_is_further: bool = False
    forebears_missed: int = 0
    #: Sums of the words' weights.
    total: float = 0.0
    explained: float = 0.0
    #: What is explained by a family name, a nisba or a name that he is cited by, and not by a forename.
    family: float = 0.0
    #: Whether the person has a word of the heading before the comma.
    heading_agrees: bool = False
    inverted: bool = False
    relative: bool = False

    @property
    def conflicts(self) -> int:
        """How many of the given name and the father differ."""
        return (self.given < 0) + (self.father < 0)


def compare_person(query: Query, asked: int, person: IndexEntry, found: dict[int, float]) -> PersonFit:
    """`asked` is a set of the query's words, and `found` has the strength of those that the person has."""
    fit, known = PersonFit(), person.parts or {}
    seen: set[str] = set()
    for at, part in _parts(query, asked):
        word, strength = query.words[at], found.get(at, 0.0)
        is_repeat = word.word.term in seen and not is_ancestor(word, person)
        seen.add(word.word.term)
        explained = 0.0 if is_repeat else word.person_weight * strength
        fit.total += word.person_weight
        fit.explained += explained
        fit.relative |= word.role == "relative" and not strength
        if word.role == "title" and word.word.son_of and asked & -asked == 1 << at < asked:
            fit.relative |= not _is_among(word, known, "forebear", "father", "heading")  # "Ibn al-Imam X"
        if part in _COMPARISONS:
            _COMPARISONS[part](fit, word, known, bool(strength) and not (is_repeat and word.word.son_of))
        is_cited = part not in _FORENAMES or not person.cited.isdisjoint(word.strengths)
        if is_cited and (word.word.son_of or not word.is_forename):
            fit.family += explained
    return fit


def is_ancestor(word: QueryWord, person: IndexEntry) -> bool:
    """Whether a word follows "ibn", and is in the person's line. No other may come twice in a name."""
    return word.word.son_of and _is_among(word, person.parts or {}, "father", "second", "forebear")


def _is_among(word: QueryWord, known: Known, *parts: str) -> bool:
    """Whether a word spells one of these parts of the person's name."""
    return any(word.strengths.get(term, 0.0) > _SAME for part in parts for term in known.get(part, ()))


# Each of these notes how one part fits. `is_found` says whether any of the person's names has the word.


def _given(fit: PersonFit, word: QueryWord, known: Known, is_found: bool) -> None:
    fit.given = 1 if _is_among(word, known, "given") else -("given" in known)
    fit.given_is_later = fit.given < 0 and _is_among(word, known, "second")


def _father(fit: PersonFit, word: QueryWord, known: Known, is_found: bool) -> None:
    agrees = _is_among(word, known, "father", "second")
    is_forebear = _is_among(word, known, "forebear") or not _is_among(word, known, "given")
    fit.father_is_further = not agrees and is_found and is_forebear
    fit.father = 1 if agrees else -("father" in known and not fit.father_is_further)


def _second(fit: PersonFit, word: QueryWord, known: Known, is_found: bool) -> None:
    agrees = is_found and not _is_among(word, known, "given")
    fit.second = 1 if agrees else -("second" in known or "father" in known)


def _forebear(fit: PersonFit, word: QueryWord, known: Known, is_found: bool) -> None:
    fit.forebears_missed += not is_found and "forebear" in known


def _kunya(fit: PersonFit, word: QueryWord, known: Known, is_found: bool) -> None:
    fit.kunya = 1 if is_found else fit.kunya or -("kunya" in known)


def _laqab(fit: PersonFit, word: QueryWord, known: Known, is_found: bool) -> None:
    fit.laqab = 1 if is_found else fit.laqab or -("laqab" in known)


def _heading(fit: PersonFit, word: QueryWord, known: Known, is_found: bool) -> None:
    fit.inverted = True
    fit.heading_agrees |= is_found


_COMPARISONS = {
    Part.GIVEN: _given,
    Part.FATHER: _father,
    Part.SECOND: _second,
    Part.FOREBEAR: _forebear,
    Part.KUNYA: _kunya,
    Part.LAQAB: _laqab,
    Part.HEADING: _heading,
}


def _parts(query: Query, asked: int) -> list[tuple[int, Part]]:
    if asked not in query.parts:
        positions = [at for at in range(asked.bit_length()) if (asked & query.required) >> at & 1]
        words = [query.words[at] for at in positions]
        typed = [word.word for word in words]
        for before, word in pairwise(words):
            word.word.opens_segment = word.segment != before.segment  # an honorific may have opened it
        parts = name_parts(typed, lambda at: words[at].is_forename)
        query.parts[asked] = list(zip(positions, parts, strict=True))
    return query.parts[asked]
