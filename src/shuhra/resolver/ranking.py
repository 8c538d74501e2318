"""Turning evidence into probabilities, and applying what the records say of a name."""

from dataclasses import dataclass
from math import exp

from shuhra.index.entries import WELL_KNOWN, WHOLE, SharedRule
from shuhra.index.reading import Index
from shuhra.resolver.comparison import Comparison, compare
from shuhra.resolver.evidence import Weights, log_odds
from shuhra.resolver.evidence.words import ibn_added, ibn_dropped
from shuhra.resolver.query import Query
from shuhra.resolver.retrieval import candidates_for

#: The least probability of a record whose whole name is asked for, when no rival bears it.
_NAMED = 0.97
#: The most that any bearer of a name can have when its rule says to ask, and the least for all of them.
_ASKED, _ALL_ASKED = 0.65, 0.9
#: Each later bearer in such a rule is less likely, by this power of its place.
_LATER = -1.5
#: A candidate with less than this share of the first one's probability can't bring in its rule.
_CONTENDER = 1 / 3
#: The most doubt that a usual spelling leaves.
_USUAL_SPELLING = 0.08
#: Keeps `exp` in range.
_MOST_LOG_ODDS = 50.0

Bearers = dict[int, int | None]


@dataclass(slots=True)
class Ranked:
    """A candidate with the probability that it is the one meant."""

    found: Comparison
    probability: float


@dataclass(slots=True)
class Ranking:
    """Candidates, the likeliest first, and the shared-name rule that ordered them, if any."""

    candidates: list[Ranked]
    rule: SharedRule | None = None


def exact_bearers(index: Index, query: Query, allowed: int) -> Bearers:
    """The entries that have the question's name as a whole name, each with its shared-name rule."""
    for key in query.keys:
        if bearers := {number: rule for number, rule in index.exact[key] if allowed >> number & 1}:
            return bearers
    return {}


def gather(index: Index, query: Query, allowed: int, exact: Bearers) -> list[Comparison]:
    """Compare the exact bearers together with whatever retrieval finds, so that neither hides the other.

    Once the query is plainly some record's name, an entry far behind in retrieval is no rival.
    """
    compared: dict[int, Comparison | None] = {}
    for numbers in candidates_for(index, query, allowed):
        for number in (*exact, *numbers):
            if number not in compared:
                compared[number] = compare(index, query, index.entry(number), number in exact)
        if any(found and _is_settled(found) for found in compared.values()):
            break
    return [found for found in compared.values() if found]


def _is_settled(found: Comparison) -> bool:
    is_plain = found.name.cited and found.worst_doubt <= _USUAL_SPELLING and found.dates in ("", "same")
    return is_plain and found.entry.prominence > 1 and _is_only_its_name(found)


def rank(index: Index, query: Query, allowed: int, weights: Weights) -> Ranking:
    """Share the probability among the candidates and the chance that none of them is meant."""
    exact = exact_bearers(index, query, allowed)
    compared = gather(index, query, allowed, exact)
    odds = [exp(min(log_odds(found, weights), _MOST_LOG_ODDS)) for found in compared]
    total = 1 + sum(odds)
    candidates = [Ranked(found, own / total) for found, own in zip(compared, odds, strict=True)]
    candidates.sort(key=lambda candidate: -candidate.probability)
    # What the records say of a bare name gives way to an author or a lifetime that is stated with it.
    if not candidates or query.author or any(found.dates for found in compared):
        return Ranking(candidates)
    if (rule := _rule(index, candidates, exact)) and (
        bearers := _bearers(index, query, candidates, rule, allowed)
    ):
        return _by_rule(candidates, bearers, rule)
    named = next((one for one in candidates if one.found.exact), candidates[0])
    if named.found.exact or (named.found.entry.prominence >= WELL_KNOWN and _is_respelt(named.found)):
        return Ranking(_named_first(candidates, named))
    return Ranking(candidates)


def _is_only_its_name(found: Comparison) -> bool:
    is_all = found.whole and not found.query.required & ~found.aligned.used
    return is_all and not (ibn_added(found) or ibn_dropped(found) or found.ibn_left_out)


def _is_respelt(found: Comparison) -> bool:
    """Whether the query is a whole name in the record, in a usual spelling: "Imam Ahmad" for الإمام أحمد."""
    is_plain = found.worst_doubt <= _USUAL_SPELLING and not found.disorder and found.name.strength == WHOLE
    return is_plain and not found.query.initials and _is_only_its_name(found)


def _rule(index: Index, candidates: list[Ranked], exact: Bearers) -> SharedRule | None:
    """The rule for the name that was asked for, in whatever spelling."""
    if exact:
        numbers = [exact[c.found.entry.number] for c in candidates if c.found.exact][:1]
    else:
        numbers = [
            found.name.shared
            for found in (
                c.found for c in candidates if c.probability > _CONTENDER * candidates[0].probability
            )
            if _is_only_its_name(found)
        ]
    return next((index.rules[number] for number in numbers if number is not None), None)


def _bearers(
    index: Index, query: Query, candidates: list[Ranked], rule: SharedRule, allowed: int
) -> list[Ranked]:
    ranked = {candidate.found.entry.number: candidate for candidate in candidates}
    bearers = []
    for number in rule.members:
        if number in ranked:
            bearers.append(ranked[number])
        elif allowed >> number & 1 and (found := compare(index, query, index.entry(number), False)):
            bearers.append(Ranked(found, 0.0))
    return bearers


def _by_rule(candidates: list[Ranked], bearers: list[Ranked], rule: SharedRule) -> Ranking:
    others = [candidate for candidate in candidates if not any(candidate is bearer for bearer in bearers)]
    ordered = bearers + others
    # A rule says who bears a name. Whether an odd spelling is that name is still the evidence's to say.
    is_the_name = any(bearer.found.exact or _is_respelt(bearer.found) for bearer in bearers)
    mass = 1.0 if is_the_name else sum(bearer.probability for bearer in bearers)
    if len(bearers) == 1 or (rule.has_default and bearers[0].found.entry.number == rule.members[0]):
        ordered[1:] = sorted(ordered[1:], key=lambda candidate: -candidate.probability)
        return Ranking(_raise_first(ordered, _NAMED * mass), rule if rule.has_default else None)
    shares = [place**_LATER for place in range(1, len(bearers) + 1)]
    mass = max(sum(bearer.probability for bearer in bearers), _ALL_ASKED * mass)
    for bearer, share in zip(bearers, shares, strict=True):
        bearer.probability = min(mass * share / sum(shares), _ASKED)
    for other in others:
        other.probability = min(other.probability, bearers[-1].probability, (1 - mass) / len(others))
    return Ranking(ordered, rule._replace(has_default=False))


def _named_first(candidates: list[Ranked], named: Ranked) -> list[Ranked]:
    """A record's whole name puts it first. Only another bearer of the very name can leave it in doubt."""
    others = [candidate for candidate in candidates if candidate is not named]
    rivals = sum(other.probability for other in others if other.found.whole)
    floor = _NAMED * named.probability / (named.probability + rivals)
    found = named.found
    if not found.name.cited or (
        found.entry.parts and found.entry.prominence <= WELL_KNOWN and not found.person.family
    ):
        floor = 0.0  # many people who have no record have the same forenames
    return _raise_first([named, *others], max(floor, min(candidates[0].probability, _ASKED)))


def _raise_first(candidates: list[Ranked], floor: float) -> list[Ranked]:
    first = candidates[0]
    if first.probability < floor:
        scale = (1 - floor) / (1 - first.probability)
        first.probability = floor
        for other in candidates[1:]:
            other.probability *= scale
    for other in candidates[1:]:
        other.probability = min(other.probability, first.probability)
    return candidates
