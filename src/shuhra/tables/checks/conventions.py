"""Signs that a record is misfiled or breaks a house rule. They may be mistaken, so they are warnings."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from shuhra import vocabulary
from shuhra.tables.checks.names import key_of
from shuhra.tables.collection import Sourced, Tables, author_of
from shuhra.tables.models import Author, Book, is_excused
from shuhra.tables.problems import Problem, quoted
from shuhra.tables.terms import terms

OWN_BASE = (
    "File an abridgement or a selection under the person who made it, or under `anonymous`. If the author of "
    "its base made it, say so with `role: abridger` or `role: compiler`."
)
UNFLAGGED = (
    "Give each book an `attribution`, or the other claimant under `attributed_to`. If nobody doubts its "
    "author, add a disagreement with `about: attribution`."
)
GREEK = "Write `grc` for Ancient Greek. `el` is the Greek of after 1453."
NISBA = "Give the `school`. If the nisba is of a tribe or a place, add a disagreement with `about: school`."
AND_THE = "In `en`, write wa-l- for وال, as in al-Milal wa-l-Nihal."
TWO_SPELLINGS = "Write each publisher under one name, in full."

_OTHER_AND_THE = re.compile(r"\bwa(?:[ -]al|[ '’]?l)-", re.IGNORECASE)


def check(tables: Tables) -> Iterator[Problem]:
    """The signs that a record shows by itself."""
    for author in tables.authors:
        yield from _school(author)
    for book in tables.books:
        record = book.record
        if record.language == "el":
            yield Problem(*book.place("language"), f"{record.id} is in Modern Greek.", GREEK, "warning")
        if found := _OTHER_AND_THE.search(record.name.en):
            yield Problem(*book.place("name", "en"), f"The title has `{found[0]}`.", AND_THE, "warning")
        for path, text in ((("name", "ar"), record.name.ar), (("note",), record.note)):
            if text and doubts_author(text) and is_unflagged(record):
                message = f"{record.id} has no `attribution`, but this says {quoted(text)}."
                yield Problem(*book.place(*path), message, UNFLAGGED, "warning")


def doubts_author(text: str) -> bool:
    """Whether a title or a note has words such as "attributed to"."""
    return bool(_doubting().search(text))


@cache
def _doubting() -> re.Pattern[str]:
    return re.compile(r"\b" + vocabulary.any_of("checks", "doubting"), re.IGNORECASE)


def is_unflagged(book: Book) -> bool:
    """Whether the record says nothing of any doubt about its author."""
    return not (book.attribution or book.attributed_to or is_excused(book, "attribution"))


def _school(source: Sourced[Author]) -> Iterator[Problem]:
    author = source.record
    for id, school in terms()["schools"].items() if not author.school else ():
        if school.nisba in author.aliases.nisba and not is_excused(author, "school"):
            message = f"{author.id} is called {school.nisba}, and has no `school: {id}`."
            yield Problem(*source.place("aliases", "nisba"), message, NISBA, "warning")


def check_across(tables: Tables) -> Iterator[Problem]:
    """The signs that show only beside other records."""
    books = {book.record.id: book for book in tables.books}
    for book in tables.books:
        record = book.record
        for base in record.relations.abridgement_of + record.relations.selection_from:
            author = None if record.role or record.attribution else author_of(book)
            if author and base in books and author_of(books[base]) == author:
                message = f"{record.id} is filed under {author}, who wrote its base, {base}."
                yield Problem(*book.place("relations"), message, OWN_BASE, "warning")
    yield from _publishers(tables)


def _publishers(tables: Tables) -> Iterator[Problem]:
    uses = [
        (edition.publisher, book, index)
        for book in tables.books
        for index, edition in enumerate(book.record.editions)
        if edition.publisher
    ]
    usual = _usual_spellings(Counter(name for name, _, _ in uses))
    for name, book, index in uses:
        if usual[name] != name:
            message = f"{quoted(name)} may be the publisher that is elsewhere {quoted(usual[name])}."
            yield Problem(*book.place("editions", index, "publisher"), message, TWO_SPELLINGS, "warning")


def _usual_spellings(counts: Counter[str]) -> dict[str, str]:
    """For each name, the commonest that is spelt alike or that it is clipped from: دار الفكر for الفكر."""
    alike: dict[str, str] = {}
    fuller: dict[str, str] = {}
    for name, _ in counts.most_common():
        alike.setdefault(key_of(name), name)
        first, *rest = name.split(" ")
        if rest and rest[-1].startswith("ال"):
            fuller.setdefault(rest[-1], name)
        if rest and first in vocabulary.words("checks", "house"):
            fuller.setdefault(" ".join(rest), name)
    return {name: fuller.get(name) or alike[key_of(name)] for name in counts}
