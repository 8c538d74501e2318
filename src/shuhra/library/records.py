"""What `Resolver.get` returns."""

from collections.abc import Container
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from shuhra.artifact import tristate
from shuhra.identifiers import SCHEMES
from shuhra.library.holdings import Library
from shuhra.resolver.messages import died
from shuhra.resolver.results import Name, Person


@dataclass(slots=True)
class Heading:
    """An id with the name and the death year that let a reader see whose it is."""

    id: str
    name: Name
    #: The author himself, or a book's author.
    person: Person | None

    def __str__(self) -> str:
        person = self.person
        text = f"{self.name} by {person.name}" if person and person.id != self.id else str(self.name)
        return f"{text} ({date})" if person and (date := died(person)) else text

    def to_dict(self) -> dict[str, Any]:
        died_ah = self.person.died_ah if self.person else None
        return {"id": self.id, "name": self.name.to_dict(), "died_ah": died_ah}


@dataclass(slots=True)
class Record:
    """All that is known of an author, book or genre. Unknown is None."""

    id: str
    type: str
    name: Name
    catalog_ids: list[str]
    #: Each has `text` and `kind`, and a translated title has `language`.
    names: list[dict[str, Any]]
    #: By project: shamela, openiti, wikidata, viaf, lc, tdv. A book's Shamela id is its first edition's.
    ids: dict[str, str | None]
    former_ids: list[str]
    prominence: int | None
    note: str | None
    #: `status`, `by`, `source` and `file`; None for a catalogue row that has no record.
    review: dict[str, str | None] | None
    # An author's:
    died_ah: int | None = None
    died_qualifier: str | None = None
    died_also_ah: int | None = None
    living: bool | None = None
    books: list[dict[str, Any]] = field(default_factory=list)
    # A book's:
    author: Person | None = None
    genres: list[dict[str, Any]] = field(default_factory=list)
    editions: list[dict[str, Any]] = field(default_factory=list)
    primary_hadith: bool | None = None
    based_on: list[dict[str, Any]] = field(default_factory=list)
    derivatives: list[dict[str, Any]] = field(default_factory=list)
    # A genre's:
    nearest: dict[str, Any] | None = None
    # An author's life:
    born_ah: int | None = None
    born_qualifier: str | None = None
    born_also_ah: int | None = None
    #: Ids from the closed lists, such as "shafii", "sunni" and "syria".
    school: str | None = None
    tradition: str | None = None
    regions: list[str] = field(default_factory=list)
    teachers: list[dict[str, Any]] = field(default_factory=list)
    students: list[dict[str, Any]] = field(default_factory=list)
    #: "anonymous" or "collective", where a catalogue's author row is not a person.
    placeholder: str | None = None
    # A book's making:
    co_authors: list[dict[str, Any]] = field(default_factory=list)
    #: "anonymous" if the author is not given, and "collective" if there is no single one.
    authorship: str | None = None
    #: "disputed" or "spurious".
    attribution: str | None = None
    attribution_note: str | None = None
    #: Of the original, where it is known not to be Arabic.
    language: str | None = None
    #: An author's or a book's. Each has `work`, `at`, and the fields that it is a source `for`.
    sources: list[dict[str, Any]] = field(default_factory=list)
    #: Whether the library holds it, or a book of it. An author can be held and have no `catalog_ids`.
    in_catalog: bool = False
    # A genre's place among the others:
    within: dict[str, Any] | None = None
    narrower: list[dict[str, Any]] = field(default_factory=list)
    #: The authors, books or genres of a named group.
    members: list[dict[str, Any]] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        """Plain data, ready for JSON, with the fields of the record's type."""
        values = {name: getattr(self, name) for name in (*_COMMON, *_COLUMNS[self.type], *_OWN[self.type])}
        return {name: v.to_dict() if isinstance(v, Name | Person) else v for name, v in values.items()}


_COMMON = (
    *("id", "type", "name", "catalog_ids", "in_catalog", "names", "ids", "former_ids"),
    *("prominence", "note", "review"),
)
#: The fields that are columns of the same name.
_COLUMNS = {
    "author": (
        *("died_ah", "died_qualifier", "died_also_ah", "born_ah", "born_qualifier", "born_also_ah"),
        *("school", "tradition", "placeholder"),
    ),
    "book": ("authorship", "attribution", "attribution_note", "language"),
    "genre": (),
}
_OWN = {
    "author": ("living", "regions", "teachers", "students", "books", "sources"),
    "book": (
        *("author", "co_authors", "genres", "editions", "primary_hadith"),
        *("based_on", "derivatives", "sources"),
    ),
    "genre": ("nearest", "within", "narrower", "members"),
}


def heading(library: Library, id: str) -> Heading:
    return Heading(id, library.name(id), library.person(id))


def record(library: Library, id: str, indexed: Container[str] | None) -> Record:
    """The record of a current id."""
    row = dict(library.rows[id])
    catalog_ids = list(library.catalog_ids.get(id, ()))
    type = id.partition(":")[0]
    if type == "book" and catalog_ids:
        row["shamela"] = library.editions[catalog_ids[0]]["shamela"]
    review = {
        "status": "review_status",
        "by": "reviewed_by",
        "source": "review_source",
        "file": "source_file",
    }
    found = Record(
        id,
        type,
        library.name(id),
        catalog_ids,
        [
            {"text": text, "kind": kind} | ({"language": language} if language else {})
            for (kind, text), language in zip_longest(
                library.names.get(id, ()), library.title_languages.get(id, ())
            )
        ],
        {name: str(row[name]) if row.get(name) else None for name in SCHEMES},
        list(library.former_ids.get(id, ())),
        row["prominence"],
        row["note"],
        {key: row[column] for key, column in review.items()} if row["review_status"] else None,
        sources=_sources(library, id),
        in_catalog=library.is_held(id),
        **{column: row[column] for column in _COLUMNS[type]},
    )
    if type == "author":
        found.living = tristate(row["living"])
        found.regions = list(library.regions_of.get(id, ()))
        found.books, found.teachers, found.students = (
            [_link(library, other) for other in related.get(id, ())]
            for related in (library.books_by, library.teachers, library.students)
        )
    elif type == "book":
        found.author = library.person(id)
        found.co_authors = [_link(library, author) for author in library.co_authors.get(id, ())]
        found.genres = [_link(library, genre) for genre in library.genres_of.get(id, ())]
        found.editions = [_edition(library, edition, indexed) for edition in catalog_ids]
        found.primary_hadith = tristate(row["primary_hadith"])
        found.based_on, found.derivatives = (
            [{"kind": kind} | _link(library, other) for kind, other in related.get(id, ())]
            for related in (library.bases, library.derivatives)
        )
    else:
        found.nearest, found.within = (
            _link(library, row[column]) if row[column] else None for column in ("nearest_id", "parent_id")
        )
        found.narrower, found.members = (
            [_link(library, other) for other in related.get(id, ())]
            for related in (library.narrower, library.members)
        )
    return found


def _sources(library: Library, id: str) -> list[dict[str, Any]]:
    fields: dict[tuple[str, str | None], list[str]] = {}
    for row in library.sources.get(id, ()):
        fields.setdefault((row["work"], row["at"]), []).append(row["field"])
    return [{"work": work, "at": at, "for": listed} for (work, at), listed in fields.items()]


def _link(library: Library, id: str) -> dict[str, Any]:
    return {"id": id, "name": library.name(id).to_dict(), "in_catalog": library.is_held(id)}


def _edition(library: Library, id: str, indexed: Container[str] | None) -> dict[str, Any]:
    row = library.editions[id]
    recension = Name(row["recension_ar"], row["recension_en"])
    return {
        "catalog_id": id,
        "variant": row["variant"],
        "canonical": tristate(row["canonical"]),
        "supplement": tristate(row["supplement"]),
        "indexed": None if indexed is None else id in indexed,
        "recension": recension.to_dict() if str(recension) else None,
    } | {column: row[column] for column in ("label", "editor", "publisher", "reason")}
