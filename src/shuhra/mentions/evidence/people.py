"""Cues that a person or a compiler is named."""

from shuhra.index.entries import BEST_KNOWN, FAMOUS, IndexEntry
from shuhra.mentions.evidence.context import company, has_ending, listed, located, related, short_form
from shuhra.mentions.evidence.neighbours import name_before
from shuhra.mentions.evidence.registry import PEOPLE, speaks_against, speaks_for
from shuhra.mentions.readings import Reading
from shuhra.mentions.sequence import is_source_note

#: A chain goes on for this many tokens after "told us", and few of its links died after this year AH.
_CHAIN, _LAST_LINK = 20, 400


def is_a_link(reading: Reading) -> bool:
    """Whether the words are in a hadith's chain."""
    span, ending = reading.span, reading.span.passage.cues.ending
    earlier = range(span.start - _CHAIN, span.start) if "from" in span.before else ()
    return "transmits" in span.before or any("transmits" in ending.get(at, ()) for at in earlier)


def could_be_a_link(person: IndexEntry) -> bool:
    return person.died is not None and person.died[0] <= _LAST_LINK


@speaks_for(*PEOPLE)
def honorific(reading: Reading) -> float:
    """An honorific stands before the words: "Imam Malik", الشيخ ابن باز."""
    return reading.span.has_honorific


@speaks_for(*PEOPLE)
def speaks(reading: Reading) -> float:
    """The bearer is said to speak, write or hold a view: "according to Malik", قال الزجاج, "Tabari wrote"."""
    return "says" in reading.span.before or "said" in reading.span.after


@speaks_for("author")
def transmits(reading: Reading) -> float:
    """The words are a link in a chain of transmission: حدثنا سفيان, "on the authority of Qatada"."""
    return "transmits" in reading.span.before


@speaks_for("author")
def comes_from(reading: Reading) -> float:
    """The word before often introduces a person: عن الزهري."""
    return "from" in reading.span.before


@speaks_for("author")
def blessed_or_dated(reading: Reading) -> float:
    """A blessing or a year of death follows: "Malik (d. 179)"."""
    span, tokens = reading.span, reading.span.passage.tokens
    year = span.after.get("died", len(tokens))
    return "blessed" in span.after or (year < len(tokens) and tokens[year].key.isdigit())


@speaks_for("author")
def after_a_title(reading: Reading) -> float:
    """A title before the words is given to their bearer: the "Malik" of "al-Muwatta by Malik"."""
    previous, span = reading.previous, reading.span
    if previous is None or previous.type != "book":
        return 0.0
    if previous.owner and previous.owner.span.first == span.first:
        return 1.0
    says_by = "by" in span.before or span.passage.words[span.lead].particles == "ل"
    return says_by and span.lead - previous.span.last <= 2


@speaks_for("author")
def before_his_book(reading: Reading) -> float:
    """A title by someone of this name follows: "Muslim, Sahih", "Ahmad in his Musnad"."""
    span, passage, at = reading.span, reading.span.passage, reading.span.last + 1
    if (
        (passage.touches(at) and "within" not in span.after)
        or passage.ends_sentence(span.stop)
        or name_before(reading)
    ):
        return 0.0
    if "chapter" in span.after and span.passage.gap(span.stop).strip():  # "Bukhari, Book on fasting"
        return 0.0
    following = passage.reaches[at : at + (3 if "within" in span.after else 1)]
    titles = (reach.heads & span.reaches[-1].by_author for reach in following)
    alone = span.reaches[0].alone if len(span.words) == 1 else None
    author = alone.number if alone else reading.best_known
    return any(books and books & passage.asker.books_of(author) for books in titles)


@speaks_for(*PEOPLE)
def narrated(reading: Reading) -> float:
    """The bearer is said to have recorded a hadith: "narrated by Ahmad", رواه مسلم, "HR. Muslim"."""
    return "narrated" in reading.span.before


@speaks_for(*PEOPLE)
def narrated_after(reading: Reading) -> float:
    """Words about a hadith's chain follow: ابن ماجه من حديث, "Ahmad with a sound chain"."""
    return "narrated-after" in reading.span.after


_CUES = (honorific, speaks, transmits, blessed_or_dated, narrated, narrated_after, after_a_title)
_CUES_IN_CONTEXT = (located, listed, related, before_his_book)
#: These are too weak for a word that is also one of everyday talk.
_WEAK_CUES = (comes_from, short_form, has_ending, company)


@speaks_for(*PEOPLE)
def known_by_it(reading: Reading) -> float:
    """A cue says that the word is a person's name, and someone famous goes by it alone: قال مالك."""
    span, typed = reading.span, reading.span.words[0]
    if len(span.words) > 1 or span.reaches[0].fame_alone < FAMOUS or typed.word.son_of:
        return 0.0
    weak = _WEAK_CUES if span.reaches[0].is_forename and not typed.is_in("prose", "everyday") else ()
    return any(cue(reading) for cue in (*_CUES, *_CUES_IN_CONTEXT, *weak))


@speaks_for("collection")
def located_soon(reading: Reading) -> float:
    """A volume and a page come a word or two after a famous compiler: البخاري مع الفتح 11/113."""
    span = reading.span
    if reading.prominence < BEST_KNOWN or span.passage.gap(span.stop) != " ":
        return 0.0
    return any(token.before.strip() == "/" for token in span.passage.tokens[span.stop + 2 : span.stop + 4])


@speaks_for("collection")
def source_note(reading: Reading) -> float:
    """The name stands in brackets after a quotation: "Do not be angry." (Bukhari)."""
    return is_source_note(reading.span)


@speaks_against(*PEOPLE)
def prophet(reading: Reading) -> float:
    """The blessing on the Prophet follows, so the words name no author."""
    return "prophet" in reading.span.after


@speaks_for("collection")
def among_compilers(reading: Reading) -> float:
    """A note opens with the name, and goes on with another compiler's: "(Müslim, Ebu Davud)"."""
    span, passage, at = reading.span, reading.span.passage, reading.span.last + 1
    if span.has_honorific or not opens_a_note(reading):
        return 0.0
    at += "and" in span.after and at < len(passage.words) and passage.words[at].start == span.stop
    if (
        at >= len(passage.words)
        or passage.words[at].start > span.stop + 1
        or passage.ends_sentence(span.stop)
    ):
        return 0.0
    reach = passage.reaches[at]
    return reading.prominence == BEST_KNOWN and bool(
        reach.heads & reach.by_author & passage.asker.collections
    )


@speaks_for("collection")
def opens_a_note(reading: Reading) -> float:
    """The name opens a bracket, or opens a line and has a number: مسلم 4/2073."""
    span = reading.span
    gap = span.passage.gap(span.start)
    is_cited = span.locator is not None or span.words[0].capital is None
    return gap.rstrip().endswith(("(", "[")) or (is_cited and (not span.start or "\n" in gap))


@speaks_against("collection")
def only_from(reading: Reading) -> float:
    """Only "in" or "from" makes a book of the name, and it is no usual one: "reports from Abu Nu'aym"."""
    is_cited = reading.span.locator or narrated(reading) or listed(reading)
    return "within" in reading.span.before and reading.prominence < BEST_KNOWN and not is_cited


@speaks_against("collection")
def styled(reading: Reading) -> float:
    """An honorific shows that the person is meant: "narrated from Imam Ahmad"."""
    return reading.span.has_honorific and not narrated(reading)


@speaks_for("author")
def early_forename(reading: Reading) -> float:
    """The text cites, and a famous Companion or early scholar goes by this forename: عن جابر."""
    span = reading.span
    if len(span.words) > 1 or span.reaches[0].fame_alone >= FAMOUS:  # `known_by_it` has counted that
        return 0.0
    is_cited = company(reading) or any(cue(reading) for cue in (*_CUES, comes_from))
    return bool(is_cited and span.passage.early_bearers(span.first))
