"""Fit the weights of `mentions`, and cross-validate them by passage.

    python -m bench.fit_mentions [--write] [--failures] [--passages FOLDER]... [--db FILE]

An example is one word of a labelled passage, and its options are the readings that start there.
"""

import argparse
import zlib
from collections import Counter
from functools import cache
from pathlib import Path

from bench.common import ROOT, progress, table
from bench.fitting import FOLDS, Example, Fitter, measured
from bench.passages import LABELLED, POOL, from_pool, generated, read_folder
from shuhra import Resolver
from shuhra.documents.model import Block
from shuhra.errors import ShuhraError
from shuhra.mentions.answering import answer
from shuhra.mentions.asking import Asker
from shuhra.mentions.evidence import EVIDENCE, Stages
from shuhra.mentions.markup import Unmarked
from shuhra.mentions.memory import Memory
from shuhra.mentions.reaches import IndexedPassage
from shuhra.mentions.scanning import Scanner

#: What a written and a generated passage count for, against a real one.
WRITTEN, GENERATED = 4.0, 0.5
ROUNDS = 10
#: The chance that the words of a doubtful label are no name.
DOUBT = 0.35
SIZE_PENALTY, TYPE_PENALTY = 0.03, 0.1


class Marker:
    """Says which label a reading stands on, and whether it names that label's record."""

    def __init__(self, resolver):
        self._resolver, self._index = resolver, resolver._search.index
        self._released = set((ROOT / "tests" / "released" / "ids.txt").read_text(encoding="utf-8").split())
        self.number = cache(self._number)

    def _number(self, id):
        """A label's entry, even if its record has been renamed. None if it is gone."""
        try:
            return self._index.numbers.get(self._resolver.get(id).id)
        except ShuhraError:
            return None

    def names(self, candidates, label):
        return not {one.number for one in candidates}.isdisjoint(map(self.number, label.ids))

    def is_newer(self, reading):
        """Whether its record came after the last release, so that no label could name it."""
        card = self._index.card(reading.entry.number)
        return bool(card["review"]) and card["id"] not in self._released


def overlap(reading, label):
    """The share of all the characters of a reading and a label that are in both."""
    start, end = reading.span.passage.source.place(*reading.span.place())
    return max(min(end, label.end) - max(start, label.start), 0) / (
        max(end, label.end) - min(start, label.start)
    )


class Pupil(Scanner):
    """Takes the labelled reading at each word, and keeps the choice as an example."""

    def __init__(self, asker, marker, passage):
        super().__init__(_indexed(passage, asker), Memory())
        self._marker, self._labels = marker, passage.labels
        self.examples = []

    def choose(self, readings):
        readings = [one for one in readings if answer(one)]
        label = next(
            (label for label in self._labels if any(_opens_in(one, label) for one in readings)), None
        )
        merits = [self._merit(one, label) for one in readings]
        best = max(filter(None, merits), default=None)
        if label and not label.ids:
            return None
        right = [one for one, merit in zip(readings, merits, strict=True) if best and merit == best]
        self._keep([one for one in readings if one in right or not self._marker.is_newer(one)], right, label)
        return max(right, key=lambda one: (one.owner is not None, one.outcome.probability), default=None)

    def _merit(self, reading, label):
        """How well a reading covers a label, or None if it names something else. A compiler beats a title."""
        if label and _opens_in(reading, label) and self._marker.names(reading.outcome.rivals, label):
            return overlap(reading, label), reading.type == "collection"
        return None

    def _keep(self, readings, right, label):
        options = [measured(EVIDENCE, one, one.type) for one in readings]
        doubt = DOUBT if right and label.is_doubtful else 0.0
        if options:
            self.examples.append(Example(options, [one in right for one in readings], not right, 1 - doubt))
        if doubt:
            self.examples.append(Example(options, [False] * len(options), True, doubt))


def _opens_in(reading, label):
    """Whether a reading's first word is part of a label, and not a cue or an honorific before it."""
    first, passage = reading.span.words[0], reading.span.passage
    start, end = passage.source.place(passage.tokens[first.start].start, passage.tokens[first.stop - 1].end)
    return label.start < end and start < label.end


def _indexed(passage, asker):
    return IndexedPassage(Unmarked(Block(passage.text)), asker)


def examples_of(asker, marker, passage, weight=1.0, only_if_found=False):
    """A passage's examples. `only_if_found` drops one whose labels the resolver can't tell from namesakes."""
    pupil = Pupil(asker, marker, passage)
    if len(pupil.scan()) < len(passage.labels) and only_if_found:
        return []
    return [example._replace(weight=example.weight * weight) for example in pupil.examples]


def fold_of(passage):
    return zlib.crc32(passage.text.encode()) % FOLDS


def judge(asker, marker, passage, stages):
    """What a passage adds to the counts, and its faults."""
    readings = Scanner(_indexed(passage, asker), Memory(), stages=stages).scan()
    counts, faults, missed = Counter(), [], {label for label in passage.labels if label.ids}
    counts["labels"] = len(missed)
    for reading in readings:
        outcome = reading.outcome.scaled(reading.chance)
        label = next((label for label in passage.labels if overlap(reading, label)), None)
        is_right = bool(label) and marker.names(outcome.candidates[:1], label)
        if (
            outcome.status == "no_match"
            or (label and not label.ids)
            or (not is_right and marker.is_newer(reading))
        ):
            continue
        kind = "sure" if outcome.is_sure else "doubtful"
        counts.update({kind: 1, f"{kind} right": is_right})
        missed -= {label} if is_right else set()
        if not is_right:
            faults.append(f"{kind} {reading.span.typed()} = {asker.index.card(reading.entry.number)['id']}")
    counts["found"] = counts["labels"] - len(missed)
    return counts, faults + [f"missed {passage.text[one.start : one.end]} = {one.ids[0]}" for one in missed]


def report(asker, marker, sets, fitter, failures):
    """Figures for each set of real passages, by weights that didn't see the passage."""
    held_out, rows = [Stages(fitter.weights(without=fold)) for fold in range(FOLDS)], []
    for name, passages in sets.items():
        counts = Counter()
        for passage in passages:
            own, faults = judge(asker, marker, passage, held_out[fold_of(passage)])
            counts.update(own)
            if failures and faults:
                print(name, passage.text, *faults, sep=" | ")
        ratios = (("sure right", "sure"), ("doubtful right", "doubtful"), ("found", "labels"))
        rows.append([name, *(f"{counts[part]} of {counts[whole]}" for part, whole in ratios)])
    return table(["passages", "sure mentions right", "doubtful mentions right", "labels found"], rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--write", action="store_true", help="rewrite the file of weights")
    parser.add_argument("--failures", action="store_true", help="list the passages that fail when held out")
    parser.add_argument(
        "--passages", type=Path, action="append", default=[], metavar="FOLDER", help="fit on these too"
    )
    parser.add_argument("--db", type=Path, help="an artifact; the bundled one by default")
    args = parser.parse_args()
    resolver = Resolver.open(args.db)
    asker, marker = Asker(resolver._search), Marker(resolver)
    real = {"pool": from_pool()} | {folder.name: read_folder(folder) for folder in args.passages}
    real = {name: passages for name, passages in real.items() if passages}
    if "pool" not in real:
        progress(f"{POOL} is missing, so the weights will be poorer than those that are committed.")
    ours = {"written": read_folder(LABELLED), "generated": generated(asker.index, ROUNDS)}
    examples = [
        example._replace(fold=fold_of(passage))
        for passages in real.values()
        for passage in passages
        for example in examples_of(asker, marker, passage)
    ]
    for passage in ours["written"]:
        examples += examples_of(asker, marker, passage, WRITTEN)
    for passage in ours["generated"]:
        examples += examples_of(asker, marker, passage, GENERATED, only_if_found=True)
    progress(f"Fitting {len(examples):,} examples")
    fitter = Fitter(EVIDENCE, examples, SIZE_PENALTY, TYPE_PENALTY)
    if real:
        print(report(asker, marker, real, fitter, args.failures))
    if args.write:
        counts = {name: len(passages) for name, passages in (real | ours).items()}
        fitter.write(
            {"records": asker.index.records.bit_count(), "examples": len(examples), "passages": counts}
        )


if __name__ == "__main__":
    main()
