"""Suggestions for a name that is still being typed. The resolver by itself reads whole words only."""

import re
from itertools import islice

from shuhra.api import Resolver
from shuhra.text import fold

_ARTICLE = re.compile(r"\b(?:al\b ?|ال)")
#: Kinds of name that too many records bear for one to be worth completing.
_PARTS = frozenset({"kunya", "laqab", "ism", "nisba"})
#: The resolver's candidates below this score give way to completions.
_LIKELY = 0.05


def _bare(text: str) -> str:
    """Folded text without its articles, which people often leave out."""
    return _ARTICLE.sub("", fold(text)).strip()


class Completer:
    """Finds the records that have a name with the typed words in it, the last of them unfinished."""

    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver
        library = resolver._snapshot.library
        names = sorted(
            (-(library.rows[id]["prominence"] or 0), len(text), id, text)
            for id, named in library.names.items()
            for kind, text in named
            if kind not in _PARTS
        )
        self._names = [(f" {_bare(text)} ", id) for *_, id, text in names]

    def suggest(self, text: str, type: str | None, limit: int) -> list[str]:
        """Ids: the resolver's answer if it is a good one, then the completions of the best-known records."""
        result = self._resolver.resolve(text, type, limit)
        if not (typed := _bare(text)):
            return []
        typed = f" {typed}"
        fitting = [
            (name, id)
            for name, id in self._names
            if typed in name and (type is None or id.startswith(f"{type}:"))
        ]
        if not fitting:
            return [candidate.id for candidate in result.candidates]
        # Half a word may happen to spell some other, so the resolver leads only when the last word is whole.
        is_whole = any(f"{typed} " in name for name, _ in fitting[:limit])
        leads = is_whole and result.status != "uncertain"
        ids = [candidate.id for candidate in result.candidates if leads and candidate.score >= _LIKELY]
        return list(islice(dict.fromkeys([*ids, *(id for _, id in fitting)]), limit))
