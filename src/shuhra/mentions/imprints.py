"""Finding the editor, publisher, place and year that follow a title."""

from dataclasses import replace

from shuhra.mentions.passage import Passage
from shuhra.mentions.reaches import IndexedPassage
from shuhra.mentions.readings import Reading
from shuhra.resolver.citations import take_apart
from shuhra.resolver.question import Imprint

#: The most tokens from a title to its imprint, in an imprint, and from a place to its year.
_TO_IMPRINT, _LONGEST, _TO_YEAR = 14, 45, 10
_SET_OFF = frozenset(",،.(:-–")


def add_imprints(passage: IndexedPassage, readings: list[Reading]) -> None:
    """Set each book's imprint, and ask the resolver which edition it is."""
    books = [one for one in readings if one.is_book]
    limits = [one.span.start for one in books[1:]] + [len(passage.tokens)]
    for book, limit in zip(books, limits, strict=False):
        book.imprint = imprint_after(passage, book.span.stop, limit) if book.type == "book" else None
        if book.outcome and book.imprint and (book.imprint.editor or book.imprint.publisher):
            question = replace(book.outcome.query.question, imprint=book.imprint)
            outcome = passage.asker.search.weigh(question)
            if outcome.status != "no_match" and outcome.candidates[0].number == book.entry.number:
                book.outcome = outcome


def opens_an_imprint(passage: Passage, at: int) -> bool:
    """Whether an editor, or a publisher or a place with a year soon after, is set off at a token."""
    cues = passage.cues.starting.get(at)
    if not cues or _SET_OFF.isdisjoint(passage.gap(at)):
        return False
    stop = cues.get("editor") or cues.get("place") or cues.get("publisher")
    if stop is None or stop == len(passage.tokens):
        return False
    if "editor" in cues:  # and not the ت of (ت 676)
        is_joined = passage.tokens[at].key.startswith("و")
        return not (passage.tokens[stop].key.isdigit() or is_joined or "says" in cues)
    is_a_place = "place" in cues and ":" in passage.gap(stop)
    return is_a_place or any(_is_year(token.key) for token in passage.tokens[stop : stop + _TO_YEAR])


def imprint_after(passage: Passage, start: int, limit: int) -> Imprint | None:
    """The imprint that follows a title, perhaps after its author, between two tokens."""
    tokens = passage.tokens
    for first in range(start, min(start + _TO_IMPRINT, limit)):
        if _ends(passage, first):
            break
        if opens_an_imprint(passage, first):
            last = first
            while last + 1 < min(first + _LONGEST, limit) and not (
                _is_year(tokens[last].key) or _ends(passage, last + 1)
            ):
                last += 1
            imprint = take_apart(
                f"Title, {passage.text[tokens[first].start : tokens[last].end]}", "book"
            ).imprint
            return imprint if any(imprint) else None
        if passage.is_prose(first) or (first > start and passage.ends_sentence(first) and first > start + 3):
            break
    return None


def _ends(passage: Passage, at: int) -> bool:
    return not {"\n", ";", "؛", "|"}.isdisjoint(passage.gap(at))


def _is_year(key: str) -> bool:
    return len(key) == 4 and "1200" < key < "2100" and key.isdigit()
