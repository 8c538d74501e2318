"""Cues that a person or a compiler is named."""

from shuhra.mentions.evidence.context import FAMOUS, company, has_ending, listed, located, related, short_form
from shuhra.mentions.evidence.registry import seen
from shuhra.mentions.readings import Reading
from shuhra.mentions.sequence import chapter_follows, is_source_note


@seen(author=3.5)
def honorific(reading: Reading) -> float:
    """ "Imam Malik", الشيخ ابن باز."""
    return reading.span.lead < reading.span.first


@seen(author=2.5)
def speaks(reading: Reading) -> float:
    """ "According to Malik", قال الزجاج, "Tabari wrote"."""
    return "says" in reading.span.before or "said" in reading.span.after


@seen(author=5.5)
def transmits(reading: Reading) -> float:
    """حدثنا سفيان, "on the authority of Qatada"."""
    return "transmits" in reading.span.before


@seen(author=1.2)
def comes_from(reading: Reading) -> float:
    """عن الزهري."""
    return "from" in reading.span.before


@seen(author=2.5)
def blessed_or_dated(reading: Reading) -> float:
    """A blessing or a year of death follows: "Malik (d. 179)"."""
    span = reading.span
    tokens = span.text.passage.tokens
    year = span.after.get("died", len(tokens))
    return "blessed" in span.after or (year < len(tokens) and tokens[year].key.isdigit())


@seen(author=3.0)
def after_a_title(reading: Reading) -> float:
    """It follows a title: the "Malik" of "al-Muwatta by Malik"."""
    previous, span = reading.previous, reading.span
    return (
        previous is not None
        and previous.type == "book"
        and 0 <= span.lead - previous.span.last - 1 < 2
        and ("by" in span.before or span.text.words[span.lead].particles == "ل")
    )


@seen(author=4.0)
def known_by_it(reading: Reading) -> float:
    """A cue says that one common word is a person, and someone famous goes by it alone: قال مالك."""
    span = reading.span
    if len(span.words) > 1 or span.reaches[0].fame_alone < FAMOUS or span.words[0].word.son_of:
        return 0.0
    cues = [
        honorific,
        speaks,
        transmits,
        blessed_or_dated,
        narrated,
        narrated_after,
        located,
        listed,
        related,
        after_a_title,
    ]
    if span.reaches[0].is_forename and not span.text.asker.is_listed(span.words[0].word, "prose", "everyday"):
        cues += [comes_from, short_form, has_ending, company]
    return any(cue(reading) for cue in cues)


@seen(author=5.0)
def before_his_book(reading: Reading) -> float:
    """It is a compiler's name, and his title follows: "Muslim, Sahih", "Ahmad in his Musnad"."""
    span = reading.span
    text, at = span.text, span.last + 1
    if len(span.words) > 1 or not span.reaches[0].fame_alone or text.touches(at):
        return 0.0
    books = span.reaches[0].by_author & text.asker.collections
    titles = (reach.heads & books for reach in text.reaches[at : at + 1 + ("within" in span.after) * 2])
    return any(titles) and not text.ends_sentence(span.stop)


@seen(author=3.0, collection=9.0)
def narrated(reading: Reading) -> float:
    """ "Narrated by Ahmad", رواه مسلم, "HR. Muslim"."""
    return "narrated" in reading.span.before


@seen(author=2.0, collection=4.0)
def narrated_after(reading: Reading) -> float:
    """ابن ماجه من حديث, "Ahmad with a sound chain"."""
    return "narrated-after" in reading.span.after


@seen(collection=3.0)
def located_soon(reading: Reading) -> float:
    """A volume and a page come a word or two after a famous compiler: البخاري مع الفتح 11/113."""
    span = reading.span
    if reading.prominence <= FAMOUS or span.text.passage.gap(span.stop) != " ":
        return 0.0
    tokens = span.text.passage.tokens
    return any(
        tokens[at].before.strip() == "/" for at in range(span.stop + 2, min(span.stop + 4, len(tokens)))
    )


@seen(collection=5.0)
def chapter(reading: Reading) -> float:
    """A chapter follows: "Müslim, Cenâiz, 106"."""
    return chapter_follows(reading.span)


@seen(collection=4.0)
def source_note(reading: Reading) -> float:
    """It stands in brackets after a quotation: "… (Muslim)"."""
    return is_source_note(reading.span)


@seen(author=-9.0)
def prophet(reading: Reading) -> float:
    """The blessing on the Prophet follows."""
    return "prophet" in reading.span.after
