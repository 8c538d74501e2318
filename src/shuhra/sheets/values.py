"""Cells as text, ids and years, however a person or a spreadsheet wrote them."""

import json
import re
import unicodedata
from typing import NamedTuple

_INVISIBLE = re.compile(
    "[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\u061c\ufeff\ud800-\udfff\x00-\x08\x0e-\x1b\x7f]"
)
_NOTHING = frozenset({"", "-", "–", "—", "?", "؟", "#n/a", "n/a", "na", "null", "none", "nan", "\\n"})
_NO_YEAR = frozenset({"unknown", "living", "n.d.", "معاصر", "غير معروف", "مجهول", "99999", "0"})
_QUALIFIERS = {
    "about": "about|approx\\.?|circa|ca?\\.?|~|نحو|حوالي|حوالى|قرابة",
    "after": "after|بعد",
    "before": "before|قبل",
}
_YEAR = re.compile(
    r"\(?(?:(?:d\.?|died|ت\.?|توفي|المتوفى)\s*:?\s*)?(?:(?:سنة|عام|a\.?h\.?)\s*)?"
    + "(?:(?:{})\\s*)?".format("|".join(f"(?P<{name}>{words})" for name, words in _QUALIFIERS.items()))
    + r"(?:سنة\s*)?(?P<year>[-−]?(?:\d[,٬. ']\d{3}(?<!000)|\d{1,4}))(?:[.,٫]0+)?\s*"
    r"(?:(?P<bh>b\.?h\.?|ق\.? ?هـ?\.?)|a\.?h\.?|h\.?|هـ?\.?|هجرية|هجري)?"
    r"(?:\s*(?:/\s*\d{3,4}|\(\d{3,4})\s*(?:م|ce|ad)?\)?)?\)?"
)
LAST_YEAR_AH = 1600


class Year(NamedTuple):
    """A year AH, negative before the Hijra. The qualifier is "about", "after" or "before"."""

    year: int
    qualifier: str | None = None


def cell_text(value: object) -> str:
    """A cell as one line of text, without invisible characters. A spreadsheet's 505.0 is "505"."""
    if value is None:
        return ""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else str(value)
    return " ".join(_INVISIBLE.sub("", text).split())


def _without_exponent(text: str) -> str:
    """A spreadsheet's 5.05E+02 as 505. An id that lost digits in that form is left as it is."""
    found = re.fullmatch(r"([1-9])\.([0-9]+)[eE]\+0?([0-9])", text)
    if not found or len(found[2].rstrip("0")) > int(found[3]) or len(found[2]) < int(found[3]):
        return text
    return found[1] + found[2][: int(found[3])]


def is_missing(text: str) -> bool:
    """Whether a cell is empty, or holds what programs and people write for an empty one."""
    return text.casefold() in _NOTHING


def cell_id(value: object) -> str:
    """A cell as an id. "505.0" and "٥٠٥" are "505"; leading zeros and any other text stay."""
    text = cell_text(value)
    if text.isascii() and text.isalnum():
        return text
    number = re.fullmatch(r"(\d+)(?:\.0+)?", _without_exponent(text))
    return "".join(str(unicodedata.decimal(digit)) for digit in number[1]) if number else text


def cell_year(value: object) -> Year | None:
    """A year AH from "505", "505.0", "٥٠٥", "505 هـ", "d. 505/1111" or "نحو 505". None for an empty cell.

    Raises ValueError, with the reason, for anything else.
    """
    text = _without_exponent(cell_text(value)).casefold()
    if is_missing(text) or text in _NO_YEAR:
        return None
    found = _YEAR.fullmatch(text)
    if not found:
        raise ValueError(f'"{text[:40]}" is not a year AH')
    year = int(re.sub(r"\D", "", found["year"]))
    if year > LAST_YEAR_AH:
        raise ValueError(f"{year} is too late for a year AH; it may be a year CE")
    before_hijra = found["bh"] or found["year"][0] in "-−"
    return Year(-year if before_hijra else year, next((name for name in _QUALIFIERS if found[name]), None))
