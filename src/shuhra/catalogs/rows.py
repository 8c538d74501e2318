"""A library's catalogue in memory, whatever format it came in."""

from dataclasses import dataclass, field, replace
from typing import Self

from shuhra.dates import Date, Lifespan


@dataclass(frozen=True, slots=True)
class AuthorRow:
    """One person as a catalogue lists them. Years are AH, and negative before the Hijra."""

    id: str
    name: str
    name_en: str | None = None
    died_ah: int | None = None
    #: "about", "after", "before", or "century" where only the century is known.
    died_qualifier: str | None = None
    other_names: tuple[str, ...] = ()
    shamela_id: int | None = None
    openiti: str | None = None
    #: A second attested year, or the other Hijri year that a Christian one overlaps.
    died_also_ah: int | None = None
    born: Date | None = None
    active: Date | None = None
    #: As the file writes them, such as "https://viaf.org/viaf/123".
    identifiers: tuple[str, ...] = ()

    @property
    def lifespan(self) -> Lifespan:
        """All of the row's dates."""
        died = None if self.died_ah is None else Date(self.died_ah, self.died_qualifier, self.died_also_ah)
        return Lifespan("", self.born, died, self.active)

    def dated(self, life: Lifespan | None) -> Self:
        """The row with the dates of a life."""
        if life is None:
            return self
        year, qualifier, also = life.died or (None, None, None)
        return replace(
            self,
            died_ah=year,
            died_qualifier=qualifier,
            died_also_ah=also,
            born=life.born,
            active=life.active,
        )


@dataclass(frozen=True, slots=True)
class BookRow:
    """One edition as a catalogue lists it."""

    id: str
    title: str
    title_en: str | None = None
    #: The main author first. Each is a key of `Catalog.authors`.
    author_ids: tuple[str, ...] = ()
    #: A key of `Catalog.categories`.
    category_id: str | None = None
    other_titles: tuple[str, ...] = ()
    size: int | None = None
    shamela_id: int | None = None
    openiti: str | None = None
    identifiers: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class CategoryRow:
    """One subject heading."""

    id: str
    name: str
    shamela_id: int | None = None


@dataclass
class Catalog:
    """Rows by id, and what the reader noticed about them."""

    #: The prefix of the ids of rows with no record: "shamela", "openiti" or "catalog".
    namespace: str
    authors: dict[str, AuthorRow] = field(default_factory=dict)
    books: dict[str, BookRow] = field(default_factory=dict)
    categories: dict[str, CategoryRow] = field(default_factory=dict)
    #: Sentences that each name a row and what is wrong with it.
    notices: list[str] = field(default_factory=list)
