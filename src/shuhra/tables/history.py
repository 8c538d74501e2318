"""Comparing with an earlier revision: no id is lost, and no date has changed its calendar."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

from shuhra.errors import InputError
from shuhra.tables import layout
from shuhra.tables.checks.calendars import changed_calendar
from shuhra.tables.collection import Tables
from shuhra.tables.document import read_document
from shuhra.tables.entries import entries_of, record_of
from shuhra.tables.problems import Problem
from shuhra.tables.schemas import file_schema

VANISHED = (
    "Ids are permanent. Restore each record, or list its id in the `former_ids` of the one that replaces it."
)


class NoHistory(InputError):
    """There is no earlier revision to compare with."""


def _git(root: Path, *arguments: str, stdin: bytes = b"") -> bytes | None:
    try:
        done = subprocess.run(["git", *arguments], cwd=root, input=stdin, capture_output=True, check=False)
    except OSError:
        raise NoHistory("git is not installed") from None
    return done.stdout if done.returncode == 0 else None


def _changed_files(root: Path, base: str) -> Iterator[tuple[str, bytes]]:
    """The files that differ from `base`, with the content that they had there."""
    if _git(root, "rev-parse", "--git-dir") is None:
        raise NoHistory(f"{root} is not in a git repository")
    found = _git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{base}^{{commit}}")
    if found is None:
        raise NoHistory(f"git knows no revision {base}")
    commit = found.decode().strip()
    options = ("--name-only", "-z", "--relative", "--no-renames", "--diff-filter=MDT")
    listed = _git(root, "diff", *options, commit, "--", *layout.FOLDERS)
    if listed is None:
        raise NoHistory(f"git can't compare the tables with {base}")
    files = [file for file in listed.decode(errors="replace").split("\0") if file and file.isprintable()]
    request = "".join(f"{commit}:./{file}\n" for file in files).encode()
    blobs, start = _git(root, "cat-file", "--batch", stdin=request), 0
    if blobs is None:
        raise NoHistory(f"git can't read the tables of {base}")
    for file in files:
        end = blobs.index(b"\n", start)
        size, start = blobs[start:end].split()[-1], end + 1
        if size.isdigit():
            yield file, blobs[start : start + int(size)]
            start += int(size) + 1


def compare_with_history(tables: Tables, root: Path, base: str = "HEAD") -> list[Problem]:
    """The problems of what has changed since git's revision `base`. May raise `NoHistory`."""
    kept = {
        type: {id for source in sources for id in (source.record.id, *source.record.former_ids)}
        for type, sources in tables.by_type().items()
    }
    authors = {source.record.id: source for source in tables.authors}
    problems: list[Problem] = []
    for file, content in _changed_files(root, base):
        table = layout.table_of(file)
        if table is None or table.noun not in kept:
            continue
        for entry in entries_of(read_document(content, file, file_schema(table)), table, []) or []:
            if table is layout.AUTHORS and (old := record_of(entry, [])) and old.record.id in authors:
                problems += changed_calendar(old.record, authors[old.record.id])
            for id in entry.ids() - kept[table.noun]:
                if not tables.is_unread(table.noun, id):
                    message = f"The {table.noun} id `{id}` was here at {base}, and is gone."
                    problems.append(Problem(file, entry.lines[()], message, VANISHED))
    return problems
