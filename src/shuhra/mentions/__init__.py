"""Finding the authors, books and genres that a sentence names.

This package decides only which words are a name. Whose name it is, and how surely, is the resolver's answer.
"""

from dataclasses import dataclass
from typing import Any

from shuhra.errors import QueryError
from shuhra.mentions.scanning import scan, span
from shuhra.mentions.sentence import Sentence
from shuhra.resolver.decision import Status
from shuhra.resolver.results import Candidate
from shuhra.resolver.search import Search

__all__ = ["LONGEST_TEXT", "Mention", "find_mentions"]

LONGEST_TEXT = 2000


@dataclass(slots=True)
class Mention:
    """Words that name something. `start` and `end` count code points, as a Python slice does."""

    text: str
    start: int
    end: int
    status: Status
    message: str
    candidates: list[Candidate]

    def to_dict(self) -> dict[str, Any]:
        """Plain data, ready for JSON."""
        return {
            "text": self.text,
            "start": self.start,
            "end": self.end,
            "status": self.status,
            "message": self.message,
            "candidates": [candidate.to_dict() for candidate in self.candidates],
        }


def find_mentions(search: Search, text: str) -> list[Mention]:
    """The mentions in a text, in order. They never overlap, and each has at least one candidate."""
    if not isinstance(text, str):
        raise QueryError(f"The text must be a string, not {text.__class__.__name__}.")
    if len(text) > LONGEST_TEXT:
        raise QueryError(
            f"The text has {len(text)} characters, over the limit of {LONGEST_TEXT}.",
            remedy="Send a paragraph at a time.",
        )
    sentence = Sentence(search, text)
    mentions = []
    for phrase in scan(sentence):
        start, end = span(sentence, phrase)
        result = phrase.result
        mentions.append(
            Mention(text[start:end], start, end, result.status, result.message, result.candidates)
        )
    return mentions
