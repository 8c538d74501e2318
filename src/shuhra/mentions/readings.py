"""One way to read a span: as an author, a book, a compiler's collection or a genre."""

from dataclasses import dataclass, field
from math import exp

from shuhra.index.entries import IndexEntry
from shuhra.mentions.spans import WordSpan
from shuhra.resolver.comparison import Comparison
from shuhra.resolver.outcome import Outcome, Ranked
from shuhra.resolver.question import Imprint, Locator
from shuhra.resolver.results import Evidence


@dataclass(slots=True, eq=False)
class Reading:
    """A span, a guess at what it names, and what the text has said so far."""

    span: WordSpan
    #: "author", "book", "collection" or "genre".
    type: str
    #: The entries that have all its words, as a bit set.
    entries: int
    #: The mention before it in the passage.
    previous: "Reading | None" = None
    #: Whether some entry has the next word too.
    runs_on: bool = False
    #: The author beside it, who wrote a book with these words.
    owner: "Reading | None" = None
    #: Those of its entries that are books by someone whom the text has lately named.
    by_named: int = 0
    #: The entry that the text named earlier, if these words can be short for that name.
    earlier: int | None = None
    #: The resolver's answer, given that the words are a name.
    outcome: Outcome | None = None
    #: The log odds that they are one, and the evidence for them if it was asked for.
    log_odds: float = 0.0
    evidence: list[Evidence] | None = None
    locator: Locator | None = None
    imprint: Imprint | None = None
    relation: str | None = None
    #: That of the best known of its entries.
    prominence: int = field(init=False)

    def __post_init__(self) -> None:
        self.prominence = self.span.passage.asker.prominence(self.entries)

    @property
    def best_known(self) -> int:
        """The most prominent of its entries, since they are numbered in that order."""
        return self.entries.bit_length() - 1

    @property
    def chance(self) -> float:
        """The probability that the words are such a name at all."""
        return 1 / (1 + exp(-self.log_odds))

    @property
    def candidates(self) -> list[Ranked]:
        return self.outcome.candidates if self.outcome else []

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
        return self.outcome is not None and self.outcome.is_sure

    @property
    def is_book(self) -> bool:
        return self.type in ("book", "collection")

    @property
    def is_group(self) -> bool:
        """Whether its first candidate is a named set of books or people."""
        return self.span.passage.asker.member_type(self.entry.number) is not None
