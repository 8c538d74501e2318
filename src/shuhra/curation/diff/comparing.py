"""Comparing the working tree's tables with a revision's."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from multiprocessing import Process
from pathlib import Path
from tempfile import TemporaryDirectory

from shuhra.catalogs import Catalog
from shuhra.compiler import compile_tables
from shuhra.curation.diff.answers import Shift, answer_changes
from shuhra.curation.diff.records import RecordChanges, record_changes
from shuhra.curation.diff.revision import find_commit, tables_at
from shuhra.curation.diff.salvage import salvage
from shuhra.parallel import processes_for
from shuhra.tables import Problem, Tables, check_tables, load_tables
from shuhra.tables.loading import Progress, uncollected, unseen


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
    commit = find_commit(root, revision)
    with TemporaryDirectory(prefix="shuhra-diff-", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        with uncollected():
            after, problems = load_tables(root)
            before, earlier = tables_at(root, commit, after, {problem.file for problem in problems}, folder)
            errors_before, errors_after = _errors(before, earlier), _errors(after, problems)
            records = record_changes(before, after)
        was_empty = not any(before.by_type().values())
        changes = Changes(revision, commit, records, bool(catalog), was_empty, errors_before, errors_after)
        if not was_empty and _content(before) != _content(after):
            old, new = folder / "before.sqlite", folder / "after.sqlite"
            with _compiling(salvage(before) if errors_before else before, old, catalog):
                compile_tables(salvage(after) if errors_after else after, new, catalog)
            changes.names_asked, changes.shifts = answer_changes(
                old, new, records.renamed, progress, every_name
            )
    return changes


@contextmanager
def _compiling(tables: Tables, output: Path, catalog: Catalog | None) -> Iterator[None]:
    """Compile on another core while the block runs, if the tables are large enough to gain by it."""
    if processes_for(len(tables.books)) > 1:
        process = Process(target=_compile_quietly, args=(tables, output, catalog), daemon=True)
        process.start()
        try:
            yield
            process.join()
        finally:
            process.kill()
    else:
        yield
    if not output.exists():
        compile_tables(tables, output, catalog)


def _compile_quietly(tables: Tables, output: Path, catalog: Catalog | None) -> None:
    # The parent tries again if this fails, and is the one to report it or to answer Ctrl-C.
    with suppress(Exception, KeyboardInterrupt):
        compile_tables(tables, output, catalog)


def _errors(tables: Tables, problems: list[Problem]) -> int:
    return sum(problem.severity == "error" for problem in {*problems, *check_tables(tables)})


def _content(tables: Tables) -> list[tuple[str, object]]:
    return [(source.file, source.record) for source in tables.sources()]
