"""Turning evidence into probabilities, and applying what the records say of a name."""

from dataclasses import dataclass
from math import exp
from operator import mul

from shuhra.index.entries import SharedRule
from shuhra.index.reading import Index
from shuhra.resolver.evidence import Assessment, Evidence, assess
from shuhra.resolver.query import Query
from shuhra.resolver.retrieval import contained, retrieve
from shuhra.resolver.weights import COLUMNS, WEIGHTS

#: The most candidates taken from each way of retrieving them.
_POOL, _SHORT_NAMES = 8, 7

#: The least probability of a record whose whole name is asked for, when no rival bears it.
_NAMED = 0.97
#: The most that any bearer of a name can have when its rule says to ask.
_ASKED = 0.65

#: What is left of a book's odds when the query is just its author's name.
_EPONYMOUS = 0.02

Weights = dict[str, list[float]]
FITTED: Weights = {type: [WEIGHTS[name][at] for name in Evidence._fields] for at, type in enumerate(COLUMNS)}


@dataclass(slots=True)
class Ranked:
    """A candidate with the probability that it is the one meant."""

    assessment: Assessment
    probability: float


@dataclass(slots=True)
class Ranking:
    """Candidates, the likeliest first, and the shared-name rule that ordered them, if any."""

    candidates: list[Ranked]
    rule: SharedRule | None = None


def exact_bearers(index: Index, query: Query, allowed: int) -> dict[int, int | None]:
    """The entries that have the query as a whole name, each with its shared-name rule."""
    for key in query.keys:
        bearers = {int(n): rule for n, rule in index.exact.get(key, {}).items() if allowed >> int(n) & 1}
        if bearers:
            return bearers
    return {}


def gather(index: Index, query: Query, allowed: int, exact: dict[int, int | None]) -> list[Assessment]:
    """Assess the exact bearers together with whatever retrieval finds, so that neither hides the other."""
    short = contained(index, query, allowed, _SHORT_NAMES) if len(query.terms) > 1 else []
    numbers = dict.fromkeys([*exact, *retrieve(index, query, allowed, _POOL), *short])
    found = [assess(index, query, index.entry(number), number in exact) for number in numbers]
    return [assessment for assessment in found if assessment]


def rank(index: Index, query: Query, allowed: int, weights: Weights) -> Ranking:
    """Share the probability among the candidates and the chance that none of them is meant."""
    exact = exact_bearers(index, query, allowed)
    assessments = gather(index, query, allowed, exact)
    odds = [exp(sum(map(mul, found.evidence, weights[found.entry.type]))) for found in assessments]
    _level_twins(assessments, odds)
    _prefer_the_person(assessments, odds)
    total = 1 + sum(odds)
    candidates = [Ranked(found, own / total) for found, own in zip(assessments, odds, strict=True)]
    candidates.sort(key=lambda candidate: -candidate.probability)
    if not candidates or query.date:
        return Ranking(candidates)
    if (rule := _rule(index, candidates, exact)) and (
        bearers := _bearers(index, query, candidates, rule, allowed)
    ):
        return _by_rule(candidates, bearers, rule)
    if named := [candidate for candidate in candidates if candidate.assessment.evidence.exact]:
        return Ranking(_named_first(candidates, named[0]))
    return Ranking(candidates)


def _level_twins(assessments: list[Assessment], odds: list[float]) -> None:
    """A word that neither of two like titles explains must not hand the query to the obscurer one."""
    if not odds:
        return
    best = max(odds)
    first = assessments[odds.index(best)]
    if first.entry.type != "book" or not first.evidence.missed:
        return
    for at, twin in enumerate(assessments):
        if (
            twin.entry.prominence > first.entry.prominence
            and twin.evidence.query_share >= first.evidence.query_share
            and twin.name.tokens == first.name.tokens
        ):
            odds[at] = best * twin.entry.prominence / 2


def _prefer_the_person(assessments: list[Assessment], odds: list[float]) -> None:
    """With no type given, an author's name means the author, though their book goes by it too."""
    people = {
        found.entry.number: found.evidence.honorific
        for found in assessments
        if found.entry.type == "author" and found.evidence.whole
    }
    for at, found in enumerate(assessments) if people else ():
        # In "Kitab X", the book explains a word that the person doesn't.
        if found.entry.author in people and found.evidence.honorific <= people[found.entry.author]:
            odds[at] *= _EPONYMOUS


def _rule(index: Index, candidates: list[Ranked], exact: dict[int, int | None]) -> SharedRule | None:
    """The rule for the name that was asked for, in whatever spelling."""
    if exact:
        numbers = [exact[c.assessment.entry.number] for c in candidates if c.assessment.evidence.exact][:1]
    else:
        numbers = [
            found.name.shared
            for found in (c.assessment for c in candidates if c.probability > candidates[0].probability / 3)
            if found.evidence.whole
            and not (found.evidence.author or found.evidence.ibn_added or found.evidence.ibn_dropped)
            and found.account.edition is None
        ]
    return next((index.rules[number] for number in numbers if number is not None), None)


def _bearers(
    index: Index, query: Query, candidates: list[Ranked], rule: SharedRule, allowed: int
) -> list[Ranked]:
    ranked = {candidate.assessment.entry.number: candidate for candidate in candidates}
    bearers = []
    for number in rule.members:
        if number in ranked:
            bearers.append(ranked[number])
        elif allowed >> number & 1 and (found := assess(index, query, index.entry(number), False)):
            bearers.append(Ranked(found, 0.0))
    return bearers


def _by_rule(candidates: list[Ranked], bearers: list[Ranked], rule: SharedRule) -> Ranking:
    others = [candidate for candidate in candidates if not any(candidate is bearer for bearer in bearers)]
    ordered = bearers + others
    if len(bearers) == 1 or (rule.has_default and bearers[0].assessment.entry.number == rule.members[0]):
        ordered[1:] = sorted(ordered[1:], key=lambda candidate: -candidate.probability)
        return Ranking(_raise_first(ordered, _NAMED), rule if rule.has_default else None)
    shares = [place**-1.5 for place in range(1, len(bearers) + 1)]
    mass = max(sum(bearer.probability for bearer in bearers), 0.9)
    for bearer, share in zip(bearers, shares, strict=True):
        bearer.probability = min(mass * share / sum(shares), _ASKED)
    for other in others:
        other.probability = min(other.probability, bearers[-1].probability, (1 - mass) / len(others))
    return Ranking(ordered, rule._replace(has_default=False))


def _named_first(candidates: list[Ranked], named: Ranked) -> list[Ranked]:
    """A record's whole name puts it first. Only another bearer of the very name can leave it in doubt."""
    others = [candidate for candidate in candidates if candidate is not named]
    rivals = sum(other.probability for other in others if other.assessment.evidence.whole)
    floor = _NAMED * named.probability / (named.probability + rivals)
    if named.assessment.name.kind == "full":
        floor = 0.0  # many people who have no record have the same fathers' names
    return _raise_first([named, *others], max(floor, min(candidates[0].probability, 0.5)))


def _raise_first(candidates: list[Ranked], floor: float) -> list[Ranked]:
    first = candidates[0]
    if first.probability < floor:
        scale = (1 - floor) / (1 - first.probability)
        first.probability = floor
        for other in candidates[1:]:
            other.probability = min(other.probability * scale, floor)
    return candidates
