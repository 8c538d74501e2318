"""`shuhra add`"""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from shuhra.errors import InputError
from shuhra.interfaces.cli import options

if TYPE_CHECKING:
    from shuhra.catalogs import AuthorRow, BookRow, Catalog
    from shuhra.tables.editing import Added, Editor

Row = TypeVar("Row")

_root = click.option(
    "--root",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="The folder of the tables. Default: those in or above the current folder.",
)


@click.group("add")
def command() -> None:
    """Add an alias, or start a record from a catalogue's row. Warns of namesakes."""


def _record_options(function: Callable[..., None]) -> Callable[..., None]:
    for option in (
        options.overlay,
        _root,
        options.columns,
        click.option("--prominence", type=click.IntRange(1, 5), default=2, show_default=True),
        click.option("--id", metavar="ID", help="The record's permanent id. Default: made from --en."),
        click.option("--ar", metavar="NAME", help="The Arabic name. Default: the row's."),
        click.option("--en", metavar="NAME", help="The name in Latin letters, unless the row has it."),
        click.option(
            "--catalog",
            type=click.Path(path_type=Path),
            metavar="FILE",
            required=True,
            help="The catalogue that has the row.",
        ),
        click.argument("row_id", metavar="ROW"),
    ):
        function = option(function)
    return function


@command.command()
@click.argument("record")
@click.argument("name")
@click.option("--kind", metavar="KIND", help="Such as kunya. Default: known-as, or popular-name for a book.")
@_root
@options.overlay
def alias(record: str, name: str, kind: str | None, root: Path | None, overlay: Path | None) -> None:
    """Give the record with the id RECORD one more NAME."""
    _show(_editor(root, overlay).add_alias(record, kind, name), "Added the alias")


@command.command()
@_record_options
def author(
    row_id: str,
    catalog: Path,
    columns: tuple[str, ...],
    root: Path | None,
    overlay: Path | None,
    **given: Any,
) -> None:
    """Start an author's record from the catalogue's author with the id ROW."""
    from shuhra.catalogs import parse_person, read_catalog
    from shuhra.dates import Date
    from shuhra.tables.years import canonical

    rows, editor = read_catalog(catalog, columns), _editor(root, overlay)
    row = _row(rows.authors, row_id, "author", catalog)
    if known := _author_id(editor, row):
        raise InputError(f"Author {row.id} already has a record: author:{known}.")
    data = _start(parse_person(row.name)[0], row.name_en, **given)
    if row.died_ah:
        data["died"] = canonical(Date(row.died_ah, row.died_qualifier))
    if ids := {key: id for key, id in (("shamela", row.shamela_id), ("openiti", row.openiti)) if id}:
        data["ids"] = ids
    added = editor.add_record("author", data["id"], data)
    others = {other.id: parse_person(other.name) for other in rows.authors.values() if other is not row}
    added.warnings += _alike(data["name"]["ar"], others, "Another person, or this one again?")
    _show(added, f"Started author:{data['id']}")


@command.command()
@_record_options
@click.option(
    "--author", metavar="ID", help="The author's record, or anonymous or collective. Default: the row's."
)
@click.option("--genre", "genres", metavar="ID", multiple=True, help="Default: that of the row's category.")
def book(
    row_id: str,
    catalog: Path,
    columns: tuple[str, ...],
    root: Path | None,
    overlay: Path | None,
    author: str | None,
    genres: tuple[str, ...],
    **given: Any,
) -> None:
    """Start a book's record from the catalogue's book with the id ROW."""
    from shuhra.catalogs import parse_title, read_catalog

    rows, editor = read_catalog(catalog, columns), _editor(root, overlay)
    row = _row(rows.books, row_id, "book", catalog)
    for source in editor.tables.books:
        if any(edition.shamela == row.shamela_id for edition in source.record.editions):
            raise InputError(f"Book {row.id} already has a record: book:{source.record.id}.")

    def titles(book: "BookRow") -> tuple[str, ...]:
        return parse_title(
            book.title, rows.authors[book.author_ids[0]].name if book.author_ids else None
        ).titles

    data = _start(titles(row)[0], row.title_en, **given)
    data["genres"] = _genres(editor, rows, row, genres)
    if row.shamela_id:
        data["editions"] = [{"shamela": row.shamela_id}]
    added = editor.add_record("book", _books_file(editor, rows, row, author), data)
    others = {other.id: titles(other) for other in rows.books.values() if other is not row}
    added.warnings += _alike(data["name"]["ar"], others, "If it is this work, add it to `editions`.")
    _show(added, f"Started book:{data['id']}")


def _editor(root: Path | None, overlay: Path | None) -> "Editor":
    from shuhra.tables.editing import Editor
    from shuhra.tables.layout import editable_root, find_root

    return Editor(find_root(root) if overlay else editable_root(root), overlay)


def _row(rows: Mapping[str, Row], id: str, noun: str, catalog: Path) -> Row:
    if id not in rows:
        raise InputError(f"{catalog} has no {noun} with the id {id}.")
    return rows[id]


def _start(
    arabic: str, latin: str | None, ar: str | None, en: str | None, id: str | None, prominence: int
) -> dict[str, Any]:
    from shuhra.tables.decoding import tidied
    from shuhra.tables.editing import id_from

    if not (en := en or latin):
        raise InputError(f"Give --en, the name in Latin letters. The row has only {arabic}.")
    name = {"ar": tidied(ar or arabic), "en": tidied(en)}
    return {
        "id": id or id_from(en),
        "name": name,
        "prominence": prominence,
        "review": {"status": "unreviewed"},
    }


def _author_id(editor: "Editor", row: "AuthorRow") -> str | None:
    for source in editor.tables.authors:
        if row.shamela_id in source.record.shamela_ids or (row.openiti or "") == source.record.ids.openiti:
            return source.record.id
    return None


def _books_file(editor: "Editor", rows: "Catalog", row: "BookRow", author: str | None) -> str:
    from shuhra.tables.models import AUTHORLESS

    if author:
        return (
            author
            if author in AUTHORLESS
            else editor.find(f"author:{author.removeprefix('author:')}")[1].record.id
        )
    if not row.author_ids:
        raise InputError(f"Book {row.id} has no author. Give --author: an id, anonymous or collective.")
    person = rows.authors[row.author_ids[0]]
    if known := _author_id(editor, person):
        return known
    raise InputError(
        f"No record is linked to the author, {person.name}. Give --author, or start one with "
        f"`shuhra add author {person.id}`."
    )


def _genres(editor: "Editor", rows: "Catalog", row: "BookRow", given: tuple[str, ...]) -> list[str]:
    if given:
        found = (editor.find(f"genre:{id.removeprefix('genre:')}")[1].record.id for id in given)
        return list(dict.fromkeys(found))
    category = rows.categories.get(row.category_id or "")
    for genre in editor.tables.genres:
        if category and category.shamela_id and genre.record.ids.shamela == category.shamela_id:
            return [genre.record.id]
    raise InputError(f"No genre is linked to the category of book {row.id}. Give --genre.")


def _alike(name: str, rows: Mapping[str, tuple[str, ...]], advice: str) -> list[str]:
    from shuhra.text import name_key

    key = name_key(name)
    ids = [id for id, forms in rows.items() if key in map(name_key, forms)]
    return [f"The catalogue's row {id} has the same name. {advice}" for id in ids]


def _show(added: "Added", what: str) -> None:
    click.echo(f"{what} at {added.file}:{added.line}")
    for warning in added.warnings:
        click.echo(f"Warning: {warning}")
