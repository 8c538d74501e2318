import pytest

from shuhra import QueryError

IBN_HAJAR = "author:ibn-hajar-al-asqalani"


@pytest.mark.parametrize(
    ("query", "limits", "expected"),
    [
        ("Tafsir", {"author": "author:ibn-kathir"}, "book:tafsir-ibn-kathir"),
        ("التفسير", {"author": "AUTHOR:Ibn-Kathir", "type": "book"}, "book:tafsir-ibn-kathir"),
        ("Fath al-Bari", {"author": [IBN_HAJAR, "author:ibn-kathir"]}, "book:fath-al-bari"),
        (
            "Fath al-Bari",
            {"genre": "genre:hadith-commentary", "period": "9th century AH"},
            "book:fath-al-bari",
        ),
        ("al-Razi", {"period": "606 AH", "type": "author"}, "author:fakhr-al-din-al-razi"),
    ],
)
def test_a_limit_settles_a_name(curated, query, limits, expected):
    result = curated.resolve(query, **limits).to_dict()
    assert (result["status"], result["candidates"][0]["id"], result["excluded"]) == ("match", expected, None)
    assert "limited to" in result["message"]


@pytest.mark.parametrize(
    ("query", "limits", "namesake", "obvious"),
    [
        ("Fath al-Bari", {"author": "author:ibn-rajab"}, "book:fath-al-bari-ibn-rajab", "book:fath-al-bari"),
        ("Ibn Hajar", {"period": "10th century AH"}, "author:ibn-hajar-al-haytami", IBN_HAJAR),
    ],
)
def test_a_namesake_comes_with_the_answer_that_was_excluded(curated, query, limits, namesake, obvious):
    result = curated.resolve(query, limit=1, **limits)
    assert (result.status, result.candidates[0].id, result.excluded.id) == ("match", namesake, obvious)
    assert "excludes" in result.message and "d. 852 AH" in result.message


@pytest.mark.parametrize(
    ("query", "limits", "obvious"),
    [
        ("Sahih al-Bukhari", {"author": IBN_HAJAR}, "book:sahih-al-bukhari"),
        ("Sahih al-Bukhari", {"genre": "genre:hadith-commentary"}, "book:sahih-al-bukhari"),
        ("Ibn Kathir", {"period": "before 100 AH"}, "author:ibn-kathir"),
    ],
)
def test_what_is_left_by_a_wrong_limit_is_no_match(curated, query, limits, obvious):
    result = curated.resolve(query, **limits)
    assert result.status not in ("match", "not_in_catalog")
    assert result.excluded.id == obvious not in [candidate.id for candidate in result.candidates]
    assert result.message.startswith("The limit to")


@pytest.mark.parametrize(
    ("limits", "code"),
    [
        ({"author": 505}, "bare_number"),
        ({"author": "Ibn Hajar"}, "not_an_id"),
        ({"genre": IBN_HAJAR}, "wrong_type"),
        ({"period": "olden days"}, "invalid_period"),
    ],
)
def test_a_bad_limit_is_refused_and_not_ignored(curated, limits, code):
    with pytest.raises(QueryError) as raised:
        curated.resolve("Fath al-Bari", **limits)
    assert raised.value.code == code


def test_none_means_omitted(curated):
    assert curated.resolve("al-Razi", None, None, author=None, period=None) == curated.resolve("al-Razi")


def test_a_batch_keeps_its_order_and_each_query_may_override_the_defaults(curated):
    results = curated.resolve_many(
        ["Ibn Hajar", "", {"query": "Fath al-Bari", "type": "book"}], type="author", limit=1
    )
    assert [[c.id for c in result.candidates] for result in results] == [
        [IBN_HAJAR],
        [],
        ["book:fath-al-bari"],
    ]


def test_a_batch_names_the_query_at_fault(curated):
    with pytest.raises(QueryError, match=r"queries\[1\]: 505 is a bare number"):
        curated.resolve_many(["Ibn Hajar", {"query": "Ihya", "author": 505}])
    with pytest.raises(QueryError, match="must be a list"):
        curated.resolve_many("Ibn Hajar")
