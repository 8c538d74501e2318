"""Asking two artifacts every name that either knows."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from shuhra.api import Resolver
from shuhra.errors import QueryError
from shuhra.interfaces.lists.workers import in_parallel, processes_for
from shuhra.resolver.messages import describe

#: Given the number of names, it yields a function to call for each.
Progress = Callable[[int], AbstractContextManager[Callable[[], None]]]

_TYPE = "CASE WHEN author_id NOTNULL THEN 'author' WHEN book_id NOTNULL THEN 'book' ELSE 'genre' END"
_NAMES = f"SELECT text, {_TYPE} FROM names UNION SELECT name, {_TYPE} FROM shared_names"


class Answer(NamedTuple):
    """A status, with the first candidate's id and description."""

    status: str
    id: str | None = None
    label: str = ""

    @property
    def is_sure(self) -> bool:
        """Whether a caller would act on it without asking."""
        return self.status in ("match", "not_in_catalog")


class Shift(NamedTuple):
    """A name whose answer changed when asked as each of `types`. "any" is with no type."""

    name: str
    types: list[str]
    was: Answer
    now: Answer


def answer_changes(
    before: Path, after: Path, renamed: Mapping[str, str], progress: Progress
) -> tuple[int, list[Shift]]:
    """How many names were asked, and those whose status or first candidate differs."""
    types: dict[str, set[str]] = defaultdict(set)
    for path in (before, after):
        for name, type in _select(path, _NAMES):
            types[name].add(type)
    # A catalogue row that gets a record, like a record that is renamed, is still the same answer.
    rows = {id for table in ("authors", "books", "genres") for (id,) in _select(before, _uncurated(table))}
    same = {old: new for old, new in _select(after, "SELECT * FROM redirects") if old in rows} | dict(renamed)
    work = partial(_shifts, Resolver.open(before), Resolver.open(after), same)
    names = [(name, sorted(types[name])) for name in sorted(types)]
    shifts = []
    with (
        progress(len(names)) as advance,
        closing(in_parallel(work, names, processes_for(len(names)))) as found,
    ):
        for some in found:
            shifts += some
            advance()
    return len(names), shifts


def _uncurated(table: str) -> str:
    return f"SELECT id FROM {table} WHERE review_status ISNULL"


def _select(path: Path, query: str) -> Iterator[tuple[str, ...]]:
    with closing(sqlite3.connect(path)) as db:
        yield from db.execute(query)


def _shifts(
    before: Resolver, after: Resolver, same: Mapping[str, str], asked: tuple[str, list[str]]
) -> list[Shift]:
    name, types = asked
    grouped = defaultdict(list)
    for type in (*types, None):
        was, now = _answer(before, name, type), _answer(after, name, type)
        if was.status != now.status or same.get(was.id or "", was.id) != now.id:
            grouped[was, now].append(type or "any")
    return [Shift(name, found, was, now) for (was, now), found in grouped.items()]


def _answer(resolver: Resolver, name: str, type: str | None) -> Answer:
    try:
        result = resolver.resolve(name, type, limit=1)
    except QueryError:  # a catalogue's label may be longer than a query can be
        return Answer("no_match")
    if not result.candidates:
        return Answer(result.status)
    return Answer(result.status, result.candidates[0].id, describe(result.candidates[0]))
