import pytest

from shuhra import QueryError, Resolver
from tests.helpers import services
from tests.helpers.services import (
    BIDAYA,
    FIQH,
    GHAZALI,
    LATE,
    LIVING,
    MUSTASFA,
    NO_BOOKS,
    NOT_HELD,
    POETRY,
    RUSHD,
    UNDATED,
)

small_db, small = services.small_db, services.small


def codes(scope):
    return [notice.code for notice in scope.notices]


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({"authors": [RUSHD, GHAZALI]}, "134"),
        ({"authors": [GHAZALI], "genres": [FIQH]}, "3"),
        ({"authors": [RUSHD], "genres": [POETRY], "combine": "or"}, "146"),
        ({"books": BIDAYA, "authors": None, "genres": []}, "1"),
        ({"books": ["book:shamela-2"]}, "2"),
        ({"books": ["book:shamela-1", "book:shamela-2"]}, "12"),
        ({"period": "before 595 AH"}, "34"),
        ({"period": "before 1200 CE"}, "134"),
        ({"period": "after 600 AH"}, "67"),
        ({"period": "contemporary"}, "57"),
        ({}, "134567"),
    ],
)
def test_filters_select_one_edition_a_book(small, filters, expected):
    scope = small.scope(filters)
    assert (scope.status, scope.catalog_ids) == ("ok", list(expected))


def test_all_editions_are_given_when_asked_for(small):
    assert small.scope({"authors": [RUSHD]}, editions="all").catalog_ids == ["1", "2"]


def test_each_id_is_echoed_with_its_name_and_death_year(small):
    scope = small.scope({"authors": ["author:shamela-41"], "books": [MUSTASFA]})
    echo = scope.to_dict()["filters"]
    name = {"ar": "الغزالي", "en": "al-Ghazali", "translit": None}
    assert echo["authors"] == [{"id": GHAZALI, "name": name, "died_ah": 505}]
    assert echo["books"][0]["died_ah"] == 505 and "al-Ghazali (d. 505 AH)" in scope.message


def test_equivalent_filters_have_one_key(small):
    key = small.scope({"authors": [RUSHD, GHAZALI], "period": "before 600 AH"}).key
    assert small.scope({"period": "حتى 599 هـ", "authors": ["author:ALGAZEL", RUSHD, RUSHD]}).key == key
    assert small.scope({"authors": [RUSHD]}).key != key


@pytest.mark.parametrize(
    ("filters", "options", "code"),
    [
        ({"authors": [505]}, {}, "bare_number"),
        ({"authors": ["505"]}, {}, "bare_number"),
        ({"authors": [BIDAYA]}, {}, "wrong_type"),
        ({"authors": ["author:nobody"]}, {}, "unknown_id"),
        ({"authors": [UNDATED]}, {"seen": [GHAZALI, "junk"]}, "unseen_id"),
        ({"authors": [GHAZALI]}, {"seen": []}, "unseen_id"),
        ({"author": [GHAZALI]}, {}, "invalid_argument"),
        ({"combine": "xor"}, {}, "invalid_argument"),
        ({"primary_hadith": "no"}, {}, "invalid_argument"),
        ({"period": "long ago"}, {}, "invalid_period"),
        ([GHAZALI], {}, "invalid_argument"),
        ({}, {"editions": "some"}, "invalid_argument"),
    ],
)
def test_mistakes_are_refused(small, filters, options, code):
    with pytest.raises(QueryError) as raised:
        small.scope(filters, **options)
    assert raised.value.code == code


def test_an_id_counts_as_seen_in_any_of_its_forms(small):
    assert small.scope({"authors": [GHAZALI]}, seen=["AUTHOR:algazel"]).catalog_ids == ["3", "4"]


@pytest.mark.parametrize(
    ("filters", "reason"),
    [
        ({"authors": [NO_BOOKS]}, "al-kindi (d. 256 AH) has no books in this library"),
        ({"books": [NOT_HELD]}, "is not in this library"),
        ({"authors": [RUSHD], "period": "before 300 AH"}, "Ibn Rushd (d. 595 AH) is later than the period"),
        ({"authors": [RUSHD], "period": "after 600 AH"}, "is earlier than the period"),
        ({"authors": [LIVING], "period": "classical"}, "(living) is later than the period"),
        ({"authors": [UNDATED], "period": "classical"}, "has no death year"),
        ({"authors": [LATE], "genres": [FIQH]}, "meets the other filters"),
    ],
)
def test_an_empty_scope_is_explained(small, filters, reason):
    scope = small.scope(filters)
    assert (scope.status, scope.catalog_ids) == ("empty", [])
    assert reason in scope.message


def test_an_id_that_adds_nothing_is_noticed_though_others_do(small):
    scope = small.scope({"books": [BIDAYA, NOT_HELD]})
    assert (scope.catalog_ids, codes(scope)) == (["1"], ["not_in_catalog"])


def test_undated_authors_are_counted_only_where_the_period_left_them_out(small):
    scope = small.scope({"genres": [FIQH], "period": "before 600 AH"})
    assert scope.undated_authors == 1 and "1 author with no death year" in scope.message
    assert small.scope({"genres": [POETRY], "period": "before 600 AH"}).undated_authors == 0
    assert small.scope({"genres": [FIQH], "period": "before 600 AH", "combine": "or"}).undated_authors == 0
    assert small.scope(standing={"period": "before 600 AH"}).undated_authors == 1


def test_a_standing_scope_drops_what_is_unknown_and_applies_the_rest(small):
    standing = {"authors": ["author:gone", 505, GHAZALI], "period": "long ago"}
    scope = small.scope({"genres": [FIQH]}, standing=standing, seen=[FIQH])
    assert (scope.catalog_ids, codes(scope)) == (["3"], ["dropped"] * 3)
    assert "author:gone" in scope.message


def test_or_cannot_escape_a_standing_scope(small):
    scope = small.scope(
        {"authors": [RUSHD], "books": [BIDAYA], "combine": "or"}, standing={"genres": [POETRY]}
    )
    assert scope.status == "empty" and "standing scope excludes" in scope.message


def test_only_indexed_editions_are_given(small_db):
    resolver = Resolver.open(small_db, indexed=lambda: [2, 6])
    scope = resolver.scope({"genres": [FIQH]})
    assert (scope.catalog_ids, codes(scope)) == (["2"], ["not_indexed", "other_edition"])
    assert "none of the books is indexed" in resolver.scope({"authors": [GHAZALI]}).message


def test_primary_hadith_keeps_the_collections_and_not_their_commentaries(curated):
    found = curated.scope({"primary_hadith": True}).catalog_ids
    assert curated.get("book:sahih-al-bukhari").catalog_ids[0] in found
    assert curated.get("book:fath-al-bari").catalog_ids[0] not in found


def test_a_genre_with_no_category_is_not_widened_to_the_nearest(curated):
    scope = curated.scope({"genres": ["genre:sufism"]})
    assert "genre:piety" in scope.message
    assert 0 < len(scope.catalog_ids) < len(curated.scope({"genres": ["genre:piety"]}).catalog_ids)


def test_a_null_id_never_widens_a_filter(small):
    for call in (lambda: small.scope({"books": [None]}), lambda: small.resolve("x", author=[None])):
        with pytest.raises(QueryError, match="not an id"):
            call()
    assert codes(small.scope(seen=[None], standing={"authors": [None, RUSHD]})) == ["dropped"]


def test_a_scope_comes_in_pages_or_as_its_count_and_key_alone(small):
    whole, alone = small.scope(), small.scope(limit=0)
    assert (alone.status, alone.catalog_ids, alone.count, alone.key) == ("ok", [], whole.count, whole.key)
    assert f"only 0 of the {whole.count} ids" in alone.message and "next_offset" not in whole.to_dict()
    pages = [small.scope(limit=4)]
    while pages[-1].next_offset:
        pages.append(small.scope(limit=4, offset=pages[-1].next_offset))
    assert [id for page in pages for id in page.catalog_ids] == whole.catalog_ids
    assert len(pages) == 2 and {(page.count, page.key) for page in pages} == {(whole.count, whole.key)}


@pytest.mark.parametrize("page", [{"limit": -1}, {"limit": True}, {"offset": "1"}])
def test_a_bad_page_is_refused(small, page):
    with pytest.raises(QueryError, match="whole number"):
        small.scope(**page)
