"""How large a document may be."""

from dataclasses import dataclass

from shuhra.errors import InputError
from shuhra.files import MB


@dataclass(frozen=True, slots=True)
class Limits:
    """docs/documents.md lists the defaults. Plain text and mARkdown are streamed, and have no limit."""

    file_bytes: int = 200 * MB
    #: What the text and its markup may take once unpacked. Pictures and fonts are never unpacked.
    markup_bytes: int = 40 * MB
    pdf_pages: int = 3000
    #: What a PDF's drawing instructions and fonts may take once unpacked.
    pdf_bytes: int = 200 * MB
    #: The time for turning a file into text, before any name is looked for.
    seconds: float = 900
    #: The memory that pandoc may take.
    memory_bytes: int = 4096 * MB


class TooLarge(InputError):
    """A document is past one of the limits."""

    code = "too_large"

    def __init__(self, name: str, fault: str) -> None:
        super().__init__(f"{name} {fault}.", remedy="Split it into parts, or save it as plain text.")


def check_bytes(name: str, size: int, limit: int, verb: str = "is") -> None:
    """Refuse a `size` past the `limit`: "a.docx unpacks to more than the limit of 50 MB"."""
    if size > limit:
        raise TooLarge(name, f"{verb} more than the limit of {limit / MB:,.3g} MB")


def too_slow(name: str, limits: Limits) -> TooLarge:
    return TooLarge(name, f"takes more than the limit of {limits.seconds:g} seconds to read")
