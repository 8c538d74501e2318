"""Changes to several files of tables, which are written together or not at all."""

import copy
from dataclasses import replace
from pathlib import Path
from typing import Any

from shuhra.errors import InputError
from shuhra.files import replace_together
from shuhra.tables import Problem, Tables, layout, report
from shuhra.tables.collection import KeyPath
from shuhra.tables.document import Document
from shuhra.tables.entries import entries_of, record_of
from shuhra.tables.formatting import open_for_rewriting, render

#: A record as its file has it.
Data = dict[str, Any]


class Draft:
    """The files of one folder as they will be, comments and all. A `file` is a path within the folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        #: The text of each file that has changed. It is empty if the file has lost its last record.
        self.texts: dict[str, str] = {}

    def entries(self, file: str) -> list[Data]:
        """What a file holds. Changing the result changes nothing."""
        return _entries(self._open(file))

    def get(self, file: str, id: str) -> Data:
        """The record with this id. If the file lacks it, the start of one."""
        return next((entry for entry in self.entries(file) if entry.get("id") == id), {"id": id})

    def put(self, file: str, id: str, data: Data, comments: str = "") -> None:
        """Write `data` in place of the record `id`, or else as the file's last. `comments` go above it."""
        entries = self.entries(file)
        at = _position(entries, id)
        if at and not _table(file).is_list:
            raise InputError(f"{self.folder / file} holds another record. Run `shuhra check`.")
        self.rewrite(file, [*entries[:at], data, *entries[at + 1 :]])
        if comments:
            rows = self.texts[file].split("\n")
            rows.insert(self.line(file, data["id"]) - 1, comments)
            self.texts[file] = "\n".join(rows)

    def remove(self, file: str, id: str) -> str:
        """Take a record out with its comments, which are returned. One beside a value quotes its line."""
        document = self._open(file)
        entries, rows = _entries(document), document.text.split("\n")
        at = _position(entries, id)
        own = sorted(document.comments)
        if len(entries) > 1:
            own = [line for line in own if _last_line(document, at - 1) < line <= _last_line(document, at)]
        for line in own:
            del document.comments[line]
        self._write(document, file, entries[:at] + entries[at + 1 :])
        taken = (rows[line - 1].strip() for line in own)
        return "\n".join(row if row.startswith("#") else f"# {row}" for row in taken)

    def move(self, file: str, to: str) -> None:
        """Put all that one file holds at the end of another."""
        texts = (render(self._open(name), _table(name)) for name in (to, file))
        self.texts |= {to: "\n".join(filter(None, texts)), file: ""}

    def rewrite(self, file: str, entries: list[Data]) -> None:
        """Give a file these entries. Each comment stays with its value, or else goes above the next one."""
        self._write(self._open(file), file, entries)

    def line(self, file: str, id: str, *path: str | int) -> int:
        """The line on which a record, or a value in it, will be."""
        document = self._open(file)
        within = (_position(document.data, id),) if _table(file).is_list else ()
        return document.lines[*within, *path]

    def applied_to(self, tables: Tables) -> Tables:
        """The folder's tables as they will be, given them as they are."""
        changed = Tables()
        for source in tables.sources():
            if source.file not in self.texts:
                changed.add(source)
        problems: list[Problem] = []
        for file in filter(self.texts.get, self.texts):
            for entry in entries_of(replace(self._open(file), file=file), _table(file), problems) or []:
                if record := record_of(entry, problems):
                    changed.add(record)
        if problems:
            raise InputError(f"Nothing was changed.\n\n{report(problems)}")
        return changed

    def save(self) -> None:
        """Write the files, and delete those that are left empty."""
        replace_together({self.folder / file: text.encode() or None for file, text in self.texts.items()})

    def _open(self, file: str) -> Document:
        path = self.folder / file
        source = self.texts[file].encode() if file in self.texts else path if path.exists() else b""
        return open_for_rewriting(source, str(path), _table(file)) if source else Document(str(path))

    def _write(self, document: Document, file: str, entries: list[Data]) -> None:
        data = (entries if _table(file).is_list else entries[0]) if entries else None
        moved = {path: _new_path(path, document.data, data) for path in document.lines}
        document.lines = {new: document.lines[old] for old, new in moved.items() if new is not None}
        document.data = data
        self.texts[file] = render(document, _table(file))


def cleaned(value: Any) -> Any:
    """A record's data without its empty values, what that leaves empty, and repeated items."""
    if isinstance(value, list):
        return distinct([cleaned(item) for item in value])
    if isinstance(value, dict):
        inner = {key: cleaned(item) for key, item in value.items()}
        return {key: item for key, item in inner.items() if item}
    return value


def distinct(items: list[Any]) -> list[Any]:
    """The items that aren't empty, each once."""
    return [item for at, item in enumerate(items) if item and item not in items[:at]]


def _table(file: str) -> layout.Table:
    table = layout.table_of(file)
    assert table, f"{file} is no table"
    return table


def _entries(document: Document) -> list[Data]:
    data = copy.deepcopy(document.data)
    return data if isinstance(data, list) else [data] if data else []


def _position(entries: list[Data], id: str) -> int:
    return next((at for at, entry in enumerate(entries) if entry.get("id") == id), len(entries))


def _last_line(document: Document, index: int) -> int:
    return max((line for path, line in document.lines.items() if path[:1] == (index,)), default=0)


def _new_path(path: KeyPath, old: Any, new: Any) -> KeyPath | None:
    """Where the value at `path` in `old` is in `new`, if it is still there."""
    if not path:
        return ()
    key = path[0]
    if isinstance(old, list) and isinstance(new, list):
        if old[int(key)] in new:
            key = new.index(old[int(key)])
        elif len(old) != len(new):
            return None
    elif not isinstance(new, dict) or key not in new:
        return None
    rest = _new_path(path[1:], old[path[0]], new[key])
    return None if rest is None else (key, *rest)
