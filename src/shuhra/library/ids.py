"""Reading the ids that a caller gives, and refusing what only looks like one."""

import re
from collections.abc import Iterable, Mapping

from shuhra.errors import QueryError, UnknownIdError, quoted
from shuhra.identifiers import RECORD_TYPES, type_of
from shuhra.library.holdings import Library

_NUMBER = re.compile(r"(?:(?:author|book|genre):)?\s*[-+]?\d+(?:\.\d*)?")
_RESOLVE_FIRST = "Call resolve with the name, and pass the `id` of the candidate, exactly as it is given."


def bare_number(given: object) -> QueryError:
    return QueryError(
        f"{quoted(given)} is a bare number, which could be a year or anyone's catalogue id.",
        code="bare_number",
        remedy=_RESOLVE_FIRST,
    )


def wrong_type(id: str, wanted: str, place: str) -> QueryError:
    return QueryError(
        f"{id} is among the {type_of(id)}s, and was given in {place}.",
        code="wrong_type",
        remedy=f"Pass it as one of the {type_of(id)}s, or resolve the name with type {wanted}.",
    )


def spelled(library: Library, given: object, type: str | None = None) -> str:
    """A current or former id as the artifact spells it."""
    text = given.strip() if isinstance(given, str) else ""
    if isinstance(given, int | float) or _NUMBER.fullmatch(text.casefold()):
        raise bare_number(given)
    prefix, colon, _ = text.casefold().partition(":")
    if not colon or prefix not in RECORD_TYPES:
        raise QueryError(
            f"{quoted(given)} is not an id; an id begins with author:, book: or genre:.",
            code="not_an_id",
            remedy=_RESOLVE_FIRST,
        )
    id = text if text in library.rows or text in library.redirects else library.spellings.get(text.casefold())
    if id is None:
        raise UnknownIdError(f"Nothing has the id {quoted(given)}.", remedy=_RESOLVE_FIRST)
    if type and prefix != type:
        raise wrong_type(id, type, f"place of the {type}'s id")
    return id


def current(library: Library, given: object, type: str | None = None) -> str:
    """The id that a current id, a former id or a catalogue row's id has today."""
    id = spelled(library, given, type)
    return library.redirects.get(id, id)


def listed(given: object) -> list[object]:
    """None, one value or several, as a list. A null item is kept, since dropping it could widen a filter."""
    if isinstance(given, Iterable) and not isinstance(given, str | bytes | Mapping):
        return list(given)
    return [] if given is None else [given]


def check_keys(given: object, known: Iterable[str], what: str) -> dict[str, object]:
    """A mapping without its nulls. A misspelt key is refused, since ignoring it would widen the request."""
    if not isinstance(given, Mapping):
        raise QueryError(f"The {what} must be a mapping, not {quoted(given)}.")
    for key in given:
        if key not in known:
            raise QueryError(f"Unknown key {quoted(key)} in the {what}.", remedy=f"Use {', '.join(known)}.")
    return {key: value for key, value in given.items() if value is not None}
