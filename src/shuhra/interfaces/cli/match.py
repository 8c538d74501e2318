"""`shuhra match`"""

import sys
from pathlib import Path

import click

from shuhra.interfaces.cli import options


@click.command("match")
@click.argument("source", metavar="LIST", type=click.Path(path_type=Path))
@options.db
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="A .csv, .tsv, .xlsx or .jsonl file to write. Default: CSV on standard output.",
)
@click.option("--name-column", metavar="COLUMN", help="The names or titles to match.")
@click.option("--author-column", metavar="COLUMN", help='The titles\' authors, or "" to use none.')
@click.option("--date-column", metavar="COLUMN", help='The authors\' death years, or "" to use none.')
@click.option(
    "--type",
    type=click.Choice(["author", "book", "genre", "any"], case_sensitive=False),
    help="What the names are. Default: what the headers suggest.",
)
@click.option("--no-header", is_flag=True, help="The first row is a name like the others.")
@click.option(
    "--jobs", type=click.IntRange(min=1), metavar="N", help="Processes to use. Default: one a core."
)
def command(
    source: Path,
    db: Path | None,
    output: Path | None,
    name_column: str | None,
    author_column: str | None,
    date_column: str | None,
    type: str | None,
    no_header: bool,
    jobs: int | None,
) -> None:
    """Resolve a column of a CSV, TSV, XLSX or JSON Lines file.

    Every row and column is kept, and the answers are added beside them. A COLUMN is a header, or a
    number from 1. Columns that you don't name are found by their headers.
    """
    from shuhra.api import Resolver
    from shuhra.interfaces.lists.columns import Choices
    from shuhra.interfaces.lists.listing import survey
    from shuhra.interfaces.lists.output import check_output
    from shuhra.interfaces.lists.progress import progress
    from shuhra.interfaces.lists.running import match_list
    from shuhra.interfaces.lists.stopping import stoppable

    if output == Path("-"):
        output = None
    check_output(output, source, db)
    with stoppable(f"Stopped. {output} was not written." if output else "Stopped. The output is not whole."):
        listing = survey(source, Choices(name_column, author_column, date_column, type, no_header))
        resolver = Resolver.open(db)
        for notice in listing.notices:
            click.echo(notice, err=True)
        with progress(listing.length, "rows", bar=bool(output) or not sys.stdout.isatty()) as advance:
            tally = match_list(listing, resolver, output, jobs, advance)
    if output:
        click.echo(f"Wrote {output}.", err=True)
    click.echo(tally, err=True)
