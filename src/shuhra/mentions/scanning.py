"""Reading a passage from left to right, and taking the likeliest reading at each word."""

from collections.abc import Iterator
from dataclasses import replace
from math import log

from shuhra.mentions.answering import answer, ask_as_given_to, ask_as_owner, books_of
from shuhra.mentions.evidence import EVIDENCE, Stages, context, neighbours
from shuhra.mentions.memory import Memory
from shuhra.mentions.proposing import proposals
from shuhra.mentions.reaches import IndexedPassage
from shuhra.mentions.readings import Reading
from shuhra.mentions.relations import relation_of
from shuhra.mentions.sequence import (
    author_start,
    is_called_his,
    is_cited_as_his,
    is_next_in_list,
    owns,
    says_by,
)

_FITTED = Stages(EVIDENCE.stored["weights"])
#: The log odds from which a reading is a mention: in any text, and in one that cites.
_LIKELY, _LIKELY_IN_COMPANY = (
    log(chance / (1 - chance)) for chance in map(EVIDENCE.threshold, ("mention", "mention_in_company"))
)


class Scanner:
    """Finds one passage's mentions. With `explain`, each keeps its evidence."""

    def __init__(
        self, passage: IndexedPassage, memory: Memory, explain: bool = False, stages: Stages = _FITTED
    ) -> None:
        self._passage, self._memory, self._explain, self._stages = passage, memory, explain, stages
        self._found: list[Reading] = []
        #: The last author or compiler who was named, and his books.
        self._author: Reading | None = None
        self._his_books = 0

    def scan(self) -> list[Reading]:
        """The mentions in order."""
        at = 0
        while at < len(self._passage.words):
            readings = list(self._readings(at)) if self._passage.reaches[at].own else []
            if best := readings and self.choose(readings):
                self._accept(best)
            at = best.span.last + 1 if best else at + 1
        return self._found

    def choose(self, readings: list[Reading]) -> Reading | None:
        """The likeliest of the readings at a word. The resolver is asked only about those that could win."""
        stages, best = self._stages, None
        to_beat = _LIKELY_IN_COMPANY if self._cites(readings[0]) else _LIKELY
        for reading in readings:
            reading.log_odds = stages.seen(reading, to_beat)
        for reading in sorted(readings, key=lambda one: -one.log_odds):
            if reading.log_odds > to_beat and answer(reading):
                reading.log_odds = stages.answered(reading, to_beat)
                if reading.log_odds > to_beat:
                    best, to_beat = reading, reading.log_odds
        if best and self._explain:
            best.evidence = EVIDENCE.fitted.explain(best, best.type)
        return best

    def _cites(self, reading: Reading) -> bool:
        """Whether the text names others, and is no question, whose doubts would each be put to a user."""
        return bool(context.company(reading)) and not self._passage.is_a_question

    def _readings(self, at: int) -> Iterator[Reading]:
        previous = self._found[-1] if self._found else None
        for reading in proposals(self._passage, at, previous, self._his_books | self._memory.entries):
            if reading.type == "book":
                reading.by_named = reading.entries & self._memory.their_books
                if owner := self._owner(reading):
                    his = reading.entries & books_of(owner)
                    runs_on = reading.runs_on and owner.span.first < at  # and not just into his name
                    yield replace(reading, owner=owner, entries=his, runs_on=runs_on)
            if reading.type in ("author", "book") and (earlier := self._memory.fuller(reading)) is not None:
                reading.earlier = None if neighbours.after_a_stranger(reading) else earlier
            yield reading

    def _owner(self, title: Reading) -> Reading | None:
        """The author before or after a title, if he wrote a book with its words."""
        if says_by(title.span):
            return self._owner_after(title) or self._owner_before(title)
        return self._owner_before(title) or self._owner_after(title)

    def _owner_before(self, title: Reading) -> Reading | None:
        span, previous = title.span, title.previous
        if not (self._author and self._his_books & title.entries):
            return None
        is_another = previous and previous.owner is self._author and is_next_in_list(previous, span)
        return self._author if is_another or owns(self._author, span) else None

    def _owner_after(self, title: Reading) -> Reading | None:
        span = title.span
        # In ألفية ابن مالك the title runs on, and his name is part of it.
        at = None if span.lacks_capital or (title.runs_on and "by" not in span.after) else author_start(span)
        if at is None or not self._passage.reaches[at].by_author & title.entries:
            return None
        after = self._author_at(at)
        return after if after and books_of(after) & title.entries else None

    def _author_at(self, at: int) -> Reading | None:
        """The longest name from a word on that some author bears."""
        people = [one for one in proposals(self._passage, at, None) if one.type == "author"]
        return next((one for one in reversed(people) if answer(one) and not one.found.missed), None)

    def _accept(self, reading: Reading) -> None:
        previous = reading.previous
        if reading.owner and reading.owner is self._author:
            ask_as_owner(reading.owner, reading)
            self._remember(reading.owner)
        elif previous and previous.owner and previous.owner.span.first == reading.span.first:
            ask_as_owner(reading, previous)
        elif reading.type == "book" and not reading.owner and (author := self._given_to(reading)):
            ask_as_given_to(author, reading)
        reading.relation = relation_of(reading)
        self._found.append(reading)
        self._remember(reading)

    def _given_to(self, title: Reading) -> Reading | None:
        """The person whom the text states outright to be a title's author."""
        previous = title.previous
        if says_by(title.span) and (at := author_start(title.span)):
            author = self._author_at(at)
            return author if author and author.is_sure else None
        if previous is None or previous.type != "author":
            return None
        return (
            previous if is_called_his(previous, title.span) or is_cited_as_his(previous, title.span) else None
        )

    def _remember(self, reading: Reading) -> None:
        self._memory.add(reading)
        if reading.type in ("author", "collection"):
            self._author, self._his_books = reading, books_of(reading)
            if reading.is_sure and reading.type == "author":
                self._memory.add_books(reading.entry.number, self._his_books)
