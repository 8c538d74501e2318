"""Whether values that don't fit each other are an error, or an overlay that the tables have outgrown."""

from shuhra.tables.layout import table_of
from shuhra.tables.problems import Problem

Place = tuple[str, int]


def in_overlay(place: Place) -> bool:
    """Whether a file and line are an overlay's. Only its files are named with the folder that holds them."""
    return table_of(place[0]) is None


def clash(places: list[Place], message: str, fix: str) -> Problem:
    """An error at the first of `places`. If only some are in an overlay, a warning at the first of those."""
    laid = [place for place in places if in_overlay(place)]
    if 0 < len(laid) < len(places):
        return Problem(*laid[0], message, fix, "warning")
    return Problem(*places[0], message, fix)
