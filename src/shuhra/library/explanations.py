"""Why an id adds less to a scope than its user may expect, and why a scope is empty."""

import json
from collections.abc import Iterator, Set

from shuhra.library.filters import DERIVATIONS, FACT_LISTS, ID_LISTS, Term
from shuhra.library.holdings import Library
from shuhra.library.notices import Notice, listing
from shuhra.library.records import Heading, heading
from shuhra.library.relations import derived_books
from shuhra.library.selection import Selection
from shuhra.library.timeline import holds

#: The most ids for which a corrected filter is written out.
_MOST_SUGGESTED = 6
_RELATED = {"derived_from": "books based on", "students_of": "students of", "teachers_of": "teachers of"}


class Explainer:
    """Explains the filters that were asked for, given what is left of them within the standing scope."""

    def __init__(
        self, library: Library, asked: Selection, selected: Set[str], indexed: frozenset[str] | None
    ) -> None:
        self._library, self._asked, self._selected, self._indexed = library, asked, selected, indexed
        self._wanted = asked.editions()

    def notices(self) -> Iterator[Notice]:
        for selection in self._asked.nested():
            if not selection.excluding and (advice := self._either(selection)):
                yield advice
            for term, own in selection.terms:
                if selection.excluding:
                    yield from self._not_excluded(selection, term)
                else:
                    yield from self._loss(selection, term, own)
                    yield from self._extent(selection, term, own)
            excluded = selection.exclude
            if excluded and excluded.editions().isdisjoint(selection.included()):
                text = f"No selected book is {excluded.filters}, so exclude removes nothing."
                yield Notice("nothing_excluded", text)

    def why_empty(self) -> str:
        """The cause, for a scope that ends with no edition."""
        asked = self._asked
        if self._selected:
            return "none of the books is indexed"
        if self._wanted:
            return "the user's standing scope excludes every book that the filters select"
        if asked.included():
            return "exclude removes every book that the other filters select"
        lacking = {kind for kind, found in asked.of_kind.items() if not found}
        if lacking & {*_RELATED, *FACT_LISTS}:
            return "no book in this library is recorded as such"
        if lacking or asked.filters.is_blank:
            return "this library has no such book"
        if asked.any_of and not any(one.editions() for one in asked.any_of):
            return "no book meets any of the alternatives"
        return "the library has books for each filter, but the filters intersect and no book meets them all"

    def _either(self, selection: Selection) -> Notice | None:
        """Advice for ids of several kinds that cancel each other, as an author and another's book do."""
        terms = [(term, own) for term, own in selection.terms if term.key in ID_LISTS]
        kinds = {term.kind for term, own in terms if own}
        if len(kinds) < 2 or selection.filters.combine == "or":
            return None
        common = set.intersection(*(selection.of_kind[kind] for kind in kinds))
        # A genre is often meant to narrow a list of authors, and so to leave some of them out.
        if common and ("genres" in kinds or not any(own and own.isdisjoint(common) for _, own in terms)):
            return None
        alternatives: dict[str, dict[str, list[str]]] = {}
        for term, _ in terms:
            id = f"book:{self._library.namespace}-{term.row}" if term.row else term.named.id
            alternatives.setdefault(term.kind, {}).setdefault(term.key, []).append(id)
        if selection.filters.derived_as:
            alternatives["derived_from"]["derived_as"] = selection.filters.derived_as
        remedy = "each kind as a filter of its own in any_of"
        if len(terms) <= _MOST_SUGGESTED:
            remedy = json.dumps({"any_of": list(alternatives.values())}, ensure_ascii=False)
        return Notice(
            "intersection",
            f"A book must meet every kind of filter. If the user means any of them, pass instead {remedy}.",
        )

    def _loss(self, selection: Selection, term: Term, own: set[str]) -> Iterator[Notice]:
        """A notice if the id adds nothing to the scope."""
        named = f"the {_RELATED[term.kind]} {term.named}" if term.kind in _RELATED else str(term.named)
        if not own:
            yield self._lack(selection, term)
        elif own.isdisjoint(self._wanted):
            outside = self._outside_period(selection, term.named) if term.kind not in _RELATED else None
            yield outside or Notice("no_overlap", f"Nothing of {named} meets the other filters.")
        elif own.isdisjoint(self._selected):
            yield Notice(
                "outside_standing", f"What is selected of {named} is outside the user's standing scope."
            )
        elif self._indexed is not None and self._indexed.isdisjoint(own & self._selected):
            yield Notice("not_indexed", f"Nothing selected of {named} is indexed.")

    def _lack(self, selection: Selection, term: Term) -> Notice:
        library, named = self._library, term.named
        if term.kind in FACT_LISTS:
            return Notice(
                "not_recorded", f"No author in this library has {named} among the recorded {term.kind}."
            )
        if term.kind in _RELATED:
            what = f"{_RELATED[term.kind]} {named}"
            if related := [library.name(id) for id in selection.related(term)]:
                return Notice("not_in_catalog", f"This library lacks the {what}: {listing(related, 'and')}.")
            return Notice("not_recorded", f"The records name no such {what}, though there may be some.")
        if named.id not in library.books:
            return Notice("not_in_catalog", f"{named} has no books in this library.")
        text = f"{named} is not in this library."
        if library.editions_of(derived_books(library, [named.id])):
            text += " Books based on it are, and derived_from selects them."
        return Notice("not_in_catalog", text)

    def _outside_period(self, selection: Selection, named: Heading) -> Notice | None:
        period, person = selection.filters.period or self._asked.filters.period, named.person
        if not period or not (person or named.id in self._library.books):
            return None
        inside = holds(period, self._library.authors[person.id] if person else None)
        if inside is None:
            return Notice("outside_period", f"{named} has no death year, so the period leaves it out.")
        if inside or not person:
            return None
        late = period.max_ah is not None and (person.died_ah is None or person.died_ah >= period.max_ah)
        side = "is later than" if late else "is earlier than"
        return Notice("outside_period", f"{named} {side} the period “{period.phrase}”.")

    def _extent(self, selection: Selection, term: Term, own: set[str]) -> Iterator[Notice]:
        """Notices of what an id brings, where that is more or less than its name suggests."""
        library, named = self._library, term.named
        if term.kind in _RELATED:
            if own:
                yield self._recorded(selection, term)
        elif members := library.members.get(named.id):
            if own and (absent := [library.name(id) for id in members if not library.is_held(id)]):
                yield Notice("not_in_catalog", f"Of {named}, this library lacks {listing(absent, 'and')}.")
        elif named.id in library.held_within:
            whole = library.name(library.book_of(library.held_within[named.id][0]))
            yield Notice("held_within", f"{named} is held only within {whole}, all of which is selected.")
        elif named.id in library.genres and named.id not in library.catalog_ids:
            text = f"{named} has no category here, so only books whose records name it are included"
            if nearest := library.genres[named.id]["nearest_id"]:
                text += f"; the nearest category is {library.name(nearest)} ({nearest})"
            yield Notice("no_category", f"{text}.")

    def _recorded(self, selection: Selection, term: Term) -> Notice:
        library = self._library
        text = f"Only the recorded {_RELATED[term.kind]} {term.named.name} are included"
        related = [id for id in selection.related(term) if library.is_held(id)]
        if term.kind != "derived_from":
            related.sort(key=lambda id: -(library.authors[id]["prominence"] or 0))
            return Notice("recorded_only", f"{text}: {listing([library.name(id) for id in related], 'and')}.")
        found = {kind for id in related for kind, _ in library.bases[id]}
        if not selection.filters.derived_as and len(found & DERIVATIONS.keys()) > 1:
            kinds = ", ".join(name for kind, name in DERIVATIONS.items() if kind in found)
            text += f" ({kinds}); derived_as keeps some of these kinds"
        return Notice("recorded_only", f"{text}.")

    def _not_excluded(self, selection: Selection, term: Term) -> Iterator[Notice]:
        library = self._library
        parts = [
            heading(library, book)
            for id in ([] if term.kind in FACT_LISTS else selection.related(term))
            for book in library.books_of(id)
            if not self._selected.isdisjoint(library.held_within.get(book, ()))
        ]
        if parts:
            text = f"{listing(parts, 'and')} can't be excluded, being held only within a larger book."
            yield Notice("held_within", text)
