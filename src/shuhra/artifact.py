"""Opening a compiled artifact, and refusing one that can't be trusted."""

import sqlite3
from pathlib import Path

from shuhra import checksums
from shuhra.errors import ArtifactError
from shuhra.holding import mark_held

#: The version of the documented tables. Every release reads all earlier versions.
FORMAT_VERSION = 1

#: "SHRA", in the SQLite header's application id.
APPLICATION_ID = 0x53485241

#: The columns, and the whole tables, that an artifact of the first release lacks.
_ADDED = {
    "authors": "name_translit born_ah born_qualifier born_also_ah school tradition viaf lc tdv placeholder "
    "theology",
    "books": "name_translit language attribution attribution_note authorship role",
    "genres": "parent_id is_group",
    "group_members": "group_id member_id position",
    "names": "language",
    "schools": "id name_ar name_en",
    "traditions": "id name_ar name_en",
    "regions": "id name_ar name_en parent_id",
    "author_regions": "author_id region_id",
    "teachers": "student_id teacher_id",
    "book_authors": "book_id author_id",
    "held_within": "book_id catalog_id",
    "sources": "id work at field author_id book_id",
    "source_statements": "id work at field says author_id book_id",
    "reference_works": "id name_ar name_en author_ar author_en edition cited_by note",
    "theologies": "id name_ar name_en",
    "fields": "id name_ar name_en",
    "author_fields": "author_id field_id",
    "attributions": "book_id author_id",
    "editions": "place year volumes",
    "other_editions": "book_id position variant recension_ar recension_en editor publisher place year "
    "volumes shamela",
}

_REBUILD = "Make one with `shuhra build -o FILE`."


def tristate(value: int | None) -> bool | None:
    """An artifact's 1, 0 and NULL."""
    return None if value is None else bool(value)


def damaged(path: Path, cause: object) -> ArtifactError:
    """The error for a file that can't be read as an artifact."""
    return ArtifactError(f"{path} is damaged or is not a Shuhra artifact ({cause}). {_REBUILD}")


def is_another_file(path: Path) -> bool:
    """Whether the path holds something that is neither an artifact nor what is left of a truncated one."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        header = file.read(72)
    magic, application = b"SQLite format 3\0", APPLICATION_ID.to_bytes(4)
    return not (magic.startswith(header[:16]) and application.startswith(header[68:]))


def connect(path: Path) -> tuple[sqlite3.Connection, dict[str, str]]:
    """A read-only connection and the `meta` table.

    The connection keeps the file that it opened, so a build that replaces it disturbs nothing.
    """
    if not path.is_file():
        raise ArtifactError(f"There is no artifact at {path}. {_REBUILD}")
    try:
        db = sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True, check_same_thread=False)
    except sqlite3.Error as error:
        raise ArtifactError(f"Can't open {path}: {error}.") from None
    try:
        meta = _checked_meta(db, path)
        upgrade(db)
        return db, meta
    except (sqlite3.Error, UnicodeDecodeError) as error:
        db.close()
        raise damaged(path, error) from None
    except BaseException:
        db.close()
        raise


def verify(db: sqlite3.Connection, meta: dict[str, str], path: Path) -> None:
    """Refuse an artifact whose documented tables are damaged. It reads them all, so `connect` doesn't."""
    try:
        checksums.verify(db, meta)
    except (sqlite3.Error, ValueError, TypeError) as error:
        raise damaged(path, error) from None


def in_memory(db: sqlite3.Connection) -> sqlite3.Connection:
    """A copy of a connection's artifact that needs no file."""
    copy = sqlite3.connect(":memory:", check_same_thread=False)
    db.backup(copy)
    upgrade(copy, in_place=True)
    return copy


def upgrade(db: sqlite3.Connection, in_place: bool = False) -> None:
    """Make an older artifact show today's tables and columns, empty. `connect` does this for its caller.

    The file is left alone and only this connection sees them, unless `in_place`, which is for a copy.
    """
    # Release 0.1.0 had no co-authors, and marked as held only what has a catalogue row of its own.
    marks_only_rows = not db.execute("PRAGMA table_info(book_authors)").fetchall()
    for table, columns in _ADDED.items():
        present = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
        if not (missing := [column for column in columns.split() if column not in present]):
            continue
        if not in_place:
            db.execute("PRAGMA temp_store = MEMORY")
        if not present:
            db.execute(f"CREATE TABLE {'main' if in_place else 'temp'}.{table} ({', '.join(missing)})")
        elif in_place:
            db.executescript("".join(f"ALTER TABLE {table} ADD {column};" for column in missing))
        else:
            # A view would have no rowid, by which readers keep the rows' order.
            nulls = ", ".join(f"NULL AS {column}" for column in missing)
            db.execute(f"CREATE TEMP TABLE {table} AS SELECT *, {nulls} FROM main.{table} ORDER BY rowid")
    if marks_only_rows:
        with db:
            mark_held(db)


def _checked_meta(db: sqlite3.Connection, path: Path) -> dict[str, str]:
    try:
        application, pages, page_size = (
            db.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "page_count", "page_size")
        )
        if application != APPLICATION_ID:
            raise damaged(path, "it lacks Shuhra's header")
        meta = dict(db.execute("SELECT key, value FROM meta"))
        version = int(meta["format_version"])
    except (sqlite3.Error, KeyError, ValueError) as error:
        raise damaged(path, error) from None
    if version > FORMAT_VERSION:
        raise ArtifactError(
            f"{path} is in format {version}, and this release of Shuhra reads up to format {FORMAT_VERSION}. "
            "Upgrade Shuhra, or build the artifact again with this release."
        )
    if path.stat().st_size % page_size or not pages:
        raise damaged(path, "it is cut short")
    return meta
