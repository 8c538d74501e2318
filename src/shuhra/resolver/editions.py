"""Choosing among a book's editions by an editor, a publisher or a recension."""

from collections.abc import Sequence

from shuhra.index.entries import IndexEntry
from shuhra.resolver.alignment import strengths_in
from shuhra.resolver.query import Query, QueryWord

#: A word names an edition only if it is spelt this well, and the words together must weigh this much.
_WELL_SPELT, _TELLING = 0.7, 0.3
#: A cited editor or publisher is an edition's if that has this share of his name, or of the citation's.
_MOST_OF_A_NAME = 0.55
#: A word that many names have tells no edition from another.
_RARE = 0.45
#: With so many words besides its publisher's, an edition has an editor on record.
_WORDS_OF_A_NAME = 2


def named_edition(
    query: Query, entry: IndexEntry, used: int, in_author: dict[int, float]
) -> tuple[int | None, dict[int, float]]:
    """The edition that best explains the words that the title leaves over, and those words.

    Unless a word such as "ed." marks it, "Ibn X" is an author, though many a publisher is named after one.
    """
    best: tuple[int | None, dict[int, float]] = (None, {})
    best_weight = _TELLING
    for position, terms in enumerate(entry.editions):
        if not terms or query.hits.keys().isdisjoint(terms):
            continue
        found = {
            at: strength
            for at, strength in strengths_in(query, frozenset(terms)).items()
            if strength > _WELL_SPELT
            and (query.required & ~used) >> at & 1
            and (query.words[at].role == "edition" or not (at in in_author or query.words[at].word.son_of))
        }
        weight = sum(query.words[at].weight for at in found)
        if weight > best_weight:
            best, best_weight = (position, found), weight
    return best


def cited_edition(
    editions: Sequence[list[int]], editor: list[QueryWord], publisher: list[QueryWord]
) -> int | None:
    """The edition that has most of a citation's editor or publisher, unless it has another editor."""
    best, best_weight = None, 0.0
    for position, terms in enumerate(editions):
        by_editor, by_publisher = _agreement(editor, terms), _agreement(publisher, terms)
        others = set(terms).difference(*(word.strengths for word in publisher))
        if editor and not by_editor and len(others) >= _WORDS_OF_A_NAME:
            continue
        if by_editor + by_publisher > best_weight:
            best, best_weight = position, by_editor + by_publisher
    return best


def _agreement(words: list[QueryWord], terms: list[int]) -> float:
    """The weight of a name's words that an edition has, or 0 if they are too few to be that name."""
    shared = [word for word in words if any(word.strengths.get(term, 0) > _WELL_SPELT for term in terms)]
    found = sum(word.weight for word in shared)
    # A label gives only a surname or a word, as in "ت شاكر", so the last word may stand for all.
    is_most = found >= _MOST_OF_A_NAME * sum(word.weight for word in words)
    is_surname = bool(shared) and shared[-1] is words[-1] and words[-1].weight >= _RARE and len(terms) <= 3
    return found if is_most or is_surname else 0.0
