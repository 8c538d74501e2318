"""A coarse key that both scripts share, in which a typing slip is one edit."""

import re

from shuhra.text.spelling import take_apart

_ARABIC = str.maketrans("بتطثسصشجحخهدذضظزرغفقكلمن", "btttsssjhhhddddzrgfkklmn")
_LATIN = str.maketrans("qcp", "kjb", "aeiouwvy")
_DIGRAPH = re.compile(r"k(h)|([tdsgz])h")
_DOUBLED = re.compile(r"(.)\1+")
_SOFT_END = re.compile(r"(?<=[aeiy])h$")


def arabic_outline(stem: str) -> str:
    """The classes of an Arabic word's strong consonants."""
    return take_apart(stem)[0].translate(_ARABIC)


def latin_outline(stem: str) -> str:
    """The classes of a folded Latin word's consonants."""
    single = _DOUBLED.sub(r"\1", _SOFT_END.sub("", stem))
    return _DIGRAPH.sub(r"\1\2", single).translate(_LATIN)
