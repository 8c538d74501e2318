"""The catalogue that the records imply: their own Shamela ids, with no labels."""

from shuhra.catalogs import AuthorRow, BookRow, Catalog, CategoryRow
from shuhra.compiler.linking import Links
from shuhra.tables.collection import Tables


def implied_catalog(tables: Tables) -> tuple[Catalog, Links]:
    """Stands in for a catalogue when the build is given none."""
    catalog, links = Catalog("shamela"), Links()
    for author in (source.record for source in tables.authors):
        for id in author.shamela_ids:
            catalog.authors[str(id)] = AuthorRow(str(id), "", shamela_id=id)
            links.authors[str(id)] = author.id
    for book in (source.record for source in tables.books):
        for id in book.shamela_ids:
            catalog.books[str(id)] = BookRow(str(id), "", shamela_id=id)
            links.books[str(id)] = book.id
    for genre in (source.record for source in tables.genres):
        if category := genre.ids.shamela:
            catalog.categories[str(category)] = CategoryRow(str(category), "", category)
            links.genres[str(category)] = genre.id
    return catalog, links
