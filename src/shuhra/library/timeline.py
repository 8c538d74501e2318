"""A library's editions in order of their authors' deaths, so that a period is one slice of them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from sqlite3 import Row

from shuhra.dates.periods import Period


def death_year(author: Row) -> int | None:
    """The year by which a period judges an author: "after 300" counts as 301."""
    year: int | None = author["died_ah"]
    return None if year is None else year + {"after": 1, "before": -1}.get(author["died_qualifier"], 0)


def holds(period: Period, author: Row | None) -> bool | None:
    """Whether an author is of the period; None if the want of a date leaves him out."""
    if author is None:
        return None
    if (year := death_year(author)) is None:
        return period.includes_living if author["living"] else period.includes_undated or None
    return (period.min_ah is None or year >= period.min_ah) and (
        period.max_ah is None or year <= period.max_ah
    )


class Timeline:
    """Selects the editions of just the authors that `holds` accepts."""

    def __init__(self, editions: Iterable[tuple[str, Row]]) -> None:
        """Each edition's catalogue id comes with the author of its book."""
        dated = []
        self._living: set[str] = set()
        #: The editions of authors who have no death year and are not known to be living.
        self.undated: set[str] = set()
        for id, author in editions:
            if (year := death_year(author)) is not None:
                dated.append((year, id))
            else:
                (self._living if author["living"] else self.undated).add(id)
        dated.sort()
        self._years = [year for year, _ in dated]
        self._editions = [id for _, id in dated]

    def editions(self, period: Period) -> set[str]:
        start = None if period.min_ah is None else bisect_left(self._years, period.min_ah)
        end = None if period.max_ah is None else bisect_right(self._years, period.max_ah)
        found = set(self._editions[start:end])
        if period.includes_living:
            found |= self._living
        if period.includes_undated:
            found |= self.undated
        return found
