"""Checking the records against a catalogue."""

from collections.abc import Iterator
from typing import Literal

from shuhra.catalogs import AuthorRow, BookRow, Catalog
from shuhra.compiler.coverage import catalog_coverage
from shuhra.compiler.linking import RowOutcome
from shuhra.compiler.linking.authors import death_gap, name_agrees, same_death
from shuhra.compiler.linking.linker import Linker
from shuhra.compiler.linking.statements import has_recorded_label, recorded
from shuhra.tables.checks.conventions import UNFLAGGED, doubts_author, is_unflagged
from shuhra.tables.collection import KeyPath, Sourced, Tables
from shuhra.tables.models import ABOUT_A_ROW, Author, Book
from shuhra.tables.problems import Problem, quoted

__all__ = ["audit", "catalog_coverage"]

MISSING = "The catalogue has no row with these ids. Correct each id, or remove it."
NAME = (
    "These rows have another name than their records. Correct the id, add the row's name as an alias, or "
    "add to `disagreements` an entry with `about: name`, the `shamela` id, the row's label as `catalog` "
    "and a `reason`."
)
AUTHOR = (
    "The catalogue gives these books another author. Correct the id, move the book to its author's file, "
    "or add to `disagreements` an entry with `about: author`, the `shamela` id and a `reason`."
)
DIED = (
    "The catalogue gives another death year. Correct the id or `died` (it can be `595 or 596`), or add to "
    "`disagreements` an entry with `about: died`, the `shamela` id and a `reason`."
)
EDITION = (
    "These rows look like editions that their records don't list. Add each to `editions`, or add to "
    "`disagreements` an entry with `about: edition`, the `shamela` id and the `reason` that it isn't one."
)
PERSON = (
    "These rows look like people whose records don't list them. Add the id under `ids`, or add to "
    "`disagreements` an entry with `about: name`, the `shamela` id and the `reason` that it is someone else."
)
STALE = "These entries of `disagreements` no longer disagree with the catalogue. Remove them."


def audit(tables: Tables, catalog: Catalog) -> list[Problem]:
    """Where the records and a catalogue disagree, among the rows that have Shamela ids."""
    has_ids = catalog.namespace == "shamela" or any(row.shamela_id for row in catalog.books.values())
    return sorted(set(_Audit(tables, catalog).problems())) if has_ids else []


class _Audit:
    def __init__(self, tables: Tables, catalog: Catalog) -> None:
        self.tables, self.catalog = tables, catalog
        self.linker = Linker(tables, catalog, {})
        self.records = self.linker.records
        self.authors = {row.shamela_id: row for row in catalog.authors.values() if row.shamela_id}
        self.books = {row.shamela_id: row for row in catalog.books.values() if row.shamela_id}
        #: Only Shamela's own catalogue should have every id that a record lists.
        self.is_whole = catalog.namespace == "shamela"

    def problems(self) -> Iterator[Problem]:
        for author in self.tables.authors:
            yield from self._author(author)
        for book in self.tables.books:
            yield from self._book(book)
        categories = {row.shamela_id for row in self.catalog.categories.values()}
        for genre in self.tables.genres if self.is_whole else ():
            for key, id_ in genre.record.ids:
                if id_ and id_ not in categories:
                    yield Problem(genre.file, genre.line("ids", key), f"There is no category {id_}.", MISSING)
        yield from self._unlisted()

    def _author(self, item: Sourced[Author]) -> Iterator[Problem]:
        record, findings = item.record, _Findings(item)
        for at, id_ in enumerate(record.shamela_ids):
            path = ("ids", "shamela", at)
            if not (row := self.authors.get(id_)):
                yield from findings.missing(path, id_, "author", self.is_whole)
                continue
            if not name_agrees(self.records, row, record.id):
                message = f"`{record.id}` is {quoted(record.name.ar)}, but author {id_} is {_person(row)}."
                yield from findings.add("name", id_, path, message, NAME, row.name)
            if _deaths_differ(record, row):
                message = f"`{record.id}` has `died: {record.died}`, but author {id_} is {_person(row)}."
                yield from findings.add("died", id_, ("died",), message, DIED)
            if death_gap(record, row) != 0:
                findings.allow("died", id_)
            if record.id not in self.records.bearers(row):
                findings.allow("name", id_, row.name)
        yield from findings.stale(self.authors)

    def _book(self, item: Sourced[Book]) -> Iterator[Problem]:
        record, findings, books = item.record, _Findings(item), self.linker.books
        for at, edition in enumerate(record.editions):
            if edition.shamela is None:
                continue
            id_, path = edition.shamela, ("editions", at, "shamela")
            if not (row := self.books.get(id_)):
                yield from findings.missing(path, id_, "book", self.is_whole)
                continue
            same_author = self._same_author(row, record.id)
            is_dropped = same_author is None and not books.keeps_its_id(row, record.id)
            if is_dropped or not books.title_agrees(row, record.id):
                message = (
                    f"`{record.id}` is {quoted(record.name.ar)}, but book {id_} is {self._edition(row)}."
                )
                yield from findings.add("name", id_, path, message, NAME, row.title)
            if same_author is False:
                author = self.records.author_of[record.id]
                message = f"`{record.id}` is by `{author}`, but book {id_} is {self._edition(row)}."
                yield from findings.add("author", id_, path, message, AUTHOR)
            if doubts_author(row.title) and is_unflagged(record):
                message = f"`{record.id}` has no `attribution`, but book {id_} is {quoted(row.title)}."
                yield _problem(item, path, message, UNFLAGGED, "warning")
            if same_author is None:
                findings.allow("author", id_)
            if record.disagreements and record.id not in self.records.bearers(row):
                findings.allow("name", id_, row.title)
        yield from findings.stale(self.books)

    def _same_author(self, row: BookRow, record_id: str) -> bool | None:
        """As the linker sees it, but an author row that is reported once isn't again for each book."""
        owners = [self.records.owner(self.catalog.authors[id_]) for id_ in row.author_ids]
        author = self.records.author_of[record_id]
        return True if author and author in owners else self.linker.books.same_author(row, record_id)

    def _unlisted(self) -> Iterator[Problem]:
        authors = {item.record.id: item for item in self.tables.authors}
        books = {item.record.id: item for item in self.tables.books}
        for outcome in self.linker.links.outcomes:
            decision = outcome.decision
            id_ = decision.record or next(iter(decision.candidates), None)
            if not id_ or decision.by == "id" or decision.dropped:
                continue
            if (
                outcome.type == "book"
                and decision.record
                and (book := self.catalog.books[outcome.id]).shamela_id
            ):
                message = f"Book {book.shamela_id}, {self._edition(book)}, looks like `{id_}`."
                yield _problem(books[id_], ("editions",), message, EDITION)
            elif outcome.type == "author" and self.catalog.authors[outcome.id].shamela_id:
                yield from self._unlisted_person(outcome, authors[id_])

    def _unlisted_person(self, outcome: RowOutcome, item: Sourced[Author]) -> Iterator[Problem]:
        row, record = self.catalog.authors[outcome.id], item.record
        if outcome.decision.record or (same_death(record, row) and not record.shamela_ids):
            message = f"Author {row.shamela_id}, {_person(row)}, looks like `{record.id}`."
            yield _problem(item, ("ids",), message, PERSON, "error" if outcome.decision.record else "warning")

    def _edition(self, row: BookRow) -> str:
        authors = (f"{quoted(self.catalog.authors[id_].name)} (author {id_})" for id_ in row.author_ids)
        return f"{quoted(row.title)} by {' and '.join(authors) or 'no author'}"


class _Findings:
    """One record's findings, less those that its `disagreements` explain."""

    def __init__(self, item: Sourced[Author] | Sourced[Book]) -> None:
        self._item = item
        self._used: set[int] = set()

    def add(
        self, about: str, id_: int, path: KeyPath, message: str, fix: str, label: str = ""
    ) -> Iterator[Problem]:
        record = self._item.record
        entries = recorded(record, about, id_)
        self.allow(about, id_)
        if not entries:
            yield _problem(self._item, path, message, fix)
        elif label and not has_recorded_label(record, id_, label):
            yield _problem(self._item, path, f"{message} Its entry's `catalog` must be {label}", fix)

    def allow(self, about: str, id_: int, label: str = "") -> None:
        """Note a difference, however slight, that an entry may be about."""
        record = self._item.record
        if not label or has_recorded_label(record, id_, label):
            entries = recorded(record, about, id_)
            self._used.update(at for at, entry in enumerate(record.disagreements) if entry in entries)

    def missing(self, path: KeyPath, id_: int, kind: str, is_expected: bool) -> Iterator[Problem]:
        if is_expected:
            yield _problem(self._item, path, f"`{self._item.record.id}` lists {kind} {id_}.", MISSING)

    def stale(self, rows: dict[int, AuthorRow] | dict[int, BookRow]) -> Iterator[Problem]:
        """Entries that explain nothing. One about a row that this catalogue lacks can't be judged."""
        record = self._item.record
        listed = record.shamela_ids
        for at, entry in enumerate(record.disagreements):
            concerned = [entry.shamela] if entry.shamela else listed
            if entry.about not in ABOUT_A_ROW or at in self._used:
                continue
            if concerned and all(id_ in rows and id_ in listed for id_ in concerned):
                message = (
                    f"`{record.id}` has an entry about `{entry.about}`, and the catalogue agrees with it."
                )
                yield _problem(self._item, ("disagreements", at), message, STALE, "warning")


def _problem(
    item: Sourced[Author] | Sourced[Book],
    path: KeyPath,
    message: str,
    fix: str,
    severity: Literal["error", "warning"] = "error",
) -> Problem:
    return Problem(item.file, item.line(*path), message, fix, severity)


def _deaths_differ(record: Author, row: AuthorRow) -> bool:
    """Two exact years must be equal. A year that either side qualifies need only be near."""
    if row.died_ah is None:
        return False
    if record.death.qualifier or row.died_qualifier:
        return same_death(record, row) is False
    return bool(record.death.living or death_gap(record, row))


def _person(row: AuthorRow) -> str:
    if row.died_ah is None:
        return quoted(row.name)
    qualifier = {None: "", "century": "in the century of "}.get(row.died_qualifier, f"{row.died_qualifier} ")
    return f"{quoted(row.name)} (died {qualifier}{row.died_ah})"
