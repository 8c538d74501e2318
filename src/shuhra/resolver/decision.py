"""Deciding the status."""

from typing import Literal

from shuhra.index.entries import WELL_KNOWN
from shuhra.resolver.objections import Objection
from shuhra.resolver.ranking import Ranked, Ranking

Status = Literal["match", "ambiguous", "uncertain", "not_in_catalog", "no_match"]

#: The probability from which the first candidate is taken to be the one meant.
SURE = 0.87
#: The highest score of a candidate that something in the question speaks against.
GUESS = 0.6
#: Below this, all candidates together are too unlikely to be offered.
_HOPELESS = 0.06
#: The same when the first explains only one word of two, which is less than this share: "John Smith".
_HOPELESS_FRAGMENT, _FRAGMENT = 0.2, 0.55
#: A candidate fits when it explains this share of the name or title.
_FITS = 0.75
#: A name or title that weighs this much is one thing's, so a caller should hear why it was refused.
_DISTINCTIVE = 0.55
#: Several candidates fit when the runner-up has this share of the first's probability…
_RIVAL = 0.12
#: …and one of them is this likely to be meant.
_ONE_OF_THEM = 0.7


def decide(ranking: Ranking, objection: Objection | None) -> Status:
    """The status, whether or not the library holds the first candidate. A guess's score is capped."""
    candidates = ranking.candidates
    total = sum(candidate.probability for candidate in candidates)
    is_fragment = all(one.found.share < _FRAGMENT and one.found.count == 2 for one in candidates[:1])
    is_hopeless = total < (_HOPELESS_FRAGMENT if is_fragment else _HOPELESS)
    if not candidates or (is_hopeless and not _worth_explaining(candidates[0], objection)):
        return "no_match"
    first = candidates[0]
    if ranking.rule and not ranking.rule.has_default:
        return "ambiguous"
    if objection:
        for candidate in candidates:
            candidate.probability = min(candidate.probability, GUESS)
    if first.probability >= SURE:
        return "match"
    fitting = [rival for rival in rivals(candidates) if rival.found.share >= _FITS]
    return "ambiguous" if total >= _ONE_OF_THEM and len(fitting) > 1 and fitting[0] is first else "uncertain"


def _worth_explaining(first: Ranked, objection: Objection | None) -> bool:
    """Whether a well-known name is all there, and one stated thing is against it: "Ibn Khaldun (d. 300)"."""
    found = first.found
    is_named = found.covers and found.name.cited and found.name.total >= _DISTINCTIVE
    if found.whole and not (found.doubt or found.author_words) and objection in (None, "general"):
        return True  # a row's own label must find it, however common its words
    if objection in ("date", "undated"):
        return is_named and found.whole and (objection == "undated" or found.entry.prominence >= WELL_KNOWN)
    return is_named and objection in ("author", "wrapper", "edition") and found.entry.prominence >= WELL_KNOWN


def rivals(candidates: list[Ranked]) -> list[Ranked]:
    """The first candidate, and those close enough behind it to be asked about."""
    return [
        candidate for candidate in candidates if candidate.probability >= _RIVAL * candidates[0].probability
    ]
