"""Storing a large list or table as bytes, so that one item can be read without decoding the others.

>>> Shelf(shelve([b"one", b"two"]))[1]
b'two'
>>> listings(pack_listings({"ibn sina": [7]}))["ibn sina"]
[7]
"""

import struct
import zlib
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from typing import Any, TypeVar

import msgpack

#: Keeps memory flat over a long list of queries.
_MOST_REMEMBERED = 6000

_POSITION, _SPAN = struct.Struct("<I"), struct.Struct("<2I")
K = TypeVar("K")
V = TypeVar("V")

unpack: Callable[[bytes], Any] = msgpack.unpackb


def pack(value: object) -> bytes:
    """A value as MessagePack. A tuple or a set comes back from `unpack` as a list."""
    packed: bytes = msgpack.packb(value, default=sorted)
    return packed


def shelve(items: Sequence[bytes]) -> bytes:
    """The items end to end, after the position at which each starts and the last ends."""
    positions = accumulate(map(len, items), initial=_POSITION.size * (len(items) + 1))
    return b"".join([*map(_POSITION.pack, positions), *items])


class Shelf:
    """Reads what `shelve` wrote."""

    def __init__(self, stored: bytes) -> None:
        self._stored = stored
        self.size: int = _POSITION.unpack_from(stored)[0] // _POSITION.size - 1

    def __getitem__(self, number: int) -> bytes:
        start, end = _SPAN.unpack_from(self._stored, number * _POSITION.size)
        return self._stored[start:end]


class OnDemand(dict[K, V]):
    """Values that are read when they are first asked for. An empty value counts as a missing key."""

    def __init__(self, read: Callable[[K], V]) -> None:
        self._read = read

    def __missing__(self, key: K) -> V:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        value = self[key] = self._read(key)
        return value

    def __contains__(self, key: Any) -> bool:
        return bool(self[key])

    def get(self, key: K, default: Any = None) -> Any:
        return self[key] or default


def _bucket(key: str, buckets: int) -> int:
    return zlib.crc32(key.encode(errors="replace")) % buckets


def pack_listings(table: Mapping[str, Sequence[object]]) -> bytes:
    """Lists by key, as a hash table: a shelf of buckets with about one key in each."""
    buckets: list[dict[str, Sequence[object]]] = [{} for _ in range(len(table) + 1)]
    for key, listed in table.items():
        buckets[_bucket(key, len(buckets))][key] = listed
    return shelve(list(map(msgpack.Packer().pack, buckets)))


def listings(stored: bytes) -> Mapping[str, Any]:
    """Reads what `pack_listings` wrote. An unknown key has an empty list."""
    shelf = Shelf(stored)
    return OnDemand(lambda key: unpack(shelf[_bucket(key, shelf.size)]).get(key, ()))
