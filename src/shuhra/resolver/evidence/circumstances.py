"""Evidence from beyond the words: dates, fame, and how the question was put."""

from math import log1p

from shuhra.index.entries import TYPES, WELL_KNOWN
from shuhra.resolver.comparison import Comparison
from shuhra.resolver.evidence.registry import either_way, objects, speaks_against, speaks_for
from shuhra.text.wordlists import spelled_list

#: The share of a name that is most of it.
_MOST = 0.75


@either_way(*TYPES)
def base(found: Comparison) -> float:
    """Any candidate starts from the odds that the query means something that has no record."""
    return 1.0


@speaks_for("author", "book")
def date_same(found: Comparison) -> float:
    """The query's year of death or birth is the one on record."""
    return found.dates == "same"


@either_way("author", "book")
def date_near(found: Comparison) -> float:
    """The query's date is a few years from the one on record, as dates in different sources often are."""
    return found.dates == "near"


@either_way("author", "book")
def date_possible(found: Comparison) -> float:
    """The query's century or year of birth allows the year of death on record."""
    return found.dates == "possible"


@objects("author", "book")
def date_other(found: Comparison) -> float:
    """The query's date doesn't agree with the date on record: "Ibn Khaldun (d. 300)"."""
    return found.dates == "other"


@objects("author", "book")
def date_unchecked(found: Comparison) -> float:
    """The query gives an early date, and no death year is on record to check it against."""
    return found.dates == "unchecked"


@objects("genre")
def dated_subject(found: Comparison) -> float:
    """The query gives a date, which a subject doesn't have: "Tafsir (d. 774)"."""
    return bool(found.dates)


@either_way(*TYPES)
def record(found: Comparison) -> float:
    """The candidate has a record, whose many names are likelier to fit by chance than one label is."""
    return found.entry.prominence > 0


@speaks_for(*TYPES)
def prominence(found: Comparison) -> float:
    """The better known a candidate is, the likelier it is to be asked for."""
    return found.entry.prominence / 5


@speaks_for(*TYPES)
def prominence_alone(found: Comparison) -> float:
    """A name of a word or two usually means its best-known bearer: "al-Ghazali"."""
    is_short = found.count <= 2 and not (found.missed or found.author_words)
    return prominence(found) ** 2 if is_short else 0.0


@speaks_for("author", "book")
def bulk(found: Comparison) -> float:
    """Authors of many books, and long books, are asked for more often."""
    return found.entry.bulk


@either_way(*TYPES)
def untyped(found: Comparison) -> float:
    """The query doesn't say whether an author, a book or a genre is meant."""
    return found.query.question.type is None


@speaks_for("author", "book")
def casually_typed(found: Comparison) -> float:
    """The query is in plain Latin letters, as readers type the names of what is well known."""
    return found.query.question.name.isascii()


@speaks_against("author", "genre")
def untyped_missed(found: Comparison) -> float:
    """The query has no type, and its other words may be a book's title: "al-Nawawi, Riyad al-Salihin"."""
    return 0.0 if found.query.question.type else log1p(found.missed)


@speaks_for("author", "book")
def famous_and_complete(found: Comparison) -> float:
    """A well-known record accounts for every word, and the query has most of a name that it goes by."""
    is_complete = found.aligned.cited_share > _MOST and not (found.missed or found.person.conflicts)
    return max(found.entry.prominence - 2, 0) / 3 if is_complete else 0.0


@speaks_for(*TYPES)
def famous_name(found: Comparison) -> float:
    """The query is just the name of a record that students of its field know, as it is usually spelt."""
    is_named = found.is_plainly_its_name and (found.name.cited or found.name.shared is not None)
    return is_named and found.entry.prominence >= WELL_KNOWN


@speaks_for("author", "book")
def household_name(found: Comparison) -> float:
    """The query is just the name of a record that every student knows, however it is spelt: "Bukahri"."""
    return found.is_only_its_name and found.name.cited and found.entry.prominence > WELL_KNOWN


@speaks_for("author", "book")
def famous_respelt(found: Comparison) -> float:
    """The query is a well-known name in an unusual spelling, as readers write what they have only heard."""
    is_named = found.whole and found.name.cited and not found.is_usually_spelt
    return is_named and found.entry.prominence >= WELL_KNOWN


@speaks_for("book")
def often_cited(found: Comparison) -> float:
    """The query cites a volume or a page, and the books cited so are mostly well-known ones."""
    return prominence(found) if found.query.question.locator else 0.0


@speaks_against("book", "genre")
def styled_as_a_person(found: Comparison) -> float:
    """The query opens with an honorific, as a person's name does: القاضي الفاضل against the book الفاضل."""
    return found.query.words[0].role == "honorific" and not (
        found.honorific or found.in_author or found.author_words
    )


@objects("author", "genre")
def styled_as_a_book(found: Comparison) -> float:
    """The query has no type, and opens with "Kitab" as a title does: كتاب الياقوت against Yaqut."""
    first, openers = found.query.words[0], spelled_list("linking", "opener").stems
    return not found.query.question.type and first.word.stem in openers and not found.aligned.used & 1


@speaks_for("author", "book")
def usual_bearer(found: Comparison) -> float:
    """The query holds a shared name that usually means this candidate: "Abu al-Fadl Ibn Hajar"."""
    is_anothers = found.query.is_a_name and not found.exact
    if is_anothers or found.missed or found.author_words or found.person.conflicts:
        return 0.0
    hits = found.query.hits
    return any(name.is_default and all(term in hits for term in name.terms) for name in found.entry.names)


@speaks_for(*TYPES)
def expected(found: Comparison) -> float:
    """The surrounding text points to this candidate: "Ibn Hajar", after "Ibn Hajar al-Haytami"."""
    is_expected = found.query.question.expected >> found.entry.number & 1
    return is_expected and not (found.missed or found.wrapper_left or found.ibn_added or found.ibn_dropped)
