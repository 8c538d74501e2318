"""Christian and Hijri years: the tabular Islamic calendar, and the Julian one up to 1582.

Years before either era are negative, and neither has a year 0. Days are Julian day numbers. The tests
hold this arithmetic to `convertdate`, which takes too long to import for one query.
"""

from datetime import date

_LAST_JULIAN = 1582
_FIRST_HIJRI_DAY = 1948440
#: Thirty lunar years have this many days.
_CYCLE = 10631
#: The day number of the day before `date.min`.
_BEFORE_FIRST_ORDINAL = 1721425
_FIRST_JULIAN_DAY = 1721424


def hijri_years(year: int) -> tuple[int, int]:
    """The Hijri years in which the first and the last day of a Christian year fall: 1111 is 504 to 505."""
    year += year < 0
    return _hijri_year(_new_year(year)), _hijri_year(_new_year(year + 1) - 1)


def common_years(year: int) -> tuple[int, int]:
    """The Christian years in which the first and the last day of a Hijri year fall: 505 is 1111 to 1112."""
    year += year < 0
    return _common_year(_hijri_new_year(year)), _common_year(_hijri_new_year(year + 1) - 1)


def this_year() -> int:
    """The current Hijri year."""
    return _hijri_year(date.today().toordinal() + _BEFORE_FIRST_ORDINAL)


def _new_year(year: int) -> int:
    if year > _LAST_JULIAN:
        return date(year, 1, 1).toordinal() + _BEFORE_FIRST_ORDINAL
    return _FIRST_JULIAN_DAY + 365 * (year - 1) + (year - 1) // 4


def _hijri_new_year(year: int) -> int:
    return _FIRST_HIJRI_DAY + 354 * (year - 1) + (3 + 11 * year) // 30


def _hijri_year(day: int) -> int:
    year = (30 * (day - _FIRST_HIJRI_DAY) + _CYCLE + 15) // _CYCLE
    return year - (year < 1)


def _common_year(day: int) -> int:
    year = (4 * (day - _FIRST_JULIAN_DAY) + 1464) // 1461
    year += _new_year(year + 1) <= day
    return year - (year < 1)
