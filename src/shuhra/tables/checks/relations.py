"""A book's links: to its author, its genres and the books that it depends on."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from shuhra.dates.values import AFTER_ACTIVITY
from shuhra.tables.checks.references import References
from shuhra.tables.collection import Sourced, Tables, author_of
from shuhra.tables.models import Book
from shuhra.tables.problems import Problem
from shuhra.tables.years import Death

OWN_CO_AUTHOR = "List under `co_authors` only the people other than the one whose id names the file."
CYCLE = "A relation points from the later book to the earlier one. Remove the link that points the wrong way."
TOO_EARLY = (
    "Correct the relation or a death year. If both are right, add a disagreement with "
    "`about: chronology` and the reason."
)

#: No one recorded as living died before this year AH.
LIVING_IN = 1445


def _links(book: Sourced[Book]) -> Iterator[tuple[str, str, tuple[str, int]]]:
    for field, targets in book.record.relations:
        kind = field.replace("_", "-")
        for index, target in enumerate(targets):
            yield kind, target, book.place("relations", kind, index)


def check(tables: Tables) -> Iterator[Problem]:
    references = References(tables)
    for file, author in {book.file: author_of(book) for book in tables.books}.items():
        if author:
            yield from references.check(
                "author", author, (file, 1), "A books file is named after its author. "
            )
    for book in tables.books:
        for index, genre in enumerate(book.record.genres):
            yield from references.check("genre", genre, book.place("genres", index))
        for index, author in enumerate(book.record.co_authors):
            yield from references.check("author", author, book.place("co_authors", index))
            if author == author_of(book):
                yield Problem(*book.place("co_authors", index), f"{author} is the author.", OWN_CO_AUTHOR)
        for _, target, place in _links(book):
            yield from references.check("book", target, place)
    yield from _cycles(tables)
    yield from _chronology(tables)


def _cycles(tables: Tables) -> Iterator[Problem]:
    graph = {book.record.id: {target: place for _, target, place in _links(book)} for book in tables.books}
    graph = {id: targets for id, targets in graph.items() if targets}
    while True:
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            cycle = error.args[1][::-1]
            message = f"These books depend on each other in a circle: {' → '.join(cycle)}."
            yield Problem(*graph[cycle[0]].pop(cycle[1]), message, CYCLE)
        else:
            return


def _chronology(tables: Tables) -> Iterator[Problem]:
    deaths = {author.record.id: author.record.death for author in tables.authors}
    died = {book.record.id: deaths.get(author_of(book) or "", Death()) for book in tables.books}
    for book in tables.books:
        year = died[book.record.id].year
        if year is None or any(known.about == "chronology" for known in book.record.disagreements):
            continue
        for kind, target, place in _links(book):
            base = died.get(target, Death())
            base_year = LIVING_IN if base.living else base.year
            # An author may outlive by decades the contemporary who explains his book.
            # A collection may be put together long after its parts were written.
            if kind != "part-of" and base_year is not None and year + AFTER_ACTIVITY < base_year:
                fate = "is living" if base.living else f"died in {base_year}"
                message = (
                    f"{book.record.id} is older than its base: its author died in {year}, and the author "
                )
                yield Problem(*place, f"{message}of {target} {fate}.", TOO_EARLY)
