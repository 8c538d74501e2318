"""Damaged files never crash the reader, and whatever is formatted keeps its meaning.

Set SHUHRA_FUZZ to a number of examples for a longer run.
"""

import contextlib
import os

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from shuhra.tables import report
from shuhra.tables.formatting import Refused, open_for_rewriting, render
from shuhra.tables.layout import table_of
from tests.helpers.small_tables import AUTHOR, BOOKS, FILES, SHARED, Folder

SEEDS = FILES | {
    SHARED: "- names:\n    - ابن رشد\n  type: author\n  ask:\n    - ibn-rushd\n    - al-ghazali\n"
}
PIECES = [
    *"\n\t\r '\"#:-[]{},&*!|>?%@`\\~=0٥²،\u200f\u200c\u2028\x00\x85\ufeff😀",
    *("\n  ", "- ", ": ", "  # c", "\n# c\n", "---\n", "...\n", "<<: ", "[]", "{}", "? ", "%YAML 1.1\n"),
    *('"\\ud800"', '"\\0"', '"\\t"', "remove:\n  ", "former_ids: ", "id: ", "9" * 30, "null", ">\n        "),
]
EDITS = st.lists(
    st.tuples(
        st.integers(0, 40), st.integers(0, 30), st.sampled_from([0, 0, 1, 99]), st.sampled_from(PIECES)
    ),
    min_size=1,
    max_size=3,
)


def damaged(text, edits):
    rows = text.split("\n")
    for row, column, cut, piece in edits:
        old = rows[row % len(rows)]
        column %= len(old) + 1
        rows[row % len(rows)] = old[:column] + piece + old[column + cut :]
    return "\n".join(rows).encode()


def survives(folder, overlay, file, content):
    for target, laid in ((folder, None), (overlay, overlay)):
        target.write(file, content)
        problems = folder.problems(laid)
        target.write(file, SEEDS[file])
        assert all(problem.line >= 1 and len(str(problem).splitlines()) == 1 for problem in problems)
        report(problems).encode()
    table = table_of(file)
    with contextlib.suppress(Refused):
        document = open_for_rewriting(content, file, table)
        text = render(document, table)
        assert yaml.safe_load(text) == document.data
        assert render(open_for_rewriting(text.encode(), file, table), table) == text


@pytest.fixture
def folders(tmp_path):
    return Folder(tmp_path / "tables", SEEDS), Folder(tmp_path / "ours", SEEDS)


@settings(
    max_examples=int(os.environ.get("SHUHRA_FUZZ", 80)),
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.sampled_from(sorted(SEEDS)), EDITS)
def test_damaged_files(folders, file, edits):
    survives(*folders, file, damaged(SEEDS[file], edits))


@pytest.mark.parametrize(
    ("file", "content"),
    [
        (BOOKS, b"-\n- 5\n- []\n- id: []\n"),
        (BOOKS, b"&a\n- *a\n"),
        (AUTHOR, b"id: ibn-rushd\nremove:\n"),
        (AUTHOR, b"id: ibn-rushd\n? [a]\n: b\n"),
        (AUTHOR, b"id: ibn-rushd\nreview: 5\naliases: []\nname:\n  ar:\n    - a\n"),
        (AUTHOR, b'id: ibn-rushd\nnote: "\\U0011FFFF"\n'),
        (SHARED, b"- names:\n    - [a]\n  type: []\n"),
    ],
)
def test_awkward_files(folders, file, content):
    survives(*folders, file, content)
