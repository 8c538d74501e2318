"""Pairing a query's words with those of a candidate's best-fitting name."""

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from shuhra.index.entries import PART, IndexedName, IndexEntry
from shuhra.resolver.query import Query

# How a name is chosen, against the weight of the query's words that it explains.
_ANY_WORD = 0.1
_PER_LEFT_OVER, _MOST_LEFT_OVER = 0.45, 1.5
_WEAKER_KIND, _PART_ONLY, _NOT_FROM_HEAD, _OTHER_IBN = 0.01, 0.15, 0.1, 0.2
_TITLE_THEN_AUTHOR, _TURNED_ROUND = 0.25, 0.05
_ASKED = itemgetter(1)

#: For each word that both have, in the name's order: its position there, that in the query, and its strength.
Pairs = list[tuple[int, int, float]]


class Alignment(NamedTuple):
    """A name, and its words that the query has."""

    name: IndexedName
    pairs: Pairs
    #: The query's words that are used.
    used: int
    #: The weight of the name that is covered.
    covered: float
    #: The greatest share that is covered of any name by which the candidate is cited.
    cited_share: float


def align(query: Query, names: Sequence[IndexedName], by_author: int = 0) -> Alignment | None:
    """The name that explains most of the query and leaves least of itself over.

    The words in `by_author` name the book's author, so they count for little in choosing. Any other
    word of a stated author is out of bounds.
    """
    hits, barred = query.hits, query.author & ~by_author
    best, best_value, cited_share = None, -99.0, 0.0
    for name in names:
        options = [(hit, at) for at, term in enumerate(name.terms) if term in hits for hit in hits[term]]
        if not options:
            continue
        pairs, used = _paired(options, barred)
        if not used & query.required & ~query.author:
            continue
        covered = sum([strength * name.weights[at] for at, _, strength in pairs])
        if name.cited and covered > cited_share * name.total:
            cited_share = covered / name.total
        value = _value(query, name, pairs, by_author, covered)
        if value > best_value:
            best, best_value = (name, pairs, used, covered), value
    return Alignment(*best, cited_share) if best else None


def _paired(options: list[tuple[tuple[float, int, int], int]], barred: int) -> tuple[Pairs, int]:
    """Pair off the strongest options first, using no word twice. Also the query's words that are used."""
    pairs, used, taken = [], barred, 0
    for (weakness, position, bits), at in sorted(options):
        if not used & bits and not taken >> at & 1:
            used |= bits
            taken |= 1 << at
            pairs.append((at, position, -weakness))
    return sorted(pairs), used ^ barred


def _value(query: Query, name: IndexedName, pairs: Pairs, by_author: int, covered: float) -> float:
    """How good a choice a name is, beside the candidate's others."""
    words, light = query.words, by_author | ~query.required
    value = sum([fit * (_ANY_WORD + (0 if light >> n & 1 else words[n].weight)) for _, n, fit in pairs])
    value -= _PER_LEFT_OVER * min(name.total - covered, _MOST_LEFT_OVER) + _WEAKER_KIND * name.strength
    if name.strength == PART:
        value = value / 2 - _PART_ONLY
    at, first = pairs[0][0], words[pairs[0][1]].word
    value -= _NOT_FROM_HEAD * (at > name.head) + _OTHER_IBN * (first.son_of != name.sons >> at & 1)
    value -= _TURNED_ROUND * (pairs[0][1] > pairs[-1][1])
    if by_author and any(by_author >> n & 1 for _, n, _ in pairs):
        # "al-Risala, al-Shafi'i" is a title and its author, and not the phrase "Risalat al-Shafi'i".
        is_apart = pairs != sorted(pairs, key=_ASKED) or first.definite > (name.articles >> at & 1)
        value -= _TITLE_THEN_AUTHOR * is_apart
    return value


def strengths_in(query: Query, terms: frozenset[int]) -> dict[int, float]:
    """For each word that is among some terms, its greatest strength there."""
    found: dict[int, float] = {}
    for term in terms.intersection(query.hits):
        for weakness, position, bits in query.hits[term]:
            if -weakness > found.get(position, 0.0):
                found[position] = -weakness
                if bits >> position + 1:
                    found[position + 1] = -weakness  # two words that are read as one
    return found


def strengths_in_names(query: Query, entry: IndexEntry) -> dict[int, float]:
    """The same for an entry's names. An epithet counts only whole: "Mughni" is not "Sahib al-Mughni"."""
    terms = entry.terms
    for epithet in entry.epithets:
        if all(term in query.hits for term in epithet):
            terms = terms.union(epithet)
    return strengths_in(query, terms)
