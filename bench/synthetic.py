"""A seeded catalogue several times the size of a real one, in the shape of turath's `data-v3.json`.

    python -m bench.synthetic OUTPUT.json [--times 10] [--seed 0]

The real rows stay, so the cases keep their answers. Each is followed by invented rows with its category
and its author's period and number of books. An invented label joins the start of one real label to the
end of another, and most words that the real catalogue has only once give way to newly coined ones.
"""

import argparse
import json
import random
from collections import Counter, defaultdict
from pathlib import Path

from bench import common

#: How often a word seen once is replaced. At this rate ten times the rows have about as many times
#: the words as the real catalogue has over a tenth of itself; `main` prints both.
COINED = 0.85
#: Invented ids are real ones plus a multiple of this, so no record links to one by id.
STRIDE = 1_000_000


class Inventor:
    """Invents labels like the ones that it is given."""

    def __init__(self, labels, chance):
        self._chance = chance
        self._labels = [label.split() for label in labels if label.split()]
        self._taken = set(labels)
        self._counts = Counter(word for label in self._labels for word in label)
        self._letters = defaultdict(list)
        for word in filter(str.isalpha, self._counts):
            padded = f"  {word} "
            for i in range(len(word) + 1):
                self._letters[padded[i : i + 2]].append(padded[i + 2])

    def _coin(self):
        """A word in which each letter follows the two before it as it does in some real word."""
        word = "  "
        while len(word) < 14 and (letter := self._chance.choice(self._letters[word[-2:]])) != " ":
            word += letter
        return word.strip()

    def _vary(self, word):
        if word.isalpha() and self._counts[word] == 1 and self._chance.random() < COINED:
            for _ in range(5):
                if (word := self._coin()) not in self._counts:
                    break
        return word

    def label(self):
        """A label that is new, if ten tries find one."""
        for _ in range(10):
            head, tail = self._chance.choices(self._labels, k=2)
            words = head[: (len(head) + 1) // 2] + tail[(len(tail) + 1) // 2 :]
            if (label := " ".join(map(self._vary, words))) not in self._taken:
                break
        self._taken.add(label)
        return label


def enlarge(catalog, times, seed=0):
    """The catalogue with `times` as many authors and books."""
    chance = random.Random(seed)
    names, titles = (Inventor(labels(catalog, table), chance) for table in ("authors", "books"))
    authors, books = dict(catalog["authors"]), dict(catalog["books"])
    for offset in range(STRIDE, STRIDE * times, STRIDE):
        for real in catalog["authors"].values():
            row = {"id": real["id"] + offset, "name": names.label(), "death": real.get("death")}
            if row["death"] and row["death"] > 50:
                row["death"] -= chance.randrange(50)
            authors[str(row["id"])] = row
        for real in catalog["books"].values():
            row = real | {"id": real["id"] + offset, "name": titles.label()}
            if real.get("author_id"):
                row["author_id"] += offset
            books[str(row["id"])] = row
    return {"cats": catalog["cats"], "authors": authors, "books": books}


def labels(catalog, *tables):
    """The labels of some tables; by default, of authors and books."""
    return [row["name"] for table in tables or ("authors", "books") for row in catalog[table].values()]


def vocabulary(texts):
    return len({word for text in texts for word in text.split()})


def real_catalog():
    return json.loads(common.shared_file(common.CATALOG).read_text(encoding="utf-8"))


def write(path, times=10, seed=0):
    """Write the larger catalogue, and say how it compares with the real one."""
    real = real_catalog()
    larger = enlarge(real, times, seed)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(larger, ensure_ascii=False), encoding="utf-8")
    words = vocabulary(labels(real))
    return (
        f"The synthetic catalogue has {len(larger['books']):,} books, {len(larger['authors']):,} authors and "
        f"{vocabulary(labels(larger)) / words:.1f} times the real one's distinct words; the real one has "
        f"{words / vocabulary(labels(real)[::times]):.1f} times those of a 1-in-{times} sample of itself."
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("output", type=Path)
    parser.add_argument("--times", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.times < 1:
        parser.error("--times must be 1 or more")
    if options.output.resolve() == common.CATALOG:
        parser.error("the output would overwrite the real catalogue")
    print(write(options.output, options.times, options.seed))


if __name__ == "__main__":
    main()
