"""The shape of each reply, for OpenAPI and MCP's output schemas. Later releases may add fields."""

from typing import Literal

from pydantic import BaseModel, Field

from shuhra.resolver.decision import Status

Type = Literal["author", "book", "genre"]


class Name(BaseModel):
    ar: str | None
    en: str | None
    translit: str | None = Field(None, description="In ALA-LC romanization.")


class Person(BaseModel):
    id: str
    name: Name
    died_ah: int | None
    died_qualifier: str | None
    living: bool | None


class Edition(BaseModel):
    catalog_id: str
    variant: str | None
    canonical: bool | None
    indexed: bool | None


class CitedEdition(Edition):
    cited: bool | None = Field(description="Whether it is the cited printing; null if none is cited.")


class Matched(BaseModel):
    text: str
    kind: str
    review: str | None


class Link(BaseModel):
    id: str
    name: Name
    in_catalog: bool


class _Entity(BaseModel):
    id: str
    type: Type
    name: Name
    catalog_ids: list[str] = Field(description="An author's, an edition's or a category's ids, by type.")
    in_catalog: bool = Field(description="Whether the library holds it, or a book of it.")
    note: str | None
    died_ah: int | None = None
    died_qualifier: str | None = None
    living: bool | None = None
    author: Person | None = None
    primary_hadith: bool | None = None
    members: list[Link] = Field([], description="Of a named group, which has the type genre.")


class Candidate(_Entity):
    ids: dict[str, str | None]
    score: float = Field(ge=0, le=1, description="The probability that this is the one meant.")
    matched: Matched
    editions: list[CitedEdition] = []
    nearest: Name | None = Field(None, description="The category that stands in for a genre that has none.")


class _Answer(BaseModel):
    status: Status
    message: str
    candidates: list[Candidate]


class Locator(BaseModel):
    volume: str | None
    page: str | None
    number: str | None


class Parsed(BaseModel):
    name: str | None
    author: str | None
    died_ah: list[int] | None = Field(description="The earliest and latest year.")
    born_ah: list[int] | None
    editor: str | None
    publisher: str | None
    place: str | None
    printed: str | None
    locator: Locator | None


class Result(_Answer):
    query: str
    parsed: Parsed = Field(description="How the query was understood.")
    excluded: Candidate | None = Field(None, description="The obvious answer, if a limit excludes it.")


class Results(BaseModel):
    results: list[Result]


class Mention(_Answer):
    text: str
    start: int = Field(description="In code points, not UTF-16 units.")
    end: int
    locator: Locator | None = Field(description="The volume, page or hadith number that is cited.")
    relation: Literal["students_of", "teachers_of", "derived_from", "exclude"] | None = Field(
        description="The filter of scope to put its id in, when the text doesn't mean its own books."
    )


class Mentions(BaseModel):
    mentions: list[Mention]


class Alias(BaseModel):
    text: str
    kind: str
    language: str | None = Field(None, description="Of a translated title.")


class Source(BaseModel):
    work: str
    at: str | None
    fields: list[str] = Field(alias="for", description="The fields that were compared with it.")


class Review(BaseModel):
    status: str
    by: str | None
    source: str | None
    file: str | None


class Relation(Link):
    kind: str


class FullEdition(Edition):
    supplement: bool | None = Field(description="Holds a part of the work that the canonical edition lacks.")
    recension: Name | None
    label: str | None
    editor: str | None
    publisher: str | None
    reason: str | None


class Record(_Entity):
    names: list[Alias]
    ids: dict[str, str | None]
    former_ids: list[str]
    prominence: int | None
    review: Review | None
    died_also_ah: int | None = None
    born_ah: int | None = None
    born_qualifier: str | None = None
    born_also_ah: int | None = None
    school: str | None = None
    tradition: str | None = None
    regions: list[str] = []
    teachers: list[Link] = []
    students: list[Link] = []
    placeholder: str | None = Field(None, description="Set where a catalogue's author row is not a person.")
    co_authors: list[Link] = []
    authorship: str | None = Field(None, description="anonymous: not given. collective: no single author.")
    attribution: str | None = Field(None, description="disputed or spurious.")
    attribution_note: str | None = None
    language: str | None = Field(None, description="Of the original, where it is not Arabic.")
    sources: list[Source] = []
    books: list[Link] = []
    genres: list[Link] = []
    editions: list[FullEdition] = []
    based_on: list[Relation] = []
    derivatives: list[Relation] = []
    nearest: Link | None = None
    within: Link | None = Field(None, description="The wider genre.")
    narrower: list[Link] = []


class Period(BaseModel):
    phrase: str
    min_ah: int | None = Field(description="Inclusive; null is open.")
    max_ah: int | None = Field(description="Inclusive; null is open.")
    includes_living: bool
    includes_undated: bool
    convention: bool
    message: str


class Heading(BaseModel):
    id: str
    name: Name
    died_ah: int | None


class UnderstoodFilters(BaseModel):
    authors: list[Heading]
    books: list[Heading]
    genres: list[Heading]
    period: Period | None
    primary_hadith: bool
    combine: Literal["and", "or"]
    derived_from: list[Heading]
    derived_as: list[str]
    students_of: list[Heading]
    teachers_of: list[Heading]
    schools: list[Heading]
    traditions: list[Heading]
    regions: list[Heading]
    any_of: "list[UnderstoodFilters]"
    exclude: "UnderstoodFilters | None"


class Notice(BaseModel):
    code: str
    message: str


class Scope(BaseModel):
    status: Literal["ok", "empty"]
    message: str
    count: int = Field(description="The number of catalog_ids.")
    key: str = Field(description="Equal whenever catalog_ids are.")
    filters: UnderstoodFilters
    standing: UnderstoodFilters | None
    undated_authors: int
    left_out: dict[str, int] = Field(description="By filter: the authors whose records lack what it asks.")
    notices: list[Notice]
    catalog_ids: list[str] = Field(description="Editions' ids. Empty means nothing, never everything.")


class Availability(BaseModel):
    state: Literal["not_configured", "ok", "failed"]
    indexed: int | None
    unknown_ids: list[str]


class Health(BaseModel):
    status: Literal["ok"]
    version: str
    content_hash: str
    availability: Literal["not_configured", "ok", "failed"]


class Problem(Notice):
    remedy: str


class Failure(BaseModel):
    error: Problem
