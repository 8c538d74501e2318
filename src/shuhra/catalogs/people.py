"""Making one author row for each person whom a file names beside its books, often with no id."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from shuhra.catalogs.builder import CatalogBuilder
from shuhra.catalogs.rows import AuthorRow, BookRow, Catalog
from shuhra.dates import Lifespan
from shuhra.dates.parsing import combined
from shuhra.text import fold


@dataclass(slots=True)
class Credit:
    """An author as one row gives them."""

    place: str
    id: str
    name: str
    name_en: str
    lifespan: Lifespan | None
    other_names: tuple[str, ...] = ()
    identifiers: tuple[str, ...] = ()
    #: The name without a qualifier such as "al-Jadd", if it has one. The id is made from this.
    bare_name: str = ""

    @property
    def died(self) -> int | None:
        """The year of death, if the row gives it."""
        return self.lifespan.died.year if self.lifespan and self.lifespan.died else None

    @property
    def born(self) -> int | None:
        """The year of birth, if the row gives it."""
        return self.lifespan.born.year if self.lifespan and self.lifespan.born else None


def slug(name: str) -> str:
    """The id of an author or a category that the file gives none. It doesn't depend on the rows' order."""
    return "-".join(fold(name).split()) or name


def add_authors(
    builder: CatalogBuilder,
    books: Sequence[tuple[str, BookRow, list[Credit]]],
    others: Sequence[Credit] = (),
) -> None:
    """Add the people, and then the books under them. Each book comes with its place and its authors."""
    credits = [*others, *(credit for _, _, authors in books for credit in authors)]
    _give_ids(credits)
    people: dict[str, list[Credit]] = defaultdict(list)
    for credit in credits:
        people[credit.id].append(credit)
    for author_id, rows in people.items():
        if named := [credit for credit in rows if credit.name]:
            builder.add_author(named[0].place, _author(builder, author_id, named[0], rows))
    for place, book, authors in books:
        builder.add_book(place, replace(book, author_ids=tuple(dict.fromkeys(one.id for one in authors))))


def drop_unused(catalog: Catalog, kept: Collection[str] = ()) -> None:
    """A row that was left out doesn't bring its author or its category into the library."""
    books = catalog.books.values()
    for author in catalog.authors.keys() - {*kept, *(author for book in books for author in book.author_ids)}:
        del catalog.authors[author]
    for category in catalog.categories.keys() - {book.category_id for book in books}:
        del catalog.categories[category]


def _give_ids(credits: list[Credit]) -> None:
    """Namesakes with no id are told apart by the year of death, or else of birth, or else by a qualifier."""
    by_name: dict[str, list[Credit]] = defaultdict(list)
    for credit in credits:
        by_name[slug(credit.bare_name or credit.name)].append(credit)
    for name, namesakes in by_name.items():
        given = {one.id for one in namesakes if one.id}
        deaths, births = {one.died for one in namesakes} - {None}, {one.born for one in namesakes} - {None}
        is_dated = all(one.died for one in namesakes)
        is_qualified_apart = not is_dated and len({slug(one.name) for one in namesakes}) > 1
        for one in namesakes:
            if not one.id and (len(deaths) > 1 or len(births) > 1):
                one.id = f"{name}-{one.died}" if one.died else f"{name}-b{one.born}" if one.born else name
            elif not one.id and is_qualified_apart:
                one.id = slug(one.name)
            elif not one.id:
                one.id = next(iter(given)) if len(given) == 1 else name


def _author(builder: CatalogBuilder, author_id: str, first: Credit, credits: list[Credit]) -> AuthorRow:
    names = {fold(first.name): first.name}
    english, died = None, None
    for credit in credits:
        if credit.name and fold(credit.name) not in names:
            names[fold(credit.name)] = credit.name
            builder.notice(
                credit.place,
                f'Duplicate id: the author id {author_id} belongs to "{first.name}" ({first.place}), so '
                f'"{credit.name}" is taken for another name of that person.',
            )
        if died and credit.died and credit.died != died:
            builder.notice(
                credit.place, f'"{first.name}" died in {credit.died} here and {died} above, which is kept.'
            )
        died = died or credit.died
        usable = builder.english(credit.place, credit.name_en)
        english = english or usable
    others = [*names.values(), *(name for credit in credits for name in credit.other_names)]
    lives = [credit.lifespan for credit in credits if credit.lifespan]
    return AuthorRow(
        author_id,
        first.name,
        english,
        other_names=tuple(dict.fromkeys(others))[1:],
        identifiers=tuple(dict.fromkeys(id for credit in credits for id in credit.identifiers)),
    ).dated(combined("", lives) if lives else None)
