"""Choosing the few entries worth a close look.

Every entry gets a rough score at once: each bit of the scores is one integer with a bit for each
entry, so adding a word's weight to thousands of entries is a handful of integer operations, and a
common word costs no more than a rare one.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from shuhra.index.bitsets import members
from shuhra.index.reading import Index
from shuhra.resolver.query import Hits, Query

#: The most candidates by shared information, and by a short name inside the query.
_POOL, _SHORT_NAMES = 9, 4
#: A term this strong gets a word's full points.
_STRONG = 0.7
#: The share of them for an honorific, for a word of a book's author, and for a weak term.
_OPTIONAL, _BY_AUTHOR, _WEAK = 0.5, 0.9, 0.6
#: Points for a name that opens with the first word of a segment.
_OPENING = 3
#: Entries this many points behind the best are left out, or fewer if some entry has every word.
_MARGIN, _NARROW_MARGIN = 15, 12
#: An obscure bearer of the very same name is at most this far behind a famous one.
_NAMESAKE_MARGIN = 6
#: A word must be this sure to name someone else, and the name must weigh this much.
_SURE_WORD, _TELLING_NAME = 0.85, 0.6


class Scores(NamedTuple):
    """Every entry's points, a bit at a time, with the entries that have some word and those that have all."""

    planes: list[int]
    named: int
    complete: int


def candidates_for(index: Index, query: Query, allowed: int) -> Iterator[list[int]]:
    """The entries to compare with a query, in two rounds: the best that have every word, then the rest."""
    scores = score(index, query, allowed)
    first = _best(
        index, scores.planes, _close_to_best(scores.planes, scores.complete, _NAMESAKE_MARGIN), _POOL
    )
    if query.question.cites_hadith:
        compilers = 0
        for word in query.words:
            for term, strength in word.strengths.items():
                compilers |= index.context[term] if strength >= _STRONG else 0
        first += [number for number in index.flagships if (compilers & allowed) >> number & 1]
    yield first
    found = retrieve(index, scores, _POOL)
    yield found + contained(index, query, allowed, _SHORT_NAMES)


def retrieve(index: Index, scores: Scores, count: int) -> list[int]:
    """Up to `count` records and as many bare rows, the best first."""
    planes, named, complete = scores
    close = _close_to_best(planes, named, _NARROW_MARGIN if complete else _MARGIN)
    rows = named & ~index.records
    if rows.bit_count() > count and not complete:
        close |= _close_to_best(planes, rows, _MARGIN)
    return _best(index, planes, close, count)


def _best(index: Index, planes: list[int], entries: int, count: int) -> list[int]:
    """A row has one label where a record has many names, so the two are not made to compete for places."""
    records = entries & index.records
    return _top(planes, records, count) + _top(planes, entries ^ records, count)


def score(index: Index, query: Query, allowed: int) -> Scores:
    """Points for every entry, by how much of the query's information it has."""
    planes = [plane & allowed for plane in index.priors]
    books = allowed.bit_length() > index.types["genre"].bit_length()
    named, opened, all_met, by_authors = 0, False, allowed, 0
    for at, word in enumerate(query.words):
        strong = weak = beside = opening = 0
        is_author = query.author >> at & 1
        opens = not word.optional and (not opened or word.word.opens_segment) and not is_author
        for term, strength in word.strengths.items():
            if strength < _STRONG:
                weak |= index.context[term] if is_author else index.own[term]
                continue
            if not is_author:
                strong |= index.own[term]
            if books and index.people[term] and not word.optional:
                beside |= index.context[term]
            if opens:
                opening |= index.heads[term]
        strong &= allowed
        weak &= allowed
        if not word.optional:
            named |= 0 if is_author else strong | weak
            all_met &= strong | beside
            by_authors |= beside
            opened = True
        points = (2 + 8 * word.weight + 10 * word.weight**2) * (_OPTIONAL if word.optional else 1)
        beside &= ~strong
        weak &= ~(strong | beside)
        opening &= strong
        groups = (
            (opening, points + _OPENING),
            (strong ^ opening, points),
            (beside, points * _BY_AUTHOR),
            (weak, points * _WEAK),
        )
        _add(planes, [(entries, round(gain)) for entries, gain in groups if entries])
    if len(query.segments) < 2:
        query.by_named_authors = by_authors
    return Scores(planes, named, all_met & named)


def contained(index: Index, query: Query, allowed: int, count: int) -> list[int]:
    """Entries with a short name that lies wholly within the query, the most telling first.

    Against a long query, `retrieve` favours records whose many names share its common words.
    """
    hits = query.hits
    if query.author:
        hits = {term: options for term, options in hits.items() if not options[0][2] & query.author}
    found = sorted(anchored(index, hits, allowed))
    return list(dict.fromkeys([-number for _, number in found]))[:count]


def holds_a_name(index: Index, query: Query, words: int, type: str) -> bool:
    """Whether a set of the query's words holds a short name of some entry of a type, and a telling one."""
    hits = {
        term: kept
        for term, options in query.hits.items()
        if (kept := [hit for hit in options if hit[2] & words and hit[0] <= -_SURE_WORD])
    }
    least = _TELLING_NAME if type == "author" else 0
    return any(weight <= -least for weight, _ in anchored(index, hits, index.types[type]))


def anchored(index: Index, hits: Hits, allowed: int) -> list[tuple[float, int]]:
    """Minus the weight and minus the entry's number, for each short name whose terms are all in `hits`."""
    return [
        (weight * options[0][0], -number)
        for term, options in hits.items()
        if options[0][0] <= -_STRONG
        for second, names in index.anchors[str(term)]
        if second in hits
        for number, weight, others in names
        if all(map(hits.__contains__, others)) and allowed >> number & 1
    ]


def _add(planes: list[int], groups: list[tuple[int, int]]) -> None:
    """Add points to the entries of each group. No entry is in two."""
    width = max([points for _, points in groups], default=0).bit_length()
    carry = bit = 0
    while bit < width or carry:
        addend = 0
        for entries, points in groups:
            if points >> bit & 1:
                addend |= entries
        if bit == len(planes):
            planes.append(0)
        plane = planes[bit]
        partial = plane ^ addend
        planes[bit] = partial ^ carry
        carry = (plane & addend) | (partial & carry)
        bit += 1


def _close_to_best(planes: list[int], tied: int, margin: int) -> int:
    if not tied & tied - 1:
        return tied
    leaders, best = tied, 0
    for plane in reversed(planes):
        best *= 2
        if higher := leaders & plane:
            leaders, best = higher, best + 1
    floor = max(best - margin, 0)
    above = 0
    for bit in reversed(range(len(planes))):
        higher = tied & planes[bit]
        if floor >> bit & 1:
            tied = higher
        else:
            above |= higher
            tied ^= higher
    return above | tied


def _top(planes: list[int], tied: int, count: int) -> list[int]:
    chosen: list[int] = []
    for plane in reversed(planes) if tied.bit_count() > count else ():
        higher = tied & plane
        if not higher:
            continue
        if len(chosen) + higher.bit_count() > count:
            tied = higher
        else:
            chosen += members(higher)
            tied ^= higher
    return chosen + list(islice(members(tied), count - len(chosen)))
