"""Laying a library's own entries over the tables. docs/records.md gives the rules."""

from typing import Any

from shuhra.tables import layout
from shuhra.tables.clashes import SAME_OR_OTHER, Known, cede_outside_ids, settle_ids
from shuhra.tables.collection import Articles, KeyPath, Tables, key_and_articles
from shuhra.tables.entries import WrittenRecord
from shuhra.tables.models import IMPRINT
from shuhra.tables.problems import Problem, did_you_mean, quoted

NOTHING_TO_REMOVE = "Under `remove`, repeat a list's keys and values exactly as the record has them."
OTHER_AUTHOR = (
    "To correct a book, put the entry in a file named after its author. To add another, give it a new id."
)
INCOMPLETE = "An overlay's entry either corrects one record, by its id, or is a whole new record."

#: Lists that an overlay adds to. It replaces any other.
_GROWING = frozenset(
    {
        "aliases",
        "relations",
        "former_ids",
        "disagreements",
        "editions",
        "fields",
        "attributed_to",
        "regions",
        "teachers",
        "co_authors",
        "translations",
        "sources",
    }
)


def lay_over(
    base: list[WrittenRecord], laid: list[WrittenRecord], tables: Tables, problems: list[Problem]
) -> list[WrittenRecord]:
    """The entries of both. One with an id that `base` has corrects that entry, in place."""
    known = {(entry.table, id): entry for entry in base for id in entry.ids()}
    settle_ids(known, laid, problems)
    cede_outside_ids(known, laid, problems)
    corrected: dict[tuple[layout.Table, str], WrittenRecord] = {}
    added = []
    for entry in laid:
        id, table = entry.get("id"), entry.table
        target = known.get((table, str(id)))
        place = entry.file, entry.lines.get(("id",), entry.lines[()])
        author = entry.author
        _drop_taken_former_ids(entry, known, problems)
        if (
            target is None
            and isinstance(id, str)
            and table is not layout.WORKS
            and not entry.data.keys() & {"review", "name"}
        ):
            if not tables.is_unread(table.noun, id):
                hint = did_you_mean(id, [known_id for kind, known_id in known if kind is table])
                problems.append(
                    Problem(*place, f"There is no {table.noun} {quoted(id)} to correct.{hint}", INCOMPLETE)
                )
        elif target is None:
            added.append(entry)
        elif (first := corrected.setdefault((table, str(target.get("id"))), entry)) is not entry:
            message = f"{id} is already corrected at {first.file} line {first.lines[()]}."
            problems.append(Problem(*place, message, INCOMPLETE))
        else:
            if author and author != target.stem:
                message = f"The book {id} is in {target.file}. It is corrected, and keeps that author."
                problems.append(Problem(*place, message, OTHER_AUTHOR, "warning"))
            _Correction(target, entry, problems).apply()
    return _without_replaced_names(base, added) + added


def _drop_taken_former_ids(entry: WrittenRecord, known: Known, problems: list[Problem]) -> None:
    """An id of the tables always leads to their record."""
    target, former = known.get((entry.table, str(entry.get("id")))), entry.get("former_ids")
    for id in list(former) if isinstance(former, list) else ():
        if (ours := known.get((entry.table, str(id)))) and ours is not target:
            former.remove(id)
            message = f"The former id `{id}` leads to the tables' record in {ours.file}."
            problems.append(
                Problem(entry.file, entry.lines["former_ids",], message, SAME_OR_OTHER, "warning")
            )


def _without_replaced_names(base: list[WrittenRecord], added: list[WrittenRecord]) -> list[WrittenRecord]:
    """A shared name's entry gives way to the overlay's, and hands it the spellings that it lacks."""
    replacing = {key: entry for entry in added for key in entry.shared_names()}
    rivals = [entry for entry in base if entry.shared_names().keys() & replacing.keys()] if replacing else []
    replaced = set()
    for heir in {id(entry): entry for entry in replacing.values()}.values():
        same = [entry for entry in rivals if entry.shared_names().keys() & heir.shared_names().keys()]
        # Of two entries that differ only in an article, the one that is written alike gives way.
        for entry in [entry for entry in same if _forms(entry) & _forms(heir)] or same:
            if id(entry) not in replaced:
                replaced.add(id(entry))
                heir.proven = None
                heir.data["names"] += [
                    name for key, name in entry.shared_names().items() if key not in replacing
                ]
    return [entry for entry in base if id(entry) not in replaced]


def _forms(entry: WrittenRecord) -> set[tuple[str, Articles]]:
    return {key_and_articles(str(name)) for name in entry.data["names"]}


class _Correction:
    def __init__(self, target: WrittenRecord, patch: WrittenRecord, problems: list[Problem]) -> None:
        self.target, self.patch, self.problems = target, patch, problems

    def apply(self) -> None:
        self.target.proven = None
        changes = {key: value for key, value in self.patch.data.items() if key not in ("id", "remove")}
        if "remove" in self.patch.data:
            self.remove(self.target.data, self.patch.data["remove"], ())
            self.target.overlaid["remove",] = self.patch.file, self.patch.lines["remove",]
        # Whoever reviewed the record did not see these changes.
        review = self.target.get("review")
        if isinstance(review, dict) and (review.get("status") == "reviewed" or "review" in changes):
            self.target.data["review"] = {"status": "unreviewed"}
        self.forget_sources({key for key in changes if changes[key] != self.target.get(key)} - _GROWING)
        if self.replaces_an_imprint():
            self.forget_sources({"editions"})
        old, new = self.target.get("name"), changes.get("name")
        # A romanization spells the Arabic that it was made from.
        if (
            self.target.table is not layout.GENRES
            and isinstance(old, dict)
            and isinstance(new, dict)
            and new.get("ar", old.get("ar")) != old.get("ar")
        ):
            old.pop("translit", None)
        self.merge(self.target.data, changes, (), ())
        self.forget_sources({key for key, value in self.target.data.items() if not value})

    def replaces_an_imprint(self) -> bool:
        old, new = (_rows(entry.get("editions")) for entry in (self.target, self.patch))
        return any(
            key in old[row] and old[row][key] != new[row].get(key, old[row][key])
            for row in old.keys() & new.keys()
            for key in IMPRINT
        )

    def forget_sources(self, fields: set[str]) -> None:
        """A source vouches for the value that it was compared with, and not for one that replaces it."""
        sources = self.target.get("sources")
        for source in list(sources) if isinstance(sources, list) else ():
            if isinstance(source, dict) and isinstance(listed := source.get("for"), list) and listed:
                source["for"] = [field for field in listed if str(field) not in fields]
                if not source["for"] and not source.get("says"):
                    sources.remove(source)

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
        if to == ("editions",) and isinstance(item, dict) and item.get("shamela"):
            editions = {index: edition for index, edition in enumerate(old) if isinstance(edition, dict)}
            if item.get("canonical") is True:
                self.move_canonical(list(editions.values()), item.get("shamela"))
            for index, edition in editions.items():
                if edition.get("shamela") == item.get("shamela"):
                    self.merge(edition, item, (*to, index), source)
                    return
        if to == ("translations",) and isinstance(item, dict):
            for index, other in enumerate(old):
                if _matches(other, {key: item.get(key) for key in ("title", "language")}):
                    self.merge(other, item, (*to, index), source)
                    return
        if item not in old:
            self.mark((*to, len(old)), source)
            old.append(item)

    def move_canonical(self, editions: list[dict[str, Any]], row: object) -> None:
        """A supplement that becomes canonical changes places with the old choice, so that no part is lost."""
        was_supplement = any(e.pop("supplement", False) for e in editions if e.get("shamela") == row)
        for edition in editions:
            if edition.get("shamela") != row and not self.gives_canonical(edition):
                edition.pop("reason", None)
                if edition.pop("canonical", None) and was_supplement:
                    edition.setdefault("supplement", True)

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
        line = self.patch.lines["remove", *path]
        self.problems.append(Problem(self.patch.file, line, message, NOTHING_TO_REMOVE, severity))


def _rows(editions: Any) -> dict[str, dict[str, Any]]:
    """The editions that have a Shamela id, by that id. The list has not been validated."""
    listed = editions if isinstance(editions, list) else ()
    return {str(one["shamela"]): one for one in listed if isinstance(one, dict) and one.get("shamela")}


def _matches(value: Any, unwanted: Any) -> bool:
    if isinstance(value, dict) and isinstance(unwanted, dict):
        return bool(unwanted) and all(str(value.get(key)) == str(inner) for key, inner in unwanted.items())
    return str(value) == str(unwanted)
