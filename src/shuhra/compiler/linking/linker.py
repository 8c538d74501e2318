"""Linking every row of a catalogue."""

from collections import defaultdict
from pathlib import Path

from shuhra.catalogs import BookRow, Catalog, CategoryRow, group_editions
from shuhra.compiler.linking import evidence
from shuhra.compiler.linking.authors import AuthorLinker
from shuhra.compiler.linking.books import BookLinker
from shuhra.compiler.linking.outcomes import Decision, Links, Outcome
from shuhra.compiler.linking.overrides import Overrides, read_overrides
from shuhra.compiler.linking.words import key
from shuhra.tables.collection import Tables, names_of


def link(tables: Tables, catalog: Catalog, overrides: Path | None = None) -> Links:
    """Link a catalogue's rows to the records. Only a confident link is made."""
    return Linker(tables, catalog, read_overrides(overrides, tables, catalog) if overrides else {}).links


class Linker:
    """The links between one set of tables and one catalogue, and the evidence behind them."""

    def __init__(self, tables: Tables, catalog: Catalog, overrides: Overrides) -> None:
        self.links = Links()
        self.authors = AuthorLinker(tables, catalog)
        self.books = BookLinker(tables, catalog, self.authors, self.links.authors)
        self._catalog, self._overrides = catalog, overrides
        people = self._decide_authors()
        self.links.authors |= {id_: decision.record for id_, decision in people.items() if decision.record}
        books = self._decide_books(people)
        people |= self._authors_of_linked_books(people, books)
        for author in catalog.authors.values():
            self.links.add(Outcome("author", author.id, author.name, people[author.id]))
        for book in catalog.books.values():
            self.links.add(Outcome("book", book.id, book.title, books[book.id]))
        self._link_categories(tables)

    def _decide_authors(self) -> dict[str, Decision]:
        wrote: dict[str, set[str]] = defaultdict(set)
        for book in self._catalog.books.values():
            if book.author_ids:
                authors = (self.books.author_of[record] for record in self.books.with_title(book))
                wrote[book.author_ids[0]].update(a for a in authors if a in self.authors.records)
        return {
            row.id: self._overrides.get(("author", row.id)) or self.authors.decide(row, wrote[row.id])
            for row in self._catalog.authors.values()
        }

    def _decide_books(self, people: dict[str, Decision]) -> dict[str, Decision]:
        rows = self._catalog.books.values()

        def decide(row: BookRow) -> Decision:
            authors = (people[id_] for id_ in row.author_ids)
            return self.books.decide(row, (r for a in authors for r in (a.record, *a.candidates) if r))

        decisions = {row.id: self._overrides.get(("book", row.id)) or decide(row) for row in rows}
        # An edition goes with the other editions of its work, if they agree on a record.
        for editions in group_editions(self._catalog):
            records = {id_ for row in editions if (id_ := decisions[row.id].record)}
            if len(records) == 1:
                record = self.books.records[records.pop()]
                for row in editions:
                    decision = decisions[row.id]
                    if not (decision.by or decision.dropped or evidence.is_ruled_out(record, row)):
                        decisions[row.id] = Decision(record.id, "name")
        return decisions

    def _authors_of_linked_books(
        self, people: dict[str, Decision], books: dict[str, Decision]
    ) -> dict[str, Decision]:
        """Links for the authors that are left over, so that a library that holds a book holds its author.

        A book that was linked under its one author shows who that is. So does one that was linked by its
        OpenITI URI, which begins with the author's. Shamela's authors are left to their own ids.
        """
        shown: dict[str, set[str]] = defaultdict(set)
        for book in self._catalog.books.values():
            record = books[book.id].record
            if not record or len(book.author_ids) != 1 or people[book.author_ids[0]].by:
                continue
            row = self._catalog.authors[book.author_ids[0]]
            author = self.authors.records.get(self.books.author_of[record] or "")
            # A name that several records fit may stand for all of them in one catalogue.
            if author and not row.shamela_id and len(people[row.id].candidates) < 2:
                by_uri = evidence.lists_uri(self.books.records[record], book) and evidence.same_death(
                    author, row
                )
                shown[row.id].update([author.id] if by_uri or self.books.same_author(book, record) else [])
        return {id_: Decision(found.pop(), "name") for id_, found in shown.items() if len(found) == 1}

    def _link_categories(self, tables: Tables) -> None:
        genres = [item.record for item in tables.genres if not item.record.members]
        by_id = {genre.ids.shamela: genre.id for genre in genres if genre.ids.shamela}
        by_name: dict[str, set[str]] = defaultdict(set)
        for genre in genres:
            for kind, name in names_of(genre):
                if kind != "sub-topic":
                    by_name[key(name)].add(genre.id)

        def decide(row: CategoryRow) -> Decision:
            if row.shamela_id:
                return Decision(by_id[row.shamela_id], "id") if row.shamela_id in by_id else Decision()
            found = tuple(sorted(by_name.get(key(row.name), ())))
            if len(found) == 1:
                return Decision(found[0], "name")
            return Decision(reason="several records fit" if found else "", candidates=found)

        for row in self._catalog.categories.values():
            self.links.add(
                Outcome("genre", row.id, row.name, self._overrides.get(("genre", row.id)) or decide(row))
            )
