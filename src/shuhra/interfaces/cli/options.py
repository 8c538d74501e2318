"""Options that several commands share."""

import codecs
import io
from pathlib import Path

import click

from shuhra import locations

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


def _note_unused_tables(context: click.Context, _: click.Parameter, db: Path | None) -> Path | None:
    """Someone who stands in a clone expects its edits to count, and an installed Shuhra can't see them."""
    here = None if db or context.resilient_parsing else locations.tables_here()
    if here and not here.samefile(locations.tables_root()):
        click.echo(
            f"Note: this uses the tables that came with Shuhra, and not those in {here.absolute()}. To use "
            "your edits, run `./run` there in place of `shuhra`, or give --db a file made by `shuhra build`.",
            err=True,
        )
    return db


def check_columns(columns: tuple[str, ...], catalog: Path | None) -> None:
    """Refuse --column without --catalog."""
    if columns and catalog is None:
        raise click.UsageError("--column describes a catalogue, so it needs --catalog.")


def _read_in(context: click.Context, _: click.Parameter, name: str | None) -> None:
    from shuhra.decoding import reading_in

    try:
        # A text stream refuses the codecs that make no text, such as base64.
        codec = name and codecs.lookup(io.TextIOWrapper(io.BytesIO(), name).encoding).name
    except LookupError:
        raise click.BadParameter(f"{name!r} is no encoding. Write it like windows-1256 or utf-8.") from None
    context.with_resource(reading_in(codec, lambda notice: click.echo(notice, err=True)))


encoding = click.option(
    "--encoding",
    metavar="NAME",
    callback=_read_in,
    expose_value=False,
    help="For input that isn't Unicode, such as windows-1254. Default: a guess, which is printed.",
)
db = click.option(
    "--db",
    type=click.Path(path_type=Path),
    metavar="FILE",
    callback=_note_unused_tables,
    help="An artifact made by `shuhra build`. Default: the bundled one.",
)
root = click.option(
    "--root",
    type=FOLDER,
    metavar="DIR",
    help="The folder of the tables. Default: those in or above the current folder, else the bundled ones.",
)
editable_root = click.option(
    "--root",
    type=FOLDER,
    metavar="DIR",
    help="The folder of the tables. Default: those in or above the current folder.",
)
overlay = click.option(
    "--overlay", type=FOLDER, metavar="DIR", help="A folder of your own YAML to lay over the tables."
)
dry_run = click.option("--dry-run", is_flag=True, help="Say what would be done, and change nothing.")
DRY_RUN = " This was a dry run, so no file was changed."
catalog = click.option(
    "--catalog", type=click.Path(path_type=Path), metavar="FILE", help="A library's catalogue."
)
columns = click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="FIELD=HEADER",
    help="The header that a field has in your catalogue, as in title=العنوان. Repeatable.",
)
