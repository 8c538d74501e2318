"""Finding the rows that are editions of one work."""

from shuhra.catalogs.labels import TitleLabel, parse_title
from shuhra.catalogs.rows import BookRow, Catalog
from shuhra.text import fold


def title_label(catalog: Catalog, row: BookRow) -> TitleLabel:
    """A row's label, taken apart with the help of its main author's name."""
    return parse_title(row.title, catalog.authors[row.author_ids[0]].name if row.author_ids else None)


def group_editions(catalog: Catalog) -> list[list[BookRow]]:
    """Every book row once, with the other editions of its work, in the catalogue's order.

    Editions have the same main author and main title, or the same OpenITI book URI. Rows with no
    author are never joined by title alone.
    """
    parent = {row_id: row_id for row_id in catalog.books}

    def root(row_id: str) -> str:
        while parent[row_id] != row_id:
            parent[row_id] = parent[parent[row_id]]
            row_id = parent[row_id]
        return row_id

    first: dict[tuple[str, ...], str] = {}
    for row in catalog.books.values():
        keys: list[tuple[str, ...]] = [(row.openiti,)] if row.openiti else []
        if row.author_ids and (title := fold(title_label(catalog, row).titles[0])):
            keys.append((row.author_ids[0], title))
        for key in keys:
            parent[root(row.id)] = root(first.setdefault(key, row.id))
    groups: dict[str, list[BookRow]] = {}
    for row in catalog.books.values():
        groups.setdefault(root(row.id), []).append(row)
    return list(groups.values())
