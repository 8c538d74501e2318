"""Walking through genres and regions, which nest."""

import sqlite3
from collections.abc import Iterable, Mapping


def reachable(id: str, links: Mapping[str, Iterable[str]]) -> list[str]:
    """An id and all that the links lead to from it, the nearest first."""
    found = [id]
    for one in found:
        found += [other for other in links.get(one, ()) if other not in found]
    return found


def narrower_genres(db: sqlite3.Connection) -> dict[str, list[str]]:
    """The genres directly within each of an artifact's genres, the best known first."""
    found: dict[str, list[str]] = {}
    query = "SELECT parent_id, id FROM genres WHERE parent_id NOT NULL ORDER BY prominence DESC, id"
    for parent, id in db.execute(query):
        found.setdefault(parent, []).append(id)
    return found
