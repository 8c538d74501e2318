import sqlite3

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shuhra import fold
from shuhra.text import can_transliterate, name_key


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("إِحْيَاءُ عُلُومِ الدِّينِ", "احياء علوم الدين"),
        ("النـــووى", "النووي"),
        ("ابن تیمیہ", "ابن تيميه"),
        ("ﺍﺑﻦ ﺗﻴﻤﻴﺔ", "ابن تيميه"),
        ("ا\u0654حمد", "احمد"),
        ("النبي ﷺ ﷲ", "النبي الله"),
        ("\u200fت ٥٠٥\u200e", "ت 505"),
        ("al-Shāfiʿī, al-Shafi’i", "al shafii al shafii"),
        ("İBNÜ'l-KAYYIM Fıkıh", "ibnul kayyim fikih"),
        ("؟!…", ""),
    ],
)
def test_fold(text, folded):
    assert fold(text) == folded


@given(st.text(st.characters()))
def test_folding_is_idempotent(text):
    assert fold(fold(text)) == fold(text)


def test_folding_is_idempotent_for_every_character_in_use():
    once = fold(" ".join(map(chr, range(0x20000))))
    assert fold(once) == once


def test_the_artifacts_vectors_are_true(curated_db):
    vectors = sqlite3.connect(curated_db).execute("SELECT text, folded FROM fold_vectors").fetchall()
    assert ("كتـــاب", "كتاب") in vectors
    assert all(fold(text) == folded for text, folded in vectors)


@pytest.mark.parametrize(
    "spellings",
    [
        ["Abdul Barr", "Abdulbarr", "ʿAbd al-Barr", "Abd-ul-Barr", "Abdu'l-Barr"],
        ["Abdurrahman", "Abd ar-Rahman", "Abdur Rahman", "Abdulrahman"],
        ["Abdullah", "Abd Allah", "ʿAbdallāh", "عبدالله", "عبد الله"],
        ["ابن أبي الدنيا", "لابن ابى الدنيا", "بن أبو دنيا"],
        ["البداية والنهاية", "بداية نهاية", "البدايه و النهايه"],
        ["Ibnul Qayyim", "Ibn al-Qayyim", "b. Qayyim", "bin Qayyim"],
    ],
)
def test_one_name_has_one_key(spellings):
    assert len({name_key(spelling) for spelling in spellings}) == 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ibn Malik", "Malik"),
        ("أبو حاتم", "ابن أبي حاتم"),
        ("ألفية", "فيه"),
        ("Ibn Abidin", "Ibn Abi al-Din"),
        ("Sa'd Din", "Sa Din"),
    ],
)
def test_different_names_have_different_keys(one, other):
    assert name_key(one) != name_key(other)


@pytest.mark.parametrize(
    ("arabic", "spellings"),
    [
        ("البخاري", "Bukhari|Bukhaari|Buhârî|Boukhari|al-Buḫārī|Bokhari"),
        ("الذهبي", "Dhahabi|Zehebî|adz-Dzahabi|aḏ-Ḏahabī|Zahabi"),
        ("ابن كثير", "Ibn Katheer|Ibnu Katsir|İbn Kesîr|Ibn Kaṯīr|Ibn Kaseer"),
        ("الشاطبي", "Shatibi|asy-Syathiby|Châtibî|eş-Şâtıbî|ash-Shaatwibi"),
        ("الجاحظ", "Jahiz|Câhiz|al-Djāḥiẓ|al-Ǧāḥiẓ|Dschahiz"),
        ("فتح الباري", "Fathul Bari|Fethu'l-Bârî|Fath-ul-Baari|Fathou l-Bârî"),
        ("رياض الصالحين", "Riyadhus Shalihin|Riyaz us Saliheen|Riyâzü's-Sâlihîn"),
        ("فخر الدين", "Fahreddin|Fakhruddin|Fakhr-ud-din|Fakhr Din"),
        ("ابن الشعار", "Ibn al-Sha''ar|Ibn aš-Šaʿʿār|Ibn Shaar"),
        ("مشكاة", "Mishkat|Mishkah|Mişkâtü"),
        ("يحيى بن عيسى", "Yahya ibn Isa|Yaḥyā b. ʿĪsā"),
        ("التنبيه والرد", "al-Tanbih wa-l-Radd"),
        ("أربعون حديثا", "Arba'un Hadithan"),
    ],
)
def test_each_convention_spells_the_arabic(arabic, spellings):
    assert [latin for latin in spellings.split("|") if not can_transliterate(latin, arabic)] == []


@pytest.mark.parametrize(
    ("latin", "arabic"),
    [("Averroes", "ابن رشد"), ("al-Tabari", "الطبراني"), ("Hasan", "محسن"), ("Kītāb", "كاتب")],
)
def test_other_words_are_no_transliteration(latin, arabic):
    assert not can_transliterate(latin, arabic)
