"""Checking revised records as `shuhra check` would, and writing those that pass."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

from shuhra.curation.review.facts import AUTHOR
from shuhra.curation.review.revising import Revision
from shuhra.errors import InputError
from shuhra.files import replacing
from shuhra.tables import Problem, Sourced, Tables, check_tables, layout
from shuhra.tables.checks.calendars import changed_calendar
from shuhra.tables.collection import KeyPath
from shuhra.tables.document import Document
from shuhra.tables.formatting import open_for_rewriting, render
from shuhra.tables.models import Author
from shuhra.tables.validation import findings


def vet(tables: Tables, revisions: list[Revision]) -> list[str]:
    """Refuse each revision that would bring an error into the tables. Returns the others' new warnings."""
    for revision in revisions:
        faults = [message for _, message, _ in findings(revision.subject.table, _written(revision))]
        if revision.subject.type == "book" and AUTHOR not in revision.data:
            faults.append("A book's author can't be removed. Correct it to مجهول (anonymous).")
        for message in faults:
            revision.refuse(message)
    known = {problem.message for problem in check_tables(tables)}
    accepted: list[Revision] = []
    warnings: list[Problem] = []

    def admit(batch: list[Revision]) -> None:
        # A check takes about a second, so a batch is tried whole, and halved only if it fails.
        found = [problem for problem in _problems(tables, accepted + batch) if problem.message not in known]
        errors = [problem for problem in found if problem.severity == "error"]
        if not errors:
            accepted.extend(batch)
            warnings[:] = found
        elif len(batch) > 1:
            admit(batch[: len(batch) // 2])
            admit(batch[len(batch) // 2 :])
        else:
            for problem in errors:
                batch[0].refuse(f"{problem.message} {problem.fix}")

    admit([revision for revision in revisions if not revision.refusals])
    return [f"{problem.file}: {problem.message}" for problem in warnings]


def _written(revision: Revision) -> dict[str, Any]:
    return {key: value for key, value in revision.data.items() if key != AUTHOR}


def _file(revision: Revision) -> str:
    """Where the record belongs once it is revised."""
    author = revision.data.get(AUTHOR)
    return layout.BOOKS.pattern.replace("*", author) if author else revision.subject.source.file


def _problems(tables: Tables, revisions: list[Revision]) -> list[Problem]:
    problems: list[Problem] = []
    new: dict[int, Sourced[Any]] = {}
    for revision in revisions:
        old = revision.subject.source
        record: Any = revision.subject.table.model.model_validate(_written(revision))
        new[id(old)] = replace(old, record=record, file=_file(revision), sound=None)
        if isinstance(old.record, Author):
            problems += changed_calendar(old.record, new[id(old)])
    revised = Tables()
    for source in tables.sources():
        revised.add(new.get(id(source), source))
    return problems + check_tables(revised)


def new_contents(root: Path, revisions: list[Revision]) -> dict[Path, str]:
    """The text of each file that the revisions change, which is empty if it has lost its last book."""
    documents: dict[str, Document] = {}
    tables: dict[str, layout.Table] = {}
    leaving: dict[str, list[str]] = defaultdict(list)
    for revision in revisions:
        table, home, entry = revision.subject.table, revision.subject.source.file, _written(revision)
        for file in {home, _file(revision)} - documents.keys():
            path, tables[file] = root / file, table
            documents[file] = open_for_rewriting(path, file, table) if path.exists() else Document(file)
        if _file(revision) == home:
            old = documents[home].data
            _replace(
                documents[home],
                [entry if e["id"] == entry["id"] else e for e in old] if table.is_list else entry,
            )
        else:
            leaving[home].append(entry["id"])
            documents[_file(revision)].data = [*(documents[_file(revision)].data or []), entry]
    for file, ids in leaving.items():
        if documents[file].comments:
            raise InputError(
                f"Nothing was imported. {ids[0]} changes its author, and {file} has comments "
                "that may be about it. Move the book by hand."
            )
        _replace(documents[file], [entry for entry in documents[file].data if entry["id"] not in ids] or None)
    return {root / file: render(document, tables[file]) for file, document in documents.items()}


def _replace(document: Document, data: Any) -> None:
    """Give a document new values. Each comment stays with its value, or else goes above the next one."""
    moved = {path: _new_path(path, document.data, data) for path in document.lines}
    document.lines = {new: document.lines[old] for old, new in moved.items() if new is not None}
    document.data = data


def _new_path(path: KeyPath, old: Any, new: Any) -> KeyPath | None:
    if not path:
        return ()
    key = path[0]
    if isinstance(old, list) and isinstance(new, list):
        if old[int(key)] in new:
            key = new.index(old[int(key)])
        elif len(old) != len(new):
            return None
    elif not isinstance(new, dict) or key not in new:
        return None
    rest = _new_path(path[1:], old[path[0]], new[key])
    return None if rest is None else (key, *rest)


def save(contents: dict[Path, str]) -> None:
    """Write the files. A book that moves is written to its new file before its old one is deleted."""
    for path, text in sorted(contents.items(), key=lambda item: not item[1]):
        if text:
            with replacing(path.resolve()) as draft:
                draft.write_bytes(text.encode())
        else:
            path.unlink()
