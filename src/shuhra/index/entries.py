"""What the index holds about each author, book and genre.

To add a fact, add a field to `IndexEntry` and fill it in `documents.Corpus.entry`. Put it after `cited`, and
raise `INDEX_VERSION`, since fields are stored by position. A tuple or a set is read back as a list.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from shuhra.dates.values import Years

TYPES = ("author", "genre", "book")

#: How far a name identifies its bearer: a record's whole name, a catalogue's label, or a weak part.
WHOLE, LABEL, PART = range(3)

#: The prominence from which students of a field know a name, from which every student does, and the highest.
WELL_KNOWN, FAMOUS, BEST_KNOWN = 3, 4, 5

#: A handful of records says little about what is common, so there are taken to be at least this many.
_FEWEST_ENTRIES = 1000
_LEAST_INFORMATION = 0.1


def rarity(count: int, size: int) -> float:
    """The information in a word that `count` of `size` entries have: 1 if it is unique, near 0 if common."""
    return max(_LEAST_INFORMATION, 1 - math.log(max(count, 1)) / math.log(max(size, _FEWEST_ENTRIES)))


class IndexedName(NamedTuple):
    """One name as term numbers. `sons`, `breaks` and `articles` have a bit for each position."""

    terms: list[int]
    #: The information in each term, and their sum.
    weights: list[float]
    total: float
    #: The position of the first word that isn't a filler or an honorific.
    head: int
    #: The words that follow "ibn", a pause or "fi", and the article.
    sons: int
    breaks: int
    articles: int
    strength: int
    #: Whether people cite its bearer by it, as they don't by a kunya, a line of fathers or a name of many.
    cited: bool
    #: The number of the shared-name rule that covers it, and whether that makes this bearer its default.
    shared: int | None
    is_default: bool
    text: str
    kind: str
    #: How crowded it is in the reference works. For a person's name, the people who have each of its words.
    #: For a title, the authors with one that has its first word, its first two, and so on from `head`.
    crowd: list[int]


class IndexEntry(NamedTuple):
    """One candidate."""

    number: int
    type: str
    names: list[IndexedName]
    #: Every term of every name, and those of the names that it is cited by.
    terms: frozenset[int]
    cited: frozenset[int]
    #: The terms of each of its epithets, which are not among `terms`.
    epithets: Sequence[list[int]] = ()
    #: 0 for a row with no record.
    prominence: int = 0
    #: 0 to 1: how many books an author has, or how long a book is.
    bulk: float = 0.0
    #: The years in which the person, or the book's author, can have died and been born.
    died: Years | None = None
    born: Years | None = None
    living: bool = False
    #: A person's terms for each part of the name, by the lower-case names of `text.personal.Part`.
    parts: dict[str, list[int]] | None = None
    #: A book's author, then its co-authors and the others to whom the catalogue ascribes it.
    authors: Sequence[int] = ()
    #: For each of a book's editions, the terms of its recension, editor and publisher.
    editions: Sequence[list[int]] = ()
    #: Whether it is the hadith collection that its compiler's name stands for in a citation.
    flagship: bool = False
    #: The same terms for each printed edition that the catalogue lacks.
    printings: Sequence[list[int]] = ()
    #: Whether the records dispute or deny that the book is its author's.
    is_doubted: bool = False
    #: What a person is known as, such as "physician".
    fields: Sequence[str] = ()


class SharedRule(NamedTuple):
    """The bearers of a shared name in order, and whether the first is its default."""

    members: list[int]
    has_default: bool
