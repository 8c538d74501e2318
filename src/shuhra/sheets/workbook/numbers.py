"""Numbers whose format is part of their meaning, such as the shelf mark 000042 or the class 297.10."""

import re
from functools import lru_cache

from shuhra.sheets.values import EXACT_NUMBERS

#: In Excel's formats: a digit, or text in quotation marks, after a backslash or standing for itself.
_PART = re.compile(r'(0)|"([^"]*)"|\\(.)|([-/ ()])')


class _Padded(float):
    """A number that is written with the zeros that end it in the workbook."""

    places: int

    def __str__(self) -> str:
        return f"{self:.{self.places}f}"


def with_places(value: float, places: int) -> float:
    """The number, keeping `places` decimal places in text unless that would round it."""
    if round(value, places) != value:
        return value
    padded = _Padded(value)
    padded.places = places
    return padded


def as_shown(value: object, format: str) -> object:
    """A cell's value. 42 in the format `000000` or `"MS "000` is the text that the workbook shows."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return value
    if abs(value) >= EXACT_NUMBERS:
        return float(value)  # its last digits are lost, whichever way the file writes it
    if value != int(value):
        return with_places(value, len(format) - 2) if re.fullmatch(r"0\.0+", format) else value
    template = _template(format)
    if value < 0 or template is None:
        return int(value)
    places = template.count(None)
    digits = f"{int(value):0{places}d}"
    pieces = iter([digits[: len(digits) - places + 1], *digits[len(digits) - places + 1 :]])
    return "".join(next(pieces) if part is None else part for part in template)


@lru_cache(maxsize=256)
def _template(format: str) -> tuple[str | None, ...] | None:
    """A format's text with None for each digit, if it pads a whole number with zeros."""
    if _PART.sub("", format):
        return None
    parts = tuple(None if zero else "".join(text) for zero, *text in _PART.findall(format))
    return parts if parts.count(None) > 1 else None
