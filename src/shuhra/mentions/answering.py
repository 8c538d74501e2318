"""Getting the resolver's answer for a reading, with what the text around it adds."""

from shuhra.mentions.asking import Asker
from shuhra.mentions.evidence import genres
from shuhra.mentions.memory import Memory, followed
from shuhra.mentions.readings import Reading, doubted, settled
from shuhra.mentions.spans import Span
from shuhra.resolver.outcome import Outcome

#: An ambiguous author's candidates may own a title beside him, down to this probability.
_POSSIBLE = 0.01
#: A cue picks the first bearer of a common name if he is this famous, and this many times the next as likely.
_FAMOUS, _CLEAR_LEAD = 4, 5
#: A word such as "mazhab" settles a school that the resolver finds this likely without it.
_LIKELY = 0.4


def books_of(asker: Asker, author: Reading) -> int:
    """The books of whoever an author's or a compiler's name may mean, as a bit set."""
    books = 0
    for one in author.candidates:
        entry = one.found.entry
        is_possible = one.probability >= _POSSIBLE and not (one.found.ibn_added or one.found.ibn_dropped)
        if is_possible or one is author.candidates[0]:
            books |= asker.books_of(entry.authors[0] if entry.authors else entry.number)
    return books


def answer(reading: Reading, memory: Memory) -> Outcome:
    """Whose name the words are, given that they are one."""
    span = reading.span
    asker, name = span.text.asker, span.typed()
    if reading.type == "collection":
        return _collection(reading)
    if reading.owner:
        return asker.ask(name, "book", name_of(reading.owner), books_of(asker, reading.owner))
    outcome = asker.ask(name, reading.type)
    if reading.type == "genre" and genres.school(reading) and _stands_out(outcome, least_fame=0):
        return settled(outcome, outcome.candidates[0]) if outcome.probability > _LIKELY else outcome
    if reading.type == "author" and span.lead < span.first:
        outcome = _with_honorific(outcome, asker.ask(span.typed(with_honorifics=True), "author"))
        if outcome.status != "match" and span.lead < span.first - 1:
            nearest = Span(span.text, span.first - 1, span.last)
            outcome = _with_honorific(outcome, asker.ask(nearest.typed(), "author"))
    if reading.is_short_form:
        earlier = asker.ask(name, reading.type, None, 1 << (memory.fuller(reading) or 0)).candidates
        short = followed(outcome, earlier[0]) if earlier else None
        reading.is_short_form = short is not None
        outcome = short or outcome
    return doubted(outcome) if outcome.status == "match" and _is_anyones(reading, outcome) else outcome


def _is_anyones(reading: Reading, outcome: Outcome) -> bool:
    """Whether it is a bare forename. In a search "Zuhayr" is the poet, and in a text he may be anyone."""
    span, first = reading.span, outcome.candidates[0].found
    word = span.words[0].word
    is_bare = len(span.words) == 1 and span.reaches[0].is_forename and not (word.son_of or word.definite)
    is_link = "transmits" in span.before and word.compound == "abu"
    is_bare = is_bare or (len(span.words) == 1 and (word.compound == "abd" or is_link) and not word.son_of)
    is_known = first.honorific or (first.whole and first.entry.prominence > _FAMOUS)
    return reading.type == "author" and is_bare and not is_known


def name_of(author: Reading) -> str:
    """The name to give the resolver as a book's author: his record's if it is known who is meant."""
    if not author.is_sure:
        return author.span.typed()
    entry = author.entry
    person = author.span.text.asker.index.entry(entry.authors[0]) if entry.authors else entry
    return person.names[0].text


def _with_honorific(bare: Outcome, styled: Outcome) -> Outcome:
    """An honorific may be part of what someone is known by: "Imam Ahmad", "al-Qadi Iyad"."""
    if styled.status not in ("match", "ambiguous") and _stands_out(styled):
        found = styled.candidates[0].found
        if found.honorific and found.whole:
            return settled(styled, styled.candidates[0])
    is_own = styled.status in ("match", "ambiguous") and styled.candidates[0].found.honorific
    return styled if is_own or styled.probability > bare.probability else bare


def _collection(reading: Reading) -> Outcome:
    """Few compilers are cited by a bare forename, so "narrated by Ahmad" is sure though "Ahmad" is not."""
    span = reading.span
    outcome = span.text.asker.ask(span.typed(), "collection")
    if not outcome.is_sure and _stands_out(outcome):
        first = outcome.candidates[0]
        if not first.found.head_left:
            return settled(outcome, first)
    return outcome if outcome.status == "match" else _through_compiler(reading) or outcome


def _through_compiler(reading: Reading) -> Outcome | None:
    """The collection of the person whom the words surely name, if he has one."""
    asker = reading.span.text.asker
    person = asker.ask(reading.span.typed(), "author")
    if person.status != "match":
        return None
    books = asker.books_of(person.candidates[0].found.entry.number) & asker.collections
    if not books:
        return None
    book = asker.ask(asker.index.entry(books.bit_length() - 1).names[0].text, "book", None, books)
    return settled(book, book.candidates[0]) if book.candidates else None


def _stands_out(outcome: Outcome, least_fame: int = _FAMOUS) -> bool:
    ranked = outcome.candidates
    if not ranked or ranked[0].found.entry.prominence < least_fame:
        return False
    return len(ranked) == 1 or ranked[0].probability >= _CLEAR_LEAD * ranked[1].probability
