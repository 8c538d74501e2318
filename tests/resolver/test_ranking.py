"""Retrieval and ranking, below the statuses."""

import pytest

from shuhra.resolver.evidence import EVIDENCE
from shuhra.resolver.question import Question
from shuhra.resolver.retrieval import contained, retrieve, score


@pytest.fixture(scope="module")
def search(curated):
    return curated._search


def ids(search, numbers):
    return [search.index.card(number)["id"] for number in numbers]


def test_retrieval_keeps_to_the_entries_allowed(search):
    query, books = search.lookup.query(Question("Fath al-Bari")), search.index.types["book"]
    assert "book:fath-al-bari" in ids(search, retrieve(search.index, score(search.index, query, books), 5))
    others = books & ~(1 << search.index.numbers["book:fath-al-bari"])
    found = ids(search, retrieve(search.index, score(search.index, query, others), 5))
    assert "book:fath-al-bari-ibn-rajab" in found and "book:fath-al-bari" not in found


def test_a_stated_author_brings_his_book_to_the_front(search):
    query = search.lookup.query(Question("al-Tafsir", "book", author="al-Baghawi"))
    (first,) = retrieve(search.index, score(search.index, query, search.index.types["book"]), 1)
    assert search.index.card(first)["author"]["id"] == "author:al-baghawi"


def test_a_short_name_is_found_inside_a_long_query(search):
    query = search.lookup.query(Question("Abu al-Qasim Mahmud ibn Umar ibn Muhammad al-Zamakhshari"))
    assert "author:al-zamakhshari" in ids(
        search, contained(search.index, query, search.index.types["author"], 2)
    )


def ranked(search, question):
    return search.weigh(question).candidates


def test_candidates_leave_room_for_a_stranger(search):
    chances = [one.probability for one in ranked(search, Question("Muhammad ibn Ahmad", "author"))]
    assert chances == sorted(chances, reverse=True)
    assert 0 < sum(chances) < 0.5


def test_a_name_is_compared_part_by_part(search):
    only = 1 << search.index.numbers["author:al-nawawi"]
    names = ("Nawawi, Yahya ibn Sharaf", "Nawawi, Yahya ibn Qasim", "Nawawi, Hasan ibn Qasim")
    found = [ranked(search, Question(name, "author", allowed=only))[0] for name in names]
    assert [(one.found.person.given, one.found.person.father) for one in found] == [(1, 1), (1, -1), (-1, -1)]
    assert found[0].probability > found[1].probability > found[2].probability


@pytest.mark.parametrize("piece", EVIDENCE.pieces, ids=lambda piece: piece.name)
def test_each_piece_of_evidence_is_described_and_was_fitted(piece):
    weights = EVIDENCE.stored["weights"][piece.name]
    assert len(piece.description.split()) > 3 and piece.description[0].isupper()
    assert set(weights) <= set(piece.types)
    assert all(weight * piece.sign >= 0 for weight in weights.values())


def test_the_weights_say_what_they_were_fitted_on():
    assert EVIDENCE.stored["weights"].keys() == {piece.name for piece in EVIDENCE.pieces}
    assert EVIDENCE.stored["fitted_on"]["examples"]["questions made from the records"] > 1000
