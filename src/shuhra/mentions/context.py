"""Whether words that can be a name are used as one here."""

from collections.abc import Sequence

from shuhra.mentions import cues
from shuhra.mentions.agreement import Agreement, agreement, content, kin, stems
from shuhra.mentions.sentence import Phrase, Sentence
from shuhra.mentions.words import Word, split_name
from shuhra.resolver.results import Candidate

IDENTIFIED = ("match", "not_in_catalog")
#: From this score, a title in an unfamiliar spelling needs no capitals.
_CERTAIN = 0.95
#: Kinds of name that many people share.
_PARTS = ("kunya", "laqab", "ism", "nisba", "short-lineage")


def is_named(sentence: Sentence, phrase: Phrase, previous: Phrase | None) -> bool:
    """Whether the phrase is a mention. `previous` is the mention before it."""
    words = sentence.words[phrase.first : phrase.stop]
    level = agreement(words, phrase.best)
    if not level or _names_something_else(sentence, phrase):
        return False
    listed = (
        previous is not None
        and previous.best.type == phrase.best.type
        and joined(sentence, previous, phrase.first)
    )
    if phrase.best.type == "author":
        next_to_it = previous is not None and previous.stop == phrase.first and previous.best.type != "genre"
        next_to_it = next_to_it and phrase.best.matched.kind not in _PARTS
        # Beside another mention, a given name is the scholar's.
        in_company = previous is not None and level == Agreement.CLOSE and capitalised(words)
        return _is_author(sentence, phrase, words, level, listed or next_to_it or in_company)
    if phrase.best.type == "book":
        return _is_book(sentence, phrase, words, level, listed, previous is not None)
    named = level >= Agreement.SPELT and phrase.result.status in IDENTIFIED
    return (
        named and len(stems(words)) > 1 and phrase.best.matched.kind != "sub-topic" and _is_discipline(words)
    )


def joined(sentence: Sentence, previous: Phrase, at: int) -> bool:
    """Whether a position continues a list that the previous mention is in."""
    between = [word.key for word in sentence.words[previous.stop : at]]
    word = sentence.words[at]
    if between:
        return between in (["and"], ["or"], ["و"], ["او"])
    gap = sentence.text[sentence.words[at - 1].end : word.start].strip()
    return gap in (",", "،") or (word.key[0] == "و" and not word.opens_sentence)


def capitalised(words: Sequence[Word]) -> bool:
    """Whether the words have capitals that the start of a sentence doesn't explain."""
    kept = [word for word in words if word.stems]
    return bool(kept) and kept[0].capital and kept[-1].capital and not kept[-1].opens_sentence


def is_ordinary(words: Sequence[Word], candidate: Candidate) -> bool:
    """Whether the words would make sense in a sentence without being a title."""
    return candidate.matched.kind.startswith("english") or all(word.everyday for word in content(words))


def _is_discipline(words: Sequence[Word]) -> bool:
    return any(
        stem.removeprefix("ال") in cues.DISCIPLINES for word in words for stem in (*word.stems, *word.forms)
    )


def _names_something_else(sentence: Sentence, phrase: Phrase) -> bool:
    """A hospital named after an author, or a longer name that starts like his."""
    following = sentence.after(phrase.stop)
    if sentence.words[phrase.first].arabic:
        return sentence.follows(phrase.first, cues.PLACES) or bool(following and following.key == "بن")
    if following and following.key in cues.SON and not following.capital:
        return phrase.best.type == "author"
    return bool(following and following.capital and following.among(cues.PLACES))


def _has_author_cue(sentence: Sentence, phrase: Phrase) -> bool:
    first = phrase.first
    return (
        sentence.words[first].among(cues.TITLES)
        or sentence.words[phrase.stop - 1].possessive
        or sentence.follows(first, cues.BEFORE_AUTHOR, cues.OPINION, cues.TITLES)
        or (first > 1 and sentence.words[first - 2].key == "according")
        or sentence.precedes(phrase.stop, cues.AFTER_AUTHOR)
    )


def _is_author(sentence: Sentence, phrase: Phrase, words: list[Word], level: Agreement, listed: bool) -> bool:
    best, sure = phrase.best, phrase.result.status in IDENTIFIED
    if phrase.result.status == "uncertain" and level < Agreement.CLOSE:
        return False
    if any(word.key.startswith(cues.ARABIC_BY) for word in words[1:]):
        return False  # a title, then its author
    cued = listed or _has_author_cue(sentence, phrase)
    curated = best.matched.review is not None
    if len(stems(words)) > 1 or kin(words):
        if best.matched.kind in _PARTS or level == Agreement.CLIPPED:
            return sure and (cued or curated) and (len(stems(words)) > 1 or kin(words) is cues.SON)
        if level == Agreement.SPELT and not sure and not any(word.definite for word in words):
            return bool(kin(words)) and cued
        if kin(words):
            return curated or cued or level == Agreement.CLOSE
        if best.matched.kind != "epithet" and all(word.everyday for word in words):
            return False
        return cued or (curated and (level == Agreement.CLOSE or capitalised(words)))
    word = content(words)[0]
    if word.among(cues.TITLES) or sentence.follows(phrase.first, cues.INDEFINITE):
        return False
    if word.everyday:
        return cued and word.arabic and _is_whole_heading(word, best)
    if not curated or best.matched.kind in _PARTS:
        return cued and word.definite and best.matched.kind in ("nisba", "catalog", "catalog-heading")
    if word.arabic:
        return cued or _stands_alone(sentence, phrase, word)
    return _is_latin_surname(sentence, phrase, word, level, cued)


def _is_given_name(candidate: Candidate) -> bool:
    """Whether the one word by which he was found opens a longer name, as in "X ibn Y"."""
    matched = stems(split_name(candidate.matched.text))
    names = [split_name(name) for name in (candidate.name.ar, candidate.name.en) if name]
    return any(len(name) > 1 and not name[0].definite and list(name[0].stems) == matched for name in names)


def _is_whole_heading(word: Word, candidate: Candidate) -> bool:
    """Whether this one Arabic word is all that he is listed under."""
    heading = split_name(candidate.name.ar or "")
    return len(heading) == 1 and heading[0].key in word.forms


def _stands_alone(sentence: Sentence, phrase: Phrase, word: Word) -> bool:
    """Whether an Arabic word with no cue is a name: a nisba that is no adjective, or a unique name."""
    if not word.definite:
        return len(word.forms[-1]) > 4 and not _is_given_name(phrase.best)
    previous = sentence.before(phrase.first)
    is_adjective = previous is not None and previous.definite and word.key.startswith("ال")
    if previous and previous.everyday and phrase.result.status not in IDENTIFIED:
        return False
    return not is_adjective and (word.key.endswith("ي") or _is_whole_heading(word, phrase.best))


def _is_latin_surname(sentence: Sentence, phrase: Phrase, word: Word, level: Agreement, cued: bool) -> bool:
    if word.definite or sentence.words[phrase.first].among(cues.TITLES, cues.PARTICLES):
        return True
    neighbours = (sentence.before(phrase.first), sentence.after(phrase.stop))
    if any(n and n.capital and not n.opens_sentence and n.stems and not n.everyday for n in neighbours):
        return False  # half of someone else's name
    if level == Agreement.SPELT:
        return cued and word.capital and word.key.endswith(("i", "y", "ee"))
    return cued or not _is_given_name(phrase.best)


def has_title_cue(sentence: Sentence, phrase: Phrase) -> bool:
    """Whether the sentence says that this is a title."""
    words = sentence.words
    closed = phrase.stop == len(words) or words[phrase.stop].after_pause
    return (words[phrase.first].after_quote and closed) or sentence.follows(phrase.first, cues.BEFORE_TITLE)


def _is_book(
    sentence: Sentence, phrase: Phrase, words: list[Word], level: Agreement, listed: bool, in_company: bool
) -> bool:
    best, several = phrase.best, len(stems(words)) > 1
    if has_title_cue(sentence, phrase):
        if not several and (phrase.result.status == "uncertain" or best.matched.review is None):
            return level == Agreement.CLOSE and sentence.follows(phrase.first, cues.BEFORE_TITLE)
        capital = words[-1].capital and (several or sentence.follows(phrase.first, cues.BEFORE_TITLE))
        return level == Agreement.CLOSE or words[0].arabic or words[-1].definite or capital
    if phrase.result.status == "uncertain":
        return False
    curated, ordinary = best.matched.review is not None, is_ordinary(words, best)
    hinted = listed or sentence.follows(phrase.first, cues.MAYBE_TITLE)
    if words[0].arabic:
        subject = sentence.follows(phrase.first, cues.BEFORE_SUBJECT) and any(word.everyday for word in words)
        if ordinary or subject or not curated:
            cited = hinted and (len(stems(words)) > 2 or sentence.follows(phrase.first - 1, cues.CITING))
            return (listed or cited) and several and curated
        if several:
            return level == Agreement.CLOSE or hinted
        bookish = in_company or any(word.among(cues.BOOKISH, cues.CITING) for word in sentence.words)
        return hinted and bookish and words[0].definite and phrase.result.status in IDENTIFIED
    if ordinary:
        return several and capitalised(words) and curated and level == Agreement.CLOSE
    if hinted and best.score >= _CERTAIN and (words[-1].definite or (several and curated)):
        return True
    if several:
        return (curated and level == Agreement.CLOSE) or capitalised(words)
    if split_name(best.matched.text)[0].among(cues.BEFORE_TITLE) and not words[0].definite:
        return False  # "the book of X" is a title, and X alone is its subject
    if not (words[0].capital or words[0].definite or sentence.text.islower()):
        return False
    sure = phrase.result.status in IDENTIFIED
    hinted = hinted or (words[0].definite and words[0].capital and sure)
    with_the = sure and sentence.follows(phrase.first, cues.THE)
    return curated and ((level == Agreement.CLOSE and hinted) or (with_the and words[0].capital))
