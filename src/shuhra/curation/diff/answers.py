"""Asking two artifacts the names that an edit can have reached."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from shuhra.api import Resolver
from shuhra.curation.diff.reach import names_to_ask, select
from shuhra.errors import QueryError
from shuhra.parallel import in_parallel, processes_for
from shuhra.progress import Progress
from shuhra.resolver.messages import describe
from shuhra.resolver.results import SURE_STATUSES

#: How many of the candidates for a changed name have their own names asked.
_RIVALS = 10


class TopAnswer(NamedTuple):
    """A status, with the first candidate's id and description."""

    status: str
    id: str | None = None
    label: str = ""

    @property
    def is_sure(self) -> bool:
        """Whether a caller would act on it without asking."""
        return self.status in SURE_STATUSES


class Shift(NamedTuple):
    """A name whose answer changed when asked as each of `types`. "any" is with no type."""

    name: str
    types: list[str]
    was: TopAnswer
    now: TopAnswer


def answer_changes(
    before: Path, after: Path, renamed: Mapping[str, str], progress: Progress, every_name: bool
) -> tuple[int, list[Shift]]:
    """How many names were asked, and those whose status or first candidate differs."""
    resolvers = Resolver.open(before), Resolver.open(after)
    types = names_to_ask(before, after, None if every_name else partial(_candidates, resolvers))
    # A catalogue row that gets a record, like a record that is renamed, is still the same answer.
    rows = {id for table in ("authors", "books", "genres") for (id,) in select(before, _uncurated(table))}
    same = {old: new for old, new in select(after, "SELECT * FROM redirects") if old in rows} | dict(renamed)
    work = partial(_shifts, *resolvers, same)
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


def _candidates(resolvers: tuple[Resolver, ...], name: str) -> Iterator[str]:
    for resolver in resolvers:
        with suppress(QueryError):
            yield from (candidate.id for candidate in resolver.resolve(name, limit=_RIVALS).candidates)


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


def _answer(resolver: Resolver, name: str, type: str | None) -> TopAnswer:
    try:
        result = resolver.resolve(name, type, limit=1)
    except QueryError:  # a catalogue's label may be longer than a query can be
        return TopAnswer("no_match")
    if not result.candidates:
        return TopAnswer(result.status)
    return TopAnswer(result.status, result.candidates[0].id, describe(result.candidates[0]))
