"""Cutting a name into words, in either script."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from shuhra.text import arabic, latin
from shuhra.text.conventions import MARKED
from shuhra.text.folding import APOSTROPHES, CharacterMap, fold, fold_character
from shuhra.text.spelling import Speller, skeleton_tree
from shuhra.text.vowels import CONSTRUCT
from shuhra.text.word import Word

_MARKED = {variant: letter for letter, variants in MARKED.items() for variant in letter + variants}


def _keep_marks(character: str) -> str:
    """Like folding, but it keeps hamza on alif, ى, telling diacritics, hyphens and breaks."""
    lower = character.lower()
    if lower in _MARKED:
        return _MARKED[lower]
    if character in APOSTROPHES:
        return "'"
    if character in "أإآى":
        return character
    if character in "-‐‑":
        return "-"
    return "," if character in ",،;؛:()[]«»—–/=" else fold_character(character)


_KEEP_MARKS = CharacterMap(_keep_marks)
_RUNS = re.compile(r"([ء-ي]+)|([0-9]+)|(,| - )|([^ ,0-9ء-ي-]+)(?=(-?)[ -]*([^ ,0-9ء-ي-]*))")


def _pieces(text: str) -> Iterator[tuple[str, str]]:
    marked = unicodedata.normalize("NFC", text).translate(_KEEP_MARKS)
    for letters, digits, pause, word, hyphen, following in _RUNS.findall(marked):
        if letters:
            yield from arabic.pieces(letters)
        elif word:
            yield from latin.pieces(word, following.lstrip("'ʿ"), bool(hyphen))
        else:
            yield ("word", digits) if digits else ("pause", pause)


def _word(text: str) -> Word:
    if "ء" <= text[0] <= "ي" or text.isdigit():
        return Word(text.replace("ى", "ي"), maqsura=text.endswith("ى"))
    return Word(fold(text.removesuffix(CONSTRUCT)), text)


def split_name(text: str) -> list[Word]:
    """The content words of a name or title."""
    words: list[Word] = []
    compound: list[tuple[str, str]] = []
    son_of = after_break = joinable = False
    articles = 0
    for role, piece in (*_pieces(text), ("pause", "")):
        if role == "din" and joinable and not compound and not words[-1].compound:
            words[-1].compound = "din"
            articles, joinable = 0, False
            continue
        if role in ("word", "din"):
            word = _word(piece.removeprefix("ال") if role == "din" else piece)
            word.compound = "-".join(dict.fromkeys(kind for kind, _ in compound))
        elif role in ("ibn", "pause") and compound:
            # Nothing completes it, so it is a name by itself: Abd ibn Humayd.
            word = _word(compound[-1][1])
        else:
            word = None
        if word:
            word.son_of, word.after_break = son_of, after_break
            word.definite, word.family = articles > 0, articles > 1
            words.append(word)
            compound, son_of, after_break, articles, joinable = [], False, False, 0, True
        if role in ("abu", "abd"):
            compound.append((role, piece))
        elif role == "article":
            articles += 1
        elif role == "ibn":
            son_of, joinable = True, False
        elif role in ("break", "pause"):
            after_break, joinable = True, False
    return words


def given_name(words: list[Word]) -> int | None:
    """The position of X in a name that has the form "… X ibn Y ibn Z" or "X ibn Y"."""
    father = next((at for at, word in enumerate(words) if word.son_of), 0)
    if (
        not father
        or words[father - 1].compound not in ("", "abd")
        or (words[father - 1].stem.endswith("ي") and words[father - 1].definite)
    ):
        return None
    return father - 1


def words_key(words: list[Word]) -> str:
    """See `name_key`."""
    return " ".join(f"ibn {word.token}" if word.son_of else word.token for word in words)


def name_key(text: str) -> str:
    """A key that is equal for names that differ only in marks, articles, particles and spacing."""
    return words_key(split_name(text))


def can_transliterate(latin_text: str, arabic_text: str) -> bool:
    """Whether each word of a Latin name spells a word, or two joined words, of an Arabic one."""
    stems = [word.written for word in split_name(arabic_text)]
    joined = map("".join, pairwise(stems))
    forms = {form for stem in (*stems, *joined) for form in (stem, *arabic.bare_forms(stem))}
    speller = Speller(skeleton_tree(forms))
    words = split_name(latin_text)
    spellings = [word.spelling for word in words]

    def spells(position: int) -> bool:
        word = words[position]
        if not word.spelling:
            return word.written in forms
        before, after = spellings[position - 1] if position else "", "".join(spellings[position + 1 :][:1])
        tries = [form for form, _ in latin.readings(word.spelling, after)]
        return any(map(speller.lookup, (*tries, before + word.spelling, word.spelling + after)))

    return all(map(spells, range(len(words))))
