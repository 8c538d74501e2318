"""How much of a catalogue has records, and which rows should get one next."""

import math
from collections import Counter
from collections.abc import Mapping

from shuhra.catalogs import BookRow, Catalog, group_editions, title_label
from shuhra.compiler.linking import Links, link
from shuhra.compiler.linking.records import title_words
from shuhra.compiler.linking.statements import Claims
from shuhra.compiler.placeholders import placeholder
from shuhra.tables.collection import Tables

SHOWN = 10


def catalog_coverage(tables: Tables, catalog: Catalog) -> str:
    """The share of rows with a record, and the most important authors and books without one."""
    links = _listed(tables, catalog) if catalog.namespace == "shamela" else link(tables, catalog)
    rows = catalog.books.values()
    by_known = sum(any(author in links.authors for author in row.author_ids) for row in rows)
    lines = [
        f"Catalogue rows with a record: {_share(len(links.authors), len(catalog.authors))} authors, "
        f"{_share(len(links.books), len(catalog.books))} books, "
        f"{_share(len(links.genres), len(catalog.categories))} categories.",
        f"Books whose author has a record: {_share(by_known, len(catalog.books))}.",
    ]
    prominence = {item.record.id: item.record.prominence for item in tables.authors}
    works = _ranked_works(catalog, {row: prominence[record] for row, record in links.authors.items()})
    books = [
        f"  {editions[0].id}  {title_label(catalog, editions[0]).titles[0]}"
        + "".join(f", {catalog.authors[author].name}" for author in editions[0].author_ids[:1])
        for _, editions in works
        if not any(row.id in links.books for row in editions)
    ]
    # An author counts for their best works, since many small rows are a poor sign of fame.
    scores: dict[str, float] = {}
    counted: Counter[str] = Counter()
    for score, editions in works:
        for author in editions[0].author_ids[:1]:
            counted[author] += 1
            scores[author] = scores.get(author, 0.0) + score / counted[author] ** 2
    # A row with no death year is mostly a contemporary, or a heading such as "various authors".
    ranked = sorted(scores, key=lambda author: (catalog.authors[author].died_ah is None, -scores[author]))
    people = [id_ for id_ in ranked if not placeholder(catalog.authors[id_].name)]
    authors = [f"  {id_}  {catalog.authors[id_].name}" for id_ in people if id_ not in links.authors]
    for heading, found in (("authors", authors), ("books", books)):
        if found:
            lines += [f"The most important {heading} with no record:", *found[:SHOWN]]
    return "\n".join(lines)


def _listed(tables: Tables, catalog: Catalog) -> Links:
    """The rows whose ids the records list. The audit reports any of them that disagree."""
    authors, books = Claims(a.record for a in tables.authors), Claims(b.record for b in tables.books)
    return Links(
        {row.id: owner for row in catalog.authors.values() if (owner := authors.owner(row))},
        {row.id: owner for row in catalog.books.values() if (owner := books.owner(row))},
        {
            str(id_): g.record.id
            for g in tables.genres
            if str(id_ := g.record.ids.shamela) in catalog.categories
        },
    )


def _share(part: int, whole: int) -> str:
    if not whole:
        return "0 of 0"
    # Nearly all is not rounded up to all.
    return f"{part:,} of {whole:,} ({min(part / whole, 1 if part == whole else 0.99):.0%})"


def _ranked_works(catalog: Catalog, prominence: Mapping[str, int]) -> list[tuple[float, list[BookRow]]]:
    """Works by their editions, the other titles that quote theirs, their size and their author's fame."""
    groups = group_editions(catalog)
    titles = [title_words(title_label(catalog, editions[0]).titles[0]) for editions in groups]
    # A commentary's title ends with that of its base.
    quoted = Counter(title[at:] for title in titles for at in range(1, len(title) - 1))
    namesakes = Counter(titles)
    ranked = []
    for title, editions in zip(titles, groups, strict=True):
        size = max(row.size or 0 for row in editions)
        score = (
            1.5 * math.log2(len(editions))
            + min(2.0, math.log2(1 + quoted[title] / namesakes[title]) / 2)
            + math.log2(1 + size / 1e6) / 2
            + max((prominence.get(author, 0) for author in editions[0].author_ids), default=0) / 2
        )
        ranked.append((score, editions))
    return sorted(ranked, key=lambda work: -work[0])
