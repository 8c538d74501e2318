import json
import shutil

import lxml.html
import openpyxl
import pytest
from click.testing import CliRunner

from shuhra import Resolver
from shuhra.documents.opening import open_document
from shuhra.interfaces import reports
from shuhra.interfaces.cli import main
from tests.helpers.documents import ESSAY, converted, pdf, shown

UNKNOWN = "Ibn Zanbuq, *Kitab al-Zarazir al-Mughannija*, ed. A. Writer (Cairo: Dar al-Maarif, 1950), 2/14."
RIYAD = "al-Nawawi, *Riyad al-Salihin*, ed. {} (Damascus: Dar Ibn Kathir, {}), 12."


@pytest.fixture
def run(curated_db, tmp_path):
    def run(content, *options, name="essay.md"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        arguments = ["mentions", "--db", str(curated_db), str(tmp_path / name), *map(str, options)]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    return run


@pytest.fixture
def report(run, tmp_path):
    def report(content, ending, **options):
        result = run(content, "-o", tmp_path / f"out{ending}", **options)
        assert (result.exit_code, result.stdout) == (0, ""), result.stderr
        return tmp_path / f"out{ending}"

    return report


@pytest.fixture(scope="module")
def word():
    return converted("docx", f"{ESSAY}\n{UNKNOWN}")


def parsed(path):
    return lxml.html.fromstring(path.read_bytes())


def words(element):
    return " ".join(element.text_content().split())


def test_a_word_file_prints_json_lines_with_places(run, report, word):
    printed = run(word, name="essay.docx").stdout
    cited = [line for line in map(json.loads, printed.splitlines()) if line["locator"]]
    assert [(one["candidates"][0]["id"], one["locator"]["page"], one["where"]["note"]) for one in cited] == [
        ("book:al-mughni", "141", 1),
        ("book:al-mughni", "150", 2),
    ]
    assert report(word, ".jsonl", name="essay.docx").read_text(encoding="utf-8") == printed
    assert json.loads(run(word, "--unknown", name="essay.docx").stdout.splitlines()[-1])["candidates"] == []


def test_the_page_links_its_text_and_its_index_both_ways(report, word):
    page = parsed(report(word, ".html", name="essay.docx"))
    ids = page.xpath("//@id")
    assert len(ids) == len(set(ids))
    assert {link[1:] for link in page.xpath("//@href") if link[0] == "#"} <= set(ids)
    assert page.xpath("//script | //link | //@src") == []
    entry = page.get_element_by_id(page.xpath("//article//a[i='al-Mughni']/@href")[0][1:])
    assert "Ibn Qudama" in words(entry) and entry.xpath("ancestor::section/@id") == ["works"]
    assert entry.xpath("p[@class='places']/a/text()") == ["¶ 1", "n. 1", "n. 2"]
    assert "Kitab al-Zarazir" in words(page.get_element_by_id("unknown"))
    assert [[words(cell) for cell in row] for row in page.xpath("//tr")] == [
        ["scholar", "reports"],
        ["Muslim", "52"],
    ]
    assert (page.get("dir"), page.xpath("//article/p[@dir='rtl']//a/text()")) == (
        "ltr",
        ["النووي", "رياض الصالحين"],
    )


def test_notes_with_one_number_are_told_apart(report):
    text = "It is so (1).\n\n(1) Ibn Hazm, al-Muhalla, 1/5.\n\n" * 2
    assert parsed(report(text, ".html")).xpath("//*[@id='works']//*[@class='places']/a/text()") == [
        "¶ 1 n. 1",
        "¶ 2 n. 1",
    ]
    assert openpyxl.load_workbook(report(text, ".xlsx"))["Works"]["G2"].value == "¶ 1 n. 1; ¶ 2 n. 1"


def test_an_arabic_page_runs_from_the_right(report):
    page = parsed(report("قال ابن قدامة في المغني (2/141).", ".html"))
    assert (page.get("dir"), page.get("lang"), page.xpath("//h2/text()")) == (
        "rtl",
        "ar",
        ["الكتب", "الأعلام"],
    )


def test_the_doubtful_are_set_apart_and_doubted_attributions_flagged(report, curated):
    page = parsed(report("So says Imam al-Razi. See Ibn Qutayba, al-Imama wa-l-Siyasa, 1/20.", ".html"))
    assert "Perhaps" in words(page.get_element_by_id("doubtful"))
    attribution = curated.resolve("al-Imama wa-l-Siyasa").candidates[0].attribution
    assert page.xpath("//section[@id='works']//strong/text()") == [f"attribution {attribution}"]


def test_markdowns_signs_are_not_shown(report):
    shown = [words(block) for block in parsed(report(ESSAY, ".html")).xpath("//article/*")]
    assert shown[:2] == ["The jurists", "As Ibn Qudama says in al-Mughni, it is allowed.1 Others disagree.2"]
    assert shown[-1] == "1 Ibn Qudama, al-Mughni, 2/141. 2 Ibid., 2/150."


def test_a_documents_text_stays_text(report):
    text = '=1+1 Ibn Hazm said <script>"a" & b</script>'
    page = parsed(report(text, ".html", name="a & b.txt"))
    assert (words(page.xpath("//article")[0]), page.xpath("//script")) == (text, [])
    sheet = openpyxl.load_workbook(report(text, ".xlsx"))["Mentions"]
    assert (sheet["J2"].value, sheet["J2"].data_type) == (text, "s")


def test_the_workbook_has_the_index_and_every_mention(report, word):
    book = openpyxl.load_workbook(report(word, ".XLSX", name="essay.docx"))
    rows = {
        sheet.title: [dict(zip(next(sheet.values), row, strict=True)) for row in sheet.values][1:]
        for sheet in book
    }
    work = rows["Works"][0]
    assert (work["id"], work["mentions"], work["where"]) == ("book:al-mughni", 3, "¶ 1; n. 1; n. 2")
    assert work["cited at"] == "vol. 2 p. 141; vol. 2 p. 150"
    assert rows["Unknown works"][0]["author"] == "Ibn Zanbuq"
    assert sum(row["mentions"] for title in rows if title != "Mentions" for row in rows[title]) == len(
        rows["Mentions"]
    )


@pytest.mark.parametrize(
    ("citation", "editor", "year"),
    [
        (RIYAD.format("Mahir al-Fahl", 2007), "Māhir al-Faḥl", 2007),
        # The publisher is that of our edition, and the editor or the year isn't.
        (RIYAD.format("John Smith", 2007), "John Smith", 2007),
        (RIYAD.format("Mahir al-Fahl", 2015), "Mahir al-Fahl", 2015),
        ("", None, None),
    ],
)
def test_the_bibliography_has_the_cited_edition_and_no_other(report, citation, editor, year):
    items = json.loads(report(f"{citation}\n\nal-Nawawi, Riyad al-Salihin, 40.", ".json").read_bytes())
    (item,) = [item for item in items if item["id"].startswith("riyad")]
    assert item.get("editor") == (editor and [{"literal": editor}])
    assert item.get("issued") == (year and {"date-parts": [[year]]})


@pytest.mark.parametrize(("ending", "opening"), [(".bib", "@book{"), (".ris", "TY  - BOOK\r\n")])
def test_an_unknown_work_is_in_the_bibliography_as_it_was_cited(report, word, ending, opening):
    *known, unknown = report(word, ending, name="essay.docx").read_bytes().decode().split(opening)[1:]
    assert len(known) == 2
    assert all(part in unknown for part in ("Ibn Zanbuq", "al-Zarazir", "1950", "Not identified"))


def test_nobody_later_than_the_text_is_cited(run):
    text = "Ibn Taymiyya disagreed with Ibn Hazm."
    assert [json.loads(line)["text"] for line in run(text, "--written", "500 AH").stdout.splitlines()] == [
        "Ibn Hazm"
    ]
    assert run(text, "--written", "qqq").exit_code == 2


def test_a_refusal_leaves_the_output_as_it_was(run, tmp_path):
    (out := tmp_path / "out.html").write_text("before")
    assert "may be a scan" in run(pdf([]), "-o", out).stderr
    assert "must end in one of .html" in run(ESSAY, "-o", tmp_path / "out.doc").stderr
    assert "would overwrite the input" in run(ESSAY, "-o", tmp_path / "a.html", name="a.html").stderr
    assert out.read_text() == "before"


def test_a_long_pdf_shows_progress_and_names_its_empty_pages(run):
    result = run(pdf(*[[]] * 59, [shown("Ibn Hazm wrote it.")]))
    assert json.loads(result.stdout)["where"]["page"] == 60
    assert "60 of 60 pages" in result.stderr and "10 and 49 more" in result.stderr


@pytest.mark.parametrize("ending", reports.ENDINGS)
def test_an_upload_is_reported_from_a_released_artifact_with_no_command_line(repo, tmp_path, ending):
    resolver = Resolver.open(shutil.copy(repo / "tests" / "released" / "0.2.0" / "artifact.sqlite", tmp_path))
    with open_document(b"<p>Ibn Rushd, <i>Bidayat al-Mujtahid</i>, 2/14.", "upload.html") as document:
        findings = reports.find(resolver, document)
    reports.write_report(findings, ending, out := tmp_path / f"out{ending}")
    text = (
        str([*openpyxl.load_workbook(out)["Works"].values]) if ending == ".xlsx" else out.read_text("utf-8")
    )
    assert "bidayat" in text.lower()


@pytest.mark.parametrize("name", ["arabic.rtf", "references.html"])
def test_arabic_in_markup_is_read_by_mentions_and_refused_by_match(run, curated_db, tmp_path, name):
    content = {
        "arabic.rtf": rb"{\rtf1\ansicpg1256 Ibn Hajar\~al-Haytami. \'de\'c7\'e1 \'c7\'c8\'e4 \'cd\'d2\'e3}",
        "references.html": "<p>Ibn Hajar&nbsp;al-Haytami. قال ابن حزم".encode("ascii", "xmlcharrefreplace"),
    }[name]
    found = [json.loads(line)["text"] for line in run(content, name=name).stdout.splitlines()]
    assert found == ["Ibn Hajar al-Haytami", "ابن حزم"]
    matched = CliRunner().invoke(main, ["match", "--db", str(curated_db), str(tmp_path / name)])
    assert (matched.exit_code, matched.stdout) == (2, "")
    assert "Save it as" in matched.stderr
