"""The records to be exported, and what every format says of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import quote

from shuhra.api import Resolver
from shuhra.identifiers import URN, outside_identifiers, page_of, uri
from shuhra.library.holdings import Library
from shuhra.library.records import Json, Record
from shuhra.tables.collection import TRANSLIT, UNCLAIMED

#: The review status of a catalogue's row that has no record.
NO_RECORD = "no-record"


@dataclass(frozen=True)
class Authority:
    """One artifact's records, and the address of the site that serves them, if there is one."""

    resolver: Resolver
    site: str | None = None

    def records(self) -> Iterator[Record]:
        """Every record in the order of their ids. A library's own rows are not ours to publish."""
        rows = self.library.rows
        return (self.resolver.get(id) for id in sorted(rows) if rows[id]["review_status"])

    def former_ids(self, record: Record) -> list[str]:
        """The ids that a record once had, without those of the catalogue's rows that lead to it."""
        of_rows = f"{record.type}:{self.library.namespace}-"
        return [id for id in record.former_ids if not id.startswith(of_rows)]

    @property
    def library(self) -> Library:
        return self.resolver._snapshot.library

    def uri(self, id: str) -> str:
        """A record's address on the site, or else its URN."""
        return (f"{self.site}/id/" if self.site else URN) + quote(id, safe=":")


def review_status(record: Record) -> str:
    """Such as "model-labelled" or "reviewed"."""
    return str(record.review["status"]) if record.review else NO_RECORD


def review_note(record: Record) -> str:
    """The review status as a sentence, with the reviewer and their source."""
    review = record.review or {}
    details = [
        f"{word} {review[key]}" for word, key in (("by", "by"), ("against", "source")) if review.get(key)
    ]
    return f"Review status: {', '.join([review_status(record), *details])}."


def variants(record: Record) -> list[tuple[str, str | None]]:
    """The whole names and titles, with the language of a translated one. A bare nisba or kunya is no name."""
    kept = (
        name
        for name in record.names
        if name["kind"] not in UNCLAIMED - {TRANSLIT}
        and not (record.review and name["kind"].startswith("catalog"))
    )
    return list({name["text"]: (name["text"], name.get("language")) for name in kept}.values())


def outside_uris(record: Record) -> list[str]:
    """The record's addresses at LC, VIAF, Wikidata and the TDV encyclopaedia."""
    article = record.ids["tdv"] and page_of("tdv", record.ids["tdv"])
    return [*map(uri, outside_identifiers(record.ids)), *([article] if article else [])]


def edition_note(edition: Json) -> str:
    """Such as "ed. M. J. de Goeje, Leiden, Brill, 1879-1901 CE, 15 vols."."""
    editor, volumes = edition["editor"], edition["volumes"]
    parts = [editor and f"ed. {editor}", edition["place"], edition["publisher"], edition["year"]]
    return ", ".join(filter(None, [*parts, volumes and f"{volumes} vol{'s' * (volumes > 1)}."]))
