"""`born` and `died`: `shuhra.dates` reads them, and the tables write each date in one form."""

from functools import cache
from typing import NamedTuple

from shuhra.dates import Date, DateError, read_lifespan
from shuhra.dates.parsing import Event

LIVING = "living"
#: What `canonical` writes, for the JSON Schemas.
PATTERN = (
    r"^(living|((about|after|before) )?[0-9]{1,4}( BH)?( or [0-9]{1,4})?|[0-9]{1,2}(st|nd|rd|th) century)$"
)


class Death(NamedTuple):
    """A death date. Years before the Hijra are negative, and unknown is None."""

    year: int | None = None
    qualifier: str | None = None
    also: int | None = None
    living: bool | None = None


@cache
def read_year(written: int | str, event: Event) -> Date | None:
    """The date of one event, AH unless it says otherwise. None for "living". May raise `DateError`."""
    if isinstance(written, int) and 0 < written < 1000:
        return Date(written)
    life = read_lifespan(str(written), "ah", event)
    dates = {"born": life.born, "died": life.died, "active": life.active}
    date = dates.pop(event)
    if any(dates.values()) or not (date or event == "died"):
        raise DateError(f'"{written}" is not just a year of {"birth" if event == "born" else "death"}')
    return date


def canonical(date: Date | None) -> int | str:
    """How the tables write a date: 595, "about 80 BH", "595 or 596", "4th century". None is "living"."""
    if date is None:
        return LIVING
    if date.qualifier == "century" and date.century:
        return f"{date.century}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(date.century, 'th') } century"
    if date.also and (date.year < 0) != (date.also < 0):
        # A year CE that overlaps the Hijra itself.
        date = Date(date.year, date.qualifier or "about")
    words = [
        date.qualifier,
        str(abs(date.year)),
        date.year < 0 and "BH",
        date.also and f"or {abs(date.also)}",
    ]
    text = " ".join(word for word in words if isinstance(word, str))
    return int(text) if text.isdigit() else text
