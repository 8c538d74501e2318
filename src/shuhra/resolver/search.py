"""One question, from its words to its result."""

from dataclasses import replace
from typing import NamedTuple

from shuhra.errors import QueryError
from shuhra.identifiers import read_identifier
from shuhra.index.entries import TYPES
from shuhra.index.reading import Index
from shuhra.resolver import messages
from shuhra.resolver.cards import candidate
from shuhra.resolver.decision import GUESS, Status, decide
from shuhra.resolver.editions import cited_edition
from shuhra.resolver.evidence import FITTED, Weights
from shuhra.resolver.lookup import Lookup
from shuhra.resolver.objections import Objection, objection
from shuhra.resolver.query import Query
from shuhra.resolver.question import Question
from shuhra.resolver.ranking import Ranking, rank
from shuhra.resolver.results import SURE_STATUSES, Parsed, Result
from shuhra.resolver.understanding import parsed
from shuhra.text import name_key

#: Beside a match, a candidate below this probability is only noise.
_NEGLIGIBLE = 0.0005


class Outcome(NamedTuple):
    """What one wording of a question comes to, before it is put into words."""

    query: Query
    ranking: Ranking
    objection: Objection | None
    status: Status

    @property
    def merit(self) -> tuple[bool, float]:
        """Whether it is sure, and how likely its first candidate is."""
        candidates = self.ranking.candidates
        return self.status == "match", candidates[0].probability if candidates else 0.0


class Search:
    """Answers questions from one index. It is safe across threads, and keeps no results."""

    def __init__(self, index: Index, weights: Weights = FITTED) -> None:
        self._weights = weights
        self.index = index
        self.lookup = Lookup(index)
        self._types = {**index.types, None: (1 << index.size) - 1}

    def allowed(self, question: Question) -> int:
        """The entries that may answer a question."""
        if question.type is not None and question.type not in TYPES:
            raise QueryError(f"Unknown type {question.type!r}; use author, book or genre, or leave it out.")
        return self._types[question.type] & question.allowed

    def answer(self, question: Question, limit: int = 5) -> Result:
        """Up to `limit` candidates, and the status."""
        if not isinstance(limit, int) or limit < 1:
            raise QueryError(f"The limit must be a whole number from 1 up, not {limit!r}.")
        text = question.name if question.text is None else question.text
        outcome = self.weigh(question)
        for parallel in question.parallels:
            outcome = _better(outcome, self.weigh(replace(parallel, allowed=question.allowed)))
        result = self.result(outcome, text, limit)
        return self._identified(question, result, limit) if question.identifiers else result

    def weigh(self, question: Question) -> Outcome:
        """The ranking and the status for one wording, in the better of its readings."""
        if question.uncut and self.index.exact[name_key(question.uncut.name)]:
            whole = self._weigh(replace(question.uncut, allowed=question.allowed))
            if whole.ranking.candidates and whole.ranking.candidates[0].found.exact:
                return whole
        outcome = self._weigh(question)
        if question.fallback and outcome.status != "match":
            fallback = self._weigh(replace(question.fallback, allowed=question.allowed))
            return fallback if fallback.merit > max(outcome.merit, (False, GUESS)) else outcome
        return outcome

    def _weigh(self, question: Question) -> Outcome:
        allowed = self.allowed(question)
        query = self.lookup.query(question)
        ranking = rank(self.index, query, allowed, self._weights)
        is_open = ranking.candidates and not ranking.rule
        objected = objection(self.index, ranking.candidates[0].found) if is_open else None
        return Outcome(query, ranking, objected, decide(ranking, objected))

    def result(self, outcome: Outcome, text: str, limit: int) -> Result:
        """An outcome as the caller sees it."""
        query, ranking, objected, status = outcome
        ranked = ranking.candidates[: max(limit, messages.MOST_RIVALS) if status == "ambiguous" else limit]
        if status == "no_match":
            ranked = []
        elif status == "match":
            ranked = [one for one in ranked if one.probability >= _NEGLIGIBLE]
        best = ranked[0].found if ranked else None
        imprint = query.question.imprint
        cited = [name for name in (imprint.editor, imprint.publisher) if name]
        if best and cited and best.edition is None and best.entry.editions:
            names = [self.lookup.query(Question(name, "author")).words for name in cited]
            best.edition = cited_edition(
                best.entry, [[w for w in words if not w.optional] for words in names]
            )
        shown = [
            candidate(
                self.index, found.entry.number, probability, (found.name.text, found.name.kind), found.edition
            )
            for found, probability in ((one.found, one.probability) for one in ranked)
        ]
        if best and (cited or best.edition is not None):
            for position, edition in enumerate(shown[0].editions):
                edition.cited = best.edition is not None and not position
        if status == "match" and not shown[0].in_catalog:
            status = "not_in_catalog"
        said = messages.message(status, objected, query, ranking, shown, self.index.has_catalog)
        return Result(text, status, said, shown[:limit], parsed(query, best))

    def _identified(self, question: Question, by_name: Result, limit: int) -> Result:
        """The record that the question's ids name, unless its words surely name another."""
        numbers: dict[int, str] = {}
        for text in question.identifiers:
            key, type = read_identifier(text) or ("", None)
            allowed = self.allowed(question) & self._types[type]
            numbers |= {number: key for number in self.index.identified[key] if allowed >> number & 1}
        if not numbers and question.name:
            return by_name
        found = []
        for number, key in sorted(numbers.items(), reverse=True):
            ids = self.index.card(number)["catalog_ids"]
            row = key.removeprefix("shamela:")
            edition = ids.index(row) if row in ids else None
            found.append(candidate(self.index, number, 1 / len(numbers), (key, "id"), edition))
        if by_name.status in SURE_STATUSES:
            named = by_name.candidates[0]
            found = [one for one in found if one.id == named.id] or [*found, named]
            for one in found if found[1:] else ():
                one.score = round(1 / len(found), 3)
        status: Status = "no_match" if not found else "ambiguous" if found[1:] else "match"
        if status == "match" and not found[0].in_catalog:
            status = "not_in_catalog"
        said = messages.id_message(status, found, self.index.has_catalog)
        return Result(
            by_name.query, status, said, found[:limit], by_name.parsed if question.name else Parsed()
        )


def _better(one: Outcome, other: Outcome) -> Outcome:
    """Of two wordings, the surer. If they are sure of different things, neither is."""
    best, rest = (one, other) if one.merit >= other.merit else (other, one)
    if rest.status != "match":
        return best
    first, rival = best.ranking.candidates[0], rest.ranking.candidates[0]
    if first.found.entry.number == rival.found.entry.number:
        return best
    first.probability, rival.probability = GUESS, 1 - GUESS
    return Outcome(best.query, Ranking([first, rival]), None, "ambiguous")
