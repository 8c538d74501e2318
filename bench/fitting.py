"""Fitting the weights of a set of evidence, for the resolver and for `mentions` alike.

The model is a conditional logit: an example's options, and the choice that none is right, share one
probability. A yes-or-no question is an example with one option.
"""

import json
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.optimize import minimize

from bench.common import progress
from shuhra.resolver.weighing import Model

FOLDS = 5
#: The fold of an example that is never held out.
ALWAYS = FOLDS


class Example(NamedTuple):
    """Each option's `measured` values, which options are right, and whether "none" is right too."""

    options: list[dict[tuple[str, str], float]]
    right: list[bool]
    none: bool
    weight: float = 1.0
    fold: int = ALWAYS


def measured(evidence, candidate, type):
    """The measures that aren't 0 for a candidate, each under its name and the candidate's type."""
    pieces = (piece for piece in evidence.pieces if type in piece.types)
    return {(piece.name, type): float(value) for piece in pieces if (value := piece.measure(candidate))}


class Fitter:
    """Finds the weights that make the examples' right answers likeliest.

    `size_penalty` holds each weight near 0, and `type_penalty` holds a measure's weights for its several
    types near each other. A measure called `base` is free of both.
    """

    def __init__(self, evidence, examples, size_penalty, type_penalty):
        self.evidence = evidence
        self.keys = [(piece.name, type) for piece in evidence.pieces for type in piece.types]
        columns = {key: column for column, key in enumerate(self.keys)}
        options = [option for example in examples for option in example.options]
        self.rows = sparse.csr_matrix(
            (
                np.fromiter((value for option in options for value in option.values()), float),
                np.fromiter((columns[key] for option in options for key in option), int),
                np.cumsum([0, *map(len, options)]),
            ),
            shape=(len(options), len(columns)),
        )
        self.example = np.repeat(np.arange(len(examples)), [len(one.options) for one in examples])
        self.right = np.array([right for one in examples for right in one.right], dtype=float)
        self.none, self.weight, self.fold = np.array([one[2:] for one in examples], dtype=float).T
        names = np.array([name for name, _ in self.keys])
        alike = (names[:, None] == names).astype(float)
        spread = np.eye(len(names)) - alike / alike.sum(axis=0)
        self.penalty = (size_penalty * np.eye(len(names)) + type_penalty * spread) * (names != "base")
        by_sign = {1: (0, None), -1: (None, 0), 0: (None, None)}
        self.bounds = [by_sign[piece.sign] for piece in evidence.pieces for _ in piece.types]
        self.best = self._fit(self.weight, np.zeros(len(names)))

    def weights(self, without=None):
        """The weights by name and type, fitted on all the examples or `without` one fold."""
        found = self.best if without is None else self._fit(self.weight * (self.fold != without), self.best)
        weights = {}
        for (name, type), weight in zip(self.keys, found.round(2).tolist(), strict=True):
            weights.setdefault(name, {}).update({type: weight} if weight else {})
        return weights

    def held_out(self):
        """For each fold, the model that didn't see it."""
        return [Model(self.evidence.pieces, self.weights(without=fold)) for fold in range(FOLDS)]

    def write(self, fitted_on):
        """Put the weights in the evidence's file, beside its thresholds, and name any that came out as 0."""
        weights = self.weights()
        stored = self.evidence.stored | {"fitted_on": fitted_on, "weights": weights}
        self.evidence.path.write_text(
            json.dumps(stored, indent=2, ensure_ascii=False) + "\n", encoding="utf-8"
        )
        if idle := [name for name, by_type in weights.items() if not by_type]:
            progress(f"These weigh nothing: {', '.join(idle)}")

    def _fit(self, weight, start):
        size = len(weight)
        # Measures differ greatly in how often they occur, and evening that out speeds up the search.
        scale = np.sqrt(self.rows.power(2).T @ weight[self.example] / 100 + 1)

        def loss(scaled):
            weights = scaled / scale
            odds = np.exp(np.clip(self.rows @ weights, -200, 200))
            everyone = 1 + np.bincount(self.example, odds, size)
            wanted = self.none + np.bincount(self.example, odds * self.right, size)
            pull = odds * ((weight / everyone)[self.example] - self.right * (weight / wanted)[self.example])
            held = self.penalty @ weights
            return weight @ np.log(everyone / wanted) + weights @ held, (
                self.rows.T @ pull + 2 * held
            ) / scale

        options = {"ftol": 1e-8, "maxcor": 50}
        best = minimize(loss, start * scale, jac=True, method="L-BFGS-B", bounds=self.bounds, options=options)
        return best.x / scale
