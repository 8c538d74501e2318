"""A small invented library, and a real `shuhra serve` for the site's tests."""

import json
import re
import string
import subprocess
import sys
from contextlib import contextmanager
from html import unescape

import httpx
import yaml

from shuhra.catalogs import read_catalog
from shuhra.compiler import compile_tables
from shuhra.tables import load_tables

MARKUP = '<img src=x onerror="window.ran=1"><script>window.ran=1</script>'
REPO = "https://example.org/owner/tables"
#: An id that has to be escaped in an address.
ODD_ID = "A/b c.json"
LETTERS = [first + second for first in "bd" for second in string.ascii_lowercase[:15]]
#: One page of each kind.
PAGES = [
    "/",
    "/search?q=Ibn+Zaytun",
    "/search?q=Qindil+al-Musafir",
    "/search?q=Qindil+al-Musafir&type=author",
    "/search?q=Ibn+Zay",
    "/author/elder",
    "/author/shamela-2",
    "/author/nobody",
    "/book/qindil",
    "/book/gloss",
    "/book/marked",
    "/book/mizan",
    "/genre/grammar",
    "/genre/two-zaytuns",
    "/authors",
    "/authors?century=abc",
    "/books",
    "/genres",
    "/coverage",
    "/queue",
    "/nowhere",
    "/shuhra",
    "/shuhra/books?_size=2",
    "/shuhra/books/book~3Aqindil",
    "/shuhra?sql=select+*+from+editions+limit+2",
]


def _record(id, ar, en, prominence=3, status="model-labelled", **fields):
    return {
        "id": id,
        "name": {"ar": ar, "en": en},
        "prominence": prominence,
        "review": {"status": status},
    } | fields


def _book(id, ar, en, prominence=3, **fields):
    return _record(id, ar, en, prominence, genres=["grammar"], **fields)


def _files(died):
    elder = _record(
        "elder", "ابن زيتون الكبير", "Ibn Zaytun al-Kabir", 5, died=died, former_ids=["old-elder"]
    )
    elder["aliases"] = {"known-as": ["ابن زيتون"], "kunya": ["أبو سهل"], "exonym": ["Avenzaitun"]}
    elder["ids"] = {"shamela": 1, "openiti": "0596IbnZaytun", "wikidata": "Q1"}
    younger = _record("younger", "ابن زيتون الصغير", "Ibn Zaytun al-Saghir", 4, died="about 700")
    younger["aliases"] = {"known-as": ["ابن زيتون"]}
    younger["review"] = {"status": "reviewed", "by": "A test", "source": "A test's source"}
    elder |= {"born": "about 520", "school": "maliki", "regions": ["andalus"], "note": "A grammarian."}
    younger |= {"school": "shafii", "regions": ["palestine"]}
    editions = [
        {"shamela": 11, "publisher": "الشروق"},
        {"shamela": 12, "editor": "سالم", "canonical": True, "reason": "It has the fullest text."},
    ]
    on_base = {"commentary-on": ["qindil"]}
    return {
        "aliases/authors/elder.yaml": elder,
        "aliases/authors/younger.yaml": younger,
        "aliases/books/elder.yaml": [
            _book("qindil", "قنديل المسافر", "Qindil al-Musafir", 5, editions=editions),
            _book("marked", "زنبيل الحطاب", f"Zanbil al-Hattab {MARKUP}", note=MARKUP),
        ],
        "aliases/books/younger.yaml": [
            *(
                _book(f"sharh-{x}", "فيض الغمام في حل ما أشكل من الكلام", f"Fayd {x}", relations=on_base)
                for x in LETTERS
            ),
            _book("gloss", "طراز الديباج", "Tiraz al-Dibaj", relations={"gloss-on": ["sharh-ba"]}),
        ],
        "aliases/shared-names.yaml": [
            {"names": ["ابن زيتون"], "type": "author", "ask": ["elder", "younger"]}
        ],
        "genres/grammar.yaml": _record("grammar", "النحو", "Grammar", ids={"shamela": 31})
        | {"name": {"ar": "النحو", "en": "Grammar", "translit": "al-Nahw"}},
    }


def _catalog():
    titles = {11: "قنديل المسافر - ط الشروق", 12: "قنديل المسافر - ت سالم", 13: f"دفتر البستاني {MARKUP}"}
    titles |= {14: "مرجانة الغواص - ط الأولى", 15: "مرجانة الغواص - ط الثانية"}
    titles |= {
        100 + at: f"رسالة {a}{b}ور" for at, (a, b) in enumerate((a, b) for a in "بتجد" for b in "سصطعفقكم")
    }
    return {
        "cats": {"31": {"id": 31, "name": "النحو"}},
        "authors": {
            "1": {"id": 1, "name": "ابن زيتون الكبير", "death": 596},
            "2": {"id": 2, "name": "الوراق البستاني", "death": 820},
        },
        "books": {
            str(id): {"id": id, "name": title, "author_id": 1 if id < 13 else 2, "cat_id": 31}
            for id, title in titles.items()
        },
    }


def build_library(folder, died=596, own_catalog=None, more=None):
    """The artifact. `own_catalog` is CSV text to use in place of the usual catalogue, and `more` is files."""
    for name, content in (_files(died) | (more or {})).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        text = yaml.safe_dump(json.loads(json.dumps(content)), allow_unicode=True, width=1000)
        (folder / name).write_text(text, encoding="utf-8")
    catalog = folder / ("library.csv" if own_catalog else "catalog.json")
    catalog.write_text(own_catalog or json.dumps(_catalog()), encoding="utf-8")
    tables, problems = load_tables(folder)
    assert not problems
    compile_tables(tables, folder / "library.sqlite", read_catalog(catalog))
    return folder / "library.sqlite"


@contextmanager
def serving(db, *options, env=None):
    """A client of a server on a free port. The server must stop cleanly, having printed no traceback."""
    command = [
        sys.executable,
        "-c",
        "from shuhra.interfaces.cli import main; main()",
        "serve",
        "--port",
        "0",
        "--db",
        db,
    ]
    server = subprocess.Popen(
        [*command, *options], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=env
    )
    try:
        address = re.search(r"http://\S+", server.stdout.readline())
        if address:
            with httpx.Client(base_url=address[0], trust_env=False, timeout=30) as client:
                yield client
    finally:
        server.terminate()
        errors = server.communicate(timeout=30)[1]
    assert address and server.returncode == 0 and "Traceback" not in errors, errors


def text_of(html, section=None):
    """What a page, or its section with this id, reads as."""
    if section:
        html = re.search(f'<section id="{section}">.*?</section>', html, re.DOTALL)[0]
    return " ".join(unescape(re.sub("<[^>]+>", " ", html)).split())


def pages_in(html, section):
    """The addresses of the records that a page's section lists."""
    part = re.search(f'<section id="{section}">.*?</section>', html, re.DOTALL)[0]
    return re.findall(r'class="pair[^"]*" href="([^"]+)"', part)
