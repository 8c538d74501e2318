import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shuhra.errors import QueryError
from shuhra.mentions import LONGEST_TEXT
from tests.helpers.mentions import found


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "What does Ibn Kathir say in his Tafsir about Noah?",
            [("Ibn Kathir", "author:ibn-kathir"), ("Tafsir", "book:tafsir-ibn-kathir")],
        ),
        (
            "قال الطبري في تفسيره",
            [("الطبري", "author:al-tabari"), ("تفسيره", "book:tafsir-al-tabari")],
        ),
        ("في كتب التفسير", [("التفسير", "genre:tafsir")]),
        ("قال وَابْنُ حَزْمٍ", [("ابْنُ حَزْمٍ", "author:ibn-hazm")]),
        ("البيت للمتنبي", [("للمتنبي", "author:al-mutanabbi")]),
        ("🙂 al-Ghazali’s doubts", [("al-Ghazali", "author:abu-hamid-al-ghazali")]),
        ("I lent him The Ring of the Dove.", [("The Ring of the Dove", "book:tawq-al-hamama")]),
        ("Is it in Bukhari?", [("Bukhari", "book:sahih-al-bukhari")]),
        ("When did Bukhari die?", [("Bukhari", "author:al-bukhari")]),
        ("what did ibn taymiyyah think about graves", [("ibn taymiyyah", "author:ibn-taymiyya")]),
        ("is bulugh al maram good for a beginner?", [("bulugh al maram", "book:bulugh-al-maram")]),
        ("According to Imam Malik, when?", [("Imam Malik", "author:malik-ibn-anas")]),
        ("It was classed as sahih by al-Albani.", [("al-Albani", "author:al-albani")]),
        ("İbn Teymiyye'ye göre bu caizdir.", [("İbn Teymiyye", "author:ibn-taymiyya")]),
        ("Что писал Ибн Таймия?", [("Ибн Таймия", "author:ibn-taymiyya")]),
        ("امام بیہقی فرماتے ہیں کہ یہ صحیح ہے", [("امام بیہقی", "author:al-bayhaqi")]),
        ("Ibn\nKhaldun wrote it.", [("Ibn\nKhaldun", "author:ibn-khaldun")]),
        ("قرأت وفيات الأعيان", [("وفيات الأعيان", "book:wafayat-al-ayan")]),
        ("Give me three history books.", [("history", "genre:history")]),
        ("I need Hanafi fiqh on this.", [("Hanafi fiqh", "genre:hanafi-fiqh")]),
        ("وهو قول الحنابلة", [("الحنابلة", "genre:hanbali-fiqh")]),
        ("Menurut mazhab Syafi'i, ini boleh.", [("mazhab Syafi'i", "genre:shafii-fiqh")]),
        ("Bu, Hanefîlere göre caiz değildir.", [("Hanefîlere", "genre:hanafi-fiqh")]),
        ("Is it in the six books?", [("six books", "genre:six-books")]),
        ("هل هو في الصحيحين؟", [("الصحيحين", "genre:two-sahihs")]),
        ("قرأت كتاب الأم", [("الأم", "book:al-umm")]),
        (
            "هل هو في المغني لابن قدامة أم لا؟",
            [("المغني", "book:al-mughni"), ("ابن قدامة", "author:ibn-qudama")],
        ),
    ],
)
def test_spans_and_records(curated, text, expected):
    assert found(curated, text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "",
        "الرسالة",
        "الأم",
        "the message",
        "Muslim",
        "Ali",
        "history",
        "the Prophet Muhammad",
        "I went to Germany, Chile, Malawi and the Republic of Guinea.",
        'It defaults to "None".',
        "أعد كتابة كلمة سر جديدة",
        "أرشيف Tar",
        "Can a Muslim man marry a Christian woman?",
        "Allah is the All-Wise, said the nurse from Rome.",
        "What is the ruling on Qunut al-Witr?",
        "It was narrated by Muslim scholars long ago.",
        "Herkes aynı şeyi kendi evinde yapar.",
        "Dia sudah tiga kali datang ke sini.",
        "توقف البرنامج النووي في العام الماضي",
        "She works at Ibn Sina Hospital.",
        "It is written in Islam's law that he was born in Bukhara.",
        "Charity is for the poor [al-Tawbah 9:60].",
        "See https://example.org/ibn-kathir/tafsir-al-tabari for more.",
    ],
)
def test_ordinary_words_name_nothing(curated, text):
    assert found(curated, text) == []


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("عن سعيد بن جبير قال", "author:ibn-jubayr"),
        ("Fidal ibn Jubayr told us so.", "author:ibn-jubayr"),
        ("Malik ibn Zurayq said so.", "author:malik-ibn-anas"),
        ("Majmoo’ Fataawa al-Shaykh al-‘Uthaymeen (18/296)", "book:majmu-al-fatawa"),
        ("حدثنا قتيبة قال", "author:ibn-qutayba"),
    ],
)
def test_part_of_a_longer_name_is_no_mention(curated, text, part):
    assert part not in [id for _, id in found(curated, text)]


@pytest.mark.parametrize(
    "text",
    [
        "Where was Avicenna born?",
        "أين ولد الزمخشري؟",
        "What is The Ring of the Dove about?",
        "من ألف كتاب الأم؟",
    ],
)
def test_a_famous_name_in_a_question_needs_no_cue(curated, text):
    assert [mention.status for mention in curated.mentions(text)] == ["match"]


def test_a_bare_forename_is_never_sure(curated):
    assert {mention.status for mention in curated.mentions("قال زهير: قلت له ذلك")} <= {"uncertain"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("What did Ibn Taymiyya's students say?", [("author:ibn-taymiyya", "students_of")]),
        ("ما رأي تلاميذ ابن تيمية؟", [("author:ibn-taymiyya", "students_of")]),
        ("من شيوخ الترمذي؟", [("author:al-tirmidhi", "teachers_of")]),
        ("Search commentaries on Sahih al-Bukhari", [("book:sahih-al-bukhari", "derived_from")]),
        ("What do commentaries on Bukhari say?", [("book:sahih-al-bukhari", "derived_from")]),
        ("شروح الموطأ", [("book:al-muwatta", "derived_from")]),
        (
            "scholars other than Ibn Taymiyya and Ibn Hazm",
            [("author:ibn-taymiyya", "exclude"), ("author:ibn-hazm", "exclude")],
        ),
        (
            "Ibn Taymiyya's students and Ibn Hazm",
            [("author:ibn-taymiyya", "students_of"), ("author:ibn-hazm", None)],
        ),
        (
            "Nawawi's commentary on Sahih Muslim",
            [("author:al-nawawi", None), ("book:sharh-al-nawawi-ala-muslim", None)],
        ),
    ],
)
def test_a_relation_names_the_filter_to_use(curated, text, expected):
    mentions = curated.mentions(text)
    assert [(mention.candidates[0].id, mention.to_dict()["relation"]) for mention in mentions] == expected
    assert all(f"`{mention.relation}`" in mention.message for mention in mentions if mention.relation)


def test_a_title_tells_namesakes_apart(curated):
    (alone,) = curated.mentions("What does al-Razi say?")
    assert alone.status == "ambiguous"
    author, _ = curated.mentions("What does al-Razi say in Mafatih al-Ghayb?")
    assert (author.status, author.candidates[0].id) == ("match", "author:fakhr-al-din-al-razi")


def test_an_author_tells_titles_apart(curated):
    assert found(curated, "Read Fath al-Bari by Ibn Rajab")[0][1] == "book:fath-al-bari-ibn-rajab"


@pytest.mark.parametrize("text", ["Read Zad al-Ma'ad by al-Nawawi", "قرأت زاد المعاد للنووي"])
def test_a_book_given_to_the_wrong_author_is_no_match(curated, text):
    book, author = curated.mentions(text)
    assert (book.status, author.status) == ("uncertain", "match")
    assert "not known to be by author:al-nawawi" in book.message


def test_a_score_is_the_resolvers_times_the_chance_of_a_name(curated):
    answer = curated.resolve("Tabari", "author").candidates[0]
    (cued,) = curated.mentions("According to Imam Tabari, it was so.")
    (bare,) = curated.mentions("and then tabari again")
    assert cued.candidates[0].id == bare.candidates[0].id == answer.id
    assert bare.candidates[0].score < cued.candidates[0].score <= answer.score
    assert (cued.status, bare.status) == ("match", "uncertain")
    assert bare.message.startswith("These words may be no name at all.")


def test_bad_text_is_refused(curated):
    assert curated.mentions("x" * LONGEST_TEXT) == []
    with pytest.raises(QueryError, match="over the limit of 100000"):
        curated.mentions("x" * (LONGEST_TEXT + 1))
    with pytest.raises(QueryError, match="not bytes"):
        curated.mentions(b"Ibn Hazm")


PIECES = "Ibn ibn b. Abu al- al-Din Imam Kathir Razi 's his Tafsir by of books Kitab The « » , ابن أبي و لل ب"
PIECES += " كتاب كتب في الأم للنووي وبالطبري تفسيره عبد الدين الشيخ ـ َ ﷺ ﷲ ﻻ ٣"
PIECES += " Muslim رواه HR. ibid. no. 2/141 ( ) III 'de Hanafis students other than Book Sahih \u0130 vol."

PIECES += " <i> </i> <b> <td> * ** &nbsp; &#1575; Tay- -\xad"
PIECES += " hereafter TMD (خ) م متفق عليه 1:2:7 p. ed. Cairo: 1990 [ ]"


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=3), max_size=10),
    st.sampled_from([" ", "", ", ", "\n"]),
)
def test_any_text_gives_ordered_spans_of_itself(curated, pieces, gap):
    text, last = gap.join(pieces), 0
    for mention in curated.mentions(text, unknown=True):
        assert last <= mention.start < mention.end
        assert json.loads(json.dumps(mention.to_dict()))["text"] == text[mention.start : mention.end]
        assert bool(mention.candidates) != bool(mention.unknown)
        last = mention.end
