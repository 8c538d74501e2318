"""Which files hold which records."""

import glob
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from shuhra import locations
from shuhra.errors import InputError
from shuhra.tables.models import Author, Book, Genre, Honorific, Model, ReferenceWork, SharedName
from shuhra.tables.problems import Problem

FOLDERS = locations.RECORD_FOLDERS
MISPLACED = (
    "Rename or move these files. Tables end in .yaml, and lie under aliases/authors/, aliases/books/, "
    "aliases/shared-names/, genres/ or honorifics/, or are aliases/sources.yaml."
)
#: Words that begin too many ids to tell them apart.
_PASSED_OVER = re.compile(r"^(?:(?:al|abu|abi|abd|ibn|muhammad)-)+")


@dataclass(frozen=True, eq=False)
class Table:
    """One kind of file. `name` is also the name of its schema."""

    name: str
    noun: str
    folder: str
    model: type[Model]
    is_list: bool


AUTHORS = Table("author", "author", "aliases/authors", Author, is_list=False)
BOOKS = Table("books", "book", "aliases/books", Book, is_list=True)
SHARED_NAMES = Table("shared-names", "shared name", "aliases/shared-names", SharedName, is_list=True)
WORKS = Table("sources", "reference work", "aliases/sources", ReferenceWork, is_list=True)
GENRES = Table("genre", "genre", "genres", Genre, is_list=False)
HONORIFICS = Table("honorifics", "honorific", "honorifics", Honorific, is_list=True)
TABLES = (AUTHORS, BOOKS, SHARED_NAMES, WORKS, GENRES, HONORIFICS)


def initials(id: str) -> str:
    """The two letters under which an id is filed: "ru" for ibn-rushd, "ra" for abd-al-razzaq."""
    return "".join(re.findall("[a-z]", _PASSED_OVER.sub("", id).lower()))[:2]


def home(table: Table, id: str) -> str:
    """Where the file that is named after an id belongs, such as aliases/books/ru/ibn-rushd.yaml."""
    within = initials(id) if table in (AUTHORS, BOOKS) else ""
    return PurePosixPath(table.folder, within, f"{id}.yaml").as_posix()


def file_named(root: Path, table: Table, id: str) -> str:
    """The file under `root` that is named after an id, wherever it lies. If there is none, its `home`."""
    file = home(table, id)
    if (root / file).exists():
        return file
    elsewhere = sorted((root / table.folder).rglob(glob.escape(f"{id}.yaml")))
    return elsewhere[0].relative_to(root).as_posix() if elsewhere else file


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
    raise InputError("There are no tables here. Run this in a clone of the repository, or give --root.")


def table_of(file: str) -> Table | None:
    """The table that a path relative to the root belongs to."""
    for table in TABLES if file.endswith(".yaml") else ():
        if file.startswith(f"{table.folder}/"):
            return table
    return {"aliases/shared-names.yaml": SHARED_NAMES, "aliases/sources.yaml": WORKS}.get(file)


def files_under(root: Path) -> Iterator[str]:
    """Every file in the tables' folders, but for notes and what editors and systems leave behind."""
    for folder in FOLDERS:
        files = []
        for parent, _, names in os.walk(root / folder):
            within = Path(parent).relative_to(root).as_posix()
            files += [f"{within}/{name}" for name in names]
        for file in sorted(files, key=_unfiled):
            if "/." not in file and not file.endswith((".md", "~", "/Thumbs.db", "/desktop.ini")):
                yield file


def _unfiled(file: str) -> str:
    """A key that puts authors and books in the same order, however they are filed."""
    table = table_of(file)
    return f"{table.folder}/{file.rpartition('/')[2]}" if table and table in (AUTHORS, BOOKS) else file


def misplaced(file: str) -> Problem:
    """The problem of a file that belongs to no table."""
    return Problem(file, 1, "This file would not be read.", MISPLACED)
