"""One file's entries, from the cache if the file has been read before."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise

from shuhra.tables.cache import Cache
from shuhra.tables.checks import record_problems
from shuhra.tables.checks.shared_names import claimed_keys
from shuhra.tables.collection import KeyPath, Tables
from shuhra.tables.decoding import Unreadable, read_bytes
from shuhra.tables.document import Document, ids_in, read_document
from shuhra.tables.entries import WrittenRecord, entries_of, record_of
from shuhra.tables.layout import Table
from shuhra.tables.problems import Problem
from shuhra.tables.remains import Faulty
from shuhra.tables.schemas import file_schema
from shuhra.tables.validation import MISSING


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
    if cache and (known := cache.get(table.name, content)):
        return [
            WrittenRecord(table, file, data, _Lines(content, table, index), sound=tuple(keys))
            for index, (data, keys) in enumerate(known)
        ]
    own: list[Problem] = []
    document = read_document(content, file, file_schema(table))
    entries = entries_of(document, table, own)
    problems += own
    if entries is None:
        raise Unread(ids_in(document.text), _rest(document, table, problems))
    if cache and not own and all(map(_prove_sound, entries)):
        cache.put(table.name, content, [(entry.data, entry.sound) for entry in entries])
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


def _prove_sound(entry: WrittenRecord) -> bool:
    """Mark an entry that has no fault by itself. A faulty one is reported when it is read in earnest."""
    if source := record_of(entry, []):
        alone = Tables()
        alone.add(source)
        if not any(record_problems(alone)):
            entry.sound = claimed_keys(source)
    return entry.sound is not None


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
