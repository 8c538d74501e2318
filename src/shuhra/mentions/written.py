"""Who can be cited in a text of a known date."""

from weakref import WeakKeyDictionary

from shuhra.dates import DateError, read_lifespan
from shuhra.dates.values import OLDEST
from shuhra.errors import QueryError, quoted
from shuhra.index.bitsets import bitset
from shuhra.index.entries import IndexEntry
from shuhra.index.reading import Index
from shuhra.resolver.lifetimes import RECENT
from shuhra.resolver.question import EVERYTHING
from shuhra.resolver.reading import checked_text, read_question
from shuhra.resolver.search import Search

#: Nobody is cited before this age or, if the birth is unknown, longer than this before the death.
_YOUNGEST, _LONGEST_CAREER = 20, 60

_first_years = WeakKeyDictionary[Index, list[tuple[int, int]]]()


def citable(search: Search, written: str | int | None) -> int:
    """The entries that a text can name, as a bit set. `written` is its date, or its author's name or id."""
    if written is None:
        return EVERYTHING
    year = _year(search, checked_text(str(written) if type(written) is int else written, "date of writing"))
    if year is None:
        return EVERYTHING
    index = search.index
    if index not in _first_years:
        years = ((_first_year(index.entry(number)), number) for number in range(index.size))
        _first_years[index] = [(first, number) for first, number in years if first is not None]
    return ~bitset((number for first, number in _first_years[index] if first > year), index.size)


def _year(search: Search, written: str) -> int | None:
    """The latest year AH in which the text can have been written, or None for an author who is alive."""
    try:
        life = read_lifespan(written, "ah")
    except DateError:
        outcome = search.weigh(read_question(written, "author"))
    else:
        date = life.died or life.active
        return date.years[1] if date else None
    if not outcome.is_sure:
        raise QueryError(
            f"{quoted(written)} is no date, and no author whom we can be sure of.",
            remedy="Write a year as 852 AH or 1449 CE, or give an author's id.",
        )
    author = outcome.candidates[0].found.entry
    if not (author.died or author.born or author.living):
        raise QueryError(f"{quoted(written)} has no dates on record.", remedy="Write a year, as in 852 AH.")
    return author.died[1] if author.died else author.born[1] + OLDEST if author.born else None


def _first_year(entry: IndexEntry) -> int | None:
    """The earliest year in which a person, or a book's author, can have been cited."""
    if entry.born:
        # A reader cites an author who died young, too.
        return min(entry.born[0] + _YOUNGEST, entry.died[0] if entry.died else entry.born[0] + _YOUNGEST)
    if entry.died:
        return entry.died[0] - _LONGEST_CAREER
    is_recent = entry.living or (entry.type != "genre" and not entry.prominence)
    return RECENT - _LONGEST_CAREER if is_recent else None
