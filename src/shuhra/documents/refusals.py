"""Why a file can't be read, in the same words for every format."""

from shuhra.errors import InputError


def damaged(name: str) -> InputError:
    remedy = "Download it again, or open it and save a new copy."
    return InputError(f"{name} is damaged or cut short.", code="damaged_file", remedy=remedy)


def encrypted(name: str) -> InputError:
    remedy = "Save a copy that has no password or copy protection."
    return InputError(f"{name} is encrypted.", code="encrypted_file", remedy=remedy)


def without_text(name: str, fault: str = "has no text, so it may be a scan") -> InputError:
    remedy = "Run it through OCR first, for example with OCRmyPDF."
    return InputError(f"{name} {fault}.", code="no_text", remedy=remedy)


def not_a_document(name: str) -> InputError:
    remedy = "Save it as .docx, .odt, .rtf, .pdf, .epub, .html, .md or .txt."
    message = f"{name} is not plain text, or a kind of document that can be read."
    return InputError(message, code="unknown_format", remedy=remedy)
