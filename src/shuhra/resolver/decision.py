"""Deciding the status, and which candidates are worth showing."""

from typing import Literal

from shuhra.resolver.objections import Objection
from shuhra.resolver.ranking import Ranked, Ranking

Status = Literal["match", "ambiguous", "uncertain", "not_in_catalog", "no_match"]

#: The probability from which the first candidate is taken to be the one meant.
SURE = 0.85
#: Below this, all candidates together are too unlikely to be offered.
_HOPELESS = 0.03
#: The same, when no candidate explains more than a fragment of the query, or an oddly spelt word.
_HOPELESS_FRAGMENT = 0.2
#: A candidate fits when it explains this share of the query.
_FITS = 0.75
#: Several candidates fit when the runner-up has this share of the first's probability…
_RIVAL = 0.12
#: …and one of them is this likely to be meant.
_ONE_OF_THEM = 0.7
#: The highest score of a candidate that something in the query speaks against.
_GUESS = 0.6


def decide(ranking: Ranking, objection: Objection | None) -> Status:
    """The status, whether or not the library holds the first candidate. A guess's score is capped."""
    candidates = ranking.candidates
    total = sum(candidate.probability for candidate in candidates)
    if not any(_worth_offering(candidate, total) for candidate in candidates):
        return "no_match"
    first = candidates[0]
    if ranking.rule and not ranking.rule.has_default:
        return "ambiguous"
    if objection:
        for candidate in candidates:
            candidate.probability = min(candidate.probability, _GUESS)
    if first.probability >= SURE:
        return "match"
    fitting = [rival for rival in rivals(candidates) if rival.assessment.evidence.query_share >= _FITS]
    return "ambiguous" if total >= _ONE_OF_THEM and len(fitting) > 1 and fitting[0] is first else "uncertain"


def _worth_offering(candidate: Ranked, total: float) -> bool:
    evidence = candidate.assessment.evidence
    if evidence.query_share >= _FITS or (
        evidence.label_in_long >= 0.7 and candidate.assessment.entry.type == "author"
    ):
        return True
    return total >= (
        _HOPELESS if evidence.query_share >= 0.4 and evidence.doubt < 0.1 else _HOPELESS_FRAGMENT
    )


def rivals(candidates: list[Ranked]) -> list[Ranked]:
    """The first candidate, and those close enough behind it to be asked about."""
    return [
        candidate for candidate in candidates if candidate.probability >= _RIVAL * candidates[0].probability
    ]
