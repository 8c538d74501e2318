"""The resolver's index: how it is derived from an artifact's documented tables, and how it is read.

Because it is only derived, a release that changes it can still open an older artifact: it builds
the index again in memory.
"""

import zlib
from itertools import chain

#: Raised whenever the index's layout or the way a name is cut into words changes.
INDEX_VERSION = 7

#: An entry's or a token's number is the position of its row.
TABLES = ("search_parts", "search_entries", "search_postings")

Stored = dict[str, list[tuple[bytes, ...]]]


def checksum(stored: Stored) -> str:
    """Entries are decoded late, so damage to them has to be noticed when the file is opened."""
    return str(
        zlib.crc32(b"".join(chain.from_iterable(chain.from_iterable(stored[table] for table in TABLES))))
    )
