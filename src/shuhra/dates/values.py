"""A year and a life as values, and their tolerances. Years are AH, and negative before the Hijra."""

from typing import NamedTuple

#: How far "about" reaches on each side, in years.
ABOUT = 10
#: How far "after" and "before" reach.
OPEN_ENDED = 40
#: The youngest and the oldest that an author is taken to have died.
YOUNGEST, OLDEST = 15, 110
#: How long someone may have lived after they were last known to be active.
AFTER_ACTIVITY = 55
#: Two sources that are this close give the same year, since calendars and reports differ.
SAME_YEAR = 2
#: Two sources that are further apart than this speak of different people.
OTHER_PERSON = 12
#: No year AH is later than this, so a later one is CE or a slip.
LAST_YEAR_AH = 1600

#: A first and a last year, both included.
Years = tuple[int, int]

_REACH = {"about": (ABOUT, ABOUT), "after": (0, OPEN_ENDED), "before": (OPEN_ENDED, 0)}


class Date(NamedTuple):
    """A year as a source gives it. "595 or 596" is `Date(595, None, 596)`."""

    year: int
    #: "about", "after", "before", or "century" when only the century of `year` is known.
    qualifier: str | None = None
    #: A second attested year, or the other Hijri year that a Christian one overlaps.
    also: int | None = None

    @property
    def century(self) -> int | None:
        """The Hijri century: 8 for 728."""
        return (self.year + 99) // 100 if self.year > 0 else None

    @property
    def years(self) -> Years:
        """The earliest and latest year that it allows: 585 to 605 for "about 595"."""
        if self.qualifier == "century" and self.century:
            return self.century * 100 - 99, self.century * 100
        first, last = sorted((self.year, self.also or self.year))
        before, after = _REACH.get(self.qualifier or "", (0, 0))
        return first - before, last + after


class Lifespan(NamedTuple):
    """What a text says of when someone lived."""

    text: str
    born: Date | None = None
    died: Date | None = None
    active: Date | None = None
    living: bool = False
    #: The less likely reading, in the other calendar, of years that name none.
    otherwise: "Lifespan | None" = None

    @property
    def readings(self) -> "tuple[Lifespan, ...]":
        """Itself, and its reading in the other calendar if it has one."""
        return (self, self.otherwise) if self.otherwise else (self,)

    @property
    def death_years(self) -> Years | None:
        """The years in which the person can have died, going by a birth or an activity if need be."""
        if self.died:
            return self.died.years
        if self.active:
            return self.active.years[0], self.active.years[1] + AFTER_ACTIVITY
        return (self.born.years[0] + YOUNGEST, self.born.years[1] + OLDEST) if self.born else None


def years_apart(one: Years, other: Years) -> int:
    """How many years lie between two spans: 0 if they overlap."""
    return max(one[0] - other[1], other[0] - one[1], 0)
