"""The rows of the artifact's tables, as they are gathered."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from shuhra.identifiers import type_of
from shuhra.tables.collection import TRANSLATED_TITLE, Sourced, names_of
from shuhra.tables.models import Author, Book, Genre
from shuhra.text import is_arabic

Row = dict[str, Any]

_ENGLISH = ("english-title", "english-gloss")


class Rows:
    """Rows by table. Ids here have their type prefix."""

    def __init__(self) -> None:
        self.tables: dict[str, list[Row]] = defaultdict(list)
        self.redirects: dict[str, str] = {}
        self._named: set[tuple[str, str]] = set()

    def add(self, table: str, **row: Any) -> None:
        self.tables[table].append(row)

    def add_names(self, owner: str, names: Iterable[tuple[str, str | None]]) -> None:
        """Record a catalogue's labels by kind, but for those that the owner has as names."""
        for kind, text in names:
            if text and (owner, text) not in self._named:
                self._named.add((owner, text))
                self.add("names", text=text, kind=kind, **{f"{type_of(owner)}_id": owner})

    def add_record(self, type: str, source: Sourced[Author | Book | Genre], **columns: Any) -> None:
        """Add a curated record with its names and former ids."""
        record = source.record
        id = f"{type}:{record.id}"
        self.add(
            f"{type}s",
            id=id,
            name_ar=record.name.ar,
            name_en=record.name.en,
            name_translit=record.name.translit,
            prominence=record.prominence,
            note=record.note,
            review_status=record.review.status,
            reviewed_by=record.review.by,
            review_source=record.review.source,
            source_file=source.file,
            **columns,
        )
        owner = {f"{type}_id": id}
        languages = (one.language for one in getattr(record, "translations", ()))
        for kind, text in names_of(record):
            language = next(languages) if kind == TRANSLATED_TITLE else "en" if kind in _ENGLISH else None
            self._named.add((id, text))
            self.add("names", text=text, kind=kind, language=language, **owner)
        for compared in () if isinstance(record, Genre) else record.sources:
            for field in compared.fields:
                self.add("sources", work=compared.work, at=compared.at, field=field, **owner)
            for key, value in compared.said.items():
                self.add(
                    "source_statements",
                    work=compared.work,
                    at=compared.at,
                    field=key,
                    says=str(value),
                    **owner,
                )
        self.redirects.update({f"{type}:{former}": id for former in record.former_ids})

    def add_uncurated(self, id: str, label: str, english: str | None, **columns: Any) -> None:
        """Add a catalogue row that has no record. Its names are the catalogue's, and none is invented."""
        name_ar, name_en = (label, english) if is_arabic(label) else (None, english or label)
        self.add(f"{type_of(id)}s", id=id, name_ar=name_ar, name_en=name_en, in_catalog=True, **columns)
