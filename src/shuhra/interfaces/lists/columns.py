"""Working out which of a list's columns hold the name, the author and the death year."""

import re
from dataclasses import dataclass

from shuhra.errors import InputError
from shuhra.interfaces.lists import headers
from shuhra.sheets import Sheet, cell_text, header_key
from shuhra.text import fold

_NAMES_BY_TYPE = {
    None: (*headers.QUERY, *headers.TITLE, *headers.NAME, *headers.AUTHOR, *headers.GENRE),
    "book": (*headers.QUERY, *headers.TITLE, *headers.NAME),
    "author": (*headers.QUERY, *headers.AUTHOR, *headers.NAME),
    "genre": (*headers.QUERY, *headers.GENRE, *headers.NAME),
}
_TYPE_HEADERS = {"book": headers.TITLE, "author": headers.AUTHOR, "genre": headers.GENRE}
_ERAS = {"AH": r"ah|a h|h|hijri|ه|هجري|هجريه", "CE": r"ce|c e|ad|a d|gregorian|miladi|م|ميلادي|ميلاديه"}


@dataclass(frozen=True)
class Choices:
    """What the user said. A column is a header or a number from 1; None is to be found, and "" is none."""

    name: str | None = None
    author: str | None = None
    date: str | None = None
    #: "author", "book", "genre" or "any".
    type: str | None = None
    no_header: bool = False

    def expected(self) -> list[str]:
        """The headers that mark the header row."""
        return [*filter(None, (self.name, self.author, self.date)), *headers.KNOWN]


@dataclass(frozen=True)
class Columns:
    """Positions in a row, from 0. With no name column, the whole row is the name."""

    name: int | None
    author: int | None = None
    date: int | None = None
    type: str | None = None
    #: A column that gives each row's own type.
    types: int | None = None
    #: "AH" or "CE", if the date's header says.
    era: str | None = None
    has_header: bool = True


def choose_columns(sheet: Sheet, choices: Choices) -> Columns:
    """The columns that were asked for, and for the rest, those that the headers suggest."""
    type = None if choices.type == "any" else choices.type
    if choices.no_header:
        return _by_number(sheet, choices, type)
    author = _asked(sheet, choices.author, "--author-column")
    date = _asked(sheet, choices.date, "--date-column")
    name = _asked(sheet, choices.name, "--name-column")
    if name is None:
        name = _found(sheet, _NAMES_BY_TYPE[type], author, date)
    if name is None:
        name = _only_column(sheet, type)
        if sheet.format != "jsonl" and not _is(sheet.headers[name], headers.KNOWN):
            sheet.notices.append(
                f'"{cell_text(sheet.headers[name])[:40]}" is not a usual header, so it is matched like the '
                "rows below it. If it is the header, add --name-column 1."
            )
            return _by_number(sheet, choices, type)
    if choices.type is None:
        type = next((kind for kind, known in _TYPE_HEADERS.items() if _is(sheet.headers[name], known)), None)
    types = _found(sheet, headers.TYPE, name) if choices.type is type is None else None
    if choices.author is None and type in ("book", None):
        author = _found(sheet, headers.AUTHOR, name, date)
    if choices.date is None and type != "genre":
        date = _death_column(sheet, name, author)
    if choices.type is type is None and author is not None:
        type = "book"
    _check_distinct(name, author, date)
    return Columns(name, author, date, type, types, None if date is None else _era(sheet.headers[date]))


def describe_columns(sheet: Sheet, columns: Columns) -> str:
    """One sentence on how the list is read, so that a wrong guess is seen."""

    def named(at: int) -> str:
        return f'"{cell_text(sheet.headers[at])}"' if columns.has_header else f"column {at + 1}"

    text = f"Matching {'each row' if columns.name is None else named(columns.name)}"
    if columns.types is not None:
        text += f" as the type in {named(columns.types)}"
    else:
        text += f" as {columns.type}s" if columns.type else " as authors, books or genres"
    evidence = {"the author": columns.author, "the death year": columns.date}
    used = [f"{what} in {named(at)}" for what, at in evidence.items() if at is not None]
    return f"{text}, with {' and '.join(used)}." if used else f"{text}."


def _is(header: str, known: tuple[str, ...]) -> bool:
    return header_key(header) in map(header_key, known)


def _found(sheet: Sheet, known: tuple[str, ...], *taken: int | None) -> int | None:
    positions = (sheet.find(header) for header in known if _is(header, tuple(sheet.headers)))
    return next((at for at in positions if at is not None and at not in taken), None)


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
    given = (choices.name, choices.author, choices.date)
    if wrong := [choice for choice in given if choice and not re.fullmatch(r"(?!0+$)\d{1,5}", choice)]:
        raise InputError(f'{sheet.path} has no header row, so give a column\'s number, not "{wrong[0]}".')
    name, author, date = (int(choice) - 1 if choice else None for choice in given)
    if name is None and (author, date) != (None, None):
        raise InputError("Say which column holds the names with --name-column NUMBER.")
    _check_distinct(name, author, date)
    is_book = choices.type is None and author is not None
    return Columns(name, author, date, "book" if is_book else type, has_header=False)


def _check_distinct(*positions: int | None) -> None:
    if repeated := [at for at in positions if at is not None and positions.count(at) > 1]:
        raise InputError(f"Column {repeated[0] + 1} can be only one of the name, the author and the date.")


def _death_column(sheet: Sheet, *taken: int | None) -> int | None:
    found = _found(sheet, (*headers.DEATH_AH, *headers.DEATH, *headers.DEATH_CE), *taken)
    if found is None and (dates := [header for header in sheet.headers if _is(header, headers.DATE)]):
        header = cell_text(dates[0])
        sheet.notices.append(
            f'"{header}" may be the year of printing, so it is not used. If it is the year of the '
            f'author\'s death, add --date-column "{header}".'
        )
    return found


def _era(header: str) -> str | None:
    words = fold(cell_text(header).replace("_", " "))
    eras = [era for era, marks in _ERAS.items() if re.search(rf"\b(?:{marks})\b", words)]
    return eras[0] if len(eras) == 1 else None
