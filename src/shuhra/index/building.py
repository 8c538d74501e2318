"""Deriving the index from an artifact's documented tables."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from shuhra.index import Stored, bitsets
from shuhra.index.documents import Corpus, SpelledEntity
from shuhra.index.entries import PART, TYPES, IndexEntry
from shuhra.index.sources import OWNER, read_sources, select

#: The most words in a name that is looked for inside longer queries.
_SHORT_NAME = 4
#: The number of bits in an entry's starting points in retrieval.
_PRIOR_BITS = 4

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


def build_index(db: sqlite3.Connection) -> Stored:
    """The rows of the `search_` tables."""
    # Retrieval breaks ties in favour of the higher number, so the famous come last.
    sources = sorted(read_sources(db).values(), key=lambda s: (TYPES.index(s.type), s.prominence, s.bulk))
    corpus = Corpus(sources, select(db, "shared_names", f"*, {OWNER} AS owner"), select(db, "honorifics"))
    entries = list(map(corpus.entry, corpus.documents))
    given = Counter(term for entry in entries if entry.parts for term in entry.parts.get("given", ()))
    forms = corpus.wordbook.forms()
    parts = corpus.wordbook.spellings(forms) | _masks(entries)
    parts |= {
        "counts": corpus.counts,
        "people": corpus.people,
        "given": [given[term] for term in range(len(corpus.counts))],
        "phrases": corpus.phrases,
        "rules": corpus.rules,
        "flagships": [entry.number for entry in entries if entry.flagship],
    }
    identified = defaultdict(list)
    for number, source in enumerate(sources):
        for identifier in source.identifiers():
            identified[identifier].append(number)
    columns = (
        [source.row["id"].encode() for source in sources],
        [_json(_stored(entry)) for entry in entries],
        [_json(source.card()) for source in sources],
    )
    parts["lengths"] = [list(map(len, column)) for column in columns]
    large: dict[str, Mapping[str, Any]] = {"forms": forms, "readings": corpus.wordbook.readings()}
    large |= {"exact": corpus.exact(), "identified": identified, "anchors": _anchors(entries)}
    return {
        "search_parts": [
            *((name.encode(), _json(part)) for name, part in parts.items()),
            *((name.encode(), _listings(table)) for name, table in large.items()),
        ],
        "search_entries": [tuple(map(b"".join, columns))],
        "search_postings": _postings(corpus.documents, entries, len(corpus.counts)),
    }


def _json(value: object) -> bytes:
    return _encode(value).encode()


def _stored(entry: IndexEntry) -> dict[str, Any]:
    """An entry's fields by name. An empty one is left to its default."""
    return {field: value for field, value in entry._asdict().items() if value and field != "number"}


def _listings(table: Mapping[str, Any]) -> bytes:
    """A large table as lines, a key and then its list, which load faster than nested JSON."""
    return b"\n".join(
        line for key, value in table.items() for line in (" ".join(key.split()).encode(), _json(value))
    )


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


def _postings(
    documents: list[SpelledEntity], entries: list[IndexEntry], terms: int
) -> list[tuple[bytes, ...]]:
    """For each term: who has it in a name, in an author's or an edition's name, and first in a name."""
    own, context, heads = (defaultdict[int, list[int]](list) for _ in range(3))
    for document, entry in zip(documents, entries, strict=True):
        beside = set[int]().union(*(person.terms for person in document.authors))
        first = {name.terms[name.head] for name in entry.names if name.strength != PART}
        for postings, found in ((own, document.terms), (context, beside), (heads, first)):
            for term in found:
                postings[term].append(document.number)
    return [
        tuple(bitsets.pack(postings[term]) for postings in (own, context, heads)) for term in range(terms)
    ]
