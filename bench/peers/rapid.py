"""RapidFuzz: a scan of every name."""

from contextlib import contextmanager

import rapidfuzz
from rapidfuzz import fuzz, process

from bench.peers.rows import HITS, pool, pools
from bench.peers.settings import variations

NAME = "RapidFuzz"
SETTINGS = variations(
    {"layout": "pairs", "drop": "articles", "scorer": "WRatio"},
    {"drop": "stop words"},
    {"drop": "nothing"},
    {"scorer": "ratio"},
    {"scorer": "token_sort_ratio"},
    {"scorer": "token_set_ratio"},
    {"scorer": "token_set_ratio", "layout": "record"},
)


def version():
    return rapidfuzz.__version__


@contextmanager
def engine(rows, scorer):
    texts = pools(rows)

    def search(text, type_):
        hits = process.extract(text, texts[pool(text, type_)], scorer=getattr(fuzz, scorer), limit=HITS)
        return [position for _, _, position in hits]

    yield search
