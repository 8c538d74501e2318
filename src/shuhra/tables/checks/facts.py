"""Fields of one record that must agree with each other."""

from collections.abc import Iterator

from shuhra.tables.checks.references import lists_of_ids
from shuhra.tables.collection import Sourced, Tables
from shuhra.tables.models import ABOUT_A_ROW, Author, Book, Genre
from shuhra.tables.problems import Problem
from shuhra.tables.validation import BAD_VALUE, MISSING

REVIEWED = "A reviewed record says who checked it (`by`) and against what (`source`)."
LISTED_TWICE = "Remove the repeated value."
ATTRIBUTION = "Give `attribution` and `attribution_note` together."


def check(tables: Tables) -> Iterator[Problem]:
    for sources in tables.by_type().values():
        for source in sources:
            yield from _review(source)
            yield from _repeats(source)
    for owner in tables.authors_and_books():
        for index, known in enumerate(owner.record.disagreements):
            if known.about in ABOUT_A_ROW and known.shamela is None:
                message = f"A disagreement about `{known.about}` names its catalogue row in `shamela`."
                yield Problem(*owner.place("disagreements", index), message, MISSING)
    for book in tables.books:
        yield from _attribution(book)
    for genre in tables.genres:
        if genre.record.ids.shamela and genre.record.ids.nearest_shamela:
            message = "A genre with a category of its own has no `nearest_shamela`."
            yield Problem(*genre.place("ids", "nearest_shamela"), message, BAD_VALUE)
    for honorific in tables.honorifics:
        if not honorific.record.ar and not honorific.record.latin:
            yield Problem(*honorific.place(), "This entry has no `ar` or `latin`.", MISSING)


def _review(source: Sourced[Author | Book | Genre]) -> Iterator[Problem]:
    review = source.record.review
    lacking = [f"`{key}`" for key in ("by", "source") if not getattr(review, key)]
    if review.status == "reviewed" and lacking:
        message = f"{source.record.id} is marked reviewed, with no {' or '.join(lacking)}."
        yield Problem(*source.place("review", "status"), message, REVIEWED)


def _repeats(source: Sourced[Author | Book | Genre]) -> Iterator[Problem]:
    record = source.record
    lists = {path: ids for _, ids, path in lists_of_ids(record)}
    if isinstance(record, Author):
        lists |= {("fields",): record.fields, ("regions",): record.regions}
    elif isinstance(record, Book):
        lists["translations",] = [f"{one.title} ({one.language})" for one in record.translations]
    for path, values in lists.items():
        for index, value in enumerate(values):
            if value in values[:index]:
                yield Problem(*source.place(*path, index), f"`{value}` is listed twice.", LISTED_TWICE)


def _attribution(book: Sourced[Book]) -> Iterator[Problem]:
    record = book.record
    if record.attribution_note and not record.attribution:
        yield Problem(*book.place("attribution_note"), "There is no `attribution` to explain.", ATTRIBUTION)
    elif record.attribution and not (record.attribution_note or record.note):
        message = f"Nothing says why it is {record.attribution}."
        yield Problem(*book.place("attribution"), message, ATTRIBUTION)
