"""One way to read a span: as an author, a book, a compiler's collection or a genre."""

from dataclasses import dataclass
from math import exp

from shuhra.index.entries import IndexEntry
from shuhra.mentions.spans import Span
from shuhra.resolver.comparison import Comparison
from shuhra.resolver.outcome import Outcome, Ranked
from shuhra.resolver.question import Locator

#: The probability of a candidate that the rest of the text points to.
SETTLED = 0.95


@dataclass(slots=True)
class Reading:
    """A span, a guess at what it names, and what the text has said so far."""

    span: Span
    #: "author", "book", "collection" or "genre".
    type: str
    #: The entries that have all its words, as a bit set.
    entries: int
    #: That of the most prominent of them, and once the resolver has answered, that of its first candidate.
    prominence: int
    #: The mention before it in the passage.
    previous: "Reading | None" = None
    #: The author beside it, who wrote a book with these words.
    owner: "Reading | None" = None
    #: Whether it is a short form of a name that the text gave earlier.
    is_short_form: bool = False
    outcome: Outcome | None = None
    #: The log odds that the words are such a name at all.
    log_odds: float = 0.0
    #: The author to whom the text gives a title, though he has no such book.
    not_by: "Reading | None" = None
    locator: Locator | None = None
    relation: str | None = None

    @property
    def chance(self) -> float:
        """The probability that the words are such a name at all."""
        return 1 / (1 + exp(-self.log_odds))

    @property
    def candidates(self) -> list[Ranked]:
        return self.outcome.candidates if self.outcome else []

    @property
    def fit(self) -> float:
        """The probability that one of its candidates is meant, given that it is a name."""
        return sum(one.probability for one in self.candidates)

    @property
    def found(self) -> Comparison:
        """How its words compare with its first candidate."""
        return self.candidates[0].found

    @property
    def entry(self) -> IndexEntry:
        return self.found.entry

    @property
    def is_sure(self) -> bool:
        """Whether the resolver is sure whose name it is, given that it is one."""
        return self.outcome is not None and self.outcome.status == "match"

    @property
    def is_book(self) -> bool:
        return self.type in ("book", "collection")


def doubted(outcome: Outcome) -> Outcome:
    """The outcome as only a guess, because the text around the words speaks against it."""
    return outcome.scaled(0.6)


def settled(outcome: Outcome, chosen: Ranked, probability: float = SETTLED) -> Outcome:
    """The outcome with one candidate made sure, because the text around the words points to it."""
    others = [one for one in outcome.candidates if one.found.entry.number != chosen.found.entry.number]
    probability = max(probability, chosen.probability)
    scale = min(1.0, (1 - probability) / (sum(one.probability for one in others) or 1))
    ranked = [Ranked(chosen.found, probability), *(Ranked(o.found, o.probability * scale) for o in others)]
    return Outcome(outcome.query, ranked)
