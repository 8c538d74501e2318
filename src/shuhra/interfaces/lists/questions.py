"""What a row of a list, or an entry of a bibliographic file, asks."""

from dataclasses import replace
from typing import NamedTuple

from shuhra.bibliography import BibEntry, Person
from shuhra.dates import DateError, Lifespan
from shuhra.dates.parsing import combined
from shuhra.index.entries import TYPES
from shuhra.interfaces.lists.columns import Columns, DateColumn
from shuhra.resolver.question import Imprint, Question
from shuhra.resolver.reading import LONGEST_QUERY, checked_text, read_question
from shuhra.sheets import cell_lifespan, cell_text, cell_value
from shuhra.sheets.values import is_error, without_list_marker
from shuhra.text import fold, is_arabic
from shuhra.text.wordlists import openings

#: How many of an entry's other titles, or of a person's other names, are weighed.
_MOST_ALTERNATIVES = 5


class RowFacts(NamedTuple):
    """The values in a row that bear on its answer."""

    name: str
    type: str | None
    author: str | None = None
    lifespan: Lifespan | None = None
    #: The values that couldn't be used: what each is, such as "date", and a sentence about it.
    unused: tuple[tuple[str, str], ...] = ()

    def question(self) -> Question:
        """The row as the resolver takes it."""
        author = self.author and checked_text(self.author, "author")
        return read_question(self.name, self.type, author=author, lifespan=self.lifespan)


def row_facts(cells: list[object], columns: Columns) -> RowFacts:
    """Read a row's cells. One with nothing to match has an empty name."""
    names = cells if columns.name is None else [cells[columns.name]]
    name = without_list_marker(", ".join(filter(None, (cell_value(cell, ", ") for cell in names))))
    stated = "" if columns.types is None else cell_text(cells[columns.types]).casefold()
    type = stated if stated in TYPES else columns.type
    if not name:
        return RowFacts("", type)
    unused: list[tuple[str, str]] = []
    author = "" if columns.author is None else _author(cells[columns.author], unused)
    lives = [life for column in columns.dates if (life := _life(cells[column.at], column, unused))]
    lifespan = combined(", ".join(life.text for life in lives), lives) if lives else None
    writer = author if author not in ("", name) else None
    if writer and columns.types is not None:
        type = type or "book"
    return RowFacts(name, type, writer, lifespan, tuple(unused))


def _author(cell: object, unused: list[tuple[str, str]]) -> str:
    if is_error(text := cell_text(cell)):
        unused.append(("author", f'The author is a spreadsheet\'s error, "{text}", so it was not used.'))
    return cell_value(cell, "; ")


def _life(cell: object, column: DateColumn, unused: list[tuple[str, str]]) -> Lifespan | None:
    try:
        life = cell_lifespan(cell, column.era, column.event)
    except DateError:
        unused.append(unread_date(cell_text(cell), "birth" if column.event == "born" else "death"))
        return None
    # Messages quote the date, so a bare year is given its header's calendar.
    if life and column.era and life.text.isdecimal():
        return life._replace(text=f"{life.text} {column.era.upper()}")
    return life


def unread_date(text: str, event: str = "birth or death") -> tuple[str, str]:
    """An item of `RowFacts.unused`."""
    return "date", f'"{text[:40]}" can\'t be read as a {event} year, so it was not used.'


def person_question(person: Person) -> Question:
    """Who a heading is, with its other scripts and forms as alternatives."""
    checked_text(person.full_names[0], "name")
    person = _as_marked(person)
    first, *others = (
        Question(name, "author", lifespan=person.lifespan, qualifier=_short(person.qualifier(name)))
        for name in [person.names[0], *_others(person.names)]
    )
    unread = "the heading's dates" if person.unread_dates else person.unread
    return replace(first, identifiers=person.identifiers, alternatives=tuple(others), unread=unread)


def work_question(entry: BibEntry, author_id: str | None) -> Question:
    """Which work an entry is. Each of its titles goes with the author's name in the same script."""
    author = entry.author and _as_marked(entry.author)
    imprint = Imprint(entry.editor, entry.publisher, entry.printed_at, entry.printed)

    def asked(title: str) -> Question:
        if author is None:
            return Question(title, "book", imprint=imprint)
        names = author.full_names
        name = next((name for name in names if is_arabic(name) == is_arabic(title)), names[0])
        return Question(title, "book", checked_text(name, "author"), author.lifespan, imprint=imprint)

    first, *others = map(asked, [checked_text(entry.titles[0], "title"), *_others(entry.titles)])
    # A qualifier that didn't settle who the author is may mean that the work is a namesake's.
    qualifier = author.qualifiers[0] if author and author.qualifiers and not author_id else ""
    unsettled = f"its author's qualifier “{qualifier[:60]}”" if qualifier and not _pseudo(qualifier) else None
    return replace(
        first,
        identifiers=entry.identifiers,
        alternatives=tuple(others),
        author_id=author_id,
        derived=entry.derived,
        unread=entry.unread or unsettled,
    )


def _as_marked(person: Person) -> Person:
    """A "Pseudo-" in one form of a name qualifies the others, which often lack it."""
    mark = next(filter(None, map(_pseudo, person.names)), None)
    return person._replace(qualifiers=(mark,)) if mark and person.names[1:] else person


def _pseudo(name: str) -> str | None:
    marks = openings("citations", "pseudo")
    return next((word for word in fold(name).split() if word in marks), None)


def _short(qualifier: str | None) -> str | None:
    return qualifier and checked_text(qualifier, "qualifier")


def _others(names: tuple[str, ...]) -> list[str]:
    return [name for name in names[1:] if len(name) <= LONGEST_QUERY][:_MOST_ALTERNATIVES]
