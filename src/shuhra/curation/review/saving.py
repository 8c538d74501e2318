"""Checking revised records as `shuhra check` would, and writing those that pass."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from shuhra.curation.draft import Draft
from shuhra.curation.finding import AUTHOR
from shuhra.curation.review.revising import Revision
from shuhra.tables import Problem, Sourced, Tables, check_tables, layout
from shuhra.tables.checks.calendars import changed_calendar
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


def _new_author(revision: Revision) -> str | None:
    author: str | None = revision.data.get(AUTHOR)
    return author if author != revision.subject.data.get(AUTHOR) else None


def _problems(tables: Tables, revisions: list[Revision]) -> list[Problem]:
    problems: list[Problem] = []
    new: dict[int, Sourced[Any]] = {}
    for revision in revisions:
        old = revision.subject.source
        record: Any = revision.subject.table.model.model_validate(_written(revision))
        file = layout.home(layout.BOOKS, author) if (author := _new_author(revision)) else old.file
        new[id(old)] = replace(old, record=record, file=file, sound=None)
        if isinstance(old.record, Author):
            problems += changed_calendar(old.record, new[id(old)])
    revised = Tables()
    for source in tables.sources():
        revised.add(new.get(id(source), source))
    return problems + check_tables(revised)


def drafted(root: Path, revisions: list[Revision]) -> Draft:
    """The files as the revisions leave them."""
    draft = Draft(root)
    for revision in revisions:
        file, id = revision.subject.source.file, revision.data["id"]
        if author := _new_author(revision):
            home = layout.file_named(root, layout.BOOKS, author)
            draft.put(home, id, _written(revision), draft.remove(file, id))
        elif revision.data != revision.subject.data:
            draft.put(file, id, _written(revision))
    return draft
