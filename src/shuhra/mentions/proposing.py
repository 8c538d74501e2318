"""The readings that start at a word: each run of words that some entry has all of."""

import re
from collections.abc import Iterator

from shuhra.mentions.evidence import books, context, genres, people
from shuhra.mentions.frequencies import COMMON
from shuhra.mentions.readings import Reading
from shuhra.mentions.sequence import chapter_end
from shuhra.mentions.spans import Span, Text

#: The most words in a name or title.
_LONGEST = 14
#: The most small words, such as "of the", between two words of a title.
_LINKS = 2
#: After "and", the name of an author of this prominence is the next of a list, and not more of a title.
_FAMOUS = 5
_NUMERAL = re.compile("[IVXL]+")
#: The cues that can make a name of one common word.
_MARKING = {"book", "book-after", "see", "found-in", "shelf", "says", "transmits", "narrated", "by"}
_GENRE_CUES = (genres.shelf, context.listed, genres.group, genres.discipline, genres.school)
_COLLECTION_CUES = (
    people.narrated,
    people.narrated_after,
    context.located,
    people.located_soon,
    people.chapter,
    people.source_note,
    context.listed,
    books.source,
    books.within,
    context.related,
)


def proposals(text: Text, first: int, previous: Reading | None, also: int = 0) -> Iterator[Reading]:
    """A title is looked for by its first word, but the books in the set `also` by any of theirs."""
    asker, reach = text.asker, text.reaches[first]
    types = asker.index.types
    if not reach.own or (first and text.words[first].start < text.words[first - 1].stop):
        return
    start = text.words[first].start
    if "ibid" in text.passage.cues.starting.get(start, {}) or _NUMERAL.fullmatch(
        text.passage.tokens[start].text
    ):
        return
    entries = {
        "author": reach.own & types["author"],
        "collection": reach.by_author & asker.collections,
        "book": (reach.heads | reach.own & also) & types["book"],
        "genre": reach.own & types["genre"],
    }
    for last in range(first, min(first + _LONGEST, len(text.words))):
        if last > first:
            entries = _extended(text, last, entries)
        entries = {type: found for type, found in entries.items() if found}
        if not entries:
            return
        if last + 1 < len(text.words) and text.words[last + 1].start < text.words[last].stop:
            continue  # the two words share a token, as in "Waliullah"
        span = Span(text, first, last)
        if last == first and not also & entries.get("book", 0) and _is_plain(span, previous):
            continue
        for type, found in entries.items():
            # Entries are numbered in order of prominence.
            reading = Reading(
                span, type, found, asker.index.entry(found.bit_length() - 1).prominence, previous
            )
            if _is_worth_weighing(reading):
                yield reading


def _is_plain(span: Span, previous: Reading | None) -> bool:
    """Whether it is one common word that nothing marks out. Most words are, so this saves time."""
    typed, word = span.words[0], span.words[0].word
    if typed.frequency < COMMON or typed.capital or word.son_of or span.reaches[0].fame_alone or span.ending:
        return False
    if word.is_arabic and (word.definite or typed.language != "ar"):
        return False
    is_cued = _MARKING & (span.before.keys() | span.after.keys()) or span.locator or span.is_quoted
    return not (is_cued or span.lead < span.first or (previous and "and" in span.before))


def _is_worth_weighing(reading: Reading) -> bool:
    if reading.type == "genre":
        return any(cue(reading) for cue in _GENRE_CUES)
    return reading.type != "collection" or _cites_a_collection(reading)


def _extended(text: Text, at: int, entries: dict[str, int]) -> dict[str, int]:
    """The entries that have one more word too. A title may run on with its author's name."""
    word, reach = text.words[at], text.reaches[at]
    if not word.joined or word.start - text.words[at - 1].stop > _LINKS:
        return {}
    if text.touches(at):
        beside = {"book": reach.own | reach.by_author, "collection": reach.by_author}
        return {type: found & beside.get(type, reach.own) for type, found in entries.items()}
    if word.word.opens_segment or (word.particles == "ل" and reach.by_author & entries.get("book", 0)):
        return {}  # "by" brings in the author, who is a mention of his own
    has_and = text.is_conjoined(at) or "and" in text.passage.cues.ending.get(word.start, {})
    if has_and and (word.word.son_of or word.word.compound or reach.fame_alone >= _FAMOUS):
        return {"genre": entries.get("genre", 0) & reach.own}
    return {type: entries.get(type, 0) & reach.own for type in ("book", "genre")}


def _title_may_follow(reading: Reading) -> bool:
    """In "Bayhaqi, X, 7905", X is another book. Only the best-known collections are cited by chapter."""
    text, at = reading.span.text, reading.span.last + 1
    if (
        reading.prominence >= _FAMOUS
        or text.passage.gap(reading.span.stop).strip() != ","
        or reading.span.locator
    ):
        return False
    if at == len(text.words) or text.reaches[at].fame_alone or text.words[at].word.son_of:
        return False
    return chapter_end(text, at) is not None and not text.asker.is_listed(
        text.words[at].word, "citations", "chapter"
    )


def _cites_a_collection(reading: Reading) -> bool:
    """Whether a cue makes a compiler stand for his collection. "Narrated by X in Y" cites Y."""
    span = reading.span
    if ("within" in span.after and not people.chapter(reading)) or span.ending == "possessive":
        return False
    if span.locator and span.locator.number and not (people.narrated(reading) or context.listed(reading)):
        died = span.text.asker.index.entry(reading.entries.bit_length() - 1).died
        if died and died[0] <= int(span.locator.number) <= died[1]:
            return False  # "al-Bukhari (256)" gives the year of his death
    owner = reading.previous.owner if reading.previous else None
    if people.after_a_title(reading) or (owner and owner.span.first == span.first):
        return False  # "al-Thiqat by Ibn Hibban (7/464)"
    if _title_may_follow(reading):
        return False
    return any(cue(reading) for cue in _COLLECTION_CUES)
