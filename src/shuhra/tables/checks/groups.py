"""Genres nest with no circle, and a group has members of one kind."""

from collections.abc import Iterator, Mapping

from shuhra.tables.collection import Sourced, Tables
from shuhra.tables.models import Genre
from shuhra.tables.problems import Problem

CIRCLE = "`within` points from the narrower genre to the wider. Remove the link that points the wrong way."
MEMBERS = "Under a group's `members`, list at least two `authors`, `books` or `genres`, all of one kind."
NOT_A_SUBJECT = "A group is only its list of members. To put something in it, add that to its `members`."


def check(tables: Tables) -> Iterator[Problem]:
    groups = {source.record.id for source in tables.genres if source.record.members}
    parents = {source.record.id: source.record.within for source in tables.genres}
    for source in tables.genres:
        yield from _members(source, groups)
        if wider := source.record.within:
            if wider in groups:
                yield Problem(*source.place("within"), f"`{wider}` is a group.", NOT_A_SUBJECT)
            elif _is_within_itself(source.record.id, parents):
                yield Problem(*source.place("within"), f"{source.record.id} is within itself.", CIRCLE)
    for book in tables.books:
        for index, genre in enumerate(book.record.genres):
            if genre in groups:
                yield Problem(*book.place("genres", index), f"`{genre}` is a group.", NOT_A_SUBJECT)


def _is_within_itself(id: str, parents: Mapping[str, str | None]) -> bool:
    passed, wider = set(), parents[id]
    while wider and wider not in passed:
        passed.add(wider)
        wider = parents.get(wider)
    return id in passed


def _members(source: Sourced[Genre], groups: set[str]) -> Iterator[Problem]:
    group = source.record
    if group.members is None:
        return
    members = group.members.typed()
    if len(members) < 2:
        yield Problem(*source.place("members"), f"{group.id} has fewer than two members.", MEMBERS)
    elif len({type for type, _ in members}) > 1:
        yield Problem(*source.place("members"), f"{group.id} has members of several kinds.", MEMBERS)
    for key, value in (("within", group.within), ("ids", group.ids.shamela or group.ids.nearest_shamela)):
        if value:
            yield Problem(*source.place(key), f"A group has no `{key}`.", NOT_A_SUBJECT)
    for index, id in enumerate(group.members.genres):
        if id in groups:
            yield Problem(*source.place("members", "genres", index), f"`{id}` is itself a group.", MEMBERS)
