"""The editions that filters select."""

from collections.abc import Iterator, Set

from shuhra.library import relations
from shuhra.library.filters import FACT_LISTS, Filters, Term
from shuhra.library.holdings import Library


class Selection:
    """One filter's editions, with a selection for each filter inside it."""

    def __init__(self, library: Library, filters: Filters, excluding: bool = False) -> None:
        self._library, self.filters = library, filters
        #: Whether what it selects is taken out of the scope.
        self.excluding = excluding
        #: Each id with its editions.
        self.terms: list[tuple[Term, set[str]]] = []
        #: The editions of each kind of filter, but for `any_of` and `exclude`.
        self.of_kind: dict[str, set[str]] = {}
        for term in {(term.kind, term.named.id, term.row): term for term in filters.terms}.values():
            found = self._select(term)
            self.terms.append((term, found))
            self.of_kind.setdefault(term.kind, set()).update(found)
        if filters.period:
            self.of_kind["period"] = library.timeline.editions(filters.period)
        if filters.primary_hadith:
            self.of_kind["primary_hadith"] = library.primary_hadith
        self.any_of = [Selection(library, one, excluding) for one in filters.any_of]
        self.exclude = Selection(library, filters.exclude, not excluding) if filters.exclude else None

    def nested(self) -> Iterator["Selection"]:
        """Itself and every selection inside it."""
        yield self
        for inner in filter(None, (*self.any_of, self.exclude)):
            yield from inner.nested()

    def editions(self, assuming: str = "") -> Set[str]:
        """What it selects, or would if authors whose records lack the fact `assuming` met that filter."""
        included = self.included(assuming)
        return included - self.exclude.editions(assuming) if self.exclude else included

    def included(self, assuming: str = "") -> Set[str]:
        """Like `editions`, before `exclude` is applied."""
        sets = [
            found | self._unknown(kind) if kind == assuming else found for kind, found in self.of_kind.items()
        ]
        if self.any_of:
            sets.append(set().union(*(one.editions(assuming) for one in self.any_of)))
        if not sets:
            return self._library.every_edition
        return set.union(*sets) if self.filters.combine == "or" else set.intersection(*sets)

    def related(self, term: Term) -> list[str]:
        """The records that an id leads to: a group's members, a book's commentaries, a teacher's students."""
        library = self._library
        members = library.members.get(term.named.id, [term.named.id])
        if term.kind == "derived_from":
            return sorted(relations.derived_books(library, members, self.filters.derived_as))
        if term.kind in ("students_of", "teachers_of"):
            links = library.students if term.kind == "students_of" else library.teachers
            return list(dict.fromkeys(other for member in members for other in links.get(member, ())))
        return members

    def _select(self, term: Term) -> set[str]:
        library = self._library
        if term.row:
            return {term.row}
        if term.kind in FACT_LISTS:
            return library.by_fact.get((term.kind, term.named.id), set())
        records = self.related(term)
        books = {book for id in records for book in library.books_of(id)}
        if self.excluding:
            # A part that has no row of its own can't be taken out without the whole that holds it.
            books -= library.held_within.keys()
        return library.editions_of(books).union(*(library.credits.get(id, ()) for id in records))

    def _unknown(self, kind: str) -> set[str]:
        """The editions of the authors whom a filter can't judge."""
        library = self._library
        if kind == "period":
            return library.timeline.undated
        if kind == "students_of":
            named = [one.id for one in self.filters.students_of]
            teachers = {member for id in named for member in library.members.get(id, [id])}
            return library.written_by(relations.possible_students(library, teachers))
        return library.by_fact.get((kind, None), set())
