"""Precision, recall and time of finding mentions in the model-labelled sentences of bench/sentences/.

python -m bench.mentions [--db FILE] [--faults] [SET ...]
"""

import argparse
import re
import statistics
import time
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from shuhra import artifact, bundled
from shuhra.index.reading import Index
from shuhra.mentions import find_mentions
from shuhra.resolver.reading import read_question
from shuhra.resolver.search import Search

FOLDER = Path(__file__).parent / "sentences"
SETS = sorted(path.stem for path in FOLDER.glob("*.txt"))
_LABEL = re.compile(r"\[([^|\]]+)\|([^\]]+)\]")


def open_search(path):
    db, meta = artifact.connect(path)
    with closing(db):
        return Search(Index(db, meta))


def read(name):
    """Each sentence of a set, with its labels as (start, end, ids)."""
    for line in (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            labels = []
            for label in _LABEL.finditer(line):
                start = len(_LABEL.sub(r"\1", line[: label.start()]))
                labels.append((start, start + len(label[1]), label[2].split()))
            yield _LABEL.sub(r"\1", line), labels


def is_right(mention, label):
    """The mention covers over half of the label and the reverse, and its first candidate is the one meant."""
    start, end, ids = label
    shared = min(end, mention.end) - max(start, mention.start)
    first = mention.candidates[0]
    meant = first.id in ids or (f"{first.type}:?" in ids and mention.status == "ambiguous")
    return meant and 2 * shared > max(end - start, mention.end - mention.start)


@dataclass
class Score:
    sentences: int = 0
    empty: int = 0
    labels: int = 0
    found: int = 0
    right: int = 0
    faults: list = field(default_factory=list)

    @property
    def precision(self):
        return self.right / self.found if self.found else 0.0

    @property
    def recall(self):
        return self.right / self.labels


def score(search, name):
    total = Score()
    for text, labels in read(name):
        mentions = find_mentions(search, text)
        wrong = [m for m in mentions if not any(is_right(m, label) for label in labels)]
        missed = [label for label in labels if not any(is_right(m, label) for m in mentions)]
        total.sentences += 1
        total.empty += not labels
        total.labels += len(labels)
        total.found += len(mentions)
        total.right += len(mentions) - len(wrong)
        total.faults += [f"wrong  {m.text} = {m.candidates[0].id} ({m.status}): {text}" for m in wrong]
        total.faults += [f"missed {text[start:end]} = {ids[0]}: {text}" for start, end, ids in missed]
    return total


def _milliseconds(work, texts):
    times = []
    for text in texts:
        start = time.process_time()
        work(text)
        times.append(1000 * (time.process_time() - start))
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=SETS, metavar="SET")
    parser.add_argument("--db", type=Path, help="an artifact; the bundled one by default")
    parser.add_argument("--faults", action="store_true", help="list the wrong and missed mentions")
    options = parser.parse_args()
    search = open_search(options.db or bundled.artifact_path())
    print("set      sentences  naming nothing  mentions  precision  recall")
    for name in options.sets:
        s = score(search, name)
        print(f"{name:9}{s.sentences:9}{s.empty:16}{s.labels:10}{s.precision:11.3f}{s.recall:8.3f}")
        if options.faults:
            print(*s.faults, sep="\n")
    cases = [case for name in options.sets for case in read(name)]
    names = [text[start:end] for text, labels in cases for start, end, _ in labels]
    one = statistics.median(_milliseconds(lambda name: search.answer(read_question(name)), names))
    times = _milliseconds(lambda text: find_mentions(search, text), [text for text, _ in cases])
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"a sentence: median {median:.1f} ms ({median / one:.0f} times one name), p95 {slow:.1f} ms")


if __name__ == "__main__":
    main()
