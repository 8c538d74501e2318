"""Opening a document by what it holds, whatever its name says."""

import email
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import BinaryIO, TextIO

from shuhra.decoding import encoding_of
from shuhra.documents import openiti
from shuhra.documents.limits import Limits, check_bytes
from shuhra.documents.model import Block
from shuhra.documents.plain import plain_blocks
from shuhra.documents.refusals import encrypted, not_a_document, without_text
from shuhra.errors import InputError
from shuhra.extras import needing
from shuhra.files import OLD_OFFICE_MARK, ZIP_MARK
from shuhra.progress import Progress, unseen

_PIECE = 20_000
_WHOLE_PAGE = re.compile(r"(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)*+<(?:!doctype html|html)", re.I | re.S)
_PART_OF_PAGE = re.compile(r"<(?:head|body|meta|div|p|h[1-6]|table|td|ul|ol|article|section)[\s>]", re.I)
_WEB_ARCHIVE = re.compile(rb"(?:From|MIME-Version):.{0,2000}?Content-Type: multipart/related", re.I | re.S)
_CHARSET = re.compile(rb"""<(?:meta|\?xml)[^>]{0,200}?(?:charset|encoding)\s*=\s*["']?([\w-]+)""", re.I)


@dataclass(frozen=True, slots=True)
class Document:
    """An open document. Iterating over it gives its blocks, from the start each time."""

    name: str
    _blocks: Callable[[], Iterable[Block]]
    #: What couldn't be read, such as pages that are only pictures.
    warnings: tuple[str, ...] = ()
    #: Whether its text is the file's own, character for character, with any Markdown still in it.
    is_plain: bool = False

    def __iter__(self) -> Iterator[Block]:
        return iter(self._blocks())


@contextmanager
def open_document(
    source: Path | bytes,
    name: str | None = None,
    limits: Limits = Limits(),  # noqa: B008 - it is frozen
    progress: Progress = unseen,
) -> Iterator[Document]:
    """Open a file, or the bytes of an upload called `name`. One that can't be read raises `InputError`.

    >>> with open_document(b"<p>Ibn&nbsp;Hazm", "page.html") as document:
    ...     [block.text for block in document]
    ['Ibn Hazm\\n\\n']
    """
    name = name or ("The document" if isinstance(source, bytes) else str(source))
    try:
        file = io.BytesIO(source) if isinstance(source, bytes) else source.open("rb")
    except OSError as error:
        raise InputError(f"Can't read {name}: {error.strerror or error}.") from None
    with file:
        size, _, start, _ = file.seek(0, io.SEEK_END), file.seek(0), file.read(4096), file.seek(0)
        is_pdf = re.match(rb"\s*%PDF-", start) or (name.lower().endswith(".pdf") and b"%PDF-" in start)
        if is_pdf or start.startswith((ZIP_MARK, b"{\\rtf", OLD_OFFICE_MARK)) or _WEB_ARCHIVE.match(start):
            check_bytes(name, size, limits.file_bytes)
            with needing("documents", f"Reading {name}"):
                blocks, warnings = (
                    _pdf(file, name, limits, progress) if is_pdf else (_packed(file, name, limits), [])
                )
            if not any(block.text.strip() for block in blocks):
                raise without_text(name)
            yield Document(name, lambda: blocks, tuple(warnings))
        else:
            with _decoded(file, name, start) as text:
                yield _text_document(text, name, size, limits)


def _pdf(file: BinaryIO, name: str, limits: Limits, progress: Progress) -> tuple[list[Block], list[str]]:
    from shuhra.documents.pdf import read_pdf

    return read_pdf(file, name, limits, progress)


def _packed(file: BinaryIO, name: str, limits: Limits) -> list[Block]:
    content = file.read()
    if content.startswith(OLD_OFFICE_MARK):
        if "EncryptedPackage".encode("utf-16-le") in content:
            raise encrypted(name)
        raise InputError(
            f"{name} is in the format of Word 97-2003.", code="unknown_format", remedy="Save it as .docx."
        )
    from shuhra.documents.converting import rtf_blocks, zipped_blocks

    if content.startswith(b"PK"):
        return zipped_blocks(io.BytesIO(content), name, limits)
    if content.startswith(b"{"):
        return rtf_blocks(content, name, limits)
    parts = (
        part for part in email.message_from_bytes(content).walk() if part.get_content_type() == "text/html"
    )
    page = next((part.get_payload(decode=True) for part in parts), None)
    if not isinstance(page, bytes):
        raise not_a_document(name)
    with _decoded(io.BytesIO(page), name, page[:4096]) as text:
        return _web_page(text, name, len(page), limits)


def _decoded(file: BinaryIO, name: str, start: bytes) -> TextIO:
    """Line ends are kept as they are, so that offsets are the file's own."""
    if start.startswith((b"\x89PNG", b"\xff\xd8\xff", b"II*\0", b"MM\0*", b"AT&TFORM")):
        raise without_text(name, "is a picture")
    declared = _CHARSET.search(start)
    codec = encoding_of(file, name, declared[1].decode() if declared else None).codec
    file.seek(0)
    return io.TextIOWrapper(file, codec, newline="")


def _text_document(text: TextIO, name: str, size: int, limits: Limits) -> Document:
    opening, ending = text.read(4096).lstrip("\ufeff \t\r\n"), Path(name).suffix.lower()
    if opening.startswith(openiti.MAGIC) or Path(name).suffix == ".mARkdown":
        pages = openiti.page_ends(_read(text, name, text.readline))
        return Document(name, lambda: openiti.openiti_blocks(_read(text, name, text.readline), pages))
    may_be_part = ending not in (".md", ".markdown", ".txt") and _PART_OF_PAGE.match(opening)
    if ending in (".html", ".htm", ".xhtml") or _WHOLE_PAGE.match(opening) or may_be_part:
        blocks = _web_page(text, name, size, limits)
        return Document(name, lambda: blocks)
    return Document(name, lambda: plain_blocks(_read(text, name, partial(text.read, _PIECE))), is_plain=True)


def _web_page(text: TextIO, name: str, size: int, limits: Limits) -> list[Block]:
    check_bytes(name, size, limits.markup_bytes)
    with needing("documents", f"Reading {name}"):
        from shuhra.documents.web import html_blocks
    return html_blocks("".join(_read(text, name, text.read)))


def _read(text: TextIO, name: str, read: Callable[[], str]) -> Iterator[str]:
    text.seek(0)
    while piece := read():
        if "\0" in piece:
            raise not_a_document(name)
        yield piece
