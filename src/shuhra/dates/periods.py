"""A phrase such as "before 1200 CE", as bounds on an author's death year."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from shuhra.dates.calendar import hijri_years, this_year
from shuhra.dates.period_ages import read_age
from shuhra.dates.period_spans import Span, Unreadable, read_span
from shuhra.dates.period_words import meanings
from shuhra.dates.wording import year_words
from shuhra.errors import QueryError, quoted
from shuhra.replies import Reply

LONGEST_PHRASE = 200

_EXAMPLES = (
    'Write it like "before 300 AH", "after 1200 CE", "700-800 AH", "8th century AH", "القرن الثامن الهجري" '
    'or "contemporary". For a person\'s time, get the death year first.'
)
#: Each shape of phrase, and the bounds that it makes of its first and last year.
_SHAPES: tuple[tuple[str, Callable[[int, int], tuple[int | None, int | None]]], ...] = (
    (r"(?:from )?before (.+)", lambda first, last: (None, first - 1)),
    (r"(?:from )?after (.+?)(?: until)?(?: onwards)?", lambda first, last: (last + 1, None)),
    (r"until (.+)|(.+) backwards", lambda first, last: (None, last)),
    (r"(?:from |since )?(.+?)(?: until)? onwards", lambda first, last: (first, None)),
    # "From 300 AH" is open, and "from the 3rd century" is not.
    (r"since (.+)|from (\d+(?: ah| ce)?|(?:ah|ce) \d+)", lambda first, last: (first, None)),
    (r"(?:from )?(.+)", lambda first, last: (first, last)),
)
_TWO_BOUNDS = re.compile(r"((?:after|since|from) .+?)(?: and)? ((?:before|until) .*\d.*)")


@dataclass(frozen=True, slots=True)
class Period(Reply):
    """Bounds on an author's death year. Both are inclusive, and None is open."""

    phrase: str
    min_ah: Annotated[int | None, "Inclusive; null is open."]
    max_ah: Annotated[int | None, "Inclusive; null is open."]
    includes_living: bool
    includes_undated: bool
    #: True when the bounds rest on a choice that the user should be told of.
    convention: bool
    message: str


def read_period(phrase: object, catalog: str) -> Period:
    """Every word must be understood. Shamela leaves its contemporaries undated, so there they are recent."""
    if isinstance(phrase, Period):
        return phrase
    if not isinstance(phrase, str) or len(phrase) > LONGEST_PHRASE:
        raise _refusal(phrase, f"a period is a phrase of at most {LONGEST_PHRASE} characters")
    try:
        return _period(phrase, _understood(phrase), undated_are_recent=catalog == "shamela")
    except Unreadable as error:
        raise _refusal(phrase, str(error)) from None


def _understood(phrase: str) -> list[str]:
    words = meanings(phrase)
    if "?slash" in words:
        raise Unreadable("it has a sign that is not understood")
    if unknown := [word[1:] for word in words if word.startswith("?")]:
        raise Unreadable(f"“{unknown[0]}” is not understood")
    return words


def _period(phrase: str, words: list[str], undated_are_recent: bool) -> Period:
    now = this_year()
    named = words[1:] if words[:1] == ["from"] else words
    if named == ["living"]:
        choices = ["Few records say whether an author is alive"]
        message = _message("Living authors", undated_are_recent, choices)
        return Period(phrase, now + 1, None, True, undated_are_recent, True, message)
    if age := read_age(named):
        first, last = age.first, age.last
        choices = [f"The term has no agreed bounds, so this is a convention ({age.basis})"]
    else:
        first, last, choices = _bounds(" ".join(words), now)
    if first is not None and last is not None and first > last:
        raise Unreadable("it ends before it begins")
    living = last is None or last >= now
    undated = undated_are_recent and age is not None and last is None
    who = f"Authors who died {_stated(first, last)}{', and living authors' if living else ''}"
    return Period(phrase, first, last, living, undated, bool(choices), _message(who, undated, choices))


def _message(who: str, undated: bool, choices: list[str]) -> str:
    who += ", and undated ones, who in this catalogue are nearly all recent" if undated else ""
    return ". ".join([who, *choices]) + ("; tell the user so." if choices else ".")


def _bounds(words: str, now: int) -> tuple[int | None, int | None, list[str]]:
    # "And before" ends a phrase, unless a date follows it.
    words = re.sub(r" backwards (?=.*\d)", " before ", words)
    both = _TWO_BOUNDS.fullmatch(words)
    if both and both[1].startswith("from ") and both[2].startswith("until "):
        return _one_bound(words, now)
    if both:
        start, end = both.groups()
        start = re.sub("^from (?!after)", "since ", start)
        if len(eras := re.findall(r"\b(?:ah|ce)\b", words)) == 1:  # one calendar for both
            start, end = (part if eras[0] in part.split() else f"{part} {eras[0]}" for part in (start, end))
        (first, _, one), (_, last, other) = _one_bound(start, now), _one_bound(end, now)
        return first, last, list(dict.fromkeys(one + other))
    return _one_bound(words, now)


def _one_bound(words: str, now: int) -> tuple[int | None, int | None, list[str]]:
    for pattern, bounds in _SHAPES:
        if found := re.fullmatch(pattern, words):
            span = read_span(next(filter(None, found.groups())), now)
            return *bounds(*_in_hijri(span)), span.choices
    raise Unreadable("it names no year, century or age")


def _in_hijri(span: Span) -> tuple[int, int]:
    """Every Hijri year that overlaps, so that "before", "in" and "after" never share a year."""
    first = hijri_years(span.first)[0] if span.first_era == "ce" else span.first
    return first, hijri_years(span.last)[1] if span.last_era == "ce" else span.last


def _stated(first: int | None, last: int | None) -> str:
    if first is None:
        return f"in or before {year_words(last)}" if last else "before the Hijra"
    if last is None:
        return f"in or after {year_words(first)}"
    if first == last:
        return f"in {year_words(first)}"
    return f"from {first if first > 0 else year_words(first)} to {year_words(last)}, both included"


def _refusal(phrase: object, cause: str) -> QueryError:
    return QueryError(
        f"Can't read the period {quoted(phrase)}: {cause}.", code="invalid_period", remedy=_EXAMPLES
    )
