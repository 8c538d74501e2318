"""Telling a catalogue's placeholders, such as "-" and "various authors", from people."""

from functools import cache

from shuhra import vocabulary
from shuhra.tables.models import AUTHORLESS
from shuhra.text import fold


def placeholder(label: str) -> str | None:
    """ "anonymous" if an author's label says that none is given, "collective" if no single one, else None."""
    if label and not any(character.isalnum() for character in label):
        return AUTHORLESS[0]
    return _labels().get(fold(label))


@cache
def _labels() -> dict[str, str]:
    return {fold(label): kind for kind in AUTHORLESS for label in vocabulary.words("placeholders", kind)}
