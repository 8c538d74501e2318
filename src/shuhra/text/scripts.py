"""Cyrillic, Indic and other scripts as Latin letters, which the spelling rules then read as Arabic.

A script that has one letter for several Arabic sounds gets a letter of its own in `conventions.py`:
Bengali জ is "ʒ", which may be ج or ز.
"""

import re
import unicodedata

_OTHER = re.compile("[\u0370-\u058f\u0900-\u0dff\u3040-\u30ff]")

_CYRILLIC = {
    "дж": "j", "лю": "lu", "ля": "la", "кя": "ka", "кю": "ku", "гъ": "gh", "къ": "q", "хь": "ḥ", "ья": "ya",
    "ий": "iy", "ж": "j", "х": "h", "ҳ": "h", "һ": "h", "қ": "q", "ғ": "gh", "ҷ": "j", "ў": "u", "ӯ": "ū",
    "ӣ": "ī", "ә": "a", "в": "w", "й": "y", "ы": "i", "э": "e", "ё": "yo", "ъ": "'", "ь": "", "ц": "ts",
}  # fmt: skip
_BENGALI = {
    "ইয়া": "ya", "াও": "aw", "ওয়া": "wa", "ওয়": "w", "য়": "y", "ক্ব": "q", "ত্ব": "t",
    "জ": "ʒ", "য": "ʒ", "ছ": "s", "ষ": "s", "শ": "sh",
    "ভ": "w", "ফ": "f", "ী": "ī", "ঈ": "'ī", "ূ": "ū", "ং": "n",
}  # fmt: skip
_DEVANAGARI = {
    "ज़": "z", "क़": "q", "ख़": "kh", "ग़": "gh", "ज": "ʒ", "फ": "f", "श": "sh", "व": "w", "ा": "ā",
    "ी": "ī", "ू": "ū", "ं": "n",
}  # fmt: skip
_TAMIL = {
    "ஃப": "f", "ப": "ɓ", "க": "ƙ", "த": "ƭ", "ஜ": "ʒ", "ஷ": "sh", "ச": "s", "ள": "ḍ", "ழ": "ḍ",
    "வ": "w", "ா": "ā", "ீ": "ī", "ூ": "ū", "ஃ": "'",
}  # fmt: skip
_RULES = {
    unicodedata.normalize("NFC", letters): latin
    for script in (_CYRILLIC, _BENGALI, _DEVANAGARI, _TAMIL)
    for letters, latin in script.items()
}
_RULE = re.compile("|".join(sorted(_RULES, key=len, reverse=True)) + "|.")


def is_other_script(word: str) -> bool:
    """Whether a word has letters that `romanised` can read."""
    return not word.isascii() and _OTHER.search(word) is not None


def romanised(word: str) -> str:
    """One word in Latin letters: "Бухари" is "Buhari". What no rule covers is left to `anyascii`."""
    from anyascii import anyascii

    def letter(found: re.Match[str]) -> str:
        return _RULES.get(found[0], anyascii(found[0]).lower())

    latin = _RULE.sub(letter, unicodedata.normalize("NFC", word).lower())
    return latin.capitalize() if word[0].isupper() else latin
