"""One query, from text to result."""

from typing import Any

from shuhra.errors import QueryError
from shuhra.index.entries import TYPES
from shuhra.index.reading import Index
from shuhra.resolver.decision import decide
from shuhra.resolver.messages import MOST_RIVALS, message
from shuhra.resolver.objections import objection
from shuhra.resolver.query import Reader
from shuhra.resolver.question import Question
from shuhra.resolver.ranking import FITTED, Ranked, Weights, rank
from shuhra.resolver.reading import LONGEST_QUERY
from shuhra.resolver.results import Candidate, Edition, Matched, Name, Person, Result

#: Beside a match, a candidate below this probability is only noise.
_NEGLIGIBLE = 0.0005


class Search:
    """Resolves queries against one index. It is safe across threads, and keeps no results."""

    def __init__(self, index: Index, weights: Weights = FITTED) -> None:
        self._weights = weights
        self.index = index
        self.reader = Reader(index)
        self._types = {**index.types, None: (1 << index.size) - 1}

    def allowed(self, type: str | None) -> int:
        """The set of entries of a type, or of any."""
        if type is not None and type not in TYPES:
            raise QueryError(f"Unknown type {type!r}; use author, book or genre, or leave it out.")
        return self._types[type]

    def run(self, text: str, type: str | None = None, limit: int = 5, within: int = -1) -> Result:
        """Resolve a query among the entries in the bit set `within`, which by default is all."""
        if not isinstance(text, str):
            raise QueryError(f"The query must be text, not {text.__class__.__name__}.")
        if len(text) > LONGEST_QUERY:
            raise QueryError(
                f"The query has {len(text)} characters, over the limit of {LONGEST_QUERY}; give one name."
            )
        if not isinstance(limit, int) or limit < 1:
            raise QueryError(f"The limit must be a whole number from 1 up, not {limit!r}.")
        allowed = self.allowed(type) & within
        query = self.reader.read(text, type)
        ranking = rank(self.index, query, allowed, self._weights)
        objected = objection(self.index, query, ranking)
        status = decide(ranking, objected)
        count = 0 if status == "no_match" else max(limit, MOST_RIVALS) if status == "ambiguous" else limit
        if status == "match":
            count = min(count, sum(ranked.probability >= _NEGLIGIBLE for ranked in ranking.candidates))
        shown = [self._candidate(ranked) for ranked in ranking.candidates[:count]]
        if status == "match" and not shown[0].catalog_ids:
            status = "not_in_catalog"
        said = message(status, objected, query, ranking, shown, self.index.has_catalog)
        return Result(text, status, said, shown[:limit])

    def answer(self, question: Question, limit: int = 5) -> Result:
        """The candidates for a question, and its status."""
        parts = (question.name, question.author, question.lifespan and f"(d. {question.lifespan.text})")
        result = self.run(", ".join(filter(None, parts)), question.type, limit, question.allowed)
        result.query = question.text or question.name
        return result

    def _candidate(self, ranked: Ranked) -> Candidate:
        entry, name, _, account = ranked.assessment
        card = self.index.card(entry.number)
        candidate = Candidate(
            card["id"],
            entry.type,
            Name(*card["name"]),
            min(round(ranked.probability, 3), 0.999),
            card["catalog_ids"],
            Matched(name.text, name.kind, card["review"]),
            card.get("note"),
        )
        if entry.type == "author":
            candidate.died_ah, candidate.died_qualifier, candidate.living = card["died"]
        elif entry.type == "book":
            _add_book_fields(candidate, card, account.edition)
        elif "nearest" in card:
            candidate.nearest = Name(*card["nearest"]["name"])
        return candidate


def _add_book_fields(candidate: Candidate, card: dict[str, Any], named: int | None) -> None:
    editions, author = card["editions"], card["author"]
    if named:
        for listed in (editions, candidate.catalog_ids):
            listed.insert(0, listed.pop(named))
    candidate.editions = tuple([Edition(*edition) for edition in editions])
    candidate.author = Person(author["id"], Name(*author["name"]), *author["died"]) if author else None
    candidate.primary_hadith = card["primary_hadith"]
