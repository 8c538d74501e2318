"""Damage to an artifact's documented tables, and letting go of its file."""

import shutil
import sqlite3
from contextlib import closing

import psutil
import pytest

from shuhra import ArtifactError, Resolver
from shuhra.library import snapshot
from tests.helpers import services
from tests.helpers.damage import flip_a_bit
from tests.helpers.services import GHAZALI, MUSTASFA, build_small

small_db = services.small_db


@pytest.fixture
def copy(small_db, tmp_path):
    return shutil.copyfile(small_db, tmp_path / "copy.sqlite")


def change(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


@pytest.mark.parametrize(
    ("part", "text", "cause"),
    [
        ("authors", "الغزالي", "`authors` fails the checksum"),
        ("editions", "الحلبي", "`editions` fails the checksum"),
        ("books_author", GHAZALI, "books_author"),
    ],
)
def test_a_flipped_bit_is_refused_when_the_tables_are_first_read(copy, part, text, cause):
    flip_a_bit(copy, part, text)
    resolver = Resolver.open(copy)
    assert resolver.resolve("الغزالي").candidates[0].name.ar == "الغزالي"
    for _ in range(2):
        with pytest.raises(ArtifactError, match=f"copy.sqlite is damaged.*{cause}"):
            resolver.get(GHAZALI)


def test_an_index_is_not_derived_from_damaged_tables(copy):
    change(copy, "UPDATE meta SET value = '0' WHERE key = 'index_version'")
    flip_a_bit(copy, "authors", "الغزالي")
    with pytest.raises(ArtifactError, match="`authors` fails the checksum"):
        Resolver.open(copy)


def test_a_users_own_tables_and_columns_are_no_damage(copy):
    change(copy, "CREATE TABLE mine (id); ALTER TABLE authors ADD mine DEFAULT 1; VACUUM")
    assert Resolver.open(copy).get(GHAZALI).died_ah == 505


def test_where_open_files_are_locked_none_is_held(copy, repo, tmp_path, monkeypatch):
    monkeypatch.setattr(snapshot, "OPEN_FILES_ARE_LOCKED", True)
    older = shutil.copy(repo / "tests" / "format-1" / "artifact.sqlite", tmp_path)
    resolver, of_older = Resolver.open(copy), Resolver.open(older)
    assert not {str(copy), older} & {file.path for file in psutil.Process().open_files()}
    build_small(tmp_path, without_book=3).replace(copy)
    assert resolver.get(MUSTASFA).catalog_ids == ["3"]
    assert of_older.get("author:averroes").teachers == []
