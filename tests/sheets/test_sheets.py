import tracemalloc

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from shuhra.dates import DateError
from shuhra.errors import InputError
from shuhra.sheets import cell_id, cell_lifespan, open_sheet
from tests.helpers.catalog_samples import HEADER, ROWS, as_csv, as_json_lines, workbook, written

TABLE = [HEADER, *ROWS]


def read(path, expected=()):
    with open_sheet(path, expected) as sheet:
        return [sheet.headers, *(row.cells for row in sheet)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1256"])
@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_encodings_separators_and_line_ends(tmp_path, encoding, delimiter, ending):
    text = as_csv(TABLE, delimiter=delimiter, lineterminator=ending)
    assert read(written(tmp_path / "list.csv", text, encoding)) == TABLE


@pytest.mark.parametrize("expected", [(), ("title",)])
@pytest.mark.parametrize("above", ["Our books\n\n", "Books, 2026\n", "Title,,,,\n,,,,\n", "sep=,\n"])
def test_a_title_above_the_header(tmp_path, above, expected):
    assert read(written(tmp_path / "list.csv", above + as_csv(TABLE)), expected) == TABLE


def test_every_row_and_column_is_kept(tmp_path):
    with open_sheet(written(tmp_path / "list.csv", "List\n Name ,,x\na\n\nb,c,d,e\n"), ["name"]) as sheet:
        assert (sheet.headers, sheet.preamble, sheet.find("NAME")) == (
            [" Name ", "", "x"],
            [(1, ["List"])],
            0,
        )
        assert list(sheet) == [(3, ["a", "", ""]), (4, ["", "", ""]), (5, ["b", "c", "d", "e"])]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("name\nGhazali, Abu Hamid\nNawawi\n", [["Ghazali, Abu Hamid"], ["Nawawi"]]),
        ("name\nGhazali, Abu Hamid\nNawawi, Yahya\n", [["Ghazali, Abu Hamid"], ["Nawawi, Yahya"]]),
        ('name\n"Ghazali, Abu Hamid"\nNawawi\n', [["Ghazali, Abu Hamid"], ["Nawawi"]]),
        ('name\tn\n"Ihya\t1\nMunqidh"\t2\n', [['"Ihya', "1"], ['Munqidh"', "2"]]),
        ('name,n\n"Ihya" by Ghazali,"1,2"\n', [['"Ihya" by Ghazali', "1,2"]]),
        ('name\tn\n"a\tb"\t1\n', [["a\tb", "1"]]),
        ('name\tn\n"a\tb"\n', [['"a', 'b"']]),
        ('name,n\nIhya, "1,2"\n', [["Ihya", "1,2"]]),
        ('name,n\n"two\nlines",1\n', [["two\nlines", "1"]]),
    ],
)
def test_commas_and_quotation_marks_as_people_type_them(tmp_path, text, rows):
    assert read(written(tmp_path / "list.csv", text), ["name"])[1:] == rows


def test_json_lines_have_the_keys_of_every_line(tmp_path):
    path = written(tmp_path / "list.txt", '{"a": 1}\n\n{"b": [2], "a": "x"}\n')
    assert read(path) == [["a", "b"], [1, None], ["x", [2]]]


def test_the_worksheet_with_the_headers_is_read(tmp_path):
    path = workbook(
        tmp_path / "list.xlsx", [["Notes"]], [["Our books"], [], ["id", "n"], [1, 2.5], [], ["x"]]
    )
    with open_sheet(path, ["id"]) as sheet:
        assert list(sheet) == [(4, [1, 2.5]), (5, [None, None]), (6, ["x", None])]
        assert 'only the sheet "Sheet1"' in sheet.notices[0]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ('a,b\n1,2\n"3,4\n5,6\n', "row 3: a cell opens a quotation mark"),
        ("a,b\nالغزالي,1\n".encode() + "النووي,2\n".encode("cp1256"), "line 3: the file is UTF-8"),
        ('{"a": 1}\n{"a": \n', "line 2, column"),
        ('{"a": 1, "a": 2}', 'line 1: the key "a" appears twice'),
        ('{"a": 1}\n[1]', "line 2: each line must be a JSON object"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "damaged, has a password"),
        (b"PK\x03\x04 cut short", "damaged workbook"),
        ('[{"a": 1}]', "one JSON list"),
        ("<html><table>", "web page"),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(written(tmp_path / "list.csv", content))


def test_two_columns_with_one_header_are_ambiguous(tmp_path):
    path = written(tmp_path / "list.csv", "Name,NAME\na,b\n")
    with open_sheet(path) as sheet, pytest.raises(InputError, match="columns 1 and 2"):
        sheet.find("name")


@pytest.mark.parametrize(
    "write", [lambda rows: as_csv([HEADER, *rows]), lambda rows: as_json_lines(HEADER, rows)]
)
def test_text_formats_are_streamed(tmp_path, write):
    path = written(tmp_path / "list.txt", write([["x" * 2000] * 5] * 2000))
    tracemalloc.start()
    with open_sheet(path) as sheet:
        count = sum(1 for _ in sheet)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 2000
    assert peak < path.stat().st_size / 4


@given(st.lists(st.lists(st.text('ab,;"\n ب', max_size=5), min_size=2, max_size=2), max_size=5))
def test_what_a_csv_writer_wrote_is_read_back(tmp_path_factory, rows):
    table = [["id", "name"], *rows]
    assert read(written(tmp_path_factory.getbasetemp() / "rows.csv", as_csv(table)), table[0]) == table


@pytest.mark.parametrize(
    "cell", [505, 505.0, "505.0", "505,0", "5.05E+02", "٥٠٥", "۵۰۵", " 505 هـ", "505 AH", "d. 505/1111"]
)
def test_years_as_people_write_them(cell):
    assert cell_lifespan(cell, "ah").died == (505, None, None)


@pytest.mark.parametrize(
    ("cell", "year"),
    [
        ("نحو ٥٠٥", (505, "about")),
        ("1,250", (1250, None)),
        ("1.250", (1250, None)),
        ("5th century", (500, "century")),
        ("#N/A", None),
        ("80 BH", (-80, None)),
        ("n/a", None),
        (99999, None),
    ],
)
def test_other_years(cell, year):
    life = cell_lifespan(cell, "ah")
    assert (life and life.died[:2]) == year


@pytest.mark.parametrize("cell", ["1999", "505.5", "long ago"])
def test_what_is_no_year_ah_is_refused(cell):
    with pytest.raises(DateError, match=r"year|one date"):
        cell_lifespan(cell, "ah")


def test_ids_lose_only_what_a_spreadsheet_added():
    assert list(map(cell_id, [5.0, "5.0", "٥", "\u200f5 ", "007", "5.10"])) == [
        "5",
        "5",
        "5",
        "5",
        "007",
        "5.10",
    ]


def test_a_formula_saved_with_no_value_keeps_its_text(tmp_path):
    book = openpyxl.Workbook()
    for row in (["title", "count"], ["al-Umm", "=1+1"], ["=A2", None]):
        book.active.append(row)
    book.save(tmp_path / "list.xlsx")
    headers, first, second = read(tmp_path / "list.xlsx")
    assert (headers, first, second[0]) == (["title", "count"], ["al-Umm", "=1+1"], "=A2")
