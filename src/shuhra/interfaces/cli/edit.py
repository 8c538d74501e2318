"""`shuhra edit`"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from shuhra.curation.edit import merging, moving, splitting
from shuhra.curation.edit.editing import Edit
from shuhra.interfaces.cli import options
from shuhra.interfaces.cli.changing import changing
from shuhra.tables.layout import editable_root


@click.group("edit")
def command() -> None:
    """Merge, rename, move or split records, with every reference to them."""


def _common(function: Callable[..., None]) -> Callable[..., None]:
    return options.dry_run(options.editable_root(options.encoding(function)))


@command.command()
@click.argument("id")
@click.argument("into")
@click.option("--keep", metavar="KEY", multiple=True, help="In this conflict, INTO is right. Repeatable.")
@click.option("--take", metavar="KEY", multiple=True, help="In this conflict, ID is right. Repeatable.")
@_common
def merge(id: str, into: str, keep: tuple[str, ...], take: tuple[str, ...], **settings: Any) -> None:
    """Make the record ID part of the record INTO. Stops to ask where their facts conflict."""
    _run(lambda edit: merging.merge(edit, id, into, keep, take), **settings)


@command.command()
@click.argument("id")
@click.argument("new")
@_common
def rename(id: str, new: str, **settings: Any) -> None:
    """Give the record ID the id NEW. The old id keeps working."""
    _run(lambda edit: moving.rename(edit, id, new), **settings)


@command.command()
@click.argument("book")
@click.argument("author")
@click.option("--still-attributed", is_flag=True, help="It still circulates under its former author's name.")
@_common
def move(book: str, author: str, still_attributed: bool, **settings: Any) -> None:
    """File BOOK under AUTHOR: an id, anonymous or collective."""
    _run(lambda edit: moving.move(edit, book, author, still_attributed), **settings)


@command.command()
@click.argument("old", metavar="ID")
@click.argument("id", metavar="NEW")
@click.option("--ar", metavar="NAME", help="NEW's Arabic name. Default: that of ID.")
@click.option("--en", metavar="NAME", help="NEW's name in Latin letters. Default: that of ID.")
@click.option("--author", metavar="ID", help="The author of a new book. Default: that of ID.")
@click.option("--fact", "facts", metavar="KEY", multiple=True, help="A key to move, as in died or ids.viaf.")
@click.option("--alias", "aliases", metavar="NAME", multiple=True, help="An alias to move.")
@click.option("--shamela", "rows", type=int, metavar="ROW", multiple=True, help="A row of Shamela's to move.")
@click.option("--book", "books", metavar="ID", multiple=True, help="A book to move to a new author.")
@click.option("--referrer", "referrers", metavar="ID", multiple=True, help="A record that means NEW by ID.")
@_common
def split(old: str, root: Path | None, dry_run: bool, **part: Any) -> None:
    """Start the record NEW with a part of the record ID, which mixes up two people or two books.

    What the options name is moved, and all else stays. Each of the last five can be repeated.
    """
    _run(lambda edit: splitting.split(edit, old, splitting.SplitOff(**part)), root, dry_run)


def _run(change: Callable[[Edit], str], root: Path | None, dry_run: bool) -> None:
    root = editable_root(root)
    with changing(root):
        edit = Edit(root)
        done = change(edit)
        edit.save(dry_run)
    click.echo(f"{done}.{options.DRY_RUN * dry_run}")
    for file, text in sorted(edit.draft.texts.items()):
        click.echo(f"  {file}{'' if text else ' (removed)'}")
    for note in edit.notes:
        click.echo(f"Note: {note}")
