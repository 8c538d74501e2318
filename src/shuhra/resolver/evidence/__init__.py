"""What speaks for and against a candidate. `./run bench fit --write` rewrites the weights.

A candidate's log odds, against "someone or something that we don't have", is the sum of each measure
times its weight.
"""

from shuhra.index.entries import TYPES
from shuhra.resolver.comparison import Comparison
from shuhra.resolver.evidence import circumstances, people, titles, words
from shuhra.resolver.evidence.registry import EVIDENCE, Measure

__all__ = ["EVIDENCE", "FITTED", "Weights", "circumstances", "log_odds", "people", "titles", "words"]

#: For each type of candidate, its measures and their weights.
Weights = dict[str, list[tuple[Measure, float]]]

FITTED: Weights = {
    type: [(one.measure, one.weights[type]) for one in EVIDENCE if one.weights.get(type)] for type in TYPES
}


def log_odds(found: Comparison, weights: Weights) -> float:
    """How much likelier this candidate is than none, as a natural logarithm."""
    return sum([weight * measure(found) for measure, weight in weights[found.entry.type]])
