"""Catalogue rows that have no record."""

import pytest

from shuhra import Resolver, fold
from shuhra.catalogs import read_catalog
from shuhra.compiler import compile_tables
from shuhra.text import arabic
from tests.helpers.library import write_catalog


@pytest.fixture(scope="module")
def library(tables, tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    compile_tables(tables, folder / "library.sqlite", read_catalog(write_catalog(folder / "catalog.json")))
    return Resolver.open(folder / "library.sqlite")


@pytest.mark.parametrize(
    ("query", "row"),
    [
        ("أبو الفتوح الزنجاري", "9001"),
        ("Zanǧārī (al-), Abū-l-Futūḥ", "9001"),
        ("Ebü'l-Fütûh ez-Zencârî", "9001"),
        ("Abulfutuh Zanjaari", "9001"),
        ("أبو الفتوح يوسف بن منصور بن طاهر الزنجاري الشافعي", "9001"),
        ("Syaikh Abdul Muhaimin ad-Damanhuri", "9003"),
        ("عبدالمہیمن دمنہوری", "9003"),
        ("Burhaneddin eş-Şâzyâhî", "9005"),
        ("Bourhan ad-Din Chadhyakhi", "9005"),
        ("Burhan al-Din al-Shadhyakhri", "9005"),
        ("برهان الدين الشاذيخاي", "9005"),
        ("Ibn Qirtas (d. 731)", "9002"),
        ("Ibn Qirtas, d. 1601 CE", "9004"),
    ],
)
def test_an_author_is_found_in_any_spelling(library, query, row):
    assert library.resolve(query, "author").candidates[0].catalog_ids == [row]


@pytest.mark.parametrize(
    ("query", "row"),
    [
        ("Nuzhat al-Khatir fi Akhbar al-Bahr al-Zakhir", "990001"),
        ("Nüzhetü'l-Hâtır fî Ahbâri'l-Bahr", "990001"),
        ("Zanjari, Nuzhat Khatir", "990001"),
        ("نزهة الخاطر للزنجاري", "990001"),
        ("Mukhtasar Nuzhatul Khathir", "990003"),
        ("Qalaid al-Juman by Ibn Qirtas al-Halwani", "990004"),
        ("Tuhfatul Musafir bi Ahkamit Thayaran", "990006"),
        ("تحفة المسافر أحكام الطيران", "990006"),
    ],
)
def test_a_book_is_found_in_any_spelling(library, query, row):
    result = library.resolve(query, "book")
    assert row in result.candidates[0].catalog_ids
    assert result.status == "match"


def test_editions_are_one_candidate_and_a_named_one_comes_first(library):
    plain = library.resolve("نزهة الخاطر في أخبار البحر", "book").candidates[0]
    named = library.resolve("Nuzhat al-Khatir fi Akhbar al-Bahr, ed. Qandil", "book").candidates[0]
    assert (plain.id, plain.catalog_ids) == ("book:shamela-990001", ["990001", "990002"])
    assert named.catalog_ids == ["990002", "990001"]
    assert [(e.variant, e.canonical) for e in named.editions] == [("ت سليم قنديل", None), ("ط الفجر", None)]


def test_no_english_name_is_invented(library):
    candidate = library.resolve("Abu al-Futuh al-Zanjari").to_dict()["candidates"][0]
    assert candidate["id"] == "author:shamela-9001"
    assert candidate["name"]["en"] is None
    assert candidate["matched"]["review"] is None


def test_namesakes_are_ambiguous_even_when_one_candidate_is_asked_for(library):
    result = library.resolve("قلائد الجمان والمرجان", "book", limit=1)
    assert (result.status, len(result.candidates)) == ("ambiguous", 1)
    assert "d. 731 AH" in result.message
    assert "d. 1010 AH" in result.message


def test_a_date_that_cannot_be_checked_is_not_ignored(library):
    result = library.resolve("Abd al-Muhaymin al-Damanhuri (d. 400)", "author")
    assert result.status == "uncertain"
    assert "no death year" in result.message


def test_a_record_that_this_library_lacks(library):
    result = library.resolve("Sahih al-Bukhari", "book")
    assert (result.status, result.candidates[0].catalog_ids) == ("not_in_catalog", [])
    assert "this library doesn't hold it" in result.message


@pytest.mark.parametrize(
    ("typed", "listed"), [("مسئلة", "مسألة"), ("شؤون", "شئون"), ("سیرت", "سيرة"), ("انبيا", "أنبياء")]
)
def test_arabic_spellings_that_folding_leaves_apart(typed, listed):
    assert fold(listed) in dict(arabic.readings(fold(typed), definite=False))
