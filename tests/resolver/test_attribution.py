"""A doubtful attribution, and a printing that the library lacks, reach the caller."""

import pytest

SURE = ("match", "not_in_catalog")


def test_a_spurious_book_says_so(curated):
    result = curated.resolve("Tafsir al-Ahlam by Ibn Sirin")
    assert result.to_dict()["candidates"][0]["attribution"] == "spurious"
    assert "the attribution is spurious" in result.message
    assert curated.resolve("Riyad al-Salihin").to_dict()["candidates"][0]["attribution"] is None


@pytest.mark.parametrize(
    ("query", "id"),
    [
        ("Pseudo-Ibn Sirin, Tafsir al-Ahlam", "book:tafsir-al-ahlam"),
        ("المحاسن والأضداد المنسوب إلى الجاحظ", "book:al-mahasin-wa-al-addad"),
        ("Nahj al-Balagha by Ali ibn Abi Talib", "book:nahj-al-balagha"),
    ],
)
def test_the_name_that_a_book_circulates_under_finds_it(curated, query, id):
    result = curated.resolve(query)
    assert result.status in SURE and result.candidates[0].id == id


@pytest.mark.parametrize("query", ["Pseudo-Jahiz", "Ps.-Ibn Sirin", "Pseudo-Abu Hamid al-Ghazali"])
@pytest.mark.parametrize("type", ["author", None])
def test_pseudo_x_is_never_x(curated, query, type):
    assert curated.resolve(query, type).status not in SURE


def test_a_cited_printing_that_the_library_lacks_is_named(curated):
    result = curated.resolve("al-Tabari, Tarikh al-Rusul wa-l-Muluk, ed. M. J. de Goeje (Leiden, 1879), I, 5")
    assert (result.status, result.candidates[0].id) == ("match", "book:tarikh-al-tabari")
    assert "isn't known to be held" in result.message and "de Goeje, Brill, Leiden" in result.message
