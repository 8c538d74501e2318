"""The score is the evidence, and a rule that changes it says so."""

from math import exp, log

import pytest

from shuhra.resolver.question import Question


def test_evidence_is_given_only_when_asked_for(curated):
    assert "evidence" not in curated.resolve("Averroes").to_dict()["candidates"][0]
    evidence = curated.resolve("Averroes", explain=True).to_dict()["candidates"][0]["evidence"]
    assert {tuple(piece) for piece in evidence} == {("name", "description", "weight")}
    sizes = [abs(piece["weight"]) for piece in evidence]
    assert sizes == sorted(sizes, reverse=True) and sizes[-1] > 0


@pytest.mark.parametrize("query", ["Abu al-Qasim Zamakhshari", "Nawawi, Hasan", "Qalaid al-Juman", "Siyar"])
def test_the_scores_follow_from_the_evidence_alone(curated, query):
    candidates = curated._search.weigh(Question(query)).candidates
    odds = [exp(sum(e.weight for e in one.evidence() if e not in one.rules)) for one in candidates]
    unruled = [(one, own) for one, own in zip(candidates, odds, strict=True) if not one.rules]
    assert unruled
    for one, own in unruled:
        assert log(one.probability) == pytest.approx(log(own / (1 + sum(odds))), abs=0.1)


def test_the_weightiest_objection_is_the_cause_in_the_message(curated):
    result = curated.resolve("Ibn Khaldun (d. 300 AH)", "author", explain=True)
    against = next(piece for piece in result.candidates[0].evidence if piece.name == "date_other")
    assert against.weight < 0 and against.description[1:-1] in result.message


@pytest.mark.parametrize(
    ("query", "rule"),
    [
        ("al-Razi", "shared_name_rule"),
        ("Q293571", "identifier"),
        ("Shamela 44", "disagreement"),
    ],
)
def test_a_rule_is_listed_among_the_evidence(curated, query, rule):
    first = curated.resolve(query, explain=True).candidates[0]
    assert rule in [piece.name for piece in first.evidence]


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (Question("al-Nawawi", "author", identifiers=("Q1",)), "wikidata:q1 is not this record's id"),
        (Question("al-Nawawi", "author", unread="the heading's dates"), "dates could not be compared"),
        (Question("Riyad al-Salihin", "book", author_id="author:ibn-hazm"), "by author:ibn-hazm"),
    ],
)
def test_what_the_caller_states_keeps_an_answer_from_being_sure(curated, question, cause):
    result = curated._answer(question)
    assert result.status == "uncertain" and cause in result.message
    assert result.candidates[0].score <= 0.5


def test_wordings_that_name_different_records_ask(curated):
    others = (Question("an unknown name", "author"), Question("Ibn Hazm", "author"))
    result = curated._answer(Question("al-Nawawi", "author", alternatives=others))
    assert result.status == "ambiguous"
    assert {one.id for one in result.candidates} == {"author:al-nawawi", "author:ibn-hazm"}


def test_the_context_chooses_among_the_bearers_of_a_shared_name(curated):
    haytami = 1 << curated._search.index.numbers["author:ibn-hajar-al-haytami"]
    result = curated._answer(Question("Ibn Hajar", "author", expected=haytami))
    assert (result.status, result.candidates[0].id) == ("match", "author:ibn-hajar-al-haytami")
