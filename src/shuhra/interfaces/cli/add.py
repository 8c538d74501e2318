"""`shuhra add`"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from shuhra.interfaces.cli import options
from shuhra.interfaces.cli.changing import changing

if TYPE_CHECKING:
    from shuhra.curation.add.editor import Added, Editor


@click.group("add")
def command() -> None:
    """Add an alias, an edition or a source, or start a record. Warns of namesakes."""


def _record_options(function: Callable[..., None]) -> Callable[..., None]:
    for option in (
        options.encoding,
        options.overlay,
        options.editable_root,
        options.columns,
        click.option("--prominence", type=click.IntRange(1, 5), default=2, show_default=True),
        click.option("--id", metavar="ID", help="The record's permanent id. Default: made from --en."),
        click.option("--ar", metavar="NAME", help="The Arabic name. Default: the row's."),
        click.option("--en", metavar="NAME", help="The name in Latin letters, unless the row has it."),
        click.option(
            "--catalog", type=click.Path(path_type=Path), metavar="FILE", help="The catalogue that has ROW."
        ),
        click.argument("row_id", metavar="[ROW]", required=False),
    ):
        function = option(function)
    return function


@command.command()
@click.argument("record")
@click.argument("name")
@click.option("--kind", metavar="KIND", help="Such as kunya. Default: known-as, or popular-name for a book.")
@options.editable_root
@options.overlay
@options.encoding
def alias(record: str, name: str, kind: str | None, root: Path | None, overlay: Path | None) -> None:
    """Give the record with the id RECORD one more NAME."""
    with _editor(root, overlay) as editor:
        _show(editor.add_alias(record, kind, name), "Added the alias")


@command.command()
@click.argument("book")
@click.option("--editor", metavar="NAME")
@click.option("--publisher", metavar="NAME")
@click.option("--place", metavar="NAME")
@click.option("--year", metavar="YEAR", help="1419/1998, 1419, 1998 CE or 1879-1901 CE.")
@click.option("--volumes", type=int)
@options.editable_root
@options.overlay
@options.encoding
def edition(book: str, root: Path | None, overlay: Path | None, **imprint: Any) -> None:
    """Give BOOK a printed edition that Shamela lacks."""
    with _editor(root, overlay) as editor:
        _show(editor.add_edition(book, imprint), "Added the edition")


@command.command()
@click.argument("record")
@click.argument("citation", nargs=-1, required=True, metavar="WORK [AT]")
@click.option("--for", "keys", metavar="KEY", multiple=True, help="A key that it confirms. Repeatable.")
@click.option("--says", type=(str, str), metavar="KEY VALUE", multiple=True, help="Where it differs from us.")
@options.editable_root
@options.overlay
@options.encoding
def source(
    record: str,
    citation: tuple[str, ...],
    keys: tuple[str, ...],
    says: tuple[tuple[str, str], ...],
    root: Path | None,
    overlay: Path | None,
) -> None:
    """Cite a source for RECORD, as in: kahhala 13/202 --for born --says died 677."""
    said = {key: _year(key, text, is_said=True) if key in ("born", "died") else text for key, text in says}
    with _editor(root, overlay) as editor:
        _show(editor.add_source(record, " ".join(citation), list(keys), said), "Added the source")


@command.command()
@_record_options
@click.option("--died", metavar="YEAR", help="AH unless it says CE: 832, about 832, 1429 CE, or living.")
@click.option("--born", metavar="YEAR", help="In the same forms.")
@click.option("--theology", metavar="ID", help="Such as ashari.")
@click.option("--field", "fields", metavar="ID", multiple=True, help="Such as jurist. Repeatable.")
def author(
    row_id: str | None,
    catalog: Path | None,
    columns: tuple[str, ...],
    root: Path | None,
    overlay: Path | None,
    died: str | None,
    born: str | None,
    theology: str | None,
    fields: tuple[str, ...],
    **given: Any,
) -> None:
    """Start an author's record from --ar and --en, or from a catalogue's author with the id ROW."""
    from shuhra.curation.add import rows
    from shuhra.curation.draft import cleaned

    _check_source(row_id, catalog, columns, {"--ar": given["ar"], "--en": given["en"]})
    dates = {key: _year(key, text) for key, text in (("born", born), ("died", died)) if text is not None}
    with _editor(root, overlay) as editor:
        row = rows.author(editor.tables, catalog, columns, row_id) if catalog and row_id else rows.Start()
        data: dict[str, Any] = (
            row.record(**given) | dates | cleaned({"theology": theology, "fields": [*fields]})
        )
        added = editor.add_record("author", data["id"], data)
    added.warnings += row.alike(data["name"]["ar"], "Another person, or this one again?")
    _show(added, f"Started author:{data['id']}{_death(data.get('died'))}")


@command.command()
@_record_options
@click.option(
    "--author", metavar="ID", help="The author's record, or anonymous or collective. Default: the row's."
)
@click.option("--genre", "genres", metavar="ID", multiple=True, help="Default: that of the row's category.")
@click.option(
    "--role", help="What the author did, if not write it: compiler, abridger, translator or editor."
)
@click.option("--attributed-to", metavar="ID", multiple=True, help="Another under whose name it circulates.")
def book(
    row_id: str | None,
    catalog: Path | None,
    columns: tuple[str, ...],
    root: Path | None,
    overlay: Path | None,
    author: str | None,
    genres: tuple[str, ...],
    role: str | None,
    attributed_to: tuple[str, ...],
    **given: Any,
) -> None:
    """Start a book's record from --ar, --en, --author and --genre, or from a catalogue's book ROW."""
    from shuhra.curation.add import rows
    from shuhra.curation.draft import cleaned
    from shuhra.curation.finding import author_id, id_of

    needed = {"--ar": given["ar"], "--en": given["en"], "--author": author, "--genre": genres}
    _check_source(row_id, catalog, columns, needed)
    with _editor(root, overlay) as editor:
        author = author and author_id(editor.tables, author)
        ids = list(dict.fromkeys(id_of(editor.tables, "genre", genre) for genre in genres))
        row = rows.Start(fields={"genres": ids}, author=author or "")
        if catalog and row_id:
            row = rows.book(editor.tables, catalog, columns, row_id, author, ids)
        others = [id_of(editor.tables, "author", other) for other in attributed_to]
        data = row.record(**given) | cleaned({"role": role, "attributed_to": others})
        added = editor.add_record("book", row.author, data)
    added.warnings += row.alike(data["name"]["ar"], "If it is this work, add it to `editions`.")
    _show(added, f"Started book:{data['id']}")


@contextmanager
def _editor(root: Path | None, overlay: Path | None) -> Iterator["Editor"]:
    from shuhra.curation.add.editor import Editor
    from shuhra.tables.layout import editable_root, find_root

    root = find_root(root) if overlay else editable_root(root)
    with changing(overlay or root):
        yield Editor(root, overlay)


def _check_source(
    row_id: str | None, catalog: Path | None, columns: tuple[str, ...], needed: Mapping[str, object]
) -> None:
    """A record starts from a row of a catalogue, or else from all the `needed` options."""
    if row_id and not catalog:
        raise click.UsageError(
            f"ROW is an id in a --catalog. With none, give {', '.join(needed)} in its place."
        )
    if not row_id and (catalog or columns):
        raise click.UsageError("Give ROW, the id of the catalogue's row.")
    if not row_id and (missing := [option for option, value in needed.items() if not value]):
        raise click.UsageError(f"Give {', '.join(missing)}, or a ROW of a --catalog.")


def _year(event: Any, text: str, is_said: bool = False) -> int | str:
    from shuhra.dates import DateError
    from shuhra.tables.years import canonical, read_year, said_death

    try:
        return said_death(text) if is_said and event == "died" else canonical(read_year(text, event))
    except DateError as error:
        raise click.BadParameter(f"{error}.", param_hint="--says" if is_said else f"--{event}") from None


def _death(died: int | str | None) -> str:
    """The death in both calendars, so that a year in the wrong one shows."""
    from shuhra.dates.calendar import common_years
    from shuhra.dates.wording import date_words
    from shuhra.tables.years import read_year

    date = None if died is None else read_year(died, "died")
    return f" (died {date_words(date)}, about {common_years(date.year)[0]} CE)" if date else ""


def _show(added: "Added", what: str) -> None:
    click.echo(f"{what} at {added.file}:{added.line}")
    for warning in added.warnings:
        click.echo(f"Warning: {warning}")
