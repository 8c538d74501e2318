"""A whole name that several records claim has an entry that says what to do about it."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from itertools import chain
from typing import Any

from shuhra.tables.checks.blame import clash, in_overlay
from shuhra.tables.checks.names import NO_NAME, key_of
from shuhra.tables.collection import (
    UNCLAIMED,
    Articles,
    KeyPath,
    Moved,
    Sourced,
    Tables,
    key_and_articles,
    placed_names,
    whole_names,
)
from shuhra.tables.models import Author, Book, Genre, SharedName
from shuhra.tables.problems import Problem, quoted

UNDECLARED = (
    "Declare each name under aliases/shared-names/, with a `default` and its `reason` or with the records "
    "to `ask` about. Or remove it from the record that doesn't really go by it."
)
NOT_A_MEMBER = "Add each record to the shared name's `others` or `ask`, or remove the name from the record."
ENTRY = "A shared name has one entry, with either `default`, `reason` and `others`, or `ask`."

Claimant = Sourced[Author | Book | Genre]


def claimed_keys(source: Sourced[Any]) -> tuple[str, ...]:
    """The keys of a record's whole names."""
    if source.sound is not None:
        return source.sound
    names = whole_names(source.record) if isinstance(source.record, Author | Book | Genre) else []
    return tuple(dict.fromkeys(filter(None, map(key_of, names))))


def claims_of(
    tables: Tables, keys: Container[str] | None = None
) -> dict[tuple[str, str], dict[str, Claimant]]:
    """The records that go by each whole name, or each among `keys`: by type and key, and then by id."""
    claims: dict[tuple[str, str], dict[str, Claimant]] = defaultdict(dict)
    for type, sources in tables.by_type().items():
        for source in sources:
            for key in claimed_keys(source):
                if keys is None or key in keys:
                    claims[type, key].setdefault(source.record.id, source)
    return claims


def _contested(tables: Tables) -> set[str]:
    """The keys of the names that several records go by."""
    counts = Counter(chain.from_iterable(map(claimed_keys, tables.sources())))
    return {key for key, count in counts.items() if count > 1}


def check(tables: Tables) -> Iterator[Problem]:
    live = {type: {source.record.id for source in sources} for type, sources in tables.by_type().items()}
    moved = tables.moved()
    # By type and key, and then by where the name has an article.
    declared: dict[tuple[str, str], dict[Articles, Sourced[SharedName]]] = defaultdict(dict)
    for entry in tables.shared_names:
        yield from _entry(entry)
        for index, name in enumerate(entry.record.names):
            key, articles = key_and_articles(name)
            if not key:
                yield Problem(*entry.place("names", index), f"{quoted(name)} has no name in it.", NO_NAME)
            elif (first := declared[entry.record.type, key].setdefault(articles, entry)) is not entry:
                message = f"{quoted(name)} already has an entry, at {first.file} line {first.line()}."
                yield Problem(*entry.place("names", index), message, ENTRY)

    for (type, key), claimants in claims_of(
        tables, _contested(tables) | {key for _, key in declared}
    ).items():
        if entries := declared.get((type, key)):
            for source in claimants.values():
                yield from _membership(source, key, entries, live[type], moved)
        elif len(claimants) > 1 and not tables.is_unread("shared name", f"{type} {key}"):
            claims = [(id, *next(_written(source, key))) for id, source in claimants.items()]
            placed = [(id, name, claimants[id].place(*path)) for id, name, path in claims]
            # The claim to point at is an overlay's, if one is: the tables' own files may be out of reach.
            *others, (id, name, place) = sorted(placed, key=lambda claim: in_overlay(claim[2]))
            rivals = ", ".join(f"{other} ({file} line {line})" for other, _, (file, line) in others)
            message = f"The {type} {id} shares {quoted(name)} with {rivals}."
            yield clash([place, others[-1][2]], message, UNDECLARED)


def declare_claims(tables: Tables) -> None:
    """Put each bearer of a name in its entry, or in a new one that asks."""
    declared: dict[tuple[str, str], dict[Articles, SharedName]] = defaultdict(dict)
    for entry in tables.shared_names:
        for key, articles in map(key_and_articles, entry.record.names):
            declared[entry.record.type, key].setdefault(articles, entry.record)
    for (type, key), claimants in claims_of(tables).items():
        entries = declared.get((type, key))
        for id, source in claimants.items() if entries or len(claimants) > 1 else ():
            for name, _ in _written(source, key):
                if not entries:
                    new = SharedName.model_validate({"names": [name], "type": type, "ask": list(claimants)})
                    tables.add(Sourced(new, source.file))
                    entries = {(): new}
                found = entries.get(key_and_articles(name)[1], next(iter(entries.values())))
                if id not in _bearers(found):
                    (found.others if found.default else found.ask).append(id)


def _written(source: Claimant, key: str) -> Iterator[tuple[str, KeyPath]]:
    """The whole names of a record that have this key, and where."""
    for path, kind, text in placed_names(source.record):
        if kind not in UNCLAIMED and key_of(text) == key:
            yield text, path


def _membership(
    source: Claimant, key: str, entries: dict[Articles, Sourced[SharedName]], live: set[str], moved: Moved
) -> Iterator[Problem]:
    """A record is in the entry that has its name with the same articles, or else in the first entry."""
    id, first = source.record.id, next(iter(entries.values()))
    if all(id in _bearers(entry.record) for entry in entries.values()):
        return
    for name, path in _written(source, key):
        found = entries.get(key_and_articles(name)[1], first)
        type = found.record.type
        members = {moved.get((type, member), member) for member in _bearers(found.record)}
        # An entry with a dead id has been reported, and that id may be meant for this record.
        if id not in members and members <= live:
            message = (
                f"{id} goes by {quoted(name)}, and isn't in its entry at {found.file} line {found.line()}."
            )
            yield clash([source.place(*path), found.place()], message, NOT_A_MEMBER)
            return


def _bearers(shared: SharedName) -> set[str]:
    return {*shared.members, *shared.others, *shared.ask}


def _entry(entry: Sourced[SharedName]) -> Iterator[Problem]:
    shared = entry.record
    if bool(shared.default) == bool(shared.ask):
        message = (
            "This entry has both `default` and `ask`."
            if shared.ask
            else "This entry has no `default` or `ask`."
        )
        yield Problem(*entry.place(), message, ENTRY)
    elif shared.default and not shared.reason:
        yield Problem(*entry.place("default"), "The default has no `reason`.", ENTRY)
    elif shared.ask and shared.others:
        yield Problem(*entry.place("others"), "With no default, every record belongs in `ask`.", ENTRY)
    elif len(shared.ask) == 1:
        yield Problem(*entry.place("ask"), "`ask` needs at least two records.", ENTRY)

    listed: list[tuple[str, KeyPath]] = [(shared.default, ("default",))] if shared.default else []
    for key, ids in (("others", shared.others), ("ask", shared.ask)):
        listed += [(id, (key, index)) for index, id in enumerate(ids)]
    seen = set()
    for id, path in listed:
        if id in seen:
            yield Problem(*entry.place(*path), f"`{id}` is listed twice.", ENTRY)
        seen.add(id)
