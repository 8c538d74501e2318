"""Laying a library's own entries over the tables. docs/records.md gives the rules."""

from typing import Any

from shuhra.tables import layout
from shuhra.tables.collection import KeyPath
from shuhra.tables.entries import Entry
from shuhra.tables.problems import Problem, quoted
from shuhra.text import name_key

NOTHING_TO_REMOVE = "Under `remove`, repeat a list's keys and values exactly as the record has them."
OTHER_AUTHOR = (
    "To correct a book, put the entry in a file named after its author. To add another, give it a new id."
)

#: Lists that an overlay adds to. It replaces any other.
_GROWING = frozenset({"aliases", "relations", "former_ids", "disagreements", "editions"})


def lay_over(base: list[Entry], laid: list[Entry], problems: list[Problem]) -> list[Entry]:
    """The entries of both. One with an id that `base` has corrects that entry, in place."""
    known = {(entry.table, id): entry for entry in base for id in entry.ids()}
    corrected: set[int] = set()
    added = []
    for entry in laid:
        target = known.get((entry.table, str(entry.get("id"))))
        if target is None or id(target) in corrected:
            added.append(entry)
        elif entry.table is layout.BOOKS and not _same_author(entry, target, known):
            message = f"The book {target.get('id')} is in {target.file}."
            problems.append(Problem(entry.file, entry.lines["id",], message, OTHER_AUTHOR))
        else:
            corrected.add(id(target))
            _Correction(target, entry, problems).apply()
    for entry in added:
        # The tables may have renamed the author since the overlay was written.
        author = known.get((layout.AUTHORS, entry.stem)) if entry.table is layout.BOOKS else None
        entry.author = author.stem if author else None
    replaced = {name for entry in added for name in entry.shared_names()}
    return [entry for entry in base if _keeps_a_name(entry, replaced)] + added


def _same_author(entry: Entry, target: Entry, known: dict[tuple[layout.Table, str], Entry]) -> bool:
    return known.get((layout.AUTHORS, entry.stem), entry).stem == target.stem


def _keeps_a_name(entry: Entry, replaced: set[str]) -> bool:
    """A shared name's entry gives way to one in the overlay, and keeps the spellings that that one lacks."""
    if not entry.shared_names() & replaced:
        return True
    kept = [
        name for name in entry.data["names"] if f"{entry.get('type')} {name_key(str(name))}" not in replaced
    ]
    entry.data["names"] = kept
    return bool(kept)


class _Correction:
    def __init__(self, target: Entry, patch: Entry, problems: list[Problem]) -> None:
        self.target, self.patch, self.problems = target, patch, problems

    def apply(self) -> None:
        changes = {key: value for key, value in self.patch.data.items() if key not in ("id", "remove")}
        if "remove" in self.patch.data:
            self.remove(self.target.data, self.patch.data["remove"], ())
        # Whoever reviewed the record did not see these changes.
        review = self.target.get("review")
        if isinstance(review, dict) and (review.get("status") == "reviewed" or "review" in changes):
            self.target.data["review"] = {"status": "unreviewed"}
        self.merge(self.target.data, changes, (), ())

    def mark(self, to: KeyPath, source: KeyPath) -> None:
        """Record that the value at `to`, and all inside it, was written at `source` in the overlay."""
        for path, line in self.patch.lines.items():
            if path[: len(source)] == source:
                self.target.overlaid[to + path[len(source) :]] = (self.patch.file, line)
                if path in self.patch.doubtful:
                    self.target.doubtful.add(to + path[len(source) :])

    def merge(self, old: dict[str, Any], new: dict[str, Any], to: KeyPath, source: KeyPath) -> None:
        for key, value in new.items():
            here, there = (*to, key), (*source, key)
            if isinstance(value, dict) and isinstance(old.get(key), dict):
                self.merge(old[key], value, here, there)
            elif isinstance(value, list) and isinstance(old.get(key), list) and here[0] in _GROWING:
                for index, item in enumerate(value):
                    self.extend(old[key], item, here, (*there, index))
            else:
                old[key] = value
                self.mark(here, there)

    def extend(self, old: list[Any], item: Any, to: KeyPath, source: KeyPath) -> None:
        if to == ("editions",) and isinstance(item, dict):
            editions = {index: edition for index, edition in enumerate(old) if isinstance(edition, dict)}
            for edition in editions.values() if item.get("canonical") is True else ():
                if edition.get("shamela") != item.get("shamela") and not self.gives_canonical(edition):
                    edition.pop("canonical", None)
                    edition.pop("reason", None)
            for index, edition in editions.items():
                if edition.get("shamela") == item.get("shamela"):
                    self.merge(edition, item, (*to, index), source)
                    return
        if item not in old:
            self.mark((*to, len(old)), source)
            old.append(item)

    def gives_canonical(self, edition: dict[str, Any]) -> bool:
        """Whether the overlay itself chose this edition. The check reports two such choices."""
        return any(
            isinstance(item, dict) and item.get("canonical") and item.get("shamela") == edition.get("shamela")
            for item in self.patch.data["editions"]
        )

    def remove(self, old: Any, unwanted: Any, path: KeyPath) -> None:
        if isinstance(unwanted, dict):
            for key, value in unwanted.items():
                self.remove(old.get(key) if isinstance(old, dict) else None, value, (*path, key))
        elif isinstance(unwanted, list) and path != ("former_ids",):
            for index, item in enumerate(unwanted):
                kept = (
                    [value for value in old if not _matches(value, item)] if isinstance(old, list) else None
                )
                if kept is not None and len(kept) < len(old):
                    old[:] = kept
                    continue
                # A warning, since the tables may have dropped the value after the overlay was written.
                message = f"{self.target.get('id')} has no {quoted(item)} here to remove."
                self.report((*path, index), message, "warning")
        else:
            self.report(path, "Only the items of lists can be removed, and former ids can't.", "error")

    def report(self, path: KeyPath, message: str, severity: Any) -> None:
        line = self.patch.lines[("remove", *path)]
        self.problems.append(Problem(self.patch.file, line, message, NOTHING_TO_REMOVE, severity))


def _matches(value: Any, unwanted: Any) -> bool:
    if isinstance(value, dict) and isinstance(unwanted, dict):
        return bool(unwanted) and all(str(value.get(key)) == str(inner) for key, inner in unwanted.items())
    return str(value) == str(unwanted)
