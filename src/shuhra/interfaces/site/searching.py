"""The search page: the resolver's answer, arranged and worded for a reader."""

import sqlite3

from shuhra.api import Resolver
from shuhra.interfaces.completion import Completer
from shuhra.interfaces.site import records, stock
from shuhra.interfaces.site.languages import gettext as _
from shuhra.interfaces.site.queries import Row, summary
from shuhra.resolver.evidence import EVIDENCE
from shuhra.resolver.reading import LONGEST_QUERY
from shuhra.resolver.results import SURE_STATUSES, Candidate, Result

_MOST_CANDIDATES = 10
#: Candidates below this score are listed apart, unless the name is ambiguous.
_LIKELY = 0.02
#: Below this score, the names that the query is the start of are a better answer than the resolver's guess.
_GOOD_GUESS = 0.5
#: A query of fewer words is taken for one name.
_FEWEST_WORDS = 4
#: In words. A longer editor or publisher has run on into the next citation.
_LONGEST_HOUSE = 5


def search(
    db: sqlite3.Connection, resolver: Resolver, completer: Completer, query: str, type: str | None
) -> Row:
    """What the page shows. `likely` and `others` hold each candidate with its record."""
    result = resolver.resolve(query, type=type, limit=_MOST_CANDIDATES, explain=True)
    found = [(each, records.distinguished(db, each.id)) for each in result.candidates]
    is_sure = result.status in SURE_STATUSES
    objection = _objection(result.candidates[0]) if result.status == "uncertain" else None
    shown = sum(each.score >= _LIKELY for each in result.candidates)
    if result.status == "ambiguous":
        shown = len(found)
    elif is_sure or objection:
        shown = max(shown, 1)
    # One word is often the start of a title too, as the suggestions showed while it was typed.
    may_go_on = not is_sure or len(query.split()) == 1
    suggested = completer.suggest(query, type, _MOST_CANDIDATES) if may_go_on else []
    begun = [id for id in suggested if id not in {each.id for each, _record in found[:shown]}]
    is_guess = result.status in ("uncertain", "no_match")
    is_weak = is_guess and all(each.score < _GOOD_GUESS for each in result.candidates)
    completions = suggested if is_weak and begun else []
    verdict: tuple[str, ...]
    if completions:
        shown, begun = 0, []
        verdict = _("Names that begin this way"), _("Choose one, or type the rest of the name.")
    else:
        verdict = _verdict(result, type, objection) if shown else _nothing(type)
    likely = found[:shown]
    namesakes = _same_title(db, likely)
    listed = {*completions, *begun, *(book["id"] for book in namesakes)}
    return {
        "result": result,
        "verdict": verdict,
        "tone": "completions" if completions else result.status if shown else "no_match",
        "is_sure": is_sure,
        "completions": [records.distinguished(db, id) for id in completions],
        "likely": likely,
        "namesakes": namesakes,
        "begun": [summary(db, id) for id in begun if id not in {book["id"] for book in namesakes}],
        "others": [pair for pair in found[shown:] if pair[0].id not in listed],
    }


def is_a_text(resolver: Resolver, query: str) -> bool:
    """Whether a query is for /read: too long for a name, or naming several things that one answer would hide.

    A book's author, its base text, its subject and its imprint are all part of naming that book.
    """
    if len(query.split()) < _FEWEST_WORDS:
        return False
    if len(query) > LONGEST_QUERY:
        return True
    result = resolver.resolve(query)
    parts = (result.parsed.editor, result.parsed.publisher)
    imprint = " ".join(part for part in parts if part and len(part.split()) <= _LONGEST_HOUSE)
    mentions = [one for one in resolver.mentions(query, unknown=True) if one.text not in imprint]
    named = {one.candidates[0].id for one in mentions if one.candidates and one.candidates[0].type != "genre"}
    books = [resolver.get(id) for id in named if id.startswith("book:")]
    named -= {book.author.id for book in books if book.author}
    named -= {base["id"] for book in books for base in book.based_on}
    unknown = sum(not one.candidates for one in mentions)
    if sum(id.startswith("book:") for id in named) + unknown > 1:
        return True
    sure = {one.candidates[0].id for one in mentions if one.status in SURE_STATUSES}
    return len(named & sure) > 1 and result.status not in SURE_STATUSES


def lacks_printing(book: Candidate) -> bool:
    """Whether a printing was cited, and none of the library's is known to be it."""
    return bool(book.editions) and all(edition.cited is False for edition in book.editions)


def _same_title(db: sqlite3.Connection, likely: list[tuple[Candidate, Row]]) -> list[Row]:
    """The other books that have the title by which the first candidate was found."""
    if not likely or likely[0][0].type != "book":
        return []
    first, shown = likely[0][0], {each.id for each, _record in likely}
    titles = {first.matched.text, first.name.ar, first.name.en}
    return [book for book in records.namesakes(db, first.id, titles) if book["id"] not in shown]


def _objection(first: Candidate) -> str | None:
    """The weightiest thing that the resolver would give as the cause of a doubt: a rule, or an objection."""
    weighed = {piece.name: piece.is_objection for piece in EVIDENCE.pieces}
    against = (one for one in first.evidence or () if one.weight < 0 and weighed.get(one.name, True))
    return next(map(stock.evidence, against), None)


def _nothing(type: str | None) -> tuple[str, str]:
    headings = {"author": _("No author fits"), "book": _("No book fits"), "genre": _("No genre fits")}
    if type:
        return headings[type], _("It may be the name of something else.")
    return _("No match"), _("Nothing fits. Try fewer words, another spelling or the other script.")


def _verdict(result: Result, type: str | None, objection: str | None) -> tuple[str, ...]:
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
    cause = objection or _("Too little agrees to rule out another of this name.")
    return _("Uncertain"), cause, _("The first is only a guess. Check it before you rely on it.")
