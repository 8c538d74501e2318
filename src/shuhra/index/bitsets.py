"""Sets of entry numbers as Python integers, and their compact stored form."""

import struct
import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence

_LISTED, _PACKED = b"L", b"Z"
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


def pack(numbers: Collection[int]) -> bytes:
    """A short set as a list, and a long one as compressed bits."""
    if len(numbers) <= _LONGEST_LIST:
        return _LISTED + struct.pack(f"<{len(numbers)}I", *sorted(numbers)) if numbers else b""
    size = max(numbers) + 1
    return _PACKED + zlib.compress(bitset(numbers, size).to_bytes(size // 8 + 1, "little"), 1)


class Postings:
    """The set of entries for each term. Long sets are unpacked once."""

    def __init__(self, packed: Sequence[bytes]) -> None:
        self._packed = packed
        self._unpacked: dict[int, int] = {}

    def __getitem__(self, term: int) -> int:
        packed = self._packed[term]
        if packed[:1] == _PACKED:
            if term not in self._unpacked:
                self._unpacked[term] = int.from_bytes(zlib.decompress(packed[1:]), "little")
            return self._unpacked[term]
        bits = 0
        for (number,) in struct.iter_unpack("<I", packed[1:]):
            bits |= 1 << number
        return bits
