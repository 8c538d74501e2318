"""What `Resolver.resolve` returns. Unknown is None, never False."""

from dataclasses import dataclass, field
from typing import Any

from shuhra.resolver.decision import Status
from shuhra.resolver.question import Locator

#: The statuses that say which thing is meant.
SURE_STATUSES = ("match", "not_in_catalog")


@dataclass(slots=True)
class Name:
    """A name in both scripts. A row with no record has only what its catalogue gives."""

    ar: str | None
    en: str | None
    #: In ALA-LC romanization.
    translit: str | None = None

    def __str__(self) -> str:
        return self.en or self.ar or ""

    def to_dict(self) -> dict[str, Any]:
        return {"ar": self.ar, "en": self.en, "translit": self.translit}


@dataclass(slots=True)
class Person:
    """A book's author."""

    id: str
    name: Name
    died_ah: int | None
    #: "about", "after", "before" or "century", when the year isn't exact.
    died_qualifier: str | None
    living: bool | None

    def to_dict(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "name": self.name.to_dict(),
            "died_ah": self.died_ah,
            "died_qualifier": self.died_qualifier,
            "living": self.living,
        }


@dataclass(slots=True)
class Edition:
    """One catalogue row of a book."""

    catalog_id: str
    variant: str | None
    canonical: bool | None
    #: Whether the calling service has indexed it.
    indexed: bool | None = None
    #: Whether it is known to be the printing that the query cites. None if the query cites none.
    cited: bool | None = None

    def to_dict(self) -> dict[str, Any]:
        return {
            "catalog_id": self.catalog_id,
            "variant": self.variant,
            "canonical": self.canonical,
            "indexed": self.indexed,
            "cited": self.cited,
        }


@dataclass(slots=True)
class Matched:
    """The name by which a candidate fits, its kind, and the review state of its record."""

    text: str
    kind: str
    review: str | None

    def to_dict(self) -> dict[str, Any]:
        return {"text": self.text, "kind": self.kind, "review": self.review}


@dataclass(slots=True)
class Member:
    """An author, book or genre in a named group."""

    id: str
    name: Name
    in_catalog: bool

    def to_dict(self) -> dict[str, Any]:
        return {"id": self.id, "name": self.name.to_dict(), "in_catalog": self.in_catalog}


@dataclass(slots=True)
class Candidate:
    """An author, book or genre that the query may mean."""

    id: str
    type: str
    name: Name
    #: An estimate of the probability that this is the one meant.
    score: float
    catalog_ids: list[str]
    matched: Matched
    #: What the record says to readers, such as that a text is held only inside a commentary.
    note: str | None = None
    # An author's:
    died_ah: int | None = None
    died_qualifier: str | None = None
    living: bool | None = None
    # A book's:
    author: Person | None = None
    editions: tuple[Edition, ...] = ()
    primary_hadith: bool | None = None
    # A genre's, when `catalog_ids` are those of the nearest category and not its own:
    nearest: Name | None = None
    #: Its ids in other projects: shamela, openiti, wikidata, viaf, lc and tdv.
    ids: dict[str, str | None] = field(default_factory=dict)
    #: Whether the library holds it, or a book of it. An author or a group can be held with no `catalog_ids`.
    in_catalog: bool = False
    #: What a named group, such as the six books, is made of.
    members: tuple[Member, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        fields = {
            "id": self.id,
            "type": self.type,
            "name": self.name.to_dict(),
            "score": self.score,
            "catalog_ids": list(self.catalog_ids),
            "in_catalog": self.in_catalog,
        }
        if self.type == "author":
            fields |= {"died_ah": self.died_ah, "died_qualifier": self.died_qualifier, "living": self.living}
        elif self.type == "book":
            fields["author"] = self.author.to_dict() if self.author else None
            fields["editions"] = [edition.to_dict() for edition in self.editions]
            fields["primary_hadith"] = self.primary_hadith
        else:
            fields["nearest"] = self.nearest.to_dict() if self.nearest else None
            fields["members"] = [member.to_dict() for member in self.members]
        fields["ids"] = dict(self.ids)
        fields["note"] = self.note
        fields["matched"] = self.matched.to_dict()
        return fields


@dataclass(slots=True)
class Parsed:
    """How a query was understood. An absent part is None."""

    name: str | None = None
    author: str | None = None
    #: The earliest and the latest year AH that the query allows.
    died_ah: list[int] | None = None
    born_ah: list[int] | None = None
    editor: str | None = None
    publisher: str | None = None
    place: str | None = None
    #: The year of printing as it is given, in ASCII digits.
    printed: str | None = None
    locator: Locator | None = None

    def to_dict(self) -> dict[str, Any]:
        fields = {name: getattr(self, name) for name in self.__slots__}
        return fields | {"locator": self.locator._asdict() if self.locator else None}


@dataclass(slots=True)
class Result:
    """The answer to one query."""

    query: str
    status: Status
    message: str
    candidates: list[Candidate]
    parsed: Parsed = field(default_factory=Parsed)

    def to_dict(self) -> dict[str, Any]:
        """Plain data, ready for JSON."""
        return {
            "query": self.query,
            "status": self.status,
            "message": self.message,
            "candidates": [candidate.to_dict() for candidate in self.candidates],
            "parsed": self.parsed.to_dict(),
        }
