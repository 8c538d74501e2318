"""What the records state about catalogue rows: the ids that they list, and their `disagreements`."""

from collections.abc import Iterable

from shuhra.catalogs import AuthorRow, BookRow
from shuhra.identifiers import outside_identifiers, read_identifier
from shuhra.tables.models import Author, Book, Disagreement
from shuhra.text import fold

Row = AuthorRow | BookRow


class Claims:
    """Which record lists each Shamela id, OpenITI URI, and VIAF, LC and Wikidata id."""

    def __init__(self, records: Iterable[Author | Book]) -> None:
        self._owners: dict[int | str, str] = {}
        for record in records:
            outside = map(str.lower, outside_identifiers(vars(record.ids)))
            for claimed in filter(None, (*record.shamela_ids, record.ids.openiti, *outside)):
                self._owners.setdefault(claimed, record.id)

    def owner(self, row: Row) -> str | None:
        """The id of the record that lists one of the row's ids."""
        outside = (key for key, _ in filter(None, map(read_identifier, row.identifiers)))
        ids = (row.shamela_id, row.openiti, *outside)
        return next((self._owners[id] for id in ids if id in self._owners), None)


def lists_uri(record: Author | Book, row: Row) -> bool:
    """Whether a record lists a row's OpenITI URI. Unlike a Shamela id, a URI is never given to another."""
    return row.openiti is not None and row.openiti == record.ids.openiti


def recorded(record: Author | Book, about: str, shamela_id: int | None) -> list[Disagreement]:
    """The record's entries of one kind that concern a row, or every row."""
    return [
        item for item in record.disagreements if item.about == about and item.shamela in (None, shamela_id)
    ]


def has_recorded_label(record: Author | Book, shamela_id: int | None, label: str) -> bool:
    """Whether a `name` disagreement vouches for this very label."""
    return any(fold(item.catalog or "") == fold(label) for item in recorded(record, "name", shamela_id))


def is_ruled_out(record: Author | Book, row: Row) -> bool:
    """Whether a disagreement names a row that the record doesn't list, and so says that it is another's."""
    is_unlisted = row.shamela_id is not None and row.shamela_id not in record.shamela_ids
    return is_unlisted and any(item.shamela == row.shamela_id for item in record.disagreements)
