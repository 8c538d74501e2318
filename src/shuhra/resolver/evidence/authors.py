"""Evidence from who is named as a book's author."""

from math import log1p

from shuhra.resolver.comparison import COMPILER, Comparison
from shuhra.resolver.evidence.registry import objects, speaks_against, speaks_for

#: An author's name must weigh this much to tell one person from another.
_TELLING = 0.3


@speaks_against("book")
def author_stated(found: Comparison) -> float:
    """The query names an author, so the title alone is not enough."""
    return bool(found.author_words)


@speaks_for("book")
def author_share(found: Comparison) -> float:
    """The author in the query fits the name of the book's author."""
    return found.person.explained / found.person.total if found.person.total else 0.0


@objects("book")
def other_author(found: Comparison) -> float:
    """The query seems to name another author: "al-Masākīn / Dostoyevsky"."""
    person = found.person
    is_person = found.author_words & (found.query.author | found.query.personal)
    return bool(is_person) and person.explained < min(_TELLING, person.total / 2)


@speaks_for("book")
def author_confirmed(found: Comparison) -> float:
    """Beside the title or in it, the query has a name that the book's author is known by."""
    has_title = found.aligned.used & found.query.required & ~found.in_author
    is_forename = found.author_words and not found.person.family
    return bool(has_title) and found.by_author > _TELLING and not (found.person.conflicts or is_forename)


@speaks_for("book")
def short_title(found: Comparison) -> float:
    """The query has the author and the title's first words, as footnotes do: "Ibn Rushd, Bidaya"."""
    if found.missed or found.aside or found.head_left or found.gaps or found.covers:
        return 0.0
    segments = found.query.segments
    is_apart = not any(segment & found.author_words and segment & found.aligned.used for segment in segments)
    return is_apart and author_confirmed(found) and not found.is_generic


@speaks_against("book")
def author_is_a_nisba(found: Comparison) -> float:
    """The query's author is only a nisba of the book's: "al-Shafi'i's Risala" against al-Qushayri's."""
    return found.author_words.bit_count() == 1 and found.by_author_minor > 0


@speaks_against("book")
def author_is_a_forename(found: Comparison) -> float:
    """The query's author is only a forename of the book's: "al-Zuhd of Imam Ahmad" against al-Bayhaqi's."""
    person = found.person
    if not (found.author and person.explained) or person.family or person.father > 0 or found.dates == "same":
        return 0.0
    hits = found.query.hits
    return not any(name.cited and all(term in hits for term in name.terms) for name in found.author.names)


@objects("book")
def not_pseudonymous(found: Comparison) -> float:
    """The query calls the author false, and the records don't doubt this book: "Pseudo-Ghazali, Ihya"."""
    return "pseudo" in found.query.roles and not (found.entry.is_doubted or found.honorific)


@speaks_for("book")
def compiler(found: Comparison) -> float:
    """The query cites a compiler of hadith, and this is his collection: "Buhârî, Cenâiz, 87"."""
    return found.name.kind == COMPILER and not found.aside


@speaks_against("book")
def only_its_author(found: Comparison) -> float:
    """The query has no type, and names only the book's author: "al-Bukhari" against Sahih al-Bukhari."""
    if found.query.question.type or not found.entry.authors or found.honorific:
        return 0.0
    return not found.query.required & ~found.in_author


@speaks_against("book")
def author_for_title(found: Comparison) -> float:
    """Only the author's name fits, and the query gives another title: "Nasa'i, Amal al-Yawm"."""
    has_title = found.aligned.used & found.query.required & ~found.in_author
    return 0.0 if has_title else log1p(found.aside + found.missed)
