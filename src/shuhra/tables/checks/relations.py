"""A book's links: to its author, its genres and the books that it depends on."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from shuhra.dates.values import AFTER_ACTIVITY
from shuhra.tables.checks.references import References
from shuhra.tables.collection import KeyPath, Sourced, Tables, author_of
from shuhra.tables.models import Book, is_excused
from shuhra.tables.problems import Problem
from shuhra.tables.years import Death

OWN_CO_AUTHOR = (
    "List under `co_authors` and `attributed_to` only others than the one whose id names the file."
)
CYCLE = "A relation points from the later book to the earlier one. Remove the link that points the wrong way."
TOO_EARLY = (
    "Correct the relation or a death year. If both are right, add a disagreement with "
    "`about: chronology` and the reason."
)

#: No one recorded as living died before this year AH.
LIVING_IN = 1445


def _links(book: Sourced[Book]) -> Iterator[tuple[str, str, KeyPath]]:
    for field, targets in vars(book.record.relations).items():
        for index, target in enumerate(targets):
            kind = field.replace("_", "-")
            yield kind, target, ("relations", kind, index)


def check(tables: Tables) -> Iterator[Problem]:
    references = References(tables)
    for file, author in {book.file: author_of(book) for book in tables.books}.items():
        if author:
            context = "A books file is named after its author. "
            yield from references.check("author", author, Sourced(None, file), context=context)
    for book in tables.books:
        for index, genre in enumerate(book.record.genres):
            yield from references.check("genre", genre, book, "genres", index)
        for key in ("co_authors", "attributed_to"):
            for index, author in enumerate(getattr(book.record, key)):
                yield from references.check("author", author, book, key, index)
                if author == author_of(book):
                    yield Problem(*book.place(key, index), f"{author} is the author.", OWN_CO_AUTHOR)
    derived = [book for book in tables.books if book.record.relations.model_fields_set]
    for book in derived:
        for _, target, path in _links(book):
            yield from references.check("book", target, book, *path)
    yield from _cycles(derived)
    yield from _chronology(tables, derived)


def _cycles(books: list[Sourced[Book]]) -> Iterator[Problem]:
    graph = {book.record.id: {target: (book, path) for _, target, path in _links(book)} for book in books}
    while True:
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            cycle = error.args[1][::-1]
            message = f"These books depend on each other in a circle: {' → '.join(cycle)}."
            book, path = graph[cycle[0]].pop(cycle[1])
            yield Problem(*book.place(*path), message, CYCLE)
        else:
            return


def _chronology(tables: Tables, derived: list[Sourced[Book]]) -> Iterator[Problem]:
    deaths = {author.record.id: author.record.death for author in tables.authors}
    died = {book.record.id: deaths.get(author_of(book) or "", Death()) for book in tables.books}
    for book in derived:
        year = died[book.record.id].year
        if year is None or is_excused(book.record, "chronology"):
            continue
        for kind, target, path in _links(book):
            base = died.get(target, Death())
            base_year = LIVING_IN if base.living else base.year
            # An author may outlive by decades the contemporary who explains his book.
            # A collection may be put together long after its parts were written.
            if kind != "part-of" and base_year is not None and year + AFTER_ACTIVITY < base_year:
                fate = "is living" if base.living else f"died in {base_year}"
                message = (
                    f"{book.record.id} is older than its base: its author died in {year}, and the author "
                )
                yield Problem(*book.place(*path), f"{message}of {target} {fate}.", TOO_EARLY)
