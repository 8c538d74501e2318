"""From what someone typed to the records that it means."""

import re

from shuhra.errors import InputError
from shuhra.tables import layout
from shuhra.tables.checks.names import key_of
from shuhra.tables.checks.references import REFERS_TO, suggestion
from shuhra.tables.collection import KeyPath, Sourced, Tables
from shuhra.tables.models import AUTHORLESS, ID_PATTERN, Author, Book, Genre
from shuhra.tables.problems import quoted

Named = Author | Book | Genre
#: The table of each type of record.
TABLES = {"author": layout.AUTHORS, "book": layout.BOOKS, "genre": layout.GENRES}
#: The kind of alias that a name is when no more is known.
PLAIN_ALIAS = {"author": "known-as", "book": "popular-name", "genre": "known-as"}
#: A book's author is the name of its file. Here it is a key like the others.
AUTHOR = "author"
_REFERS_TO = REFERS_TO | {AUTHOR: "author", "within": "genre"}
#: The keys that hold other records' ids.
REFERENCES = {*_REFERS_TO, "members"}


def find(tables: Tables, reference: str) -> tuple[str, Sourced[Named]]:
    """The type and record of an id, which may be a former one and may lack its type."""
    wanted, _, id = reference.strip().lower().rpartition(":")
    ids = {
        (type, known): source
        for type, sources in tables.by_type().items()
        for source in sources
        for known in (*source.record.former_ids, source.record.id)
        if wanted in ("", type)
    }
    found = [(type, ids[type, id]) for type in TABLES if (type, id) in ids]
    if len(found) == 1:
        return found[0]
    if found:
        raise InputError(f"Say which: {' or '.join(f'{type}:{id}' for type, _ in found)}.")
    if any(tables.is_unread(type, id) for type in TABLES if wanted in ("", type)):
        raise InputError(f"{quoted(reference)} is in no file that can be read. Run `shuhra check`.")
    hint = suggestion(id, [source for (_, known), source in ids.items() if known == source.record.id])
    raise InputError(f"No record has the id {quoted(reference)}.{hint}")


def id_of(tables: Tables, type: str, reference: str) -> str:
    """The current id of a record of one type."""
    return find(tables, f"{type}:{reference.removeprefix(f'{type}:')}")[1].record.id


def author_id(tables: Tables, reference: str) -> str:
    """What a book's file is named after: an author's current id, "anonymous" or "collective"."""
    return reference if reference in AUTHORLESS else id_of(tables, "author", reference)


def check_free(tables: Tables, type: str, id: str, advice: str) -> None:
    """Refuse a new id that is malformed, or that a record has or once had."""
    if not re.fullmatch(ID_PATTERN, id):
        raise InputError(f"{quoted(id)} can't be an id. Write lower-case words joined by hyphens.")
    taken = {known for s in tables.by_type()[type] for known in (s.record.id, *s.record.former_ids)}
    if id in {*taken, *AUTHORLESS} or (type, id) in tables.unread:
        raise InputError(f"The {type} id `{id}` is taken. {advice}")


def type_at(path: KeyPath) -> str | None:
    """The type of record whose id stands at this path in a record, if it is an id that does."""
    key = str(path[0])
    return str(path[1]).removesuffix("s") if key == "members" else _REFERS_TO.get(key)


def sharers(tables: Tables, type: str, name: str) -> list[str]:
    """The ids that the table of shared names gives for a name."""
    entries = (source.record for source in tables.shared_names if source.record.type == type)
    return [id for entry in entries if key_of(name) in map(key_of, entry.names) for id in entry.members]
