"""An artifact's index in memory. Entries are decoded when they are first needed."""

import json
import sqlite3
from collections import defaultdict
from typing import Any

from shuhra.index import INDEX_VERSION, TABLES, checksum
from shuhra.index.bitsets import Postings
from shuhra.index.entries import PART, Entry, Name, SharedRule

#: Keeps memory flat over a long list of queries.
_MOST_DECODED = 3000

_decode = json.JSONDecoder().raw_decode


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
        parts = {name.decode(): json.loads(text) for name, text in tables["search_parts"]}
        self._rows = tables["search_entries"]
        self._entries: dict[int, Entry] = {}
        self.size = len(self._rows)
        self.has_catalog = bool(meta["catalog"])
        self.numbers: dict[str, int] = {row[0].decode(): number for number, row in enumerate(self._rows)}
        self.own = Postings([row[0] for row in tables["search_postings"]])
        self.heads = Postings([row[2] for row in tables["search_postings"]])
        self.context = Postings([row[1] for row in tables["search_postings"]])

        self.forms: dict[str, list[tuple[int, str, float]]] = parts["forms"]
        self.tree: dict[str, str] = parts["tree"]
        self.joined: dict[str, list[int]] = parts["joined"]
        self.spelled: dict[str, list[str]] = parts["spelled"]
        self.translations: dict[str, list[str]] = parts["translations"]
        self.outlines: dict[str, str] = parts["outlines"]
        self.by_initial: dict[str, list[str]] = parts["by_initial"]
        self.counts: list[int] = parts["counts"]
        self.people: list[int] = parts["people"]
        self.exact: dict[str, dict[str, int | None]] = parts["exact"]
        self.anchors: dict[str, list[tuple[int, float, list[int]]]] = parts["anchors"]
        self.rules = [SharedRule(*rule) for rule in parts["rules"]]
        self.priors = [int(plane, 16) for plane in parts["priors"]]
        self.records = int(parts["records"], 16)
        self.types = {type: int(bits, 16) for type, bits in parts["types"].items()}
        #: The kind and the tokens of each honorific or title word, by its first token.
        self.phrases: dict[int, list[tuple[str, list[int]]]] = defaultdict(list)
        for kind, tokens in parts["phrases"]:
            self.phrases[tokens[0]].append((kind, tokens))
        self.wrappers = {tokens[0] for kind, tokens in parts["phrases"] if kind == "wrapper"}

    def entry(self, number: int) -> Entry:
        """What ranking needs to know of a candidate."""
        entry = self._entries.get(number)
        if entry is None:
            if len(self._entries) >= _MOST_DECODED:
                self._entries = {}
            type, stored, *rest = _decode(self._rows[number][1].decode())[0]
            names = list(map(Name._make, stored))
            tokens = frozenset().union(*[name.tokens for name in names])
            cited = [name.tokens for name in names if name.strength != PART and name.kind != "full"]
            entry = self._entries[number] = Entry(
                number, type, names, tokens, frozenset().union(*cited), *rest
            )
        return entry

    def card(self, number: int) -> dict[str, Any]:
        """What a result shows of a candidate."""
        card: dict[str, Any] = _decode(self._rows[number][2].decode())[0]
        return card
