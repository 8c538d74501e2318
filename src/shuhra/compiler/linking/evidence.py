"""What authors and books share: ids that records claim, recorded disagreements, and death years."""

from collections.abc import Iterable

from shuhra.catalogs import AuthorRow, BookRow
from shuhra.tables.collection import Tables
from shuhra.tables.models import Author, Book, Disagreement
from shuhra.text import fold

#: By how many years a row may differ from a record and still be the same death.
_TOLERANCE = {None: 2, "about": 15, "after": 30, "before": 30, "century": 60}


def shamela_ids(record: Author | Book) -> list[int]:
    """The Shamela rows that a record lists."""
    return record.shamela_ids if isinstance(record, Author) else [row.shamela for row in record.editions]


class Claims:
    """Which record lists each Shamela id and OpenITI URI."""

    def __init__(self, records: Iterable[Author | Book]) -> None:
        self._owners: dict[int | str, str] = {}
        for record in records:
            for claimed in (*shamela_ids(record), record.ids.openiti):
                if claimed:
                    self._owners.setdefault(claimed, record.id)

    def owner(self, row: AuthorRow | BookRow) -> str | None:
        """The id of the record that lists one of the row's ids."""
        return self._owners.get(row.shamela_id or "") or self._owners.get(row.openiti or "")


def recorded(record: Author | Book, about: str, shamela_id: int | None) -> list[Disagreement]:
    """The record's entries of one kind that concern a row, or every row."""
    return [
        item for item in record.disagreements if item.about == about and item.shamela in (None, shamela_id)
    ]


def has_recorded_label(record: Author | Book, shamela_id: int | None, label: str) -> bool:
    """Whether a `name` disagreement vouches for this very label."""
    return any(fold(item.catalog or "") == fold(label) for item in recorded(record, "name", shamela_id))


def is_ruled_out(record: Author | Book, row: AuthorRow | BookRow) -> bool:
    """Whether a disagreement names a row that the record doesn't list, and so says that it is another's."""
    if row.shamela_id is None or not record.disagreements or row.shamela_id in shamela_ids(record):
        return False
    return any(item.shamela == row.shamela_id for item in record.disagreements)


def death_gap(record: Author, row: AuthorRow) -> int | None:
    """The years between the row's death and the nearer of the record's, if both have one."""
    death = record.death
    years = [year for year in (death.year, death.also) if year is not None]
    return min(abs(year - row.died_ah) for year in years) if years and row.died_ah is not None else None


def same_death(record: Author, row: AuthorRow) -> bool | None:
    """Whether two deaths are as close as sources for one person are. None if either is unknown."""
    gap = death_gap(record, row)
    if gap is None:
        return None
    return gap <= max(_TOLERANCE[record.death.qualifier], _TOLERANCE.get(row.died_qualifier, 2))


def phrases(tables: Tables, *kinds: str) -> list[str]:
    """The honorifics table's phrases of some kinds, in both scripts."""
    entries = (item.record for item in tables.honorifics if item.record.kind in kinds)
    return [phrase for entry in entries for phrase in (*entry.ar, *entry.latin)]
