"""Fit the resolver's weights, and cross-validate them by author.

    python -m bench.fit [--write]

The model is a conditional logit: a query's candidates, and the option that none is meant, share one
probability. Each case is also shown with its answer removed, which teaches what a near miss looks like.
"""

import argparse
import re
import tempfile
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize

from bench.cases import FILES, build_indexes, judge
from bench.common import progress, read_cases, scorer, table, write_section
from bench.made_up import made_up_cases
from shuhra.resolver import weights as weights_module
from shuhra.resolver.evidence import Evidence
from shuhra.resolver.ranking import exact_bearers, gather
from shuhra.resolver.search import Search
from shuhra.resolver.weights import COLUMNS

FOLDS = 5
SIZE = len(Evidence._fields)
#: What an example counts for, against one collected case resolved with the records.
RULES_ALONE, ANSWER_REMOVED, MADE_UP, UNTYPED = 0.4, 0.07, 0.15, 0.3
#: Penalties on a weight's size, and on one type's departure from the others.
SIZE_PENALTY, TYPE_PENALTY = 0.015, 0.1
#: A weight keeps the sign that sense gives it, whatever the cases' accidents. The rest are positive.
AGAINST = """missed missed_rarest missed_unknown missed_person missed_wrapper missed_first missed_last
    missed_by_record doubt name_left part head_left wrapper_left gaps disorder ibn_added ibn_dropped
    disorder_plain untyped_missed untyped_doubt
    clash lone_word given_conflicts date_conflicts author_minor article_added"""
BOUNDS = {
    **dict.fromkeys(AGAINST.split(), (None, 0)),
    **dict.fromkeys(("base", "record", "missed_in_long", "other_names", "untyped"), (None, None)),
    "date_agrees": (3, None),  # the collected cases have too few dates to show it
    "undated": (-1.5, 0),  # they come from lists of classics, and readers also ask for living authors
}
FIGURES = ("top1", "top5", "precision", "coverage", "false_match", "refused", "calibration")


def fold_of(case, owners):
    """An author's own cases and those of their books fall in one fold."""
    key = (
        next((owners.get((case.get("meant", case["type"]), str(id))) for id in case.get("expect", [])), None)
        or case["query"]
    )
    return zlib.crc32(key.encode()) % FOLDS


def owners_in(index):
    cards = [index.card(number) for number in range(index.size)]
    return {
        (card["id"].partition(":")[0], id): (card.get("author") or card)["id"]
        for card in cards
        for id in card["catalog_ids"]
    }


class Example(NamedTuple):
    """Candidates, which of them are right, and how much it counts. If none is right, "none" is."""

    candidates: list
    right: list[bool]
    weight: float


def examples(search, case, type, weight):
    """A case asked with a type or with none, and its near miss."""
    if "expect" not in case:
        return
    index, allowed = search.index, search.allowed(type)
    query = search.reader.read(case["query"], type)
    expect = {str(id) for id in case["expect"]}

    def is_right(found):
        held = set(index.card(found.entry.number)["catalog_ids"])
        # A book that the library lacks is rightly answered by its own record, or by none.
        fits = held & expect if expect else not held and found.evidence.whole
        return bool(fits) and found.entry.type == case["type"]

    def candidates(allowed):
        return gather(index, query, allowed, exact_bearers(index, query, allowed))

    found = candidates(allowed)
    right = list(map(is_right, found))
    if found:
        yield Example(found, right, weight)
    if any(right) and case["type"] != "genre":
        found = candidates(allowed & ~sum(1 << one.entry.number for one in found if is_right(one)))
        # Another bearer of the very same name is a fair answer once the first is gone.
        if found and not any(one.evidence.whole or is_right(one) for one in found):
            yield Example(found, [False] * len(found), weight * ANSWER_REMOVED)


def fit(data):
    """The weights of each type that make the right answers likeliest."""
    candidates = [found for example in data for found in example.candidates]
    rows = np.array([found.evidence for found in candidates], dtype=float)
    column = np.array([COLUMNS.index(found.entry.type) for found in candidates])
    group = np.repeat(np.arange(len(data)), [len(example.candidates) for example in data])
    right = np.concatenate([example.right for example in data]).astype(float)
    none = np.array([not any(example.right) for example in data], dtype=float)
    weight = np.array([example.weight for example in data])
    penalty = np.array([0.0 if name == "base" else SIZE_PENALTY for name in Evidence._fields])

    def loss(flat):
        grid = flat.reshape(-1, SIZE)
        odds = np.exp(np.clip(np.einsum("ij,ij->i", rows, grid[column]), -50, 50))
        everyone, wanted = 1 + np.bincount(group, odds), none + np.bincount(group, odds * right)
        pull = weight[group] * odds * (1 / everyone[group] - right / wanted[group])
        slope = np.array([(pull * (column == at)) @ rows for at in range(len(COLUMNS))])
        apart = grid - grid.mean(axis=0)
        value = (
            weight @ np.log(everyone / wanted) + (penalty * grid**2).sum() + TYPE_PENALTY * (apart**2).sum()
        )
        return value, (slope + 2 * penalty * grid + 2 * TYPE_PENALTY * apart).ravel()

    bounds = [BOUNDS.get(name, (0, None)) for name in Evidence._fields] * len(COLUMNS)
    best = minimize(
        loss, np.zeros(len(bounds)), jac=True, method="L-BFGS-B", bounds=bounds, options={"ftol": 1e-6}
    )
    return dict(zip(COLUMNS, (best.x.reshape(-1, SIZE).round(2) + 0.0).tolist(), strict=True))


def write(weights):
    path = Path(weights_module.__file__)
    text = path.read_text(encoding="utf-8")
    for at, name in enumerate(Evidence._fields):
        numbers = ", ".join(f"{weights[type][at]:6.2f}" for type in COLUMNS)
        text = re.sub(rf'("{name}": *)\(.*?\)', rf"\1({numbers})", text)
    path.write_text(text, encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--write", action="store_true", help="rewrite the weights, and the table in the docs")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        indexes = build_indexes(folder)
    owners = owners_in(indexes["records"])
    sets = [("records", name, read_cases(name), 1.0) for name in FILES]
    sets += [("rules alone", name, read_cases(name), RULES_ALONE) for name in ("wild", "long-tail")]
    sets += [("records", "made up", list(made_up_cases(indexes["records"], seed=1, count=250)), MADE_UP)]
    data = []
    for mode, _, cases, weight in sets:
        search = Search(indexes[mode])
        for case in cases:
            asked = (
                examples(search, case, case["type"], weight),
                examples(search, case, None, weight * UNTYPED),
            )
            data += [(fold_of(case, owners), example) for found in asked for example in found]
    progress(f"Fitting {len(data):,} examples in {FOLDS} folds")
    held_out = [fit([one for fold, one in data if fold != out]) for out in range(FOLDS)]

    rows = []
    untyped = [case | {"type": None, "meant": case["type"]} for case in read_cases("wild")]
    for mode, name, cases, _ in [*sets, ("records", "wild, no type", untyped, 0)]:
        searches = [Search(indexes[mode], weights) for weights in held_out]
        figures = scorer().summarise([judge(searches[fold_of(case, owners)], case) for case in cases])
        rows.append([name, mode, *("" if figures[key] is None else f"{figures[key]:.3f}" for key in FIGURES)])
    text = table(["cases", "with", *FIGURES], rows, left=2)
    print(text)
    if args.write:
        write(fit([one for _, one in data]))
        write_section("accuracy", text)


if __name__ == "__main__":
    main()
