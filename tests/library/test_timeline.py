import pytest

from shuhra.library.timeline import holds


@pytest.mark.parametrize(
    "phrase",
    ["before 1 AH", "before 300 AH", "after 400 AH", "505 AH", "700-800 AH", "modern", "living", "classical"],
)
def test_a_slice_of_the_timeline_has_the_authors_that_the_period_holds(curated, phrase):
    library, period = curated._snapshot.library, curated.period(phrase)
    authors = {id for id, row in library.authors.items() if holds(period, row)}
    # An edition is dated by the first author of its own book, and not by a part that is printed in it.
    expected = {id for id in library.editions if library.books[library.book_of(id)]["author_id"] in authors}
    assert library.timeline.editions(period) == expected
