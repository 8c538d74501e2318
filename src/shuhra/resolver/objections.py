"""What rules out a `match`, however well the rest of the query fits."""

from typing import Literal

from shuhra.index.reading import Index
from shuhra.resolver.query import Query
from shuhra.resolver.ranking import Ranking
from shuhra.resolver.retrieval import anchored

Objection = Literal["date", "undated", "edition", "wrapper", "author", "subject", "title", "general"]

_SURE_WORD = -0.85
_TELLING_WORD = 0.42
_TELLING_NAME = 0.6


def objection(index: Index, query: Query, ranking: Ranking) -> Objection | None:
    """Something that the query states and the first candidate doesn't bear out."""
    if ranking.rule or not ranking.candidates:
        return None
    found = ranking.candidates[0].assessment
    evidence, entry = found.evidence, found.entry
    if evidence.date_conflicts:
        return "date"
    if entry.type == "genre":
        return "subject" if _names_another(index, query, found.account.loose, "genre") else None
    if query.date and query.date.firm and entry.died is None:
        return "undated"
    common = len(query.terms) == 1 and evidence.rarest < _TELLING_WORD and not evidence.exact
    if not evidence.date_agrees and (common or (query.generic and not evidence.honorific)):
        return "general"
    if entry.type == "author" or evidence.exact:
        return None
    if found.account.edition_missing:
        return "edition"
    if evidence.missed_wrapper:
        return "wrapper"
    if _names_another(index, query, found.account.loose, "author"):
        return "author"
    return "title" if evidence.lone_word else None


def _names_another(index: Index, query: Query, terms: int, type: str) -> bool:
    """Whether the terms in a bit set hold a whole name of some entry of a type."""
    if not terms:
        return False
    hits = {
        token: kept
        for token, options in query.hits.items()
        if (kept := [hit for hit in options if hit[0] <= _SURE_WORD and hit[2] & terms])
    }
    least = _TELLING_NAME if type == "author" else 0
    return any(weight <= -least for weight, _ in anchored(index, hits, index.types[type]))
