"""A book's links make sense: it comes after the books that it depends on, and has each author once."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from shuhra.dates.values import AFTER_ACTIVITY
from shuhra.tables.checks.blame import clash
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
    for kind, targets in book.record.relations.given():
        for index, target in enumerate(targets):
            yield kind, target, ("relations", kind, index)


def check(tables: Tables) -> Iterator[Problem]:
    for book in tables.books:
        for key, ids in (
            ("co_authors", book.record.co_authors),
            ("attributed_to", book.record.attributed_to),
        ):
            if ids and (author := author_of(book)) in ids:
                yield clash(
                    [book.place(key, ids.index(author)), book.place("id")],
                    f"{author} is the author.",
                    OWN_CO_AUTHOR,
                )
    derived = [book for book in tables.books if "relations" in book.record.model_fields_set]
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
            links = [graph[later][earlier] for later, earlier in pairwise(cycle)]
            del graph[cycle[0]][cycle[1]]
            yield clash([book.place(*path) for book, path in links], message, CYCLE)
        else:
            return


def _chronology(tables: Tables, derived: list[Sourced[Book]]) -> Iterator[Problem]:
    authors = {author.record.id: author for author in tables.authors}
    books = {book.record.id: book for book in tables.books}

    def died(id: str) -> Death:
        author = authors.get(author_of(books[id]) or "") if id in books else None
        return author.record.death if author else Death()

    for book in derived:
        year = died(book.record.id).year
        if year is None or is_excused(book.record, "chronology"):
            continue
        for kind, target, path in _links(book):
            base = died(target)
            base_year = LIVING_IN if base.living else base.year
            # An author may outlive by decades the contemporary who explains his book.
            # A collection may be put together long after its parts were written.
            if kind != "part-of" and base_year is not None and year + AFTER_ACTIVITY < base_year:
                fate = "is living" if base.living else f"died in {base_year}"
                message = (
                    f"{book.record.id} is older than its base: its author died in {year}, and the author "
                )
                deaths = [authors[author_of(one) or ""].place("died") for one in (book, books[target])]
                yield clash([book.place(*path), *deaths], f"{message}of {target} {fate}.", TOO_EARLY)
