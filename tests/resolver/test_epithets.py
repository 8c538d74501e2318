"""An epithet such as "Sahib al-Mughni" names its bearer, and the title within it doesn't."""

import sqlite3
from contextlib import closing

import pytest


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("المغني لابن قدامة", "book:al-mughni"),
        ("Ibn Qudama, al-Mughni", "book:al-mughni"),
        ("الكشاف للزمخشري", "book:al-kashshaf"),
        ("al-Hidaya by al-Marghinani", "book:al-hidaya-al-marghinani"),
        ("القاموس للفيروزآبادي", "book:al-qamus-al-muhit"),
        ("صاحب المغني", "author:ibn-qudama"),
        ("الزمخشري صاحب الكشاف", "author:al-zamakhshari"),
    ],
)
def test_a_title_with_its_author_is_the_book_though_he_is_known_by_it(curated, query, expected):
    result = curated.resolve(query)
    assert (result.status, result.candidates[0].id) == ("match", expected)


def test_every_name_after_a_book_is_recorded_as_an_epithet(curated_db):
    with closing(sqlite3.connect(curated_db)) as db:
        kinds = db.execute("SELECT DISTINCT kind FROM names WHERE text LIKE 'صاحب %' AND author_id NOT NULL")
        assert kinds.fetchall() == [("epithet",)]
