"""Evidence from how the words are written: particles, capitals and spelling."""

from shuhra.mentions.evidence.registry import ALL, NAMES, speaks_against, speaks_for
from shuhra.mentions.frequencies import COMMON, RARE
from shuhra.mentions.passage import TextWord
from shuhra.mentions.readings import Reading
from shuhra.text.spelling import WELL_SPELT

#: A spelling that costs no more than this is the usual one.
USUAL = 0.02


def is_nisba(typed: TextWord) -> bool:
    """Whether an Arabic word has the form of الطبري."""
    word = typed.word
    return (
        word.is_arabic
        and word.stem.endswith("ي")
        and not (word.maqsura or typed.ends_in_hamza)
        and len(word.stem) > 3
    )


def has_particle(reading: Reading, typed: TextWord) -> bool:
    """Whether it has "Ibn", "Abu", "Abd" or "al-Din". Turkish "ben" and "bin" are other words."""
    opening = reading.span.passage.tokens[typed.start].key
    is_son = typed.word.son_of and (typed is not reading.span.words[0] or opening not in ("ben", "b"))
    return is_son or bool(typed.word.compound)


@speaks_for(*NAMES)
def particle(reading: Reading) -> float:
    """The words include "Ibn", "Abu", "Abd" or "al-Din"."""
    return any(has_particle(reading, typed) for typed in reading.span.words)


@speaks_for(*NAMES)
def arabic_article(reading: Reading) -> float:
    """A word in Latin letters has the Arabic article: "al-Mughni"."""
    return any(typed.word.definite and typed.word.spelling for typed in reading.span.words)


@speaks_for(*NAMES)
def arabic_letters(reading: Reading) -> float:
    """The words are in Arabic letters, which have no capitals to mark a name."""
    return reading.span.words[0].capital is None


@speaks_for(*ALL)
def several_words(reading: Reading) -> float:
    """Several words of one name seldom follow each other by chance."""
    return len(reading.span.words) > 1


@speaks_for(*ALL)
def further_words(reading: Reading) -> float:
    """The name goes on beyond its second word."""
    return max(len(reading.span.words) - 2, 0)


@speaks_for(*ALL)
def capital(reading: Reading) -> float:
    """The first word has a capital, and not just because it opens a sentence or is in a heading."""
    span, passage = reading.span, reading.span.passage
    if not span.words[0].capital:
        return 0.0
    is_forced = not passage.cased[span.start] or (len(span.words) == 1 and passage.opens_sentence(span.start))
    return not is_forced or span.words[0].frequency == RARE


@speaks_against(*NAMES)
def small_letters(reading: Reading) -> float:
    """The first word has no capital, though the writer uses capitals elsewhere."""
    return reading.span.lacks_capital


@speaks_against(*NAMES)
def trails_off(reading: Reading) -> float:
    """The words open with a capital, but end in an ordinary word with none: "al-Walid led"."""
    first, last = reading.span.words[0], reading.span.words[-1]
    is_plain = last.capital is False and not (last.word.definite or last.word.son_of or last.word.compound)
    return bool(first.capital) and is_plain and last.frequency > COMMON


@speaks_against(*ALL)
def foreign_word(reading: Reading) -> float:
    """The word shows no sign of being Arabic, and no record spells it so: "Tibère"."""
    span = reading.span
    if span.words[0].capital is None or span.ending or span.has_honorific or "school" in span.before:
        return 0.0
    if any(typed.word.definite or has_particle(reading, typed) for typed in span.words):
        return 0.0
    return span.reaches[0].cost > USUAL and (len(span.words) == 1 or span.words[0].frequency > COMMON)


@speaks_against(*ALL)
def odd_spelling(reading: Reading) -> float:
    """The words make a name only if they are oddly spelt: "Rome" for Rumi."""
    return sum([reach.cost for reach in reading.span.reaches]) / len(reading.span.words) / WELL_SPELT


@speaks_for("book")
def title_case(reading: Reading) -> float:
    """Each of several words has a capital, in a line whose other words don't: "The Ring of the Dove"."""
    span = reading.span
    return len(span.words) > 1 and span.passage.cased[span.start] and all(one.capital for one in span.words)
