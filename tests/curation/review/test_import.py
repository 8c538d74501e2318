import datetime

import pytest

from tests.helpers.review import Sheet
from tests.helpers.small_tables import AUTHOR, BOOKS, FILES, OTHER_AUTHOR, OTHER_BOOKS, SHARED, Folder

SOURCE = "الزركلي، الأعلام 5/318"
SIGNED = ("--by", "A reader", "--source", "A book")


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "tables")


@pytest.fixture
def sheet(folder):
    return Sheet(folder, "sheet.csv", "ibn-rushd", "al-ghazali")


@pytest.mark.parametrize(("name", "language"), [("s.xlsx", "ar"), ("s.csv", "ar"), ("s.xlsx", "en")])
def test_a_round_trip(folder, name, language):
    sheet = Sheet(folder, name, "--genre", "fiqh", "--lang", language)
    sheet.confirm("ibn-rushd", source=SOURCE, reviewer="مراجع")
    sheet.answer("ibn-rushd", "died", verdict="خطأ", correction="٥٩٤ هـ")
    sheet.answer("ibn-rushd", "born", correction=490)
    sheet.answer("ibn-rushd", "school", correction="مالكي")
    sheet.answer("ibn-rushd", "teachers.0", correction="الغزالي (ت 505)")
    sheet.answer("ibn-rushd", "aliases.kunya.0", verdict="يحذف")
    sheet.answer("ibn-rushd", "aliases.nisba.0", correction="القرطبي؛ الأندلسي")
    sheet.answer("al-ghazali", "died", verdict="✔\ufe0f", source="نفسه")
    sheet.answer("al-daruri", "genres.0", verdict="خطأ", comment="هو في الأصول")
    sheet.rows.sort(key=lambda row: ("ibn-rushd" not in row["key"], row["fact"]))
    result = sheet.send_back()

    assert result.exit_code == 0, result.output
    author = folder.record("ibn-rushd")
    assert (author.born, author.died, author.school, author.teachers) == (490, 594, "maliki", ["al-ghazali"])
    assert (author.aliases.kunya, author.aliases.nisba) == ([], ["القرطبي", "الأندلسي"])
    assert dict(author.review) == {"status": "reviewed", "by": "مراجع", "source": SOURCE}
    assert "died" in author.sources[0].fields and "ids" not in author.sources[0].fields
    other = folder.record("al-ghazali")
    assert (other.review.status, other.sources[0].work, other.sources[0].fields) == (
        "model-labelled",
        SOURCE,
        ["died"],
    )
    assert folder.read(BOOKS) == FILES[BOOKS]
    for words in (
        "`595` is now `594`",
        "هو في الأصول",
        "called wrong",
        "1 record reviewed, 1 checked in part",
    ):
        assert words in result.output
    assert "Warning" not in result.output
    assert (folder.problems(), folder.run("fmt", "--check").exit_code) == ([], 0)


@pytest.mark.parametrize("verdict", [None, "خطأ", "لا أدري", "FALSE", "deleted row"])
def test_one_open_fact_keeps_a_record_unreviewed(folder, sheet, verdict):
    sheet.confirm("ibn-rushd")
    sheet.answer("ibn-rushd", "aliases.nisba.0", verdict=verdict)
    sheet.rows = [row for row in sheet.rows if row["verdict"] != "deleted row"]
    assert "1 fact open (aliases.nisba)" in sheet.send_back(*SIGNED).output
    record = folder.record("ibn-rushd")
    assert (record.review.status, "aliases" in record.sources[0].fields) == ("model-labelled", False)


def test_a_fact_that_was_added_meanwhile_stays_open_and_the_answers_are_kept(folder, sheet):
    sheet.confirm("al-daruri")
    folder.edit(BOOKS, "prominence: 2", "prominence: 2\n  language: fa")
    result = sheet.send_back(*SIGNED)
    assert (result.exit_code, "1 fact open (language)" in result.output) == (0, True)
    record = folder.record("al-daruri")
    assert (record.review.status, "name" in record.sources[0].fields) == ("model-labelled", True)


def test_a_record_that_changed_meanwhile_is_refused_and_its_neighbour_is_not(folder, sheet):
    sheet.confirm("al-daruri")
    sheet.confirm("bidayat-al-mujtahid")
    folder.edit(BOOKS, "prominence: 2", "prominence: 3")
    folder.edit(AUTHOR, "595", "596")
    result = sheet.send_back(*SIGNED)
    assert (result.exit_code, "book:al-daruri: The record has changed" in result.output) == (1, True)
    statuses = [folder.record(id).review.status for id in ("al-daruri", "bidayat-al-mujtahid")]
    assert statuses == ["model-labelled", "reviewed"]


@pytest.mark.parametrize(
    ("place", "cells", "words"),
    [
        ("died", {"correction": "1198"}, "that year as CE"),
        ("died", {"correction": "قريبا"}, "is not a year"),
        ("died", {"value": "594 هـ"}, "write any correction in its own column"),
        ("died", {"verdict": "x"}, "is no verdict"),
        ("died", {"verdict": "صحيح", "correction": "594"}, "and yet there is a correction"),
        ("died", {"correction": "صحيح"}, "is a verdict"),
        ("born", {"correction": "590"}, "years apart"),
        ("name.ar", {"verdict": "يحذف"}, "has no `ar`"),
        ("name.ar", {"correction": "??? ???"}, "has lost letters"),
        ("name.en", {"correction": "=A1"}, "formula"),
        ("school", {"correction": "أوزاعي"}, "is none of hanafi"),
        ("teachers.0", {"correction": "ابن باجة"}, "No author is called"),
        ("teachers.0", {"correction": "الغزالي (ت 1416)"}, "No author is called"),
        ("aliases.known-as.0", {"correction": "الغزالي"}, "shared-names/"),
    ],
)
def test_a_bad_answer_holds_back_only_its_record(folder, sheet, place, cells, words):
    sheet.confirm("ibn-rushd")
    sheet.confirm("al-mustasfa")
    sheet.answer("ibn-rushd", place, **cells)
    result = sheet.send_back(*SIGNED)
    assert (result.exit_code, folder.read(AUTHOR)) == (1, FILES[AUTHOR])
    assert words in result.output
    assert folder.record("al-mustasfa").review.status == "reviewed"


@pytest.mark.parametrize("cell", [datetime.date(2020, 5, 3), 1.2345678901234567e19])
def test_a_cell_that_a_spreadsheet_converted_is_refused(folder, cell):
    sheet = Sheet(folder, "sheet.xlsx", "ibn-rushd")
    sheet.answer("ibn-rushd", "aliases.exonym.0", correction=cell)
    assert "Type it as text" in sheet.send_back(*SIGNED).output


def test_a_shared_name_is_never_guessed(folder, sheet):
    folder.write(
        SHARED, "- names:\n    - الغزالي\n  type: author\n  ask:\n    - al-ghazali\n    - ibn-rushd\n"
    )
    sheet.answer("al-daruri", "author", correction="الغزالي")
    assert "names several records" in sheet.send_back(*SIGNED).output


def test_a_source_and_a_reviewer_must_be_named(folder, sheet):
    sheet.confirm("ibn-rushd")
    assert "names a source" in sheet.send_back().output
    assert "by whom?" in sheet.send_back("--source", "A book").output
    assert "1 record reviewed" in sheet.send_back(*SIGNED, "--dry-run").output
    assert folder.read(AUTHOR) == FILES[AUTHOR]


def test_rows_that_were_added_or_copied(folder, sheet):
    sheet.answer("ibn-rushd", "regions.0", correction="الأندلس")
    sheet.answer("al-ghazali", "died", verdict="صحيح")
    sheet.rows += [
        sheet.row("ibn-rushd", "regions.0") | {"correction": "المغرب الأقصى"},
        sheet.row("al-ghazali", "died") | {"verdict": "", "correction": "506"},
        sheet.row("ibn-rushd", "born") | {"key": "", "correction": "الحفيد"},
    ]
    output = sheet.send_back(*SIGNED).output
    assert "gives another answer" in output and "`الحفيد` has no key" in output
    assert folder.record("ibn-rushd").regions == ["andalus", "morocco"]
    assert folder.read(OTHER_AUTHOR) == FILES[OTHER_AUTHOR]


def test_a_book_moves_to_its_true_author_and_an_edition_goes_whole(folder, sheet):
    sheet.answer("al-mustasfa", "author", correction="ابن رشد")
    sheet.confirm("bidayat-al-mujtahid")
    sheet.answer("bidayat-al-mujtahid", "editions.0.shamela", verdict="يحذف")
    sheet.answer("bidayat-al-mujtahid", "editions.0.reason")
    assert "1 record reviewed" in sheet.send_back(*SIGNED).output
    assert "- id: al-mustasfa" in folder.read(BOOKS) and not (folder.root / OTHER_BOOKS).exists()
    assert [edition.shamela for edition in folder.record("bidayat-al-mujtahid").editions] == [2]
    assert [problem for problem in folder.problems() if problem.severity == "error"] == []


def test_a_book_takes_its_comments_to_its_authors_file_wherever_that_lies(folder, sheet):
    flat = "aliases/books/al-ghazali.yaml"
    (folder.root / OTHER_BOOKS).rename(folder.root / flat)
    folder.edit(BOOKS, "prominence: 2", "prominence: 2  # rare")
    folder.edit(BOOKS, "- id: bidayat", "# His best known\n- id: bidayat")
    sheet.answer("al-daruri", "author", correction="الغزالي")
    assert sheet.send_back(*SIGNED).exit_code == 0
    assert "# prominence: 2  # rare\n- id: al-daruri" in folder.read(flat)
    assert folder.read(BOOKS).count("#") == 1


def test_comments_stay_with_their_values_and_old_sources_do_not_vouch_for_new_ones(folder):
    folder.edit(AUTHOR, "- القرطبي", "- المالكي\n    - القرطبي  # by birth")
    folder.edit(AUTHOR, "review:", "sources:\n  - work: tdv\n    for:\n      - died\n      - name\nreview:")
    sheet = Sheet(folder, "sheet.csv", "ibn-rushd")
    sheet.answer("ibn-rushd", "aliases.nisba.0", verdict="remove")
    sheet.answer("ibn-rushd", "died", correction="594")
    sheet.send_back(*SIGNED)
    assert "  nisba:\n    - القرطبي  # by birth\n" in folder.read(AUTHOR)
    sources = {source.work: source.fields for source in folder.record("ibn-rushd").sources}
    assert sources == {"tdv": ["name"], "A book": ["died", "aliases"]}


def test_a_second_review_joins_the_first_and_a_later_correction_ends_it(folder, sheet):
    sheet.confirm("ibn-rushd")
    for options in (SIGNED, SIGNED, ("--by", "Another", "--source", "A book")):
        assert sheet.send_back(*options).exit_code == 0
    assert dict(folder.record("ibn-rushd").review) == {
        "status": "reviewed",
        "by": "A reader; Another",
        "source": "A book",
    }
    later = Sheet(folder, "later.csv", "ibn-rushd")
    later.answer("ibn-rushd", "died", correction="594")
    later.send_back(*SIGNED)
    assert folder.record("ibn-rushd").review.status == "unreviewed"


@pytest.mark.parametrize(("encoding", "delimiter"), [("cp1256", ";"), ("utf-16", "\t"), ("utf-8", ",")])
def test_a_sheet_as_excel_saves_it(folder, encoding, delimiter):
    folder.edit(AUTHOR, "en: Ibn Rushd", "en: Ibn Rushd\n  translit: Ibn Rushḍ")
    sheet = Sheet(folder, "sheet.csv", "ibn-rushd")
    sheet.confirm("ibn-rushd", source=SOURCE, reviewer="مراجع")
    assert sheet.send_back(encoding=encoding, delimiter=delimiter).exit_code == 0
    assert folder.record("ibn-rushd").review.source == SOURCE


def test_an_empty_or_foreign_sheet_is_an_error(folder, sheet):
    assert "has no verdict or correction" in sheet.send_back().output
    sheet.path.write_text("title,author\na,b\n")
    assert "shuhra review export" in folder.run("review", "import", sheet.path).output
