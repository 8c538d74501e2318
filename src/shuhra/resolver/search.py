"""One question, from its words to its result."""

from collections.abc import Iterator
from dataclasses import replace

from shuhra.errors import QueryError
from shuhra.identifiers import CATALOG, read_identifier
from shuhra.index.entries import TYPES
from shuhra.index.reading import Index
from shuhra.resolver import rules
from shuhra.resolver.alignment import Alignment
from shuhra.resolver.comparison import Comparison
from shuhra.resolver.evidence import EVIDENCE
from shuhra.resolver.lookup import Lookup
from shuhra.resolver.outcome import BY_ID, Outcome, Ranked
from shuhra.resolver.presenting import present
from shuhra.resolver.question import Limit, Question
from shuhra.resolver.ranking import gather, rank
from shuhra.resolver.results import Result
from shuhra.resolver.weighing import Model
from shuhra.text import name_key
from shuhra.text.damage import guesses

#: A shorter text is too likely to be a name by chance, when it is read in some other way.
_SHORTEST_DAMAGED = 5


class Search:
    """Answers questions from one index. It is safe across threads, and keeps no results."""

    def __init__(self, index: Index, model: Model[Comparison] | None = None) -> None:
        self._model = model or EVIDENCE.fitted
        self.index = index
        self.lookup = Lookup(index)
        self._types = {**index.types, None: (1 << index.size) - 1}

    def allowed(self, question: Question) -> int:
        """The entries that may answer a question."""
        if question.type is not None and question.type not in TYPES:
            raise QueryError(f"Unknown type {question.type!r}; use author, book or genre, or leave it out.")
        return self._types[question.type] & question.allowed

    def answer(self, question: Question, limit: int = 5, explain: bool = False) -> Result:
        """Up to `limit` candidates, and the status."""
        if not isinstance(limit, int) or limit < 1:
            raise QueryError(f"The limit must be a whole number from 1 up, not {limit!r}.")
        return present(self.lookup, question, self.weigh(question), limit, explain)

    def weigh(self, question: Question) -> Outcome:
        """The candidates with their probabilities, after the rules."""
        outcome = self._weigh_wordings(question, question.allowed)
        if question.limit:
            outcome = rules.within_limit(
                self._weigh_within(question, question.limit), outcome, question.limit
            )
        return rules.nothing_dropped(self.index, question, outcome)

    def _weigh_within(self, question: Question, limit: Limit) -> Outcome:
        allowed = question.allowed & limit.entries
        outcome = self._weigh_wordings(question, allowed)
        is_named = outcome.is_sure and outcome.candidates[0].found.entry.type != "genre"
        if is_named or not limit.author or question.author or question.type not in (None, "book"):
            return outcome
        # A title that is too common to name a book alone may do so beside its author's name.
        fuller = self._weigh_wordings(replace(question, type="book", author=limit.author), allowed)
        return fuller if fuller.is_sure else outcome

    def _weigh_wordings(self, question: Question, allowed: int) -> Outcome:
        wordings = question.wordings()
        outcomes = [
            outcome
            for wording in wordings
            if wording.verbatim and self.index.exact[name_key(wording.name)]
            if (outcome := self._weigh(wording, allowed)).candidates and outcome.candidates[0].found.exact
        ]
        taken = {wording.name for wording in wordings if wording.verbatim} if outcomes else set()
        outcomes += [
            self._weigh(one, allowed) for one in wordings if not one.verbatim and one.text not in taken
        ]
        return rules.agreement(outcomes, list(self._identified(question, allowed, outcomes[0])))

    def _weigh(self, wording: Question, allowed: int) -> Outcome:
        if wording.qualifier:
            bare = replace(wording, qualifier=None)
            full = replace(bare, name=f"{wording.name} {wording.qualifier}")
            return rules.qualified(self._weigh(full, allowed), self._weigh(bare, allowed), wording.qualifier)
        allowed &= self.allowed(wording)
        query = self.lookup.query(wording)
        outcome = rank(query, gather(self.index, query, allowed), self._model)
        outcome = rules.shared_name(self.index, outcome, allowed)
        return outcome if outcome.is_sure or wording.damage else self._reread(outcome, allowed)

    def _reread(self, outcome: Outcome, allowed: int) -> Outcome:
        """A text with a word that no name has may be damaged. A guess stands if it is all of some name."""
        wording = outcome.query.question
        text = wording.text or ""
        is_sound = "\ufffd" not in text and all(word.is_known for word in outcome.query.words)
        if is_sound or len(text) < _SHORTEST_DAMAGED:
            return outcome
        for name, damage in guesses(text):
            if self.lookup.is_legible(name):
                guess = self._weigh(replace(wording, name=name, damage=damage), allowed)
                if guess.probability > outcome.probability and guess.candidates[0].found.whole:
                    outcome = guess
        return outcome

    def _identified(self, question: Question, allowed: int, by_name: Outcome) -> Iterator[Ranked]:
        """The entries that have one of the question's ids. An edition's id puts its edition first."""
        for key, type in filter(None, map(read_identifier, question.identifiers)):
            scheme, _, row = key.partition(":")
            keys = [f"{kind}:{self.index.namespace}-{row}" for kind in TYPES] if scheme == CATALOG else [key]
            for number in reversed([number for one in keys for number in self.index.identified[one]]):
                if (allowed & self.allowed(question) & self._types[type]) >> number & 1:
                    entry = self.index.entry(number)
                    name = entry.names[0]._replace(text=key, kind=BY_ID)
                    found = Comparison(by_name.query, entry, Alignment(name, [], 0, 0.0, 0.0), name, False)
                    rows = [id.lower() for id in self.index.card(number)["catalog_ids"]]
                    is_edition = entry.type == "book" and scheme in ("shamela", CATALOG) and row in rows
                    found.edition = rows.index(row) if is_edition else None
                    yield Ranked(found, 0.5)
