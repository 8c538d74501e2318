"""Whether a name in Latin letters spells an Arabic one, which may be written otherwise than it is said."""

import re
from functools import lru_cache

from shuhra.text import can_transliterate, name_words

#: How an Arabic word is written, and how it is said.
_SAID = [
    (re.compile(written), said)
    for written, said in (
        (r"مائ", "مئ"),  # mi'a
        (r"وا\b", "و"),  # aslamu
        (r"(?<=\w\w)ا\b", "ن"),  # juz'an
        (r"\bال(?=تي\b|ذي\b|ذين\b)", "ألل"),  # allati
        (r"\bال(?=ت)", "إل"),  # iltimas
        (r"\bو(?=آ)|\b[فك]ل?(?=\w\w)", ""),  # wa-atu, fa-li-nafsihi
        (r"\bلل", "الل"),  # li-l-Luhaymid
    )
]
#: The particles that Arabic joins to the next word.
_JOINED = re.compile(r"\b(?:fa|ka)-(?:li?-)?", re.IGNORECASE)
#: A last ʿayn, which our Latin names leave out, as in Bay and Jumay.
_UNMARKED_AYN = re.compile(r"(?<=ay)\b")

_spells_word = lru_cache(maxsize=1 << 16)(can_transliterate)


def spells(latin: str, arabic: str) -> bool:
    """Whether each word of `latin` spells a word of `arabic`, as it is written or as it is said."""
    # Most names go word for word, and the same words come again and again.
    ours, theirs = latin.split(), arabic.split()
    if (len(ours) == len(theirs) and all(map(_spells_word, ours, theirs))) or can_transliterate(
        latin, arabic
    ):
        return True
    forms = "، ".join(dict.fromkeys([arabic, *(written.sub(said, arabic) for written, said in _SAID)]))
    latin = _JOINED.sub("", latin)
    return any(can_transliterate(text, forms) for text in (latin, _UNMARKED_AYN.sub("'", latin)))


def unspelt(latin: str, arabic: str) -> list[str]:
    """The words of `arabic` that a `latin` which spells it can do without, and so has left out."""
    words = arabic.split()
    if len(latin.split()) >= len(words):
        return []
    return [
        word
        for at, word in enumerate(words)
        if name_words(word)
        and words.count(word) == 1
        and spells(latin, " ".join(words[:at] + words[at + 1 :]))
    ]
