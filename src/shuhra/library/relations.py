"""Following links between records: to a book's commentaries, and to those who may be a teacher's students."""

from collections.abc import Collection, Iterable

from shuhra.dates.calendar import this_year
from shuhra.dates.values import AFTER_ACTIVITY, OLDEST, YOUNGEST
from shuhra.library.holdings import Library
from shuhra.library.timeline import death_year


def derived_books(library: Library, bases: Iterable[str], kinds: Collection[str] = ()) -> set[str]:
    """The books based on some books or on their parts, and the books based on those in turn.

    With `kinds`, only links of those kinds are followed.
    """
    derived: set[str] = set()
    reached = set(bases)
    waiting = list(reached)
    while waiting:
        for kind, book in library.derivatives.get(waiting.pop(), ()):
            if kind != "part-of":
                if kinds and kind not in kinds:
                    continue
                derived.add(book)
            if book not in reached:
                reached.add(book)
                waiting.append(book)
    return derived


def possible_students(library: Library, teachers: Collection[str]) -> list[str]:
    """The authors who have no teacher recorded, and whose dates let them have studied with one of these."""
    now = this_year()

    def died(id: str) -> int:
        year = death_year(library.authors[id])
        return now if year is None else year

    years = {
        year
        for death in map(died, teachers)
        for year in range(death - AFTER_ACTIVITY, death + OLDEST - YOUNGEST + 1)
    }
    untaught = library.authors.keys() - library.teachers.keys() - set(teachers)
    return [id for id in untaught if died(id) in years]
