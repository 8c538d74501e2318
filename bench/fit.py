"""Fit the resolver's weights, and cross-validate them by author.

    python -m bench.fit [--write] [--failures] [--keep FOLDER]

The model is a conditional logit: a query's candidates, and the option that none is meant, share one
probability.
"""

import argparse
import inspect
import re
import tempfile
import zlib
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from bench.cases import FILES, OPEN_WORLD, build_indexes, judge
from bench.common import progress, read_cases, scorer, table, write_section
from bench.examples import from_case, from_headings
from bench.made_up import made_up_cases
from shuhra.index.entries import TYPES
from shuhra.resolver.evidence import EVIDENCE
from shuhra.resolver.search import Search

FOLDS = 5
#: What an example counts for, against one collected case resolved with the records.
RULES_ALONE, MADE_UP, UNTYPED, HEADING = 0.2, 0.2, 0.25, 0.22
#: Names typed alone are most of what people ask, and failures that users reported count most.
FILE_WEIGHTS = {"wild": 1.6, "long-tail": 1.4, "reported": 4.0, "neighbours": 6.0}
MADE_UP_ROUNDS, HEADINGS = 250, 7000
#: Penalties on a weight's size, and on one type's departure from the others.
SIZE_PENALTY, TYPE_PENALTY = 0.03, 0.03
FIGURES = (
    "passed",
    "top1",
    "top5",
    "precision",
    "sure_right",
    "coverage",
    "false_match",
    "refused",
    "calibration",
)


def fold_of(case, owners):
    """An author's own cases and those of their books fall in one fold."""
    type = case.get("meant", case["type"])
    key = next((owners.get((type, str(id))) for id in case.get("expect", [])), None) or case["query"]
    return zlib.crc32(key.encode()) % FOLDS


def owners_in(index):
    cards = [index.card(number) for number in range(index.size)]
    return {
        (card["id"].partition(":")[0], id): (card.get("author") or card)["id"]
        for card in cards
        for id in card["catalog_ids"]
    }


class Fitter:
    """The examples as arrays, so that each fold only changes their weights."""

    def __init__(self, data):
        self.folds = np.array([fold for fold, _ in data])
        examples = [example for _, example in data]
        candidates = [found for example in examples for found in example.candidates]
        rows = np.array([measures for _, measures in candidates], dtype=float)
        group = np.repeat(np.arange(len(examples)), [len(example.candidates) for example in examples])
        right = np.concatenate([example.right for example in examples]).astype(float)
        types = np.array([TYPES.index(type) for type, _ in candidates])
        self.used = np.array([[type in piece.weights for piece in EVIDENCE] for type in TYPES])
        self.rows = [rows[types == at][:, used] for at, used in enumerate(self.used)]
        order = np.argsort(types, kind="stable")
        self.group, self.right = group[order], right[order]
        self.none = np.array([example.none for example in examples], dtype=float)
        self.weight = np.array([example.weight for example in examples])
        self.start = np.array(
            [piece.weights.get(type, 0) for type in TYPES for piece in EVIDENCE], dtype=float
        )

    def fit(self, without=None):
        """For each type, the weight of each piece of evidence that makes the right answers likeliest."""
        weight, used, size = self.weight * (self.folds != without), self.used, len(self.none)
        penalty = np.array([0.0 if piece.measure.__name__ == "base" else SIZE_PENALTY for piece in EVIDENCE])
        splits = np.cumsum([len(rows) for rows in self.rows])[:-1]

        def loss(flat):
            grid = flat.reshape(used.shape)
            scores = np.concatenate(
                [rows @ own[mask] for rows, own, mask in zip(self.rows, grid, used, strict=True)]
            )
            odds = np.exp(np.clip(scores, -50, 50))
            everyone = 1 + np.bincount(self.group, odds, size)
            wanted = self.none + np.bincount(self.group, odds * self.right, size)
            pull = odds * ((weight / everyone)[self.group] - self.right * (weight / wanted)[self.group])
            slope = np.zeros(used.shape)
            for at, (part, rows) in enumerate(zip(np.split(pull, splits), self.rows, strict=True)):
                slope[at, used[at]] = part @ rows
            apart = (grid - grid.sum(axis=0) / used.sum(axis=0)) * used * (penalty > 0)
            value = (
                weight @ np.log(everyone / wanted)
                + (penalty * grid**2).sum()
                + TYPE_PENALTY * (apart**2).sum()
            )
            return value, (slope + 2 * penalty * grid + 2 * TYPE_PENALTY * apart).ravel()

        by_sign = {1: (0, None), -1: (None, 0), 0: (None, None)}
        bounds = [by_sign[p.sign] if type in p.weights else (0, 0) for type in TYPES for p in EVIDENCE]
        options = {"ftol": 1e-6, "maxcor": 40}
        best = minimize(loss, self.start, jac=True, method="L-BFGS-B", bounds=bounds, options=options)
        return dict(zip(TYPES, (best.x.reshape(used.shape).round(2) + 0.0).tolist(), strict=True))


def as_weights(fitted):
    return {
        type: [(piece.measure, weight) for piece, weight in zip(EVIDENCE, row, strict=True) if weight]
        for type, row in fitted.items()
    }


def write(fitted):
    """Rewrite the numbers above each function."""
    for at, piece in enumerate(EVIDENCE):
        path, name = Path(inspect.getfile(piece.measure)), piece.measure.__name__
        numbers = ", ".join(f"{type}={fitted[type][at]}" for type in piece.weights)
        text = re.sub(rf"\(.*\)\ndef {name}\(", f"({numbers})\ndef {name}(", path.read_text(encoding="utf-8"))
        path.write_text(text, encoding="utf-8")
        if idle := [type for type in piece.weights if not fitted[type][at]]:
            progress(f"{name} weighs nothing for: {', '.join(idle)}")


def collect(indexes, sets, owners):
    data = []
    for mode, _, cases, weight in sets:
        search = Search(indexes[mode])
        for case in cases:
            asked = [(case["type"], weight), (None, weight * UNTYPED)][: 2 if mode == "records" else 1]
            data += [(fold_of(case, owners), one) for how in asked for one in from_case(search, case, *how)]
    # A heading that is also a case is left out, since it would put that case in every fold.
    labelled = {case["query"].strip(" .,،") for _, _, cases, _ in sets for case in cases}
    headings = from_headings(Search(indexes["records"]), HEADINGS, HEADING)
    return data + [(FOLDS, one) for line, one in headings if line.strip(" .,،") not in labelled]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--write", action="store_true", help="rewrite the weights, and the table in the docs")
    parser.add_argument(
        "--failures", action="store_true", help="list the cases that fail or are unsure when held out"
    )
    parser.add_argument("--keep", metavar="FOLDER", help="keep the artifacts there, and reuse them")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        indexes = build_indexes(args.keep or folder)
    owners = owners_in(indexes["records"])
    sets = [
        ("records", name, read_cases(name), FILE_WEIGHTS.get(name, 1.0)) for name in (*OPEN_WORLD, *FILES)
    ]
    sets += [
        ("rules alone", name, read_cases(name), RULES_ALONE) for name in ("library", "wild", "long-tail")
    ]
    sets += [("records", "made up", list(made_up_cases(indexes["records"], 1, MADE_UP_ROUNDS)), MADE_UP)]
    data = collect(indexes, sets, owners)
    progress(f"Fitting {len(data):,} examples in {FOLDS} folds")
    fitter = Fitter(data)
    fitted = fitter.fit()
    held_out = [as_weights(fitter.fit(without=fold)) for fold in range(FOLDS)]

    rows = []
    untyped = [case | {"type": None, "meant": case["type"]} for case in read_cases("wild")]
    for mode, name, cases, _ in [*sets[:-1], ("records", "wild, no type", untyped, 0)]:
        searches = [Search(indexes[mode], weights) for weights in held_out]
        judged = [judge(searches[fold_of(case, owners)], case) for case in cases]
        figures = scorer().summarise(judged)
        rows.append([name, mode, *("" if figures[key] is None else f"{figures[key]:.3f}" for key in FIGURES)])
        for row in judged if args.failures and mode == "records" else ():
            if not row["passed"] or (row["answerable"] and not row["matched"] and name != "long-tail"):
                shown = [(one["id"], one["score"]) for one in row["result"]["candidates"][:2]]
                print(name, row["case"]["query"], row["result"]["status"], shown, sep=" | ")
    text = table(["cases", "with", *FIGURES], rows, left=2)
    print(text)
    if args.write:
        write(fitted)
        write_section("accuracy", text)


if __name__ == "__main__":
    main()
