"""What a question comes to, before it is put into words. Its status follows from its probabilities."""

from dataclasses import dataclass, replace
from typing import Self

from shuhra.index.entries import PART, WELL_KNOWN, SharedRule
from shuhra.resolver.comparison import Comparison
from shuhra.resolver.evidence import EVIDENCE
from shuhra.resolver.query import Query
from shuhra.resolver.results import Evidence, Status
from shuhra.resolver.weighing import largest_first

SURE, _HOPELESS, _RIVAL, _ONE_OF_THEM = map(EVIDENCE.threshold, ("sure", "hopeless", "rival", "one_of_them"))
_SURE_UNTYPED = EVIDENCE.threshold("sure_untyped")
#: The kind of name by which a candidate fits, when the question gives its id.
BY_ID = "id"


@dataclass(slots=True)
class Ranked:
    """A candidate with the probability that it is the one meant."""

    found: Comparison
    probability: float
    #: The rules that changed its probability, each with what it added to the log odds.
    rules: tuple[Evidence, ...] = ()

    @property
    def number(self) -> int:
        return self.found.entry.number

    def evidence(self, objections_only: bool = False) -> list[Evidence]:
        """All that made its probability, the largest first."""
        found = self.found
        is_weighed = found.name.kind != BY_ID
        weighed = EVIDENCE.fitted.explain(found, found.entry.type, objections_only) if is_weighed else []
        return weighed if objections_only else largest_first([*self.rules, *weighed])


@dataclass(slots=True)
class Outcome:
    """The candidates for a query, the likeliest first."""

    query: Query
    candidates: list[Ranked]
    #: The shared name that ordered them.
    shared: SharedRule | None = None
    #: Why a rule kept it from being sure, as a clause for the message.
    doubt: str | None = None
    #: What the query would have meant but for the caller's limit.
    excluded: Ranked | None = None

    @property
    def probability(self) -> float:
        """That of the first candidate."""
        return self.candidates[0].probability if self.candidates else 0.0

    @property
    def is_sure(self) -> bool:
        question = self.query.question
        return self.probability >= (SURE if question.type and not question.type_is_guess else _SURE_UNTYPED)

    @property
    def rivals(self) -> list[Ranked]:
        """The first candidate, and those close enough behind it to be asked about."""
        least = _RIVAL * self.probability
        return [candidate for candidate in self.candidates if candidate.probability >= least]

    @property
    def status(self) -> Status:
        """The status, whether or not the library holds the first candidate."""
        if self.is_sure:
            return "match"
        total = sum(candidate.probability for candidate in self.candidates)
        if self.probability < _HOPELESS and total < _ONE_OF_THEM:
            return "uncertain" if self.candidates and _is_worth_naming(self.candidates[0]) else "no_match"
        asks = self.shared is not None and not self.shared.has_default
        return "ambiguous" if asks or (total >= _ONE_OF_THEM and self.rivals[1:]) else "uncertain"

    def scaled(self, factor: float) -> Self:
        """The outcome when its question has only this probability of being the right one to ask."""
        return replace(
            self, candidates=[replace(c, probability=c.probability * factor) for c in self.candidates]
        )


def _is_worth_naming(first: Ranked) -> bool:
    """Whether an unlikely candidate is named so plainly that the caller should hear why it was refused.

    So it is with a row's own label or a nisba, however common its words, and with "Ibn Khaldun (d. 300)".
    """
    found = first.found
    is_label = found.exact or (found.whole and found.is_usually_spelt and not found.author_words)
    is_part = found.name.strength == PART and not (found.missed or found.left or found.by_others)
    if (is_label or (is_part and found.is_usually_spelt)) and found.dates != "other":
        return True
    is_named = (
        found.whole if found.entry.type == "author" else found.covers and found.missed <= found.explained
    )
    is_known = found.name.cited and found.entry.prominence >= WELL_KNOWN
    return is_named and is_known and bool(first.evidence(objections_only=True))
