"""A query that was damaged on its way is read as it was meant, and the message says how."""

import pytest

from shuhra.text.damage import repaired


def miscoded(text, saved_as):
    return text.encode(saved_as).decode("cp1252")


@pytest.mark.parametrize(
    ("query", "id", "damage"),
    [
        ("hgsd,'d", "author:al-suyuti", "keyboard"),
        ("fg,y hglvhl", "book:bulugh-al-maram", "keyboard"),
        ("هلاى ناشميعى", "author:ibn-khaldun", "keyboard"),
        ("يطويسلا", "author:al-suyuti", "backwards"),
        (miscoded("Ibn Ḥazm", "utf-8"), "author:ibn-hazm", "wrongly decoded"),
        (miscoded("ابن تيمية", "utf-8"), "author:ibn-taymiyya", "wrongly decoded"),
        (miscoded("ابن تيمية", "cp1256"), "author:ibn-taymiyya", "wrongly decoded"),
        ("Ibn Kath\ufffdr", "author:ibn-kathir", "lost letter"),
        ("Ibn Hajar&nbsp;al-Haytami", "author:ibn-hajar-al-haytami", "wrongly decoded"),
        ("Ibn%20Battuta", "author:ibn-battuta", "escaped"),
        ('<span lang="ar">زاد المعاد</span>', "book:zad-al-maad", "HTML"),
        ("https://ar.wikipedia.org/wiki/%D8%A7%D8%A8%D9%86_%D8%AD%D8%B2%D9%85", "author:ibn-hazm", "address"),
        ("Ibn Khal-\ndun", "author:ibn-khaldun", "line's end"),
        ("lbn Battuta", "author:ibn-battuta", "misread"),
        ("تحميل كتاب زاد المعاد pdf", "book:zad-al-maad", "file"),
        ("7 زاد المعاد - الجزء الثالث.pdf", "book:zad-al-maad", "file"),
        ("02 زاد المعاد ج3 (2).PDF", "book:zad-al-maad", "file"),
        ("ZadAlMaadLiIbnAlQayyim_DarAlFikr03.pdf", "book:zad-al-maad", "file"),
        ("[www.example.com]_Bulugh_al-Maram.epub", "book:bulugh-al-maram", "file"),
    ],
)
def test_damaged_text_is_read_as_it_was_meant(curated, query, id, damage):
    result = curated.resolve(query)
    assert (result.status, result.candidates[0].id, result.query) == ("match", id, query)
    assert damage in result.message.partition("The query was taken for")[2]


@pytest.mark.parametrize(
    "text",
    ["ar-Razi", "en-Nevevî", "Le livre en or", "S}ah}i>h} al-Bukha>ri>", "Âl-i İmrân"],
)
def test_sound_text_is_left_alone(text):
    assert repaired(text) is None


def test_the_words_after_a_file_s_volume_still_count(curated):
    result = curated.resolve("مقدمة ج01 المستقصى في أمثال العرب.pdf")
    assert result.candidates[0].id != "book:muqaddimat-ibn-khaldun"


def test_a_file_is_a_book_and_never_a_person(curated):
    assert all(found.type == "book" for found in curated.resolve("Bab 2.pdf").candidates)


def test_a_publisher_after_a_title_does_not_hide_the_book(curated):
    result = curated.resolve("تاريخ الخلفاء للسيوطي - دار الفجر")
    assert (result.status, result.candidates[0].id) == ("match", "book:tarikh-al-khulafa")
    assert "cited printing" in result.message
