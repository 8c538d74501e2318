"""`shuhra build`."""

from pathlib import Path

import click

from shuhra.errors import InputError
from shuhra.interfaces.cli import options

_FILE = click.Path(path_type=Path, dir_okay=False)


@click.command("build")
@options.catalog
@click.option(
    "-o",
    "--output",
    type=_FILE,
    default="build/out/shuhra.sqlite",
    show_default=True,
    metavar="FILE",
    help="Where to write the artifact.",
)
@options.root
@options.overlay
@options.columns
@options.encoding
@click.option("--overrides", type=_FILE, metavar="FILE", help="Your decisions on doubtful links.")
@click.option("--report", type=_FILE, metavar="FILE", help="Write how each row was linked to this file.")
def command(
    catalog: Path | None,
    output: Path,
    root: Path | None,
    overlay: Path | None,
    columns: tuple[str, ...],
    overrides: Path | None,
    report: Path | None,
) -> None:
    """Check the tables, then compile them into one SQLite file."""
    from shuhra.artifact import is_another_file
    from shuhra.compiler import build
    from shuhra.compiler.links import check_report_name
    from shuhra.files import check_output
    from shuhra.interfaces.cli.progress_bar import progress
    from shuhra.tables import find_root

    if not catalog and (columns or overrides or report):
        raise click.UsageError("--column, --overrides and --report describe a catalogue; add --catalog FILE.")
    paths = [path.resolve() for path in (catalog, overrides, output, report) if path]
    if repeated := [path for path in paths if paths.count(path) > 1]:
        raise InputError(f"{repeated[0]} is named twice and would be overwritten; choose another output.")
    check_output(output, catalog, overrides, is_database=True)
    if is_another_file(output):
        raise InputError(
            f"{output} is not an artifact and would be lost; delete it, or choose another output."
        )
    if report:
        check_output(report, catalog, overrides)
        check_report_name(report)
    built = build(
        find_root(root),
        output,
        catalog,
        columns=columns,
        overrides=overrides,
        overlay=overlay,
        progress=lambda total: progress(total, "files"),
        announce=lambda step: click.echo(step, err=True),
    )
    for notice in built.notices:
        click.echo(notice, err=True)
    if catalog:
        click.echo(built.links.report())
    if report:
        built.links.write_report(report)
    counts = ", ".join(f"{built.counts.get(table, 0):,} {table}" for table in ("authors", "books", "genres"))
    click.echo(f"Wrote {output}: {counts}. Content hash {built.content_hash[:16]}.")
