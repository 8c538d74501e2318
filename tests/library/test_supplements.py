import pytest

from shuhra import Resolver
from shuhra.compiler import compile_tables
from shuhra.tables import load_tables
from tests.helpers.served import serving, text_of
from tests.helpers.small_tables import BOOKS, Folder

BOOK = "book:bidayat-al-mujtahid"
PARTS = "".join(f"\n    - shamela: {row}\n      supplement: true" for row in (3, 4))


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    """Row 1 is canonical, 2 repeats it, and 3 and 4 are other parts."""
    root = tmp_path_factory.mktemp("parts")
    folder = Folder(root / "tables")
    folder.edit(BOOKS, "shamela: 2", f"shamela: 2{PARTS}")
    tables, problems = load_tables(folder.root)
    assert not problems
    compile_tables(tables, root / "parts.sqlite", None)
    return root / "parts.sqlite"


@pytest.mark.parametrize(
    ("books", "editions", "indexed", "expected", "notices"),
    [
        ([BOOK], None, None, "134", ["supplements"]),
        ([BOOK], "all", None, "1234", []),
        (["book:shamela-3"], None, None, "3", []),
        (["book:shamela-2"], None, None, "2", []),
        ([BOOK, "book:shamela-3"], None, None, "134", ["supplements"]),
        ([BOOK, "book:shamela-2"], None, None, "234", ["supplements"]),
        ([BOOK], None, "234", "234", ["other_edition", "supplements"]),
        ([BOOK], None, "12", "1", ["partly_indexed"]),
        ([BOOK], "all", "12", "12", ["partly_indexed"]),
        ([BOOK], None, "34", "34", ["partly_indexed", "supplements"]),
        ([BOOK], None, "9", "", ["not_indexed", "not_indexed"]),
    ],
)
def test_a_scope_gives_every_part_once(db, books, editions, indexed, expected, notices):
    resolver = Resolver.open(db, indexed=indexed and (lambda: list(indexed)))
    scope = resolver.scope({"books": books}, editions=editions)
    assert scope.catalog_ids == list(expected)
    assert [notice.code for notice in scope.notices] == notices
    assert all(notice.message in scope.message for notice in scope.notices)


def test_get_and_the_site_show_the_mark(db):
    with serving(db) as site:
        editions = site.get("/api/get", params={"id": BOOK}).json()["editions"]
        page = text_of(site.get("/book/bidayat-al-mujtahid").text, "editions")
        table = text_of(site.get("/shuhra/editions").text)
    assert [edition["supplement"] for edition in editions] == [False, False, True, True]
    assert "Shamela 2 Cite Shamela 3 Supplement Cite Shamela 4 Supplement" in page
    assert "a part of the work that the canonical edition lacks" in table


@pytest.mark.parametrize(
    ("book", "rows"),
    [
        ("sunan-said-ibn-mansur", "161 1254 13122"),
        ("tahdhib-al-athar", "5597 13090 13091 13092"),
        ("al-mujam-al-kabir", "1353 1428 1733"),
        ("fatawa-al-lajna-al-daima", "8381 21772"),
        # These canonical editions gather the parts that were printed apart.
        ("tabaqat-ibn-sad", "146"),
        ("sharh-umdat-al-fiqh-ibn-taymiyya", "151"),
    ],
)
def test_the_records_mark_the_parts_and_not_the_repeats(curated, book, rows):
    assert curated.scope({"books": [f"book:{book}"]}).catalog_ids == rows.split()
