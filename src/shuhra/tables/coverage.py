"""How much the tables hold."""

from collections import Counter

from shuhra.counting import counted
from shuhra.tables.collection import Tables


def coverage(tables: Tables) -> str:
    """A few lines of figures, for the end of a check."""
    authors = [source.record for source in tables.authors]
    books = [source.record for source in tables.books]
    records = [source.record for sources in tables.by_type().values() for source in sources]
    reviews = Counter(record.review.status for record in records)
    dated = sum(author.died is not None for author in authors)
    english = sum(bool(book.aliases.english_title or book.aliases.english_gloss) for book in books)
    aliases = sum(1 for record in records for _ in record.aliases.pairs())
    honorifics = sum(len(source.record.ar) + len(source.record.latin) for source in tables.honorifics)
    return "\n".join(
        [
            f"{counted(len(authors), 'author')}: {dated:,} dated, "
            f"{sum(not author.shamela_ids for author in authors):,} not in Shamela",
            f"{counted(len(books), 'book')}: {english:,} with an English title "
            f"({sum(bool(book.aliases.english_title) for book in books):,} of a published translation), "
            f"{sum(any(book.relations.pairs()) for book in books):,} linked to a base text, "
            f"{sum(not book.shamela_ids for book in books):,} not in Shamela",
            f"{counted(len(tables.genres), 'genre')}, {counted(len(tables.shared_names), 'shared name')}, "
            f"{counted(honorifics, 'honorific')}, {aliases:,} {'alias' if aliases == 1 else 'aliases'}",
            f"Review: {reviews['reviewed']:,} reviewed, {reviews['unreviewed']:,} unreviewed, "
            f"{reviews['model-labelled']:,} model-labelled",
        ]
    )
