"""What a piece of evidence is: one function, with its weights above it and its example inside it."""

from collections.abc import Callable
from typing import NamedTuple

from shuhra.resolver.comparison import Comparison

Measure = Callable[[Comparison], float]


class Evidence(NamedTuple):
    """`weights` are in log odds, for each type of candidate that it applies to."""

    measure: Measure
    weights: dict[str, float]
    #: 1 or -1 for the sign that fitting must keep, or 0 for either.
    sign: int


EVIDENCE: list[Evidence] = []


def _register(sign: int) -> Callable[..., Callable[[Measure], Measure]]:
    def with_weights(**weights: float) -> Callable[[Measure], Measure]:
        def register(measure: Measure) -> Measure:
            EVIDENCE.append(Evidence(measure, weights, sign))
            return measure

        return register

    return with_weights


speaks_for, speaks_against, either_way = _register(1), _register(-1), _register(0)
