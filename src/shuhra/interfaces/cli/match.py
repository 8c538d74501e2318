"""`shuhra match`"""

import sys
from pathlib import Path

import click

from shuhra.interfaces.cli import options


@click.command("match")
@click.argument("source", metavar="LIST", type=click.Path(path_type=Path))
@options.db
@options.encoding
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="A .csv, .tsv, .xlsx or .jsonl file to write, or a .mrc, .xml, .bib, .ris or .json copy of a "
    "bibliographic file with identifiers added. Default: CSV on standard output.",
)
@click.option("--name-column", metavar="COLUMN", help="The names or titles to match.")
@click.option("--author-column", metavar="COLUMN", help='The titles\' authors, or "" to use none.')
@click.option("--date-column", metavar="COLUMN", help='The authors\' death years, or "" to use none.')
@click.option("--born-column", metavar="COLUMN", help='The authors\' birth years, or "" to use none.')
@click.option(
    "--type",
    type=click.Choice(["author", "book", "genre", "any"], case_sensitive=False),
    help="What the names are. Default: what the headers suggest.",
)
@click.option("--no-header", is_flag=True, help="The first row is a name like the others.")
@click.option(
    "--identifiers",
    is_flag=True,
    help="Add the library heading, the year CE, and the VIAF, LC, Wikidata and OpenITI ids.",
)
@click.option(
    "--jobs", type=click.IntRange(min=1), metavar="N", help="Processes to use. Default: one a core."
)
@click.option("--scheduler", metavar="ADDRESS", help="Run on the Dask cluster whose scheduler is there.")
def command(
    source: Path,
    db: Path | None,
    output: Path | None,
    name_column: str | None,
    author_column: str | None,
    date_column: str | None,
    born_column: str | None,
    type: str | None,
    no_header: bool,
    identifiers: bool,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    """Resolve a column of a table, or the entries of a bibliographic file.

    LIST is CSV, TSV, XLSX, XLS, ODS, JSON Lines, one name a line, MARC 21, BibTeX, RIS, CSL-JSON or TEI,
    or - for standard input.

    Every row and column is kept, and the answers are added beside them. A COLUMN is a header, or a
    number from 1. Columns that you don't name are found by their headers.
    """
    from shuhra.api import Resolver
    from shuhra.files import check_output
    from shuhra.interfaces.cli.progress_bar import progress
    from shuhra.interfaces.cli.stopping import stoppable
    from shuhra.interfaces.lists.columns import Choices
    from shuhra.interfaces.lists.output import output_format
    from shuhra.interfaces.lists.running import Settings, match_list, survey
    from shuhra.sheets.piped import as_file

    if output == Path("-"):
        output = None
    if jobs and scheduler:
        raise click.UsageError("--jobs is for this machine; with --scheduler the cluster's workers are used.")
    output_format(output)
    check_output(output, source, db)
    stopped = f"Stopped. {output} was not written." if output else "Stopped. The output is not whole."
    with stoppable(stopped), as_file(source) as file:
        listing = survey(file, Choices(name_column, author_column, date_column, type, no_header, born_column))
        resolver = Resolver.open(db)
        for notice in listing.notices:
            click.echo(notice, err=True)
        with progress(listing.length, "rows", bar=bool(output) or not sys.stdout.isatty()) as advance:
            tally = match_list(listing, resolver, Settings(output, identifiers, jobs, scheduler), advance)
    if output:
        click.echo(f"Wrote {output}.", err=True)
    click.echo(tally, err=True)
