"""Evidence that the words are only part of a longer name or title."""

from shuhra.mentions.evidence.forms import is_nisba
from shuhra.mentions.evidence.registry import ALL, NAMES, PEOPLE, speaks_against
from shuhra.mentions.frequencies import RARE, SELDOM, SMALL_WORD
from shuhra.mentions.readings import Reading
from shuhra.mentions.sequence import are_compilers, author_start, says_by
from shuhra.mentions.spans import WordSpan

#: The forms of "ibn" that stand between two names, and seldom open one.
_BETWEEN_NAMES = ("بن", "بنت", "bin", "b")


def _follows_a_mention(reading: Reading) -> bool:
    """Whether the word before is the end of a title, or of a name that is surely complete."""
    previous, span = reading.previous, reading.span
    if previous is None or previous.span.last != span.first - 1:
        return False
    is_complete = previous.is_sure and previous.span.words[-1].word.definite
    return previous.is_book or is_complete or span.words[0].word.son_of


def _before(reading: Reading) -> int | None:
    """The position of the word that touches it in front, unless that is a cue or another mention."""
    span, passage, at = reading.span, reading.span.passage, reading.span.first - 1
    if not passage.touches(span.first) or span.has_honorific or _follows_a_mention(reading):
        return None
    is_cue = span.before.keys() - {"report"} and not passage.words[at].word.son_of
    return None if is_cue or "\n" in passage.gap(span.start) or are_compilers(passage, span.first) else at


def _after(span: WordSpan) -> int | None:
    """The position of the word that touches it behind, unless that is a cue or an honorific."""
    passage, at = span.passage, span.last + 1
    if not passage.touches(at) or at in passage.honorifics or "\n" in passage.gap(span.stop):
        return None
    return None if span.after or span.locator or are_compilers(passage, at) else at


def _is_name(span: WordSpan, at: int) -> bool:
    """Whether a word looks like part of a person's name."""
    passage = span.passage
    typed, reach = passage.words[at], passage.reaches[at]
    if typed.word.son_of or typed.word.compound:
        return True
    if typed.capital is None:
        return reach.is_forename and not typed.word.definite and passage.tokens[typed.start].text != "على"
    if not typed.capital or typed.frequency >= SMALL_WORD:
        return False
    is_forced = passage.opens_sentence(typed.start) or not passage.cased[typed.start]
    return reach.is_forename or not is_forced or (typed.frequency < SELDOM and bool(reach.own))


@speaks_against(*ALL)
def name_before(reading: Reading) -> float:
    """Another name runs into the words: "Fidal ibn Jubayr" is not Ibn Jubayr."""
    at = _before(reading)
    return at is not None and _is_name(reading.span, at)


@speaks_against(*ALL)
def opens_with_bin(reading: Reading) -> float:
    """The words open with the "bin" that stands between two names: the بن جبير of سعيد بن جبير."""
    span = reading.span
    is_son = span.words[0].word.son_of and span.passage.tokens[span.start].key in _BETWEEN_NAMES
    return is_son and span.passage.touches(span.first) and not span.has_honorific


@speaks_against(*NAMES)
def father_after(reading: Reading) -> float:
    """The name runs on with "ibn": the "Malik" of "Malik ibn Dinar"."""
    span, passage = reading.span, reading.span.passage
    if not passage.touches(span.last + 1) or not passage.words[span.last + 1].word.son_of:
        return 0.0
    return reading.type != "book" or passage.tokens[span.stop].key in _BETWEEN_NAMES


@speaks_against(*ALL)
def name_after(reading: Reading) -> float:
    """More of a name follows in Latin letters: "Malik Shabazz", "Tahdhib al-Akhlaq"."""
    span, at = reading.span, _after(reading.span)
    if at is None or (typed := span.passage.words[at]).capital is None or typed.word.son_of:
        return 0.0
    if reading.type == "author" and typed.is_in("prose", "everyday"):
        return 0.0
    return _is_name(span, at) or (typed.word.definite and typed.frequency == RARE)


@speaks_against(*PEOPLE)
def arabic_name_after(reading: Reading) -> float:
    """More of a name follows in Arabic letters: the أبو هارون of أبو هارون العبدي."""
    span, at = reading.span, _after(reading.span)
    if at is None or (typed := span.passage.words[at]).capital is not None or typed.word.son_of:
        return 0.0
    if typed.word.definite and is_nisba(typed):
        return span.passage.reaches[at].personal > 0 or typed.frequency == RARE
    is_open = span.reaches[-1].is_forename and not span.words[-1].word.son_of
    return is_open and (typed.frequency == RARE or _is_name(span, at))


@speaks_against("book", "genre")
def noun_after(reading: Reading) -> float:
    """An Arabic word with the article follows, so the phrase goes on: the تاريخ of تاريخ البلاد."""
    at = _after(reading.span)
    return at is not None and (word := reading.span.passage.words[at].word).is_arabic and word.definite


@speaks_against(*ALL)
def cut_short(reading: Reading) -> float:
    """With the next word too, the words would be a longer name on record: "Ibn Hajar al-Haytami"."""
    return reading.runs_on


@speaks_against("book")
def author_after(reading: Reading) -> float:
    """An honorific follows, so the title runs on with its author's name: "Fatawa al-Shaykh Ibn Baz"."""
    span = reading.span
    is_styled = span.last in span.passage.honorifics or span.last + 1 in span.passage.honorifics
    return is_styled and span.passage.touches(span.last + 1) and not reading.owner


@speaks_against(*NAMES)
def qualifies_a_noun(reading: Reading) -> float:
    """The word is an Arabic adjective, after a noun with the article: البرنامج النووي."""
    word = reading.span.words[0].word
    at = _before(reading) if word.is_arabic and word.definite else None
    return at is not None and reading.span.passage.words[at].word.definite


@speaks_against(*PEOPLE)
def before_a_noun(reading: Reading) -> float:
    """The word is an English adjective: "narrated by Muslim scholars", "according to Maliki jurists"."""
    span, typed, at = reading.span, reading.span.words[0], _after(reading.span)
    if at is None or len(span.words) > 1 or typed.language != "en" or span.has_honorific:
        return 0.0
    is_adjective = typed.is_in("prose", "everyday") or typed.is_in("prose", "adjective")
    is_bare = not (typed.word.definite or typed.word.son_of)
    return is_adjective and is_bare and span.passage.words[at].frequency < SMALL_WORD


@speaks_against("book")
def after_a_stranger(reading: Reading) -> float:
    """A short title follows an author with no record, and may be that author's: "Smith, Rijal, p. 4"."""
    span, previous = reading.span, reading.previous
    if not span.first or reading.owner or len(span.words) > 2 or span.passage.gap(span.start).strip() != ",":
        return 0.0
    word = span.passage.words[span.first - 1]
    is_known = previous is not None and previous.span.last >= span.first - 1
    return bool(word.capital) and word.stop == span.start and word.frequency < SMALL_WORD and not is_known


@speaks_against("book")
def by_a_stranger(reading: Reading) -> float:
    """The title is given to someone who wrote no such book that we know: "the Diwan of John Smith"."""
    span, passage = reading.span, reading.span.passage
    at = author_start(span) if not reading.owner and says_by(span) else None
    if at is None or passage.reaches[at].by_author & reading.entries:
        return 0.0
    typed = passage.words[at]
    if typed.capital is None:
        return typed.word.son_of or bool(typed.word.compound) or (typed.word.definite and is_nisba(typed))
    return bool(typed.capital) and passage.cased[typed.start]


@speaks_against("book")
def wrapped(reading: Reading) -> float:
    """A word such as "Sharh" stands before the title, so another book is meant."""
    at = _before(reading)
    return at is not None and reading.span.passage.reaches[at].is_wrapper
