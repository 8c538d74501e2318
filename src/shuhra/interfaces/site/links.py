"""The addresses of records, here and elsewhere."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, quote, urlencode

from shuhra.locations import TABLE_FOLDERS
from shuhra.tables.addresses import page_of

_RECORD_ID = re.compile(r"(author|book|genre):\S")
#: OpenITI keeps a repository for each span of this many years, named for its last.
_OPENITI_SPAN = 25


class Link(NamedTuple):
    """A record's page on another site."""

    site: str
    id: str
    url: str


def is_record_id(text: str) -> bool:
    """Whether a value has the form of an author's, a book's or a genre's id."""
    return bool(_RECORD_ID.match(text))


def page(id: str) -> str:
    """The path of an author, a book or a genre."""
    type, _, slug = id.partition(":")
    return f"/{type}/{quote(slug, safe='')}"


class Addresses(NamedTuple):
    """The addresses of a site that is served under `base`, such as "/" or "/names/"."""

    base: str

    def url(self, path: str, **arguments: object) -> str:
        """The address of a path. Arguments that are None are left out."""
        query = urlencode({key: value for key, value in arguments.items() if value is not None})
        return self.base + path.removeprefix("/") + (query and f"?{query}")

    def page(self, id: str) -> str:
        """The address of an author, a book or a genre."""
        return self.url(page(id))

    def path(self, request: Any) -> str:
        """A request's path within the site. A proxy may or may not have removed the base."""
        return "/" + str(request.path).removeprefix(self.base).removeprefix("/")

    def permanent(self, request: Any, id: str) -> str:
        """The whole address to cite, which outlives a change of id."""
        return f"{request.scheme}://{request.host}{self.url('/id/' + quote(id, safe=':'))}"


def changed(request: Any, **changes: object) -> str:
    """The query of the present address with some arguments replaced, or removed if they are None."""
    kept = [pair for pair in parse_qsl(request.query_string) if pair[0] not in changes]
    return "?" + urlencode([*kept, *(pair for pair in changes.items() if pair[1] is not None)])


def shamela(type: str, id: int | str) -> str:
    """Shamela's page of an author, a book or a category."""
    return page_of("shamela", quote(str(id), safe=""), type)


def openiti(uri: str) -> str | None:
    """OpenITI's folder of an author or a book. A URI starts with the death year."""
    if not re.fullmatch(r"[0-9]{4}[A-Za-z0-9.]+", uri):
        return None
    last_year = max(1, -(-int(uri[:4]) // _OPENITI_SPAN)) * _OPENITI_SPAN
    folders = dict.fromkeys((uri.partition(".")[0], uri))
    return f"https://github.com/OpenITI/{last_year:04}AH/tree/master/data/{'/'.join(folders)}"


def elsewhere(record: Mapping[str, Any]) -> list[Link]:
    """The record's pages on other sites."""
    found = []
    if id := record.get("shamela"):
        found.append(Link("shamela", str(id), shamela(record["shamela_type"], id)))
    if (id := record.get("openiti")) and (url := openiti(id)):
        found.append(Link("openiti", id, url))
    for site in ("wikidata", "viaf", "lc", "tdv"):
        if id := record.get(site):
            found.append(Link(site, id, page_of(site, quote(id, safe=""), "author")))
    return found


def edit(repo_url: str | None, file: str | None) -> str | None:
    """Where to edit a record's file in the browser. A library's own overlay isn't in the repository."""
    if not repo_url or not file or PurePosixPath(file).parts[0] not in TABLE_FOLDERS:
        return None
    return f"{repo_url}/edit/main/{quote(file)}"
