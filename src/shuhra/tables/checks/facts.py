"""Fields of one record that must agree with each other."""

from collections.abc import Iterator

from shuhra.tables.collection import Sourced, Tables
from shuhra.tables.models import Author, Book
from shuhra.tables.problems import Problem
from shuhra.tables.validation import BAD_VALUE, MISSING

CANONICAL = "Where a book has several editions, give exactly one `canonical: true` and a `reason`."
SUPPLEMENT = "Put `supplement: true` only on the other rows, those with text that the canonical one lacks."
REVIEWED = "A reviewed record says who checked it (`by`) and against what (`source`)."
LISTED_TWICE = "Remove the repeated value."
OTHER_YEAR = "Give `died` in Hijri years, not Christian ones, or correct the OpenITI id."

#: Years. Sources differ on a death by decades, and the two calendars by centuries.
_FAR_APART = 150
_ABOUT_A_ROW = ("name", "author", "died", "edition")


def check(tables: Tables) -> Iterator[Problem]:
    for sources in tables.by_type().values():
        for source in sources:
            review = source.record.review
            lacking = [f"`{key}`" for key in ("by", "source") if not getattr(review, key)]
            if review.status == "reviewed" and lacking:
                message = f"{source.record.id} is marked reviewed, with no {' or '.join(lacking)}."
                yield Problem(*source.place("review", "status"), message, REVIEWED)
    for author in tables.authors:
        death = author.record.death
        if any(year is not None and not 1 <= abs(year) <= 1600 for year in (death.year, death.also)):
            message = f"A year must be from 1 to 1600, and `died` is `{author.record.died}`."
            yield Problem(*author.place("died"), message, BAD_VALUE)
        elif (
            death.year and (uri := author.record.ids.openiti) and abs(death.year - int(uri[:4])) > _FAR_APART
        ):
            message = f"`died` is `{author.record.died}`, and the OpenITI id {uri} begins with another year."
            yield Problem(*author.place("died"), message, OTHER_YEAR)
        yield from _disagreements(author)
    for book in tables.books:
        yield from _editions(book)
        yield from _disagreements(book)
        lists = {("relations", field.replace("_", "-")): ids for field, ids in book.record.relations}
        for path, ids in (*lists.items(), (("genres",), book.record.genres)):
            for index, id in enumerate(ids):
                if id in ids[:index]:
                    yield Problem(*book.place(*path, index), f"`{id}` is listed twice.", LISTED_TWICE)
    for genre in tables.genres:
        if genre.record.ids.shamela and genre.record.ids.nearest_shamela:
            message = "A genre with a category of its own has no `nearest_shamela`."
            yield Problem(*genre.place("ids", "nearest_shamela"), message, BAD_VALUE)
    for honorific in tables.honorifics:
        if not honorific.record.ar and not honorific.record.latin:
            yield Problem(*honorific.place(), "This entry has no `ar` or `latin`.", MISSING)


def _editions(book: Sourced[Book]) -> Iterator[Problem]:
    editions = book.record.editions
    chosen = [index for index, edition in enumerate(editions) if edition.canonical]
    for index, edition in enumerate(editions):
        if edition.supplement and (edition.canonical or len(editions) == 1):
            role = "canonical" if edition.canonical else "only"
            message = f"The {role} edition of {book.record.id} can't be a supplement."
            yield Problem(*book.place("editions", index, "supplement"), message, SUPPLEMENT)
    if len(editions) < 2:
        return
    if not chosen:
        message = f"None of the {len(editions)} editions of {book.record.id} is canonical."
        yield Problem(*book.place("editions"), message, CANONICAL)
    elif not editions[chosen[0]].reason:
        message = f"The canonical edition of {book.record.id} has no `reason`."
        yield Problem(*book.place("editions", chosen[0], "canonical"), message, CANONICAL)
    for index in chosen[1:]:
        message = f"Edition {editions[chosen[0]].shamela} of {book.record.id} is already canonical."
        yield Problem(*book.place("editions", index, "canonical"), message, CANONICAL)


def _disagreements(source: Sourced[Author | Book]) -> Iterator[Problem]:
    for index, known in enumerate(source.record.disagreements):
        if known.about in _ABOUT_A_ROW and known.shamela is None:
            message = f"A disagreement about `{known.about}` names its catalogue row in `shamela`."
            yield Problem(*source.place("disagreements", index), message, MISSING)
