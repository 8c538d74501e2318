"""Evidence from how the words are written: particles, capitals and spelling."""

from shuhra.mentions.evidence.registry import seen
from shuhra.mentions.frequencies import COMMON, RARE
from shuhra.mentions.passage import TextWord
from shuhra.mentions.readings import Reading

#: A spelling that costs no more than this is the usual one.
USUAL = 0.02
#: One that costs no more than this is a translation, or a spelling that a careful writer might use.
_PLAUSIBLE = 0.11
#: A word is mostly a person's if its share of people among its bearers is this high.
PERSONAL = 0.4
#: Below this frequency, a word that is a famous name is seldom anything else.
_SELDOM = 3.8


def is_nisba(typed: TextWord) -> bool:
    """Whether an Arabic word has the form of الطبري."""
    word = typed.word
    return word.is_arabic and word.stem.endswith("ي") and not word.maqsura and len(word.stem) > 3


def has_particle(reading: Reading, typed: TextWord) -> bool:
    """Whether it has "Ibn", "Abu", "Abd" or "al-Din". Turkish "ben" and "bin" are other words."""
    opening = reading.span.text.passage.tokens[typed.start].key
    is_son = typed.word.son_of and (typed is not reading.span.words[0] or opening not in ("ben", "b"))
    return is_son or bool(typed.word.compound)


@seen(author=2.5, book=0.5)
def particle(reading: Reading) -> float:
    """It has "Ibn", "Abu", "Abd" or "al-Din"."""
    return any(has_particle(reading, typed) for typed in reading.span.words)


@seen(author=1.5, book=1.5)
def arabic_article(reading: Reading) -> float:
    """It is in Latin letters and has the Arabic article: "al-Mughni"."""
    return any(typed.word.definite and typed.word.spelling for typed in reading.span.words)


@seen(author=1.5)
def nisba(reading: Reading) -> float:
    """It ends in a nisba: الزمخشري."""
    reach = reading.span.reaches[-1]
    return is_nisba(reading.span.words[-1]) and (reach.personal > PERSONAL or reach.fame_alone > 0)


@seen(author=2.0)
def nickname(reading: Reading) -> float:
    """It is a seldom used Arabic word by which someone famous goes: الجاحظ, الفرزدق."""
    typed, reach = reading.span.words[0], reading.span.reaches[0]
    is_seldom = typed.word.is_arabic and typed.frequency < _SELDOM and not is_nisba(typed)
    return len(reading.span.words) == 1 and is_seldom and reach.fame_alone > 3 and reach.personal > PERSONAL


@seen(author=1.5, book=2.0)
def several_words(reading: Reading) -> float:
    """Several words seldom follow each other as in a name by chance."""
    return min(len(reading.span.words) - 1, 4)


@seen(book=2.0)
def ends_in_its_author(reading: Reading) -> float:
    """It is a kind of book and the name of someone who wrote one: مسند أحمد."""
    last = reading.span.reaches[-1]
    is_person = last.is_forename or last.fame_alone or reading.span.words[-1].word.son_of
    return len(reading.span.words) > 1 and bool(is_person and last.by_author & reading.entries)


@seen(author=1.5, book=1.5)
def capitals(reading: Reading) -> float:
    """It has capitals. They say less at the start of a sentence, or in a heading where every word has one."""
    span, passage = reading.span, reading.span.text.passage
    if not span.words[0].capital:
        return 0.0
    is_forced = not passage.cased[span.start] or (len(span.words) == 1 and passage.opens_sentence(span.start))
    return 0.3 if is_forced and span.words[0].frequency > RARE else 1.0


@seen(author=-1.5, book=-1.5)
def small_letters(reading: Reading) -> float:
    """It has no capital. That says more if other words have, as they don't in chat."""
    span = reading.span
    if span.words[0].capital is not False:
        return 0.0
    near = span.text.words[max(span.first - 20, 1) : span.last + 20]
    return 1.5 if any(typed.capital for typed in near) else 0.4


@seen(author=-15.0, book=-8.0)
def trails_off(reading: Reading) -> float:
    """It opens with a capital and ends in an ordinary word with none: "al-Walid led"."""
    first, last = reading.span.words[0], reading.span.words[-1]
    is_plain = last.capital is False and not (last.word.definite or last.word.son_of or last.word.compound)
    return bool(first.capital) and is_plain and last.frequency > COMMON


@seen(author=0.7, book=0.5)
def usual_spelling(reading: Reading) -> float:
    """It is in Latin letters, and spelt as the records spell it."""
    span = reading.span
    return bool(span.words[0].word.spelling) and all(reach.cost <= USUAL for reach in span.reaches)


@seen(author=-1.5, book=-1.5, genre=-6.0)
def foreign_word(reading: Reading) -> float:
    """It is in Latin letters with no sign of being Arabic, and no record spells it so: "Tibère"."""
    span = reading.span
    if span.words[0].capital is None or span.ending or span.lead < span.first or "school" in span.before:
        return 0.0
    if any(typed.word.definite or has_particle(reading, typed) for typed in span.words):
        return 0.0
    is_odd = span.reaches[0].cost > (USUAL if reading.type != "genre" else _PLAUSIBLE)
    return is_odd and (len(span.words) == 1 or span.words[0].frequency > COMMON)


@seen(author=-7.0, book=-7.0, genre=-7.0)
def odd_spelling(reading: Reading) -> float:
    """It is a name only if oddly spelt, and has no other word to bear it out: "Rome" for Rumi."""
    span = reading.span
    is_marked = has_particle(reading, span.words[0]) or span.words[0].word.definite
    return max(reach.cost for reach in span.reaches) / (len(span.words) + 2 * is_marked)
