"""The readings that start at a word: each run of words that some entry has all of."""

from collections.abc import Iterator

from shuhra.mentions.evidence import surroundings
from shuhra.mentions.readings import Reading
from shuhra.mentions.spans import Span, Text

#: The most words in a name or title.
_LONGEST = 14
#: The most small words, such as "of the", between two words of a title.
_LINKS = 2
#: After "and", the name of an author of this prominence is the next of a list, and not more of a title.
_FAMOUS = 5
_COLLECTION_CUES = (
    surroundings.narrated,
    surroundings.located,
    surroundings.chapter,
    surroundings.source_note,
    surroundings.listed,
    surroundings.source,
    surroundings.within,
    surroundings.related,
)


def proposals(text: Text, first: int, previous: Reading | None, also: int = 0) -> Iterator[Reading]:
    """A title is looked for by its first word, but the books in the set `also` by any of theirs."""
    asker, reach = text.asker, text.reaches[first]
    types = asker.index.types
    if not reach.own or (first and text.words[first].start < text.words[first - 1].stop):
        return
    if "ibid" in text.passage.cues.starting.get(text.words[first].start, {}):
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
        for type, found in entries.items():
            # Entries are numbered in order of prominence.
            reading = Reading(
                span, type, found, asker.index.entry(found.bit_length() - 1).prominence, previous
            )
            if type != "collection" or _cites_a_collection(reading):
                yield reading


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


def _cites_a_collection(reading: Reading) -> bool:
    """Whether a cue makes a compiler stand for his collection. "Narrated by X in Y" cites Y."""
    span = reading.span
    if ("within" in span.after and not surroundings.chapter(reading)) or span.ending == "possessive":
        return False
    if (
        span.locator
        and span.locator.number
        and not (surroundings.narrated(reading) or surroundings.listed(reading))
    ):
        died = span.text.asker.index.entry(reading.entries.bit_length() - 1).died
        if died and died[0] <= int(span.locator.number) <= died[1]:
            return False  # "al-Bukhari (256)" gives the year of his death
    return any(cue(reading) for cue in _COLLECTION_CUES)
