"""Comparing the working tree's tables with a revision's."""

from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from shuhra.catalogs import Catalog
from shuhra.compiler import compile_tables
from shuhra.interfaces.diff.answers import Progress, Shift, answer_changes
from shuhra.interfaces.diff.records import RecordChanges, record_changes
from shuhra.interfaces.diff.revision import copy_tables, find_commit
from shuhra.interfaces.diff.salvage import salvage
from shuhra.tables import Tables, check_tables, load_tables


@dataclass
class Changes:
    """Everything that differs in effect."""

    revision: str
    commit: str
    records: RecordChanges
    has_catalog: bool
    #: Whether the revision has no record that can be read, and so no answers to compare.
    was_empty: bool
    #: The number of errors that today's checks find on each side.
    errors_before: int
    errors_after: int
    names_asked: int = 0
    shifts: list[Shift] = field(default_factory=list)


def compare(
    root: Path,
    revision: str,
    catalog: Catalog | None = None,
    progress: Progress = lambda _: nullcontext(lambda: None),
) -> Changes:
    """What the tables under `root` do differently from those at `revision`, both read by today's code."""
    commit = find_commit(root, revision)
    after, errors_after = _read(root)
    with TemporaryDirectory(prefix="shuhra-diff-", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        before, errors_before = _read(folder) if copy_tables(root, commit, folder) else (Tables(), 0)
        was_empty = not any(before.by_type().values())
        records = record_changes(before, after)
        changes = Changes(revision, commit, records, bool(catalog), was_empty, errors_before, errors_after)
        if not was_empty and _content(before) != _content(after):
            old, new = folder / "before.sqlite", folder / "after.sqlite"
            compile_tables(salvage(before), old, catalog)
            compile_tables(salvage(after), new, catalog)
            changes.names_asked, changes.shifts = answer_changes(old, new, records.renamed, progress)
    return changes


def _read(root: Path) -> tuple[Tables, int]:
    tables, problems = load_tables(root)
    return tables, sum(problem.severity == "error" for problem in {*problems, *check_tables(tables)})


def _content(tables: Tables) -> list[tuple[str, object]]:
    sources = (*tables.authors, *tables.books, *tables.genres, *tables.honorifics, *tables.shared_names)
    return [(source.file, source.record) for source in sources]
