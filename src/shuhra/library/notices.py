"""What a scope tells its user beside the ids."""

from collections.abc import Sequence
from dataclasses import dataclass

from shuhra.replies import Reply

#: A sentence names this many of a list, and counts the rest.
_MOST_NAMED = 6


@dataclass(frozen=True, slots=True)
class Notice(Reply):
    """Something about a scope that the user should be told."""

    code: str
    message: str


def listing(items: Sequence[object], joint: str) -> str:
    """Items for a sentence, such as "A, B, C or 12 more"."""
    named = [str(item) for item in items[:_MOST_NAMED]]
    rest = len(items) - len(named)
    *others, last = [*named, f"{rest:,} more"] if rest else named
    return f"{', '.join(others)} {joint} {last}" if others else last
