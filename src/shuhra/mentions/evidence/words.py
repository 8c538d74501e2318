"""Evidence from what the words are: how common, and what else they can mean."""

from shuhra.mentions.evidence.forms import PERSONAL, USUAL, has_particle, is_nisba
from shuhra.mentions.evidence.registry import seen
from shuhra.mentions.frequencies import RARE, SMALL_WORD
from shuhra.mentions.readings import Reading

#: A kunya that more people than this have says little.
_SHARED_KUNYA = 8


def all_in(reading: Reading, topic: str, name: str) -> bool:
    """Whether every word is in one of the vocabulary's lists."""
    asker = reading.span.text.asker
    return all(asker.is_listed(typed.word, topic, name) for typed in reading.span.words)


def _beyond_frequency(reading: Reading) -> float:
    """What it adds to learn that a word is ordinary, when its frequency may have said so already."""
    return max(1 - common(reading) / 2, 0.2)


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
    is_marked = any(has_particle(reading, w) or (w.word.definite and w.capital) for w in words)
    is_usual = all(reach.cost <= USUAL for reach in reading.span.reaches) or words[0].word.is_arabic
    return (rarest - RARE + 0.3) / ((len(words) if is_usual else 1) + 2 * is_marked)


@seen(author=0.7, book=0.7)
def rare(reading: Reading) -> float:
    """It has a word that the language hardly has otherwise: الزمخشري, "Muwatta"."""
    return any(typed.frequency == RARE and not typed.word.compound for typed in reading.span.words)


@seen(book=4.0)
def long_and_famous(reading: Reading) -> float:
    """It is one long word in Arabic letters, common only because everyone knows the book: شاهنامه."""
    word = reading.span.words[0].word
    is_long = len(reading.span.words) == 1 and word.is_arabic and not word.definite and len(word.stem) > 5
    return is_long and reading.prominence == 5 and reading.span.reaches[0].cost <= USUAL


@seen(author=1.3)
def common_as_a_name(reading: Reading) -> float:
    """It is common only because its bearer is famous: البخاري, or "Bukhari" in Indonesian."""
    typed, reach = reading.span.words[0], reading.span.reaches[0]
    is_surname = is_nisba(typed) or (typed.capital and typed.word.stem.endswith("i"))
    if len(reading.span.words) > 1 or not is_surname or reach.cost > USUAL or reading.prominence < 4:
        return 0.0
    return 0.0 if typed.word.son_of or reach.is_forename else common(reading)


@seen(author=-3.0, book=-3.0, genre=-8.0)
def small_word(reading: Reading) -> float:
    """It opens or ends with one of the language's small words: "this", "yang", على."""
    span = reading.span
    if span.lead < span.first and span.reaches[0].is_forename and len(span.words) == 1:
        return 0.0  # حضرت علی
    edges = (span.words[0], span.words[-1])
    return any(w.frequency >= SMALL_WORD and not (w.word.son_of or w.word.definite) for w in edges) and (
        len(span.words) == 1 or not (span.reaches[0].is_forename and span.words[-1].frequency < SMALL_WORD)
    )


@seen(author=-2.5, book=-3.5)
def everyday(reading: Reading) -> float:
    """All its words belong to ordinary religious talk: "Muslim", "Qunut al-Witr", صلاة الجماعة."""
    return all_in(reading, "prose", "everyday") and _beyond_frequency(reading)


@seen(author=-3.0)
def adjective(reading: Reading) -> float:
    """It is a common adjective too: العراقي, "Maliki"."""
    return not reading.span.words[0].word.son_of and all_in(reading, "prose", "adjective")


@seen(author=-3.0, book=-3.0)
def forename(reading: Reading) -> float:
    """It is only a forename, which thousands share: "Ali", "Abd Allah"."""
    span = reading.span
    is_forename = len(span.words) == 1 and span.reaches[0].is_forename and not span.words[0].word.son_of
    is_forename = is_forename and not (reading.type == "book" and span.words[0].word.definite)
    is_a_person = reading.type == "author" and (span.lead < span.first or "transmits" in span.before)
    return is_forename and not is_a_person and _beyond_frequency(reading)


@seen(author=-2.5, book=-4.0)
def only_kunya(reading: Reading) -> float:
    """It is only a kunya or a laqab that many bear: "Abu Bakr", "Salah al-Din"."""
    span = reading.span
    is_shared = (span.reaches[0].own & span.text.asker.index.types["author"]).bit_count() > _SHARED_KUNYA
    word = span.words[0].word
    return (
        len(span.words) == 1 and word.compound in ("abu", "abu-abd", "din") and not word.son_of and is_shared
    )


@seen(author=-9.0, collection=-15.0, book=-9.0)
def honorific_itself(reading: Reading) -> float:
    """It opens with an honorific, which belongs to the name that follows: "Imam", الحافظ."""
    span = reading.span
    return (span.first in span.text.honorifics) * (
        2 if reading.type == "author" and len(span.words) > 1 else 1
    )


@seen(book=-6.0)
def only_an_author(reading: Reading) -> float:
    """Its words are a person's name, and a title only because he wrote it or it is about him."""
    span = reading.span
    people = span.text.asker.index.types["author"]
    for reach in span.reaches:
        people &= reach.own
    is_personal = span.reaches[0].personal > PERSONAL or has_particle(reading, span.words[0])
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
    return all_in(reading, "prose", "sura")


@seen(author=-5.0, book=-12.0)
def place(reading: Reading) -> float:
    """It is a place of printing: the "Cairo" of "al-Khitat, Cairo, 1911"."""
    span = reading.span
    return span.text.passage.cues.starting.get(span.start, {}).get("place") == span.stop
