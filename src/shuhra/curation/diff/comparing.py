"""Comparing the working tree's tables with a revision's."""

from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from shuhra.catalogs import Catalog
from shuhra.curation.diff.answers import Shift, answer_changes
from shuhra.curation.diff.records import RecordChanges, record_changes
from shuhra.curation.diff.revision import tables_at
from shuhra.curation.diff.sides import compiling, compiling_once
from shuhra.progress import Progress, unseen
from shuhra.tables import Problem, Tables, check_tables, load_tables
from shuhra.tables.git import find_commit
from shuhra.tables.loading import uncollected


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
    progress: Progress = unseen,
    every_name: bool = False,
) -> Changes:
    """What the tables under `root` do differently from those at `revision`, both read by today's code."""
    with TemporaryDirectory(prefix="shuhra-diff-", ignore_cleanup_errors=True) as scratch:
        old, new = Path(scratch, "before.sqlite"), Path(scratch, "after.sqlite")
        with uncollected():
            changes = _compare_tables(root, revision, catalog, old, new)
        if new.exists():
            changes.names_asked, changes.shifts = answer_changes(
                old, new, changes.records.renamed, progress, every_name
            )
    return changes


def _compare_tables(root: Path, revision: str, catalog: Catalog | None, old: Path, new: Path) -> Changes:
    """The changes to the records. If an answer may differ, it also compiles the sides to `old` and `new`."""
    commit = find_commit(root, revision)
    after, problems = load_tables(root)
    before, earlier = tables_at(root, commit, after, {problem.file for problem in problems}, old.parent)
    was_empty = not any(before.by_type().values())
    with ExitStack() as meanwhile:
        if not was_empty and _content(before) != _content(after):
            meanwhile.enter_context(compiling(after, new, catalog))
            meanwhile.enter_context(compiling_once(before, old, catalog, f"{root.resolve()} at {commit}"))
        errors = _errors(before, earlier), _errors(after, problems)
        return Changes(revision, commit, record_changes(before, after), bool(catalog), was_empty, *errors)


def _errors(tables: Tables, problems: list[Problem]) -> int:
    return sum(problem.severity == "error" for problem in {*problems, *check_tables(tables)})


def _content(tables: Tables) -> list[tuple[str, object]]:
    return [(source.file, source.record) for source in tables.sources()]
