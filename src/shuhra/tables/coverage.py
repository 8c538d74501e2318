"""How much the tables hold."""

from collections import Counter
from collections.abc import Iterable

from shuhra.counting import counted
from shuhra.tables.collection import Tables
from shuhra.tables.models import Author, Book


def coverage(tables: Tables) -> str:
    """A few lines of figures, for the end of a check."""
    authors = [source.record for source in tables.authors]
    books = [source.record for source in tables.books]
    editions = [edition for book in books for edition in book.editions]
    records = [source.record for sources in tables.by_type().values() for source in sources]
    reviews = Counter(record.review.status for record in records)
    dated = sum(author.died is not None for author in authors)
    english = sum(bool(book.aliases.english_title or book.aliases.english_gloss) for book in books)
    aliases = sum(sum(map(len, vars(record.aliases).values())) for record in records)
    honorifics = sum(len(source.record.ar) + len(source.record.latin) for source in tables.honorifics)
    return "\n".join(
        [
            f"{counted(len(authors), 'author')}: {dated:,} dated, "
            f"{sum(not author.shamela_ids for author in authors):,} not in Shamela",
            f"{counted(len(books), 'book')}: {english:,} with an English title "
            f"({sum(bool(book.aliases.english_title) for book in books):,} of a published translation), "
            f"{sum(any(vars(book.relations).values()) for book in books):,} linked to a base text, "
            f"{sum(not book.shamela_ids for book in books):,} not in Shamela",
            f"{counted(len(tables.genres), 'genre')}, {counted(len(tables.shared_names), 'shared name')}, "
            f"{counted(honorifics, 'honorific')}, {aliases:,} {'alias' if aliases == 1 else 'aliases'}",
            f"Citing a page or an entry: authors {_share(map(_is_cited, authors))}, "
            f"books {_share(map(_is_cited, books))}",
            f"{counted(len(editions), 'edition')}: "
            f"{_share(one.publisher for one in editions)} with a publisher, "
            f"{_share(one.year for one in editions)} with a year",
            f"Review: {reviews['reviewed']:,} reviewed, {reviews['unreviewed']:,} unreviewed, "
            f"{reviews['model-labelled']:,} model-labelled",
        ]
    )


def _is_cited(record: Author | Book) -> bool:
    return any(source.at for source in record.sources)


def _share(values: Iterable[object]) -> str:
    """Such as "1,200 (40%)", for the values that are given. It is rounded down, so 100% is all."""
    given = list(map(bool, values))
    return f"{sum(given):,} ({100 * sum(given) // (len(given) or 1)}%)"
