"""Telling a place in a book from the other numbers of running text."""

from shuhra.mentions.passage import Passage
from shuhra.resolver.locators import read_locator
from shuhra.resolver.question import Locator


def locator_at(passage: Passage, start: int) -> Locator | None:
    """The volume, page or number that starts at a token, unless it is a year or a count."""
    tokens, found = passage.tokens, read_locator(passage.tokens, start) if start in passage.numerals else None
    if found is None:
        return None
    locator, stop = found
    if tokens[start].key.isdigit() and _is_a_year_or_a_sum(passage, start, stop):
        return None
    if locator.page or tokens[start].key.isalpha():
        return locator if locator.page or locator.number or stop - start > 1 else None
    is_set_off = passage.gap(start).strip() or passage.gap(stop).strip() or stop == len(tokens)
    return locator if is_set_off or not tokens[stop].key.isascii() else None  # not "5 times"


def _is_a_year_or_a_sum(passage: Passage, start: int, stop: int) -> bool:
    """Whether bare digits are those of "852 AH", "15,7 million" or "800,000 words"."""
    after = passage.cues.starting.get(stop, {})
    if ("hijri" in after or "common-era" in after) and not passage.gap(stop).strip():
        return True
    is_round = any(token.key.startswith("00") for token in passage.tokens[start + 1 : start + 2])
    return passage.gap(start + 1) == "," and (is_round or (passage.gap(start) == " " and stop > start + 1))
