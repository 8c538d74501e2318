"""Pairing a query's words with those of a candidate's best-fitting name."""

from collections.abc import Container
from typing import NamedTuple

from shuhra.index.entries import PART, Entry, Name
from shuhra.resolver.query import Query


class Alignment(NamedTuple):
    """A name, and its words that the query has."""

    name: Name
    #: For each pair, in the name's order: the position in the name, the term's position and the strength.
    pairs: list[tuple[int, int, float]]
    #: The bits of the terms that are used.
    used: int
    #: The weight of the name that is covered.
    covered: float


def align(query: Query, entry: Entry, by_author: Container[int]) -> Alignment | None:
    """The name that explains most of the query and leaves least of itself over.

    The terms in `by_author` are explained anyway, so they count for little in choosing.
    """
    hits, terms = query.hits, query.terms
    best, best_value = None, -99.0
    for name in entry.names:
        options = [(hit, at) for at, token in enumerate(name.tokens) if token in hits for hit in hits[token]]
        if not options:
            continue
        options.sort()
        pairs = []
        used = taken = 0
        covered = value = 0.0
        for (weakness, term, bits), at in options:
            if not used & bits and not taken >> at & 1:
                used |= bits
                taken |= 1 << at
                pairs.append((at, term, -weakness))
                covered -= weakness * name.weights[at]
                value -= weakness * (
                    0.1 if terms[term].optional or term in by_author else terms[term].weight + 0.1
                )
        pairs.sort()
        at, term, _ = pairs[0]
        value -= 0.45 * min(name.total - covered, 1.5) + 0.01 * name.strength
        if name.strength == PART:
            value = value / 2 - 0.15
        if at > name.head:
            value -= 0.1
        if terms[term].word.son_of != bool(name.sons >> at & 1):
            value -= 0.2
        if value > best_value:
            best, best_value = (name, pairs, used, covered), value
    return Alignment(*best) if best else None


def strengths_in(query: Query, tokens: frozenset[int]) -> dict[int, float]:
    """For each term that is among some tokens, its greatest strength there."""
    found: dict[int, float] = {}
    for token in tokens.intersection(query.hits):
        for weakness, term, _ in query.hits[token]:
            if -weakness > found.get(term, 0.0):
                found[term] = -weakness
    return found
