"""Sources, imprints and roles, from the tables to `get` and the exports."""

import pytest

from shuhra import Resolver
from shuhra.compiler import compile_tables
from shuhra.interfaces.export.authority import Authority
from shuhra.interfaces.export.formats import FORMATS
from tests.helpers.catalog_samples import library
from tests.helpers.small_tables import AUTHOR, BOOKS, FILES, Folder
from tests.tables.test_sources import SOURCE, WORKS

DEPTH = "theology: ashari\nfields:\n  - philosopher\n  - jurist\n"
ONLY_DIFFERS = "  - work: A title\n    says:\n      died: alive in 590\nreview:"
IMPRINTS = """- shamela: 2
      place: بيروت
      year: 1419/1998
      volumes: 4
    - editor: Someone
      year: 1901 CE
  role: compiler
  attributed_to:
    - al-ghazali"""


def compiled(tmp_path, catalog=None):
    folder = Folder(tmp_path, FILES | {"aliases/sources.yaml": WORKS})
    folder.edit(AUTHOR, "review:", DEPTH + SOURCE.replace("review:", ONLY_DIFFERS))
    folder.edit(BOOKS, "- shamela: 2", IMPRINTS)
    compile_tables(folder.load()[0], tmp_path / "a.sqlite", catalog)
    return Resolver(tmp_path / "a.sqlite")


def test_an_author_has_what_each_source_says(tmp_path):
    author = compiled(tmp_path).get("author:ibn-rushd").to_dict()
    assert (author["theology"], author["fields"]) == ("ashari", ["philosopher", "jurist"])
    assert author["sources"] == [
        {"work": "kahhala", "at": "8/313", "for": ["name"], "says": {"died": 594}},
        {"work": "A title", "at": None, "for": [], "says": {"died": "alive in 590"}},
    ]


def test_a_book_has_its_imprints(tmp_path):
    book = compiled(tmp_path).get("book:bidayat-al-mujtahid")
    assert (book.role, [one["id"] for one in book.attributed_to]) == ("compiler", ["author:al-ghazali"])
    assert [book.editions[1][key] for key in ("place", "year", "volumes")] == ["بيروت", "1419/1998", 4]
    assert [(one["editor"], one["year"]) for one in book.other_editions] == [("Someone", "1901 CE")]
    assert book.catalog_ids == ["1", "2"]


def test_an_edition_that_this_catalogue_lacks_is_among_the_others(tmp_path):
    catalog = library([(336, "ابن رشد", 595)], [(1, "بداية المجتهد", 336)])
    book = compiled(tmp_path, catalog).get("book:bidayat-al-mujtahid")
    assert (book.catalog_ids, [one["shamela"] for one in book.other_editions]) == (["1"], [2, None])


@pytest.mark.parametrize(
    ("format", "facts"),
    [
        (
            "turtle",
            [
                '"Mujam: volume 8, page 313 (confirms: ابن رشد; differs: died 594 AH)"',
                '"ashari"',
                '"ed. Someone, 1901 CE"',
                "attributedTo",
            ],
        ),
        (
            "marcxml",
            [
                "Mujam:<",
                ">volume 8, page 313 (confirms",
                ">(differs: alive in 590 AH)",
                "Philosopher",
                "Attributed name:",
                "its compiler",
            ],
        ),
    ],
)
def test_the_exports_have_them(tmp_path, format, facts):
    authority = Authority(compiled(tmp_path))
    text = "".join(FORMATS[format].write(authority, authority.records()))
    assert [fact for fact in facts if fact not in text] == []
