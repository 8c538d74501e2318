"""What has been made of some words, before it is put into a `Mention`."""

from dataclasses import dataclass
from typing import NamedTuple

from shuhra.index.entries import IndexEntry
from shuhra.mentions.readings import Reading
from shuhra.resolver.outcome import Outcome
from shuhra.resolver.question import Imprint, Locator
from shuhra.resolver.results import Evidence


class Answer(NamedTuple):
    """Whose name some words are, and the chance that they are one. It holds nothing of their paragraph."""

    outcome: Outcome
    chance: float
    evidence: list[Evidence] | None

    @property
    def entry(self) -> IndexEntry:
        return self.outcome.candidates[0].found.entry


@dataclass(slots=True)
class Citation:
    """Words that name or stand for something. `start` and `end` are offsets in the passage."""

    start: int
    end: int
    #: None for a work that we lack.
    answer: Answer | None
    locator: Locator | None = None
    imprint: Imprint | None = None
    relation: str | None = None
    #: For a work that we lack: its title and its author, as the text gives them.
    title: str | None = None
    author: str | None = None
    #: Whether the words stand for an earlier citation, as "ibid." does.
    refers_back: bool = False


def answer_of(reading: Reading) -> Answer:
    assert reading.outcome is not None
    return Answer(reading.outcome, reading.chance, reading.evidence)


def citation_of(reading: Reading) -> Citation:
    span = reading.span
    start, end = span.place(with_honorifics=reading.type in ("author", "collection"))
    if reading.type == "book":
        start = span.title_start()
    return Citation(start, end, answer_of(reading), reading.locator, reading.imprint, reading.relation)
