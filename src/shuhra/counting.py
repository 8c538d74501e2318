"""Counts in words, for reports and pages."""


def counted(count: int, noun: str) -> str:
    """A number with its noun, which takes a plain "s": "1 error", "1,200 books"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
