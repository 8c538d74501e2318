"""Sets of entry numbers as Python integers, and their compact stored form."""

import struct
import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence

_LISTED, _PACKED = b"L", b"Z"
_LONGEST_LIST = 24
#: Keeps memory flat over a long list of queries.
_MOST_UNPACKED = 6000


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


class Postings(dict[int, int]):
    """The set of entries for each term, unpacked when it is first asked for."""

    def __init__(self, packed: Sequence[bytes]) -> None:
        self._packed = packed

    def __missing__(self, term: int) -> int:
        packed, bits = self._packed[term], 0
        if packed[:1] == _PACKED:
            bits = int.from_bytes(zlib.decompress(packed[1:]), "little")
        else:
            for (number,) in struct.iter_unpack("<I", packed[1:]):
                bits |= 1 << number
        if len(self) >= _MOST_UNPACKED:
            self.clear()
        self[term] = bits
        return bits
