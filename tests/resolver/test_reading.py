"""From text to a `Question`, with no index."""

import pytest

from shuhra import QueryError
from shuhra.identifiers import read_identifier
from shuhra.resolver.reading import read_evidence, read_question


@pytest.mark.parametrize(
    ("citation", "name", "imprint", "locator"),
    [
        (
            "Ibn Hazm, al-Muhalla, ed. Ahmad Shakir (Cairo: Matba'at al-Nahda, 1347/1928), 3:41.",
            "Ibn Hazm, al-Muhalla",
            ("Ahmad Shakir", "Matba'at al-Nahda", "Cairo", "1347/1928"),
            ("3", "41", None),
        ),
        (
            "انظر: الشاطبي، الموافقات، تحقيق وتعليق: مشهور حسن، دار ابن عفان، القاهرة، ط١، ١٩٩٧، ج٢ ص١٧",
            "الشاطبي، الموافقات",
            ("مشهور حسن", "دار ابن عفان", "القاهرة", "1997"),
            ("2", "17", None),
        ),
        (
            "Bk. Kâsânî, Bedâi‘ (nşr. Ali Muavvaz), Beyrut 1997, V, 132-133.",
            "Kâsânî, Bedâi‘",
            ("Ali Muavvaz", None, "Beyrut", "1997"),
            ("5", "132", None),
        ),
        ("Lihat Zaadul Ma'ad, juz 2 hal. 15", "Zaadul Ma'ad", (None,) * 4, ("2", "15", None)),
        (
            "Ibn Khaldoun, Les Prolégomènes, trad. de Slane, Paris, Imprimerie impériale, 1863, t. II, p. 9",
            "Ibn Khaldoun, Les Prolégomènes",
            ("de Slane", "Imprimerie impériale", "Paris", "1863"),
            ("2", "9", None),
        ),
        ("Sahih Muslim (I/423 no. 607)", "Sahih Muslim", (None,) * 4, ("1", "423", "607")),
        (
            "al-Aghani, 24 vols., 1st ed. (Beirut, 1955), 17",
            "al-Aghani",
            (None, None, "Beirut", "1955"),
            (None, "17", None),
        ),
    ],
)
def test_a_citation_in_parts(citation, name, imprint, locator):
    question = read_question(citation)
    assert (question.type, question.name, question.imprint, question.locator) == (
        "book",
        name,
        imprint,
        locator,
    )


def test_a_catalogue_entry_states_its_author():
    question = read_question("al-Masākīn / Dostoyevsky, Fyodor, 1821-1881.")
    assert (question.type, question.name, question.author) == ("book", "al-Masākīn", "Dostoyevsky, Fyodor")
    assert (question.lifespan.born.year, question.lifespan.died.year) == (1236, 1298)


@pytest.mark.parametrize(
    "title", ["40 Hadith", "1001 Nights", "تاريخ بغداد", "مفتاح دار السعادة", "200 سؤال وجواب"]
)
def test_a_title_is_left_whole(title):
    question = read_question(title, "book")
    assert (question.name, question.lifespan, question.locator) == (title, None, None)


def test_a_year_of_printing_is_no_death():
    question = read_question("al-Ibar (1985)", "book")
    assert (question.lifespan, question.imprint.printed) == (None, "1985")


@pytest.mark.parametrize(
    ("text", "key", "type"),
    [
        ("https://www.wikidata.org/wiki/Q293571", "wikidata:q293571", None),
        ("0676Nawawi.RiyadSalihin.Shamela0012014-ara1", "openiti:0676nawawi.riyadsalihin", None),
        ("http://viaf.org/viaf/123/", "viaf:123", None),
        ("lccn: n 82-2157", "lc:n82002157", None),
        ("https://id.loc.gov/authorities/names/n82162157.html", "lc:n82162157", None),
        ("https://islamansiklopedisi.org.tr/nevevi#1", "tdv:nevevi", None),
        ("https://shamela.ws/book/12014/5", "shamela:12014", "book"),
        ("https://app.turath.io/author/44", "shamela:44", "author"),
    ],
)
def test_ids_and_addresses(text, key, type):
    assert read_identifier(text) == (key, type)


@pytest.mark.parametrize("text", ["12014", "n82162157", "1001 Nights", "Q. 2:255"])
def test_what_is_no_id(text):
    assert read_identifier(text) is None


@pytest.mark.parametrize(
    ("evidence", "cause"),
    [
        ({"dead": "505"}, "Unknown key"),
        ({"died": "soon"}, "not a year"),
        ("505", "mapping"),
        ({"author": 5}, "string, not int"),
    ],
)
def test_bad_evidence_is_refused(evidence, cause):
    with pytest.raises(QueryError, match=cause):
        read_evidence(evidence)


def test_a_heading_with_no_type_keeps_its_century_and_stays_open_to_any_type():
    question = read_question("Ūshī, ʻAlī ibn ʻUthmān, 12th cent.")
    assert (question.type, question.name) == (None, "Ūshī, ʻAlī ibn ʻUthmān")
    assert question.lifespan.active.years[0] < 569 < question.lifespan.active.years[1]


def test_words_after_a_year_make_a_citation_and_not_a_subject():
    assert read_question("في السنة ١٨٩٦، عثر على مخطوطات").type == "book"
