"""Comparing the dates in a question with those on record."""

from typing import Literal

from shuhra.dates.values import OLDEST, OTHER_PERSON, SAME_YEAR, YOUNGEST, Lifespan, years_apart
from shuhra.index.entries import IndexEntry
from shuhra.resolver.question import Question

#: "same" is the very year, "near" a few years out, and "possible" fits a century or a birth.
#: With no date on record, an old one is "unchecked" and a recent one "recent".
Verdict = Literal["", "same", "near", "possible", "other", "unchecked", "recent"]

#: A catalogue's undated authors are nearly all of those who were alive after this year AH.
RECENT = 1350
#: A span of more years than this is no one year.
_NARROW = 25
_BEST_FIRST = ("same", "near", "possible", "recent", "unchecked", "other")


def compare_dates(question: Question, entry: IndexEntry) -> tuple[Verdict, Lifespan | None]:
    """The verdict, and the reading of the question's dates that it rests on."""
    if question.lifespan is None:
        return "", None
    verdicts = [(_verdict(reading, entry), reading) for reading in question.lifespan.readings]
    verdict, reading = min(verdicts, key=lambda pair: _BEST_FIRST.index(pair[0]))
    if verdict in ("other", "unchecked", "recent"):
        verdict, reading = verdicts[0]
    return ("", None) if question.lifespan_is_guess and verdict != "same" else (verdict, reading)


def _verdict(stated: Lifespan, entry: IndexEntry) -> Verdict:
    death = stated.death_years
    if death is None:
        return "other" if entry.died else "possible"
    if entry.died is None:
        if entry.born:
            return (
                "other"
                if years_apart(death, (entry.born[0] + YOUNGEST, entry.born[1] + OLDEST))
                else "possible"
            )
        return "recent" if death[1] >= RECENT else "other" if entry.living else "unchecked"
    apart = years_apart(death, entry.died)
    if apart > OTHER_PERSON:
        return "other"
    if stated.died and death[1] - death[0] <= _NARROW:
        return "same" if apart <= SAME_YEAR else "near"
    if stated.born and entry.born:
        apart = years_apart(stated.born.years, entry.born)
        return "same" if apart <= SAME_YEAR else "other" if apart > OTHER_PERSON else "near"
    return "possible"
