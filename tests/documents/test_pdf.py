import io
import shutil

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from shuhra.documents.opening import open_document
from tests.helpers.documents import blocks, pdf, shown, texts

FULL = "These words fill the whole of a line, right up to the"


def test_arabic_is_in_reading_order_with_its_ligatures_numbers_and_latin():
    glyphs = ["م", "لا", "س", "لإ", "ا", *" خيش لاق"]
    assert texts(pdf([shown([*"2/141 ", *glyphs])])) == ["قال شيخ الإسلام 2/141"]
    assert texts(pdf([shown([*"Brill 1990 ", *glyphs])])) == ["قال شيخ الإسلام Brill 1990"]


def test_a_volume_and_page_that_word_sets_from_the_right():
    assert texts(pdf([shown(" ينغملا", x=100), shown("/4", x=90), shown("438", x=75)])) == ["المغني 4/438"]


def test_arabic_in_an_english_line():
    assert texts(pdf([shown(f"He wrote {'فتح الباري'[::-1]} in Cairo.")])) == [
        "He wrote فتح الباري in Cairo."
    ]


@pytest.mark.parametrize("line", ["يف )ملسم( هاور", "يف (ملسم) هاور"])
def test_brackets_face_the_right_way_however_the_font_names_them(line):
    assert texts(pdf([shown(line)])) == ["رواه (مسلم) في"]


def test_arabic_from_ocr_is_mirrored_and_its_words_may_overlap():
    page = [shown("قال ", 200, size=-10), shown("ابن ", 188, size=-10), shown("حزم", 168, size=-10)]
    assert texts(pdf(page)) == ["قال ابن حزم"]


def test_positional_forms_become_letters():
    assert texts(pdf([shown("\ufee6\ufe91\ufe8d")])) == ["ابن"]


def test_the_fonts_own_file_corrects_what_word_says_of_a_ligature():
    names = [".notdef", "yeh-reh", "theh", "kaf"]
    font = FontBuilder(1000)
    font.setupGlyphOrder(names)
    font.setupCharacterMap({0xFC91: "yeh-reh"})
    font.setupGlyf({name: TTGlyphPen(None).glyph() for name in names})
    font.setupHorizontalMetrics(dict.fromkeys(names, (500, 0)))
    font.setupHorizontalHeader()
    font.setupPost()
    font.save(file := io.BytesIO())
    page = [shown(["يْ", "ث", "ك"])]
    assert (texts(pdf(page)), texts(pdf(page, font_file=file.getvalue()))) == (["كثيْ"], ["كثير"])


def test_accents_that_are_printed_apart_and_old_fonts():
    assert texts(pdf([shown("Malik"), shown("¯", x=55)])) == ["Mālik"]
    assert texts(pdf([shown("Ibn ¡anbal¥", font="O")])) == ["Ibn Ḥanbalī"]


def test_a_paragraph_runs_over_lines_and_pages_and_its_notes_follow_it():
    first = [
        shown("The jurists", y=740, size=16),
        shown(f"{FULL} Ibn Tay-"),
        shown(f"miyya. {FULL} al-", y=688),
        shown("Mughni", y=676, font="I"),
        shown("1", x=80, y=680, size=6),
        shown(f" {FULL}", x=83, y=676),
        shown("1. Ibn Qudama, 2/141.", y=60, size=8),
    ]
    heading, body, note, last = blocks(pdf(first, [shown("end."), shown("Another.", y=688)]))
    assert (heading.kind, last.text) == ("heading", "Another.\n\n")
    assert body.text == f"{FULL} Ibn Taymiyya. {FULL} al-Mughni {FULL} end.\n\n"
    assert [body.text[start:end] for start, end in body.italics] == ["Mughni"]
    assert [body.where.page, body.where_at(body.text.index("end")).page] == [1, 2]
    assert (note.text, note.where.note, note.where.page) == ("Ibn Qudama, 2/141.\n\n", 1, 1)
    assert note.where.heading == "The jurists"


def test_endnotes():
    text = [
        shown("Said"),
        shown("1", x=70, y=704, size=6),
        shown(" and", x=73),
        shown("2", x=93, y=704, size=6),
    ]
    notes = [shown("Notes", y=740, size=16), shown("1. First."), shown("2. Second.", y=688)]
    found = [(block.text.strip(), block.where.note, block.where.page) for block in blocks(pdf(text, notes))]
    assert found == [("Said and", None, 1), ("First.", 1, 2), ("Second.", 2, 2), ("Notes", None, 2)]


def test_running_heads_and_page_numbers_are_left_out():
    words = ["One.", "Two.", "Three.", "Four."]
    pages = [[shown("Ibn Hazm", y=780), shown(word), shown(str(at), y=20)] for at, word in enumerate(words)]
    assert texts(pdf(*pages)) == words


def test_columns_are_kept_apart():
    page = [
        shown(f"{side} {row}.", x, 700 - 12 * row)
        for side, x in (("Left", 50), ("Right", 320))
        for row in (1, 2)
    ]
    assert texts(pdf(page)) == ["Left 1.", "Left 2.", "Right 1.", "Right 2."]


def test_pages_with_no_text_are_named():
    with open_document(pdf([], [shown("Text.")], [])) as document:
        assert document.warnings == ("These pages have no text, and may be scans: 1, 3.",)


def test_arabic_that_a_browser_printed():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (path := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs chromium on PATH")
    text = "قال ابن كثير في (البداية والنهاية) 14/135: توفي شيخ الإسلام ابن تيمية رحمه الله سنة ٧٢٨."
    fonts = ("Noto Naskh Arabic", "Noto Sans Arabic", "serif")
    with playwright.sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=path).new_page()
        page.set_content("".join(f"<p dir=rtl style=\"font-family: '{font}'\">{text}</p>" for font in fonts))
        assert " ".join(texts(page.pdf())) == " ".join([text] * 3)
