import codecs

import pytest

from shuhra.errors import InputError
from shuhra.tables import find_root, load_tables
from tests.helpers.small_tables import (
    AUTHOR,
    BOOKS,
    FILES,
    GENRE,
    OTHER_AUTHOR,
    OTHER_BOOKS,
    Folder,
    assert_only,
)


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


def test_records_keep_their_lines(folder):
    tables, problems = folder.load()
    assert problems == []
    book = tables.books[-1]
    assert (book.record.id, book.file, book.line()) == ("al-daruri", BOOKS, 16)
    assert book.line("relations", "abridgement-of", 0) == 25


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("died: 595", "died: 0505", 5, "Write `505`"),
        ("- Averroes", "- no", 13, "true or false"),
        ("- Averroes", "- 1:30", 13, "a number"),
        ("- Averroes", "- null", 13, "is empty"),
        ("died: 595", "died: 595\ndied: 520", 6, "already given on line 5"),
        ("- Averroes", "- Kitab: Sharh", 13, "colon splits `Kitab: Sharh`"),
        ("en: Ibn Rushd", "en: Kitab: Sharh", 4, "has a colon"),
        ("- Averroes", "- Juz #2", 13, "`Juz #2` is cut"),
        ("- Averroes", "- Juz # 2", 13, "is cut"),
        ("- Averroes", "- 'Ala'", 13, "is read as `Ala`"),
        ("- Averroes", "- 'Ala' al-Din", 13, "opening a quotation"),
        ("- Averroes", "- 'Ali", 13, "opening a quotation"),
        ("- Averroes", "- 'Ali\n    - al-Farra'", 13, "swallows later lines"),
        ("- Averroes", "- Averroes\n      - Averrois", 13, "read as one value"),
        ("- Averroes", "- &a Averroes", 13, "anchor"),
        ("- Averroes", "- *a", 13, "anchor"),
        ("- Averroes", "- !!python/name:os.getcwd x", 13, "tag"),
        ("\n    - القرطبي", " [القرطبي، المالكي]", 10, "Arabic comma"),
        ("- القرطبي", "- القرطبي\u200f", 11, "U+200F (right-to-left mark)"),
        ("died", "\u200edied", 5, "column 1"),
        ("Ibn Rushd", "Ibn\u00a0Rushd", 4, "no-break space"),
        ("- Averroes", '- "Aver\\u200froes"', 13, "U+200F"),
        ("aliases:", "alaises:", 7, "Did you mean `aliases`?"),
        ("prominence", "prominance", 6, "Did you mean `prominence`?"),
        ("  exonym:", "exonym:", 12, "Indent it under `aliases`"),
        ("prominence: 4\n", "", 1, "has no `prominence`"),
        ("prominence: 4", "prominence: 6", 6, "from 1 to 5"),
        ("prominence: 4", "prominence: true", 6, "a whole number"),
        ("died: 595", "died: 520-595", 5, "a year AH"),
        ("died: 595", "died: 5.95", 5, "a year AH"),
        ("id: ibn-rushd", "id: ibn-rushd-595", 1, "no dates or counters"),
        ("model-labelled", "model-labeled", 17, "Did you mean `model-labelled`?"),
        ("exonym:\n    - Averroes", "exonym: Averroes", 12, "must be a list"),
        ("  en:", "\ten:", 4, "tab"),
        ("died: 595", "died:595", 5, "space after the colon"),
        ("    - Averroes", "    - Averroes\n    -Averrois", 14, "hyphen and a space"),
        ("  en:", " en:", 4, "indentation"),
        ("died: 595", "<<<<<<< HEAD\ndied: 595", 5, "merge conflict"),
        ("id:", "```yaml\nid:", 1, "Remove the ``` lines"),
        ("ids:", "---\nids:", 14, "second document"),
        pytest.param("Averroes", "a" * 501, 13, "the limit is 500", id="long field"),
        pytest.param("Averroes", "a" * 3000, 13, "longer than 2,000", id="long line"),
        pytest.param("Averroes", "[\n" * 100_000, 23, "nested more than 12", id="nesting"),
        pytest.param("Averroes", "a\n" + "#\n" * 500_000, 1, "larger than 1,000,000", id="size"),
        pytest.param("Averroes", "a" + "\n    - a" * 1000, 1013, "more than 1,000 items", id="list"),
        pytest.param(FILES[AUTHOR], "- a\n" * 50_000, 50_000, "more than 50,000 values", id="values"),
    ],
)
def test_a_slip_is_one_error_at_its_line(folder, old, new, line, words):
    folder.edit(AUTHOR, old, new)
    assert_only(
        [problem for problem in folder.problems() if problem.severity == "error"], AUTHOR, line, words
    )


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("\"'Ala' al-Din\"", "'Ala' al-Din"),
        ("'''Ali'", "'Ali"),
        ("al-Farra'", "al-Farra'"),
        ('"Juz #2"', "Juz #2"),
        ('"no"', "no"),
        ("'Kitab: Sharh'", "Kitab: Sharh"),
        ("Averroes  # as in Latin", "Averroes"),
        ("نظام\u200cالملک", "نظام\u200cالملک"),
    ],
)
def test_sound_values_are_read_as_written(folder, written, value):
    folder.edit(AUTHOR, "- القرطبي", f"- {written}")
    assert folder.problems() == []
    assert folder.record("ibn-rushd").aliases.nisba == [value]


@pytest.mark.parametrize(
    ("written", "died"),
    [
        *((form, 505) for form in ("٥٠٥", "۵۰۵", "505 هـ", "٥٠٥هـ", "505 AH", "505.0", '"505"', "ت 505 هـ")),
        ("نحو ٥٠٥ هـ", "about 505"),
        ("c. 505", "about 505"),
        ("بعد 505", "after 505"),
        ("505 هـ أو 506 هـ", "505 or 506"),
        ("نحو 80 ق هـ", "about 80 BH"),
        ("Living", "living"),
    ],
)
def test_years_as_people_write_them(folder, written, died):
    folder.edit(AUTHOR, "595", written)
    assert folder.record("ibn-rushd").died == died


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "  \n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1256"])
def test_files_as_people_save_them(folder, encoding, end):
    clean, _ = folder.load()
    folder.write(AUTHOR, FILES[AUTHOR].replace("\n", end).encode(encoding))
    tables, problems = folder.load()
    assert tables.authors == clean.authors
    assert [problem.severity for problem in problems] == ["warning"] * (encoding == "cp1256")


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        (FILES[AUTHOR].encode().replace(b"Averroes", b"Averro\xebs"), 13, "damaged text"),
        (FILES[AUTHOR].replace("Averroes", "Averro\ufffds").encode(), 13, "letter was lost"),
        (codecs.BOM_UTF16_LE + b"i\0d", 1, "damaged text"),
        (b"PK\x03\x04\0\0", 1, "not a text file"),
        (b"", 1, "It is empty"),
        (b"- id: ibn-rushd\n", 1, "one author"),
    ],
)
def test_unreadable_files(folder, content, line, words):
    folder.write(AUTHOR, content)
    assert_only(folder.problems(), AUTHOR, line, words)


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        (OTHER_BOOKS, "prominence: 4", "prominence: high"),
        (OTHER_BOOKS, "  name:", "\tname:"),
        (OTHER_BOOKS, "id: al-mustasfa", "id: Al-Mustasfa"),
        (OTHER_BOOKS, "id: al-mustasfa", "idd: al-mustasfa"),
        (OTHER_AUTHOR, "id: al-ghazali", "id: ghazali"),
        (GENRE, "name:", "name"),
    ],
)
def test_a_bad_record_is_not_blamed_on_those_that_refer_to_it(folder, file, old, new):
    folder.edit(file, old, new)
    assert [problem.file for problem in folder.problems()] == [file]


def test_a_bad_record_hides_no_other_problem(folder):
    folder.edit(BOOKS, "prominence: 4", "prominence: 9")
    folder.edit(BOOKS, "- al-mustasfa", "- al-mankhul")
    assert [problem.line for problem in folder.problems()] == [7, 25]


def test_a_file_that_would_be_ignored_is_reported(folder):
    (folder.root / GENRE).rename(folder.root / "genres/fiqh.yml")
    folder.write("genres/README.md", "Notes")
    assert_only(folder.problems(), "genres/fiqh.yml", 1, "would not be read")


def test_a_folder_with_no_tables_is_an_error(tmp_path):
    with pytest.raises(InputError, match="has no tables"):
        load_tables(tmp_path)


def test_the_root_is_the_given_then_the_current_then_the_bundled_folder(folder, monkeypatch):
    monkeypatch.chdir(folder.root)
    assert find_root(folder.root / "genres") == folder.root / "genres"
    assert find_root(None) == folder.root
    monkeypatch.chdir(folder.root / "aliases/books")
    assert find_root(None) == folder.root
    monkeypatch.chdir(folder.root.parent)
    assert (find_root(None) / "genres/tafsir.yaml").is_file()
