"""Answering a batch of reconciliation queries."""

from collections.abc import Sequence
from typing import Any

from shuhra.api import Resolver
from shuhra.errors import QueryError, quoted
from shuhra.interfaces.operations.arguments import LARGEST_BATCH, MOST_CANDIDATES
from shuhra.interfaces.reconcile.clues import ID, Clues, present, read_clues
from shuhra.interfaces.reconcile.nameless import fitting
from shuhra.interfaces.reconcile.properties import TYPES, Json
from shuhra.library.ids import check_keys
from shuhra.library.records import Record
from shuhra.resolver.messages import died
from shuhra.resolver.question import Question
from shuhra.resolver.reading import read_question
from shuhra.resolver.results import Candidate, Person

_DEFAULT_CANDIDATES = 5
_KEYS = ("query", "type", "type_strict", "limit", "properties")
_STRICTNESS = ("any", "should", "all")


def reconcile(resolver: Resolver, batch: object) -> Json:
    """The results by the batch's own keys. One bad row has an `error`, and doesn't spoil the others."""
    if not isinstance(batch, dict):
        raise QueryError('`queries` must be an object such as {"q0": {"query": "…"}}.')
    if len(batch) > LARGEST_BATCH:
        raise QueryError(
            f"The batch has {len(batch)} queries, over the limit of {LARGEST_BATCH}.",
            code="too_large",
            remedy="Send it in parts.",
        )
    answers: Json = {}
    for key, query in batch.items():
        try:
            answers[key] = _answer(resolver, check_keys(query, _KEYS, "query"))
        except QueryError as error:
            answers[key] = {"result": [], "error": error.to_dict()}
    return answers


def read_types(given: object) -> list[str]:
    """The types that are asked for. None means any."""
    types = {str(type).casefold() for type in present(given) if type != ""}
    if unknown := types - TYPES.keys():
        raise QueryError(f"Unknown type {quoted(min(unknown))}.", remedy="Use author, book or genre.")
    return sorted(types)


def read_type(given: str | None) -> str | None:
    """The type in a field that takes one."""
    return next(iter(read_types(given)), None)


def by_id(resolver: Resolver, text: object, type: str | None) -> Record | None:
    """The record, if the text is an id of that type rather than a name."""
    found = ID.fullmatch(text) if isinstance(text, str) else None
    return resolver.get(found[0]) if found and type in (None, found[1].lower()) else None


def description(found: Candidate | Record) -> str:
    """What tells a record from its namesakes."""
    person = found.author or Person(found.id, found.name, found.died_ah, found.died_qualifier, found.living)
    parts = [
        found.name.ar if found.name.en else None,
        f"by {found.author.name}" if found.author else None,
        died(person),
        None if found.in_catalog else "not in this library",
    ]
    return " · ".join(filter(None, parts))


def _answer(resolver: Resolver, query: dict[str, Any]) -> Json:
    text, types, count = query.get("query", ""), read_types(query.get("type")), _count(query)
    if not isinstance(text, str) or not (query.keys() & {"query", "properties"}):
        raise QueryError("The query needs a name as text in `query`, or `properties`.")
    if (strictness := query.get("type_strict", "any")) not in _STRICTNESS:
        raise QueryError(
            f"Unknown type_strict {quoted(strictness)}.", remedy=f"Use {', '.join(_STRICTNESS)}."
        )
    clues = read_clues(resolver, query.get("properties"))
    if strictness == "all" and len(types) > 1:
        return _reply([], "no_match", "No record is of more than one type.")
    names = [name for name in (text, *clues.names) if name.strip()]
    if not names and not clues.identifiers and clues.unread:
        raise QueryError(f"The query has no name, and {clues.unread} is not a year.")
    if not names and not clues.identifiers and clues != Clues():
        return _listing(resolver, fitting(resolver, types, clues), count)
    question = _question(resolver, names or [""], types, clues)
    result = resolver._answer(question, count, author=clues.author_ids or None, genre=clues.genre_ids or None)
    return _reply([(found, found.score) for found in result.candidates], result.status, result.message)


def _count(query: dict[str, Any]) -> int:
    limit = query.get("limit", _DEFAULT_CANDIDATES)
    if isinstance(limit, bool) or not isinstance(limit, int | float) or not limit >= 0:
        raise QueryError(f"The limit must be a number from 1 up, not {quoted(limit)}.")
    # OpenRefine sends 0 when the box for the number of candidates is empty.
    return int(min(limit, MOST_CANDIDATES)) or _DEFAULT_CANDIDATES


def _question(resolver: Resolver, names: list[str], types: list[str], clues: Clues) -> Question:
    """One wording for each of the row's names with each of its authors."""
    if (clues.author_names or clues.author_ids) and (not types or "book" in types):
        types = ["book"]
    type = types[0] if len(types) == 1 else None
    authors: list[str | None] = [*clues.author_names] or [None]
    first, *others = (
        read_question(name, type, author=author, lifespan=clues.lifespan)
        for name in dict.fromkeys(names)
        for author in authors
    )
    first.alternatives += tuple(others)
    first.identifiers += tuple(clues.identifiers)
    first.unread = first.unread or clues.unread
    if len(types) > 1:
        first.allowed = sum(resolver._search.allowed(Question("", one)) for one in types)
    return first


def _listing(resolver: Resolver, ids: list[str], count: int) -> Json:
    """Even a lone record is no match: the row may mean one that we don't know."""
    found = [(resolver.get(id), 1 / (len(ids) + 1)) for id in ids[:count]]
    status = "ambiguous" if ids[1:] else "uncertain" if ids else "no_match"
    return _reply(found, status, f"The query has no name. Records that fit its properties: {len(ids):,}.")


def _reply(scored: Sequence[tuple[Candidate | Record, float]], status: str, message: str) -> Json:
    return {
        "result": [
            {
                "id": found.id,
                "name": str(found.name),
                "description": description(found),
                "type": [TYPES[found.type]],
                "score": round(100 * score, 1),
                "match": status == "match" and not position,
            }
            for position, (found, score) in enumerate(scored)
        ],
        "status": status,
        "message": message,
    }
