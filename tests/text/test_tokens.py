import pytest
from hypothesis import given
from hypothesis import strategies as st

from shuhra.text import name_key, name_words
from shuhra.text.mending import mended
from shuhra.text.personal import name_parts
from shuhra.text.tokens import tokenise


@given(st.text())
def test_tokens_stand_in_order_and_account_for_the_text(text):
    last = 0
    for token in tokenise(text):
        assert token.key and token.before == text[last : token.start] and token.end > token.start
        last = token.end


def test_a_word_spans_its_particles():
    text = "قال Ibn Abī al-Dunyā، في الكَامِل"
    assert [text[word.start : word.end] for word in name_words(text)] == ["قال", "Ibn Abī al-Dunyā", "الكَامِل"]


@pytest.mark.parametrize(
    ("one", "other"), [("Ibnou ‘Abdi l-Barr", "Ibn Abd al-Barr"), ("ибн Аби ад-Дунья", "Ibn Abi al-Dunya")]
)
def test_two_ways_to_write_one_name(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize(
    ("pasted", "meant"),
    [
        (r"{Ibn \d{H}azm}", "Ibn Ḥazm"),
        (r"\emph{Riy\={a}\d{d} al-\d{S}\=ali\d{h}\={\i}n}", "Riyāḍ al-Ṣāliḥīn"),
        ("Ih}ya>’ ‘Ulu>m", "Iḥyā’ ‘Ulūm"),
        ("Ibn Qud¯ama", "Ibn Qudāma"),
        ("12. **Zad al-Ma'ad**", "Zad al-Ma'ad"),
        ("- [al-Umm](https://example.org/umm)", "al-Umm"),
        ("٣) الموطأ", "الموطأ"),
        ("األغاني", "الأغاني"),
        ("Ibn 5aldun", "Ibn khaldun"),
        ("Ibn Is-haq", "Ibn Ishaq"),
        ("al-Fawa-id", "al-Fawa'id"),
    ],
)
def test_pasted_text_is_mended(pasted, meant):
    assert mended(pasted) == meant


@pytest.mark.parametrize(
    "text",
    ["40 Hadith", "1001 Nights", "al-Hidaya, 2nd ed.", "d. 728H", "Bidayat-ul-Hidaya", "Nama-i Khusraw"],
)
def test_sound_text_is_left_alone(text):
    assert mended(text) == text


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("Ṭabarī, Muḥibb al-Dīn Aḥmad ibn ʻAbd Allāh ibn Muḥammad", "HEADING LAQAB GIVEN FATHER FOREBEAR"),
        ("أبو زكريا يحيى بن شرف النووي", "KUNYA GIVEN FATHER OTHER"),
        ("Hāshim, Aḥmad ʻUmar", "HEADING GIVEN SECOND"),
        ("Naṣr Allāh ibn Muḥammad", "GIVEN OTHER FATHER"),
        ("Taqi al-Din Ibn Taymiyya", "LAQAB FOREBEAR"),
    ],
)
def test_the_parts_of_a_name(name, parts):
    assert [part.name for part in name_parts(name_words(name))] == parts.split()


def test_a_caller_may_change_its_tokens_without_changing_the_next_callers():
    tokenise("Buhârî'de geçer").clear()
    assert [token.key for token in tokenise("Buhârî'de geçer")] == ["buharide", "gecer"]
