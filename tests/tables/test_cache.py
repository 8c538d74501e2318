"""The cache of files that were read without a fault."""

import sqlite3
from contextlib import closing

import pytest

from shuhra.tables import cache, reading
from tests.helpers.small_tables import AUTHOR, BOOKS, OTHER_AUTHOR, Folder, assert_only


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "WORTH_CACHING", 0)
    monkeypatch.setattr(cache, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def folder(tmp_path, store):
    folder = Folder(tmp_path / "tables")
    assert folder.problems() == []
    return folder


def test_only_the_edited_file_is_parsed(folder, monkeypatch):
    parsed, read = [], reading.read_document
    monkeypatch.setattr(reading, "read_document", lambda *given: parsed.append(given[1]) or read(*given))
    folder.edit(AUTHOR, "died: 595", "died: 596")
    assert folder.record("ibn-rushd").died == 596
    assert parsed == [AUTHOR]


def test_a_problem_in_a_cached_file_has_its_line(folder):
    folder.edit("aliases/books/gh/al-ghazali.yaml", "id: al-mustasfa", "id: al-mustasfa-al-ghazali")
    assert_only(folder.problems(), BOOKS, 25, "No book has the id `al-mustasfa`")


def test_a_cached_name_is_still_claimed(folder):
    folder.edit(OTHER_AUTHOR, "review:", "aliases:\n  exonym:\n    - Averroes\nreview:")
    assert_only(folder.problems(), AUTHOR, 13, "shares `Averroes`")


def test_a_fault_is_reported_every_time(folder):
    folder.edit(AUTHOR, "en: Ibn Rushd", "en: Ibn Hazm")
    for _ in range(2):
        assert_only(folder.problems(), AUTHOR, 4, "can't be a transliteration")


def test_an_overlay_s_correction_is_checked_and_not_remembered(folder, tmp_path):
    ours = Folder(tmp_path / "ours", {AUTHOR: "id: ibn-rushd\nname:\n  en: Ibn Hazm\n"})
    assert_only(folder.problems(ours), f"{ours.root.as_posix()}/{AUTHOR}", 3, "can't be a transliteration")
    assert folder.record("ibn-rushd").name.en == "Ibn Rushd"


def test_a_damaged_cache_is_made_again(folder, store):
    (path,) = store.iterdir()
    path.write_text("not a database, " * 100)
    assert folder.problems() == []
    assert path.read_bytes().startswith(b"SQLite")


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path, store):
    store.write_text("a file in the folder's place")
    assert Folder(tmp_path / "tables").problems() == []


def test_a_damaged_value_is_read_again(folder, store):
    with closing(sqlite3.connect(next(store.iterdir()))) as db, db:
        db.execute("UPDATE files SET value = substr(value, 9)")
    assert (folder.problems(), folder.record("ibn-rushd").died) == ([], 595)
