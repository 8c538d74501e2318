"""Dates in English words. `read_date` reads them back."""

from shuhra.dates.values import Date


def year_words(year: int) -> str:
    """728 is "728 AH", and -80 is "80 BH"."""
    return f"{year} AH" if year > 0 else f"{-year or 1} BH"


def date_words(date: Date) -> str:
    """Such as "about 728 AH", "595 or 596 AH" and "in century 4 AH"."""
    if date.qualifier == "century" and date.century:
        return f"in century {date.century} AH"
    years = year_words(date.year)
    if date.also is not None:
        first = abs(date.year) if (date.year > 0) == (date.also > 0) else years
        years = f"{first} or {year_words(date.also)}"
    return f"{date.qualifier} {years}" if date.qualifier else years


def death_words(year: int | None, qualifier: str | None, living: bool | None) -> str | None:
    """Such as "d. about 728 AH" or "living". None if nothing is known."""
    if year is None:
        return "living" if living else None
    return f"d. {date_words(Date(year, qualifier))}"
