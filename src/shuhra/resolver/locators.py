"""Reading the volume, page or number that follows a title: "2/141", "III, 666", "ص 531 ج2", "no. 607"."""

import re
from collections.abc import Sequence

from shuhra.resolver.question import Locator
from shuhra.text.tokens import Token
from shuhra.text.wordlists import phrases

_ROMAN = re.compile("(?=[IVXL])(XL|L?X{0,3})(IX|IV|V?I{0,3})")
_ROMAN_DIGITS = {"I": 1, "V": 5, "X": 10, "L": 50}
_RANGE = re.compile(r"\s*[-–—]{1,2}\s*")
_VOLUME_THEN_PAGE = re.compile(r"\s*[/:\\]\s*")
_COMMA = re.compile(r"\s*[,،]\s*")
#: No book has more volumes, so "505/1111" is a date.
_MOST_VOLUMES = 120
_MOST_DIGITS = 6


def read_locator(tokens: Sequence[Token], at: int) -> tuple[Locator, int] | None:
    """The locator that starts at a token, and the position after it. A range gives its first number.

    A number with nothing to mark it is the `number`, or the page if a volume came first.
    """
    markers = phrases("citations", "volume", "page", "number")
    if at >= len(tokens) or not (
        tokens[at].key.isdigit() or tokens[at].text.isupper() or markers.at(tokens, at)[0]
    ):
        return None
    found: dict[str, str] = {}
    while at < len(tokens):
        # A capital V is a numeral, where "v." is a marker.
        part, length = markers.at(tokens, at) if tokens[at].text != "V" else ("", 0)
        value = _value(
            tokens, at + length, roman=part == "volume" or not (found or part), is_marked=bool(part)
        )
        if value is None or (found and not part and not _continues(found, tokens[at])):
            break
        at = _note(found, tokens, at + length + 1, part, value)
    return (Locator(**found), at) if found else None


def _note(found: dict[str, str], tokens: Sequence[Token], at: int, part: str, value: str) -> int:
    """Add the number that ends before `at`, with its page if it is a volume. Return where to read on."""
    if part != "number" and "volume" not in found and _has_page(tokens, at, value, part):
        found["volume"] = value
        part, value, at = "page", _number(tokens[at]), at + 1
    elif not part:
        is_roman = not tokens[at - 1].key.isdigit()
        part = "volume" if is_roman else "page" if "volume" in found else "number"
    found.setdefault(part, value)
    while at < len(tokens) and tokens[at].key.isdigit() and _RANGE.fullmatch(tokens[at].before):
        at += 1
    return at


def _continues(found: dict[str, str], token: Token) -> bool:
    """Whether a bare number is the page of a volume that has none yet."""
    return found.keys() == {"volume"} and not token.before.strip(" ,،/:.")


def _has_page(tokens: Sequence[Token], at: int, value: str, part: str) -> bool:
    """Whether `value` is a volume, with its page at `at`: "2/141", "5: 84" or "1,148"."""
    if at >= len(tokens) or not tokens[at].key.isdigit() or int(value) > _MOST_VOLUMES:
        return False
    joint = tokens[at].before
    return bool(
        _VOLUME_THEN_PAGE.fullmatch(joint) or (not part and len(value) < 3 and _COMMA.fullmatch(joint))
    )


def _number(token: Token) -> str:
    return token.key.lstrip("0") or "0"


def _value(tokens: Sequence[Token], at: int, roman: bool, is_marked: bool) -> str | None:
    """The number at a token. A Roman numeral may be in small letters after a marker: "vol. iv"."""
    if at >= len(tokens):
        return None
    if tokens[at].key.isdigit():
        joined = tokens[at + 1].key if at + 1 < len(tokens) and not tokens[at + 1].before else ""
        is_ordinal = joined.isascii() and joined not in ("", "f", "ff")
        return None if is_ordinal or len(tokens[at].key) > _MOST_DIGITS else _number(tokens[at])
    numeral = tokens[at].text.upper() if is_marked else tokens[at].text
    if not (roman and _ROMAN.fullmatch(numeral)):
        return None
    digits = [_ROMAN_DIGITS[letter] for letter in numeral]
    return str(sum(-one if one < after else one for one, after in zip(digits, [*digits[1:], 0], strict=True)))
