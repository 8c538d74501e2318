"""The two indexes that accuracy is measured on: with the records, and with the rules alone."""

from dataclasses import replace
from pathlib import Path

from bench.common import ROOT, scorer
from shuhra import artifact
from shuhra.catalogs import read_catalog
from shuhra.compiler import compile_tables
from shuhra.index.reading import Index
from shuhra.resolver.reading import read_question
from shuhra.tables import load_tables

#: Names typed alone, and then what catalogues, footnotes and the clipboard bring.
FILES = ("reported", "neighbours", "wild", "long-tail")
OPEN_WORLD = ("library", "citations", "languages", "pasted", "mistaken")


def without_records(tables):
    """The tables with no author or book, which leaves the spelling rules and the catalogue's labels."""
    genres = [source for source in tables.genres if not source.record.members]
    ids = {source.record.id for source in genres}
    shared = [s for s in tables.shared_names if s.record.type == "genre" and ids.issuperset(s.record.members)]
    return replace(tables, authors=[], books=[], genres=genres, shared_names=shared)


def build_indexes(folder, catalog):
    """A catalogue's index with the records, and with the rules alone. One in `folder` is reused."""
    indexes = {}
    for name, used in (("records", lambda tables: tables), ("rules alone", without_records)):
        path = Path(folder) / f"{name}.sqlite"
        if name == "rules alone" and not catalog:
            continue
        if not path.exists():
            compile_tables(used(load_tables(ROOT)[0]), path, catalog and read_catalog(catalog))
        indexes[name] = Index(*artifact.connect(path))
    return indexes


def judge(search, case):
    result = search.answer(read_question(case["query"], case["type"])).to_dict()
    for candidate in result["candidates"]:
        if candidate["type"] != case.get("meant", case["type"]):
            candidate["catalog_ids"] = ["another type's"]  # authors and books share their numbers
    return scorer().judge(case, result) | {"ms": 0}
