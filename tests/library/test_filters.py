"""Groups, relations, facts, `exclude` and `any_of`."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shuhra import QueryError, Resolver
from shuhra.interfaces.operations import OPERATIONS
from tests.helpers import circles as helper

circles = helper.circles

ZAYD, SALIM, KAMIL, HABIB = (f"author:{id}" for id in ("zayd", "salim", "kamil", "habib"))
QINDIL, BUSTAN, PART, LOST = (f"book:{id}" for id in ("qindil", "bustan", "zahra", "mafqud"))
LAW, MALIKI, POETRY = "genre:law", "genre:maliki-law", "genre:poetry"
LAMPS, MASTERS = "genre:three-lamps", "genre:two-masters"

SELECTED = [
    ({"genres": [LAW]}, "12346"),
    ({"genres": [MALIKI]}, "126"),
    ({"genres": [LAMPS]}, "13"),
    ({"books": [LAMPS]}, "13"),
    ({"genres": [LAMPS], "books": [BUSTAN]}, "135"),
    ({"genres": [MASTERS, LAW]}, "2"),
    ({"genres": [MASTERS], "authors": [KAMIL]}, "2357"),
    ({"derived_from": [QINDIL]}, "234"),
    ({"derived_from": [QINDIL], "derived_as": ["commentary-on"]}, "2"),
    ({"derived_from": [QINDIL], "derived_as": ["commentary-on", "gloss-on"]}, "23"),
    ({"derived_from": [LOST]}, "7"),
    ({"derived_from": [LAMPS]}, "2347"),
    ({"students_of": [ZAYD]}, "26"),
    ({"students_of": [MASTERS]}, "3"),
    ({"teachers_of": [KAMIL]}, "2"),
    ({"schools": ["maliki"]}, "12"),
    ({"schools": ["Hanafi", "المالكية"]}, "123"),
    ({"traditions": ["sunni"]}, "57"),
    ({"regions": ["arabia"]}, "12"),
    ({"regions": ["hijaz"]}, "2"),
    ({"exclude": {"genres": [LAW]}}, "57"),
    ({"genres": [LAW], "exclude": {"genres": [MALIKI]}}, "34"),
    ({"authors": [KAMIL], "genres": [POETRY], "combine": "or", "exclude": {"books": [BUSTAN]}}, "37"),
    ({"authors": [HABIB], "exclude": {}, "any_of": []}, "57"),
    ({"any_of": [{"authors": [KAMIL]}, {"books": [BUSTAN]}]}, "35"),
    ({"any_of": [{"authors": [KAMIL]}, {"books": [BUSTAN]}], "period": "before 600 AH"}, "3"),
    ({"exclude": {"any_of": [{"schools": ["maliki"]}, {"genres": [POETRY]}]}}, "346"),
]


def said(scope, code):
    return " ".join(notice.message for notice in scope.notices if notice.code == code)


@pytest.mark.parametrize(("filters", "expected"), SELECTED)
def test_what_each_filter_selects_in_python_over_the_wire_and_as_a_standing_scope(circles, filters, expected):
    scope = circles.scope(filters)
    assert (scope.catalog_ids, scope.count) == (list(expected), len(expected))
    for argument in ("filters", "standing"):
        reply = OPERATIONS["scope"].call(circles, json.dumps({argument: filters}).encode())
        assert OPERATIONS["scope"].reply.model_validate(reply).catalog_ids == list(expected)


@given(*[st.sampled_from([filters for filters, _ in SELECTED])] * 2)
def test_any_of_is_a_union_and_exclude_a_difference(circles, one, other):
    first, second = (set(circles.scope(filters).catalog_ids) for filters in (one, other))
    assert set(circles.scope({"any_of": [one, other]}).catalog_ids) == first | second
    assert set(circles.scope({"any_of": [one], "exclude": other}).catalog_ids) == first - second


@pytest.mark.parametrize(
    ("filters", "left_out", "words"),
    [
        ({"schools": ["maliki"]}, {"schools": 3}, "left out 3 authors with no recorded school"),
        ({"schools": ["maliki"], "genres": [LAW]}, {"schools": 2}, "left out 2 authors"),
        (
            {"any_of": [{"regions": ["egypt"]}, {"genres": [LAW]}]},
            {"regions": 1},
            "1 author with no recorded region",
        ),
        ({"exclude": {"schools": ["maliki"]}}, {"schools": 0}, "kept 3 authors with no recorded school"),
        ({"students_of": [ZAYD]}, {"students_of": 1}, "1 author of the time with no recorded teacher"),
    ],
)
def test_authors_whom_a_filter_cannot_judge_are_counted(circles, filters, left_out, words):
    scope = circles.scope(filters)
    assert scope.left_out == left_out and words in scope.message


@pytest.mark.parametrize(
    ("filters", "either"),
    [
        ({"authors": [KAMIL], "books": [BUSTAN]}, "35"),
        ({"books": [QINDIL], "derived_from": [QINDIL], "derived_as": ["commentary-on"]}, "12"),
        ({"genres": [LAMPS, POETRY]}, "1357"),
    ],
)
def test_an_empty_intersection_offers_a_filter_that_works(circles, filters, either):
    scope = circles.scope(filters)
    assert scope.status == "empty" and "intersect" in scope.message and "no such book" not in scope.message
    offered = json.loads(re.search(r"\{.*\}", said(scope, "intersection"))[0])
    assert circles.scope(offered).catalog_ids == list(either)


def test_any_of_is_offered_when_an_id_is_cancelled_though_others_are_not(circles):
    assert said(circles.scope({"authors": [KAMIL, HABIB], "books": [BUSTAN]}), "intersection")
    assert not said(circles.scope({"authors": [KAMIL, HABIB], "genres": [POETRY]}), "intersection")


@pytest.mark.parametrize(
    ("filters", "code", "words"),
    [
        ({"genres": [LAMPS]}, "not_in_catalog", "Of Three Lamps, this library lacks Mafqud."),
        ({"books": [LOST]}, "not_in_catalog", "derived_from selects them"),
        ({"books": [PART]}, "held_within", "only within Bustan"),
        ({"exclude": {"books": [PART]}}, "held_within", "can't be excluded"),
        ({"students_of": [ZAYD]}, "recorded_only", "Salim"),
        ({"students_of": [HABIB]}, "not_recorded", "no such students of Habib"),
        ({"students_of": ["author:nadir"]}, "not_in_catalog", "Badr"),
        ({"derived_from": [QINDIL]}, "recorded_only", "(commentaries, glosses, abridgements); derived_as"),
        ({"derived_from": [BUSTAN]}, "not_recorded", "no such books based on Bustan"),
        ({"schools": ["ibadi"]}, "not_recorded", "No author in this library has Ibadi"),
        ({"exclude": {"authors": [KAMIL], "books": [BUSTAN]}}, "nothing_excluded", "removes nothing"),
    ],
)
def test_a_surprise_is_told(circles, filters, code, words):
    assert words in said(circles.scope(filters), code)


def test_a_scope_emptied_by_exclude_says_so(circles):
    assert (
        "exclude removes every" in circles.scope({"books": [BUSTAN], "exclude": {"genres": [POETRY]}}).message
    )


def nested(depth):
    return {"exclude": nested(depth - 1)} if depth else {"authors": [ZAYD]}


@pytest.mark.parametrize(
    ("filters", "code"),
    [
        ({"any_of": [{"authors": [ZAYD]}, {}]}, "invalid_argument"),
        ({"any_of": [None]}, "invalid_argument"),
        ({"exclude": {"author": [ZAYD]}}, "invalid_argument"),
        ({"exclude": [ZAYD]}, "invalid_argument"),
        ({"schools": ["stoic"]}, "invalid_argument"),
        ({"regions": [None]}, "invalid_argument"),
        ({"derived_as": ["commentary-on"]}, "invalid_argument"),
        ({"derived_from": [QINDIL], "derived_as": ["part-of"]}, "invalid_argument"),
        ({"students_of": [505]}, "bare_number"),
        ({"derived_from": [ZAYD]}, "wrong_type"),
        ({"authors": [LAMPS]}, "wrong_type"),
        ({"exclude": {"authors": [KAMIL]}}, "unseen_id"),
        ({"any_of": [{"authors": [ZAYD]}] * 51}, "too_large"),
        (nested(5), "too_large"),
    ],
)
def test_mistakes_are_refused_at_any_depth(circles, filters, code):
    arguments = {"filters": filters, "seen": [ZAYD, QINDIL]}
    for call in (lambda: circles.scope(**arguments), lambda: OPERATIONS["scope"].call(circles, arguments)):
        with pytest.raises(QueryError) as raised:
            call()
        assert raised.value.code == code


def test_a_groups_members_count_as_seen(circles):
    assert circles.scope({"authors": [SALIM]}, seen=[MASTERS]).catalog_ids == ["2"]


def test_a_dropped_alternative_does_not_widen_a_standing_scope(circles):
    scope = circles.scope(standing={"any_of": [{"authors": ["author:gone"]}, {"books": [BUSTAN]}]})
    assert scope.catalog_ids == ["5"] and "author:gone" in said(scope, "dropped")


def test_a_group_is_a_genre_with_members_and_no_category(circles):
    result = circles.resolve("Three Lamps")
    first = result.to_dict()["candidates"][0]
    assert (result.status, first["type"], first["catalog_ids"]) == ("match", "genre", [])
    assert [(member["id"], member["in_catalog"]) for member in first["members"]] == [
        (QINDIL, True),
        ("book:nibras", True),
        (LOST, False),
    ]
    assert circles.get(LAMPS).members == first["members"] and "lacks Mafqud" in result.message
    assert circles.resolve("Lost Pair").status == "not_in_catalog"
    assert circles.resolve("Nibras", genre=LAMPS).status == "match"


def test_a_wider_genre_has_the_categories_of_those_within_it(circles):
    law = circles.get(LAW)
    assert law.catalog_ids == circles.resolve("الفقه").candidates[0].catalog_ids == ["18", "15"]
    assert (law.narrower[0]["id"], circles.get(MALIKI).within["id"]) == (MALIKI, LAW)


def test_an_author_is_held_through_a_book_that_the_catalogue_files_under_another(circles):
    result = circles.resolve("Faris")
    assert (result.status, result.candidates[0].catalog_ids) == ("match", [])
    assert circles.get("author:faris").in_catalog and "under another name" in result.message
    assert circles.scope({"authors": ["author:faris"]}).catalog_ids == ["6"]
    assert circles.resolve("Badr").status == "not_in_catalog"


def test_an_artifact_of_the_first_release_says_what_it_lacks():
    old = Resolver.open(Path(__file__).parents[1] / "format-1" / "artifact.sqlite")
    assert old.scope({"exclude": {"genres": ["genre:fiqh"]}}).catalog_ids == ["A2"]
    assert said(old.scope({"students_of": ["author:ibn-rushd"]}), "not_recorded")
    with pytest.raises(QueryError, match="records no schools"):
        old.scope({"schools": ["maliki"]})


@pytest.mark.parametrize(
    ("filters", "selected", "unjudged"),
    [
        (
            {"theologies": ["ashari"]},
            "1",
            "4 authors with no recorded theology. Among them: Faris, Kamil and Nadir.",
        ),
        (
            {"fields": ["شاعر"]},
            "457",
            "4 authors with no recorded field. Among them: Faris, Kamil and Salim.",
        ),
    ],
)
def test_a_theology_or_a_field_selects_and_says_whom_it_could_not_judge(circles, filters, selected, unjudged):
    scope = circles.scope(filters)
    assert (scope.catalog_ids, scope.left_out) == (list(selected), dict.fromkeys(filters, 4))
    assert unjudged in scope.message
