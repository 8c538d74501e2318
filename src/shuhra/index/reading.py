"""An artifact's index in memory. Only what a query asks for is decoded."""

import sqlite3
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import Any, TypeVar

from shuhra.index import INDEX_VERSION, Stored, checksum
from shuhra.index.bitsets import postings
from shuhra.index.entries import IndexedName, IndexEntry, SharedRule
from shuhra.index.packing import OnDemand, Shelf, listings, unpack

T = TypeVar("T")
#: Lists by key. An unknown key has an empty one.
Listings = Mapping[str, Sequence[T]]
#: A short name's entry, its weight, and its terms but for the two rarest.
Anchor = tuple[int, float, list[int]]


def _stored(db: sqlite3.Connection, meta: dict[str, str]) -> Stored:
    """The artifact's own index, or a new one if another release wrote it."""
    if meta.get("index_version") != str(INDEX_VERSION):
        from shuhra.index.building import build_index

        return build_index(db)
    stored = {}
    for row, name in db.execute("SELECT rowid, CAST(name AS TEXT) FROM search_parts").fetchall():
        with db.blobopen("search_parts", "data", row, readonly=True) as blob:  # a SELECT copies it twice
            stored[name] = blob.read()
    if checksum(stored) != meta["index_checksum"]:
        raise ValueError("its index fails the checksum")
    return stored


def _entry(shelf: Shelf, number: int) -> IndexEntry:
    _, type, names, terms, cited, *rest = unpack(shelf[number])
    names = [tuple.__new__(IndexedName, name) for name in names]
    return IndexEntry(number, type, names, frozenset(terms), frozenset(cited), *rest)


class Index:
    """Everything that resolving needs, so that no query touches the file."""

    def __init__(self, db: sqlite3.Connection, meta: dict[str, str]) -> None:
        self._parts = parts = _stored(db, meta)
        self._entries = OnDemand(partial(_entry, Shelf(parts["entries"])))
        self._cards = Shelf(parts["cards"])
        self.size = self._cards.size
        self.has_catalog = bool(meta["catalog"])
        #: What the ids of the catalogue's rows begin with: "shamela" in "book:shamela-1673".
        self.namespace = meta["catalog"]
        #: The entries that have a term in a name, in an author's name, and at the head of a name.
        self.own, self.context, self.heads = (postings(parts[name]) for name in ("own", "context", "heads"))
        #: A written form's terms, each with its compound and cost.
        self.forms: Listings[tuple[int, str, float]] = listings(parts["forms"])
        #: The Arabic words that the records' own Latin words spell, below the cost `ALIGNED`.
        self.readings: Listings[tuple[str, float]] = listings(parts["readings"])
        #: A whole name's bearers, each with its shared-name rule.
        self.exact: Listings[tuple[int, int | None]] = listings(parts["exact"])
        #: The entries that have an id such as "wikidata:q293571".
        self.identified: Listings[int] = listings(parts["identified"])
        #: Short names by their rarest term, as text, and then by their next rarest.
        self.anchors: Listings[tuple[int, list[Anchor]]] = listings(parts["anchors"])
        #: For finding typing slips: the Arabic words under each coarse key, and every known word under its
        #: first letter and length.
        self.outlines: Listings[str] = listings(parts["outlines"])
        self.by_initial: Listings[str] = listings(parts["by_initial"])
        #: The two terms of each pair of words that may be written as one.
        self.joined: Listings[int] = listings(parts["joined"])
        #: The Arabic words, with spaces between them, that the records spell with a Latin word's loose key.
        self.spelled: Mapping[str, str] = listings(parts["spelled"])
        #: The first vowels that the records give an Arabic word, which its own letters don't show.
        self.vowels: Mapping[str, str] = listings(parts["vowels"])
        #: The forms that mean the same as a foreign word.
        self.translations: dict[str, list[str]] = unpack(parts["translations"])
        #: For each term: the entries that have it, the people who do, and those whose given name it is.
        self.counts: list[int] = unpack(parts["counts"])
        self.people: list[int] = unpack(parts["people"])
        self.given: list[int] = unpack(parts["given"])
        self.flagships: list[int] = unpack(parts["flagships"])
        self.rules = [SharedRule(*rule) for rule in unpack(parts["rules"])]
        #: Sets of entries: for each bit of the starting points in retrieval, with a record, and of each type.
        self.priors = [int(plane, 16) for plane in unpack(parts["priors"])]
        self.records = int(unpack(parts["records"]), 16)
        self.types = {type: int(bits, 16) for type, bits in unpack(parts["types"]).items()}
        self.persons = self.types["author"].bit_count()
        #: The kind and the terms of each honorific or title word, by its first term.
        self.phrases: dict[int, list[tuple[str, list[int]]]] = defaultdict(list)
        self.wrappers: set[int] = set()
        for kind, terms in unpack(parts["phrases"]):
            self.phrases[terms[0]].append((kind, terms))
            self.wrappers.update(terms[:1] if kind == "wrapper" else ())

    @cached_property
    def tree(self) -> dict[str, str]:
        """The Arabic words by their consonants, for a `Speller`, which asks too often to read by key."""
        tree: dict[str, str] = unpack(self._parts["tree"])
        return tree

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Each entry's number by its id."""
        return {id: number for number, id in enumerate(unpack(self._parts["ids"]))}

    def entry(self, number: int) -> IndexEntry:
        """What ranking needs to know of a candidate."""
        return self._entries[number]

    def card(self, number: int) -> dict[str, Any]:
        """What a result shows of a candidate."""
        card: dict[str, Any] = unpack(self._cards[number])
        return card
