import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shuhra.errors import QueryError
from shuhra.mentions import LONGEST_TEXT


def found(resolver, text):
    return [(mention.text, mention.candidates[0].id) for mention in resolver.mentions(text)]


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
    ],
)
def test_ordinary_words_name_nothing(curated, text):
    assert found(curated, text) == []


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
    assert "not by al-Nawawi" in book.message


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


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=3), max_size=10), st.sampled_from([" ", ""])
)
def test_any_text_gives_ordered_spans_of_itself(curated, pieces, gap):
    text, last = gap.join(pieces), 0
    for mention in curated.mentions(text):
        assert last <= mention.start < mention.end
        assert json.loads(json.dumps(mention.to_dict()))["text"] == text[mention.start : mention.end]
        assert mention.candidates
        last = mention.end
