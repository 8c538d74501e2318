import pytest

from shuhra.curation.review.facts import Fact
from shuhra.curation.review.values import Values
from shuhra.curation.review.wording import LANGUAGES, wording
from shuhra.tables import layout
from shuhra.tables.schemas import record_schema
from tests.helpers.review import Sheet
from tests.helpers.small_tables import AUTHOR, BOOKS, FILES, GENRE, OTHER_AUTHOR, Folder

RUSHD = ["author:ibn-rushd", "book:bidayat-al-mujtahid", "book:al-daruri"]
GHAZALI = ["author:al-ghazali", "book:al-mustasfa"]


@pytest.fixture
def folder(tmp_path):
    folder = Folder(tmp_path / "tables")
    folder.edit(AUTHOR, "died: 595\nprominence: 4", "died: 605\nprominence: 4\nschool: maliki")
    folder.edit(OTHER_AUTHOR, "review:", "regions:\n  - khurasan\nreview:")
    branch = "id: usul\nname:\n  ar: الأصول\n  en: Theory\n  translit: al-Usul\nprominence: 3\nwithin: fiqh\n"
    folder.write("genres/usul.yaml", branch + FILES[GENRE][FILES[GENRE].index("review") :])
    folder.edit(BOOKS, "- fiqh\n  prominence: 2", "- usul\n  prominence: 2")
    return folder


@pytest.mark.parametrize(
    ("options", "records"),
    [
        (["ibn-rushd"], RUSHD),
        (["ibn-rushd", "--type", "author"], RUSHD[:1]),
        (["al-daruri", "fiqh"], ["genre:fiqh", "book:al-daruri"]),
        (["--genre", "fiqh"], GHAZALI + RUSHD),
        (["--genre", "usul"], [RUSHD[0], RUSHD[2]]),
        (["--school", "مالكي"], RUSHD),
        (["--region", "iran"], GHAZALI),
        (["--century", 7, "--prominence", 3], RUSHD[:2]),
        (["--limit", 1], GHAZALI[:1]),
        (["--type", "genre"], ["genre:fiqh", "genre:usul"]),
    ],
)
def test_choosing_records(folder, options, records):
    assert Sheet(folder, "sheet.csv", *options).records == records


def test_a_reviewed_record_comes_only_by_its_id(folder):
    folder.edit(AUTHOR, "model-labelled", "reviewed\n  by: A\n  source: B")
    assert Sheet(folder, "one.csv", "--school", "maliki").records == RUSHD[1:]
    assert Sheet(folder, "two.csv", "ibn-rushd").records == RUSHD


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("s.csv", [], "Choose records"),
        ("s.pdf", ["ibn-rushd"], "End it in .xlsx or .csv"),
        ("s.csv", ["averroes"], "Did you mean `ibn-rushd`?"),
        ("s.csv", ["--region", "atlantis"], "Use one of arabia"),
        ("s.csv", ["--century", 2], "No record"),
    ],
)
def test_a_bad_request_writes_nothing(folder, tmp_path, name, options, words):
    result = folder.run("review", "export", "-o", tmp_path / name, *options)
    assert (result.exit_code, (tmp_path / name).exists()) == (2, False)
    assert words in result.output


def test_a_sheet_that_may_hold_answers_is_not_overwritten(folder):
    path = Sheet(folder, "sheet.csv", "ibn-rushd").path
    assert "may hold a reviewer's answers" in folder.run("review", "export", "-o", path, "fiqh").output


def test_the_sheet_is_in_a_scholars_words(folder):
    sheet = Sheet(folder, "sheet.xlsx", "ibn-rushd")
    places = [("ibn-rushd", "died"), ("ibn-rushd", "school"), ("al-daruri", "relations.abridgement-of.0")]
    assert [(sheet.row(*place)["fact"], sheet.row(*place)["value"]) for place in places] == [
        ("سنة الوفاة", "605 هـ"),
        ("المذهب الفقهي", "المالكية"),
        ("مختصر لكتاب", "المستصفى"),
    ]
    orders = {cell.value: cell.alignment.readingOrder for cell in sheet.book.worksheets[1]["C"]}
    assert (orders["605 هـ"], orders["Ibn Rushd"]) == (2, 1)
    assert all(page.sheet_view.rightToLeft for page in sheet.book)


def test_cells_stay_text(folder):
    folder.edit(AUTHOR, "review:", "note: =1+1\nreview:")
    cells = [cell for row in Sheet(folder, "s.xlsx", "ibn-rushd").book.worksheets[1] for cell in row]
    assert {cell.number_format for cell in cells} == {"@"}
    assert [cell.data_type for cell in cells if cell.value == "=1+1"] == ["s"]
    sheet = Sheet(folder, "s.csv", "ibn-rushd")
    assert sheet.row("ibn-rushd", "note")["value"] == "'=1+1"
    sheet.confirm("ibn-rushd")
    assert sheet.send_back("--by", "A", "--source", "B").exit_code == 0


def kinds(schema, path=()):
    schema = schema.get("items", schema)
    if "properties" not in schema:
        return {".".join(path)}
    return {kind for key, inner in schema["properties"].items() for kind in kinds(inner, (*path, key))}


def test_every_key_has_a_label_in_both_languages():
    tables = (layout.AUTHORS, layout.BOOKS, layout.GENRES)
    unshown = ("id", "former_ids", "sources", "disagreements", "review")
    keys = {kind for t in tables for kind in kinds(record_schema(t)) if kind.split(".")[0] not in unshown}
    assert set(wording("ar")["facts"]) == keys - {"translations.language"} | {"author"}
    shapes = [
        {name: len(s) if name == "guide" else set(s) for name, s in wording(c).items()} for c in LANGUAGES
    ]
    assert shapes[0] == shapes[1]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("path", "value"),
    [
        *(
            (("died",), year)
            for year in (595, "about 80 BH", "after 595", "595 or 596", "6th century", "living")
        ),
        (("regions", 0), "sub-saharan-africa"),
        (("tradition",), "zaydi"),
        (("teachers", 0), "al-ghazali"),
        (("prominence",), 3),
        (("ids", "viaf"), "1234567890123456789012"),
        (("ids", "shamela"), 7),
    ],
)
def test_what_is_shown_is_read_back(folder, language, path, value):
    values, fact = Values(folder.load()[0]), Fact(path, value)
    subject = values.subjects["author:ibn-rushd"]
    assert values.read(subject, fact, values.show(subject, fact, language)) == value
