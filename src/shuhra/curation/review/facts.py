"""A record as a list of facts, and the key that ties a sheet's row to one of them."""

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from shuhra.curation.finding import AUTHOR, TABLES, Named
from shuhra.index.entries import FAMOUS
from shuhra.tables import Sourced, Tables, layout
from shuhra.tables.collection import KeyPath, stem_of

#: Keys that say who vouches for a record. An import changes them without making other sheets stale.
_VOUCHING = ("sources", "review")
_NOT_FACTS = ("id", "former_ids", "disagreements", *_VOUCHING)
#: What a reviewer is invited to add: a value where there is none, or one more to a list (marked by 0).
_INVITED: dict[str, tuple[KeyPath, ...]] = {
    "author": (
        ("born",),
        ("died",),
        ("school",),
        ("theology",),
        ("fields", 0),
        ("regions", 0),
        ("teachers", 0),
        ("aliases", "known-as", 0),
    ),
    "book": (
        ("role",),
        ("attributed_to", 0),
        ("genres", 0),
        ("aliases", "popular-name", 0),
        ("relations", "commentary-on", 0),
    ),
    "genre": (("aliases", "known-as", 0),),
}
#: For a famous book, the reviewer is invited to add these of a printed edition.
_IMPRINT = ("editor", "publisher", "place", "year", "volumes")
_KEY = re.compile(r"([a-z]+:[a-z-]+)/([\w.-]+)/([0-9a-f]{8})-([0-9a-f]{4})", re.ASCII)


class Fact(NamedTuple):
    """One value of a record. With no value, it is a place where one may be added."""

    path: KeyPath
    value: Any

    @property
    def kind(self) -> str:
        """The path without its positions, such as "aliases.nisba"."""
        return ".".join(part for part in self.path if isinstance(part, str))

    @property
    def place(self) -> str:
        """The path as a key writes it, such as "aliases.nisba.2"."""
        return ".".join(map(str, self.path))


class Key(NamedTuple):
    """What a row is about, with digests of the record and of the row's value when it was exported."""

    record: str
    place: str
    version: str
    shown: str

    def __str__(self) -> str:
        return f"{self.record}/{self.place}/{self.version}-{self.shown}"


def read_key(text: str) -> Key | None:
    """The key in a cell, or None if it holds none."""
    found = _KEY.fullmatch(text.lower())
    return Key(*found.groups()) if found else None


def digest(text: str, length: int = 4) -> str:
    """Enough of a hash to notice an edit."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:length]


@dataclass
class Subject:
    """A record under review."""

    type: str
    source: Sourced[Named]

    @property
    def id(self) -> str:
        """Such as "author:al-nawawi"."""
        return f"{self.type}:{self.source.record.id}"

    @property
    def table(self) -> layout.Table:
        return TABLES[self.type]

    @cached_property
    def data(self) -> dict[str, Any]:
        """The record as it is written, and for a book its `author`."""
        data = self.source.record.model_dump(by_alias=True, exclude_defaults=True)
        return (
            {"name": data["name"], AUTHOR: stem_of(self.source.file)} | data if self.type == "book" else data
        )

    @cached_property
    def version(self) -> str:
        """A digest that changes with any fact."""
        stated = {key: value for key, value in self.data.items() if key not in _VOUCHING}
        return digest(json.dumps(stated, sort_keys=True), 8)

    @cached_property
    def facts(self) -> dict[str, Fact]:
        """By place: every fact in the record's order, and then the places for additions."""
        found = [
            fact
            for key, value in self.data.items()
            if key not in _NOT_FACTS
            for fact in _leaves(value, (key,))
        ]
        for path in _INVITED[self.type]:
            kind = Fact(path, None).kind
            count = sum(fact.kind == kind for fact in found)
            if path[-1] == 0 or not count:
                found.append(Fact((*path[:-1], count) if path[-1] == 0 else path, None))
        if self.type == "book" and self.source.record.prominence >= FAMOUS:
            found += [Fact(("editions", len(self.data.get("editions", ())), key), None) for key in _IMPRINT]
        # A translation's language is shown with its title.
        return {fact.place: fact for fact in found if fact.kind != "translations.language"}


def subjects_of(tables: Tables) -> dict[str, Subject]:
    """Every record, by its id with its type."""
    found = (Subject(type, source) for type, sources in tables.by_type().items() for source in sources)
    return {subject.id: subject for subject in found}


def _leaves(value: Any, path: KeyPath) -> Iterator[Fact]:
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(inner, (*path, key))
    else:
        yield Fact(path, value)
