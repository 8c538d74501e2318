"""Shamela's own files: the API's export of three databases, and the desktop program's `master.db`."""

import re
import shutil
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from shuhra import vocabulary
from shuhra.catalogs.builder import CatalogBuilder, shamela_number
from shuhra.catalogs.database import Database, open_database
from shuhra.catalogs.rows import AuthorRow, BookRow, Catalog, CategoryRow
from shuhra.dates import Date, Lifespan, find_lifespans
from shuhra.errors import InputError
from shuhra.sheets import cell_id, cell_text
from shuhra.sheets.limits import check_archive

EXPORT_FILES = {table: f"{table}.sqlite" for table in ("category", "author", "book")}

#: Stands for a value that an incremental patch leaves as it was.
_UNCHANGED = "#"
_CARD_TITLE = re.compile(r"(?:^|[\r\n])\s*(?:اسم )?الكتاب\s*:[ \t]*([^\r\n]{1,300})(?=[\r\n]|$)")


class _Layout(NamedTuple):
    """The names of the columns. "{}" stands for the table's name."""

    id: str
    name: str
    category: str
    authors: str


_EXPORT = _Layout("id", "name", "category", "author")
_MASTER = _Layout("{}_id", "{}_name", "book_category", "authors")


def read_master(database: Database) -> Catalog:
    """Read `master.db`, or the export's three tables merged into one file. Hidden books are kept."""
    layout = _MASTER if "book_id" in database.columns("book") else _EXPORT
    return _catalog(database.path, dict.fromkeys(EXPORT_FILES, database), layout)


def read_export_folder(folder: Path, shown_as: Path | None = None) -> Catalog:
    """Read an unpacked export."""
    path = shown_as or folder
    if missing := [name for name in EXPORT_FILES.values() if not (folder / name).is_file()]:
        raise InputError(f"{path} is not a whole Shamela export: it lacks {', '.join(missing)}.")
    with ExitStack() as stack:
        databases = {
            table: stack.enter_context(open_database(folder / name, path / name))
            for table, name in EXPORT_FILES.items()
        }
        return _catalog(path, databases, _EXPORT)


def read_export_zip(path: Path) -> Catalog | None:
    """Read the export as it is downloaded. None if the archive has none of its files."""
    try:
        with zipfile.ZipFile(path) as archive, TemporaryDirectory() as folder:
            check_archive(path, archive)
            members = {PurePosixPath(name).name: name for name in archive.namelist()}
            found = [name for name in EXPORT_FILES.values() if name in members]
            for name in found:
                with archive.open(members[name]) as packed, Path(folder, name).open("wb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
            return read_export_folder(Path(folder), path) if found else None
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise InputError(f"{path} is a damaged or encrypted zip archive ({error}). Copy it again.") from None


def death(builder: CatalogBuilder, place: str, year: object, label: object) -> Lifespan | None:
    """A year of death, which Shamela qualifies in a label of its own: "بعد", "نحو 505" or "ق 4"."""
    life = builder.lifespan(place, year)
    if not life or not life.died:
        return life
    words = re.split(r"[\d\s.]", cell_text(label))
    if words[0] in vocabulary.words("labels", "century"):
        return life._replace(died=Date(life.died.year, "century"))
    if words[0] and (qualified := next(find_lifespans(f"{words[0]} {abs(life.died.year)} AH"), None)):
        said = qualified.lifespan.died
        return (
            life._replace(died=life.died._replace(qualifier=said.qualifier))
            if said and said.qualifier
            else life
        )
    return life


def _more_authors(database: Database) -> dict[str, list[object]]:
    """The authors and co-authors that `master.db` lists for each book in tables of their own."""
    authors = defaultdict(list)
    for table in ("author_book", "coauthor_book"):
        for row in database.rows(table, ["book_id", "author_id"]) if table in database.tables else ():
            authors[cell_id(row["book_id"])].append(row["author_id"])
    return authors


def _catalog(path: Path, databases: Mapping[str, Database], layout: _Layout) -> Catalog:
    builder = CatalogBuilder(path, "shamela")

    def rows(table: str, *optional: str) -> Iterator[tuple[str, str, str, dict[str, object]]]:
        id_column, name_column = layout.id.format(table), layout.name.format(table)
        deleted = []
        for row in databases[table].rows(table, [id_column, name_column], ["is_deleted", *optional]):
            row_id = cell_id(row[id_column])
            if cell_id(row.pop("is_deleted")) == "1":
                deleted.append(row_id)
                continue
            if unchanged := [column for column, value in row.items() if value == _UNCHANGED]:
                builder.notice(
                    f"{table} {row_id}",
                    f"This incremental patch doesn't give its {', '.join(unchanged)}. Use a full export.",
                )
                row |= dict.fromkeys(unchanged)
            yield f"{table} {row_id}", row_id, cell_text(row[name_column]), row
        if deleted:
            builder.notice(f"{table} {', '.join(deleted)}", "Marked as deleted, and so left out.")

    for place, row_id, name, _ in rows("category"):
        builder.add_category(place, CategoryRow(row_id, name, shamela_number(row_id)))
    for place, row_id, name, row in rows("author", "death_number", "death_text"):
        died = death(builder, place, row["death_number"], row["death_text"])
        builder.add_author(place, AuthorRow(row_id, name, shamela_id=shamela_number(row_id)).dated(died))
    more_authors = _more_authors(databases["book"])
    for place, row_id, name, row in rows(
        "book", layout.category, layout.authors, "main_author", "bibliography"
    ):
        listed = re.split("[,،]", cell_text(row[layout.authors]))
        authors = map(cell_id, [row["main_author"], *listed, *more_authors.get(row_id, ())])
        card_titles = map(cell_text, _CARD_TITLE.findall(str(row["bibliography"] or ""))[:1])
        book = BookRow(
            row_id,
            name,
            author_ids=tuple(dict.fromkeys(author for author in authors if author not in ("", "0"))),
            category_id=cell_id(row[layout.category]) or None,
            other_titles=tuple(title for title in card_titles if title not in ("", name)),
            shamela_id=shamela_number(row_id),
        )
        builder.add_book(place, book)
    return builder.finish()
