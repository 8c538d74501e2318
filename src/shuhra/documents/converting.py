"""Word, ODT, EPUB and RTF, which pandoc turns into HTML."""

import io
import re
import subprocess
import zipfile
import zlib
from typing import BinaryIO

import pypandoc

from shuhra.documents import word
from shuhra.documents.limits import Limits, TooLarge, check_bytes, too_slow
from shuhra.documents.model import Block
from shuhra.documents.refusals import damaged, encrypted, not_a_document
from shuhra.documents.rtf import in_unicode
from shuhra.documents.web import html_blocks
from shuhra.files import MB

_PICTURES_AND_FONTS = re.compile(
    r"\.(?:png|jpe?g|gif|tiff?|bmp|[ew]mf|wdp|webp|svg|[ot]tf|odttf|woff2?|mp[34]|bin|xlsx|pdf)$",
    re.IGNORECASE,
)
_EPUB_LOCK = re.compile(rb'CipherReference[^>]{1,500}\.x?html?"')
#: pandoc's exit status when it has used up its memory.
_OUT_OF_MEMORY = 251


def rtf_blocks(content: bytes, name: str, limits: Limits) -> list[Block]:
    try:
        rtf = in_unicode(content)
    except LookupError:  # a code page that doesn't exist
        raise damaged(name) from None
    return html_blocks(_html(rtf, "rtf", name, limits))


def zipped_blocks(file: BinaryIO, name: str, limits: Limits) -> list[Block]:
    """Of a Word file, an ODT file or an EPUB, whichever the archive holds."""
    parts = _unpacked(file, name, limits)
    layout = word.layout(parts) if word.TEXT in parts else None
    if layout:
        parts[word.TEXT] = layout.text
    if any(re.fullmatch(r"word/document\d*\.xml", part) for part in parts):
        format = "docx"
    elif b"opendocument.text" in parts.get("mimetype", b""):
        format = "odt"
    elif "META-INF/container.xml" in parts:
        format = "epub"
    else:
        raise not_a_document(name)
    is_locked = _EPUB_LOCK.search(parts.get("META-INF/encryption.xml", b""))
    if is_locked or b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise encrypted(name)
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for part, content in parts.items():
            archive.writestr(part, content)
    html = _html(packed.getvalue(), format, name, limits)
    return html_blocks(html, 1 if layout.has_pages else None, layout.notes) if layout else html_blocks(html)


def _unpacked(file: BinaryIO, name: str, limits: Limits) -> dict[str, bytes]:
    """The archive's files, with pictures and fonts left empty. `zipfile` keeps to the sizes declared."""
    try:
        with zipfile.ZipFile(file) as archive:
            members = archive.infolist()
            if any(member.flag_bits & 1 for member in members):
                raise encrypted(name)
            wanted = [member for member in members if not _PICTURES_AND_FONTS.search(member.filename)]
            check_bytes(name, sum(member.file_size for member in wanted), limits.markup_bytes, "unpacks to")
            parts = dict.fromkeys(filter(None, archive.namelist()), b"")
            for member in wanted:
                with archive.open(member) as part:
                    parts[member.filename] = part.read(member.file_size)
            return parts
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError):
        raise damaged(name) from None


def _html(content: bytes, format: str, name: str, limits: Limits) -> str:
    """With `--sandbox`, pandoc reads no file and no address. `--standalone` keeps Word's title."""
    command = [pypandoc.get_pandoc_path(), "+RTS", f"-M{limits.memory_bytes // MB}m", "-RTS", "--sandbox"]
    command += [
        "--quiet",
        f"--from={format}",
        "--to=html",
        "--wrap=none",
        *["--standalone"] * (format == "docx"),
    ]
    try:
        done = subprocess.run(
            command, input=content, capture_output=True, timeout=limits.seconds, check=False
        )
    except subprocess.TimeoutExpired:
        raise too_slow(name, limits) from None
    if done.returncode == _OUT_OF_MEMORY:
        raise TooLarge(
            name, f"takes more than the limit of {limits.memory_bytes // MB:,} MB of memory to read"
        )
    if done.returncode:
        raise damaged(name)
    return done.stdout.decode(errors="replace")
