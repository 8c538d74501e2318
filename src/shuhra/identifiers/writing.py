"""Writing an id as the address of its page, as a URI, and as libraries do."""

import re
from collections.abc import Mapping
from urllib.parse import quote

from shuhra.identifiers.schemes import MARC_SOURCE, OURS, SCHEMES, URN, scheme_of

#: OpenITI keeps a repository for each span of this many years, named for its last.
_OPENITI_SPAN = 25


def page_of(scheme: str, id: object, type: str = "") -> str | None:
    """The address of an id's page. Shamela's depends on the `type` of the record."""
    if scheme == "openiti":
        return _openiti_folder(str(id))
    page = SCHEMES[scheme].page
    return page and page.format(id=quote(str(id), safe=""), kind="category" if type == "genre" else type)


def _openiti_folder(id: str) -> str | None:
    """An OpenITI id starts with the death year, and a book's with its author's id."""
    if not re.fullmatch(r"[0-9]{4}[A-Za-z0-9.]+", id):
        return None
    last_year = max(1, -(-int(id[:4]) // _OPENITI_SPAN)) * _OPENITI_SPAN
    folders = dict.fromkeys((id.partition(".")[0], id))
    return f"https://github.com/OpenITI/{last_year:04}AH/tree/master/data/{'/'.join(folders)}"


def outside_identifiers(ids: Mapping[str, object]) -> tuple[str, ...]:
    """Those of a record's ids that have a URI, as "lc:n123", "viaf:123" and "wikidata:Q123"."""
    return tuple(f"{name}:{ids[name]}" for name in sorted(SCHEMES) if SCHEMES[name].uri and ids.get(name))


def uri(identifier: str) -> str:
    """One of our ids or of `outside_identifiers`, in the form that its owner publishes."""
    if scheme_of(identifier) == OURS:
        return URN + quote(identifier, safe=":")
    return str(SCHEMES[scheme_of(identifier)].uri).format(id=identifier.rpartition(":")[2])


def marc_subfield(identifier: str) -> tuple[str, str]:
    """The code and the value: 0 for an authority record, and 1 for the person or work itself."""
    if scheme_of(identifier) == OURS:
        return "0", MARC_SOURCE + quote(identifier, safe=":")
    return "0" if scheme_of(identifier) == "lc" else "1", uri(identifier)
