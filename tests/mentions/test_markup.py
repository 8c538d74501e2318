import pytest

from tests.helpers.mentions import cited, found

MUSLIM = "book:sahih-muslim"


@pytest.mark.parametrize(
    ("text", "words", "id"),
    [
        ("<i>Muqaddima</i>", "Muqaddima", "book:muqaddimat-ibn-khaldun"),
        ("<b>المجموع</b>", "المجموع", "book:al-majmu-sharh-al-muhadhdhab"),
        ("It is in the *Muhalla* too.", "Muhalla", "book:al-muhalla"),
        ("So Ibn Tay-\nmiyya says.", "Ibn Tay-\nmiyya", "author:ibn-taymiyya"),
        ("So Ibn Tay\xad\r\n  miyya says.", "Ibn Tay\xad\r\n  miyya", "author:ibn-taymiyya"),
        ("so says al-\nghazali", "al-\nghazali", "author:abu-hamid-al-ghazali"),
        ("Ibn Hajar&nbsp;al-Haytami", "Ibn Hajar&nbsp;al-Haytami", "author:ibn-hajar-al-haytami"),
        ('<p class="x">&ldquo;<a href="/muslim">Ibn Hazm</a> said', "Ibn Hazm", "author:ibn-hazm"),
    ],
)
def test_markup_is_not_read_as_text(curated, text, words, id):
    assert found(curated, text) == [(words, id)]


@pytest.mark.parametrize(
    "text",
    ["The *musnad* is a kind of *hadith* book.", "<b>الخاتمة</b>", "See Grey, *Reading Ghazali in Java*, 9."],
)
def test_not_all_in_italics_is_a_name(curated, text):
    assert found(curated, text) == []


@pytest.mark.parametrize(
    "text", ["رواه مسلم (١)\n\n(١) في كتاب الإيمان", "رواه مسلم (١)\n(١) تقدم", "رواه مسلم<sup>1</sup>"]
)
def test_a_notes_mark_is_no_hadith_number(curated, text):
    assert cited(curated, text) == [(MUSLIM, "")]


def test_with_no_note_it_is_one(curated):
    assert cited(curated, "رواه مسلم (١)") == [(MUSLIM, "//1")]


@pytest.mark.parametrize(
    "row",
    ["al-Bukhari\t7563", "| al-Bukhari | 7563 |", "al-Bukhari     7563", "<td>al-Bukhari</td><td>7563</td>"],
)
def test_a_name_beside_a_number_in_a_table_is_no_collection(curated, row):
    assert cited(curated, row) == [("author:al-bukhari", "")]
