"""Comparing some words of a query with one person's name, part by part."""

from dataclasses import dataclass
from itertools import pairwise

from shuhra.index.entries import IndexEntry
from shuhra.resolver.query import Query
from shuhra.text.personal import Part, name_parts

#: A word is a part of the person's name only if it spells it this well.
_SAME = 0.55
_FORENAMES = (Part.GIVEN, Part.FATHER, Part.SECOND, Part.FOREBEAR, Part.KUNYA, Part.LAQAB)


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
    heading_missed: float = 0.0
    heading_agrees: bool = False
    #: The heading before the comma is only one of his forenames.
    heading_is_forename: bool = False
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

    def is_his(*parts: str) -> bool:
        return any(strengths.get(term, 0.0) > _SAME for part in parts for term in known.get(part, ()))

    for at, part in _parts(query, asked):
        word, strength = query.words[at], found.get(at, 0.0)
        weight, strengths = word.person_weight, word.strengths
        is_repeat = word.word.term in seen and part not in (Part.FATHER, Part.FOREBEAR)
        seen.add(word.word.term)
        fit.total += weight
        fit.explained += 0.0 if is_repeat else weight * strength
        fit.relative |= word.role == "relative" and not strength
        if word.word.son_of and not asked & (1 << at) - 1 and asked >> at + 1 and word.role == "title":
            fit.relative |= not is_his("forebear", "father", "heading")  # "Ibn al-Imam X"
        if part is Part.GIVEN:
            fit.given = 1 if is_his("given") else -1 if "given" in known else 0
            fit.given_is_later = fit.given < 0 and is_his("second")
        elif part is Part.FATHER:
            agrees = is_his("father", "second")
            fit.father_is_further = (
                not agrees and bool(strength) and (is_his("forebear") or not is_his("given"))
            )
            fit.father = 1 if agrees else -1 if "father" in known and not fit.father_is_further else 0
        elif part is Part.SECOND:
            fit.second = (
                1 if strength and not is_his("given") else -1 if known.keys() & {"second", "father"} else 0
            )
        elif part is Part.KUNYA:
            fit.kunya = 1 if strength else fit.kunya or -("kunya" in known)
        elif part is Part.LAQAB:
            fit.laqab = 1 if strength else fit.laqab or -("laqab" in known)
        elif part is Part.FOREBEAR and not strength:
            fit.forebears_missed += "forebear" in known
        elif part is Part.HEADING:
            fit.inverted = True
            fit.heading_agrees |= bool(strength)
            fit.heading_is_forename |= (
                bool(strength) and not word.word.son_of and is_his("given", "father", "second")
            )
            fit.heading_missed += 0.0 if strength else weight
        if strength and not is_repeat and (part not in _FORENAMES or not person.cited.isdisjoint(strengths)):
            fit.family += 0.0 if word.is_forename and not word.word.son_of else weight * strength
    return fit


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
