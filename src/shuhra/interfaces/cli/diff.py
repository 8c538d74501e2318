"""`shuhra diff`"""

from pathlib import Path

import click

from shuhra.interfaces.cli import options


@click.command("diff")
@click.argument("revision", metavar="REV")
@click.option(
    "--root",
    type=options.FOLDER,
    metavar="DIR",
    help="The folder of the tables, in a git repository. Default: those in or above the current folder.",
)
@options.catalog
@options.columns
@options.encoding
@click.option("--all", "whole", is_flag=True, help="List every change, however many there are.")
@click.option("--every-name", is_flag=True, help="Ask every name, and not only those near the changes. Slow.")
def command(
    revision: str,
    root: Path | None,
    catalog: Path | None,
    columns: tuple[str, ...],
    whole: bool,
    every_name: bool,
) -> None:
    """Write Markdown on what changed in effect since a git revision.

    It lists the records and facts that differ between REV and the working tree, and each name whose
    answer or status changes.
    """
    from shuhra.catalogs import read_catalog
    from shuhra.curation.diff import compare, report
    from shuhra.interfaces.cli.progress_bar import progress
    from shuhra.interfaces.cli.stopping import stoppable
    from shuhra.locations import tables_here

    options.check_columns(columns, catalog)
    root = root or tables_here() or Path()
    with stoppable("Stopped."):
        rows = read_catalog(catalog, columns) if catalog else None
        changes = compare(root.resolve(), revision, rows, lambda total: progress(total, "names"), every_name)
    click.echo(report(changes, whole), nl=False)
