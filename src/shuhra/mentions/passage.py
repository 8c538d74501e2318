"""A paragraph as words, each with what can be seen of it before any name is looked up."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from shuhra import vocabulary
from shuhra.mentions.cues import Cues
from shuhra.mentions.frequencies import RARE, SMALL_WORD, frequency, languages_of
from shuhra.text import latin
from shuhra.text.folding import APOSTROPHES, fold
from shuhra.text.names import name_words, words_of
from shuhra.text.scripts import is_other_script
from shuhra.text.tokens import Token, tokenise
from shuhra.text.word import Word
from shuhra.text.wordlists import spelled_list

_ADDRESS = re.compile(r"(?:https?://|www\.)[^\s)>\]]+")
#: What may stand between two words of one name: a space, a hyphen, or the end of a wrapped line.
_INSIDE_NAME = re.compile(r"[ \xa0\xad]{0,3}(?:\r?\n *)?|[-‐‑]\s?")
_SUFFIXED = re.compile(f"(.{{3,}})[{APOSTROPHES}]([^{APOSTROPHES}]+)")
_OPENS_SENTENCE = re.compile(r'[.?!:"“\n]')
_HIS = re.compile("(?!ال)([ء-ي][ء-ْ]{2,})ه[ً-ْ]?")
#: A line of fewer tokens is too short to be told from a heading.
_SHORT_LINE = 7
_HYPHENS = ("-", "‐", "‑")
#: "And", "so", "by" and "to", which Arabic joins to the next word, alone or in pairs.
_PARTICLES = re.compile("و?[بل]?|ف")

_JOINED_PARTICLE = re.compile("(?:و[بل]|ف)(ابن|اب[وي]|عبد)")
#: A listed word has a particle only if it is this much commoner without its first letter.
_COMMONER = 0.5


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
    #: Whether a plural ending was taken off it, as from "Hanafis".
    plural: bool


class Passage:
    """A paragraph's tokens, words and cues."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = tokenise(_ADDRESS.sub(lambda address: "|" * len(address[0]), text))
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
        self.words: list[TextWord] = []
        for start, stop in pairwise(self._cuts([self._parted(at) for at in range(len(self.tokens))])):
            self._read_run(start, stop)

    def gap(self, at: int) -> str:
        """The spaces and signs before a token, or after the last one."""
        if at < len(self.tokens):
            return self.tokens[at].before
        return self.text[self.tokens[-1].end :] if at == len(self.tokens) else ""

    def opens_sentence(self, at: int) -> bool:
        """Whether a token would have a capital whatever it was."""
        return not at or _OPENS_SENTENCE.search(self.tokens[at].before) is not None

    def _cuts(self, flags: list[bool]) -> list[int]:
        return [at for at, flag in enumerate(flags) if flag or not at] + [len(flags)]

    def _read_line(self, tokens: list[Token]) -> None:
        self._languages += languages_of([self._written(token) for token in tokens])
        inner = [token for token in tokens[1:] if len(token.key) > 3 and token.text[0].islower()]
        self.cased += [bool(inner) or len(tokens) < _SHORT_LINE] * len(tokens)

    def _written(self, token: Token) -> str:
        """Folded, in its own script. A Cyrillic token's key is in Latin letters."""
        typed = self.text[token.start : token.end]
        return fold(typed) if is_other_script(typed) else token.key

    def _take_off_endings(self) -> None:
        for at, token in enumerate(self.tokens):
            if len(token.text) != token.end - token.start:
                continue
            parts, language = _SUFFIXED.fullmatch(token.text), self._languages[at]
            if parts and self.gap(at + 1)[:1] not in _HYPHENS:
                ending = fold(parts[2])
                if kind := _endings(language).get(ending) or _endings("en").get(ending):
                    self._shorten(at, parts[1], kind)
            token = self.tokens[at]
            if (plural := _plurals().fullmatch(token.key)) and token.text[0].isupper():
                stem = token.text[: -len(plural[1])]
                if any(word in spelled_list("prose", "follower") for word in name_words(stem)):
                    self._shorten(at, stem, "plural")

    def _take_off_pronouns(self) -> None:
        """في صحيحه is "in his Sahih"."""
        for at, cues in self.cues.ending.items():
            token = self.tokens[at] if at < len(self.tokens) and "within" in cues else None
            if token and at not in self.cues.starting and (parts := _HIS.fullmatch(token.text)):
                stem = fold(parts[1])
                stem = stem[:-1] + "ه" if stem.endswith("ت") else stem
                self.endings[at] = "his"
                self.tokens[at] = token._replace(text=stem, key=stem)

    def _shorten(self, at: int, stem: str, kind: str) -> None:
        token = self.tokens[at]
        self.endings[at] = kind
        end = token.end if kind == "plural" else token.start + len(stem)
        self.tokens[at] = token._replace(text=stem, key=fold(stem) or token.key, end=end)

    def _parted(self, at: int) -> bool:
        """Whether no name can run on from the token before."""
        last, token = self.tokens[at - 1], self.tokens[at]
        if at - 1 in self.endings or _kind(last) != _kind(token) or token.key.isdigit():
            return True
        if token.before == " " and self._languages[at - 1] == "en" and _seems_an_article(last, token):
            # "Classed as sahih" has no Arabic article, but "Khatib as Shirbini" has.
            return not (at > 1 and token.text[0].isupper() and self.tokens[at - 2].text[0].isupper())
        is_initial = last.key == "b" and token.before.strip() == "."
        return not (is_initial or _INSIDE_NAME.fullmatch(token.before))

    def _read_run(self, start: int, stop: int) -> None:
        """Add the words among tokens that no punctuation parts."""
        tokens = self.tokens[start:stop]
        if tokens[0].key.isdigit():
            return
        starts = {token.start: at for at, token in enumerate(tokens, start)}
        stops = {token.end: at + 1 for at, token in enumerate(tokens, start)}
        for count, word in enumerate(words_of(list(map(_unjoined, tokens)))):
            first, last = starts[word.start], stops[word.end]
            own = self.tokens[first:last]
            language = self._languages[first]
            # A compound such as Abd Allah or Nur al-Din is no ordinary word, whatever its halves are.
            common = RARE if word.compound else frequency(self._written(own[-1]), language)
            particles, capital = "", None
            if word.is_arabic:
                particles = _particles(own[0].key, language)
                if particles and len(own) == 1 and not word.compound:
                    common = max(common, frequency(_without(own[0].key, particles), language))
            else:
                capital = any(token.text.lstrip(APOSTROPHES)[:1].isupper() for token in own)
            plural = self.endings.get(last - 1) == "plural"
            self.words.append(
                TextWord(word, first, last, count > 0, common, capital, particles, language, plural)
            )


def _seems_an_article(token: Token, following: Token) -> bool:
    """Whether an English word such as "as" or "was" would be read as the Arabic article of the next."""
    is_english = token.text.islower() and token.key[-1] != "l" and frequency(token.key, "en") >= SMALL_WORD
    return is_english and latin.pieces(token.key, following.key, False)[-1][0] == "article"


def _kind(token: Token) -> int:
    return 0 if token.key.isdigit() else 1 if "ء" <= token.key[0] <= "ي" else 2


@cache
def _endings(language: str) -> dict[str, str]:
    return {
        fold(ending): kind
        for kind in ("suffix", "locative", "possessive")
        for ending in vocabulary.words("prose", kind, language)
    }


@cache
def _plurals() -> re.Pattern[str]:
    return re.compile(f".{{4,}}i({'|'.join(vocabulary.words('prose', 'plural'))})")


def _unjoined(token: Token) -> Token:
    """ولابن is read as ابن."""
    joined = _JOINED_PARTICLE.fullmatch(token.key)
    return token._replace(text=joined[1], key=joined[1]) if joined else token


def _without(key: str, particles: str) -> str:
    rest = key[len(particles) :]
    return "ا" + rest if particles.endswith("ل") and rest.startswith("ل") else rest


def _particles(key: str, language: str) -> str:
    """The particles at the front of a word: و in ومسلم, but none in وكيع."""
    for particles in (key[:2], key[:1]):
        rest = _without(key, particles)
        if len(rest) < 3 or not _PARTICLES.fullmatch(particles):
            continue
        if rest.startswith(("ال", "ابن", "ابو", "ابي", "عبد")):
            return particles
        is_short = len(rest) < 4 and particles != "و"
        whole = frequency(key, language)
        if not is_short and frequency(rest, language) > whole + _COMMONER * (whole > RARE):
            return particles
    return ""
