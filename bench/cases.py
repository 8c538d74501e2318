"""The two indexes that accuracy is measured on: with the records, and with the rules alone."""

from dataclasses import replace
from pathlib import Path

from bench.common import CATALOG, ROOT, scorer, shared_file
from shuhra import artifact
from shuhra.catalogs import read_catalog
from shuhra.compiler import compile_tables
from shuhra.index.reading import Index
from shuhra.tables import load_tables

FILES = ("reported", "neighbours", "wild", "long-tail")


def without_records(tables):
    """The tables with no author or book, which leaves the spelling rules and the catalogue's labels."""
    return replace(
        tables,
        authors=[],
        books=[],
        shared_names=[s for s in tables.shared_names if s.record.type == "genre"],
    )


def build_indexes(folder):
    """The index of the real catalogue with the records, and with the rules alone."""
    tables = load_tables(ROOT)[0]
    catalog = read_catalog(shared_file(CATALOG))
    indexes = {}
    for name, used in (("records", tables), ("rules alone", without_records(tables))):
        path = Path(folder) / f"{name}.sqlite"
        compile_tables(used, path, catalog)
        indexes[name] = Index(*artifact.connect(path))
    return indexes


def judge(search, case):
    result = search.run(case["query"], case["type"]).to_dict()
    for candidate in result["candidates"]:
        if candidate["type"] != case.get("meant", case["type"]):
            candidate["catalog_ids"] = ["another type's"]  # authors and books share their numbers
    return scorer().judge(case, result) | {"ms": 0}
