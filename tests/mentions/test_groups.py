import pytest


@pytest.mark.parametrize(
    ("text", "status", "relation"),
    [
        ("Is this report in the six books?", "match", None),
        ("What do the commentaries on the six books say?", "match", "derived_from"),
        ("What did the students of the four imams write?", "match", "students_of"),
        ("Search the hadith books, but not the six books.", "match", "exclude"),
        ("I read six books last summer.", "uncertain", None),
        ("The mosque has four imams.", "uncertain", None),
    ],
)
def test_a_group_is_read_as_its_members_would_be_and_a_count_is_doubted(curated, text, status, relation):
    mention = curated.mentions(text)[-1]
    assert (bool(mention.candidates[0].members), mention.status, mention.relation) == (True, status, relation)
