"""Making one record of two that describe the same person, book or genre."""

from collections.abc import Collection
from typing import Any

from shuhra.curation.draft import Data, distinct
from shuhra.curation.edit.editing import Edit
from shuhra.curation.finding import PLAIN_ALIAS, find, id_of
from shuhra.curation.sources import restated
from shuhra.errors import InputError
from shuhra.tables.checks.names import covers
from shuhra.tables.problems import quoted

#: The keys that two records never disagree about, each of which has a rule of its own.
_NO_CONFLICT = ("id", "name", "aliases", "prominence", "sources", "review")
#: From the least trusted to the most.
_STATUSES = ("model-labelled", "unreviewed", "reviewed")


def merge(edit: Edit, reference: str, into: str, keep: Collection[str], take: Collection[str]) -> str:
    """Merge one record into another, and say what was done.

    Where they conflict, a key in `keep` has the value of `into`, and a key in `take` the other record's.
    """
    type, source = find(edit.tables, reference)
    old, new = source.record.id, id_of(edit.tables, type, into)
    if old == new:
        raise InputError(f"Both ids are of {type}:{new} already.")
    gone, kept = edit.get(type, old), edit.get(type, new)
    union = _Union(type, take)
    data = union.of(_without(kept, _NO_CONFLICT), _without(gone, _NO_CONFLICT))
    if type == "book":
        _choose_edition(edit, union, data, kept, gone)
    union.check(keep, old, new)
    data |= {
        "id": new,
        "former_ids": [*data.get("former_ids", []), old],
        "prominence": max(kept["prominence"], gone["prominence"]),
        "review": _review(edit, kept, gone),
        **_names(type, kept, gone),
    }
    lost = {"name"} if gone["name"]["ar"] != kept["name"]["ar"] else set()
    data["sources"] = [
        *restated(edit.tables, kept, data, {key.partition(".")[0] for key in take}),
        *restated(edit.tables, gone, data, {key.partition(".")[0] for key in keep} | lost),
    ]
    edit.put(type, new, data, edit.remove(type, old))
    edit.redirect(type, old, new)
    return f"{type}:{old} is now part of {type}:{new}"


class _Union:
    """Joins the values of two records, and notes where they conflict."""

    def __init__(self, type: str, take: Collection[str]) -> None:
        self.type, self.take = type, take
        #: By key, such as "ids.viaf": the value in the record that stays, and in the one that goes.
        self.conflicts: dict[str, tuple[Any, Any]] = {}

    def of(self, kept: Any, gone: Any, key: str = "") -> Any:
        if kept is None or gone is None or kept == gone:
            return gone if kept is None else kept
        if isinstance(kept, dict):
            return {k: self.of(kept.get(k), gone.get(k), f"{key}.{k}".lstrip(".")) for k in kept | gone}
        if key == "editions":
            return list(self.of(_by_row(kept), _by_row(gone), key).values())
        # Shamela may have one person twice.
        if isinstance(kept, list) or (self.type, key) == ("author", "ids.shamela"):
            return distinct([item for value in (kept, gone) for item in _listed(value)])
        self.conflicts[key] = kept, gone
        return gone if key in self.take else kept

    def check(self, keep: Collection[str], old: str, new: str) -> None:
        """Stop unless each conflict has one answer, and each answer a conflict."""
        if idle := [key for key in (*keep, *self.take) if key not in self.conflicts]:
            raise InputError(f"The records don't conflict about {quoted(idle[0])}.")
        lines = [
            f"  {key}: {new} has {quoted(kept)}, and {old} has {quoted(gone)}"
            for key, (kept, gone) in self.conflicts.items()
            if (key in keep) == (key in self.take)
        ]
        if lines:
            advice = f"For each, give --keep KEY for the value of {new}, or --take KEY for that of {old}."
            raise InputError("\n".join(["Nothing was changed. The records conflict:", *lines, advice]))


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _without(data: Data, keys: Collection[str]) -> Data:
    return {key: value for key, value in data.items() if key not in keys}


def _by_row(editions: list[Data]) -> dict[Any, Data]:
    """Editions by their rows in Shamela, without the choice among them, which is made afresh."""
    bare = (_without(one, ("canonical", "reason")) if one.get("canonical") else one for one in editions)
    return {edition.get("shamela") or repr(sorted(edition.items())): edition for edition in bare}


def _canonical(book: Data) -> Data:
    return next((edition for edition in book.get("editions", []) if edition.get("canonical")), {})


def _choose_edition(edit: Edit, union: _Union, data: Data, kept: Data, gone: Data) -> None:
    """Make one row canonical: the one that a record chose, or else the row of the record that stays."""
    rows = {edition["shamela"]: edition for edition in data.get("editions", []) if "shamela" in edition}
    ours, theirs = _canonical(kept), _canonical(gone)
    if row := union.of(ours.get("shamela"), theirs.get("shamela"), "canonical"):
        reason = (ours if row == ours.get("shamela") else theirs).get("reason")
    elif len(rows) > 1:
        row, reason = next(iter(rows)), f"The edition that this record had before {gone['id']} joined it."
        edit.notes.append(f"Row {row} is now the canonical edition. Is it the best one?")
    else:
        return
    rows[row] |= {"canonical": True, "reason": reason, "supplement": None}


def _names(type: str, kept: Data, gone: Data) -> Data:
    """The name of the record that stays. The other's becomes an alias, unless it adds nothing."""
    name = gone["name"] | kept["name"] if gone["name"]["ar"] == kept["name"]["ar"] else kept["name"]
    aliases: dict[str, list[str]] = kept.get("aliases", {})
    added = [(kind, text) for kind, texts in gone.get("aliases", {}).items() for text in texts]
    for kind, text in [*added, *((PLAIN_ALIAS[type], text) for text in gone["name"].values())]:
        known = [(k, known) for k, texts in [("name", name.values()), *aliases.items()] for known in texts]
        if not any(covers(kind, text, *other) for other in known):
            aliases = aliases | {kind: [*aliases.get(kind, []), text]}
    return {"name": name, "aliases": aliases}


def _review(edit: Edit, kept: Data, gone: Data) -> Data:
    """The merged record is trusted as far as the less trusted of the two."""
    lesser, greater = sorted((kept["review"], gone["review"]), key=lambda r: _STATUSES.index(r["status"]))
    if lesser["status"] == "reviewed":
        return {key: "; ".join(distinct([lesser[key], greater[key]])) for key in lesser}
    if greater["status"] == "reviewed":
        edit.notes.append(f"{greater['by']} reviewed only one of them, so the result is {lesser['status']}.")
    return dict(lesser)
