"""The parts of a personal name: which word is the given name, the father, the kunya and so on."""

from collections.abc import Callable
from enum import Enum

from shuhra.text.word import ALLAH, Word


class Part(Enum):
    """A word's job in "Ṭabarī, Muḥibb al-Dīn Abū Jaʿfar Aḥmad ibn ʿAbd Allāh ibn Muḥammad al-Makkī"."""

    HEADING = "what a catalogue puts before the comma: Ṭabarī"
    LAQAB = "Muḥibb al-Dīn"
    KUNYA = "Abū Jaʿfar"
    GIVEN = "Aḥmad"
    FATHER = "ʿAbd Allāh"
    FOREBEAR = "Muḥammad"
    SECOND = "a forename after the first, with no ibn: a father, or half of a double name"
    OTHER = "a nisba or a family name: al-Makkī"


_BY_COMPOUND = {"abu": Part.KUNYA, "abu-abd": Part.KUNYA, "din": Part.LAQAB}


def name_parts(words: list[Word], can_be_given: Callable[[int], bool] = lambda at: True) -> list[Part]:
    """The part of each word of a name, whose honorifics have been left out.

    With neither an "ibn" nor a comma to show it, the first word is the given name only if
    `can_be_given` says so of its position.
    """
    parts = [Part.FOREBEAR if word.son_of else _BY_COMPOUND.get(word.compound, Part.OTHER) for word in words]
    comma = next((at for at, word in enumerate(words) if at and word.opens_segment), 0)
    given = _before_ibn(words)
    if comma and (given is None or given >= comma) and not words[comma].son_of:
        parts[:comma] = [Part.HEADING] * comma
    else:
        comma = 0
    if given is not None:
        father = next(at for at in range(given + 1, len(words)) if words[at].son_of)
        parts[given] = Part.GIVEN
        if words[father].compound != "din":
            parts[father] = Part.FATHER
        return parts
    _mark_forenames(words, parts, comma, can_be_given)
    return parts


def _mark_forenames(
    words: list[Word], parts: list[Part], start: int, can_be_given: Callable[[int], bool]
) -> None:
    """Mark the given name, and a second one, in a name with no "X ibn Y". `start` is past any heading."""
    first = next((at for at in range(start, len(words)) if parts[at] not in (Part.KUNYA, Part.LAQAB)), None)
    if first is None or not _is_forename(words[first]):
        return
    # With no heading, the last word is the surname.
    last = len(words) if start else len(words) - 1
    if first < last and (start or can_be_given(first)):
        parts[first] = Part.GIVEN
        second = first + 1 + (first + 1 < last and _ends_a_name(words[first + 1]))
        if second < last and _is_forename(words[second]):
            parts[second] = Part.SECOND


def _ends_a_name(word: Word) -> bool:
    """Whether it is the second half of a name such as Hibat Allah."""
    return word.stem == ALLAH and not word.compound


def _is_forename(word: Word) -> bool:
    is_nisba = word.definite and not word.compound and word.stem.endswith(("ي", "i", "y"))
    return not (word.son_of or word.family or is_nisba) and word.compound in ("", "abd")


def _before_ibn(words: list[Word]) -> int | None:
    """The position of X in "… X ibn Y"."""
    for at, word in enumerate(words):
        if at and word.son_of and not word.opens_segment:
            given = at - 1 - (at > 1 and _ends_a_name(words[at - 1]))
            if _is_forename(words[given]):
                return given
            if not any(other.opens_segment for other in words[at:]):
                return None
    return None
