"""An artifact's index in memory. Its entries and larger tables are decoded when they are first needed."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any, TypeVar

from shuhra.index import INDEX_VERSION, TABLES, checksum
from shuhra.index.bitsets import Postings
from shuhra.index.entries import IndexedName, IndexEntry, SharedRule

#: Keeps memory flat over a long list of queries.
_MOST_DECODED = 6000

_decode = json.JSONDecoder().raw_decode
T = TypeVar("T")


class Listings(dict[str, Sequence[T]]):
    """A large table of lists by key. Each list is decoded on first use; an unknown key has none."""

    def __init__(self, stored: bytes) -> None:
        lines = stored.decode().split("\n")
        self._stored = dict(zip(lines[::2], lines[1::2], strict=False))

    def __missing__(self, key: str) -> Sequence[T]:
        if key not in self._stored:
            return ()
        if len(self) >= _MOST_DECODED:
            self.clear()
        found: Sequence[T] = _decode(self._stored[key])[0]
        self[key] = found
        return found


class _Texts:
    """Texts that are stored end to end. Each is cut out when it is asked for."""

    def __init__(self, stored: bytes, lengths: list[int]) -> None:
        self._stored, self._starts = stored, [0, *accumulate(lengths)]

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, number: int) -> str:
        return self._stored[self._starts[number] : self._starts[number + 1]].decode()


class Index:
    """Everything that resolving needs, so that no query touches the file."""

    def __init__(self, db: sqlite3.Connection, meta: dict[str, str]) -> None:
        if meta.get("index_version") == str(INDEX_VERSION):
            tables = {
                table: db.execute(f"SELECT * FROM {table} ORDER BY rowid").fetchall() for table in TABLES
            }
            if checksum(tables) != meta["index_checksum"]:
                raise ValueError("its index fails the checksum")
        else:
            from shuhra.index.building import build_index

            tables = build_index(db)
        self._parts = parts = {row[0]: row[1] for row in tables["search_parts"]}
        self._ids, self._stored, self._cards = map(_Texts, tables["search_entries"][0], self._part("lengths"))
        self._entries: dict[int, IndexEntry] = {}
        self.size = len(self._ids)
        self.has_catalog = bool(meta["catalog"])
        #: The entries that have a term in a name, in an author's name, and at the head of a name.
        self.own, self.context, self.heads = (
            Postings([row[column] for row in tables["search_postings"]]) for column in range(3)
        )
        #: A written form's terms, each with its compound and cost.
        self.forms = Listings[tuple[int, str, float]](parts[b"forms"])
        #: The Arabic words that the records' own Latin words spell, below the cost `ALIGNED`.
        self.readings = Listings[tuple[str, float]](parts[b"readings"])
        #: A whole name's bearers, each with its shared-name rule.
        self.exact = Listings[tuple[int, int | None]](parts[b"exact"])
        self.anchors = Listings[tuple[int, list[tuple[int, float, list[int]]]]](parts[b"anchors"])
        self.tree: dict[str, str] = self._part("tree")
        self.joined: dict[str, list[int]] = self._part("joined")
        self.spelled: dict[str, str] = self._part("spelled")
        #: The first vowels that the records give an Arabic word, which its own letters don't show.
        self.vowels: dict[str, str] = self._part("vowels")
        self.translations: dict[str, list[str]] = self._part("translations")
        #: For each term: the entries that have it, the people who do, and those whose given name it is.
        self.counts: list[int] = self._part("counts")
        self.people: list[int] = self._part("people")
        self.given: list[int] = self._part("given")
        self.flagships: list[int] = self._part("flagships")
        self.rules = [SharedRule(*rule) for rule in self._part("rules")]
        self.priors = [int(plane, 16) for plane in self._part("priors")]
        self.records = int(self._part("records"), 16)
        self.types = {type: int(bits, 16) for type, bits in self._part("types").items()}
        self.persons = self.types["author"].bit_count()
        #: The kind and the terms of each honorific or title word, by its first term.
        self.phrases: dict[int, list[tuple[str, list[int]]]] = defaultdict(list)
        self.wrappers: set[int] = set()
        for kind, terms in self._part("phrases"):
            self.phrases[terms[0]].append((kind, terms))
            self.wrappers.update(terms[:1] if kind == "wrapper" else ())

    def _part(self, name: str) -> Any:
        return json.loads(self._parts[name.encode()])

    @cached_property
    def identified(self) -> Listings[int]:
        """The entries that have an id such as "wikidata:q293571"."""
        return Listings(self._parts[b"identified"])

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Each entry's number by its id."""
        return {self._ids[number]: number for number in range(self.size)}

    @cached_property
    def outlines(self) -> dict[str, str]:
        """The Arabic words under each coarse key, for finding typing slips."""
        return dict(self._part("outlines"))

    @cached_property
    def by_initial(self) -> dict[str, list[str]]:
        """Every known word under its first letter and length, for finding typing slips."""
        return {key: words.split() for key, words in self._part("by_initial").items()}

    def entry(self, number: int) -> IndexEntry:
        """What ranking needs to know of a candidate."""
        entry = self._entries.get(number)
        if entry is None:
            if len(self._entries) >= _MOST_DECODED:
                self._entries = {}
            fields = _decode(self._stored[number])[0]
            names = fields["names"] = list(map(IndexedName._make, fields.get("names", ())))
            entry = self._entries[number] = IndexEntry(
                number=number,
                terms=frozenset().union(*[name.terms for name in names if name.kind != "epithet"]),
                epithets=[name.terms for name in names if name.kind == "epithet"],
                cited=frozenset().union(*[n.terms for n in names if n.cited or n.shared is not None]),
                **fields,
            )
        return entry

    def card(self, number: int) -> dict[str, Any]:
        """What a result shows of a candidate."""
        card: dict[str, Any] = _decode(self._cards[number])[0]
        return card
