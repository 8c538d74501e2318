import pytest

from shuhra.catalogs import read_catalog
from shuhra.errors import InputError
from tests.helpers.catalog_samples import HEADER, ROWS, as_csv, as_json_lines, workbook, written

TYPED = [[float(row[0]), *row[1:3], int(row[3]), row[4]] for row in ROWS]
UNTIDY = [
    ["Our library"],
    [],
    [f" {name.upper().replace('_', ' ')}" for name in HEADER],
    ROWS[0],
    [],
    *ROWS[1:],
]


@pytest.fixture
def read(tmp_path):
    return lambda text, *columns: read_catalog(written(tmp_path / "library.csv", text), columns)


@pytest.mark.parametrize(
    "make",
    [
        lambda path: written(path, as_csv(UNTIDY, delimiter=";"), "cp1256"),
        lambda path: written(
            path, as_csv([HEADER, *TYPED], delimiter="\t").replace("505", "٥٠٥ هـ"), "utf-16"
        ),
        lambda path: written(path, as_json_lines(HEADER, TYPED)),
        lambda path: workbook(path, [HEADER, *TYPED]),
        lambda path: workbook(path, UNTIDY),
    ],
)
def test_every_form_gives_the_rows_of_a_clean_file(tmp_path, read, make):
    clean, other = read(as_csv([HEADER, *ROWS])), read_catalog(make(tmp_path / "other"))
    assert [(row.id, row.died_ah) for row in clean.authors.values()] == [
        ("ابو-حامد-الغزالي", 505),
        ("النووي", 676),
    ]
    assert (other.authors, other.books, other.categories) == (clean.authors, clean.books, clean.categories)


def test_other_headers_are_mapped(read):
    catalog = read("رقم,العنوان,author\n9,الزاد,زيد\n", "id=رقم", "Title=العنوان", "shamela_id=رقم")
    assert (catalog.books["9"].title, catalog.books["9"].shamela_id) == ("الزاد", 9)


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ([], 'no column "title". Its headers are "id", "name", "author".*--column "title=HEADER"'),
        (["title=name", "category=subject"], 'no column "subject"'),
        (["titel=name"], "FIELD is one of id, title"),
    ],
)
def test_a_missing_column_says_what_to_do(read, columns, message):
    with pytest.raises(InputError, match=message):
        read("id,name,author\n1,a,b\n", *columns)


def test_namesakes_and_joint_authors(read):
    catalog = read(
        "id,title,author,death_ah\n1,a,Razi,313\n2,b,Razi,606\n3,c,Mahalli; Suyuti,864; 911\n4,d,Suyuti,"
    )
    authors = [book.author_ids for book in catalog.books.values()]
    assert authors == [("razi-313",), ("razi-606",), ("mahalli", "suyuti"), ("suyuti",)]
    assert catalog.authors["suyuti"].died_ah == 911


@pytest.mark.parametrize(
    ("row", "notice", "is_kept"),
    [
        ("1,الثاني,زيد", 'Duplicate id: the book id 1 belongs to "الأول" (row 2)', False),
        (",الثاني,زيد", "has no id", False),
        ("2,,زيد", "has no name", False),
        ("2,الثاني,", "has no author", True),
        ("2,الثاني,,a9", "points at the author a9", True),
        ("2,الثاني,عمرو,a1", 'the author id a1 belongs to "زيد"', True),
        ("2,الثاني,زيد,a1,606", "died in 606 here and 505 above", True),
        ("2,الثاني,زيد,a1,1999", "may be a year CE", True),
        ("2,الثاني,زيد,a1,,The ثاني", "Arabic letters", True),
        ("2,الثاني,زيد,a1,,,Zaيd", "Arabic letters", True),
        ("2,الثاني,زيد,a1,,,,x", "not a Shamela id", True),
        ("2,الثاني,زيد,a1,,,,,more", "9 cells under 8 headers", True),
    ],
)
def test_a_faulty_row_is_reported_with_its_number(read, row, notice, is_kept):
    header = "id,title,author,author_id,death_ah,title_en,author_en,shamela_id"
    catalog = read(f"{header}\n1,الأول,زيد,a1,505\n{row}\n")
    [found] = catalog.notices
    assert found.startswith("library.csv, row 3: ")
    assert notice in found
    assert len(catalog.books) == 1 + is_kept


def test_a_row_that_is_left_out_brings_no_author_or_category(read):
    catalog = read("id,title,author,category\n1,First,Zayd,Law\n1,Second,Amr,Poetry\n")
    assert (list(catalog.authors), list(catalog.categories)) == (["zayd"], ["law"])
