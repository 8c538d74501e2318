"""Putting a catalogue's labels to the resolver, over an index of the records alone."""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

import sqlite_utils

from shuhra.catalogs import Catalog
from shuhra.compiler.links import Links
from shuhra.compiler.merge import merge
from shuhra.compiler.word_lists import add_word_lists
from shuhra.compiler.writer import store
from shuhra.index.bitsets import members
from shuhra.index.reading import Index
from shuhra.resolver.comparison import Comparison, compare
from shuhra.resolver.query import QueryWord
from shuhra.resolver.question import Question
from shuhra.resolver.search import Search
from shuhra.tables.collection import Tables


class Fit(NamedTuple):
    """A record that a row may be. Its id has no prefix."""

    id: str
    found: Comparison
    #: Whether the resolver is sure of it, and it has no rival.
    is_sure: bool
    #: The positions of the words that neither the record nor its author has, even allowing for a slip.
    foreign: list[int]


class Asker:
    """Compares questions with some records. It is slow to make, since it indexes them."""

    def __init__(self, tables: Tables) -> None:
        self._search = Search(_indexed(tables))
        self._numbers = self._search.index.numbers
        self._ids = {number: id.partition(":")[2] for id, number in self._numbers.items()}

    def entries(self, type: str, ids: Iterable[str]) -> int:
        """Some records as a bit set, for a question's `allowed` or `expected`."""
        return sum({1 << self._numbers[key] for id in ids if (key := f"{type}:{id}") in self._numbers})

    def fits(self, wordings: Sequence[Question]) -> list[Fit]:
        """The likeliest record and its rivals. A catalogue's bare shared name may be any of its bearers."""
        outcome = self._search.weigh(replace(wordings[0], alternatives=tuple(wordings[1:])))
        if outcome.status == "no_match":
            return []
        rivals = outcome.candidates[: len(outcome.shared.members)] if outcome.shared else outcome.rivals
        if wordings[0].type == "book" and not rivals[0].found.covers:
            # Fame doesn't choose among titles that all open with the row's words.
            rest = outcome.candidates[len(rivals) :]
            rivals += [one for one in rest if not (one.found.missed or one.found.head_left)]
        is_sure = outcome.is_sure and len(rivals) == 1
        return [Fit(self._ids[c.number], c.found, is_sure, self._foreign(c.found)) for c in rivals]

    def _foreign(self, found: Comparison) -> list[int]:
        query, terms = found.query, found.entry.terms
        left = members(query.required & ~(found.aligned.used | found.in_author | query.author))

        def is_known(word: QueryWord) -> bool:
            # A word with no strengths has been tried as a slip already.
            slips = word.strengths and self._search.lookup.meaning(word.word, slips=True).strengths
            return not terms.isdisjoint({*word.strengths, *slips})

        return sorted(at for at in left if not is_known(query.words[at]))

    def compared(self, wordings: Iterable[Question], id: str) -> list[Comparison]:
        """Each wording beside one record, however unlikely that is, if they have a word in common."""
        index, lookup = self._search.index, self._search.lookup
        return [
            found
            for one in wordings
            if (number := self._numbers.get(f"{one.type}:{id}")) is not None
            and (found := compare(index, lookup.query(one), index.entry(number)))
        ]


def _indexed(tables: Tables) -> Index:
    rows = merge(tables, Catalog(""), Links())
    add_word_lists(rows, tables)
    with closing(sqlite3.connect(":memory:")) as db:
        store(sqlite_utils.Database(db), rows.tables)
        return Index(db, {"catalog": ""})
