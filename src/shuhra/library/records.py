"""What `Resolver.get` returns."""

import sqlite3
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Annotated, Any

from shuhra.artifact import tristate
from shuhra.identifiers import SCHEMES, type_of
from shuhra.library.holdings import Library
from shuhra.replies import Only, OnRequest, Reply, Shaped
from shuhra.resolver.messages import died
from shuhra.resolver.results import (
    AUTHOR,
    BOOK,
    GENRE,
    CatalogIds,
    InCatalog,
    Member,
    Name,
    Person,
    RecordType,
)


@dataclass(slots=True)
class Heading(Reply):
    """An id with the name and the death year that let a reader see whose it is."""

    id: str
    name: Name
    #: The author himself, or a book's author.
    person: Person | None = field(repr=False)
    _properties = ("died_ah",)

    @property
    def died_ah(self) -> int | None:
        return self.person.died_ah if self.person else None

    def __str__(self) -> str:
        person = self.person
        text = f"{self.name} by {person.name}" if person and person.id != self.id else str(self.name)
        return f"{text} ({date})" if person and (date := died(person)) else text


@dataclass(slots=True)
class Alias(Reply):
    """One of a record's names."""

    text: str
    kind: str
    language: Annotated[str | None, "Of a translated title.", OnRequest]


@dataclass(slots=True)
class Source(Reply):
    """A reference work that a record was compared with."""

    work: str
    at: Annotated[str | None, "The volume and page, as in 13/202, or the entry."]
    for_: Annotated[list[str], "The fields that it confirms."]
    says: Annotated[dict[str, int | str] | None, "What it gives where it differs, by field."]


@dataclass(slots=True)
class Review(Reply):
    """Who stands behind a record, and the file that it is in."""

    status: str
    by: str | None
    source: str | None
    file: str | None


@dataclass(slots=True)
class Relation(Member):
    """A book that another is based on, or that is based on it."""

    kind: str


@dataclass(slots=True)
class Printing(Reply):
    """What tells one edition of a book from another."""

    variant: str | None
    recension: Name | None
    editor: str | None
    publisher: str | None
    place: str | None
    year: Annotated[str | None, "1419/1998, 1419 (AH), 1998 CE or 1879-1901 CE."]
    volumes: int | None


@dataclass(slots=True)
class OtherEdition(Printing):
    """An edition that has no row in the catalogue."""

    shamela: Annotated[int | None, "Its id in Shamela, where the catalogue is another library's."]


@dataclass(slots=True)
class FullEdition(Printing):
    """One catalogue row of a book, with all that is known of its printing."""

    catalog_id: str
    canonical: bool | None
    supplement: Annotated[bool | None, "Holds a part of the work that the canonical edition lacks."]
    indexed: bool | None
    label: str | None
    reason: str | None


#: A record holds the classes above as dicts, which is how they were released.
Json = dict[str, Any]
Link = Annotated[Json, Shaped(Member)]
Related = Annotated[Json, Shaped(Relation)]


@dataclass(slots=True)
class Record(Reply):
    """All that is known of an author, book or genre. Unknown is None."""

    id: str
    type: RecordType
    name: Name
    catalog_ids: CatalogIds
    names: list[Annotated[Json, Shaped(Alias)]]
    #: By the names in `identifiers.SCHEMES`. A book's Shamela id is its first edition's.
    ids: dict[str, str | None]
    former_ids: list[str]
    prominence: int | None
    note: str | None
    #: None for a catalogue row that has no record.
    review: Annotated[Json, Shaped(Review)] | None
    died_ah: Annotated[int | None, AUTHOR] = None
    died_qualifier: Annotated[str | None, AUTHOR] = None
    died_also_ah: Annotated[int | None, AUTHOR] = None
    living: Annotated[bool | None, AUTHOR] = None
    books: Annotated[list[Link], AUTHOR] = field(default_factory=list)
    author: Annotated[Person | None, BOOK] = None
    genres: Annotated[list[Link], BOOK] = field(default_factory=list)
    editions: Annotated[list[Annotated[Json, Shaped(FullEdition)]], BOOK] = field(default_factory=list)
    primary_hadith: Annotated[bool | None, BOOK] = None
    based_on: Annotated[list[Related], BOOK] = field(default_factory=list)
    derivatives: Annotated[list[Related], BOOK] = field(default_factory=list)
    nearest: Annotated[Link | None, GENRE] = None
    born_ah: Annotated[int | None, AUTHOR] = None
    born_qualifier: Annotated[str | None, AUTHOR] = None
    born_also_ah: Annotated[int | None, AUTHOR] = None
    #: Ids from the closed lists, such as "shafii", "sunni" and "syria".
    school: Annotated[str | None, AUTHOR] = None
    tradition: Annotated[str | None, AUTHOR] = None
    regions: Annotated[list[str], AUTHOR] = field(default_factory=list)
    teachers: Annotated[list[Link], AUTHOR] = field(default_factory=list)
    students: Annotated[list[Link], AUTHOR] = field(default_factory=list)
    placeholder: Annotated[str | None, "Set where a catalogue's author row is not a person.", AUTHOR] = None
    co_authors: Annotated[list[Link], BOOK] = field(default_factory=list)
    authorship: Annotated[str | None, "anonymous: not given. collective: no single author.", BOOK] = None
    attribution: Annotated[str | None, "disputed or spurious.", BOOK] = None
    attribution_note: Annotated[str | None, BOOK] = None
    language: Annotated[str | None, "Of the original, where it is not Arabic.", BOOK] = None
    sources: Annotated[list[Annotated[Json, Shaped(Source)]], Only("author", "book")] = field(
        default_factory=list
    )
    in_catalog: InCatalog = False
    within: Annotated[Link | None, "The wider genre.", GENRE] = None
    narrower: Annotated[list[Link], GENRE] = field(default_factory=list)
    members: Annotated[list[Link], "Of a named group, which has the type genre.", GENRE] = field(
        default_factory=list
    )
    theology: Annotated[str | None, AUTHOR] = None
    fields: Annotated[list[str], "What they are known as, such as jurist.", AUTHOR] = field(
        default_factory=list
    )
    role: Annotated[str | None, "compiler, abridger, translator or editor.", BOOK] = None
    attributed_to: Annotated[list[Link], "Others under whose name it circulates.", BOOK] = field(
        default_factory=list
    )
    other_editions: Annotated[list[Annotated[Json, Shaped(OtherEdition)]], BOOK] = field(default_factory=list)


#: The fields that are columns of the same name.
_COLUMNS = {
    "author": (
        *("died_ah", "died_qualifier", "died_also_ah", "born_ah", "born_qualifier", "born_also_ah"),
        *("school", "tradition", "theology", "placeholder"),
    ),
    "book": ("authorship", "attribution", "attribution_note", "language", "role"),
    "genre": (),
}


def heading(library: Library, id: str) -> Heading:
    return Heading(id, library.name(id), library.person(id))


def record(library: Library, id: str, indexed: Container[str] | None) -> Record:
    """The record of a current id."""
    row = dict(library.rows[id])
    catalog_ids = list(library.catalog_ids.get(id, ()))
    type = type_of(id)
    if type == "book" and catalog_ids:
        row["shamela"] = library.editions[catalog_ids[0]]["shamela"]
    review = Review(row["review_status"], row["reviewed_by"], row["review_source"], row["source_file"])
    found = Record(
        id,
        type,
        library.name(id),
        catalog_ids,
        [
            Alias(text, kind, language).to_dict()
            for (kind, text), language in zip_longest(
                library.names.get(id, ()), library.title_languages.get(id, ())
            )
        ],
        {name: str(row[name]) if row.get(name) else None for name in SCHEMES},
        list(library.former_ids.get(id, ())),
        row["prominence"],
        row["note"],
        review.to_dict() if review.status else None,
        sources=_sources(library, id),
        in_catalog=library.is_held(id),
        **{column: row[column] for column in _COLUMNS[type]},
    )
    if type == "author":
        found.living = tristate(row["living"])
        found.regions = list(library.regions_of.get(id, ()))
        found.fields = list(library.fields_of.get(id, ()))
        found.books, found.teachers, found.students = (
            _links(library, related.get(id, ()))
            for related in (library.books_by, library.teachers, library.students)
        )
    elif type == "book":
        found.author = library.person(id)
        found.co_authors, found.attributed_to, found.genres = (
            _links(library, related.get(id, ()))
            for related in (library.co_authors, library.attributed_to, library.genres_of)
        )
        found.other_editions = [
            OtherEdition(**_printing(other), shamela=other["shamela"]).to_dict()
            for other in library.other_editions.get(id, ())
        ]
        found.editions = [_edition(library, edition, indexed) for edition in catalog_ids]
        found.primary_hadith = tristate(row["primary_hadith"])
        found.based_on, found.derivatives = (
            [
                Relation(other, library.name(other), library.is_held(other), kind).to_dict()
                for kind, other in related.get(id, ())
            ]
            for related in (library.bases, library.derivatives)
        )
    else:
        found.nearest, found.within = (
            _link(library, row[column]) if row[column] else None for column in ("nearest_id", "parent_id")
        )
        found.narrower, found.members = (
            _links(library, related.get(id, ())) for related in (library.narrower, library.members)
        )
    return found


def _sources(library: Library, id: str) -> list[Json]:
    fields: dict[tuple[str, str | None], list[str]] = {}
    for row in library.sources.get(id, ()):
        fields.setdefault((row["work"], row["at"]), []).append(row["field"])
    said: dict[tuple[str, str | None], Json] = {}
    for row in library.statements.get(id, ()):
        place, value = (row["work"], row["at"]), row["says"]
        said.setdefault(place, {})[row["field"]] = int(value) if value.isdecimal() else value
    return [Source(*place, fields.get(place, []), said.get(place)).to_dict() for place in fields | said]


def _links(library: Library, ids: Iterable[str]) -> list[Json]:
    return [_link(library, id) for id in ids]


def _link(library: Library, id: str) -> Json:
    return Member(id, library.name(id), library.is_held(id)).to_dict()


def _edition(library: Library, id: str, indexed: Container[str] | None) -> Json:
    row = library.editions[id]
    return FullEdition(
        catalog_id=id,
        canonical=tristate(row["canonical"]),
        supplement=tristate(row["supplement"]),
        indexed=None if indexed is None else id in indexed,
        label=row["label"],
        reason=row["reason"],
        **_printing(row),
    ).to_dict()


def _printing(row: sqlite3.Row) -> Json:
    recension = Name(row["recension_ar"], row["recension_en"])
    columns = ("variant", "editor", "publisher", "place", "year", "volumes")
    return {"recension": recension if str(recension) else None} | {column: row[column] for column in columns}
