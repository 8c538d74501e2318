"""Dates in words. `read_date` reads the English back.

`_` translates a message, for a caller that has translations of these.
"""

from collections.abc import Callable

from shuhra.dates.calendar import common_years
from shuhra.dates.values import Date

Translate = Callable[[str], str]


def year_words(year: int, _: Translate = str) -> str:
    """728 is "728 AH", and -80 is "80 BH"."""
    return _("%(year)s AH") % {"year": year} if year > 0 else _("%(year)s BH") % {"year": -year or 1}


def date_words(date: Date, _: Translate = str) -> str:
    """Such as "about 728 AH", "595 or 596 AH" and "in century 4 AH"."""
    if date.qualifier == "century" and date.century:
        return _("in century %(century)s AH") % {"century": date.century}
    years = year_words(date.year, _)
    if date.also is not None:
        first = abs(date.year) if (date.year > 0) == (date.also > 0) else years
        years = _("%(one)s or %(other)s") % {"one": first, "other": year_words(date.also, _)}
    hedges = {"about": _("about %(date)s"), "after": _("after %(date)s"), "before": _("before %(date)s")}
    # The centuries before the Hijra have no numbers, so "century" is "about" there.
    return hedges.get(date.qualifier, hedges["about"]) % {"date": years} if date.qualifier else years


def common_era_words(date: Date, _: Translate = str) -> str:
    """The Christian years that a date's years or century fall in: "1199–1200 CE" for 596 AH."""
    if date.qualifier == "century" and date.century:
        spans = [date.years]
    else:
        spans = [(year, year) for year in (date.year, date.also) if year is not None]
    ends = [(common_years(first or -1)[0], common_years(last or -1)[1]) for first, last in spans]
    texts = ["–".join(dict.fromkeys(str(abs(year)) for year in pair)) for pair in ends]
    years = _("%(one)s or %(other)s") % {"one": texts[0], "other": texts[1]} if texts[1:] else texts[0]
    return (_("%(year)s CE") if ends[0][0] > 0 else _("%(year)s BCE")) % {"year": years}


def death_words(year: int | None, qualifier: str | None, living: bool | None) -> str | None:
    """Such as "d. about 728 AH" or "living". None if nothing is known."""
    if year is None:
        return "living" if living else None
    return f"d. {date_words(Date(year, qualifier))}"
