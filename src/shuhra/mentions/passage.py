"""A paragraph as words, each with what can be seen of it before any name is looked up."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from operator import attrgetter

from shuhra.mentions import affixes
from shuhra.mentions.cues import Cues
from shuhra.mentions.frequencies import RARE, SELDOM, SMALL_WORD, frequency, languages_of
from shuhra.mentions.markup import Unmarked
from shuhra.text import latin
from shuhra.text.folding import APOSTROPHES, fold
from shuhra.text.names import words_of
from shuhra.text.scripts import is_other_script
from shuhra.text.tokens import Token, tokenise
from shuhra.text.word import Word
from shuhra.text.wordlists import spelled_list

_ADDRESS = re.compile(r"(?:https?://|www\.)[^\s)>\]]+")
#: What may stand between two words of one name: a space, a hyphen, or the end of a wrapped line.
_INSIDE_NAME = re.compile(r"[ \xa0\xad]{0,3}(?:\r?\n *)?|[-‐‑]\s?")
_OPENS_SENTENCE = re.compile(r'[.?!:"“\n]')
_SENTENCE_END = re.compile(r"[.?!؟۔;؛|]|\n\s*[-*\d]")
#: A line of fewer tokens is too short to be told from a heading.
_SHORT_LINE = 7
_BEFORE_LOCATOR = re.compile(r"""[\s,،:(\[)"”»*_#\-–/]*""")
_MARKERS = frozenset(("volume", "page", "number", "chapter"))
_START, _END = attrgetter("start"), attrgetter("end")
#: The most tokens in a question that someone has typed.
_QUESTION = 30
#: The words on each side that show whether the writer uses capitals.
_NEAR = 20
_APOSTROPHE = re.compile(f"[{APOSTROPHES}]")
#: The most letters in a small word that can be read as an article: "wash", as in wash-shams.
_LONGEST_ARTICLE = 4
_HYPHENS = ("-", "‐", "‑")


@dataclass(slots=True)
class TextWord:
    """A word of a name, if it is one, as it stands in a text."""

    word: Word
    #: Its first token, with the article or "ibn", and the position after its last.
    start: int
    stop: int
    #: Whether no punctuation parts it from the word before.
    joined: bool
    frequency: float
    #: Whether it has a capital. None in a script that has none.
    capital: bool | None
    #: The Arabic particles that seem to be joined to its front, such as و.
    particles: str
    language: str
    #: Whether its last letter is ئ, which folding makes ي: القارئ is "the reader".
    ends_in_hamza: bool = False

    @property
    def is_small(self) -> bool:
        """Whether it is one of the language's small words, with no "ibn" or article to make it a name."""
        return self.frequency >= SMALL_WORD and not (self.word.son_of or self.word.definite)

    def is_in(self, topic: str, name: str) -> bool:
        """Whether it is in one of the vocabulary's lists, in any spelling."""
        return not self.word.compound and _is_listed(self.word.stem, self.word.spelling, topic, name)


@lru_cache(8192)
def _is_listed(stem: str, spelling: str, topic: str, name: str) -> bool:
    return Word(stem, spelling) in spelled_list(topic, name)


class Passage:
    """A paragraph's tokens, words and cues."""

    def __init__(self, source: Unmarked) -> None:
        self.source, self.text = source, (text := source.text)
        self.tokens = tokenise(_ADDRESS.sub(lambda address: "|" * len(address[0]), text))
        self.is_a_question = len(self.tokens) <= _QUESTION and text.rstrip().endswith(("?", "؟"))
        self._has_other_script = is_other_script(text)
        self._languages: list[str] = []
        #: For each token, whether its line has capitals where no sentence starts, and small initials too.
        self.cased: list[bool] = []
        for start, stop in pairwise(self._cuts([("\n" in token.before) for token in self.tokens])):
            self._read_line(self.tokens[start:stop])
        #: The list of the ending that was taken off a token: "possessive" for the 's of "Nawawi's".
        self.endings: dict[int, str] = {}
        self._take_off_endings()
        self.cues = Cues(self.tokens)
        self._take_off_pronouns()
        #: The positions of the tokens at which a volume, a page or a number may start.
        self.numerals = {at for at, one in enumerate(self.tokens) if one.key.isdigit() or one.text.isupper()}
        self.numerals.update(at for at, cues in self.cues.starting.items() if not _MARKERS.isdisjoint(cues))
        #: The first token of each run in italics or bold, and the position after its last.
        self.emphasis = self._emphasis()
        self._edges = {edge for run in self.emphasis for edge in run}
        self.words: list[TextWord] = []
        for start, stop in pairwise(self._cuts([self._parted(at) for at in range(len(self.tokens))])):
            self._read_run(start, stop)
        self._capitals = [at for at, word in enumerate(self.words) if word.capital and at]

    def gap(self, at: int) -> str:
        """The spaces and signs before a token, or after the last one."""
        if at < len(self.tokens):
            return self.tokens[at].before
        return self.text[self.tokens[-1].end :] if at == len(self.tokens) else ""

    def tokens_in(self, start: int, end: int) -> tuple[int, int]:
        """The first token that a stretch of the text touches, and the position after the last."""
        return bisect_right(self.tokens, start, key=_END), bisect_left(self.tokens, end, key=_START)

    def words_between(self, start: int, stop: int) -> str:
        """The text from one token up to another, on one line."""
        return " ".join(self.text[self.tokens[start].start : self.tokens[stop - 1].end].split())

    def emphasis_at(self, at: int) -> tuple[int, int] | None:
        """The run in italics or bold that a token is in."""
        return next((run for run in self.emphasis if run[0] <= at < run[1]), None)

    def is_prose(self, at: int) -> bool:
        """Whether a token is a word of a sentence, by its small initial, and not of a name or a reference."""
        token = self.tokens[at]
        is_word = token.text.islower() and len(token.key) > 3 and at not in self.cues.starting
        return is_word and frequency(token.key, self._languages[at]) > SELDOM

    def may_lead_to_a_number(self, at: int, also: str = "") -> bool:
        """Whether the signs before a token are those that can stand between a title and its page."""
        return _BEFORE_LOCATOR.fullmatch(self.gap(at).lstrip(also)) is not None

    def opens_sentence(self, at: int) -> bool:
        """Whether a token would have a capital whatever it was."""
        return not at or _OPENS_SENTENCE.search(self.tokens[at].before) is not None

    def ends_sentence(self, at: int) -> bool:
        """Whether a sentence or a citation ends before a token. A short word may be an abbreviation."""
        found, last = _SENTENCE_END.search(self.gap(at)), self.tokens[at - 1].key
        return found is not None and (found[0] != "." or len(last) > 3 or last.isdigit())

    def touches(self, at: int) -> bool:
        """Whether a word follows the one before it with nothing between them, not even "and"."""
        if not 0 < at < len(self.words):
            return False
        word = self.words[at]
        return word.joined and not word.particles and word.start <= self.words[at - 1].stop

    def has_capitals(self, at: int) -> bool:
        """Whether the writer uses capitals near a word, as those who chat don't."""
        nearest = bisect_left(self._capitals, at - _NEAR)
        return nearest < len(self._capitals) and self._capitals[nearest] < at + _NEAR

    def is_conjoined(self, at: int) -> bool:
        """Whether a word has the Arabic "and" at its front."""
        return at < len(self.words) and self.words[at].particles.startswith("و")

    def _emphasis(self) -> list[tuple[int, int]]:
        """Writers are careless of where italics start, so a run takes in whole words and joins the next."""
        runs: list[tuple[int, int]] = []
        for start, stop in sorted(self.tokens_in(*run) for run in self.source.emphasis):
            while 0 < start < stop and self.gap(start) in _HYPHENS:
                start -= 1
            if runs and start <= runs[-1][1] and (start < runs[-1][1] or not self.gap(start).strip(" -")):
                start, stop = runs[-1][0], max(stop, runs.pop()[1])
            if start < stop:
                runs.append((start, stop))
        return runs

    def _cuts(self, flags: list[bool]) -> list[int]:
        return [at for at, flag in enumerate(flags) if flag or not at] + [len(flags)]

    def _read_line(self, tokens: list[Token]) -> None:
        self._languages += languages_of([self._written(token) for token in tokens])
        inner = [token for token in tokens[1:] if len(token.key) > 3 and token.text[0].islower()]
        self.cased += [bool(inner) or len(tokens) < _SHORT_LINE] * len(tokens)

    def _written(self, token: Token) -> str:
        """Folded, in its own script. A Cyrillic token's key is in Latin letters."""
        if not self._has_other_script:
            return token.key
        typed = self.text[token.start : token.end]
        return fold(typed) if is_other_script(typed) else token.key

    def _take_off_endings(self) -> None:
        for at, token in enumerate(self.tokens):
            if not token.key.isascii():
                continue
            if _APOSTROPHE.search(token.text) and self.gap(at + 1)[:1] not in _HYPHENS:
                # The 's of "Medâricu's-Sâlikîn" is an article.
                self._shorten(at, affixes.without_suffix(token, self._languages[at]))
            if token.text[0].isupper():
                self._shorten(at, affixes.without_plural(self.tokens[at]))

    def _take_off_pronouns(self) -> None:
        """Many Arabic words end in ه, so it is read as "his" only after "in"."""
        for at, cues in self.cues.ending.items():
            if at < len(self.tokens) and "within" in cues and at not in self.cues.starting:
                self._shorten(at, affixes.without_his(self.tokens[at]))

    def _shorten(self, at: int, shortened: affixes.Shortened | None) -> None:
        if shortened:
            self.tokens[at], self.endings[at] = shortened

    def _parted(self, at: int) -> bool:
        """Whether no name can run on from the token before."""
        last, token = self.tokens[at - 1], self.tokens[at]
        if at - 1 in self.endings or at in self._edges or _kind(last) != _kind(token) or token.key.isdigit():
            return True
        if token.before == " " and _seems_an_article(last, token, self._languages[at - 1]):
            # "Classed as sahih" has no Arabic article, but "Khatib as Shirbini" has.
            return not (at > 1 and token.text[0].isupper() and self.tokens[at - 2].text[0].isupper())
        if token.before == " ":
            return False
        is_initial = last.key == "b" and token.before.strip() == "."
        return not (is_initial or _INSIDE_NAME.fullmatch(token.before))

    def _read_run(self, start: int, stop: int) -> None:
        """Add the words among tokens that no punctuation parts."""
        tokens = self.tokens[start:stop]
        if tokens[0].key.isdigit():
            return
        starts = {token.start: at for at, token in enumerate(tokens, start)}
        stops = {token.end: at + 1 for at, token in enumerate(tokens, start)}
        for count, word in enumerate(words_of(list(map(affixes.unjoined, tokens)))):
            first, last = starts[word.start], stops[word.end]
            own = self.tokens[first:last]
            language = self._languages[first]
            # A compound such as Abd Allah or Nur al-Din is no ordinary word, whatever its halves are.
            common = RARE if word.compound else frequency(self._written(own[-1]), language)
            particles, capital, hamza = "", None, "ئ" in own[-1].text[-2:]
            if word.is_arabic:
                particles = affixes.particles_of(own[0].key, language)
                if particles and len(own) == 1 and not word.compound:
                    common = max(
                        common, frequency(affixes.without_particles(own[0].key, particles), language)
                    )
            else:
                capital = any(token.text.lstrip(APOSTROPHES)[:1].isupper() for token in own)
            self.words.append(
                TextWord(word, first, last, count > 0, common, capital, particles, language, hamza)
            )


def _seems_an_article(token: Token, following: Token, language: str) -> bool:
    """Whether a small word such as "as", "was" or French "il" would be read as the next word's article."""
    if len(token.key) > _LONGEST_ARTICLE or not token.key.isascii():
        return False
    if token.key in ("al", "el") or frequency(token.key, language) < SMALL_WORD:
        return False
    is_word = token.text.islower() or following.text.islower()
    return is_word and latin.pieces(token.key, following.key, False)[-1][0] == "article"


def _kind(token: Token) -> int:
    return 0 if token.key.isdigit() else 1 if "ء" <= token.key[0] <= "ي" else 2
