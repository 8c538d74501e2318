"""Linking every row of a catalogue."""

from collections import defaultdict
from pathlib import Path

from shuhra.catalogs import Catalog, CategoryRow, group_editions
from shuhra.compiler.linking.authors import decide_author, same_death
from shuhra.compiler.linking.books import BookLinker
from shuhra.compiler.linking.overrides import Overrides, read_overrides
from shuhra.compiler.linking.records import Records
from shuhra.compiler.linking.statements import Row, is_ruled_out, lists_uri
from shuhra.compiler.links import Decision, Links, RowOutcome, doubtful
from shuhra.tables.collection import Tables, names_of
from shuhra.text import name_key


def link(tables: Tables, catalog: Catalog, overrides: Path | None = None) -> Links:
    """Link a catalogue's rows to the records. Only a confident link is made."""
    return Linker(tables, catalog, read_overrides(overrides, tables, catalog) if overrides else {}).links


class Linker:
    """The links between one set of tables and one catalogue, and the evidence behind them."""

    def __init__(self, tables: Tables, catalog: Catalog, overrides: Overrides) -> None:
        self.links = Links()
        self.records = Records(tables, catalog)
        self._catalog, self._overrides = catalog, overrides
        people = self._decide_authors()
        self.books = BookLinker(self.records, people)
        books = self._decide_books()
        people = people | self._authors_of_linked_books(people, books)
        for author in catalog.authors.values():
            self.links.add(RowOutcome("author", author.id, author.name, people[author.id]))
        for book in catalog.books.values():
            self.links.add(RowOutcome("book", book.id, book.title, books[book.id]))
        self._link_categories(tables)

    def _noting_drop(self, row: Row, decision: Decision) -> Decision:
        return decision if decision.by == "id" else decision._replace(dropped=self.records.owner(row))

    def _decide_authors(self) -> dict[str, Decision]:
        records = self.records
        wrote: dict[str, set[str]] = defaultdict(set)
        for book in self._catalog.books.values():
            for main_author in book.author_ids[:1]:
                wrote[main_author].update(filter(None, map(records.author_of.get, records.bearers(book))))
        return {
            row.id: self._overrides.get(("author", row.id))
            or self._noting_drop(row, decide_author(records, row, wrote[row.id]))
            for row in self._catalog.authors.values()
        }

    def _decide_books(self) -> dict[str, Decision]:
        rows = self._catalog.books.values()
        decisions = {
            row.id: self._overrides.get(("book", row.id)) or self._noting_drop(row, self.books.decide(row))
            for row in rows
        }
        # An edition goes with the other editions of its work, if they agree on a record.
        for editions in group_editions(self._catalog):
            records = {id_ for row in editions if (id_ := decisions[row.id].record)}
            if len(records) == 1:
                record = self.records.books[records.pop()]
                for row in editions:
                    decision = decisions[row.id]
                    if not (decision.by or decision.dropped or is_ruled_out(record, row)):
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
            author = self.records.authors.get(self.records.author_of[record] or "")
            # A name that several records fit may stand for all of them in one catalogue.
            if author and not row.shamela_id and len(people[row.id].candidates) < 2:
                by_uri = lists_uri(self.records.books[record], book) and same_death(author, row)
                shown[row.id].update([author.id] if by_uri or self.books.same_author(book, record) else [])
        return {id_: Decision(found.pop(), "name") for id_, found in shown.items() if len(found) == 1}

    def _link_categories(self, tables: Tables) -> None:
        genres = [item.record for item in tables.genres if not item.record.members]
        by_id = {genre.ids.shamela: genre.id for genre in genres if genre.ids.shamela}
        by_name: dict[str, set[str]] = defaultdict(set)
        for genre in genres:
            for kind, name in names_of(genre):
                if kind != "sub-topic":
                    by_name[name_key(name)].add(genre.id)

        def decide(row: CategoryRow) -> Decision:
            if row.shamela_id:
                return Decision(by_id[row.shamela_id], "id") if row.shamela_id in by_id else Decision()
            found = sorted(by_name.get(name_key(row.name), ()))
            return Decision(found[0], "name") if len(found) == 1 else doubtful(found, "")

        for row in self._catalog.categories.values():
            self.links.add(
                RowOutcome("genre", row.id, row.name, self._overrides.get(("genre", row.id)) or decide(row))
            )
