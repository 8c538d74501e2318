"""Cues that a subject is meant as a shelf of books."""

from shuhra.index.bitsets import members
from shuhra.mentions.evidence.context import listed
from shuhra.mentions.evidence.registry import speaks_for
from shuhra.mentions.frequencies import COMMON
from shuhra.mentions.readings import Reading


@speaks_for("genre")
def shelf(reading: Reading) -> float:
    """The text speaks of the books on a subject: "books of tafsir", "history books", كتب النحو."""
    span = reading.span
    return "shelf" in span.before or ("shelf" in span.after and span.words[0].capital is not None)


def discipline(reading: Reading) -> bool:
    """Whether one of the words says that they name a discipline: "Hanafi fiqh", أصول الفقه."""
    words = reading.span.words
    return len(words) > 1 and any(typed.is_in("prose", "discipline") for typed in words)


def may_be_a_group(reading: Reading) -> bool:
    """Whether the words are the name of a set of books or people: "the six books", الصحيحين."""
    first = reading.span.words[0]
    is_a_word = len(reading.span.words) == 1 and (
        first.frequency >= COMMON or (first.capital is False and first.language != "en")
    )
    asker = reading.span.passage.asker
    groups = [] if is_a_word else filter(asker.member_type, members(reading.entries))
    names = (name.terms[name.head :] for group in groups for name in asker.index.entry(group).names)
    return any(len(name) <= len(reading.span.words) and _has_all(reading, name) for name in names)


def _has_all(reading: Reading, terms: list[int]) -> bool:
    return all(any(term in reach.terms for reach in reading.span.reaches) for term in terms)


@speaks_for("genre")
def school(reading: Reading) -> float:
    """The words name a school of law or its followers: "mazhab Syafi'i", "the Hanafis", الحنابلة."""
    span, last = reading.span, reading.span.words[-1]
    if not last.is_in("prose", "follower"):
        return last.is_in("prose", "followers")
    is_called_so = "school" in span.before or "school" in span.after or "school" in span.opening
    return is_called_so or span.ending == "plural" or listed(reading)
