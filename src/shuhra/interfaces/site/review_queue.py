"""The records that most need a review, and the catalogue rows that most need a record."""

import sqlite3

from shuhra.interfaces.site.queries import BOOKS, ORDERS, Row
from shuhra.interfaces.site.selection import Selection

_PAGE_SIZE = 25

_AUTHORS = """SELECT a.*,
    (SELECT count(*) FROM editions JOIN books ON id = book_id WHERE author_id = a.id) AS editions
    FROM authors a"""


def queue(db: sqlite3.Connection, selection: Selection) -> Row:
    """The selection's page of each list. The template tells readers these orders."""
    lists = {}
    for type, sql in (("author", _AUTHORS), ("book", BOOKS)):
        chosen = f"{sql} WHERE {selection.where(type)} AND {type[0]}.review_status"
        by_fame = ORDERS[type]["fame"]
        lists["review", type] = selection.listing(db, f"{chosen} != 'reviewed'", by_fame, _PAGE_SIZE)
        by_editions = f"editions DESC, {ORDERS[type]['death']}"
        lists["record", type] = selection.listing(db, f"{chosen} IS NULL", by_editions, _PAGE_SIZE)
    return {"lists": lists, "longest": max(lists.values(), key=lambda listing: listing.total)}
