"""Sets of entry numbers as Python integers, and their compact stored form."""

import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping

from shuhra.index.packing import OnDemand, Shelf, pack, shelve, unpack

_LONGEST_LIST = 24


def bitset(numbers: Iterable[int], size: int) -> int:
    """The set of `numbers`, which are all below `size`."""
    bits = bytearray(size // 8 + 1)
    for number in numbers:
        bits[number >> 3] |= 1 << (number & 7)
    return int.from_bytes(bits, "little")


def members(bits: int) -> Iterator[int]:
    """The numbers in a set, the highest first."""
    while bits:
        number = bits.bit_length() - 1
        yield number
        bits ^= 1 << number


def pack_postings(sets: Iterable[Collection[int]]) -> bytes:
    """The set of entries for each term, in the order of the terms."""
    return shelve(list(map(_pack, sets)))


def postings(stored: bytes) -> Mapping[int, int]:
    """Reads what `pack_postings` wrote."""
    shelf = Shelf(stored)
    return OnDemand(lambda term: _unpack(shelf[term]))


def _pack(numbers: Collection[int]) -> bytes:
    """A short set as a list, and a long one as compressed bits."""
    if len(numbers) <= _LONGEST_LIST:
        return pack(numbers)
    size = max(numbers) + 1
    return pack(zlib.compress(bitset(numbers, size).to_bytes(size // 8 + 1, "little"), 1))


def _unpack(packed: bytes) -> int:
    found, bits = unpack(packed), 0
    if isinstance(found, bytes):
        return int.from_bytes(zlib.decompress(found), "little")
    for number in found:
        bits |= 1 << number
    return bits
