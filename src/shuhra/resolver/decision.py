"""Deciding the status, and which candidates are worth showing."""

from typing import Literal

from shuhra.resolver.query import Query
from shuhra.resolver.ranking import Ranked, Ranking

Status = Literal["match", "ambiguous", "uncertain", "not_in_catalog", "no_match"]

#: The probability from which the first candidate is taken to be the one meant.
SURE = 0.85
#: Below this, all candidates together are too unlikely to be offered.
_HOPELESS = 0.04
#: Several candidates fit when the runner-up has this share of the first's probability…
_RIVAL = 0.12
#: …and one of them is this likely to be meant.
_ONE_OF_THEM = 0.7
#: The highest score of a candidate that something in the query speaks against.
_GUESS = 0.6


def decide(query: Query, ranking: Ranking) -> Status:
    """The status, whether or not the library holds the first candidate. A guess's score is capped."""
    candidates = ranking.candidates
    total = sum(candidate.probability for candidate in candidates)
    if not candidates or (
        total < _HOPELESS and all(c.assessment.evidence.query_share < 0.8 for c in candidates)
    ):
        return "no_match"
    first = candidates[0]
    if ranking.rule and not ranking.rule.has_default:
        return "ambiguous"
    if first.assessment.evidence.date_conflicts or first.assessment.edition_missing or query.generic:
        for candidate in candidates:
            candidate.probability = min(candidate.probability, _GUESS)
    if first.probability >= SURE:
        return "match"
    return "ambiguous" if total >= _ONE_OF_THEM and len(rivals(candidates)) > 1 else "uncertain"


def rivals(candidates: list[Ranked]) -> list[Ranked]:
    """The first candidate, and those close enough behind it to be asked about."""
    return [
        candidate for candidate in candidates if candidate.probability >= _RIVAL * candidates[0].probability
    ]
