import pytest
import yaml

from tests.helpers.small_tables import AUTHOR, BOOKS, FILES, Folder


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


def test_canonical_files_are_left_alone(folder):
    assert folder.run("fmt", "--check").exit_code == 0


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        (AUTHOR, "died: 595\nprominence: 4", "prominence:   4\n\n\ndied: ٥٩٥ هـ"),
        (AUTHOR, "595", "0595"),
        (AUTHOR, "\n    - Averroes", ' ["Averroes"]'),
        (AUTHOR, "    - القرطبي", "  - القرطبي\u200f"),
        (AUTHOR, "id:", "\ufeff---\r\nid:"),
        (BOOKS, "\n\n- id", "\n-\n  id"),
        (BOOKS, "true", "yes"),
        (BOOKS, "The printing that", ">\n        The printing\n        that"),
    ],
)
def test_there_is_one_form(folder, file, old, new):
    folder.edit(file, old, new)
    untidy = folder.read(file)
    assert folder.run("fmt", "--check").exit_code == 1
    assert folder.read(file) == untidy
    assert folder.run("fmt").exit_code == 0
    assert folder.read(file) == FILES[file]


def test_check_prints_the_diff(folder):
    folder.edit(AUTHOR, "595", "٥٩٥")
    assert "-died: ٥٩٥\n+died: 595\n" in folder.run("fmt", "--check").output


def test_comments_move_with_their_values(folder):
    folder.edit(AUTHOR, "died: 595\nprominence: 4", "# Rubric\nprominence: 4\ndied: 595 #AH")
    folder.edit(AUTHOR, "    - Averroes", '# Latin\n    - "Juz #2"     # kept')
    folder.write(AUTHOR, f"# Top\n{folder.read(AUTHOR)}# End")
    folder.edit(BOOKS, "\n- id: al-daruri", "# Second\n-  # Lost?\n  id: al-daruri")
    assert folder.run("fmt").exit_code == 0
    author = folder.read(AUTHOR)
    assert author.startswith("# Top\nid:") and author.endswith("labelled\n# End\n")
    assert "died: 595  # AH\n# Rubric\nprominence: 4\n" in author
    assert '    # Latin\n    - "Juz #2"  # kept\n' in author
    assert "\n\n# Second\n# Lost?\n- id: al-daruri" in folder.read(BOOKS)
    assert folder.run("fmt", "--check").exit_code == 0


@pytest.mark.parametrize(
    "value", ["no", "40", "'Ali", "Kitab: Sharh", "- x", "null", "2020-01-01", 'b "c" \\', "="]
)
def test_an_ordinary_reader_gets_the_same_values(folder, value):
    folder.edit(AUTHOR, "Averroes", "'" + value.replace("'", "''") + "'")
    assert folder.run("fmt").exit_code == 0
    assert yaml.safe_load(folder.read(AUTHOR))["aliases"]["exonym"] == [value]


@pytest.mark.parametrize(
    "new", ["- Juz #2", "- 'Ala'", "- Kitab: Sharh", "- a\n  exonym:\n    - b", "- 'Ali"]
)
def test_a_doubtful_file_is_refused_and_the_rest_are_formatted(folder, new):
    folder.edit(AUTHOR, "- Averroes", new)
    folder.edit(BOOKS, "true", "True")
    before = folder.read(AUTHOR)
    result = folder.run("fmt")
    assert result.exit_code == 1
    assert f"{AUTHOR}:1" in result.output
    assert (folder.read(AUTHOR), folder.read(BOOKS)) == (before, FILES[BOOKS])
