"""Adding an alias or a record to the files, as `shuhra add` does."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from shuhra.errors import InputError
from shuhra.files import replacing
from shuhra.tables import layout
from shuhra.tables.checks import calendars, lives, names, scripts
from shuhra.tables.checks.references import suggestion
from shuhra.tables.checks.shared_names import claims_of
from shuhra.tables.collection import Sourced, Tables, names_of, whole_names
from shuhra.tables.decoding import tidied
from shuhra.tables.document import Document
from shuhra.tables.formatting import open_for_rewriting, render
from shuhra.tables.loading import load_tables
from shuhra.tables.models import AUTHORLESS, Author, Book, Genre
from shuhra.tables.problems import quoted
from shuhra.tables.validation import findings
from shuhra.text import fold

Named = Author | Book | Genre
_TABLES = {"author": layout.AUTHORS, "book": layout.BOOKS, "genre": layout.GENRES}


@dataclass
class Added:
    """Where something was written, and what its writer should look at next."""

    file: Path
    line: int
    warnings: list[str]


def find(tables: Tables, reference: str) -> tuple[str, Sourced[Named]]:
    """The type and record of an id, which may be a former one and may lack its type."""
    wanted, _, id = reference.strip().lower().rpartition(":")
    ids = {
        (type, known): source
        for type, sources in tables.by_type().items()
        for source in sources
        for known in (*source.record.former_ids, source.record.id)
        if wanted in ("", type)
    }
    found = [(type, ids[type, id]) for type in _TABLES if (type, id) in ids]
    if len(found) == 1:
        return found[0]
    if found:
        raise InputError(f"Say which: {' or '.join(f'{type}:{id}' for type, _ in found)}.")
    if any(tables.is_unread(type, id) for type in _TABLES if wanted in ("", type)):
        raise InputError(f"{quoted(reference)} is in no file that can be read. Run `shuhra check`.")
    hint = suggestion(id, [source for (_, known), source in ids.items() if known == source.record.id])
    raise InputError(f"No record has the id {quoted(reference)}.{hint}")


def id_of(tables: Tables, type: str, reference: str) -> str:
    """The current id of a record of one type."""
    return find(tables, f"{type}:{reference.removeprefix(f'{type}:')}")[1].record.id


class Editor:
    """Writes to the overlay if there is one, and otherwise to the tables."""

    def __init__(self, root: Path, overlay: Path | None = None) -> None:
        self.folder = overlay or root
        started = overlay is not None and any(layout.files_under(overlay))
        self.tables, _ = load_tables(root, overlay if started else None)

    def add_alias(self, reference: str, kind: str | None, text: str) -> Added:
        """Give a record one more name."""
        type, source = find(self.tables, reference)
        record, text = source.record, tidied(text)
        kinds = [field.replace("_", "-") for field, _ in record.aliases]
        kind = kind or ("popular-name" if type == "book" else "known-as")
        if kind not in kinds:
            raise InputError(f"{quoted(kind)} is not a kind of {type} alias. Use one of {', '.join(kinds)}.")
        for known in names_of(record):
            if names.covers(kind, text, *known):
                raise InputError(f"{quoted(text)} is already covered by the {known[0]} {quoted(known[1])}.")
        data = record.model_dump(by_alias=True, exclude_defaults=True)
        data.setdefault("aliases", {}).setdefault(kind, []).append(text)
        changed = _valid(type, data)
        warnings = self._namesakes(type, record.id, set(whole_names(changed)) - set(whole_names(record)))
        if record.review.status == "reviewed":
            warnings.append(f"{record.review.by} reviewed this record without the new alias.")

        document, entry = self._entry(type, Path(source.file).stem, record.id)
        entry["aliases"] = entry.get("aliases") or {}
        entry["aliases"][kind] = [*(entry["aliases"].get(kind) or []), text]
        index = len(entry["aliases"][kind]) - 1
        return self._save(type, document, entry, ("aliases", kind, index), warnings)

    def add_record(self, type: str, stem: str, data: dict[str, Any]) -> Added:
        """Start a record in the file named `stem`."""
        record = _valid(type, data)
        taken = {id for s in self.tables.by_type()[type] for id in (s.record.id, *s.record.former_ids)}
        if record.id in {*taken, *AUTHORLESS} or (type, record.id) in self.tables.unread:
            raise InputError(
                f"The {type} id `{record.id}` is taken. If this is another {type}, give it --id."
            )
        warnings = self._namesakes(type, record.id, set(whole_names(record)))
        warnings += [f"{problem.message} {problem.fix}" for problem in names.check(_alone(record))]
        if isinstance(record, Author):
            warnings += self._dates(record)
        document, entry = self._entry(type, stem, record.id)
        entry |= data
        return self._save(type, document, entry, ("id",), warnings)

    def _dates(self, author: Author) -> list[str]:
        tables = Tables(authors=[*self.tables.authors, Sourced(author, "")])
        found = (*lives.check(tables), *calendars.check(tables))
        return [problem.message for problem in found if not problem.file]

    def _namesakes(self, type: str, id: str, texts: set[str]) -> list[str]:
        claims = claims_of(self.tables)
        warnings = []
        for text in sorted(texts):
            key = names.key_of(text)
            rivals = set(claims.get((type, key), ()))
            members = {
                member
                for entry in self.tables.shared_names
                if entry.record.type == type and key in map(names.key_of, entry.record.names)
                for member in entry.record.members
            }
            if others := sorted((rivals | members) - {id}):
                todo = "" if id in members else f" Add {id} to an entry for it in aliases/shared-names.yaml."
                warnings.append(f"{quoted(text)} also names {', '.join(others)}.{todo}")
        return warnings

    def _entry(self, type: str, stem: str, id: str) -> tuple[Document, dict[str, Any]]:
        """A file, and the entry for `id` in it. Either is started if it is missing."""
        table = _TABLES[type]
        path = self.folder / table.pattern.replace("*", stem)
        document = open_for_rewriting(path, str(path), table) if path.exists() else Document(str(path))
        if not table.is_list:
            document.data = document.data or {"id": id}
            if document.data.get("id") != id:
                raise InputError(f"{path} holds another record. Run `shuhra check`.")
            return document, document.data
        document.data = document.data or []
        for entry in document.data:
            if isinstance(entry, dict) and entry.get("id") == id:
                return document, entry
        document.data.append({"id": id})
        return document, document.data[-1]

    def _save(
        self, type: str, document: Document, entry: Any, path: tuple[str | int, ...], warnings: list[str]
    ) -> Added:
        table = _TABLES[type]
        content = render(document, table).encode()
        with replacing(Path(document.file)) as draft:
            draft.write_bytes(content)
        within = (document.data.index(entry),) if table.is_list else ()
        line = open_for_rewriting(content, document.file, table).lines[*within, *path]
        return Added(Path(document.file), line, warnings)


def _alone(record: Named) -> Tables:
    tables = Tables()
    tables.add(Sourced(record, ""))
    return tables


def _valid(type: str, data: dict[str, Any]) -> Named:
    faults = [message for _, message, _ in findings(_TABLES[type], data)]
    if not faults:
        record: Any = _TABLES[type].model.model_validate(data)
        faults = [problem.message for problem in scripts.check(_alone(record))]
        faults += [f"{quoted(text)} has no letters." for _, text in names_of(record) if not fold(text)]
    if faults:
        raise InputError(f"Nothing was added. {' '.join(faults)}")
    return cast(Named, record)
