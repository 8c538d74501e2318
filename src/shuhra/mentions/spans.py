"""A run of words that may be a name, with what stands around it."""

import re
from functools import cached_property

from shuhra.mentions.asking import Asker
from shuhra.mentions.frequencies import COMMON
from shuhra.mentions.passage import Passage, TextWord
from shuhra.mentions.reaches import Reach, reaches
from shuhra.resolver.locators import read_locator
from shuhra.resolver.question import Locator
from shuhra.text.folding import APOSTROPHES

#: A cue doesn't reach across these, unless it is an abbreviation such as "HR.".
_STOP = re.compile(r"[.?!؟۔;؛,،)\]|]")
_ABBREVIATED = ("narrated", "see", "namesake")
_SENTENCE_END = re.compile(r"[.?!؟۔;؛|]|\n\s*[-*\d]")
_OPENING_QUOTE = re.compile(r'(?:["“«*_]|\(\()\s?$')
_CLOSING_QUOTE = re.compile(r'[,.]?\s?(?:["”»*_]|\)\))')
_BEFORE_LOCATOR = re.compile(r"""[\s,،:(\[)"”»*_#\-–/]*""")
_MOST_HONORIFICS = 4
#: The cues that may stand between another cue and a name.
_TRANSPARENT = ("article", "his", "book")


class Text:
    """A passage whose words have been looked up."""

    def __init__(self, passage: Passage, asker: Asker) -> None:
        self.passage, self.asker = passage, asker
        self.words = words = passage.words
        self.reaches = reaches(asker.search, words)
        #: The positions of the words of honorifics such as "Imam".
        self.honorifics = {
            at
            for first, reach in enumerate(self.reaches)
            if reach.honorifics
            for at in self._honorific_at(first)
        }
        self.honorifics |= {
            at for at, word in enumerate(words) if "honorific" in passage.cues.starting.get(word.start, {})
        }
        #: The positions of the tokens that show it to be a text that cites.
        self.signs_of_citing = sorted(
            [
                word.start
                for word in words
                if word.word.son_of and word.capital is not False and word.language != "tr"
            ]
            + [at for at, cues in passage.cues.starting.items() if "narrated" in cues or "transmits" in cues]
        )

    def _honorific_at(self, first: int) -> range:
        word = self.words[first]
        is_plural = "teachers-of" in self.passage.cues.starting.get(word.start, {})
        if is_plural or word.word.son_of or (word.capital is False and word.frequency > COMMON):
            return range(0)
        is_a_noun = word.language == "ar" and not word.word.definite  # شيخ is "an old man"
        lengths = [
            1 + len(rest)
            for rest in self.reaches[first].honorifics
            if (rest or not is_a_noun or len(word.word.stem) != 3)
            and len(after := self.reaches[first + 1 : first + 1 + len(rest)]) == len(rest)
            and all(term in reach.terms for term, reach in zip(rest, after, strict=True))
        ]
        return range(first, first + max(lengths, default=0))

    def touches(self, at: int) -> bool:
        """Whether a word follows the one before it with nothing between them, not even "and"."""
        if not 0 < at < len(self.words):
            return False
        word = self.words[at]
        return word.joined and not word.particles and word.start <= self.words[at - 1].stop

    def is_conjoined(self, at: int) -> bool:
        """Whether a word has the Arabic "and" at its front."""
        return at < len(self.words) and self.words[at].particles.startswith("و")

    def ends_sentence(self, at: int) -> bool:
        """Whether a sentence or a citation ends before a token. A short word may be an abbreviation."""
        found = _SENTENCE_END.search(self.passage.gap(at))
        last = self.passage.tokens[at - 1].key
        return found is not None and (found[0] != "." or len(last) > 3 or last.isdigit())


class Span:
    """The words from `first` up to `last`, inclusive. `start` and `stop` are positions of tokens."""

    def __init__(self, text: Text, first: int, last: int) -> None:
        self.text, self.first, self.last = text, first, last
        self.words: list[TextWord] = text.words[first : last + 1]
        self.reaches: list[Reach] = text.reaches[first : last + 1]
        self.start, self.stop = self.words[0].start, self.words[-1].stop
        #: The first of the honorifics that stand before it, or else its own first word.
        self.lead = first
        while (
            self.lead - 1 in text.honorifics
            and first - self.lead < _MOST_HONORIFICS
            and text.words[self.lead].start - text.words[self.lead - 1].stop < 2
            and not text.words[self.lead].particles
            and not text.passage.gap(text.words[self.lead].start).strip(" .-[\n")
        ):
            self.lead -= 1

    @cached_property
    def before(self) -> dict[str, int]:
        """The cues that stand before it and its honorifics, each with the position of its first token."""
        passage, found = self.text.passage, dict[str, int]()
        at = self.text.words[self.lead].start
        if self.text.is_conjoined(self.lead):
            return {"and": at}
        for _ in _TRANSPARENT:
            cues = passage.cues.ending.get(at, {})
            if stop := _STOP.search(passage.gap(at)):
                is_short = stop[0] == "." and len(passage.tokens[at - 1].key) <= 3
                kept = _ABBREVIATED if is_short else ("book", "and") if stop[0] in ",،" else ()
                cues = {name: start for name, start in cues.items() if name in kept}
            elif ":" in passage.gap(at):
                cues = {name: start for name, start in cues.items() if name != "says"}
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
        passage = self.text.passage
        cues = passage.cues.starting.get(self.stop, {})
        if self.text.ends_sentence(self.stop):
            return {}
        if passage.gap(self.stop).replace("))", "").strip(' \n"”»*_'):
            return {
                name: stop
                for name, stop in cues.items()
                if name in ("blessed", "prophet", "died", "chapter", "by")
            }
        return cues

    @property
    def ending(self) -> str | None:
        """The kind of ending that was taken off its last word."""
        return self.text.passage.endings.get(self.stop - 1)

    @cached_property
    def is_quoted(self) -> bool:
        """Whether it is all that stands within quotation marks, double brackets or emphasis."""
        passage = self.text.passage
        opens = any(
            _OPENING_QUOTE.search(passage.gap(at))
            for at in (
                self.start,
                self.before.get("article", self.start),
                self.before.get("book", self.start),
            )
        )
        return (opens and _CLOSING_QUOTE.match(passage.gap(self.stop)) is not None) or self._in_apostrophes

    @property
    def _in_apostrophes(self) -> bool:
        tokens = self.text.passage.tokens
        return tokens[self.start].text[0] in "'‘" and tokens[self.stop - 1].text[-1] in APOSTROPHES

    @cached_property
    def locator(self) -> Locator | None:
        """The volume, page or number that follows it at once."""
        passage = self.text.passage
        if self.stop >= len(passage.tokens) or not _BEFORE_LOCATOR.fullmatch(passage.gap(self.stop)):
            return None
        found = read_locator(passage.tokens, self.stop)
        return found[0] if found and is_reference(passage, self.stop, *found) else None

    def place(self, with_honorifics: bool = False) -> tuple[int, int]:
        """Its offsets in the passage, without a joined و or ب."""
        tokens = self.text.passage.tokens
        word = self.text.words[self.lead if with_honorifics else self.first]
        start, end = tokens[word.start].start, tokens[self.stop - 1].end
        if self._in_apostrophes and word.start == self.start:
            return start + 1, end - 1
        # The ل of للنووي has swallowed the article's alif, so it stays.
        keeps_lam = tokens[word.start].key.startswith(word.particles + "ل") and word.particles.endswith("ل")
        for _ in range(len(word.particles) - keeps_lam):
            start += 1
            while start < end and not self.text.passage.text[start].isalpha():
                start += 1
        return start, end

    def typed(self, with_honorifics: bool = False) -> str:
        """Its words as they were written, to ask the resolver."""
        passage = self.text.passage
        if self.ending in ("his", "plural"):
            return passage.tokens[self.stop - 1].text
        return passage.text[slice(*self.place(with_honorifics))]

    def title_start(self) -> int:
        """Its offset with a "The" or a "Kitab" that a capital shows to be part of the title."""
        passage, at = self.text.passage, self.start
        for cue in ("book", "article"):
            if (
                self.before.get(cue) == at - 1
                and passage.gap(at) == " "
                and passage.tokens[at - 1].text.istitle()
            ):
                at -= 1
        return passage.tokens[at].start if at < self.start else self.place()[0]


def is_reference(passage: Passage, start: int, locator: Locator, stop: int) -> bool:
    """Whether the numbers among some tokens are a place in a book, and not a year or "5 times"."""
    tokens = passage.tokens
    is_bare = tokens[start].key.isdigit()
    after = passage.cues.starting.get(stop, {})
    if is_bare and ("hijri" in after or "common-era" in after) and not passage.gap(stop).strip():
        return False
    if is_bare and passage.gap(start) == " " and passage.gap(start + 1) == "," and stop > start + 1:
        return False  # "15,7 million"
    if (
        is_bare
        and passage.gap(start + 1) == ","
        and start + 1 < len(tokens)
        and tokens[start + 1].key.startswith("00")
    ):
        return False  # "800,000 words"
    if locator.page or tokens[start].key.isalpha():
        return bool(locator.page or locator.number or stop - start > 1)
    is_set_off = passage.gap(start).strip() or passage.gap(stop).strip() or stop == len(tokens)
    return bool(is_set_off or not tokens[stop].key.isascii())
