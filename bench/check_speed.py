"""Time `shuhra check` on large tables, beside PyYAML's fastest loader on the same files.

    python -m bench.check_speed [--files 16500] [--keep FOLDER]

The tables are ours, with made-up authors and books added until there are so many files. Every author has
at least three sources, every book one, and every edition an imprint.
"""

import argparse
import os
import random
import resource
import shutil
import subprocess
import sys
import time
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from shuhra.tables import layout
from shuhra.tables.models import PART_KINDS

ROOT = Path(__file__).resolve().parent.parent
CONSONANTS = dict(zip("بتجدرزسفقكمن", "btjdrzsfqkmn", strict=True))


def read(path):
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


def write(path, data):
    path.parent.mkdir(exist_ok=True)
    text = yaml.dump(data, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False, width=2_000)
    path.write_text(text, encoding="utf-8")


def cited(record, fields, sources, chance):
    """The record, with at least so many sources, and an imprint for each edition."""
    known = record.get("sources", [])
    more = [
        {"work": work, "at": f"{chance.randint(1, 2)}/{chance.randint(1, 900)}", "for": [*fields]}
        for work in ("kahhala", "hadiyya", "kashf")[len(known) : sources]
    ]
    for edition in record.get("editions", ()):
        edition |= {"place": "بيروت", "year": "1419/1998", "volumes": chance.randint(1, 20)}
        edition.setdefault("publisher", "دار الفكر")
    return record | {"sources": known + more}


def namesake(record, number, chance):
    """A new record like this one. Its id and its whole names end in a coined word."""
    letters = chance.choices(list(CONSONANTS), k=6)
    arabic, latin = "".join(letters), "a".join(map(CONSONANTS.get, letters))

    def longer(text):
        return f"{text} {arabic if any('ء' <= letter <= 'ي' for letter in text) else latin.title()}"

    new = {key: value for key, value in record.items() if key not in ("ids", "former_ids", "translations")}
    new["id"] = f"{record['id'][:80].rstrip('-')}-{latin}"
    new["name"] = {key: longer(text) for key, text in record["name"].items()}
    new["aliases"] = {
        kind: texts if kind in PART_KINDS else [*map(longer, texts)]
        for kind, texts in record.get("aliases", {}).items()
    }
    if "editions" in record:
        new["editions"] = [
            edition | {"shamela": edition["shamela"] + number * 1_000_000}
            if "shamela" in edition
            else edition
            for edition in record["editions"]
        ]
    new["sources"] = [source for source in record["sources"] if {*source.get("for", ())} <= {*new, "author"}]
    return new


def enlarge(root, files):
    """Write the larger tables under `root`."""
    chance = random.Random(0)
    for folder in layout.FOLDERS:
        shutil.copytree(ROOT / folder, root / folder)
    written, originals = len(list(layout.files_under(root))), []
    for path in sorted((root / layout.AUTHORS.folder).rglob("*.yaml")):
        author, shelf = read(path), root / layout.home(layout.BOOKS, path.stem)
        author = cited(author, [key for key in ("name", "born", "died") if key in author], 3, chance)
        books = [
            cited(book, ["name", "author"], 1, chance) for book in (read(shelf) if shelf.exists() else ())
        ]
        write(path, author)
        if books:
            write(shelf, books)
        originals.append((author, books))
    for number in count(1):
        for author, books in chance.sample(originals, len(originals)):
            if written >= files:
                return
            new = namesake(author, number, chance)
            write(root / layout.home(layout.AUTHORS, new["id"]), new)
            if books:
                shelf = root / layout.home(layout.BOOKS, new["id"])
                write(shelf, [namesake(book, number, chance) for book in books])
            written += 1 + bool(books)


def checking(program, root, cache):
    """The CPU seconds of one whole `shuhra check`, and its count of problems."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    environment = os.environ | {"XDG_CACHE_HOME": str(cache)}
    done = subprocess.run([program, "check", "--root", root], env=environment, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    total = next(
        line for line in done.stdout.splitlines() if line.endswith(("warnings.", "warning.", "problems."))
    )
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, total


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--files", type=int, default=16_500)
    parser.add_argument("--keep", type=Path, help="Where to keep the made-up tables for the next run.")
    options = parser.parse_args()
    with TemporaryDirectory() as name:
        scratch = Path(name)
        root = options.keep or scratch / "large"
        if not root.exists():
            enlarge(root, options.files)
        files = [root / file for file in layout.files_under(root)]
        start = time.process_time()
        for file in files:
            read(file)
        parsing = time.process_time() - start
        print(f"{len(files):,} files, {sum(file.stat().st_size for file in files) / 1e6:.1f} MB")
        print(f"{'CSafeLoader, which checks nothing':44}{parsing:6.2f} s of CPU")
        first, total = checking(Path(sys.executable).with_name("shuhra"), root, scratch / "cache")
        print(f"{'the first check':44}{first:6.2f} s of CPU{first / parsing:6.1f} x   {total}")


if __name__ == "__main__":
    main()
