"""An invented library with teachers, schools, commentaries and groups. Each book has one catalogue id."""

import json

import pytest
import yaml

from shuhra import Resolver
from shuhra.compiler import build

#: By id: the Arabic name, the Shamela row, and the rest of the record.
_AUTHORS = {
    "zayd": ("زيد", 1, {"died": 500, "school": "maliki", "regions": ["arabia"], "theology": "ashari"}),
    "salim": ("سالم", 2, {"died": 540, "school": "maliki", "regions": ["hijaz"], "teachers": ["zayd"]}),
    "kamil": ("كامل", 3, {"died": 560, "school": "hanafi", "regions": ["egypt"], "teachers": ["salim"]}),
    "nadir": ("نادر", 4, {"died": 530, "fields": ["jurist", "poet"]}),
    "habib": ("حبيب", 5, {"died": 900, "tradition": "sunni", "fields": ["poet"], "theology": "athari"}),
    # The catalogue has no row for him, and files his book under Zayd.
    "faris": ("فارس", None, {"died": 520, "teachers": ["zayd"]}),
    "badr": ("بدر", None, {"died": 510, "teachers": ["nadir"]}),
}
#: By id: the Arabic title, the author, the row, the genre and the relations.
_BOOKS = {
    "qindil": ("قنديل", "zayd", 1, "maliki-law", {}),
    "misbah": ("مصباح", "salim", 2, "maliki-law", {"commentary-on": ["qindil"]}),
    "nibras": ("نبراس", "kamil", 3, "law", {"gloss-on": ["misbah"]}),
    "lubab": ("لباب", "nadir", 4, "law", {"abridgement-of": ["qindil"]}),
    "bustan": ("بستان", "habib", 5, "poetry", {}),
    "daftar": ("دفتر", "faris", 6, "maliki-law", {}),
    "zahra": ("زهرة", "habib", None, "poetry", {"part-of": ["bustan"]}),
    "mafqud": ("مفقود", "badr", None, "poetry", {}),
    "kashif": ("كاشف", "habib", 7, "poetry", {"commentary-on": ["mafqud"]}),
    "matwi": ("مطوي", "badr", None, "poetry", {}),
}
_GENRES = {
    "law": ("الفقه", {"ids": {"shamela": 18}}),
    "maliki-law": ("الفقه المالكي", {"ids": {"shamela": 15}, "within": "law"}),
    "poetry": ("الشعر", {"ids": {"shamela": 34}}),
    "three-lamps": ("السرج الثلاثة", {"members": {"books": ["qindil", "nibras", "mafqud"]}}),
    "two-masters": ("الأستاذان", {"members": {"authors": ["salim", "habib"]}}),
    "lost-pair": ("الضائعان", {"members": {"books": ["mafqud", "matwi"]}}),
}


def _record(id, ar, **rest):
    name = {"ar": ar, "en": id.replace("-", " ").title()}
    return {"id": id, "name": name, "prominence": 4, "review": {"status": "model-labelled"}} | rest


@pytest.fixture(scope="module")
def circles(tmp_path_factory):
    root = tmp_path_factory.mktemp("circles")
    files, catalog = {}, {"cats": {}, "authors": {}, "books": {}}
    for id, (ar, row, rest) in _AUTHORS.items():
        files[f"aliases/authors/{id}"] = _record(id, ar, ids={"shamela": row} if row else {}, **rest)
        if row:
            catalog["authors"][row] = {"id": row, "name": ar, "death": rest["died"]}
    for id, (ar, rest) in _GENRES.items():
        genre = files[f"genres/{'groups/' * ('members' in rest)}{id}"] = _record(id, ar, **rest)
        genre["name"]["translit"] = genre["name"]["en"]
        if row := rest.get("ids", {}).get("shamela"):
            catalog["cats"][row] = {"id": row, "name": ar}
    for id, (ar, author, row, genre, relations) in _BOOKS.items():
        book = _record(
            id, ar, genres=[genre], relations=relations, editions=[{"shamela": row}] if row else []
        )
        files.setdefault(f"aliases/books/{author}", []).append(book)
        if row and not _AUTHORS[author][1]:
            book["disagreements"] = [
                {"about": "author", "shamela": row, "reason": "Filed under his teacher."}
            ]
        if row:
            shelf = _GENRES[genre][1]["ids"]["shamela"]
            catalog["books"][row] = {
                "id": row,
                "name": ar,
                "author_id": _AUTHORS[author][1] or 1,
                "cat_id": shelf,
            }
    for file, data in files.items():
        (root / file).parent.mkdir(parents=True, exist_ok=True)
        (root / f"{file}.yaml").write_text(yaml.safe_dump(data, allow_unicode=True), encoding="utf-8")
    (root / "catalog.json").write_text(json.dumps(catalog))
    build(root, root / "circles.sqlite", root / "catalog.json")
    return Resolver.open(root / "circles.sqlite")
