import json

import pytest
from click.testing import CliRunner

from shuhra.interfaces.cli import main

TEXT = "# ملاحظات\r\n\r\nقال ابن قدامة في المغني (2/141).\r\n\r\nالمصدر السابق، ص 5. رواه مسلم\r\n"


@pytest.fixture
def run(curated_db, tmp_path):
    def run(content, *options):
        (tmp_path / "text.md").write_bytes(content)
        arguments = ["mentions", "--db", str(curated_db), str(tmp_path / "text.md"), *options]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1256"])
def test_it_prints_the_apis_mentions_with_offsets_into_the_file(run, curated, encoding):
    lines = [json.loads(line) for line in run(TEXT.encode(encoding)).stdout.splitlines()]
    assert lines == [mention.to_dict() for mention in curated.mentions(TEXT)]
    assert [TEXT[line["start"] : line["end"]] for line in lines] == [
        "ابن قدامة",
        "المغني",
        "المصدر السابق",
        "مسلم",
    ]


def test_works_are_counted(run):
    rows = [line.split("\t")[:4] for line in run(TEXT.encode(), "--works").stdout.splitlines()]
    assert rows == [
        ["sure", "doubtful", "id", "title"],
        ["2", "0", "book:al-mughni", "al-Mughni"],
        ["1", "0", "book:sahih-muslim", "Sahih Muslim"],
    ]


def test_a_file_over_a_calls_limit_is_read_with_progress(run):
    text = "It is not so at all.\n\n" * 5000 + "Ibn Hazm wrote it."
    result = run(text.encode())
    assert json.loads(result.stdout)["start"] == text.index("Ibn Hazm")
    assert "words" in result.stderr.splitlines()[-1]


def test_standard_input(curated_db):
    arguments = ["mentions", "--db", str(curated_db), "-"]
    assert (
        json.loads(CliRunner().invoke(main, arguments, input="Who was Averroes?").stdout)["text"]
        == "Averroes"
    )
    guessed = CliRunner().invoke(main, arguments, input="قال ابن حزم في كتابه".encode("cp1256"))
    assert json.loads(guessed.stdout)["text"] == "ابن حزم"
    assert "standard input isn't UTF-8, so it is read as Windows-1256" in guessed.stderr


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"%PDF-1.7 Ibn Hazm", "damaged"),
        (b"PK\x03\x04Ibn Hazm", "damaged"),
        (b"Ibn Hazm wrote it\x00", "not plain text"),
    ],
)
def test_a_file_that_is_no_text_is_refused(run, content, cause):
    result = run(content)
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"text.md is {cause}" in result.stderr
