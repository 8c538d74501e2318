"""/read: a footnote, a list or a document, and what can be taken away."""

import csv
import io
import json
import os
import re
import threading
import zipfile
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor

import openpyxl
import pytest
from click.testing import CliRunner
from starlette.testclient import TestClient

from shuhra.interfaces.cli import main
from shuhra.interfaces.site import readings, submissions
from shuhra.interfaces.site.app import open_site
from tests.helpers.served import MARKUP, pages_in, serving, text_of

FOOTNOTE = "See Qindil al-Musafir, 2/141; Tiraz al-Dibaj, p. 12; Ihkam al-Mizan, 1/5."
WORKS = ["/book/mizan", "/book/qindil", "/book/gloss"]
TITLES = "Qindil al-Musafir\nابن زيتون\n=A9\n"
BIBTEX = b"@book{a,\n title = {Qindil al-Musafir},\n author = {Avenzaitun}\n}\n"


def downloads(html):
    found = re.findall(r'download="[^"]*shuhra(\.\w+)" href="data:[^,]+,([^"]*)"', html)
    return {ending: b64decode(content) for ending, content in found}


def packed(content):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", content)
    return file.getvalue()


def upload(site, name, content, **fields):
    return site.post("/read", data=fields, files={"file": (name, content)})


def test_a_footnote_gives_each_work_by_get_post_or_file(site):
    replies = [
        site.get("/read", params={"text": FOOTNOTE}),
        site.post("/read", data={"text": FOOTNOTE}),
        upload(site, "note.txt", FOOTNOTE.encode("utf-16")),
        upload(site, "note.html", f"<p>{FOOTNOTE}".encode()),
    ]
    assert [pages_in(reply.text, "results") for reply in replies] == [WORKS] * 4
    text = text_of(replies[0].text, "results")
    assert "(vol. 2 p. 141)" in text and "Attribution disputed" in text


def test_the_search_box_hands_over_several_works_and_a_long_text(site):
    for text in (FOOTNOTE, "Some words. " * 50 + "Qindil al-Musafir, 2/141."):
        reply = site.get("/search", params={"q": text}, follow_redirects=True)
        assert reply.url.path == "/read" and "/book/qindil" in pages_in(reply.text, "results")
    assert site.get("/search", params={"q": FOOTNOTE, "whole": 1}).status_code == 200


def test_one_citation_stays_a_search(curated_db):
    citations = [
        "Fath al-Bari sharh Sahih al-Bukhari",
        "al-Nawawi, Riyad al-Salihin, ed. Shuayb al-Arnaut (Beirut: Muassasat al-Risala, 1998), 12.",
        "أحمد بن علي بن حجر العسقلاني",
    ]
    with serving(curated_db) as site:
        assert [site.get("/search", params={"q": one}).status_code for one in citations] == [200] * 3
        html = site.get("/search", params={"q": "Ibn Hajar, Fath al-Bari"}).text
    assert "Ibn Rajab" in text_of(html.partition("Less likely candidates")[0]), "the same title is in sight"


@pytest.mark.parametrize(
    ("command", "name", "content", "ending"),
    [
        ("mentions", "note.txt", FOOTNOTE.encode(), ".bib"),
        ("mentions", "note.txt", FOOTNOTE.encode(), ".ris"),
        ("match", "titles.csv", "title,author\nقنديل المسافر,ابن زيتون\n=A9,\n".encode("cp1256"), ".csv"),
        ("match", "mine.bib", BIBTEX, ".bib"),
    ],
)
def test_a_download_is_what_the_command_writes(site, db, tmp_path, command, name, content, ending):
    (source := tmp_path / name).write_bytes(content)
    output = tmp_path / f"out{ending}"
    assert CliRunner().invoke(main, [command, str(source), "--db", str(db), "-o", str(output)]).exit_code == 0
    assert downloads(upload(site, name, content).text)[ending] == output.read_bytes()
    assert upload(site, name, content, format=ending[1:]).content == output.read_bytes()


def test_a_program_can_ask_for_json_lines(site):
    lines = site.get("/read", params={"text": FOOTNOTE, "format": "jsonl"}).text.splitlines()
    assert json.loads(lines[0])["candidates"][0]["id"] == "book:qindil"


def test_short_lines_are_a_list_unless_the_reader_says_otherwise(site):
    html = site.post("/read", data={"text": TITLES}).text
    assert pages_in(html, "results") == ["/book/qindil", "/author/elder", "/author/younger"]
    assert "Match 1 Ambiguous 1 No match 1" in text_of(html, "results")
    files = downloads(html)
    assert list(csv.reader(io.StringIO(files[".csv"].decode("utf-8-sig"))))[3][0] == "'=A9"
    cell = openpyxl.load_workbook(io.BytesIO(files[".xlsx"])).active["A4"]
    assert (cell.value, cell.data_type) == ("=A9", "s")
    assert "Read as running text" in site.post("/read", data={"text": TITLES, "kind": "text"}).text


@pytest.mark.parametrize("kind", ["text", "list"])
@pytest.mark.parametrize(("editor", "is_lacked"), [("حمدان الكيال", True), ("سالم", False)])
def test_a_printing_that_the_library_lacks_is_said(site, kind, editor, is_lacked):
    html = site.get("/read", params={"text": f"قنديل المسافر، تحقيق {editor}، ص 5.", "kind": kind}).text
    assert pages_in(html, "results") == ["/book/qindil"]
    assert ("isn't known to hold the printing that you cite" in text_of(html, "results")) == is_lacked


def test_a_table_with_unusual_headers_needs_its_column_named(site):
    table = b"shelf,what\n1,Qindil al-Musafir\n"
    reply = upload(site, "mine.csv", table)
    assert reply.status_code == 400 and "mine.csv" in reply.text and "<details open>" in reply.text
    assert pages_in(upload(site, "mine.csv", table, name_column="what").text, "results") == ["/book/qindil"]


@pytest.mark.parametrize("kind", ["text", "list"])
def test_markup_stays_text(site, kind):
    text = f"</textarea>{MARKUP} Qindil al-Musafir".join(["A ", "\nTiraz al-Dibaj"])
    reply = upload(site, "<img src=x>.txt", text.encode(), kind=kind, text=text)
    assert reply.status_code == 200 and "&lt;img src=x" in reply.text and "<img" not in reply.text
    assert b"<img" not in downloads(reply.text).get(".html", b"")


@pytest.mark.parametrize(
    ("name", "content", "fields", "status", "cause"),
    [
        ("a.txt", b"a" * (submissions.LIMITS.file_bytes + 1), {}, 413, "up to 10 MB"),
        ("a.txt", b"a" * submissions.LARGEST_FORM, {}, 413, "up to 10 MB"),
        ("a.txt", b"word " * 100_001, {}, 413, "up to 500,000 characters"),
        ("a.csv", b"title\n" + b"a\n" * 5001, {}, 413, "up to 5,000 lines"),
        ("a.csv", b"title\n" + b"a\n" * 4_000_000, {}, 413, "up to 5,000 lines"),
        ("a.xlsx", packed(b" " * 11_000_000), {}, 413, "a.xlsx unpacks to more than the limit of 10 MB"),
        ("scan.png", b"\x89PNG....", {}, 400, "scan.png is a picture"),
        ("cut.xlsx", b"PK\x03\x04....", {}, 400, "cut.xlsx"),
        ("a.txt", b"word", {"written": "whenever"}, 400, "whenever"),
        ("a.txt", b"word", {"kind": "poem"}, 400, "poem"),
        ("a.txt", b"word", {"format": "../x"}, 400, "not one of the choices"),
        ("a.csv", b"title\na", {"format": "doc"}, 400, "shuhra.doc"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_refusal_names_its_cause_and_no_path_of_the_server(site, name, content, fields, status, cause):
    reply = upload(site, name, content, **fields)
    assert reply.status_code == status and cause in text_of(reply.text, "results")
    assert "shuhra-read-" not in reply.text


def test_a_refusal_is_in_the_readers_language_or_marked_as_english(site):
    def refusal(name, content):
        reply = site.post("/read", files={"file": (name, content)}, headers={"Accept-Language": "ar"})
        return text_of(reply.text, "results")

    assert "أقصى طول للنص" in refusal("a.txt", b"word " * 100_001)
    assert "بالإنجليزية: scan.png is a picture" in refusal("scan.png", b"\x89PNG....")


def test_a_broken_form_is_refused(site):
    reply = site.post("/read", content=b"words", headers={"Content-Type": "multipart/form-data; boundary=x"})
    assert reply.status_code == 400 and "The form can't be read" in text_of(reply.text)


def test_nothing_is_kept_or_logged(db, tmp_path):
    (temporary := tmp_path / "tmp").mkdir()
    logs = ["--log-misses", tmp_path / "misses", "--access-log", tmp_path / "access"]
    with serving(db, *logs, env=os.environ | {"TMPDIR": str(temporary)}) as site:
        before = set(temporary.rglob("*"))
        for kind in ("text", "list"):
            assert upload(site, "a.txt", b"Zzyzx\nIbn Zaytun\n", kind=kind).status_code == 200
        assert set(temporary.rglob("*")) == before
    assert not [path for path in tmp_path.iterdir() if path.is_file() and "Zzyzx" in path.read_text()]


def test_an_upload_holds_up_no_lookup_and_has_a_time_limit(db, monkeypatch):
    started, released, until = threading.Event(), threading.Event(), readings._until

    def overdue(deadline, parts):
        started.set()
        released.wait(60)
        return until(0, parts)

    with open_site(db) as app, ThreadPoolExecutor(1) as thread:
        site = TestClient(app)
        with monkeypatch.context() as patch:
            patch.setattr(readings, "_until", overdue)
            waiting = thread.submit(upload, site, "a.txt", FOOTNOTE.encode())
            assert started.wait(60)
        try:
            for path in ("/api/resolve?q=Avenzaitun", "/search?q=Avenzaitun", "/read?text=Avenzaitun"):
                assert site.get(path).status_code == 200
            assert not waiting.done()
        finally:
            released.set()
        assert "more than 60 seconds" in waiting.result().text
