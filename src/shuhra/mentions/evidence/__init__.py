"""What speaks for and against some words being a name, as opposed to ordinary words or part of another name.

`--explain` prints each function's docstring up to its colon, so write that for a user. An example follows.
"""

from collections import defaultdict
from collections.abc import Mapping

from shuhra.mentions.evidence import answers, books, context, forms, genres, neighbours, people, words
from shuhra.mentions.evidence.registry import EVIDENCE
from shuhra.mentions.readings import Reading
from shuhra.resolver.weighing import Measure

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
        self._terms: dict[tuple[str, str], list[tuple[Measure[Reading], float]]] = defaultdict(list)
        for piece in EVIDENCE.pieces:
            is_late = piece.measure.__module__ == answers.__name__
            stage = "answered" if is_late else "against" if piece.sign < 0 else "for"
            for type, weight in weights.get(piece.name, {}).items():
                self._terms[stage, type].append((piece.measure, weight))

    def seen(self, reading: Reading, floor: float) -> float:
        """The log odds by the text alone, or any figure up to `floor` once they can't pass it."""
        in_favour = sum([weight * measure(reading) for measure, weight in self._terms["for", reading.type]])
        return self._less("against", reading, in_favour, floor)

    def answered(self, reading: Reading, floor: float) -> float:
        """The same, once the reading has its answer and the log odds that `seen` gave."""
        return self._less("answered", reading, reading.log_odds, floor)

    def _less(self, stage: str, reading: Reading, log_odds: float, floor: float) -> float:
        for measure, weight in self._terms[stage, reading.type]:
            if log_odds <= floor:
                break
            log_odds += weight * measure(reading)
        return log_odds
