"""Time reading and checking the tables, beside PyYAML's fastest loader on the same files.

python bench/check_speed.py
"""

import time
from pathlib import Path

import yaml

from shuhra.tables import check_tables, layout, load_tables

ROOT = Path(__file__).resolve().parent.parent


def timed(work):
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def main():
    files = [ROOT / file for file in layout.files_under(ROOT)]
    _, parsing = timed(lambda: [yaml.load(file.read_bytes(), yaml.CSafeLoader) for file in files])
    (tables, _), loading = timed(lambda: load_tables(ROOT))
    _, checking = timed(lambda: check_tables(tables))
    print(f"{len(files):,} files, {len(tables.authors):,} authors, {len(tables.books):,} books")
    for step, seconds in {
        "CSafeLoader, which checks nothing": parsing,
        "read and validate": loading,
        "check across records": checking,
        "both": loading + checking,
    }.items():
        print(f"{step:35}{seconds:6.2f} s{seconds / parsing:6.1f} x")


if __name__ == "__main__":
    main()
