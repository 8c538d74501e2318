"""Fields of one record that must agree with each other."""

from collections.abc import Iterator, Mapping, Sequence

from shuhra.tables.collection import KeyPath, Sourced, Tables
from shuhra.tables.models import Author, Book
from shuhra.tables.problems import Problem
from shuhra.tables.validation import BAD_VALUE, MISSING

CANONICAL = "Where a book has several editions, give exactly one `canonical: true` and a `reason`."
SUPPLEMENT = "Put `supplement: true` only on the other rows, those with text that the canonical one lacks."
REVIEWED = "A reviewed record says who checked it (`by`) and against what (`source`)."
LISTED_TWICE = "Remove the repeated value."
ATTRIBUTION = "Give `attribution` and `attribution_note` together."
UNSOURCED = "List under a source's `for` only fields that the record has."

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
        yield from _disagreements(author)
        yield from _sources(author)
        yield from _repeats(
            author, {("regions",): author.record.regions, ("teachers",): author.record.teachers}
        )
    for book in tables.books:
        record = book.record
        yield from _editions(book)
        yield from _disagreements(book)
        yield from _sources(book)
        lists: dict[KeyPath, Sequence[str]] = {
            ("relations", field.replace("_", "-")): ids
            for field, ids in vars(record.relations).items()
            if ids
        }
        lists["translations",] = [f"{one.title} ({one.language})" for one in record.translations]
        yield from _repeats(book, lists | {("genres",): record.genres, ("co_authors",): record.co_authors})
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


def _sources(source: Sourced[Author | Book]) -> Iterator[Problem]:
    record = source.record
    for index, compared in enumerate(record.sources):
        for at, field in enumerate(compared.fields):
            is_given = field in record.model_fields_set and getattr(record, field)
            if not is_given and not (field == "author" and isinstance(record, Book)):
                message = f"{compared.work} is the source of `{field}`, which {record.id} doesn't have."
                yield Problem(*source.place("sources", index, "for", at), message, UNSOURCED)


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
