import pytest


@pytest.mark.parametrize(
    ("text", "status", "relation"),
    [
        ("Is this report in the six books?", "match", None),
        ("What do the commentaries on the six books say?", "match", "derived_from"),
        ("What did the students of the four imams write?", "match", "students_of"),
        ("Search the hadith books, but not the six books.", "match", "exclude"),
    ],
)
def test_a_group_is_read_as_its_members_would_be(curated, text, status, relation):
    mention = curated.mentions(text)[-1]
    assert (bool(mention.candidates[0].members), mention.status, mention.relation) == (True, status, relation)


@pytest.mark.parametrize("text", ["I read six books last summer.", "The mosque has four imams."])
def test_a_mere_count_is_never_sure(curated, text):
    assert {mention.status for mention in curated.mentions(text)} <= {"uncertain"}
