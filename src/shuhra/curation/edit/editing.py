"""One edit of the tables: putting records in their files, following an id, and checking the result."""

from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from shuhra.curation.draft import Data, Draft, cleaned
from shuhra.curation.finding import AUTHOR, REFERENCES, TABLES, type_at
from shuhra.errors import InputError
from shuhra.tables import Problem, check_tables, layout, load_tables, report
from shuhra.tables.collection import KeyPath, stem_of


class Edit:
    """`tables` stay as they were read, and every change goes to `draft`."""

    def __init__(self, root: Path) -> None:
        self.tables, problems = load_tables(root)
        if self.tables.unread:
            raise InputError(f"Mend these first, or a reference could be missed.\n\n{report(problems)}")
        self.draft = Draft(root)
        #: What the user should look at afterwards.
        self.notes: list[str] = []
        self._files = {
            (type, source.record.id): source.file
            for type, sources in self.tables.by_type().items()
            for source in sources
        }

    def get(self, type: str, id: str) -> Data:
        """A record as it is so far. A book has its `author` among its keys."""
        file = self._files[type, id]
        return dict(cleaned(self.draft.get(file, id))) | ({AUTHOR: stem_of(file)} if type == "book" else {})

    def put(self, type: str, id: str, data: Data, comments: str = "") -> None:
        """Write a record in the file that its id, or its author's, calls for. `id` is the one that it had."""
        old = self._files.get((type, id))
        new = self._file(type, data[AUTHOR if type == "book" else "id"], old)
        data = _written(type, new, data)
        if old and old != new and type == "book":
            comments = "\n".join(filter(None, (comments, self.draft.remove(old, id))))
        elif old and old != new:
            self.draft.move(old, new)
        self.draft.put(new, id, data, comments)
        self._files[type, id] = self._files[type, data["id"]] = new

    def remove(self, type: str, id: str) -> str:
        """Take a record out, and return its comments."""
        return self.draft.remove(self._files.pop((type, id)), id)

    def unreview(self, data: Data) -> None:
        """A review covers a record only as its reviewer saw it."""
        if data["review"]["status"] == "reviewed":
            self.notes.append(f"{data['id']} is now unreviewed. {data['review']['by']} reviewed it before.")
            data["review"] = {"status": "unreviewed"}

    def referrers(self, type: str, id: str) -> Iterator[tuple[str, str]]:
        """The type and id of each record that gives this id in one of its fields."""
        for own_type, sources in self.tables.by_type().items():
            for source in sources:
                data = source.record.model_dump(include=REFERENCES, by_alias=True, exclude_defaults=True)
                if _swapped(data, type, id, None) != data:
                    yield own_type, source.record.id

    def repoint(self, referrers: Collection[tuple[str, str]], type: str, old: str, new: str) -> None:
        """Make these records' references to `old` point at `new`."""
        for file, own_type in {self._files[key]: key[0] for key in referrers if key in self._files}.items():
            entries = self.draft.entries(file)
            changed = [
                _written(own_type, file, _swapped(entry, type, old, new))
                if (own_type, entry["id"]) in referrers
                else entry
                for entry in entries
            ]
            if changed != entries:
                self.draft.rewrite(file, changed)

    def redirect(self, type: str, old: str, new: str) -> None:
        """Give `new` all that pointed at `old`: an author's books, references, and places in shared names."""
        referrers = set(self.referrers(type, old))
        if type == "author":
            books = {key: at for key, at in self._files.items() if key[0] == "book" and stem_of(at) == old}
            home = self._file("book", new, None)
            for file in dict.fromkeys(books.values()):
                self.draft.move(file, home)
            self._files |= dict.fromkeys(books, home)
            referrers |= books.keys()  # one of them may have `new` as a co-author
        self.repoint(referrers, type, old, new)
        for source in self.tables.shared_names:
            if source.record.type == type and old in source.record.members:
                self._rename_bearer(source.file, type, old, new)

    def _rename_bearer(self, file: str, type: str, old: str, new: str) -> None:
        entries = [with_bearer(e, old, new) if e["type"] == type else e for e in self.draft.entries(file)]
        self.draft.rewrite(file, entries)
        if settled := [entry for entry in entries if len(entry.get("ask") or ()) == 1]:
            self.notes += [f"{' / '.join(entry['names'])} is no longer a shared name." for entry in settled]
            self.draft.rewrite(file, [entry for entry in entries if entry not in settled])

    def save(self, dry_run: bool) -> None:
        """Write the files, unless the edit would bring an error into the tables."""
        before, after = check_tables(self.tables), check_tables(self.draft.applied_to(self.tables))
        # A message names ids, which may have changed, so problems are counted by their kind.
        grown = _kinds(after) - _kinds(before)
        known = {problem.message for problem in before}
        new = [p for p in after if (p.severity, p.fix) in grown and p.message not in known]
        if errors := [problem for problem in new if problem.severity == "error"]:
            raise InputError(f"Nothing was changed: the result would fail the check.\n\n{report(errors)}")
        self.notes += map(str, new)
        if not dry_run:
            self.draft.save()

    def _file(self, type: str, stem: str, old: str | None) -> str:
        if old and (type == "genre" or stem_of(old) == stem):
            return PurePosixPath(old).with_stem(stem).as_posix()
        return layout.file_named(self.draft.folder, TABLES[type], stem)


def with_bearer(entry: Data, old: str, new: str) -> Data:
    """A shared name's entry with `new` in the place of `old`."""
    default = new if entry.get("default") == old else entry.get("default")
    lists = {key: [new if id == old else id for id in entry.get(key) or ()] for key in ("others", "ask")}
    lists["others"] = [id for id in lists["others"] if id != default]
    return dict(cleaned(entry | lists | {"default": default}))


def _swapped(value: Any, type: str, old: str, new: str | None, path: KeyPath = ()) -> Any:
    """A record's data, or a part of it, with `new` wherever it refers to `old`."""
    if isinstance(value, dict):
        return {key: _swapped(inner, type, old, new, (*path, key)) for key, inner in value.items()}
    if isinstance(value, list):
        return [_swapped(inner, type, old, new, path) for inner in value]
    return new if value == old and type_at(path) == type else value


def _written(type: str, file: str, data: Data) -> Data:
    """A record as it stands in `file`. Nobody is their own teacher or co-author, and no book its own base."""
    data = _swapped(data, type, data["id"], None) | {AUTHOR: None}
    data = cleaned(_swapped(data, "author", stem_of(file), None) if type == "book" else data)
    # A source vouches for no key that is gone.
    for source in data.get("sources", []):
        source["for"] = [key for key in source.get("for", []) if key in data or key == AUTHOR]
    data["sources"] = [source for source in data.get("sources", []) if source["for"] or "says" in source]
    return dict(cleaned(data))


def _kinds(problems: Collection[Problem]) -> Counter[tuple[str, str]]:
    return Counter((problem.severity, problem.fix) for problem in problems)
