import sqlite3
from contextlib import closing

import pytest

from shuhra.compiler import build
from tests.helpers.small_tables import BOOKS, FILES, GENRE, Folder, assert_only

GROUP = "genres/groups/two-books.yaml"
NARROWER = "genres/usul.yaml"
_REVIEW = "review:\n  status: model-labelled\n"


@pytest.fixture
def folder(tmp_path):
    members = "members:\n  books:\n    - al-mustasfa\n    - bidayat-al-mujtahid\n"
    names = "name:\n  ar: {}\n  en: {}\n  translit: {}\nprominence: 3\n"
    files = {
        GROUP: f"id: two-books\n{names.format('الكتابان', 'The Two Books', 'al-Kitaban')}{members}{_REVIEW}",
        NARROWER: f"id: usul\n{names.format('الأصول', 'Legal Theory', 'al-Usul')}within: fiqh\n{_REVIEW}",
    }
    return Folder(tmp_path / "tables", FILES | files)


def test_groups_and_nesting_reach_the_artifact(folder, tmp_path):
    build(folder.root, tmp_path / "out.sqlite")
    with closing(sqlite3.connect(tmp_path / "out.sqlite")) as db:
        assert db.execute(
            "SELECT id, parent_id, is_group, in_catalog FROM genres ORDER BY id"
        ).fetchall() == [
            ("genre:fiqh", None, 0, 1),
            ("genre:two-books", None, 1, 1),
            ("genre:usul", "genre:fiqh", 0, 0),
        ]
        assert db.execute("SELECT * FROM group_members ORDER BY position").fetchall() == [
            ("genre:two-books", "book:al-mustasfa", 1),
            ("genre:two-books", "book:bidayat-al-mujtahid", 2),
        ]


@pytest.mark.parametrize(
    ("file", "old", "new", "line", "words"),
    [
        (GROUP, "al-mustasfa", "al-mustasfi", 9, "No book has the id `al-mustasfi`"),
        (GROUP, "    - al-mustasfa\n", "", 7, "fewer than two"),
        (GROUP, "al-mustasfa", "bidayat-al-mujtahid", 10, "listed twice"),
        (GROUP, "members:\n", "members:\n  authors:\n    - ibn-rushd\n", 7, "several kinds"),
        (GROUP, "members:", "within: fiqh\nmembers:", 7, "A group has no `within`"),
        (NARROWER, "within: fiqh", "within: law", 7, "No genre has the id `law`"),
        (NARROWER, "within: fiqh", "within: two-books", 7, "is a group"),
        (GENRE, "ids:", "within: fiqh\nids:", 7, "within itself"),
        (BOOKS, "- fiqh", "- two-books", 6, "is a group"),
    ],
)
def test_a_slip_is_reported_at_its_line(folder, file, old, new, line, words):
    folder.edit(file, old, new)
    assert_only(folder.problems(), file, line, words)
