"""Cues that a subject is meant as a shelf of books."""

from shuhra.index.bitsets import members
from shuhra.mentions.evidence.context import listed
from shuhra.mentions.evidence.registry import seen
from shuhra.mentions.frequencies import COMMON
from shuhra.mentions.readings import Reading


@seen(genre=7.0)
def shelf(reading: Reading) -> float:
    """ "Books of tafsir", "history books", كتب النحو."""
    span = reading.span
    return "shelf" in span.before or ("shelf" in span.after and span.words[0].capital is not None)


@seen(genre=7.0)
def discipline(reading: Reading) -> float:
    """It is a subject of several words that says so itself: "Hanafi fiqh", أصول الفقه."""
    span = reading.span
    asker = span.text.asker
    return len(span.words) > 1 and any(asker.is_listed(w.word, "prose", "discipline") for w in span.words)


@seen(genre=8.0)
def group(reading: Reading) -> float:
    """It names a set of books or people: "the six books", الصحيحين."""
    asker = reading.span.text.asker
    numbers = [reading.entry.number] if reading.outcome else members(reading.entries)
    first = reading.span.words[0]
    is_a_word = len(reading.span.words) == 1 and (
        first.frequency >= COMMON or (first.capital is False and first.language != "en")
    )
    return not is_a_word and any(map(asker.is_group, numbers))


@seen(genre=8.0)
def school(reading: Reading) -> float:
    """ "Mazhab Syafi'i", "the Hanafi school", الحنابلة."""
    span = reading.span
    asker, word = span.text.asker, span.words[-1].word
    if reading.previous and reading.previous.type == "genre" and listed(reading):
        return asker.is_listed(word, "prose", "follower") or asker.is_listed(word, "prose", "followers")
    if asker.is_listed(word, "prose", "follower"):
        opening = span.text.passage.cues.starting.get(span.start, {})
        return (
            "school" in span.before or "school" in span.after or "school" in opening or span.words[-1].plural
        )
    return asker.is_listed(word, "prose", "followers")
