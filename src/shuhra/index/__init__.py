"""The resolver's index: how it is derived from an artifact's documented tables, and how it is read.

Because it is only derived, a release that changes it can still open an older artifact: it builds
the index again in memory.
"""

import zlib

#: Raised whenever the index's layout or the way a name is cut into words changes.
INDEX_VERSION = 8

#: An entry's or a token's number is the position of its row.
TABLES = ("search_parts", "search_entries", "search_postings")

Stored = dict[str, list[tuple[bytes, ...]]]


def checksum(stored: Stored) -> str:
    """Entries are decoded late, so damage to them has to be noticed when the file is opened."""
    crc = 0
    for table in TABLES:
        for row in stored[table]:
            crc = zlib.crc32(b"".join(row), crc)
    return str(crc)
