"""What authors and books share: ids that records claim, recorded disagreements, and death years."""

from collections.abc import Iterable

from shuhra.catalogs import AuthorRow, BookRow
from shuhra.dates import Date
from shuhra.dates.values import OTHER_PERSON, SAME_YEAR, years_apart
from shuhra.identifiers import outside_identifiers, read_identifier
from shuhra.tables.collection import Tables
from shuhra.tables.models import Author, Book, Disagreement
from shuhra.text import fold


def shamela_ids(record: Author | Book) -> list[int]:
    """The Shamela rows that a record lists."""
    return record.shamela_ids


class Claims:
    """Which record lists each Shamela id, OpenITI URI, and VIAF, LC and Wikidata id."""

    def __init__(self, records: Iterable[Author | Book]) -> None:
        self._owners: dict[int | str, str] = {}
        for record in records:
            for claimed in (
                *shamela_ids(record),
                record.ids.openiti,
                *map(str.lower, outside_identifiers(vars(record.ids))),
            ):
                if claimed:
                    self._owners.setdefault(claimed, record.id)

    def owner(self, row: AuthorRow | BookRow) -> str | None:
        """The id of the record that lists one of the row's ids."""
        ids = (
            row.shamela_id,
            row.openiti,
            *(key for key, _ in filter(None, map(read_identifier, row.identifiers))),
        )
        return next((self._owners[id] for id in ids if id in self._owners), None)


def lists_uri(record: Author | Book, row: AuthorRow | BookRow) -> bool:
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


def is_ruled_out(record: Author | Book, row: AuthorRow | BookRow) -> bool:
    """Whether a disagreement names a row that the record doesn't list, and so says that it is another's."""
    if row.shamela_id is None or not record.disagreements or row.shamela_id in shamela_ids(record):
        return False
    return any(item.shamela == row.shamela_id for item in record.disagreements)


def death_gap(record: Author, row: AuthorRow) -> int | None:
    """The years between the row's death and the nearer of the record's, if both have one."""
    ours, theirs = {record.death.year, record.death.also}, {row.died_ah, row.died_also_ah}
    return min((abs(one - other) for one in ours for other in theirs if one and other), default=None)


def same_death(record: Author, row: AuthorRow) -> bool | None:
    """Whether two deaths are as close as sources for one person are. None if either is unknown."""
    ours, theirs = _death(record), row.lifespan.died
    return years_apart(ours.years, theirs.years) <= SAME_YEAR if ours and theirs else None


def may_be(record: Author, row: AuthorRow) -> bool:
    """Whether nothing rules the record out: a disagreement, or a birth or activity in another age."""
    ours, theirs = _death(record), row.lifespan.death_years
    if row.died_ah is None and ours and theirs and years_apart(ours.years, theirs) > OTHER_PERSON:
        return False
    return not is_ruled_out(record, row)


def _death(record: Author) -> Date | None:
    death = record.death
    return None if death.year is None else Date(death.year, death.qualifier, death.also)


def phrases(tables: Tables, *kinds: str) -> list[str]:
    """The honorifics table's phrases of some kinds, in both scripts."""
    entries = (item.record for item in tables.honorifics if item.record.kind in kinds)
    return [phrase for entry in entries for phrase in (*entry.ar, *entry.latin)]
