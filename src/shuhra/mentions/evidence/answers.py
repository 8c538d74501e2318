"""Evidence from the resolver's answer: how well the words fit the name that it found.

All of it must speak against a reading, because `Stages` relies on that.
"""

from math import log

from shuhra import vocabulary
from shuhra.index.entries import BEST_KNOWN, PART, WELL_KNOWN
from shuhra.mentions.evidence import books, context, forms, genres, people, words
from shuhra.mentions.evidence.registry import ALL, NAMES, PEOPLE, speaks_against
from shuhra.mentions.readings import Reading
from shuhra.mentions.sequence import owns
from shuhra.text import fold
from shuhra.text.spelling import WELL_SPELT
from shuhra.text.tokens import tokenise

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
    if found.by_author or found.author_words:  # beside its author, a title's first words are enough
        is_clipped = reading.owner and not (found.head_left or found.missed or found.gaps)
        return not ((found.covers or is_clipped) and found.is_usually_spelt)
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
    is_marked = forms.title_case(reading) or reading.span.is_quoted
    return not is_marked and reading.found.name.kind in ("english-title", "english-gloss", "translated-title")


@speaks_against("author")
def anyones(reading: Reading) -> float:
    """The word is a bare forename, whose best-known bearer is not famous enough to own it: "Zuhayr"."""
    span, found, word = reading.span, reading.found, reading.span.words[0].word
    if len(span.words) > 1 or word.son_of or found.honorific or reading.earlier is not None:
        return 0.0
    if word.compound == "abu":
        return not (found.whole and found.name.cited)
    is_forename = word.compound == "abd" or (span.reaches[0].is_forename and not word.definite)
    return is_forename and not (found.whole and reading.entry.prominence == BEST_KNOWN)


@speaks_against("author")
def too_late_for_a_chain(reading: Reading) -> float:
    """The words are a link in a hadith's chain, but this bearer of the name lived long afterwards."""
    return people.is_a_link(reading) and not people.could_be_a_link(reading.entry)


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
    if reading.entry.prominence >= WELL_KNOWN or _is_cited(reading):
        return 0.0
    return 1 / max(len(reading.span.words) - 1, 1)  # a long one is seldom met by chance


@speaks_against("book")
def one_word_uncued(reading: Reading) -> float:
    """Nothing cites the word as a book, and it has a meaning of its own: المغني is "the singer"."""
    is_marked = _is_cited(reading) or books.within(reading) or words.long_and_famous(reading)
    return len(reading.span.words) == 1 and not is_marked


@speaks_against("genre")
def only_a_count(reading: Reading) -> float:
    """The words lack the "the" of a set's name, so they may only count things: "I read six books"."""
    span = reading.span
    name, typed = fold(reading.found.name.text).split(), span.typed()
    before = [token.key for token in span.passage.tokens[span.start - 1 : span.start]]
    return reading.is_group and typed.islower() and fold(typed).split() == name[1:] and before != name[:1]


@speaks_against("book")
def not_that_authors(reading: Reading) -> float:
    """A name stands just before the title as its author's, and the book is someone else's."""
    author = reading.previous
    if reading.owner or author is None or author.type != "author" or not owns(author, reading.span):
        return 0.0
    cues = reading.span.passage.cues.starting
    if reading.found.in_author:  # the title says whose it is: قال الشافعي في مختصر المزني
        return 0.0
    if any(at not in cues for at in range(author.span.stop, reading.span.start)):
        return 0.0
    books_of = reading.span.passage.asker.books_of
    return not any(books_of(one.number) >> reading.entry.number & 1 for one in author.candidates[:3])


@speaks_against("book")
def two_names(reading: Reading) -> float:
    """The text has "and" between words where the title has none: "al-Hasan and al-Husayn"."""
    span, name = reading.span, tokenise(reading.found.name.text)
    has_and = any("and" in span.passage.cues.starting.get(at, ()) for at in range(span.start + 1, span.stop))
    ands = vocabulary.words("prose", "and")
    return has_and and not any(token.key.startswith(("و", "wa")) or token.key in ands for token in name[1:])
