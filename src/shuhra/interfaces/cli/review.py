"""`shuhra review`"""

from pathlib import Path
from typing import Any

import click

from shuhra.counting import counted
from shuhra.errors import InputError
from shuhra.interfaces.cli import options
from shuhra.interfaces.cli.changing import changing


@click.group("review")
def command() -> None:
    """Send records to a scholar as a spreadsheet, and apply the answers."""


@command.command()
@click.argument("ids", nargs=-1)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    required=True,
    metavar="FILE",
    help="A new .xlsx or .csv file.",
)
@click.option(
    "--genre", "genres", metavar="ID", multiple=True, help="Its books and their authors. Repeatable."
)
@click.option(
    "--school", "schools", metavar="ID", multiple=True, help="Its authors and their books. Repeatable."
)
@click.option(
    "--region", "regions", metavar="ID", multiple=True, help="Likewise, with the regions inside it."
)
@click.option(
    "--century",
    "centuries",
    type=click.IntRange(1, 16),
    metavar="N",
    multiple=True,
    help="Likewise, by the century AH of the author's death.",
)
@click.option("--prominence", type=click.IntRange(1, 5), help="Only records of this prominence or more.")
@click.option("--type", type=click.Choice(["author", "book", "genre"]), help="Default: authors and books.")
@click.option("--limit", type=click.IntRange(min=1), help="The most records. The best known come first.")
@click.option(
    "--lang", type=click.Choice(["ar", "en"]), default="ar", show_default=True, help="The sheet's language."
)
@options.root
@options.encoding
def export(output: Path, lang: str, limit: int | None, root: Path | None, **filters: Any) -> None:
    """Write a sheet with a fact to a row, for the records that IDS and the options choose.

    An author's id brings their books too. A reviewed record comes only by its own id.
    """
    from shuhra.curation.review.choosing import Choice, chosen
    from shuhra.curation.review.values import Values
    from shuhra.curation.review.writing import check_sheet_name, write_sheet
    from shuhra.tables import checked_tables, find_root

    if not limit and not any(filters.values()):
        raise click.UsageError("Choose records: give ids, or an option such as --genre or --limit.")
    check_sheet_name(output)
    tables = checked_tables(find_root(root))
    subjects = chosen(tables, Choice(**filters))
    if not subjects:
        raise InputError("No record that awaits review fits all that was asked for.")
    kept = subjects[:limit]
    rows = write_sheet(output, Values(tables), kept, lang)
    cut = f", of {len(subjects):,} that fit" if len(kept) < len(subjects) else ""
    click.echo(f"Wrote {counted(rows, 'row')} to {output}: {counted(len(kept), 'record')}{cut}.")


@command.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--by", metavar="NAME", default="", help="The reviewer, for records whose rows name none.")
@click.option("--source", metavar="WORK", default="", help="The source, for records whose rows name none.")
@options.dry_run
@options.editable_root
@options.encoding
def import_(file: Path, by: str, source: str, dry_run: bool, root: Path | None) -> None:
    """Apply a filled-in sheet to the tables. Exits 1 if any of it is refused.

    A record is marked as reviewed only if each of its facts was confirmed, corrected or removed.
    """
    from shuhra.curation.review.importing import import_sheet, report
    from shuhra.tables.decoding import tidied
    from shuhra.tables.layout import editable_root

    root = editable_root(root)
    with changing(root):
        outcome = import_sheet(file, root, tidied(by), tidied(source), dry_run)
    click.echo(report(outcome) + options.DRY_RUN * dry_run)
    if outcome.refusals:
        raise SystemExit(1)
