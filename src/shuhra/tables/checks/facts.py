"""Fields of one record that must agree with each other."""

from collections.abc import Iterator, Mapping, Sequence

from shuhra.tables.collection import KeyPath, Sourced, Tables
from shuhra.tables.models import ABOUT_A_ROW, Author, Book
from shuhra.tables.problems import Problem
from shuhra.tables.validation import BAD_VALUE, MISSING

REVIEWED = "A reviewed record says who checked it (`by`) and against what (`source`)."
LISTED_TWICE = "Remove the repeated value."
ATTRIBUTION = "Give `attribution` and `attribution_note` together."

_AUTHOR_LISTS = ("fields", "regions", "teachers")
_BOOK_LISTS = ("genres", "co_authors", "attributed_to")


def check(tables: Tables) -> Iterator[Problem]:
    for sources in tables.by_type().values():
        for source in sources:
            review = source.record.review
            lacking = [f"`{key}`" for key in ("by", "source") if not getattr(review, key)]
            if review.status == "reviewed" and lacking:
                message = f"{source.record.id} is marked reviewed, with no {' or '.join(lacking)}."
                yield Problem(*source.place("review", "status"), message, REVIEWED)
    for author in tables.authors:
        yield from _disagreements(author)
        yield from _repeats(author, {(key,): getattr(author.record, key) for key in _AUTHOR_LISTS})
    for book in tables.books:
        record = book.record
        yield from _disagreements(book)
        lists: dict[KeyPath, Sequence[str]] = {
            ("relations", kind): ids for kind, ids in record.relations.given()
        }
        lists["translations",] = [f"{one.title} ({one.language})" for one in record.translations]
        yield from _repeats(book, lists | {(key,): getattr(record, key) for key in _BOOK_LISTS})
        if record.attribution_note and not record.attribution:
            yield Problem(
                *book.place("attribution_note"), "There is no `attribution` to explain.", ATTRIBUTION
            )
        elif record.attribution and not (record.attribution_note or record.note):
            yield Problem(
                *book.place("attribution"), f"Nothing says why it is {record.attribution}.", ATTRIBUTION
            )
    for genre in tables.genres:
        if genre.record.ids.shamela and genre.record.ids.nearest_shamela:
            message = "A genre with a category of its own has no `nearest_shamela`."
            yield Problem(*genre.place("ids", "nearest_shamela"), message, BAD_VALUE)
    for honorific in tables.honorifics:
        if not honorific.record.ar and not honorific.record.latin:
            yield Problem(*honorific.place(), "This entry has no `ar` or `latin`.", MISSING)


def _repeats(source: Sourced[Author | Book], lists: Mapping[KeyPath, Sequence[str]]) -> Iterator[Problem]:
    for path, values in lists.items():
        for index, value in enumerate(values):
            if value in values[:index]:
                yield Problem(*source.place(*path, index), f"`{value}` is listed twice.", LISTED_TWICE)


def _disagreements(source: Sourced[Author | Book]) -> Iterator[Problem]:
    for index, known in enumerate(source.record.disagreements):
        if known.about in ABOUT_A_ROW and known.shamela is None:
            message = f"A disagreement about `{known.about}` names its catalogue row in `shamela`."
            yield Problem(*source.place("disagreements", index), message, MISSING)
