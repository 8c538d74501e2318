"""Ids that an overlay uses, and that the tables may have taken or changed since it was written."""

from collections.abc import Iterator
from typing import Any

from shuhra.tables import layout
from shuhra.tables.checks.references import REFERS_TO
from shuhra.tables.collection import KeyPath, Moved
from shuhra.tables.entries import WrittenRecord
from shuhra.tables.problems import Problem
from shuhra.text import name_key

SAME_OR_OTHER = (
    "If the two are one, keep only the tables' id and what you change, in the file of the same name as "
    "theirs. If they are two, give yours an id of its own."
)

Known = dict[tuple[layout.Table, str], WrittenRecord]

#: An entry with all these keys may have been written as a new record, before the tables had its id.
_OF_A_WHOLE_RECORD = {"name", "prominence", "review"}


def settle_ids(known: Known, laid: list[WrittenRecord], problems: list[Problem]) -> None:
    """Give a free id to each whole record that isn't the tables' record of that id, and update all links."""
    moved = {
        (table.noun, id): entry.get("id") for (table, id), entry in known.items() if id != entry.get("id")
    }
    taken = {id for _, id in known} | {id for entry in laid for id in entry.ids()}
    # Authors come first, since a book is told by its author.
    for entry in sorted(laid, key=lambda entry: entry.table is layout.BOOKS):
        id, noun = str(entry.get("id")), entry.table.noun
        if entry.table is layout.BOOKS:
            entry.author = moved.get(("author", entry.stem), entry.stem)
        ours = known.get((entry.table, id))
        if not ours or not entry.data.keys() >= _OF_A_WHOLE_RECORD or _share_an_id(entry, ours):
            continue
        outcome = "Yours is taken as a correction of it."
        if not _is_alike(entry, ours):
            free = f"{id}-local"
            while free in taken:
                free += "-local"
            entry.data["id"] = moved[noun, id] = free
            entry.is_set_apart = True
            outcome = f"Yours is kept apart, as {free}."
        message = f"The {noun} {id} is also in {ours.file}. {outcome}"
        problems.append(Problem(entry.file, entry.lines["id",], message, SAME_OR_OTHER, "warning"))
    for entry in laid:
        entry.proven = None
        shared = dict.fromkeys(("default", "others", "ask"), str(entry.get("type")))
        members = {"authors": "author", "books": "book", "within": "genre"}
        _relink(entry.data, {**REFERS_TO, **shared, **members}, moved)


def _share_an_id(entry: WrittenRecord, ours: WrittenRecord) -> bool:
    return bool({id for id, _ in _outside_ids(entry)} & {id for id, _ in _outside_ids(ours)})


def _is_alike(entry: WrittenRecord, ours: WrittenRecord) -> bool:
    """Whether two records of one id have the same author, or are people of the same name and death."""
    if entry.table is not layout.AUTHORS:
        return entry.table is not layout.BOOKS or entry.author == ours.stem
    names = [one.get("name") for one in (entry, ours)]
    keys = {name_key(str(name.get("ar"))) for name in names if isinstance(name, dict)}
    return len(keys) == 1 and str(entry.get("died")) == str(ours.get("died"))


def _relink(value: Any, types: dict[str, str], moved: Moved, type: str = "") -> Any:
    """`value` with current ids. `types` gives the type of record that the ids under each key point to."""
    if isinstance(value, dict):
        value.update(
            {key: _relink(inner, types, moved, types.get(key, type)) for key, inner in value.items()}
        )
    elif isinstance(value, list) and type:
        links = {str(id): moved.get((type, str(id)), id) for id in value}
        # Two records may have been merged.
        if any((type, id) in moved for id in links):
            return list({str(id): id for id in links.values()}.values())
    elif isinstance(value, str):
        return moved.get((type, value), value)
    return value


def _outside_ids(entry: WrittenRecord) -> Iterator[tuple[tuple[str, str, str], KeyPath]]:
    """Each id in another project, as the record's type, the project and the value, with its path."""
    noun, ids, editions = entry.table.noun, entry.get("ids"), entry.get("editions")
    for key, value in ids.items() if isinstance(ids, dict) else ():
        for one in value if isinstance(value, list) else [value]:
            if one and key != "nearest_shamela":
                yield (noun, key, str(one)), ("ids", key)
    for index, edition in enumerate(editions if isinstance(editions, list) else ()):
        if isinstance(edition, dict) and edition.get("shamela"):
            yield (noun, "shamela", str(edition["shamela"])), ("editions", index, "shamela")


def cede_outside_ids(known: Known, laid: list[WrittenRecord], problems: list[Problem]) -> None:
    """Take from the tables' records each outside id that the overlay gives to another record."""
    owners = {id: ours for ours in known.values() for id, _ in _outside_ids(ours)}
    for entry in laid:
        target = known.get((entry.table, str(entry.get("id"))))
        for id, path in _outside_ids(entry):
            if (ours := owners.get(id)) and ours is not target:
                del owners[id]
                place = ours.overlaid["remove",] = entry.file, entry.lines.get(path, entry.lines[()])
                _take_out(ours, id)
                message = f"The tables give the {id[1]} id `{id[2]}` to {ours.get('id')}. Yours keeps it."
                problems.append(Problem(*place, message, SAME_OR_OTHER, "warning"))


def _take_out(ours: WrittenRecord, id: tuple[str, str, str]) -> None:
    ours.proven = None
    (field, at, *_) = next(path for other, path in _outside_ids(ours) if other == id)
    held = ours.data[field]
    if isinstance(held[at], list) and (rest := [one for one in held[at] if str(one) != id[2]]):
        held[at] = rest
    else:
        del held[at]
