"""Which files hold which records."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from shuhra import locations
from shuhra.errors import InputError
from shuhra.tables.models import Author, Book, Genre, Honorific, Model, SharedName
from shuhra.tables.problems import Problem

FOLDERS = locations.RECORD_FOLDERS
MISPLACED = (
    "Rename or move these files. Tables are aliases/authors/ID.yaml, aliases/books/AUTHOR-ID.yaml, "
    "aliases/shared-names.yaml, genres/ID.yaml, genres/groups/ID.yaml and honorifics/NAME.yaml."
)


@dataclass(frozen=True)
class Table:
    """One kind of file. `name` is also the name of its schema."""

    name: str
    noun: str
    pattern: str
    model: type[Model]
    is_list: bool


AUTHORS = Table("author", "author", "aliases/authors/*.yaml", Author, is_list=False)
BOOKS = Table("books", "book", "aliases/books/*.yaml", Book, is_list=True)
SHARED_NAMES = Table("shared-names", "shared name", "aliases/shared-names.yaml", SharedName, is_list=True)
GENRES = Table("genre", "genre", "genres/*.yaml", Genre, is_list=False)
HONORIFICS = Table("honorifics", "honorific", "honorifics/*.yaml", Honorific, is_list=True)
TABLES = (AUTHORS, BOOKS, SHARED_NAMES, GENRES, HONORIFICS)
# A group is a genre with members, and is kept in a folder of its own.
_BY_PATTERN = {table.pattern: table for table in TABLES} | {"genres/groups/*.yaml": GENRES}


def find_root(root: Path | None) -> Path:
    """The given folder, else the tables around the current one, else the bundled tables."""
    if root is not None:
        return root
    if here := locations.tables_here():
        return here.absolute()
    return locations.tables_root()


def editable_root(root: Path | None) -> Path:
    """Like `find_root`, for commands that write: they never fall back on the bundled tables."""
    if found := root or locations.tables_here():
        return found
    raise InputError("There are no tables here. Run this in their folder, or give --root or --overlay.")


def table_of(file: str) -> Table | None:
    """The table that a path relative to the root belongs to."""
    return _BY_PATTERN.get(file) or (
        _BY_PATTERN.get(f"{file.rpartition('/')[0]}/*.yaml") if file.endswith(".yaml") else None
    )


def files_under(root: Path) -> Iterator[str]:
    """Every file in the tables' folders, but for notes and what editors and systems leave behind."""
    for folder in FOLDERS:
        files = []
        for parent, _, names in os.walk(root / folder):
            within = Path(parent).relative_to(root).as_posix()
            files += [f"{within}/{name}" for name in names]
        for file in sorted(files):
            if "/." not in file and not file.endswith((".md", "~", "/Thumbs.db", "/desktop.ini")):
                yield file


def misplaced(file: str) -> Problem:
    """The problem of a file that belongs to no table."""
    return Problem(file, 1, "This file would not be read.", MISPLACED)
