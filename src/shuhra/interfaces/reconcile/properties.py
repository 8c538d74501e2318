"""The types and properties that the service offers."""

from collections.abc import Callable
from typing import Any, NamedTuple

from shuhra.identifiers import RECORD_TYPES
from shuhra.library.records import Record
from shuhra.resolver.messages import died
from shuhra.resolver.results import Name, Person

Json = dict[str, Any]

TYPES = {id: {"id": id, "name": id.capitalize()} for id in RECORD_TYPES}

_ALL = tuple(TYPES)
_DATED = ("author", "book")


class Property(NamedTuple):
    """Something that can be added to a reconciled column, or given with a query as evidence."""

    name: str
    description: str
    types: tuple[str, ...]
    #: A record's values: text, numbers, or links to other records.
    values: Callable[[Record], list[Any]]
    #: The type of the records that it links to.
    links_to: str | None = None


def _person(record: Record) -> Person | None:
    if record.type != "author":
        return record.author
    return Person(record.id, record.name, record.died_ah, record.died_qualifier, record.living)


def _of_person(value: Callable[[Person], object]) -> Callable[[Record], list[Any]]:
    return lambda record: [value(person)] if (person := _person(record)) else []


def _author(record: Record) -> list[Any]:
    return [{"id": record.author.id, "name": str(record.author.name)}] if record.author else []


def _genres(record: Record) -> list[Any]:
    return [{"id": genre["id"], "name": str(Name(**genre["name"]))} for genre in record.genres]


PROPERTIES = {
    "died_ah": Property(
        "Death year (AH)",
        "The Hijri year in which the author died.",
        _DATED,
        _of_person(lambda person: person.died_ah),
    ),
    "died": Property(
        "Death date", "The death year in words, with “about” or “after”.", _DATED, _of_person(died)
    ),
    "author": Property("Author", "A book's author.", ("book",), _author, "author"),
    "genres": Property("Genres", "A book's genres.", ("book",), _genres, "genre"),
    "name_ar": Property("Arabic name", "The name in Arabic script.", _ALL, lambda record: [record.name.ar]),
    "name_en": Property("English name", "The name in Latin letters.", _ALL, lambda record: [record.name.en]),
    "shamela": Property(
        "Shamela id", "For a book, its canonical edition's.", _DATED, lambda r: [r.ids["shamela"]]
    ),
    "openiti": Property("OpenITI URI", "The id in the OpenITI corpus.", _DATED, lambda r: [r.ids["openiti"]]),
    "wikidata": Property("Wikidata id", "The Q number.", _DATED, lambda record: [record.ids["wikidata"]]),
    "viaf": Property("VIAF id", "The number in VIAF.", ("author",), lambda record: [record.ids["viaf"]]),
    "lc": Property("Library of Congress id", "The control number.", ("author",), lambda r: [r.ids["lc"]]),
    "tdv": Property(
        "TDV id", "The TDV İslam Ansiklopedisi's article.", ("author",), lambda r: [r.ids["tdv"]]
    ),
    "catalog_ids": Property(
        "Catalogue ids",
        "The ids in this library, one an edition.",
        _ALL,
        lambda record: list(record.catalog_ids),
    ),
}


def summary(id: str) -> Json:
    """A property as suggestions and proposals list it."""
    return {"id": id, "name": PROPERTIES[id].name, "description": PROPERTIES[id].description}


def cells(id: str, record: Record) -> list[Json]:
    """A record's values of a property, in the protocol's form. What is unknown has none."""
    return [
        value if isinstance(value, dict) else {"int" if isinstance(value, int) else "str": value}
        for value in PROPERTIES[id].values(record)
        if value is not None
    ]
