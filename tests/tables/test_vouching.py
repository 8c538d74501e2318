"""A changed fact is not left with its old source."""

import pytest

from tests.helpers.history import Repository
from tests.helpers.small_tables import AUTHOR, BOOKS, FILES, OTHER_AUTHOR, OTHER_BOOKS

SOURCE = "sources:\n  - work: x\n    at: 1/2\n    for:\n      - name\n      - aliases\n      - died\nreview:"
OF_A_BOOK = "  sources:\n    - work: x\n      for:\n        - author\n  review:"


@pytest.fixture
def work(tmp_path):
    files = FILES | {
        AUTHOR: FILES[AUTHOR].replace("review:", SOURCE),
        OTHER_BOOKS: FILES[OTHER_BOOKS].replace("  review:", OF_A_BOOK),
    }
    return Repository(tmp_path, files)


def test_a_changed_death_fails_here_and_in_a_pull_request(work):
    work.edit(AUTHOR, "died: 595", "died: 596")
    assert f"{AUTHOR}:22: error: x vouches for `died`, and `596` is new" in work.run("check").output
    work.commit()
    assert work.run("check", "--base", "HEAD^1").exit_code == 1


@pytest.mark.parametrize(
    "remedy",
    [
        ("      - died\n", "    says:\n      died: 595\n"),
        ("review:", "    says:\n      died: 596\nreview:"),
        ("1/2", "1/3"),
    ],
)
def test_the_source_is_corrected_confirmed_or_read_again(work, remedy):
    work.edit(AUTHOR, "died: 595", "died: 596")
    work.edit(AUTHOR, *remedy)
    assert "No problems" in work.run("check").output


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("ابن رشد\n  en: Ibn Rushd", "ابن حزم\n  en: Ibn Hazm", "error: x vouches for `name`"),
        ("القرطبي", "الأندلسي", "warning: x vouches for `aliases`, and `الأندلسي` is new"),
        ("en: Ibn Rushd", "en: Ibn Roshd", "No problems"),
        ("  exonym:\n    - Averroes\n", "", "No problems"),
    ],
)
def test_other_facts(work, old, new, words):
    work.edit(AUTHOR, old, new)
    assert words in work.run("check").output


def test_a_book_that_changes_author_is_caught_but_not_an_author_who_changes_id(work):
    work.git("mv", OTHER_BOOKS, OTHER_BOOKS.replace("al-ghazali", "ghazali"))
    work.git("mv", OTHER_AUTHOR, renamed := OTHER_AUTHOR.replace("al-ghazali", "ghazali"))
    work.edit(renamed, "id: al-ghazali", "id: ghazali\nformer_ids:\n  - al-ghazali")
    assert "No problems" in work.run("check").output
    work.git("mv", OTHER_BOOKS.replace("al-ghazali", "ghazali"), BOOKS.replace("ibn-rushd", "anonymous"))
    assert "x vouches for `author`, and `anonymous` is new" in work.run("check").output


def test_the_closing_figures_give_the_shares(work):
    work.edit(BOOKS, "- shamela: 2", "- shamela: 2\n      year: 1400")
    output = work.run("check").output
    assert "Citing a page or an entry: authors 1 (50%), books 0 (0%)" in output
    assert "2 editions: 0 (0%) with a publisher, 1 (50%) with a year" in output
