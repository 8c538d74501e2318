"""The addresses of records, here and elsewhere."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, quote, urlencode

from shuhra.identifiers import SCHEMES, page_of, type_of
from shuhra.locations import TABLE_FOLDERS


class Link(NamedTuple):
    """A record's page on another site."""

    site: str
    id: str
    url: str


def page(id: str) -> str:
    """The path of an author, a book or a genre."""
    type, _, slug = id.partition(":")
    return f"/{type}/{quote(slug, safe='')}"


class Addresses(NamedTuple):
    """The addresses of a site that is served under `base`, such as "/" or "/names/"."""

    base: str

    def url(self, path: str, **arguments: object) -> str:
        """The address of a path. An argument that is None is left out, and a tuple is repeated."""
        query = urlencode({key: value for key, value in arguments.items() if value is not None}, doseq=True)
        return self.base + path.removeprefix("/") + (query and f"?{query}")

    def page(self, id: str) -> str:
        """The address of an author, a book or a genre."""
        return self.url(page(id))

    def path(self, request: Any) -> str:
        """A request's path within the site. A proxy may or may not have removed the base."""
        return "/" + str(request.path).removeprefix(self.base).removeprefix("/")

    def whole(self, request: Any, path: str) -> str:
        """A path's address, with the host at which the reader reached the site."""
        return f"{request.scheme}://{request.host}{self.url(path)}"

    def permanent(self, request: Any, id: str) -> str:
        """The whole address to cite, which outlives a change of id."""
        return self.whole(request, "/id/" + quote(id, safe=":"))


def changed(request: Any, **changes: object) -> str:
    """The query of the present address with some arguments replaced, or removed if they are None."""
    kept = [pair for pair in parse_qsl(request.query_string) if pair[0] not in changes]
    return "?" + urlencode([*kept, *(pair for pair in changes.items() if pair[1] is not None)])


def elsewhere(record: Mapping[str, Any]) -> list[Link]:
    """The record's pages on other sites."""
    ids = ((site, str(record[site])) for site in SCHEMES if record.get(site))
    return [Link(site, id, url) for site, id in ids if (url := page_of(site, id, type_of(record["id"])))]


def edit(repo_url: str | None, file: str | None) -> str | None:
    """Where to edit a record's file in the browser. A library's own overlay isn't in the repository."""
    if not repo_url or not file or PurePosixPath(file).parts[0] not in TABLE_FOLDERS:
        return None
    return f"{repo_url}/edit/main/{quote(file)}"
