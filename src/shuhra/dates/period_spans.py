"""The years that a date covers: a year, a century, a part of one, or a range of these."""

import re
from typing import NamedTuple

from shuhra.dates.parsing import FIRST_LIKELY_CE, LAST_YEAR_CE
from shuhra.dates.period_ages import THIRD_OF, read_age
from shuhra.dates.values import ABOUT

#: The first and last year, within a century, of each part of it.
_PARTS = THIRD_OF | {
    "1 half": (1, 50),
    "2 half": (51, 100),
    "half 1": (1, 50),
    "half 2": (51, 100),
}
_ERA = "(?:ah|ce)"
_CENTURY = "(?:century|centuries)"
_POINT = (
    rf"(?:(about) )?(?:({'|'.join(_PARTS)}) (?:from )?)?(?:({_ERA}) )?(?:{_CENTURY} )?(\d+)( teen)?"
    rf"(?: {_CENTURY})?(?: ({_ERA}))?(?: {_CENTURY})?"
)
_ONE = re.compile(_POINT)
_RANGE = re.compile(rf"{_POINT} (?:until |and )?{_POINT}")
_FIRST_CENTURIES = re.compile(rf"(?:1 (\d+) centuries|centuries (\d+) 1)( {_ERA})?")


class Unreadable(Exception):
    """The words make no date."""


class Span(NamedTuple):
    """A first and a last year, each in its calendar, and the choices made in reading them."""

    first: int
    first_era: str
    last: int
    last_era: str
    choices: list[str]


def read_span(words: str, now: int) -> Span:
    """`words` are meanings, and `now` is the current Hijri year."""
    between = words.startswith("between ")
    words = words.removeprefix("between ")
    if (named := read_age(words.split())) and named.first and named.last:
        return Span(
            named.first, "ah", named.last, "ah", [f"The age's bounds are a convention ({named.basis})"]
        )
    if first := _FIRST_CENTURIES.fullmatch(words):
        words = f"1 until {first[1] or first[2]} centuries{first[3] or ''}"
    found = _ONE.fullmatch(words) or _RANGE.fullmatch(words)
    if not found:
        raise Unreadable("it is not one year, century, age or range")
    points = [found.groups()[:6], found.groups()[-6:]]
    choices: list[str] = []
    centuries = "centur" in words
    (start, _), (_, end) = (_years(point, centuries, choices) for point in points)
    if " and " in words and not between and end - start >= (200 if centuries else 2):
        raise Unreadable("it names two periods, and they don't meet")
    first_era, last_era = _eras(points, end, now, choices)
    if last_era == "ce" and end < 400:
        raise Unreadable("it lies centuries before the Hijra; was AH meant?")
    if first_era == "ah" and start > now:
        raise Unreadable(f"it is now only {now} AH; was CE meant?")
    if first_era == last_era and start > end:
        raise Unreadable("it ends before it begins")
    return Span(start, first_era, end, last_era, list(dict.fromkeys(choices)))


def _eras(points: list[tuple[str, ...]], end: int, now: int, choices: list[str]) -> tuple[str, str]:
    """The calendar of each point. One that is named holds for both."""
    first, last = (point[2] or point[5] for point in points)
    if first or last:
        return first or last, last or first
    # No author has yet died in the Hijri years past this century.
    if end > (now + 99) // 100 * 100:
        return "ce", "ce"
    if end > FIRST_LIKELY_CE:
        choices.append("No calendar was named, so the Hijri one is assumed")
    return "ah", "ah"


def _years(point: tuple[str, ...], centuries: bool, choices: list[str]) -> tuple[int, int]:
    about, part, _, digits, teen, _ = point
    first = last = int(digits) + (10 if teen else 0)
    if centuries:
        start, end = _PARTS.get(part, (1, 100))
        first, last = first * 100 - 100 + start, first * 100 - 100 + end
        if part and "half" not in part:
            choices.append("A century's beginning, middle and end are taken as its thirds")
    elif part or teen:
        raise Unreadable("only a century has parts")
    if not 0 < last <= LAST_YEAR_CE:
        raise Unreadable(f"{digits} is out of range")
    if about:
        choices.append(f"“About” is taken as {ABOUT} years on each side")
        return max(first - ABOUT, 1), last + ABOUT
    return first, last
