"""What speaks for and against a candidate, as opposed to someone or something that has no record.

`--explain` prints each function's docstring up to its colon, so write that for a user. An example follows.
"""

from shuhra.resolver.evidence import authors, circumstances, crowding, people, titles, words
from shuhra.resolver.evidence.registry import EVIDENCE

__all__ = ["EVIDENCE", "authors", "circumstances", "crowding", "people", "titles", "words"]
