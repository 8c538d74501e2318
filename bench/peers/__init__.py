"""General search engines, set up to answer the same cases as the resolver.

Each peer's module has:

- `NAME`, and `version()`, which installs the peer if need be, or raises `Unavailable`;
- `SETTINGS`, the settings to try, with with the one that scored best on a sample first;
- `engine(rows, **options)`, a context manager that gives `search(text, type)`. That returns the
  positions in `rows` of the best `HITS` rows, with ties in the order of `rows`.
"""

import time
from contextlib import contextmanager

from bench.peers import fts5, fuse, meilisearch, rapid
from bench.peers.rows import preparer, read_rows

PEERS = {"rapidfuzz": rapid, "fts5": fts5, "fuse": fuse, "meilisearch": meilisearch}


@contextmanager
def answering(peer, artifact, setting):
    """A function from a case to the peer's result, in the shape that `score.py` judges, and its time."""
    options = dict(setting)
    prepare = preparer(artifact, options.pop("drop"))
    rows = read_rows(artifact, options.pop("layout"), prepare)
    with peer.engine(rows, **options) as search:

        def answer(case):
            start = time.perf_counter()
            text = prepare(case["query"])
            found = {rows[hit].id: rows[hit] for hit in (search(text, case["type"]) if text else ())}
            ms = (time.perf_counter() - start) * 1e3
            # A peer has neither a status nor a probability, so only its ranking is reported.
            candidates = [{"catalog_ids": row.catalog_ids, "score": 0} for row in found.values()]
            return {"status": "uncertain" if found else "no_match", "candidates": candidates}, ms

        yield answer
