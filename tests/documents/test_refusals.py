import random
import sys

import pytest

from shuhra.documents.limits import Limits
from shuhra.errors import InputError, ShuhraError
from shuhra.files import MB
from tests.helpers.documents import blocks, converted, pdf, shown, texts, unzipped, zipped

PDF = pdf([shown("Ibn Hazm wrote it.")], [shown("So did Malik.")])
LOCK = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>"
OLD_OFFICE = b"\xd0\xcf\x11\xe0" + bytes(100)
ODT = {"mimetype": "application/vnd.oasis.opendocument.text"}


@pytest.fixture(scope="module")
def word():
    return converted("docx")


def refusal(content, **limits):
    with pytest.raises(InputError, match=r"^thesis ") as caught:
        blocks(content, "thesis", limits=Limits(**limits))
    return caught.value


REFUSED = {
    "scan": (pdf([], []), "no_text"),
    "fonts without letters": (pdf([shown([""] * 20)]), "no_text"),
    "picture": (b"\x89PNG\r\n", "no_text"),
    "locked PDF": (pdf([shown("Text")], trailer=LOCK), "encrypted_file"),
    "locked Word": (OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "encrypted_file"),
    "locked ODT": (zipped(ODT | {"META-INF/manifest.xml": "<manifest:encryption-data>"}), "encrypted_file"),
    "locked EPUB": (
        zipped({"META-INF/container.xml": "", "META-INF/encryption.xml": '<CipherReference URI="a.xhtml"/>'}),
        "encrypted_file",
    ),
    "cut PDF": (PDF[:60], "damaged_file"),
    "cut archive": (zipped(ODT)[:-30], "damaged_file"),
    "broken Word": (zipped({"word/document.xml": "<w:doc"}), "damaged_file"),
    "old Word": (OLD_OFFICE, "unknown_format"),
    "workbook": (zipped({"xl/workbook.xml": ""}), "unknown_format"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_cant_be_read_is_refused_with_its_cause(case):
    content, code = REFUSED[case]
    assert refusal(content).code == code


def test_each_limit(word):
    long_page = pdf([shown("a" * 300_000)])
    for content, limits, words in [
        (PDF, {"file_bytes": 100}, "is more than the limit"),
        (PDF, {"pdf_pages": 1}, "limit of 1 pages"),
        (PDF, {"seconds": 0}, "limit of 0 seconds"),
        (long_page, {"pdf_bytes": MB}, "unpacks to more than the limit of 1 MB"),
        (long_page, {}, "200,000 letters"),
        (word, {"seconds": 0}, "limit of 0 seconds"),
        (b"{\\rtf1 " + b"word " * MB + b"}", {"memory_bytes": 40 * MB}, "40 MB of memory"),
        (
            zipped({"word/document.xml": bytes(2 * MB)}),
            {"markup_bytes": MB},
            "unpacks to more than the limit",
        ),
        (b"<html>" + b" " * MB, {"markup_bytes": MB}, "is more than the limit of 1 MB"),
    ]:
        error = refusal(content, **limits)
        assert (error.code, words in error.message) == ("too_large", True), error.message


def test_pictures_dont_count_as_text(word):
    with_picture = zipped(unzipped(word) | {"word/media/a.png": bytes(2 * MB)})
    assert blocks(with_picture, limits=Limits(markup_bytes=MB)) == blocks(word)


def test_a_document_cant_bring_another_file_in(tmp_path):
    (other := tmp_path / "other.html").write_text("<p>Private</p>")
    frame = f'<iframe src="{other}"></iframe>'
    assert texts(f"<html><p>Mine</p>{frame}") == ["Mine"]
    assert "Private" not in "".join(texts(converted("epub", f"# A\n\nMine\n\n```{{=html}}\n{frame}\n```")))


@pytest.mark.parametrize("format", ["pdf", "docx", "rtf", "html"])
def test_a_damaged_file_is_read_or_refused(format):
    whole, chance, outcomes = PDF if format == "pdf" else converted(format), random.Random(1), []
    for _ in range(12):
        content = bytearray(whole)
        for _ in range(3):
            content[chance.randrange(len(content))] = chance.randrange(256)
        try:
            outcomes.append("".join(texts(bytes(content))).encode())
        except InputError as error:
            outcomes.append(error.remedy)
    assert all(outcomes)


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "shuhra.documents.pdf", None)
    with pytest.raises(ShuhraError, match=r"needs the documents extra"):
        blocks(PDF)
