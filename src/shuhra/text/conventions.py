"""How each convention spells Arabic in Latin letters.

A query doesn't say which convention it follows, and many mix them, so all apply at once. A cost is
the doubt that a reading adds to a word: 0 is none, and a word that gathers `MAX_COST` doesn't match.
"""

from typing import NamedTuple

MAX_COST = 0.62

#: Reading "sh" or "th" as two letters, as in Ishaq.
SPLIT_DIGRAPH = 0.12


class Convention(NamedTuple):
    """Latin consonants, and the Arabic letters (separated by spaces) that each may stand for."""

    cost: float
    consonants: dict[str, str]


# fmt: off
CONVENTIONS = {
    # Ibn Khaldun, al-Dhahabi
    "English": Convention(0.0, {
        "b": "ب", "t": "ت ط", "th": "ث", "j": "ج", "h": "ح ه", "kh": "خ", "d": "د ض", "dh": "ذ",
        "r": "ر", "z": "ز ظ", "s": "س ص", "sh": "ش", "gh": "غ", "f": "ف", "q": "ق", "k": "ك",
        "l": "ل", "m": "م", "n": "ن",
    }),
    # Ibn Ḫaldūn, aḏ-Ḏahabī, al-Djāḥiẓ
    "IJMES, ALA-LC, DMG and Brill": Convention(0.0, {
        "ḥ": "ح", "ṣ": "ص", "ḍ": "ض", "ṭ": "ط", "ẓ": "ظ", "ḳ": "ق", "dj": "ج",
        "ṯ": "ث", "ǧ": "ج", "ḫ": "خ", "ḏ": "ذ", "š": "ش", "ġ": "غ", "ŧ": "ت",
    }),
    # İbn Haldûn, Zehebî, Cessâs, Kâtip Çelebi
    "Turkish": Convention(0.07, {
        "c": "ج", "ç": "ج", "ğ": "غ", "g": "غ", "h": "خ", "k": "ق", "s": "ث", "z": "ذ ض", "p": "ب",
    }),
    # Ibnu Katsir, adz-Dzahabi, asy-Syathibi, Riyadhus Shalihin
    "Indonesian and Malay": Convention(0.07, {
        "ts": "ث", "sy": "ش", "dz": "ذ ظ", "sh": "ص", "th": "ط", "dh": "ض ظ", "dl": "ض", "zh": "ظ",
    }),
    # Ibn Hichâm, al-Fâçi, al-Djouwayni; Ibn Chaldun, al-Dschahiz
    "French and German": Convention(0.07, {
        "ch": "ش", "ç": "س ص", "dsch": "ج", "sch": "ش", "ğ": "ج", "gu": "ج غ",
    }),
    # Fatawa Razvia, Tirmizi, Hadees
    "South Asian": Convention(0.07, {"z": "ذ ض ظ", "s": "ث", "ch": "ج", "ph": "ف"}),
    # at-Twabaraani, Swahiih
    "Swahili": Convention(0.07, {"tw": "ط", "sw": "ص", "dhw": "ض ظ"}),
    # The letters that `scripts.py` writes for an Indic one that has several Arabic sounds.
    "Indic": Convention(0.03, {"ʒ": "ج ز ذ ض ظ", "ɓ": "ب ف", "ƙ": "ك ق خ غ", "ƭ": "ت د ط ث ذ ض"}),
    # al-Gabarti, Ibn Hambal, Ahmet, Tirmidi
    "speech and older usage": Convention(0.2, {
        "g": "ج ق ك", "mb": "نب", "d": "ذ ظ ط", "t": "ث", "th": "ذ ظ", "c": "ك ق س", "ck": "ك ق",
        "ch": "خ ح", "š": "ص", "ẓ": "ذ ض", "ḥ": "خ", "x": "خ كس", "dz": "ض ز", "zh": "ذ ض",
    }),
    # Letters that are often mistaken for each other.
    "slips": Convention(0.36, {
        "t": "د", "q": "ك", "kh": "ح ك ق", "s": "ش ز", "sh": "س", "th": "ت", "dh": "د", "k": "خ",
        "gh": "ج ق", "j": "ز", "p": "ف", "ḥ": "ه", "ṣ": "س ث", "ḍ": "د ظ", "ṭ": "ت", "ḫ": "ح",
        "ts": "ص س", "ḏ": "د ض", "ġ": "ج", "ǧ": "غ",
    }),
}

#: Marked letters that say more than their plain forms, each with the other ways to type it.
MARKED = {
    "ā": "âáàã", "ī": "îíì", "ū": "ûúùôō", "ü": "ö", "ʿ": "ʻˁꜥ",
    "ḥ": "ħḩ", "ṣ": "", "ḍ": "ḑ", "ṭ": "ţț", "ẓ": "", "ḳ": "ķ", "ṯ": "", "ǧ": "", "ḫ": "ẖ", "ḏ": "ẕ",
    "š": "şș", "ġ": "", "ŧ": "ẗ", "ç": "č", "ğ": "",
}

#: Vowels, and the weak letters that they may be written with. "" is a short vowel, which isn't written.
VOWELS = {
    "a": {"": 0.0, "ا": 0.05},
    "e": {"": 0.0, "ي": 0.2, "ا": 0.25},
    "i": {"": 0.0, "ي": 0.05, "و": 0.45},
    "o": {"": 0.0, "و": 0.08, "ا": 0.25},
    "u": {"": 0.0, "و": 0.05, "ي": 0.45},
    "ü": {"": 0.0, "و": 0.15},
    "ā": {"ا": 0.0, "": 0.3},
    "ī": {"ي": 0.0, "": 0.3, "و": 0.4},
    "ū": {"و": 0.0, "": 0.3, "ي": 0.4},
    "aa": {"ا": 0.0, "": 0.35},
    "ee": {"ي": 0.0, "": 0.35, "و": 0.4},
    "ii": {"ي": 0.0, "": 0.35},
    "ie": {"ي": 0.1},
    "oo": {"و": 0.0, "": 0.3, "ي": 0.4},
    "uu": {"و": 0.0, "": 0.35},
    "oe": {"و": 0.15, "": 0.15},
    "ou": {"و": 0.03, "": 0.03},
    "oū": {"و": 0.0, "": 0.3},
    "ai": {"ي": 0.02},
    "ei": {"ي": 0.02},
    "au": {"و": 0.02},
    "ao": {"و": 0.1},
}

#: Glides and apostrophes. After folding, a hamza is written ا, و or ي, or not at all.
GLIDES = {
    "w": {"و": 0.0},
    "v": {"و": 0.0},
    "y": {"ي": 0.0, "": 0.4},
    "ʿʿ": {"ع": 0.0},
    "''": {"ع": 0.0},
    "ʿ": {"ع": 0.0, "": 0.25, "ا": 0.25, "ي": 0.25, "و": 0.3},
    "'": {"ع": 0.0, "": 0.08, "ا": 0.04, "ي": 0.14, "و": 0.14},
}

#: A word's last vowel: a nisba, ة, ى, or a case ending that isn't written.
LAST_VOWELS = {
    "a": {"ه": 0.0, "ا": 0.0, "ى": 0.0, "ي": 0.4, "": 0.3},
    "e": {"ه": 0.0, "ي": 0.25, "ا": 0.15, "ى": 0.15, "": 0.2},
    "i": {"ي": 0.0, "ى": 0.1, "": 0.38, "ه": 0.45, "يه": 0.45},
    "o": {"و": 0.05, "": 0.3, "ه": 0.35},
    "u": {"و": 0.0, "": 0.08, "ه": 0.3},
    "ou": {"و": 0.0, "": 0.08, "ه": 0.3},
    "ü": {"و": 0.1, "": 0.05},
    "ā": {"ا": 0.0, "ى": 0.0, "ي": 0.35, "ه": 0.25},
    "aa": {"ا": 0.0, "ى": 0.0, "ي": 0.35, "ه": 0.25},
    "ī": {"ي": 0.0, "ى": 0.1},
    "ee": {"ي": 0.0, "ى": 0.1},
    "ii": {"ي": 0.0, "ى": 0.1},
    "y": {"ي": 0.0, "ى": 0.1},
}

#: What plain spellings leave out: the seat of an opening vowel, and ʿayn or hamza beside a vowel.
UNWRITTEN_AT_START = {"ا": 0.0, "ع": 0.04}
UNWRITTEN_BETWEEN_VOWELS = {"ع": 0.04, "": 0.1, "ي": 0.15, "ا": 0.15, "و": 0.2}
UNWRITTEN_BESIDE_CONSONANT = {"": 0.0, "ع": 0.12}
NO_VOWEL = {"": 0.0, "ع": 0.35, "ا": 0.5, "ي": 0.5, "و": 0.5}
# fmt: on
