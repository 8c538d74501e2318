"""A record's sources as a cataloguer notes them: a citation, the place in it, and what was found there."""

from collections.abc import Iterator
from typing import NamedTuple

from shuhra.dates import Date
from shuhra.dates.wording import date_words
from shuhra.interfaces.export.headings import birth, death
from shuhra.library.holdings import Library
from shuhra.library.records import Json, Record

#: The fields whose value is one word.
_PLAIN = ("school", "tradition", "theology", "language", "role", "attribution")
#: What stands before a value in place of its field's name.
_LEADS = {"name": "", "author": "by ", "teachers": "studied under "}


class SourceNote(NamedTuple):
    """Such as "Ibn al-Nadim. al-Fihrist", "volume 13, page 202" and "differs: died 677 AH"."""

    citation: str
    place: str
    found: str

    @property
    def finding(self) -> str:
        """The place, and in brackets what was found."""
        return " ".join(filter(None, [self.place, self.found and f"({self.found})"]))


def source_notes(library: Library, record: Record) -> Iterator[SourceNote]:
    """A note for each source. One that isn't among the reference works is cited as the record has it."""
    for source in record.sources:
        work = library.reference_works.get(source["work"])
        parts = [work[key] for key in ("author_en", "name_en", "edition")] if work else [source["work"]]
        units, at = work["cited_by"].split("/") if work else [], source["at"] or ""
        numbers = at.split("/") if units[1:] else [at]
        if at and len(units) == len(numbers):
            at = ", ".join(map(" ".join, zip(units, numbers, strict=True))).strip()
        kinds = {
            "confirms": {field: _ours(record, field) for field in source["for"]},
            "differs": source["says"],
        }
        found = (
            f"{kind}: {', '.join(_statement(library, *one) for one in values.items())}"
            for kind, values in kinds.items()
            if values
        )
        yield SourceNote(". ".join(filter(None, parts)), at, "; ".join(found))


def _ours(record: Record, field: str) -> object:
    """The record's value for a field that a source confirms. None for a list of names or ids."""
    values = {
        "name": record.name.ar or str(record.name),
        "author": record.author and record.author.name,
        "born": birth(record),
        "died": death(record),
        "teachers": _names(record.teachers),
        "regions": " and ".join(record.regions),
        "fields": " and ".join(record.fields),
    }
    return values.get(field) or (getattr(record, field) if field in _PLAIN else None)


def _names(links: list[Json]) -> str:
    return " and ".join(link["name"]["en"] or link["name"]["ar"] for link in links)


def _statement(library: Library, field: str, value: object) -> str:
    if not value:
        return "other names" if field == "aliases" else field.replace("_", " ")
    if field in ("born", "died"):
        words = date_words(value) if isinstance(value, Date) else str(value)
        words += "" if "AH" in words or "BH" in words or words == "living" else " AH"
        return words if words.startswith(("alive", "living")) else f"{field} {words}"
    lists = {"school": library.schools, "tradition": library.traditions, "theology": library.theologies}
    term = lists.get(field, {}).get(str(value))
    return f"{_LEADS.get(field, f'{field} ')}{term['name_en'] if term else value}"
