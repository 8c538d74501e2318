"""Comparing with an earlier revision: no id is lost, no date changes its calendar, no source is outdated."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from shuhra.tables import layout
from shuhra.tables.checks.calendars import changed_calendar
from shuhra.tables.checks.vouching import outdated_sources
from shuhra.tables.collection import Moved, Sourced, Tables, stem_of
from shuhra.tables.document import read_document
from shuhra.tables.entries import entries_of, record_of
from shuhra.tables.git import contents, find_commit, git
from shuhra.tables.models import Author, Genre
from shuhra.tables.problems import Problem
from shuhra.tables.schemas import file_schema

VANISHED = (
    "Ids are permanent. Restore each record, or list its id in the `former_ids` of the one that replaces it."
)


def _changed_files(root: Path, base: str) -> Iterator[tuple[str, bytes]]:
    """The files that differ from `base`, with the content that they had there."""
    commit = find_commit(root, base)
    options = ("--name-status", "--relative", "--find-renames=100%", "--diff-filter=MDTR")
    listed = git(root, "-c", "core.quotePath=false", "diff", *options, commit, "--", *layout.FOLDERS)
    changes = [line.split("\t")[1:] for line in listed.decode(errors="replace").split("\n")[:-1]]
    # A file that only went to another folder is as it was.
    files = [old for old, *new in changes if stem_of(old) not in map(stem_of, new) and old.isprintable()]
    return contents(root, {file: f"{commit}:./{file}" for file in files})


def compare_with_history(tables: Tables, root: Path, base: str = "HEAD") -> list[Problem]:
    """The problems of what has changed since git's revision `base`. May raise `NoHistory`."""
    changed = list(_changed_files(root, base))
    current = {
        (type, id): source
        for type, sources in tables.by_type().items()
        for source in sources
        for id in (*source.record.former_ids, source.record.id)
    }
    moved = tables.moved()
    problems: list[Problem] = []
    for file, content in changed:
        table = layout.table_of(file)
        if table is None or table.noun not in tables.by_type():
            continue
        for entry in entries_of(read_document(content, file, file_schema(table)), table, []) or []:
            for id in entry.ids():
                if (table.noun, id) not in current and not tables.is_unread(table.noun, id):
                    message = f"The {table.noun} id `{id}` was here at {base}, and is gone."
                    problems.append(Problem(file, entry.lines[()], message, VANISHED))
            if (old := record_of(entry, [])) and (new := current.get((table.noun, old.record.id))):
                problems += _suspect_changes(old, new, moved)
    return problems


def _suspect_changes(old: Sourced[Any], new: Sourced[Any], moved: Moved) -> Iterator[Problem]:
    if isinstance(old.record, Author) and old.record.id == new.record.id:
        yield from changed_calendar(old.record, new)
    if not isinstance(old.record, Genre):
        yield from outdated_sources(old, new, moved)
