"""One pass over a sentence, taking the longest name at each word."""

from collections.abc import Iterator

from shuhra.mentions import cues
from shuhra.mentions.agreement import agreement, kin, stems
from shuhra.mentions.context import has_title_cue, is_named
from shuhra.mentions.genres import genre_at
from shuhra.mentions.pairing import pair
from shuhra.mentions.sentence import Phrase, Sentence
from shuhra.mentions.words import split_name
from shuhra.text import fold

#: Scores closer than this are the same.
_NOISE = 0.02


def scan(sentence: Sentence) -> list[Phrase]:
    """The phrases that are mentions, in order."""
    found: list[Phrase] = []
    doubtful: list[Phrase] = []
    at = 0
    while at < len(sentence.words):
        phrase = _name_at(sentence, at, found[-1] if found else None, doubtful)
        if phrase:
            found.append(phrase)
        at = phrase.stop if phrase else at + 1
    return pair(sentence, found, doubtful)


def _name_at(sentence: Sentence, at: int, previous: Phrase | None, doubtful: list[Phrase]) -> Phrase | None:
    if not sentence.can_start(at):
        return None
    genre = genre_at(sentence, at, previous)
    for stretch in sentence.stretches(at):
        if genre and stretch.stop <= genre.stop:
            break
        for phrase in _readings(sentence, stretch):
            if is_named(sentence, phrase, previous) and not _overruns(sentence, phrase):
                return phrase
        if any(candidate.type == "book" for candidate in stretch.result.candidates):
            doubtful.append(stretch)
    return genre


def _overruns(sentence: Sentence, phrase: Phrase) -> bool:
    """Whether the last word is no part of a person's name, since the resolver is surer of him without it."""
    words = sentence.words[phrase.first : phrase.stop]
    if phrase.best.type != "author" or len(stems(words)) <= len(stems(split_name(phrase.best.matched.text))):
        return False
    stop = max((stop for stop in sentence.ends(phrase.first) if stop < phrase.stop), default=None)
    shorter = sentence.ask(sentence.typed(phrase.first, stop), "author").candidates if stop else []
    return bool(shorter) and shorter[0].id == phrase.best.id and shorter[0].score > phrase.best.score + _NOISE


def _readings(sentence: Sentence, stretch: Phrase) -> Iterator[Phrase]:
    """The stretch resolved as each type that it says a name of.

    A bare name is the person's rather than that of the book called after him, unless it is cued as a title.
    """
    words = sentence.words[stretch.first : stretch.stop]
    agreeing = [candidate for candidate in stretch.result.candidates if agreement(words, candidate)]
    agreeing.sort(key=lambda candidate: len(stems(split_name(candidate.matched.text))) != len(stems(words)))
    types = list(dict.fromkeys(candidate.type for candidate in agreeing))
    following = sentence.after(stretch.stop)
    has_author = following is not None and following.key.startswith(cues.ARABIC_BY)
    if has_author or has_title_cue(sentence, stretch) or sentence.follows(stretch.first, cues.IN_HIS):
        types.sort(key=lambda type: type != "book")
    elif len(stems(words)) == 1 or kin(words):
        types.sort(key=lambda type: type != "author")
    for type in types:
        result = sentence.ask(stretch.result.query, type)
        if result.candidates:
            yield Phrase(stretch.first, stretch.stop, result)


def span(sentence: Sentence, phrase: Phrase) -> tuple[int, int]:
    """A phrase's place in the text: with an English title's "The", and without an Arabic proclitic."""
    word, text = sentence.words[phrase.first], sentence.text
    start, end = word.start, sentence.words[phrase.stop - 1].end
    previous = sentence.before(phrase.first)
    if (
        previous
        and previous.key == "the"
        and previous.capital
        and phrase.best.matched.text.startswith("The ")
    ):
        return previous.start, end
    if previous and previous.capital and previous.key.startswith("kita"):
        return previous.start, end
    known = {part.key for part in split_name(phrase.best.matched.text)} | cues.SON | cues.FATHER | cues.TITLES
    bare = next((form for form in word.forms if form in known or form.startswith("ال")), word.key)
    # لل has swallowed the article's alif, so it stays.

    while len(fold(text[start : word.end])) > len(bare) or not fold(text[start]):
        start += 1
    return start, end
