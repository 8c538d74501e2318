"""Subjects that a sentence uses as shelves: "books of X", "X literature", "كتب X"."""

from shuhra.mentions import cues
from shuhra.mentions.agreement import Agreement, agreement
from shuhra.mentions.context import joined
from shuhra.mentions.sentence import Phrase, Sentence

_MOST_WORDS = 5


def genre_at(sentence: Sentence, first: int, previous: Phrase | None) -> Phrase | None:
    """The longest genre that starts at a word, if the words around it make it one."""
    if sentence.words[first].among(cues.SHELVES):
        return None
    led = (
        sentence.follows(first, cues.SHELVES)
        or (sentence.follows(first, cues.SHELF_JOINTS) and sentence.follows(first - 1, cues.SHELVES))
        or (previous is not None and previous.best.type == "genre" and joined(sentence, previous, first))
    )
    for stop in reversed([stop for stop in sentence.ends(first) if stop - first <= _MOST_WORDS]):
        words = sentence.words[first:stop]
        if words[-1].among(cues.SHELVES):
            continue
        if led or (not words[0].arabic and sentence.precedes(stop, cues.SHELVES)):
            result = sentence.ask(sentence.typed(first, stop), "genre")
            if result.candidates and result.candidates[0].score >= 0.5:
                level = agreement(words, result.candidates[0])
                if level >= Agreement.SPELT:
                    return Phrase(first, stop, result)
    return None
