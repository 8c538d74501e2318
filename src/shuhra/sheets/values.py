"""Cells as text, ids and dates, however a person or a spreadsheet wrote them."""

import datetime
import json
import re

from shuhra import vocabulary
from shuhra.dates import Lifespan, read_lifespan
from shuhra.dates.parsing import Era, Event
from shuhra.text.folding import western_digits

#: Direction marks, and colour codes and control characters, which a terminal would obey.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]{0,20}m|[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\u061c\ufeff\ud800-\udfff"
    "\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f]"
)
_NOTHING_SIGNS = frozenset({"", "-", "–", "—", "?", "؟", "\\n"})
#: What a spreadsheet shows for a formula that failed, in any language, or for a column that is too narrow.
_ERROR = re.compile(r"#(?:[^\W\d][\w/]*[!?]|N/[ADV]|NV|##+)|Err:\d{3}", re.IGNORECASE)
#: What databases store for an unknown year.
_NO_YEAR = frozenset({"0", "99999"})
#: A year as a spreadsheet formats a number in some countries: "1.250", "1 250" or "505,0".
_LOCAL_NUMBER = re.compile(r"(\d)[. '](?!000)(\d{3})|(-?\d+),0+")
#: A spreadsheet keeps 15 digits of a number.
EXACT_NUMBERS = 10**15
#: "3)", "4.", "[5]", "١-" or a bullet, but not the start of "40 Hadith".
LIST_MARKER = re.compile(
    r"(?:[(\[]?\d{1,4} ?(?:[.)\]]+[-–]?|[-–—ـ/](?=[\sء-ي]))(?!\d)|[•◦▪●·\uf0b7]|[-–—*](?=\s))\s*(?=\S)"
)


def cell_text(value: object) -> str:
    """A cell as one line of text, without invisible characters. A spreadsheet's 505.0 is "505"."""
    if value is None:
        return ""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else str(value)
    return " ".join(_INVISIBLE.sub("", text).split())


def is_error(text: str) -> bool:
    """Whether a cell holds a spreadsheet's error, such as "#REF!"."""
    return bool(_ERROR.fullmatch(text))


def is_missing(text: str) -> bool:
    """Whether a cell is empty, or holds what programs and people write for an empty one."""
    lower = text.casefold()
    return lower in _NOTHING_SIGNS or lower in vocabulary.words("cells", "nothing") or is_error(text)


def cell_value(cell: object, separator: str) -> str:
    """A cell's text, or "" if it stands for nothing. `separator` joins the items of a JSON list."""
    text = separator.join(map(cell_text, cell)) if isinstance(cell, list) else cell_text(cell)
    return "" if is_missing(text) else text


def without_list_marker(text: str) -> str:
    """A line of a numbered or bulleted list, without its number or bullet."""
    marker = LIST_MARKER.match(text)
    return text[marker.end() :] if marker else text


def cell_id(value: object) -> str:
    """A cell as an id. "505.0" and "٥٠٥" are "505"; leading zeros and any other text stay."""
    text = cell_text(value)
    if text.isascii() and text.isalnum():
        return text
    number = re.fullmatch(r"(\d+)(?:\.0+)?", _without_exponent(text))
    return western_digits(number[1]) if number else text


def id_damage(value: object) -> str | None:
    """What a spreadsheet has made of an id, if the id can no longer be told from it."""
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return "a date"
    if isinstance(value, bool):
        return "a truth value"
    text = cell_id(value)
    if is_error(text):
        return "an error"
    is_rounded = isinstance(value, float) and abs(value) >= EXACT_NUMBERS
    return "a rounded number" if is_rounded or re.fullmatch(r"\d(?:[.,]\d+)?[eE]\+\d+", text) else None


def cell_lifespan(value: object, era: Era | None, event: Event = "died") -> Lifespan | None:
    """The dates in a cell, or None if it is empty. Raises DateError, with the reason, for anything else."""
    text = _without_exponent(cell_text(value))
    if number := _LOCAL_NUMBER.fullmatch(text):
        text = "".join(number.groups(""))
    is_unknown = cell_id(text) in _NO_YEAR or text.casefold() in vocabulary.words("cells", "no-year")
    return None if is_unknown or is_missing(text) else read_lifespan(text, era, event)


def _without_exponent(text: str) -> str:
    """A spreadsheet's 5.05E+02 as 505. An id that lost digits in that form is left as it is."""
    found = re.fullmatch(r"([1-9])[.,]([0-9]+)[eE]\+0?([0-9])", text)
    if not found or len(found[2].rstrip("0")) > int(found[3]) or len(found[2]) < int(found[3]):
        return text
    return found[1] + found[2][: int(found[3])]
