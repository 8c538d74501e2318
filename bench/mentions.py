"""The speed of finding mentions in real prose.

python -m bench.mentions [--db FILE] [--beside SRC ARTIFACT]
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

from bench.common import ROOT, SHARED, shared_file
from shuhra import Resolver

#: The number of real lines that are timed, one a call.
LINES = 300
#: The lengths of the single texts that are timed.
LENGTHS = (10_000, 100_000)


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


def speed(db, texts):
    """Characters a second of CPU time, in a resolver that has read only a line in each script."""
    resolver = Resolver.open(db)
    resolver.mentions("A line. سطر")
    start = time.process_time()
    for text in texts:
        resolver.mentions(text)
    return sum(map(len, texts)) / (time.process_time() - start)


def speed_beside(source, db):
    """The speed on the same lines of another checkout, such as the last release."""
    code = f"from bench.mentions import *; print(speed({str(db)!r}, sample()))"
    environment = os.environ | {"PYTHONPATH": os.pathsep.join((str(source), str(ROOT)))}
    return float(subprocess.check_output([sys.executable, "-c", code], env=environment))


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--db", type=Path, help="an artifact; the bundled one by default")
    parser.add_argument(
        "--beside", nargs=2, type=Path, metavar=("SRC", "ARTIFACT"), help="time this code too"
    )
    options = parser.parse_args()
    lines = real_lines()
    whole = "\n\n".join(lines)
    speeds = {"real lines, one a call": speed(options.db, sample())}
    if options.beside:
        speeds["the same, by the other code"] = speed_beside(*options.beside)
    for length in LENGTHS:
        spread = "\n\n".join(lines[:: len(whole) // length])[:length]
        speeds[f"{length:,} characters of them in one call"] = speed(options.db, [spread])
    speeds[f"{LENGTHS[0]:,} characters of vowels"] = speed(options.db, [vowel_text(LENGTHS[0])])
    for name, figure in speeds.items():
        print(f"{name:42}{figure:9,.0f} characters a second")


if __name__ == "__main__":
    main()
