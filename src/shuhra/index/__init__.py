"""The resolver's index: how it is derived from an artifact's documented tables, and how it is read.

Because it is only derived, a release that changes it can still open an older artifact: it builds
the index again in memory.
"""

#: Raised whenever the index's layout or the way a name is cut into words changes.
INDEX_VERSION = 4
