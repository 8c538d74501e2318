import json

import pytest

from shuhra.catalogs import AuthorRow, CategoryRow, group_editions, read_catalog
from shuhra.errors import InputError
from tests.helpers.catalog_samples import MASTER, OPENITI, TURATH, database, export, turath_v4, written

FORMATS = {
    "turath v3": lambda folder: written(folder / "a", json.dumps(TURATH)),
    "turath v3 in UTF-16": lambda folder: written(folder / "a", json.dumps(TURATH, indent=1), "utf-16"),
    "turath v4": lambda folder: turath_v4(folder / "a"),
    "master.db": lambda folder: database(folder / "a ?#.db", MASTER),
    "export": export,
    "unpacked export": lambda folder: export(folder).parent,
    "one file of an export": lambda folder: export(folder).with_name("book.sqlite"),
}


@pytest.mark.parametrize("name", FORMATS)
def test_shamelas_formats_give_the_same_rows(tmp_path, name):
    catalog = read_catalog(FORMATS[name](tmp_path))
    assert (catalog.namespace, catalog.notices) == ("shamela", [])
    assert catalog.categories == {"1": CategoryRow("1", "الرقائق", 1)}
    assert list(catalog.authors.values()) == [
        AuthorRow("7", "زيد", died_ah=505, died_qualifier="after", shamela_id=7),
        AuthorRow("8", "عمرو", shamela_id=8),
    ]
    book = catalog.books["20"]
    assert (book.title, book.author_ids[0], book.category_id, book.shamela_id) == ("الزاد", "7", "1", 20)


def test_masters_tables_of_authors_and_co_authors_are_read(tmp_path):
    more = """insert into author values (9, 'بكر', 600, ''), (10, 'خالد', 400, 'ق 4');
        create table author_book(author_id, book_id); insert into author_book values (7, 20), (9, 20);
        create table coauthor_book(author_id, book_id); insert into coauthor_book values (10, 20), (9, 5);"""
    catalog = read_catalog(database(tmp_path / "master.db", MASTER + more))
    assert catalog.books["20"].author_ids == ("7", "8", "9", "10")
    assert catalog.authors["10"].lifespan.died == (400, "century", None)


def test_an_openiti_manuscript_has_no_author_and_no_year(tmp_path):
    text = "versionUri\ttitle_ar\tinstitution_lat\tshelfmark\n"
    text += (
        "MS0044LondonBL.Or12_3.A1-ara1\t\t\t\nMS0044LondonBL.Or12_3.B2-ara2\t\tBritish Library\tOr. 12/3\n"
    )
    catalog = read_catalog(written(tmp_path / "a.tsv", text + "MS0001Yale.L4.A1-ara1\tالزاد\t\t\n"))
    assert (catalog.authors, catalog.notices) == ({}, [])
    assert [[row.title for row in group] for group in group_editions(catalog)] == [
        ["London BL Or12_3", "British Library Or. 12/3"],
        ["الزاد"],
    ]


def test_a_size_may_be_text(tmp_path):
    assert read_catalog(written(tmp_path / "a", json.dumps(TURATH))).books["20"].size == 9


def test_an_exports_deleted_and_unchanged_rows_are_reported(tmp_path):
    more = "insert into book values (21, 'أ', '1', '1', '7', ''), (22, '#', '0', '#', '7', '');"
    catalog = read_catalog(export(tmp_path, book=more))
    assert list(catalog.books) == ["20"]
    assert (catalog.books["20"].author_ids, catalog.books["20"].other_titles) == (
        ("7", "8"),
        ("زاد المسافر",),
    )
    assert "book 22: This incremental patch doesn't give its name, category" in catalog.notices[0]
    assert "book 21: Marked as deleted" in catalog.notices[-1]


def test_repeated_keys_and_missing_authors_are_reported(tmp_path):
    text = '{"books": {"1": {"name": "أ", "author_id": 9}, "1": {"name": "ب"}, "2": 5}}'
    catalog = read_catalog(written(tmp_path / "a.json", text))
    assert [(book.title, book.author_ids) for book in catalog.books.values()] == [("أ", ())]
    duplicate, no_object, no_author = catalog.notices
    assert "book 1: Duplicate id" in duplicate
    assert "book 2: It is not a JSON object" in no_object
    assert "points at the author 9" in no_author


def test_openiti_is_read_by_header_and_unquoted(tmp_path):
    catalog = read_catalog(written(tmp_path / "metadata.csv", OPENITI))
    uri = "0505IbnJacfar"
    assert catalog.authors[uri] == AuthorRow(
        uri, "ابن جعفر", "Ibn Jaʿfar", 505, None, ("زيد بن جعفر",), None, uri
    )
    [[primary, secondary]] = group_editions(catalog)
    assert (primary.id, primary.title, primary.title_en) == (f"{uri}.Cilal.B2-ara1", "علل الحديث", "ʿIlal")
    assert secondary.title == '"العلل'


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda path: path, "Can't read .*No such file"),
        (lambda path: path.parent, "lacks category.sqlite"),
        (lambda path: written(path, json.dumps(TURATH)[:-9]), "may be cut short"),
        (lambda path: written(path, '{\n"a": 1}'), "neither turath's catalogue"),
        (lambda path: written(path, '{"books": {}}'), "has no books or authors"),
        (lambda path: database(path, "create table notes(a);"), "Its tables are: notes"),
        (lambda path: written(path, database(path, MASTER).read_bytes()[:5000]), "as an SQLite database"),
        (lambda path: written(path, export(path.parent).read_bytes()[:300]), "damaged or encrypted zip"),
    ],
)
def test_an_unreadable_catalogue_says_why(tmp_path, make, message):
    with pytest.raises(InputError, match=message):
        read_catalog(make(tmp_path / "a"))


@pytest.mark.parametrize(
    ("name", "books", "notices"),
    [("shamela-2026.json", 8582, 3), ("shamela-patch", 2, 3), ("openiti-0250AH.tsv", 302, 0)],
)
def test_real_catalogues(shared, name, books, notices):
    catalog = read_catalog(shared / "catalogs" / name)
    assert (len(catalog.books), len(catalog.notices)) == (books, notices)


def test_openitis_line_breaks_are_not_part_of_a_label(tmp_path):
    text = "versionUri\ttitle_ar\ttitle_lat\n"
    text += "0300Zayd.Kamal.A1-ara1\tكمال¶  علم ال¶  نحو\tKamal¶  Ilm al-¶  Nahw\n"
    [book] = read_catalog(written(tmp_path / "metadata.tsv", text)).books.values()
    assert (book.title, book.title_en) == ("كمال علم النحو", "Kamal Ilm al-Nahw")
