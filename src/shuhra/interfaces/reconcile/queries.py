"""Answering a batch of reconciliation queries."""

import re
from typing import Any

from shuhra.api import Resolver
from shuhra.errors import QueryError, quoted
from shuhra.interfaces.reconcile.properties import TYPES, Json
from shuhra.library.ids import check_keys, listed
from shuhra.library.records import Record
from shuhra.resolver.messages import died
from shuhra.resolver.results import Candidate, Person, Result

LARGEST_BATCH = 100
MOST_CANDIDATES = 50
_DEFAULT_CANDIDATES = 5
_KEYS = ("query", "type", "type_strict", "limit", "properties")
_EVIDENCE = ("author", "died_ah")
_ID = re.compile(r"\s*(author|book|genre):\S+\s*", re.IGNORECASE)
_YEAR = re.compile(r"(\d{1,4})(?:\.0)?")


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


def read_type(given: object) -> str | None:
    """The one type that is asked for, or None for any."""
    types = {str(type).casefold() for type in _present(given) if type != ""}
    if unknown := types - TYPES.keys():
        raise QueryError(f"Unknown type {quoted(min(unknown))}.", remedy="Use author, book or genre.")
    if len(types) not in (0, 1, len(TYPES)):
        raise QueryError("A query can have one type or none.", remedy="Send one query for each type.")
    return types.pop() if len(types) == 1 else None


def by_id(resolver: Resolver, text: object, type: str | None) -> Record | None:
    """The record, if the text is an id of that type rather than a name."""
    found = _ID.fullmatch(text) if isinstance(text, str) else None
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
    text, type = query.get("query"), read_type(query.get("type"))
    limit = query.get("limit", _DEFAULT_CANDIDATES)
    if not isinstance(text, str):
        raise QueryError("The query needs a name as text in `query`.")
    if isinstance(limit, bool) or not isinstance(limit, int | float) or not limit >= 0:
        raise QueryError(f"The limit must be a number from 1 up, not {quoted(limit)}.")
    # OpenRefine sends 0 when the box for the number of candidates is empty.
    count = int(min(limit, MOST_CANDIDATES)) or _DEFAULT_CANDIDATES
    evidence = _evidence(query.get("properties"))
    result = _resolve(resolver, text, type, count, evidence)
    return {
        "result": [
            {
                "id": candidate.id,
                "name": str(candidate.name),
                "description": description(candidate),
                "type": [TYPES[candidate.type]],
                "score": round(100 * candidate.score, 1),
                "match": result.status == "match" and not position,
            }
            for position, candidate in enumerate(result.candidates)
        ],
        "status": result.status,
        "message": result.message,
    }


def _evidence(properties: object) -> dict[str, list[Any]]:
    """The values that a row gives for each property, without the blank ones."""
    evidence: dict[str, list[Any]] = {pid: [] for pid in _EVIDENCE}
    for given in _present(properties):
        pid = given.get("pid") if isinstance(given, dict) else None
        if not isinstance(given, dict) or pid not in _EVIDENCE:
            raise QueryError(
                f"The property {quoted(pid or given)} can't be used as evidence.",
                remedy=f"Use {' or '.join(_EVIDENCE)}.",
            )
        evidence[pid] += [value for value in _present(given.get("v")) if str(value).strip()]
    return evidence


def _resolve(
    resolver: Resolver, text: str, type: str | None, count: int, evidence: dict[str, list[Any]]
) -> Result:
    """Resolve a cell with its row's evidence, which the resolver weighs as it does in a typed query."""
    if not text.strip():
        return resolver.resolve(text, type, count)
    ids = []
    for author in evidence["author"]:
        if isinstance(author, dict) and "id" in author:
            ids.append(author["id"])
        elif isinstance(author, str) and _ID.fullmatch(author):
            ids.append(author)
        elif isinstance(author, str):
            text += f", {author}"
        else:
            raise QueryError(f"The author must be a name or an id, not {quoted(author)}.")
    if evidence["died_ah"]:
        text += f" ({_death(evidence['died_ah'])})"
    if evidence["author"] and type is None:
        type = "book"
    return resolver.resolve(text, type, count, author=ids or None)


def _death(values: list[Any]) -> str:
    """A row's death year as a query would give it. A bare number is AH."""
    if len({str(value) for value in values}) > 1:
        raise QueryError(f"A row can give one death year, not {quoted(values)}.")
    year = str(values[0]).strip()
    if bare := _YEAR.fullmatch(year):
        return f"d. {bare[1]} AH"
    if not _YEAR.search(year):
        raise QueryError(f"{quoted(year)} is not a year.", remedy="Write it as 505, 505 AH or 1111 CE.")
    return f"d. {year}" if year[0].isdigit() else year


def _present(given: object) -> list[object]:
    """A blank cell arrives as null."""
    return [value for value in listed(given) if value is not None]
