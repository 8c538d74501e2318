"""The resolver's index: how it is derived from an artifact's documented tables, and how it is read.

A term is a word of some name, without its article, as a number.

Because the index is only derived, a release that changes it can still open an older artifact: it builds
the index again in memory.
"""

import zlib

#: Raised whenever the index's layout or the way a name is cut into words changes.
INDEX_VERSION = 19

#: A Latin word is taken for a spelling of one of its record's Arabic words only below this cost.
ALIGNED = 0.45

#: The parts of an index by name, as the table `search_parts` holds them.
Stored = dict[str, bytes]


def checksum(stored: Stored) -> str:
    """Entries are decoded late, so damage to them has to be noticed when the file is opened."""
    crc = 0
    for name in sorted(stored):
        crc = zlib.crc32(stored[name], zlib.crc32(name.encode(), crc))
    return str(crc)
