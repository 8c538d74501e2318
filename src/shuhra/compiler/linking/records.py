"""Finding a row's records by its ids and by its very labels, which settles most rows without the resolver."""

from collections import defaultdict
from functools import cache, cached_property

from shuhra import vocabulary
from shuhra.catalogs import AuthorRow, BookRow, Catalog, parse_person, parse_title, title_label
from shuhra.compiler.linking.asking import Asker
from shuhra.compiler.linking.statements import Claims, Row
from shuhra.nesting import reachable
from shuhra.tables.collection import Tables, author_of, whole_names
from shuhra.text import name_key, name_words


@cache
def listed(name: str) -> frozenset[str]:
    """The words of one of the lists in `vocabulary/*/linking.yaml`."""
    return frozenset(map(name_key, vocabulary.words("linking", name)))


def title_words(title: str) -> tuple[str, ...]:
    """A title's words without "ibn" or an opening "Kitab", which cataloguers put in or leave out."""
    words = name_words(title)
    has_opener = len(words) > 1 and words[0].term in listed("opener") and not words[0].definite
    return tuple(word.term for word in words[has_opener:])


def names(row: AuthorRow) -> list[str]:
    """All of an author row's names."""
    labels = filter(None, (row.name, *row.other_names, row.name_en))
    return [side for label in labels for side in label.split(" = ")] or [""]


class Records:
    """One set of tables, beside one catalogue. Record ids have no prefix."""

    def __init__(self, tables: Tables, catalog: Catalog) -> None:
        self._tables, self.catalog = tables, catalog
        self.authors = {item.record.id: item.record for item in tables.authors}
        self.books = {item.record.id: item.record for item in tables.books}
        self.author_of = {item.record.id: author_of(item) for item in tables.books}
        self._author_claims, self._book_claims = Claims(self.authors.values()), Claims(self.books.values())
        self.books_by: dict[str | None, list[str]] = defaultdict(list)
        self._named: dict[str | tuple[str, ...], set[str]] = defaultdict(set)
        for id, author in self.authors.items():
            for key in filter(None, map(name_key, whole_names(author))):
                self._named[key].add(id)
        for id, book in self.books.items():
            self.books_by[self.author_of[id]].append(id)
            for words in filter(None, map(title_words, whole_names(book))):
                self._named[words].add(id)
        self.bearers = cache(self._bearers)

    def owner(self, row: Row) -> str | None:
        """The record that lists one of the row's ids."""
        return (self._author_claims if isinstance(row, AuthorRow) else self._book_claims).owner(row)

    def titles(self, row: BookRow) -> list[str]:
        """All of a book row's titles, without the edition and the author."""
        others = map(parse_title, filter(None, (*row.other_titles, row.title_en)))
        return [title for label in (title_label(self.catalog, row), *others) for title in label.titles]

    def _bearers(self, row: Row) -> set[str]:
        """The records that have one of the row's names or titles as a whole name."""
        if isinstance(row, AuthorRow):
            return {id for name in names(row) for id in self._named.get(name_key(parse_person(name)[0]), ())}
        titles = {row.title, *self.titles(row)}
        return {id for title in titles for id in self._named.get(title_words(title), ())}

    @cached_property
    def asker(self) -> Asker:
        """The resolver, which is made only once a row needs it."""
        rows: list[Row] = [*self.catalog.authors.values(), *self.catalog.books.values()]
        return Asker(self._left_open() if all(row.shamela_id for row in rows) else self._tables)

    def _left_open(self) -> Tables:
        """The few records that Shamela's rows still need comparing with, once ids and labels have agreed."""
        authors = self._authors_left_open()
        books = {id for row in self.catalog.books.values() for id in self._books_left_open(row)}
        # The index also reads the base texts and the authors that these books refer to.
        bases = {id: [base for _, base in book.relations.pairs()] for id, book in self.books.items()}
        books = {base for id in books for base in reachable(id, bases)}
        for id in books:
            authors.update([self.author_of[id]], self.books[id].co_authors, self.books[id].attributed_to)
        return Tables(
            [item for item in self._tables.authors if item.record.id in authors],
            [item for item in self._tables.books if item.record.id in books],
            honorifics=self._tables.honorifics,
        )

    def _authors_left_open(self) -> set[str | None]:
        """For rows with another name than their record's: it, and those with the row's name or death."""
        rows = [row for row in self.catalog.authors.values() if self.owner(row) not in self.bearers(row)]
        deaths = {id: author.death.year for id, author in self.authors.items()}
        years = {row.died_ah for row in rows if row.died_ah != deaths.get(self.owner(row) or "")}
        named = {id for row in rows for id in (self.owner(row), *self.bearers(row))}
        return named | {id for id, year in deaths.items() if year and year in years}

    def _books_left_open(self, row: BookRow) -> set[str]:
        """None if a row has its record's title and author; all its authors' books if it has no record."""
        owner, bearers = self.owner(row), self.bearers(row)
        writers = [self.owner(self.catalog.authors[id]) for id in row.author_ids]
        if not owner:
            return bearers.union(*(self.books_by[writer] for writer in writers))
        return set() if owner in bearers and self.author_of[owner] in writers else {owner, *bearers}
