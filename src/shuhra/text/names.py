"""Reading a name's tokens as its words, in either script."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from shuhra.text import arabic, latin
from shuhra.text.conventions import MARKED
from shuhra.text.folding import APOSTROPHES, CharacterMap, fold, fold_character
from shuhra.text.spelling import Speller, skeleton_tree
from shuhra.text.tokens import Token, tokenise
from shuhra.text.vowels import CONSTRUCT
from shuhra.text.word import Word

_MARKED = {variant: letter for letter, variants in MARKED.items() for variant in letter + variants}


#: Signs at which a title may be clipped.
_PAUSE = re.compile(r"[,،;؛:()\[\]«»—–/=]| [-‐‑] ")
#: These end a segment of a citation too, though a title runs on past them.
_STOP = re.compile(r'[.?!"“”]')
_HYPHENS = ("-", "‐", "‑")
#: A shorter word before a full stop is an abbreviation.
_SHORTEST_WORD = 3


def _keep_marks(character: str) -> str:
    """Like folding, but it keeps hamza on alif, ى, apostrophes, and diacritics that tell letters apart."""
    lower = character.lower()
    if lower in _MARKED:
        return _MARKED[lower]
    if character in APOSTROPHES:
        return "'"
    return character if character in "أإآى" else fold_character(character).replace(" ", "")


_KEEP_MARKS = CharacterMap(_keep_marks)


@lru_cache(maxsize=8192)
def _marked(typed: str) -> str:
    return unicodedata.normalize("NFC", typed).translate(_KEEP_MARKS)


def _pieces(tokens: list[Token]) -> Iterator[tuple[str, str, Token]]:
    """Each piece's role and text, and the token that it is in."""
    for at, token in enumerate(tokens):
        if at and token.before != " ":
            if _PAUSE.search(token.before):
                yield "pause", "", token
            elif _STOP.search(token.before) and len(tokens[at - 1].key) >= _SHORTEST_WORD:
                yield "stop", "", token
        found: tuple[arabic.Piece, ...]
        if token.key[0] <= "9":
            found = (("word", token.key),)
        elif "ء" <= token.key[0] <= "ي":
            found = arabic.pieces(_marked(token.text))
        else:
            after = tokens[at + 1] if at + 1 < len(tokens) else None
            runs_on = after and "9" < after.key[0] < "ء" and not _PAUSE.search(after.before)
            following = _marked(after.text).lstrip("'ʿ") if after and runs_on else ""
            found = latin.pieces(_marked(token.text), following, bool(after and after.before[:1] in _HYPHENS))
        for role, piece in found:
            yield role, piece, token


@lru_cache(maxsize=8192)
def _stem(text: str) -> tuple[str, str, bool]:
    """A piece's stem, its Latin spelling, and whether it ends in ى."""
    if "ء" <= text[0] <= "ي" or text.isdigit():
        return text.replace("ى", "ي"), "", text.endswith("ى")
    return fold(text.removesuffix(CONSTRUCT)), text, False


def name_words(text: str) -> list[Word]:
    """The content words of a name or title: "Ibn Abi al-Dunya" is one, and "Fath al-Bari" two."""
    return words_of(tokenise(text))


class _Pending:
    """What has been read since the last word, and belongs to the next."""

    #: Each "Abu" or "Abd" that waits for its second half: its role, its text and where it ends.
    compound: tuple[tuple[str, str, int], ...] = ()
    son_of = after_break = opens_segment = False
    articles = 0
    #: Where its first particle starts.
    start: int | None = None

    def add(self, role: str, piece: str, token: Token) -> None:
        """Take note of a piece that is no word."""
        if self.start is None and role in ("abu", "abd", "article", "ibn"):
            self.start = token.start
        if role == "article":
            self.articles += 1
        elif role == "ibn":
            self.son_of = True
        elif role in ("abu", "abd"):
            self.compound += ((role, piece, token.end),)
        else:
            self.after_break |= role in ("break", "pause", "by")
            self.opens_segment |= role in ("pause", "stop", "by")

    def word(self, text: str, compound: str, start: int, end: int) -> Word:
        stem, spelling, maqsura = _stem(text)
        return Word(
            stem,
            spelling,
            compound,
            self.son_of,
            self.after_break,
            self.articles > 0,
            self.articles > 1,
            maqsura,
            self.opens_segment,
            start if self.start is None else self.start,
            end,
        )


def words_of(tokens: list[Token]) -> list[Word]:
    """The content words among some tokens, each with the span that it and its particles take up."""
    words: list[Word] = []
    pending = _Pending()
    for role, piece, token in (*_pieces(tokens), ("pause", "", tokens[-1])) if tokens else ():
        if role == "din" and _takes_din(words, pending):
            words[-1].compound, words[-1].end = "din", token.end
            pending.articles, pending.start = 0, None
        elif role in ("word", "din"):
            text = piece.removeprefix("ال") if role == "din" else piece
            compound = (
                "-".join(dict.fromkeys([part[0] for part in pending.compound])) if pending.compound else ""
            )
            words.append(pending.word(text, compound, token.start, token.end))
            pending = _Pending()
        else:
            if pending.compound and role in ("ibn", "pause"):
                # Nothing completes it, so it is a name by itself: Abd ibn Humayd.
                _, text, end = pending.compound[-1]
                words.append(pending.word(text, "", token.start, end))
                pending = _Pending()
            pending.add(role, piece, token)
    return words


def _takes_din(words: list[Word], pending: _Pending) -> bool:
    """Whether an "al-Din" that comes now is the second half of the last word."""
    return bool(words) and not (
        words[-1].compound or pending.compound or pending.son_of or pending.after_break
    )


def words_key(words: list[Word]) -> str:
    """See `name_key`."""
    return " ".join(f"ibn {word.term}" if word.son_of else word.term for word in words)


def articles_key(words: list[Word]) -> str:
    """Like `words_key`, but it tells ابن عربي from ابن العربي."""
    return f"{words_key(words)} {''.join('+' if word.definite else '-' for word in words)}"


def name_key(text: str) -> str:
    """A key that is equal for names that differ only in marks, articles, particles and spacing."""
    return words_key(name_words(text))


def can_transliterate(latin_text: str, arabic_text: str) -> bool:
    """Whether each word of a Latin name spells a word, or two joined words, of an Arabic one."""
    stems = [word.written for word in name_words(arabic_text)]
    joined = map("".join, pairwise(stems))
    forms = {form for stem in (*stems, *joined) for form in (stem, *arabic.bare_forms(stem))}
    speller = Speller(skeleton_tree(forms))
    words = name_words(latin_text)
    spellings = [word.spelling for word in words]

    def spells(position: int) -> bool:
        word = words[position]
        if not word.spelling:
            return word.written in forms
        before, after = spellings[position - 1] if position else "", "".join(spellings[position + 1 :][:1])
        tries = [form for form, _ in latin.readings(word.spelling, after)]
        return any(map(speller.lookup, (*tries, before + word.spelling, word.spelling + after)))

    return all(map(spells, range(len(words))))
