import subprocess
import sys
import zipfile

import pytest

from shuhra.catalogs.formats import FILE_BYTES
from tests.helpers.catalog_samples import database, written

resource = pytest.importorskip("resource", reason="needs a Unix memory cap")

CAP = 300 * 1024 * 1024
READ = f"""
import resource, sys
from pathlib import Path
from shuhra.catalogs import read_catalog
from shuhra.errors import InputError
resource.setrlimit(resource.RLIMIT_AS, ({CAP}, {CAP}))
try:
    read_catalog(Path(sys.argv[1]))
except InputError as error:
    print(error)
"""
HEADER = "id,title,author\n"


def sparse(path, size):
    with written(path, HEADER).open("ab") as file:
        file.truncate(size)
    return path


def expanding(path, member):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(member, bytes(20_000_000))
    return path


ENDLESS = """create view books as with recursive n(id) as (select 1 union all select id from n)
    select id, id as json from n"""
CASES = {
    "the limit for a catalogue is": lambda path: sparse(path, FILE_BYTES + 1),
    "line 2: it is longer than the limit": lambda path: written(path, HEADER + "x" * 3_000_000),
    "row 2: a cell is longer than the limit": lambda path: written(path, f"{HEADER}1,{'x' * 200_000},a"),
    "row 2: an id or a name has 3,000 characters": lambda path: written(path, f"{HEADER}1,{'x' * 3000},a"),
    "limit of 16,384 columns": lambda path: written(path, HEADER + "," * 20_000),
    "is nested more than the limit": lambda path: written(path, '{"books":' + "[" * 1_000_000),
    "line 2: it is nested more": lambda path: written(path, '{"id": 1}\n{"id":' + "[" * 999),
    "expands to 19 MB": lambda path: expanding(path, "book.sqlite"),
    "the limit for an archive": lambda path: expanding(path, "xl/sharedStrings.xml"),
    "Its tables are: none": lambda path: database(path, ENDLESS),
    "isn't enough memory": lambda path: written(path, '{"books":["' + '","'.join(["xy"] * 8_000_000) + '"]}'),
}


@pytest.mark.parametrize("message", CASES)
def test_a_file_past_a_limit_is_refused_under_a_memory_cap(tmp_path, message):
    path = CASES[message](tmp_path / "catalogue")
    run = subprocess.run([sys.executable, "-c", READ, path], capture_output=True, text=True, timeout=60)
    path.unlink()
    assert run.stderr == ""
    assert message in run.stdout
