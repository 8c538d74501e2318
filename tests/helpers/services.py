"""A small library whose every answer is known, and real servers on loopback."""

import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from shuhra import Resolver
from shuhra.catalogs import read_catalog
from shuhra.compiler import compile_tables
from shuhra.tables import load_tables
from tests.helpers.small_tables import FILES, Folder

RUSHD, GHAZALI, LIVING = "author:ibn-rushd", "author:al-ghazali", "author:al-raysuni"
UNDATED, NO_BOOKS, LATE = "author:shamela-505", "author:al-kindi", "author:shamela-700"
BIDAYA, MUSTASFA, NOT_HELD = "book:bidayat-al-mujtahid", "book:al-mustasfa", "book:al-daruri"
FIQH, POETRY = "genre:fiqh", "genre:shamela-34"

SHUHRA = [sys.executable, "-c", "from shuhra.interfaces.cli import main; main()"]

_REVIEW = "review:\n  status: model-labelled\n"
_AUTHORS = [
    (336, "ابن رشد", 595),
    (41, "الغزالي", 505),
    (505, "سالم الكتبي", None),
    (700, "زيد الشاعر", 700),
    (900, "الريسوني", None),
]
_BOOKS = [
    (1, "بداية المجتهد - ط الحلبي", 336, 18),
    (2, "بداية المجتهد - ط دار الحديث", 336, 18),
    (3, "المستصفى", 41, 18),
    (4, "قصيدة المنفرجة", 41, 34),
    (5, "نوازل الطهارة", 505, 18),
    (6, "ديوان الربيع", 700, 34),
    (7, "نظرية المقاصد", 900, 18),
]


def build_small(root, without_book=None):
    folder = Folder(root / "tables", FILES)
    folder.edit(
        "aliases/authors/gh/al-ghazali.yaml",
        "review:",
        "ids:\n  shamela: 41\nformer_ids:\n  - algazel\nreview:",
    )
    folder.edit("aliases/books/gh/al-ghazali.yaml", "  review:", "  editions:\n    - shamela: 3\n  review:")
    for id, ar, rest in (
        ("al-kindi", "الكندي", "died: 256"),
        ("al-raysuni", "الريسوني", "died: living\nids:\n  shamela: 900"),
    ):
        folder.write(
            f"aliases/authors/{id}.yaml",
            f"id: {id}\nname:\n  ar: {ar}\n  en: {id}\n{rest}\nprominence: 3\n{_REVIEW}",
        )
    books = [book for book in _BOOKS if book[0] != without_book]
    catalog = {
        "cats": {id: {"id": id, "name": name} for id, name in ((18, "الفقه"), (34, "الشعر"))},
        "authors": {id: {"id": id, "name": name, "death": death} for id, name, death in _AUTHORS},
        "books": {
            id: {"id": id, "name": name, "author_id": by, "cat_id": cat} for id, name, by, cat in books
        },
    }
    (root / "catalog.json").write_text(json.dumps(catalog))
    tables, problems = load_tables(folder.root)
    assert not problems
    compile_tables(tables, root / "small.sqlite", read_catalog(root / "catalog.json"))
    return root / "small.sqlite"


@pytest.fixture(scope="module")
def small_db(tmp_path_factory):
    return build_small(tmp_path_factory.mktemp("small"))


@pytest.fixture(scope="module")
def small(small_db):
    return Resolver.open(small_db)


@contextmanager
def running(*arguments):
    """The address of a `shuhra` server on a free port."""
    command = [*SHUHRA, *map(str, arguments), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.terminate()


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
