"""One file's entries, from the cache if the file has been read before."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any

from pydantic import TypeAdapter, ValidationError

from shuhra.tables.cache import Cache
from shuhra.tables.checks import record_problems
from shuhra.tables.checks.shared_names import claimed_keys
from shuhra.tables.collection import KeyPath, Sourced, Tables
from shuhra.tables.decoding import Unreadable, read_bytes
from shuhra.tables.document import Document, ids_in, read_document
from shuhra.tables.entries import WrittenRecord, entries_of, record_of
from shuhra.tables.layout import Table
from shuhra.tables.problems import Problem
from shuhra.tables.remains import Faulty
from shuhra.tables.schemas import file_schema
from shuhra.tables.validation import MISSING

#: Records that have no fault by themselves, each with the keys of the names that it claims.
Sound = list[tuple[Any, tuple[str, ...]]]


class Unread(Exception):
    """A file can't be taken apart. `ids` may be ids in it, and `rest` can still be checked."""

    def __init__(self, ids: set[str], rest: Sequence[Faulty] = ()) -> None:
        self.ids, self.rest = ids, rest


def read_entries(
    path: str, file: str, table: Table, cache: Cache | None, problems: list[Problem]
) -> list[WrittenRecord]:
    """The entries at `path`, which is known as `file`. Its problems are added to `problems`."""
    try:
        content = read_bytes(path)
    except Unreadable as stop:
        problems.append(Problem(file, stop.line, stop.message, stop.fix))
        raise Unread(set()) from None
    if cache and (records := _remembered(cache.get(table.name, content), table)):
        return _proven_entries(records, content, file, table)
    own: list[Problem] = []
    document = read_document(content, file, file_schema(table))
    entries = entries_of(document, table, own)
    problems += own
    if entries is None:
        raise Unread(ids_in(document.text), _rest(document, table, problems))
    if cache and not own and (records := _sound_records(entries)):
        cache.put(
            table.name,
            content,
            [(entry.data, keys) for entry, (_, keys) in zip(entries, records, strict=True)],
        )
        return _proven_entries(records, content, file, table)
    return entries


def _proven_entries(records: Sound, content: bytes, file: str, table: Table) -> list[WrittenRecord]:
    """Entries that hold only their records. Their values and lines would take most of the memory."""
    entries = []
    for index, (record, keys) in enumerate(records):
        source = Sourced(record, file, _Lines(content, table, index), sound=keys)
        entries.append(WrittenRecord(table, file, None, source.lines, proven=source))
    return entries


def _rest(document: Document, table: Table, problems: list[Problem]) -> list[Faulty]:
    """The entries that are read around a file's syntax errors. Their problems are added to `problems`."""
    entries = (document.rest and entries_of(document.rest, table, [])) or []
    broken = {problem.line for problem in document.problems}
    starts = [1, *(entry.lines[()] for entry in entries[1:]), sys.maxsize]
    rest = []
    for entry, (start, end) in zip(entries, pairwise(starts), strict=False):
        has_lost_lines = any(start <= line < end for line in broken)
        own: list[Problem] = []
        record_of(entry, own)
        problems += [problem for problem in own if not (has_lost_lines and problem.fix == MISSING)]
        rest.append(Faulty(entry, has_lost_lines))
    return rest


def _sound_records(entries: list[WrittenRecord]) -> Sound | None:
    """A file's records, if none has a fault by itself. A fault is reported when it is read in earnest."""
    sources = [source for entry in entries if (source := record_of(entry, []))]
    alone = Tables()
    for source in sources:
        alone.add(source)
    if len(sources) < len(entries) or any(record_problems(alone)):
        return None
    return [(source.record, claimed_keys(source)) for source in sources]


def _remembered(value: bytes | None, table: Table) -> Sound | None:
    """A file's records from the cache. A damaged value counts as none."""
    try:
        return _cached_shape(table).validate_json(value) if value else None
    except ValidationError:
        return None


@lru_cache
def _cached_shape(table: Table) -> TypeAdapter[Sound]:
    return TypeAdapter(list[tuple[table.model, tuple[str, ...]]])  # type: ignore[name-defined]


class _Lines(Mapping[KeyPath, int]):
    """The lines of a cached entry. They are needed only for a problem, so the file is parsed only then."""

    def __init__(self, content: bytes, table: Table, index: int) -> None:
        self._content, self._table, self._index = content, table, index

    @cached_property
    def _lines(self) -> Mapping[KeyPath, int]:
        document = read_document(self._content, "", file_schema(self._table))
        return (entries_of(document, self._table, []) or [])[self._index].lines

    def __getitem__(self, path: KeyPath) -> int:
        return self._lines[path]

    def __iter__(self) -> Iterator[KeyPath]:
        return iter(self._lines)

    def __len__(self) -> int:
        return len(self._lines)
