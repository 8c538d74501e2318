"""SQLite's FTS5: any of the query's terms, ranked by BM25."""

import sqlite3
from contextlib import closing, contextmanager

from bench.peers.install import Unavailable
from bench.peers.rows import HITS
from bench.peers.settings import variations

NAME = "SQLite FTS5"
SETTINGS = variations(
    {"layout": "pairs", "drop": "stop words", "tokenizer": "trigram"},
    {"drop": "articles"},
    {"drop": "nothing"},
    {"layout": "fields"},
    {"layout": "both"},
    {"layout": "record"},
    {"tokenizer": "unicode61"},
)


def version():
    with closing(sqlite3.connect(":memory:")) as db:
        try:
            db.execute("CREATE VIRTUAL TABLE probe USING fts5(name, tokenize=trigram)")
        except sqlite3.OperationalError as error:
            raise Unavailable(f"this Python's SQLite says: {error}") from None
    return sqlite3.sqlite_version


@contextmanager
def engine(rows, tokenizer):
    with closing(sqlite3.connect(":memory:")) as db:
        for type_ in {row.type for row in rows}:
            db.execute(f"CREATE VIRTUAL TABLE {type_} USING fts5(name, context, tokenize={tokenizer})")
        for position, row in enumerate(rows):
            # The spaces give the start and the end of a name trigrams of their own.
            values = (position, f" {row.name} ", f" {row.context} ")
            db.execute(f"INSERT INTO {row.type} (rowid, name, context) VALUES (?, ?, ?)", values)

        def search(text, type_):
            trigrams = [f" {text} "[i : i + 3] for i in range(len(text))]
            terms = dict.fromkeys(trigrams if tokenizer == "trigram" else text.split())
            sql = f"SELECT rowid FROM {type_}(?) ORDER BY bm25({type_}), rowid LIMIT {HITS}"
            return [position for (position,) in db.execute(sql, [" OR ".join(f'"{t}"' for t in terms)])]

        yield search
