"""The search page: the resolver's answer, arranged and worded for a reader."""

import sqlite3

from shuhra.api import Resolver
from shuhra.dates import Date
from shuhra.dates.values import SAME_YEAR, years_apart
from shuhra.interfaces.completion import Completer
from shuhra.interfaces.site import records
from shuhra.interfaces.site.languages import gettext as _
from shuhra.interfaces.site.queries import Row
from shuhra.resolver.results import SURE_STATUSES, Result

_MOST_CANDIDATES = 10
#: Candidates below this score are listed apart, unless the name is ambiguous.
_LIKELY = 0.02
#: Below this score, the names that the query is the start of are a better answer than the resolver's guess.
_GOOD_GUESS = 0.5


def search(
    db: sqlite3.Connection, resolver: Resolver, completer: Completer, query: str, type: str | None
) -> Row:
    """What the page shows. `likely` and `others` hold each candidate with its record."""
    result = resolver.resolve(query, type=type, limit=_MOST_CANDIDATES)
    found = [(each, records.distinguished(db, each.id)) for each in result.candidates]
    is_sure = result.status in SURE_STATUSES
    shown = sum(each.score >= _LIKELY for each in result.candidates)
    if result.status == "ambiguous":
        shown = len(found)
    elif is_sure or (found and _has_another_date(result)):
        shown = max(shown, 1)
    is_guess = result.status in ("uncertain", "no_match")
    is_weak = is_guess and all(each.score < _GOOD_GUESS for each in result.candidates)
    completions = completer.complete(query, type, _MOST_CANDIDATES) if is_weak else []
    if completions:
        shown, found = 0, [pair for pair in found if pair[0].id not in completions]
        verdict = _("Names that begin this way"), _("Choose one, or type the rest of the name.")
    else:
        verdict = _verdict(result, type) if shown else _nothing(type)
    return {
        "result": result,
        "verdict": verdict,
        "tone": "completions" if completions else result.status if shown else "no_match",
        "is_sure": is_sure,
        "completions": [records.distinguished(db, id) for id in completions],
        "likely": found[:shown],
        "others": found[shown:],
    }


def _nothing(type: str | None) -> tuple[str, str]:
    headings = {"author": _("No author fits"), "book": _("No book fits"), "genre": _("No genre fits")}
    if type:
        return headings[type], _("It may be the name of something else.")
    return _("No match"), _("Nothing fits. Try fewer words, another spelling or the other script.")


def _verdict(result: Result, type: str | None) -> tuple[str, str]:
    """A heading, and what it means for the reader. The result's own message is written for programs."""
    first = result.candidates[0]
    if result.status == "match":
        if first.matched.kind == "sub-topic":
            return _("Match"), _("This subject is part of a wider genre.")
        return _("Match"), _("The first is the one meant.")
    if result.status == "not_in_catalog":
        return _("Not in the catalogue"), _("This is the one meant, but the library doesn't hold it.")
    if result.status == "ambiguous":
        return _("Ambiguous"), _(
            "Several bear this name. Compare them, or add a fuller name, an author or a year."
        )
    if result.status == "no_match":
        return _nothing(type)
    if _has_another_date(result):
        return _("Uncertain"), _(
            "The first is the closest, but it doesn't agree with the date that you gave."
        )
    return _("Uncertain"), _("The first is only a guess. Check it before you rely on it.")


def _has_another_date(result: Result) -> bool:
    person, stated = result.candidates[0].author or result.candidates[0], result.parsed.died_ah
    if person.died_ah is None or stated is None:
        return False
    return years_apart((stated[0], stated[1]), Date(person.died_ah, person.died_qualifier).years) > SAME_YEAR
