"""The words of a period phrase, in English and Arabic."""

import re
from typing import NamedTuple

from shuhra.text import fold


class Convention(NamedTuple):
    """The death years, AH, that a vague word is taken to mean."""

    first: int | None
    last: int | None
    basis: str
    words: str


CONVENTIONS = {
    "salaf": Convention(
        None, 300, "the first three centuries", "salaf|first three generations|السلف|القرون المفضلة"
    ),
    "early": Convention(
        None,
        300,
        "the line that hadith scholars draw; jurists draw it later",
        "early|earliest|formative|mutaqaddimun|mutaqaddimin|المتقدمون|المتقدمين|الأوائل|القدماء|القدامى",
    ),
    "later": Convention(
        301,
        None,
        "the line that hadith scholars draw; jurists draw it later",
        "late|later|mutaakhkhirun|mutaakhkhirin|المتأخرون|المتأخرين|الخلف",
    ),
    "classical": Convention(
        None,
        1214,
        "everything up to 1800 CE; some end it at 656 AH",
        "classical|classic|premodern|pre modern|traditional|التراث|التراثية|الكلاسيكي|الكلاسيكية",
    ),
    "post-classical": Convention(
        657, 1214, "from the fall of Baghdad to 1800 CE", "post classical|postclassical"
    ),
    "medieval": Convention(None, 906, "up to 1500 CE", "medieval|mediaeval|middle ages|العصور الوسطى|الوسيط"),
    "early-modern": Convention(907, 1214, "1500 to 1800 CE", "early modern"),
    "modern": Convention(1215, None, "after 1800 CE", "modern|moderns|العصر الحديث"),
    "contemporary": Convention(
        1350,
        None,
        "from about 1930 CE",
        "contemporary|contemporaries|recent|present day|المعاصر|المعاصرة|المعاصرون|المعاصرين",
    ),
    "pre-islamic": Convention(None, 0, "before the Hijra", "pre islamic|jahili|الجاهلي|الجاهلية"),
    "umayyad": Convention(41, 132, "the dynasty's years in Damascus", "umayyad|الأموي|الأموية"),
    "abbasid": Convention(132, 656, "the dynasty's years in Iraq", "abbasid|العباسي|العباسية"),
    "ayyubid": Convention(567, 648, "the dynasty's years in Egypt", "ayyubid|الأيوبي|الأيوبية"),
    "mamluk": Convention(648, 923, "the sultanate's years", "mamluk|المملوكي|المماليك"),
    "ottoman": Convention(699, 1341, "the dynasty's years", "ottoman|العثماني|العثمانية"),
}

_MEANINGS = {
    "before": "before|pre|prior to|earlier than|قبل|ما قبل",
    "after": "after|post|later than|بعد|ما بعد",
    "until": "until|till|up to|up until|by|through|to|no later than|not after|"
    "in or before|on or before|حتى|إلى",
    "since": "since|no earlier than|not before|in or after|on or after|منذ",
    "from": "from|من",
    "onwards": "onward|onwards|or later|and later|or after|and after|present|today|now|"
    "فصاعدا|فما بعد|وما بعدها|الآن|اليوم",
    "backwards": "or earlier|and earlier|or before|and before|فما قبل|وما قبلها",
    "between": "between|بين|ما بين",
    "and": "and|و",
    "about": "about|around|circa|c|ca|approximately|نحو|حوالي|حدود",
    "century": "century|cent|القرن|المائة|المئة",
    "centuries": "centuries|القرون|القرنين|القرنان",
    "ah": "ah|a h|h|hijri|hijra|hegira|islamic|after hijra|after the hijra|هـ|الهجري|"
    "الهجرية|الهجريين|للهجرة|الهجرة|من الهجرة|بعد الهجرة",
    "ce": "ce|c e|ad|a d|gregorian|christian|common era|م|الميلادي|الميلادية|الميلاديين|للميلاد|بعد الميلاد",
    "start": "beginning|start|مطلع|بداية",
    "middle": "mid|middle|منتصف|أواسط",
    "end": "end|أواخر|آخر|نهاية",
    "half": "half|النصف",
    "teen": "عشر",
    "living": "living|alive|still alive|الأحياء",
    "": "the|of|in|during|year|years|died|d|who|author|authors|scholar|scholars|book|"
    "books|works|sources|period|"
    "era|age|times|calendar|th|st|nd|rd|في|خلال|سنة|عام|سنتي|عامي|ت|توفي|توفوا|المتوفى|"
    "المتوفون|المتوفين|الذين|العلماء|"
    "المؤلفون|المؤلفين|كتب|العصر|عهد|الفترة",
}
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth",
    "الأول الثاني الثالث الرابع الخامس السادس السابع الثامن التاسع العاشر",
    "الأولى الثانية الثالثة الرابعة الخامسة السادسة السابعة الثامنة التاسعة العاشرة",
)
_CARDINALS = ("one two three four five six seven eight nine ten", "واحد اثنان الثلاثة الأربعة الخمسة الستة")
_NUMBERS = {
    "21": "twenty first|الحادي والعشرين|الحادي والعشرون|الواحد والعشرين",
    "20": "العشرين|العشرون",
    "1": "الحادي",
}


def _vocabulary() -> dict[str, str]:
    meanings = {name: convention.words for name, convention in CONVENTIONS.items()} | _MEANINGS | _NUMBERS
    words = {word: meaning for meaning, listed in meanings.items() for word in listed.split("|")}
    for series in (*_ORDINALS, *_CARDINALS):
        words |= {word: str(number) for number, word in enumerate(series.split(), 1)}
    folded = {fold(word): meaning for word, meaning in words.items()}
    return {word.removeprefix("ال"): meaning for word, meaning in folded.items() if len(word) > 4} | folded


_VOCABULARY = _vocabulary()
_LONGEST = max(len(word.split()) for word in _VOCABULARY)
_SIGNS = {
    "<=": "until",
    "≤": "until",
    ">=": "since",
    "≥": "since",
    "<": "before",
    ">": "after",
    "+": "onwards",
}
_DIGITS = re.compile(r"\d+")


def meanings(phrase: str) -> list[str]:
    """Each word as a number or a meaning. One that has neither is kept, after a question mark."""
    for sign, word in _SIGNS.items():
        phrase = phrase.replace(sign, f" {word} ")
    phrase = re.sub(r"(?<=\d)[,٬](?=\d{3}\b)", "", phrase)
    # Folding drops punctuation, and these marks change the sense: -50, 300.5, 300/912.
    phrase = re.sub(r"^\s*[-−](?=\d)|(?<=\d)\.(?=\d)|/", " slash ", phrase)
    words = _DIGITS.sub(r" \g<0> ", fold(phrase)).split()
    found = []
    while words:
        length = next((n for n in range(_LONGEST, 0, -1) if " ".join(words[:n]) in _VOCABULARY), 0)
        if length:
            found.append(_VOCABULARY[" ".join(words[:length])])
        elif words[0].startswith("و") and words[0][1:] in _VOCABULARY:
            words[:1] = ["و", words[0][1:]]
            continue
        else:
            found.append(words[0] if words[0].isdigit() else f"?{words[0]}")
        del words[: length or 1]
    return list(filter(None, found))
