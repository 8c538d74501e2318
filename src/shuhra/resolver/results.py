"""What `Resolver.resolve` returns. Unknown is None, never False."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from shuhra.replies import Only, OnRequest, Reply, Shaped
from shuhra.resolver.question import Locator

Status = Literal["match", "ambiguous", "uncertain", "not_in_catalog", "no_match"]

#: The statuses that say which thing is meant.
SURE_STATUSES = ("match", "not_in_catalog")

AUTHOR, BOOK, GENRE = Only("author"), Only("book"), Only("genre")
RecordType = Annotated[str, Shaped(Literal["author", "book", "genre"])]
CatalogIds = Annotated[list[str], "An author's, an edition's or a category's ids, by type."]
#: An author or a group can be held and have no `catalog_ids`.
InCatalog = Annotated[bool, "Whether the library holds it, or a book of it."]


@dataclass(slots=True)
class Name(Reply):
    """A name in both scripts. A row with no record has only what its catalogue gives."""

    ar: str | None
    en: str | None
    translit: Annotated[str | None, "In ALA-LC romanization."] = None

    def __str__(self) -> str:
        return self.en or self.ar or ""


@dataclass(slots=True)
class Person(Reply):
    """A book's author."""

    id: str
    name: Name
    died_ah: int | None
    #: "about", "after", "before" or "century", when the year isn't exact.
    died_qualifier: str | None
    living: bool | None


@dataclass(slots=True)
class Edition(Reply):
    """One catalogue row of a book."""

    catalog_id: str
    variant: str | None
    canonical: bool | None
    #: Whether the calling service has indexed it.
    indexed: bool | None = None
    cited: Annotated[bool | None, "Whether it is the cited printing; null if none is cited."] = None


@dataclass(slots=True)
class Matched(Reply):
    """The name by which a candidate fits, its kind, and the review state of its record."""

    text: str
    kind: str
    review: str | None


@dataclass(slots=True)
class Member(Reply):
    """An author, book or genre that another names, as a group does its members."""

    id: str
    name: Name
    in_catalog: bool


@dataclass(slots=True)
class Evidence(Reply):
    """One reason for or against a candidate."""

    name: str
    description: str
    weight: Annotated[float, "What it adds to the log odds; below 0 it speaks against."]


@dataclass(slots=True)
class Candidate(Reply):
    """An author, book or genre that the query may mean."""

    id: str
    type: RecordType
    name: Name
    score: Annotated[float, "The probability, from 0 to 1, that this is the one meant."]
    catalog_ids: CatalogIds
    matched: Matched
    #: What the record says to readers, such as that a text is held only inside a commentary.
    note: str | None = None
    died_ah: Annotated[int | None, AUTHOR] = None
    died_qualifier: Annotated[str | None, AUTHOR] = None
    living: Annotated[bool | None, AUTHOR] = None
    author: Annotated[Person | None, BOOK] = None
    editions: Annotated[tuple[Edition, ...], BOOK] = ()
    primary_hadith: Annotated[bool | None, BOOK] = None
    nearest: Annotated[Name | None, "The category that stands in for a genre that has none.", GENRE] = None
    #: Its ids in other projects, by the names in `identifiers.SCHEMES`.
    ids: dict[str, str | None] = field(default_factory=dict)
    in_catalog: InCatalog = False
    members: Annotated[tuple[Member, ...], "Of a named group, which has the type genre.", GENRE] = ()
    attribution: Annotated[str | None, "disputed or spurious, if its authorship is doubted.", BOOK] = None
    evidence: Annotated[list[Evidence] | None, "With explain: the reasons, largest first.", OnRequest] = None


@dataclass(slots=True)
class Parsed(Reply):
    """How a query was understood. An absent part is None."""

    name: str | None = None
    author: str | None = None
    died_ah: Annotated[list[int] | None, "The earliest and latest year."] = None
    born_ah: list[int] | None = None
    editor: str | None = None
    publisher: str | None = None
    place: str | None = None
    #: The year of printing as it is given, in ASCII digits.
    printed: str | None = None
    locator: Locator | None = None


@dataclass(slots=True)
class Result(Reply):
    """The answer to one query."""

    query: str
    status: Status
    message: str
    candidates: list[Candidate]
    parsed: Annotated[Parsed, "How the query was understood."] = field(default_factory=Parsed)


@dataclass(slots=True)
class NarrowedResult(Result):
    """The answer to a query that was limited to an author, a genre or a period."""

    excluded: Annotated[Candidate | None, "The obvious answer, if a limit excludes it."] = None
