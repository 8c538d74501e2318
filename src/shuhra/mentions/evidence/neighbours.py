"""Evidence that the words are only part of a longer name or title."""

from shuhra.mentions.evidence.forms import is_nisba
from shuhra.mentions.evidence.registry import seen
from shuhra.mentions.frequencies import RARE, SMALL_WORD
from shuhra.mentions.readings import Reading
from shuhra.mentions.sequence import are_compilers
from shuhra.mentions.spans import Span

#: A word that opens a sentence has a capital anyway, so it is a name only if it is rarer than this.
_SELDOM = 3.5


def _ends_another(previous: Reading | None, at: int, span: Span) -> bool:
    """Whether the word before is the end of a title, or of a name that is surely complete."""
    if previous is None or previous.span.last != at:
        return False
    return (
        previous.is_book
        or (previous.is_sure and previous.span.words[-1].word.definite)
        or span.words[0].word.son_of
    )


def _before(reading: Reading) -> int | None:
    """The position of the word that touches it in front, unless that is a cue or another mention."""
    span, previous = reading.span, reading.previous
    at = span.first - 1
    if not span.text.touches(span.first) or span.lead < span.first or _ends_another(previous, at, span):
        return None
    if are_compilers(span.text, span.first):
        return None
    is_cue = span.before and not span.text.words[at].word.son_of
    return None if is_cue or "\n" in span.text.passage.gap(span.start) else at


def _after(span: Span) -> int | None:
    """The position of the word that touches it behind, unless that is a cue or an honorific."""
    at = span.last + 1
    if not span.text.touches(at) or at in span.text.honorifics or "\n" in span.text.passage.gap(span.stop):
        return None
    return None if span.after or span.locator or are_compilers(span.text, at) else at


def _is_name(span: Span, at: int) -> bool:
    """Whether a word looks like part of a person's name."""
    typed, reach, passage = span.text.words[at], span.text.reaches[at], span.text.passage
    if typed.word.son_of or typed.word.compound:
        return True
    if typed.capital is None:
        return reach.is_forename and not typed.word.definite and passage.tokens[typed.start].text != "على"
    if not typed.capital or typed.frequency >= SMALL_WORD:
        return False
    is_forced = passage.opens_sentence(typed.start) or not passage.cased[typed.start]
    return reach.is_forename or not is_forced or (typed.frequency < _SELDOM and bool(reach.own))


@seen(author=-7.0, book=-5.0)
def name_before(reading: Reading) -> float:
    """A name runs into it: سعيد بن جبير is not Ibn Jubayr."""
    span, at = reading.span, _before(reading)
    if at is None:
        return 0.0
    if span.words[0].word.son_of and span.text.passage.tokens[span.start].key in ("بن", "بنت", "bin", "b"):
        return 1.5
    return _is_name(span, at)


@seen(author=-9.0, book=-9.0)
def father_after(reading: Reading) -> float:
    """It runs on with "ibn": the "Malik" of "Malik ibn Dinar"."""
    span = reading.span
    if not span.text.touches(span.last + 1) or not span.text.words[span.last + 1].word.son_of:
        return 0.0
    is_short = span.text.passage.tokens[span.stop].key in ("بن", "بنت", "bin", "b")
    return 1.0 if is_short or reading.type != "book" else 0.3


@seen(author=-5.0, book=-4.0, genre=-2.0)
def name_after(reading: Reading) -> float:
    """It runs on with more of a name: أبو هارون العبدي, "Malik Shabazz", "Tahdhib al-Akhlaq"."""
    span, at = reading.span, _after(reading.span)
    if at is None or span.text.words[at].word.son_of:
        return 0.0
    typed = span.text.words[at]
    if typed.capital is not None:
        if span.text.asker.is_listed(typed.word, "prose", "everyday") and reading.type == "author":
            return 0.3 * typed.capital
        is_more = _is_name(span, at) or (typed.word.definite and typed.frequency == RARE)
        return is_more * (1.5 if span.words[-1].word.compound else 1.0)
    if reading.type == "book":
        return 0.6 * typed.word.definite
    if typed.word.definite and is_nisba(typed):
        return span.text.reaches[at].personal > 0 or typed.frequency == RARE
    is_open = span.reaches[-1].is_forename and not span.words[-1].word.son_of
    return is_open and (typed.frequency == RARE or _is_name(span, at))


@seen(book=-7.0)
def author_after(reading: Reading) -> float:
    """It runs on with an honorific, so its author's name is part of the title: "Fatawa al-Shaykh X"."""
    span = reading.span
    is_styled = span.last in span.text.honorifics or span.last + 1 in span.text.honorifics
    return is_styled and span.text.touches(span.last + 1) and not reading.owner


@seen(author=-3.5, book=-2.0)
def qualifies_a_noun(reading: Reading) -> float:
    """It is an Arabic adjective, after a noun with the article: البرنامج النووي."""
    span, at = reading.span, _before(reading)
    if at is None or not span.words[0].word.is_arabic or not span.words[0].word.definite:
        return 0.0
    return span.text.words[at].word.definite


@seen(author=-10.0, collection=-18.0)
def before_a_noun(reading: Reading) -> float:
    """It is an English adjective: "narrated by Muslim scholars", "according to Maliki jurists"."""
    span, at = reading.span, _after(reading.span)
    if at is None or len(span.words) > 1 or span.words[0].language != "en" or span.lead < span.first:
        return 0.0
    word, following = span.words[0].word, span.text.words[at]
    is_adjective = any(span.text.asker.is_listed(word, "prose", name) for name in ("everyday", "adjective"))
    return is_adjective and not (word.definite or word.son_of) and following.frequency < SMALL_WORD + 0.5


@seen(book=-2.5)
def after_a_stranger(reading: Reading) -> float:
    """It follows the name of an author whom we don't know, and may be his book: "Smith, Rijal, p. 4"."""
    span, previous = reading.span, reading.previous
    if not span.first or reading.owner or span.text.passage.gap(span.start).strip() != ",":
        return 0.0
    word = span.text.words[span.first - 1]
    is_known = previous is not None and previous.span.last >= span.first - 1
    return bool(word.capital) and word.stop == span.start and word.frequency < _SELDOM + 1 and not is_known


@seen(book=-5.0)
def wrapped(reading: Reading) -> float:
    """A word such as "Sharh" stands before it, so another book is meant."""
    at = _before(reading)
    return at is not None and reading.span.text.reaches[at].is_wrapper
