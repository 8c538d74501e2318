"""Deciding which record an author row is."""

from collections.abc import Collection

from shuhra.catalogs import AuthorRow, parse_person
from shuhra.compiler.linking.asking import Fit
from shuhra.compiler.linking.records import Records, names
from shuhra.compiler.linking.statements import has_recorded_label, is_ruled_out, lists_uri
from shuhra.compiler.links import Decision, doubtful
from shuhra.dates import Date
from shuhra.dates.values import SAME_YEAR, years_apart
from shuhra.index.entries import WELL_KNOWN
from shuhra.resolver.question import Question
from shuhra.tables.models import Author
from shuhra.text import name_key

#: Deaths further apart than this are two people's, whatever the id says.
_GENERATION = 25
#: The share of a row's name that a record must account for, where no death year bears an id out.
_MOST = 0.5


def death_gap(record: Author, row: AuthorRow) -> int | None:
    """The years between the row's death and the nearer of the record's, if both have one."""
    ours, theirs = {record.death.year, record.death.also}, {row.died_ah, row.died_also_ah}
    return min((abs(one - other) for one in ours for other in theirs if one and other), default=None)


def same_death(record: Author, row: AuthorRow) -> bool | None:
    """Whether two deaths are as close as sources for one person are. None if either is unknown."""
    ours, theirs = record.death, row.lifespan.died
    if ours.year is None or theirs is None:
        return None
    return years_apart(Date(ours.year, ours.qualifier, ours.also).years, theirs.years) <= SAME_YEAR


def name_agrees(records: Records, row: AuthorRow, id: str) -> bool:
    """Whether the row's name is the record's. With the same death year, a part of it will do."""
    least = 0 if same_death(records.authors[id], row) else _MOST
    return id in records.bearers(row) or any(
        found.share >= least for found in records.asker.compared(_wordings(row), id)
    )


def decide_author(records: Records, row: AuthorRow, wrote: Collection[str]) -> Decision:
    """Link a row. `wrote` holds the authors of the records whose titles the row's books have."""
    owner = records.owner(row)
    if owner and _keeps_its_id(records, row, owner):
        return Decision(owner, "id")

    def is_open(id: str) -> bool:
        return id != owner and not is_ruled_out(records.authors[id], row)

    signed = [
        id
        for id in {*records.bearers(row), *wrote}
        if is_open(id) and _has_two_signs(records, row, id, wrote)
    ]
    if len(signed) == 1:
        return Decision(signed[0], "name")
    fits = records.asker.fits(_wordings(row, records.asker.entries("author", wrote)))
    return _among(records, row, [fit for fit in fits if is_open(fit.id)], wrote)


def _has_two_signs(records: Records, row: AuthorRow, id: str, wrote: Collection[str]) -> bool:
    """Whether a name agrees, and the death year or a book too. Against a date, the name must be exact."""
    record, bearers = records.authors[id], records.bearers(row)
    if id in bearers and id in wrote:
        return not _is_of_another_age(record, row)
    is_undated = not (row.lifespan.death_years or bearers)
    return (same_death(record, row) or is_undated) and name_agrees(records, row, id)


def _among(records: Records, row: AuthorRow, fits: list[Fit], wrote: Collection[str]) -> Decision:
    """Take the resolver's first candidate if it alone is confirmed, or if it has no rival and a full name."""
    confirmed = [fit for fit in fits if _is_confirmed(records, row, fit, wrote)]
    if fits and (confirmed == fits[:1] or (len(fits) == 1 and _is_enough(records, row, fits[0]))):
        return Decision(fits[0].id, "name")
    likely = (fit.id for fit in fits if fit.is_sure or not fit.found.missed)
    coeval = [id for id in likely if not _is_of_another_age(records.authors[id], row)]
    return doubtful(coeval, "no death year or book confirms it")


def _wordings(row: AuthorRow, expected: int = 0) -> list[Question]:
    lifespan = row.lifespan if row.lifespan.death_years else None
    return [Question(name, "author", lifespan=lifespan, expected=expected) for name in names(row)]


def _keeps_its_id(records: Records, row: AuthorRow, id: str) -> bool:
    """Whether a row whose id the record lists is still that person, and not a namesake."""
    record = records.authors[id]
    if lists_uri(record, row) or has_recorded_label(record, row.shamela_id, row.name):
        return True
    return not _is_of_another_age(record, row) and name_agrees(records, row, id)


def _is_of_another_age(record: Author, row: AuthorRow) -> bool:
    """Whether the deaths are a generation apart, and no entry of `disagreements` explains it."""
    is_far = same_death(record, row) is False and (death_gap(record, row) or 0) > _GENERATION
    disputes = (entry for entry in record.disagreements if entry.about == "died")
    return is_far and not any(
        row.shamela_id is None or entry.shamela in (None, row.shamela_id) for entry in disputes
    )


def _is_confirmed(records: Records, row: AuthorRow, fit: Fit, wrote: Collection[str]) -> bool:
    """Whether the year of death or a book bears out a candidate, who is sure or has all of the name."""
    gap = death_gap(records.authors[fit.id], row)
    if fit.id in wrote or gap == 0:
        return (fit.is_sure or not fit.found.missed) and fit.found.dates != "other"
    return fit.is_sure and gap is not None and gap <= SAME_YEAR


def _is_enough(records: Records, row: AuthorRow, fit: Fit) -> bool:
    """Whether a name alone points to one person: their main name, a line of fathers or a famous name."""
    found, main = fit.found, records.authors[fit.id].name
    if {name_key(parse_person(name)[0]) for name in names(row)} & {name_key(main.ar), name_key(main.en)}:
        return found.dates != "other"
    has_lineage = found.person.given > 0 and found.person.father > 0 and not found.missed
    is_telling = found.count > 1 or found.entry.prominence > WELL_KNOWN
    is_whole = fit.id in records.bearers(row) or (
        found.whole and found.is_usually_spelt and not found.disorder
    )
    return fit.is_sure and (has_lineage or (is_telling and is_whole))
