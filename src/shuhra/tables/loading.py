"""Reading a folder of tables."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from shuhra.errors import InputError
from shuhra.progress import Progress, unseen
from shuhra.tables import cache, layout
from shuhra.tables.checks import check_tables
from shuhra.tables.checks.calendars import SUSPICIONS
from shuhra.tables.checks.shared_names import declare_claims
from shuhra.tables.collection import Tables
from shuhra.tables.entries import WrittenRecord, record_of
from shuhra.tables.models import ID_PATTERN
from shuhra.tables.overlay import lay_over
from shuhra.tables.problems import Problem, has_errors, report
from shuhra.tables.reading import Unread, read_entries
from shuhra.tables.remains import Faulty, hidden_problems, with_suggestions


def checked_tables(root: Path, overlay: Path | None = None, progress: Progress = unseen) -> Tables:
    """The tables, if they have no error. Otherwise an `InputError` that lists the errors."""
    with uncollected():
        tables, problems = load_tables(root, overlay, progress)
        problems += check_tables(tables)
    problems = [problem for problem in problems if problem.fix not in SUSPICIONS]
    if has_errors(problems):
        errors = report(problem for problem in problems if problem.severity == "error")
        raise InputError(f"The tables in {root} have errors.\n\n{errors}")
    if overlay is not None:
        declare_claims(tables)
    return tables


def load_tables(
    root: Path, overlay: Path | None = None, progress: Progress = unseen
) -> tuple[Tables, list[Problem]]:
    """Every valid record under `root`, with `overlay` laid over them, and each file's own problems.

    `progress` counts the files when none of them is in the cache.
    """
    tables = Tables()
    problems: list[Problem] = []
    faulty: list[Faulty] = []
    with uncollected():
        entries = _read_folder(root, "", tables, problems, progress, faulty)
        if overlay is not None:
            # What remains of an overlay's file may be a correction, which can't be checked as a record.
            laid = _read_folder(overlay, f"{overlay.as_posix()}/", tables, problems, progress, [])
            for entry in (*entries, *laid):
                if entry.proven:
                    entry.data = entry.proven.record.model_dump(by_alias=True, exclude_unset=True)
            entries = lay_over(entries, laid, tables, problems)
        for entry in entries:
            if record := record_of(entry, problems):
                tables.add(record)
            else:
                _leave_out(tables, entry.table, entry.file, entry.ids() | set(entry.shared_names()))
                faulty.append(Faulty(entry))
        problems = [*with_suggestions(problems, tables, faulty), *hidden_problems(tables, faulty)]
    return tables, sorted(set(problems))


@contextmanager
def uncollected() -> Iterator[None]:
    """Pause the garbage collector, which takes a third of the time while many lasting objects are made."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def table_files(root: Path) -> list[str]:
    """The files of a folder of tables. A folder with none is an error."""
    files = list(layout.files_under(root))
    if not files:
        raise InputError(f"{root} has no tables: they belong in aliases/, genres/ and honorifics/ inside it.")
    return files


def _read_folder(
    folder: Path,
    prefix: str,
    tables: Tables,
    problems: list[Problem],
    progress: Progress,
    faulty: list[Faulty],
) -> list[WrittenRecord]:
    entries: list[WrittenRecord] = []
    files = table_files(folder)
    with (
        cache.opened(len(files)) as known,
        (progress if known and known.is_empty else unseen)(len(files)) as advance,
    ):
        for file in files:
            advance()
            table = layout.table_of(file)
            if table is None:
                problems.append(layout.misplaced(prefix + file))
                # Most often only the ending is wrong.
                if meant := layout.table_of(file.partition(".")[0] + ".yaml"):
                    _leave_out(tables, meant, file.partition(".")[0], set())
                continue
            try:
                entries += read_entries(f"{folder}/{file}", prefix + file, table, known, problems)
            except Unread as unread:
                _leave_out(tables, table, file, unread.ids)
                faulty += unread.rest
    return entries


def _leave_out(tables: Tables, table: layout.Table, file: str, ids: set[str]) -> None:
    if not table.is_list:
        ids = ids | {PurePosixPath(file).stem}
    tables.unread |= {(table.noun, id) for id in ids or {"*"}}
    # A malformed id is not the one that other records use.
    if table is layout.BOOKS and not all(re.fullmatch(ID_PATTERN, id) for id in ids):
        tables.unread.add((table.noun, "*"))
