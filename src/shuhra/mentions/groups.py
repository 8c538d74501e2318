"""Mentions of named groups, whose names are often ordinary words: "the six books"."""

from shuhra.mentions.readings import Reading, doubted
from shuhra.mentions.relations import relation_of
from shuhra.text import fold


def reread_group(reading: Reading) -> None:
    """If it names a group, give it the relation that a member would have, and doubt a mere count."""
    if reading.type != "genre" or not reading.candidates or reading.outcome is None:
        return
    members = reading.span.text.asker.search.index.card(reading.entry.number).get("members")
    if not members:
        return
    reading.relation = relation_of(reading, members[0][0].partition(":")[0])
    if reading.is_sure and _lacks_article(reading):
        reading.outcome = doubted(reading.outcome)


def _lacks_article(reading: Reading) -> bool:
    """Whether its words are in lower case, and lack the name's first word: "I read six books"."""
    text = reading.span.text.passage.text
    start, end = reading.span.place(with_honorifics=False)
    name, typed = (fold(one).split() for one in (reading.found.name.text, text[start:end]))
    before = fold(text[max(start - 2 * len(name[0]), 0) : start]).split()
    return text[start:end].islower() and typed == name[1:] and before[-1:] != name[:1]
