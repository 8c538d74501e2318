"""Asking the resolver about a reading. All that the text around it knows goes into the question."""

from itertools import islice

from shuhra.index.bitsets import bitset, members
from shuhra.index.entries import BEST_KNOWN
from shuhra.mentions.evidence import EVIDENCE, books, genres, people
from shuhra.mentions.readings import Reading
from shuhra.mentions.spans import WordSpan
from shuhra.resolver.outcome import Outcome


def answer(reading: Reading) -> bool:
    """Ask whose name the words are, given that they are one, and say whether anything fits."""
    span, asker = reading.span, reading.span.passage.asker
    if reading.owner:
        his = books_of(reading.owner)
        opened = his & reading.entries & span.reaches[0].heads  # his titles that start with these words
        reading.outcome = asker.ask(
            span.typed(), "book", _name_of(reading.owner), allowed=his, expected=opened
        )
    else:
        styled = _with_honorific(reading) if reading.type == "author" and span.has_honorific else None
        reading.outcome = styled or _ask(reading, span.typed())
    return reading.outcome.status != "no_match"


def books_of(author: Reading) -> int:
    """The books of whoever an author's or a compiler's name may mean, as a bit set."""
    his, least = 0, EVIDENCE.threshold("possible_author")
    for one in author.candidates:
        found = one.found
        if one is author.candidates[0] or (
            one.probability >= least and not (found.ibn_added or found.ibn_dropped)
        ):
            his |= author.span.passage.asker.books_of(
                found.entry.authors[0] if found.entry.authors else one.number
            )
    return his


def ask_as_owner(author: Reading, book: Reading) -> None:
    """Ask again about an author, now that a title tells him from his namesakes.

    A compiler who stands just before the title, with no number of his own, is the person after all.
    """
    asker, span = author.span.passage.asker, author.span
    writers = bitset(book.entry.authors, asker.index.size)
    if author.type == "collection" and book.previous is author and not span.locator:
        person = asker.ask(span.typed(), "author", allowed=writers, expected=writers)
        if person.status != "no_match":
            author.type, author.outcome = "author", person
    elif (
        author.type == "author"
        and book.is_sure
        and not (author.is_sure and writers >> author.entry.number & 1)
    ):
        person = asker.ask(author.found.query.question.name, "author", allowed=writers, expected=writers)
        if person.status != "no_match":
            author.outcome = person


def ask_as_given_to(author: Reading, book: Reading) -> None:
    """Ask again about a title that the text gives to someone who is not known to have written it."""
    asker = book.span.passage.asker
    if not books_of(author) >> book.entry.number & 1:
        book.outcome = asker.ask(
            book.span.typed(), "book", author_id=asker.index.card(author.entry.number)["id"]
        )


def _ask(reading: Reading, name: str) -> Outcome:
    """The answer for a name, which may be short for one that the text gave earlier.

    "Ibn Hajar" follows "Ibn Hajar al-Haytami", who is known so. "Ibn Abbas" doesn't follow his freedman.
    """
    ask = reading.span.passage.asker.ask
    alone = ask(name, reading.type, expected=_expected(reading))
    if reading.earlier is None and not alone.is_sure:
        return _narrowed(reading, name, alone)
    if reading.earlier is None or (alone.is_sure and alone.candidates[0].number == reading.earlier):
        return alone
    short = ask(name, reading.type, expected=1 << reading.earlier)
    if short.status == "no_match":
        return alone
    found = short.candidates[0].found
    return short if found.whole or (found.name.cited and not (alone.is_sure or found.by_others)) else alone


def _narrowed(reading: Reading, name: str, unsure: Outcome) -> Outcome:
    """The answer among those of its candidates that the text favours, or else the same answer."""
    span, asker = reading.span, reading.span.passage.asker
    is_a_forename = reading.type == "author" and len(span.words) == 1
    if is_a_forename and (bearers := span.passage.early_bearers(span.first)):
        # Many others had the same forename, so the answer must not be sure.
        return asker.ask(name, "author", allowed=bearers, expected=bearers, unread="the rest of the name")
    if reading.type == "author" and (
        people.is_a_link(reading) or {"from", "blessed"} <= {*span.before, *span.after}
    ):
        early = [one.number for one in unsure.candidates if people.could_be_a_link(one.found.entry)]
        if early and early[0] != unsure.candidates[0].number:
            return asker.ask(name, "author", allowed=bitset(early, asker.index.size))
    if reading.type != "book":
        return unsure
    # Several books have this very title, and the text has just named the author of one.
    meant = [one.number for one in unsure.rivals if reading.by_named >> one.number & 1 and one.found.covers]
    if len(span.words) == 1 and not span.is_quoted:
        meant = []
    if unsure.status == "no_match" and len(span.words) == 1 and books.famous_and_cited(reading):
        # A household name goes by its first word: الفتح 11/113.
        best = islice(members(reading.entries & span.reaches[0].heads), 2)
        meant = [number for number in best if asker.index.entry(number).prominence == BEST_KNOWN]
    return asker.ask(name, "book", expected=1 << meant[0]) if len(meant) == 1 else unsure


def _expected(reading: Reading) -> int:
    """The entries that a cue points to: the fiqh of a school, or the famous bearer in "Malik said"."""
    reach, asker = reading.span.reaches[0], reading.span.passage.asker
    if reading.type == "genre" and (genres.school(reading) or genres.discipline(reading)):
        return sum(1 << number for number in members(reading.entries) if not asker.member_type(number))
    if reading.type == "author" and reach.is_forename and reach.alone and people.known_by_it(reading):
        return (reach.alone.prominence == BEST_KNOWN) << reach.alone.number
    return 0


def _name_of(author: Reading) -> str:
    """The name to give the resolver as a book's author: his record's if it is known who is meant."""
    if not author.is_sure:
        return author.span.typed()
    entry = author.entry
    person = author.span.passage.asker.index.entry(entry.authors[0]) if entry.authors else entry
    return person.names[0].text


def _with_honorific(reading: Reading) -> Outcome | None:
    """The answer with its honorifics, or the last of them, if someone is known by that: "al-Qadi Iyad"."""
    span = reading.span
    for lead in sorted({span.lead, span.first - 1}):
        name = WordSpan(span.passage, lead, span.last).typed()
        styled = _ask(reading, name)
        found = styled.candidates[0].found if styled.status != "no_match" else None
        if found and found.honorific and not (found.missed or found.disorder):
            return styled
    return None
