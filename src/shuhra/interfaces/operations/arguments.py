"""The arguments of each call. Null means omitted, and an unknown name is refused."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from shuhra.dates.periods import LONGEST_PHRASE
from shuhra.interpreting import LONGEST_QUESTION
from shuhra.library.filter_reading import MOST_FILTERS
from shuhra.library.filters import DERIVATIONS, ID_LISTS
from shuhra.mentions import LONGEST_TEXT
from shuhra.resolver.reading import LONGEST_QUERY
from shuhra.tables.terms import terms

LARGEST_BATCH = 100
MOST_CANDIDATES = 50
MOST_IDS = 1000
MOST_SEEN = 10_000

#: The arguments that hold ids.
ID_FIELDS = frozenset({"id", "author", "genre", *ID_LISTS})

Id = Annotated[str, Field(max_length=300)]
Ids = Annotated[list[Id], Field(max_length=MOST_IDS)]
StoredIds = Annotated[list[str | int], Field(max_length=MOST_IDS)]
Phrase = Annotated[str, Field(max_length=LONGEST_PHRASE, examples=["before 300 AH", "القرن الثامن الهجري"])]
Query = Annotated[str, Field(max_length=LONGEST_QUERY)]
Explain = Annotated[bool | None, Field(description="True adds the reasons for each candidate's score.")]


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Evidence(Arguments):
    author: Query | None = Field(None, description="The name of the book's author, as text.")
    died: Query | None = Field(None, description='When the person or author died: "505 AH", "1111 CE".')
    born: Query | None = None


class ResolveOptions(Arguments):
    type: Literal["author", "book", "genre"] | None = Field(None, description="Give it whenever you know it.")
    limit: int | None = Field(
        None, ge=1, le=MOST_CANDIDATES, description="The most candidates; by default 5."
    )
    author: Id | None = Field(None, description="An author's id from resolve; not a name or a number.")
    genre: Id | None = Field(None, description="A genre's id from resolve.")
    period: Phrase | None = Field(None, description="When the author died, as a phrase.")
    evidence: Evidence | None = Field(None, description="What else is known. It can rule a candidate out.")
    explain: Explain = None


class Resolve(ResolveOptions):
    query: Query = Field(description="One name, title, citation or id, as the user wrote it.")


class ResolveMany(ResolveOptions):
    queries: list[Query | Resolve] = Field(
        max_length=LARGEST_BATCH,
        description="Names, or objects of resolve's arguments. The other arguments are their defaults.",
    )


class Get(Arguments):
    id: Id = Field(description="An id from resolve or mentions. Former ids work too.")


class FindMentions(Arguments):
    text: str = Field(max_length=LONGEST_TEXT, description="A question or a paragraph.")
    explain: Explain = None
    written: Query | None = Field(None, description="The text's date or author; nobody later is offered.")
    unknown: bool | None = Field(None, description="Also list cited works that we lack, with no candidates.")


class Interpret(Arguments):
    question: str = Field(max_length=LONGEST_QUESTION, description="The user's question, in their own words.")


class ReadPeriod(Arguments):
    phrase: Phrase = Field(description="In English or Arabic. Name the calendar, AH or CE, if you know it.")


def _choices(allowed: Iterable[str], description: str) -> Any:
    """A list whose choices the schema shows. The library checks them, and accepts their names too."""

    def show(schema: dict[str, Any]) -> None:
        schema["anyOf"][0]["items"]["enum"] = list(allowed)

    return Field(None, max_length=MOST_IDS, description=description, json_schema_extra=show)


class _Conditions(Arguments):
    period: Phrase | None = Field(None, description="When the authors died, as a phrase.")
    primary_hadith: bool | None = Field(None, description="True keeps only the primary hadith collections.")
    combine: Literal["and", "or"] | None = Field(
        None,
        description='How the kinds of filter join; by default "and". The ids of one list are alternatives.',
    )


class Filters(_Conditions):
    authors: Ids | None = Field(None, description="Authors' ids; never numbers or names.")
    books: Ids | None = Field(None, description="Books' ids.")
    genres: Ids | None = Field(None, description="Ids of genres, and of groups such as the six books.")
    derived_from: Ids | None = Field(
        None, description="Books' ids. Selects the commentaries, abridgements and so on, and not the book."
    )
    derived_as: list[str] | None = _choices(DERIVATIONS, "Keeps only these kinds of derived_from.")
    students_of: Ids | None = Field(None, description="Authors' ids. Selects their students' books.")
    teachers_of: Ids | None = Field(None, description="Authors' ids. Selects their teachers' books.")
    schools: list[str] | None = _choices(terms()["schools"], "The author's school of law, in any subject.")
    traditions: list[str] | None = _choices(terms()["traditions"], "The author's tradition.")
    theologies: list[str] | None = _choices(terms()["theologies"], "The author's school of theology.")
    fields: list[str] | None = _choices(terms()["fields"], "What the author is known as, in any subject.")
    regions: list[str] | None = _choices(terms()["regions"], "Where the author worked.")
    any_of: "list[Filters] | None" = Field(
        None, max_length=MOST_FILTERS, description="Filters with these same keys. A book must meet one."
    )
    exclude: "Filters | None" = Field(
        None, description="A filter with these same keys. Its books are removed."
    )


class Standing(_Conditions):
    authors: StoredIds | None = None
    books: StoredIds | None = None
    genres: StoredIds | None = None
    derived_from: StoredIds | None = None
    derived_as: StoredIds | None = None
    students_of: StoredIds | None = None
    teachers_of: StoredIds | None = None
    schools: StoredIds | None = None
    traditions: StoredIds | None = None
    theologies: StoredIds | None = None
    fields: StoredIds | None = None
    regions: StoredIds | None = None
    any_of: "list[Standing] | None" = Field(None, max_length=MOST_FILTERS)
    exclude: "Standing | None" = None


class MakeScope(Arguments):
    filters: Filters | None = Field(None, description="What the question asks to search.")
    editions: Literal["canonical", "all"] | None = Field(
        None, description="By default one edition a book, with its supplements."
    )
    limit: int | None = Field(None, ge=0, description="The most catalog_ids; 0 gives only count and key.")
    offset: int | None = Field(
        None, ge=0, description="The catalog_ids to skip: the last page's next_offset."
    )
    seen: Annotated[list[str], Field(max_length=MOST_SEEN)] | None = Field(
        None,
        description="Set by the application: the ids that the conversation has seen. Others are refused.",
    )
    standing: Standing | None = Field(
        None, description="Set by the application: the user's saved scope, which always applies as well."
    )
