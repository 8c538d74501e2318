"""Evidence from beyond the words: dates, fame, and how the question was put."""

from math import log1p

from shuhra.resolver.comparison import Comparison
from shuhra.resolver.evidence.registry import either_way, speaks_against, speaks_for


@either_way(author=-9.17, book=-5.66, genre=-3.44)
def base(found: Comparison) -> float:
    """Any candidate, against the chance that we lack what is meant."""
    return 1.0


@speaks_for(author=3.27, book=1.26)
def date_same(found: Comparison) -> float:
    """The stated year of death, or of birth, is the one on record."""
    return found.dates == "same"


@speaks_for(author=0.0, book=0.05)
def date_near(found: Comparison) -> float:
    """It is a few years out, as sources often are."""
    return found.dates == "near"


@either_way(author=0.89, book=0.27)
def date_possible(found: Comparison) -> float:
    """A stated century or birth allows the death on record."""
    return found.dates == "possible"


@speaks_against(author=-10.12, book=-6.51)
def date_other(found: Comparison) -> float:
    """The stated lifetime is someone else's."""
    return found.dates == "other"


@speaks_against(author=-2.91, book=-2.05)
def date_unchecked(found: Comparison) -> float:
    """An old date is stated, and the record has none, as those of recent authors don't."""
    return found.dates == "unchecked"


@either_way(author=-2.1, book=-2.6, genre=-1.42)
def record(found: Comparison) -> float:
    """It has a record, which lists more names for a query to fit by chance."""
    return found.entry.prominence > 0


@speaks_for(author=0.0, book=0.16, genre=1.81)
def prominence(found: Comparison) -> float:
    """Its prominence."""
    return found.entry.prominence / 5


@speaks_for(author=0.0, book=0.74, genre=0.97)
def prominence_alone(found: Comparison) -> float:
    """Its prominence, when a word or two is all there is: "al-Ghazali"."""
    return (
        (found.entry.prominence / 5) ** 2
        if found.count <= 2 and not (found.missed or found.author_words)
        else 0.0
    )


@speaks_for(author=0.87, book=0.1)
def bulk(found: Comparison) -> float:
    """An author's number of books, or a book's length."""
    return found.entry.bulk


@either_way(author=0.63, book=-0.06, genre=-3.38)
def untyped(found: Comparison) -> float:
    """The caller gave no type."""
    return found.query.question.type is None


@speaks_against(author=-2.65, book=0.0, genre=-1.91)
def untyped_missed(found: Comparison) -> float:
    """So missed words may belong to another type: "X by Y"."""
    return 0.0 if found.query.question.type else log1p(found.missed)


@speaks_for(author=1.15, book=1.15)
def famous_and_whole(found: Comparison) -> float:
    """The query has all of a name that a well-known record is cited by, and nothing foreign to it."""
    is_all = found.covers and found.name.cited and not (found.missed or found.aside or found.person.conflicts)
    return max(found.entry.prominence - 2, 0) / 3 if is_all else 0.0


@speaks_for(author=1.89, book=2.62)
def usual_bearer(found: Comparison) -> float:
    """The query holds a shared name whose default this is, and nothing points to another bearer."""
    hits = found.query.hits
    is_named = any(name.is_default and all(term in hits for term in name.terms) for name in found.entry.names)
    return is_named and not (found.missed or found.author_words or found.person.conflicts)
