"""Reading XML safely and in flat memory, with the byte at which each element stands."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from shuhra.errors import InputError
from shuhra.files import MB

DEPTH = 200
#: One MARC record, manuscript description or person.
ELEMENT_BYTES = 20 * MB
_CHUNK = 64 * 1024


class Node(Element):
    """An element that knows its line, and the bytes at which its start and end tags begin."""

    line = start = end = 0

    @property
    def name(self) -> str:
        """The tag without its namespace."""
        return self.tag.rpartition("}")[2]

    def children(self, *names: str) -> list["Node"]:
        """The children with these names, or all."""
        return [child for child in self if isinstance(child, Node) and (not names or child.name in names)]


class _Collector:
    """The parser's target. It builds the wanted elements, and passes over everything around them."""

    def __init__(self, path: Path, is_wanted: Callable[[str], bool]) -> None:
        self.parser: Any = DefusedXMLParser(target=self)
        self.finished: list[Node] = []
        self.last_outside = 0
        self._path, self._is_wanted = path, is_wanted
        self._builder = TreeBuilder(Node)
        self._open: list[Node] = []
        self._depth = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        expat = self.parser.parser
        self._depth += 1
        if self._depth > DEPTH:
            raise InputError(f"{self._path} is nested more than the limit of {DEPTH} levels deep.")
        if not self._open:
            self.last_outside = expat.CurrentByteIndex
            if not self._is_wanted(tag):
                return
            self._builder = TreeBuilder(Node)
        node = self._builder.start(tag, attributes)
        assert isinstance(node, Node)
        node.line, node.start = expat.CurrentLineNumber, expat.CurrentByteIndex
        self._open.append(node)

    def data(self, text: str) -> None:
        if self._open:
            self._builder.data(text)

    def end(self, tag: str) -> None:
        self._depth -= 1
        if self._open:
            self._builder.end(tag)
            node = self._open.pop()
            node.end = self.parser.parser.CurrentByteIndex
            if not self._open:
                self.finished.append(node)


def read_elements(path: Path, is_wanted: Callable[[str], bool]) -> Iterator[Node]:
    """Each outermost element whose tag, as "{namespace}name", is wanted. Entities are refused."""
    collector = _Collector(path, is_wanted)
    with path.open("rb") as file:
        try:
            while chunk := file.read(_CHUNK):
                collector.parser.feed(chunk)
                if file.tell() - collector.last_outside > ELEMENT_BYTES:
                    raise InputError(f"{path} has an entry over the limit of {ELEMENT_BYTES // MB} MB.")
                yield from collector.finished
                collector.finished.clear()
            collector.parser.close()
        except DefusedXmlException:
            raise InputError(
                f"{path} declares entities, which are not read because they can hide other files or "
                "endless text. Write them out first, as `xmllint --noent --dropdtd` does."
            ) from None
        except (ParseError, LookupError, ValueError) as error:
            raise InputError(f"{path} is not well-formed XML: {error}.") from None
    yield from collector.finished
