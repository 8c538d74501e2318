import base64
import re

import pytest

from shuhra.documents.model import Where
from tests.helpers.documents import blocks, converted, texts, unzipped, zipped


def italics(block):
    return [block.text[start:end] for start, end in block.italics]


@pytest.mark.parametrize("format", ["docx", "odt", "rtf", "epub", "epub2", "html"])
def test_every_format_keeps_notes_cells_and_italics(format):
    found = blocks(converted(format))
    at = next(at for at, block in enumerate(found) if block.references)
    body, first, second, *rest = found[at:]
    assert body.text == "As Ibn Qudama says in al-Mughni, it is allowed. Others disagree.\n\n"
    assert [(start, note) for start, _, note in body.references] == [(47, 1), (64, 2)]
    assert italics(body) == italics(first) == ["al-Mughni"]
    assert [(note.kind, note.text.strip(), note.where) for note in (first, second)] == [
        ("note", "Ibn Qudama, al-Mughni, 2/141.", Where(None, 1, "The jurists")),
        ("note", "Ibid., 2/150.", Where(None, 2, "The jurists")),
    ]
    assert [(block.text.strip(), block.column) for block in rest] == [
        *[("scholar", 0), ("reports", 1), ("Muslim", 0), ("52", 1)],
        ("قال النووي في رياض الصالحين.", None),
    ]


def test_words_title_is_read():
    assert texts(converted("docx", "---\ntitle: On Ibn Hazm\n---\nText.")) == ["On Ibn Hazm", "Text."]


@pytest.mark.parametrize(("stated", "pages"), [(2, [1, 1, 2, 2]), (3, [None] * 4)])
def test_words_pages_are_given_only_if_they_add_up(stated, pages):
    parts = unzipped(converted("docx", "One[^1] and two[^2]\n\n[^1]: Aa.\n[^2]: Bb."))
    parts["word/document.xml"] = parts["word/document.xml"].replace(
        b"and two", b"and </w:t><w:lastRenderedPageBreak/><w:t>two"
    )
    parts["docProps/app.xml"] = re.sub(rb"<Pages>\d+", b"<Pages>%d" % stated, parts["docProps/app.xml"])
    body, first, second = blocks(zipped(parts))
    assert body.text == "One and two\n\n"
    assert [where.page for where in (body.where, first.where, body.where_at(8), second.where)] == pages


def test_words_endnotes_are_counted_apart_from_its_footnotes():
    parts = unzipped(converted("docx", "One[^1] two[^2] three[^3]\n\n[^1]: Aa.\n[^2]: Bb.\n[^3]: Cc."))
    second = re.findall(rb"<w:footnoteReference [^>]*>", parts["word/document.xml"])[1]
    parts["word/document.xml"] = parts["word/document.xml"].replace(second, second.replace(b"foot", b"end"))
    parts["word/endnotes.xml"] = parts["word/footnotes.xml"].replace(b"footnote", b"endnote")
    notes = [(block.text.strip(), block.where.note) for block in blocks(zipped(parts))[1:]]
    assert notes == [("Aa.", 1), ("Bb.", 1), ("Cc.", 2)]


def test_an_epubs_printed_pages_are_kept():
    text = 'One <span epub:type="pagebreak" id="page12" title="12"></span>two.'
    body = blocks(converted("epub", f"# A\n\n{text}"))[-1]
    assert (body.where.page, body.where_at(body.text.index("two")).page) == (None, 12)


ARABIC = "قال ابن حزم"
IN_1256 = "".join(f"\\'{byte:x}" if byte > 127 else chr(byte) for byte in ARABIC.encode("cp1256"))


@pytest.mark.parametrize(
    "rtf",
    [
        rf"\ansicpg1256 {IN_1256}",
        rf"\ansicpg1252{{\fonttbl{{\f0\fcharset0 Times;}}{{\f1\fcharset178 Arial;}}}}{{\f1 {IN_1256}}}",
        r"\uc1 " + "".join(f"\\u{ord(letter)}\\'3f" for letter in ARABIC),
        r"\uc1 " + "".join(f"\\u{ord(letter)}?" if letter != " " else " " for letter in ARABIC),
        r"\uc0 " + "".join(f"\\u{ord(letter)} " for letter in ARABIC),
    ],
)
def test_rtf_keeps_its_arabic(rtf):
    assert texts(rf"{{\rtf1\ansi{rtf}\par}}") == [ARABIC]


def test_a_web_page_is_read_as_a_browser_shows_it():
    page = (
        "<title>Malik</title><style>p {}</style><script>var a = 'Malik'</script><!-- Malik -->"
        "<p title=Malik>Ibn Hajar&nbsp;al-<b>Hay</b>\u00adtami,\n &#1602;&#1575;&#1604;<p hidden>Malik"
        "<p style='display: none'>Malik</p><div>One<br>two &lt;i&gt;</div>"
    )
    assert texts(page, "page.html") == ["Ibn Hajar al-Haytami, قال", "One\ntwo <i>"]


@pytest.mark.parametrize("codec", ["iso-8859-6", "windows-1256", "utf-8", "utf-16"])
def test_a_web_page_is_read_in_the_encoding_that_it_declares(codec):
    assert texts(f"<html><meta charset={codec}><p>{ARABIC}".encode(codec)) == [ARABIC]


def test_a_page_that_is_saved_as_one_file():
    body = base64.b64encode(f"<p>{ARABIC}".encode()).decode()
    archive = (
        'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="x"\n\n'
        f"--x\nContent-Type: text/html\nContent-Transfer-Encoding: base64\n\n{body}\n--x--\n"
    )
    assert texts(archive) == [ARABIC]


def test_tags_that_are_never_closed_lose_nothing():
    assert texts("<html>" + "<div><font>word" * 3000 + "<p>end")[-2:] == ["word", "end"]


def test_notes_whose_numbers_start_again_on_each_page():
    page = '<td><p>{0}<a href="#_ftn1" name="_ftnref1">[1]</a></p><p>More.</p><hr>'
    page += '<p><a href="#_ftnref1" name="_ftn1">[1]</a> On {0}.</p></td>'
    found = blocks(page.format("A") + page.format("B"), "book.html")
    assert [(block.text.strip(), block.where.note) for block in found] == [
        *[("A", None), ("On A.", 1), ("More.", None)],
        *[("B", None), ("On B.", 1), ("More.", None)],
    ]


def test_a_space_inside_a_notes_link_still_parts_the_words():
    assert texts('<p>Malik<a href="#n1">[1] </a>said.') == ["Malik said."]


def test_a_link_to_a_chapter_is_no_note():
    found = blocks('<p>See part <a href="#c3">3</a>.<div id="c3"><p>Text.</div>', "page.html")
    assert [(block.text.strip(), block.kind) for block in found] == [
        ("See part 3.", "paragraph"),
        ("Text.", "paragraph"),
    ]


def test_a_cell_that_only_lays_the_page_out_holds_paragraphs():
    assert {block.kind for block in blocks("<table><tr><td>" + "<p>Some words." * 100)} == {"paragraph"}


def test_a_long_paragraph_is_cut_and_keeps_its_italics():
    found = blocks("<p>" + "Many words here. " * 500 + "<i>al-Mughni</i>")
    assert [italics(block) for block in found] == [[], ["al-Mughni"]]


def test_markdown_that_opens_with_a_tag_is_still_plain():
    assert texts("<p align=center>Ibn Hazm</p>", "README.md") == ["<p align=center>Ibn Hazm</p>"]


def test_openiti_markdown():
    text = (
        "######OpenITI#\n#META# auth: الأميني\n#META#Header#End#\n\n### | AUTO باب\n"
        "# قال ابن ms01 PageV02P014\n~~حزم %~% في @QB@ كتابه PageV02P015\n### $ مالك\n"
    )
    heading, body, entry = blocks(text)
    assert (heading.kind, heading.text, body.text) == ("heading", "باب\n\n", "قال ابن حزم في كتابه\n\n")
    assert [body.where, body.where_at(8)] == [Where(14, None, "باب", 2), Where(15, None, "باب", 2)]
    assert (entry.text, entry.where.page) == ("مالك\n\n", None)
