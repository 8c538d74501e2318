"""The filters for a source, and what the records say of where its words are found."""

import tomllib
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from shuhra.index.entries import BEST_KNOWN
from shuhra.interpreting.referents import Referent
from shuhra.library.filters import FACT_LISTS
from shuhra.library.holdings import Library

Filter = dict[str, Any]

#: Whoever died before this year, AH, taught by word of mouth, and is read in the books of others.
_AGE_OF_BOOKS = 200


@cache
def _table() -> dict[str, dict[str, Any]]:
    return tomllib.loads(Path(__file__).with_name("shelves.toml").read_text(encoding="utf-8"))


class Shelves:
    """One library's answers. Filters come as a list of alternatives."""

    def __init__(self, library: Library) -> None:
        self._library = library
        schools = {
            name.partition(".")[2]: row for name, row in _table().items() if name.startswith("schools.")
        }
        self._school_of = {
            library.redirects.get(id, id): school
            for school, row in schools.items()
            for id in (*row["genres"], row.get("founder"))
            if id
        }

    def _members(self, id: str) -> list[str]:
        return self._library.members.get(id, [id])

    def _schools(self, ids: list[str]) -> list[str]:
        """The schools that some genres or founders stand for, if they all do."""
        schools = [self._school_of.get(member, "") for id in ids for member in self._members(id)]
        return schools if all(schools) else []

    def is_school(self, referent: Referent) -> bool:
        """Whether it is a school of law, or its books of law."""
        return "schools" in referent.traits or bool(self._schools(referent.traits.get("genres", [])))

    def founded(self, referent: Referent) -> list[str]:
        """The schools whose books speak for a founder, or for a group of founders."""
        schools = self._schools([referent.first.id]) if referent.first and not referent.relation else []
        return [] if all(_table()[f"schools.{one}"].get("founder_wrote") for one in schools) else schools

    def is_transmitted(self, referent: Referent) -> bool:
        """Whether a person's words reach us through others: he lived too early, or left no book."""
        library, ids = self._library, self._members(referent.first.id) if referent.first else []
        deaths = [library.authors[id]["died_ah"] for id in ids]
        is_early = any(year is not None and year < _AGE_OF_BOOKS for year in deaths)
        return is_early or not any(library.books_of(id) or library.is_held(id) for id in ids)

    def collection(self, referent: Referent) -> str | None:
        """The famous collection of hadith for which a compiler's name can stand."""
        library = self._library
        rows = (
            library.books[id] for id in library.books_by.get(referent.first.id if referent.first else "", ())
        )
        return next(
            (row["id"] for row in rows if row["primary_hadith"] and row["prominence"] == BEST_KNOWN), None
        )

    def is_collection(self, referent: Referent) -> bool:
        """Whether it is a primary collection of hadith, or a group of them."""
        if referent.type != "book" or referent.relation or not referent.first:
            return False
        return all(self._library.books[id]["primary_hadith"] for id in self._members(referent.first.id))

    def wrote(self, author: Referent, book: Referent) -> bool:
        if not author.mention or author.relation or book.relation or not (book.first and book.first.author):
            return False
        return book.first.author.id in [candidate.id for candidate in author.mention.candidates]

    def may_report(self, source: Referent, other: Referent) -> bool:
        """Whether a source could give another's views: those of a class, or of someone earlier."""
        if other.type == "class":
            return "works" not in other.heads
        later, earlier = (one.first and self._library.person(one.first.id) for one in (source, other))
        if not (later and earlier and earlier.died_ah) or other.relation:
            return False
        return later.died_ah is None or later.died_ah > earlier.died_ah

    def of_class(self, traits: dict[str, list[str]], heads: set[str]) -> list[Filter]:
        """A book must have every trait, by one of the ways in which the records can show it."""
        traits = dict(traits)
        if schools := self._schools(traits.get("genres", [])):
            del traits["genres"]
            traits["schools"] = list(dict.fromkeys([*traits.get("schools", []), *schools]))
        options = [traits]
        law = self._genres("schools", traits.get("schools", []))
        if law and "genres" not in traits and set(traits.get("fields", ())) <= {"jurist"}:
            # A book on a school's shelf is that school's, even if its author's record doesn't say so.
            rest = {kind: values for kind, values in traits.items() if kind not in ("schools", "fields")}
            options = [rest | {"genres": law}, *([] if "law" in heads else options)]
        return [
            _joined(parts)
            for option in options
            for parts in product(*filter(None, (self._ways(*trait) for trait in option.items())))
        ]

    def _genres(self, kind: str, values: list[str]) -> list[str]:
        library = self._library
        ids = (id for value in values for id in _table().get(f"{kind}.{value}", {}).get("genres", ()))
        return [current for id in ids if (current := library.redirects.get(id, id)) in library.genres]

    def _ways(self, kind: str, values: list[str]) -> list[Filter]:
        """The alternatives for one kind of trait. There is none if the artifact can't tell."""
        library = self._library
        if kind == "period":
            return [{kind: phrase} for phrase in values]
        if kind not in FACT_LISTS:
            return [{kind: values}]
        ways: list[Filter] = []
        if kind == "fields" and (genres := self._genres(kind, values)):
            ways.append({"genres": genres})
            # A genre with a category is complete. One without has only the books whose records name it.
            values = [
                one
                for one in values
                if not any(id in library.catalog_ids for id in self._genres(kind, [one]))
            ]
        names = [f"{kind}.{value}" for value in values]
        names += [other for name in names for other in _table().get(name, {}).get("also", ())]
        facts: Filter = {}
        for name in names:
            key, _, value = name.partition(".")
            if value in getattr(library, key):
                facts.setdefault(key, []).append(value)
        return ways + [{key: chosen} for key, chosen in facts.items()]


def _joined(parts: tuple[Filter, ...]) -> Filter:
    """One filter that asks for all the parts. Where two name genres, either will do."""
    whole: Filter = {}
    for key, value in (item for part in parts for item in part.items()):
        whole[key] = list(dict.fromkeys([*whole.get(key, ()), *value])) if isinstance(value, list) else value
    return whole
