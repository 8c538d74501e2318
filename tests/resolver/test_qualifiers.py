"""What a library's heading says beside a name or a title."""

import pytest

from shuhra.resolver.question import Question
from shuhra.resolver.results import SURE_STATUSES


@pytest.mark.parametrize(
    ("qualifier", "id"),
    [
        ("al-Jadd", "ibn-rushd-al-jadd"),
        ("al-Ḥafīd", "ibn-rushd-al-hafid"),
        ("Philosopher", "ibn-rushd-al-hafid"),
    ],
)
def test_a_qualifier_chooses_the_bearer(curated, qualifier, id):
    result = curated._answer(Question("Ibn Rushd", "author", qualifier=qualifier))
    assert (result.status in SURE_STATUSES, result.candidates[0].id) == (True, f"author:{id}")


@pytest.mark.parametrize("qualifier", ["Bishop of Basra", "II", "2", "Jr.", "Spirit", "Pseudo", "Musician"])
def test_a_qualifier_that_no_record_explains_leaves_a_guess(curated, qualifier):
    result = curated._answer(Question("Ibn Qayyim al-Jawziyya", "author", qualifier=qualifier))
    assert result.status == "uncertain"
    assert f"nothing in its record explains “{qualifier}”" in result.message


def test_a_translation_is_not_the_work_unless_its_id_says_so(curated):
    question = Question("Riyad al-Salihin", "book", "al-Nawawi", derived="a translation")
    assert "but this is a translation" in curated._answer(question).message
    question.identifiers = ("book:riyad-al-salihin",)
    assert curated._answer(question).status in SURE_STATUSES
