"""Measure linking by name against linking by id, and how its time grows with the catalogue.

    python bench/linking.py ../shared/catalogs/shamela-2026.json [--errors] [--scale]

The catalogue is written again as a library's own CSV file with UUIDs for ids, read back, and linked.
The links that the original's ids give are the truth. It prints the table in docs/catalogues.md, and
exits 1 if the first condition misses a target.
"""

import argparse
import csv
import random
import sys
import time
import uuid
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from zlib import crc32

from shuhra.catalogs import Catalog, read_catalog
from shuhra.compiler.linking import link
from shuhra.tables import load_tables

PRECISION, RECALL = 0.99, 0.95


def with_uuids(catalog, deaths):
    """The catalogue as a library's own, and the original id of each UUID."""
    generator = random.Random(0)
    rows = [*(("author", id_) for id_ in catalog.authors), *(("book", id_) for id_ in catalog.books)]
    new = {row: str(uuid.UUID(int=generator.getrandbits(128), version=4)) for row in rows}
    with TemporaryDirectory() as folder:
        path = Path(folder, "library.csv")
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["id", "title", "author", "author_id", "death_ah"])
            for book in catalog.books.values():
                cells = [new["book", book.id], book.title]
                if book.author_ids:
                    author = catalog.authors[book.author_ids[0]]
                    about = {"century": "about"}.get(author.died_qualifier, author.died_qualifier or "")
                    died = f"{about} {author.died_ah}" if deaths and author.died_ah is not None else ""
                    cells += [author.name, new["author", author.id], died]
                writer.writerow(cells)
        return read_catalog(path), {id_: old for (_, old), id_ in new.items()}


def with_fewer_books(tables):
    """The tables without a third of their books, so that a row can be linked to a near miss."""
    needed = {base for item in tables.books for _, base in item.record.relations.pairs()}
    needed.update(member for item in tables.shared_names for member in item.record.members)
    books = [item for item in tables.books if item.record.id in needed or crc32(item.record.id.encode()) % 3]
    shared = [item for item in tables.shared_names if item.record.type != "genre"]
    return replace(tables, books=books, genres=[], shared_names=shared)


def measure(tables, catalog, deaths):
    """For authors and for books: precision, recall, the number of id links, and each error."""
    truth = {"author": {}, "book": {}, "genre": {}}
    for row in link(tables, catalog).outcomes:
        if row.decision.by == "id":
            truth[row.type][row.id] = row.decision.record
    library, original = with_uuids(catalog, deaths)
    outcomes = link(tables, library).outcomes
    figures = {}
    for kind in ("author", "book"):
        rows = [(row, truth[kind].get(original[row.id])) for row in outcomes if row.type == kind]
        made = sum(bool(row.decision.record) for row, _ in rows)
        right = sum(bool(record) and row.decision.record == record for row, record in rows)
        errors = [
            f"{kind} {original[row.id]} {row.label}: {row.status} "
            f"{row.decision.record or row.decision.reason}, should be {record}"
            for row, record in rows
            if row.decision.record != record
        ]
        figures[kind] = (right / max(1, made), right / max(1, len(truth[kind])), len(truth[kind]), errors)
    return figures


def repeated(catalog, times):
    """A catalogue several times the size. Each copy's labels differ by a tatweel, so no cache serves them."""
    larger = Catalog(catalog.namespace)
    for copy in range(1, times + 1):
        pad = "\u0640" * copy
        for row in catalog.authors.values():
            larger.authors[f"{copy}{row.id}"] = replace(row, id=f"{copy}{row.id}", name=row.name + pad)
        for row in catalog.books.values():
            larger.books[f"{copy}{row.id}"] = replace(
                row,
                id=f"{copy}{row.id}",
                title=row.title[:1] + pad + row.title[1:],
                author_ids=tuple(f"{copy}{id_}" for id_ in row.author_ids),
            )
    return larger


def seconds(tables, catalog):
    """Processor time to link, with that of indexing the records."""
    start = time.process_time()
    link(tables, catalog)
    return time.process_time() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("catalog", type=Path, help="a catalogue with Shamela's ids")
    parser.add_argument("--errors", action="store_true", help="list each wrong or missing link")
    parser.add_argument("--scale", action="store_true", help="also time a catalogue ten times the size")
    options = parser.parse_args()
    tables, _ = load_tables(Path(__file__).resolve().parent.parent)
    catalog = read_catalog(options.catalog)
    results = {
        "": measure(tables, catalog, deaths=True),
        ", with no death years": measure(tables, catalog, deaths=False),
        ", when a third of the books have no record": measure(with_fewer_books(tables), catalog, deaths=True),
    }
    print("| | Links by id | Precision | Recall |\n|---|---|---|---|")
    for condition, figures in results.items():
        for kind, (precision, recall, count, errors) in figures.items():
            print(f"| {kind.capitalize()}s{condition} | {count:,} | {precision:.3f} | {recall:.3f} |")
            for error in errors if options.errors else ():
                print(f"  {error}")
    if options.scale:
        library, _ = with_uuids(catalog, deaths=True)
        once, tenfold = seconds(tables, repeated(library, 1)), seconds(tables, repeated(library, 10))
        print(f"{len(library.books):,} rows: {once:.1f} s. Tenfold: {tenfold / once:.1f} times as long.")
    return int(
        any(precision < PRECISION or recall < RECALL for precision, recall, *_ in results[""].values())
    )


if __name__ == "__main__":
    sys.exit(main())
