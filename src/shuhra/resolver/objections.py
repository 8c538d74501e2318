"""What rules out a `match`, however well the rest of the query fits."""

from typing import Literal

from shuhra.index.reading import Index
from shuhra.resolver.evidence import Assessment
from shuhra.resolver.query import Query
from shuhra.resolver.retrieval import anchored

Objection = Literal["date", "undated", "edition", "wrapper", "author", "title", "general"]

_SURE_WORD = -0.85
_TELLING_NAME = 0.6


def objection(index: Index, query: Query, found: Assessment) -> Objection | None:
    """Something that the query states and the candidate doesn't bear out."""
    evidence, entry = found.evidence, found.entry
    if evidence.date_conflicts:
        return "date"
    if entry.type == "genre":
        return None
    if query.date and query.date.firm and entry.died is None:
        return "undated"
    if query.generic and not evidence.honorific:
        return "general"
    if entry.type == "author" or evidence.exact:
        return None
    if found.edition_missing:
        return "edition"
    if evidence.missed_wrapper:
        return "wrapper"
    if found.loose and _names_an_author(index, query, found.loose):
        return "author"
    return "title" if evidence.lone_word else None


def _names_an_author(index: Index, query: Query, terms: int) -> bool:
    """Whether the terms in a bit set hold the whole name of some author."""
    hits = {
        token: kept
        for token, options in query.hits.items()
        if (kept := [hit for hit in options if hit[0] <= _SURE_WORD and hit[2] & terms])
    }
    return any(weight <= -_TELLING_NAME for weight, _ in anchored(index, hits, index.types["author"]))
