"""How many others bear a name or a title, by counts from the standard reference works.

`./run bench crowding` makes the counts. They are read only while an index is built.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

FILE = Path(__file__).with_name("crowding.json")
#: Titles that agree in more words than this are nearly always one book.
_LONGEST_OPENING = 4


@cache
def _counts() -> dict[str, Any]:
    return dict(json.loads(FILE.read_bytes()))


def title_openings(terms: list[str]) -> list[str]:
    """A title's first word, its first two, and so on, as keys."""
    return [" ".join(terms[: count + 1]) for count in range(min(len(terms), _LONGEST_OPENING))]


def bearers(term: str) -> int:
    """The number of people in the reference works whose names have a word. One who is alone isn't listed."""
    return int(_counts()["people"].get(term, 1))


def authors(opening: str) -> int:
    """The number of authors there with a title that opens with some words."""
    return int(_counts()["titles"].get(opening, 1))
