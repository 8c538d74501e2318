"""Evidence from the resolver's answer: how well the words fit the name that it found."""

from math import log

from shuhra.index.entries import PART
from shuhra.mentions.evidence import books, context, genres, people, words
from shuhra.mentions.evidence.registry import answered
from shuhra.mentions.frequencies import RARE
from shuhra.mentions.readings import Reading

#: A record up to this prominence is known only to specialists.
_OBSCURE = 2
#: A title of this many words is one even with no cue.
_LONG_TITLE = 4
#: A chain goes on for this many tokens after "told us", and few of its links died after this year AH.
_CHAIN, _LAST_LINK = 20, 600


def _is_cited(reading: Reading) -> bool:
    cues = (context.located, books.imprint, books.called_a_book, books.source, books.quoted)
    return bool(reading.owner or reading.is_short_form or any(cue(reading) for cue in cues))


@answered(author=1.5, book=1.5, genre=2.5)
def poor_fit(reading: Reading) -> float:
    """The resolver doubts that any of its candidates is meant. This is a logarithm, so it is below 0.

    It counts twice in a paragraph that shows no sign of citing, and little if the words are surely a name.
    """
    is_expected = context.company(reading) or _is_cited(reading) or people.narrated(reading)
    is_surely = context.located(reading) == 1 or (
        is_expected and (people.transmits(reading) or people.honorific(reading))
    )
    return log(min(1.0, reading.fit)) * (0.4 if is_surely else 0.7 if is_expected else 2.0)


@answered(author=-1.5, book=-2.5, genre=-5.0)
def not_whole(reading: Reading) -> float:
    """The words are only part of the name or title."""
    found = reading.found
    if reading.type == "author":
        is_a_person = people.transmits(reading) or people.honorific(reading)
        return not is_a_person and (not found.covers or found.name.strength == PART)
    is_school = genres.school(reading) and not reading.span.text.asker.is_group(found.entry.number)
    return not (found.covers or reading.owner or reading.is_short_form or is_school)


@answered(author=-3.0, book=-4.0, genre=-6.0)
def out_of_order(reading: Reading) -> float:
    """They are not in its order, or some are not in it at all."""
    found = reading.found
    return bool(found.missed or (found.disorder and reading.type == "book"))


@answered(author=-8.0, collection=-70.0, book=-5.0, genre=-10.0)
def spells_another_word(reading: Reading) -> float:
    """Its one word is a better spelling of something else: "Ha'iri" is not Bukhari."""
    found, span = reading.found, reading.span
    return len(span.words) == 1 and max(found.doubt - span.reaches[0].cost / 2, 0.0)


@answered(author=-7.0)
def too_late_for_a_chain(reading: Reading) -> float:
    """It is a link in a chain of transmission, and the candidate lived long after the hadith was compiled."""
    span, died = reading.span, reading.entry.died
    ending = span.text.passage.cues.ending
    earlier = range(span.start - _CHAIN, span.start) if "from" in span.before else ()
    is_link = "transmits" in span.before or any("transmits" in ending.get(at, ()) for at in earlier)
    return is_link and (died is None or died[0] > _LAST_LINK)


@answered(collection=-20.0)
def no_compiler(reading: Reading) -> float:
    """It is not a name that the collection's compiler is cited by: "Sunan" spells only a forebear of one."""
    compiler = reading.span.text.asker.index.entry(reading.entry.authors[0])
    return all(compiler.cited.isdisjoint(reach.terms) for reach in reading.span.reaches)


@answered(author=-2.5)
def honorific_left(reading: Reading) -> float:
    """The name opens with an honorific that the text lacks: "Maghrib" is not Hafiz al-Maghrib."""
    span = reading.span
    is_left = reading.found.name.head > 0 and span.lead == span.first and not reading.is_short_form
    return is_left * (3.0 if words.everyday(reading) else 1.0)


@answered(author=-1.5)
def pieced_together(reading: Reading) -> float:
    """Its words come from different names of his, as a namesake's might."""
    return reading.found.by_others > 0 and not any(typed.word.son_of for typed in reading.span.words)


@answered(author=-8.0, book=-4.0)
def other_generation(reading: Reading) -> float:
    """The text has "Ibn X" and the record "X", or the reverse."""
    return bool(reading.found.ibn_added or reading.found.ibn_dropped)


@answered(author=-2.5, book=-3.0, genre=-3.0)
def article_differs(reading: Reading) -> float:
    """In Arabic letters, one has the article where the other has none: فتح is not الفتح."""
    found = reading.found
    if reading.owner or reading.span.words[0].language != "ar":
        return 0.0
    if reading.type == "author" and (len(found.aligned.pairs) > 1 or reading.span.words[0].word.compound):
        return 0.0
    return any(
        found.query.words[asked].word.definite != bool(found.name.articles >> at & 1)
        for at, asked, _ in found.aligned.pairs
    )


@answered(book=-4.5)
def obscure_and_uncued(reading: Reading) -> float:
    """Thousands of obscure titles are ordinary phrases, so one needs a cue."""
    is_obscure = reading.prominence <= _OBSCURE and not _is_cited(reading)
    if all(typed.frequency > RARE for typed in reading.span.words):
        return is_obscure
    asker = reading.span.text.asker
    telling = sum(not asker.is_listed(typed.word, "prose", "everyday") for typed in reading.span.words)
    return is_obscure * min(max(_LONG_TITLE - telling, 0) / 2, 1)


@answered(book=-2.0)
def one_word_uncued(reading: Reading) -> float:
    """So does a title of one word, which is a word of the language too: المغني is "the singer"."""
    if len(reading.span.words) > 1 or _is_cited(reading) or books.within(reading):
        return 0.0
    return 0.0 if words.long_and_famous(reading) else 0.5 if words.rare(reading) else 1.0
