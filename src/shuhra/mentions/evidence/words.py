"""Evidence from the words themselves: how common they are, and how they are written."""

from shuhra.index.bitsets import members
from shuhra.mentions.evidence.registry import seen
from shuhra.mentions.frequencies import RARE
from shuhra.mentions.passage import TextWord
from shuhra.mentions.readings import Reading

#: From this frequency on, a word is one of a language's small words, such as "this" or كان.
SMALL_WORD = 5.8
#: From this frequency on, a word is known to everyone who reads the language.
COMMON = 4.5
#: A spelling that costs no more than this is the usual one.
_USUAL = 0.02
#: A word is mostly a person's if its share of people among its bearers is this high.
_PERSONAL = 0.4


def is_nisba(typed: TextWord) -> bool:
    """Whether an Arabic word has the form of الطبري."""
    word = typed.word
    return word.is_arabic and word.stem.endswith("ي") and not word.maqsura and len(word.stem) > 3


def _all_in(reading: Reading, topic: str, name: str) -> bool:
    asker = reading.span.text.asker
    return all(asker.is_listed(typed.word, topic, name) for typed in reading.span.words)


def _beyond_frequency(reading: Reading) -> float:
    """What it adds to learn that a word is ordinary, when its frequency may have said so already."""
    return max(1 - common(reading) / 2, 0.2)


def _has_particle(reading: Reading, typed: TextWord) -> bool:
    """Whether it has "Ibn", "Abu", "Abd" or "al-Din". Turkish "ben" and "bin" are other words."""
    opening = reading.span.text.passage.tokens[typed.start].key
    is_son = typed.word.son_of and (typed is not reading.span.words[0] or opening not in ("ben", "b"))
    return is_son or bool(typed.word.compound)


@seen(author=-2.5, book=-3.2, genre=-4.0)
def base(reading: Reading) -> float:
    """Most words that some name has are not that name."""
    return 1.0


@seen(author=0.8, book=0.8)
def fame(reading: Reading) -> float:
    """A famous name is likelier than an obscure one that happens to have the same words."""
    return reading.prominence - 2


@seen(author=-1.7, book=-1.7)
def common(reading: Reading) -> float:
    """Even its rarest word is common in the text's language: "marry", "kendi", "kali"."""
    words = reading.span.words
    rarest = min(typed.frequency for typed in words)
    if rarest == RARE:
        return 0.0
    is_marked = any(_has_particle(reading, w) or (w.word.definite and w.capital) for w in words)
    is_usual = all(reach.cost <= _USUAL for reach in reading.span.reaches) or words[0].word.is_arabic
    return (rarest - RARE + 0.3) / ((len(words) if is_usual else 1) + 2 * is_marked)


@seen(author=0.7, book=0.7)
def rare(reading: Reading) -> float:
    """It has a word that the language hardly has otherwise: الزمخشري, "Muwatta"."""
    return any(typed.frequency == RARE and not typed.word.compound for typed in reading.span.words)


@seen(book=3.0)
def long_and_famous(reading: Reading) -> float:
    """It is one long word in Arabic letters, common only because everyone knows the book: شاهنامه."""
    word = reading.span.words[0].word
    is_long = len(reading.span.words) == 1 and word.is_arabic and not word.definite and len(word.stem) > 5
    return is_long and reading.prominence == 5 and reading.span.reaches[0].cost <= _USUAL


@seen(book=2.0)
def ends_in_its_author(reading: Reading) -> float:
    """It is a kind of book and the name of someone who wrote one: مسند أحمد."""
    last = reading.span.reaches[-1]
    is_person = last.is_forename or last.fame_alone or reading.span.words[-1].word.son_of
    return len(reading.span.words) > 1 and bool(is_person and last.by_author & reading.entries)


@seen(author=1.3)
def common_as_a_name(reading: Reading) -> float:
    """It is common only because its bearer is famous: البخاري, or "Bukhari" in Indonesian."""
    typed, reach = reading.span.words[0], reading.span.reaches[0]
    is_surname = is_nisba(typed) or (typed.capital and typed.word.stem.endswith("i"))
    if len(reading.span.words) > 1 or not is_surname or reach.cost > _USUAL or reading.prominence < 4:
        return 0.0
    return 0.0 if typed.word.son_of or reach.is_forename else common(reading)


@seen(author=-3.0, book=-3.0, genre=-3.0)
def small_word(reading: Reading) -> float:
    """It opens or ends with one of the language's small words: "this", "yang", على."""
    span = reading.span
    edges = (span.words[0], span.words[-1])
    return any(w.frequency >= SMALL_WORD and not (w.word.son_of or w.word.definite) for w in edges) and (
        len(span.words) == 1 or not (span.reaches[0].is_forename and span.words[-1].frequency < SMALL_WORD)
    )


@seen(author=-2.5, book=-3.5)
def everyday(reading: Reading) -> float:
    """All its words belong to ordinary religious talk: "Muslim", "Qunut al-Witr", صلاة الجماعة."""
    return _all_in(reading, "prose", "everyday") and _beyond_frequency(reading)


@seen(author=-3.0)
def adjective(reading: Reading) -> float:
    """It is a common adjective too: العراقي, "Maliki"."""
    return not reading.span.words[0].word.son_of and _all_in(reading, "prose", "adjective")


@seen(author=-3.0, book=-3.0)
def forename(reading: Reading) -> float:
    """It is only a forename, which thousands share: "Ali", "Abd Allah"."""
    span = reading.span
    is_forename = len(span.words) == 1 and span.reaches[0].is_forename and not span.words[0].word.son_of
    is_forename = is_forename and not (reading.type == "book" and span.words[0].word.definite)
    return is_forename and _beyond_frequency(reading)


@seen(author=-2.5, book=-4.0)
def only_kunya(reading: Reading) -> float:
    """It is only a kunya or a laqab that many bear: "Abu Bakr", "Salah al-Din"."""
    span = reading.span
    is_shared = (span.reaches[0].own & span.text.asker.index.types["author"]).bit_count() > 12
    word = span.words[0].word
    return (
        len(span.words) == 1 and word.compound in ("abu", "abu-abd", "din") and not word.son_of and is_shared
    )


@seen(author=2.5, book=0.5)
def particle(reading: Reading) -> float:
    """It has "Ibn", "Abu", "Abd" or "al-Din"."""
    return any(_has_particle(reading, typed) for typed in reading.span.words)


@seen(author=1.5, book=1.5)
def arabic_article(reading: Reading) -> float:
    """It is in Latin letters and has the Arabic article: "al-Mughni"."""
    return any(typed.word.definite and typed.word.spelling for typed in reading.span.words)


@seen(author=1.5)
def nisba(reading: Reading) -> float:
    """It ends in a nisba: الزمخشري."""
    reach = reading.span.reaches[-1]
    return is_nisba(reading.span.words[-1]) and (reach.personal > _PERSONAL or reach.fame_alone > 0)


@seen(author=1.5, book=2.0)
def several_words(reading: Reading) -> float:
    """Several words seldom follow each other as in a name by chance."""
    return min(len(reading.span.words) - 1, 4)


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


@seen(author=-5.0, book=-5.0)
def trails_off(reading: Reading) -> float:
    """It opens with a capital and ends in an ordinary word with none: "al-Walid led"."""
    first, last = reading.span.words[0], reading.span.words[-1]
    is_plain = last.capital is False and not (last.word.definite or last.word.son_of or last.word.compound)
    return bool(first.capital) and is_plain and last.frequency > COMMON


@seen(author=0.7, book=0.5)
def usual_spelling(reading: Reading) -> float:
    """It is in Latin letters, and spelt as the records spell it."""
    span = reading.span
    return bool(span.words[0].word.spelling) and all(reach.cost <= _USUAL for reach in span.reaches)


@seen(author=-7.0, book=-7.0, genre=-7.0)
def odd_spelling(reading: Reading) -> float:
    """It is a name only if oddly spelt, and has no other word to bear it out: "Rome" for Rumi."""
    span = reading.span
    is_marked = _has_particle(reading, span.words[0]) or span.words[0].word.definite
    return max(reach.cost for reach in span.reaches) / (len(span.words) + 2 * is_marked)


@seen(author=-9.0, collection=-15.0, book=-9.0)
def honorific_itself(reading: Reading) -> float:
    """It opens with an honorific, which belongs to the name that follows: "Imam", الحافظ."""
    return reading.span.first in reading.span.text.honorifics


@seen(book=-6.0)
def only_an_author(reading: Reading) -> float:
    """Its words are a person's name, and a title only because he wrote it or it is about him."""
    span = reading.span
    people = span.text.asker.index.types["author"]
    for reach in span.reaches:
        people &= reach.own
    is_personal = span.reaches[0].personal > _PERSONAL or _has_particle(reading, span.words[0])
    return bool(people) and is_personal and not (reading.owner or span.is_quoted or "book" in span.before)


@seen(author=-5.0, book=-7.0)
def sura(reading: Reading) -> float:
    """It names a sura, and no volume follows: "[al-Tawbah 9:60]", where الفتح 11/113 is a book."""
    span = reading.span
    if (
        len(span.words) > 1
        or not span.locator
        or reading.owner
        or "/" in span.text.passage.gap(span.stop + 1)
    ):
        return 0.0
    return _all_in(reading, "prose", "sura")


@seen(author=-5.0, book=-12.0)
def place(reading: Reading) -> float:
    """It is a place of printing: the "Cairo" of "al-Khitat, Cairo, 1911"."""
    span = reading.span
    return span.text.passage.cues.starting.get(span.start, {}).get("place") == span.stop


@seen(genre=7.0)
def discipline(reading: Reading) -> float:
    """It is a subject of several words that says so itself: "Hanafi fiqh", أصول الفقه."""
    span = reading.span
    asker = span.text.asker
    return len(span.words) > 1 and any(asker.is_listed(w.word, "prose", "discipline") for w in span.words)


@seen(genre=8.0)
def group(reading: Reading) -> float:
    """It names a set of books or people: "the six books", الصحيحين."""
    asker = reading.span.text.asker
    numbers = [reading.entry.number] if reading.outcome else members(reading.entries)
    return any(map(asker.is_group, numbers)) and (
        len(reading.span.words) > 1 or reading.span.words[0].frequency < COMMON
    )
