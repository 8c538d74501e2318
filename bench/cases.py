"""The labelled cases, their scorer, and the two artifacts that accuracy is measured on."""

import importlib.util
import json
from dataclasses import replace
from pathlib import Path

from shuhra import artifact
from shuhra.catalogs import read_catalog
from shuhra.compiler import compile_tables
from shuhra.index.reading import Index
from shuhra.tables import load_tables

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
FILES = ("reported", "neighbours", "wild", "long-tail")


def scorer():
    spec = importlib.util.spec_from_file_location("score", SHARED / "score.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def read_cases(name):
    lines = (SHARED / "cases" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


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
    catalog = read_catalog(SHARED / "catalogs" / "shamela-2026.json")
    indexes = {}
    for name, used in (("records", tables), ("rules alone", without_records(tables))):
        path = Path(folder) / f"{name}.sqlite"
        compile_tables(used, path, catalog)
        indexes[name] = Index(*artifact.connect(path))
    return indexes


def judge(score, search, case):
    return score.judge(case, search.run(case["query"], case["type"]).to_dict()) | {"ms": 0}
