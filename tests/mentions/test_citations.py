import pytest

from tests.helpers.mentions import cited

BUKHARI, MUSLIM, AHMAD = "book:sahih-al-bukhari", "book:sahih-muslim", "book:musnad-ahmad"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("al-Bukhaari (5445) and Muslim (2047)", [(BUKHARI, "//5445"), (MUSLIM, "//2047")]),
        ("رواه أحمد", [(AHMAD, "")]),
        ("أخرجه البخاري (٤٥٥٢) ومسلم (١٧١١)", [(BUKHARI, "//4552"), (MUSLIM, "//1711")]),
        ("(Müslim, Cenâiz, 106)", [(MUSLIM, "//106")]),
        ("Bu hadis Buhârî'de geçer.", [(BUKHARI, "")]),
        ("(HR. Bukhari Muslim)", [(BUKHARI, ""), (MUSLIM, "")]),
        ("یہ حدیث بخاری و مسلم میں ہے", [(BUKHARI, ""), (MUSLIM, "")]),
        ('"Do not be angry." (Bukhari)', [(BUKHARI, "")]),
        ("Abu Dawud [Book on divorce] no. 2300", [("book:sunan-abi-dawud", "//2300")]),
        ("Narrated by Abu Dawud, al-Sunnah, 3991", [("book:sunan-abi-dawud", "//3991")]),
        ("Related by Muslim, Book on asceticism, no. 2956", [(MUSLIM, "//2956")]),
        (
            "Narrated by al-Tirmidhi. The Prophet (peace and blessings of Allah be upon him) said so",
            [("book:sunan-al-tirmidhi", "")],
        ),
    ],
)
def test_a_compiler_stands_for_his_collection(curated, text, expected):
    assert cited(curated, text) == expected
    assert {mention.status for mention in curated.mentions(text)} == {"match"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("al-Bukhari (256) was born in Bukhara.", [("author:al-bukhari", "")]),
        ("رواه البخاري في الأدب المفرد", [("author:al-bukhari", ""), ("book:al-adab-al-mufrad", "")]),
        ("Related by Ahmad, al-Musnad, vol. 3, p. 100", [("author:ahmad-ibn-hanbal", ""), (AHMAD, "3/100/")]),
        (
            "al-Thiqat by Ibn Hibban (7/464)",
            [("book:al-thiqat-ibn-hibban", "7/464/"), ("author:ibn-hibban", "")],
        ),
        ("Muslim, Sahih, no. 684", [("author:muslim-ibn-al-hajjaj", ""), (MUSLIM, "//684")]),
    ],
)
def test_beside_a_title_or_his_death_year_he_is_a_person(curated, text, expected):
    assert cited(curated, text) == expected


@pytest.mark.parametrize(
    ("text", "locator"),
    [
        ("al-Majmu` (2/141)", "2/141/"),
        ("قال في ((المحلى)) (ص 531 ج2)", "2/531/"),
        ("Reddü'l-muhtâr, III, 666", "3/666/"),
        ("Ansab al-Ashraf, vol. iv, pp. 94ff.", "4/94/"),
        ("Zad al-Ma'ad by Ibn al-Qayyim (1/378)", "1/378/"),
        ("Tarikh Baghdad, Cairo, 1931, vol. 4, p. 101", "4/101/"),
        ("Tarikh Baghdad (Beirut: n.p., 2005), 258.", "/258/"),
        ("(Muslim, Book 1, Hadith 5)", "//5"),
        ("Sahih al-Bukhari, Vol. 1, Book 2, Number 7", "1//7"),
        ("Sahih Muslim, Book 1", ""),
        ("Bukhari 1:2:7", "1//7"),
        ("Ibn Sa'd, III/1, 12", "3/12/"),
        ("Tarikh Baghdad, III/141, 150", "3/141/"),
        ("لسان الميزان 2 ص 306", "2/306/"),
        ("Tarikh Baghdad (800,000 words)", ""),
        ("I have read Riyad al-Salihin 3 times.", ""),
        ("Riyad al-Salihin, which Smith discusses briefly on p. 44", ""),
    ],
)
def test_locators(curated, text, locator):
    assert cited(curated, text)[0][1] == locator


def test_a_locator_is_plain_data(curated):
    (mention,) = curated.mentions("al-Mughni (٢/١٤١)")
    assert mention.to_dict()["locator"] == {"volume": "2", "page": "141", "number": None}


@pytest.mark.parametrize(
    ("text", "book"),
    [
        ("Nawawi dalam Al Khulashoh", "book:khulasat-al-ahkam"),
        ("Ibn al-Athir's Kamil", "book:al-kamil-fi-al-tarikh"),
        ("وقال الذهبي في «الميزان»", "book:mizan-al-itidal"),
        ("أخرجه أبو داود في سننه", "book:sunan-abi-dawud"),
        ("(Serahsi, El Mebsut, X, 95)", "book:al-mabsut-al-sarakhsi"),
    ],
)
def test_a_short_title_is_its_authors(curated, text, book):
    assert cited(curated, text)[-1][0] == book
