"""Reading a passage from left to right, and taking the best reading at each word."""

from collections.abc import Iterator
from dataclasses import replace

from shuhra.mentions.answering import answer, books_of, name_of
from shuhra.mentions.evidence import answered, forms, neighbours, seen
from shuhra.mentions.memory import Memory
from shuhra.mentions.proposing import proposals
from shuhra.mentions.readings import Reading, doubted, settled
from shuhra.mentions.relations import relation_of
from shuhra.mentions.sequence import is_called_his, is_next_in_list, owns
from shuhra.mentions.spans import Span, Text

#: Words are a mention from these log odds on: when they are likelier a name than not.
_LIKELY = 0.0
#: A name is left out if the resolver gives its first candidate less than this.
_WORTH_SAYING = 0.1
#: Between readings at one word, odds above these add nothing, and each further word is worth this much.
_CERTAIN, _A_WORD = 3.0, 2.0
#: What it is worth that the resolver is sure.
_FIT = 2.0
#: A compiler is read as his collection unless the reading as a person is better by this much.
_COLLECTION_FIRST = 2.5
#: The most words between a title and its author's name: "by", and honorifics.
_TO_AUTHOR = 4


class Scanner:
    """Finds one passage's mentions."""

    def __init__(self, text: Text, memory: Memory) -> None:
        self._text, self._memory = text, memory
        self._found: list[Reading] = []
        #: The last author or compiler who was named.
        self._author: Reading | None = None
        self._authors_after: dict[int, Reading | None] = {}

    def scan(self) -> list[Reading]:
        """The mentions in order."""
        at = 0
        while at < len(self._text.words):
            best = self._best(self._readings(at))
            if best:
                self._accept(best)
            at = best.span.last + 1 if best else at + 1
        return self._found

    def _readings(self, at: int) -> Iterator[Reading]:
        previous = self._found[-1] if self._found else None
        his = books_of(self._text.asker, self._author) if self._author else 0
        for reading in proposals(self._text, at, previous, his | self._memory.entries):
            if reading.type == "book" and (owner := self._owner(reading, his)):
                yield replace(reading, owner=owner)
            if reading.type != "collection" and self._memory.fuller(reading) is not None:
                reading.is_short_form = not neighbours.after_a_stranger(reading)
            yield reading

    def _best(self, readings: Iterator[Reading]) -> Reading | None:
        """The resolver is asked about the longest readings first, and only while one could still win."""
        best: Reading | None = None
        for reading in reversed(list(readings)):
            reading.log_odds = seen.log_odds(reading)
            if reading.log_odds < _LIKELY or (best and _merit(reading) <= _merit(best)):
                continue
            reading.outcome = answer(reading, self._memory)
            if reading.outcome.status == "no_match" or reading.candidates[0].probability < _WORTH_SAYING:
                continue
            reading.prominence = reading.entry.prominence
            reading.log_odds = seen.log_odds(reading) + answered.log_odds(reading)
            if reading.log_odds >= _LIKELY and (best is None or _merit(reading) > _merit(best)):
                best = reading
        return best

    def _owner(self, title: Reading, his: int) -> Reading | None:
        """The author before or after a title, if he wrote a book with its words."""
        previous = title.previous
        if self._author and his & title.entries:
            is_another = previous and previous.owner is self._author and is_next_in_list(previous, title.span)
            if is_another or owns(self._author, title.span):
                return self._author
        after = None if forms.small_letters(title) > 1 else self._author_after(title)
        return after if after and books_of(self._text.asker, after) & title.entries else None

    def _author_after(self, title: Reading) -> Reading | None:
        """The author in "X by Y", "X, Y" or X لابن Y."""
        span = title.span
        if span.last not in self._authors_after:
            self._authors_after[span.last] = None
            text, at = self._text, span.last + 1
            has_comma = text.passage.gap(span.stop).strip() in (",", "،") and not span.locator
            if at < len(text.words) and (has_comma or _says_by(span)):
                while (
                    at < len(text.words) - 1
                    and at - span.last < _TO_AUTHOR
                    and (at in text.honorifics or text.words[at].stop <= span.after.get("by", 0))
                ):
                    at += 1
                people = (
                    one for one in proposals(text, at, replace(title, outcome=None)) if one.type == "author"
                )
                self._authors_after[span.last] = self._best(people)
        return self._authors_after[span.last]

    def _accept(self, reading: Reading) -> None:
        previous = reading.previous
        if reading.type == "book" and reading.owner:
            self._settle_owner(reading.owner, reading)
        elif reading.type == "book" and _says_by(reading.span):
            self._doubt_attribution(reading, self._author_after(reading))
        elif (
            reading.type == "book"
            and previous
            and previous.type == "author"
            and is_called_his(previous, reading.span)
        ):
            self._doubt_attribution(reading, previous)
        elif (
            reading.type == "author"
            and previous
            and previous.owner
            and previous.owner.span.first == reading.span.first
        ):
            self._settle_owner(reading, previous)
        if reading.type in ("author", "collection"):
            self._author = reading
        reading.relation = relation_of(reading)
        self._found.append(reading)
        self._memory.add(reading)

    def _settle_owner(self, author: Reading, book: Reading) -> None:
        """A title tells its author from his namesakes, and makes a compiler a person again."""
        asker = self._text.asker
        author.log_odds = max(author.log_odds, book.log_odds)
        if author.type == "collection" and book.previous is author and not author.span.locator:
            name = name_of(author) if author.is_sure else author.span.typed()
            person = asker.ask(name, "author", None, 1 << author.entry.authors[0])
            if person.candidates:
                author.type, author.outcome = "author", person
        if author.type == "author" and author.outcome and book.is_sure:
            writer = next((c for c in author.candidates if c.found.entry.number in book.entry.authors), None)
            if writer and not (author.is_sure and writer is author.candidates[0]):
                author.outcome = settled(author.outcome, writer)
            self._memory.add(author)

    def _doubt_attribution(self, book: Reading, author: Reading | None) -> None:
        """A title that is given to someone who has no such book may be another book."""
        if author and book.outcome and not books_of(self._text.asker, author) >> book.entry.number & 1:
            book.outcome, book.not_by = doubted(book.outcome), author


def _says_by(span: Span) -> bool:
    words = span.text.words
    has_lam = span.last + 1 < len(words) and words[span.last + 1].particles == "ل"
    return "by" in span.after or (has_lam and words[span.last + 1].start == span.stop)


def _merit(reading: Reading) -> float:
    preference = _COLLECTION_FIRST * (reading.type == "collection") + 0.5 * (reading.owner is not None)
    fit = reading.fit if reading.outcome else 1.0
    return (
        _FIT * fit
        + min(reading.log_odds, _CERTAIN)
        + reading.log_odds / 100
        + _A_WORD * len(reading.span.words)
        + preference
    )
