"""A small invented library. Its rows have no records, so only the rules can find them."""

import json

AUTHORS = {
    9001: ("الزنجاري، أبو الفتوح", 512),
    9002: ("ابن قرطاس الحلواني", 731),
    9003: ("عبد المهيمن الدمنهوري", None),
    9004: ("ابن قرطاس الصنعاني", 1010),
    9005: ("برهان الدين الشاذياخي", 640),
}
BOOKS = {
    990001: ("نزهة الخاطر في أخبار البحر الزاخر - ط الفجر", 9001),
    990002: ("نزهة الخاطر في أخبار البحر الزاخر - ت سليم قنديل", 9001),
    990003: ("مختصر نزهة الخاطر", 9002),
    990004: ("قلائد الجمان والمرجان", 9002),
    990005: ("قلائد الجمان والمرجان", 9004),
    990006: ("تحفة المسافر بأحكام الطيران", 9003),
}


def write_catalog(path):
    authors = {id: {"id": id, "name": name, "death": death} for id, (name, death) in AUTHORS.items()}
    books = {
        id: {"id": id, "name": name, "author_id": author, "cat_id": 25}
        for id, (name, author) in BOOKS.items()
    }
    cats = {25: {"id": 25, "name": "التاريخ"}}
    path.write_text(json.dumps({"cats": cats, "authors": authors, "books": books}), encoding="utf-8")
    return path
