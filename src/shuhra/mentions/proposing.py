"""The readings that start at a word: each run of words that some entry has all of."""

import re
from collections.abc import Iterator

from shuhra.index.entries import BEST_KNOWN
from shuhra.mentions.evidence import books, context, genres, people
from shuhra.mentions.locators import locator_at
from shuhra.mentions.reaches import IndexedPassage
from shuhra.mentions.readings import Reading
from shuhra.mentions.sequence import chapter_end, chapter_follows
from shuhra.mentions.single_words import is_passed_over, named_alone
from shuhra.mentions.spans import WordSpan

#: The most words in a name or title.
_LONGEST = 14
#: The most small words, such as "of the", between two words of a title.
_LINKS = 2
_NUMERAL = re.compile("[IVXL]+")
_GENRE_CUES = (genres.shelf, context.listed, genres.may_be_a_group, genres.discipline, genres.school)
_COLLECTION_CUES = (
    people.narrated,
    people.narrated_after,
    context.located,
    context.numbered,
    people.located_soon,
    people.source_note,
    people.among_compilers,
    context.listed,
    books.source,
    context.related,
)


def proposals(
    passage: IndexedPassage, first: int, previous: Reading | None, also: int = 0
) -> Iterator[Reading]:
    """A title is looked for by its first word, but the books in the set `also` by any of theirs."""
    if not _may_open_a_name(passage, first):
        return
    if is_passed_over(passage, first) and not _may_run_on(passage, first):
        return
    runs = list(_runs(passage, first, also))
    for last, entries in runs:
        if last == first and not (entries := named_alone(passage, first, entries, previous, also)):
            continue
        span, runs_on = WordSpan(passage, first, last), last < runs[-1][0]
        for type, found in entries.items():
            # A compiler's name alone means his book only as a "collection", which needs a cue.
            own = found & ~entries.get("collection", 0) if type == "book" else found
            if own and _is_worth_weighing(reading := Reading(span, type, own, previous, runs_on)):
                yield reading


def _may_open_a_name(passage: IndexedPassage, at: int) -> bool:
    if not passage.reaches[at].own or _shares_a_token(passage, at):
        return False
    start = passage.words[at].start
    return "ibid" not in passage.cues.starting.get(start, {}) and not _NUMERAL.fullmatch(
        passage.tokens[start].text
    )


def _may_run_on(passage: IndexedPassage, at: int) -> bool:
    """Whether some entry has both a word and the next."""
    if at + 1 == len(passage.words) or not passage.words[at + 1].joined:
        return False
    reach, following = passage.reaches[at], passage.reaches[at + 1]
    if at + 1 in passage.honorifics or reach.own & following.own or reach.own & following.by_author:
        return True
    return bool(reach.by_author & passage.asker.collections & following.by_author)


def _shares_a_token(passage: IndexedPassage, at: int) -> bool:
    """Whether a word is written together with the one before it, as in "Waliullah"."""
    return 0 < at < len(passage.words) and passage.words[at].start < passage.words[at - 1].stop


def _runs(passage: IndexedPassage, first: int, also: int) -> Iterator[tuple[int, dict[str, int]]]:
    """The last word of each run from `first`, with the entries of each type that have all its words."""
    reach, types = passage.reaches[first], passage.asker.types
    entries = {
        "author": reach.own & types["author"],
        "collection": reach.by_author & passage.asker.collections,
        "book": (reach.heads | reach.own & also) & types["book"],
        "genre": reach.own & types["genre"],
    }
    longest = _LONGEST if _may_run_on(passage, first) else 1
    for last in range(first, min(first + longest, len(passage.words))):
        extended = _extended(passage, last, entries) if last > first else entries
        if not (entries := {type: found for type, found in extended.items() if found}):
            return
        trails_off = last > first and passage.words[last].is_small and not passage.reaches[last].is_forename
        trails_off = trails_off or (last > first and _is_styling(passage, last, entries))
        if not (trails_off or _shares_a_token(passage, last + 1)):
            yield last, entries


def _is_styling(passage: IndexedPassage, at: int, entries: dict[str, int]) -> bool:
    """Whether a word is an honorific that stands between a title and its author's name."""
    reach = passage.reaches[at]
    return at in passage.honorifics and not any(
        found & (reach.own | reach.by_author) for found in entries.values()
    )


def _is_worth_weighing(reading: Reading) -> bool:
    if reading.type == "genre":
        return any(cue(reading) for cue in _GENRE_CUES)
    span, honorifics = reading.span, reading.span.passage.honorifics
    if reading.type != "book" and span.first in honorifics and span.last not in honorifics:
        return False  # the name is read at its own first word, with the honorific before it
    return reading.type != "collection" or _cites_a_collection(reading)


def _extended(passage: IndexedPassage, at: int, entries: dict[str, int]) -> dict[str, int]:
    """The entries that have one more word too. A title may run on with its author's name."""
    word, reach = passage.words[at], passage.reaches[at]
    if not word.joined or word.start - passage.words[at - 1].stop > _LINKS:
        return {}
    if passage.touches(at):
        beside = {"book": reach.own | reach.by_author, "collection": reach.by_author}
        extended = {type: found & beside.get(type, reach.own) for type, found in entries.items()}
        if at in passage.honorifics and passage.touches(at + 1):
            extended["book"] = entries.get("book", 0)  # "Fatawa al-Shaykh Ibn Baz"
        return extended
    if word.word.opens_segment or (word.particles == "ل" and reach.by_author & entries.get("book", 0)):
        return {}  # "by" brings in the author, who is a mention of his own
    has_and = passage.is_conjoined(at) or "and" in passage.cues.ending.get(word.start, {})
    if has_and and (word.word.son_of or word.word.compound or reach.fame_alone >= BEST_KNOWN):
        # The next name of a list, and not more of a title.
        return {"genre": entries.get("genre", 0) & reach.own}
    return {type: entries.get(type, 0) & reach.own for type in ("book", "genre")}


def _title_may_follow(reading: Reading) -> bool:
    """In "Bayhaqi, X, 7905" and "Bukhari, X, p. 4", X is another book.

    Only the best-known collections are cited by chapter, and then with a number and no page.
    """
    span, passage, at = reading.span, reading.span.passage, reading.span.last + 1
    if passage.gap(span.stop).strip() != "," or span.locator or (end := chapter_end(passage, at)) is None:
        return False
    word, locator = passage.words[at], locator_at(passage, end)
    if passage.reaches[at].fame_alone or word.word.son_of or word.is_in("citations", "chapter"):
        return False
    is_paged = locator is not None and locator.page is not None and "chapter" not in span.after
    return is_paged or reading.prominence < BEST_KNOWN


def _cites_a_collection(reading: Reading) -> bool:
    """Whether a cue makes a compiler stand for his collection. "Narrated by X in Y" cites Y."""
    span = reading.span
    if ("within" in span.after and not chapter_follows(span)) or span.ending == "possessive":
        return False
    if span.locator and span.locator.number and not (people.narrated(reading) or context.listed(reading)):
        died = span.passage.asker.index.entry(reading.best_known).died
        if died and died[0] <= int(span.locator.number) <= died[1]:
            return False  # "al-Bukhari (256)" gives the year of his death
    if people.after_a_title(reading):
        return False  # "al-Thiqat by Ibn Hibban (7/464)"
    is_cued = any(cue(reading) for cue in _COLLECTION_CUES) or chapter_follows(span)
    is_cued = is_cued or (books.within(reading) and len(span.words) == 1)  # "in Bukhari"
    return is_cued and not _title_may_follow(reading)
