"""Keeping count of what a PDF's streams unpack to. pdfminer itself would unpack one of any size."""

import zlib
from contextlib import suppress
from typing import Any, BinaryIO

from pdfminer.ascii85 import ascii85decode, asciihexdecode
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import (
    LITERALS_ASCII85_DECODE,
    LITERALS_ASCIIHEX_DECODE,
    LITERALS_FLATE_DECODE,
    PDFStream,
)

from shuhra.documents.limits import check_bytes
from shuhra.files import MB


class CountingParser(PDFParser):
    """Its streams raise `TooLarge` once they have unpacked to `limit` bytes in all."""

    def __init__(self, file: BinaryIO, name: str, limit: int) -> None:
        super().__init__(file)
        self._name, self._limit, self._size = name, limit, 0

    def push(self, *objects: Any) -> None:
        super().push(*((at, _Stream(one, self) if type(one) is PDFStream else one) for at, one in objects))

    def inflate(self, data: bytes) -> bytes:
        inflater, pieces = zlib.decompressobj(), []
        with suppress(zlib.error):  # pdfminer saves what it can of a damaged stream
            while data and not inflater.eof:
                pieces.append(inflater.decompress(data, MB))
                data, self._size = inflater.unconsumed_tail, self._size + len(pieces[-1])
                check_bytes(self._name, self._size, self._limit, "unpacks to")
        return b"".join(pieces)


class _Stream(PDFStream):
    def __init__(self, stream: PDFStream, parser: CountingParser) -> None:
        super().__init__(stream.attrs, stream.rawdata or b"", stream.decipher)
        self._parser = parser

    def decode(self) -> None:
        """Try it within the limit first."""
        data = self.rawdata or b""
        if self.decipher:
            data = self.decipher(self.objid or 0, self.genno or 0, data, self.attrs)
        for packing, _ in self.get_filters():
            if packing in LITERALS_FLATE_DECODE:
                data = self._parser.inflate(data)
            elif packing in LITERALS_ASCII85_DECODE:
                data = ascii85decode(data)
            elif packing in LITERALS_ASCIIHEX_DECODE:
                data = asciihexdecode(data)
        super().decode()
