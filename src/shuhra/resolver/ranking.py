"""Turning the evidence into probabilities."""

from dataclasses import replace
from math import exp

from shuhra.index.bitsets import members
from shuhra.index.reading import Index
from shuhra.resolver.comparison import Comparison, compare
from shuhra.resolver.lifetimes import compare_dates
from shuhra.resolver.outcome import Outcome, Ranked
from shuhra.resolver.query import Query
from shuhra.resolver.retrieval import candidates_for
from shuhra.resolver.weighing import Model


def exact_bearers(index: Index, query: Query, allowed: int) -> dict[int, int | None]:
    """The entries that have the question's name as a whole name, each with its shared-name rule."""
    for key in query.keys:
        if bearers := {number: rule for number, rule in index.exact[key] if allowed >> number & 1}:
            return bearers
    return {}


def gather(index: Index, query: Query, allowed: int) -> list[Comparison]:
    """Compare the exact bearers together with whatever retrieval finds, so that neither hides the other.

    Once the query is plainly some record's name, an entry far behind in retrieval is no rival.
    """
    exact = exact_bearers(index, query, allowed)
    query.is_a_name = bool(exact)
    compared: dict[int, Comparison | None] = {}
    for numbers in candidates_for(index, query, allowed):
        for number in (*exact, *members(query.question.expected & allowed), *numbers):
            if number not in compared:
                compared[number] = compare(index, query, index.entry(number), number in exact)
        if any(found and _is_settled(found) for found in compared.values()):
            break
    candidates = [found for found in compared.values() if found]
    _confirm_year(query, candidates)
    return candidates


def _confirm_year(query: Query, candidates: list[Comparison]) -> None:
    """Once the bare number of "al-Razi 606" fits one bearer, it is a year, and counts against the others."""
    if query.question.lifespan_is_guess and any(one.whole and one.dates == "same" for one in candidates):
        dated = replace(query.question, lifespan_is_guess=False)
        for one in candidates:
            if not one.dates:
                one.dates, one.lifespan = compare_dates(dated, one.entry)


def _is_settled(found: Comparison) -> bool:
    is_named = found.is_plainly_its_name and found.name.cited
    return is_named and found.entry.prominence > 1 and found.dates in ("", "same")


def rank(query: Query, compared: list[Comparison], model: Model[Comparison]) -> Outcome:
    """Share one probability among the candidates and the chance that none of them is meant."""
    log_odds = [model.log_odds(found, found.entry.type) for found in compared]
    best = max([0.0, *log_odds])
    odds = [exp(own - best) for own in log_odds]
    total = exp(-best) + sum(odds)
    candidates = [Ranked(found, own / total) for found, own in zip(compared, odds, strict=True)]
    return Outcome(query, sorted(candidates, key=lambda candidate: -candidate.probability))
