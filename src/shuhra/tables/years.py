"""Years of birth, death and printing. People write them in many ways, and the tables in one."""

import re
from functools import cache
from typing import NamedTuple

from shuhra.dates import Date, DateError, read_lifespan
from shuhra.dates.parsing import Event
from shuhra.dates.values import LAST_YEAR_AH

LIVING = "living"
_DATE = r"((about|after|before) )?[0-9]{1,4}( BH)?( or [0-9]{1,4})?|[0-9]{1,2}(st|nd|rd|th) century"
_SPAN = r"[12][0-9]{3}(?:-[12][0-9]{3})?"
#: What `canonical`, `said_death` and `printed` write, for the JSON Schemas.
PATTERN = f"^(living|{_DATE})$"
SAID_PATTERN = f"^(living|(alive (in )?)?({_DATE}))$"
PRINTED_PATTERN = f"^{_SPAN}(/{_SPAN}| CE)?$"

_IMPRINT = r"(?:[0-9]{4}(?![0-9]) ?(?:AH|هـ?|CE|م)? ?[-–/=]? ?){1,4}(?<![-–/=])"


class Death(NamedTuple):
    """A death date. Years before the Hijra are negative, and unknown is None."""

    year: int | None = None
    qualifier: str | None = None
    also: int | None = None
    living: bool | None = None


@cache
def read_year(written: int | str, event: Event) -> Date | None:
    """The date of one event, AH unless it says otherwise. None for "living". May raise `DateError`."""
    if isinstance(written, int) and 0 < written <= LAST_YEAR_AH:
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


def said_death(written: int | str) -> int | str:
    """What a source gives in place of a death, which may be only a time of life: "alive in 677"."""
    life = read_lifespan(re.sub("^alive (?=about|after|before)", "alive in ", str(written)), "ah")
    if life.active is None or life.born or life.died:
        return canonical(read_year(written, "died"))
    has_qualifier = life.active.qualifier not in (None, "century")
    return f"alive {'' if has_qualifier else 'in '}{canonical(life.active)}"


def printed(written: int | str) -> int | str:
    """A year of printing as the tables write it: "1419 هـ - 1998 م" is "1419/1998". Other text is kept."""
    text = str(written)
    if not re.fullmatch(_IMPRINT, text):
        return written
    years = re.findall("[0-9]+", text)
    ah = "-".join(year for year in years if int(year) <= LAST_YEAR_AH)
    ce = "-".join(year for year in years if int(year) > LAST_YEAR_AH)
    if not ce:
        # No Arabic book was printed so early, so a year that says CE is a slip.
        return written if text.endswith(("CE", "م")) else int(ah) if ah.isdigit() else ah
    return f"{ah}/{ce}" if ah else f"{ce} CE"
