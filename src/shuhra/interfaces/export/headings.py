"""A record as a library cites it: its romanised name, and its dates in the Christian calendar."""

from shuhra.dates import Date
from shuhra.dates.calendar import common_years
from shuhra.library.records import Record


def romanised(record: Record) -> str:
    """The ALA-LC form, or failing that the everyday spelling, or the Arabic."""
    return record.name.translit or str(record.name)


def death(person: Record) -> Date | None:
    """A person's death as one value."""
    return (
        None if person.died_ah is None else Date(person.died_ah, person.died_qualifier, person.died_also_ah)
    )


def birth(person: Record) -> Date | None:
    """A person's birth as one value."""
    return (
        None if person.born_ah is None else Date(person.born_ah, person.born_qualifier, person.born_also_ah)
    )


def common_span(date: Date) -> tuple[int, int]:
    """The first and last Christian year that a date overlaps, leaving aside "about", "after" and "before"."""
    first, last = date.years if date.qualifier == "century" else date._replace(qualifier=None).years
    return common_years(first)[0], common_years(last)[1]


def common_year_words(date: Date) -> str:
    """505 AH is "1111 or 1112", since a Hijri year overlaps two. A wider date is its approximate middle."""
    first, last = common_span(date)
    if date.qualifier in ("after", "before"):
        return f"after {_year(first)}" if date.qualifier == "after" else f"before {_year(last)}"
    if date.qualifier or last - first > 1 + (first < 0 < last):
        return f"approximately {_year((first + last) // 2 or 1)}"
    return " or ".join(map(_year, dict.fromkeys((first, last))))


def _year(year: int) -> str:
    return str(year) if year > 0 else f"{-year} B.C."


def edtf(date: Date) -> str:
    """The Christian years that a date allows, in the Extended Date/Time Format: "[1111..1112]"."""
    wide = date if date.qualifier != "about" else Date(date.years[0], None, date.years[1])
    # EDTF has a year 0, which is 1 BCE, and four digits after the sign.
    first, last = (f"{year + (year < 0):0{4 + (year < -1)}}" for year in common_span(wide))
    if date.qualifier in ("after", "before"):
        return f"[{first}..]" if date.qualifier == "after" else f"[..{last}]"
    return first if first == last else f"[{first}..{last}]"


def heading_dates(person: Record) -> str | None:
    """Such as "1058 or 1059-1111 or 1112", "-1013" and "1947 or 1948-"."""
    born, died = birth(person), death(person)
    if died and died.qualifier == "century" and common_span(died)[0] > 0:
        first, last = ((year + 99) // 100 for year in common_span(died))
        return "active " + "-".join(
            f"{_ordinal(century)} century" for century in dict.fromkeys((first, last))
        )
    born = None if born and born.qualifier == "century" else born
    dates = [common_year_words(date) if date else "" for date in (born, died)]
    return "-".join(dates) if any(dates) else None


def heading(person: Record) -> str:
    """The romanised name with its dates."""
    return ", ".join(filter(None, (romanised(person), heading_dates(person))))


def _ordinal(number: int) -> str:
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd', 21: 'st'}.get(number, 'th') }"
