"""The cataloguers' terms in vocabulary/*/relators.yaml."""

from functools import cache

from shuhra import vocabulary
from shuhra.text import fold


def is_listed(name: str, term: str) -> bool:
    """Whether a term is in the list `name`. It may be the end of a URI, as ".../relators/trl" is."""
    return fold(term.rpartition("/")[2]) in _folded(name)


@cache
def _folded(name: str) -> frozenset[str]:
    return frozenset(map(fold, vocabulary.words("relators", name)))
