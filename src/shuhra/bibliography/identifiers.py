"""Collecting the identifiers in a file, and writing a record's as libraries do."""

import re
from collections.abc import Iterable
from urllib.parse import quote, unquote

#: What stands before our ids in a URI, where no site's address is given.
URN = "urn:shuhra:"
#: What stands before them in a MARC subfield 0.
MARC_SOURCE = "(Shuhra)"
OURS = "shuhra"

#: What stands before an identifier in a file and is no part of it.
_WRAPPING = re.compile(rf"^(?:\(uri\)\s*|{URN}|{re.escape(MARC_SOURCE)})")
_ADDRESSES = {
    "viaf": "http://viaf.org/viaf/",
    "lc": "http://id.loc.gov/authorities/names/",
    "wikidata": "http://www.wikidata.org/entity/",
}


def stated(texts: Iterable[str | None]) -> tuple[str, ...]:
    """What an entry gives as identifiers, such as "(DLC)n  80126304". The resolver knows which are any."""
    found = (unquote(_WRAPPING.sub("", text.strip())).removesuffix(".") for text in texts if text)
    return tuple(dict.fromkeys(filter(None, found)))


def prefixed(source: object, id: object) -> str | None:
    """An id whose source is named beside it, as one text: "viaf:123"."""
    return f"{source}:{id}".lstrip("#") if source and id else None


def outside_identifiers(viaf: str | None, lc: str | None, wikidata: str | None) -> tuple[str, ...]:
    """A record's ids in other authority files, as "lc:n123", "viaf:123" and "wikidata:Q123"."""
    return tuple(filter(None, map(prefixed, ("lc", "viaf", "wikidata"), (lc, viaf, wikidata))))


def scheme(identifier: str) -> str:
    """Whose identifier it is: such as "viaf", or "shuhra" for a record's own id."""
    prefix = identifier.partition(":")[0]
    return OURS if prefix in ("author", "book", "genre") else prefix


def uri(identifier: str) -> str:
    """The identifier as a URI, in the form that its owner publishes."""
    if scheme(identifier) == OURS:
        return URN + quote(identifier, safe=":")
    return _ADDRESSES[scheme(identifier)] + identifier.rpartition(":")[2]


def marc_subfield(identifier: str) -> tuple[str, str]:
    """The code and the value: 0 for an authority record, and 1 for the person or work itself."""
    if scheme(identifier) == OURS:
        return "0", MARC_SOURCE + quote(identifier, safe=":")
    return "0" if scheme(identifier) == "lc" else "1", uri(identifier)
