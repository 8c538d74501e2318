"""What the index holds about each author, book and genre."""

import math
from typing import NamedTuple

TYPES = ("author", "genre", "book")

#: How far a name identifies its bearer: a record's whole name, a catalogue's label, or a weak part.
WHOLE, LABEL, PART = range(3)


def rarity(count: int, size: int) -> float:
    """The information in a word that `count` of `size` entries have: 1 if it is unique, near 0 if common."""
    size = max(size, 1000)  # a handful of records says little about what is common
    return max(0.1, 1 - math.log(max(count, 1)) / math.log(size))


class Name(NamedTuple):
    """One name as token numbers. The bit masks have a bit for each token's position."""

    tokens: list[int]
    weights: list[float]
    total: float
    #: The position of the first word that isn't a filler or an honorific.
    head: int
    sons: int
    breaks: int
    articles: int
    strength: int
    #: The number of the shared-name rule that covers it.
    shared: int | None
    text: str
    kind: str


class Entry(NamedTuple):
    """One candidate."""

    number: int
    type: str
    names: list[Name]
    #: Every token of every name.
    tokens: frozenset[int]
    #: The tokens of the names that it is cited by: not its parts, nor its line of fathers.
    main: frozenset[int]
    #: 0 for a row with no record.
    prominence: int
    #: 0 to 1: how many books an author has, or how long a book is.
    bulk: float
    #: The earliest and latest death year that the evidence allows. For a book, its author's.
    died: list[int] | None
    author: int | None
    #: The tokens that describe each edition, in the card's order.
    editions: list[list[int]]
    #: The tokens of a person's given name.
    given: list[int]
    #: The other people to whom the catalogue ascribes a book.
    ascribed: list[int]


class SharedRule(NamedTuple):
    """The bearers of a shared name in order, and whether the first is its default."""

    members: list[int]
    has_default: bool
