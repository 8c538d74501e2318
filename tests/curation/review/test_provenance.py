"""An import stores no source, name or value that the reviewer didn't give."""

import pytest

from tests.helpers.review import Sheet
from tests.helpers.small_tables import AUTHOR, BOOKS, FILES, OTHER_AUTHOR, OTHER_BOOKS, Folder

WORKS = "- id: kahhala\n  name:\n    ar: معجم المؤلفين\n    en: Mu'jam\n  cited_by: volume/page\n"
CITED = "sources:\n  - work: kahhala\n    at: 8/313\n    {}\nreview:"


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "tables", FILES | {"aliases/sources.yaml": WORKS})


@pytest.fixture
def sheet(folder):
    """Its records are al-ghazali, al-mustasfa, ibn-rushd and his two books."""
    return Sheet(folder, "sheet.csv", "ibn-rushd", "al-ghazali")


@pytest.mark.parametrize("mark", ['"', "〃", "//", "''", "»", "نفسه", "Ibid.", "idem", "op. cit."])
def test_a_ditto_is_the_name_or_source_above_it(folder, sheet, mark):
    sheet.confirm("al-ghazali", source="One book", reviewer="Zayd")
    sheet.confirm("al-mustasfa", source=mark, reviewer=mark)
    sheet.confirm("ibn-rushd", source="Another book", reviewer="Amr")
    assert sheet.send_back().exit_code == 0
    review = folder.record("al-mustasfa").review
    assert (review.by, review.source) == ("Zayd", "One book")


@pytest.mark.parametrize("column", ["record", "fact", "key"])
def test_ibid_in_a_sorted_sheet_takes_no_other_records_source(folder, sheet, column):
    sheet.confirm("al-ghazali", source="One book")
    sheet.confirm("al-mustasfa", source="ibid.")
    sheet.confirm("ibn-rushd", source="Another book")
    sheet.rows.sort(key=lambda row: row[column])
    assert "which source `ibid.` means" in sheet.send_back("--by", "Zayd").output
    assert folder.read(OTHER_BOOKS) == FILES[OTHER_BOOKS]
    assert folder.record("ibn-rushd").review.source == "Another book"


@pytest.mark.parametrize(
    ("column", "text"),
    [
        *(
            ("source", text)
            for text in ("ibid., p. 308", "المصدر السابق، ص 308", "p. 308", "5/318", "لا يوجد")
        ),
        ("reviewer", "✓"),
        ("correction", '"'),
        ("correction", "لا يوجد"),
    ],
)
def test_what_names_nothing_is_refused_and_so_is_a_ditto_of_it(folder, sheet, column, text):
    sheet.confirm("al-ghazali", source="One book", reviewer="Zayd")
    sheet.answer("ibn-rushd", "aliases.nisba.0", **{"verdict": "خطأ", "correction": "المالكي", column: text})
    sheet.answer("al-daruri", "name.en", **{"verdict": "صحيح", column: "//"})
    done = sheet.send_back("--source", "A book", "--by", "Amr")
    assert (done.exit_code, folder.read(AUTHOR), folder.read(BOOKS)) == (1, FILES[AUTHOR], FILES[BOOKS])
    assert f"`{text}`" in done.output


def test_a_ditto_with_nothing_above_it_is_refused(folder, sheet):
    sheet.confirm("al-ghazali", reviewer='"')
    assert "which reviewer" in sheet.send_back("--source", "A book").output
    assert folder.read(OTHER_AUTHOR) == FILES[OTHER_AUTHOR]


@pytest.mark.parametrize("text", ["لا يوجد", "لايوجد", "لا يوجد.", "None", "nil"])
def test_none_is_no_alias(folder, sheet, text):
    sheet.confirm("ibn-rushd")
    sheet.answer("ibn-rushd", "aliases.known-as.0", correction=text, source=text)
    assert sheet.send_back("--source", "A book", "--by", "Zayd").exit_code == 0
    record = folder.record("ibn-rushd")
    assert (record.aliases.known_as, record.review.source) == ([], "A book")


def test_only_an_id_cites_a_described_work(folder, sheet):
    sheet.answer("al-ghazali", "died", verdict="صحيح", source="kahhala، ١١/٢٦٦")
    sheet.answer("ibn-rushd", "died", verdict="صحيح", source="معجم المؤلفين 3/94")
    sheet.send_back()
    sources = (folder.record(id).sources[0] for id in ("al-ghazali", "ibn-rushd"))
    assert [(source.work, source.at) for source in sources] == [
        ("kahhala", "11/266"),
        ("معجم المؤلفين 3/94", None),
    ]


@pytest.mark.parametrize(
    ("given", "shown", "vouched", "said"),
    [
        ("for:\n      - died", "معجم المؤلفين 8/313", [], 595),
        ("says:\n      died: 594", "معجم المؤلفين 8/313: 594", ["died"], None),
        ("says:\n      died: 598", "معجم المؤلفين 8/313: 598", [], 598),
    ],
)
def test_an_earlier_source_is_shown_and_still_says_what_it_said(folder, given, shown, vouched, said):
    folder.edit(AUTHOR, "review:", CITED.format(given))
    sheet = Sheet(folder, "sheet.xlsx", "ibn-rushd")
    assert (sheet.row("ibn-rushd", "died")["cited"], sheet.row("ibn-rushd", "name.ar")["cited"]) == (
        shown,
        None,
    )
    sheet.answer("ibn-rushd", "died", correction="594")
    assert sheet.send_back("--source", "A book").exit_code == 0
    source = folder.record("ibn-rushd").sources[0]
    assert (source.at, source.fields, source.says and source.says.died) == ("8/313", vouched, said)


@pytest.mark.parametrize("language", ["ar", "en"])
def test_theology_fields_roles_and_printed_editions_go_out_and_come_back(folder, sheet, language):
    imprint = {"publisher": "الأميرية", "place": "بولاق", "year": "١٣٢٢ هـ - ١٩٠٤ م", "volumes": "٢"}
    for key, text in imprint.items():
        sheet.answer("al-mustasfa", f"editions.0.{key}", correction=text)
    sheet.answer("al-ghazali", "theology", correction="Ash'ari")
    sheet.answer("al-ghazali", "fields.0", correction="فقيه؛ أصولي")
    sheet.answer("al-daruri", "role", correction="اختصار")
    sheet.answer("al-daruri", "attributed_to.0", correction="الغزالي")
    assert sheet.send_back("--source", "kahhala").exit_code == 0
    author, book = folder.record("al-ghazali"), folder.record("al-daruri")
    assert (author.theology, author.fields) == ("ashari", ["jurist", "legal-theorist"])
    assert (book.role, book.attributed_to) == ("abridger", ["al-ghazali"])
    [edition] = folder.record("al-mustasfa").editions
    assert (edition.shamela, edition.place, edition.year, edition.volumes) == (None, "بولاق", "1322/1904", 2)

    again = Sheet(folder, "again.csv", "al-ghazali", "al-daruri", "--lang", language)
    for row in again.rows:
        if row["value"]:
            row["correction"] = row["value"]
    assert (
        "3 records reviewed, 0 checked in part, 0 corrections"
        in again.send_back("--source", "kahhala", "--by", "Zayd").output
    )
