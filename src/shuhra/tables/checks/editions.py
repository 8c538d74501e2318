"""A book's editions: one of Shamela's rows is the canonical one, and each imprint is possible."""

from collections.abc import Iterator

from shuhra.dates.calendar import hijri_years, this_year
from shuhra.dates.values import years_apart
from shuhra.tables.checks.blame import clash
from shuhra.tables.collection import Sourced, Tables
from shuhra.tables.models import Book, ListedEdition
from shuhra.tables.problems import Problem

CANONICAL = "Where Shamela has several editions of a book, give exactly one `canonical: true` and a `reason`."
SUPPLEMENT = "Put `supplement: true` only on the other rows, those with text that the canonical one lacks."
UNLISTED = (
    "An edition with no `shamela` is known by its `editor`, `publisher` or `year`, and is never `canonical` "
    "or a `supplement`."
)
OTHER_YEAR = (
    "Correct the year of printing. If the title page's two years disagree, give the one that is right."
)


def check(tables: Tables) -> Iterator[Problem]:
    for book in tables.books:
        yield from _choice(book)
        for index, edition in enumerate(book.record.editions):
            if edition.year and (fault := _impossible(str(edition.year))):
                yield Problem(
                    *book.place("editions", index, "year"), f"`{edition.year}` {fault}.", OTHER_YEAR
                )
            if not edition.shamela and (fault := _unlisted(edition, book.record.editions[:index])):
                yield Problem(
                    *book.place("editions", index), f"This edition has no `shamela`, and {fault}.", UNLISTED
                )


def _unlisted(edition: ListedEdition, earlier: list[ListedEdition]) -> str | None:
    if not (edition.editor or edition.publisher or edition.year):
        return "nothing else says which it is"
    if edition.canonical or edition.supplement:
        return "so can't be chosen for a search"
    return "is listed twice" if edition in earlier else None


def _impossible(year: str) -> str | None:
    """What is wrong with a year of printing such as 1419/1998 or 1879-1901 CE."""
    sides = [[int(one) for one in side.split("-")] for side in year.removesuffix(" CE").split("/")]
    if any(side != sorted(set(side)) for side in sides):
        return "ends before it begins"
    is_ce = year.endswith(" CE")
    if (hijri_years(sides[0][-1])[0] if is_ce else sides[0][-1]) > this_year():
        return "is in the future"
    # A book that is printed around a new year often has the years of two different months.
    if len(sides) == 2 and years_apart(hijri_years(sides[1][0]), (sides[0][0], sides[0][0])) > 1:
        return "gives two different years"
    return None


def _choice(book: Sourced[Book]) -> Iterator[Problem]:
    id = book.record.id
    rows = {index: edition for index, edition in enumerate(book.record.editions) if edition.shamela}
    places = [book.place("editions", index, "shamela") for index in rows]
    places += [place for path, place in book.overlaid.items() if path == ("remove",)]
    chosen = [index for index, edition in rows.items() if edition.canonical]
    for index, edition in rows.items():
        if edition.supplement and (edition.canonical or len(rows) == 1):
            message = (
                f"The {'canonical' if edition.canonical else 'only'} edition of {id} can't be a supplement."
            )
            yield clash(
                [book.place("editions", index, key) for key in ("supplement", "canonical")] + places,
                message,
                SUPPLEMENT,
            )
    if len(rows) < 2:
        return
    if not chosen:
        message = f"None of the {len(rows)} editions of {id} is canonical."
        yield clash([book.place("editions"), *places], message, CANONICAL)
    elif not rows[chosen[0]].reason:
        message = f"The canonical edition of {id} has no `reason`."
        yield Problem(*book.place("editions", chosen[0], "canonical"), message, CANONICAL)
    for index in chosen[1:]:
        message = f"Edition {rows[chosen[0]].shamela} of {id} is already canonical."
        yield Problem(*book.place("editions", index, "canonical"), message, CANONICAL)
