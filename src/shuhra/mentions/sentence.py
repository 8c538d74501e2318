"""A sentence, the stretches of it that may be names, and the resolver's answers for them."""

from collections.abc import Iterator
from dataclasses import dataclass

from shuhra.mentions import cues
from shuhra.mentions.words import Word, split
from shuhra.resolver.reading import LONGEST_QUERY, read_question
from shuhra.resolver.results import Candidate, Result
from shuhra.resolver.search import Search

_MOST_WORDS = 12
#: A stretch stops growing when all its candidates together are less likely than this.
_WORTH_GROWING = 0.4

_NEVER_INSIDE = (cues.STOPS - cues.LINKS) | cues.AFTER_AUTHOR
_NEVER_FIRST = (
    cues.STOPS
    | cues.LINKS
    | cues.ALSO_ENGLISH
    | cues.AFTER_AUTHOR
    | cues.SHELVES
    | cues.BEFORE_TITLE
    | (cues.BEFORE_AUTHOR - {"شرح"})
)


@dataclass(slots=True)
class Phrase:
    """The words from `first` up to `stop`, and what the resolver takes them for."""

    first: int
    stop: int
    result: Result

    @property
    def best(self) -> Candidate:
        return self.result.candidates[0]


class Sentence:
    """One text being read. It asks the resolver each question once."""

    def __init__(self, search: Search, text: str) -> None:
        self.search = search
        self.text = text
        self.words = split(text)
        self._answers: dict[tuple[str, str | None], Result] = {}

    def typed(self, first: int, stop: int) -> str:
        """The text of some words."""
        return self.text[self.words[first].start : self.words[stop - 1].end]

    def ask(self, query: str, type: str | None = None) -> Result:
        """The resolver's answer."""
        if (query, type) not in self._answers:
            self._answers[query, type] = self.search.answer(read_question(query[:LONGEST_QUERY], type))
        return self._answers[query, type]

    def before(self, at: int) -> Word | None:
        """The word before a position, unless punctuation other than a quotation mark parts them."""
        if at <= 0 or (self.words[at].after_pause and not self.words[at].after_quote):
            return None
        return self.words[at - 1]

    def after(self, stop: int) -> Word | None:
        """The word that follows a stretch with no pause."""
        return self.words[stop] if stop < len(self.words) and not self.words[stop].after_pause else None

    def follows(self, at: int, *lists: frozenset[str]) -> bool:
        """Whether the word before a position is in one of the lists."""
        word = self.before(at)
        return word is not None and word.among(*lists)

    def precedes(self, stop: int, *lists: frozenset[str]) -> bool:
        """Whether the word after a stretch is in one of the lists."""
        word = self.after(stop)
        return word is not None and word.among(*lists)

    def can_start(self, at: int) -> bool:
        """Whether a name can start here, which it can't in the middle of someone else's."""
        word = self.words[at]
        if word.key in _NEVER_FIRST or word.key.isdigit() or word.key == "بن":
            return False
        if word.key[0] in "وف" and word.key[1:] in _NEVER_FIRST:
            return False
        if self.follows(at, cues.SON, cues.FATHER):
            return False
        previous = self.before(at)
        in_lineage = previous and previous.capital and not previous.among(_NEVER_FIRST, cues.TITLES)
        return not (word.key in cues.SON and not word.capital and in_lineage)

    def ends(self, first: int) -> Iterator[int]:
        """Where a name that starts here can stop, nearest first."""
        for at in range(first, min(first + _MOST_WORDS, len(self.words))):
            word = self.words[at]
            if at > first and (
                word.after_pause or word.arabic != self.words[first].arabic or word.key in _NEVER_INSIDE
            ):
                return
            if word.stems or (at > first and word.key.split()[-1] in cues.DIN):
                yield at + 1

    def stretches(self, first: int) -> list[Phrase]:
        """The stretches from here that the resolver finds something for, longest first."""
        found = []
        for count, stop in enumerate(self.ends(first)):
            words = self.words[first:stop]
            plain = words[0].everyday and not (words[0].arabic or words[0].capital)
            if len(words) == 1 and (plain or words[0].among(cues.TITLES)):
                continue
            result = self.ask(self.typed(first, stop))
            if count and result.status == "no_match":
                break
            if (
                count
                and result.status == "uncertain"
                and sum(c.score for c in result.candidates) < _WORTH_GROWING
            ):
                break
            found.append(Phrase(first, stop, result))
        return found[::-1]
