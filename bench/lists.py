"""How the time and memory of `shuhra match` grow from 10,000 rows to 100,000.

    python -m bench.lists [--format csv] [--rows 10000] [--db FILE] [--write]

Each row is a book's title with its author and death year, drawn at random from the artifact's names,
with one letter mistyped so that few rows are alike. The run exits 1 if time or memory grows past its limit.
"""

import argparse
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from bench.common import (
    CATALOG,
    ROOT,
    build_command,
    hardware,
    in_fresh_process,
    progress,
    run,
    shuhra_command,
    table,
    write_section,
)

GROWTH = 10
MOST_TIME = 12
#: For the text formats. Reading a workbook holds all of its distinct strings.
MOST_MEMORY = 1.25

CITATIONS = """
    SELECT names.text, coalesce(authors.name_en, authors.name_ar), authors.died_ah
    FROM names JOIN books ON books.id = names.book_id JOIN authors ON authors.id = books.author_id
    ORDER BY names.id
"""


def write_list(db, path, count):
    """Write the list, and return how many of its rows are distinct."""
    from shuhra.interfaces.lists.output import write_table

    with closing(sqlite3.connect(db)) as connection:
        citations = connection.execute(CITATIONS).fetchall()
    chance, rows = random.Random(count), []
    for title, author, died in chance.choices(citations, k=count):
        at = chance.randrange(len(title))
        rows.append((title[:at] + chance.choice(title) + title[at + 1 :], author, died))
    write_table(path, [], ["title", "author", "died_ah"], rows)
    return len(set(rows))


def measure(command):
    """Seconds elapsed, CPU seconds of all processes, and the peak megabytes of the largest."""
    start = time.perf_counter()
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as process:
        said = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(said)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes


def growth(db, source, smaller):
    """The table's rows for two lengths of list, and the ratio of each figure."""
    rows, figures = [], []
    for count in (smaller, GROWTH * smaller):
        progress(f"Matching {count:,} rows")
        # A child's peak memory starts at its parent's, so this process must stay small.
        distinct = in_fresh_process(write_list, db, source, count)
        figures.append(
            measure(shuhra_command("match", source, "--db", db, "-o", source.with_stem("matched")))
        )
        rows.append([f"{count:,}", f"{distinct:,}", *(f"{figure:.1f}" for figure in figures[-1])])
    ratios = [large / small for small, large in zip(*figures, strict=True)]
    return [*rows, ["ratio", "", *(f"{ratio:.2f}" for ratio in ratios)]], ratios


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--format", choices=["csv", "tsv", "jsonl", "xlsx"], default="csv")
    parser.add_argument("--rows", type=int, default=10_000, help="rows in the smaller list")
    parser.add_argument("--db", type=Path, help="an artifact; default: one built on the 2026 catalogue")
    parser.add_argument("--write", action="store_true", help="put the figures in docs/lists.md")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, f"list.{options.format}")
        db = options.db or Path(folder, "shuhra.sqlite")
        if not options.db:
            run(build_command(CATALOG, db))
        rows, (elapsed, _, memory) = growth(db, source, options.rows)
    header = [f"{options.format.upper()} rows", "distinct", "seconds", "CPU seconds", "peak MB"]
    print(text := f"{table(header, rows)}\n\n{hardware()}")
    if options.write:
        write_section("lists", text, ROOT / "docs" / "lists.md")
    if elapsed > MOST_TIME or (memory > MOST_MEMORY and options.format != "xlsx"):
        sys.exit(f"Over the limit: {MOST_TIME} times the time, and {MOST_MEMORY} times the memory.")


if __name__ == "__main__":
    main()
