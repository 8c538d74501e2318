"""Strangers, citations, evidence and ids, against the project's own records."""

import pytest

from shuhra.resolver.question import Question
from shuhra.resolver.reading import read_question

SURE = ("match", "not_in_catalog")


@pytest.mark.parametrize(
    ("query", "type"),
    [
        ("Gulpāyigānī, Aḥmad Riḍā", "author"),
        ("Nawawī, Ḥasan ibn Qāsim", "author"),
        ("Suyūṭī, Muḥammad ibn Ibrāhīm, 1850-1920", "author"),
        ("Ibn Khaldun the younger", "author"),
        ("ابن الإمام النووي", "author"),
        ("Husseni, M.", "author"),
        ("E. Seidel", None),
        ("إغواء.pdf", None),
        ("Sharafnāmah", None),
        ("Hādhā kitāb qiṣaṣ al-anbiyāʼ", None),
        ("[Commentary on Book X of Euclid’s “Elements”]", None),
        ("Mashkūr, Muḥammad Javād", None),
        ("Imām, Muḥammad Jawād", "author"),
        ("ابن التاريخ", None),
        ("Kāshānī, Muḥammad Jawād", None),
        ("Ghazālī, Ḥabīb", None),
        ("Muhammad ibn Jarir al-Tabari al-Saghir", None),
        ("al-Masākīn / Dostoyevsky, Fyodor, 1821-1881.", "book"),
        ("Riyāḍ al-ṣāliḥīn / Smith, John", "book"),
        ("Tārīkh al-Ṣīn / Ibn Kathīr, Ismāʻīl ibn ʻUmar", "book"),
        ("Hourani, Albert, Ibn Khaldun and His World (London: Faber, 1991), 5.", None),
    ],
)
def test_a_stranger_gets_no_sure_answer(curated, query, type):
    assert curated.resolve(query, type).status not in SURE


def test_a_father_is_not_taken_for_his_daughter(curated):
    result = curated.resolve("Hifni Nasif")
    assert result.status not in SURE or result.candidates[0].id != "author:malak-hifni-nasif"


@pytest.mark.parametrize("query", ["كتاب الياقوت", "Kitāb ilá Isḥāq ibn Ḥunayn", "Kitāb al-adʻiyah"])
def test_what_is_called_a_book_is_no_person_or_subject(curated, query):
    result = curated.resolve(query)
    assert result.status not in SURE or result.candidates[0].type == "book"


def test_repeating_a_word_does_not_raise_the_score(curated):
    once, twice = (curated.resolve(query, "author") for query in ("Zamakhshari", "Zamakhshari Zamakhshari"))
    assert twice.candidates[0].score <= once.candidates[0].score
    assert curated.resolve("blah blah", "author").status == "no_match"


@pytest.mark.parametrize(
    ("query", "id"),
    [
        ("Ṭabarī, 838?-923", "author:al-tabari"),
        ("Abū Dāʼūd Sulaymān ibn al-Ashʻath, 817 or 18-889", "author:abu-dawud"),
        ("Sibawayh, al-Kitab, II, 5", "book:kitab-sibawayh"),
        ("Imru al-Qays (d. about 80 BH)", "author:imru-al-qays"),
        ("امام محمد غزالی", "author:abu-hamid-al-ghazali"),
        ("Shākir, Aḥmad Muḥammad.", "author:ahmad-shakir"),
        ("الأصول الثلاثة", "book:thalathat-al-usul"),
        ("al-Razi 606", "author:fakhr-al-din-al-razi"),
        ("Ibnou ‘Abdi l-Barr", "author:ibn-abd-al-barr"),
        ("ат-Тирмизи", "author:al-tirmidhi"),
        ("তিরমিযী", "author:al-tirmidhi"),
        ("يطويسلا", "author:al-suyuti"),
        ("Müslim, Cenâiz, 106", "book:sahih-muslim"),
        ("İbn Rüşd, Bidâyetü'l-müctehid, I, 279", "book:bidayat-al-mujtahid"),
        ("هذا الجزء الأول من كتاب إحياء علوم الدين", "book:ihya-ulum-al-din"),
        ("Ibn Taymiyya, Dar' ta'arud al-aql wa-l-naql, 1:5", "book:dar-taarud-al-aql-wa-al-naql"),
        ("Q293571", "author:al-nawawi"),
        ("0676Nawawi", "author:al-nawawi"),
        ("Shamela 12014", "book:riyad-al-salihin"),
        ("Author:Al-Nawawi", "author:al-nawawi"),
    ],
)
def test_a_name_however_it_arrives(curated, query, id):
    result = curated.resolve(query)
    assert (result.status, result.candidates[0].id) == ("match", id)


def test_a_year_of_printing_leaves_a_shared_title_in_doubt(curated):
    assert curated.resolve("al-Ibar (1985)", "book").status == "ambiguous"


def test_the_article_tells_two_shared_names_apart(curated):
    bare, definite = (curated.resolve(name, "author") for name in ("ابن عربي", "ابن العربي"))
    assert (bare.status in SURE, bare.candidates[0].id) == (True, "author:muhyi-al-din-ibn-arabi")
    assert definite.status == "ambiguous"


def test_what_was_understood(curated):
    citation = (
        "al-Nawawi (d. 676/1277), Riyad al-Salihin, ed. Salim Qandil (Beirut: Dar al-Fajr, 1990), 2/141"
    )
    result = curated.resolve(citation).to_dict()
    assert result["parsed"] == {
        "name": "Riyad al-Salihin",
        "author": "al-Nawawi",
        "died_ah": [676, 676],
        "born_ah": None,
        "editor": "Salim Qandil",
        "publisher": "Dar al-Fajr",
        "place": "Beirut",
        "printed": "1990",
        "locator": {"volume": "2", "page": "141", "number": None},
    }
    assert result["status"] == "match" and "cited printing" in result["message"]
    assert {edition["cited"] for edition in result["candidates"][0]["editions"]} == {False}


def test_a_cited_editor_chooses_the_edition(curated):
    first = curated.resolve("النووي، رياض الصالحين، تحقيق ماهر الفحل، دمشق، 2007، ص 5").candidates[0]
    assert (first.catalog_ids[0], first.editions[0].cited) == ("2348", True)


@pytest.mark.parametrize(
    ("query", "evidence", "id"),
    [
        ("Fath al-Bari", {"author": "Ibn Rajab"}, "book:fath-al-bari-ibn-rajab"),
        ("al-Razi", {"died": "925 CE"}, "author:abu-bakr-al-razi"),
        ("Ibn Hajar", {"born": "909", "died": None}, "author:ibn-hajar-al-haytami"),
    ],
)
def test_evidence_chooses(curated, query, evidence, id):
    result = curated.resolve(query, evidence=evidence)
    assert (result.status, result.candidates[0].id) == ("match", id)


@pytest.mark.parametrize(
    ("query", "evidence"), [("Riyad al-Salihin", {"author": "Jane Roe"}), ("al-Nawawi", {"died": "300 AH"})]
)
def test_evidence_rules_out(curated, query, evidence):
    assert curated.resolve(query, evidence=evidence).status not in SURE


def test_an_unknown_id_is_not_read_as_a_name(curated):
    result = curated.resolve("Q999999999")
    assert (result.status, result.message) == ("no_match", "No record has this id; search by name.")


def test_a_number_that_an_author_and_a_book_share_asks(curated):
    assert curated.resolve("Shamela 44").status == "ambiguous"
    assert curated.resolve("Shamela 44", "author").candidates[0].id == "author:al-nawawi"


def test_another_editor_at_the_same_publisher_is_another_edition(curated):
    def cited(editor):
        result = curated.resolve(f"النووي، رياض الصالحين، تحقيق {editor}، دار ابن كثير، دمشق، 2007، ص 5")
        return [edition.catalog_id for edition in result.candidates[0].editions if edition.cited]

    assert (cited("ماهر الفحل"), cited("مصطفى البغا")) == (["2348"], [])


@pytest.mark.parametrize(("type", "status"), [("author", "match"), (None, "uncertain")])
def test_a_name_with_no_type_needs_a_higher_score(curated, type, status):
    outcome = curated._search.weigh(Question("ابن خلدون", type))
    assert outcome.scaled(0.88 / outcome.probability).status == status


@pytest.mark.parametrize(
    "query", ["مجموع: 1ـ قصيدة في المديح 2ـ دعاء السفر", "Majmūʻ: 1. Prayers 2. Talismans"]
)
def test_a_list_of_contents_is_no_one_book(curated, query):
    assert curated.resolve(query).status not in SURE


@pytest.mark.parametrize(("type", "status"), [("book", "match"), (None, "uncertain")])
def test_a_files_name_counts_as_typed_only_if_the_caller_gives_the_type(curated, type, status):
    outcome = curated._search.weigh(read_question("Riyad_al-Salihin.pdf", type))
    assert outcome.scaled(0.88 / outcome.probability).status == status


def test_a_common_nisba_offers_its_bearers(curated):
    result = curated.resolve("العدوي", "author")
    assert result.status == "uncertain" and len(result.candidates) > 1


def test_a_volume_and_a_page_are_no_list(curated):
    assert curated.resolve("Ibn Qudama, al-Mughni, vol. 1. Beirut: Dar al-Fikr, 2: 14").status == "match"


@pytest.mark.parametrize(
    "query", ["Guidi, M.", "Guidi, M", "Guidi, I.", "Canon, J.-P.", "Quran", "The Quran", "Bab 2.pdf"]
)
def test_a_word_that_only_sounds_like_a_record_is_not_sure(curated, query):
    assert curated.resolve(query).status not in SURE


@pytest.mark.parametrize(
    ("query", "id"),
    [("al-Razi physician", "author:abu-bakr-al-razi"), ("al-Razi exegete", "author:fakhr-al-din-al-razi")],
)
def test_a_field_chooses_among_the_bearers_of_a_name(curated, query, id):
    result = curated.resolve(query, explain=True)
    assert (result.status, result.candidates[0].id) == ("match", id)
    assert {one.name for one in result.candidates[0].evidence} & {"field_agrees", "shared_name_rule"} == {
        "field_agrees"
    }


@pytest.mark.parametrize(
    ("query", "id"),
    [
        ("al-Tabari physician", "author:ali-ibn-rabban-al-tabari"),
        ("Iraqi poet", "author:fakhr-al-din-al-iraqi"),
    ],
)
def test_a_field_keeps_the_famous_bearer_from_being_sure(curated, query, id):
    result = curated.resolve(query)
    offered = result.candidates[: 1 if result.status in SURE else 2]
    assert id in [candidate.id for candidate in offered]


def test_a_name_that_comes_twice_in_a_line_must_do_so_in_the_record(curated):
    first = curated.resolve("عبد الله بن عمر بن عبد الله بن زياد", "author").candidates[:1]
    assert all(one.id != "author:abd-allah-ibn-umar" or one.score < 0.2 for one in first)
    assert curated.resolve("محمد بن محمد بن محمد الغزالي", "author").status == "match"


def test_an_author_who_goes_by_a_forename_is_told_from_those_who_only_have_it(curated):
    result = curated.resolve("al-Zuhd of Imam Ahmad")
    assert (result.status, result.candidates[0].id) == ("match", "book:al-zuhd-ahmad")


def test_the_opening_of_an_obscure_recent_title_is_not_sure(curated):
    assert curated.resolve("الجريمة والعقاب").status not in SURE


@pytest.mark.parametrize("query", ["al-Muwatta, I", "al-Muwatta, I.", "Muwatta, I", "Muwatta Malik, I."])
def test_a_volume_is_no_initial(curated, query):
    result = curated.resolve(query)
    assert (result.status, result.candidates[0].id) == ("match", "book:al-muwatta")


def test_a_long_title_with_a_famous_one_among_its_words_is_not_offered_that_book(curated):
    citation = "Kemal Yurdakul, Osmanlı Denizcilik Istılahatı Kamusu, cilt: 2, sayfa: 40"
    assert curated.resolve(citation, "book").status == "no_match"
