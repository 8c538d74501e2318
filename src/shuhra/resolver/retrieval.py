"""Choosing the few entries worth a close look.

Every entry gets a rough score at once: each bit of the scores is one integer with a bit for each
entry, so adding a word's weight to thousands of entries is a handful of integer operations, and a
common word costs no more than a rare one.
"""

from itertools import islice

from shuhra.index.bitsets import members
from shuhra.index.reading import Index
from shuhra.resolver.query import Hits, Query

_STRONG = 0.7
#: Points for a name that opens with the query's first word.
_OPENING = 3
#: Entries this many points behind the best are left out, or fewer if some entry has every word.
_MARGIN, _NARROW_MARGIN = 15, 12


def retrieve(index: Index, query: Query, allowed: int, count: int) -> list[int]:
    """Up to `count` records and `count` bare rows, by how much of the query's information they have."""
    planes = [plane & allowed for plane in index.priors]
    books = allowed.bit_length() > index.types["genre"].bit_length()
    named, opened, all_met = 0, False, allowed
    for term in query.terms:
        strong = weak = beside = opening = 0
        for token, strength in term.strengths.items():
            if strength < _STRONG:
                weak |= index.own[token]
                continue
            strong |= index.own[token]
            if books and not term.optional:
                beside |= index.context[token]
            if not opened and not term.optional:
                opening |= index.heads[token]
        strong &= allowed
        weak &= allowed
        if not term.optional:
            named |= strong | weak
            all_met &= strong | beside
            opened = True
        points = (2 + 8 * term.weight + 10 * term.weight**2) * (0.5 if term.optional else 1)
        beside &= ~strong
        weak &= ~(strong | beside)
        opening &= strong
        groups = (
            (opening, points + _OPENING),
            (strong ^ opening, points),
            (beside, points * 0.9),
            (weak, points * 0.6),
        )
        _add(planes, [(entries, round(gain)) for entries, gain in groups if entries])
    if not named:
        return []
    # A row has one label where a record has many names, so the two are not made to compete for places.
    records = named & index.records
    complete = all_met & named
    close = _close_to_best(planes, named, _NARROW_MARGIN if complete else _MARGIN)
    rows = named ^ records
    rows = rows & close if complete or not rows else _close_to_best(planes, rows, _MARGIN)
    return _top(planes, records & close, count) + _top(planes, rows, count)


def contained(index: Index, query: Query, allowed: int, count: int) -> list[int]:
    """Entries with a short name that lies wholly within the query, the most telling first.

    Against a long query, `retrieve` favours records whose many names share its common words.
    """
    found = sorted(anchored(index, query.hits, allowed))
    return list(dict.fromkeys([-number for _, number in found]))[:count]


def anchored(index: Index, hits: Hits, allowed: int) -> list[tuple[float, int]]:
    """Minus the weight and minus the entry's number, for each short name whose tokens are all in `hits`."""
    return [
        (weight * options[0][0], -number)
        for token, options in hits.items()
        if options[0][0] <= -_STRONG
        for number, weight, others in index.anchors.get(str(token), ())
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
