"""The words of a period phrase, from `vocabulary/*/periods.yaml` and `dates.yaml`."""

import re
from functools import cache

from shuhra import vocabulary
from shuhra.text import fold

#: What the lists of the topic "dates" mean in a period. A word in two of them has the later meaning.
_OF_DATES = {
    "died": "",
    "filler": "",
    "living": "living",
    "about": "about",
    "before": "before",
    "after": "after",
    "hijri": "ah",
    "common-era": "ce",
    "century": "century",
    "early": "start",
    "middle": "middle",
    "late": "end",
    "teen": "teen",
}
#: The lists of the topic "periods" whose meaning is not their name.
_OF_PERIODS = {"filler": "", "first": "1", "twentieth": "20", "twenty-first": "21"}
_SERIES = ("ordinals", "feminine-ordinals", "cardinals")
#: In words.
_LONGEST_ENTRY = 4
_ARTICLE = "ال"
#: The letters that a word must keep to be known without its article.
_SHORTEST_STEM = 3


@cache
def _vocabulary() -> dict[str, str]:
    """The meaning of each folded word or phrase."""
    meanings: dict[str, str] = {}
    for topic, named in (("dates", _OF_DATES), ("periods", _OF_PERIODS)):
        lists = vocabulary.lists(topic)
        for name in named if topic == "dates" else lists:
            meanings |= dict.fromkeys(map(fold, vocabulary.words(topic, name)), named.get(name, name))
        for series in (words for name in _SERIES for words in lists.get(name, {}).values()):
            meanings |= {fold(word): str(number) for number, word in enumerate(series, 1)}
    stems = {word.removeprefix(_ARTICLE): meaning for word, meaning in meanings.items()}
    return {stem: meaning for stem, meaning in stems.items() if len(stem) >= _SHORTEST_STEM} | meanings


_SIGNS = {
    "<=": "until",
    "≤": "until",
    ">=": "since",
    "≥": "since",
    "<": "before",
    ">": "after",
    "+": "onwards",
}
_DIGITS = re.compile(r"\d+")


def meanings(phrase: str) -> list[str]:
    """Each word as a number or a meaning. One that has neither is kept, after a question mark."""
    for sign, word in _SIGNS.items():
        phrase = phrase.replace(sign, f" {word} ")
    phrase = re.sub(r"(?<=\d)[,٬](?=\d{3}\b)", "", phrase)
    # Folding drops punctuation, and these marks change the sense: -50, 300.5, 300/912.
    phrase = re.sub(r"^\s*[-−](?=\d)|(?<=\d)\.(?=\d)|/", " slash ", phrase)
    words = _DIGITS.sub(r" \g<0> ", fold(phrase)).split()
    known, found = _vocabulary(), []
    while words:
        length = next((n for n in range(_LONGEST_ENTRY, 0, -1) if " ".join(words[:n]) in known), 0)
        if length:
            found.append(known[" ".join(words[:length])])
        elif words[0].startswith("و") and words[0][1:] in known:
            words[:1] = ["و", words[0][1:]]
            continue
        else:
            found.append(words[0] if words[0].isdigit() else f"?{words[0]}")
        del words[: length or 1]
    return list(filter(None, found))
