import pytest

from shuhra.compiler import audit as checks
from shuhra.compiler.audit import audit, catalog_coverage
from tests.helpers.catalog_samples import library, records

AUTHORS = {1: ("ابن حجر العسقلاني", 852), 2: ("ابن حجر الهيتمي", 974), 4: ("زيد", 300)}
BOOKS = {10: ("فتح الباري - ط السلفية", 1), 11: ("تحفة المحتاج في شرح المنهاج", 2)}


def catalog(authors=None, books=None, namespace="shamela"):
    rows = [{**AUTHORS, **(authors or {})}, {**BOOKS, **(books or {})}]
    return library(*([(id_, *row) for id_, row in table.items() if row] for table in rows), namespace)


def entry(about, shamela, **fields):
    return {"disagreements": [{"about": about, "shamela": shamela, "reason": "Looked into.", **fields}]}


def test_agreement_is_silent():
    assert audit(records(), catalog()) == []
    assert audit(records(), catalog(namespace="catalog")) == []


CASES = [
    (checks.DIED, {1: ("ابن حجر العسقلاني", 853)}, {}, {"hajar": entry("died", 1)}),
    (checks.NAME, {1: ("الحافظ", 852)}, {}, {"hajar": entry("name", 1, catalog="الحافظ")}),
    (checks.NAME, {}, {10: ("لسان الميزان", 1)}, {"fath": entry("name", 10, catalog="لسان الميزان")}),
    (checks.AUTHOR, {}, {10: ("فتح الباري", 4)}, {"fath": entry("author", 10)}),
    (checks.EDITION, {}, {12: ("فتح الباري ت شاكر", 1)}, {"fath": entry("edition", 12)}),
    (checks.PERSON, {5: ("ابن حجر العسقلاني", 852)}, {}, {"hajar": entry("name", 5)}),
]


@pytest.mark.parametrize(("fix", "authors", "books", "explained"), CASES, ids=range(len(CASES)))
def test_a_disagreement_is_reported_until_it_is_recorded(fix, authors, books, explained):
    [problem] = audit(records(), catalog(authors, books))
    assert (problem.fix, problem.severity) == (fix, "error")
    assert problem.file.endswith("/asqalani.yaml")
    assert problem.line > 1
    assert audit(records(**explained), catalog(authors, books)) == []


@pytest.mark.parametrize("explained", [case[3] for case in CASES[:4]])
def test_an_entry_that_explains_nothing_is_stale(explained):
    assert [problem.fix for problem in audit(records(**explained), catalog())] == [checks.STALE]


def test_a_missing_row_is_reported():
    [problem] = audit(records(), catalog(books={11: None}))
    assert (problem.fix, problem.message) == (checks.MISSING, "`tuhfa` lists book 11.")


def test_a_record_with_no_id_may_have_a_row():
    problems = audit(records(), catalog({3: ("ابن رجب", 795)}, {12: ("فتح الباري لابن رجب", 3)}))
    assert [problem.fix for problem in problems] == [checks.PERSON, checks.EDITION]


def test_coverage_puts_a_work_with_editions_first():
    more = {12: ("جزء صغير", 4), 13: ("الزاد - ط الفكر", 4), 14: ("الزاد - ت عمرو", 4)}
    text = catalog_coverage(records(), catalog(books=more))
    assert "2 of 3 (67%) authors, 2 of 5 (40%) books" in text
    assert text.splitlines()[-4:] == [
        "  4  زيد",
        "The most important books with no record:",
        "  13  الزاد, زيد",
        "  12  جزء صغير, زيد",
    ]
