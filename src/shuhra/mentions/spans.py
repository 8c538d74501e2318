"""A run of words that may be a name, with what stands around it."""

import re
from functools import cached_property

from shuhra.mentions.cues import SELF_STANDING
from shuhra.mentions.locators import locator_at
from shuhra.mentions.passage import TextWord
from shuhra.mentions.reaches import IndexedPassage, Reach
from shuhra.resolver.question import Locator
from shuhra.text.folding import APOSTROPHES

#: A cue doesn't reach across these, unless it is an abbreviation such as "HR.".
_STOP = re.compile(r"[.?!؟۔;؛,،)\]|]")
_ABBREVIATED = ("narrated", "see", "namesake")
_OPENING_QUOTE = re.compile(r'(?:["“«*_]|\(\()\s?$')
_CLOSING_QUOTE = re.compile(r'[,.]?\s?(?:["”»*_]|\)\))')
_MOST_HONORIFICS = 4
#: The cues that may stand between another cue and a name.
_TRANSPARENT = ("article", "his", "book")


class WordSpan:
    """The words from `first` up to `last`, inclusive. `start` and `stop` are positions of tokens."""

    def __init__(self, passage: IndexedPassage, first: int, last: int) -> None:
        self.passage, self.first, self.last = passage, first, last
        self.words: list[TextWord] = passage.words[first : last + 1]
        self.reaches: list[Reach] = passage.reaches[first : last + 1]
        self.start, self.stop = self.words[0].start, self.words[-1].stop
        #: The first of the honorifics that stand before it, or else its own first word.
        self.lead = first
        while (
            self.lead - 1 in passage.honorifics
            and first - self.lead < _MOST_HONORIFICS
            and passage.words[self.lead].start - passage.words[self.lead - 1].stop < 2
            and not passage.words[self.lead].particles
            and not passage.gap(passage.words[self.lead].start).strip(" .-[\n")
        ):
            self.lead -= 1
        self.has_honorific = self.lead < first
        #: The cues that start at its own first word, each with the position after its last token.
        self.opening = passage.cues.starting.get(self.start, {})
        #: The kind of ending that was taken off its last word.
        self.ending = passage.endings.get(self.stop - 1)

    def is_all_in(self, topic: str, name: str) -> bool:
        """Whether every word is in one of the vocabulary's lists."""
        return all(typed.is_in(topic, name) for typed in self.words)

    @property
    def lacks_capital(self) -> bool:
        """Whether it has no capital though words near it have, as they don't in chat."""
        return self.words[0].capital is False and self.passage.has_capitals(self.first)

    @cached_property
    def before(self) -> dict[str, int]:
        """The cues that stand before it and its honorifics, each with the position of its first token."""
        passage, found = self.passage, dict[str, int]()
        at = self.passage.words[self.lead].start
        if self.passage.is_conjoined(self.lead):
            return {"and": at}
        for _ in _TRANSPARENT:
            cues = _cues_reaching(passage, at)
            found = {name: start for name, start in cues.items() if not found or name != "indefinite"} | found
            at = min([cues[name] for name in _TRANSPARENT if name in cues], default=-1)
            if at < 0:
                break
        if "and" in found:
            found.pop("see", None)
        return found

    @cached_property
    def after(self) -> dict[str, int]:
        """The cues that follow it, each with the position after its last token."""
        passage = self.passage
        cues = passage.cues.starting.get(self.stop, {})
        if self.passage.ends_sentence(self.stop):
            return {}
        if passage.gap(self.stop).replace("))", "").strip(' \n"”»*_'):
            return {
                name: stop
                for name, stop in cues.items()
                if name in ("blessed", "prophet", "died", "chapter", "by")
            }
        return {name: stop for name, stop in cues.items() if name not in SELF_STANDING}

    @cached_property
    def is_quoted(self) -> bool:
        """Whether it is all that stands within quotation marks, brackets or emphasis."""
        passage = self.passage
        if self.is_emphasised:
            return self.words[0].capital is not False  # in small letters, it is a foreign word
        if self.words[0].capital is None and self._in_brackets:
            return True
        opens = any(
            _OPENING_QUOTE.search(passage.gap(at))
            for at in (
                self.start,
                self.before.get("article", self.start),
                self.before.get("book", self.start),
            )
        )
        return (opens and _CLOSING_QUOTE.match(passage.gap(self.stop)) is not None) or self._in_apostrophes

    @cached_property
    def is_emphasised(self) -> bool:
        """Whether it is all of a run in italics or bold, but for a "The" or a "Kitab"."""
        run = self.passage.emphasis_at(self.stop - 1)
        if run is None or run[1] != self.stop:
            return False
        return run[0] >= min([self.start, *(self.before.get(cue, self.start) for cue in ("article", "book"))])

    @property
    def _in_brackets(self) -> bool:
        """Arabic has no italics, and puts a title in brackets."""
        brackets = self.passage.gap(self.start).rstrip()[-1:] + self.passage.gap(self.stop).lstrip()[:1]
        return brackets in ("()", "[]")

    @property
    def _in_apostrophes(self) -> bool:
        tokens = self.passage.tokens
        return tokens[self.start].text[0] in "'‘" and tokens[self.stop - 1].text[-1] in APOSTROPHES

    @cached_property
    def locator(self) -> Locator | None:
        """The volume, page or number that follows it at once."""
        passage = self.passage
        is_there = self.stop in passage.numerals and passage.may_lead_to_a_number(self.stop)
        return locator_at(passage, self.stop) if is_there else None

    def place(self, with_honorifics: bool = False) -> tuple[int, int]:
        """Its offsets in the passage, without a joined و or ب."""
        tokens = self.passage.tokens
        word = self.passage.words[self.lead if with_honorifics else self.first]
        start, end = tokens[word.start].start, tokens[self.stop - 1].end
        if self._in_apostrophes and word.start == self.start:
            return start + 1, end - 1
        # The ل of للنووي has swallowed the article's alif, so it stays.
        keeps_lam = tokens[word.start].key.startswith(word.particles + "ل") and word.particles.endswith("ل")
        for _ in range(len(word.particles) - keeps_lam):
            start += 1
            while start < end and not self.passage.text[start].isalpha():
                start += 1
        return start, end

    def typed(self, with_honorifics: bool = False) -> str:
        """Its words as they were written, to ask the resolver."""
        passage = self.passage
        if self.ending in ("his", "plural"):
            return passage.tokens[self.stop - 1].text
        return passage.text[slice(*self.place(with_honorifics))]

    def title_start(self) -> int:
        """Its offset with a "The" or a "Kitab" that a capital shows to be part of the title."""
        passage, at = self.passage, self.start
        for cue in ("book", "article"):
            if (
                self.before.get(cue) == at - 1
                and passage.gap(at) == " "
                and passage.tokens[at - 1].text.istitle()
            ):
                at -= 1
        return passage.tokens[at].start if at < self.start else self.place()[0]


def _cues_reaching(passage: IndexedPassage, at: int) -> dict[str, int]:
    """The cues that end just before a token, less those that punctuation cuts off from it."""
    cues, gap = passage.cues.ending.get(at, {}), passage.gap(at)
    if cues and (stop := _STOP.search(gap)):
        is_short = stop[0] == "." and len(passage.tokens[at - 1].key) <= 3
        kept = _ABBREVIATED if is_short else ("book", "and") if stop[0] in ",،" else ()
        return {name: start for name, start in cues.items() if name in kept}
    return {name: start for name, start in cues.items() if name != "says"} if ":" in gap else cues
