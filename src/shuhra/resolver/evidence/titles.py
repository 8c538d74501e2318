"""Evidence from the shape of a book's title."""

from math import log1p

from shuhra.index.entries import WELL_KNOWN
from shuhra.resolver.comparison import Comparison
from shuhra.resolver.evidence.registry import objects, speaks_against, speaks_for
from shuhra.resolver.question import Locator


def _missed_after(found: Comparison) -> int:
    """The missed words that follow the last one of the candidate's title."""
    end = (found.aligned.used & ~found.author_words).bit_length()
    return found.missed_words >> end << end


@objects("book", "genre")
def missed_wrapper(found: Comparison) -> float:
    """The query seems to ask for a commentary, a reply or another book based on it: "Sharh X" against X."""
    words, used = found.query.words, found.aligned.used & ~found.author_words
    asked = found.query.required & ~found.author_words
    if found.exact or not asked:
        return 0.0
    if words[0].role == "wrapper" and found.author_words & ~found.in_author & 1:
        return True  # it stands apart, in what was taken for the author: Commentary on Euclid's "Elements"
    first, last = (asked & -asked).bit_length() - 1, asked.bit_length() - 1
    if found.disorder and words[first].role == "wrapper":  # "al-Radd ala X" against "X fi al-Radd ala Y"
        return all(name.terms[name.head] not in words[first].strengths for name in found.entry.names)
    outside = found.missed_words & ((used & -used) - 1 | 1 << last)
    return bool(outside) and any(outside >> at & 1 and w.role == "wrapper" for at, w in enumerate(words))


@objects("book")
def several_books(found: Comparison) -> float:
    """The query asks for several books that are based on one: "commentaries on Riyad al-Salihin"."""
    return "several" in found.query.roles and not found.exact


@speaks_against("book")
def wrapper_left(found: Comparison) -> float:
    """The candidate is a commentary on, or an abridgement of, the book asked for: X against "Sharh X"."""
    return found.wrapper_left


@objects("book")
def edition_unknown(found: Comparison) -> float:
    """The query asks for an edition, and no edition here is known to be that one: صحيح البخاري ط قنديل."""
    return found.edition_missing and not found.exact


@speaks_against("book")
def unmarked_edition(found: Comparison) -> float:
    """Some words fit only an editor or a publisher of the book, and nothing marks them as one."""
    return found.edition is not None and "edition" not in found.query.roles and len(found.query.segments) < 2


@speaks_against("book")
def generic_title(found: Comparison) -> float:
    """The titles share a word such as Diwan, or the author's name, and the query's has other words too."""
    if not found.missed:
        return 0.0
    return log1p(found.missed) if found.aligned.used & found.in_author or found.is_generic else 0.0


@speaks_against("book")
def wrapper_elsewhere(found: Comparison) -> float:
    """The query puts a word such as Sharh before the title, and the candidate has that word elsewhere."""
    first = found.query.words[0].role == "wrapper" and not found.exact
    return first and not (found.aligned.used | found.missed_words | found.author_words) & 1


@speaks_against("book")
def named_by_base(found: Comparison) -> float:
    """The query fits the candidate only as a commentary on, or an abridgement of, some other book."""
    return found.name.kind == "relation"


@speaks_against("book")
def missed_last(found: Comparison) -> float:
    """The query's title goes on where the candidate's ends."""
    return bool(_missed_after(found))


@speaks_against("book", "genre")
def missed_person(found: Comparison) -> float:
    """The query has other words, which look like a person's name: "Talbis Iblis Ibn Taymiyya"."""
    return log1p(found.missed_person)


@speaks_against("book")
def aside(found: Comparison) -> float:
    """The query has other words in a subtitle, or after a comma."""
    return log1p(found.aside)


@objects("book")
def number_in_a_list(found: Comparison) -> float:
    """The query goes on after a bare number, as a list of several texts does: "Majmu: 1. Hirz 2. Manafi"."""
    question = found.query.question
    volume, page, _ = question.locator or Locator()
    return 0.0 if volume or page or any(question.imprint) else log1p(question.trailing_words)


@speaks_for("book")
def opening(found: Comparison) -> float:
    """The query and the candidate's title open with the same words."""
    pairs = found.aligned.pairs
    asked = found.query.required & ~found.author_words
    if found.head_left or found.missed_words & asked & -asked:
        return 0.0
    start, start_asked, _ = pairs[0]
    count = next((n for n, pair in enumerate(pairs) if pair[:2] != (start + n, start_asked + n)), len(pairs))
    return log1p(sum(found.name.weights[start : start + count]))


@speaks_for("book")
def clipped(found: Comparison) -> float:
    """The query is the opening of the candidate's longer title: "Siyar A'lam"."""
    last = found.aligned.pairs[-1][0]
    stops_well = found.run or found.name.breaks >> last + 1 & 1
    is_opening = last + 1 < len(found.name.terms) and not (found.head_left or found.gaps or found.missed)
    return bool(stops_well) and is_opening


@speaks_for("book")
def famous_clipped(found: Comparison) -> float:
    """Well-known books are often cited by their first words alone."""
    return found.entry.prominence > WELL_KNOWN and found.run > 0 and clipped(found)


@speaks_for("book")
def extended(found: Comparison) -> float:
    """The query opens with the candidate's whole title, of several words, and goes on."""
    is_run = found.covers and found.run > 0 and not (found.disorder or found.names_another)
    return is_run and 0 < found.missed_words == _missed_after(found)


@speaks_for("book")
def extended_at_break(found: Comparison) -> float:
    """The query is the candidate's whole title, and then a subtitle: "al-Mughni fi al-Fiqh"."""
    after = _missed_after(found)
    if not (found.covers and after and after == found.missed_words):
        return 0.0
    word = found.query.words[(after & -after).bit_length() - 1]
    return word.word.after_break * (1 - word.personal)


@speaks_for("book")
def breaks_agree(found: Comparison) -> float:
    """Both titles have "fi" or a pause before the same word."""
    words, breaks = found.query.words, found.name.breaks
    return bool(breaks) and any(
        breaks >> at & 1 and words[n].word.after_break for at, n, _ in found.aligned.pairs[1:]
    )
