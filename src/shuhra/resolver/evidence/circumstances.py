"""Evidence from beyond the words: dates, fame, and how the question was put."""

from math import log1p

from shuhra.resolver.comparison import Comparison
from shuhra.resolver.evidence.registry import either_way, speaks_against, speaks_for


@either_way(author=-10.24, book=-6.91, genre=-1.27)
def base(found: Comparison) -> float:
    """Any candidate, against the chance that we lack what is meant."""
    return 1.0


@speaks_for(author=3.31, book=0.89)
def date_same(found: Comparison) -> float:
    """The stated year of death, or of birth, is the one on record."""
    return found.dates == "same"


@speaks_for(author=0.0, book=0.0)
def date_near(found: Comparison) -> float:
    """It is a few years out, as sources often are."""
    return found.dates == "near"


@either_way(author=0.89, book=0.18)
def date_possible(found: Comparison) -> float:
    """A stated century or birth allows the death on record."""
    return found.dates == "possible"


@speaks_against(author=-10.2, book=-1.5)
def date_other(found: Comparison) -> float:
    """The stated lifetime is someone else's."""
    return found.dates == "other"


@speaks_against(author=-2.66, book=-1.71)
def date_unchecked(found: Comparison) -> float:
    """An old date is stated, and the record has none, as those of recent authors don't."""
    return found.dates == "unchecked"


@either_way(author=-2.1, book=-3.16, genre=-1.5)
def record(found: Comparison) -> float:
    """It has a record, which lists more names for a query to fit by chance."""
    return found.entry.prominence > 0


@speaks_for(author=0.0, book=1.41, genre=1.05)
def prominence(found: Comparison) -> float:
    """Its prominence."""
    return found.entry.prominence / 5


@speaks_for(author=1.74, book=1.16, genre=1.47)
def prominence_alone(found: Comparison) -> float:
    """Its prominence, when a word or two is all there is: "al-Ghazali"."""
    return (
        (found.entry.prominence / 5) ** 2
        if found.count <= 2 and not (found.missed or found.author_words)
        else 0.0
    )


@speaks_for(author=1.51, book=0.02)
def bulk(found: Comparison) -> float:
    """An author's number of books, or a book's length."""
    return found.entry.bulk


@either_way(author=0.54, book=-0.07, genre=-3.48)
def untyped(found: Comparison) -> float:
    """The caller gave no type."""
    return found.query.question.type is None


@speaks_against(author=-2.79, book=-0.11, genre=-2.03)
def untyped_missed(found: Comparison) -> float:
    """So missed words may belong to another type: "X by Y"."""
    return 0.0 if found.query.question.type else log1p(found.missed)
