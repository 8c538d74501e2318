"""Evidence from what the words are: how common, and what else they can mean."""

from shuhra.index.entries import BEST_KNOWN, FAMOUS
from shuhra.mentions.evidence.books import famous_and_called, famous_phrase
from shuhra.mentions.evidence.forms import USUAL, has_particle, is_nisba
from shuhra.mentions.evidence.registry import ALL, NAMES, PEOPLE, either_way, speaks_against, speaks_for
from shuhra.mentions.frequencies import RARE, SELDOM
from shuhra.mentions.readings import Reading

#: A kunya that more people than this have says little.
_SHARED_KUNYA = 8
#: An Arabic word of more letters than this is seldom an ordinary noun.
LONG_WORD = 5


def _commonness(reading: Reading) -> float:
    """How far the rarest of its words stands above the rare ones, on the Zipf scale."""
    return min([typed.frequency for typed in reading.span.words]) - RARE


@either_way(*ALL)
def base(reading: Reading) -> float:
    """Most words that occur in some name are not that name."""
    return 1.0


@speaks_for(*NAMES)
def fame(reading: Reading) -> float:
    """The better known a name is, the likelier it is meant."""
    return reading.prominence


@speaks_against(*NAMES)
def common_word(reading: Reading) -> float:
    """The word is common in the text's language: "marry", "kendi", "kali"."""
    return len(reading.span.words) == 1 and _commonness(reading)


@speaks_against(*NAMES)
def common_words(reading: Reading) -> float:
    """Each of the words is common in the text's language: "major sins"."""
    return len(reading.span.words) > 1 and _commonness(reading)


@speaks_for(*NAMES)
def common_but_marked(reading: Reading) -> float:
    """A common word is marked as a name: "Ibn Adam", "al-Hakim", كتاب الأم."""
    words = reading.span.words
    is_marked = any(has_particle(reading, one) or (one.word.definite and one.capital) for one in words)
    is_called = reading.type == "book" and famous_and_called(reading)
    return (is_marked or is_called) and _commonness(reading)


@speaks_for(*PEOPLE)
def common_as_a_name(reading: Reading) -> float:
    """The word is common only because its bearer is famous: البخاري, or "Bukhari" in Indonesian."""
    typed, reach = reading.span.words[0], reading.span.reaches[0]
    if len(reading.span.words) > 1 or reach.cost > USUAL or reading.prominence < FAMOUS:
        return 0.0
    is_surname = is_nisba(typed) or (typed.capital and typed.word.stem.endswith("i"))
    return bool(is_surname and not (typed.word.son_of or reach.is_forename)) and _commonness(reading)


@speaks_for(*NAMES)
def rare(reading: Reading) -> float:
    """One of the words is hardly used except as a name: الزمخشري, "Muwatta"."""
    return any(typed.frequency == RARE and not typed.word.compound for typed in reading.span.words)


@speaks_for("book")
def long_and_famous(reading: Reading) -> float:
    """One long word in Arabic letters is the title of a book that everyone knows: شاهنامه."""
    span, word = reading.span, reading.span.words[0].word
    is_long = len(span.words) == 1 and word.is_arabic and not word.definite and len(word.stem) > LONG_WORD
    return is_long and reading.prominence == BEST_KNOWN and span.reaches[0].cost <= USUAL


@speaks_against(*ALL)
def small_word(reading: Reading) -> float:
    """The first word is one of the language's small words: "this", "yang", على."""
    span = reading.span
    is_a_forename = span.reaches[0].is_forename and (len(span.words) > 1 or span.has_honorific)  # حضرت علی
    return span.words[0].is_small and not is_a_forename


@speaks_against(*NAMES)
def everyday(reading: Reading) -> float:
    """All the words belong to ordinary religious talk: "Muslim", "Qunut al-Witr", صلاة الجماعة."""
    span = reading.span
    is_cited = reading.type == "book" and ("book" in span.before or (span.locator and span.locator.page))
    first = span.words[0].word
    # "Nasa'i" and "Ibn Waddah" only sound like such words.
    is_a_name = first.son_of or (first.stem.endswith("i") and span.reaches[0].fame_alone >= FAMOUS)
    return not (is_cited or is_a_name) and span.is_all_in("prose", "everyday")


@speaks_against(*PEOPLE)
def adjective(reading: Reading) -> float:
    """The word is also a common adjective: العراقي, "Maliki"."""
    first = reading.span.words[0]
    is_marked = first.word.son_of or (first.word.definite and first.capital)
    return not is_marked and reading.span.is_all_in("prose", "adjective")


@speaks_against(*NAMES)
def forename(reading: Reading) -> float:
    """The word is only a forename, which thousands share: "Ali", "Abd Allah"."""
    span, word = reading.span, reading.span.words[0].word
    is_title = reading.type == "book" and word.definite
    return len(span.words) == 1 and span.reaches[0].is_forename and not (word.son_of or is_title)


@speaks_against(*NAMES)
def only_forenames(reading: Reading) -> float:
    """The words are all forenames, with no family name to tell their bearer by: "Muhammad ibn Ja'far"."""
    span = reading.span
    if reading.type == "book" and span.words[-1].word.definite:
        return 0.0
    return len(span.words) > 1 and all(reach.is_forename for reach in span.reaches)


@speaks_against(*NAMES)
def only_kunya(reading: Reading) -> float:
    """The words are only a kunya or a laqab that many bear: "Abu Bakr", "Salah al-Din"."""
    span, word = reading.span, reading.span.words[0].word
    if len(span.words) > 1 or word.son_of or word.compound not in ("abu", "abu-abd", "din"):
        return 0.0
    return (span.reaches[0].own & span.passage.asker.index.types["author"]).bit_count() > _SHARED_KUNYA


@speaks_against(*ALL)
def honorific_itself(reading: Reading) -> float:
    """The first word is an honorific, and no part of a name: "Imam", الحافظ."""
    return reading.span.first in reading.span.passage.honorifics


@speaks_against(*NAMES)
def sura(reading: Reading) -> float:
    """The word names a sura, and a verse follows: "[al-Tawbah 9:60]"."""
    span = reading.span
    if len(span.words) > 1 or not span.locator or reading.owner:
        return 0.0
    has_volume = "/" in span.passage.gap(span.stop + 1)  # الفتح 11/113 is a book
    return not has_volume and span.is_all_in("prose", "sura")


@speaks_against(*NAMES)
def place(reading: Reading) -> float:
    """The word is a place of printing: the "Cairo" of "al-Khitat, Cairo, 1911"."""
    return reading.span.opening.get("place") == reading.span.stop


@speaks_for("author")
def only_his(reading: Reading) -> float:
    """Someone famous goes by this word alone, and it is seldom anything else: الجاحظ, "Avicenna"."""
    typed, reach = reading.span.words[0], reading.span.reaches[0]
    is_his = len(reading.span.words) == 1 and reach.fame_alone >= FAMOUS and reach.cost <= USUAL
    return is_his and typed.frequency < SELDOM and not (reach.is_forename or typed.word.son_of)


@speaks_against(*PEOPLE)
def ordinary_noun(reading: Reading) -> float:
    """The word has the form of an ordinary Arabic noun, and is in common use: القارئ, الخطيب."""
    typed = reading.span.words[0]
    is_a_noun = typed.word.is_arabic and typed.word.definite and not (is_nisba(typed) or typed.word.son_of)
    return is_a_noun and len(reading.span.words) == 1 and typed.frequency >= SELDOM


@speaks_for("author", "book")
def asked_about(reading: Reading) -> float:
    """The text is a short question, and the words are a famous name or title: أين دفن الجاحظ؟"""
    if not reading.span.passage.is_a_question:
        return 0.0
    return (
        only_his(reading)
        if reading.type == "author"
        else famous_phrase(reading) > 1 or famous_and_called(reading)
    )
