"""What running text joins to a name: Arabic particles in front, and endings behind."""

import re
from functools import cache, lru_cache

from shuhra import vocabulary
from shuhra.mentions.frequencies import RARE, frequency
from shuhra.text.folding import APOSTROPHES, fold
from shuhra.text.names import name_words
from shuhra.text.tokens import Token
from shuhra.text.wordlists import spelled_list

_SUFFIXED = re.compile(f"(.{{3,}})[{APOSTROPHES}]([^{APOSTROPHES}]+)")
_HIS = re.compile("(?!ال)([ء-ي][ء-ْ]{2,})ه[ً-ْ]?")
#: "And", "so", "by" and "to", which Arabic joins to the next word, alone or in pairs.
_PARTICLES = re.compile("و?[بل]?|ف")
_JOINED_PARTICLE = re.compile("(?:و[بل]|ف)(ابن|اب[وي]|عبد)")
#: A listed word has a particle only if it is this much commoner without its first letter.
_COMMONER = 0.5

#: A token without its ending, and the kind of ending: "possessive", "locative", "suffix", "plural" or "his".
Shortened = tuple[Token, str]


def without_suffix(token: Token, language: str) -> Shortened | None:
    """ "Nawawi's" and "Buhârî'de", without what follows the apostrophe."""
    parts = _SUFFIXED.fullmatch(token.text)
    if not parts or len(token.text) != token.end - token.start or not fold(parts[1]):
        return None
    stem, ending = parts[1], fold(parts[2])
    kind = _endings(language).get(ending) or _endings("en").get(ending)
    return (token._replace(text=stem, key=fold(stem), end=token.start + len(stem)), kind) if kind else None


def without_plural(token: Token) -> Shortened | None:
    """ "Hanafis" and "Hanefîlere" as one follower of the school. The token keeps its place."""
    plural = _plurals().fullmatch(token.key)
    stem = token.text[: -len(plural[1])] if plural and token.text[0].isupper() else ""
    if stem and any(word in spelled_list("prose", "follower") for word in name_words(stem)):
        return token._replace(text=stem, key=fold(stem)), "plural"
    return None


def without_his(token: Token) -> Shortened | None:
    """صحيحه, "his Sahih", as صحيح. The token keeps its place."""
    parts = _HIS.fullmatch(token.text)
    if not parts:
        return None
    stem = re.sub("ت$", "ه", fold(parts[1]))
    return token._replace(text=stem, key=stem), "his"


def unjoined(token: Token) -> Token:
    """ولابن as ابن. The token keeps its place."""
    joined = token.key[0] in "وف" and _JOINED_PARTICLE.fullmatch(token.key)
    return token._replace(text=joined[1], key=joined[1]) if joined else token


@lru_cache(8192)
def particles_of(key: str, language: str) -> str:
    """The particles at the front of a folded word: و in ومسلم, but none in وكيع."""
    for particles in (key[:2], key[:1]):
        rest = without_particles(key, particles)
        if len(rest) < 3 or not _PARTICLES.fullmatch(particles):
            continue
        if rest.startswith(("ال", "ابن", "ابو", "ابي", "عبد")):
            return particles
        is_short = len(rest) < 4 and particles != "و"
        whole = frequency(key, language)
        if not is_short and frequency(rest, language) > whole + _COMMONER * (whole > RARE):
            return particles
    return ""


def without_particles(key: str, particles: str) -> str:
    """The rest of a folded word. After ل, the article gets its alif back."""
    rest = key[len(particles) :]
    return "ا" + rest if particles.endswith("ل") and rest.startswith("ل") else rest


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
