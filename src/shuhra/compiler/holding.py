"""Marking what a library holds by our own attribution, whatever its catalogue says."""

from shuhra.compiler.rows import Rows


def mark_held(rows: Rows) -> None:
    """Set `in_catalog` on each author, genre and group that has a held book.

    A catalogue may file a book under its subject's or its transmitter's name, and have no row for its author.
    """
    tables = rows.tables

    def links(table: str, part: str, whole: str) -> list[tuple[str, str]]:
        return [(row[part], row[whole]) for row in tables.get(table, ()) if row.get(whole)]

    wholes = [
        *links("books", "id", "author_id"),
        *links("book_authors", "book_id", "author_id"),
        *links("book_genres", "book_id", "genre_id"),
        *links("genres", "id", "parent_id"),
        *links("group_members", "member_id", "group_id"),
    ]
    records = [row for table in ("authors", "books", "genres") for row in tables.get(table, ())]
    held = {row["id"] for row in records if row["in_catalog"]}
    while reached := {whole for part, whole in wholes if part in held} - held:
        held |= reached
    for row in records:
        row["in_catalog"] = row["id"] in held
