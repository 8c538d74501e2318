"""Working out which of a list's columns hold the name, the author and the dates."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from shuhra.dates.parsing import Era, Event
from shuhra.errors import InputError
from shuhra.sheets import Sheet, cell_text
from shuhra.sheets.headers import BORN, DIED, header_era, is_among, usual_headers

#: The kinds of header under which the names of each type may stand, the likeliest first.
_NAMES_BY_TYPE = {
    None: ("query", "title", "name", "author", "genre"),
    "book": ("query", "title", "name"),
    "author": ("query", "author", "name"),
    "genre": ("query", "genre", "name"),
}
_TYPE_HEADERS = {"book": "title", "author": "author", "genre": "genre"}
_KNOWN = (*_NAMES_BY_TYPE[None], *DIED, *BORN)


@dataclass(frozen=True)
class Choices:
    """What the user said. A column is a header or a number from 1; None is to be found, and "" is none."""

    name: str | None = None
    author: str | None = None
    date: str | None = None
    #: "author", "book", "genre" or "any".
    type: str | None = None
    no_header: bool = False
    born: str | None = None

    def expected(self) -> list[str]:
        """The headers that mark the header row."""
        return [*filter(None, (self.name, self.author, self.date, self.born)), *usual_headers(*_KNOWN)]


class DateColumn(NamedTuple):
    """A column of deaths or of births, and the calendar that its header names."""

    at: int
    event: Event = "died"
    era: Era | None = None


@dataclass(frozen=True)
class Columns:
    """Positions in a row, from 0. With no name column, the whole row is the name."""

    name: int | None
    author: int | None = None
    dates: tuple[DateColumn, ...] = ()
    type: str | None = None
    #: A column that gives each row's own type.
    types: int | None = None
    has_header: bool = True

    def __post_init__(self) -> None:
        if repeated := [at for at in self.positions if self.positions.count(at) > 1]:
            raise InputError(
                f"Column {repeated[0] + 1} can be only one of the name, the author and the dates."
            )

    @property
    def positions(self) -> list[int]:
        """The columns that hold the name and the evidence."""
        return [at for at in (self.name, self.author, *(date.at for date in self.dates)) if at is not None]


def choose_columns(sheet: Sheet, choices: Choices) -> Columns:
    """The columns that were asked for, and for the rest, those that the headers suggest."""
    type = None if choices.type == "any" else choices.type
    if choices.no_header:
        return _by_number(sheet, choices, type)
    author = _asked(sheet, choices.author, "--author-column")
    date = _asked(sheet, choices.date, "--date-column")
    born = _asked(sheet, choices.born, "--born-column")
    name = _asked(sheet, choices.name, "--name-column")
    if name is None:
        name = sheet.find_free(usual_headers(*_NAMES_BY_TYPE[type]), author, date, born)
    if name is None:
        name = _only_column(sheet, type)
        if sheet.format != "jsonl" and not _is(sheet.headers[name], *_KNOWN):
            sheet.notices.append(
                f'"{cell_text(sheet.headers[name])[:40]}" is not a usual header, so it is matched like the '
                "rows below it. If it is the header, add --name-column 1."
            )
            return _by_number(sheet, choices, type)
    if choices.type is None:
        type = next((kind for kind, known in _TYPE_HEADERS.items() if _is(sheet.headers[name], known)), None)
    is_untyped = choices.type is None and type is None
    types = sheet.find_free(usual_headers("type"), name) if is_untyped else None
    if choices.author is None and type in ("book", None):
        author = sheet.find_free(usual_headers("author"), name, date, born)
    dates = _dates(date, born) if type == "genre" else _found_dates(sheet, choices, date, born, name, author)
    if is_untyped and types is None and author is not None:
        type = "book"
    with_eras = tuple(column._replace(era=header_era(sheet.headers[column.at])) for column in dates)
    return Columns(name, author, with_eras, type, types)


def _found_dates(
    sheet: Sheet, choices: Choices, died: int | None, born: int | None, *taken: int | None
) -> tuple[DateColumn, ...]:
    """The columns of dates that were asked for, or else that the headers suggest."""
    if choices.date is None:
        died = _death_column(sheet, *taken, born)
    if choices.born is None:
        born = sheet.find_free(usual_headers(*BORN), *taken, died)
    return _dates(died, born)


def describe_columns(sheet: Sheet, columns: Columns) -> str:
    """One sentence on how the list is read, so that a wrong guess is seen."""

    def named(at: int) -> str:
        return f'"{cell_text(sheet.headers[at])}"' if columns.has_header else f"column {at + 1}"

    text = f"Matching {'each row' if columns.name is None else named(columns.name)}"
    if columns.types is not None:
        text += f" as the type in {named(columns.types)}"
    else:
        text += f" as {columns.type}s" if columns.type else " as authors, books or genres"
    evidence = {"the author": columns.author}
    evidence |= {
        f"the {'birth' if date.event == 'born' else 'death'} year": date.at for date in columns.dates
    }
    used = [f"{what} in {named(at)}" for what, at in evidence.items() if at is not None]
    return f"{text}, with {' and '.join(used)}." if used else f"{text}."


def _is(header: str, *kinds: str) -> bool:
    return is_among(header, usual_headers(*kinds))


def _dates(died: int | None, born: int | None) -> tuple[DateColumn, ...]:
    events: tuple[tuple[int | None, Event], ...] = ((died, "died"), (born, "born"))
    return tuple(DateColumn(at, event) for at, event in events if at is not None)


def _asked(sheet: Sheet, choice: str | None, option: str) -> int | None:
    if not choice:
        return None
    if sheet.headers.count(choice) == 1:
        return sheet.headers.index(choice)
    if re.fullmatch(r"\d{1,5}", choice) and 1 <= int(choice) <= len(sheet.headers):
        return int(choice) - 1
    return sheet.require(choice, advice=f"Give {option} one of them, or a column's number.")


def _only_column(sheet: Sheet, type: str | None) -> int:
    filled = [at for at, header in enumerate(sheet.headers) if cell_text(header)]
    if len(filled) == 1:
        return filled[0]
    return sheet.require(
        {"book": "title", None: "name"}.get(type, type or ""),
        advice="Say which holds the names with --name-column HEADER. If the file has no header row, "
        "add --no-header.",
    )


def _by_number(sheet: Sheet, choices: Choices, type: str | None) -> Columns:
    if sheet.format == "jsonl":
        raise InputError(f"{sheet.path} is JSON Lines, whose keys are its headers; leave out --no-header.")
    given = (choices.name, choices.author, choices.date, choices.born)
    if wrong := [choice for choice in given if choice and not re.fullmatch(r"(?!0+$)\d{1,5}", choice)]:
        raise InputError(f'{sheet.path} has no header row, so give a column\'s number, not "{wrong[0]}".')
    name, author, date, born = (int(choice) - 1 if choice else None for choice in given)
    if name is None and (author, date, born) != (None, None, None):
        raise InputError("Say which column holds the names with --name-column NUMBER.")
    is_book = choices.type is None and author is not None
    return Columns(name, author, _dates(date, born), "book" if is_book else type, has_header=False)


def _death_column(sheet: Sheet, *taken: int | None) -> int | None:
    found = sheet.find_free(usual_headers(*DIED), *taken)
    if found is None and (dates := [header for header in sheet.headers if _is(header, "date")]):
        header = cell_text(dates[0])
        sheet.notices.append(
            f'"{header}" may be the year of printing, so it is not used. If it is the year of the '
            f'author\'s death, add --date-column "{header}".'
        )
    return found
