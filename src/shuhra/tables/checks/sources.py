"""A source cites a known work at a place that can be found, and vouches only for what it says."""

import re
from collections.abc import Iterator

from shuhra.tables.checks.blame import clash
from shuhra.tables.collection import Sourced, Tables
from shuhra.tables.models import Author, Book, CitedSource, ReferenceWork
from shuhra.tables.problems import Problem, did_you_mean, quoted
from shuhra.tables.validation import MISSING

UNSOURCED = "List under a source's `for` only fields that the record has."
CONTRADICTED = (
    "A source is `for` a field only if it has the record's value. Otherwise give just what it `says`."
)
UNDESCRIBED = (
    "Correct each `work`, or describe it in aliases/sources.yaml with the edition that `at` refers to."
)
NOT_A_PLACE = "Write `at` in the form that the work's `cited_by` gives in aliases/sources.yaml."
DESCRIBED_TWICE = "Describe each work once. Another edition of it takes another id."

_PAGES = "[0-9]+(-[0-9]+)?"
#: For each way to cite a work: the form of `at`, and an example.
_PLACES = {
    "volume/page": (re.compile(f"[0-9]+/{_PAGES}"), "13/202"),
    "volume/column": (re.compile(f"[0-9]+/{_PAGES}"), "2/524"),
    "page": (re.compile(_PAGES), '"202"'),
    "number": (re.compile("[0-9]+"), '"5727"'),
}


def check(tables: Tables) -> Iterator[Problem]:
    """The problems that a record's sources have whatever works are described."""
    for owner in tables.authors_and_books():
        for index, source in enumerate(owner.record.sources):
            yield from _vouching(owner, index, source)


def _vouching(owner: Sourced[Author | Book], index: int, source: CitedSource) -> Iterator[Problem]:
    record, said = owner.record, source.said
    if not source.fields and not said:
        yield Problem(*owner.place("sources", index), "This source has no `for` or `says`.", MISSING)
    keys = {*type(record).model_fields, *(["author"] if isinstance(record, Book) else [])}
    for at, field in enumerate(source.fields):
        if field not in keys or (field != "author" and not is_given(record, field)):
            message = f"{source.work} is the source of `{field}`, which {record.id} doesn't have."
            places = [owner.place("sources", index, "for", at), owner.place(field)]
            yield clash([*places, owner.overlaid.get(("remove",), places[0])], message, UNSOURCED)
        elif field in said and field not in ("name", "author") and said[field] != getattr(record, field):
            ours = quoted(getattr(record, field))
            message = f"{source.work} says {quoted(said[field])}, and `{field}` is {ours}."
            yield clash([owner.place("sources", index, "for", at), owner.place(field)], message, CONTRADICTED)
    for key in said.keys() - keys:
        message = f"{record.id} can't have a `{key}`."
        yield Problem(*owner.place("sources", index, "says", key), message, UNSOURCED)


def is_given(record: Author | Book, field: str) -> bool:
    """Whether the record has a value for one of its fields."""
    return field in record.model_fields_set and bool(getattr(record, field))


def check_works(tables: Tables) -> Iterator[Problem]:
    """Compare the sources with the works' descriptions. A `work` may be any title, so these are warnings."""
    works: dict[str, ReferenceWork] = {}
    for entry in tables.works:
        if works.setdefault(entry.record.id, entry.record) is not entry.record:
            yield Problem(*entry.place("id"), f"`{entry.record.id}` is already described.", DESCRIBED_TWICE)
    for owner in tables.authors_and_books() if works else ():
        for index, source in enumerate(owner.record.sources):
            if work := works.get(source.work):
                form, example = _PLACES.get(work.cited_by, (None, ""))
                if form and source.at and not form.fullmatch(source.at):
                    message = f"{work.id} is cited by {work.cited_by}, as in {example}."
                    yield Problem(*owner.place("sources", index, "at"), message, NOT_A_PLACE, "warning")
            elif not tables.is_unread("reference work", source.work):
                message = f"No work has the id {quoted(source.work)}.{did_you_mean(source.work, works)}"
                yield Problem(*owner.place("sources", index, "work"), message, UNDESCRIBED, "warning")
