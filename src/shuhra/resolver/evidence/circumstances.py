"""Evidence from beyond the words: dates, fame, and how the question was put."""

from math import log1p

from shuhra.resolver.comparison import Comparison
from shuhra.resolver.evidence.registry import either_way, speaks_against, speaks_for


@either_way(author=-8.89, book=-5.73, genre=-4.07)
def base(found: Comparison) -> float:
    """Any candidate, against the chance that we lack what is meant."""
    return 1.0


@speaks_for(author=2.99, book=1.29)
def date_same(found: Comparison) -> float:
    """The stated year of death, or of birth, is the one on record."""
    return found.dates == "same"


@speaks_for(book=0.23)
def date_near(found: Comparison) -> float:
    """It is a few years out, as sources often are."""
    return found.dates == "near"


@either_way(author=0.77, book=0.24)
def date_possible(found: Comparison) -> float:
    """A stated century or birth allows the death on record."""
    return found.dates == "possible"


@speaks_against(author=-9.98, book=-7.14)
def date_other(found: Comparison) -> float:
    """The stated lifetime is someone else's."""
    return found.dates == "other"


@speaks_against(author=-2.79, book=-1.98)
def date_unchecked(found: Comparison) -> float:
    """An old date is stated, and the record has none, as those of recent authors don't."""
    return found.dates == "unchecked"


@either_way(author=-2.07, book=-2.64, genre=-1.35)
def record(found: Comparison) -> float:
    """It has a record, which lists more names for a query to fit by chance."""
    return found.entry.prominence > 0


@speaks_for(book=0.09, genre=1.9)
def prominence(found: Comparison) -> float:
    """Its prominence."""
    return found.entry.prominence / 5


@speaks_for(book=0.77, genre=0.77)
def prominence_alone(found: Comparison) -> float:
    """Its prominence, when a word or two is all there is: "al-Ghazali"."""
    return (
        (found.entry.prominence / 5) ** 2
        if found.count <= 2 and not (found.missed or found.author_words)
        else 0.0
    )


@speaks_for(author=0.76, book=0.03)
def bulk(found: Comparison) -> float:
    """An author's number of books, or a book's length."""
    return found.entry.bulk


@either_way(author=0.14, book=-0.23, genre=-3.54)
def untyped(found: Comparison) -> float:
    """The caller gave no type."""
    return found.query.question.type is None


@speaks_against(author=-1.23, genre=-1.88)
def untyped_missed(found: Comparison) -> float:
    """So missed words may belong to another type: "X by Y"."""
    return 0.0 if found.query.question.type else log1p(found.missed)


@speaks_for(author=1.74, book=1.6)
def famous_and_whole(found: Comparison) -> float:
    """The query has all of a name that a well-known record is cited by, and nothing foreign to it."""
    is_all = found.covers and found.name.cited and not (found.missed or found.aside or found.person.conflicts)
    return max(found.entry.prominence - 2, 0) / 3 if is_all else 0.0


@speaks_for(author=2.02, book=2.43)
def usual_bearer(found: Comparison) -> float:
    """The query holds a shared name whose default this is, and nothing points to another bearer."""
    hits = found.query.hits
    is_named = any(name.is_default and all(term in hits for term in name.terms) for name in found.entry.names)
    return is_named and not (found.missed or found.author_words or found.person.conflicts)
