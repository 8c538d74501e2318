"""The figures on the labelled cases. A floor stands just under its figure, so a drop fails."""

import json
import subprocess
import sys

import pytest

from shuhra import fold
from shuhra.catalogs import parse_person, read_catalog, title_label

FLOORS = {
    "reported": {"passed": 1.0},
    "neighbours": {"passed": 1.0},
    "wild": {"top1": 0.99, "top5": 0.995, "precision": 0.995, "coverage": 0.95, "refused": 0.88},
    "long-tail": {"top1": 0.92, "top5": 0.97, "precision": 0.99, "coverage": 0.79},
    "library": {"top1": 0.975, "sure_right": 0.995, "coverage": 0.89, "refused": 0.82},
    "citations": {"top1": 0.97, "sure_right": 0.99, "coverage": 0.85},
    "languages": {"top1": 0.85, "sure_right": 0.98},
    "pasted": {"passed": 0.97},
    "mistaken": {"passed": 0.95},
    "damaged": {"passed": 0.96, "sure_right": 1.0},
}
CEILINGS = {
    "wild": {"false_match": 0.0, "calibration": 0.035},
    "long-tail": {"calibration": 0.05},
    "library": {"false_match": 0.005, "calibration": 0.04},
}


@pytest.mark.parametrize("name", FLOORS)
def test_figures_hold(shared, shamela_db, name):
    command = [sys.executable, shared / "score.py", shamela_db, shared / "cases" / f"{name}.jsonl", "--json"]
    figures = json.loads(subprocess.check_output(command))["all"]
    assert {key: figures[key] for key, floor in FLOORS[name].items() if figures[key] < floor} == {}
    assert {
        key: figures[key] for key, ceiling in CEILINGS.get(name, {}).items() if figures[key] > ceiling
    } == {}


def test_sure_answers_hold_on_names_from_other_sources(shared, shamela_db):
    command = [
        sys.executable,
        shared / "score_open.py",
        shamela_db,
        shared / "open" / "names.jsonl",
        "--json",
    ]
    figures = json.loads(subprocess.check_output(command))["all"]
    floors = {"sure_right": 0.99, "blind_too": 0.96, "coverage": 0.82, "reach": 0.52}
    assert {key: figures[key] for key, floor in floors.items() if figures[key] < floor} == {}


def test_every_catalogue_row_is_findable_by_its_label(shared, shamela):
    catalog = read_catalog(shared / "catalogs" / "shamela-2026.json")
    people = [
        row for row in catalog.authors.values() if not shamela.get(f"author:shamela-{row.id}").placeholder
    ]
    queries = [("author", row.id, parse_person(row.name)[0]) for row in people]
    for row in catalog.books.values():
        author = catalog.authors[row.author_ids[0]].name if row.author_ids else ""
        queries.append(("book", row.id, f"{title_label(catalog, row).titles[0]} - {author}"))
    lost = [
        (id, query)
        for type, id, query in queries
        if fold(query)
        and not any(id in found.catalog_ids for found in shamela.resolve(query, type, limit=20).candidates)
    ]
    assert lost == []


def test_a_book_is_found_under_the_author_that_its_catalogue_gives(shamela):
    result = shamela.resolve("al-Mudawwana by Malik ibn Anas", "book")
    assert (result.status, result.candidates[0].id) == ("match", "book:al-mudawwana")
