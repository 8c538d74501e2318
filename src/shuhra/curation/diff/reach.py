"""Which names an edit can have reached. Asking only those makes a diff of large tables quick."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import cache
from pathlib import Path

from shuhra.identifiers import is_record_id, type_of
from shuhra.index.sources import OWNER
from shuhra.text import fold

#: With no more names than this, or with more records changed than this, every name is asked.
FEW_NAMES = 3_000
MANY_CHANGES = 300

#: What doesn't bear on an answer's status or first candidate, or changes with every row before it.
_IDLE_TABLES = ("meta", "teachers", "author_regions", "author_fields", "fold_vectors")
_IDLE_COLUMNS = ("note", "review_status", "reviewed_by", "review_source", "source_file")
_NAMES = f"SELECT {OWNER}, text FROM names UNION ALL SELECT {OWNER}, name FROM shared_names"

#: Each name, with the types of the records that have it.
Names = dict[str, set[str]]


def select(path: Path, query: str) -> list[tuple[str, ...]]:
    """The rows that a query finds in an artifact."""
    with closing(sqlite3.connect(path)) as db:
        return db.execute(query).fetchall()


def names_to_ask(before: Path, after: Path, candidates: Callable[[str], Iterable[str]] | None) -> Names:
    """The names of the changed records, and all the names of each record that one of them may rival.

    A rival is among the `candidates` for one of those names, or has a name that is mostly made of their
    words. With no `candidates`, it gives every name.
    """
    names: dict[str, set[str]] = defaultdict(set)
    for owner, text in (*select(before, _NAMES), *select(after, _NAMES)):
        names[owner].add(text)
    owners = set(names)
    if candidates and sum(map(len, names.values())) > FEW_NAMES:
        changed = _changed(before, after, names)
        if changed is not None and len(changed) <= MANY_CHANGES:
            query = "SELECT id, author_id FROM books WHERE author_id NOTNULL"
            authors = {*select(before, query), *select(after, query)}
            owners = {*changed, *(book for book, author in authors if author in changed)}
            owners |= {id for texts in changed.values() for text in texts for id in candidates(text)}
            bags = {owner: _bag(names[owner]) for owner in changed}
            for book, author in authors:
                if book in changed:
                    bags[book] |= _bag(names[author])
            owners.update(_made_of(bags, _bag(text for texts in changed.values() for text in texts), names))
    asked: Names = defaultdict(set)
    for owner in owners:
        for text in names[owner]:
            asked[text].add(type_of(owner))
    return asked


def _changed(before: Path, after: Path, names: dict[str, set[str]]) -> dict[str, set[str]] | None:
    """The records whose rows differ, each with the names that came or went, or all if a fact changed.

    None if a row differs that may bear on any name, as an honorific's does.
    """
    changed: dict[str, set[str]] = defaultdict(set)
    with closing(sqlite3.connect(after)) as db:
        db.execute("ATTACH ? AS old", (str(before),))
        listed = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'search%'"
        for table in {name for (name,) in db.execute(listed)}.difference(_IDLE_TABLES):
            columns = ", ".join(
                name
                for _, name, type, *_ in db.execute(f"PRAGMA table_info({table})")
                if name not in _IDLE_COLUMNS and (name, type) != ("id", "INTEGER")
            )
            old, new = (f"SELECT {columns} FROM {side}.{table}" for side in ("old", "main"))
            for row in (*db.execute(f"{old} EXCEPT {new}"), *db.execute(f"{new} EXCEPT {old}")):
                ids = {value for value in row if isinstance(value, str) and is_record_id(value)}
                if not ids:
                    return None
                for id in ids:
                    changed[id] |= {row[0]} if table in ("names", "shared_names") else names[id]
    return changed


def _made_of(bags: dict[str, set[str]], touched: set[str], names: dict[str, set[str]]) -> Iterator[str]:
    """The records with a name that has a `touched` word, and over half of its words in one of the bags."""
    holders = defaultdict(list)
    for owner, bag in bags.items():
        for word in bag:
            holders[word].append(owner)
    for owner, texts in names.items():
        for words in map(_words, texts):
            if not touched.isdisjoint(words):
                shared = (holder for word in words for holder in holders.get(word, ()))
                ((_, most),) = Counter(shared).most_common(1)
                if 2 * most > len(words):
                    yield owner
                    break


def _bag(texts: Iterable[str]) -> set[str]:
    return {word for text in texts for word in _words(text)}


@cache
def _words(text: str) -> frozenset[str]:
    """A name's words, roughly: without the article, and without the short ones that join others."""
    return frozenset(bare for word in fold(text).split() if len(bare := word.removeprefix("ال")) > 2)
