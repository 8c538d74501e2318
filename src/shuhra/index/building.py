"""Deriving the index from an artifact's documented tables."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from shuhra.index import Stored, bitsets
from shuhra.index.documents import Corpus
from shuhra.index.entries import PART, TYPES, IndexEntry
from shuhra.index.packing import pack, pack_listings, shelve
from shuhra.index.sources import OWNER, Row, read_sources, select

#: The most words in a name that is looked for inside longer queries.
_SHORT_NAME = 4
#: The number of bits in an entry's starting points in retrieval.
_PRIOR_BITS = 4


def build_index(db: sqlite3.Connection) -> Stored:
    """The index's parts. `reading.Index` says what each holds."""
    # Retrieval breaks ties in favour of the higher number, so the famous come last.
    sources = sorted(read_sources(db).values(), key=lambda s: (TYPES.index(s.type), s.prominence, s.bulk))
    corpus = Corpus(sources, select(db, "shared_names", f"*, {OWNER} AS owner"), _fixed_words(db))
    entries = list(map(corpus.entry, corpus.documents))
    given = Counter(term for entry in entries if entry.parts for term in entry.parts.get("given", ()))
    identified = defaultdict(list)
    for number, source in enumerate(sources):
        for identifier in source.identifiers():
            identified[identifier].append(number)
    read_whole = {
        "tree": corpus.wordbook.tree(),
        "translations": corpus.wordbook.synonyms(),
        **_masks(entries),
        "ids": [source.row["id"] for source in sources],
        "counts": corpus.counts,
        "people": corpus.people,
        "given": [given[term] for term in range(len(corpus.counts))],
        "phrases": corpus.phrases,
        "rules": corpus.rules,
        "flagships": [entry.number for entry in entries if entry.flagship],
    }
    read_by_key: dict[str, Mapping[str, Any]] = {
        **corpus.wordbook.listings(),
        "exact": corpus.exact(),
        "identified": identified,
        "anchors": _anchors(entries),
    }
    return {
        **{name: pack(part) for name, part in read_whole.items()},
        **{name: pack_listings(table) for name, table in read_by_key.items()},
        **_postings(corpus, entries),
        "entries": shelve(list(map(pack, entries))),
        "cards": shelve([pack(source.card()) for source in sources]),
    }


def _fixed_words(db: sqlite3.Connection) -> list[Row]:
    """The honorifics, and the words for what people are known as. The kind of those is "field:physician"."""
    fields = [
        (row["id"], text)
        for row in select(db, "fields")
        for text in (row["id"], row["name_en"], row["name_ar"])
    ]
    rows = [{"kind": f"field:{id}", "text": text.lower(), "translates": None} for id, text in fields]
    return [*select(db, "honorifics"), *rows]


def _anchors(entries: list[IndexEntry]) -> dict[str, list[tuple[int, list[tuple[int, float, list[int]]]]]]:
    """Short names under their two rarest terms, so that a longer query that holds one can find it.

    Each has its entry, its weight and its other terms. A name of one word is under that word twice.
    """
    anchors: dict[str, dict[int, list[tuple[int, float, list[int]]]]] = defaultdict(lambda: defaultdict(list))
    for entry in reversed(entries):
        for name in entry.names:
            if name.strength != PART and len(name.terms) - name.head <= _SHORT_NAME:
                (weight, rarest), *rest = sorted(zip(name.weights, name.terms, strict=True), reverse=True)
                others = [term for _, term in rest if term in name.terms[name.head :]] or [rarest]
                anchors[str(rarest)][others[0]].append(
                    (entry.number, round(weight + name.total / 4, 2), others[1:])
                )
    return {rarest: list(by_second.items()) for rarest, by_second in anchors.items()}


def _starting_points(entry: IndexEntry) -> int:
    """Points for fame and for a short name, so that "Fath al-Bari" is retrieved before its many glosses."""
    shortest = min((name.total for name in entry.names if name.strength != PART), default=9)
    return entry.prominence + max(0, round(7 - 2.5 * shortest))


def _masks(entries: list[IndexEntry]) -> dict[str, Any]:
    def mask(flags: Iterable[object]) -> str:
        return hex(bitsets.bitset((number for number, flag in enumerate(flags) if flag), len(entries)))

    priors = list(map(_starting_points, entries))
    return {
        "priors": [mask(prior >> bit & 1 for prior in priors) for bit in range(_PRIOR_BITS)],
        "records": mask(entry.prominence for entry in entries),
        "types": {type: mask(entry.type == type for entry in entries) for type in TYPES},
    }


def _postings(corpus: Corpus, entries: list[IndexEntry]) -> Stored:
    """For each term: who has it in a name, in an author's name, and first in a name."""
    tables: dict[str, list[list[int]]] = {
        name: [[] for _ in corpus.counts] for name in ("own", "context", "heads")
    }
    for document, entry in zip(corpus.documents, entries, strict=True):
        beside = set[int]().union(*[person.terms for person in document.authors])
        first = {name.terms[name.head] for name in entry.names if name.strength != PART}
        for postings, found in zip(tables.values(), (document.terms, beside, first), strict=True):
            for term in found:
                postings[term].append(document.number)
    return {name: bitsets.pack_postings(postings) for name, postings in tables.items()}
