"""Every command reads a user's text in one way, and says when it has guessed."""

import io

import pytest
from click.testing import CliRunner

from shuhra.decoding import CODE_PAGES, encoding_of
from shuhra.interfaces.cli import main
from tests.helpers.lists import Matcher, small_artifact
from tests.helpers.small_tables import AUTHOR, FILES, Folder

OVERLAID = "id: ibn-rushd\naliases:\n  exonym:\n    - {}\n"


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    return small_artifact(tmp_path_factory.mktemp("small"))


@pytest.fixture
def match(db, tmp_path):
    return Matcher(db, tmp_path)


@pytest.mark.parametrize(
    ("codec", "names"),
    [
        ("cp1254", ["Şâfiî", "Beğavî", "İbn Hişâm"]),
        ("cp1252", ["Averroès", "Cæsar"]),
        ("cp1252", ["Buhârî", "Averroès"]),
        ("cp720", ["ابن رشد"]),
        ("mac-roman", ["Averroès"]),
    ],
)
def test_a_list_too_short_to_judge_by_says_how_it_was_read_and_can_be_told(match, codec, names):
    content = "\n".join(["name", *names]).encode(codec)
    assert match.run(content).stderr.count("list.csv isn't UTF-8, so it is read as Windows-125") == 1
    assert match.column("name", content, "--encoding", codec) == names
    assert "isn't UTF-8" not in match.run(content, "--encoding", codec).stderr


@pytest.mark.parametrize("codec", ["utf-8", "utf-16"])
def test_unicode_is_read_as_such_whatever_is_named(match, codec):
    assert match.column("name", "name\nابن رشد".encode(codec), "--encoding", "cp1254") == ["ابن رشد"]


@pytest.mark.parametrize(
    ("codec", "words"),
    [
        ("utf-8", "line 2: the file is UTF-8"),
        ("utf-16", "line 1"),
        ("x", "no encoding"),
        ("hex", "no encoding"),
    ],
)
def test_an_encoding_that_does_not_fit_is_refused(match, codec, words):
    assert words in match.refusal("name\nابن رشد".encode("cp1256"), "--encoding", codec)


def test_letters_far_down_a_file_decide():
    content = b"Averroes\n" * 100_000 + "ابن رشد\n".encode("cp1256")
    assert encoding_of(io.BytesIO(content), "a.csv") == ("cp1256", True)


def test_a_bibliography_says_how_it_was_read(match):
    content = "TY  - BOOK\nTI  - بداية المجتهد\nAU  - ابن رشد\nER  - \n".encode("cp1256")
    done = match.run(content, name="a.ris")
    assert CODE_PAGES["cp1256"] in done.stderr
    assert "book:bidayat-al-mujtahid" in done.stdout


@pytest.mark.parametrize("name", ["İbn Kesîr", "İBN KESÎR, Ebü’l-Fidâ"])
@pytest.mark.parametrize("command", [["fmt"], ["add", "alias", "ibn-rushd", "Averrois"]])
def test_a_table_in_turkish_is_not_rewritten_on_a_guess(tmp_path, name, command):
    content = OVERLAID.format(name).encode("cp1254")
    tables, overlay = Folder(tmp_path / "tables"), Folder(tmp_path / "overlay", {AUTHOR: content})
    refused = tables.run(*command, "--overlay", overlay.root)
    assert refused.exit_code != 0
    assert "--encoding" in refused.output
    assert (overlay.root / AUTHOR).read_bytes() == content

    assert tables.run(*command, "--overlay", overlay.root, "--encoding", "windows-1254").exit_code == 0
    assert OVERLAID.format(name).partition("aliases:\n")[2] in overlay.read(AUTHOR)


def test_a_table_in_arabic_is_rewritten_with_a_notice(tmp_path):
    folder = Folder(tmp_path, FILES | {AUTHOR: FILES[AUTHOR].encode("cp1256")})
    assert CODE_PAGES["cp1256"] in folder.run("fmt").stderr
    assert folder.read(AUTHOR) == FILES[AUTHOR]


@pytest.mark.parametrize(
    "command",
    ["match", "mentions", "build", "check", "fmt", "diff", "add alias", "add book", "review import"],
)
def test_the_commands_that_read_text_take_an_encoding(command):
    assert "--encoding NAME" in CliRunner().invoke(main, [*command.split(), "--help"]).stdout
