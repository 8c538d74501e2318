"""Answering one row or entry. This is the part of a run that other processes and machines do."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from shuhra.api import Resolver
from shuhra.bibliography import BibEntry, Person
from shuhra.bibliography.entries import Spot
from shuhra.errors import QueryError
from shuhra.identifiers import outside_identifiers, read_identifier, scheme_of
from shuhra.interfaces.lists.answers import AnswerCells, AuthorCells, Citable, answer_of, citable
from shuhra.interfaces.lists.questions import RowFacts, person_question, unread_date, work_question
from shuhra.resolver.question import Question

#: A blank row asks nothing.
Asked = RowFacts | BibEntry | None

_EMPTY = AnswerCells("empty", message="This row has no name to match.")


class Answered(NamedTuple):
    """All that comes of one row or entry."""

    answer: AnswerCells
    author: AuthorCells = AuthorCells()
    citable: Citable = Citable()
    #: The kinds of value that couldn't be used, such as "date".
    unused: tuple[str, ...] = ()
    #: The identifiers that each of the entry's headings lacks. The spot is None where none can be added.
    additions: tuple[tuple[Spot | None, tuple[str, ...]], ...] = ()


@dataclass(frozen=True)
class Answerer:
    """Called with each row. With `identifiers` it reads the records of sure answers too."""

    resolver: Resolver
    identifiers: bool = False

    def __call__(self, asked: Asked) -> Answered:
        if asked is None:
            return Answered(AnswerCells())
        if isinstance(asked, BibEntry):
            return self._entry(asked)
        found = self._ask(asked.question) if asked.name else _EMPTY
        return _noted(Answered(found, citable=self._citable(found.sure_id)), asked.unused)

    def _ask(self, question: Callable[[], Question]) -> AnswerCells:
        try:
            return answer_of(self.resolver._answer(question(), 2))
        except QueryError as error:
            return AnswerCells("error", message=str(error))

    def _entry(self, entry: BibEntry) -> Answered:
        people = [(one, self._ask(partial(person_question, one))) for one in entry.people]
        author = next((found for one, found in people if one is entry.author), None)
        headings: list[tuple[BibEntry | Person, AnswerCells]] = list(people)
        found = author or _EMPTY
        if entry.titles:
            found = self._ask(partial(work_question, entry, author.sure_id if author else None))
            headings.append((entry, found))
        beside = AuthorCells(added_ids=tuple(a.sure_id for _, a in people if a.sure_id and a is not author))
        if author:
            beside = AuthorCells(*author[:4], author.score, author.message, beside.added_ids)
        additions = [
            (one.spot, self._lacking(one, a.sure_id)) for one, a in headings if a.sure_id and self.identifiers
        ]
        answered = Answered(
            found,
            beside,
            self._citable(found.sure_id, author.sure_id if author else None),
            additions=tuple(addition for addition in additions if addition[1]),
        )
        return _noted(
            answered, tuple(unread_date(one.unread_dates) for one in entry.people if one.unread_dates)
        )

    def _lacking(self, heading: BibEntry | Person, id: str) -> tuple[str, ...]:
        """The record's identifiers in the schemes of which a heading has none."""
        present = {scheme_of(found[0]) for found in map(read_identifier, heading.identifiers) if found}
        ours = (id, *outside_identifiers(self.resolver.get(id).ids))
        return tuple(one for one in ours if scheme_of(one) not in present)

    def _citable(self, id: str | None, author: str | None = None) -> Citable:
        if not self.identifiers:
            return Citable()
        record = self.resolver.get(id) if id else None
        work = record if record and record.type == "book" else None
        person = (
            id if record and record.type == "author" else work.author.id if work and work.author else author
        )
        return citable(self.resolver.get(person) if person else None, work)


def _noted(answered: Answered, unused: tuple[tuple[str, str], ...]) -> Answered:
    message = " ".join([answered.answer.message or "", *(sentence for _, sentence in unused)])
    kinds = tuple(dict.fromkeys(kind for kind, _ in unused))
    return answered._replace(answer=answered.answer._replace(message=message), unused=kinds)
