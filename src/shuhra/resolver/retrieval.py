"""Choosing the few entries worth a close look.

Every entry gets a rough score at once: each bit of the scores is one integer with a bit for each
entry, so adding a word's weight to thousands of entries is a handful of integer operations, and a
common word costs no more than a rare one.
"""

from itertools import islice

from shuhra.index.bitsets import members
from shuhra.index.reading import Index
from shuhra.resolver.query import Query

_STRONG = 0.7
#: Entries this far behind the best rough score are left out.
_MARGIN = 15


def retrieve(index: Index, query: Query, allowed: int, count: int) -> list[int]:
    """Up to `count` of the `allowed` entries, by how much of the query's information they have."""
    planes = [plane & allowed for plane in index.priors]
    books = bool(allowed & index.types["book"])
    named = 0
    for term in query.terms:
        strong = weak = beside = 0
        for token, strength in term.strengths.items():
            if strength >= _STRONG:
                strong |= index.own[token]
                if books and not term.optional:
                    beside |= index.context[token]
            else:
                weak |= index.own[token]
        strong &= allowed
        weak &= allowed
        if not term.optional:
            named |= strong | weak
        points = (2 + 8 * term.weight + 10 * term.weight**2) * (0.5 if term.optional else 1)
        beside &= ~strong
        weak &= ~(strong | beside)
        _add(planes, [(strong, round(points)), (beside, round(points * 0.9)), (weak, round(points * 0.6))])
    if not named:
        return []
    best = _top(planes, named, 1)[0]
    floor = sum((plane >> best & 1) << bit for bit, plane in enumerate(planes)) - _MARGIN
    return _top(planes, _at_least(planes, named, floor) if floor > 0 else named, count)


def contained(index: Index, query: Query, allowed: int, count: int) -> list[int]:
    """Entries with a short name that lies wholly within the query, the most telling first.

    Against a long query, `retrieve` favours records whose many names share its common words.
    """
    hits = query.hits
    found = [
        (total * options[0][0], -number)
        for token, options in hits.items()
        if options[0][0] <= -_STRONG
        for number, total, others in index.anchors.get(str(token), ())
        if all(map(hits.__contains__, others)) and allowed >> number & 1
    ]
    return list(dict.fromkeys([-number for _, number in sorted(found)]))[:count]


def _add(planes: list[int], groups: list[tuple[int, int]]) -> None:
    """Add points to the entries of each group. No entry is in two."""
    groups = [group for group in groups if group[0]]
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


def _at_least(planes: list[int], tied: int, floor: int) -> int:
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
    for plane in reversed(planes):
        higher = tied & plane
        if not higher:
            continue
        if len(chosen) + higher.bit_count() > count:
            tied = higher
        else:
            chosen += members(higher)
            tied ^= higher
    return chosen + list(islice(members(tied), count - len(chosen)))
