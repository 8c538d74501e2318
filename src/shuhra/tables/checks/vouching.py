"""A fact that an edit has changed is not left with the source that vouched for the old one."""

from collections.abc import Iterator
from typing import Any

from shuhra.tables.checks.references import REFERS_TO
from shuhra.tables.collection import Moved, Sourced, stem_of, whole_names
from shuhra.tables.models import IMPRINT, Author, Book, CitedSource, Statements
from shuhra.tables.problems import Problem, quoted
from shuhra.text import name_key

OUTDATED = (
    "These sources were compared with the old value. Take the field out of `for`, and give the old value "
    "under `says`. If the source does have the new value, keep it in `for` and give that under `says`."
)
OUTGROWN = "Add a source for the new values, or take the field out of the old source's `for`."


def outdated_sources(
    old: Sourced[Author | Book], new: Sourced[Author | Book], moved: Moved
) -> Iterator[Problem]:
    """Each source that, as before an edit, vouches for a field which now holds something else."""
    before = {_claim(source, field) for source in old.record.sources for field in source.fields}
    claims = [
        (("sources", index, "for", at), source, field)
        for index, source in enumerate(new.record.sources)
        for at, field in enumerate(source.fields)
    ]
    renewed = {field for _, source, field in claims if _claim(source, field) not in before}
    for path, source, field in claims:
        if _claim(source, field) in before and (gained := _gained(old, new, field, moved)):
            message = f"{source.work} vouches for `{field}`, and {quoted(min(gained))} is new there."
            if field in Statements.model_fields:
                yield Problem(*new.place(*path), message, OUTDATED)
            # A list may rest on several sources, and nothing can say which item is from which.
            elif field not in renewed:
                yield Problem(*new.place(*path), message, OUTGROWN, "warning")


def _claim(source: CitedSource, field: str) -> tuple[object, ...]:
    return source.work, source.at, field, source.said.get(field)


def _gained(old: Sourced[Author | Book], new: Sourced[Author | Book], field: str, moved: Moved) -> set[str]:
    if field == "name":
        # Another of the same record's names may become the main one. The Latin forms are our own.
        is_kept = name_key(old.record.name.ar) in map(name_key, whole_names(new.record))
        return set() if is_kept else {new.record.name.ar}
    type = "author" if field == "author" else REFERS_TO.get(field, "")
    return _values(new, field) - {moved.get((type, value), value) for value in _values(old, field)}


def _values(source: Sourced[Author | Book], field: str) -> set[str]:
    if field == "author":
        return {source.author or stem_of(source.file)}
    include: Any = {field: {"__all__": set(IMPRINT)} if field == "editions" else True}
    return set(_leaves(source.record.model_dump(include=include, exclude_defaults=True)))


def _leaves(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _leaves(inner)
    else:
        yield str(value)
