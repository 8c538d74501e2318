"""Every release opens what release 0.2.0 wrote into tests/released/0.2.0/. Never regenerate it.

The artifact was built from the tables, the overlay and the catalogue there. `records.jsonl` is what `get`
gave for each of its records, and `review.xlsx` is an exported sheet with made-up answers.
"""

import json
import shutil
import sqlite3
from contextlib import chdir, closing
from pathlib import Path

import pytest

from shuhra import Resolver
from shuhra.compiler import build
from tests.helpers.small_tables import Folder

FOLDER = Path(__file__).parent / "released" / "0.2.0"
RECORDS = [json.loads(line) for line in (FOLDER / "records.jsonl").read_text("utf-8").splitlines()]


@pytest.fixture(scope="module", params=["stored", "stored, with its index derived again", "rebuilt"])
def resolver(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("0.2.0") / "artifact.sqlite"
    if request.param == "rebuilt":
        with chdir(FOLDER):
            build(Path("tables"), path, Path("catalog.csv"), overlay=Path("overlay"))
    else:
        shutil.copy(FOLDER / "artifact.sqlite", path)
    if request.param.endswith("again"):
        with closing(sqlite3.connect(path)) as db, db:
            db.execute("UPDATE meta SET value = '0' WHERE key = 'index_version'")
    return Resolver.open(path)


def without_additions(now, then):
    """`now` with only the keys that `then` has, at every depth."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_additions(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record["id"])
def test_a_record_is_whole(resolver, record):
    assert without_additions(resolver.get(record["id"]).to_dict(), record) == record


@pytest.mark.parametrize(
    ("query", "status", "first"),
    [
        ("Averrois", "match", "author:ibn-rushd"),
        ("viaf:19688718", "match", "author:ibn-rushd"),
        ("The Distinguished Jurist's Primer", "match", "book:bidayat-al-mujtahid"),
        ("ابن بشكوال", "not_in_catalog", "author:ibn-bashkuwal"),
        ("الفيلسوف", "ambiguous", "author:ibn-rushd"),
        ("الكتابان", "match", "genre:al-kitaban"),
        ("Nuzhat al-Khatir", "match", "book:catalog-A2"),
    ],
)
def test_names_resolve(resolver, query, status, first):
    result = resolver.resolve(query)
    assert (result.status, result.candidates[0].id) == (status, first)


@pytest.mark.parametrize(
    "filters",
    [{"schools": ["maliki"]}, {"students_of": ["author:ibn-bashkuwal"]}, {"genres": ["genre:al-kitaban"]}],
)
def test_scopes_are_read(resolver, filters):
    assert resolver.scope(filters).catalog_ids == ["A1"]


@pytest.fixture
def folder(tmp_path):
    return Folder(shutil.copytree(FOLDER / "tables", tmp_path / "tables"), files={})


def test_the_tables_and_the_overlay_pass_the_check(folder):
    done = folder.run("check", "--overlay", FOLDER / "overlay")
    assert done.exit_code == 0 and "No problems." in done.output


def test_a_sheet_that_was_sent_out_is_imported(folder):
    done = folder.run("review", "import", FOLDER / "review.xlsx", "--by", "A test")
    assert done.exit_code == 0, done.output
    assert folder.record("ibn-rushd").review.status == "reviewed"
    assert folder.record("bidayat-al-mujtahid").name.en == "Bidayat al-Mudjtahid"
