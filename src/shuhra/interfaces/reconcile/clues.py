"""Reading the properties that come with a query. Every property that the service offers can be one."""

import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

from shuhra.api import Resolver
from shuhra.dates import DateError, Lifespan
from shuhra.dates.values import years_apart
from shuhra.errors import QueryError, quoted
from shuhra.identifiers import SCHEMES, read_identifier
from shuhra.interfaces.reconcile.properties import PROPERTIES
from shuhra.library.ids import listed
from shuhra.resolver.reading import checked_text, read_question
from shuhra.resolver.results import SURE_STATUSES
from shuhra.sheets.values import cell_lifespan, is_missing

ID = re.compile(r"\s*(author|book|genre):\S+\s*", re.IGNORECASE)

_MOST_VALUES = 100
#: Each name is tried with each author, so these are kept few.
_MOST_NAMES = 5
_DECIMAL = re.compile(r"(-?\d+)\.0+")
_NEGATIVE = re.compile(r"[-−](\d+)")


@dataclass(slots=True)
class Clues:
    """What a row says beside its name. The values of one property are alternatives."""

    names: list[str] = field(default_factory=list)
    author_names: list[str] = field(default_factory=list)
    author_ids: list[str] = field(default_factory=list)
    genre_ids: list[str] = field(default_factory=list)
    lifespan: Lifespan | None = None
    #: What could not be read, and so can't be compared: `the date "long ago"`.
    unread: str | None = None
    #: In the forms that the resolver reads.
    identifiers: list[str] = field(default_factory=list)


def read_clues(resolver: Resolver, properties: object) -> Clues:
    """A query's `properties`. Blank values are ignored, and any other that can't be used is an error.

    Real columns of dates hold all sorts of remarks, so one that can't be read only prevents a match.
    """
    clues, values = Clues(), _values(properties)
    year, date = (_death(values.pop(pid, []), pid, clues) for pid in ("died_ah", "died"))
    clues.lifespan = _one_life(year, date)
    for pid, given in values.items():
        for value in given:
            if pid == "author":
                id = _record_id(value, "author")
                (clues.author_ids if id else clues.author_names).append(id or value)
            elif pid == "genres":
                clues.genre_ids.append(_record_id(value, "genre") or _genre(resolver, value))
            elif pid == "catalog_ids":
                clues.identifiers.extend(_holders(resolver, _text(value, pid)))
            elif pid in SCHEMES:
                clues.identifiers.append(_identifier(pid, _text(value, pid)))
            else:
                clues.names.append(_text(value, pid))
    if max(len(clues.names), len(clues.author_names)) > _MOST_NAMES:
        raise QueryError(f"A row can give at most {_MOST_NAMES} names, and as many authors' names.")
    return clues


def present(given: object) -> list[Any]:
    """One value or several, without the nulls that blank cells arrive as."""
    return [value for value in listed(given) if value is not None]


def _values(properties: object) -> dict[str, list[Any]]:
    values: dict[str, list[Any]] = {}
    for given in present(properties):
        pid = given.get("pid") if isinstance(given, dict) else None
        if not isinstance(pid, str) or pid not in PROPERTIES:
            raise QueryError(
                f"The property {quoted(pid or given)} can't be used as evidence.",
                remedy=f"Use {', '.join(PROPERTIES)}.",
            )
        values.setdefault(pid, []).extend(
            value for value in present(given.get("v")) if not is_missing(str(value).strip())
        )
        if len(values[pid]) > _MOST_VALUES:
            raise QueryError(f"The property {pid} has over {_MOST_VALUES} values.")
    return values


def _text(value: object, pid: str) -> str:
    """A cell's text. A spreadsheet may have turned 12014 into 12014.0."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise QueryError(f"The property {pid} must be text or a number, not {quoted(value)}.")
    text = checked_text(str(value), f"property {pid}").strip()
    return whole[1] if (whole := _DECIMAL.fullmatch(text)) else text


def _record_id(value: object, type: str) -> str | None:
    """The id in a reconciled cell or a text, or None for a name."""
    if isinstance(value, dict) and isinstance(id := value.get("id"), str):
        return id
    if not isinstance(value, str):
        raise QueryError(f"The {type} must be a name or an id, not {quoted(value)}.")
    return value if ID.fullmatch(checked_text(value, type)) else None


def _genre(resolver: Resolver, name: str) -> str:
    result = resolver._search.answer(read_question(name, "genre"))
    if result.status not in SURE_STATUSES:
        raise QueryError(f"{quoted(name)} is not surely one genre.", remedy="Reconcile that column first.")
    return result.candidates[0].id


def _holders(resolver: Resolver, catalog_id: str) -> list[str]:
    """The author, book and genre that have this id in the catalogue, which numbers each kind apart.

    If none has, it is the id that such a book would have, so that the resolver sees that nothing fits.
    """
    library = resolver._snapshot.library
    rows = library.catalog_ids.items()
    holders = [id for id, held in rows if catalog_id in held and id not in library.held_within]
    return holders or [f"book:{library.namespace}-{quote(catalog_id)}"]


def _identifier(pid: str, text: str) -> str:
    """A bare id gets its scheme, and an address or a prefixed id must be of that scheme."""
    for form in (text, f"{pid}:{text}"):
        if (read := read_identifier(form)) and read[0].startswith(f"{pid}:"):
            return form
    raise QueryError(f"{quoted(text)} is not a {PROPERTIES[pid].name}.")


def _death(values: list[Any], pid: str, clues: Clues) -> Lifespan | None:
    """The death in `died_ah`, where a bare number is AH, or in `died`, where it may be of either era."""
    found = []
    for text in dict.fromkeys(_text(value, pid) for value in values):
        # In a library's heading "-80" means "died in 80", but `died_ah` gives years before the Hijra so.
        negative = pid == "died_ah" and _NEGATIVE.fullmatch(text)
        try:
            life = cell_lifespan(
                f"{negative[1]} BH" if negative else text, "ah" if pid == "died_ah" else None
            )
        except DateError:
            clues.unread = f"the date {quoted(text)}"
        else:
            found += [life] if life else []
    if found[1:]:
        raise QueryError(f"A row can give one death year, not {quoted(values)}.")
    return found[0] if found else None


def _one_life(numeric: Lifespan | None, worded: Lifespan | None) -> Lifespan | None:
    if not (numeric and worded):
        return numeric or worded
    for reading in worded.readings:
        spans = reading.death_years, numeric.death_years
        if spans[0] and spans[1] and not years_apart(spans[0], spans[1]):
            return reading._replace(otherwise=None)
    raise QueryError(f"A row can give one death year, not {quoted([numeric.text, worded.text])}.")
