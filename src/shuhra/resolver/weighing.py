"""Evidence and its fitted weights, for the resolver and for `mentions` alike.

A piece of evidence is one function that measures something about a candidate. The candidate's log odds are
the sum of each measure times its weight. The weights are in a JSON file that `./run bench fit` makes.
"""

import json
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from shuhra.resolver.results import Evidence

T = TypeVar("T")
Measure = Callable[[T], float]


class Piece(NamedTuple, Generic[T]):
    """A measure, and the types of candidate that it bears on."""

    measure: Measure[T]
    types: tuple[str, ...]
    #: 1 or -1 for the sign that fitting must keep, or 0 for either.
    sign: int
    #: Whether it is worth giving as the reason for a doubt.
    is_objection: bool

    @property
    def name(self) -> str:
        return self.measure.__name__

    @property
    def description(self) -> str:
        """The measure's docstring, without the example that follows a colon."""
        text = " ".join((self.measure.__doc__ or self.name).split())
        return text.partition(": ")[0].removesuffix(".") + "."


class Model(Generic[T]):
    """Some pieces of evidence with their weights, which are given by name and then by type."""

    def __init__(self, pieces: list[Piece[T]], weights: Mapping[str, Mapping[str, float]]) -> None:
        self._terms: dict[str, list[tuple[Measure[T], float]]] = {}
        self._pieces = {piece.measure: piece for piece in pieces}
        for piece in pieces:
            for type, weight in weights.get(piece.name, {}).items():
                self._terms.setdefault(type, []).append((piece.measure, weight))

    def log_odds(self, candidate: T, type: str) -> float:
        """How much likelier the candidate is than none, as a natural logarithm."""
        return sum([weight * measure(candidate) for measure, weight in self._terms.get(type, ())])

    def explain(self, candidate: T, type: str, objections_only: bool = False) -> list[Evidence]:
        """What each piece of evidence adds to the log odds, the largest first."""
        found = []
        for measure, weight in self._terms.get(type, ()):
            piece = self._pieces[measure]
            if (piece.is_objection or not objections_only) and (
                term := round(weight * measure(candidate), 2)
            ):
                found.append(Evidence(piece.name, piece.description, term))
        return largest_first(found)


def largest_first(evidence: list[Evidence]) -> list[Evidence]:
    """In order of how much each piece matters, whether for or against."""
    return sorted(evidence, key=lambda piece: -abs(piece.weight))


class EvidenceSet(Generic[T]):
    """The pieces of evidence for one decision, and the file that holds their weights and its thresholds.

    Its methods are decorators, which add a measure for some types of candidate.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.pieces: list[Piece[T]] = []

    def speaks_for(self, *types: str) -> Callable[[Measure[T]], Measure[T]]:
        return self._adding(types, 1)

    def speaks_against(self, *types: str) -> Callable[[Measure[T]], Measure[T]]:
        return self._adding(types, -1)

    def objects(self, *types: str) -> Callable[[Measure[T]], Measure[T]]:
        """Evidence against, which an unsure answer's message gives as its cause."""
        return self._adding(types, -1, is_objection=True)

    def either_way(self, *types: str) -> Callable[[Measure[T]], Measure[T]]:
        return self._adding(types, 0)

    def _adding(
        self, types: tuple[str, ...], sign: int, is_objection: bool = False
    ) -> Callable[[Measure[T]], Measure[T]]:
        def add(measure: Measure[T]) -> Measure[T]:
            self.pieces.append(Piece(measure, types, sign, is_objection))
            return measure

        return add

    @cached_property
    def stored(self) -> dict[str, Any]:
        """The file's `fitted_on`, `thresholds` and `weights`."""
        return dict(json.loads(self.path.read_bytes()))

    @cached_property
    def fitted(self) -> Model[T]:
        """The model with the file's weights."""
        return Model(self.pieces, self.stored["weights"])

    def threshold(self, name: str) -> float:
        """One of the file's thresholds."""
        return float(self.stored["thresholds"][name]["value"])
