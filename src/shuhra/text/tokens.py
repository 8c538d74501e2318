"""The one tokeniser: a text as runs of letters or digits that remember their place."""

import re
from functools import lru_cache
from typing import NamedTuple

from shuhra.text.folding import APOSTROPHES, CharacterMap, fold, fold_character
from shuhra.text.scripts import is_other_script, romanised


class Token(NamedTuple):
    """A run of Arabic letters, of other letters, or of digits. "al-Razi (606)" has three."""

    #: As it was typed, but in Latin letters if it was in neither Latin nor Arabic ones.
    text: str
    #: Folded.
    key: str
    start: int
    end: int
    #: The spaces and signs between it and the token before.
    before: str


def _kind(character: str) -> str:
    """One letter for each character: Arabic, other letter, digit, mark, or a space for anything else."""
    if character in APOSTROPHES:
        return "l"
    folded = fold_character(character)
    if not folded:
        return "m"
    return " " if folded.isspace() else "d" if folded.isdigit() else "a" if "ء" <= folded[0] <= "ي" else "l"


_KINDS = CharacterMap(_kind)
#: A query is read for its markers and then for its words, so the last few short texts are remembered.
_SHORT = 500
_RUN = re.compile("a[am]*|d+|l[lm]*")


@lru_cache(maxsize=8192)
def _read(typed: str) -> tuple[str, str]:
    text = romanised(typed) if is_other_script(typed) else typed
    return text, fold(text).replace(" ", "")


def tokenise(text: str) -> list[Token]:
    """The tokens of a text, in order. Offsets count code points, as a slice does."""
    return list(_remembered(text)) if len(text) <= _SHORT else _tokenise(text)


def _tokenise(text: str) -> list[Token]:
    tokens, last = [], 0
    for run in _RUN.finditer(text.translate(_KINDS)):
        start, end = run.span()
        typed, key = _read(text[start:end])
        if key:
            tokens.append(Token(typed, key, start, end, text[last:start]))
            last = end
    return tokens


_remembered = lru_cache(maxsize=8)(_tokenise)
