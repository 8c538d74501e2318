"""A scope's filters, as they were understood."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from shuhra.dates.periods import Period
from shuhra.library.notices import listing
from shuhra.library.records import Heading
from shuhra.replies import Reply, Shaped

#: The filters that take records' ids, and the type of those records.
ID_LISTS = {
    "authors": "author",
    "books": "book",
    "genres": "genre",
    "derived_from": "book",
    "students_of": "author",
    "teachers_of": "author",
}
#: The filters that take choices from a closed list.
FACT_LISTS = ("schools", "traditions", "theologies", "fields", "regions")
#: The ways in which a book can be derived from another, and what such a book is called.
DERIVATIONS = {
    "commentary-on": "commentaries",
    "gloss-on": "glosses",
    "abridgement-of": "abridgements",
    "continuation-of": "continuations",
    "versification-of": "versifications",
    "selection-from": "selections",
    "study-of": "studies",
}

_WORDING = {
    "authors": "by {}",
    "books": "titled {}",
    "genres": "in {}",
    "derived_from": "based on {}",
    "students_of": "by students of {}",
    "teachers_of": "by teachers of {}",
    "schools": "by authors of the {} school",
    "traditions": "by authors of the {} tradition",
    "theologies": "by authors of the {} theology",
    "fields": "by authors whose field is {}",
    "regions": "by authors who worked in {}",
}


class Term(NamedTuple):
    """One id in a filter."""

    #: The list that it was given in.
    key: str
    #: The list that it counts in. The four imams are given among the genres, and count as authors.
    kind: str
    named: Heading
    #: The catalogue id, where one edition was asked for by its row's id.
    row: str | None = None


@dataclass(slots=True)
class Filters(Reply):
    """Filters as they were understood."""

    authors: list[Heading] = field(default_factory=list)
    books: list[Heading] = field(default_factory=list)
    genres: list[Heading] = field(default_factory=list)
    period: Period | None = None
    primary_hadith: bool = False
    combine: Annotated[str, Shaped(Literal["and", "or"])] = "and"
    derived_from: list[Heading] = field(default_factory=list)
    derived_as: list[str] = field(default_factory=list)
    students_of: list[Heading] = field(default_factory=list)
    teachers_of: list[Heading] = field(default_factory=list)
    schools: list[Heading] = field(default_factory=list)
    traditions: list[Heading] = field(default_factory=list)
    regions: list[Heading] = field(default_factory=list)
    any_of: "list[Filters]" = field(default_factory=list)
    exclude: "Filters | None" = None
    theologies: list[Heading] = field(default_factory=list)
    fields: list[Heading] = field(default_factory=list)
    #: Every id of the lists above.
    terms: list[Term] = field(default_factory=list, repr=False)
    _listed: set[tuple[str, str]] = field(default_factory=set, repr=False)

    def add(self, term: Term) -> None:
        """Put an id in its list."""
        if (term.key, term.named.id) not in self._listed:
            self._listed.add((term.key, term.named.id))
            getattr(self, term.key).append(term.named)
        self.terms.append(term)

    @property
    def is_blank(self) -> bool:
        """Whether it sets no condition."""
        return not (self.terms or self.period or self.primary_hadith or self.any_of or self.exclude)

    def __str__(self) -> str:
        parts = []
        for kind, wording in _WORDING.items():
            if named := list({t.named.id: t.named for t in self.terms if t.kind == kind}.values()):
                if kind == "derived_from" and self.derived_as:
                    kinds = listing([DERIVATIONS[how] for how in self.derived_as], "or")
                    wording = f"among the {kinds} based on {{}}"
                elif kind == "books" and any(one.id.startswith("genre:") for one in named):
                    wording = "among {}"
                parts.append(wording.format(listing(named, "or")))
        parts += [f"of the period “{self.period.phrase}”"] if self.period else []
        parts += ["among the primary hadith collections"] if self.primary_hadith else []
        parts += [listing([f"({one})" for one in self.any_of], "or")] if self.any_of else []
        text = f", {self.combine} ".join(parts)
        return f"{text or 'in the whole library'}, except those {self.exclude}" if self.exclude else text
