"""Evidence from the resolver's answer: how well the words fit the name that it found.

All of it must speak against a reading, because `Stages` relies on that.
"""

from math import log

from shuhra.index.entries import PART, WELL_KNOWN
from shuhra.mentions.evidence import books, context, genres, words
from shuhra.mentions.evidence.registry import ALL, NAMES, PEOPLE, speaks_against
from shuhra.mentions.readings import BEST_KNOWN, Reading
from shuhra.text import fold
from shuhra.text.spelling import WELL_SPELT

#: A chain goes on for this many tokens after "told us", and few of its links died after this year AH.
_CHAIN, _LAST_LINK = 20, 400
_CITING = (
    context.located,
    context.numbered,
    context.related,
    books.imprint,
    books.called_a_book,
    books.source,
)


def _is_cited(reading: Reading) -> bool:
    is_known = reading.owner is not None or reading.earlier is not None
    return is_known or reading.span.is_quoted or any(cue(reading) for cue in _CITING)


@speaks_against(*ALL)
def poor_fit(reading: Reading) -> float:
    """Even if the words are a name, it may be that of someone or something with no record."""
    return -log(min(1.0, sum([one.probability for one in reading.candidates])))


@speaks_against(*NAMES)
def less_famous(reading: Reading) -> float:
    """The record that fits is less well known than others that have these words."""
    return max(reading.prominence - reading.entry.prominence, 0)


@speaks_against("author", "book", "genre")
def not_whole(reading: Reading) -> float:
    """The words are only part of the name or title."""
    found = reading.found
    if reading.type == "author":
        return not found.covers or found.name.strength == PART
    is_school = reading.type == "genre" and genres.school(reading) and not reading.is_group
    return not (found.covers or reading.owner or is_school)


@speaks_against(*NAMES)
def not_plainly(reading: Reading) -> float:
    """The words are not just one of the record's whole names, in a usual spelling."""
    found = reading.found
    return not (found.is_plainly_its_name or (found.covers and "book" in reading.span.before))


@speaks_against(*ALL)
def out_of_order(reading: Reading) -> float:
    """Some of the words are not in the name, or not in the title's order."""
    found = reading.found
    return bool(found.missed or (found.disorder and reading.type == "book"))


@speaks_against(*ALL)
def spells_another_word(reading: Reading) -> float:
    """The word is a better spelling of something else: "Ha'iri" is not Bukhari."""
    return (
        len(reading.span.words) == 1
        and max(reading.found.doubt - reading.span.reaches[0].cost, 0.0) / WELL_SPELT
    )


@speaks_against("book")
def translated(reading: Reading) -> float:
    """The words translate the title, and a translation is often an ordinary phrase: "major sins"."""
    return reading.found.name.kind in ("english-title", "english-gloss", "translated-title")


@speaks_against("author")
def anyones(reading: Reading) -> float:
    """The word is a bare forename, whose best-known bearer is not famous enough to own it: "Zuhayr"."""
    span, found, word = reading.span, reading.found, reading.span.words[0].word
    if len(span.words) > 1 or word.son_of or found.honorific or reading.earlier is not None:
        return 0.0
    is_forename = word.compound in ("abd", "abu") or (span.reaches[0].is_forename and not word.definite)
    return is_forename and not (found.whole and reading.entry.prominence == BEST_KNOWN)


@speaks_against("author")
def too_late_for_a_chain(reading: Reading) -> float:
    """The words are a link in a hadith's chain, but this bearer of the name lived long afterwards."""
    span, died = reading.span, reading.entry.died
    ending = span.passage.cues.ending
    earlier = range(span.start - _CHAIN, span.start) if "from" in span.before else ()
    is_link = "transmits" in span.before or any("transmits" in ending.get(at, ()) for at in earlier)
    return is_link and (died is None or died[0] > _LAST_LINK)


@speaks_against(*PEOPLE)
def honorific_left(reading: Reading) -> float:
    """The name opens with an honorific that the text lacks: "Maghrib" is not Hafiz al-Maghrib."""
    return reading.found.name.head > 0 and not reading.span.has_honorific


@speaks_against(*PEOPLE)
def pieced_together(reading: Reading) -> float:
    """The words come from different names of one person, as a namesake's might."""
    return reading.found.by_others > 0


@speaks_against(*NAMES)
def other_generation(reading: Reading) -> float:
    """One of the text and the record has "Ibn" where the other has none: قتيبة is not Ibn Qutayba."""
    return reading.found.ibn_added or reading.found.ibn_dropped


@speaks_against(*ALL)
def article_differs(reading: Reading) -> float:
    """One of the text and the record has the Arabic article where the other has none: فتح is not الفتح."""
    found, first = reading.found, reading.span.words[0]
    if reading.owner or first.language != "ar":
        return 0.0
    if reading.type == "author" and (len(found.aligned.pairs) > 1 or first.word.compound):
        return 0.0
    return any(
        found.query.words[asked].word.definite != bool(found.name.articles >> at & 1)
        for at, asked, _ in found.aligned.pairs
    )


@speaks_against("book")
def obscure_and_uncued(reading: Reading) -> float:
    """The book is obscure and nothing cites it as a book, and thousands of titles are ordinary phrases."""
    return reading.entry.prominence < WELL_KNOWN and not _is_cited(reading)


@speaks_against("book")
def one_word_uncued(reading: Reading) -> float:
    """Nothing cites the word as a book, and it has a meaning of its own: المغني is "the singer"."""
    is_marked = _is_cited(reading) or books.within(reading) or words.long_and_famous(reading)
    return len(reading.span.words) == 1 and not is_marked


@speaks_against("genre")
def no_group(reading: Reading) -> float:
    """The words occur in the name of a set of books or people, but what fits them is only a subject."""
    cues = (genres.shelf, genres.discipline, genres.school, context.listed)
    return not reading.is_group and not any(cue(reading) for cue in cues)


@speaks_against("genre")
def only_a_count(reading: Reading) -> float:
    """The words lack the "the" of a set's name, so they may only count things: "I read six books"."""
    span = reading.span
    name, typed = fold(reading.found.name.text).split(), span.typed()
    before = [token.key for token in span.passage.tokens[span.start - 1 : span.start]]
    return reading.is_group and typed.islower() and fold(typed).split() == name[1:] and before != name[:1]
