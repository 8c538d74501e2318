"""Deriving the index from an artifact's documented tables."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from shuhra.index import Stored, bitsets
from shuhra.index.documents import Corpus, Document
from shuhra.index.entries import PART, TYPES
from shuhra.index.sources import read_sources, select

#: The most words in a name that is anchored, and the most names under one token.
_SHORT, _MOST_ANCHORED = 4, 60
#: The number of bits in an entry's head start in retrieval.
_PRIOR_BITS = 4


def build_index(db: sqlite3.Connection) -> Stored:
    """The rows of the `search_` tables."""
    # Retrieval breaks ties in favour of the higher number, so the famous come last.
    sources = sorted(read_sources(db).values(), key=lambda s: (TYPES.index(s.type), s.prominence, s.bulk))
    corpus = Corpus(sources, select(db, "shared_names"), select(db, "honorifics"))
    documents = corpus.documents
    parts = corpus.vocabulary.parts() | _masks(documents)
    parts |= {
        "counts": corpus.counts,
        "people": corpus.count([document for document in documents if document.source.type == "author"]),
        "phrases": corpus.phrases,
        "rules": corpus.rules,
        "exact": corpus.exact(),
        "anchors": _anchors(documents),
    }
    return {
        "search_parts": [(name.encode(), _json(part)) for name, part in parts.items()],
        "search_entries": [_entry(corpus, document) for document in documents],
        "search_postings": _postings(documents, len(corpus.counts)),
    }


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


def _entry(corpus: Corpus, document: Document) -> tuple[bytes, ...]:
    source = document.source
    author = document.author.number if document.author else None
    facts = [
        source.prominence,
        source.bulk,
        source.died,
        author,
        document.editions,
        corpus.given_names(document),
        [other.number for other in document.ascribed],
    ]
    return source.row["id"].encode(), _json([source.type, document.names, *facts]), _json(source.card())


def _anchors(documents: list[Document]) -> dict[int, list[tuple[int, float, list[int]]]]:
    """Short names under their rarest token, so that a longer query that holds one can find it."""
    anchors = defaultdict(list)
    for document in reversed(documents):
        for name in document.names:
            if name.strength != PART and len(name.tokens) - name.head <= _SHORT:
                weight, rarest = max(zip(name.weights, name.tokens, strict=True))
                others = [token for token in name.tokens[name.head :] if token != rarest]
                anchors[rarest].append((document.number, round(weight + name.total / 4, 2), others))
    return {token: found[:_MOST_ANCHORED] for token, found in anchors.items()}


def _prior(document: Document) -> int:
    """The head start that fame and a short name give."""
    shortest = min((name.total for name in document.names if name.strength != PART), default=9)
    return document.source.prominence + max(0, round(7 - 2.5 * shortest))


def _masks(documents: list[Document]) -> dict[str, Any]:
    def mask(flags: Iterable[object]) -> str:
        return hex(bitsets.bitset((number for number, flag in enumerate(flags) if flag), len(documents)))

    priors = list(map(_prior, documents))
    return {
        "priors": [mask(prior >> bit & 1 for prior in priors) for bit in range(_PRIOR_BITS)],
        "records": mask(document.source.prominence for document in documents),
        "types": {type: mask(document.source.type == type for document in documents) for type in TYPES},
    }


def _postings(documents: list[Document], tokens: int) -> list[tuple[bytes, ...]]:
    """For each token: who has it in a name, in an author's or an edition's name, and first in a name."""
    own, context, heads = (defaultdict[int, list[int]](list) for _ in range(3))
    for document in documents:
        people = filter(None, (document.author, *document.ascribed))
        beside = set[int]().union(*(person.tokens for person in people), *document.editions)
        first = {name.tokens[name.head] for name in document.names if name.strength != PART}
        for postings, found in ((own, document.tokens), (context, beside - document.tokens), (heads, first)):
            for token in found:
                postings[token].append(document.number)
    return [
        tuple(bitsets.pack(postings[token]) for postings in (own, context, heads)) for token in range(tokens)
    ]
