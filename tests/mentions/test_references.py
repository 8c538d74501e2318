import pytest

from shuhra.resolver.question import Imprint, Locator
from shuhra.resolver.results import SURE_STATUSES
from tests.helpers.mentions import cited

DIMASHQ, MUGHNI = "book:tarikh-dimashq", "book:al-mughni"


def lacking(resolver, text):
    mentions = resolver.mentions(text, unknown=True)
    return [(one.unknown.title, one.unknown.author) for one in mentions if one.unknown]


@pytest.mark.parametrize(
    ("first", "later"),
    [
        ("Tarikh Madinat Dimashq (hereafter TMD)", "TMD"),
        ("Tarikh Madinat Dimashq, ed. Shiri (Beirut: Dar al-Fikr, 1995), hereafter cited as IA.", "IA"),
        ("Tarikh Madinat Dimashq (TMD)", "TMD"),
        ("Tarikh Madinat Dimashq (henceforth Annals)", "Annals"),
    ],
)
def test_an_abbreviation_is_followed(curated, first, later):
    assert cited(curated, f"See {first}\n\nMuch later.\n\nSee {later}, 3/45.")[-1] == (DIMASHQ, "3/45/")


def test_capitals_that_nothing_defines_are_no_abbreviation(curated):
    assert cited(curated, "See Tarikh Madinat Dimashq (PDF).\n\nSee PDF, 3/45.") == [(DIMASHQ, "")]


def test_a_short_title_follows_the_full_one_over_many_notes(curated):
    names = "Ibn Hazm, al-Tabari, al-Nawawi, Ibn Kathir, al-Suyuti, al-Dhahabi and Ibn Khaldun.\n\n"
    text = f"See Fath al-Bari by Ibn Rajab.\n\n{names * 20}See Fath al-Bari, 2/14."
    assert cited(curated, text)[-1] == ("book:fath-al-bari-ibn-rajab", "2/14/")


@pytest.mark.parametrize(
    "text",
    [
        "Ibn Hazm, al-Mughni, 2/14.",
        "Johnson, al-Mughni, p. 12.",
        "the *Mughni* of Peter Brown",
        "Ibn Hazm's *Mughni*",
    ],
)
def test_a_title_beside_another_name_is_not_surely_ours(curated, text):
    assert MUGHNI not in [
        one.candidates[0].id for one in curated.mentions(text) if one.status in SURE_STATUSES
    ]


def test_each_title_of_a_list_goes_with_its_own_author(curated):
    text = "the *Sahih* of al-Bukhari (d. 256/870), the *Sahih* of Muslim (d. 261/875)"
    books = [id for id, _ in cited(curated, text) if id.startswith("book")]
    assert books == ["book:sahih-al-bukhari", "book:sahih-muslim"]


def test_the_cited_printing_is_given(curated):
    text = "Ibn Qudama, al-Mughni, ed. al-Turki (Riyadh: Dar Alam al-Kutub, 1997), 2/14.\n\nIbid., 2/15."
    book, ibid = (one for one in curated.mentions(text) if one.candidates[0].id == MUGHNI)
    assert book.imprint == ibid.imprint == Imprint("al-Turki", "Dar Alam al-Kutub", "Riyadh", "1997")
    assert curated.mentions("al-Mughni, 2/14")[0].imprint is None


@pytest.mark.parametrize(
    ("text", "publisher"),
    [
        ("Riyad al-Salihin, ed. Smith (Beirut: Muassasat al-Risala, 1998), 12.", "Muassasat al-Risala"),
        ("رياض الصالحين، تحقيق زريق، دار المعارف، القاهرة، 1390هـ، ص 5", "دار المعارف"),
    ],
)
def test_no_book_is_found_in_an_imprint(curated, text, publisher):
    assert [one.imprint.publisher for one in curated.mentions(text)] == [publisher]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Smith, Early Law (London, 1990), 4.", [("Early Law", "Smith")]),
        ("See Zurayqi, Hadaiq al-Zurayq, vol. 2, p. 4.", [("Hadaiq al-Zurayq", "Zurayqi")]),
        ("He used Ibn Hazm's *Kitab al-Zurayqat* too.", [("Kitab al-Zurayqat", "Ibn Hazm")]),
        ("انظر: حدائق الزريقات (2/14)، والمغني 3/4", [("حدائق الزريقات", None)]),
        ("وذكره في كتابه «حدائق الزريقات» أيضا", [("حدائق الزريقات", None)]),
        ("Ibn Qudama, al-Mughni, ed. al-Turki (Riyadh, 1997), 2/14.", []),
        ("حدائق الزريقات، ترجمة: زريق الفلاني، بيروت، 1990، ص 4", [("حدائق الزريقات", None)]),
        ("This was already discussed at some length on p. 44.", []),
        ("وقد كان ذلك في ما مضى من هذا ص 44", []),
        ("Charity is for the poor [al-Tawbah 9:60].", []),
    ],
)
def test_a_cited_work_that_we_lack_is_listed(curated, text, expected):
    assert lacking(curated, text) == expected


def test_an_unknown_work_has_no_candidate_and_comes_only_on_request(curated):
    text = "1. Smith, Early Law, p. 4.\n2. Ibid., p. 5."
    assert curated.mentions(text) == []
    work, ibid = curated.mentions(text, unknown=True)
    assert (work.text, work.status, work.candidates) == ("Early Law", "no_match", [])
    assert (ibid.unknown, ibid.locator) == (work.unknown, Locator(page="5"))
    assert work.to_dict()["unknown"] == {"title": "Early Law", "author": "Smith"}
