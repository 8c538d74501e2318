"""Every release opens the artifact and builds the tables in tests/format-1/. Never regenerate them."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from shuhra import Resolver, artifact
from shuhra.compiler import build

FOLDER = Path(__file__).parent / "format-1"
STORED = FOLDER / "artifact.sqlite"


@pytest.fixture(scope="module")
def rebuilt(tmp_path_factory):
    path = tmp_path_factory.mktemp("format-1") / "artifact.sqlite"
    build(FOLDER / "tables", path, FOLDER / "catalog.csv")
    return path


@pytest.fixture(params=["stored", "stored, with its index derived again", "rebuilt"])
def resolver(request, rebuilt, tmp_path):
    if request.param == "rebuilt":
        return Resolver.open(rebuilt)
    path = shutil.copy(STORED, tmp_path)
    if request.param != "stored":
        with closing(sqlite3.connect(path)) as db, db:
            db.execute("UPDATE meta SET value = '0' WHERE key = 'index_version'")
    return Resolver.open(path)


@pytest.mark.parametrize(
    ("query", "status", "first"),
    [
        ("Averroes", "match", "author:ibn-rushd"),
        ("Bidayat al-Mujtahid", "match", "book:bidayat-al-mujtahid"),
        ("المستصفى", "not_in_catalog", "book:al-mustasfa"),
        ("الفيلسوف", "ambiguous", "author:ibn-rushd"),
        ("Nuzhat al-Khatir", "match", "book:catalog-A2"),
    ],
)
def test_names_resolve(resolver, query, status, first):
    result = resolver.resolve(query)
    assert (result.status, result.candidates[0].id) == (status, first)


def test_records_and_scopes_are_read(resolver):
    assert resolver.get("author:averroes").died_ah == 595
    assert resolver.scope({"genres": ["genre:fiqh"]}).catalog_ids == ["A1"]
    assert resolver.scope({"period": "before 550 AH"}).catalog_ids == ["A2"]


def test_an_author_with_no_row_is_held_through_a_book(tmp_path):
    path = shutil.copy(STORED, tmp_path)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE books SET author_id = 'author:al-ghazali' WHERE id = 'book:catalog-A2'")
    resolver = Resolver.open(path)
    assert resolver.get("author:al-ghazali").in_catalog
    assert resolver.resolve("al-Ghazali").status == "match"


def columns(path):
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as db:
        query = """SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c
            WHERE t.type = 'table' AND t.name NOT LIKE 'search%'"""
        return set(db.execute(query))


def test_tables_and_columns_are_only_added(rebuilt):
    assert ("books", "name_ar") in columns(STORED)
    assert columns(STORED) <= columns(rebuilt)


def test_an_older_artifact_is_read_as_having_today_s_columns(rebuilt):
    with closing(artifact.connect(STORED)[0]) as db:
        for table, column in columns(rebuilt) - columns(STORED):
            assert db.execute(f"SELECT count({column}) FROM {table}").fetchone() == (0,)
