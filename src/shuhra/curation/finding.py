"""From what someone typed to the records that it means."""

from shuhra.errors import InputError
from shuhra.tables import layout
from shuhra.tables.checks.names import key_of
from shuhra.tables.checks.references import suggestion
from shuhra.tables.collection import Sourced, Tables
from shuhra.tables.models import Author, Book, Genre
from shuhra.tables.problems import quoted

Named = Author | Book | Genre
#: The table of each type of record.
TABLES = {"author": layout.AUTHORS, "book": layout.BOOKS, "genre": layout.GENRES}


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


def sharers(tables: Tables, type: str, name: str) -> list[str]:
    """The ids that the table of shared names gives for a name."""
    entries = (source.record for source in tables.shared_names if source.record.type == type)
    return [id for entry in entries if key_of(name) in map(key_of, entry.names) for id in entry.members]
