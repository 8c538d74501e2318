"""What speaks for and against some words being a name. The weights are set by judgement, not fitted.

A reading's log odds, against "ordinary words, or part of another name", is the sum of each measure times
its weight. `python -m bench.mentions --explain TEXT` shows the sums.
"""

from shuhra.mentions.evidence import answers, books, context, forms, genres, neighbours, people, words
from shuhra.mentions.evidence.registry import answered, seen

__all__ = [
    "answered",
    "answers",
    "books",
    "context",
    "forms",
    "genres",
    "neighbours",
    "people",
    "seen",
    "words",
]
