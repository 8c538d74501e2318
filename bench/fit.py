"""Fit the resolver's weights, and cross-validate them by author.

It always fits on questions that it makes from the records. Where ../shared exists, it also uses the
catalogue, cases and headings there. docs/developing.md gives the form of the cases that `--cases` adds.
"""

import argparse
import json
import tempfile
import zlib
from pathlib import Path

from bench.cases import FILES, OPEN_WORLD, build_indexes, judge
from bench.common import CATALOG, progress, read_cases, scorer, table, write_section
from bench.examples import (
    dated_questions,
    from_case,
    from_headings,
    from_made_up,
    from_reference_titles,
    reference_people,
)
from bench.fitting import FOLDS, Fitter
from bench.made_up import made_up_questions
from shuhra.resolver.evidence import EVIDENCE
from shuhra.resolver.reading import read_question
from shuhra.resolver.search import Search

#: What an example counts for, against one collected case resolved with the records.
RULES_ALONE, MADE_UP, UNTYPED, HEADING, REFERENCE = 0.2, 0.15, 0.25, 0.13, 0.1
#: Names typed alone are most of what people ask, and failures that users reported count most.
FILE_WEIGHTS = {"wild": 4.0, "long-tail": 3.5, "reported": 5.5, "neighbours": 8.0}
MADE_UP_ROUNDS, HEADINGS, REFERENCE_ENTRIES = 250, 7000, 4000
#: Penalties on a weight's size, and on one type's departure from the others.
SIZE_PENALTY, TYPE_PENALTY = 0.01, 0.02
FIGURES = "passed top1 top5 precision sure_right coverage false_match refused calibration".split()  # noqa: SIM905


class Folds:
    """An author's own cases and those of their books fall in one fold."""

    def __init__(self, index):
        self._owners = {}
        for card in map(index.card, range(index.size)):
            for key in (card["id"], *((card["id"].partition(":")[0], id) for id in card["catalog_ids"])):
                self._owners[key] = (card.get("author") or card)["id"]

    def of(self, case):
        keys = [(case.get("meant", case["type"]), str(id)) for id in case.get("expect", [])]
        owner = self._owners.get(keys[0] if keys else case.get("record"))
        return zlib.crc32((owner or case["query"]).encode()) % FOLDS


def own_cases(folder):
    """The cases of each JSON Lines file in a folder, by the file's name."""
    return {
        path.stem: [
            {"type": None} | json.loads(line) for line in path.read_bytes().splitlines() if line.strip()
        ]
        for path in sorted(folder.glob("*.jsonl"))
    }


def case_examples(search, cases, folds, weight, untyped_too=True):
    for case in cases:
        for type, share in {None: UNTYPED * untyped_too, case["type"]: 1}.items():
            found = from_case(search, case, type, weight * share) if share else ()
            yield from (one._replace(fold=folds.of(case)) for one in found)


def made_up_examples(search):
    for made_up in made_up_questions(search.index, MADE_UP_ROUNDS):
        yield from from_made_up(search, made_up, made_up.question.type, MADE_UP)
        if not (made_up.question.author or made_up.question.expected or made_up.question.cites_hadith):
            yield from from_made_up(search, made_up, None, MADE_UP * UNTYPED)


def collect(indexes, shared, own, folds):
    """The examples, under a description of where each group of them is from."""
    search = Search(indexes["records"])
    groups = {"questions made from the records": list(made_up_examples(search))}
    for name, cases in (shared | own).items():
        groups[f"cases: {name}"] = list(case_examples(search, cases, folds, FILE_WEIGHTS.get(name, 1.0)))
    if shared:
        bare = [case for name in ("library", "wild", "long-tail") for case in shared[name]]
        groups["cases asked of a catalogue with no records"] = list(
            case_examples(Search(indexes["rules alone"]), bare, folds, RULES_ALONE, untyped_too=False)
        )
        # A heading that is also a case is left out, since it would put that case in every fold.
        labelled = {case["query"].strip(" .,،") for cases in shared.values() for case in cases}
        groups["catalogue headings, asked without their dates"] = [
            one
            for line, one in from_headings(search, dated_questions(), HEADINGS, HEADING)
            if line.strip(" .,،") not in labelled
        ]
        groups["names in the reference works, asked without their dates"] = [
            one for _, one in from_headings(search, reference_people(), REFERENCE_ENTRIES, REFERENCE, 4, 1)
        ]
        groups["titles in the reference works, asked without their authors"] = list(
            from_reference_titles(search, REFERENCE_ENTRIES, REFERENCE)
        )
    return groups


def accuracy(indexes, shared, folds, models, failures):
    """The table of the shared cases, each judged by the weights that didn't see it."""
    sets = [("records", name, cases) for name, cases in shared.items()]
    sets += [("rules alone", name, shared[name]) for name in ("library", "wild", "long-tail")]
    sets += [
        ("records", "wild, no type", [one | {"type": None, "meant": one["type"]} for one in shared["wild"]])
    ]
    rows = []
    for mode, name, cases in sets:
        searches = [Search(indexes[mode], model) for model in models]
        judged = [judge(searches[folds.of(case)], case) for case in cases]
        figures = scorer().summarise(judged)
        rows.append([name, mode, *("" if figures[key] is None else f"{figures[key]:.3f}" for key in FIGURES)])
        for row in judged if failures and mode == "records" else ():
            if not row["passed"] or (row["answerable"] and not row["matched"] and name != "long-tail"):
                shown = [(one["id"], one["score"]) for one in row["result"]["candidates"][:2]]
                print(name, row["case"]["query"], row["result"]["status"], shown, sep=" | ")
    return table(["cases", "with", *FIGURES], rows, left=2)


def own_accuracy(index, cases, folds, models):
    """How many of some cases the weights that didn't see them are sure of, and how many rightly."""
    searches, sure, right = [Search(index, model) for model in models], 0, 0
    for case in cases:
        outcome = searches[folds.of(case)].weigh(read_question(case["query"], case["type"]))
        if outcome.is_sure:
            card = index.card(outcome.candidates[0].number)
            ids = set(map(str, case.get("expect", ())))
            sure, right = (
                sure + 1,
                right + (card["id"] == case.get("record") or not ids.isdisjoint(card["catalog_ids"])),
            )
    return f"{sure} of {len(cases)} are sure, and {right} of those are right"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--write", action="store_true", help="rewrite the weights, and the table in the docs")
    parser.add_argument(
        "--cases", metavar="FOLDER", type=Path, action="append", default=[], help="more cases"
    )
    parser.add_argument("--failures", action="store_true", help="list the cases that fail or are unsure")
    parser.add_argument("--keep", metavar="FOLDER", help="keep the artifacts there, and reuse them")
    args = parser.parse_args()
    catalog = CATALOG if CATALOG.is_file() else None
    shared = {name: read_cases(name) for name in (*OPEN_WORLD, *FILES)} if catalog else {}
    own = {
        f"{folder.name}/{name}": cases for folder in args.cases for name, cases in own_cases(folder).items()
    }
    with tempfile.TemporaryDirectory() as folder:
        indexes = build_indexes(args.keep or folder, catalog)
        folds = Folds(indexes["records"])
        groups = collect(indexes, shared, own, folds)
        examples = [one for group in groups.values() for one in group]
        progress(f"Fitting {len(examples):,} examples")
        fitter = Fitter(EVIDENCE, examples, SIZE_PENALTY, TYPE_PENALTY)
        if args.write:
            counts = {name: len(group) for name, group in groups.items()}
            fitter.write({"records": indexes["records"].records.bit_count(), "examples": counts})
        models = fitter.held_out() if shared or own else []
        for name, cases in own.items():
            print(f"{name}: {own_accuracy(indexes['records'], cases, folds, models)}")
        if shared:
            print(text := accuracy(indexes, shared, folds, models, args.failures))
            if args.write:
                write_section("accuracy", text)


if __name__ == "__main__":
    main()
