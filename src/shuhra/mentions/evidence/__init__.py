"""What speaks for and against some words being a name, as opposed to ordinary words or part of another name.

`--explain` prints each function's docstring up to its colon, so write that for a user. An example follows.
"""

from collections.abc import Mapping

from shuhra.mentions.evidence import answers, books, context, forms, genres, neighbours, people, words
from shuhra.mentions.evidence.registry import EVIDENCE
from shuhra.resolver.weighing import Model

__all__ = [
    "EVIDENCE",
    "Stages",
    "answers",
    "books",
    "context",
    "forms",
    "genres",
    "neighbours",
    "people",
    "words",
]


class Stages:
    """The weighted evidence in two parts: what is `seen` in the text, and what the resolver has `answered`.

    The second only counts against a reading, so one that fails without it needn't be put to the resolver.
    """

    def __init__(self, weights: Mapping[str, Mapping[str, float]]) -> None:
        late = [piece for piece in EVIDENCE.pieces if piece.measure.__module__ == answers.__name__]
        self.seen = Model([piece for piece in EVIDENCE.pieces if piece not in late], weights)
        self.answered = Model(late, weights)
