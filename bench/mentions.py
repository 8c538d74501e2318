"""The speed of finding mentions in real prose.

python -m bench.mentions [--db FILE] [--beside SRC ARTIFACT] [--memory]
"""

import argparse
import json
import os
import random
import resource
import subprocess
import sys
import time
from pathlib import Path

from bench.common import ROOT, SHARED, shared_file, table
from shuhra import Resolver
from shuhra.mentions import LONGEST_TEXT

#: The number of real lines that are timed, one a call.
LINES = 300
#: The characters of vowels that are timed.
VOWELS = 10_000
BOOK = "11-idah-introduction.html"


def real_lines():
    text = shared_file(SHARED / "pool" / "passages.jsonl").read_text(encoding="utf-8")
    return [line for line in map(json.loads, text.splitlines()) if len(line) <= 2000]


def sample():
    lines = real_lines()
    return lines[:: len(lines) // LINES]


def vowel_text(length):
    """Words of 2 to 12 vowels and half-vowels, which can spell a great many names."""
    chance = random.Random(0)
    alphabets = ("aeiou", "aeiouwy'", "اويءى")
    words = (
        "".join(chance.choices(chance.choice(alphabets), k=chance.randint(2, 12))) for _ in range(length)
    )
    return " ".join(chance.choice((word, word.title())) for word in words)[:length]


def cited_prose():
    """The labelled passages, every one of which cites something."""
    text = shared_file(SHARED / "texts" / "prose.jsonl").read_text(encoding="utf-8")
    return [json.loads(line)["text"] for line in text.splitlines()]


def book():
    """The text of a real book, in pieces that any release takes."""
    from shuhra.documents.opening import open_document

    with open_document(shared_file(SHARED / "documents" / BOOK)) as document:
        return pieces("".join(block.text for block in document))


def pieces(text):
    return [text[at : at + LONGEST_TEXT] for at in range(0, len(text), LONGEST_TEXT)]


def speeds(db, texts):
    """Characters a second of CPU time: in a resolver that has read only a line in each script, and again."""
    resolver, found = Resolver.open(db), []
    resolver.mentions("A line. سطر")
    for _ in range(2):
        start = time.process_time()
        for text in texts:
            resolver.mentions(text)
        found.append(sum(map(len, texts)) / (time.process_time() - start))
    return found


def speeds_in(source, db, texts):
    """The same in a new process, which runs the code in the folder `source`."""
    code = f"from bench.mentions import *; print(speeds({db and str(db)!r}, json.load(sys.stdin)))"
    environment = os.environ | {"PYTHONPATH": os.pathsep.join((str(source), str(ROOT)))}
    command = [sys.executable, "-c", code]
    return json.loads(subprocess.check_output(command, input=json.dumps(texts).encode(), env=environment))


def memory(db, texts, times):
    """The process's peak in MB after each of several readings of some texts, as one document."""
    from shuhra.mentions import read_document

    peaks = []

    def again_and_again():
        for _ in range(times):
            yield from texts
            peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)

    for _ in read_document(Resolver.open(db)._search, again_and_again(), unknown=True):
        pass
    return peaks


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--db", type=Path, help="an artifact; the bundled one by default")
    parser.add_argument(
        "--beside", nargs=2, type=Path, metavar=("SRC", "ARTIFACT"), help="time this code too"
    )
    parser.add_argument("--memory", action="store_true", help="read the book four times over instead")
    options = parser.parse_args()
    if options.memory:
        print("Peak MB after each reading:", *memory(options.db, book(), 4))
        return
    sets = {
        "passages that cite, one a call": cited_prose(),
        "real lines, one a call": sample(),
        "a whole book": book(),
        "vowels": [vowel_text(VOWELS)],
    }
    rows = []
    for name, texts in sets.items():
        own = speeds_in(ROOT / "src", options.db, texts)
        other = speeds_in(*options.beside, texts) if options.beside else [None, None]
        pairs = zip(own, other, strict=True)
        rows.append([name, *(f"{a:,.0f}" + (f" ({a / b:.1f}×)" if b else "") for a, b in pairs)])
    print(table(["characters a second", "first reading", "second reading"], rows))


if __name__ == "__main__":
    main()
