"""Deciding which record a book row is an edition of."""

from collections.abc import Mapping

from shuhra.catalogs import BookRow
from shuhra.compiler.linking.asking import Fit
from shuhra.compiler.linking.editions import TELLING_WORDS, is_edition
from shuhra.compiler.linking.records import Records, listed, title_words
from shuhra.compiler.linking.statements import has_recorded_label, is_ruled_out, lists_uri, recorded
from shuhra.compiler.links import Decision, doubtful
from shuhra.resolver.question import Question

#: The share of either title's information that a retitled row keeps, with and without its author.
_RETITLED, _RETITLED_ALONE = 0.4, 0.7


class BookLinker:
    """Links a catalogue's book rows. `people` holds the decision about each of its author rows."""

    def __init__(self, records: Records, people: Mapping[str, Decision]) -> None:
        self._records, self._people = records, people

    def decide(self, row: BookRow) -> Decision:
        """Link a row."""
        owner = self._records.owner(row)
        if not owner:
            return self._by_name(row, owner)
        record = self._records.books[owner]
        if self.keeps_its_id(row, owner) or has_recorded_label(record, row.shamela_id, row.title):
            return Decision(owner, "id")
        decision = self._by_name(row, owner)
        # A listed URI holds whatever the label says, unless the label is surely another record's.
        return Decision(owner, "id") if lists_uri(record, row) and not decision.record else decision

    def same_author(self, row: BookRow, id: str) -> bool | None:
        """Whether the record's author is, or may be, one of the row's. None if either names no person."""
        author = self._records.author_of[id]
        return author in self._authors(row) if author and self._names_a_person(row) else None

    def title_agrees(self, row: BookRow, id: str, least: float = _RETITLED) -> bool:
        """Whether the row has one of the record's titles, or what a cataloguer may have made of one."""
        records = self._records
        author = records.author_of[id]
        if theirs := [other for other in records.bearers(row) if records.author_of[other] == author]:
            return id in theirs
        titles, name = (
            records.titles(row),
            records.authors[author].name.ar if author and self.same_author(row, id) else None,
        )
        # With its author's name, the first word can be a whole title: "Juz", for "Juz Ibn Nujayd".
        opening = Question(titles[0].partition(" ")[0], "book", name)
        is_retitled = any(
            found.aligned.used & ~found.in_author
            and max(found.share, found.aligned.covered / found.name.total) >= least
            for found in records.asker.compared((Question(title, "book", name) for title in titles), id)
        )
        return is_retitled or (
            bool(name) and any(one.covers for one in records.asker.compared([opening], id))
        )

    def keeps_its_id(self, row: BookRow, id: str) -> bool:
        """Whether a row whose id the record lists is still that book."""
        records, same_author = self._records, self.same_author(row, id)
        if same_author or recorded(records.books[id], "author", row.shamela_id):
            return self.title_agrees(row, id)
        # Under another author, the title alone must tell, and not be one of that author's.
        is_theirs = any(self.same_author(row, other) for other in records.bearers(row))
        if same_author is False and (is_theirs or not self._is_telling(row)):
            return False
        return self.title_agrees(row, id, _RETITLED_ALONE)

    def _by_name(self, row: BookRow, owner: str | None) -> Decision:
        """Look among the books of the row's authors, or among those with no author if it names none."""
        records, has_author = self._records, self._names_a_person(row)
        authors = self._authors(row) if has_author else [None]
        theirs = {id for author in authors for id in records.books_by[author]} - {owner}
        among = {id for id in theirs if not is_ruled_out(records.books[id], row)}
        bearers = among & records.bearers(row)
        if len(bearers) == 1 and has_author:
            return Decision(bearers.pop(), "name")
        # Where recensions have records of their own, the whole label tells them apart.
        fits = self._fits(row, [row.title] if len(bearers) > 1 else records.titles(row), bearers or among)
        sure = [
            fit for fit in fits if (bearers or is_edition(fit)) and (self._linked(row) or _is_enough(fit))
        ]
        return Decision(sure[0].id, "name") if len(sure) == 1 else self._doubts(row, sorted(bearers), fits)

    def _doubts(self, row: BookRow, bearers: list[str], fits: list[Fit]) -> Decision:
        """The likely books of the row's authors, or else those of others that have its very title."""
        likely = bearers or [
            fit.id for fit in fits if (fit.is_sure or fit.found.covers) and 0 not in fit.foreign
        ]
        namesakes = sorted(self._records.bearers(row) - {self._records.owner(row)})
        if not self._names_a_person(row):
            return doubtful(likely or namesakes, "the row has no author to confirm it")
        if likely or row.shamela_id or not self._is_telling(row):
            return doubtful(likely, "the titles differ")
        return doubtful(namesakes, "the authors differ")

    def _fits(self, row: BookRow, titles: list[str], among: set[str]) -> list[Fit]:
        if not among:
            return []
        records, author = self._records, None
        if linked := self._linked(row):
            author = records.authors[linked].name.ar
        elif self._names_a_person(row):
            author = records.catalog.authors[row.author_ids[0]].name
        allowed = records.asker.entries("book", among)
        return records.asker.fits([Question(title, "book", author, allowed=allowed) for title in titles])

    def _linked(self, row: BookRow) -> str | None:
        """The record of the first of the row's authors who has one."""
        return next(filter(None, (self._people[person].record for person in row.author_ids)), None)

    def _authors(self, row: BookRow) -> list[str]:
        """The records that the row's authors are, or may be."""
        decisions = (self._people[person] for person in row.author_ids)
        return [id for one in decisions for id in (one.record, *one.candidates) if id]

    def _names_a_person(self, row: BookRow) -> bool:
        """Whether the row has an author other than a heading such as "various authors"."""
        return any(
            self._people[id].record
            or set(title_words(self._records.catalog.authors[id].name)[:1]) - listed("no-person")
            for id in row.author_ids
        )

    def _is_telling(self, row: BookRow) -> bool:
        return any(len(title_words(title)) >= TELLING_WORDS for title in self._records.titles(row))


def _is_enough(fit: Fit) -> bool:
    """Whether a title names a book with no sure author. Its main one may be a word shorter than others."""
    name = fit.found.name
    return fit.found.covers and len(name.terms) + (name.kind == "name") >= TELLING_WORDS
