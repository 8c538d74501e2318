"""Deciding which record a book row is an edition of."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from shuhra.catalogs import AuthorRow, BookRow, Catalog, parse_title, title_label
from shuhra.catalogs.edition_marks import any_of
from shuhra.compiler.linking import evidence
from shuhra.compiler.linking.authors import WITHIN, AuthorLinker
from shuhra.compiler.linking.outcomes import Decision
from shuhra.compiler.linking.titles import CLOSELY, EXACTLY, LOOSELY, PROBABLY, compare, core
from shuhra.compiler.linking.words import Rarity, Words, listed, transliterates, words
from shuhra.tables.collection import Tables, author_of, whole_names
from shuhra.text import is_arabic

#: The share of the shorter title's information that a retitled row keeps, with and without an author.
_RETITLED = 0.4
_RETITLED_ALONE = 0.7
#: A title of this many words names one book, whoever the catalogue says wrote it.
_TELLING_WORDS = 3


class BookLinker:
    """The book records, indexed to be compared with one catalogue's rows.

    `people` holds the record of each linked author row, and must be filled before a book is decided.
    """

    def __init__(self, tables: Tables, catalog: Catalog, authors: AuthorLinker, people: Mapping[str, str]):
        self.records = {item.record.id: item.record for item in tables.books}
        self.claims = evidence.Claims(self.records.values())
        self.author_of = {item.record.id: author_of(item) for item in tables.books}
        self._catalog, self._authors, self._people = catalog, authors, people
        self._parsed: dict[str, list[str]] = {}
        self._generic = {w for p in evidence.phrases(tables, "generic", "wrapper") for w in words(p)}
        self._titles = {id_: {core(t) for t in whole_names(r)} - {()} for id_, r in self.records.items()}
        self._by_title: dict[Words, set[str]] = defaultdict(set)
        self._by_author: dict[str | None, set[str]] = defaultdict(set)
        for id_, titles in self._titles.items():
            self._by_author[self.author_of[id_]].add(id_)
            for title in titles:
                self._by_title[title].add(id_)

    @cached_property
    def _rarity(self) -> Rarity:
        rows = (core(self._labels(row)[0]) for row in self._catalog.books.values())
        return Rarity([*rows, *(words(r.name.ar) for r in self.records.values())], self._generic)

    def with_title(self, row: BookRow) -> set[str]:
        """The records that have one of the row's titles."""
        return {id_ for label in self._labels(row) for id_ in self._by_title.get(core(label), ())}

    def same_author(self, row: BookRow, record_id: str) -> bool | None:
        """Whether the record's author is one of the row's. None if either doesn't name a person."""
        author = self.author_of[record_id]
        rows = self._persons(row)
        if author not in self._authors.records or not rows:
            return None
        record = self._authors.records[author]
        return any(
            self._people[person.id] == author
            if person.id in self._people
            else evidence.may_be(record, person)
            and evidence.same_death(record, person) is not False
            and self._authors.fit(person, author) >= WITHIN
            for person in rows
        )

    def title_agrees(self, row: BookRow, record_id: str) -> bool:
        """Whether the row has one of the record's titles, or what a cataloguer may have made of one."""
        same = self.with_title(row)
        if record_id in same or self._fit(row, record_id) >= CLOSELY:
            return True
        if any(self.author_of[other] == self.author_of[record_id] for other in same):
            return False
        return self._kept(row, record_id) >= _RETITLED

    def agrees(self, row: BookRow, record_id: str, vouched: bool = True) -> bool:
        """Whether a row whose id the record lists is still that book.

        With `vouched`, a label that the record's `disagreements` give agrees too.
        """
        record = self.records[record_id]
        if vouched and evidence.has_recorded_label(record, row.shamela_id, row.title):
            return True
        if not self.title_agrees(row, record_id):
            return False
        same_author = self.same_author(row, record_id)
        if same_author or evidence.recorded(record, "author", row.shamela_id):
            return True
        if same_author is None:
            return self._fit(row, record_id) >= LOOSELY or self._kept(row, record_id) >= _RETITLED_ALONE
        # The row is under another author, so the title alone must tell, and not be one of that author's.
        theirs = {self._people.get(author) for author in row.author_ids} - {None}
        return (
            max(len(core(label)) for label in self._labels(row)) >= _TELLING_WORDS
            and self._fit(row, record_id) >= LOOSELY
            and not any(self.author_of[other] in theirs for other in self.with_title(row))
        )

    def decide(self, row: BookRow, authors: Iterable[str]) -> Decision:
        """Link a row. `authors` are the records that its authors are, or may be."""
        owner = self.claims.owner(row)
        if owner and self.agrees(row, owner):
            return Decision(owner, "id")
        decision = self._by_name(row, authors, owner)
        # A listed URI holds whatever the label says, unless the label is surely another record's.
        if owner and not decision.record and evidence.lists_uri(self.records[owner], row):
            return Decision(owner, "id")
        return decision

    def _by_name(self, row: BookRow, authors: Iterable[str], owner: str | None) -> Decision:
        candidates = self.with_title(row)
        for author in authors:
            candidates |= self._by_author.get(author, set())
        # Records list their Shamela rows, so one that they leave out needs a closer fit.
        enough = CLOSELY if row.shamela_id else PROBABLY
        sure: dict[int, list[str]] = defaultdict(list)
        doubts: dict[str, str] = {}
        for id_ in sorted(candidates - {owner}):
            if evidence.is_ruled_out(self.records[id_], row) or not (fit := self._fit(row, id_)):
                continue
            author_fits = self.same_author(row, id_)
            if author_fits and fit >= enough:
                sure[fit].append(id_)
            elif author_fits:
                doubts[id_] = "the titles differ"
            elif fit == EXACTLY and self._is_collective(row, id_):
                sure[CLOSELY].append(id_)
            elif fit == EXACTLY and not self._persons(row):
                doubts[id_] = "the row has no author to confirm it"
            elif fit == EXACTLY and not row.shamela_id and len(core(self._labels(row)[0])) > _TELLING_WORDS:
                doubts[id_] = "the authors differ"
        if sure:
            best = sure[max(sure)]
            # Where recensions have records of their own, the whole label tells them apart.
            shared = {id_: max(_common_start(core(row.title), t) for t in self._titles[id_]) for id_ in best}
            best = [id_ for id_ in best if shared[id_] == max(shared.values())]
            if len(best) == 1:
                return Decision(best[0], "name", dropped=owner)
            return Decision(reason="several records fit", candidates=tuple(best), dropped=owner)
        return Decision(reason=next(iter(doubts.values()), ""), candidates=tuple(doubts), dropped=owner)

    def _is_collective(self, row: BookRow, record_id: str) -> bool:
        """Whether neither side names a person, and the title is enough by itself."""
        title = core(self._labels(row)[0])
        is_main = title == core(self.records[record_id].name.ar)
        return (
            self.author_of[record_id] is None
            and not self._persons(row)
            and self.with_title(row) == {record_id}
            and len(title) + is_main >= _TELLING_WORDS
        )

    def _persons(self, row: BookRow) -> list[AuthorRow]:
        """The row's authors, without headings such as "various authors"."""
        authors = (self._catalog.authors[id_] for id_ in row.author_ids)
        return [
            a
            for a in authors
            if a.id in self._people or ((w := words(a.name)) and w[0] not in listed("no-person"))
        ]

    def _labels(self, row: BookRow) -> list[str]:
        if row.id not in self._parsed:
            others = map(parse_title, filter(None, (*row.other_titles, row.title_en)))
            labels = (title_label(self._catalog, row), *others)
            self._parsed[row.id] = [title for label in labels for title in label.titles]
        return self._parsed[row.id]

    def _author_words(self, record_id: str) -> frozenset[str]:
        return self._authors.vocabulary.get(self.author_of[record_id] or "", frozenset())

    def _fit(self, row: BookRow, record_id: str) -> int:
        titles, labels = self._titles[record_id], self._labels(row)
        if any(core(label) in titles for label in labels) or core(row.title) in titles:
            return EXACTLY
        author = self._author_words(record_id)
        fit = max(compare(label, titles, author) for label in labels)
        if fit < CLOSELY and not is_arabic(labels[0]):
            names = whole_names(self.records[record_id])
            return CLOSELY if any(transliterates(labels[0], name) for name in names) else fit
        return fit

    def _kept(self, row: BookRow, record_id: str) -> float:
        """The largest share of one side's title that the other side's has, the author's name apart."""
        author = self._author_words(record_id)
        ours = [tuple(word for word in title if word not in author) for title in self._titles[record_id]]
        # A part is labelled "X from Y".
        labels = [*self._labels(row), re.split(f" {any_of('linking', 'from')} ", self._labels(row)[0])[-1]]
        theirs = [tuple(word for word in core(label) if word not in author) for label in labels]
        share = self._rarity.share
        return max((max(share(one, other), share(other, one)) for one in ours for other in theirs), default=0)


def _common_start(label: Words, title: Words) -> int:
    """The length of a title that the label begins with, else 0."""
    return len(title) if label[: len(title)] == title else 0
