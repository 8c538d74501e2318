"""A whole name that several records claim has an entry that says what to do about it."""

from collections import defaultdict
from collections.abc import Iterator

from shuhra.tables.checks.names import NO_NAME, key_of
from shuhra.tables.checks.references import References
from shuhra.tables.collection import UNCLAIMED, Sourced, Tables, placed_names
from shuhra.tables.layout import table_of
from shuhra.tables.models import SharedName
from shuhra.tables.problems import Problem, quoted

UNDECLARED = (
    "Declare each name in aliases/shared-names.yaml, with a `default` and its `reason` or with the records "
    "to `ask` about. Or remove it from the record that doesn't really go by it."
)
NOT_A_MEMBER = "Add each record to the shared name's `others` or `ask`, or remove the name from the record."
ENTRY = "A shared name has one entry, with either `default`, `reason` and `others`, or `ask`."

#: By type and key, then by id: the name as that record writes it, and where.
Claims = dict[tuple[str, str], dict[str, tuple[str, tuple[str, int]]]]


def claims_of(tables: Tables) -> Claims:
    """The records that go by each whole name."""
    claims: Claims = defaultdict(dict)
    for type, sources in tables.by_type().items():
        for source in sources:
            for path, kind, text in placed_names(source.record):
                if kind not in UNCLAIMED and key_of(text):
                    claims[type, key_of(text)].setdefault(source.record.id, (text, source.place(*path)))
    return claims


def check(tables: Tables) -> Iterator[Problem]:
    references = References(tables)
    declared: dict[tuple[str, str], Sourced[SharedName]] = {}
    for entry in tables.shared_names:
        yield from _entry(entry, references)
        for index, name in enumerate(entry.record.names):
            if not key_of(name):
                yield Problem(*entry.place("names", index), f"{quoted(name)} has no name in it.", NO_NAME)
            elif (first := declared.setdefault((entry.record.type, key_of(name)), entry)) is not entry:
                message = f"{quoted(name)} already has an entry, at {first.file} line {first.line()}."
                yield Problem(*entry.place("names", index), message, ENTRY)

    for (type, key), claimants in claims_of(tables).items():
        if found := declared.get((type, key)):
            members = {references.moved.get((type, id), id) for id in _bearers(found.record)}
            # An entry with a dead id has been reported, and that id may be meant for this record.
            for id in claimants.keys() - members if members <= references.live[type] else ():
                name, place = claimants[id]
                there = f"{found.file} line {found.line()}"
                message = f"{id} goes by {quoted(name)}, and isn't in its entry at {there}."
                yield Problem(*place, message, NOT_A_MEMBER)
        elif len(claimants) > 1 and not tables.is_unread("shared name", f"{type} {key}"):
            # The claim to point at is an overlay's, if one is: the tables' own files may be out of reach.
            ordered = sorted(claimants.items(), key=lambda claim: table_of(claim[1][1][0]) is None)
            *others, (id, (name, place)) = ordered
            rivals = ", ".join(f"{other} ({file} line {line})" for other, (_, (file, line)) in others)
            yield Problem(*place, f"The {type} {id} shares {quoted(name)} with {rivals}.", UNDECLARED)


def _bearers(shared: SharedName) -> set[str]:
    return {*shared.members, *shared.others, *shared.ask}


def _entry(entry: Sourced[SharedName], references: References) -> Iterator[Problem]:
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

    listed = [(shared.default, entry.place("default"))] if shared.default else []
    for key, ids in (("others", shared.others), ("ask", shared.ask)):
        listed += [(id, entry.place(key, index)) for index, id in enumerate(ids)]
    seen = set()
    for id, place in listed:
        yield from references.check(shared.type, id, place)
        if id in seen:
            yield Problem(*place, f"`{id}` is listed twice.", ENTRY)
        seen.add(id)
