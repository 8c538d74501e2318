"""Answering one row or entry. This is the part of a run that other processes and machines do."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from shuhra.api import Resolver
from shuhra.bibliography import Entry, Person
from shuhra.bibliography.entries import Spot
from shuhra.errors import QueryError
from shuhra.identifiers import OURS, outside_identifiers, read_identifier, scheme_of
from shuhra.interfaces.lists.answers import Answer, AuthorAnswer, Citable, answer_of, citable
from shuhra.interfaces.lists.questions import RowFacts, person_question, unread_date, work_question
from shuhra.resolver.question import Question

#: A blank row asks nothing.
Asked = RowFacts | Entry | None

_EMPTY = Answer("empty", message="This row has no name to match.")


class Answered(NamedTuple):
    """All that comes of one row or entry."""

    answer: Answer
    author: AuthorAnswer = AuthorAnswer()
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
            return Answered(Answer())
        if isinstance(asked, Entry):
            return self._entry(asked)
        found = self._ask(asked.question) if asked.name else _EMPTY
        return _noted(Answered(found, citable=self._citable(found.sure_id)), asked.unused)

    def _ask(self, question: Callable[[], Question]) -> Answer:
        try:
            return answer_of(self.resolver._answer(question(), 2))
        except QueryError as error:
            return Answer("error", message=str(error))

    def _entry(self, entry: Entry) -> Answered:
        people = [(one, self._checked(self._ask(partial(person_question, one)), one)) for one in entry.people]
        author = next((found for one, found in people if one is entry.author), None)
        headings: list[tuple[Entry | Person, Answer]] = list(people)
        found = author or _EMPTY
        if entry.titles:
            found = self._by_author(self._checked(self._ask(partial(work_question, entry)), entry), author)
            headings.append((entry, found))
        beside = AuthorAnswer(added_ids=tuple(a.sure_id for _, a in people if a.sure_id and a is not author))
        if author:
            beside = AuthorAnswer(*author[:4], author.score, author.message, beside.added_ids)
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

    def _checked(self, found: Answer, heading: Entry | Person) -> Answer:
        """A heading isn't sure if it has dates that can't be read, or another identifier of the same kind."""
        if found.sure_id and isinstance(heading, Person) and heading.unread_dates and not heading.identifiers:
            return _doubted(found, "the heading's dates could not be compared with it")
        if not found.sure_id or not heading.identifiers:
            return found
        ours = [id.lower() for id in self._identifiers(found.sure_id)]
        rivals = [id for id in _keys(heading) if OURS != scheme_of(id) in map(scheme_of, ours)]
        if rivals and set(ours).isdisjoint(rivals):
            return _doubted(found, f"the file identifies it as {rivals[0]}, which is not this record's id")
        return found

    def _by_author(self, work: Answer, author: Answer | None) -> Answer:
        """Nor is a work sure if its entry's author is surely someone else."""
        if not work.sure_id or not author or not author.sure_id:
            return work
        book = self.resolver.get(work.sure_id)
        if not book.author or author.sure_id in (book.author.id, *(one["id"] for one in book.co_authors)):
            return work
        return _doubted(work, f"it is by {book.author.id}, and the entry's author is {author.sure_id}")

    def _identifiers(self, id: str) -> tuple[str, ...]:
        return id, *outside_identifiers(self.resolver.get(id).ids)

    def _lacking(self, heading: Entry | Person, id: str) -> tuple[str, ...]:
        present = set(map(scheme_of, _keys(heading)))
        return tuple(one for one in self._identifiers(id) if scheme_of(one) not in present)

    def _citable(self, id: str | None, author: str | None = None) -> Citable:
        if not self.identifiers:
            return Citable()
        record = self.resolver.get(id) if id else None
        work = record if record and record.type == "book" else None
        person = (
            id if record and record.type == "author" else work.author.id if work and work.author else author
        )
        return citable(self.resolver.get(person) if person else None, work)


def _keys(heading: Entry | Person) -> list[str]:
    """The identifiers that a heading has, each in one spelling, such as "viaf:123"."""
    return [found[0] for found in map(read_identifier, heading.identifiers) if found]


def _doubted(found: Answer, reason: str) -> Answer:
    return found._replace(status="uncertain", message=f"Check {found.id}: {reason}.")


def _noted(answered: Answered, unused: tuple[tuple[str, str], ...]) -> Answered:
    message = " ".join([answered.answer.message or "", *(sentence for _, sentence in unused)])
    kinds = tuple(dict.fromkeys(kind for kind, _ in unused))
    return answered._replace(answer=answered.answer._replace(message=message), unused=kinds)
