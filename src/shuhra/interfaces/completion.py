"""Suggestions for a name that is still being typed. The resolver by itself reads whole words only.

Names that have the typed text in them are found directly. For other spellings, such as "Riyadh us Sal",
the last word is finished in a few ways, and the resolver is asked about each.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice, takewhile
from operator import itemgetter

from shuhra.api import Resolver
from shuhra.resolver.reading import LONGEST_QUERY
from shuhra.resolver.results import SURE_STATUSES
from shuhra.tables.models import PART_KINDS
from shuhra.text import fold

_ARTICLE = re.compile(r"\b(?:al\b ?|ال)")
_DOUBLED = re.compile(r"([a-z])\1+")
#: Letters that romanizations exchange, as in Qurtubi and Kortobi.
_EXCHANGED = str.maketrans("eoq", "iuk")
#: The resolver's candidates below this score give way to completions.
_LIKELY = 0.05
#: How many endings of the last word are tried from the names that the earlier words suggest, and how many
#: from the best-known names. Each costs one query.
_ENDINGS = 4
#: How many candidates for the earlier words are searched for endings.
_SUGGESTED = 20
#: A shorter last word has too many endings to guess among.
_SHORTEST_START = 2


def _bare(text: str) -> str:
    """Folded text without its articles, which people often leave out."""
    return _ARTICLE.sub("", fold(text)).strip()


def _loose(word: str) -> str:
    """A folded word without its commonest variations: "ghazzali" and "gazaale" are both "gazali"."""
    return _DOUBLED.sub(r"\1", word.translate(_EXCHANGED).replace("gh", "g"))


class Completer:
    """Finds the records that have a name with the typed words in it, the last of them unfinished."""

    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver
        self._library = library = resolver._snapshot.library
        names = sorted(
            (self._obscurity(id), len(text), id, text)
            for id, named in library.names.items()
            for kind, text in named
            if kind not in PART_KINDS  # too many records bear those for one to be worth completing
        )
        #: The best known first.
        self._names = [(f" {_bare(text)} ", id) for *_, id, text in names]
        words = dict.fromkeys(word for name, _ in self._names for word in name.split())
        self._words = sorted((_loose(word), place, word) for place, word in enumerate(words))

    def suggest(self, text: str, type: str | None, limit: int) -> list[str]:
        """Ids: the resolver's answer if it is a good one, then the completions of the best-known records."""
        result = self._resolver.resolve(text, type, limit)
        if not (typed := _bare(text)):
            return []
        completions = self.complete(text, type, limit)
        # Half a word may happen to spell some other, so the resolver leads only when the last word is whole.
        first = islice(self._containing(f" {typed}", type), limit)
        is_whole = any(f" {typed} " in name for name, _ in first)
        is_sure = result.status in SURE_STATUSES
        likely = [candidate.id for candidate in result.candidates if candidate.score >= _LIKELY]
        if is_whole:
            whole = (id for _, id in self._containing(f" {typed} ", type))
            ids = [*(likely if result.status != "uncertain" else ()), *islice(whole, limit), *completions]
        elif completions:
            ids = sorted([*completions, *(likely[:1] if is_sure else ())], key=self._obscurity)
        else:
            ids = likely
        return list(dict.fromkeys(ids))[:limit]

    def complete(self, text: str, type: str | None, limit: int) -> list[str]:
        """The ids with a name that finishes the text's last word, the best known first."""
        if not (typed := _bare(text)):
            return []
        direct: dict[str, None] = {}
        for name, id in self._containing(f" {typed}", type):
            if f" {typed} " not in name:
                direct[id] = None
            if len(direct) == limit:
                break
        found = dict.fromkeys([*direct, *self._by_spelling(text, type)])
        return sorted(found, key=self._obscurity)[:limit]

    def _obscurity(self, id: str) -> int:
        return -int(self._library.rows[id]["prominence"] or 0)

    def _containing(self, part: str, type: str | None) -> Iterator[tuple[str, str]]:
        prefix = f"{type}:" if type else ""
        return (pair for pair in self._names if part in pair[0] and pair[1].startswith(prefix))

    def _words_of(self, id: str) -> list[str]:
        return [word for _, text in self._library.names.get(id, ()) for word in _bare(text).split()]

    def _endings(self, start: str) -> dict[str, None]:
        """The words that a part of one may be the start of, those of the best-known names first."""
        if len(start := _loose(_bare(start))) < _SHORTEST_START:
            return {}
        later = islice(self._words, bisect_left(self._words, (start,)), None)
        fitting = takewhile(lambda entry: entry[0].startswith(start), later)
        return {word: None for loose, _, word in sorted(fitting, key=itemgetter(1)) if loose != start}

    def _by_spelling(self, text: str, type: str | None) -> Iterator[str]:
        """Whom the text names once its last word is finished."""
        earlier, _, last = fold(text).rpartition(" ")
        endings = self._endings(last)
        if not _bare(earlier):
            for word in islice(endings, _ENDINGS):
                yield from (id for _, id in islice(self._containing(f" {word} ", type), 1))
        elif endings:
            suggested = self._resolver.resolve(earlier, type, _SUGGESTED).candidates
            near = {word: None for each in suggested for word in self._words_of(each.id) if word in endings}
            for word in dict.fromkeys([*islice(near, _ENDINGS), *islice(endings, _ENDINGS)]):
                # An ending can take the text past the resolver's limit, and no name is that long.
                result = self._resolver.resolve(f"{earlier} {word}"[-LONGEST_QUERY:], type)
                if result.status not in ("uncertain", "no_match"):
                    likely = (each.id for each in result.candidates if each.score >= _LIKELY)
                    yield from (id for id in likely if word in self._words_of(id))
