"""The check of `vocabulary/`."""

import pytest

from shuhra.tables.checks import word_lists
from tests.helpers.small_tables import Folder, assert_only

ABOUT = {"vocabulary/about/dates.yaml": "died: Introduces a year of death.\n"}


@pytest.mark.parametrize(
    ("file", "text", "line", "words"),
    [
        ("en/dates.yaml", "died:\n  - no\ndeid:\n  - d.\n", 3, "Did you mean `died`?"),
        ("en/times.yaml", "died:\n  - d.\n", 1, "not described"),
        ("ar/dates.yaml", "died:\n  - توفي\n  - died\n", 3, "not in Arabic script"),
        ("ru/dates.yaml", "died:\n  - умер\n  - um.\n", 3, "not in Cyrillic script"),
        ("en/dates.yaml", "died:\n  - d. = توفي\n  - توفي = d.\n", 3, "not in Latin script"),
        ("en/dates.yaml", "died:\n  - d.\n  - d.\n", 3, "twice"),
        ("en/dates.yaml", "died: d.\n", 1, "not a list"),
        ("en/dates.yaml", "died:\n  - d: x\n", 2, "not a word"),
        ("en/dates.yaml", "- died\n", 1, "names no list"),
        ("english/dates.yaml", "died:\n  - d.\n", 1, "would not be read"),
    ],
)
def test_one_fault_is_one_problem(tmp_path, file, text, line, words):
    Folder(tmp_path, ABOUT | {f"vocabulary/{file}": text})
    assert_only(list(word_lists.check(tmp_path)), f"vocabulary/{file}", line, words)


def test_check_fails_on_one(tmp_path):
    folder = Folder(tmp_path)
    folder.write("vocabulary/en/dates.yaml", "died:\n  - d.\n")
    result = folder.run("check")
    assert (result.exit_code, "vocabulary/en/dates.yaml:1: error" in result.output) == (1, True)
