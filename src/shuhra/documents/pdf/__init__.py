"""PDFs with a text layer. `glyphs` become `lines`, in the order that `ordering` gives, and those a `flow`."""

import logging
import time
from itertools import islice
from typing import BinaryIO

from pdfminer.pdfdocument import PDFDocument, PDFEncryptionError
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import stream_value

from shuhra.documents.limits import Limits, TooLarge, too_slow
from shuhra.documents.model import Block
from shuhra.documents.pdf.flow import blocks_of
from shuhra.documents.pdf.fonts import UNKNOWN
from shuhra.documents.pdf.glyphs import GlyphReader
from shuhra.documents.pdf.lines import Line, lines_of
from shuhra.documents.pdf.ordering import Brackets
from shuhra.documents.pdf.unpacking import CountingParser
from shuhra.documents.refusals import damaged, encrypted, without_text
from shuhra.errors import InputError
from shuhra.progress import Progress

# They remark on every oddity in a font or a colour.
for _library in ("pdfminer", "fontTools"):
    logging.getLogger(_library).setLevel(logging.CRITICAL)

#: Several times what a newspaper's page holds.
_MOST_GLYPHS = 200_000


def read_pdf(file: BinaryIO, name: str, limits: Limits, progress: Progress) -> tuple[list[Block], list[str]]:
    """The blocks, and a sentence on each thing that couldn't be read."""
    deadline = time.monotonic() + limits.seconds

    def check(glyphs: int) -> None:
        if glyphs > _MOST_GLYPHS:
            raise TooLarge(name, f"has a page with more than the limit of {_MOST_GLYPHS:,} letters")
        if time.monotonic() > deadline:
            raise too_slow(name, limits)

    pages: list[list[Line]] = []
    try:
        document = PDFDocument(CountingParser(file, name, limits.pdf_bytes))
        found = list(islice(PDFPage.create_pages(document), limits.pdf_pages + 1))
        if len(found) > limits.pdf_pages:
            raise TooLarge(name, f"has more than the limit of {limits.pdf_pages:,} pages")
        # Unpacking is quick, so a file that unpacks too far is refused before any page is read.
        for content in (content for page in found for content in page.contents):
            stream_value(content).get_data()
        reader, brackets = GlyphReader(check), Brackets()
        with progress(len(found)) as advance:
            for number, page in enumerate(found, 1):
                pages.append(lines_of(reader.read(page), number, brackets))
                advance()
    except PDFEncryptionError:
        raise encrypted(name) from None
    except (InputError, BrokenPipeError):
        raise
    except Exception:  # pdfminer meets a damaged file with errors of every type
        raise damaged(name) from None
    if not pages:
        raise damaged(name)
    blocks = blocks_of(pages)
    return blocks, _warnings(blocks, pages, name)


def _warnings(blocks: list[Block], pages: list[list[Line]], name: str) -> list[str]:
    text = "".join(block.text for block in blocks)
    unknown, warnings = text.count(UNKNOWN), []
    if 2 * unknown > len(text.replace(" ", "")):
        raise without_text(name, "has fonts that don't say which letters they show")
    if 100 * unknown > len(text):
        warnings.append(f"{unknown:,} letters are in fonts that don't say which they are, and weren't read.")
    if empty := [str(number) for number, lines in enumerate(pages, 1) if not lines]:
        listed = ", ".join(empty[:10]) + f" and {len(empty) - 10:,} more" * (len(empty) > 10)
        warnings.append(f"These pages have no text, and may be scans: {listed}.")
    return warnings
