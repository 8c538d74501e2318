"""Reading a folder of tables."""

import re
from pathlib import Path, PurePosixPath
from typing import Any

from shuhra.errors import InputError
from shuhra.tables import layout
from shuhra.tables.collection import Tables
from shuhra.tables.document import ids_in, read_document
from shuhra.tables.entries import Entry, entries_of, record_of
from shuhra.tables.models import ID_PATTERN
from shuhra.tables.overlay import lay_over
from shuhra.tables.problems import Problem
from shuhra.tables.schemas import file_schema


def load_tables(root: Path, overlay: Path | None = None) -> tuple[Tables, list[Problem]]:
    """Every valid record under `root`, with `overlay` laid over them, and each file's own problems."""
    tables = Tables()
    problems: list[Problem] = []
    entries = _read_folder(root, "", tables, problems)
    if overlay is not None:
        laid = _read_folder(overlay, f"{overlay.as_posix()}/", tables, problems)
        entries = lay_over(entries, laid, tables, problems)
    lists: dict[layout.Table, list[Any]] = {
        layout.AUTHORS: tables.authors,
        layout.BOOKS: tables.books,
        layout.GENRES: tables.genres,
        layout.HONORIFICS: tables.honorifics,
        layout.SHARED_NAMES: tables.shared_names,
    }
    for entry in entries:
        if record := record_of(entry, problems):
            lists[entry.table].append(record)
        else:
            _leave_out(tables, entry.table, entry.file, entry.ids() | set(entry.shared_names()))
    return tables, sorted(set(problems))


def table_files(root: Path) -> list[str]:
    """The files of a folder of tables. A folder with none is an error."""
    files = list(layout.files_under(root))
    if not files:
        raise InputError(f"{root} has no tables: they belong in aliases/, genres/ and honorifics/ inside it.")
    return files


def _read_folder(folder: Path, prefix: str, tables: Tables, problems: list[Problem]) -> list[Entry]:
    entries: list[Entry] = []
    for file in table_files(folder):
        table = layout.table_of(file)
        if table is None:
            problems.append(layout.misplaced(prefix + file))
            # Most often only the ending is wrong.
            if meant := layout.table_of(file.partition(".")[0] + ".yaml"):
                _leave_out(tables, meant, file.partition(".")[0], set())
            continue
        document = read_document(folder / file, prefix + file, file_schema(table))
        found = entries_of(document, table, problems)
        if found is None:
            _leave_out(tables, table, file, ids_in(document.text))
        entries += found or []
    return entries


def _leave_out(tables: Tables, table: layout.Table, file: str, ids: set[str]) -> None:
    if not table.is_list:
        ids = ids | {PurePosixPath(file).stem}
    tables.unread |= {(table.noun, id) for id in ids or {"*"}}
    # A malformed id is not the one that other records use.
    if table is layout.BOOKS and not all(re.fullmatch(ID_PATTERN, id) for id in ids):
        tables.unread.add((table.noun, "*"))
