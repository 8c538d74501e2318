"""The addresses of records, here and elsewhere."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any, NamedTuple
from urllib.parse import quote

from shuhra.locations import TABLE_FOLDERS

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


def shamela(type: str, id: int | str) -> str:
    """Shamela's page of an author, a book or a category."""
    return f"https://shamela.ws/{type}/{quote(str(id), safe='')}"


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
        found.append(Link("Shamela", str(id), shamela(record["shamela_type"], id)))
    if (id := record.get("openiti")) and (url := openiti(id)):
        found.append(Link("OpenITI", id, url))
    if id := record.get("wikidata"):
        found.append(Link("Wikidata", id, f"https://www.wikidata.org/wiki/{quote(id, safe='')}"))
    return found


def edit(repo_url: str | None, file: str | None) -> str | None:
    """Where to edit a record's file in the browser. A library's own overlay isn't in the repository."""
    if not repo_url or not file or PurePosixPath(file).parts[0] not in TABLE_FOLDERS:
        return None
    return f"{repo_url}/edit/main/{quote(file)}"
