"""The artifact's names, laid out as rows for a search engine."""

import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from typing import NamedTuple

from shuhra.text import fold, is_arabic

#: Rows to fetch, so that five different records are left when a record's rows count once.
HITS = 30

#: Kinds of name that many people share. They go beside a whole name, and never stand alone.
_PARTS = {"kunya", "laqab", "ism", "nisba"}
_SON_OF = {"ibn", "bin", "ben", "b", "ابن", "بن"}
#: The table of honorifics has these in Arabic only, since Shuhra reads their Latin forms by rule.
_LATIN_TITLES = {"imam", "shaykh", "sheikh", "hafiz", "qadi", "kitab"}
_ARTICLE = re.compile(r"\b(?:[aeu]l|[ae](?:[dnrstz]|sh|th|dh)) |\bال(?=\w\w)")

_RECORDS = """
    SELECT id, 'author', prominence, NULL, id FROM authors
    UNION ALL SELECT id, 'book', prominence, author_id, id FROM books
    UNION ALL SELECT id, 'genre', prominence, NULL, iif(in_catalog, id, nearest_id) FROM genres
    ORDER BY prominence DESC NULLS LAST, 1
"""
_CATALOG_IDS = """
    SELECT author_id, catalog_id FROM catalog_authors
    UNION ALL SELECT genre_id, catalog_id FROM categories
    UNION ALL SELECT * FROM (SELECT book_id, catalog_id FROM editions ORDER BY position)
"""


class Row(NamedTuple):
    id: str
    type: str
    catalog_ids: list[str]
    name: str
    #: A book's author's names, or the parts of an author's name.
    context: str

    @property
    def text(self):
        return f"{self.name} {self.context}".strip()


def _connect(artifact):
    return closing(sqlite3.connect(f"{artifact.resolve().as_uri()}?mode=ro", uri=True))


def preparer(artifact, drop):
    """What names and queries alike go through: Shuhra's folding, and then the loss of some words.

    `drop` is "nothing", "articles", or "stop words": articles, "ibn", and the artifact's honorifics.
    """

    def without_articles(text):
        return _ARTICLE.sub("", fold(text))

    if drop != "stop words":
        return {"nothing": fold, "articles": without_articles}[drop]
    with _connect(artifact) as db:
        listed = db.execute("SELECT text FROM honorifics WHERE kind IN ('title', 'blessing', 'filler')")
        phrases = {without_articles(text) for (text,) in listed} | _SON_OF | _LATIN_TITLES
    stop = re.compile(rf"\b(?:{'|'.join(sorted(phrases, key=len, reverse=True))})\b")

    def without_stop_words(text):
        text = without_articles(text)
        return " ".join(stop.sub("", text).split()) or text

    return without_stop_words


def _words(texts):
    return " ".join(dict.fromkeys(" ".join(texts).split()))


def _pairs(names, context):
    """Each name alone, and again beside the first of its context: a title and its author."""
    return [(name, "") for name in names] + [(name, first) for name in names for first in context[:1]]


def _fields(names, context):
    """Each name, with all of its context in a second field."""
    return [(name, _words(context)) for name in names]


def _both(names, context):
    """Each name alone, and one row with every word of the record."""
    return list(dict.fromkeys([(name, "") for name in names] + _record(names, context)))


def _record(names, context):
    """One row with every word of the record."""
    return [(_words(names), _words(context))] if names else []


LAYOUTS = {"pairs": _pairs, "fields": _fields, "both": _both, "record": _record}


def read_rows(artifact, layout, prepare):
    """The rows of every record, the most prominent first. No row mixes scripts."""
    whole, parts, catalog_ids = defaultdict(dict), defaultdict(dict), defaultdict(list)
    with _connect(artifact) as db:
        names = db.execute("SELECT coalesce(author_id, book_id, genre_id), kind, text FROM names ORDER BY id")
        for owner, kind, text in names:
            if prepared := prepare(text):
                (parts if kind in _PARTS else whole)[owner, is_arabic(prepared)][prepared] = None
        for owner, catalog_id in db.execute(_CATALOG_IDS):
            catalog_ids[owner].append(catalog_id)
        records = db.execute(_RECORDS).fetchall()
    rows = []
    for id_, type_, _, author, holder in records:
        for script in (True, False):
            own_parts = [_words(parts[id_, script])] if parts[id_, script] else []
            context = [*whole[author, script], *parts[author, script], *own_parts]
            for name, beside in LAYOUTS[layout](list(whole[id_, script]), context):
                rows.append(Row(id_, type_, catalog_ids[holder], name, beside))
    return rows


def pool(text, type_):
    """The rows that a query can match: those of its type and script. Peers that scan read no others."""
    return f"{type_}-{'arabic' if is_arabic(text) else 'latin'}"


def pools(rows):
    """Each pool's texts, by their position in `rows`."""
    texts = defaultdict(dict)
    for position, row in enumerate(rows):
        texts[pool(row.name, row.type)][position] = row.text
    return texts
