"""Merged cells, ditto marks, damaged ids and the like, for lists and catalogues alike."""

import datetime
import os
import subprocess
import sys
from pathlib import Path

import pytest

from shuhra.catalogs import builder, read_catalog
from shuhra.errors import InputError
from shuhra.interfaces.lists.columns import Choices
from shuhra.interfaces.lists.running import survey
from shuhra.sheets import open_sheet
from shuhra.sheets.values import without_list_marker
from tests.helpers.catalog_samples import as_csv, written
from tests.helpers.lists import small_artifact
from tests.helpers.workbooks import WRITERS, Shown, ods_of, xlsx

SAMPLES = Path(__file__).with_name("samples")


def asked(path):
    """The name, author and death year that each row of a list asks about."""
    facts = (item.asked for item in survey(path, Choices()).items() if item.asked)
    return [(one.name, one.author, one.lifespan and one.lifespan.died.year) for one in facts]


def held(path, *columns):
    """The same for each book of a catalogue."""
    catalog = read_catalog(path, columns)
    books = ((book, catalog.authors[book.author_ids[0]]) for book in catalog.books.values())
    return [(book.title, author.name, author.died_ah) for book, author in books]


@pytest.mark.parametrize("read", [asked, held])
def test_the_merged_samples(read):
    assert read(SAMPLES / "merged_author.xlsx")[1] == ("Fath al-Bari", "Ibn Rajab", 795)
    assert read(SAMPLES / "merged_header.xlsx") == [
        ("Fath al-Bari", "Ibn Rajab", 795),
        ("Riyad al-Salihin", "al-Nawawi", 676),
    ]


@pytest.mark.parametrize("write", WRITERS)
def test_merged_cells_in_every_workbook(tmp_path, write):
    rows = [
        ["id", "title", "المؤلف"],
        [None, None, "الاسم", "الوفاة"],
        [1, "A", "Zayd", 505],
        [2, "B"],
        [3, "C", "Amr"],
    ]
    path = write(tmp_path / "a", rows, [(0, 1, 0, 0), (0, 1, 1, 1), (0, 0, 2, 3), (2, 3, 2, 2), (2, 3, 3, 3)])
    assert asked(path) == held(path) == [("A", "Zayd", 505), ("B", "Zayd", 505), ("C", "Amr", None)]


def test_a_header_on_two_rows_of_a_text_file(tmp_path):
    path = written(tmp_path / "a.csv", "id,title,author,Died,\n,,,CE,AH\n1,A,Zayd,1111,505\n")
    assert asked(path) == held(path) == [("A", "Zayd", 505)]
    assert survey(path, Choices(no_header=True)).length == 3


@pytest.mark.parametrize("text", ["Books,,2026\nid,title,author\n1,A,Zayd\n", "title,author,\nA,Zayd,book\n"])
def test_a_title_or_a_first_row_is_no_part_of_the_header(tmp_path, text):
    assert asked(written(tmp_path / "a.csv", text))[0][:2] == ("A", "Zayd")


def test_the_ditto_sample_keeps_its_rows_and_its_marks():
    assert [author for _, author, _ in asked(SAMPLES / "ditto.csv")] == [*["Ibn Rajab"] * 3, "al-Nawawi"]
    assert list(survey(SAMPLES / "ditto.csv", Choices()).items())[1].cells[1] == '"'


@pytest.mark.parametrize("mark", ['"', '""""', "〃", "''", "Ditto", "نفسه"])
@pytest.mark.parametrize("count", [1, 2, 3])
@pytest.mark.parametrize("delimiter", ",;")
def test_ditto_marks(tmp_path, mark, count, delimiter):
    lines = ["id|title|author|died", "0|A|Zayd|405", *(f"{n + 1}|B|{mark}|{mark}" for n in range(count))]
    text = "\n".join([*lines, f"8|C|{mark}|405", '9|"D, E"|Amr|406\n']).replace("|", delimiter)
    rows = [(title, "Zayd", 405) for title in ["A", *"B" * count, "C"]] + [("D, E", "Amr", 406)]
    assert asked(written(tmp_path / "a.csv", text)) == held(tmp_path / "a.csv") == rows


def test_a_cell_that_starts_with_a_line_break_is_no_ditto(tmp_path):
    assert asked(written(tmp_path / "a.csv", 'title,author\nA,Zayd\nB,"\nAmr"\n'))[1:] == [("B", "Amr", None)]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1254", ["Işık"]),
        ("cp1251", ["Бухари", "Ибн Сина"]),
        ("cp1250", ["Šafija", "Karčić"]),
        ("cp1252", ["Averroès", "Traité décisif", "Le Livre des Avares de Djâhiz", "Poème de la médecine"]),
        ("cp1256", ["ابن رشد", "Averroès"]),
    ],
)
def test_code_pages(tmp_path, encoding, names):
    path = written(tmp_path / "a.csv", as_csv([["name"], *zip(names)]), encoding)
    assert [name for name, _, _ in asked(path)] == names


def test_the_turkish_sample():
    assert asked(SAMPLES / "turkish1254.csv")[3] == ("Şerhu's-Sünne", "Beğavî", None)


def test_list_numbers_are_no_part_of_a_name():
    assert [name for name, _, _ in asked(SAMPLES / "numbered.txt")][::3] == [
        "Fath al-Bari",
        "Tafsir Ibn Kathir",
        "فتح الباري",
        "Sunan Abi Dawud",
    ]
    assert {
        without_list_marker(f"{mark}X") for mark in ("(1) ", "[12] ", "3.", "4 - ", "• ", "- ", "٥ـ ")
    } == {"X"}
    kept = ["40 Hadith", "1001 Nights", "40-Hadith", "2.5 Juz", "0676Nawawi", "12."]
    assert list(map(without_list_marker, kept)) == kept


@pytest.mark.parametrize(
    "lines",
    [
        ["Razi, Fakhr al-Din", "Averroes", "Ibn Khaldun", "Nawawi"],
        ["Razi, Fakhr al-Din", "Nawawi, Yahya"],
        ["Razi,Fakhr al-Din", "Averroes; Ibn Rushd", "Nawawi"],
    ],
)
@pytest.mark.parametrize("number", ["", "1.\t"])
def test_a_bare_list_may_have_commas_anywhere(tmp_path, lines, number):
    path = written(tmp_path / "a.txt", "".join(f"{number}{line}\n" for line in lines))
    assert [name for name, _, _ in asked(path)] == lines


@pytest.mark.parametrize("write", WRITERS)
def test_ids_are_read_as_they_are_shown_and_damaged_ones_are_reported(tmp_path, write):
    good = [
        Shown(42, "000000", "000042"),
        Shown(7, '"MS "000', "MS 007"),
        Shown(297.1, "0.00", "297.10"),
        5.0,
    ]
    bad = [datetime.datetime(2026, 3, 12), 9.789953123456e17, True, "#REF!", "9.78995E+12"]
    path = write(tmp_path / "a", [["id", "title", "author"], *([id, "A", "Zayd"] for id in good + bad)])
    catalog = read_catalog(path)
    assert list(catalog.books) == ["000042", "MS 007", "297.10", "5"]
    damage = ["a date", "a rounded number", "a truth value", "an error", "a rounded number"]
    assert [notice.split(" into ")[1].split(",")[0] for notice in catalog.notices] == damage
    assert [str(item.cells[0]) for item in survey(path, Choices()).items()][:4] == list(catalog.books)


def test_the_samples_of_ids():
    assert list(read_catalog(SAMPLES / "ids.xlsx").books) == ["000042", "297.10"]
    with pytest.raises(InputError, match="row 2: A spreadsheet has turned its id into a rounded number"):
        read_catalog(SAMPLES / "lib_sci.csv")


def test_an_error_is_no_author(tmp_path):
    [item] = survey(written(tmp_path / "a.csv", "title,author\nA,#REF!\n"), Choices()).items()
    assert (item.asked.author, item.asked.unused[0][0]) == (None, "author")


def test_a_catalogue_has_the_date_columns_of_a_list(tmp_path):
    assert [died for _, _, died in held(SAMPLES / "lib_died.csv")] == [606, 311]
    path = written(tmp_path / "a.csv", "id,Book Title,المؤلف,died,Born (CE),shelf\n1,A,Zayd,1111,1058,x\n")
    catalog = read_catalog(path)
    assert catalog.authors["zayd"].born.year == 449
    assert 'Not used: "shelf"' in catalog.notices[0] and "death_ce=died" in catalog.notices[1]
    assert held(path, "death_ce=died") == [("A", "Zayd", 504)]


def test_a_far_cell_is_kept_without_the_space_around_it():
    listing = survey(SAMPLES / "stray_corner.xlsx", Choices())
    rows = [item.cells for item in listing.items()]
    assert (len(rows), rows[-1]) == (6, [None, None, None, None, "x"])
    assert "before row 1048576" in listing.notices[-1]


def test_scattered_and_repeated_cells_are_refused_before_they_multiply(tmp_path):
    rows = [["title"], *([] if n % 900 else [None] * (n // 90) + ["x"] for n in range(1, 150_000))]
    with pytest.raises(InputError, match="scattered"):
        survey(xlsx(tmp_path / "a", rows), Choices())
    cell = '<table:table-cell table:number-columns-repeated="9000"><text:p>x</text:p></table:table-cell>'
    path = ods_of(
        tmp_path / "b", f'<table:table-row table:number-rows-repeated="9000">{cell}</table:table-row>'
    )
    with pytest.raises(InputError, match="repeated cells"), open_sheet(path):
        pass


def test_a_catalogue_past_the_row_limit_is_refused(monkeypatch):
    monkeypatch.setattr(builder, "ROWS", 1)
    with pytest.raises(InputError, match="limit of 1 rows"):
        read_catalog(SAMPLES / "lib_died.csv")


def test_control_characters_are_no_part_of_a_label():
    assert held(SAMPLES / "c1_escape.csv")[0][0].isprintable()


def test_standard_input_and_a_terminal(tmp_path):
    pty = pytest.importorskip("pty", reason="needs a Unix terminal")
    code = "from shuhra.interfaces.cli import main; main()"
    command = [sys.executable, "-c", code, "match", "-", "--db", small_artifact(tmp_path)]
    screen, terminal = pty.openpty()
    subprocess.run(command, input="name,note\nAverroes,\x1b[2J\x9b\n".encode(), stdout=terminal, check=True)
    shown = os.read(screen, 9999).decode()
    os.close(screen), os.close(terminal)
    assert r"Averroes,\x1b[2J\x9b,match,author:ibn-rushd" in shown
    assert subprocess.run(command, input=b"", capture_output=True).stderr.startswith(
        b"Error: standard input is empty"
    )
