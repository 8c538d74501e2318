"""Christian years as Hijri ones: the tabular Islamic calendar, and the Julian one up to 1582."""

from datetime import date

from convertdate import gregorian, islamic, julian

_LAST_JULIAN = 1582


def hijri_years(year: int) -> tuple[int, int]:
    """The Hijri years in which the first and the last day of a Christian year fall."""
    first, last = _new_year(year), _new_year(year + 1) - 1
    return islamic.from_jd(first)[0], islamic.from_jd(last)[0]


def _new_year(year: int) -> float:
    day: float = (julian if year <= _LAST_JULIAN else gregorian).to_jd(year, 1, 1)
    return day


def this_year() -> int:
    """The current Hijri year."""
    year: int = islamic.from_gregorian(*date.today().timetuple()[:3])[0]
    return year
