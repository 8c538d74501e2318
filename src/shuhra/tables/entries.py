"""A file's entries, and the step from an entry to a record."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from shuhra.tables.collection import KeyPath, Sourced, stem_of
from shuhra.tables.document import Document
from shuhra.tables.layout import SHARED_NAMES, Table
from shuhra.tables.problems import Problem
from shuhra.tables.validation import explained
from shuhra.text import name_key

SHAPE = "An author or genre file holds one record. The other files hold lists, each entry starting with `- `."


@dataclass(slots=True)
class WrittenRecord:
    """What is written for one record, before it is known to be valid."""

    table: Table
    file: str
    data: Any
    lines: Mapping[KeyPath, int]
    doubtful: set[KeyPath] = field(default_factory=set)
    overlaid: dict[KeyPath, tuple[str, int]] = field(default_factory=dict)
    author: str | None = None
    #: The record, if it is known to have no fault by itself. `data` is then None, until an overlay needs it.
    proven: Sourced[Any] | None = None

    is_set_apart: bool = False

    def get(self, key: str) -> Any:
        """A key's value, or None."""
        return self.data.get(key) if isinstance(self.data, dict) else None

    @property
    def stem(self) -> str:
        """The file's name, which is an id."""
        return stem_of(self.file)

    def ids(self) -> set[str]:
        """The id and the former ids."""
        former = self.get("former_ids")
        ids = [self.get("id"), *(former if isinstance(former, list) else [former])]
        return {id for id in ids if isinstance(id, str)}

    def shared_names(self) -> dict[str, Any]:
        """For a shared name: each spelling, by its type and key."""
        names, type = self.get("names"), self.get("type")
        if (
            self.table is not SHARED_NAMES
            or not isinstance(names, list)
            or type not in ("author", "book", "genre")
        ):
            return {}
        return {f"{type} {name_key(str(name))}": name for name in names}


def entries_of(document: Document, table: Table, problems: list[Problem]) -> list[WrittenRecord] | None:
    """The entries of a file, or None if it can't be taken apart. Its problems are added to `problems`."""
    problems += document.problems
    data = document.data
    if not document.readable:
        return None
    if data is None and table.is_list:
        return []
    if not isinstance(data, list if table.is_list else dict):
        wanted = f"a list of {table.noun}s" if table.is_list else f"one {table.noun}, starting with `id: `"
        message = f"The file must hold {wanted}.{' It is empty.' if data is None else ''}"
        problems.append(Problem(document.file, document.lines.get((), 1), message, SHAPE))
        return None
    if not table.is_list:
        return [WrittenRecord(table, document.file, data, document.lines, document.doubtful)]
    lines: dict[KeyPath, dict[KeyPath, int]] = defaultdict(dict)
    for path, line in document.lines.items():
        lines[path[:1]][path[1:]] = line
    entries = [WrittenRecord(table, document.file, item, lines[index,]) for index, item in enumerate(data)]
    for path in filter(None, document.doubtful):
        entries[int(path[0])].doubtful.add(path[1:])
    return entries


def record_of(entry: WrittenRecord, problems: list[Problem]) -> Sourced[Any] | None:
    """The record, or None if the entry has errors. They are added to `problems`."""
    if entry.proven:
        return entry.proven
    found = []
    try:
        record = entry.table.model.model_validate(entry.data)
        if not entry.doubtful:
            return Sourced(
                record, entry.file, entry.lines, entry.overlaid, entry.author, is_set_apart=entry.is_set_apart
            )
    except ValidationError as error:
        found = list(explained(entry.table, error))
    source = Sourced(None, entry.file, entry.lines, entry.overlaid)
    for path, message, fix in found:
        if path not in entry.doubtful:
            problems.append(Problem(*source.place(*path), message, fix))
    return None
