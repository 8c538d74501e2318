"""Hearing of every name that a server is asked, whichever interface asks it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from shuhra.api import Resolver
from shuhra.resolver.question import Question
from shuhra.resolver.results import Result

if TYPE_CHECKING:
    from shuhra.interpreting import Interpretation
    from shuhra.mentions import Mention

_LIMITS = ("author", "genre", "period")
_MOST_CANDIDATES = 3


class LoggedAnswer(NamedTuple):
    """A line of the log of misses. The first four fields are columns that `shuhra match` knows."""

    query: str
    type: str | None
    author: str | None
    died: str | None
    #: The limits that the caller set, if any, such as `{"genre": "genre:tafsir"}`.
    limits: dict[str, Any] | None
    status: str
    candidates: list[str]


class Observed(Resolver):
    """A resolver that passes each of its answers to `listener` as well."""

    def __init__(self, resolver: Resolver, listener: Callable[[LoggedAnswer], None]) -> None:
        vars(self).update(vars(resolver))
        # Calls go on to the plain resolver, so that one which makes another is heard once.
        self._plain, self._listener = resolver, listener

    def resolve(self, query: str, type: str | None = None, *more: Any, **named: Any) -> Result:
        result = self._plain.resolve(query, type, *more, **named)
        evidence: Mapping[str, Any] = named.get("evidence") or {}
        self._tell(result, query, type, evidence.get("author"), evidence.get("died"), _limits(named))
        return result

    def _answer(self, question: Question, *more: Any, **named: Any) -> Result:
        result = self._plain._answer(question, *more, **named)
        died = question.lifespan.text if question.lifespan else None
        self._tell(
            result, question.text or question.name, question.type, question.author, died, _limits(named)
        )
        return result

    def mentions(self, text: str, *more: Any, **named: Any) -> list[Mention]:
        mentions = self._plain.mentions(text, *more, **named)
        for mention in mentions:
            self._tell(mention, mention.text)
        return mentions

    def interpret(self, question: str) -> Interpretation:
        interpretation = self._plain.interpret(question)
        for mention in interpretation.unsettled:
            self._tell(mention, mention.text)
        return interpretation

    def _tell(
        self,
        result: Result | Mention,
        query: str,
        type: str | None = None,
        author: str | None = None,
        died: str | None = None,
        limits: dict[str, Any] | None = None,
    ) -> None:
        candidates = [candidate.id for candidate in result.candidates[:_MOST_CANDIDATES]]
        self._listener(LoggedAnswer(query, type, author, died, limits, result.status, candidates))


def _limits(arguments: dict[str, Any]) -> dict[str, Any] | None:
    return {key: arguments[key] for key in _LIMITS if arguments.get(key)} or None
