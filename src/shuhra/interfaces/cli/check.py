"""`shuhra check`"""

import gc
import os
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from shuhra.interfaces.cli import options


@click.command("check")
@options.root
@options.overlay
@options.catalog
@options.columns
@options.encoding
@click.option("--base", metavar="REV", help="The git revision to compare ids and dates with. Default: HEAD.")
def command(
    root: Path | None, overlay: Path | None, catalog: Path | None, columns: tuple[str, ...], base: str | None
) -> None:
    """Report every problem in the tables as file:line. Exits 1 on an error."""
    from shuhra.interfaces.cli.progress_bar import progress
    from shuhra.locations import tables_here
    from shuhra.progress import unseen
    from shuhra.tables import check_tables, find_root, load_tables, report
    from shuhra.tables.checks import word_lists
    from shuhra.tables.coverage import coverage
    from shuhra.tables.git import NoHistory
    from shuhra.tables.history import compare_with_history
    from shuhra.tables.loading import uncollected
    from shuhra.tables.problems import has_errors

    options.check_columns(columns, catalog)
    is_bundled = root is None and tables_here() is None
    root = find_root(root)
    shown = partial(progress, noun="files") if sys.stderr.isatty() else unseen
    with uncollected():
        tables, problems = load_tables(root, overlay, shown)
        problems += [*check_tables(tables), *word_lists.check(root)]
        closing = [coverage(tables)]
        _keep_until_exit(tables)
    try:
        problems += compare_with_history(tables, root, base or "HEAD")
    except NoHistory as reason:
        if base is not None:
            raise NoHistory(f"Can't compare with --base: {reason}") from None
        if not is_bundled:
            closing.insert(0, f"Vanished ids were not looked for: {reason}")
    if is_bundled and overlay is None:
        closing.insert(
            0, "There are no tables here, so the bundled ones were checked. Give --root for others."
        )
    if catalog is not None:
        from shuhra.catalogs import read_catalog
        from shuhra.compiler.audit import audit, catalog_coverage
        from shuhra.curation.diff.salvage import salvage

        rows = read_catalog(catalog, columns)
        sound = salvage(tables) if has_errors(problems) else tables  # linking indexes them
        problems += audit(sound, rows)
        if not any(row.shamela_id for row in rows.books.values()):
            closing.append(
                f"No book of {catalog} has a Shamela id, so none was compared with its record. "
                "`shuhra build --report FILE` shows how the rows link."
            )
        closing.append(catalog_coverage(sound, rows))

    if os.environ.get("GITHUB_ACTIONS") == "true":
        workspace = os.environ.get("GITHUB_WORKSPACE", ".")
        for problem in sorted(set(problems), key=lambda problem: (problem.severity, problem)):
            laid_over = overlay is not None and problem.file.startswith(f"{overlay.as_posix()}/")
            file = os.path.relpath(problem.file if laid_over else root / problem.file, workspace)
            click.echo(replace(problem, file=Path(file).as_posix()).annotation())
    click.echo("\n\n".join([report(problems), *closing]))
    if has_errors(problems):
        raise SystemExit(1)


def _keep_until_exit(value: object) -> None:
    """Neither collect nor free a value. For large tables, that would take a third of the command's time."""
    cycle = [value]
    cycle.append(cycle)
    gc.freeze()
