from collections import Counter

import pytest

from shuhra.tables import layout
from tests.helpers.small_tables import AUTHOR, BOOKS, FILES, OTHER_BOOKS, Folder

RUSHD = (
    "- names:\n    - ابن رشد\n    - Ibn Rushd\n  type: author\n  ask:\n    - ibn-rushd\n    - al-ghazali\n"
)
TITLE = "# Why\n- names:\n    - المختصر\n  type: book\n  ask:\n    - al-daruri  # First\n    - al-mustasfa\n"


def on_disk(folder):
    return {file: folder.read(file) for file in layout.files_under(folder.root)}


@pytest.mark.parametrize(
    ("id", "letters"),
    [("ibn-rushd", "ru"), ("muhammad-ibn-abd-al-wahhab", "wa"), ("ali", "al"), ("ibn-muhammad", "mu")],
)
def test_the_folder_follows_from_the_id(id, letters):
    assert layout.home(layout.BOOKS, id) == f"aliases/books/{letters}/{id}.yaml"


def test_the_released_layout_is_read_and_then_filed(tmp_path):
    flat = {file.replace("/ru/", "/").replace("/gh/", "/"): text for file, text in FILES.items()}
    folder = Folder(tmp_path, flat | {"aliases/shared-names.yaml": f"{RUSHD}\n{TITLE}"})
    before = on_disk(folder)
    assert folder.problems() == []
    assert (folder.run("fmt", "--check").exit_code, on_disk(folder)) == (1, before)
    assert folder.run("fmt").exit_code == 0
    shared = {"aliases/shared-names/authors/ru.yaml": RUSHD, "aliases/shared-names/books/da.yaml": TITLE}
    assert on_disk(folder) == FILES | shared
    assert folder.run("fmt", "--check").exit_code == 0


def test_two_files_of_one_authors_books_are_joined(tmp_path):
    folder = Folder(tmp_path)
    extra = FILES[OTHER_BOOKS].replace("al-mustasfa", "other")
    folder.write("aliases/books/ibn-rushd.yaml", extra)
    folder.run("fmt")
    assert on_disk(folder) == FILES | {BOOKS: f"{extra}\n{FILES[BOOKS]}"}


@pytest.mark.parametrize(("home", "text"), [(AUTHOR, FILES[AUTHOR]), (BOOKS, "- id: [")])
def test_filing_never_writes_over_a_file(tmp_path, home, text):
    folder = Folder(tmp_path, FILES | {home: text, home.replace("/ru/", "/"): FILES[home]})
    before = on_disk(folder)
    assert (folder.run("fmt").exit_code, on_disk(folder)) == (1, before)


def test_github_can_list_every_folder(repo):
    sizes = Counter(file.rpartition("/")[0] for file in layout.files_under(repo))
    assert max(sizes.values()) <= 1_000
