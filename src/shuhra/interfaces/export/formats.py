"""The formats that records are exported in."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from shuhra.extras import needing
from shuhra.files import replacing
from shuhra.interfaces.export import skos
from shuhra.interfaces.export.authority import Authority
from shuhra.library.records import Record


class Format(NamedTuple):
    """A format's media type, the ending of its files, and the function that gives a document in pieces."""

    media_type: str
    suffix: str
    write: Callable[[Authority, Iterable[Record]], Iterator[str]]


def _marcxml(authority: Authority, records: Iterable[Record]) -> Iterator[str]:
    with needing("library", "Writing MARCXML"):
        from shuhra.interfaces.export.marc import marcxml
    return marcxml(authority, records)


FORMATS = {
    "turtle": Format("text/turtle", ".ttl", skos.turtle),
    "jsonld": Format("application/ld+json", ".jsonld", skos.json_ld),
    "marcxml": Format("application/marcxml+xml", ".xml", _marcxml),
}


def export(authority: Authority, format: Format, output: Path) -> None:
    """Write every record. The file appears only when it is whole."""
    pieces = format.write(authority, authority.records())
    with replacing(output) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        file.writelines(pieces)
