"""Adding an alias, an edition, a source or a record to the files, as `shuhra add` does."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from shuhra.curation.draft import Data, Draft, cleaned
from shuhra.curation.finding import PLAIN_ALIAS, TABLES, Named, check_free, find, sharers
from shuhra.curation.sources import cited
from shuhra.errors import InputError
from shuhra.tables import layout
from shuhra.tables.checks import calendars, editions, lives, names, scripts, sources
from shuhra.tables.checks.shared_names import claims_of
from shuhra.tables.collection import KeyPath, Sourced, Tables, names_of, whole_names
from shuhra.tables.decoding import tidied
from shuhra.tables.layout import file_named
from shuhra.tables.loading import load_tables
from shuhra.tables.models import Author
from shuhra.tables.problems import quoted
from shuhra.tables.validation import findings
from shuhra.tables.years import printed
from shuhra.text import fold
from shuhra.text.folding import western_digits


@dataclass
class Added:
    """Where something was written, and what its writer should look at next."""

    file: Path
    line: int
    warnings: list[str]


class Editor:
    """Writes to the overlay if there is one, and otherwise to the tables."""

    def __init__(self, root: Path, overlay: Path | None = None) -> None:
        self.draft = Draft(overlay or root)
        started = overlay is not None and any(layout.files_under(overlay))
        self.tables, _ = load_tables(root, overlay if started else None)

    def add_alias(self, reference: str, kind: str | None, text: str) -> Added:
        """Give a record one more name."""
        type, source = find(self.tables, reference)
        record, text = source.record, tidied(text)
        kinds = [field.replace("_", "-") for field, _ in record.aliases]
        kind = kind or PLAIN_ALIAS[type]
        if kind not in kinds:
            raise InputError(f"{quoted(kind)} is not a kind of {type} alias. Use one of {', '.join(kinds)}.")
        for known in names_of(record):
            if names.covers(kind, text, *known):
                raise InputError(f"{quoted(text)} is already covered by the {known[0]} {quoted(known[1])}.")
        return self._append(type, source, ("aliases", kind), text)

    def add_edition(self, book: str, imprint: Data) -> Added:
        """Give a book a printed edition that Shamela lacks."""
        type, source = find(self.tables, f"book:{book.removeprefix('book:')}")
        year = imprint["year"] and printed(western_digits(imprint["year"]))
        return self._append(type, source, ("editions",), cleaned(imprint | {"year": year}))

    def add_source(self, reference: str, citation: str, keys: list[str], says: Data) -> Added:
        """Record that a place in a work confirms some of a record's `keys`, or `says` something else."""
        type, source = find(self.tables, reference)
        entry = cleaned(cited(self.tables, tidied(citation)) | {"for": keys, "says": says})
        return self._append(type, source, ("sources",), entry)

    def add_record(self, type: str, stem: str, data: Data) -> Added:
        """Start a record in the file named `stem`."""
        record = _valid(type, data)
        check_free(self.tables, type, record.id, f"If this is another {type}, give it --id.")
        warnings = self._namesakes(type, record.id, set(whole_names(record)))
        warnings += [f"{problem.message} {problem.fix}" for problem in names.check(_alone(record))]
        if isinstance(record, Author):
            warnings += self._dates(record)
        return self._save(self._file(type, stem), data, ("id",), warnings)

    def _append(self, type: str, source: Sourced[Named], path: tuple[str, ...], item: object) -> Added:
        """Add an item to the list at `path` in a record."""
        record = source.record
        data = record.model_dump(by_alias=True, exclude_defaults=True)
        if item in _list_at(data, path):
            raise InputError(f"{record.id} has that already.")
        _list_at(data, path).append(item)
        changed = _valid(type, data, record)
        warnings = self._namesakes(type, record.id, set(whole_names(changed)) - set(whole_names(record)))
        if record.review.status == "reviewed":
            warnings.append(f"{record.review.by} reviewed this record without the addition.")
        file = self._file(type, Path(source.file).stem)
        entry = self.draft.get(file, record.id)
        items = _list_at(entry, path)
        items.append(item)
        return self._save(file, entry, (*path, len(items) - 1), warnings)

    def _dates(self, author: Author) -> list[str]:
        tables = Tables(authors=[*self.tables.authors, Sourced(author, "")])
        found = (*lives.check(tables), *calendars.check(tables))
        return [problem.message for problem in found if not problem.file]

    def _namesakes(self, type: str, id: str, texts: set[str]) -> list[str]:
        claims = claims_of(self.tables)
        warnings = []
        for text in sorted(texts):
            rivals = set(claims.get((type, names.key_of(text)), ()))
            members = set(sharers(self.tables, type, text))
            if others := sorted((rivals | members) - {id}):
                todo = "" if id in members else f" Add {id} to an entry for it in aliases/shared-names/."
                warnings.append(f"{quoted(text)} also names {', '.join(others)}.{todo}")
        return warnings

    def _file(self, type: str, stem: str) -> str:
        return file_named(self.draft.folder, TABLES[type], stem)

    def _save(self, file: str, entry: Data, path: KeyPath, warnings: list[str]) -> Added:
        self.draft.put(file, entry["id"], entry)
        self.draft.save()
        return Added(self.draft.folder / file, self.draft.line(file, entry["id"], *path), warnings)


def _list_at(data: Data, path: tuple[str, ...]) -> list[Any]:
    """The list at `path`, which is started if it is missing."""
    data[path[0]] = data.get(path[0]) or ({} if path[1:] else [])
    return _list_at(data[path[0]], path[1:]) if path[1:] else cast(list[Any], data[path[0]])


def _alone(record: Named) -> Tables:
    tables = Tables()
    tables.add(Sourced(record, ""))
    return tables


def _valid(type: str, data: Data, before: Named | None = None) -> Named:
    """The record, unless it has a fault that it didn't have `before`."""
    faults = [message for _, message, _ in findings(TABLES[type], data)]
    if not faults:
        record = cast(Named, TABLES[type].model.model_validate(data))
        known = _faults(before) if before else []
        faults = [fault for fault in _faults(record) if fault not in known]
    if faults:
        raise InputError(f"Nothing was added. {' '.join(faults)}")
    return record


def _faults(record: Named) -> list[str]:
    found = [
        problem.message for kind in (scripts, editions, sources) for problem in kind.check(_alone(record))
    ]
    return found + [f"{quoted(text)} has no letters." for _, text in names_of(record) if not fold(text)]
