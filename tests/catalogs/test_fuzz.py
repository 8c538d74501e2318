"""Damaged catalogues give a catalogue that can be linked, or a message. SHUHRA_FUZZ sets the rounds."""

import io
import json
import os
import random
import zipfile
from functools import partial

import pytest

from shuhra.catalogs import read_catalog
from shuhra.compiler.audit import audit, catalog_coverage
from shuhra.compiler.linking import link
from shuhra.errors import InputError
from tests.helpers import bibliographies, workbooks
from tests.helpers import catalog_samples as samples
from tests.helpers.catalog_samples import HEADER, ROWS, written

ROUNDS = int(os.environ.get("SHUHRA_FUZZ", "60"))
SEEDS = {
    "csv": lambda path: written(path, samples.as_csv([HEADER, *ROWS])),
    "utf-16": lambda path: written(path, samples.as_csv([HEADER, *ROWS], delimiter="\t"), "utf-16"),
    "jsonl": lambda path: written(path, samples.as_json_lines(HEADER, ROWS)),
    "turath": lambda path: written(path, json.dumps(samples.TURATH, ensure_ascii=False)),
    "openiti": lambda path: written(path, samples.OPENITI),
    "xlsx": lambda path: samples.workbook(path, [HEADER, *ROWS]),
    "export": lambda path: samples.export(path.parent),
    "master": lambda path: samples.database(path, "pragma page_size = 512;" + samples.MASTER),
    "turath-v4": samples.turath_v4,
    "xls": lambda path: workbooks.xls(path, [HEADER, *ROWS]),
    "ods": lambda path: workbooks.ods(path, [HEADER, *ROWS]),
    **{name: partial(written, content=content) for name, content in bibliographies.FILES.items()},
}
PIECES = [
    piece.encode()
    for piece in (
        *'",;\t\r\n\0{}[]()=-²٥ﷺ',
        " = ",
        " - ",
        "null",
        "1e999",
        "\\ud800",
        "9" * 5000,
        "::",
        "ابن",
        "\ufeff",
    )
]


def damaged(content, generator):
    if content.startswith(b"PK") and generator.random() < 0.7:
        result = io.BytesIO()
        with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(result, "w") as new:
            chosen = generator.choice(old.namelist())
            for name in old.namelist():
                new.writestr(name, damaged(old.read(name), generator) if name == chosen else old.read(name))
        return result.getvalue()
    for _ in range(generator.randint(1, 3)):
        at = generator.choice([at for at, byte in enumerate(content) if byte] or [0])
        piece = generator.choice([*PIECES, *[b""] * 5, *(generator.randbytes(1) for _ in range(10))])
        content = content[:at] + piece + content[at + generator.choice([0, len(piece), 2, 20]) :]
    return content


def use(path):
    catalog = read_catalog(path)
    tables = samples.records()
    links = link(tables, catalog)
    assert len(list(links.rows())) == len(catalog.books) + len(catalog.authors) + len(catalog.categories)
    assert all(author in catalog.authors for book in catalog.books.values() for author in book.author_ids)
    printed = [
        *catalog.notices,
        links.report(),
        catalog_coverage(tables, catalog),
        *map(str, audit(tables, catalog)),
    ]
    assert "".join(printed).encode()
    return catalog


@pytest.mark.parametrize("name", SEEDS)
def test_damage_never_gives_a_traceback(tmp_path, name):
    content = SEEDS[name](tmp_path / "seed").read_bytes()
    assert use(written(tmp_path / "damaged", content)).books
    generator = random.Random(name)
    for _ in range(ROUNDS):
        try:
            use(written(tmp_path / "damaged", damaged(content, generator)))
        except InputError as error:
            assert "damaged" in str(error)
