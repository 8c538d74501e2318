import csv
import runpy

import pytest

from shuhra.catalogs import AuthorRow, BookRow, Catalog, CategoryRow, read_catalog
from shuhra.compiler.linking import asking, link
from shuhra.compiler.linking.records import title_words
from shuhra.errors import InputError
from shuhra.tables import load_tables
from shuhra.tables.collection import Sourced, Tables
from shuhra.tables.models import Genre
from tests.helpers.bibliographies import record
from tests.helpers.catalog_samples import author, book, library, records, written

PEOPLE = [(1, "ابن حجر العسقلاني", 852), (2, "ابن حجر الهيتمي", 974), (3, "ابن رجب", 795), (4, "زيد", 300)]


@pytest.mark.parametrize(
    ("title", "by", "record"),
    [
        ("فتح الباري لابن حجر - ط السلفية", 1, "fath"),
        ("شرح البخاري المسمى الفتح", 1, "fath"),
        ("فتح الباري", None, "fath"),
        ("الثاني من المشيخة", 4, None),
        ("لسان الميزان", 1, None),
        ("فتح الباري", 4, None),
        ("فتح الباري", 3, "fath-rajab"),
    ],
)
def test_an_id_holds_while_the_row_agrees(title, by, record):
    links = link(records(), library(PEOPLE, [(10, title, by)]))
    assert links.books.get("10") == record
    assert ("book 10 is not fath" in links.report()) == (record != "fath")


@pytest.mark.parametrize(
    ("name", "died", "record"),
    [("العسقلاني، ابن حجر", None, "asqalani"), ("لويس زيد", 852, None), ("ابن حجر", 974, "haytami")],
)
def test_an_authors_id_holds_while_the_row_agrees(name, died, record):
    assert link(records(), library([(1, name, died)], [])).authors.get("1") == record


def test_a_recorded_label_keeps_a_link_for_that_label_only():
    tables = records(fath={"disagreements": [{"about": "name", "catalog": "الهدي", "reason": "A slip."}]})
    assert link(tables, library(PEOPLE, [(10, "الهدي", 1)])).books == {"10": "fath"}
    assert link(tables, library(PEOPLE, [(10, "الزاد", 1)])).books == {}


def test_only_the_records_in_question_are_indexed(monkeypatch):
    indexed = []
    index = asking._indexed
    monkeypatch.setattr(asking, "_indexed", lambda tables: indexed.append(tables) or index(tables))
    assert link(records(), library(PEOPLE[:2], [(10, "فتح الباري", 1)])).books == {"10": "fath"}
    assert indexed == []
    assert link(records(), library(PEOPLE[:2], [(10, "الفتح شرح البخاري", 1)])).books == {"10": "fath"}
    [tables] = indexed
    assert [item.record.id for item in tables.sources()] == ["asqalani", "fath"]


def test_an_id_is_not_kept_because_the_records_title_is_its_authors_name():
    tables = Tables(
        [author("rajab", "ابن رجب", "Ibn Rajab", 795, 3)], [book("juz", "rajab", "جزء ابن رجب", "Juz", 10)]
    )
    for by, linked in ((3, {"10": "juz"}), (4, {})):
        assert link(tables, library(PEOPLE, [(10, "جزء من حديث الشيوخ", by)])).books == linked


def test_openiti_uris_link():
    tables = records({"ids": {"openiti": "0852Hajar"}}, {"ids": {"openiti": "0852Hajar.Fath"}})
    person = AuthorRow("a", "العسقلاني", openiti="0852Hajar")
    version = BookRow("b", "شرح البخاري", author_ids=("a",), openiti="0852Hajar.Fath")
    links = link(tables, Catalog("openiti", {"a": person}, {"b": version}))
    assert [(row["record"], row["by"]) for row in links.rows()] == [("asqalani", "id"), ("fath", "id")]


@pytest.mark.parametrize(
    ("name", "died", "title", "author", "book"),
    [
        ("ابن حجر", 852, "فتح الباري ت شاكر", "asqalani", "fath"),
        ("ابن حجر", None, "تحفة المحتاج في شرح المنهاج", "doubtful", "tuhfa"),
        ("ابن حجر", None, "كتاب تحفة المحتاج", "haytami", "tuhfa"),
        ("ابن رجب", None, "فتح الباري - الجزء الأول", "rajab", "fath-rajab"),
        ("ابن رجب", 795, "فتح الباري - المقدمة", "rajab", "doubtful"),
        ("ابن رجب", 795, "مختصر فتح الباري", "rajab", "unlinked"),
        ("ابن رجب", 795, "فتح الباري: شرح ما في الصحيح", "rajab", "fath-rajab"),
        ("ابن رجب", 795, "الثالث من فتح الباري", "rajab", "doubtful"),
        ("ابن حجر الهيتمي", 974, "تحفة الزوار", "haytami", "unlinked"),
        ("ابن حجر", 852, "فتح الباري بشرح البخاري", "asqalani", "fath"),
        ("ابن رجب", 1200, "الزاد", "unlinked", "unlinked"),
        ("علي بن أحمد", 853, "الزاد", "unlinked", "unlinked"),
        ("Ibn Hadjar al-Askalani", 852, "Fathul Baari", "asqalani", "fath"),
        ("زيد", 852, "فتح الباري", "unlinked", "unlinked"),
    ],
)
def test_rows_with_no_id_link_by_name_author_and_death(name, died, title, author, book):
    links = link(records(), library([("a", name, died)], [("b", title, "a")], "catalog"))
    assert [row["record"] or row["status"] for row in links.rows()] == [author, book]


@pytest.mark.parametrize(
    ("disputes", "linked"), [([], {}), ([{"about": "died", "reason": "R."}], {"a": "asqalani"})]
)
def test_a_name_and_a_book_outweigh_a_death_year_only_if_it_is_disputed(disputes, linked):
    catalog = library([("a", "ابن حجر العسقلاني", 582)], [("b", "فتح الباري", "a")], "catalog")
    assert link(records(hajar={"disagreements": disputes}), catalog).authors == linked


def test_a_title_that_opens_two_books_is_not_linked():
    tables = records()
    tables.books.append(
        book("zuwwar", "haytami", "تحفة الزوار إلى قبر النبي", "Tuhfat al-Zuwwar", prominence=1)
    )
    catalog = library(
        [("a", "ابن حجر الهيتمي", 974)], [("b", "تحفة", "a"), ("c", "تحفة الزوار", "a")], "catalog"
    )
    assert link(tables, catalog).books == {"c": "zuwwar"}


def test_the_book_is_part_of_a_title_and_book_of_is_not():
    assert title_words("كتاب الزهد") == title_words("الزهد")
    assert title_words("الكتاب والقرآن") != title_words("القرآن")


def test_categories_link_by_id_or_else_by_name():
    tables = records()
    name = {"ar": "الفقه", "en": "Law", "translit": "fiqh"}
    genre = Genre(id="fiqh", name=name, prominence=3, ids={"shamela": 4}, review={"status": "unreviewed"})
    tables.genres.append(Sourced(genre, "genres/fiqh.yaml"))
    rows = [CategoryRow("a", "أحكام", 4), CategoryRow("b", "فقه"), CategoryRow("c", "الفقه", 5)]
    assert link(tables, Catalog("catalog", categories={r.id: r for r in rows})).genres == {
        "a": "fiqh",
        "b": "fiqh",
    }


DOUBTFUL = library([("a", "ابن حجر", None)], [("b", "=الزاد", "a"), ("c", "فتح الباري", None)], "catalog")


def test_overrides_settle_rows(tmp_path):
    assert "author a may be asqalani or haytami" in link(records(), DOUBTFUL).report()
    text = "Type;ID;Record\nauthor;a;author:haytami\nbook;b;old-fath\nbook;c;none\n"
    links = link(records(), DOUBTFUL, written(tmp_path / "overrides.csv", text))
    assert (links.authors, links.books) == ({"a": "haytami"}, {"b": "fath-rajab"})
    assert "may be" not in links.report()


def test_the_report_has_every_row_and_can_be_edited_into_overrides(tmp_path):
    report = tmp_path / "report.csv"
    link(records(), DOUBTFUL).write_report(report)
    text = report.read_text("utf-8-sig")
    assert [row["label"] for row in csv.DictReader(text.splitlines())] == ["ابن حجر", "'=الزاد", "فتح الباري"]
    with pytest.raises(InputError, match="CSV or TSV"):
        link(records(), DOUBTFUL).write_report(tmp_path / "report.xlsx")
    written(report, text.replace("doubtful,,", "doubtful,haytami,", 1))
    assert link(records(), DOUBTFUL, report).authors == {"a": "haytami"}


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("person,a,rajab", "must be author, book or genre"),
        ("author,z,rajab", "no author row with the id `z`"),
        ("book,b,tuhfah", "Did you mean `tuhfa`"),
        ("author,a,haytami", "an earlier row"),
    ],
)
def test_a_faulty_override_is_refused(tmp_path, row, message):
    with pytest.raises(InputError, match=f"row 3: .*{message}"):
        link(
            records(), DOUBTFUL, written(tmp_path / "overrides.csv", f"type,id,record\nauthor,a,rajab\n{row}")
        )


@pytest.fixture(scope="module")
def tables(repo, shared):
    return load_tables(repo)[0]


def test_precision_and_recall_with_uuids(repo, shared, tables):
    measure = runpy.run_path(str(repo / "bench/linking.py"))["measure"]
    catalog = read_catalog(shared / "catalogs/shamela-2026.json")
    for precision, recall, count, errors in measure(tables, catalog, deaths=True).values():
        assert count > 500
        assert precision >= 0.99, errors
        assert recall >= 0.95, errors


def test_reused_ids_are_dropped_and_retitled_rows_stay(shared, tables):
    with (shared / "reference/reused-ids.tsv").open(encoding="utf-8") as file:
        reused = {(row["kind"], row["id"]) for row in csv.DictReader(file, delimiter="\t")}
    old, new = (read_catalog(shared / f"catalogs/shamela-{year}.json") for year in (2025, 2026))
    # A row that has moved to another author can't be told from a reused one, so it may be dropped too.
    moved = {
        id
        for id in old.books.keys() & new.books.keys()
        if old.books[id].author_ids != new.books[id].author_ids
    }
    links = link(tables, old)
    assert not reused & {(row.type, row.id) for row in links.outcomes if row.decision.by == "id"}
    dropped = {(row.type, row.id) for row in links.outcomes if row.decision.dropped}
    assert {("book", "30097"), ("book", "30098")} <= dropped <= reused | {("book", id) for id in moved}


def test_a_listed_uri_links_whatever_the_label_and_a_linked_book_brings_its_author(tmp_path):
    tables = Tables(
        authors=[
            author("baghawi", "البغوي", "al-Baghawi", 516, ids={"openiti": "0510IbnMascud"}),
            author("razi", "الرازي", "al-Razi", 606),
        ],
        books=[
            book(
                "mafatih", "razi", "مفاتيح الغيب", "Mafatih al-Ghayb", ids={"openiti": "0606IbnCumar.Tafsir"}
            )
        ],
    )
    text = "versionUri\tauthor\n0510IbnMascud.Sharh.A-ara1\t0510IbnMascud\n0606IbnCumar.Tafsir.A-ara1\t\n"
    links = link(tables, read_catalog(written(tmp_path / "a.tsv", text)))
    assert links.authors == {"0510IbnMascud": "baghawi", "0606IbnCumar": "razi"}
    assert links.books == {"0606IbnCumar.Tafsir.A-ara1": "mafatih"}


@pytest.mark.parametrize(
    ("heading", "linked"),
    [
        ("$aابن حجر$1http://viaf.org/viaf/12", ["asqalani"]),
        ("$aابن حجر", []),
        ("$aزيد$1http://viaf.org/viaf/12", []),
        ("$aابن حجر العسقلاني", ["asqalani"]),
        ("$aابن حجر العسقلاني،$d1950-", []),
    ],
)
def test_a_headings_identifiers_and_birth_are_evidence(tmp_path, heading, linked):
    path = written(tmp_path / "a.mrc", record(f"100 1_{heading}", "245 10$aX").as_marc())
    assert list(link(records(hajar={"ids": {"viaf": "12"}}), read_catalog(path)).authors.values()) == linked
