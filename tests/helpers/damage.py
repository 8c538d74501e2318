"""Damaging an artifact as a failing disk would."""

import sqlite3
from contextlib import closing


def flip_a_bit(path, part, text):
    """Change the last letter of `text` in a table or index that is small enough to fit one page."""
    with closing(sqlite3.connect(path)) as db:
        (size,) = db.execute("PRAGMA page_size").fetchone()
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [part]).fetchone()
    data, wanted = bytearray(path.read_bytes()), text.encode()
    data[data.index(wanted, (page - 1) * size, page * size) + len(wanted) - 1] ^= 1
    path.write_bytes(data)
