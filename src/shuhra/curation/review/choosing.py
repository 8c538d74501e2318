"""Which records go into a sheet, and in what order."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from shuhra.curation.finding import find, id_of
from shuhra.curation.review.facts import Key, Subject, subjects_of
from shuhra.errors import InputError
from shuhra.tables.collection import Tables, author_of, stem_of
from shuhra.tables.models import Author
from shuhra.tables.problems import quoted
from shuhra.tables.terms import term_named, terms


@dataclass(frozen=True)
class Choice:
    """A record must pass every filter that is given, and any one of a filter's values."""

    ids: Sequence[str] = ()
    genres: Sequence[str] = ()
    schools: Sequence[str] = ()
    regions: Sequence[str] = ()
    centuries: Sequence[int] = ()
    prominence: int | None = None
    type: str | None = None


def chosen(tables: Tables, choice: Choice) -> list[Subject]:
    """The best known authors first, each followed by their books. A reviewed record comes only by its id."""
    subjects = subjects_of(tables)
    found = (find(tables, id) for id in choice.ids)
    named = {f"{type}:{source.record.id}" for type, source in found}
    # The author's record, for each author and book.
    owners = {f"author:{source.record.id}": f"author:{source.record.id}" for source in tables.authors}
    owners |= {f"book:{source.record.id}": f"author:{author_of(source)}" for source in tables.books}
    shelved = _shelved(tables, choice.genres, owners)
    fits = _author_filter(choice)

    def is_wanted(subject: Subject) -> bool:
        record, owner = subject.source.record, subjects.get(owners.get(subject.id, ""))
        if subject.id not in named:
            is_other = bool(named) and not (owner and owner.id in named)
            if is_other or record.review.status == "reviewed" or subject.type == "genre" != choice.type:
                return False
        return (
            choice.type in (None, subject.type)
            and record.prominence >= (choice.prominence or 1)
            and (not choice.genres or subject.id in shelved)
            and fits(owner and owner.source.record)
        )

    order = partial(_rank, subjects, bool(choice.type))
    return sorted(filter(is_wanted, subjects.values()), key=order)


def is_in_order(subjects: Mapping[str, Subject], keys: Sequence[Key]) -> bool:
    """Whether the rows with these keys stand in the order of an export."""
    rows = [(subjects[key.record], key.place) for key in keys if key.record in subjects]
    facts = [(subject, list(subject.facts).index(place)) for subject, place in rows if place in subject.facts]
    orders = ([(_rank(subjects, alone, subject), at) for subject, at in facts] for alone in (False, True))
    return any(ranks == sorted(ranks) for ranks in orders)


def _rank(subjects: Mapping[str, Subject], alone: bool, subject: Subject) -> tuple[int, str, bool, int, str]:
    """A record's place in a sheet. A book follows its author, unless books are exported `alone`."""
    follows = subject.type == "book" and not alone
    leader = subjects.get(f"author:{stem_of(subject.source.file)}", subject) if follows else subject
    fame = subject.source.record.prominence
    return -leader.source.record.prominence, leader.id, subject is not leader, -fame, subject.id


def _shelved(tables: Tables, genres: Sequence[str], owners: dict[str, str]) -> set[str]:
    """The genres with their branches, the groups' members, the books in all those, and the books' authors."""
    ids = {f"genre:{id_of(tables, 'genre', genre)}" for genre in genres}
    size = 0
    while len(ids) > size:
        size = len(ids)
        for genre in (source.record for source in tables.genres):
            if f"genre:{genre.within}" in ids:
                ids.add(f"genre:{genre.id}")
            if genre.members and f"genre:{genre.id}" in ids:
                ids |= {f"{type}:{id}" for type, id in genre.members.typed()}
    for book in (source.record for source in tables.books):
        if any(f"genre:{genre}" in ids for genre in book.genres):
            ids.add(f"book:{book.id}")
    return ids | {owners[id] for id in ids if id in owners}


def _author_filter(choice: Choice) -> Callable[[object], bool]:
    schools = {_term(text, "school", terms()["schools"]) for text in choice.schools}
    regions = {_term(text, "region", terms()["regions"]) for text in choice.regions}
    regions |= {id for id, region in terms()["regions"].items() if region.within in regions}

    def fits(author: object) -> bool:
        if not isinstance(author, Author):
            return not (schools or regions or choice.centuries)
        died = author.death_date
        return (
            (not schools or author.school in schools)
            and (not regions or not regions.isdisjoint(author.regions))
            and (not choice.centuries or bool(died and died.century in choice.centuries))
        )

    return fits


def _term(text: str, noun: str, ids: Collection[str]) -> str:
    if found := term_named(text, ids):
        return found
    raise InputError(f"{quoted(text)} is not a {noun}. Use one of {', '.join(ids)}.")
