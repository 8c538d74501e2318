"""Telling a place in a book from the other numbers of running text."""

from shuhra.mentions.passage import Passage
from shuhra.resolver.locators import read_locator
from shuhra.resolver.question import Locator

#: A volume is bound in no more parts than this, so the 141 of "III/141, 150" is a page.
_MOST_PARTS = 3


def locator_at(passage: Passage, start: int) -> Locator | None:
    """The volume, page or number that starts at a token, unless it is a year or a count."""
    tokens, found = passage.tokens, _read(passage, start) if start in passage.numerals else None
    if found is None:
        return None
    locator, stop = found
    if "\n" in passage.gap(start) and stop == start + 1 and passage.gap(stop)[:1] in (")", "]", "."):
        return None  # the number of the next note
    if tokens[start].key.isdigit() and _is_a_year_or_a_sum(passage, start, stop):
        return None
    if locator.page or tokens[start].key.isalpha():
        return locator if locator.page or locator.number or stop - start > 1 else None
    is_set_off = passage.gap(start).strip() or passage.gap(stop).strip() or stop == len(tokens)
    return locator if is_set_off or not tokens[stop].key.isascii() else None  # not "5 times"


def _read(passage: Passage, start: int) -> tuple[Locator, int] | None:
    """A locator in any of the forms that have a third part, and the position after it."""
    tokens = passage.tokens
    if "chapter" in passage.cues.ending.get(start, {}) and passage.gap(start) == " ":
        return None  # the 1 of "Book 1"
    locator, stop = read_locator(tokens, start) or (Locator(), start)
    after = passage.cues.starting.get(stop, {}).get("chapter", len(tokens))
    if after < len(tokens) and tokens[after].key.isdigit():  # "Vol. 1, Book 2, Hadith 7"
        rest, end = read_locator(tokens, after + 1) or (Locator(), after)
        if rest.number and not tokens[after + 1].key.isdigit():
            return locator._replace(number=rest.number), end
    if stop == start:
        return None
    third = tokens[stop].key.lstrip("0") if stop < len(tokens) and tokens[stop].key.isdigit() else None
    if third and locator.page and passage.gap(stop) == passage.gap(stop - 1) == ":":  # "1:2:7"
        return Locator(locator.volume, None, third), stop + 1
    is_a_part = passage.gap(stop - 1) == "/" and int(locator.page or 0) in range(1, _MOST_PARTS + 1)
    if third and is_a_part and tokens[stop - 2].text.isupper() and passage.gap(stop).strip() in (",", ":"):
        return Locator(locator.volume, third), stop + 1  # "III/1, 12"
    if (
        locator.page
        and not locator.volume
        and locator.number == tokens[start].key
        and len(locator.number) < 3
    ):
        return Locator(locator.number, locator.page), stop  # "2 ص 306"
    return locator, stop


def _is_a_year_or_a_sum(passage: Passage, start: int, stop: int) -> bool:
    """Whether bare digits are those of "852 AH", "15,7 million" or "800,000 words"."""
    after = passage.cues.starting.get(stop, {})
    if ("hijri" in after or "common-era" in after) and not passage.gap(stop).strip():
        return True
    is_round = any(token.key.startswith("00") for token in passage.tokens[start + 1 : start + 2])
    return passage.gap(start + 1) == "," and (is_round or (passage.gap(start) == " " and stop > start + 1))
