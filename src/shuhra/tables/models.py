"""The shapes of the records. The JSON Schemas in `schema/` are generated from these models."""

from functools import cache
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, GetPydanticSchema
from pydantic_core.core_schema import literal_schema

from shuhra.dates import Date
from shuhra.dates.values import LAST_YEAR_AH
from shuhra.tables import years
from shuhra.tables.terms import terms
from shuhra.tables.years import Death

ID_PATTERN = r"^[a-z]+(-[a-z]+)*$"

#: Files in `aliases/books/` whose books have no single author.
AUTHORLESS = ("anonymous", "collective")

#: Kinds of alias that are weak alone and combine freely. Every other kind is a whole name.
PART_KINDS = frozenset({"kunya", "laqab", "ism", "nisba"})

#: The disagreements that are with a catalogue's row.
ABOUT_A_ROW = ("name", "author", "died", "edition")
#: The keys of an edition that its title page states. Which edition is canonical is our own choice.
IMPRINT = ("recension", "editor", "publisher", "place", "year", "volumes")


def _one_of(name: str) -> GetPydanticSchema:
    """Limits text to the ids of a list in terms.yaml."""
    return GetPydanticSchema(lambda *_: literal_schema([*terms()[name]]))


Id = Annotated[str, Field(pattern=ID_PATTERN, max_length=100)]
Text = Annotated[str, Field(min_length=1, max_length=500)]
ShamelaId = Annotated[int, Field(ge=1)]
Prominence = Annotated[int, Field(ge=1, le=5, description="1 to 5, by the rubric in docs/records.md.")]
Year = Annotated[int, Field(ge=1, le=LAST_YEAR_AH)] | Annotated[str, Field(pattern=years.PATTERN)]
SaidYear = Annotated[int, Field(ge=1, le=LAST_YEAR_AH)] | Annotated[str, Field(pattern=years.SAID_PATTERN)]
PrintedYear = (
    Annotated[int, Field(ge=1000, le=LAST_YEAR_AH)] | Annotated[str, Field(pattern=years.PRINTED_PATTERN)]
)
Language = Annotated[str, Field(pattern=r"^[a-z]{2,3}$", description="An ISO 639 code, such as fa.")]
School = Annotated[str, _one_of("schools")]
Tradition = Annotated[str, _one_of("traditions")]
Theology = Annotated[str, _one_of("theologies")]
FieldOfWork = Annotated[str, _one_of("fields")]
Region = Annotated[str, _one_of("regions")]
SourcedField = Literal[
    "name", "aliases", "ids", "born", "died", "school", "tradition", "theology", "fields", "regions",
    "teachers", "author", "role", "co_authors", "attributed_to", "attribution", "language", "genres",
    "translations", "editions", "relations",
]  # fmt: skip
HonorificKind = Literal[
    "title", "blessing", "filler", "genre-filler", "edition", "wrapper", "generic", "word"
]


class Model(BaseModel):
    """A part of a record. Unknown keys are refused."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, defer_build=True)


class ByKind(Model):
    """Lists of values under hyphenated keys."""

    model_config = ConfigDict(alias_generator=lambda field: field.replace("_", "-"))

    def given(self) -> list[tuple[str, list[str]]]:
        """Each list that has values, with its key as the YAML spells it."""
        return [(field.replace("_", "-"), values) for field, values in vars(self).items() if values]

    def pairs(self) -> list[tuple[str, str]]:
        """Each value with its key."""
        return [(key, value) for key, values in self.given() for value in values]


class TwoScriptName(Model):
    """A name in both scripts."""

    ar: Text = Field(description="In Arabic script.")
    en: Text = Field(description="In Latin letters, as English readers know it.")


class MainName(TwoScriptName):
    """The name of an author or a book."""

    translit: Text | None = Field(default=None, description="`ar` in ALA-LC romanization, word for word.")


class Statements(Model):
    """What a source says of a record's fields."""

    name: Text | None = None
    born: Year | None = None
    died: SaidYear | None = Field(default=None, description="A year of death, or such as: alive in 677.")
    school: School | None = None
    theology: Theology | None = None
    author: Text | None = Field(default=None, description="Of a book: the name under which it is entered.")
    language: Language | None = None


class CitedSource(Model):
    """A work that some of a record's fields were really compared with."""

    work: Text = Field(description="An id from aliases/sources.yaml, such as kahhala.")
    at: Text | None = Field(default=None, description="The volume and page, as in 13/202, or the entry.")
    fields: list[SourcedField] = Field(
        alias="for", default_factory=list, description="The fields that it confirms."
    )
    says: Statements | None = Field(
        default=None, description="What it says where it differs from the record."
    )

    @property
    def said(self) -> dict[str, int | str]:
        """What it `says`, by field."""
        return self.says.model_dump(exclude_none=True) if self.says else {}


class ReviewState(Model):
    """Who stands behind a record."""

    status: Literal["model-labelled", "unreviewed", "reviewed"] = Field(
        description="model-labelled: written by a language model. unreviewed: written by a person. "
        "reviewed: checked by the person in `by` against the work in `source`."
    )
    by: Text | None = Field(default=None, description="Who checked the record.")
    source: Text | None = Field(default=None, description="The work and page that it was checked against.")


class Disagreement(Model):
    """A finding of `shuhra check` that has been looked into and stands."""

    about: Literal[
        "name", "author", "died", "edition", "transliteration", "chronology", "school", "attribution"
    ] = Field(
        description="name, author, died: the catalogue row says otherwise. edition: the row looks like an "
        "edition of this book and isn't. transliteration: the English name isn't one. chronology: the "
        "dates don't fit those of the base text's author, or of a teacher. school: the nisba is of a "
        "tribe or a place. attribution: the words that seem to doubt the author do not."
    )
    shamela: ShamelaId | None = Field(default=None, description="The catalogue row concerned.")
    catalog: Text | None = Field(default=None, description="For a name: the label that the row has.")
    reason: Text


class Identified(Model):
    """What authors, books and genres have in common."""

    id: Id = Field(description="Permanent. Lower-case words joined by hyphens, with no dates or counters.")
    former_ids: list[Id] = Field(
        default_factory=list, description="Ids that were merged into this record or renamed to it."
    )


def is_excused(record: "Author | Book", about: str) -> bool:
    """Whether the record says, under `disagreements`, why a kind of finding doesn't hold for it."""
    return any(known.about == about for known in record.disagreements)


class AuthorAliases(ByKind):
    """A person's other names, by kind."""

    known_as: list[Text] = Field(default_factory=list, description="Whole names that the person goes by.")
    full: list[Text] = Field(default_factory=list, description="The name with its line of fathers.")
    ism: list[Text] = Field(default_factory=list, description="The given name.")
    kunya: list[Text] = Field(default_factory=list, description="Abu or Umm someone.")
    laqab: list[Text] = Field(default_factory=list, description="A style such as Taqi al-Din.")
    nisba: list[Text] = Field(default_factory=list, description="Names of place, tribe, trade or school.")
    epithet: list[Text] = Field(
        default_factory=list, description="A title that by itself points to this person."
    )
    exonym: list[Text] = Field(default_factory=list, description="A name in European use, such as Averroes.")
    regional: list[Text] = Field(
        default_factory=list, description="A regional name that is not just a spelling."
    )


class AuthorIds(Model):
    """The person's ids elsewhere."""

    shamela: ShamelaId | list[ShamelaId] | None = Field(
        default=None, description="A list where Shamela has the person more than once."
    )
    openiti: Annotated[str, Field(pattern=r"^[0-9]{4}[A-Za-z]+$")] | None = None
    wikidata: Annotated[str, Field(pattern=r"^Q[0-9]+$")] | None = None
    viaf: Annotated[str, Field(pattern=r"^[0-9]{1,22}$")] | None = None
    lc: Annotated[str, Field(pattern=r"^n[a-z]?[0-9]{8,10}$")] | None = Field(
        default=None, description="The Library of Congress's control number, with no spaces."
    )
    tdv: Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9-]*$")] | None = Field(
        default=None, description="The end of the entry's address in the TDV İslâm Ansiklopedisi."
    )


class Author(Identified):
    """One person."""

    name: MainName
    born: Year | None = Field(default=None, description="In the forms that `died` takes.")
    died: Year | None = Field(
        default=None,
        description="AH: 595, about 595, after 595, before 595, 595 or 596, 80 BH, 6th century, or living.",
    )
    prominence: Prominence
    school: School | None = Field(default=None, description="Of law.")
    tradition: Tradition | None = Field(default=None, description="Only where nobody disputes it.")
    theology: Theology | None = Field(default=None, description="Only where the references agree.")
    fields: list[FieldOfWork] = Field(
        default_factory=list, description="What they are known as, the main one first."
    )
    regions: list[Region] = Field(
        default_factory=list, description="Where they worked: the narrowest that fit."
    )
    teachers: list[Id] = Field(default_factory=list, description="The main people whom they studied with.")
    aliases: AuthorAliases = Field(default_factory=cache(AuthorAliases))
    ids: AuthorIds = Field(default_factory=cache(AuthorIds))
    note: Text | None = Field(default=None, description="One neutral sentence, shown to readers.")
    sources: list[CitedSource] = Field(default_factory=list)
    disagreements: list[Disagreement] = Field(default_factory=list)
    review: ReviewState

    @property
    def birth(self) -> Date | None:
        """`born`, as a value."""
        return None if self.born is None else years.read_year(self.born, "born")

    @property
    def death_date(self) -> Date | None:
        """`died`, as a value. None if it is unknown or they are living."""
        return None if self.died is None else years.read_year(self.died, "died")

    @property
    def death(self) -> Death:
        """`died`, taken apart."""
        date = self.death_date
        return Death(*date, living=False) if date else Death(living=self.died == years.LIVING or None)

    @property
    def shamela_ids(self) -> list[int]:
        """The person's rows in Shamela."""
        ids = self.ids.shamela
        return [ids] if isinstance(ids, int) else ids or []


class BookAliases(ByKind):
    """A book's other titles, by kind."""

    short_title: list[Text] = Field(
        default_factory=list, description="The title as it is clipped in citations."
    )
    full_title: list[Text] = Field(default_factory=list, description="The title as the author gave it.")
    popular_name: list[Text] = Field(
        default_factory=list, description="What people call it, such as Tafsir al-Tabari."
    )
    english_title: list[Text] = Field(
        default_factory=list, description="The title of a published English translation."
    )
    english_gloss: list[Text] = Field(
        default_factory=list, description="A plain English rendering that titles no translation."
    )


class ListedEdition(Model):
    """One printing of a book."""

    shamela: ShamelaId | None = Field(default=None, description="Its row. Left out if Shamela lacks it.")
    recension: TwoScriptName | None = Field(
        default=None, description="The transmitter of this version of the text."
    )
    editor: Text | None = None
    publisher: Text | None = None
    place: Text | None = None
    year: PrintedYear | None = Field(default=None, description="1419/1998, 1419, 1998 CE or 1879-1901 CE.")
    volumes: Annotated[int, Field(ge=1, le=500)] | None = None
    canonical: bool = Field(
        default=False, description="The row to use. Exactly one, where Shamela has several."
    )
    reason: Text | None = Field(default=None, description="Why this edition is the canonical one.")
    supplement: bool = Field(
        default=False,
        description="Holds a part of the work that the canonical edition lacks, so a search needs both.",
    )


class Relations(ByKind):
    """The earlier books that this one depends on, by id."""

    commentary_on: list[Id] = Field(default_factory=list)
    gloss_on: list[Id] = Field(default_factory=list)
    abridgement_of: list[Id] = Field(default_factory=list)
    continuation_of: list[Id] = Field(default_factory=list)
    versification_of: list[Id] = Field(default_factory=list)
    selection_from: list[Id] = Field(default_factory=list)
    study_of: list[Id] = Field(default_factory=list)
    part_of: list[Id] = Field(default_factory=list)


class Translation(Model):
    """A published translation."""

    language: Language
    title: Text


class BookIds(Model):
    """The book's ids elsewhere."""

    openiti: Annotated[str, Field(pattern=r"^[0-9]{4}[A-Za-z]+\.[A-Za-z0-9]+$")] | None = None
    wikidata: Annotated[str, Field(pattern=r"^Q[0-9]+$")] | None = None


class Book(Identified):
    """One work. Its author is the one whose id names the file."""

    name: MainName
    role: Literal["compiler", "abridger", "translator", "editor"] | None = Field(
        default=None, description="What the author did, where it was not plain writing."
    )
    co_authors: list[Id] = Field(
        default_factory=list, description="The other authors, after the one that names the file."
    )
    attributed_to: list[Id] = Field(
        default_factory=list, description="Other people under whose name it circulates."
    )
    attribution: Literal["disputed", "spurious"] | None = Field(
        default=None, description="Where it is doubted or denied that the author wrote it."
    )
    attribution_note: Text | None = Field(default=None, description="Why, in one neutral sentence.")
    language: Language | None = Field(default=None, description="Of the original, where it is not Arabic.")
    genres: list[Id] = Field(min_length=1, description="Ids from genres/, the main one first.")
    prominence: Prominence
    primary_hadith: bool = Field(
        default=False, description="A source collection, with its compiler's own chains."
    )
    aliases: BookAliases = Field(default_factory=cache(BookAliases))
    translations: list[Translation] = Field(
        default_factory=list, description="English ones are `english-title` aliases."
    )
    editions: list[ListedEdition] = Field(default_factory=list)
    relations: Relations = Field(default_factory=cache(Relations))
    ids: BookIds = Field(default_factory=cache(BookIds))
    note: Text | None = Field(default=None, description="One neutral sentence, shown to readers.")
    sources: list[CitedSource] = Field(default_factory=list)
    disagreements: list[Disagreement] = Field(default_factory=list)
    review: ReviewState

    @property
    def shamela_ids(self) -> list[int]:
        """The book's rows in Shamela."""
        return [edition.shamela for edition in self.editions if edition.shamela]


class GenreName(TwoScriptName):
    """A genre's name in Arabic, in English and in transliteration."""

    translit: Text = Field(description="The Arabic name in Latin letters.")


class GenreAliases(ByKind):
    """A genre's other names, by kind."""

    known_as: list[Text] = Field(
        default_factory=list, description="Other names of the genre, in any language."
    )
    sub_topic: list[Text] = Field(
        default_factory=list, description="Narrower subjects that are shelved here."
    )


class GenreIds(Model):
    """The genre's category in Shamela."""

    shamela: ShamelaId | None = Field(default=None, description="The category that is this genre.")
    nearest_shamela: ShamelaId | None = Field(
        default=None, description="The closest category, where none is."
    )


class Members(Model):
    """What a group is made of, in the usual order. Give one of the lists."""

    authors: list[Id] = []
    books: list[Id] = []
    genres: list[Id] = []

    def typed(self) -> list[tuple[str, str]]:
        """Each member's type and id."""
        return [(field.removesuffix("s"), id) for field, ids in self for id in ids]


class Genre(Identified):
    """One subject or kind of book, or a named group such as the six books."""

    name: GenreName
    prominence: Prominence
    within: Id | None = Field(default=None, description="The wider genre that this one is part of.")
    members: Members | None = Field(default=None, description="Only for a group.")
    aliases: GenreAliases = Field(default_factory=cache(GenreAliases))
    ids: GenreIds = Field(default_factory=cache(GenreIds))
    note: Text | None = Field(default=None, description="One neutral sentence, shown to readers.")
    review: ReviewState


class Honorific(Model):
    """Words that stand beside a name and aren't part of it, or that have a fixed job in titles."""

    kind: HonorificKind = Field(
        description="title, blessing, filler: may be left out of any query. genre-filler: of a genre query. "
        "edition: introduces an editor, publisher or recension. wrapper: makes a title into that of another "
        "book. generic: too common in titles to name a book by itself. word: one word of titles, with the "
        "translations that citations put in its place."
    )
    ar: list[Text] = Field(
        default_factory=list, description="In Arabic script. Their transliterations follow by rule."
    )
    latin: list[Text] = Field(
        default_factory=list, description="Translations and abbreviations, which no rule gives."
    )
    note: Text | None = None


class ReferenceWork(Model):
    """A work that records cite as a source."""

    id: Id = Field(description="What a source gives as its `work`.")
    name: TwoScriptName
    author: TwoScriptName | None = None
    edition: Text | None = Field(default=None, description="The edition that `at` refers to.")
    cited_by: Literal["volume/page", "volume/column", "page", "number", "entry"] = Field(
        description="What a source's `at` holds."
    )
    note: Text | None = None


class SharedName(Model):
    """A name that several records claim, and what to do about it."""

    names: list[Text] = Field(min_length=1, description="The name, in Arabic and in Latin letters.")
    type: Literal["author", "book", "genre"]
    default: Id | None = Field(default=None, description="The record meant when nothing more is said.")
    others: list[Id] = Field(
        default_factory=list, description="With a default: the other bearers of the name."
    )
    ask: list[Id] = Field(
        default_factory=list, description="With no default: the records to offer, likeliest first."
    )
    reason: Text | None = Field(default=None, description="Why the default is safe.")

    @property
    def members(self) -> list[str]:
        """Every bearer of the name, in the order to show them."""
        return [self.default, *self.others] if self.default else self.ask
