"""Collecting rows into a catalogue, with a notice for each one that isn't as it should be."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from shuhra.catalogs.rows import AuthorRow, BookRow, Catalog, CategoryRow
from shuhra.dates import DateError, Lifespan
from shuhra.dates.parsing import Era, Event
from shuhra.errors import InputError
from shuhra.sheets import Row, Sheet, cell_lifespan, cell_text
from shuhra.text import is_arabic

LABEL_CHARACTERS = 2_000
#: A build holds about 12 kB a row.
ROWS = 200_000

_Row = TypeVar("_Row", AuthorRow, BookRow, CategoryRow)


def shamela_number(text: str) -> int | None:
    """An id as one of Shamela's, if it can be one."""
    return int(text) if text.isdecimal() and len(text) < 10 and int(text) > 0 else None


def byte_count(text: str) -> int | None:
    """A text's size, if it is one."""
    return int(text) if text.isdecimal() and len(text) < 15 else None


def sorted_by_script(labels: Sequence[str]) -> tuple[str, str | None, tuple[str, ...]]:
    """The main label, which is in Arabic script if any is, the first in Latin letters, and the others."""
    ordered = sorted(labels, key=lambda label: not is_arabic(label))
    main, latin = next(iter(ordered), ""), next((label for label in ordered if not is_arabic(label)), None)
    return main, latin, tuple(dict.fromkeys(label for label in ordered if label not in (main, latin)))


class CatalogBuilder:
    """Takes rows in any order. `place` says where a row stands in the file: "row 12", "book 1673"."""

    def __init__(self, path: Path, namespace: str) -> None:
        self.path = path
        self.catalog = Catalog(namespace)
        self._places: dict[tuple[str, str], str] = {}

    def notice(self, place: str, message: str) -> None:
        """Say what is wrong with a row."""
        self.catalog.notices.append(f"{self.path.name}, {place}: {message}")

    def check_width(self, sheet: Sheet, row: Row) -> None:
        """Notice a row that has values beyond the last header."""
        if any(map(cell_text, row.cells[len(sheet.headers) :])):
            self.notice(
                f"row {row.number}",
                f"It has {len(row.cells)} cells under {len(sheet.headers)} headers, so its values may be in "
                "the wrong columns. Put quotation marks around a cell that has the separator in it.",
            )

    def check_count(self, rows: int) -> None:
        """Refuse a file once it has more rows than a build can hold in memory."""
        if rows > ROWS:
            raise InputError(f"{self.path} has more than the limit of {ROWS:,} rows.")

    def lifespan(
        self, place: str, value: object, era: Era | None = "ah", event: Event = "died"
    ) -> Lifespan | None:
        """The dates in a cell, or None with a notice if they can't be read."""
        try:
            return cell_lifespan(value, era, event)
        except DateError as error:
            self.notice(
                place, f"{error}, so the {'birth' if event == 'born' else 'death'} year is left unknown."
            )
            return None

    def add_author(self, place: str, row: AuthorRow) -> None:
        """Add a person."""
        self._check_labels(place, row.id, row.name, row.name_en or "", *row.other_names)
        row = replace(row, name_en=self.english(place, row.name_en)) if row.name_en else row
        self._add(place, "author", self.catalog.authors, row, lambda author: author.name)

    def add_book(self, place: str, row: BookRow) -> None:
        """Add an edition."""
        self._check_labels(place, row.id, row.title, row.title_en or "", *row.other_titles)
        row = replace(row, title_en=self.english(place, row.title_en)) if row.title_en else row
        self._add(place, "book", self.catalog.books, row, lambda book: book.title)

    def add_category(self, place: str, row: CategoryRow) -> None:
        """Add a subject heading."""
        self._check_labels(place, row.id, row.name)
        self._add(place, "category", self.catalog.categories, row, lambda category: category.name)

    def finish(self) -> Catalog:
        """The catalogue, in which every reference leads to a row."""
        catalog = self.catalog
        if not catalog.books and not catalog.authors:
            cause = next((notice for notice in catalog.notices if "left out" in notice), "")
            raise InputError(f"{self.path} has no books or authors. {cause}".strip())
        for row in list(catalog.books.values()):
            place = self._places["book", row.id]
            if not row.author_ids and not (row.openiti or "").startswith("MS"):  # a manuscript has none
                self.notice(place, f'"{row.title}" has no author. It is kept without one.')
            if missing := [author for author in row.author_ids if author not in catalog.authors]:
                self.notice(
                    place,
                    f'"{row.title}" points at the author {", ".join(missing)}, who is not in the '
                    "catalogue. It is kept without that author.",
                )
                row = replace(row, author_ids=tuple(a for a in row.author_ids if a in catalog.authors))
            if row.category_id is not None and row.category_id not in catalog.categories:
                self.notice(
                    place,
                    f'"{row.title}" points at the category {row.category_id}, which is not in the '
                    "catalogue. It is kept without a category.",
                )
                row = replace(row, category_id=None)
            catalog.books[row.id] = row
        return catalog

    def _add(
        self, place: str, kind: str, rows: dict[str, _Row], row: _Row, label: Callable[[_Row], str]
    ) -> None:
        if not row.id:
            self.notice(place, f'The {kind} "{label(row)}" has no id, so it is left out.')
        elif not label(row):
            self.notice(place, f"The {kind} {row.id} has no name, so it is left out.")
        elif row.id in rows:
            first = self._places[kind, row.id]
            where = f" ({first})" if first != place else ""
            self.notice(
                place,
                f'Duplicate id: the {kind} id {row.id} belongs to "{label(rows[row.id])}"{where}, '
                f'so "{label(row)}" is left out.',
            )
        else:
            self.check_count(len(rows) + 1)
            rows[row.id] = row
            self._places[kind, row.id] = place

    def english(self, place: str, label: str) -> str | None:
        """An English label, or None with a notice if it has Arabic letters."""
        if not is_arabic(label):
            return label or None
        self.notice(place, f'The English label "{label}" has Arabic letters in it, so it is not used.')
        return None

    def _check_labels(self, place: str, *labels: str) -> None:
        if (length := max(map(len, labels))) > LABEL_CHARACTERS:
            raise InputError(
                f"{self.path}, {place[:60]}: an id or a name has {length:,} characters, and the limit is "
                f"{LABEL_CHARACTERS:,}."
            )
