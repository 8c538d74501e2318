"""The one parser of dates, for YAML, queries, lists, catalogues and reconciliation.

It reads "505", "d. 505/1111", "نحو 80 ق هـ", "595 or 596", "8th century AH", "1111-12-19", and the
forms of library headings: "838?-923", "915 or 16-965", "-1013", "b. 972", "active 12th century".
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from shuhra.dates.calendar import hijri_years, this_year
from shuhra.dates.symbols import Symbol, symbols
from shuhra.dates.values import LAST_YEAR_AH, OLDEST, OTHER_PERSON, SAME_YEAR, Date, Lifespan, years_apart

Era = Literal["ah", "ce"]
Event = Literal["born", "died", "active"]

#: The first and last year, within a century, of its beginning, middle and end.
THIRDS = {"e": (1, 33), "m": (34, 66), "l": (67, 100)}
LAST_YEAR_CE = 2200
#: Hardly any author here died in a Christian year below this, so such a year with no era is AH.
FIRST_LIKELY_CE = 500

# The grammar, over the letters that `symbols` gives. It is compiled on first use.
_ERA = "[HCZYM]"
_YEAR = rf"[a<>]*[HC]?[02]\??(?:{_ERA}?o0\??)*{_ERA}?\??(?:\(a\))?"
_CENTURY = rf"a?(?:[eml]-?)?(?:S[01]t?|[01]S|1(?=[-/o]1S)){_ERA}?(?:\(\?\)|\?)?"
_POINT = rf"(?:{_CENTURY}|{_YEAR})"
_STATEMENT = (
    rf"(?:[DBFM]-?)?(?:\??-)?{_POINT}(?:[-/][DM]?{_POINT}|(?<=[HZ])[02][CM]|(?<=[S1])o{_POINT}|(?<=0)(?=2)2|(?<=2)2)*"
    rf"(?:-(?![x0])\??)?(?:\(0(?:-0)?[CM]?\))?"
)
_EVENTS: dict[str, Event] = {"D": "died", "M": "died", "B": "born", "F": "active"}
_ERA_MARKS: dict[Era, set[str]] = {"ah": set("HZ"), "ce": set("CMY2")}
_QUALIFIERS = {"<": "before", ">": "after", "a": "about"}
_DIGIT = re.compile(r"\d")


class DateError(ValueError):
    """A text is no date. The message says why, and quotes it."""


class Found(NamedTuple):
    """A date that stands in a longer text."""

    start: int
    end: int
    lifespan: Lifespan
    #: Whether a word such as "died", or a form such as "838?-923", shows that it is of someone's life.
    of_a_life: bool
    #: Whether it names its calendar.
    has_era: bool


class _Point(NamedTuple):
    """A year or a century in the calendar that the text uses. `era` is None if it doesn't say."""

    first: int
    last: int
    qualifier: str | None
    era: Era | None


def read_date(text: str, era: Era | None = "ah") -> Date:
    """One date, or the death in a lifespan. `era` is that of a year that names none."""
    lifespan = read_lifespan(text, era)
    if lifespan.died is None:
        raise DateError(f'"{text[:40]}" gives no year of death')
    return lifespan.died


def read_lifespan(text: str, era: Era | None = None, event: Event = "died") -> Lifespan:
    """A whole text as dates. A lone year is of `event`, and with no `era` it is read in both calendars."""
    found = symbols(text)
    letters = _letters(found)
    if letters.strip("()") == "L":
        return Lifespan(text, living=True)
    statements = list(re.finditer(_STATEMENT, letters))
    if not statements or re.sub(_STATEMENT, "", letters).strip("(),"):
        raise DateError(f'"{text[:40]}" is not a year')
    if len(statements) > 1 and not all(match[0][0] in "BD" for match in statements):
        raise DateError(f'"{text[:40]}" has more than one date')
    lifespans = [_lifespan(text, found[match.start() : match.end()], era, event) for match in statements]
    return combined(text, lifespans)


def find_lifespans(text: str) -> Iterator[Found]:
    """Every run of words and numbers that can be a date. The caller decides whether it is one."""
    if not _DIGIT.search(text):
        return
    found = symbols(text)
    letters = _letters(found)
    for match in re.finditer(_STATEMENT, letters):
        run = found[match.start() : match.end()]
        follows_a_word = match.start() and letters[match.start() - 1] not in ",("
        if run[0].letter == "-" and follows_a_word and _is_dash(text, run):
            run = run[1:]
        start, end = run[0].start, run[-1].end
        if text[start - 1 : start].isalpha() or text[end : end + 1].isalpha():
            continue
        try:
            lifespan = _lifespan(text[start:end], run, None, "died")
        except DateError:
            continue
        # A leading "M" means "died", and not "CE".
        has_era = bool(re.search(f"^[HC]|.{_ERA}", _letters(run)))
        yield Found(start, end, lifespan, _is_of_a_life(run, lifespan), has_era)


def _letters(run: list[Symbol]) -> str:
    return "".join([symbol.letter for symbol in run])


def _is_of_a_life(run: list[Symbol], lifespan: Lifespan) -> bool:
    """Whether it has a word such as "died", or a shape that pages and printings don't."""
    shape = _letters(run)
    if shape[0] in _EVENTS:
        return True
    is_long = bool(lifespan.born and lifespan.died and lifespan.died.year - lifespan.born.year >= 20)
    first_number = next(int(symbol.digits) for symbol in run if symbol.digits)
    return first_number > 99 and (is_long or "-" in (shape[0], shape[-1]) or "o" in shape)


def combined(text: str, lifespans: list[Lifespan]) -> Lifespan:
    """Several statements about one person, such as "b. 661" and "d. 728", as one."""
    if len(lifespans) == 1:
        return lifespans[0]

    def merged(parts: list[Lifespan]) -> Lifespan:
        born, died, active = (next((p[at] for p in parts if p[at]), None) for at in (1, 2, 3))
        return Lifespan(text, born, died, active, any(part.living for part in parts))  # type: ignore[arg-type]

    likely, other = merged(lifespans), merged([part.readings[-1] for part in lifespans])
    return likely._replace(otherwise=other if other != likely else None)


def _is_dash(text: str, run: list[Symbol]) -> bool:
    """Whether a leading hyphen is punctuation, as in "Beirut - 1985", and not "died in"."""
    return text[run[0].end : run[0].end + 1].isspace() or not text[: run[0].start].endswith(" ")


def _lifespan(text: str, run: list[Symbol], era: Era | None, event: Event) -> Lifespan:
    """One statement. `era` and `event` hold where it names none."""
    letters = _letters(run)
    in_centuries = "S" in letters
    matches = list(re.finditer(_POINT, letters))
    points: list[_Point] = []
    for match in matches:
        points.append(_point(run[match.start() : match.end()], in_centuries, points[-1] if points else None))
    opens = "-" in letters[: matches[0].start()]
    if opens and _is_negative(points, era):
        points, opens = [_Point(-points[0].first, -points[0].last, points[0].qualifier, "ah")], False
    ends = _ends(points, [_joint(letters, one, other) for one, other in pairwise(matches)])
    if letters[0] in _EVENTS:
        event = _EVENTS[letters[0]]
    elif letters.startswith("-", matches[-1].end()):
        event = "born"
    elif opens or event == "died":
        event = "active" if in_centuries and era is None else "died"
    # Scholars write "d. 728" in the Hijri calendar, and libraries their ranges and doubts in the Christian.
    is_heading = opens or event != "died" or len(ends) > 1 or bool({"?", "o"} & set(letters))
    likely, *other = (
        _reading(text, ends, event, in_centuries, assumed)
        for assumed in ([era] if era else _eras(ends, in_centuries, is_heading))
    )
    return likely._replace(otherwise=other[0]) if other else likely


def _is_negative(points: list[_Point], era: Era | None) -> bool:
    """Whether a leading hyphen is a minus, as in "-80", and not "died in", as in "-1013"."""
    if len(points) > 1 or points[0].era:
        return False
    return era == "ah" if era else points[0].last < FIRST_LIKELY_CE


def _eras(ends: list[_Point], in_centuries: bool, is_heading: bool) -> list[Era]:
    """The calendars that the years may be in when the caller names none, the likelier first."""
    if any(point.era for point in ends) or ends[-1].last < FIRST_LIKELY_CE:
        return ["ah"]
    if ends[-1].last > this_year() + (100 if in_centuries else 0):
        return ["ce"]
    return ["ce", "ah"] if is_heading else ["ah", "ce"]


def _reading(text: str, ends: list[_Point], event: Event, in_centuries: bool, assumed: Era) -> Lifespan:
    """One or two points as an event or a whole life. `assumed` is their calendar if neither names one."""
    era = next((point.era for point in ends if point.era), assumed)
    if len(ends) == 2 and (event == "active" or in_centuries or ends[1].last - ends[0].last in (1, 2)):
        ends = [ends[0]._replace(last=ends[1].last, qualifier="about" if in_centuries else None)]
    dates = [_date(point, era, text) for point in ends]
    if len(dates) == 1:
        return Lifespan(text, **{event: dates[0]})  # type: ignore[arg-type]
    if not 0 <= dates[1].year - dates[0].year <= OLDEST + 40:
        raise DateError(f'"{text[:40]}" is not the span of one life')
    return Lifespan(text, born=dates[0], died=dates[1])


def _joint(letters: str, one: re.Match[str], other: re.Match[str]) -> str:
    """What joins two points: "-" for the ends of a range, or "/" for one event in two calendars."""
    between = letters[one.end() : other.start()]
    if one[0][-1] == "H" and other[0][-1] in "CM":
        return "/"
    return "-" if "-" in between or between == "o" or other[0] == "2" else "/"


def _point(run: list[Symbol], in_centuries: bool, previous: _Point | None) -> _Point:
    letters = _letters(run)
    era = next((era for era, marks in _ERA_MARKS.items() if not marks.isdisjoint(letters)), None)
    first, *others = (symbol.digits for symbol in run if symbol.digits)
    if in_centuries and ("S" in letters or "1" in letters):
        return _century(int(first) + 10 * ("t" in letters), letters, era)
    year = _completed(first, previous.last) if previous and previous.last > 0 and not era else int(first)
    years = [year, *(_completed(digits, year, OTHER_PERSON) for digits in others)]
    sign = -1 if {"Z", "Y"} & set(letters) else 1
    qualifier = next((name for letter, name in _QUALIFIERS.items() if letter in letters), None)
    return _Point(sign * years[0], sign * years[-1], qualifier or ("about" if "?" in letters else None), era)


def _century(number: int, letters: str, era: Era | None) -> _Point:
    """A whole century, or the third of it that the letters name."""
    start, end = next((THIRDS[letter] for letter in letters if letter in THIRDS), (1, 100))
    before = (number - 1) * 100
    return _Point(before + start, before + end, "century" if end - start == 99 else "about", era)


def _completed(digits: str, before: int, reach: int = OLDEST) -> int:
    """A clipped year in full: the 16 of "915 or 16" is 916, and the 328 of "1263-328" is 1328."""
    unit: int = 10 ** len(digits)
    year = before - before % unit + int(digits)
    year += unit if year < before else 0
    return year if unit <= before and year - before <= reach else int(digits)


def _ends(points: list[_Point], joints: list[str]) -> list[_Point]:
    """One point for a date or two for a range, with the Hijri one kept where both calendars are given."""
    if "/" not in joints:
        return points if len(points) < 3 else [points[0], points[-1]]
    if joints == ["/", "-", "/"]:
        return [_either(*points[:2]), _either(*points[2:])]
    if joints == ["/", "-"] and 0 < points[1].last - points[0].last <= SAME_YEAR:
        return [_either(*points[:2]), points[2]]
    split = joints.index("/") + 1
    before, after = points[:split][-2:], points[split:]
    if len(before) == 2 and joints[split:] == ["-"]:
        return [_either(one, other) for one, other in zip(before, after, strict=True)]
    return [*before[:-1], _either(before[-1], after[0])]


def _either(one: _Point, other: _Point) -> _Point:
    """One event from the two years around a slash: 505/1111, 1111/505 or 1370/1."""
    if 0 <= other.last - one.last <= SAME_YEAR:
        return one._replace(last=other.last, era=one.era or other.era)
    hijri, common = sorted((one, other), key=lambda point: (point.era == "ce", point.era != "ah", point.last))
    if hijri.era is None and common.last <= LAST_YEAR_CE:
        overlap = hijri_years(common.first)[0], hijri_years(common.last)[1]
        if years_apart((hijri.first, hijri.last), overlap) > OLDEST:
            raise DateError(f"{one.last}/{other.last} is not one year in two calendars")
    return hijri._replace(era=hijri.era or "ah", qualifier=hijri.qualifier or common.qualifier)


def _date(point: _Point, default: Era, text: str) -> Date:
    first, last, qualifier = point.first, point.last, point.qualifier
    era = point.era or default
    if not first or not last or abs(last) > LAST_YEAR_CE:
        raise DateError(f'"{text[:40]}" is not a year')
    if era == "ce":
        first, last = hijri_years(min(first, last))[0], hijri_years(max(first, last))[1]
        qualifier = "about" if qualifier == "century" else qualifier
    elif last > LAST_YEAR_AH:
        raise DateError(f"{last} is too late for a year AH; it may be a year CE")
    if qualifier == "century":
        return Date(last, qualifier)
    return Date(first, qualifier, last if last != first else None)
